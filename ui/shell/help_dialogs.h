#pragma once

#include "panels/actions.h"
#include "rules/rule_set.h"

namespace standfast::ui {

/// The sheet of keys: every action that has one, and the factors and steps of `rules`, which may be null.
void openKeySheet(const Actions& actions, const RuleSet* rules, QWidget* parent);
void openAbout(QWidget* parent);

} // namespace standfast::ui
