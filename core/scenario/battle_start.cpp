#include "scenario/battle_start.h"

#include "base/result.h"
#include "review/battle_log.h"
#include "scenario/scenario.h"

#include <algorithm>
#include <map>

namespace standfast {

namespace {

/// Those of the battle in hand, each held by whom the umpire last said. One may have changed hands unseen since.
std::vector<Objective> objectivesAsGiven(const Session& session, const Battle& battle) {
    const BattleLog log(session, battle);
    std::map<std::string, SideId> given;
    for (const Objective& each : log.opening().state().battle.objectives) {
        given[each.name] = each.holder;
    }
    log.forEach([&](const Entry& entry, const Situation& before, const Situation& after) {
        const std::vector<Objective>& earlier = before.state().battle.objectives;
        const bool inPlay = entry.headline.kind == EntryKind::Turn || after.state().battle.isOver();
        for (const Objective& each : after.state().battle.objectives) {
            const auto was = std::ranges::find(earlier, each.name, &Objective::name);
            if (was == earlier.end() || (!inPlay && was->holder != each.holder)) {
                given[each.name] = each.holder;
            }
        }
    });
    std::vector<Objective> objectives = session.situation().state().battle.objectives;
    for (Objective& each : objectives) {
        each.holder = given[each.name];
    }
    return objectives;
}

} // namespace

Situation startOf(const Session& session, const Battle& battle) {
    const BattleLog log(session, battle);
    Situation start = log.opening();
    bool begun = false;
    log.forEach([&](const Entry& entry, const Situation& /*before*/, const Situation& after) {
        // In formats 1 and 2, a step or a move left the stage as it was.
        begun = begun || after.state().battle.stage != Stage::SettingUp || entry.headline.kind == EntryKind::Move ||
                std::ranges::any_of(entry.requests, &isOfTheFight);
        start = begun ? start : after;
    });
    return start;
}

Situation handoutOf(const Session& session, const Battle& battle) {
    const Situation start = startOf(session, battle);
    State state = start.state();
    if (const State& now = session.situation().state();
        now.battle.number == battle.number && now.sides == state.sides) {
        state.battle.briefs = now.battle.briefs;
        state.battle.objectives = objectivesAsGiven(session, battle);
        state.battle.lastTurn = now.battle.lastTurn;
        state.battle.card = now.battle.card;
        state.players = now.players;
    }
    return {std::move(state), start.book()};
}

std::string scenarioOf(const Session& session, const Battle& battle) {
    const Situation start = startOf(session, battle);
    if (start.state().roster.empty()) {
        refuse("No one was on the roster when this battle began, so there is nothing to keep. Add the forces first.");
    }
    return scenarioText(start, battle.card.name.empty() ? session.name() : battle.card.name);
}

} // namespace standfast
