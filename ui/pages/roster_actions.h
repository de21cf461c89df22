#pragma once

#include "document/test_setup.h"
#include "panels/actions.h"

class QWidget;

namespace standfast::ui {

class Picker;

/// The commands that change the roster and its options, or who of it tests together.
std::vector<Actions::Spec> rosterActions(TestSetup& setup, Picker& picker, QWidget* page);

} // namespace standfast::ui
