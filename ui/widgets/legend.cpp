#include "ui/widgets/legend.h"

#include "ui/theme/painting.h"
#include "ui/theme/theme.h"

#include <QFontMetrics>
#include <QPainter>

#include <algorithm>
#include <utility>

namespace standfast::ui {
namespace {

constexpr int legendPixels = 12;
constexpr int swatchSide = 9;
constexpr int swatchRoom = 13;

} // namespace

Legend::Legend() {
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void Legend::present(std::vector<Item> items) {
    if (items != items_) {
        items_ = std::move(items);
        updateGeometry();
        update();
    }
    setHidden(items_.empty());
}

std::vector<QRect> Legend::arrange(int width) const {
    const QFont font = fontOf(legendPixels);
    const int height = QFontMetrics(font).height();
    std::vector<QRect> areas;
    QPoint next;
    for (const Item& item : items_) {
        const int wide = std::min(width, scaled(swatchRoom) + textWidth(item.text, font));
        if (next.x() + wide > width) {
            next = {0, next.y() + height};
        }
        areas.emplace_back(next, QSize(wide, height));
        next.rx() += wide + scaled(12);
    }
    return areas;
}

int Legend::heightForWidth(int width) const {
    return items_.empty() ? 0 : arrange(width).back().bottom() + 1;
}

void Legend::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const std::vector<QRect> areas = arrange(width());
    const int side = scaled(swatchSide);
    for (std::size_t index = 0; index < areas.size(); ++index) {
        const QRect& area = areas[index];
        painter.fillRect(area.left(), area.top() + ((area.height() + 1 - side) / 2), side, side, items_[index].colour);
        paintText(painter, area.adjusted(scaled(swatchRoom), 0, 0, 0), items_[index].text, fontOf(legendPixels),
                  Colours::current().muted);
    }
}

} // namespace standfast::ui
