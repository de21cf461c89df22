#include "ui/test_panel/forecast_view.h"

#include "base/text.h"
#include "ui/test_panel/odds_bar.h"
#include "ui/test_panel/result_chart.h"
#include "ui/theme/qt_text.h"
#include "ui/widgets/label.h"
#include "ui/widgets/widget_factory.h"

#include <QGridLayout>
#include <algorithm>

namespace standfast::ui {

ForecastView::ForecastView(PendingTest& pending)
    : pending_(&pending), sum_(new Label({}, Role::Muted)), needs_(new Label({}, Role::Bold)), chart_(new ResultChart),
      bar_(new OddsBar), legend_(new Legend), hint_(new Label({}, Role::Small)) {
    sum_->setObjectName("sum");
    needs_->setObjectName("needs");
    needs_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* line = makeRow(12, {sum_, needs_});
    line->setStretch(0, 1);
    line_ = wrapLayout(line);
    auto* grid = new QGridLayout;
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setHorizontalSpacing(18);
    grid->setVerticalSpacing(0);
    amounts_ = wrapLayout(grid);
    setLayout(makeColumn(4, {line_, chart_, amounts_, bar_, legend_, hint_}));
    connect(pending_, &PendingTest::changed, this, &ForecastView::refresh);
}

void ForecastView::putBarFirst(bool first) {
    auto* column = qobject_cast<QBoxLayout*>(layout());
    if (first != (column->indexOf(bar_) < column->indexOf(chart_))) {
        column->removeWidget(bar_);
        column->insertWidget(first ? column->indexOf(chart_) : column->indexOf(legend_), bar_);
    }
}

void ForecastView::refresh() {
    const TestPreview* testPreview = pending_->testPreview();
    setVisible(testPreview != nullptr);
    line_->setVisible(testPreview != nullptr);
    if (testPreview == nullptr) {
        return;
    }
    const GroupPreview& preview = pending_->preview();
    const auto refused = std::ranges::find_if(preview.tests, [](const TestPreview& each) { return !each.forecast; });
    // Whatever stays on show is not hidden meanwhile, or the whole panel would be laid out again.
    const bool idle = refused == preview.tests.end() && pending_->isIdle();
    const bool single = refused == preview.tests.end() && !pending_->sharing() && !idle;
    bar_->setVisible((single && !testPreview->forecast->dice.empty()) ||
                     (refused == preview.tests.end() && preview.group));
    for (QWidget* part : single ? QList<QWidget*>() : QList<QWidget*>{chart_, amounts_, legend_, hint_}) {
        part->hide();
    }
    setRole(sum_, refused != preview.tests.end() ? Role::Warning : Role::Muted);
    if (refused != preview.tests.end()) {
        sum_->setText(breakable(toQString(refused->forecast.error().message)));
        needs_->clear();
    } else if (idle) {
        sum_->setText(tr("It owes no test yet. If it should take one, press Space."));
        needs_->clear();
    } else if (!pending_->sharing()) {
        const auto& wanted = pending_->wanted();
        showSingle(wanted && wanted->stage && preview.tests.size() == 1 ? *wanted->stage : *testPreview->forecast);
        if (wanted && !wanted->need.empty()) {
            needs_->setText(tr("Roll %1%2: each needs %3")
                                .arg(wanted->count)
                                .arg(toQString(wanted->die.name()), toQString(wanted->need)));
        }
        if (preview.group && testPreview != preview.tests.data()) {
            hint_->showText(tr("This is before peer pressure, which is added as the group tests."));
        }
    } else if (preview.group) {
        showGroup(*preview.group);
    } else {
        sum_->setText(tr("They test one after another. Pick one to see its odds."));
        needs_->clear();
    }
}

void ForecastView::showSingle(const Forecast& forecast) {
    sum_->setText(forecast.sum.empty() && !forecast.dice.empty() ? tr("No factors") : toQString(forecast.sum));
    showAmounts(forecast.amounts);
    needs_->setText(toQString(forecast.needs));
    chart_->present(forecast.chart);
    bar_->showChances(forecast.chances, forecast.estimated);
    legend_->present(forecast.chances.size() > 2 && !forecast.dice.empty() ? bar_->legend()
                                                                           : std::vector<Legend::Item>());
    hint_->showText(forecast.estimated
                        ? tr("There are too many dice to count every throw, so these odds are an estimate.")
                        : toQString(forecast.dieHint));
}

void ForecastView::showAmounts(const std::vector<AmountOdds>& amounts) {
    amounts_->setHidden(amounts.empty());
    auto* grid = qobject_cast<QGridLayout*>(amounts_->layout());
    while (spreads_.size() < amounts.size()) {
        const auto [row, column] = std::div(static_cast<int>(spreads_.size()), 2);
        const auto& [caption, chart] = spreads_.emplace_back(new Label({}, Role::Bold), new OddsBar);
        grid->addWidget(caption, 2 * row, column);
        grid->addWidget(chart, (2 * row) + 1, column);
    }
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, amounts.size() > 1 ? 1 : 0);
    for (std::size_t index = 0; index < spreads_.size(); ++index) {
        const auto& [caption, chart] = spreads_[index];
        auto values = index < amounts.size() ? amounts[index].values : std::vector<AmountOdds::Value>();
        constexpr double tooSlightToDraw = 0.0005;
        constexpr int mostColumns = 200;
        std::erase_if(values, [](const AmountOdds::Value& each) { return each.share < tooSlightToDraw; });
        caption->showText(index < amounts.size() ? tr("%1: %2 on average")
                                                       .arg(toQString(capitalised(amounts[index].amount.label)))
                                                       .arg(amounts[index].mean, 0, 'f', 1)
                                                 : QString());
        caption->setObjectName(QString("mean%1").arg(index));
        chart->setHidden(values.empty() || values.back().value - values.front().value > mostColumns);
        if (!chart->isHidden()) {
            std::vector<double> shares(values.back().value - values.front().value + 1);
            for (const AmountOdds::Value& each : values) {
                shares[each.value - values.front().value] = each.share;
            }
            chart->setAccessibleName(toQString(capitalised(amounts[index].amount.label)));
            chart->showCounts(shares, Tone::Neutral, values.front().value);
        }
    }
}

void ForecastView::showGroup(const GroupOdds& odds) {
    const std::vector<Chance>& chances = pending_->testPreview()->forecast->chances;
    const auto chance = std::ranges::find(chances, odds.outcome->id, &Chance::outcome);
    const QString outcome = toQString(chance != chances.end() ? chance->brief : odds.outcome->label);
    sum_->setText((odds.estimated ? tr("An estimate: %1 on average") : tr("%1 on average, with peer pressure"))
                      .arg(odds.expected, 0, 'f', 1));
    needs_->setText(tr("%2: how many of the %1?").arg(odds.each.size()).arg(outcome));
    // The group's names take up height, so its chart is a low one where the columns are wide enough.
    constexpr std::size_t mostWideColumns = 11;
    bar_->showCounts(odds.howMany, odds.outcome->tone, 0,
                     odds.howMany.size() <= mostWideColumns ? OddsBar::Shares::Below : OddsBar::Shares::Above);
}

void ForecastView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) {
        QMetaObject::invokeMethod(this, &ForecastView::refresh, Qt::QueuedConnection);
    }
    QWidget::changeEvent(event);
}

} // namespace standfast::ui
