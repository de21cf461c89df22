#pragma once

#include <array>
#include <string_view>

namespace standfast {

/// Of the side in that place among the sides, on a plan or a map. White text goes on it.
inline std::string_view seatColour(int seat) {
    constexpr std::array<std::string_view, 6> all{"#2f5f9e", "#b0402f", "#6b4c9a", "#1f7470", "#8a6214", "#5a6270"};
    return all.at(seat % all.size());
}

} // namespace standfast
