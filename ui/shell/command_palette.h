#pragma once

#include "ui/widgets/actions.h"
#include "ui/widgets/picker.h"

namespace standfast::ui {

/// Lists every action that is on, and then `further`, to be found by typing.
void openPalette(Picker& picker, const Actions& actions, std::vector<Pick> further);

} // namespace standfast::ui
