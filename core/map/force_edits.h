#pragma once

#include "campaign/commands/map_command.h"
#include "map/map_draft.h"

namespace standfast {

void editForce(const Situation& situation, MapDraft& edit, const ForceEdit& asked);

/// The last commander to have joined it, who leaves it; or else one who has yet to be named.
Commander takeSecond(Force& force);
/// A programmed side's first force is led by the general whom the player has given it. A later one's has no name.
Commander commanderFor(const Situation& situation, const CampaignMap& map, SideId side);

/// A force for each group that is in none, and one for the rest of each side. Each starts at its side's home, or
/// failing that at a place that it holds or one far from the others. Refuses where there is no place, or no one.
std::vector<ForceEdit> forcesFromGroups(const Situation& situation);

/// Before units merge into the first of them. If that is in no force, it joins theirs. Refuses units that are apart.
void followMergerOnMap(Draft& draft, const std::vector<CombatantId>& merging);

} // namespace standfast
