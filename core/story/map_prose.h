#pragma once

#include "map/campaign_end.h"
#include "map/map_view.h"
#include "story/battle_facts.h"
#include "story/phrasebook.h"

namespace standfast {

/// How the forces of a meeting came to it, as far as `days` have seen. Empty where there is nothing to tell.
std::string marchesProse(const BattleFacts& facts, std::span<const MapView> days, Phrasebook& book);
/// Of a whole campaign.
std::string endingProse(const MapView& view, const CampaignEnd& end, Phrasebook& book);

} // namespace standfast
