#include "page/sketching.h"

#include "base/text.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace standfast {

double estimatedWidth(const std::string& text, const Pen& pen) {
    // Letters that take three bytes or more are mostly those of East Asia, which are square.
    const auto square = std::ranges::count_if(text, [](unsigned char byte) { return byte >= 0xE3; });
    const double narrow = static_cast<double>(characterCount(text)) - static_cast<double>(square);
    return pen.size * ((narrow * (pen.bold ? 0.6 : 0.56)) + static_cast<double>(square));
}

std::string blended(std::string_view from, std::string_view to, double share) {
    std::string colour = "#";
    for (const std::size_t at : {1, 3, 5}) {
        const auto part = [&](std::string_view of) { return std::stoi(std::string(of.substr(at, 2)), nullptr, 16); };
        colour += fmt::format("{:02x}", std::lround(std::lerp(part(from), part(to), share)));
    }
    return colour;
}

Box boxAround(Point middle, double width, double height) {
    return {middle.first - (width / 2), middle.second - (height / 2), width, height};
}

Box grown(const Box& box, double by) {
    return {box.x - by, box.y - by, box.width + (2 * by), box.height + (2 * by)};
}

Point middleOf(const Box& box) {
    return {box.x + (box.width / 2), box.y + (box.height / 2)};
}

bool overlaps(const Box& one, const Box& other) {
    return one.x < other.x + other.width && other.x < one.x + one.width && one.y < other.y + other.height &&
           other.y < one.y + one.height;
}

bool encloses(const Box& box, Point point) {
    return overlaps(box, {point.first, point.second, 0, 0});
}

double lengthBetween(Point from, Point to) {
    return std::hypot(to.first - from.first, to.second - from.second);
}

Point towards(Point from, Point to, double length) {
    const double share = length / std::max(lengthBetween(from, to), 1e-6);
    return {std::lerp(from.first, to.first, share), std::lerp(from.second, to.second, share)};
}

void addDisc(Shapes& shapes, Point middle, double radius, const std::string& fill) {
    shapes.emplace_back(Chart::Block{boxAround(middle, 2 * radius, 2 * radius), fill, radius});
}

void addWords(Shapes& shapes, Point middle, std::string text, Pen pen) {
    shapes.emplace_back(Chart::Words{middle.first, middle.second + (pen.size * 0.35), std::move(text), std::move(pen)});
}

void addArrow(Shapes& shapes, std::vector<Point> points, const ArrowStyle& style) {
    const Point tip = points.back();
    const Point last = points.at(points.size() - 2);
    const double length = std::min(5 + (2.6 * style.thickness), lengthBetween(last, tip));
    const Point neck = towards(tip, last, length);
    const Point across{(tip.second - neck.second) * 0.55, (neck.first - tip.first) * 0.55};
    const std::vector<Point> head{tip,
                                  {neck.first + across.first, neck.second + across.second},
                                  {neck.first - across.first, neck.second - across.second}};
    points.back() = towards(tip, last, length - 1);
    shapes.emplace_back(Chart::Line{points, style.halo, style.thickness + 3});
    shapes.emplace_back(Chart::Line{{head[0], head[1], head[2], head[0], head[1]}, style.halo, 3});
    shapes.emplace_back(Chart::Line{std::move(points), style.colour, style.thickness, style.dash});
    shapes.emplace_back(Chart::Polygon{head, style.colour});
}

} // namespace standfast
