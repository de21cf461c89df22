#include "import/sheet_lines.h"

#include "base/lookup.h"
#include "base/markup.h"
#include "base/text.h"
#include "import/lines/line_roles.h"
#include "import/numbers.h"
#include "import/roster_csv.h"
#include "import/vocabulary.h"

namespace standfast {
namespace {

bool isNumbered(const std::vector<SheetRow>& rows) {
    const auto starts = [&](const std::string& mark) {
        return std::ranges::any_of(rows, [&](const SheetRow& row) {
            const std::string_view text = trimmed(row.cells.front());
            return text.size() > 2 && (text.starts_with(mark + ".") || text.starts_with(mark + ")")) &&
                   !startsWithDigit(text.substr(2));
        });
    };
    return starts("1") && starts("2");
}

/// The turn that a cell gives, in so many words or under a heading such as "Arrives"; or 0.
int arrivalIn(const std::string& heading, const std::string& text, const RuleWords& words) {
    if (text.find_first_of(digits) == std::string::npos) {
        return 0;
    }
    if (const int turn = wholeNumber(text).value_or(0);
        turn > 0 && turn <= latestArrival && vocabulary().arrives.starts(englishWords(heading))) {
        return turn;
    }
    return ListLine{.pieces = piecesIn(text, words)}.arrives();
}

ReadLine lineFor(const TableColumns& table, const SheetRow& row, bool numbered, const RuleWords& words) {
    const bool inTable = table.isTable();
    const auto isFilled = [](const std::string& cell) { return !cell.empty(); };
    const auto first = std::ranges::find_if(row.cells, isFilled);
    const bool several = std::ranges::count_if(row.cells, isFilled) > 1;
    const std::size_t named = table.columnFor(nameColumn);
    const std::string& text = inTable && named < row.cells.size() && several ? row.cells[named] : *first;
    ReadLine line =
        readLine(row, unguarded(text), inTable || several ? Splitting::NameOnly : Splitting::Pieces, numbered, words);
    for (auto cell = first + 1; !inTable && cell != row.cells.end(); ++cell) {
        if (!cell->empty() && !contains(row.dates, cell - row.cells.begin())) {
            line.parts.pieces.push_back(readPiece(shortened(tidied(*cell), maxLineLength), words));
        }
    }
    line.parts.indent += inTable ? 0 : 2 * static_cast<int>(first - row.cells.begin());
    line.inTable = inTable;
    line.record = inTable && several;
    if (table.isExact() || (line.record && table.cellFor(row, nameColumn).empty())) {
        line.parts = {.name = table.cellFor(row, nameColumn)};
    }
    for (std::size_t column = 0; inTable && column < row.cells.size(); ++column) {
        const std::string& title = table.columns()[column].title;
        if (table.isExact() ? title == arrivesColumn
                            : table.isSpare(column) || column == table.columnFor(notesColumn)) {
            line.parts.pieces.push_back(
                {.arrives = arrivalIn(title, shortened(cellAt(row, column), maxLineLength), words)});
        }
    }
    weigh(line);
    return line;
}

/// The roles that follow from where a row stands in a table.
void settleByColumns(const TableColumns& table, ReadLine& line) {
    const SheetRow& row = *line.row;
    const SheetRow* headings = table.headings();
    const auto sameWords = [](const std::string& a, const std::string& b) { return plainWords(a) == plainWords(b); };
    const std::string name = table.cellFor(row, nameColumn);
    const bool secondTier = headings != nullptr && row.line == headings->line + 1 && !table.isExact() &&
                            !name.empty() && name == table.cellFor(*headings, nameColumn);
    const bool namesSide = (namesNation(line) || namesArmy(line)) && table.columnFor(sideColumn) == std::string::npos;
    if (headings != nullptr && (secondTier || std::ranges::equal(row.cells, headings->cells, sameWords))) {
        line.skip(translate("The headings of the columns."));
    } else if (headings != nullptr && row.line < headings->line && !namesSide) {
        line.skip(translate("A title."));
    } else if (table.isExact()) {
        line.kind = LineKind::Combatant;
    } else if (!line.record && name.empty() && !plainWords(line.parts.name).empty()) {
        line.parts.marked = true;
    }
}

/// A cell of several lines may be several units, or whole rows that a stray quote has swallowed.
void doubtTallCells(const TableColumns& table, ReadLine& line) {
    const auto isRow = [&](const std::string& text) {
        const auto marks =
            std::ranges::count_if(text, [](char letter) { return letter == ',' || letter == ';' || letter == '\t'; });
        return marks >= std::max<std::ptrdiff_t>(1, std::ssize(table.columns()) - 2) &&
               text.find_first_of(digits) != std::string::npos;
    };
    for (std::size_t column = 0; column < line.row->cells.size(); ++column) {
        const std::string_view cell = trimmed(line.row->cells[column]);
        if (!contains(cell, '\n')) {
            continue;
        }
        if (std::ranges::any_of(split(cell.substr(cell.find('\n') + 1), '\n'), isRow)) {
            line.doubt = translate("a cell seems to hold the rows below it; check its quotation marks");
        } else if (column == table.columnFor(nameColumn)) {
            line.doubt = translate("its name has several lines; if they are units, give each a row");
        }
    }
}

} // namespace

ReadLines linesOf(const TableColumns& table, const ImportPlan& plan, const RuleWords& words, const Progress& progress) {
    const bool numbered = !table.isTable() && isNumbered(table.rows());
    ReadLines lines;
    for (const SheetRow& row : table.rows()) {
        progress(&row - table.rows().data(), 2 * table.rows().size());
        ReadLine& line = lines.emplace_back(lineFor(table, row, numbered, words));
        if (const auto told = plan.kinds.find(row.line); told != plan.kinds.end()) {
            line.kind = told->second;
            line.told = true;
            line.reason = translate("You left it out.");
        } else if (table.isTable()) {
            settleByColumns(table, line);
        }
    }
    if (!table.isExact()) {
        settleRoles(lines, plan, words);
    }
    for (ReadLine& line : lines) {
        if (const SheetRow* headings = table.headings();
            headings != nullptr && line.row->line < headings->line && !line.told && line.kind != LineKind::Side) {
            line.skip(translate("A title."));
            line.doubt.clear();
        } else if (line.kind == LineKind::Combatant && !table.isExact()) {
            doubtTallCells(table, line);
        }
    }
    return lines;
}

} // namespace standfast
