#pragma once

#include "campaign/model/entry.h"
#include "campaign/model/situation.h"

#include <utility>

namespace standfast {

/// What an effect has left to be taken as a step or a test of its own.
struct FollowUp {
    const Effect* effect = nullptr;
    const RuleSet* rules = nullptr;
    CombatantId from{};
    CombatantId on{};
    int lose = 0;
    int meleeMargin = 0;
};

/// A private copy of a situation on which one command is worked out. Each change is recorded as an event.
class Draft : public Situation {
public:
    explicit Draft(const Situation& start) : Situation(start) { takeOwnState(); }

    void record(Event event);
    /// Nothing is recorded where the battle is at that stage already.
    void reach(Stage stage);
    [[nodiscard]] const std::vector<Event>& events() const { return events_; }
    [[nodiscard]] std::vector<Event> takeEvents() { return std::exchange(events_, {}); }

    /// The campaign's copy of `offered`, taken now if it has none. Refuses other text under an id in use.
    const RuleSet& adopt(const Rules& offered);

    /// In place of any other version. Refuses one whose fields clash with those of a host or an add-on.
    void takeVersion(const Rules& version);
    /// `values` with links by name turned into ids. Refuses a link to oneself or, but for an add-on's, into another
    /// rule set.
    [[nodiscard]] Values linked(const RuleSet& rules, std::optional<CombatantId> who, Values values) const;

    /// Writes fields that the umpire gave, and what follows from them. Refuses what cannot stand.
    void setFields(CombatantId who, const Values& fields);
    /// Applies each effect in turn, for `scope.self` as it then is. Where that is a body, an effect that names no one
    /// falls on each who is in it.
    void applyEffects(const std::vector<Effect>& effects, Scope scope);
    void setHidden(CombatantId who, bool hidden);
    /// Nothing is recorded where it has that value already.
    void setField(const Body& body, const RuleSet& ruleSet, const std::string& id, const Value& value);
    /// Returns mutual links and applies the effects that always hold, after `changed` fields were written.
    /// Gives the reason of the last such effect that altered anything.
    std::string applyConsequences(CombatantId who, std::set<std::string> changed);
    /// The rulings behind the effects applied since the last call.
    std::vector<std::string> takeRulings() { return std::exchange(rulings_, {}); }
    std::vector<FollowUp> takeFollowUps() { return std::exchange(followUps_, {}); }

private:
    /// What becomes of a status that an effect gives to one who has it already.
    enum class Status : std::uint8_t { StartsAfresh, KeepsItsDate };
    /// Each combatant that an effect fell on, with the fields that changed.
    using Written = std::vector<std::pair<CombatantId, std::set<std::string>>>;

    /// The one interpreter of effects. Nothing follows from what it writes until that is settled.
    Written apply(const Effect& effect, const Scope& scope, Status status);
    void applyToBody(const Effect& effect, const Scope& scope);
    void applyAndSettle(const Effect& effect, const Scope& scope);
    void tallyAndReveal(const Effect& effect, const Scope& scope, CombatantId target);
    std::set<std::string> write(CombatantId who, const Values& fields);
    [[nodiscard]] std::vector<CombatantId> targetsOf(const Effect& effect, const Scope& scope) const;

    std::vector<Event> events_;
    std::vector<std::string> rulings_;
    std::vector<FollowUp> followUps_;
};

} // namespace standfast
