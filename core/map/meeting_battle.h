#pragma once

#include "battlefield/self_play.h"
#include "campaign/commands/map_command.h"
#include "campaign/commands/results.h"

namespace standfast {

// The battle that a meeting brings about.

/// Its name and date.
BattleCard cardOfMeeting(const Situation& situation);
void joinBattle(Draft& draft, DiceSource& dice);
/// Each side that is programmed now, and was not `before`, is led by the commander of its strongest force there.
void appointCommanders(Draft& draft, const Situation* before = nullptr);

/// Lets days pass. The players' forces then regain what their rest has earned, and a programmed side may decline a
/// meeting. A programmed force regains nothing until it fights, as the roster would show that it was resting.
Script advanceBy(std::optional<int> days);
/// Sets up the battle of the first meeting, whole.
void fightMeeting(const Situation& now, const PlayCommand& play, DiceSource& dice);
/// The same, unless it is set up already; and the battle then plays itself.
void resolveMeeting(const Situation& now, const PlayCommand& play, DiceSource& dice);

} // namespace standfast
