#include "widgets/painting.h"

#include "widgets/theme.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace standfast::ui {
namespace {

/// Corners within a square from -1 to 1.
QPolygonF outlineOf(int sides) {
    if (sides == 4) {
        return QList<QPointF>{{0, -1}, {1, 0.72}, {-1, 0.72}};
    }
    if (sides == 6) {
        return QList<QPointF>{{-0.8, -0.8}, {0.8, -0.8}, {0.8, 0.8}, {-0.8, 0.8}};
    }
    if (sides == 10) {
        return QList<QPointF>{{0, -1}, {0.94, -0.12}, {0.76, 0.5}, {0, 1}, {-0.76, 0.5}, {-0.94, -0.12}};
    }
    const std::map<int, int> known{{8, 4}, {12, 5}, {20, 6}};
    const int corners = known.contains(sides) ? known.at(sides) : 10;
    QPolygonF outline;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / corners;
        outline << QPointF(std::sin(angle), -std::cos(angle));
    }
    return outline;
}

} // namespace

void paintBox(QPainter& painter, const QRectF& area, qreal radius, const QColor& fill, const QColor& edge) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge.isValid() ? QPen(edge, 1) : QPen(Qt::NoPen));
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    painter.drawRoundedRect(edge.isValid() ? area.adjusted(0.5, 0.5, -0.5, -0.5) : area, radius, radius);
    painter.restore();
}

void paintTick(QPainter& painter, const QRectF& area, const QColor& colour) {
    const auto at = [&](qreal x, qreal y) { return area.topLeft() + QPointF(x * area.width(), y * area.height()); };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, area.width() / 8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({at(0.25, 0.52), at(0.43, 0.7), at(0.76, 0.32)}));
    painter.restore();
}

void paintDie(QPainter& painter, const QRectF& area, int sides, const QString& face, const QColor& colour) {
    const qreal size = std::min(area.width(), area.height());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, size * 0.1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colour);
    painter.drawPolygon(QTransform::fromTranslate(area.center().x(), area.center().y())
                            .scale(size * 0.45, size * 0.45)
                            .map(outlineOf(sides)));
    QFont font = fontOf(1, true);
    const qreal share = size < scaled(40) ? 0.5 : 0.42;
    font.setPixelSize(std::max(1, qRound(size * (face.size() > 2 ? 0.3 : share))));
    painter.setFont(font);
    painter.setPen(Colours::current().onTone);
    painter.drawText(area, Qt::AlignCenter, face);
    painter.restore();
}

int paintText(QPainter& painter, const QRect& area, const QString& text, const QFont& font, const QColor& colour,
              Qt::Alignment alignment) {
    const QFontMetrics metrics(font);
    const QString shown = metrics.elidedText(text.simplified(), Qt::ElideRight, area.width());
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(area, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                     shown);
    return metrics.horizontalAdvance(shown);
}

int paintBadge(QPainter& painter, const QRect& area, const QString& text, const QFont& font, const QColor& colour) {
    const QFontMetrics metrics(font);
    const int height = metrics.height() + 2;
    const int width = std::min(area.width(), metrics.horizontalAdvance(text) + height);
    const QRect pill(area.right() + 1 - width, area.top() + ((area.height() - height) / 2), width, height);
    paintBox(painter, pill, height / 2.0, {}, colour);
    paintText(painter, pill, text, font, colour, Qt::AlignHCenter);
    return width;
}

void paintGauge(QPainter& painter, const QRectF& area, int left, int start) {
    const Colours& colours = Colours::current();
    const double share = start > 0 ? std::clamp(static_cast<double>(left) / start, 0.0, 1.0) : 0;
    const QColor worn = share > 0.5 ? colours.caution : colours.bad;
    paintBox(painter, area, area.height() / 2, colours.line);
    paintBox(painter, {area.topLeft(), QSizeF(area.width() * share, area.height())}, area.height() / 2,
             share > 0.75 ? colours.good : worn);
}

} // namespace standfast::ui
