#include "ui/campaign/forces_table.h"
#include "ui/roster/edit_many.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/label.h"
#include "ui/widgets/widget_factory.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QModelIndexList>
#include <algorithm>

namespace standfast::ui {

ForcesTable::ForcesTable(Document& document, ForcesModel::Purpose purpose)
    : GridView(tr("Forces"), purpose == ForcesModel::Purpose::Campaign ? QList{19, 9, 11, 13, 9, 11, 28}
                                                                       : QList{22, 10, 11, 14, 10, 14, 19}),
      document_(&document), model_(new ForcesModel(document, purpose, this)) {
    QTableView::setModel(model_);
    wrapCells();
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
}

QWidget* ForcesTable::makeFilters() {
    QLineEdit* words = makeField(tr("Filter the forces"), tr("Filter by name, side, group, quality or state"));
    QComboBox* showing = makeList(tr("Show"));
    QComboBox* sorting = makeList(tr("Sort by"));
    showing->addItems({tr("All who are left"), tr("Everyone, the lost too"), tr("In this battle"), tr("In reserve"),
                       tr("Elsewhere"), tr("Under strength"), tr("Lost")});
    sorting->addItems({tr("In roster order"), tr("By name"), tr("By side"), tr("By group"), tr("By quality"),
                       tr("By strength"), tr("By state"), tr("By record")});
    const auto filter = [this, words, showing] {
        model_->setFilter({static_cast<ForcesModel::Filter::Showing>(showing->currentIndex()),
                           words->text().simplified().toStdString()});
    };
    connect(words, &QLineEdit::textChanged, this, filter);
    connect(showing, &QComboBox::currentIndexChanged, this, filter);
    connect(sorting, &QComboBox::activated, this, [this](int place) { sortByColumn(place - 1, Qt::AscendingOrder); });
    connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, sorting,
            [sorting](int column) { sorting->setCurrentIndex(column + 1); });
    auto* row = makeRow(6, {words, showing, sorting});
    row->setStretch(0, 2);
    row->setStretch(1, 1);
    row->setStretch(2, 1);
    return wrapLayout(row);
}

QWidget* ForcesTable::makePresenceButtons() {
    QList<QWidget*> parts{new Label(tr("Those chosen are"), Role::Small)};
    for (const Presence presence : presenceChoices) {
        parts << makeButton(toQString(shownText(presence)), Button::Shape::Chip, [this, presence] {
            if (const std::vector<CombatantId> who = chosen(); !who.empty()) {
                placeAll(*document_, who, presence);
            } else {
                document_->tell(tr("Choose someone in the table first. Ctrl or Shift adds more."));
            }
        });
    }
    return flowOf(parts);
}

std::vector<CombatantId> ForcesTable::chosen() const {
    QModelIndexList rows = selectionModel()->selectedRows();
    std::ranges::sort(rows, {}, &QModelIndex::row);
    std::vector<CombatantId> all;
    std::ranges::transform(rows, std::back_inserter(all),
                           [this](const QModelIndex& row) { return model_->who(row.row()); });
    return all;
}

void ForcesTable::resizeEvent(QResizeEvent* event) {
    // With little room, names matter more than these.
    for (const auto column : {ForcesModel::Column::Group, ForcesModel::Column::Quality}) {
        setColumnHidden(static_cast<int>(column), width() < scaled(660));
    }
    GridView::resizeEvent(event);
}

void ForcesTable::keyPressEvent(QKeyEvent* event) {
    // Or Space would untick a row that is not even highlighted.
    if (!selectionModel()->hasSelection() && (event->key() == Qt::Key_Space || plainKeyOf(*event).size() == 1)) {
        event->ignore();
    } else {
        GridView::keyPressEvent(event);
    }
}

} // namespace standfast::ui
