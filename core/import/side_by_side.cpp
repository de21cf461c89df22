#include "import/side_by_side.h"

#include "base/lookup.h"
#include "base/text.h"
#include "import/lines/line_roles.h"
#include "import/table_columns.h"
#include "import/vocabulary.h"

namespace standfast {
namespace {

/// The first column of each table: those that repeat the first heading. Each table must have names, and more.
std::vector<std::size_t> startsOfTables(const std::vector<std::string>& headings) {
    const auto isFilled = [](const std::string& heading) { return !heading.empty(); };
    const auto isName = [](const std::string& heading) { return contains(vocabulary().columns.at("name"), heading); };
    std::vector<std::size_t> starts;
    for (auto start = std::ranges::find_if(headings, isFilled), end = start; start != headings.end(); start = end) {
        end = std::find(start + 1, headings.end(), *start);
        if (std::count_if(start, end, isFilled) < 2 || std::none_of(start, end, isName)) {
            return {};
        }
        starts.push_back(start - headings.begin());
    }
    return starts;
}

/// The column of the stacked sheet for each of this one's. The first table stays where it is.
std::vector<std::size_t> placesOf(const std::vector<std::string>& headings, const std::vector<std::size_t>& starts) {
    std::map<std::pair<std::string, int>, std::size_t> known;
    std::map<std::string, int> seen;
    std::vector<std::size_t> places;
    for (std::size_t column = 0; column < headings.size(); ++column) {
        if (column != starts.front() && contains(starts, column)) {
            seen.clear();
        }
        places.push_back(known.try_emplace({headings[column], ++seen[headings[column]]}, known.size()).first->second);
    }
    return places;
}

SheetRow partOf(const SheetRow& row, std::size_t first, std::size_t end, const std::vector<std::size_t>& places) {
    SheetRow part{.line = row.line, .hidden = row.hidden};
    for (std::size_t column = first; column < std::min(end, row.cells.size()); ++column) {
        if (!row.cells[column].empty()) {
            part.cells.resize(std::max(part.cells.size(), places[column] + 1));
            part.cells[places[column]] = row.cells[column];
        }
        if (contains(row.dates, static_cast<int>(column))) {
            part.dates.push_back(static_cast<int>(places[column]));
        }
    }
    return part;
}

} // namespace

std::optional<Sheet> stackedTables(const Sheet& sheet, const RuleSet& rules) {
    const SheetRow* top = headingRow(sheet, rules);
    std::vector<std::string> headings;
    for (std::size_t column = 0; top != nullptr && column < top->cells.size(); ++column) {
        headings.push_back(englishWords(shortened(top->cells[column], maxLineLength)));
    }
    const std::vector<std::size_t> starts = startsOfTables(headings);
    if (top == nullptr || starts.size() < 2) {
        return std::nullopt;
    }
    for (const SheetRow& row : sheet.rows) {
        headings.resize(std::max(headings.size(), row.cells.size()));
    }
    const std::vector<std::size_t> places = placesOf(headings, starts);
    const SheetRow allHeadings = partOf(*top, 0, headings.size(), places);
    Sheet stacked{.name = sheet.name};
    for (std::size_t table = 0; table < starts.size(); ++table) {
        const std::size_t end = table + 1 < starts.size() ? starts[table + 1] : headings.size();
        for (const SheetRow& row : sheet.rows) {
            if (SheetRow part = &row == top ? allHeadings : partOf(row, table == 0 ? 0 : starts[table], end, places);
                !part.cells.empty()) {
                stacked.rows.push_back(std::move(part));
            }
        }
        if (stacked.rows.size() > maxSheetRows) {
            refuseSoMany();
        }
    }
    return stacked;
}

} // namespace standfast
