#pragma once

#include "map/map_view.h"
#include "session/session.h"

#include <memory>

namespace standfast {

/// The map as `viewer` knew it on those days: as each stretch of them began, and as each day's marching ended.
std::vector<MapView> mapsBetween(const Session& session, int firstDay, int lastDay, const Viewer& viewer);

/// The JPEG of a player's own picture; null for a plain sheet, or where the file no longer has it.
std::shared_ptr<const std::string> pictureOf(const CampaignFile& file, const MapSheet& sheet);

} // namespace standfast
