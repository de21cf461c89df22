#pragma once

#include "campaign/model/entry.h"
#include "campaign/model/situation.h"

namespace standfast {

/// One unit's attack on another, or a loss that no one is known to have caused.
struct Blow {
    enum class Way : std::uint8_t { Unknown, Fire, Melee };

    std::size_t result = 0; ///< Among those of its entry; past the last for a loss that none of them tells of.
    CombatantId by{};       ///< None where that is not known.
    CombatantId on{};
    Way way = Way::Unknown;
    int lost = 0;              ///< Strength, or one for a wound. Negative where some was given back.
    std::optional<int> margin; ///< Of a melee that `by` began: above 0 he won it, and below 0 he lost.
};

/// Their losses add up to just what the roster lost in that entry.
std::vector<Blow> blowsIn(const Entry& entry, const Situation& before, const Situation& after);

} // namespace standfast
