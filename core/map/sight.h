#pragma once

#include "map/forces.h"
#include "map/road_net.h"

namespace standfast {

/// What the forces of one side can see.
class Sight {
public:
    Sight(const CampaignMap& map, const RoadNet& net, const ForceStrengths& strengths, SideId side);

    [[nodiscard]] bool covers(const Whereabouts& at) const;
    [[nodiscard]] const std::set<PlaceId>& places() const { return places_; }

private:
    std::set<PlaceId> standing_;
    std::set<PlaceId> places_;
    std::set<std::pair<PlaceId, PlaceId>> marchedOn_;
};

/// Each side takes in what it can now see.
void lookAround(CampaignMap& map, const std::vector<Side>& sides, const ForceStrengths& strengths);

/// The other sides go on believing in the old holder until they see the place.
void takePlace(Place& place, SideId taker, const std::vector<Side>& sides);
SideId holderKnownTo(const Place& place, SideId side);

} // namespace standfast
