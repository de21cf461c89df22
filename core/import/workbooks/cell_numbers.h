#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace standfast {

/// A workbook keeps a date as a count of days, and only the cell's style tells it from a number.
enum class NumberStyle : std::uint8_t { Plain, DaysFrom1900, DaysFrom1904 };

/// The styles of an xlsx or xls workbook's cells, which number their formats alike.
class NumberStyles {
public:
    void addFormat(int format, const std::string& code);
    void addStyle(int format) { formats_.push_back(format); }
    void countFrom1904(bool does) { from1904_ = does; }
    [[nodiscard]] NumberStyle at(std::size_t style) const;

private:
    std::map<int, bool> dated_; ///< By format, for the workbook's own.
    std::vector<int> formats_;  ///< By style.
    bool from1904_ = false;
};

/// A number as a spreadsheet would show it, without the noise of binary fractions. It never has three decimals, which
/// could be read as thousands.
std::string cellNumber(double value);
/// "2026-01-24", or "10:30" for less than a day. Empty if it is out of range.
std::string dateFromSerial(double days, NumberStyle style);

} // namespace standfast
