#pragma once

#include "base/result.h"
#include "import/sheet.h"
#include "import/workbooks/cell_numbers.h"

#include <map>

namespace standfast {

// The reader of each format, and what they share.

/// Fills a sheet cell by cell, in any order. Past the limits it stops, and marks the sheet.
class SheetBuilder {
public:
    /// `room` is how much text the whole workbook may still yield.
    SheetBuilder(std::string name, std::int64_t& room, bool hidden = false)
        : name_(std::move(name)), room_(&room), hidden_(hidden) {}

    /// Rows and columns count from 0. An empty cell costs nothing, wherever it is.
    void put(std::int64_t row, std::int64_t column, std::string_view text);
    void putDate(std::int64_t row, std::int64_t column, std::string_view text);
    void putNumber(std::int64_t row, std::int64_t column, double value, NumberStyle style);
    /// The first row's cell stands for those beneath it, as far as the last.
    void merge(std::int64_t first, std::int64_t last, std::int64_t column) { merged_.push_back({first, last, column}); }
    void hideRows(std::int64_t first, std::int64_t last) { hiddenRows_.emplace_back(first, last); }
    [[nodiscard]] bool isFull() const { return full_; }
    Sheet finish();

private:
    struct Merged {
        std::int64_t first = 0;
        std::int64_t last = 0;
        std::int64_t column = 0;
    };

    void fillMerged();

    std::string name_;
    std::int64_t* room_;
    bool hidden_;
    std::map<int, SheetRow> rows_;
    std::vector<Merged> merged_;
    std::vector<std::pair<std::int64_t, std::int64_t>> hiddenRows_;
    bool full_ = false;
};

inline constexpr std::int64_t roomForCells = 40'000'000;

[[noreturn]] void refuseWorkbook();
[[noreturn]] void refusePassword();

Sheet readDelimited(const std::string& text);
/// xlsx and ods.
std::vector<Sheet> readZippedWorkbook(std::string_view bytes, const Progress& progress);
/// xls.
std::vector<Sheet> readBinaryWorkbook(std::string_view bytes, const Progress& progress);

} // namespace standfast
