#include "ui/review/chart_view.h"

#include "base/messages.h"
#include "ui/pages/chart_painting.h"
#include "ui/theme/painting.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"

#include <QMouseEvent>
#include <QPaintEvent>
#include <QPainter>
#include <algorithm>

namespace standfast::ui {

ChartView::ChartView(Chart chart) : chart_(std::move(chart)) {
    setAccessibleName(toQString(chart_.title));
    setMouseTracking(true);
    std::vector<std::string> words;
    std::ranges::transform(chart_.spots, std::back_inserter(words), &Chart::Spot::words);
    setAccessibleDescription(toQString(join(words, "\n")));
}

void ChartView::mark(EntryId entry) {
    if (std::exchange(marked_, entry) != entry) {
        update();
    }
}

double ChartView::scaleFor(int width) const {
    return std::min(width / chart_.width, scaled(120) / 100.0);
}

int ChartView::heightForWidth(int width) const {
    return qRound(chart_.height * scaleFor(width)) + 1;
}

QRectF ChartView::areaOf(const Box& box) const {
    const double scale = scaleFor(width());
    return {box.x * scale, box.y * scale, box.width * scale, box.height * scale};
}

const Chart::Spot* ChartView::spotAt(QPointF point) const {
    const auto found =
        std::ranges::find_if(chart_.spots, [&](const Chart::Spot& spot) { return areaOf(spot.box).contains(point); });
    return found == chart_.spots.end() ? nullptr : &*found;
}

void ChartView::paintEvent(QPaintEvent* /*event*/) {
    // A long roster's chart has too many words to set at every step.
    if (picture_.size() != size() * devicePixelRatioF()) {
        picture_ = QPixmap(size() * devicePixelRatioF());
        picture_.setDevicePixelRatio(devicePixelRatioF());
        picture_.fill(Qt::transparent);
        QPainter onPicture(&picture_);
        paintChart(onPicture, chart_, areaOf({0, 0, chart_.width, chart_.height}));
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, picture_);
    QRectF column;
    for (const Chart::Spot& spot : chart_.spots) {
        column |= spot.entry == marked_ ? areaOf(spot.box) : QRectF();
    }
    if (!column.isNull()) {
        paintBox(painter, column.adjusted(-1, -1, 1, 1) & rect(), 4, {}, Colours::current().link);
    }
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
    const Chart::Spot* spot = spotAt(event->position());
    setToolTip(spot == nullptr ? QString() : asTip(toQString(spot->words)));
    setCursor(spot == nullptr ? Qt::ArrowCursor : Qt::PointingHandCursor);
}

void ChartView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::RightButton) {
        Q_EMIT savingAsked();
    } else if (const Chart::Spot* spot = spotAt(event->position())) {
        Q_EMIT chosen(spot->entry);
    }
}

} // namespace standfast::ui
