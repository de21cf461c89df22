#include "battlefield/attacks.h"

#include "base/lookup.h"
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
    if (const std::string& charging = rules->hosting.charging; melee && attacker.thisTurn.marched &&
                                                               contains(rules->table(request.test).inputs, charging) &&
                                                               rules->variable(charging).kind == Kind::Flag) {
        request.given[charging] = true;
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
