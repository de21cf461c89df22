#pragma once

#include "page/drawing.h"

#include <functional>
#include <optional>

namespace standfast {

// What drawing a map and drawing a battlefield have in common.

using Point = std::pair<double, double>;
using Shapes = std::vector<Chart::Shape>;
/// The width of some words in a pen.
using TextMeasure = std::function<double(const std::string&, const Pen&)>;

/// For where there is no font to ask. It errs on the wide side.
double estimatedWidth(const std::string& text, const Pen& pen);

/// `share` of the way from one colour to the other. Both are written #rrggbb.
std::string blended(std::string_view from, std::string_view to, double share);

Box boxAround(Point middle, double width, double height);
Box grown(const Box& box, double by);
Point middleOf(const Box& box);
bool overlaps(const Box& one, const Box& other);
bool encloses(const Box& box, Point point);
/// So far from one point towards another.
Point towards(Point from, Point to, double length);
double lengthBetween(Point from, Point to);

void addDisc(Shapes& shapes, Point middle, double radius, const std::string& fill);
void addWords(Shapes& shapes, Point middle, std::string text, Pen pen);

struct ArrowStyle {
    std::string colour;
    std::string halo; ///< Around it, to part it from what it crosses.
    double thickness = 3;
    double dash = 0;
};

/// Through each of `points`, with its head at the last.
void addArrow(Shapes& shapes, std::vector<Point> points, const ArrowStyle& style);

} // namespace standfast
