#include "campaign/queries/victory.h"

#include "campaign/queries/ground.h"
#include "campaign/queries/participation.h"
#include "campaign/queries/programmed.h"

#include <algorithm>

namespace standfast {

int scoreOf(const std::vector<Objective>& objectives, SideId side) {
    int score = 0;
    for (const Objective& each : objectives) {
        score += each.holder == side ? each.points : 0;
    }
    return score;
}

SideLosses lossesOf(const Situation& situation, SideId side) {
    const FieldStrength fielded = sideStrength(situation, side);
    int left = fielded.onTheTable;
    int start = fielded.start;
    for (const CombatantId who : situation.reservesOf(side)) {
        const Combatant& waiting = *situation.state().combatant(who);
        const auto strength = countedStrengthOf(situation, waiting);
        left += strength.first;
        start += strength.second;
    }
    for (const auto& each : situation.state().roster) {
        if (each->side == side && each->isWithdrawn() && !isGone(situation, *each)) {
            left += countedStrengthOf(situation, *each).first;
        }
    }
    return {start - left, start};
}

int lossesToBreak(const Situation& situation, SideId side) {
    const std::int64_t share = situation.state().battle.briefOf(side).breakPoint;
    return share == 0 ? 0 : static_cast<int>(((share * lossesOf(situation, side).of) + 99) / 100);
}

bool hasBroken(const Situation& situation, SideId side) {
    const int limit = lossesToBreak(situation, side);
    return limit > 0 && lossesOf(situation, side).lost >= limit;
}

BattleCard withLikelyWinner(const Situation& situation, BattleCard card) {
    const State& state = situation.state();
    std::vector<std::pair<bool, int>> standings; // Whether it still stands, and its score.
    standings.reserve(state.sides.size());
    const std::vector<Objective> held =
        state.battle.stage == Stage::Fighting ? objectivesAsHeld(situation) : state.battle.objectives;
    std::vector<Side> sides = state.sides;
    std::erase_if(sides, [&](const Side& side) { return sitsOut(state, side.id); });
    for (const Side& side : sides) {
        standings.emplace_back(!hasBroken(situation, side.id) && !hasConceded(situation, side.id),
                               scoreOf(held, side.id));
    }
    if (card.winner != SideId{} || card.drawn ||
        std::ranges::count(standings, std::pair(true, 0)) == std::ssize(standings)) {
        return card;
    }
    const auto best = std::ranges::max_element(standings);
    card.drawn = std::ranges::count(standings, *best) > 1;
    card.winner = card.drawn ? SideId{} : sides[best - standings.begin()].id;
    return card;
}

} // namespace standfast
