#pragma once

#include "story/phases.h"

namespace standfast {

/// All that befell one unit in a phase.
struct Fortunes {
    int lost = 0;
    int had = 0;
    int lostInMelee = 0;
    std::map<CombatantId, int> lostTo; ///< Those who are known to have caused any of it.
    std::set<CombatantId> meleesWith;
    CombatantId facing{};
    std::vector<const Happening*> fate;  ///< Its routs and rallies, and how it left.
    const Happening* reaction = nullptr; ///< The worst that came of any other test, or else the first.
    const Happening* first = nullptr;
    const Happening* worstBlow = nullptr;
};

/// What one sentence tells. No loss is in two of them.
struct Episode {
    enum class Kind : std::uint8_t {
        Unit,   ///< The fortunes of one.
        Ambush, ///< By the first of `units` on any second. With two `happenings`, it tells the second's fortunes too.
        Duel,   ///< Between two. With any `happenings`, their only losses were to each other, and it tells those.
        Losses, ///< Of several to whom nothing else happened, and that no one is known to have caused.
        Misses,
        Reactions,
        Moves,
        News, ///< All of `happenings` are of one kind, and of one side or objective.
    };

    Kind kind = Kind::News;
    std::vector<CombatantId> units;
    std::vector<const Happening*> happenings;
    const Happening* moment = nullptr; ///< When it came to a head.
    int weight = 0;

    [[nodiscard]] bool mustBeTold() const { return weight >= weightOfNews; }
};

struct PhaseEpisodes {
    Phase phase;
    std::map<CombatantId, Fortunes> fortunes;
    std::vector<Episode> episodes; ///< In the order of their moments.
};

/// `running` are those whose rout has been told and who have not rallied since. It is kept up to date.
PhaseEpisodes episodesOf(const Phase& phase, std::set<CombatantId>& running);

} // namespace standfast
