#pragma once

#include "campaign/model/situation.h"

namespace standfast {

/// The chits or cards that are still to be drawn in this turn, side by side, with any that ends the turn last.
std::vector<Draw> drawsLeft(const Situation& situation);

/// True once the card that ends the turn has been drawn.
bool isTurnCutShort(const State& state);

/// Where sides move whole, those that come after the one that is moving, in order.
std::vector<const Side*> sidesStillToMove(const State& state);
/// The one that moved before it; or null.
const Side* sideThatMovedLast(const State& state);

/// Whether anyone is still to move after the present one.
bool hasNextMove(const Situation& situation);

/// Those that are owed each turn, and have not been consulted in this one.
std::vector<const TableInPlay*> owedTables(const State& state);

/// True where sides move whole, and this one comes after the one that is moving.
bool isStillToMove(const State& state, SideId side);

} // namespace standfast
