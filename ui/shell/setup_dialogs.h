#pragma once

#include "document/document.h"

class QWidget;

namespace standfast::ui {

/// Renames a side, sets the fields that its rule sets give it, or removes it.
void openSideDialog(Document& document, SideId side, QWidget* parent);
void openOptionsDialog(Document& document, const Rules& rules, QWidget* parent);

} // namespace standfast::ui
