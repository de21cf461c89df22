// Campaigns on a map that need no file, for the tests and the benchmark.
#pragma once

#include "map/campaign_end.h"
#include "map/meeting_battle.h"
#include "map/ready_maps.h"
#include "rulefile/rule_file.h"
#include "support/set_battle.h"

namespace standfast::test {

/// Plays commands and scripts straight through `decide`.
struct PaperGame {
    explicit PaperGame(Situation start, std::uint64_t seed) : now(std::move(start)), dice(seed) {}

    void play(const Command& command) { now = decide(now, command, dice).after; }
    void run(const Script& script) {
        script(now, [this](const Command& each) { play(each); }, dice);
    }
    void programme(SideId side) {
        const Rules generals = generalsFor(now);
        play(EditSide{side, {}, {{generals->id, {{generals->programme()->flagField, true}}}}, generals});
    }

    [[nodiscard]] const CampaignMap& map() const { return *now.state().map; }

    Situation now;
    RandomDice dice;
};

struct WholeCampaign {
    int battles = 0;
    int days = 0;
    std::optional<CampaignEnd> end;
};

/// Two programmed sides of two forces each, with four units in each force and tempers that go by the seed.
inline WholeCampaign playWholeCampaign(const MapRules::ReadyMap& ready, int seed,
                                       const std::string& ruleSet = "lone-warrior") {
    constexpr int units = 8;
    PaperGame game(setBattle(units, units, ruleSet), seed);
    EditMany groups;
    for (const auto& each : game.now.state().roster) {
        groups.edits.push_back(
            {.who = each->id,
             .fields = {{std::string(groupId), "Column " + number((static_cast<int>(each->id) + 3) / 4)}}});
    }
    game.play(groups);
    game.programme(redSide);
    game.programme(blueSide);
    game.run(readyMapScript(ready));
    for (const Force& each : std::vector(game.map().forces)) {
        const auto& tempers = mapRules().tempers;
        game.play(EditMap{
            .forces = {{.name = each.name,
                        .temper = tempers.at(game.dice.roll({static_cast<int>(tempers.size())})->face - 1).id}}});
    }
    constexpr int mostSteps = 500;
    for (int step = 0; step < mostSteps && !endOf(game.now); ++step) {
        game.run(openMeetings(game.now).empty() ? advanceBy({}) : resolveMeeting);
    }
    return {static_cast<int>(game.map().war.battles.size()), game.map().calendar.day, endOf(game.now)};
}

} // namespace standfast::test
