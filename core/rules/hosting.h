#pragma once

#include "rules/effect.h"
#include "rules/position.h"
#include "rules/tactics.h"

#include <map>

namespace standfast {

/// A step between two combatants that an add-on may take for them.
struct HostStep {
    std::string step;
    std::string other; ///< The input that names the second combatant,
    std::string input; ///< and the one for the losses; or for a melee, a choice of won, drawn and lost, in that order.
};

/// How a unit moves on a battlefield, by its state and by this turn's outcome.
struct HostMove {
    Expression when;
    OwnMove move = OwnMove::Free;
};

/// A test by which one unit attacks another.
struct AttackTest {
    std::string test;  ///< Empty where the rules have none.
    std::string enemy; ///< The input that names the other.
};

/// What a rule set lets add-ons and the aftermath see and do.
struct Hosting {
    std::map<HostFact, Expression> facts;
    HostStep losses; ///< It has no `other`.
    HostStep fire;
    HostStep melee;
    bool outcomeIsOrder = false;         ///< Its outcome in this turn says what it does, whatever a general wants.
    std::vector<ConditionalText> orders; ///< Failing that, the first of these that holds does.
    Expression surrendered;              ///< When all that it has left are prisoners. Null for never.
    std::string commanderField;
    std::string rankField;
    std::vector<Value> ranks; ///< Of that field, from the lowest up.
    Expression mounted;       ///< Null for never, as is `guns`.
    Expression guns;
    std::vector<HostMove> moves; ///< The first that holds decides. With none it is free.
    Expression mayFire;
    std::vector<Effect> approached; ///< For a unit within whose reach an enemy has just come nearer.
    std::string leaveStep;
    std::string range;       ///< The choice of range, nearest first. Each sector to the target takes the next.
    std::string charging;    ///< The flag that is ticked for a melee which it has moved into.
    std::string afterLosses; ///< The test that it takes on losing strength to a general, if it then owes no other.
};

} // namespace standfast
