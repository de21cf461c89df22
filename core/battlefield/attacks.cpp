#include "battlefield/attacks.h"

#include "base/lookup.h"
#include "battlefield/geometry.h"
#include "campaign/commands/take_rules.h"
#include "rulefile/rule_file.h"
#include "rules/add_ons.h"

namespace standfast {
namespace {

bool hasBothAttacks(const Rules& rules) {
    return !rules->fire.test.empty() && !rules->melee.test.empty();
}

} // namespace

std::optional<TestRequest> attackRequest(const Situation& situation, const Combatant& attacker, const Combatant& target,
                                         bool melee) {
    const RuleSet& own = situation.rules(attacker.rules);
    const auto attackOf = [&](const RuleSet& rules) -> const AttackTest& { return melee ? rules.melee : rules.fire; };
    const RuleSet* rules = !attackOf(own).test.empty() && target.rules == attacker.rules ? &own : nullptr;
    for (const Rules& addOn : situation.addOns()) {
        if (rules == nullptr && !attackOf(*addOn).test.empty() && lackOf(own, *addOn).empty() &&
            lackOf(situation.rules(target.rules), *addOn).empty()) {
            rules = addOn.get();
        }
    }
    if (rules == nullptr || attacker.thisTurn.took.contains(takenKey(rules->owner(), attackOf(*rules).test))) {
        return std::nullopt;
    }
    TestRequest request{attacker.id, rules->id, attackOf(*rules).test, {{attackOf(*rules).enemy, target.id}}};
    const auto inputFor = [&](const std::string& id, Kind kind) {
        const Variable* input = withId(rules->inputs, id);
        return input != nullptr && input->kind == kind && contains(rules->table(request.test).inputs, id) ? input
                                                                                                          : nullptr;
    };
    if (const Variable* charging = inputFor(rules->hosting.charging, Kind::Flag);
        charging != nullptr && melee && attacker.thisTurn.marched) {
        request.given[charging->id] = true;
    }
    const auto& from = attacker.thisBattle.position;
    const auto& to = target.thisBattle.position;
    if (const Variable* range = inputFor(rules->hosting.range, Kind::Choice); range != nullptr && from && to) {
        const auto band = std::min<std::size_t>(distance(from->sector, to->sector), range->choices.size() - 1);
        request.given[range->id] = range->choices[band].id;
    } else if (const Variable* distant = inputFor(rules->hosting.range, Kind::Flag); distant != nullptr && from && to) {
        request.given[distant->id] = from->sector != to->sector;
    }
    return request;
}

Rules attacksWanted(const Situation& situation) {
    if (std::ranges::any_of(situation.addOns(), hasBothAttacks)) {
        return nullptr;
    }
    std::set<Rules> inPlay;
    for (const auto& each : situation.state().roster) {
        if (const Rules& rules = situation.rulesInUse(each->rules); rules->strength && !each->isAway()) {
            inPlay.insert(rules);
        }
    }
    if (inPlay.size() < 2 && std::ranges::all_of(inPlay, hasBothAttacks)) {
        return nullptr;
    }
    const Rules& addOn = *std::ranges::find_if(builtInAddOns(), hasBothAttacks);
    return situation.rulesInUse(addOn->id) ? nullptr : addOn;
}

void provideAttacks(Draft& draft) {
    if (const Rules addOn = attacksWanted(draft)) {
        playCommand(draft, TakeRules{addOn});
    }
}

} // namespace standfast
