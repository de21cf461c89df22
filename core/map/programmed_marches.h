#pragma once

#include "map/map_draft.h"
#include "map/map_view.h"

namespace standfast {

/// Each force of that side which stands at a place chooses where to go, from what the side has seen and nothing else.
/// `whim` is a roll of the dice.
void chooseMarches(MapDraft& draft, SideId side, int whim);

/// A programmed side that will not fight the first meeting at its odds, and has somewhere to go.
std::optional<SideId> sideThatDeclines(const Situation& situation);

} // namespace standfast
