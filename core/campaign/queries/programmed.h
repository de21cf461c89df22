#pragma once

#include "campaign/model/entry.h"
#include "campaign/model/situation.h"

namespace standfast {

// Sides that an add-on plays.

/// The add-on that plays `side`, or null.
const RuleSet* programmeOf(const Situation& situation, SideId side);

/// In their own order.
std::vector<SideId> programmedSides(const Situation& situation);
/// All the rest.
std::vector<SideId> playersSides(const Situation& situation);

/// Refuses a side that is not programmed.
const RuleSet& requireProgramme(const Situation& situation, SideId side);

/// The programmed side that is moving; or else the next that is still to; or else the first. Null if there is none.
const Side* programmedSideToPlay(const Situation& situation);

struct ProgrammedMove {
    std::vector<TestRequest> requests;
    bool again = false;     ///< All whom it moves have had their orders in this turn.
    bool outOfTurn = false; ///< No chit or card has been drawn for them.
};

/// It moves the whole side; or under a bag or cards, those for whom one has been drawn.
ProgrammedMove programmedMoveOf(const Situation& situation, SideId side);

/// True where the side is programmed, there is a battlefield, and its add-on knows what to do with one.
bool playsOnGround(const Situation& situation, SideId side);
bool hasConceded(const Situation& situation, SideId side);

/// The id of its general's plan.
std::string planOf(const Situation& situation, SideId side);

/// Empty while he has none.
std::string generalsNameOf(const Situation& situation, SideId side);
/// His name has gone from the side's command, and is among what his capture leaves behind.
bool hasLostAsPrisoner(const Situation& situation, SideId side, const std::string& general);

/// What is told of each programmed general once the battle is over.
std::vector<std::string> generalsRevealed(const Situation& situation);

} // namespace standfast
