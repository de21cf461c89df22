#include "map/place_layout.h"

#include "map/road_net.h"

#include <cmath>
#include <numbers>

namespace standfast {
namespace {

using Points = std::map<PlaceId, MapPoint>;
using Columns = std::vector<std::vector<PlaceId>>;

/// By how many roads they are from `start`. Each column is in the order of the one before, so few roads cross.
Columns columnsFrom(const RoadNet& net, PlaceId start) {
    Columns columns;
    std::set<PlaceId> reached{start};
    for (std::vector<PlaceId> column{start}; !column.empty();) {
        columns.push_back(std::exchange(column, {}));
        for (const PlaceId each : columns.back()) {
            for (const RoadNet::Link& link : net.linksOf(each)) {
                if (reached.insert(link.to).second) {
                    column.push_back(link.to);
                }
            }
        }
    }
    return columns;
}

Points inColumns(const std::vector<Place>& places, const RoadNet& net, int sheetHeight) {
    Columns columns;
    std::set<PlaceId> placed;
    for (const Place& place : places) {
        if (placed.contains(place.id)) {
            continue;
        }
        // From one end of the map, and that nearer to the place that was named first.
        const PlaceId far = columnsFrom(net, place.id).back().front();
        for (const std::vector<PlaceId>& column : columnsFrom(net, columnsFrom(net, far).back().front())) {
            placed.insert(column.begin(), column.end());
            columns.push_back(column);
        }
    }
    constexpr int leastGap = 130;
    constexpr int mostInRow = 25;
    const int across = std::min(mostInRow, static_cast<int>(columns.size()));
    const int deepest = static_cast<int>(std::ranges::max(columns, {}, &std::vector<PlaceId>::size).size());
    const int width = std::max(sheetWidth, across * leastGap);
    const int height = std::max(std::ssize(columns) > mostInRow ? 0 : sheetHeight, deepest * leastGap);
    Points points;
    for (int index = 0; index < std::ssize(columns); ++index) {
        const int band = index / mostInRow;
        const int column = band % 2 == 0 ? index % mostInRow : mostInRow - 1 - (index % mostInRow);
        const int count = static_cast<int>(columns[index].size());
        for (int row = 0; row < count; ++row) {
            // A stagger keeps the roads within a column, and those of a ladder, from lying along one line.
            points[columns[index][row]] = {(width * ((2 * column) + 1) / (2 * across)) + (row % 2 * 36) - 12,
                                           (band * height) + (height * ((2 * row) + 1) / (2 * count)) +
                                               (index % 2 * 44) - 22};
        }
    }
    return points;
}

/// The first spot with room around it, going out in rings.
MapPoint roomNear(MapPoint middle, const Points& points, int sheetHeight) {
    constexpr int leastGap = 110;
    constexpr int ringsOnSheet = 10;
    for (int ring = 0;; ++ring) {
        for (int step = 0; step <= 6 * ring; ++step) {
            const double angle = 2 * std::numbers::pi * step / ((6 * ring) + 1);
            const MapPoint spot{middle.x + static_cast<int>(ring * (leastGap + 5) * std::cos(angle)),
                                middle.y + static_cast<int>(ring * (leastGap + 5) * std::sin(angle))};
            const bool onSheet = spot.x > 40 && spot.x < sheetWidth - 40 && spot.y > 40 && spot.y < sheetHeight - 40;
            if ((onSheet || ring > ringsOnSheet) && std::ranges::none_of(points, [&](const auto& each) {
                    return std::abs(each.second.x - spot.x) < leastGap &&
                           std::abs(each.second.y - spot.y) < leastGap * 2 / 3;
                })) {
                return spot;
            }
        }
    }
}

} // namespace

Points pointsOf(const std::vector<Place>& places, const std::vector<Road>& roads, int sheetHeight) {
    Points points;
    for (const Place& each : places) {
        if (each.point) {
            points[each.id] = *each.point;
        }
    }
    if (points.size() == places.size()) {
        return points;
    }
    const RoadNet net(places, roads);
    if (points.empty()) {
        return inColumns(places, net, sheetHeight);
    }
    for (const Place& each : places) {
        const auto links = net.linksOf(each.id);
        const auto near =
            std::ranges::find_if(links, [&](const RoadNet::Link& link) { return points.contains(link.to); });
        if (!each.point) {
            points[each.id] =
                roomNear(near == links.end() ? MapPoint{sheetWidth / 2, sheetHeight / 2} : points.at(near->to), points,
                         sheetHeight);
        }
    }
    return points;
}

} // namespace standfast
