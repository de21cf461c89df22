#pragma once

#include "base/result.h"

#include <filesystem>

namespace standfast {

inline constexpr std::size_t maxRosterBytes = std::size_t{20} * 1024 * 1024;
inline constexpr std::size_t maxSheetRows = 30'000;
inline constexpr std::size_t maxUnzippedBytes = std::size_t{200} * 1024 * 1024;

struct SheetRow {
    int line = 0;                   ///< From 1, as an editor or a spreadsheet numbers it.
    std::vector<std::string> cells; ///< The first keeps its indentation.
    std::vector<int> dates;         ///< The columns that a spreadsheet holds as dates.
    bool hidden = false;
};

/// The rows of a table that hold anything.
struct Sheet {
    std::string name;
    std::vector<SheetRow> rows;
    std::vector<SheetRow> lines; ///< Text may be a plain list and no table, so it is also kept unsplit.
    bool tooLarge = false;       ///< It is refused only if it is the sheet chosen.
    bool hidden = false;
};

/// Tells the format by content. Refuses what is no roster, is damaged or is past a limit.
/// `encoding` is for text that is not in one of those that are told without it.
std::vector<Sheet> readSheets(std::string_view bytes, const Progress& progress = {}, const std::string& encoding = {});
bool isWorkbook(std::string_view bytes);
/// Refuses a file that cannot be read.
std::string rosterBytes(const std::filesystem::path& path);

} // namespace standfast
