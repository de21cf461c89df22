#pragma once

#include "import/lines/list_line.h"

namespace standfast {

// The steps of splitLine, and what they share.

/// Where the name stops and the remarks begin.
std::size_t endOfName(const std::string& text, const RuleWords& words);
/// Takes from the line's name how many there are, and any size that comes with that.
void takeCounts(ListLine& line, Splitting splitting, const RuleWords& words);

/// True if `text` had one of them.
bool dropPrefix(std::string& text, std::initializer_list<std::string_view> prefixes);
/// The space before the first word such as "with".
std::size_t attachmentIn(const std::string& text);

} // namespace standfast
