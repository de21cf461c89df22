#include "map/map_drawing.h"

#include "base/lookup.h"
#include "base/text.h"
#include "map/calendar.h"
#include "map/place_layout.h"

namespace standfast {
namespace {

Pen inked(Pen pen, std::string colour) {
    pen.colour = std::move(colour);
    return pen;
}

void addLabel(Shapes& shapes, const MapLayout::Label& label, const std::string& plate, const Pen& pen) {
    shapes.emplace_back(Chart::Block{label.box, plate, 4});
    addWords(shapes, middleOf(label.box), label.text, pen);
}

void addSwords(Shapes& shapes, Point middle, double size, const std::string& colour, const std::string& halo) {
    const auto [x, y] = middle;
    addDisc(shapes, middle, size * 1.45, halo);
    for (const double way : {-1.0, 1.0}) {
        shapes.emplace_back(
            Chart::Line{{{x - (way * size), y - size}, {x + (way * size), y + size}}, colour, size * 0.34});
        shapes.emplace_back(
            Chart::Line{{{x + (way * size * 0.15), y + (size * 0.9)}, {x + (way * size * 0.9), y + (size * 0.15)}},
                        colour,
                        size * 0.28});
    }
}

/// A tower with battlements.
Chart::Polygon keepAt(Point middle, double radius, const std::string& fill) {
    Chart::Polygon keep{.fill = fill};
    const std::vector<Point> outline{{-1, 1},        {-1, -1},    {-0.55, -1}, {-0.55, -0.68},
                                     {-0.22, -0.68}, {-0.22, -1}, {0.22, -1},  {0.22, -0.68},
                                     {0.55, -0.68},  {0.55, -1},  {1, -1},     {1, 1}};
    for (const auto& [x, y] : outline) {
        keep.corners.emplace_back(middle.first + (x * radius), middle.second + (y * radius));
    }
    return keep;
}

void drawSheet(Shapes& shapes, const MapView& view, const MapLayout& layout, const MapColours& colours) {
    shapes.emplace_back(Chart::Block{layout.sheet, blended(colours.paper, colours.road, 0.45), 8});
    shapes.emplace_back(Chart::Block{grown(layout.sheet, -1), colours.paper, 7});
    // The country that each side holds.
    const double reach = 62 * layout.scale;
    for (const auto& [share, tint] : {std::pair{1.0, 0.07}, {0.7, 0.13}}) {
        for (const Place& each : view.places) {
            const Point middle = layout.places.at(each.id).middle;
            const Box& sheet = layout.sheet;
            const double room =
                std::min({reach, middle.first - sheet.x, middle.second - sheet.y, sheet.x + sheet.width - middle.first,
                          sheet.y + sheet.height - middle.second});
            if (each.holder != SideId{}) {
                addDisc(shapes, middle, share * room,
                        blended(colours.paper, colours.inkOf(view.colourOf(each.holder)), tint));
            }
        }
    }
}

void drawRoads(Shapes& shapes, const MapView& view, const MapLayout& layout, const MapColours& colours) {
    const double width = std::clamp(layout.scale * 4, 1.0, 2.6);
    for (const Road& each : view.roads) {
        const std::vector ends{layout.places.at(each.one).middle, layout.places.at(each.other).middle};
        if (!view.sheet.picture.empty()) {
            shapes.emplace_back(Chart::Line{ends, colours.plate, width + 3});
        }
        shapes.emplace_back(Chart::Line{ends, colours.road, width});
    }
}

void drawPlace(Shapes& shapes, const MapView& view, const MapLayout& layout, const Place& place,
               const MapColours& colours) {
    const MapLayout::PlaceMark& mark = layout.places.at(place.id);
    const bool held = place.holder != SideId{};
    const bool seen = !view.inSight || view.inSight->empty() || view.inSight->contains(place.id);
    const std::string own = held ? std::string(view.colourOf(place.holder)) : colours.plate;
    const std::string fill = seen || !held ? own : blended(own, colours.paper, 0.35);
    const std::string rim = held ? colours.plate : colours.muted;
    if (place.home != SideId{}) {
        Chart::Polygon keep = keepAt(mark.middle, mark.radius - 1, fill);
        std::vector<Point> edge = keep.corners;
        edge.insert(edge.end(), keep.corners.begin(), keep.corners.begin() + 2);
        shapes.emplace_back(Chart::Line{std::move(edge), rim, 3});
        shapes.emplace_back(std::move(keep));
    } else {
        addDisc(shapes, mark.middle, mark.radius, rim);
        addDisc(shapes, mark.middle, mark.radius - 1.5, fill);
    }
    if (constexpr int mostShown = 99;
        place.worth > 0 && place.worth <= mostShown && mark.radius > layout.textSize * 0.7) {
        addWords(shapes, {mark.middle.first, mark.middle.second + (place.home != SideId{} ? mark.radius / 6 : 0)},
                 number(place.worth), inked(layout.counterPen(), held ? "#ffffff" : colours.text));
    }
    if (mark.name) {
        const std::string plate =
            view.sheet.picture.empty() ? blended(colours.paper, colours.plate, 0.6) : colours.plate;
        addLabel(shapes, *mark.name, plate, inked(layout.namePen(), seen ? colours.text : colours.muted));
    }
}

/// The same way, a little to its right, so that two who meet head on both show.
std::vector<Point> keepingRight(const std::vector<Point>& points, double by) {
    std::vector<Point> moved;
    moved.reserve(points.size());
    for (std::size_t index = 0; index < points.size(); ++index) {
        const Point from = points[index == 0 ? 0 : index - 1];
        const Point to = points[std::min(index + 1, points.size() - 1)];
        const Point ahead = towards({0, 0}, {to.first - from.first, to.second - from.second}, by);
        moved.emplace_back(points[index].first - ahead.second, points[index].second + ahead.first);
    }
    return moved;
}

} // namespace

std::string MapColours::inkOf(std::string_view side) const {
    return blended(side, "#ffffff", lift);
}

std::vector<Trek> treksIn(std::span<const MapView> days) {
    std::vector<Trek> treks;
    std::map<ForceId, std::size_t> latest;
    for (std::size_t index = 1; index < days.size(); ++index) {
        const MapView& before = days[index - 1];
        const MapView& after = days[index];
        for (const MapView::Counter& each : after.forces) {
            const MapView::Counter* was = withKey(before.forces, each.id);
            if (was == nullptr || !before.isInView(*was) || !after.isInView(each) || was->at == each.at ||
                before.calendar.day == after.calendar.day) {
                continue;
            }
            const auto known = latest.find(each.id);
            const std::vector<Whereabouts>* stops = known != latest.end() ? &treks[known->second].stops : nullptr;
            if (stops == nullptr || stops->back() != was->at || contains(*stops, each.at)) {
                latest[each.id] = treks.size();
                treks.push_back({each.side, {was->at}, each.id});
            }
            treks[latest.at(each.id)].stops.push_back(each.at);
        }
    }
    return treks;
}

void drawMarch(Shapes& shapes, const MapView& view, const MapLayout& layout, const Trek& trek,
               const MapColours& colours, bool toCome) {
    if (trek.stops.size() < 2 ||
        !std::ranges::all_of(trek.stops, [&](const Whereabouts& at) { return layout.has(view, at); })) {
        return;
    }
    std::vector<Point> points;
    for (const Whereabouts& at : trek.stops) {
        if (!at.isOnRoad() || &at == &trek.stops.front() || &at == &trek.stops.back()) {
            points.push_back(layout.pointOf(view, at));
        }
    }
    points = keepingRight(points, toCome ? 0 : 6);
    const Whereabouts& end = trek.stops.back();
    const Point last = points[points.size() - 2];
    const double clear = end.isOnRoad() ? 7 : layout.places.at(end.place).radius + 2;
    points.back() = towards(points.back(), last, std::min(clear, lengthBetween(points.back(), last) / 2));
    addArrow(shapes, std::move(points),
             {colours.inkOf(view.colourOf(trek.side)), view.sheet.picture.empty() ? colours.paper : colours.plate, 3.4,
              toCome ? 7.0 : 0.0});
}

void drawCounter(Shapes& shapes, const MapView& view, const MapLayout& layout, const MapView::Counter& force,
                 const MapColours& colours) {
    const MapLayout::Label& counter = layout.forces.at(force.id).counter;
    const std::string_view own = view.colourOf(force.side);
    const bool fresh = view.isInView(force);
    const std::string faded = blended(colours.inkOf(own), colours.plate, 0.55);
    shapes.emplace_back(Chart::Block{counter.box, fresh ? colours.plate : faded, 5});
    shapes.emplace_back(
        Chart::Block{grown(counter.box, -1), fresh ? std::string(own) : blended(faded, colours.plate, 0.8), 4});
    const auto [x, y] = middleOf(counter.box);
    if (counter.text.empty()) {
        return;
    }
    if (fresh) {
        addWords(shapes, {x, y}, counter.text, inked(layout.counterPen(), "#ffffff"));
    } else {
        addWords(shapes, {x, y - (counter.box.height / 5)}, counter.text,
                 inked(layout.counterPen(), blended(colours.inkOf(own), colours.muted, 0.35)));
        addWords(shapes, {x, y + (counter.box.height / 4.5)}, counter.more, inked(layout.smallPen(), colours.muted));
    }
}

Shapes drawMap(const MapView& view, const MapLayout& layout, const MapColours& colours,
               const std::vector<Trek>& treks) {
    Shapes shapes;
    if (view.sheet.picture.empty()) {
        drawSheet(shapes, view, layout, colours);
    }
    drawRoads(shapes, view, layout, colours);
    for (const Trek& each : treks) {
        drawMarch(shapes, view, layout, each, colours, false);
    }
    for (const MapView::Counter& each : view.forces) {
        Trek ahead{each.side, {each.at}};
        if (each.known && treks.empty()) {
            std::ranges::transform(each.known->route, std::back_inserter(ahead.stops),
                                   [](PlaceId id) { return Whereabouts{id}; });
        }
        drawMarch(shapes, view, layout, ahead, colours, true);
        const MapLayout::ForceMark& mark = layout.forces.at(each.id);
        const std::string ink =
            blended(colours.inkOf(view.colourOf(each.side)), colours.paper, view.isInView(each) ? 0 : 0.5);
        shapes.emplace_back(Chart::Line{{mark.stands, middleOf(mark.counter.box)}, ink, 1.6});
        addDisc(shapes, mark.stands, layout.textSize * 0.5, colours.plate);
        addDisc(shapes, mark.stands, (layout.textSize * 0.5) - 1.5, ink);
    }
    for (const Meeting& each : view.meetings) {
        const double radius =
            (each.at.isOnRoad() ? layout.textSize * 0.6 : layout.places.at(each.at.place).radius * 1.15) + 5;
        addDisc(shapes, layout.pointOf(view, each.at), radius, colours.alarm);
    }
    for (const MapLayout::Label& each : layout.days) {
        addLabel(shapes, each, view.sheet.picture.empty() ? colours.paper : colours.plate,
                 inked(layout.smallPen(), colours.muted));
    }
    for (const Place& each : view.places) {
        drawPlace(shapes, view, layout, each, colours);
    }
    for (const Meeting& each : view.meetings) {
        addSwords(shapes, layout.pointOf(view, each.at), layout.textSize * 0.55, colours.alarm, colours.plate);
    }
    for (const MapView::Counter& each : view.forces) {
        drawCounter(shapes, view, layout, each, colours);
    }
    return shapes;
}

Chart mapChart(const MapView& view, const std::vector<Trek>& treks, const std::shared_ptr<const std::string>& picture) {
    constexpr double width = 660;
    constexpr double tallest = 820;
    constexpr int textSize = 12;
    // A chart starts at its own corner.
    MapView shifted = view;
    const Box extent = extentOf(view);
    const auto points = pointsOf(view.places, view.roads, view.sheet.height);
    for (Place& each : shifted.places) {
        each.point = {points.at(each.id).x - static_cast<int>(extent.x),
                      points.at(each.id).y - static_cast<int>(extent.y)};
    }
    shifted.sheet.picture = picture ? view.sheet.picture : "";
    const double scale = std::min(width / extent.width, tallest / extent.height);
    const MapLayout layout = layOutMap(shifted, scale, textSize);
    Chart chart{.title = translate("The map on {}", dateInWords(view.calendar, view.calendar.day)),
                .width = layout.sheet.width,
                .height = layout.sheet.height};
    if (picture) {
        chart.shapes.emplace_back(Chart::Photo{
            {-extent.x * scale, -extent.y * scale, sheetWidth * scale, view.sheet.height * scale}, picture});
    }
    std::ranges::move(drawMap(shifted, layout, {}, treks), std::back_inserter(chart.shapes));
    return chart;
}

} // namespace standfast
