#include "map/road_net.h"

#include <queue>
#include <ranges>

namespace standfast {

const Routes::Step* Routes::stepAt(PlaceId place) const {
    const auto found = std::ranges::lower_bound(steps_, place, {}, &Step::place);
    return found != steps_.end() && found->place == place && found->days >= 0 ? &*found : nullptr;
}

std::optional<int> Routes::daysTo(PlaceId place) const {
    const Step* step = stepAt(place);
    return step != nullptr ? std::optional(step->days) : std::nullopt;
}

std::vector<PlaceId> Routes::routeTo(PlaceId place) const {
    std::vector<PlaceId> route;
    for (const Step* step = stepAt(place); step != nullptr && step->days > 0;
         step = step->from < 0 ? nullptr : &steps_[step->from]) {
        route.push_back(step->place);
    }
    std::ranges::reverse(route);
    return route;
}

RoadNet::RoadNet(const std::vector<Place>& places, const std::vector<Road>& roads) : links_(places.size()) {
    std::ranges::transform(places, std::back_inserter(ids_), &Place::id);
    for (const Road& road : roads) {
        links_.at(indexOf(road.one)).push_back({road.other, road.days, indexOf(road.other)});
        links_.at(indexOf(road.other)).push_back({road.one, road.days, indexOf(road.one)});
    }
}

int RoadNet::indexOf(PlaceId place) const {
    return static_cast<int>(std::ranges::lower_bound(ids_, place) - ids_.begin());
}

std::span<const RoadNet::Link> RoadNet::linksOf(PlaceId place) const {
    return links_.at(indexOf(place));
}

int RoadNet::daysBetween(PlaceId one, PlaceId other) const {
    const auto links = linksOf(one);
    const auto found = std::ranges::find(links, other, &Link::to);
    return found == links.end() ? 0 : found->days;
}

std::vector<RoadNet::Link> RoadNet::neighboursOf(const Whereabouts& at) const {
    if (!at.isOnRoad()) {
        return links_.at(indexOf(at.place));
    }
    const int beyond = (2 * daysBetween(at.place, at.towards)) - at.halfDays;
    return {{at.place, (at.halfDays + 1) / 2, indexOf(at.place)}, {at.towards, (beyond + 1) / 2, indexOf(at.towards)}};
}

Routes RoadNet::routesFrom(const Whereabouts& at) const {
    Routes routes;
    std::ranges::transform(ids_, std::back_inserter(routes.steps_), [](PlaceId id) { return Routes::Step{id}; });
    std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> open;
    const auto reach = [&](int index, int days, int from) {
        if (Routes::Step& step = routes.steps_[index]; step.days < 0 || days < step.days) {
            step = {step.place, days, from};
            open.emplace(days, index);
        }
    };
    if (at.isOnRoad()) {
        std::ranges::for_each(neighboursOf(at), [&](const Link& end) { reach(end.index, end.days, -1); });
    } else {
        reach(indexOf(at.place), 0, -1);
    }
    while (!open.empty()) {
        const auto [days, index] = open.top();
        open.pop();
        if (days == routes.steps_[index].days) {
            for (const Link& link : links_[index]) {
                reach(link.index, days + link.days, index);
            }
        }
    }
    return routes;
}

Whereabouts RoadNet::stepTowards(const Whereabouts& at, PlaceId next) const {
    Whereabouts to = at;
    if (!at.isOnRoad()) {
        to = {std::min(at.place, next), std::max(at.place, next),
              at.place < next ? 0 : 2 * daysBetween(at.place, next)};
    }
    to.halfDays += next == to.towards ? 1 : -1;
    return to.halfDays <= 0 || to.halfDays >= 2 * daysBetween(to.place, to.towards) ? Whereabouts{next} : to;
}

int RoadNet::daysAlong(Whereabouts at, const std::vector<PlaceId>& route) const {
    int days = 0;
    for (const PlaceId next : route) {
        for (const Link& link : neighboursOf(std::exchange(at, {next}))) {
            days += link.to == next ? link.days : 0;
        }
    }
    return days;
}

} // namespace standfast
