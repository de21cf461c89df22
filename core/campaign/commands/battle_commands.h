#pragma once

#include "campaign/commands/command.h"
#include "campaign/commands/draft.h"

namespace standfast {

// Of these four, only what takes no dice: `openTurn` has the rest.
void playCommand(Draft& draft, const NextTurn& command);
void playCommand(Draft& draft, const PlanBattle& command);
void playCommand(Draft& draft, const NextBattle& command);
void playCommand(Draft& draft, const SetUpScenario& command);
void playCommand(Draft& draft, const DescribeBattle& command);

void playCommand(Draft& draft, const DescribeNextBattle& command);
void playCommand(Draft& draft, const FinishBattle& command);
/// Those who could take no part in a next battle: the dead, the destroyed, prisoners and those merged away.
std::set<CombatantId> lostForGood(const Situation& situation);
/// Each that has lost strength before the fighting begins this battle with what it has left, as it would a next one.
void setAsideEarlierLosses(Draft& draft);
void playCommand(Draft& draft, const FightOn& command);

void playCommand(Draft& draft, const ShowSecrets& command);

/// With a `side`, only for that and its own.
void runHooks(Draft& draft, Hook::At at, SideId side = {});

} // namespace standfast
