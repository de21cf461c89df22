#include "import/sheet.h"

#include "base/lookup.h"
#include "base/text.h"
#include "campaign/model/state.h"
#include "import/workbooks/readers.h"
#include "platform/disk.h"
#include "platform/files.h"
#include "rules/variable.h"

#include <array>

namespace standfast {
namespace {

constexpr std::string_view zipMark = "PK\x03\x04";
constexpr std::string_view compoundMark = "\xD0\xCF\x11\xE0";

} // namespace

void SheetBuilder::put(std::int64_t row, std::int64_t column, std::string_view text) {
    constexpr std::int64_t mostColumns = 256;
    constexpr std::int64_t eachCell = 8;
    if (full_ || trimmed(text).empty()) {
        return;
    }
    if (row < 0 || row >= maxNumber || column < 0 || column >= mostColumns || rows_.size() > maxSheetRows ||
        *room_ < 0) {
        full_ = true;
        return;
    }
    std::vector<std::string>& cells = rows_[static_cast<int>(row)].cells;
    *room_ -= std::ssize(text) + (eachCell * std::max<std::int64_t>(1, column + 1 - std::ssize(cells)));
    cells.resize(std::max<std::size_t>(cells.size(), column + 1));
    cells[column] = replaced(isUtf8(text) ? std::string(text) : decodeText(text), "\u00A0", " ");
    cells[column] += cells[column].empty() ? " " : ""; // It held only a byte-order mark.
}

void SheetBuilder::putDate(std::int64_t row, std::int64_t column, std::string_view text) {
    put(row, column, text);
    if (!full_ && !trimmed(text).empty()) {
        rows_[static_cast<int>(row)].dates.push_back(static_cast<int>(column));
    }
}

void SheetBuilder::putNumber(std::int64_t row, std::int64_t column, double value, NumberStyle style) {
    const std::string date = style == NumberStyle::Plain ? "" : dateFromSerial(value, style);
    date.empty() ? put(row, column, cellNumber(value)) : putDate(row, column, date);
}

void SheetBuilder::fillMerged() {
    for (const auto& [first, last, column] : merged_) {
        const auto top = first < 0 || first >= maxNumber ? rows_.end() : rows_.find(static_cast<int>(first));
        if (top == rows_.end() || column < 0 || column >= std::ssize(top->second.cells)) {
            continue;
        }
        // A row that holds nothing else is only the lower half of a tall one.
        const std::string text = top->second.cells[column];
        for (auto row = std::next(top); row != rows_.end() && row->first <= last && !full_ && !text.empty(); ++row) {
            put(row->first, column, text);
        }
    }
}

Sheet SheetBuilder::finish() {
    fillMerged();
    Sheet sheet{.name = shortened(decodeText(name_), maxLineLength), .tooLarge = full_, .hidden = hidden_};
    std::ranges::sort(hiddenRows_);
    auto hidden = hiddenRows_.begin();
    for (auto& [number, row] : rows_) {
        hidden = std::find_if(hidden, hiddenRows_.end(), [at = number](const auto& span) { return span.second >= at; });
        row.line = number + 1;
        row.hidden = hidden != hiddenRows_.end() && hidden->first <= number;
        sheet.rows.push_back(std::move(row));
    }
    return sheet;
}

void refuseWorkbook() {
    refuse("This workbook is damaged or cut short. Open it in a spreadsheet and save it again, or save it as CSV.");
}

void refusePassword() {
    refuse("This workbook has a password. Save a copy with none, and import that.");
}

bool isWorkbook(std::string_view bytes) {
    return bytes.starts_with(zipMark) || bytes.starts_with(compoundMark);
}

std::vector<Sheet> readSheets(std::string_view bytes, const Progress& progress, const std::string& encoding) {
    if (bytes.size() > maxRosterBytes) {
        refuse("A roster can be at most 20 MB. Save just the sheet that holds it, or split it.");
    }
    std::vector<Sheet> sheets;
    if (bytes.starts_with(zipMark)) {
        sheets = readZippedWorkbook(bytes, progress);
    } else if (bytes.starts_with(compoundMark)) {
        sheets = readBinaryWorkbook(bytes, progress);
    } else {
        std::string text = decodeText(bytes, encoding);
        text.erase(text.find_last_not_of(std::string_view("\0\x1A", 2)) +
                   1); // Old programs pad or mark the end of a file.
        for (const std::string_view lineBreak : {"\v", "\f", "\u2028", "\u2029"}) { // As word processors write them.
            text = replaced(text, lineBreak, "\n");
        }
        const std::string start = lowered(trimmed(std::string_view(text).substr(0, 64)));
        const bool document = std::ranges::any_of(std::array{"%pdf", "{\\rtf", "<?xml", "<html", "<!doctype", "<table"},
                                                  [&](const char* mark) { return start.starts_with(mark); });
        if (document || contains(text, '\0')) {
            refuse("This is not text or a workbook that Standfast can read. Copy the roster out of it and paste that, "
                   "or save it as CSV, xlsx or ods.");
        }
        sheets.push_back(readDelimited(text));
    }
    std::erase_if(sheets, [](const Sheet& sheet) { return sheet.rows.empty() && !sheet.tooLarge; });
    if (sheets.empty()) {
        refuse("There is nothing in this roster. Choose one with a line for each character or unit.");
    }
    return sheets;
}

std::string rosterBytes(const std::filesystem::path& path) {
    requireFree(path);
    auto bytes = readFile(path, maxRosterBytes);
    if (!bytes) {
        refuse("There is no file {} that can be read. Check its name.", utf8(path));
    }
    return std::move(*bytes);
}

} // namespace standfast
