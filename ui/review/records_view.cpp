#include "ui/review/records_view.h"

#include "ui/theme/qt_text.h"
#include "ui/widgets/progress.h"
#include "ui/widgets/widget_factory.h"

#include <QBoxLayout>
#include <QHeaderView>

namespace standfast::ui {

RecordsView::RecordsView(Document& document)
    : document_(&document), wholeCampaign_(new QCheckBox(tr("In every battle"))),
      table_(new GridView(tr("Records"), {25, 14, 13, 9, 10, 10, 10, 9})), rows_(new QStandardItemModel(this)) {
    wholeCampaign_->setAccessibleName(wholeCampaign_->text());
    rows_->setHorizontalHeaderLabels(
        {tr("Name"), tr("Side"), tr("Inflicted"), tr("Lost"), tr("Routs"), tr("Rallies"), tr("Tests"), tr("Battles")});
    rows_->horizontalHeaderItem(2)->setToolTip(asTip(tr("The losses that it is known to have caused")));
    table_->setModel(rows_);
    table_->wrapCells();
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->horizontalHeader()->setSortIndicator(2, Qt::DescendingOrder);
    table_->setSortingEnabled(true);
    setLayout(makeColumn(4, {wholeCampaign_, table_}));
    connect(wholeCampaign_, &QCheckBox::toggled, this, &RecordsView::fill);
}

void RecordsView::present(const Battle& battle) {
    battle_ = battle;
    fill();
}

void RecordsView::fill() {
    const History history = document_->history();
    if (const std::pair wanted(history.head(), wholeCampaign_->isChecked() ? 0 : battle_.number);
        std::exchange(shown_, wanted) == wanted) {
        return;
    }
    Tallies tallies;
    const auto still = document_->pauseWatching();
    document_->check(attempt([&] {
        const std::vector<Battle> battles =
            wholeCampaign_->isChecked() ? orRefuse(history.battles()) : std::vector{battle_};
        withProgress(this, tr("Adding up the records"),
                     [&](const Progress& progress) { tallies = orRefuse(history.tallies(battles, progress)); });
    }));
    rows_->setRowCount(0);
    for (const auto& [who, each] : tallies) {
        QList<QStandardItem*> row{new QStandardItem(toQString(each.name)), new QStandardItem(toQString(each.side))};
        for (const int figure : {each.inflicted, each.lost, each.routs, each.rallies, each.tests, each.battles}) {
            row.emplace_back(new QStandardItem)->setData(figure, Qt::DisplayRole);
        }
        rows_->appendRow(row);
    }
    rows_->sort(table_->horizontalHeader()->sortIndicatorSection(), table_->horizontalHeader()->sortIndicatorOrder());
}

} // namespace standfast::ui
