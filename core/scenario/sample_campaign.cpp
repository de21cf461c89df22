#include "scenario/sample_campaign.h"

#include "base/lookup.h"
#include "base/max_number.h"
#include "campaign/queries/owed_tests.h"
#include "map/meeting_battle.h"
#include "map/ready_maps.h"
#include "map/road_list.h"
#include "rulefile/embedded.h"
#include "scenario/scenario_reader.h"

namespace standfast {

namespace {

/// One step of a sample campaign, with the faces of any dice that must fall a certain way.
struct Scene {
    std::variant<Command, Script> action;
    TypedFaces faces;
};

Values valuesFrom(TomlReader& reader) {
    Values values;
    for (const std::string& key : reader.unreadKeys()) {
        values[key] = reader.value(key);
    }
    return values;
}

/// Turns the sample campaign's scenes into commands.
class SceneReader {
public:
    explicit SceneReader(const State& opening) : opening_(&opening) {}

    Scene read(TomlReader& reader) {
        const std::vector<int> faces = reader.numbers("dice", 1, maxSides);
        if (std::optional<Script> script = onTheMap(reader)) {
            return {std::move(*script)};
        }
        return {reader.node("who") != nullptr ? aboutOne(reader) : aboutAll(reader), {faces.begin(), faces.end()}};
    }

private:
    [[nodiscard]] CombatantId idOf(const std::string& name) const { return opening_->named(name).id; }

    [[nodiscard]] std::optional<SideId> sideAt(TomlReader& reader, std::string_view key) const {
        const Side* side = opening_->sideNamed(reader.text(key));
        return side != nullptr ? std::optional(side->id) : std::nullopt;
    }

    [[nodiscard]] ForceEdit forceIn(TomlReader& reader) const {
        ForceEdit force{
            .name = reader.text("name"), .commander = reader.text("commander"), .temper = reader.text("his_temper")};
        for (const std::string& name : reader.texts("units")) {
            force.at = reader.text("at");
            (force.members ? *force.members : force.members.emplace()).push_back(idOf(name));
        }
        return force;
    }

    std::optional<Script> onTheMap(TomlReader& reader) {
        const auto only = [](const Command& command) -> Script {
            return
                [command](const Situation& /*now*/, const PlayCommand& play, DiceSource& /*dice*/) { play(command); };
        };
        if (const MapRules::ReadyMap* ready = withId(mapRules().ready, reader.text("ready_map"))) {
            return readyMapScript(*ready);
        }
        if (const std::string force = reader.text("march"); !force.empty()) {
            return only(March{force, reader.text("to")});
        }
        if (reader.flag("advance")) {
            return advanceBy({});
        }
        if (reader.flag("fight")) {
            ++battle_;
            return fightMeeting;
        }
        if (reader.node("first_day") == nullptr) {
            return std::nullopt;
        }
        const std::string roads = reader.text("roads");
        EditMap edit{.roads = roads.empty() ? std::vector<RoadEdit>() : readRoadList(roads, {}).roads,
                     .calendar = {reader.text("first_day"), reader.number("last_day", 0, 2, maxDay)}};
        reader.each("places", [&](TomlReader& place) {
            edit.places.push_back(
                {.name = place.text("name"),
                 .point = MapPoint{place.number("x", 0, 0, sheetWidth), place.number("y", 0, 0, sheetWidth)},
                 .worth = place.number("worth", 1, 0, maxWorth),
                 .holder = sideAt(place, "held_by"),
                 .home = sideAt(place, "home")});
        });
        reader.each("forces", [&](TomlReader& force) { edit.forces.push_back(forceIn(force)); });
        return only(edit);
    }

    Command aboutOne(TomlReader& reader) const {
        const CombatantId who = idOf(reader.text("who"));
        const std::string test = reader.text("test");
        return test.empty() ? Command(EditCombatant{.who = who, .fields = valuesFrom(reader)})
                            : TakeTests{.requests = {{.who = who, .test = test, .given = valuesFrom(reader)}}};
    }

    Command aboutAll(TomlReader& reader) {
        const auto has = [&](const char* key) { return reader.node(key) != nullptr; };
        if (has("note") || has("bookmark")) {
            return AddNote{.text = reader.text("note") + reader.text("bookmark"), .bookmark = has("bookmark")};
        }
        if (has("diary")) {
            return AddNote{.text = reader.text("diary"), .date = reader.text("date")};
        }
        if (has("battle") || has("next")) {
            card_ = {reader.text("battle") + reader.text("next"), reader.text("date"), reader.text("notes")};
            battle_ += static_cast<int>(has("next"));
            return has("next") ? Command(NextBattle{card_}) : DescribeBattle{battle_, card_};
        }
        if (has("verdict")) {
            card_.result = reader.text("verdict");
            card_.winner = opening_->sideNamed(reader.text("winner"))->id;
            return FinishBattle{card_};
        }
        for (const auto& [key, action] : {std::pair{"recover", Aftermath::Action::RollToRecover},
                                          {"replace", Aftermath::Action::Replace},
                                          {"capture", Aftermath::Action::Capture}}) {
            if (has(key)) {
                Aftermath care{.action = action, .count = reader.number("count", maxNumber, 1, maxNumber)};
                for (const std::string& name : reader.texts(key)) {
                    care.who.push_back(idOf(name));
                }
                return care;
            }
        }
        EditMany moves;
        for (const Presence presence : presenceChoices) {
            for (const std::string& name : reader.texts(keyOf(presence))) {
                moves.edits.push_back({.who = idOf(name), .presence = presence});
            }
        }
        return reader.flag("turn") ? Command(NextTurn{}) : moves;
    }

    const State* opening_;
    int battle_ = 1;
    BattleCard card_;
};

struct SampleCampaign {
    Scenario opening;
    std::uint64_t seed = 0;
    std::vector<Scene> scenes;
};

SampleCampaign readSampleCampaign(std::size_t index) {
    const Embedded& embedded = embeddedCampaigns().at(index);
    SampleCampaign campaign;
    campaign.opening = readScenarioAnd(embedded.text, embedded.id, [&](TomlReader& file, const Scenario& opening) {
        campaign.seed = file.number("seed", 0, 0, maxNumber);
        SceneReader scenes(opening.opening.state());
        file.each("scenes", [&](TomlReader& reader) { campaign.scenes.push_back(scenes.read(reader)); });
    });
    return campaign;
}

} // namespace

std::vector<Scenario> sampleCampaignOpenings() {
    std::vector<Scenario> openings;
    openings.reserve(embeddedCampaigns().size());
    for (std::size_t index = 0; index < embeddedCampaigns().size(); ++index) {
        openings.push_back(readSampleCampaign(index).opening);
    }
    return openings;
}

void playSampleCampaign(Session& session, std::size_t index) {
    const SampleCampaign sample = readSampleCampaign(index);
    RandomDice dice(sample.seed);
    const auto play = [&](const Command& command, const TypedFaces& faces = {}) {
        TypedDice typed(faces, &dice);
        orRefuse(session.perform(command, typed));
    };
    orRefuse(session.inBulk([&] {
        play(sample.opening.setUp);
        for (const Scene& scene : sample.scenes) {
            const Command* command = std::get_if<Command>(&scene.action);
            if (command == nullptr) {
                orRefuse(session.performAsOneStep(std::get<Script>(scene.action), dice));
                continue;
            }
            if (std::holds_alternative<NextTurn>(*command)) {
                for (auto owed = owedTests(session.situation()); !owed.empty(); owed = owedTests(session.situation())) {
                    play(TakeTests{.requests = {{.who = owed.front().who, .test = owed.front().test->id}}});
                }
            }
            play(*command, scene.faces);
        }
    }));
}

} // namespace standfast
