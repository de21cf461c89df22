#include "page/drawing.h"

#include "base/markup.h"

#include <fmt/format.h>

namespace standfast {
namespace {

std::string elementOf(const Chart::Block& block) {
    return fmt::format(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" rx="{}" fill="{}"/>)", block.box.x,
                       block.box.y, block.box.width, block.box.height, block.radius, block.fill);
}

std::string listOf(const std::vector<std::pair<double, double>>& points) {
    std::string list;
    for (const auto& [x, y] : points) {
        list += fmt::format("{:.1f},{:.1f} ", x, y);
    }
    return list;
}

std::string elementOf(const Chart::Polygon& polygon) {
    return fmt::format(R"(<polygon points="{}" fill="{}"/>)", listOf(polygon.corners), polygon.fill);
}

std::string elementOf(const Chart::Line& line) {
    return fmt::format(R"(<polyline points="{}" fill="none" stroke="{}" stroke-width="{}" stroke-dasharray="{}"/>)",
                       listOf(line.points), line.colour, line.thickness,
                       line.dash > 0 ? fmt::format("{},{}", line.dash, Chart::dashGap) : "none");
}

std::string elementOf(const Chart::Words& words) {
    const Pen& pen = words.pen;
    return fmt::format(
        R"(<text x="{:.1f}" y="{:.1f}" font-size="{}" font-weight="{}" text-anchor="{}" fill="{}">{}</text>)", words.x,
        words.baseline, pen.size, pen.bold ? "bold" : "normal", keyOf(pen.anchor), pen.colour, htmlText(words.text));
}

std::string elementOf(const Chart::Photo& photo) {
    return fmt::format(
        R"(<image x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" href="data:image/jpeg;base64,{}"/>)",
        photo.box.x, photo.box.y, photo.box.width, photo.box.height, base64(*photo.jpeg));
}

} // namespace

std::string svgOf(const Chart& chart) {
    std::string elements;
    for (const auto& shape : chart.shapes) {
        elements += std::visit([](const auto& each) { return elementOf(each); }, shape);
    }
    return fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}" width="{0}" height="{1}" )"
                       R"(role="img" font-family="Noto Sans, sans-serif" style="background:{4}">)"
                       R"(<title>{2}</title>{3}</svg>)",
                       chart.width, chart.height, htmlText(chart.title), elements, chart.ground);
}

Chart emblem() {
    return {.title = "Standfast",
            .width = 64,
            .height = 64,
            .shapes = {Chart::Polygon{{{32, 2}, {61, 24}, {54, 48}, {32, 62}, {10, 48}, {3, 24}}, "#3b6ea8"},
                       Chart::Polygon{{{32, 2}, {61, 24}, {54, 48}, {32, 62}}, "#2f5c90"},
                       Chart::Block{{22.3, 13.3, 3.4, 38.4}, "#ffffff", 1.7},
                       Chart::Polygon{{{26, 17}, {48, 17}, {42, 25}, {48, 33}, {26, 33}}, "#f3c969"}},
            .ground = "none"};
}

} // namespace standfast
