#pragma once

#include "page/drawing.h"

class QIcon;
class QPainter;
class QRectF;
class QString;

namespace standfast::ui {

double chartTextWidth(const std::string& text, const Pen& pen);
/// Only those that could show `within` that area.
void paintShapes(QPainter& painter, const std::vector<Chart::Shape>& shapes, const QRectF& within);
void paintChart(QPainter& painter, const Chart& chart, const QRectF& area);

/// As one PNG picture, each beneath the last, on white and at twice their size.
std::string pngOf(const std::vector<Chart>& charts);

QIcon appIcon();

} // namespace standfast::ui
