#pragma once

#include "campaign/decide.h"
#include "campaign/draft.h"

namespace standfast {

Entry carryOut(Draft& draft, const NextBattle& command);
Entry carryOut(Draft& draft, const DescribeBattle& command);

/// What the aftermath can work with, for one combatant.
struct Toll {
    int recoverable = 0; ///< Strength lost in this battle and not taken prisoner, or steps of a wound.
    int full = 0;        ///< The strength that replacements can bring it up to.
};
Toll tollOn(const RuleSet& rules, const Combatant& combatant);

std::variant<Entry, DieWanted> careFor(Draft& draft, const Aftercare& command, DiceSource& dice);

} // namespace standfast
