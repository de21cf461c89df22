#pragma once

#include "base/enum_table.h"
#include "rules/state_lasts.h"

#include <string>
#include <vector>

namespace standfast {

// A player's own rules as a quick-reference sheet has them. Each cell is kept as it was typed, so that a sheet with
// faults can be saved and opened again.

inline constexpr std::size_t maxSheetTests = 30;
inline constexpr std::size_t maxRowsInTest = 200; ///< Of modifiers, or of results, in one test.

struct SheetModifier {
    enum class Kind : std::uint8_t { Tick, Count, OneOf, Kept, Quality, Rating, Needs, Save };

    std::string value;
    std::string words;
    Kind kind = Kind::Tick;
    std::string detail; ///< The cap of a count, the group of a choice, or the least and most of a rating.

    bool operator==(const SheetModifier&) const = default;
};

template <>
inline constexpr auto enumTable<SheetModifier::Kind> = std::to_array<EnumRow<SheetModifier::Kind>>({
    {SheetModifier::Kind::Tick, "tick", translatable("A tick")},
    {SheetModifier::Kind::Count, "count", translatable("For each")},
    {SheetModifier::Kind::OneOf, "one-of", translatable("One of a group")},
    {SheetModifier::Kind::Kept, "kept", translatable("Kept on unit")},
    {SheetModifier::Kind::Quality, "quality", translatable("Quality, added")},
    {SheetModifier::Kind::Rating, "rating", translatable("Rating, added")},
    {SheetModifier::Kind::Needs, "needs", translatable("Score needed")},
    {SheetModifier::Kind::Save, "saving-throw", translatable("Saving throw")},
});

struct SheetResult {
    std::string range;
    std::string words;
    std::string becomes;
    std::string loses;
    std::string only; ///< The qualities or states that it is for, with commas between; empty for all.

    bool operator==(const SheetResult&) const = default;
};

struct SheetTest {
    enum class Method : std::uint8_t { Total, AtLeast, Over, AtMost, Under, Shooting, Opposed };

    std::string name;
    std::string dice;
    Method method = Method::Total;
    std::string target; ///< A number, or the name of a rating.
    bool modifiesTarget = false;
    std::string bestOn; ///< Natural rolls, as is `worstOn`.
    std::string worstOn;
    std::string figuresPerDie;
    bool sharesModifiers = false; ///< It has those of the first test too.
    std::vector<SheetModifier> modifiers;
    std::vector<SheetResult> results;

    [[nodiscard]] bool hasTarget() const { return method >= Method::AtLeast && method <= Method::Under; }
    [[nodiscard]] bool isBlank() const { return dice.empty() && modifiers.empty() && results.empty(); }
    bool operator==(const SheetTest&) const = default;
};

template <>
inline constexpr auto enumTable<SheetTest::Method> = std::to_array<EnumRow<SheetTest::Method>>({
    {SheetTest::Method::Total, "total", translatable("Look up the total")},
    {SheetTest::Method::AtLeast, "at-least", translatable("Equal or beat")},
    {SheetTest::Method::Over, "over", translatable("Beat")},
    {SheetTest::Method::AtMost, "at-most", translatable("Equal or roll under")},
    {SheetTest::Method::Under, "under", translatable("Roll under")},
    {SheetTest::Method::Shooting, "shooting", translatable("Shooting: each die hits on")},
    {SheetTest::Method::Opposed, "both-roll", translatable("Melee: both sides roll")},
});

struct SheetState {
    std::string name;
    StateLasts lasts = StateLasts::UntilRallied;

    bool operator==(const SheetState&) const = default;
};

/// A pasted line that the player has yet to check.
struct SheetDoubt {
    std::string line;
    std::string why;

    bool operator==(const SheetDoubt&) const = default;
};

struct QuickReference {
    enum class Counted : std::uint8_t { Figures, Bases, Hits };

    std::string id;
    std::string name;
    int usualStrength = 12;
    Counted counted = Counted::Figures;
    std::vector<SheetTest> tests;
    std::vector<SheetState> states;
    std::vector<SheetDoubt> doubts;

    bool operator==(const QuickReference&) const = default;
};

template <>
inline constexpr auto enumTable<QuickReference::Counted> = std::to_array<EnumRow<QuickReference::Counted>>({
    {QuickReference::Counted::Figures, "in-figures", translatable("figures")},
    {QuickReference::Counted::Bases, "in-bases", translatable("bases")},
    {QuickReference::Counted::Hits, "in-hits", translatable("hits to take")},
});

} // namespace standfast
