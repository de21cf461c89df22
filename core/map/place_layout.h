#pragma once

#include "campaign/model/campaign_map.h"

#include <map>

namespace standfast {

/// Where each place is drawn. One that has no point of its own is found room near its neighbours.
std::map<PlaceId, MapPoint> pointsOf(const std::vector<Place>& places, const std::vector<Road>& roads, int sheetHeight);

} // namespace standfast
