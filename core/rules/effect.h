#pragma once

#include "rules/body.h"
#include "rules/expression/expression.h"
#include "rules/variable.h"

#include <string>
#include <vector>

namespace standfast {

/// A change to the roster.
struct Effect {
    enum class Target : std::uint8_t { Self, Linked, Linking, Body };

    Expression when;
    Target target = Target::Self;
    Level level = Level::Combatant; ///< For Body: which.
    std::string owner;              ///< In an add-on, its id.
    Expression link;                ///< For Linked: whom it falls on.
    std::string linkedBy;           ///< For Linking: it falls on all whose field of this name is the combatant.
    std::string changed;            ///< If set, it applies only when this field has just changed.
    std::vector<std::pair<std::string, Expression>> set;
    std::vector<std::pair<std::string, Expression>> add; ///< To counts that are remembered for the turn.
    bool reveals = false;                                ///< Whoever it falls on is no longer hidden.
    bool hides = false;                                  ///< Whoever it falls on is hidden from the players.
    bool arrives = false;                                ///< Whoever it falls on comes out of reserve.
    std::string because;                                 ///< Why a value that the umpire gave cannot stand.
    std::string ruling;
    // These are taken as steps or tests of their own, in the same entry.
    Expression lose;     ///< Strength, by the step that its rules have for losses,
    bool byFire = false; ///< or else for fire.
    Expression melee;    ///< How a melee with it went for the combatant: above 0 it won, and below 0 it lost.
    std::string take;    ///< A test.
};

/// Effects for each combatant, group or side, or for the battle, as a turn or a move starts or ends, or as the next
/// battle is about to begin.
struct Hook {
    enum class At : std::uint8_t { TurnStart, TurnEnd, MoveStart, MoveEnd, BattleEnd };

    At at = At::TurnStart;
    Level level = Level::Combatant;
    std::vector<Effect> effects;
};

template <>
inline constexpr auto enumTable<Hook::At> = std::to_array<EnumRow<Hook::At>>({
    {Hook::At::TurnStart, "turn-start", translatable("As a turn starts")},
    {Hook::At::TurnEnd, "turn-end", translatable("As a turn ends")},
    {Hook::At::MoveStart, "move-start", translatable("As a side is handed the move")},
    {Hook::At::MoveEnd, "move-end", translatable("As a side hands the move on")},
    {Hook::At::BattleEnd, "battle-end", translatable("As a battle ends")},
});

/// Words that apply on a condition: a warning, a badge, a part of a roster line.
struct ConditionalText {
    Expression when;
    TextTemplate text;
    Tone tone = Tone::Neutral;
    bool broken = false;       ///< Of a badge: one who wears it no longer counts for the side.
    TextTemplate turningPoint; ///< Of a note on a side: the title under which it is a turning point, if it is one.

    [[nodiscard]] bool goesByTotals() const { return readsTotals(when) || readsTotals(text); }
};

} // namespace standfast
