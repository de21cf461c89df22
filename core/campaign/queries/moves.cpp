#include "campaign/queries/moves.h"
#include "campaign/queries/participation.h"

#include <algorithm>

namespace standfast {

std::vector<Draw> drawsLeft(const Situation& situation) {
    const State& state = situation.state();
    const TurnOrder& order = state.turn.order;
    std::vector<Draw> left;
    if (!order.draws() || isTurnCutShort(state)) {
        return left;
    }
    for (const Side& side : state.sides) {
        auto chitsOut = std::ranges::count(state.turn.draws, side.id, &Draw::side);
        std::set<std::pair<std::optional<CombatantId>, std::string>> seen;
        for (const Draw& out : state.turn.draws) {
            if (out.who || out.side == side.id) {
                seen.emplace(out.who, out.group);
            }
        }
        situation.forEachOn(side.id, [&](const Combatant& each) {
            const std::string group = order.byGroup ? asText(valueOf(each.fields, groupId)) : "";
            const Draw card{side.id, group.empty() ? std::optional(each.id) : std::nullopt, group};
            if (isGone(situation, each)) {
                return;
            }
            if (order.mode == TurnOrder::Mode::Bag ? chitsOut-- <= 0 : seen.emplace(card.who, card.group).second) {
                left.push_back(order.mode == TurnOrder::Mode::Bag ? Draw{side.id} : card);
            }
        });
    }
    if (order.mode == TurnOrder::Mode::Cards && order.endCard && !left.empty()) {
        left.emplace_back();
    }
    return left;
}

bool isTurnCutShort(const State& state) {
    return !state.turn.draws.empty() && state.turn.draws.back().side == SideId{};
}

std::vector<const Side*> sidesStillToMove(const State& state) {
    std::vector<const Side*> sides;
    for (int place = 1; state.sideAfter(place) != state.firstToMove(); ++place) {
        if (!sitsOut(state, state.sideAfter(place)->id)) {
            sides.push_back(state.sideAfter(place));
        }
    }
    return sides;
}

const Side* sideThatMovedLast(const State& state) {
    for (int place = 0; state.sideAfter(place) != state.firstToMove(); --place) {
        if (const Side* side = state.sideAfter(place - 1); side == state.firstToMove() || !sitsOut(state, side->id)) {
            return side;
        }
    }
    return nullptr;
}

bool hasNextMove(const Situation& situation) {
    const State& state = situation.state();
    return state.turn.order.draws() ? !drawsLeft(situation).empty() : !sidesStillToMove(state).empty();
}

std::vector<const TableInPlay*> owedTables(const State& state) {
    std::vector<const TableInPlay*> owed;
    for (const TableInPlay& each : state.tables) {
        // The first turn has begun before a scenario's tables are there, or those that are added in setting up.
        const bool late = each.table->timing == ChanceTable::Timing::EachTurn && state.turn.number == 1;
        if (!state.battle.isOver() && (late || each.table->timing == ChanceTable::Timing::Owed) &&
            each.turn != state.turn.number) {
            owed.push_back(&each);
        }
    }
    return owed;
}

bool isStillToMove(const State& state, SideId side) {
    for (int place = 1; !state.turn.order.draws() && state.sideAfter(place) != state.firstToMove(); ++place) {
        if (state.sideAfter(place)->id == side) {
            return true;
        }
    }
    return false;
}

} // namespace standfast
