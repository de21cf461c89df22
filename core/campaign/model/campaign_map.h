#pragma once

#include "campaign/model/battlefield.h"
#include "rules/value.h"

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace standfast {

inline constexpr std::size_t maxPlaces = 500;
inline constexpr std::size_t maxRoads = 2000;
inline constexpr std::size_t maxForces = 200;
inline constexpr int maxRoadDays = 99;
inline constexpr int maxWorth = 9999;
inline constexpr int maxDay = 36'500;
inline constexpr int maxCoordinate = 100'000;
/// A picture is always this wide, in the units of a `MapPoint`. So is a plain sheet, until places are put beyond it.
inline constexpr int sheetWidth = 1000;
inline constexpr int plainSheetHeight = 640;

enum class PlaceId : int {};
enum class ForceId : int {};

struct MapPoint {
    int x = 0;
    int y = 0;

    bool operator==(const MapPoint&) const = default;
};

/// A place, or a point on a road. A point is counted from the end with the lower id, so that it has one spelling.
struct Whereabouts {
    PlaceId place{};
    PlaceId towards{};
    int halfDays = 0;

    [[nodiscard]] bool isOnRoad() const { return towards != PlaceId{}; }

    auto operator<=>(const Whereabouts&) const = default;
};

/// Whom a side takes to hold a place that has changed hands out of its sight.
struct Belief {
    SideId of{};
    SideId holder{};

    bool operator==(const Belief&) const = default;
};

struct Place {
    PlaceId id{};
    std::string name;
    std::optional<MapPoint> point; ///< With none, room is found for it as it is drawn.
    int worth = 1;
    SideId holder{};
    SideId home{};
    std::vector<Terrain> ground; ///< One for each sector, or none until it has a battlefield.
    std::vector<Belief> beliefs;

    [[nodiscard]] PlaceId key() const { return id; }

    bool operator==(const Place&) const = default;
};

struct Road {
    PlaceId one{}; ///< The lower id.
    PlaceId other{};
    int days = 1;

    [[nodiscard]] std::pair<PlaceId, PlaceId> key() const { return {one, other}; }

    bool operator==(const Road&) const = default;
};

struct Commander {
    std::string name;
    std::string temper; ///< An id in `MapRules::tempers`.
    int won = 0;
    int lost = 0;
    int drawn = 0;

    bool operator==(const Commander&) const = default;
};

/// It stays on the map's books when it has no one left, so that a correction or an aftermath can bring it back.
struct Force {
    ForceId id{};
    std::string name;
    SideId side{};
    std::vector<CombatantId> members; ///< One that has since left the roster or the side does not count.
    Commander commander;
    std::vector<Commander> seconds; ///< Of forces that joined it. Each leads again when a force splits off.
    Whereabouts at;
    std::vector<PlaceId> route; ///< The places that it has still to reach.
    std::vector<PlaceId> trail; ///< The last places that it marched from, oldest first.
    int arrived = 0;            ///< The day on which it came to where it is.
    int rest = 0;               ///< Days of rest that have yet to give back any strength.
    bool sent = false;          ///< Its route is the player's choice, which a programmed commander keeps to.

    [[nodiscard]] ForceId key() const { return id; }

    bool operator==(const Force&) const = default;
};

/// An enemy force as a side last saw it.
struct Sighting {
    SideId by{};
    ForceId force{};
    std::string name;
    SideId side{};
    Whereabouts at;
    int day = 0;
    int strength = 0;

    [[nodiscard]] std::pair<SideId, ForceId> key() const { return {by, force}; }

    bool operator==(const Sighting&) const = default;
};

/// Every force that is there takes part.
struct Meeting {
    Whereabouts at;
    std::vector<SideId> sides; ///< In the order in which they came, with ties diced for.

    bool operator==(const Meeting&) const = default;
};

struct BattleSite {
    int battle = 0;
    int day = 0;
    Whereabouts at;
    SideId winner{};

    bool operator==(const BattleSite&) const = default;
};

struct Calendar {
    int day = 1;
    std::optional<int> start; ///< Day 1, in days since 1 January 1970.
    int last = 0;             ///< 0 for none.
    std::string events;       ///< The player's table that is rolled on,
    int every = 7;            ///< once in so many days.

    bool operator==(const Calendar&) const = default;
};

struct MapSheet {
    bool inUse = false;
    std::string picture; ///< The digest of the player's own, which is kept in an entry. Empty for a plain sheet.
    int height = plainSheetHeight;
    int lastPlace = 0;
    int lastForce = 0;

    bool operator==(const MapSheet&) const = default;
};

struct War {
    std::set<SideId> sides; ///< Those that have had a force on the map as a day passed.
    std::vector<Meeting> meetings;
    std::vector<BattleSite> battles;

    bool operator==(const War&) const = default;
};

/// Each list is in order of key.
struct CampaignMap {
    MapSheet sheet;
    Calendar calendar;
    War war;
    std::vector<Place> places;
    std::vector<Road> roads;
    std::vector<Force> forces;
    std::vector<Sighting> sightings;

    // These ignore case and accents.
    [[nodiscard]] const Place* placeNamed(std::string_view name) const;
    [[nodiscard]] const Force* forceNamed(std::string_view name) const;
    // These refuse what is not there.
    [[nodiscard]] const Place& place(std::string_view name) const;
    [[nodiscard]] const Force& force(std::string_view name) const;

    /// Its forces go, and it holds nothing.
    void forget(SideId side);

    bool operator==(const CampaignMap&) const = default;
};

/// The meeting that a battle is fought over, with what its result will change as that stood before.
struct MeetingFought {
    Meeting meeting;
    int day = 0;
    std::vector<Force> forces;
    std::optional<Place> place;

    bool operator==(const MeetingFought&) const = default;
};

/// In a list that is in order of key; or null.
template <class List, class Key>
auto* withKey(List& list, const Key& key) {
    const auto found = std::ranges::lower_bound(list, key, {}, [](const auto& each) { return each.key(); });
    return found != list.end() && found->key() == key ? &*found : nullptr;
}

/// In place of any with the same key.
template <class T>
T& putInOrder(std::vector<T>& list, T item) {
    const auto place = std::ranges::lower_bound(list, item.key(), {}, &T::key);
    return place != list.end() && place->key() == item.key() ? (*place = std::move(item))
                                                             : *list.insert(place, std::move(item));
}

template <class T>
struct ListChange {
    std::vector<T> set;
    std::vector<T> dropped;

    bool operator==(const ListChange&) const = default;
};

/// The event by which one map becomes another.
struct MapChanged {
    std::optional<MapSheet> sheet;
    std::optional<Calendar> calendar;
    std::optional<War> war;
    ListChange<Place> places;
    ListChange<Road> roads;
    ListChange<Force> forces;
    ListChange<Sighting> sightings;

    bool operator==(const MapChanged&) const = default;
};

MapChanged changeBetween(const CampaignMap& from, const CampaignMap& to);
void applyChange(CampaignMap& map, const MapChanged& change);

} // namespace standfast
