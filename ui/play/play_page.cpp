#include "ui/play/play_page.h"

#include "base/lookup.h"
#include "campaign/queries/participation.h"
#include "ui/in_hand/steps.h"
#include "ui/in_hand/test_pickers.h"
#include "ui/play/battle_bar.h"
#include "ui/play/battle_over_bar.h"
#include "ui/play/rules_list.h"
#include "ui/roster/side_dialog.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/widget_factory.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QStackedLayout>
#include <algorithm>

namespace standfast::ui {

namespace {

std::vector<CombatantId> firstToTest(const Document& document) {
    const Situation& situation = document.situation();
    if (const auto& owed = document.owed(); !owed.empty()) {
        return {owed.front().who};
    }
    const auto& roster = situation.state().roster;
    const auto first = std::ranges::find_if(roster, [&](const auto& each) { return takesPart(situation, *each); });
    return first == roster.end() ? std::vector<CombatantId>() : std::vector{(*first)->id};
}

/// The one that a card names, or the first of its group.
const Combatant* firstOf(const Situation& situation, const Draw& draw) {
    const auto& roster = situation.state().roster;
    const auto found = std::ranges::find_if(roster, [&](const auto& each) {
        return (draw.who == each->id && each->isPresent()) ||
               (!draw.group.empty() && bodyOf(*each, Level::Group) == Body{draw.side, draw.group} &&
                takesPart(situation, *each) && !isGone(situation, *each));
    });
    return found == roster.end() ? nullptr : &**found;
}

} // namespace

PlayPage::PlayPage(const PageContext& context, const Rules& quick) : Page(context), pending_(document()) {
    addActions();
    ownActions().include(*context.actions);
    roster_ = quick ? nullptr : new RosterPanel(pending_, allActions());
    test_ = new TestPanel(pending_, allActions(), *context.picker);
    middle_ = new QStackedLayout;
    QWidget* middle = wrapLayout(middle_);
    middle_->addWidget(test_);
    middle_->addWidget(orders_ = new OrdersPanel(document(), allActions()));
    history_ = new HistoryPanel(document(), allActions(), new BattleBar(pending_, allActions()));
    auto* aside = makeColumn(8);
    QWidget* right = wrapLayout(aside);
    aside->addWidget(plan_ = new PlanPanel(pending_, *orders_, *context.picker, right));
    aside->addWidget(history_, 1);
    columns_ = new Columns({{quick ? tr("Rules") : tr("Roster"),
                             quick ? static_cast<QWidget*>(new RulesList(pending_, allActions())) : roster_, 25},
                            {{}, middle, 51},
                            {tr("History"), right, 24}});
    columns_->remember(
        [preferences = context.preferences](int count) { return preferences->layout(QString("panels-%1").arg(count)); },
        [preferences = context.preferences](int count, const QByteArray& widths) {
            preferences->setLayout(QString("panels-%1").arg(count), widths);
        });
    auto* column = makeColumn(8, {makeBattleOverBar(document(), allActions()), columns_});
    column->setStretch(1, 1);
    setLayout(column);

    if (roster_ != nullptr) {
        setFocusProxy(roster_);
        connect(roster_, &RosterPanel::sideOpened, this,
                [this](SideId side) { openSideDialog(document(), side, this); });
    }
    connect(test_, &TestPanel::finished, this, &PlayPage::focusRoster);
    connect(test_, &TestPanel::correctionAsked, this, &PlayPage::correct);
    // Queued, as the roll that made the entry has yet to let go of the keyboard.
    connect(&document(), &Document::committed, this, &PlayPage::followUp, Qt::QueuedConnection);
    connect(&pending_, &PendingTest::changed, this, &PlayPage::enableActions);
    connect(&pending_, &PendingTest::begun, this,
            [this] { reached_ = pending_.members() == std::vector{reached_} ? reached_ : CombatantId{}; });
    connect(&document(), &Document::changed, this, [this] { reached_ = {}; });
    connect(&document(), &Document::changed, this, &PlayPage::enableActions);
    connect(&pending_, &PendingTest::changed, this, &PlayPage::showMiddle);
    connect(&document(), &Document::changed, this, &PlayPage::showMiddle);
    connect(orders_, &OrdersPanel::left, this, [this] { setOrders(false); });
    quick ? pending_.beginQuick(quick) : pending_.select(firstToTest(document()));
    connect(&pending_, &PendingTest::begun, this, [this] { setOrders(false); });
    setOrders(true);
}

PlayPage::~PlayPage() {
    delete columns_; // Its widgets refer to the test in hand, which as a member would otherwise go first.
}

void PlayPage::followUp(const Entry& entry) {
    if (pending_.isRosterTest() && pending_.members().empty() &&
        holdsEvent<CombatantAdded, ServiceSet, BattleBegun>(entry.events)) {
        pending_.select(firstToTest(document()));
    }
    if (std::ranges::any_of(entry.results, &TestResult::givesOrder) && orders_->side() != SideId{}) {
        setOrders(true);
    } else if (showsSheet() && isProgrammedMove(entry)) { // His orders are listed where the test is.
        setSheet(false);
        test_->showResults(entry);
    }
    // Whoever a card names is next in hand.
    for (const Event& event : entry.events) {
        const auto* drawn = std::get_if<MoveDrawn>(&event);
        const Combatant* first = drawn != nullptr ? firstOf(document().situation(), drawn->draw) : nullptr;
        if (first != nullptr) {
            pending_.select({first->id});
        }
    }
    // An outcome that leaves the player a choice goes straight on to ask for it.
    const TestResult* result = entry.requests.size() == 1 && !entry.results.empty() ? &entry.results.front() : nullptr;
    const Rules rules = result != nullptr && result->who ? document().situation().rulesInUse(result->rules) : nullptr;
    if (const Outcome* outcome = rules ? withId(rules->outcomes, result->outcome) : nullptr;
        outcome != nullptr && !outcome->choose.empty()) {
        pending_.select({*result->who});
        if (pending_.testPreview() != nullptr) {
            takeStep(pending_, *context().picker, outcome->choose);
        }
    }
}

void PlayPage::focusRoster() {
    showsSheet() ? columns_->widenSecond(true) : columns_->bringForward(roster_);
    setFocus();
}

void PlayPage::keepTicks() {
    if (showsSheet()) {
        sheet_->leaveCell();
    }
    pending_.keepFields();
}

void PlayPage::setSheet(bool on) {
    keepTicks();
    ordersAsked_ = false;
    ownActions()["sheet.toggle"]->setChecked(on);
    if (on && sheet_ == nullptr) {
        middle_->addWidget(sheet_ = new TurnSheetPanel(pending_, allActions(), *context().picker));
        connect(sheet_, &TurnSheetPanel::factorsAsked, this, [this] { setSheet(false); });
    }
    if (on && (!pending_.isRosterTest() || pending_.members().size() > 1)) {
        pending_.select({});
    }
    showMiddle();
    if (!on && pending_.isRosterTest() && pending_.members().empty()) {
        pending_.select(firstToTest(document()));
    }
}

void PlayPage::setOrders(bool on) {
    ordersAsked_ = on;
    showMiddle();
}

void PlayPage::showMiddle() {
    columns_->nameLast(document().state().battle.field.isInUse() ? tr("Plan and history") : tr("History"));
    ordersAsked_ = ordersAsked_ && orders_->side() != SideId{};
    const bool sheet = sheet_ != nullptr && !ordersAsked_ && ownActions()["sheet.toggle"]->isChecked() &&
                       !document().state().battle.isOver() && !document().state().roster.empty() &&
                       pending_.isRosterTest() && pending_.members().size() < 2;
    QWidget* shown = sheet ? static_cast<QWidget*>(sheet_) : test_;
    shown = ordersAsked_ ? orders_ : shown;
    if (shown == middle_->currentWidget()) {
        return;
    }
    columns_->widenSecond(sheet);
    setFocusProxy(shown != test_ ? shown : roster_);
    middle_->setCurrentWidget(shown);
    if (isVisible() && context().picker->isHidden()) {
        setFocus();
    }
}

void PlayPage::showSummary() {
    history_->showSummary();
}

void PlayPage::keyPressEvent(QKeyEvent* event) {
    const QWidget* focused = focusWidget();
    const bool onRoster =
        focused == this || (roster_ != nullptr && roster_->hasFocus()) || (showsSheet() && sheet_->hasFocus());
    const bool enter = isEnter(*event);
    if (event->key() == Qt::Key_Escape) {
        const bool filtered = roster_ != nullptr && roster_->clearFilter();
        if (!history_->closeEntry() && !filtered && (onRoster || pending_.isAside() || pending_.wanted())) {
            pending_.backOut();
        }
        focusRoster();
        event->ignore(); // It also puts away any notice.
    } else if (enter && onRoster && pending_.amended() != nullptr && !pending_.wanted()) {
        test_->roll();
    } else if (enter && test_->isAncestorOf(focused)) {
        test_->leaveField();
    } else if (plainKeyOf(*event).isEmpty() || allActions().actionFor(*event) != nullptr) {
        QWidget::keyPressEvent(event); // The frame around it takes the keys of actions.
    } else if (ordersAsked_) {
        document().tell(tr("His orders are waiting. F5 carries them out, and Esc leaves them for later."));
    } else {
        test_->press(*event);
    }
}

} // namespace standfast::ui
