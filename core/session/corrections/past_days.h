#pragma once

#include "campaign/model/entry.h"
#include "campaign/model/situation.h"

// Days stand as they passed when the battle before them is corrected. In each of these, `then` is the game in which
// the entry was last played, and `now` is the corrected one.

namespace standfast {

/// Refuses if the entry has a force march that has now been destroyed, or an enemy walk in on one that now has not.
void requireDaysCanStand(const Entry& entry, const Situation& then, const Situation& now);

/// Its events, with each force's rest counted from the losses that it now has.
std::vector<Event> eventsWithRestAfresh(const Entry& entry, const Situation& then, const Situation& now);

} // namespace standfast
