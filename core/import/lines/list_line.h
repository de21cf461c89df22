#pragma once

#include "import/lines/piece.h"

namespace standfast {

/// A line of a list, taken apart: "  • 2x Line Battalion (Average, 4 SP)".
struct ListLine {
    /// A number before the name or after it, whose meaning only the whole list can settle.
    struct LooseNumber {
        int value = 0;
        std::string name; ///< Without it.
    };

    int indent = 0;
    int bullets = 0;     ///< More than one for a bullet of a lower level.
    bool marked = false; ///< As a heading: it ends in a colon, or starts with #.
    std::optional<int> copies;
    bool times = false;        ///< Its copies were written as "10x".
    bool countFollows = false; ///< They come after its name, where a heading too might give them.
    std::string whole;         ///< Without its indentation and marks.
    std::string name;
    std::optional<LooseNumber> leading;
    std::optional<LooseNumber> trailing;
    std::vector<Piece> pieces;
    std::string kind; ///< What it was counted in, such as "squadrons", which may tell its arm.

    [[nodiscard]] int depth() const { return indent + (2 * bullets); }
    [[nodiscard]] std::optional<double> size() const;
    [[nodiscard]] std::optional<double> cost() const;
    [[nodiscard]] int arrives() const;
};

enum class Splitting : std::uint8_t {
    NameOnly, ///< For a cell of a table, whose other cells say the rest.
    Pieces
};

/// `numbered` says that a leading "1." is the list's own numbering, and no part of a name.
ListLine splitLine(std::string_view text, Splitting splitting, bool numbered, const RuleWords& words);
/// Reads remarks that have no name before them.
std::vector<Piece> piecesIn(const std::string& text, const RuleWords& words);
/// The parts of `text` between its commas and semicolons, but for those within brackets or numbers.
std::vector<std::string> itemsIn(const std::string& text);

} // namespace standfast
