#pragma once

#include "import/lines/list_line.h"

namespace standfast {

/// A line of a list or a row of a table, on its way to a role.
struct ReadLine {
    const SheetRow* row = nullptr;
    std::string text; ///< As it is shown.
    ListLine parts;
    std::string words; ///< Its name, in English.
    bool inTable = false;
    bool record = false;     ///< A row of a table, with more than a name.
    bool described = false;  ///< It says something that is understood, besides a name.
    bool measured = false;   ///< Some of that is a size, a count or a cost.
    bool opensBlock = false; ///< It follows a gap, or nothing.
    bool closesBlock = false;

    std::optional<LineKind> kind; ///< Nothing until it is settled.
    bool told = false;            ///< The player settled it.
    std::string reason;           ///< Why it is skipped.
    std::string doubt;            ///< Why its role, or a number in it, may be wrong.

    void skip(std::string why) {
        kind = LineKind::Skipped;
        reason = std::move(why);
    }
    [[nodiscard]] bool isBare() const { return !described && !measured; }
    /// A unit or a heading, or not yet settled.
    [[nodiscard]] bool isListed() const { return kind != LineKind::Skipped && kind != LineKind::Detail; }
};

using ReadLines = std::vector<ReadLine>;

/// Takes `text` apart as a line of `row`.
ReadLine readLine(const SheetRow& row, std::string_view text, Splitting splitting, bool numbered,
                  const RuleWords& words);
/// Works out afresh what follows from `parts`.
void weigh(ReadLine& line);
/// Marks the gaps that the writer left. In a list with a gap after every line, only the larger ones count.
void markBlocks(ReadLines& lines);

} // namespace standfast
