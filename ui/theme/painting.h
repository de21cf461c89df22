#pragma once

#include <QColor>
#include <QFont>
#include <QRectF>

class QPainter;

namespace standfast::ui {

/// A rounded box. An invalid colour leaves out the fill or the edge.
void paintBox(QPainter& painter, const QRectF& area, qreal radius, const QColor& fill, const QColor& edge = {});
void paintTick(QPainter& painter, const QRectF& area, const QColor& colour);
/// The sign of a list that drops down, or of a step up or down.
void paintChevron(QPainter& painter, const QRectF& area, bool up = false);
/// A die of the right shape for its number of sides, with `face` on it.
void paintDie(QPainter& painter, const QRectF& area, int sides, const QString& face, const QColor& colour);
int textWidth(const QString& text, const QFont& font);
/// One line of plain text, shortened if it must be. Returns the width that it took.
int paintText(QPainter& painter, const QRect& area, const QString& text, const QFont& font, const QColor& colour,
              Qt::Alignment alignment = Qt::AlignLeft);
/// Shortened to `width` before any number that ends it, which is all that tells one copy of a unit from the next.
QString fittedName(const QString& name, const QFont& font, int width);
/// An outlined word at the right of `area`. Returns its width.
int paintBadge(QPainter& painter, const QRect& area, const QString& text, const QFont& font, const QColor& colour);
/// How much is left, coloured by how little.
void paintGauge(QPainter& painter, const QRectF& area, int left, int start);

} // namespace standfast::ui
