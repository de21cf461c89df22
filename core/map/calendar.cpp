#include "map/calendar.h"

#include "base/result.h"
#include "base/text.h"

#include <chrono>

namespace standfast {
namespace {

std::vector<std::string> monthNames() {
    return split(translate("January February March April May June July August September October November December"),
                 ' ');
}

std::chrono::year_month_day dateOf(int start, int day) {
    return {std::chrono::sys_days(std::chrono::days(start + day - 1))};
}

/// 0 for a word that is none.
int monthOf(const std::string& word) {
    const std::vector<std::string> names = monthNames();
    const auto found = std::ranges::find_if(
        names, [&](const std::string& name) { return word.size() >= 3 && folded(name).starts_with(word); });
    return found == names.end() ? 0 : static_cast<int>(found - names.begin()) + 1;
}

/// Of "3rd" too.
int leadingNumber(const std::string& word) {
    return wholeNumber(word.substr(0, word.find_first_not_of("0123456789"))).value_or(0);
}

} // namespace

int readDate(std::string_view typed) {
    std::vector<std::string> words = split(plainWords(typed), ' ');
    std::erase(words, translate("of"));
    constexpr int lastYear = 9000;
    std::array<int, 3> parts{}; // The year, the month and the day.
    if (words.size() == 3 && monthOf(words[0]) + monthOf(words[1]) > 0) {
        parts = {leadingNumber(words[2]), std::max(monthOf(words[0]), monthOf(words[1])),
                 std::max(leadingNumber(words[0]), leadingNumber(words[1]))};
    } else if (words.size() == 3 && words[0].size() > 2) {
        std::ranges::transform(words, parts.begin(),
                               [](const std::string& word) { return wholeNumber(word).value_or(0); });
    }
    const auto [year, month, day] = parts;
    const std::chrono::year_month_day date{std::chrono::year(std::min(year, lastYear + 1)),
                                           std::chrono::month(std::min(month, 13)),
                                           std::chrono::day(std::min(day, 32))};
    if (year < 1 || year > lastYear || !date.ok()) {
        refuse("{} cannot be read as a date. Write it as 1 May 1757, or as 1757-05-01.", inQuotes(typed));
    }
    return static_cast<int>(std::chrono::sys_days(date).time_since_epoch().count());
}

std::string briefDate(const Calendar& calendar, int day) {
    if (!calendar.start) {
        return translate("day {}", day);
    }
    const auto date = dateOf(*calendar.start, day);
    return translate("{} {}", static_cast<unsigned>(date.day()),
                     monthNames().at(static_cast<unsigned>(date.month()) - 1));
}

std::string dateInWords(const Calendar& calendar, int day) {
    return calendar.start
               ? translate("{} {}", briefDate(calendar, day), static_cast<int>(dateOf(*calendar.start, day).year()))
               : briefDate(calendar, day);
}

std::string isoDate(const Calendar& calendar, int day) {
    if (!calendar.start) {
        return {};
    }
    const auto date = dateOf(*calendar.start, day);
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                       static_cast<unsigned>(date.day()));
}

int readDay(const Calendar& calendar, std::string_view typed) {
    if (const auto day = wholeNumber(trimmed(typed))) {
        return *day;
    }
    if (!calendar.start) {
        refuse("{} is not the number of a day. Give a number, or give the campaign a first date.", inQuotes(typed));
    }
    const auto dayOf = [&](std::string_view date) { return readDate(date) - *calendar.start + 1; };
    std::vector<std::string> words = split(plainWords(typed), ' ');
    std::erase(words, translate("of"));
    if (words.size() == 2 && monthOf(words[0]) + monthOf(words[1]) > 0) { // With no year, it is the next such day.
        const int year = static_cast<int>(dateOf(*calendar.start, calendar.day).year());
        const int soonest = dayOf(fmt::format("{} {}", typed, year));
        return soonest >= calendar.day ? soonest : dayOf(fmt::format("{} {}", typed, year + 1));
    }
    const int day = dayOf(typed);
    if (day < 1) {
        refuse("{} comes before the first day. Give a later date.", inQuotes(typed));
    }
    return day;
}

} // namespace standfast
