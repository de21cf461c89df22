#pragma once

#include "page/drawing.h"
#include "story/phases.h"

namespace standfast {

/// The battlefield as `then` has it, with an arrow for each way that a side moved in that phase.
Chart planChart(const Situation& then, const Phase& phase, const std::string& title);

} // namespace standfast
