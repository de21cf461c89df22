#include "ui/theme/painting.h"

#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"

#include <QBrush>
#include <QCache>
#include <QCoreApplication>
#include <QPainter>
#include <QPen>
#include <QPointer>
#include <QPolygonF>
#include <QSizeF>
#include <QStaticText>
#include <QStyle>
#include <QTransform>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

namespace standfast::ui {
namespace {

/// Shaping text is most of the cost of painting, and most text is the same from one frame to the next.
class ShapedTexts : public QObject {
public:
    using QObject::QObject;

    /// Shortened to `room`, unless that is negative.
    static QStaticText& of(const QString& text, const QFont& font, int room) {
        static QPointer<ShapedTexts> kept; // It goes with the application, while there are still fonts.
        kept = kept != nullptr ? kept.data() : new ShapedTexts(QCoreApplication::instance());
        const Key key{{text, font}, room};
        if (!kept->texts_.contains(key)) {
            // Noto Sans has no minus sign, and a second font is slow to find. Its en dash looks the same.
            const QString drawn = QString(text).replace(u'−', u'–');
            auto* shaped =
                new QStaticText(room < 0 ? drawn : QFontMetrics(font).elidedText(drawn, Qt::ElideRight, room));
            shaped->setTextFormat(Qt::PlainText);
            shaped->prepare({}, font);
            kept->texts_.insert(key, shaped);
        }
        return *kept->texts_.object(key);
    }

private:
    using Key = std::pair<std::pair<QString, QFont>, int>;
    QCache<Key, QStaticText> texts_{1500};
};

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
    // Smoothing costs by the pixel, so only the ends of a tall box get it.
    if (const qreal end = std::ceil(radius) + 2; area.height() > 12 * end && fill.isValid() && area == area.toRect()) {
        const QRectF middle = area.adjusted(0, end, 0, -end);
        painter.fillRect(middle, fill);
        for (const qreal x :
             edge.isValid() ? std::vector<qreal>{area.left(), area.right() - 1} : std::vector<qreal>()) {
            painter.fillRect(QRectF(x, middle.top(), 1, middle.height()), edge);
        }
        for (const qreal y : {area.top(), middle.bottom()}) {
            painter.save();
            painter.setClipRect(QRectF(area.left(), y, area.width(), end), Qt::IntersectClip);
            paintBox(painter, {area.left(), y == area.top() ? y : y - end, area.width(), 2 * end}, radius, fill, edge);
            painter.restore();
        }
        return;
    }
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

void paintChevron(QPainter& painter, const QRectF& area, bool up) {
    const QPointF centre = area.center();
    const qreal rise = up ? -2 : 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Colours::current().muted, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(
        QPolygonF({centre + QPointF(-5, -rise), centre + QPointF(-1, rise), centre + QPointF(3, -rise)}));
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
    const qreal share = size < scaled(40) ? 0.5 : 0.44;
    font.setPixelSize(std::max(1, qRound(size * (face.size() > 2 ? 0.3 : share))));
    painter.setFont(font);
    painter.setPen(Colours::current().onTone);
    painter.drawText(area, Qt::AlignCenter, face);
    painter.restore();
}

int textWidth(const QString& text, const QFont& font) {
    return text.isEmpty() ? 0 : qRound(ShapedTexts::of(text, font, -1).size().width());
}

int paintText(QPainter& painter, const QRect& area, const QString& text, const QFont& font, const QColor& colour,
              Qt::Alignment alignment) {
    if (text.isEmpty()) {
        return 0;
    }
    const QString line = leftToRight(text.left(400).simplified());
    const QStaticText& shaped =
        ShapedTexts::of(line, font, textWidth(line, font) <= area.width() ? -1 : std::max(0, area.width()));
    const QSize size(qRound(shaped.size().width()), QFontMetrics(font).height());
    painter.setFont(font);
    painter.setPen(colour);
    const QRect place = QStyle::alignedRect(Qt::LeftToRight, alignment | Qt::AlignVCenter, size, area);
    painter.drawStaticText(place.topLeft(), shaped);
    if (font.strikeOut()) { // Static text leaves this out.
        painter.fillRect(place.left(), place.center().y() + 2, place.width(), 1, colour);
    }
    return size.width();
}

QString fittedName(const QString& name, const QFont& font, int width) {
    const qsizetype space = name.lastIndexOf(' ');
    if (space < 0 || name.mid(space).toInt() == 0 || textWidth(name, font) <= width) {
        return name;
    }
    const QString ending = name.mid(space);
    return QFontMetrics(font).elidedText(name.left(space), Qt::ElideRight, width - textWidth(ending, font) - 2) +
           ending;
}

int paintBadge(QPainter& painter, const QRect& area, const QString& text, const QFont& font, const QColor& colour) {
    const QFontMetrics metrics(font);
    const int height = metrics.height() + 2;
    const int width = std::min(area.width(), textWidth(text, font) + height);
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
