#pragma once

#include "campaign/model/situation.h"

#include <utility>

namespace standfast {

/// A situation that notices when the rules look beyond the combatant whom they are about.
class WatchedSituation final : public Situation {
public:
    explicit WatchedSituation(const Situation& situation) : Situation(situation) {}

    /// Whether they have, since the last call.
    bool takeLooked() { return std::exchange(looked_, false); }

    [[nodiscard]] const Combatant* find(CombatantId id) const override { return looking().Situation::find(id); }
    [[nodiscard]] int sumOverSide(const Node& sum, const Scope& scope) const override {
        return looking().Situation::sumOverSide(sum, scope);
    }
    [[nodiscard]] std::vector<const Combatant*> thoseFacing(const Combatant& combatant) const override {
        return looking().Situation::thoseFacing(combatant);
    }
    [[nodiscard]] std::vector<CombatantId> reservesOf(SideId side) const override {
        return looking().Situation::reservesOf(side);
    }
    [[nodiscard]] std::string sideName(SideId side) const override { return looking().Situation::sideName(side); }
    [[nodiscard]] int sideTests(SideId side, const std::string& ruleSet) const override {
        return looking().Situation::sideTests(side, ruleSet);
    }
    [[nodiscard]] Value fieldOf(const Body& body, const std::string& ruleSet, const std::string& field) const override {
        return looking().Situation::fieldOf(body, ruleSet, field);
    }
    [[nodiscard]] const std::set<std::string>& testsTaken(const Body& body, const std::string& ruleSet,
                                                          Within within) const override {
        return looking().Situation::testsTaken(body, ruleSet, within);
    }
    [[nodiscard]] std::string nameOf(const Body& body) const override { return looking().Situation::nameOf(body); }

private:
    const Situation& looking() const {
        looked_ = true;
        return *this;
    }

    mutable bool looked_ = false;
};

/// What a function gives for each on the roster, kept from one situation to the next. It is worked out again only for
/// those who have changed, or for whom the rules looked at others, so an action costs little with a large roster.
/// Of the state itself, that function may read only the rules in use, the turn's number and the battle's stage.
template <class T>
class PerCombatant {
public:
    using Work = T (*)(const Situation&, const Combatant&);

    explicit PerCombatant(Work work) : work_(work) {}

    /// In roster order.
    const std::vector<T>& in(const Situation& situation) {
        const State& is = situation.state();
        const State& was = last_.state();
        if (&is == &was) {
            return values_;
        }
        const bool alike = is.turn.number == was.turn.number && is.battle.stage == was.battle.stage &&
                           is.rules == was.rules && &situation.book() == &last_.book();
        WatchedSituation watched(situation);
        values_.resize(is.roster.size());
        looked_.resize(is.roster.size());
        for (std::size_t place = 0; place < is.roster.size(); ++place) {
            if (!alike || place >= was.roster.size() || &*is.roster[place] != &*was.roster[place] || looked_[place]) {
                values_[place] = work_(watched, *is.roster[place]);
                looked_[place] = watched.takeLooked();
            }
        }
        last_ = situation;
        return values_;
    }

private:
    Work work_;
    Situation last_;
    std::vector<T> values_;
    std::vector<bool> looked_;
};

} // namespace standfast
