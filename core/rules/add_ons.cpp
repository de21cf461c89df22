#include "rules/add_ons.h"
#include "base/lookup.h"
#include "base/result.h"
#include "base/text.h"

#include <algorithm>

namespace standfast {

namespace {

/// Those of an add-on's variables that a combatant carries.
std::vector<const Variable*> carriedFrom(const RuleSet& addOn) {
    std::vector<const Variable*> carried;
    for (const auto* variables : {&addOn.fields, &addOn.inputs}) {
        for (const Variable& variable : *variables) {
            if (variable.id != groupId && variable.lasts != Lasts::Test) {
                carried.push_back(&variable);
            }
        }
    }
    return carried;
}

bool hasVariable(const RuleSet& rules, const std::string& id) {
    return withId(rules.fields, id) != nullptr || withId(rules.inputs, id) != nullptr;
}

bool offers(const RuleSet& host, HostFact fact) {
    const bool ofStrength = fact == HostFact::Strength || fact == HostFact::StartingStrength;
    return ofStrength ? host.strength.has_value() : fact >= HostFact::OwnOrder || host.hosting.facts.contains(fact);
}

std::string ownOrderOf(const Scope& scope) {
    const Hosting& hosting = scope.rules->hosting;
    if (const Outcome* outcome = withId(scope.rules->outcomes, scope.self.combatant()->thisTurn.outcome);
        outcome != nullptr && hosting.outcomeIsOrder) {
        const std::string action = outcome->action ? renderText(*outcome->action, scope) : "";
        return translate("Keep to this turn’s result: {}.", action.empty() ? lowered(outcome->label) : action);
    }
    const std::vector<TonedText> orders = renderTexts(hosting.orders, scope, 1);
    return orders.empty() ? "" : orders.front().text;
}

} // namespace

Rules withAddOns(const Rules& host, const std::vector<Rules>& addOns) {
    auto fitted = std::make_shared<RuleSet>(*host);
    bool changed = false;
    for (const Rules& addOn : addOns) {
        for (const Variable* variable : carriedFrom(*addOn)) {
            if (!hasVariable(*fitted, variable->id)) {
                (variable->lasts == Lasts::Kept ? fitted->fields : fitted->inputs).push_back(*variable);
                changed = true;
            }
        }
        const auto append = [&](auto... lists) {
            ((changed = changed || !((*addOn).*lists).empty(),
              std::ranges::copy((*addOn).*lists, std::back_inserter((*fitted).*lists))),
             ...);
        };
        append(&RuleSet::line, &RuleSet::badges, &RuleSet::thisTurn, &RuleSet::always, &RuleSet::turnEnd,
               &RuleSet::battleEnd);
    }
    fitted->bare = host;
    return changed ? fitted : host;
}

void requireNoClash(const RuleSet& host, const RuleSet& addOn) {
    for (const Variable* variable : carriedFrom(addOn)) {
        if (hasVariable(host, variable->id)) {
            refuse("{} and {} both have {}, with the id {}. Give it another id in one of them.", addOn.name, host.name,
                   inQuotes(variable->label), variable->id);
        }
    }
}

std::string lackOf(const RuleSet& host, const RuleSet& addOn) {
    if (!addOn.addOn) {
        return {};
    }
    const std::vector<HostFact>& needs = addOn.addOn->needs;
    const auto lacking = std::ranges::find_if(needs, [&](HostFact fact) { return !offers(host, fact); });
    return lacking == needs.end() ? "" : translate("{} has no {}", host.name, shownText(*lacking));
}

Value hostFactOf(HostFact fact, Scope scope) {
    const Combatant* self = scope.self.combatant();
    const RuleSet* host = self != nullptr ? scope.roster->rulesOf(*self) : nullptr;
    if (fact == HostFact::OnRoster) {
        return host != nullptr;
    }
    if (fact == HostFact::Reserves) {
        return static_cast<int>(scope.roster->reservesOf(scope.self.side()).size());
    }
    if (host == nullptr || !offers(*host, fact)) {
        return {};
    }
    scope.rules = host;
    scope.optionsRead = nullptr;
    if (fact == HostFact::Gone) {
        return host->gone && holds(host->gone, scope);
    }
    if (fact == HostFact::Broken) {
        const auto worn =
            std::ranges::find_if(host->badges, [&](const ConditionalText& badge) { return holds(badge.when, scope); });
        return worn != host->badges.end() && worn->broken;
    }
    if (fact == HostFact::OwnOrder) {
        return ownOrderOf(scope);
    }
    if (fact == HostFact::Strength || fact == HostFact::StartingStrength) {
        return valueOf(self->fields, fact == HostFact::Strength ? host->strength->left : host->strength->start);
    }
    return evaluate(host->hosting.facts.at(fact), scope);
}

} // namespace standfast
