#include "base/side_colours.h"

#include "base/messages.h"
#include "base/text.h"
#include <algorithm>
#include <array>

namespace standfast {

std::string_view sideColour(std::span<const std::string> sides, int seat) {
    constexpr std::string_view blue = "#2f5f9e";
    constexpr std::string_view red = "#b0402f";
    std::array<std::string_view, 6> all{blue, red, "#6b4c9a", "#1f7470", "#8a6214", "#5a6270"};
    const auto giveToItsNamesake = [&](std::string_view colour, const std::string& word) {
        const auto named =
            std::ranges::find_if(sides, [&](const std::string& name) { return hasPhrase(plainWords(name), word); });
        if (named != sides.end()) {
            std::swap(*std::ranges::find(all, colour), all.at((named - sides.begin()) % all.size()));
        }
    };
    giveToItsNamesake(blue, plainWords(translate("Blue")));
    giveToItsNamesake(red, plainWords(translate("Red")));
    return all.at(seat % all.size());
}

} // namespace standfast
