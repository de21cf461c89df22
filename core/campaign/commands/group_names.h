#pragma once

#include "campaign/commands/command.h"
#include "campaign/commands/draft.h"

namespace standfast {

/// For all of its members, wherever they are. Refuses an empty name.
EditMany renamingOf(const State& state, const Body& group, const std::string& name);

/// A group is known by its side and its name. Where all of its members have been given one new name since `before`,
/// it is the same group still, and keeps what it had.
void followRenamedGroups(Draft& draft, const State& before);

} // namespace standfast
