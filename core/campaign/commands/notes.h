#pragma once

#include "campaign/commands/command.h"
#include "campaign/commands/draft.h"

namespace standfast {

// A note changes nothing in the game, so these only refuse one that cannot be kept.
void playCommand(const Draft& draft, const AddNote& command);
void playCommand(const Draft& draft, const EditNote& command);
void playCommand(Draft& draft, const EditStory& command);

} // namespace standfast
