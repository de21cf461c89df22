#pragma once

#include "battlefield/geometry.h"
#include "campaign/model/situation.h"

namespace standfast {

/// The strength of a unit of average size, in the measure that a general goes by.
inline constexpr int averageUnit = 100;

/// A unit as a general sees it.
struct SeenUnit {
    CombatantId id{};
    std::optional<Position> position;
    Sector sector =
        Sector::MiddleCentre; ///< One that has not been placed is taken to be at the middle of its own edge.
    int strength = averageUnit;
    int worn = 0; ///< The share of its strength that it has lost, in per cent.
    Ground cover = Ground::Open;
    bool hasStrength = false;
    bool broken = false;
    bool mounted = false;
    bool gun = false;
    bool mayAdvance = true;

    // These are known only of his own.
    OwnMove move = OwnMove::Free;
    bool mayFire = true;
    CombatantId opponent{};
    bool opponentIsGone = false;

    [[nodiscard]] int range() const { return gun ? 2 : 1; }
    [[nodiscard]] int stride() const { return mounted ? 2 : 1; }
    [[nodiscard]] bool isShaken() const { return broken || (!mayAdvance && !gun); }
};

SeenUnit unitAsSeen(const Situation& situation, const Combatant& combatant);

/// All that a programmed general knows of the battlefield, and how much he cares for each thing. No hidden enemy is in
/// it.
class Survey {
public:
    /// His whims follow from `seed`.
    Survey(const Situation& situation, SideId ofSide, std::uint32_t seed = 0);

    /// Takes in a change of his plan, where nothing else has changed.
    void reweigh(const Situation& situation, std::uint32_t seed);

    SideId side;
    Outlook outlook;
    std::vector<SeenUnit> own;
    std::vector<SeenUnit> enemies;
    BySector<int> friends; ///< The strength of those who are not broken, as is `foes`.
    BySector<int> foes;
    BySector<Ground> ground;
    BySector<int> pointsHeld;
    BySector<int> pointsWanted;

    [[nodiscard]] int weight(Weight which) const { return weights_.at(static_cast<std::size_t>(which)); }
    [[nodiscard]] bool presses() const { return weight(Weight::Presses) > 0; }
    /// From 0 to the weight of his whims, and always the same for the same two numbers.
    [[nodiscard]] int whim(std::size_t one, std::size_t other) const;
    /// The sum over the sectors within `steps` of that one.
    [[nodiscard]] static int around(const BySector<int>& strength, Sector sector, int steps = 1);
    /// To the nearest that he can see; more than the table is wide if there is none.
    [[nodiscard]] int stepsToEnemy(Sector from) const;
    /// His strength with his reserves, in per cent of the enemy's that he can see.
    [[nodiscard]] int odds() const { return odds_; }
    /// Time is running out, and he is not ahead.
    [[nodiscard]] bool isHurried() const { return hurried_; }

private:
    /// Puts every strength on one scale, whatever the rules count in, and sums them by sector.
    void placeStrengths(long long inAll);
    void readGround(const BattleState& battle);

    std::array<int, enumTable<Weight>.size()> weights_{};
    std::uint32_t seed_ = 0;
    BySector<bool> seen_;
    int odds_ = 0;
    bool hurried_ = false;
};

/// The turn with which a battle that plays itself ends, and by which a general reckons his time.
int finalTurnOf(const State& state);

} // namespace standfast
