#include "map/map_view.h"

#include "base/lookup.h"
#include "base/side_colours.h"
#include "campaign/queries/programmed.h"
#include "map/campaign_end.h"
#include "map/sight.h"

namespace standfast {
namespace {

/// What they saw last, where they have seen different things.
void addSightings(MapView& view, const CampaignMap& map, const Viewer& viewer) {
    for (const Sighting& each : map.sightings) {
        const MapView::Counter* known = withKey(view.forces, each.force);
        if (viewer.knowsAllOf(each.by) && !viewer.knowsAllOf(each.side) &&
            (known == nullptr || known->seen < each.day)) {
            putInOrder(view.forces, {each.force, each.name, each.side, each.at, each.day, each.strength});
        }
    }
}

int lastSeenStrengthOf(const CampaignMap& map, ForceId force) {
    const Sighting* last = nullptr;
    for (const Sighting& each : map.sightings) {
        last = each.force == force && (last == nullptr || last->day < each.day) ? &each : last;
    }
    return last != nullptr ? last->strength : 0;
}

void believe(Place& place, const std::vector<SideId>& sides) {
    const auto isRight = [&](SideId side) { return holderKnownTo(place, side) == place.holder; };
    if (sides.empty()) {
        place.holder = place.beliefs.empty() ? place.holder : place.beliefs.front().holder;
    } else if (std::ranges::none_of(sides, isRight)) {
        place.holder = holderKnownTo(place, sides.front());
    }
}

std::map<SideId, std::string_view> coloursOf(const std::vector<Side>& sides) {
    const std::vector<std::string> names = namesOfSides(sides);
    std::map<SideId, std::string_view> colours;
    for (const Side& side : sides) {
        colours[side.id] = sideColour(names, static_cast<int>(&side - sides.data()));
    }
    return colours;
}

} // namespace

Viewer playerOf(const Situation& situation) {
    const std::vector<SideId> players = playersSides(situation);
    const bool umpire = players.empty() || players.size() == situation.state().sides.size();
    return umpire || endOf(situation) ? Viewer() : Viewer{players};
}

Viewer readerOf(const Situation& situation) {
    return !programmedSides(situation).empty() || endOf(situation) ? playerOf(situation)
                                                                   : Viewer{std::vector<SideId>()};
}

std::string_view MapView::colourOf(SideId side) const {
    const auto found = colours.find(side);
    return found != colours.end() ? found->second : sideColour({}, sideColourCount - 1);
}

std::string MapView::nameOf(SideId side) const {
    const Side* found = withId(sides, side);
    return found != nullptr ? found->name : "";
}

std::string MapView::nameOf(PlaceId place) const {
    const Place* found = withKey(places, place);
    return found != nullptr ? found->name : translate("a place that has left the map");
}

MapView viewOf(const CampaignMap& map, const std::vector<Side>& sides, const ForceStrengths& strengths,
               const Viewer& viewer) {
    MapView view{.sheet = {map.sheet.inUse, map.sheet.picture, map.sheet.height},
                 .calendar = map.calendar,
                 .sides = sides,
                 .colours = coloursOf(sides),
                 .places = map.places,
                 .roads = map.roads,
                 .meetings = map.war.meetings,
                 .battles = map.war.battles};
    for (const Force& each : map.forces) {
        const bool met = std::ranges::count(view.meetings, each.at, &Meeting::at) > 0;
        if (const auto strength = strengths.find(each.id); strength != strengths.end()) {
            const MapView::Counter counter{each.id, each.name,        each.side,
                                           each.at, map.calendar.day, strength->second.left};
            if (viewer.knowsAllOf(each.side)) {
                view.forces.push_back(counter);
                view.forces.back().known = each;
                view.forces.back().full = strength->second.full;
            } else if (met && viewer.sides->empty()) {
                view.forces.push_back(counter);
                view.forces.back().strength = lastSeenStrengthOf(map, each.id);
            }
        }
    }
    if (viewer.sides) {
        addSightings(view, map, viewer);
        const RoadNet net(map.places, map.roads);
        view.inSight.emplace();
        for (const SideId side : *viewer.sides) {
            view.inSight->merge(std::set(Sight(map, net, strengths, side).places()));
        }
        std::ranges::for_each(view.places, [&](Place& each) { believe(each, *viewer.sides); });
        std::erase_if(view.meetings, [&](const Meeting& meeting) {
            return std::ranges::none_of(view.forces, [&](const MapView::Counter& each) {
                return each.at == meeting.at && view.isInView(each);
            });
        });
    }
    std::ranges::for_each(view.places, [](Place& each) { each.beliefs.clear(); });
    return view;
}

MapView viewOf(const Situation& situation, const Viewer& viewer) {
    const State& state = situation.state();
    const ForceStrengths strengths = strengthsOf(situation);
    CampaignMap map = *state.map;
    map.war.meetings = openMeetings(state, map, strengths);
    if (!isFightingMeeting(state)) { // A count taken in a battle would tell of its secret losses.
        lookAround(map, state.sides, strengths);
    }
    return viewOf(map, state.sides, strengths, viewer);
}

} // namespace standfast
