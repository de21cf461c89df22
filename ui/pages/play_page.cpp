#include "pages/play_page.h"

#include "base/lookup.h"
#include "dialogs/setup_dialogs.h"
#include "panels/choosing.h"
#include "panels/rules_list.h"
#include "widgets/buttons.h"
#include "widgets/parts.h"

#include <QKeyEvent>

namespace standfast::ui {

namespace {

std::vector<CombatantId> firstToTest(const Situation& situation) {
    if (const auto owed = owedTests(situation); !owed.empty()) {
        return {owed.front().who};
    }
    const auto& roster = situation.state().roster;
    const auto first = std::ranges::find_if(roster, [&](const auto& each) { return takesPart(situation, *each); });
    return first == roster.end() ? std::vector<CombatantId>() : std::vector{(*first)->id};
}

} // namespace

PlayPage::PlayPage(const Desk& desk, const Rules& quick) : Page(desk), setup_(document()) {
    addActions();
    ownActions().include(*desk.actions);
    roster_ = quick ? nullptr : new RosterPanel(setup_, allActions());
    test_ = new TestPanel(setup_, allActions(), *desk.picker);
    history_ = new HistoryPanel(document(), allActions());
    columns_ = new Columns({{quick ? tr("Rules") : tr("Roster"),
                             quick ? static_cast<QWidget*>(new RulesList(setup_, allActions())) : roster_, 23},
                            {{}, test_, 51},
                            {tr("History"), history_, 26}});
    columns_->remember(
        [preferences = desk.preferences](int count) { return preferences->layout(QString("panels-%1").arg(count)); },
        [preferences = desk.preferences](int count, const QByteArray& widths) {
            preferences->setLayout(QString("panels-%1").arg(count), widths);
        });
    setLayout(makeColumn(0, {columns_}));

    if (roster_ != nullptr) {
        setFocusProxy(roster_);
        connect(roster_, &RosterPanel::stepChosen, this,
                [this](const QString& step) { takeStep(setup_, *this->desk().picker, step.toStdString()); });
        connect(roster_, &RosterPanel::sideOpened, this,
                [this](SideId side) { openSideDialog(document(), side, this); });
    }
    connect(test_, &TestPanel::finished, this, &PlayPage::goHome);
    // Queued, as the roll that made the entry has yet to let go of the keyboard.
    connect(&document(), &Document::committed, this, &PlayPage::followUp, Qt::QueuedConnection);
    connect(&setup_, &TestSetup::changed, this, &PlayPage::enableActions);
    connect(&document(), &Document::changed, this, &PlayPage::enableActions);
    quick ? setup_.beginQuick(quick) : setup_.select(firstToTest(document().situation()));
}

PlayPage::~PlayPage() {
    delete columns_; // Its widgets refer to the test in hand, which as a member would otherwise go first.
}

void PlayPage::followUp(const Entry& entry) {
    if (setup_.mode() == TestSetup::Mode::Roster && setup_.members().empty() &&
        std::ranges::any_of(entry.events,
                            [](const Event& event) { return std::holds_alternative<CombatantAdded>(event); })) {
        setup_.select(firstToTest(document().situation()));
    }
    // An outcome that leaves the player a choice goes straight on to ask for it.
    const Verdict* verdict = entry.orders.size() == 1 && !entry.verdicts.empty() ? &entry.verdicts.front() : nullptr;
    const Rules rules =
        verdict != nullptr && verdict->who ? document().situation().rulesInUse(verdict->rules) : nullptr;
    if (const Outcome* outcome = rules ? withId(rules->outcomes, verdict->outcome) : nullptr;
        outcome != nullptr && !outcome->choose.empty()) {
        setup_.select({*verdict->who});
        if (setup_.prospect() != nullptr) {
            takeStep(setup_, *desk().picker, outcome->choose);
        }
    }
}

void PlayPage::goHome() {
    columns_->bringForward(roster_);
    setFocus();
}

void PlayPage::showStanding() {
    history_->showStanding();
}

void PlayPage::keyPressEvent(QKeyEvent* event) {
    const QWidget* focused = focusWidget();
    const bool atHome = focused == this || (roster_ != nullptr && roster_->hasFocus());
    const bool enter = isEnter(*event);
    if (event->key() == Qt::Key_Escape) {
        if (!history_->closeEntry() && (atHome || setup_.mode() == TestSetup::Mode::Free || setup_.wanted())) {
            setup_.backOut();
        }
        goHome();
        event->ignore(); // It also puts away any notice.
    } else if (enter && atHome && setup_.mode() == TestSetup::Mode::Amend && !setup_.wanted()) {
        test_->roll();
    } else if (enter && test_->isAncestorOf(focused)) {
        test_->leaveField();
    } else if (!allActions().press(*event) && !test_->press(*event)) {
        QWidget::keyPressEvent(event);
    }
}

} // namespace standfast::ui
