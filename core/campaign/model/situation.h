#pragma once

#include "campaign/model/event.h"
#include "campaign/model/roster_index.h"
#include "campaign/model/state.h"
#include "rules/expression/scope.h"

#include <span>

namespace standfast {

/// Every version of a rule set that the campaign has used, by digest; and each with its add-ons fitted, by all their
/// digests.
using RuleBook = std::map<std::string, Rules, std::less<>>;

/// A state together with the rules that give it meaning. A copy shares both until it is changed.
/// Each thread needs a copy of its own.
class Situation : public RosterLookup {
public:
    Situation() = default;
    Situation(State state, RuleBook book) : state_(std::move(state)), book_(std::move(book)) { fitAddOns(); }

    [[nodiscard]] const State& state() const { return *state_; }
    [[nodiscard]] const RuleBook& book() const { return *book_; }

    /// The campaign's own copy of a rule set, with its add-ons fitted; or null where it has none.
    [[nodiscard]] const Rules& rulesInUse(std::string_view id) const;
    /// True where that copy is this very version.
    [[nodiscard]] bool plays(const RuleSet& version) const;
    /// Refuses where it has none.
    [[nodiscard]] const RuleSet& rules(std::string_view id) const;
    [[nodiscard]] const std::vector<Rules>& addOns() const { return inUse_->addOns; }
    [[nodiscard]] Scope scopeOf(const Combatant& combatant) const;
    [[nodiscard]] Scope scopeOf(SideId side, const RuleSet& ruleSet) const { return {&ruleSet, this, Subject(side)}; }
    /// `body` must outlive it.
    [[nodiscard]] Scope scopeOf(const Body* body, const RuleSet& ruleSet) const {
        return {&ruleSet, this, Subject(body)};
    }

    [[nodiscard]] int turnNumber() const override { return state_->turn.number; }
    [[nodiscard]] const Combatant* find(CombatantId id) const override { return state_->find(id); }
    /// Only those who are present.
    void forEachOn(SideId side, const std::function<void(const Combatant&)>& visit) const;
    /// Those of its rule set whose field `link` names `target`, in roster order.
    [[nodiscard]] std::vector<Shared<Combatant>> linkedTo(const Combatant& target, std::string_view link) const;
    [[nodiscard]] int sumOverSide(const Node& sum, const Scope& scope) const override {
        return index_.sum(*state_, sum, scope);
    }
    [[nodiscard]] std::vector<const Combatant*> thoseFacing(const Combatant& combatant) const override;
    [[nodiscard]] std::vector<CombatantId> reservesOf(SideId side) const override;
    [[nodiscard]] std::string sideName(SideId side) const override;
    [[nodiscard]] int sideTests(SideId side, const std::string& rules) const override;
    [[nodiscard]] Value option(const std::string& rules, const std::string& id) const override;

    [[nodiscard]] Value fieldOf(const Body& body, const std::string& rules, const std::string& field) const override {
        return valueOf(state_->fieldsOf(body, rules), field);
    }
    [[nodiscard]] const std::set<std::string>& testsTaken(const Body& body, const std::string& rules,
                                                          Within within) const override {
        const BodyState& kept = state_->stateOf(body, rules);
        return within == Within::Turn ? kept.thisTurn.took : kept.took;
    }
    [[nodiscard]] std::string nameOf(const Body& body) const override { return state_->nameOf(body); }
    [[nodiscard]] const RuleSet* rulesOf(const Combatant& combatant) const override {
        return state_->find(combatant.id) != nullptr ? rulesInUse(combatant.rules).get() : nullptr;
    }

    /// Moves on by events that were recorded earlier. `learn` must follow for any rules that they adopt.
    void replay(std::span<const Event> events);
    void learn(const std::string& digest, const Rules& ruleSet);

protected:
    /// Stops sharing its state, so that a reference to that stays good as it changes.
    void takeOwnState() { state_.edit(); }

private:
    struct InUse {
        RuleBook byId;
        std::vector<Rules> addOns;
    };

    void fitAddOns();

    Shared<State> state_;
    Shared<InUse> inUse_;
    Shared<RuleBook> book_;
    mutable RosterIndex index_;
};

/// True for one with no strength of its own whom the enemy holds.
inline bool isPrisoner(const RuleSet& rules, const Combatant& combatant) {
    return !rules.strength && combatant.service.prisoners > 0;
}

/// The campaign's own rule sets, and then those of `others` whose ids it lacks. Add-ons are left out.
std::vector<Rules> rulesOnOffer(const Situation& situation, const std::vector<Rules>& others);

} // namespace standfast
