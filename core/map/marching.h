#pragma once

#include "campaign/commands/map_command.h"
#include "campaign/commands/results.h"
#include "dice/dice_source.h"
#include "map/map_draft.h"

namespace standfast {

/// Refuses a place that cannot be reached.
void playCommand(Draft& draft, const March& command);
/// It records one change of the map for each day. The results are the rolls on the table of events.
Resolved passDays(Draft& draft, const PassDays& command, DiceSource& dice);

} // namespace standfast
