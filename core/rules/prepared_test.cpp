#include "rules/prepared_test.h"

#include "base/lookup.h"
#include "base/result.h"
#include "base/text.h"

#include <algorithm>
#include <cstdlib>

namespace standfast {
namespace {

void fillInput(PreparedTest& prepared, const Variable& input, const Scope& scope) {
    Value value = input.initial;
    Origin origin = Origin::Default;
    const Combatant* own = prepared.self.combatant();
    if (input.lasts == Lasts::Kept) {
        value = own != nullptr ? valueOr(own->fields, input.id, input.initial) : input.initial;
        const bool onRoster = prepared.roster->find(prepared.self.id()) != nullptr;
        origin = onRoster && value != input.initial ? Origin::Roster : Origin::Default;
    } else if (own != nullptr && own->thisTurn.inputs.contains(input.id)) {
        value = valueOf(own->thisTurn.inputs, input.id);
        origin = value == input.initial ? Origin::Default : Origin::Turn;
    } else if (input.preset) {
        value = input.fitted(evaluate(input.preset, scope));
        origin = value == input.initial ? Origin::Default : Origin::Preset;
    }
    prepared.inputs.emplace(input.id, std::move(value));
    prepared.origins.emplace(input.id, origin);
}

void addFactor(PreparedTest& prepared, const Variable& input) {
    const int worth = input.worth(valueOf(prepared.inputs, input.id));
    if (worth != 0 || (input.required && input.value != 0)) {
        prepared.factors.push_back({.input = &input, .value = worth});
    }
}

} // namespace

Scope PreparedTest::scope() const {
    return {.rules = rules,
            .roster = roster,
            .self = self,
            .inputs = &inputs,
            .peers = peers,
            .amounts = &amounts,
            .test = test->id,
            .factors = sum};
}

PreparedTest prepareTest(const RuleSet& rules, const Table& test, Subject self, const Values& given,
                         const RosterLookup& roster, const Peers* peers) {
    PreparedTest prepared{.rules = &rules, .test = &test, .roster = &roster, .self = self, .peers = peers};
    for (const auto& [id, value] : given) {
        rules.givenTo(test, id).check(value);
        prepared.inputs.emplace(id, value);
        prepared.origins.emplace(id, Origin::Given);
    }
    Scope scope = prepared.scope();
    scope.optionsRead = &prepared.optionsRead;
    for (const std::string& id : test.inputs) {
        if (!given.contains(id)) {
            fillInput(prepared, rules.variable(id), scope);
        }
    }
    for (const std::string& id : test.inputs) {
        addFactor(prepared, rules.variable(id));
    }
    for (const WorkedFactor& factor : test.factors) {
        if (const int value = holds(factor.when, scope) ? numberFrom(factor.value, scope) : 0; value != 0) {
            prepared.factors.push_back({.worked = &factor, .value = value});
        }
    }
    for (const AppliedFactor& factor : prepared.factors) {
        prepared.sum =
            static_cast<int>(std::clamp<long long>(0LL + prepared.sum + factor.value, -maxNumber, maxNumber));
    }
    return prepared;
}

void requireAllowed(const PreparedTest& prepared) {
    if (const auto refusals = renderTexts(prepared.test->refusals, prepared.scope(), 1); !refusals.empty()) {
        refuse("{}", refusals.front().text);
    }
    for (const std::string& id : prepared.test->neededLinks) {
        const auto* link = std::get_if<CombatantId>(&valueOf(prepared.inputs, id));
        if (const Combatant* other = link != nullptr ? prepared.roster->find(*link) : nullptr;
            other == nullptr || other->isAway()) {
            refuse("{} goes by its {}, and none is chosen. Choose one on the roster ({}).", prepared.test->name,
                   lowered(prepared.rules->variable(id).label), id);
        }
    }
    std::map<CombatantId, const Variable*> named;
    for (const auto& [id, value] : prepared.inputs) {
        const auto* link = std::get_if<CombatantId>(&value);
        if (const Variable* input = link != nullptr ? withId(prepared.rules->inputs, id) : nullptr; input != nullptr) {
            if (const auto [earlier, fresh] = named.emplace(*link, input);
                !fresh && (prepared.origins.at(id) == Origin::Given ||
                           prepared.origins.at(earlier->second->id) == Origin::Given)) {
                refuse("The same one is chosen as {} and as {}. Choose another for one of them.",
                       lowered(earlier->second->label), lowered(input->label));
            }
        }
    }
}

} // namespace standfast
