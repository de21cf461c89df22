#pragma once

#include "campaign/commands/command.h"
#include "session/corrections/correction.h"

#include <vector>

namespace standfast {

/// `tests` with the umpire's changes, to be read afresh with the dice that they have. Refuses a change of who took
/// what. The losses of a melee follow its foe.
TakeTests amended(TakeTests tests, const Correction::Amend& edit, const Entry& was, const Situation& before);

/// True for what one combatant did: a test or a step, with any losses that were entered with it.
bool isOfOneCombatant(const Amendable& original);
/// Has `who` do that instead, with the same dice wherever they fit.
Correction::Amend byAnother(const Amendable& original, CombatantId who);
/// Has it be `test` instead.
Correction::Amend asAnotherTest(const Amendable& original, const Table& test);

/// Puts each of `newer` in the place of the request that it is for.
void takeRequests(std::vector<TestRequest>& requests, const std::vector<TestRequest>& newer);

} // namespace standfast
