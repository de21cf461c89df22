#pragma once

#include "review/battle_log.h"

#include <map>

namespace standfast {

/// What one combatant did and suffered, in a battle or in several.
struct Tally {
    std::string name;
    std::string side;
    int battles = 0;
    int tests = 0;
    int inflicted = 0; ///< The losses that it is known to have caused.
    int lost = 0;
    int routs = 0;
    int rallies = 0;
};

using Tallies = std::map<CombatantId, Tally>;

/// Of all who had a part in any of those battles, each under the name that it had in the last.
Tallies talliesOf(const Session& session, const std::vector<Battle>& battles, const Progress& progress = {});

} // namespace standfast
