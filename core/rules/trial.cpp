#include "rules/trial.h"

#include "base/lookup.h"
#include "base/result.h"

#include <algorithm>
#include <cstdlib>

namespace standfast {
namespace {

void settle(Trial& trial, const Variable& input, const Scope& scope) {
    Value value = input.initial;
    Origin origin = Origin::Default;
    if (input.lasts == Lasts::Kept) {
        value = valueOr(trial.self->fields, input.id, input.initial);
        const bool onRoster = trial.battlefield->find(trial.self->id) != nullptr;
        origin = onRoster && value != input.initial ? Origin::Roster : Origin::Default;
    } else if (const auto remembered = trial.self->turnInputs.find(input.id);
               remembered != trial.self->turnInputs.end()) {
        value = remembered->second;
        origin = value == input.initial ? Origin::Default : Origin::Turn;
    } else if (input.preset) {
        value = input.fitted(evaluate(input.preset, scope));
        origin = value == input.initial ? Origin::Default : Origin::Preset;
    }
    trial.inputs.emplace(input.id, std::move(value));
    trial.origins.emplace(input.id, origin);
}

void addFactor(Trial& trial, const Variable& input) {
    const Value& value = valueOf(trial.inputs, input.id);
    const int worth = input.worth(value);
    if (worth == 0 && (!input.required || input.value == 0)) {
        return;
    }
    std::string label = input.label;
    const std::string reason = input.id == modifierId ? asText(valueOf(trial.inputs, reasonId)) : "";
    if (input.kind == Kind::Choice || !reason.empty()) {
        label += ": " + (reason.empty() ? input.describe(value) : reason);
    } else if (input.kind == Kind::Count && input.id != modifierId && !input.rating) {
        label += " × " + input.describe(value);
    }
    trial.factors.push_back({std::move(label), input.term, worth});
    if (!input.ruling.empty() && !contains(trial.rulings, input.ruling)) {
        trial.rulings.push_back(input.ruling);
    }
}

} // namespace

Scope Trial::scope() const {
    return {.rules = rules,
            .battlefield = battlefield,
            .self = self,
            .inputs = &inputs,
            .peers = peers,
            .test = test->id,
            .factors = sum};
}

Trial prepare(const RuleSet& rules, const Table& test, const Combatant& self, const Values& given,
              const Battlefield& battlefield, const Peers* peers) {
    Trial trial{.rules = &rules, .test = &test, .battlefield = &battlefield, .self = &self, .peers = peers};
    for (const auto& [id, value] : given) {
        rules.givenTo(test, id).check(value);
        trial.inputs.emplace(id, value);
        trial.origins.emplace(id, Origin::Given);
    }
    Scope scope = trial.scope();
    scope.optionsRead = &trial.optionsRead;
    for (const std::string& id : test.inputs) {
        if (!given.contains(id)) {
            settle(trial, rules.variable(id), scope);
        }
    }
    for (const std::string& id : test.inputs) {
        addFactor(trial, rules.variable(id));
    }
    for (const WorkedFactor& factor : test.factors) {
        if (const int value = holds(factor.when, scope) ? numberFrom(factor.value, scope) : 0; value != 0) {
            trial.factors.push_back({factor.label, factor.term, value});
        }
    }
    for (const Factor& factor : trial.factors) {
        trial.sum = static_cast<int>(std::clamp<long long>(0LL + trial.sum + factor.value, -maxNumber, maxNumber));
    }
    return trial;
}

void requireAllowed(const Trial& trial) {
    if (const auto refusals = remarksIn(trial.test->refusals, trial.scope()); !refusals.empty()) {
        refuse("{}", refusals.front().text);
    }
}

std::string sumInWords(const std::vector<Factor>& factors) {
    std::string words;
    long long sum = 0;
    for (const Factor& factor : factors) {
        if (words.empty()) {
            words = factors.size() == 1 ? withSign(factor.value) : number(factor.value);
        } else {
            words += (factor.value < 0 ? " − " : " + ") + number(std::abs(factor.value));
        }
        words += " " + factor.term;
        sum += factor.value;
    }
    return factors.size() < 2
               ? words
               : words + " = " + number(static_cast<int>(std::clamp<long long>(sum, -maxNumber, maxNumber)));
}

} // namespace standfast
