#include "ui/widgets/grid_view.h"

#include "ui/theme/role.h"
#include "ui/theme/theme.h"

#include <QHeaderView>
#include <QResizeEvent>
#include <QScrollBar>
#include <algorithm>

namespace standfast::ui {

GridView::GridView(const QString& name, QList<int> shares, int rowHeight)
    : shares_(std::move(shares)), rowHeight_(rowHeight) {
    setAccessibleName(name);
    setRole(this, Role::Grid);
    setSelectionBehavior(SelectRows);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumSize(60, 60);
    verticalHeader()->hide();
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setTextElideMode(Qt::ElideRight);
}

void GridView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    verticalHeader()->setDefaultSectionSize(scaled(rowHeight_));
    for (int column = 0; column + 1 < shares_.size(); ++column) {
        setColumnWidth(column, viewport()->width() * shares_[column] / 100);
    }
    fitColumns();
    fitRows();
}

int GridView::widthWanted(int column) const {
    constexpr int mostMeasured = 60;
    int widest = horizontalHeader()->sectionSizeHint(column);
    for (int row = 0; row < std::min(mostMeasured, model()->rowCount()); ++row) {
        const QModelIndex cell = model()->index(row, column);
        widest = std::max(widest, fontMetrics().horizontalAdvance(cell.data().toString()) +
                                      scaled(cell.data(Qt::CheckStateRole).isValid() ? 40 : 14));
    }
    return widest;
}

void GridView::fitColumns() {
    std::vector<std::pair<int, int>> wanted; // Each width, with its column.
    for (int column = 0; wordWrap() && isVisible() && column < model()->columnCount(); ++column) {
        if (!isColumnHidden(column)) {
            wanted.emplace_back(widthWanted(column), column);
        }
    }
    // The narrowest are served first, and the widest share what is left.
    std::ranges::sort(wanted);
    int room = viewport()->width();
    int spare = room;
    for (const auto& each : wanted) {
        spare -= each.first;
    }
    for (auto each = wanted.begin(); each != wanted.end(); ++each) {
        const auto left = static_cast<int>(wanted.end() - each);
        const int width =
            spare > 0 ? each->first + (spare / static_cast<int>(wanted.size())) : std::min(each->first, room / left);
        setColumnWidth(each->second, width);
        room -= width;
    }
}

void GridView::wrapCells() {
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    const auto later = [this](const auto* sender, auto signal) {
        connect(
            sender, signal, this,
            [this] {
                fitColumns();
                fitRows();
            },
            Qt::QueuedConnection);
    };
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, [this] { fitRows(); }, Qt::QueuedConnection);
    later(model(), &QAbstractItemModel::modelReset);
    later(model(), &QAbstractItemModel::layoutChanged);
    later(model(), &QAbstractItemModel::dataChanged);
}

void GridView::fitRows() {
    for (int row = std::max(0, rowAt(0));
         wordWrap() && isVisible() && row < model()->rowCount() && rowViewportPosition(row) < viewport()->height();
         ++row) {
        int height = scaled(rowHeight_);
        for (int column = 0; column < model()->columnCount(); ++column) {
            if (isColumnHidden(column)) {
                continue;
            }
            const QModelIndex cell = model()->index(row, column);
            const int room = columnWidth(column) - scaled(cell.data(Qt::CheckStateRole).isValid() ? 36 : 10);
            height = std::max(
                height, fontMetrics().boundingRect(0, 0, room, 0, Qt::TextWordWrap, cell.data().toString()).height() +
                            scaled(6));
        }
        setRowHeight(row, height);
    }
}

} // namespace standfast::ui
