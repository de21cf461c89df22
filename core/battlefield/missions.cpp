#include "battlefield/missions.h"

#include "rulefile/embedded.h"
#include "rulefile/toml_reader.h"

namespace standfast {
namespace {

constexpr int mostOfAnything = 100;

Mission readMission(TomlReader& reader) {
    Mission mission{reader.requiredText("title"),
                    reader.requiredText("briefing"),
                    reader.requiredText("player_briefing"),
                    reader.requiredText("enemy_briefing"),
                    reader.values("his_fields"),
                    reader.oneKeyOf<MissionRole>("first"),
                    reader.number("last_turn", 0, 1, mostOfAnything),
                    reader.number("late_share", 0, 0, mostOfAnything),
                    reader.number("late_turn", 0, 2, mostOfAnything)};
    reader.each("objectives", [&](TomlReader& item) {
        Mission::Prize& prize = mission.prizes.emplace_back(Mission::Prize{item.texts("names"),
                                                                           {},
                                                                           item.oneKeyOf<Ground>("ground"),
                                                                           item.number("points", 1, 1, mostOfAnything),
                                                                           item.oneKeyOf<MissionRole>("held_by")});
        for (const std::string& key : item.texts("sectors")) {
            if (const auto sector = fromKey<Sector>(key)) {
                prize.sectors.push_back(*sector);
            } else {
                item.complain("sectors", key);
            }
        }
    });
    return mission;
}

} // namespace

const MissionBook& missionBook() {
    static const MissionBook book = [] {
        std::vector<Problem> problems;
        const toml::table document = parseToml(embeddedMissions().front().text, problems).value_or(toml::table());
        TomlReader file(document, problems);
        MissionBook read{.newGeneral = file.values("new_general"),
                         .breakPoint = file.number("break_point", 0, 0, mostOfAnything),
                         .hiddenShare = file.number("hidden_share", 0, 0, mostOfAnything),
                         .mostDummies = file.number("most_dummies", 1, 1, mostOfAnything)};
        file.each("places", [&](TomlReader& places) {
            for (const auto& row : enumTable<Ground>) {
                for (std::string& name : places.texts(row.key)) {
                    read.places.emplace_back(std::move(name), row.value);
                }
            }
        });
        file.each("missions", [&](TomlReader& each) { read.missions.push_back(readMission(each)); });
        file.finish();
        if (!problems.empty()) {
            throw std::logic_error("The missions are faulty: " + problems.front().message);
        }
        return read;
    }();
    return book;
}

} // namespace standfast
