#pragma once

#include "campaign/model/entry.h"

namespace standfast {

/// The whole entry as one line of plain text, with every result of a group.
std::string textOf(const Entry& entry);

/// True where the other results only follow from the first, as its losses do from a melee.
bool isLedByFirst(const Entry& entry);

/// Words the headline of an entry from its results.
void writeHeadline(Entry& entry);

/// "Action 2 · d10: 8 against 11 figures".
std::string detailOf(const TestResult& result);

} // namespace standfast
