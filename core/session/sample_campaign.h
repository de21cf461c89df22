#pragma once

#include "session/session.h"

namespace standfast {

/// Plays the built-in sample campaign into a new, empty session, command by command.
void playSampleCampaign(Session& session);

} // namespace standfast
