#pragma once

#include "rules/rule_set.h"
#include "ui/widgets/actions.h"

class QWidget;

namespace standfast::ui {

/// The sheet of keys: every action that has one, and the factors, steps and tests of the rules in play.
void openKeySheet(const Actions& actions, const std::vector<Rules>& inPlay, QWidget* parent);
/// The help and the rulings of each of a test's factors, for those who cannot hover over them.
void openFactorHelp(const RuleSet& rules, const Table& test, QWidget* parent);
void openAbout(QWidget* parent);

} // namespace standfast::ui
