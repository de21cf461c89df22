#include "ui/test_panel/result_chart.h"

#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/label.h"

#include <QGridLayout>

namespace standfast::ui {

ResultChart::ResultChart() {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(1);
    grid->setColumnStretch(3, 1);
}

void ResultChart::present(const std::vector<ChartLine>& lines) {
    auto* grid = qobject_cast<QGridLayout*>(layout());
    while (rows_.size() < lines.size()) {
        const int at = static_cast<int>(rows_.size());
        const Row& row =
            rows_.emplace_back(Row{new Label({}, Role::Bold), new Label({}, Role::Bold), new Label({}, Role::Muted)});
        row.faces->setWordWrap(false);
        row.faces->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        grid->addWidget(row.faces, at, 0);
        grid->addWidget(row.result, at, 1);
        grid->addWidget(row.band, at, 2);
    }
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const ChartLine line = index < lines.size() ? lines[index] : ChartLine();
        const Row& row = rows_[index];
        QPalette ink;
        ink.setColor(QPalette::WindowText, Colours::current().of(line.tone));
        row.result->setPalette(ink);
        row.faces->showText(toQString(line.faces));
        row.result->showText(toQString(line.result));
        row.band->showText(toQString(line.band));
    }
    setHidden(lines.empty());
}

} // namespace standfast::ui
