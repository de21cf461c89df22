#include "map/map_layout.h"

#include "base/text.h"
#include "map/calendar.h"
#include "map/place_layout.h"

#include <cmath>
#include <numbers>

namespace standfast {
namespace {

constexpr std::size_t longestLabel = 28;

/// Hands out room on the sheet, first come first served.
class Room {
public:
    explicit Room(const Box& sheet) : sheet_(sheet) {}

    void take(const Box& box) { taken_.push_back(box); }

    [[nodiscard]] bool isFree(const Box& box) const {
        const Box padded = grown(box, 1);
        return encloses(sheet_, {box.x, box.y}) && encloses(sheet_, {box.x + box.width, box.y + box.height}) &&
               std::ranges::none_of(taken_, [&](const Box& each) { return overlaps(each, padded); });
    }

    /// Beside `middle` and clear of it by `gap`: as near as can be, and where it covers least of the `lines`.
    std::optional<Box> takeBeside(Point middle, double gap, Point size,
                                  const std::vector<std::pair<Point, Point>>& lines, int rings, double facing) {
        constexpr int directions = 12;
        std::vector<std::pair<double, Box>> choices;
        for (int ring = 0; ring < rings; ++ring) {
            for (int step = 0; step < directions; ++step) {
                const double angle = 2 * std::numbers::pi * step / directions;
                const double reach = gap + (ring * (size.second + 3));
                const Box box = boxAround({middle.first + (reach * std::sin(angle)) +
                                               (std::clamp(1.4 * std::sin(angle), -1.0, 1.0) * size.first / 2),
                                           middle.second + (reach * std::cos(angle)) +
                                               (std::clamp(1.4 * std::cos(angle), -1.0, 1.0) * size.second / 2)},
                                          size.first, size.second);
                const auto covered = std::ranges::count_if(lines, [&](const auto& line) { return crosses(line, box); });
                choices.emplace_back((2.0 * ring) + (2.5 * static_cast<double>(covered)) -
                                         (0.5 * facing * std::cos(angle)) + (step % 3 == 0 ? 0 : 0.3),
                                     box);
            }
        }
        std::ranges::stable_sort(choices, {}, &std::pair<double, Box>::first);
        const auto best = std::ranges::find_if(choices, [&](const auto& each) { return isFree(each.second); });
        return best == choices.end() ? std::nullopt : std::optional(taken_.emplace_back(best->second));
    }

private:
    static bool crosses(const std::pair<Point, Point>& line, const Box& box) {
        const auto [from, to] = line;
        const Box span{std::min(from.first, to.first), std::min(from.second, to.second),
                       std::abs(to.first - from.first), std::abs(to.second - from.second)};
        const auto [x, y] = middleOf(box);
        const double side =
            ((to.first - from.first) * (y - from.second)) - ((to.second - from.second) * (x - from.first));
        return overlaps(grown(span, 1), box) &&
               2 * std::abs(side) < (span.width * box.height) + (span.height * box.width);
    }

    Box sheet_;
    std::vector<Box> taken_;
};

Box extentOfPoints(const std::map<PlaceId, MapPoint>& points, int sheetHeight) {
    constexpr int margin = 30;
    MapPoint least{0, 0};
    MapPoint most{sheetWidth, sheetHeight};
    for (const auto& [id, point] : points) {
        const auto beyond = [](int at, int edge) { return at < 0 || at > edge ? 3 * margin : 0; };
        least = {std::min(least.x, point.x - beyond(point.x, sheetWidth)),
                 std::min(least.y, point.y - beyond(point.y, sheetHeight))};
        most = {std::max(most.x, point.x + beyond(point.x, sheetWidth)),
                std::max(most.y, point.y + beyond(point.y, sheetHeight))};
    }
    return {1.0 * least.x, 1.0 * least.y, 1.0 * (most.x - least.x), 1.0 * (most.y - least.y)};
}

class Arranger {
public:
    Arranger(const MapView& view, MapLayout& layout, const TextMeasure& widthOf)
        : view_(&view), layout_(&layout), widthOf_(&widthOf), room_(layout.sheet), line_(layout.textSize * 1.5) {
        for (const auto& [id, mark] : layout.places) {
            room_.take(boxAround(mark.middle, 2 * mark.radius, 2 * mark.radius));
        }
        for (const Road& each : view.roads) {
            const std::pair line(layout.places.at(each.one).middle, layout.places.at(each.other).middle);
            roadsAt_[each.one].push_back(line);
            roadsAt_[each.other].push_back(line);
        }
        for (const MapView::Counter& each : view.forces) {
            room_.take(boxAround(layout.pointOf(view, each.at), line_ * 0.7, line_ * 0.7));
        }
    }

    void nameOf(const Place& place) {
        MapLayout::PlaceMark& mark = layout_->places.at(place.id);
        const std::string text = shortened(place.name, longestLabel);
        if (const auto box =
                room_.takeBeside(mark.middle, mark.radius + 3,
                                 {(*widthOf_)(text, layout_->namePen()) + 8, line_ * 0.92}, roadsAt_[place.id], 1, 1)) {
            mark.name = {*box, text};
        }
    }

    void counterOf(const MapView::Counter& force) {
        const Point stands = layout_->pointOf(*view_, force.at);
        const bool fresh = view_->isInView(force);
        const std::string text = fmt::format("{} · {}", shortened(force.name, longestLabel), force.strength);
        const std::string more = fresh ? "" : translate("last seen {}", briefDate(view_->calendar, force.seen));
        const double width =
            std::max((*widthOf_)(text, layout_->counterPen()), (*widthOf_)(more, layout_->smallPen())) + 14;
        const double gap = (force.at.isOnRoad() ? line_ * 0.35 : layout_->places.at(force.at.place).radius) + 7;
        const auto& roads = roadsAt_[force.at.place];
        if (const auto box = room_.takeBeside(stands, gap, {width, line_ * (fresh ? 1.1 : 1.75)}, roads, 4, -1)) {
            layout_->forces[force.id] = {stands, {*box, text, more}};
        } else {
            const auto dot = room_.takeBeside(stands, gap - 5, {line_ * 0.6, line_ * 0.6}, {}, 3, -1);
            layout_->forces[force.id] = {stands, {dot.value_or(boxAround(stands, line_ * 0.6, line_ * 0.6))}};
        }
    }

    void daysOf(const Road& road) {
        const Point from = layout_->places.at(road.one).middle;
        const Point to = layout_->places.at(road.other).middle;
        const std::string text = counted(road.days, "{} day", "{} days");
        const double length = lengthBetween(from, to);
        for (const std::string& words : {text, number(road.days)}) {
            const double width = (*widthOf_)(words, layout_->smallPen()) + 8;
            for (const double share : {0.5, 0.35, 0.65}) {
                if (const Box box = boxAround(towards(from, to, length * share), width, line_ * 0.8);
                    length > 3 * width && room_.isFree(box)) {
                    room_.take(box);
                    layout_->days.push_back({box, words});
                    return;
                }
            }
        }
    }

private:
    const MapView* view_;
    MapLayout* layout_;
    const TextMeasure* widthOf_;
    Room room_;
    double line_;
    std::map<PlaceId, std::vector<std::pair<Point, Point>>> roadsAt_;
};

} // namespace

bool MapLayout::has(const MapView& view, const Whereabouts& at) const {
    return at.isOnRoad() ? withKey(view.roads, std::pair(at.place, at.towards)) != nullptr : places.contains(at.place);
}

Point MapLayout::pointOf(const MapView& view, const Whereabouts& at) const {
    const Point from = places.at(at.place).middle;
    if (!at.isOnRoad()) {
        return from;
    }
    const Point to = places.at(at.towards).middle;
    const Road& road = *withKey(view.roads, std::pair(at.place, at.towards));
    return towards(from, to, lengthBetween(from, to) * std::min(1.0, at.halfDays / (2.0 * road.days)));
}

Box extentOf(const MapView& view) {
    return extentOfPoints(pointsOf(view.places, view.roads, view.sheet.height), view.sheet.height);
}

MapLayout layOutMap(const MapView& view, double scale, int textSize, const TextMeasure& widthOf) {
    const auto points = pointsOf(view.places, view.roads, view.sheet.height);
    const Box extent = extentOfPoints(points, view.sheet.height);
    MapLayout layout{
        scale, textSize, {extent.x * scale, extent.y * scale, extent.width * scale, extent.height * scale}};
    const double shrunk = std::clamp(scale * 1.8, 0.4, 1.0);
    for (const Place& each : view.places) {
        const double radius =
            textSize * shrunk * (0.72 + (0.1 * std::min(each.worth, 3)) + (each.home != SideId{} ? 0.12 : 0));
        layout.places[each.id] = {{points.at(each.id).x * scale, points.at(each.id).y * scale}, radius};
    }
    Arranger arranger(view, layout, widthOf);
    std::ranges::for_each(view.places, [&](const Place& each) { arranger.nameOf(each); });
    for (const bool fresh : {true, false}) {
        for (const MapView::Counter& each : view.forces) {
            if (view.isInView(each) == fresh) {
                arranger.counterOf(each);
            }
        }
    }
    std::ranges::for_each(view.roads, [&](const Road& each) { arranger.daysOf(each); });
    return layout;
}

} // namespace standfast
