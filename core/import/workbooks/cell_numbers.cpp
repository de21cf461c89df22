#include "import/workbooks/cell_numbers.h"

#include <fmt/format.h>

#include <chrono>
#include <cmath>

namespace standfast {

void NumberStyles::addFormat(int format, const std::string& code) {
    bool dated = false;
    for (std::size_t at = 0; at < code.size(); ++at) {
        if (code[at] == '"' || code[at] == '[') { // Text, a colour or a language.
            at = std::min(code.find(code[at] == '"' ? '"' : ']', at + 1), code.size());
        } else if (code[at] == '\\' || code[at] == '_' || code[at] == '*') {
            ++at;
        } else {
            dated = dated || std::string_view("dmyhDMYH").find(code[at]) != std::string_view::npos;
        }
    }
    dated_[format] = dated;
}

NumberStyle NumberStyles::at(std::size_t style) const {
    const int format = style < formats_.size() ? formats_[style] : 0;
    // ECMA-376 part 1, 18.8.30, lists the formats that need no declaring.
    const bool builtIn = (format >= 14 && format <= 22) || (format >= 27 && format <= 36) ||
                         (format >= 45 && format <= 47) || (format >= 50 && format <= 58);
    if (const auto own = dated_.find(format); !(own == dated_.end() ? builtIn : own->second)) {
        return NumberStyle::Plain;
    }
    return from1904_ ? NumberStyle::DaysFrom1904 : NumberStyle::DaysFrom1900;
}

std::string cellNumber(double value) {
    const std::string text = fmt::format("{:.10g}", value);
    const std::size_t point = text.find('.');
    return point != std::string::npos && point + 4 == text.size() ? text + "0" : text;
}

std::string dateFromSerial(double days, NumberStyle style) {
    using namespace std::chrono;
    constexpr double lastDay = 2'958'465;
    constexpr double firstAfterFalseLeapDay = 61; // Excel takes 1900 for a leap year.
    if (std::isnan(days) || days < 0 || days > lastDay) {
        return {};
    }
    if (days < 1) {
        const auto count = std::lround(days * 24 * 60);
        return fmt::format("{}:{:02}", count / 60, count % 60);
    }
    const sys_days start = style == NumberStyle::DaysFrom1904
                               ? sys_days(1904y / January / 1)
                               : sys_days(1899y / December / (days < firstAfterFalseLeapDay ? 31 : 30));
    const year_month_day date(start + std::chrono::days(static_cast<int>(days)));
    return fmt::format("{}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                       static_cast<unsigned>(date.day()));
}

} // namespace standfast
