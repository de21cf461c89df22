#pragma once

#include "rules/value.h"

#include <set>

namespace standfast {

/// A character or a unit. Its rule set says what the fields mean.
struct Combatant {
    CombatantId id{};
    std::string name;
    SideId side{};
    std::string rules;
    bool hidden = false; ///< Kept off the table display.
    Values fields;
    Values turnInputs;  ///< Inputs that last until the turn ends.
    int statusTurn = 1; ///< The turn in which its status was last set.
    std::set<std::string> tookThisTurn;
    std::set<std::string> tookThisBattle;

    bool operator==(const Combatant&) const = default;
};

} // namespace standfast
