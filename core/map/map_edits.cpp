#include "map/map_edits.h"

#include "base/lookup.h"
#include "base/result.h"
#include "base/text.h"
#include "campaign/model/entry.h"
#include "campaign/queries/programmed.h"
#include "map/calendar.h"
#include "map/force_edits.h"
#include "map/map_draft.h"
#include "map/road_net.h"

namespace standfast {
namespace {

/// Whoever is on that road goes back to the place that he came from.
void removeRoad(MapDraft& edit, const Road road) {
    CampaignMap& map = edit.map;
    const auto isOnIt = [&](const auto& each) { return each.at.place == road.one && each.at.towards == road.other; };
    for (Force& each : map.forces) {
        if (isOnIt(each)) {
            each.at = {!each.trail.empty() && each.trail.back() == road.other ? road.other : road.one};
        }
    }
    std::erase_if(map.sightings, isOnIt);
    std::erase_if(map.war.meetings, isOnIt);
    std::erase(map.roads, road);
}

/// Whoever is there goes to a neighbour. To refuse would tell the player that a hidden force was there.
void removePlace(MapDraft& edit, PlaceId id) {
    CampaignMap& map = edit.map;
    std::optional<PlaceId> neighbour;
    for (const Road& road : std::vector(map.roads)) {
        if (road.one == id || road.other == id) {
            neighbour = road.one == id ? road.other : road.one;
            removeRoad(edit, road);
        }
    }
    std::erase_if(map.places, [&](const Place& each) { return each.id == id; });
    const auto isThere = [&](const auto& each) { return each.at.place == id; };
    if (map.places.empty() && !map.forces.empty()) {
        refuse("That is the last place, and the forces must stand somewhere. Add another first, or put the map away.");
    }
    for (Force& each : map.forces) {
        std::erase(each.trail, id);
        if (isThere(each)) {
            each.at = {neighbour.value_or(map.places.front().id)};
        }
    }
    std::erase_if(map.sightings, isThere);
    std::erase_if(map.war.meetings, isThere);
}

Place& placeToEdit(CampaignMap& map, const std::string& name) {
    if (const Place* known = map.placeNamed(name)) {
        return *withKey(map.places, known->id);
    }
    if (map.places.size() >= maxPlaces) {
        refuse("A map holds at most {} places. Remove some first.", maxPlaces);
    }
    return map.places.emplace_back(Place{.id = PlaceId{++map.sheet.lastPlace}, .name = name});
}

void editPlace(MapDraft& edit, const PlaceEdit& asked) {
    CampaignMap& map = edit.map;
    if (asked.removes) {
        removePlace(edit, map.place(asked.name).id);
        return;
    }
    Place& place = placeToEdit(map, asked.name);
    const std::string name = oneLine(asked.newName.value_or(place.name), translate("name of the place"));
    if (const Place* other = asked.newName ? map.placeNamed(name) : &place;
        name.empty() || (other != nullptr && other != &place)) {
        refuse("A place needs a name that no other has. Give it another.");
    }
    place.name = name;
    place.worth = asked.worth.value_or(place.worth);
    if (place.worth < 0 || place.worth > maxWorth) {
        refuse("A place cannot be worth {}. Give a number from 0 to {}.", place.worth, maxWorth);
    }
    if (asked.point) {
        place.point = {std::clamp(asked.point->x, -maxCoordinate, maxCoordinate),
                       std::clamp(asked.point->y, -maxCoordinate, maxCoordinate)};
    }
    const auto known = [&](SideId side) { return side == SideId{} ? side : edit.state().side(side).id; };
    place.home = known(asked.home.value_or(place.home));
    if (asked.holder || (asked.home && place.holder == SideId{})) {
        place.holder = known(asked.holder.value_or(place.home));
        place.beliefs.clear();
    }
    place.ground = asked.ground.value_or(place.ground);
    place.ground.resize(place.ground.empty() ? 0 : sectorCount);
    for (Terrain& each : place.ground) {
        each.name = oneLine(each.name, translate("name of the sector"));
    }
}

void editRoad(MapDraft& edit, const RoadEdit& asked) {
    CampaignMap& map = edit.map;
    const PlaceId from = map.place(asked.one).id;
    const PlaceId to = map.place(asked.other).id;
    if (from == to) {
        refuse("A road cannot lead from {} to itself. Choose two places.", asked.one);
    }
    const Road road{std::min(from, to), std::max(from, to), asked.days.value_or(1)};
    const Road* old = withKey(map.roads, road.key());
    if (!asked.days && old == nullptr) {
        refuse("No road joins {} and {}, so there is none to remove.", asked.one, asked.other);
    }
    if (!asked.days) {
        removeRoad(edit, *old);
        return;
    }
    if (road.days < 1 || road.days > maxRoadDays) {
        refuse("The road from {} to {} cannot take {} days. Give a number from 1 to {}.", asked.one, asked.other,
               road.days, maxRoadDays);
    }
    if (old == nullptr && map.roads.size() >= maxRoads) {
        refuse("A map holds at most {} roads. Remove some first.", maxRoads);
    }
    // All that is on it stays the same share of the way along.
    const auto keepShare = [&, was = old != nullptr ? old->days : road.days](auto& each) {
        if (each.at.place == road.one && each.at.towards == road.other) {
            each.at.halfDays = std::max(1, each.at.halfDays * road.days / was);
        }
    };
    std::ranges::for_each(map.forces, keepShare);
    std::ranges::for_each(map.sightings, keepShare);
    std::ranges::for_each(map.war.meetings, keepShare);
    putInOrder(map.roads, road);
}

void editCalendar(Calendar& calendar, const CalendarEdit& asked, const State& state) {
    if (asked.start) {
        calendar.start = trimmed(*asked.start).empty() ? std::nullopt : std::optional(readDate(*asked.start));
    }
    if (asked.last && *asked.last != 0 && (*asked.last < std::max(2, calendar.day) || *asked.last > maxDay)) {
        refuse("The last day cannot be {}. Give one from {} to {}, or 0 for none.", *asked.last,
               std::max(2, calendar.day), maxDay);
    }
    calendar.last = asked.last.value_or(calendar.last);
    if (asked.events) {
        calendar.events = asked.events->empty() ? "" : state.table(*asked.events).table->name;
    }
    calendar.every = asked.every.value_or(calendar.every);
    if (calendar.every < 1 || calendar.every > maxDay) {
        refuse("Events cannot come every {} days. Give 1 for each day, or 7 for each week.", calendar.every);
    }
}

void takePicture(MapSheet& sheet, const MapPicture& picture) {
    constexpr int tallest = 10 * sheetWidth;
    if (!picture.jpeg.empty() && (!isJpeg(picture.jpeg) || picture.jpeg.size() > maxPhotoBytes)) {
        refuse("A map’s picture must be a JPEG of at most 2 MB. Choose a smaller one.");
    }
    if (picture.height < sheetWidth / 10 || picture.height > tallest) {
        refuse("That picture is more than ten times as long as it is wide. Crop it first.");
    }
    sheet.picture = picture.jpeg.empty() ? "" : digestOf(picture.jpeg);
    sheet.height = picture.height;
}

/// A force whose goal can no longer be reached halts.
void findRoutesAgain(CampaignMap& map) {
    const RoadNet net(map.places, map.roads);
    for (Force& each : map.forces) {
        each.route = each.route.empty() ? each.route : net.routesFrom(each.at).routeTo(each.route.back());
    }
}

void requireBattleUntouched(const State& state, const CampaignMap& map) {
    const auto hasMoved = [&](const Force& was) {
        const Force* force = withKey(map.forces, was.id);
        const Force* before = withKey(state.map->forces, was.id);
        return before != nullptr && (force == nullptr || force->at != before->at);
    };
    if (isFightingMeeting(state) && std::ranges::any_of(state.battle.meeting->forces, hasMoved)) {
        refuse("That would move a force out of the battle that is set up. Finish the battle first, or call it off.");
    }
}

} // namespace

void playCommand(Draft& draft, const EditMap& command) {
    MapDraft edit(draft);
    CampaignMap& map = edit.map;
    map.sheet.inUse = true;
    for (const PlaceEdit& each : command.places) {
        editPlace(edit, each);
    }
    for (const RoadEdit& each : command.roads) {
        editRoad(edit, each);
    }
    if (map.roads != draft.state().map->roads || map.places.size() < draft.state().map->places.size()) {
        findRoutesAgain(map);
    }
    for (const ForceEdit& each : command.forces) {
        editForce(draft, edit, each);
    }
    editCalendar(map.calendar, command.calendar, draft.state());
    if (command.picture) {
        takePicture(map.sheet, *command.picture);
    }
    if (command.putsAway) {
        map = {};
    }
    requireBattleUntouched(draft.state(), map);
    edit.recount();
}

void dismissCommander(Draft& draft, SideId side, const std::string& name) {
    MapDraft edit(draft);
    for (Force& each : edit.map.forces) {
        if (each.side == side && each.commander.name == name && !name.empty()) {
            each.commander = takeSecond(each);
        }
    }
    edit.record();
}

} // namespace standfast
