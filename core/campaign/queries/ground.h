#pragma once

#include "campaign/model/entry.h"
#include "campaign/model/situation.h"

#include <map>

namespace standfast {

// Who and what is where on the battlefield.

/// None for one that has not been placed, or is out of the battle.
std::optional<Sector> sectorOf(const Situation& situation, const Combatant& combatant);
Ground coverOf(const Situation& situation, const Combatant& combatant);
/// The values of its fields by which it has that cover, or the nearest that its rules know. None where they know none.
Values fieldsForCover(const Situation& situation, const Combatant& combatant, Ground ground);

/// Its scope, with the outcome of its latest test in this turn.
Scope afterOutcome(const Situation& situation, const Combatant& combatant);
/// What its own rules have it do in this turn. One that is broken goes back, unless they say otherwise.
OwnMove ownMoveOf(const Situation& situation, const Combatant& combatant);

/// The objectives as they would be held if the turn ended now.
std::vector<Objective> objectivesAsHeld(const Situation& situation);

/// A place for each that the side has, which is none for one that is not yet on the battlefield.
std::vector<std::optional<Sector>> blindsOf(const Situation& situation, SideId side);
/// Those that its general has given, and that are still to be carried out.
std::map<CombatantId, Order> standingOrdersOf(const Situation& situation, SideId side);
/// Those that a general gave in that entry.
std::map<CombatantId, Order> ordersIn(const Entry& entry, const Situation& after);

} // namespace standfast
