#pragma once

#include "campaign/situation.h"

namespace standfast {

/// Refuses a situation that play could not have brought about. Whoever shows one relies on this.
void requireSound(const Situation& situation);

} // namespace standfast
