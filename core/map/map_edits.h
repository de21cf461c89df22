#pragma once

#include "campaign/commands/draft.h"
#include "campaign/commands/map_command.h"

namespace standfast {

/// Refuses a road to nowhere, a combatant in two forces, and whatever passes a limit.
void playCommand(Draft& draft, const EditMap& command);

/// A general who has been taken prisoner no longer leads his force.
void dismissCommander(Draft& draft, SideId side, const std::string& name);

} // namespace standfast
