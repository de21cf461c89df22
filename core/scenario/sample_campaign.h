#pragma once

#include "scenario/scenario.h"
#include "session/session.h"

namespace standfast {

/// The scenario with which each sample campaign opens.
std::vector<Scenario> sampleCampaignOpenings();
/// Plays one of them into a new, empty session, command by command.
void playSampleCampaign(Session& session, std::size_t index);

} // namespace standfast
