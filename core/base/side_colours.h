#pragma once

#include <span>
#include <string>
#include <string_view>

namespace standfast {

/// Every palette for sides has this many colours. The first is a blue, and the second a red.
inline constexpr std::size_t sideColourCount = 6;

/// The place in a palette of the side in that seat among these names. A side called Red or Blue has that colour, and no
/// other side shares it.
std::size_t colourPlaceOf(std::span<const std::string> sides, int seat);

/// Its colour on a plan or a map. White text goes on it.
std::string_view sideColour(std::span<const std::string> sides, int seat);

} // namespace standfast
