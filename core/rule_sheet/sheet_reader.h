#pragma once

#include "rule_sheet/quick_reference.h"
#include <optional>

namespace standfast {

/// One pasted line, and what was made of it.
struct SheetLine {
    /// Where a line holds several things, it goes by the last of these that it holds.
    enum class Kind : std::uint8_t { Skipped, Heading, Modifier, Result, Dice, NotUnderstood };

    int number = 0;
    std::string text;
    Kind kind = Kind::Skipped;
    std::string reading;             ///< What it became.
    std::string doubt;               ///< What the player should check.
    std::optional<std::size_t> test; ///< The place of the one that it went into.

    /// How it was read, and any doubt of that.
    [[nodiscard]] std::string inWords() const;
};

template <>
inline constexpr auto enumTable<SheetLine::Kind> = std::to_array<EnumRow<SheetLine::Kind>>({
    {SheetLine::Kind::Skipped, "skipped", translatable("Skipped")},
    {SheetLine::Kind::Heading, "heading", translatable("Heading")},
    {SheetLine::Kind::Modifier, "modifier", translatable("Modifier")},
    {SheetLine::Kind::Result, "result", translatable("Result")},
    {SheetLine::Kind::Dice, "dice", translatable("Dice")},
    {SheetLine::Kind::NotUnderstood, "not-understood", translatable("Not understood")},
});

struct SheetReading {
    QuickReference sheet;         ///< It has no id yet. Its tests may have faults, for the player to mend.
    std::vector<SheetLine> lines; ///< Those that are not blank.
};

/// Refuses what is not text, is too long, or has no dice, modifiers or results in it.
/// Its results may name `states`, which the page has already.
SheetReading readSheet(std::string_view bytes, std::vector<SheetState> states = {});

} // namespace standfast
