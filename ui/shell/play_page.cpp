#include "shell/play_page.h"

#include "base/lookup.h"
#include "document/qt_text.h"
#include "panels/choosing.h"
#include "panels/history_panel.h"
#include "panels/roster_panel.h"
#include "panels/rules_list.h"
#include "panels/table_display.h"
#include "panels/test_panel.h"
#include "shell/header_bar.h"
#include "shell/setup_dialogs.h"
#include "widgets/notice.h"
#include "widgets/parts.h"
#include "widgets/theme.h"

#include <QKeyEvent>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

#include <algorithm>
#include <utility>

namespace standfast::ui {
namespace {

std::vector<CombatantId> firstToTest(const Situation& situation) {
    if (const auto owed = owedTests(situation); !owed.empty()) {
        return {owed.front().who};
    }
    const auto& roster = situation.state().roster;
    return roster.empty() ? std::vector<CombatantId>() : std::vector{roster.front()->id};
}

std::string warningsIn(const Entry& entry) {
    std::vector<std::string> all = entry.warnings;
    for (const Verdict& verdict : entry.verdicts) {
        std::ranges::copy_if(verdict.warnings, std::back_inserter(all),
                             [&](const std::string& text) { return !contains(all, text); });
    }
    return join(all, " ");
}

} // namespace

PlayPage::PlayPage(Session session, DiceSource& dice, const Rules& quick, const Actions& windowActions,
                   Preferences& preferences)
    : preferences_(&preferences), document_(std::move(session), dice), setup_(document_), left_(new QTabWidget),
      splitter_(new QSplitter) {
    auto* body = holding(makeColumn(0, {splitter_}));
    body->layout()->setContentsMargins(10, 10, 10, 10);
    picker_ = new Picker(body);
    notice_ = new Notice(body);
    addActions();
    actions_.include(windowActions);

    roster_ = quick ? nullptr : new RosterPanel(setup_, actions_);
    test_ = new TestPanel(setup_, actions_, *picker_);
    history_ = new HistoryPanel(document_, actions_);
    left_->setTabBarAutoHide(true);
    left_->setUsesScrollButtons(false);
    left_->tabBar()->setAccessibleName(tr("Roster or history"));
    left_->addTab(quick ? static_cast<QWidget*>(new RulesList(setup_, actions_)) : roster_,
                  quick ? tr("Rules") : tr("Roster"));
    splitter_->setChildrenCollapsible(false);
    splitter_->setHandleWidth(10);
    splitter_->addWidget(left_);
    splitter_->addWidget(test_);
    splitter_->addWidget(history_);
    auto* column = makeColumn(0, {new HeaderBar(document_, actions_, isQuick()), body});
    column->setStretch(1, 1);
    setLayout(column);
    setFocusPolicy(Qt::ClickFocus);
    if (roster_ != nullptr) {
        setFocusProxy(roster_);
        connect(roster_, &RosterPanel::stepChosen, this,
                [this](const QString& step) { takeStep(setup_, *picker_, step.toStdString()); });
        connect(roster_, &RosterPanel::sideOpened, this,
                [this](SideId side) { openSideDialog(document_, side, this); });
    }

    connect(test_, &TestPanel::finished, this, &PlayPage::goHome);
    connect(&document_, &Document::told, notice_, &Notice::say);
    connect(&document_, &Document::changed, notice_, &QWidget::hide);
    connect(&document_, &Document::committed, this, [this](const Entry& entry) {
        if (const std::string warnings = warningsIn(entry); !warnings.empty()) {
            notice_->say(qs(warnings), Tone::Caution);
        }
    });
    connect(&document_, &Document::changed, this, &PlayPage::enableActions);
    connect(&setup_, &TestSetup::changed, this, &PlayPage::enableActions);
    connect(splitter_, &QSplitter::splitterMoved, this,
            [this] { preferences_->setLayout(QString("panels-%1").arg(splitter_->count()), splitter_->saveState()); });
    quick ? setup_.beginQuick(quick) : setup_.select(firstToTest(document_.situation()));
}

PlayPage::~PlayPage() {
    // The widgets refer to the document, which as a member would otherwise go first.
    while (auto* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly)) {
        delete child;
    }
}

void PlayPage::goHome() {
    if (roster_ != nullptr) {
        bringForward(roster_);
    }
    setFocus();
}

void PlayPage::bringForward(QWidget* panel) {
    if (left_->indexOf(panel) >= 0) {
        left_->setCurrentWidget(panel);
    }
}

void PlayPage::arrange() {
    // Where three columns would be cramped, the history shares the first with the roster.
    const bool narrow = width() < scaled(1080);
    if (std::exchange(arranged_, true) && narrow == (left_->count() == 2)) {
        return;
    }
    if (narrow) {
        left_->addTab(history_, tr("History"));
    } else {
        splitter_->addWidget(history_);
        history_->show();
    }
    const QList<int> shares = narrow ? QList{36, 64} : QList{23, 51, 26};
    QList<int> sizes;
    for (int index = 0; index < shares.size(); ++index) {
        sizes << shares[index] * width();
        splitter_->setStretchFactor(index, 1);
    }
    if (!splitter_->restoreState(preferences_->layout(QString("panels-%1").arg(splitter_->count())))) {
        splitter_->setSizes(sizes);
    }
}

void PlayPage::resizeEvent(QResizeEvent* event) {
    arrange();
    QWidget::resizeEvent(event);
}

void PlayPage::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) {
        QMetaObject::invokeMethod(this, &PlayPage::arrange, Qt::QueuedConnection);
    }
    QWidget::changeEvent(event);
}

void PlayPage::keyPressEvent(QKeyEvent* event) {
    const QWidget* focused = focusWidget();
    const bool atHome = focused == this || (roster_ != nullptr && roster_->hasFocus());
    if (event->key() == Qt::Key_Escape) {
        notice_->hide();
        if (!history_->closeEntry() && (atHome || setup_.mode() == TestSetup::Mode::Free || setup_.wanted())) {
            setup_.backOut();
        }
        goHome();
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && test_->isAncestorOf(focused)) {
        test_->leaveField();
    } else if (!actions_.press(*event) && !test_->press(*event)) {
        QWidget::keyPressEvent(event);
    }
}

} // namespace standfast::ui
