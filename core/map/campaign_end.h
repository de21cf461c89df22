#pragma once

#include "map/forces.h"

namespace standfast {

struct CampaignEnd {
    enum class Cause : std::uint8_t { HomeTaken, NoForce, LastDay };

    Cause cause = Cause::LastDay;
    SideId winner{}; ///< None where it is drawn.
    SideId beaten{};
    PlaceId home{};
};

/// The worth of the places that it holds.
int worthHeldBy(const std::vector<Place>& places, SideId side);

/// Nothing while it goes on. It is worked out afresh, so a player who overrules the end can play on.
std::optional<CampaignEnd> endOf(const CampaignMap& map, const ForceStrengths& strengths);
/// The same; but a meeting must be settled first.
std::optional<CampaignEnd> endOf(const Situation& situation);

} // namespace standfast
