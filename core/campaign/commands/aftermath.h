#pragma once

#include "campaign/commands/draft.h"
#include "campaign/commands/results.h"

namespace standfast {

/// Those for whose losses `command` would throw the dice a second time.
std::vector<CombatantId> rolledForAlready(const Situation& situation, const Aftermath& command);

/// It leaves room for its prisoners to return. One with no strength mends so many steps of a wound instead.
void addReplacements(Draft& draft, CombatantId who, int most);

Resolved playAftermath(Draft& draft, const Aftermath& command, DiceSource& source);

} // namespace standfast
