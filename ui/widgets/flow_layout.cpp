#include "ui/widgets/flow_layout.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace standfast::ui {

FlowLayout::FlowLayout(int across, int down) : across_(across), down_(down) {
    setContentsMargins(0, 0, 0, 0);
}

FlowLayout::~FlowLayout() {
    qDeleteAll(items_);
}

void FlowLayout::addItem(QLayoutItem* item) {
    items_.append(item);
    invalidate();
}

QLayoutItem* FlowLayout::takeAt(int index) {
    sizes_.clear();
    return index >= 0 && index < count() ? items_.takeAt(index) : nullptr;
}

void FlowLayout::invalidate() {
    sizes_.clear();
    QLayout::invalidate();
}

QSize FlowLayout::sizeWithin(int width) const {
    if (!sizes_.contains(width)) {
        sizes_[width] = arrange({0, 0, width, 0}, false);
    }
    return sizes_.at(width);
}

QSize FlowLayout::minimumSize() const {
    QSize size(0, 0);
    for (const QLayoutItem* item : items_) {
        size = size.expandedTo(item->minimumSize());
    }
    return size.grownBy(contentsMargins());
}

void FlowLayout::setGeometry(const QRect& area) {
    QLayout::setGeometry(area);
    std::ignore = arrange(area, true);
}

QSize FlowLayout::arrange(const QRect& area, bool place) const {
    const QRect inner = area.marginsRemoved(contentsMargins());
    QSize used(0, 0);
    QList<std::pair<QLayoutItem*, QRect>> line;
    int lineHeight = 0;
    const auto endLine = [&] {
        const int top = used.height() + (used.height() > 0 && !line.empty() ? down_ : 0);
        for (const auto& [item, box] : line) {
            if (place) {
                item->setGeometry(box.translated(inner.left(), inner.top() + top + ((lineHeight - box.height()) / 2)));
            }
            used.setWidth(std::max(used.width(), box.right() + 1));
        }
        used.setHeight(top + std::exchange(lineHeight, 0));
        line.clear();
    };
    for (QLayoutItem* item : items_) {
        if (item->isEmpty()) {
            continue;
        }
        const int width = std::min(item->sizeHint().width(), std::max(inner.width(), 1));
        const int height = item->hasHeightForWidth() ? item->heightForWidth(width) : item->sizeHint().height();
        if (!line.empty() && line.back().second.right() + across_ + width >= inner.width()) {
            endLine();
        }
        line.append({item, QRect(line.empty() ? 0 : line.back().second.right() + 1 + across_, 0, width, height)});
        lineHeight = std::max(lineHeight, height);
    }
    endLine();
    return used.grownBy(contentsMargins());
}

} // namespace standfast::ui
