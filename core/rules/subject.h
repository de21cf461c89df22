#pragma once

#include "rules/body.h"
#include "rules/combatant.h"

namespace standfast {

/// Whom an expression is about: a combatant; or else a group, a side or the battle. It owns nothing.
class Subject {
public:
    /// The battle.
    Subject() = default;
    // NOLINTNEXTLINE(google-explicit-constructor, hicpp-explicit-conversions): most subjects are combatants.
    Subject(const Combatant* combatant) : combatant_(combatant) {}
    explicit Subject(SideId side) : side_(side) {}
    explicit Subject(const Body* body) : group_(&body->group), side_(body->side) {}

    /// Null for a body.
    [[nodiscard]] const Combatant* combatant() const { return combatant_; }
    /// None for a body.
    [[nodiscard]] CombatantId id() const { return combatant_ != nullptr ? combatant_->id : CombatantId{}; }
    [[nodiscard]] SideId side() const { return combatant_ != nullptr ? combatant_->side : side_; }
    /// Empty where it is in none.
    [[nodiscard]] std::string group() const;
    /// The body that it is; or for a combatant, the smallest that it is in.
    [[nodiscard]] Body body() const { return {side(), group()}; }

private:
    const Combatant* combatant_ = nullptr;
    const std::string* group_ = nullptr;
    SideId side_{};
};

/// The group, the side or the battle that `subject` is in. One in no group has none of those.
std::optional<Body> bodyOf(const Subject& subject, Level level);

inline std::optional<Body> bodyOf(const Combatant& combatant, Level level) {
    return bodyOf(Subject(&combatant), level);
}

} // namespace standfast
