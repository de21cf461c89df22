#include "widgets/grid.h"

#include "widgets/theme.h"

#include <QHeaderView>
#include <QResizeEvent>

namespace standfast::ui {

Grid::Grid(const QString& name, QList<int> shares, int rowHeight) : shares_(std::move(shares)), rowHeight_(rowHeight) {
    setAccessibleName(name);
    setProperty("role", "grid");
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

void Grid::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    verticalHeader()->setDefaultSectionSize(scaled(rowHeight_));
    for (int column = 0; column + 1 < shares_.size(); ++column) {
        setColumnWidth(column, viewport()->width() * shares_[column] / 100);
    }
}

} // namespace standfast::ui
