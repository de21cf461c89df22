#pragma once

#include "campaign/model/campaign_map.h"

#include <map>
#include <span>

namespace standfast {

/// The quickest way from one spot to every place that can be reached from it.
class Routes {
public:
    [[nodiscard]] std::optional<int> daysTo(PlaceId place) const;
    /// The places on the way, and last of all that one. Empty where it is the start, or cannot be reached.
    [[nodiscard]] std::vector<PlaceId> routeTo(PlaceId place) const;

private:
    friend class RoadNet;

    struct Step {
        PlaceId place{};
        int days = -1;
        int from = -1; ///< Among `steps_`.
    };

    [[nodiscard]] const Step* stepAt(PlaceId place) const;

    std::vector<Step> steps_;
};

/// The roads of a map, arranged for finding the way.
class RoadNet {
public:
    struct Link {
        PlaceId to{};
        int days = 0;
        int index = 0; ///< Of that place, among them all.
    };

    RoadNet(const std::vector<Place>& places, const std::vector<Road>& roads);

    [[nodiscard]] std::span<const Link> linksOf(PlaceId place) const;
    /// The places at the ends of its road, or one road away from it; each with the days that it takes to get there.
    [[nodiscard]] std::vector<Link> neighboursOf(const Whereabouts& at) const;
    [[nodiscard]] Routes routesFrom(const Whereabouts& at) const;
    /// Half a day's march on, towards a neighbour.
    [[nodiscard]] Whereabouts stepTowards(const Whereabouts& at, PlaceId next) const;
    /// How long `route` takes from `at`.
    [[nodiscard]] int daysAlong(Whereabouts at, const std::vector<PlaceId>& route) const;

private:
    [[nodiscard]] int indexOf(PlaceId place) const;
    [[nodiscard]] int daysBetween(PlaceId one, PlaceId other) const;

    std::vector<PlaceId> ids_;
    std::vector<std::vector<Link>> links_;
};

} // namespace standfast
