#pragma once

#include "campaign/testing.h"

namespace standfast {

/// Plays a test again from where it was taken, and brings the difference into the present.
/// A field that something later has changed keeps that later value.
std::variant<Entry, DieWanted> revise(Draft& draft, const Revise& command, DiceSource& dice);

} // namespace standfast
