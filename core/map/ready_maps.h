#pragma once

#include "battlefield/self_play.h"
#include "map/map_rules.h"

namespace standfast {

/// Lays it out for the first two sides, and makes forces of the roster's groups. Refuses a map that has places already.
Script readyMapScript(const MapRules::ReadyMap& ready);

} // namespace standfast
