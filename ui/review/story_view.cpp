#include "ui/review/story_view.h"

#include "report/charts.h"
#include "report/report.h"
#include "ui/document/sheet_output.h"
#include "ui/history/entry_view.h"
#include "ui/review/chart_view.h"
#include "ui/theme/qt_text.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/progress.h"
#include "ui/widgets/widget_factory.h"

#include <QCheckBox>
#include <QScrollArea>
#include <QTabBar>
#include <QVBoxLayout>

#include <algorithm>
#include <chrono>

namespace standfast::ui {

StoryView::StoryView(const PageContext& context)
    : context_(context), document_(context.document), moment_(new RichPage(tr("The open entry"))),
      charts_(makeColumn(8)), points_(new LineList(tr("Turning points"))),
      wholeCampaign_(new QCheckBox(tr("In every battle"))), dice_(new RichPage(tr("Were the dice fair?"))),
      records_(new RecordsView(*document_)) {
    points_->setFocusPolicy(Qt::TabFocus); // A click leaves the letter keys with the page.
    wholeCampaign_->setAccessibleName(wholeCampaign_->text());
    auto* charts = makeColumn(0, {wrapLayout(charts_)});
    charts->addStretch();
    tabBar()->setAccessibleName(tr("Views of the battle"));
    tabBar()->setElideMode(Qt::ElideRight);
    setUsesScrollButtons(false);
    addTab(moment_, tr("This moment"));
    addTab(makeScroller(wrapLayout(charts)), tr("Charts"));
    addTab(points_, tr("Turning points"));
    addTab(wrapLayout(makeColumn(4, {wholeCampaign_, dice_})), tr("The dice"));
    addTab(records_, tr("Records"));
    pause_.setSingleShot(true);
    pause_.setInterval(std::chrono::milliseconds(120));
    pause_.callOnTimeout(this, &StoryView::refresh);
    connect(this, &QTabWidget::currentChanged, this, &StoryView::refresh);
    connect(wholeCampaign_, &QCheckBox::toggled, this, &StoryView::showDice);
}

void StoryView::present(const Battle& battle, EntryId entry, int day) {
    if (const bool mapped = document_->state().map->sheet.inUse; mapped && map_ == nullptr) {
        addTab(map_ = new PastMap(*document_), tr("Map"));
    } else if (!mapped) {
        delete std::exchange(map_, nullptr);
    }
    day_ = day;
    // It starts on the charts, where there is something to chart and they are quick to draw.
    constexpr EntryId mostAtOnce = 2000;
    if (entry_ < 0 && battle.last - battle.first < mostAtOnce && document_->state().turn.number > 1 &&
        !document_->state().roster.empty()) {
        const QSignalBlocker quiet(this);
        setCurrentIndex(1);
    }
    battle_ = battle;
    entry_ = entry;
    // Another battle's charts wait until the player stops there, so that a drag stays smooth.
    currentWidget() != moment_&& story_ && story_->battle.number != battle.number ? pause_.start() : refresh();
}

void StoryView::openEntry() {
    if (currentWidget() != map_) {
        setCurrentWidget(moment_);
    }
}

void StoryView::forget() {
    story_.reset();
}

void StoryView::refresh() {
    if (currentWidget() == moment_) {
        showEntry();
        return;
    }
    if (currentWidget() == records_) {
        records_->present(battle_);
        return;
    }
    if (currentWidget() == map_) {
        map_->present(day_);
        return;
    }
    if (!story_ || story_->battle.number != battle_.number) {
        const auto still = document_->pauseWatching();
        const auto told = attempt([&] {
            withProgress(this, tr("Going through the battle"), [&](const Progress& progress) {
                story_ = orRefuse(document_->history().story(battle_, progress));
            });
        });
        if (!document_->check(told)) {
            setCurrentWidget(moment_);
            return;
        }
        showStory();
        showDice();
    }
    const auto turn = std::ranges::lower_bound(story_->turns, entry_, {}, &TurnEnd::entry);
    for (ChartView* chart : findChildren<ChartView*>()) {
        chart->mark(turn == story_->turns.end() ? story_->turns.back().entry : turn->entry);
    }
}

void StoryView::showEntry() {
    moment_->present([history = document_->history(), id = entry_](PageWriter& page) {
        writeEntry(history, id, Telling::AsCorrected, page);
        for (const EntryId added :
             id == 0 ? std::vector<EntryId>() : orRefuse(history.find({.about = id, .most = 20}))) {
            writeEntry(history, added, Telling::AsCorrected, page);
        }
    });
}

void StoryView::showStory() {
    clearLayout(charts_);
    charts_->addWidget(
        flowOf({new Label(tr("As each turn ended. Click to go there; a right click saves one."), Role::Small),
                makeButton(tr("Save as a picture"), Button::Shape::Link, [this] { saveAsPicture({}); })}));
    std::size_t place = 0;
    for (Chart& chart : chartsOf(*story_, themePageColours())) {
        auto* view = new ChartView(std::move(chart));
        connect(view, &ChartView::chosen, this, &StoryView::chosen);
        connect(view, &ChartView::savingAsked, this, [this, own = place++] { saveAsPicture(own); });
        charts_->addWidget(view);
    }
    points_->restart();
    points_->addHeading(story_->turningPoints.empty() ? tr("None in this battle so far") : toQString(battle_.title()));
    for (const TurningPoint& point : story_->turningPoints) {
        points_->addLine(
            toQString(point.text), tr("%1 · turn %2").arg(toQString(point.title)).arg(point.turn),
            [this, entry = point.entry] { Q_EMIT chosen(entry); }, point.tone);
    }
}

void StoryView::saveAsPicture(std::optional<std::size_t> place) {
    if (story_) {
        const std::vector<Chart> charts = chartsOf(*story_, {});
        savePicture(context_, toQString(battle_.title()), place ? std::vector{charts.at(*place)} : charts, this);
    }
}

void StoryView::showDice() {
    DiceTally tally = story_ ? story_->dice : DiceTally();
    if (wholeCampaign_->isChecked()) {
        const auto still = document_->pauseWatching();
        const auto counted = attempt([&] {
            withProgress(this, tr("Counting the dice"),
                         [&](const Progress& progress) { tally = orRefuse(document_->history().dice(progress)); });
        });
        wholeCampaign_->setChecked(document_->check(counted));
    }
    dice_->present([tally](PageWriter& page) { writeFairness(tally, themePageColours(), page); });
}

void StoryView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) {
        forget();
        QMetaObject::invokeMethod(this, &StoryView::refresh, Qt::QueuedConnection);
    }
    QTabWidget::changeEvent(event);
}

} // namespace standfast::ui
