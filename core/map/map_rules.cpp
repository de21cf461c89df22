#include "map/map_rules.h"

#include "base/lookup.h"
#include "rulefile/embedded.h"
#include "rulefile/toml_reader.h"

namespace standfast {
namespace {

constexpr int mostOfAnyNumber = 1000;

int numberAt(TomlReader& reader, std::string_view key) {
    reader.require(key);
    return reader.number(key, 0, 0, mostOfAnyNumber);
}

MapRules::Temper readTemper(TomlReader& reader) {
    return {reader.requiredText("id"),       reader.values("his_fields"),     numberAt(reader, "attacks_at"),
            numberAt(reader, "declines_at"), numberAt(reader, "rests_below"), numberAt(reader, "takes"),
            numberAt(reader, "guards"),      numberAt(reader, "hunts")};
}

MapRules::ReadyMap readReadyMap(TomlReader& reader) {
    MapRules::ReadyMap map{.id = reader.requiredText("id"),
                           .name = reader.requiredText("name"),
                           .summary = reader.requiredText("summary"),
                           .days = numberAt(reader, "days"),
                           .roads = reader.text("roads")};
    reader.each("places", [&](TomlReader& place) {
        map.places.push_back({place.requiredText("name"),
                              {numberAt(place, "x"), numberAt(place, "y")},
                              place.number("worth", 1, 0, maxWorth),
                              place.number("held_by", 0, 1, 2),
                              place.flag("home")});
    });
    return map;
}

} // namespace

const MapRules::Temper& MapRules::temper(const std::string& id) const {
    const Temper* found = withId(tempers, id);
    return found != nullptr ? *found : tempers.front();
}

const MapRules& mapRules() {
    static const MapRules rules = [] {
        std::vector<Problem> problems;
        const toml::table document = parseToml(embeddedMaps().front().text, problems).value_or(toml::table());
        TomlReader file(document, problems);
        MapRules read{.restDays = numberAt(file, "rest_days"),
                      .homeRest = numberAt(file, "home_rest"),
                      .idleDays = numberAt(file, "idle_days"),
                      .watchDays = numberAt(file, "watch_days"),
                      .lastTurn = numberAt(file, "last_turn"),
                      .breakPoint = numberAt(file, "break_point"),
                      .homeWorth = numberAt(file, "home_worth"),
                      .forceWorth = numberAt(file, "force_worth"),
                      .remembers = numberAt(file, "remembers"),
                      .constancy = numberAt(file, "constancy"),
                      .whim = numberAt(file, "whim"),
                      .attacking = file.values("attacking"),
                      .defending = file.values("defending"),
                      .marching = file.values("marching"),
                      .commanders = file.texts("commanders"),
                      .placeNames = file.texts("place_names")};
        file.each("tempers", [&](TomlReader& each) { read.tempers.push_back(readTemper(each)); });
        file.each("maps", [&](TomlReader& each) { read.ready.push_back(readReadyMap(each)); });
        file.finish();
        if (!problems.empty()) {
            throw std::logic_error("The rules of the map are faulty: " + problems.front().message);
        }
        return read;
    }();
    return rules;
}

} // namespace standfast
