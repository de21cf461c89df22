#pragma once

#include "campaign/entry.h"

namespace standfast {

/// Words the headline of an entry from its verdicts.
void sumUp(Entry& entry);

/// "Action 2 · d10: 8 against 11 figures".
std::string detailOf(const Verdict& verdict);

} // namespace standfast
