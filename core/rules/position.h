#pragma once

#include "base/messages.h"
#include "rules/value.h"

#include <algorithm>
#include <cstdlib>
#include <optional>

namespace standfast {

/// Row by row, as the first side sees the table.
enum class Sector : std::uint8_t {
    FarLeft,
    FarCentre,
    FarRight,
    MiddleLeft,
    MiddleCentre,
    MiddleRight,
    NearLeft,
    NearCentre,
    NearRight
};

template <>
inline constexpr auto enumTable<Sector> = std::to_array<EnumRow<Sector>>({
    {Sector::FarLeft, "far-left", translatable("the far left")},
    {Sector::FarCentre, "far-centre", translatable("the far centre")},
    {Sector::FarRight, "far-right", translatable("the far right")},
    {Sector::MiddleLeft, "middle-left", translatable("the middle left")},
    {Sector::MiddleCentre, "middle-centre", translatable("the centre")},
    {Sector::MiddleRight, "middle-right", translatable("the middle right")},
    {Sector::NearLeft, "near-left", translatable("the near left")},
    {Sector::NearCentre, "near-centre", translatable("the near centre")},
    {Sector::NearRight, "near-right", translatable("the near right")},
});

inline constexpr std::size_t sectorCount = enumTable<Sector>.size();

constexpr std::size_t indexOf(Sector sector) {
    return static_cast<std::size_t>(sector);
}

inline constexpr int sectorsAcross = 3;

// As the first side sees the table, from the far left.
constexpr int rowOfSector(Sector sector) {
    return static_cast<int>(sector) / sectorsAcross;
}
constexpr int columnOfSector(Sector sector) {
    return static_cast<int>(sector) % sectorsAcross;
}
/// A row or a column beyond the table counts as the last on it.
constexpr Sector sectorAt(int row, int column) {
    return static_cast<Sector>((std::clamp(row, 0, sectorsAcross - 1) * sectorsAcross) +
                               std::clamp(column, 0, sectorsAcross - 1));
}

/// In steps between sectors that share a side.
inline int distance(Sector from, Sector to) {
    return std::abs(rowOfSector(from) - rowOfSector(to)) + std::abs(columnOfSector(from) - columnOfSector(to));
}

/// A half move that is waiting for a second.
enum class Lean : std::uint8_t { None, Forward, Back };

template <>
inline constexpr auto enumTable<Lean> = std::to_array<EnumRow<Lean>>({
    {Lean::None, "none"},
    {Lean::Forward, "forward"},
    {Lean::Back, "back"},
});

struct Position {
    Sector sector = Sector::MiddleCentre;
    Lean lean = Lean::None;

    bool operator==(const Position&) const = default;
};

/// How a unit's own rules have it move in this turn.
enum class OwnMove : std::uint8_t {
    Free, ///< As its general likes.
    Halt,
    HalfForward,
    Forward,
    Assault, ///< Forward, and into melee with whatever it reaches.
    HalfBack,
    Back
};

template <>
inline constexpr auto enumTable<OwnMove> = std::to_array<EnumRow<OwnMove>>({
    {OwnMove::Free, "free"},
    {OwnMove::Halt, "halt"},
    {OwnMove::HalfForward, "half-forward"},
    {OwnMove::Forward, "forward"},
    {OwnMove::Assault, "assault"},
    {OwnMove::HalfBack, "half-back"},
    {OwnMove::Back, "back"},
});

inline bool goesBack(OwnMove move) {
    return move == OwnMove::Back || move == OwnMove::HalfBack;
}

enum class Attack : std::uint8_t { None, Fire, Melee, FireAndMelee };

template <>
inline constexpr auto enumTable<Attack> = std::to_array<EnumRow<Attack>>({
    {Attack::None, "no-attack"},
    {Attack::Fire, "shoot", translatable("fire on")},
    {Attack::Melee, "close", translatable("close with")},
    {Attack::FireAndMelee, "shoot-and-close", translatable("fire on, and close with")},
});

/// Why a general gives an order. His add-on has the words for each.
enum class Motive : std::uint8_t {
    Waits,
    Deploys,
    OwnRules,
    Flight,
    Withdrawal,
    BreaksOff, ///< In place of the test that it owes.
    HeldBack,
    Objective,
    Guard,
    Shelter,
    WeakWing,
    Success,
    Flank,
    Search,
    Nearest,
    WornEnemy,
    ShakenEnemy,
    Together,
    GoodOdds,
    NewEnemy,
    Outnumbered,
};

template <>
inline constexpr auto enumTable<Motive> = std::to_array<EnumRow<Motive>>({
    {Motive::Waits, "waiting"},
    {Motive::Deploys, "deployment"},
    {Motive::OwnRules, "own-rules"},
    {Motive::Flight, "flight"},
    {Motive::Withdrawal, "withdrawal"},
    {Motive::BreaksOff, "breaking-off"},
    {Motive::HeldBack, "held-back"},
    {Motive::Objective, "objective"},
    {Motive::Guard, "guard"},
    {Motive::Shelter, "shelter"},
    {Motive::WeakWing, "weak-wing"},
    {Motive::Success, "success"},
    {Motive::Flank, "flank"},
    {Motive::Search, "search"},
    {Motive::Nearest, "nearest"},
    {Motive::WornEnemy, "worn-enemy"},
    {Motive::ShakenEnemy, "shaken-enemy"},
    {Motive::Together, "together"},
    {Motive::GoodOdds, "good-odds"},
    {Motive::NewEnemy, "new-enemy"},
    {Motive::Outnumbered, "outnumbered"},
});

/// Where a general sends a unit or a blind in one move, and whom it is to attack there.
struct Order {
    std::optional<Position> from; ///< None for one that is not yet on the battlefield.
    std::optional<Position> to;   ///< None where it goes off the table.
    std::optional<CombatantId> target;
    Attack attack = Attack::None;
    Motive motive = Motive::Waits;

    bool operator==(const Order&) const = default;
};

} // namespace standfast
