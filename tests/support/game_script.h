#pragma once

#include "support/shell.h"

#include <functional>

namespace standfast::test {

/// Plays tests/games/NAME.game: `perform` carries out each command, and each "=" line is checked against the file.
void playGame(const std::string& name, const Shell& shell, const std::function<void(const Words&)>& perform);

} // namespace standfast::test
