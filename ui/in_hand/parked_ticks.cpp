#include "ui/in_hand/parked_ticks.h"

#include "base/lookup.h"

namespace standfast::ui {

void ParkedTicks::park(const TestSelection& selection) {
    if (!selection.isRosterTest()) {
        return;
    }
    const std::vector<CombatantId>& members = selection.members().who;
    forget(members);
    for (const CombatantId who : members) {
        Ticks ticks{members.size() == 1 ? selection.test : "", selection.ownTicksOf(who)};
        ticks.given.insert(selection.shared.begin(), selection.shared.end());
        if (!ticks.test.empty() || !ticks.given.empty()) {
            parked_[who] = std::move(ticks);
        }
    }
}

TestSelection ParkedTicks::restored(TestSelection selection) const {
    if (!selection.isRosterTest()) {
        return selection;
    }
    auto& members = std::get<RosterMembers>(selection.what);
    for (const CombatantId who : members.who) {
        const auto found = parked_.find(who);
        if (found == parked_.end()) {
            continue;
        }
        if (members.who.size() == 1) {
            selection.test = found->second.test;
            selection.shared = found->second.given;
        } else {
            members.own.emplace(who, found->second.given);
        }
    }
    return selection;
}

void ParkedTicks::forget(const std::vector<CombatantId>& members) {
    for (const CombatantId who : members) {
        parked_.erase(who);
    }
}

void ParkedTicks::follow(const Situation& before, const Situation& after) {
    const bool sameTurn = before.state().turn.number == after.state().turn.number &&
                          before.state().battle.number == after.state().battle.number;
    std::erase_if(parked_, [&](const auto& each) {
        const Combatant* is = after.find(each.first);
        return !sameTurn || is == nullptr || before.find(each.first) == nullptr ||
               before.rulesInUse(is->rules) != after.rulesInUse(is->rules);
    });
    for (auto& [who, ticks] : parked_) {
        const Combatant& was = *before.state().combatant(who);
        const Combatant& is = *after.state().combatant(who);
        for (const Variable& input : after.rules(is.rules).inputs) {
            const Value& then = valueOr(was.thisTurn.inputs, input.id, input.initial);
            const Value& now = valueOr(is.thisTurn.inputs, input.id, input.initial);
            if (const auto tick = ticks.given.find(input.id); tick != ticks.given.end() && then != now) {
                tick->second = input.kind == Kind::Count
                                   ? input.fitted(asNumber(tick->second) + asNumber(now) - asNumber(then))
                                   : now;
            }
        }
        std::erase_if(ticks.given, [&](const auto& each) {
            const auto* link = std::get_if<CombatantId>(&each.second);
            return (link != nullptr && after.find(*link) == nullptr) ||
                   valueOf(was.fields, each.first) != valueOf(is.fields, each.first);
        });
    }
}

} // namespace standfast::ui
