#pragma once

#include "campaign/model/entry.h"

namespace standfast {

/// What was seen and asked at the time: results, changes and orders. See docs/programmers/campaign-file.md.
std::string bodyToJson(const Entry& entry);
/// Fills in the rest of `entry`. Refuses text that is not such a body.
void readBody(std::string_view json, Entry& entry);
/// The events are all that replaying needs, so they are kept apart.
std::string eventsToJson(const std::vector<Event>& events);
std::vector<Event> readEvents(std::string_view json);

std::string stateToJson(const State& state);
/// Shorter, and quicker to read: most combatants are given by how they differ from an earlier one.
std::string checkpointToJson(State state);
State readState(std::string_view json);

} // namespace standfast
