#pragma once

#include "document/document.h"

class QWidget;

namespace standfast::ui {

/// Renames a side, sets the fields that its rule sets give it, or removes it.
void openSideDialog(Document& document, SideId side, QWidget* parent);
void openOptionsDialog(Document& document, const Rules& rules, QWidget* parent);

void openBattleDialog(Document& document, const Battle& battle, QWidget* parent);

/// Brings `rules` into the campaign. If it has another version of them, this first shows what would change.
void openRuleChange(Document& document, const Rules& rules, const std::function<void()>& taken, QWidget* parent);

} // namespace standfast::ui
