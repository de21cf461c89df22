#pragma once

#include <span>
#include <string>
#include <string_view>

namespace standfast {

/// Of the side in that place among these names, on a plan or a map. A side called Red or Blue has that colour, and no
/// other side shares it. White text goes on it.
std::string_view sideColour(std::span<const std::string> sides, int seat);

} // namespace standfast
