#pragma once

#include "map/forces.h"

namespace standfast {

/// Whose eyes a map is seen through.
struct Viewer {
    std::optional<std::vector<SideId>> sides; ///< With no list he sees everything, and with an empty one only battles.

    [[nodiscard]] bool knowsAllOf(SideId side) const { return !sides || std::ranges::count(*sides, side) > 0; }

    bool operator==(const Viewer&) const = default;
};

/// The one at the window. He has the eyes of the sides that are not programmed until the campaign ends. Where all or
/// none are programmed, he is an umpire and sees everything.
Viewer playerOf(const Situation& situation);
/// Whoever reads a report that keeps secrets. He may be either of an umpire's players.
Viewer readerOf(const Situation& situation);

/// A map as someone knows it. Whatever tells of a map, or draws one, has nothing else to go by.
struct MapView {
    struct Counter {
        ForceId id{};
        std::string name;
        SideId side{};
        Whereabouts at;
        int seen = 0; ///< The day on which it was there.
        int strength = 0;
        std::optional<Force> known; ///< Where the viewer knows all of it.
        int full = 0;

        [[nodiscard]] ForceId key() const { return id; }

        bool operator==(const Counter&) const = default;
    };

    MapSheet sheet;
    Calendar calendar;
    std::vector<Side> sides;
    std::map<SideId, std::string_view> colours; ///< Of each of those.
    std::vector<Place> places;                  ///< Each with the holder that he knows of.
    std::vector<Road> roads;
    std::vector<Counter> forces;
    std::optional<std::set<PlaceId>> inSight; ///< None for one who sees everything.
    std::vector<Meeting> meetings;
    std::vector<BattleSite> battles;

    [[nodiscard]] bool isInView(const Counter& counter) const { return counter.seen == calendar.day; }
    [[nodiscard]] std::string_view colourOf(SideId side) const;
    [[nodiscard]] std::string nameOf(SideId side) const;
    [[nodiscard]] std::string nameOf(PlaceId place) const;

    bool operator==(const MapView&) const = default;
};

MapView viewOf(const Situation& situation, const Viewer& viewer);
/// Of a map that has just been looked round, as that of any event has.
MapView viewOf(const CampaignMap& map, const std::vector<Side>& sides, const ForceStrengths& strengths,
               const Viewer& viewer);

} // namespace standfast
