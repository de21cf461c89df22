#pragma once

#include "campaign/commands/map_command.h"

namespace standfast {

inline constexpr std::size_t maxRoadListBytes = 500'000;

/// Reads a line for each road, such as "Ashby - Lorne Bridge 2", or for each place that has none. A road with no
/// number takes one day. Refuses a line that could be read in two ways, and names it.
EditMap readRoadList(std::string_view text, const CampaignMap& map);

} // namespace standfast
