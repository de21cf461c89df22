#include "ui/pages/chart_painting.h"

#include "base/lookup.h"
#include "base/result.h"
#include "platform/files.h"
#include "ui/theme/qt_text.h"

#include <QApplication>
#include <QBuffer>
#include <QIcon>
#include <QPainter>
#include <QPixmapCache>

namespace standfast::ui {
namespace {

void paintShape(QPainter& painter, const Chart::Block& block) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(toQString(block.fill)));
    painter.drawRoundedRect(QRectF(block.box.x, block.box.y, block.box.width, block.box.height), block.radius,
                            block.radius);
}

QPolygonF polygonOf(const std::vector<std::pair<double, double>>& points) {
    QPolygonF polygon;
    for (const auto& [x, y] : points) {
        polygon << QPointF(x, y);
    }
    return polygon;
}

void paintShape(QPainter& painter, const Chart::Polygon& polygon) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(toQString(polygon.fill)));
    painter.drawPolygon(polygonOf(polygon.corners));
}

void paintShape(QPainter& painter, const Chart::Line& line) {
    QPen pen(QColor(toQString(line.colour)), line.thickness, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (line.dash > 0) {
        pen.setDashPattern({line.dash / line.thickness, Chart::dashGap / line.thickness});
    }
    painter.setPen(pen);
    painter.drawPolyline(polygonOf(line.points));
}

QFont fontFor(const Pen& pen) {
    QFont font = QApplication::font();
    font.setPixelSize(pen.size);
    font.setBold(pen.bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

void paintShape(QPainter& painter, const Chart::Words& words) {
    const QFont font = fontFor(words.pen);
    const QString text = toQString(words.text);
    const std::map<Pen::Anchor, double> shares{
        {Pen::Anchor::Start, 0}, {Pen::Anchor::Middle, 0.5}, {Pen::Anchor::End, 1}};
    painter.setFont(font);
    painter.setPen(QColor(toQString(words.pen.colour)));
    painter.drawText(
        QPointF(words.x - (QFontMetricsF(font).horizontalAdvance(text) * shares.at(words.pen.anchor)), words.baseline),
        text);
}

void paintShape(QPainter& painter, const Chart::Photo& photo) {
    // It is kept at no more than the size that is wanted, as a PDF stores what it is given.
    const QRectF area(photo.box.x, photo.box.y, photo.box.width, photo.box.height);
    const int width = qRound(2 * area.width());
    const QString key = QString("chart photo %1 %2").arg(toQString(digestOf(*photo.jpeg))).arg(width);
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture.loadFromData(QByteArray::fromStdString(*photo.jpeg), "JPEG");
        picture = picture.width() > width ? picture.scaledToWidth(width, Qt::SmoothTransformation) : picture;
        QPixmapCache::insert(key, picture);
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawPixmap(area, picture, picture.rect());
}

/// It may be larger than it need be.
QRectF boundsOf(const Chart::Shape& shape) {
    const auto around = [](const QRectF& area, double margin) {
        return area.adjusted(-margin, -margin, margin, margin);
    };
    return std::visit(
        Overloaded{
            [&](const Chart::Line& line) { return around(polygonOf(line.points).boundingRect(), line.thickness); },
            [&](const Chart::Polygon& polygon) { return around(polygonOf(polygon.corners).boundingRect(), 1); },
            [&](const Chart::Words& words) {
                const double width = words.pen.size * static_cast<double>(words.text.size());
                return around({words.x - width, words.baseline, 2 * width, 0}, 1.5 * words.pen.size);
            },
            [&](const auto& boxed) {
                return around({boxed.box.x, boxed.box.y, boxed.box.width, boxed.box.height}, 1);
            }},
        shape);
}

} // namespace

double chartTextWidth(const std::string& text, const Pen& pen) {
    return QFontMetricsF(fontFor(pen)).horizontalAdvance(toQString(text));
}

void paintShapes(QPainter& painter, const std::vector<Chart::Shape>& shapes, const QRectF& within) {
    for (const Chart::Shape& shape : shapes) {
        if (boundsOf(shape).intersects(within)) {
            std::visit([&](const auto& each) { paintShape(painter, each); }, shape);
        }
    }
}

void paintChart(QPainter& painter, const Chart& chart, const QRectF& area) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(area.topLeft());
    painter.scale(area.width() / chart.width, area.height() / chart.height);
    paintShapes(painter, chart.shapes, {0, 0, chart.width, chart.height});
    painter.restore();
}

std::string pngOf(const std::vector<Chart>& charts) {
    constexpr double margin = 16;
    constexpr double zoom = 2;
    QSizeF size(0, margin);
    for (const Chart& chart : charts) {
        size = {std::max(size.width(), chart.width + (2 * margin)), size.height() + chart.height + margin};
    }
    QImage picture((size * zoom).toSize(), QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    painter.scale(zoom, zoom);
    double top = margin;
    for (const Chart& chart : charts) {
        paintChart(painter, chart, {margin, top, chart.width, chart.height});
        top += chart.height + margin;
    }
    painter.end();
    QBuffer png;
    if (!picture.save(&png, "PNG")) {
        refuse("These charts are too large for one picture. Save them one at a time, with a right click.");
    }
    return png.data().toStdString();
}

QIcon appIcon() {
    QIcon icon;
    for (const int size : {32, 64, 256}) {
        QPixmap picture(size, size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paintChart(painter, emblem(), picture.rect());
        painter.end();
        icon.addPixmap(picture);
    }
    return icon;
}

} // namespace standfast::ui
