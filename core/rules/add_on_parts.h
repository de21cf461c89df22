#pragma once

#include "rules/effect.h"
#include "rules/tactics.h"

#include <optional>

namespace standfast {

/// How an add-on plays a side.
struct Programme {
    std::string flagField; ///< These three are a side's: whether it is programmed, its general's name, and his plan.
    std::string nameField;
    std::string planField;
    std::vector<std::string> tests; ///< A move starts with those of these that are offered to the side,
    std::string order;              ///< and ends with this one for each combatant.
    TextTemplate revealed;          ///< What is told of the general once a battle is over.
    std::vector<Effect> captured;   ///< When he is taken prisoner.
    std::optional<Tactics> tactics;

    /// True for a test that only his move takes.
    [[nodiscard]] bool takes(const std::string& test) const;
};

struct Honour {
    TextTemplate name;
    Expression when;
    bool eachBattle = false; ///< It goes by one battle's record, and can be won in each.
};

/// What an add-on makes of a service record.
struct Merits {
    Expression experience;
    Expression promotionAt; ///< The experience at which the next is offered.
    std::vector<Honour> honours;
};

/// What only an add-on has. One is used beside other rules, and has no combatants of its own.
struct AddOn {
    std::vector<HostFact> needs; ///< What it cannot do without.
    std::optional<Programme> programme;
    std::optional<Merits> merits;
};

} // namespace standfast
