#pragma once

#include "campaign/entry.h"

namespace standfast {

/// Everything of an entry that is not a column of the history table. docs/campaign-file.md gives the format.
std::string bodyToJson(const Entry& entry);
/// Fills in the rest of `entry`. Refuses text that is not such a body.
void readBody(std::string_view json, Entry& entry);
/// Only the events, which is all that replaying needs.
std::vector<Event> readEvents(std::string_view json);

std::string stateToJson(const State& state);
State readState(std::string_view json);

} // namespace standfast
