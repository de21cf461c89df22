#include "dice/die.h"

#include "base/lookup.h"
#include "base/result.h"
#include "base/text.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace standfast {
namespace {

std::vector<std::string> listed(const std::vector<int>& faces) {
    std::vector<std::string> words;
    words.reserve(faces.size());
    for (const int face : faces) {
        words.push_back(std::to_string(face));
    }
    return words;
}

} // namespace

int Die::faceAt(int index) const {
    return faces.empty() ? index + 1 : faces.at(index);
}

std::string Die::name() const {
    return faces.empty() ? "d" + std::to_string(sides) : "d(" + join(listed(faces), ",") + ")";
}

int Die::read(int typed) const {
    if (!faces.empty()) {
        if (!contains(faces, typed)) {
            refuse("This die has no face {}. Its faces are {}.", typed, join(listed(faces), ", "));
        }
        return typed;
    }
    if (typed == 0 && sides == 10) {
        return 10;
    }
    if (typed < 1 || typed > sides) {
        refuse("A {} has no face {}. Give a face from 1 to {}, one for each die.", name(), typed, sides);
    }
    return typed;
}

std::string Die::substitute() const {
    constexpr std::array made{4, 6, 8, 10, 12, 20, 100, maxSides};
    const auto* const larger = std::ranges::lower_bound(made.data(), made.data() + made.size() - 1, sides);
    if (!faces.empty() || *larger == sides) {
        return {};
    }
    return translate("With real dice, roll a d{} and re-roll anything over {}.", *larger, sides);
}

TypedFaces readFaces(std::string_view text) {
    constexpr std::string_view separators = ",;.+ ";
    TypedFaces faces;
    for (std::size_t at = text.find_first_not_of(separators); at != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(separators, at);
        const std::string_view word = text.substr(at, end - at);
        const bool isCount = word.starts_with('=');
        const auto face = wholeNumber(word.substr(isCount ? 1 : 0));
        if (!face) {
            refuse("{} is not the face of a die. Give whole numbers, such as 7,3.", inQuotes(word));
        }
        if (word.size() > 3 && face != maxSides && word.find_first_not_of("0123456789") == std::string_view::npos) {
            // No die has such a face, so these are several with nothing between them.
            std::ranges::transform(word, std::back_inserter(faces), [](char digit) { return TypedFace(digit - '0'); });
        } else {
            faces.emplace_back(*face, isCount);
        }
        at = text.find_first_not_of(separators, end);
    }
    return faces;
}

std::string nameOf(const std::vector<Die>& dice) {
    std::vector<std::string> runs;
    for (auto run = dice.begin(); run != dice.end();) {
        const auto end = std::find_if(run, dice.end(), [&](const Die& die) { return die != *run; });
        runs.push_back((end - run > 1 ? std::to_string(end - run) : "") + run->name());
        run = end;
    }
    return join(runs, " + ");
}

} // namespace standfast
