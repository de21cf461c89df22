#pragma once

#include "campaign/model/campaign_map.h"

namespace standfast {

/// "1757-05-01", "1 May 1757" or "May 1, 1757", as days since 1 January 1970. Refuses anything else.
int readDate(std::string_view typed);

/// "3 May 1757"; or "day 3" where there is no first date.
std::string dateInWords(const Calendar& calendar, int day);
/// "3 May", or "day 3".
std::string briefDate(const Calendar& calendar, int day);
/// "1757-05-03"; empty where there is no first date.
std::string isoDate(const Calendar& calendar, int day);
/// The day that a player means by a date, or by a number. Refuses anything else.
int readDay(const Calendar& calendar, std::string_view typed);

} // namespace standfast
