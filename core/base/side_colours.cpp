#include "base/side_colours.h"

#include "base/messages.h"
#include "base/text.h"
#include <algorithm>
#include <array>
#include <numeric>

namespace standfast {

std::size_t colourPlaceOf(std::span<const std::string> sides, int seat) {
    std::array<std::size_t, sideColourCount> places{};
    std::iota(places.begin(), places.end(), 0);
    const auto giveToItsNamesake = [&](std::size_t place, const std::string& word) {
        const auto named =
            std::ranges::find_if(sides, [&](const std::string& name) { return hasPhrase(plainWords(name), word); });
        if (named != sides.end()) {
            std::swap(*std::ranges::find(places, place), places.at((named - sides.begin()) % places.size()));
        }
    };
    giveToItsNamesake(0, plainWords(translate("Blue")));
    giveToItsNamesake(1, plainWords(translate("Red")));
    return places.at(seat % places.size());
}

std::string_view sideColour(std::span<const std::string> sides, int seat) {
    constexpr std::array<std::string_view, sideColourCount> palette{"#2f5f9e", "#b0402f", "#6b4c9a",
                                                                    "#1f7470", "#8a6214", "#5a6270"};
    return palette.at(colourPlaceOf(sides, seat));
}

} // namespace standfast
