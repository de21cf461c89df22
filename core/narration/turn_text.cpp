#include "narration/turn_text.h"

#include "base/lookup.h"
#include "base/messages.h"
#include "base/text.h"
#include "campaign/queries/moves.h"
#include <algorithm>

namespace standfast {

std::string turnInWords(const State& state) {
    if (state.battle.lastTurn != 0 && state.turn.number > state.battle.lastTurn) {
        return translate("Turn {}, past the last", state.turn.number);
    }
    return state.battle.lastTurn == 0 ? translate("Turn {}", state.turn.number)
                                      : translate("Turn {} of {}", state.turn.number, state.battle.lastTurn);
}

std::string drawInWords(const Draw& draw, const State& state) {
    if (draw.side == SideId{}) {
        return translate("End of the turn");
    }
    const Combatant* who = draw.who ? state.find(*draw.who) : nullptr;
    const std::string own = who != nullptr ? who->name : draw.group;
    const std::string side = state.nameOf({draw.side});
    return own.empty() ? side : own + " (" + side + ")";
}

std::string moveInWords(const State& state, std::size_t longestName) {
    if (state.battle.isOver()) {
        return translate("The battle is over");
    }
    if (isTurnCutShort(state)) {
        return translate("The turn is over");
    }
    if (state.turn.draws.empty() && state.sides.size() < 2) {
        return {};
    }
    return translate("{} to move", shortened(state.turn.draws.empty() ? state.sideToMove()->name
                                                                      : drawInWords(state.turn.draws.back(), state),
                                             longestName));
}

std::string movesLeftInWords(const Situation& situation) {
    const State& state = situation.state();
    if (state.battle.isOver()) {
        return {};
    }
    std::vector<std::string> parts;
    if (!state.turn.order.draws()) {
        if (!state.turn.initiative.empty()) {
            std::ranges::transform(sidesStillToMove(state), std::back_inserter(parts), &Side::name);
        }
        return parts.empty() ? "" : translate("then {}", join(parts, ", "));
    }
    const std::vector<Draw> left = drawsLeft(situation);
    for (const Side& side : state.sides) {
        if (const auto count = std::ranges::count(left, side.id, &Draw::side); count > 0) {
            parts.push_back(fmt::format("{} {}", count, side.name));
        }
    }
    if (left.empty()) {
        return isTurnCutShort(state) ? "" : translate("nothing left to draw");
    }
    if (left.back().side == SideId{}) {
        parts.push_back(translate("the end"));
    }
    return translate("to draw: {}", join(parts, ", "));
}

std::vector<std::string> turnEventsInWords(const State& state) {
    std::vector<std::string> events;
    for (const TableInPlay& each : state.tables) {
        if (const auto* line = each.table->lineFor(each.shown); line != nullptr && each.turn == state.turn.number &&
                                                                !state.battle.isOver() &&
                                                                each.table->timing != ChanceTable::Timing::Asked) {
            events.push_back(each.table->name + ": " + line->text);
        }
    }
    return events;
}

std::string reminderInWords(const Reminder& reminder, const State& state) {
    const Combatant* arriving = reminder.arrives ? state.find(*reminder.arrives) : nullptr;
    return reminder.text.empty() && arriving != nullptr ? translate("Arriving: {}", arriving->name) : reminder.text;
}

std::vector<std::string> remindersDue(const State& state) {
    std::vector<std::string> due;
    for (const Reminder& reminder : state.battle.reminders) {
        if (reminder.turn == state.turn.number && !state.battle.isOver()) {
            due.push_back(reminderInWords(reminder, state));
        }
    }
    std::erase(due, "");
    return due;
}

std::string winnerInWords(const BattleCard& card, const State& state) {
    if (card.winner == SideId{}) {
        return card.drawn ? translate("Drawn") : "";
    }
    const Side* side = withId(state.sides, card.winner);
    return side != nullptr ? translate("{} won", side->name) : translate("Won by a side that has been removed");
}

std::string resultInWords(const BattleCard& card, const State& state) {
    return join({winnerInWords(card, state), card.result}, ": ");
}

} // namespace standfast
