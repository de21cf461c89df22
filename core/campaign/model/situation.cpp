#include "campaign/model/situation.h"

#include "base/lookup.h"
#include "base/result.h"
#include "base/text.h"
#include "rules/add_ons.h"

namespace standfast {

void Situation::fitAddOns() {
    InUse now;
    std::string fitting;
    for (const RulesInUse& used : state_->rules) {
        if (const auto known = book_->find(used.digest); known != book_->end()) {
            now.byId[used.id] = known->second;
            if (known->second->addOn) {
                now.addOns.push_back(known->second);
                fitting += "+" + used.digest;
            }
        }
    }
    // Each fitting is a whole copy, so none is made while some of the rules have still to be learnt.
    const bool fits = !fitting.empty() && now.byId.size() == state_->rules.size();
    for (auto& [id, held] : now.byId) {
        if (const std::string key = held->digest + fitting; !held->addOn && fits) {
            if (!book_->contains(key)) {
                book_.edit()[key] = withAddOns(held, now.addOns);
            } // The book keeps it alive for whatever points into it.
            held = book_->at(key);
        }
    }
    inUse_ = Shared(std::move(now));
}

const Rules& Situation::rulesInUse(std::string_view id) const {
    static const Rules none;
    const auto found = inUse_->byId.find(id);
    return found == inUse_->byId.end() ? none : found->second;
}

bool Situation::plays(const RuleSet& version) const {
    const Rules& own = rulesInUse(version.id);
    return own && own->digest == version.digest;
}

const RuleSet& Situation::rules(std::string_view id) const {
    const Rules& found = rulesInUse(id);
    if (!found) {
        refuse("This game does not use the rule set {}. Add a combatant who does.", inQuotes(id));
    }
    return *found;
}

Scope Situation::scopeOf(const Combatant& combatant) const {
    return {.rules = &rules(combatant.rules), .roster = this, .self = &combatant};
}

void Situation::forEachOn(SideId side, const std::function<void(const Combatant&)>& visit) const {
    for (const auto& each : state_->roster) {
        if (each->side == side && each->isPresent()) {
            visit(*each);
        }
    }
}

std::vector<const Combatant*> Situation::thoseFacing(const Combatant& combatant) const {
    std::vector<const Combatant*> facing;
    for (const CombatantId who : index_.linkedTo(*state_, combatant.id)) {
        if (const Combatant* other = find(who);
            other != nullptr && other->isPresent() &&
            hostFactOf(HostFact::Opponent, scopeOf(*other)) == Value(combatant.id) &&
            !asFlag(hostFactOf(HostFact::Gone, scopeOf(*other)))) {
            facing.push_back(other);
        }
    }
    return facing;
}

std::vector<CombatantId> Situation::reservesOf(SideId side) const {
    std::vector<CombatantId> waiting;
    for (const auto& each : state_->roster) {
        if (const ServiceStatus& service = each->service;
            each->side == side && service.atFinish.value_or(service.presence) == Presence::Reserve && !service.fought &&
            !asFlag(hostFactOf(HostFact::Gone, scopeOf(*each))) && !isPrisoner(rules(each->rules), *each)) {
            waiting.push_back(each->id);
        }
    }
    return waiting;
}

std::string Situation::sideName(SideId side) const {
    const Side* found = withId(state_->sides, side);
    return found == nullptr ? "" : found->name;
}

int Situation::sideTests(SideId side, const std::string& rules) const {
    return state_->stateOf({side}, rules).thisTurn.tests;
}

Value Situation::option(const std::string& rules, const std::string& id) const {
    const RulesInUse* used = withId(state_->rules, rules);
    return used == nullptr ? Value() : valueOf(used->options, id);
}

std::vector<Shared<Combatant>> Situation::linkedTo(const Combatant& target, std::string_view link) const {
    std::vector<Shared<Combatant>> linked;
    for (const CombatantId who : index_.linkedTo(*state_, target.id)) {
        if (const Combatant* other = find(who);
            other != nullptr && other->rules == target.rules && valueOf(other->fields, link) == Value(target.id)) {
            linked.push_back(state_->combatant(who));
        }
    }
    return linked;
}

void Situation::replay(std::span<const Event> events) {
    for (const Event& event : events) {
        applyEvent(state_.edit(), event);
        index_.note(event);
        if (std::holds_alternative<RulesAdopted>(event) || std::holds_alternative<RulesDropped>(event) ||
            std::holds_alternative<StateRestored>(event) || std::holds_alternative<RestOfStateRestored>(event)) {
            fitAddOns();
        }
    }
}

void Situation::learn(const std::string& digest, const Rules& ruleSet) {
    book_.edit()[digest] = ruleSet->bare && digest == ruleSet->digest ? ruleSet->bare : ruleSet;
    fitAddOns();
    index_.clear();
}

std::vector<Rules> rulesOnOffer(const Situation& situation, const std::vector<Rules>& others) {
    std::vector<Rules> all;
    for (const RulesInUse& used : situation.state().rules) {
        all.push_back(situation.rulesInUse(used.id));
    }
    std::ranges::copy_if(others, std::back_inserter(all),
                         [&](const Rules& rules) { return !situation.rulesInUse(rules->id); });
    std::erase_if(all, [](const Rules& rules) { return rules->addOn; });
    return all;
}

} // namespace standfast
