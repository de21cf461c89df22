#pragma once

#include "campaign/commands/map_command.h"
#include "map/map_draft.h"

namespace standfast {

/// What `force.rest` becomes at the end of the map's present day.
int restAfterDay(const Force& force, const CampaignMap& map, const ForceStrengths& strengths);

/// Those that have rested long enough to regain something.
std::vector<ForceId> restedForces(const CampaignMap& map);

void playCommand(Draft& draft, const Recuperate& command);

} // namespace standfast
