#include "campaign/model/campaign_map.h"

#include "base/result.h"
#include "base/text.h"

namespace standfast {
namespace {

template <class T>
const T* namedIn(const std::vector<T>& list, std::string_view name) {
    auto found = std::ranges::find(list, trimmed(name), &T::name);
    if (found == list.end()) {
        found = std::ranges::find(list, folded(trimmed(name)), [](const T& each) { return folded(each.name); });
    }
    return found == list.end() ? nullptr : &*found;
}

template <class T>
std::string hintFor(std::string_view name, const std::vector<T>& list) {
    std::vector<std::string> names;
    std::ranges::transform(list, std::back_inserter(names), &T::name);
    return didYouMean(name, names);
}

template <class T>
ListChange<T> listChangeBetween(const std::vector<T>& from, const std::vector<T>& to) {
    ListChange<T> change;
    std::ranges::set_difference(from, to, std::back_inserter(change.dropped), {}, &T::key, &T::key);
    std::ranges::copy_if(to, std::back_inserter(change.set), [&](const T& each) {
        const T* was = withKey(from, each.key());
        return was == nullptr || *was != each;
    });
    return change;
}

template <class T>
void applyListChange(std::vector<T>& list, const ListChange<T>& change) {
    for (const T& each : change.dropped) {
        if (const T* found = withKey(list, each.key())) {
            list.erase(list.begin() + (found - list.data()));
        }
    }
    for (const T& each : change.set) {
        putInOrder(list, each);
    }
}

template <class T>
std::optional<T> ifChanged(const T& from, const T& to) {
    return from == to ? std::nullopt : std::optional(to);
}

} // namespace

const Place* CampaignMap::placeNamed(std::string_view name) const {
    return namedIn(places, name);
}

const Force* CampaignMap::forceNamed(std::string_view name) const {
    return namedIn(forces, name);
}

const Place& CampaignMap::place(std::string_view name) const {
    const Place* found = placeNamed(name);
    if (found == nullptr) {
        refuse("There is no place called {} on the map.{} Add it first, or choose another.", inQuotes(name),
               hintFor(name, places));
    }
    return *found;
}

const Force& CampaignMap::force(std::string_view name) const {
    const Force* found = forceNamed(name);
    if (found == nullptr) {
        refuse("There is no force called {} on the map.{} Form it first, or choose another.", inQuotes(name),
               hintFor(name, forces));
    }
    return *found;
}

void CampaignMap::forget(SideId side) {
    for (Place& each : places) {
        each.holder = each.holder == side ? SideId{} : each.holder;
        each.home = each.home == side ? SideId{} : each.home;
        std::erase_if(each.beliefs, [&](const Belief& belief) { return belief.of == side || belief.holder == side; });
    }
    std::erase_if(forces, [&](const Force& each) { return each.side == side; });
    std::erase_if(sightings, [&](const Sighting& each) { return each.by == side || each.side == side; });
    war.sides.erase(side);
    for (Meeting& each : war.meetings) {
        std::erase(each.sides, side);
    }
}

MapChanged changeBetween(const CampaignMap& from, const CampaignMap& to) {
    return {ifChanged(from.sheet, to.sheet),
            ifChanged(from.calendar, to.calendar),
            ifChanged(from.war, to.war),
            listChangeBetween(from.places, to.places),
            listChangeBetween(from.roads, to.roads),
            listChangeBetween(from.forces, to.forces),
            listChangeBetween(from.sightings, to.sightings)};
}

void applyChange(CampaignMap& map, const MapChanged& change) {
    map.sheet = change.sheet.value_or(map.sheet);
    map.calendar = change.calendar.value_or(map.calendar);
    map.war = change.war.value_or(map.war);
    applyListChange(map.places, change.places);
    applyListChange(map.roads, change.roads);
    applyListChange(map.forces, change.forces);
    applyListChange(map.sightings, change.sightings);
}

} // namespace standfast
