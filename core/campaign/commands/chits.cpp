#include "campaign/commands/chits.h"

#include "base/messages.h"
#include "base/result.h"

#include <algorithm>
#include <ranges>

namespace standfast {

void playCommand(Draft& draft, const UseChit& command) {
    const TurnState& turn = draft.state().turn;
    const Combatant& who = *draft.state().combatant(command.who);
    const auto last = std::ranges::find(turn.draws | std::views::reverse, who.side, &Draw::side);
    if (turn.order.mode != TurnOrder::Mode::Bag || last == turn.draws.rend()) {
        refuse("No chit has been drawn for {} in this turn. Draw one first.", draft.sideName(who.side));
    }
    if (last->who != who.id) {
        draft.record(ChitUsed{who.id, static_cast<int>(turn.draws.rend() - last) - 1});
    }
}

void markChits(Draft& draft, const std::vector<ResolvedTest>& tests) {
    if (draft.state().turn.order.mode != TurnOrder::Mode::Bag) {
        return;
    }
    for (const ResolvedTest& each : tests) {
        const std::vector<Draw>& draws = draft.state().turn.draws;
        const Table& test = *each.prepared.test;
        const RuleSet& rules = *each.rules;
        const Combatant* who = draft.find(each.taker.id());
        const bool acts =
            test.role == Table::Role::Test || test.id == rules.hosting.fire.step || test.id == rules.hosting.melee.step;
        const bool marches =
            rules.programme() != nullptr && rules.programme()->tactics && rules.programme()->tactics->march == test.id;
        if (who == nullptr || !acts || marches || std::ranges::count(draws, who->id, &Draw::who) > 0) {
            continue;
        }
        // A programmed general spends every chit that has been drawn for him.
        const bool anyChit = rules.programme() != nullptr && rules.programme()->order == test.id;
        const auto free = std::ranges::find(draws | std::views::reverse, Draw{who->side});
        if (free != draws.rend() && (anyChit || free == draws.rbegin())) {
            draft.record(ChitUsed{who->id, static_cast<int>(draws.rend() - free) - 1});
        }
    }
}

} // namespace standfast
