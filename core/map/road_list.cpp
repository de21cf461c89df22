#include "map/road_list.h"

#include "base/lookup.h"
#include "base/result.h"
#include "base/text.h"

#include <array>

namespace standfast {
namespace {

/// From the surest to the least sure, as a name may have a hyphen or a comma in it.
constexpr auto joints =
    std::to_array<std::string_view>({"\t", "<->", "->", "↔", "→", " - ", " -- ", "–", "—", "|", ";", " to ", ",", "-"});

std::string_view withoutEdging(std::string_view text) {
    constexpr std::string_view edging = " \t,;:=|()\"";
    text = trimmed(text);
    text.remove_prefix(std::min(text.find_first_not_of(" \t,;:=|\""), text.size()));
    const std::size_t last = text.find_last_not_of(text.find('(') < text.rfind(')') ? " \t,;:=|\"" : edging);
    return trimmed(text.substr(0, last + 1));
}

/// Takes "2", "2 days" or "(2)" off the end of a line.
std::optional<int> takeDays(std::string& line, int lineNumber) {
    std::string_view rest = line;
    rest = rest.substr(0, rest.find_last_not_of(" \t.,;|)\"") + 1);
    for (const std::string& word : {translate("days"), translate("day"), std::string("d")}) {
        if (lowered(rest).ends_with(word)) {
            rest = trimmed(rest.substr(0, rest.size() - word.size()));
            break;
        }
    }
    const std::size_t start = rest.find_last_not_of("0123456789") + 1;
    if (start == rest.size() || start == 0) {
        return std::nullopt;
    }
    if (start > 1 && contains(std::string_view(".,/"), rest[start - 1]) &&
        std::isdigit(static_cast<unsigned char>(rest[start - 2])) != 0 && std::ranges::count(rest, ',') < 2) {
        refuse("Line {}, {}, has part of a day. Round it to whole days.", lineNumber, inQuotes(line));
    }
    if (!contains(std::string_view(" \t,;:=|(\""), rest[start - 1])) {
        return std::nullopt;
    }
    const std::optional<int> days = wholeNumber(rest.substr(start));
    line = std::string(rest.substr(0, start - 1));
    return days;
}

std::vector<std::string> placesIn(std::string line) {
    for (const std::string_view tail : {" -", "–", "—"}) {
        line = withoutEdging(line);
        line.resize(line.size() - (line.ends_with(tail) ? tail.size() : 0));
    }
    const auto* joint =
        std::ranges::find_if(joints, [&](std::string_view each) { return line.find(each) != std::string::npos; });
    std::vector<std::string> names;
    for (const std::string& part : split(joint == joints.end() ? line : replaced(line, *joint, "\n"), '\n')) {
        names.emplace_back(withoutEdging(part));
    }
    std::erase(names, "");
    return names;
}

std::string withoutBullet(std::string_view line) {
    line = trimmed(line);
    for (const std::string_view bullet : {"- ", "* ", "•", "·"}) {
        line = trimmed(line.substr(line.starts_with(bullet) ? bullet.size() : 0));
    }
    const std::size_t digits = line.find_first_not_of("0123456789");
    const bool numbered = digits > 0 && digits != std::string_view::npos &&
                          (line.substr(digits).starts_with(". ") || line.substr(digits).starts_with(") "));
    return std::string(line.substr(numbered ? digits + 2 : 0));
}

/// As "Sault 2 days by ferry" has.
bool hasNumberWithin(const std::string& name) {
    const std::vector<std::string> words = split(name, ' ');
    return words.size() > 2 && std::any_of(words.begin() + 1, words.end() - 1,
                                           [](const std::string& word) { return wholeNumber(word).has_value(); });
}

bool isHeading(const std::string& line) {
    const std::string words = plainWords(line);
    return words.empty() || line.starts_with('#') || line.ends_with(':') || words.starts_with(translate("from to"));
}

} // namespace

EditMap readRoadList(std::string_view text, const CampaignMap& map) {
    if (text.size() > maxRoadListBytes) {
        refuse("That is too long for a list of roads. A map holds at most {} places and {} roads.", maxPlaces,
               maxRoads);
    }
    EditMap edit;
    std::set<std::string> named;
    std::map<std::set<std::string>, int> daysOf;
    int lineNumber = 0;
    for (const std::string& typed : split(replaced(std::string(text), "\u00A0", " "), '\n')) {
        ++lineNumber;
        std::string line = withoutBullet(typed);
        if (isHeading(line)) {
            continue;
        }
        const std::string whole = line;
        const std::optional<int> days = map.placeNamed(whole) == nullptr ? takeDays(line, lineNumber) : std::nullopt;
        const std::vector<std::string> names = map.placeNamed(line) != nullptr ? std::vector{line} : placesIn(line);
        if (names.size() > 2 || (days && names.size() < 2)) {
            refuse("Line {}, {}, does not name two places. Write each road on its own line, as: Ashby - Lorne Bridge 2",
                   lineNumber, inQuotes(whole));
        }
        if (names.size() == 2 && map.placeNamed(names[1]) == nullptr && !days && hasNumberWithin(names[1])) {
            refuse("Line {}, {}, goes on after its number. End it with the days, as: Ashby - Lorne Bridge 2",
                   lineNumber, inQuotes(whole));
        }
        for (const std::string& name : names) {
            if (named.insert(folded(name)).second && map.placeNamed(name) == nullptr) {
                edit.places.push_back({name});
            }
        }
        if (names.size() == 2) {
            if (daysOf.try_emplace({folded(names[0]), folded(names[1])}, days.value_or(1)).first->second !=
                days.value_or(1)) {
                refuse("Line {}, {}, gives a road again with other days. A road takes as long either way: keep one of "
                       "them.",
                       lineNumber, inQuotes(whole));
            }
            edit.roads.push_back({names[0], names[1], days.value_or(1)});
        }
    }
    if (named.empty()) {
        refuse("That names no place. Write each road on its own line, as: Ashby - Lorne Bridge 2");
    }
    return edit;
}

} // namespace standfast
