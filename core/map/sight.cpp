#include "map/sight.h"

namespace standfast {

Sight::Sight(const CampaignMap& map, const RoadNet& net, const ForceStrengths& strengths, SideId side) {
    for (const Force& each : map.forces) {
        if (each.side != side || !strengths.contains(each.id)) {
            continue;
        }
        if (each.at.isOnRoad()) {
            marchedOn_.emplace(each.at.place, each.at.towards);
        } else {
            standing_.insert(each.at.place);
        }
        places_.insert(each.at.place);
        for (const RoadNet::Link& link : net.neighboursOf(each.at)) {
            places_.insert(link.to);
        }
    }
}

bool Sight::covers(const Whereabouts& at) const {
    return at.isOnRoad() ? standing_.contains(at.place) || standing_.contains(at.towards) ||
                               marchedOn_.contains({at.place, at.towards})
                         : places_.contains(at.place);
}

void lookAround(CampaignMap& map, const std::vector<Side>& sides, const ForceStrengths& strengths) {
    const RoadNet net(map.places, map.roads);
    const int today = map.calendar.day;
    // Whoever had a force in view today knows that it is no more.
    std::erase_if(map.sightings, [&](const Sighting& each) {
        return each.day == today && (withKey(map.forces, each.force) == nullptr || !strengths.contains(each.force));
    });
    for (const Side& side : sides) {
        const Sight sight(map, net, strengths, side.id);
        for (const Force& each : map.forces) {
            if (const auto strength = strengths.find(each.id);
                each.side != side.id && strength != strengths.end() && sight.covers(each.at) &&
                (strength->second.inSight > 0 || strength->second.left == 0)) { // Not if all of it is hidden.
                putInOrder(map.sightings,
                           {side.id, each.id, each.name, each.side, each.at, today, strength->second.inSight});
            }
        }
        for (const PlaceId place : sight.places()) {
            std::erase_if(withKey(map.places, place)->beliefs, [&](const Belief& each) { return each.of == side.id; });
        }
    }
}

SideId holderKnownTo(const Place& place, SideId side) {
    const auto belief = std::ranges::find(place.beliefs, side, &Belief::of);
    return belief == place.beliefs.end() ? place.holder : belief->holder;
}

void takePlace(Place& place, SideId taker, const std::vector<Side>& sides) {
    if (place.holder == taker) {
        return;
    }
    std::vector<Belief> beliefs;
    for (const Side& side : sides) {
        if (const SideId known = holderKnownTo(place, side.id); side.id != taker && known != taker) {
            beliefs.push_back({side.id, known});
        }
    }
    place.holder = taker;
    place.beliefs = std::move(beliefs);
}

} // namespace standfast
