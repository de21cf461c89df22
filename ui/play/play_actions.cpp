// The commands of play: their names, their keys and when each applies.
#include "ui/play/play_page.h"

#include "base/lookup.h"
#include "campaign/queries/moves.h"
#include "rulefile/rule_file.h"
#include "ui/battlefield/battlefield_actions.h"
#include "ui/campaign/service_dialog.h"
#include "ui/help/help_dialogs.h"
#include "ui/history/note_dialog.h"
#include "ui/in_hand/real_dice.h"
#include "ui/in_hand/steps.h"
#include "ui/in_hand/test_pickers.h"
#include "ui/play/battle_bar.h"
#include "ui/play/history_panel.h"
#include "ui/play/roster_actions.h"
#include "ui/play/roster_panel.h"
#include "ui/play/solo_actions.h"
#include "ui/play/turns_dialog.h"
#include "ui/scenario/scenario_actions.h"
#include "ui/test_panel/table_view.h"
#include "ui/test_panel/test_panel.h"
#include "ui/theme/qt_text.h"
#include "ui/turn_sheet/cell_editor.h"

#include <algorithm>

namespace standfast::ui {
namespace {

/// To what the battle, a table, a side or a group owes, after whichever of those is in hand. False if there is no more.
bool goToOwedAside(PendingTest& pending, bool fromTheStart) {
    bool past = fromTheStart;
    for (const BodyTest& owed : owedBodyTests(pending.document().situation())) {
        if (std::exchange(past, past || pending.holds(owed))) {
            pending.beginFor(owed);
            return true;
        }
    }
    for (const TableInPlay* owed : owedTables(pending.document().state())) {
        if (std::exchange(past, past || pending.table() == owed)) {
            pending.beginTable(owed->table->name);
            return true;
        }
    }
    return false;
}

bool holdsOwedAside(const PendingTest& pending) {
    return contains(owedTables(pending.document().state()), pending.table()) ||
           std::ranges::any_of(owedBodyTests(pending.document().situation()),
                               [&](const BodyTest& owed) { return pending.holds(owed); });
}

/// It stays on one who owes a test, unless that is `reached`: the last that it went to.
void goToNextOwed(PendingTest& pending, std::pair<int, int>& passedIn, CombatantId& reached) {
    auto owed = pending.document().owed();
    // Those come first. One that is passed over waits until no combatant owes a test.
    const std::pair now(pending.document().state().battle.number, pending.document().state().turn.number);
    const bool holding = holdsOwedAside(pending);
    if ((passedIn != now && goToOwedAside(pending, !holding)) ||
        (owed.empty() && (goToOwedAside(pending, false) || goToOwedAside(pending, true)))) {
        return;
    }
    passedIn = holding ? now : passedIn;
    if (owed.empty()) {
        pending.document().tell(PlayPage::tr("No one owes a test."));
        return;
    }
    // They start with the side to move, and it stays with that side for as long as it owes any.
    const State& state = pending.document().state();
    const auto waits = [&](const SuggestedTest& each) {
        return state.combatant(each.who)->side != state.sideToMove()->id;
    };
    if (!waits(owed.front())) {
        std::erase_if(owed, waits);
    }
    const auto current = std::ranges::find_if(
        owed, [&](const SuggestedTest& each) { return pending.members() == std::vector{each.who}; });
    const auto next = current != owed.end() && current->who == reached ? current + 1 : current;
    reached = (next == owed.end() ? owed.front() : *next).who;
    pending.select({reached});
}

void rollOwed(PendingTest& pending, Owing owing) {
    if (const Side* side = pending.sideThatOwes(owing)) {
        pending.rollOwed(side->id, owing);
    } else {
        pending.document().tell(PlayPage::tr("No one owes a test."));
    }
}

} // namespace

void PlayPage::addActions() {
    ownActions().add(
        this, tr("Play"),
        {
            {"test.roll", tr("Roll"), {"Space"}, [this] { test_->roll(); }},
            {"test.again", tr("Roll again"), {"Shift+Space"}, [this] { test_->roll(RollBar::Intent::Again); }},
            {"test.next",
             tr("Go to the next owed test"),
             {"N"},
             [this] {
                 goToNextOwed(pending_, passedIn_, reached_);
                 focusRoster();
             }},
            {"test.choose", tr("Choose the test…"), {"T"}, [this] { chooseTest(pending_, *context().picker); }},
            {"test.help",
             tr("Explain the factors"),
             {"?"},
             [this] { openFactorHelp(*pending_.testPreview()->rules, *pending_.testPreview()->test, this); }},
            {"test.owed",
             tr("Roll all that the side owes"),
             {"*", "Ctrl+Shift+R"},
             [this] { rollOwed(pending_, showsSheet() ? Owing::OrInContact : Owing::Strictly); }},
            {"test.keep", tr("Keep the ticked fields without rolling"), {"Ctrl+S"}, [this] { pending_.keepFields(); }},
            {"test.secret",
             tr("Roll in secret"),
             {"Ctrl+Shift+K"},
             [this] { pending_.setSecret(!pending_.isSecret()); }},
            {"test.show",
             tr("Show the table what secret rolls did"),
             {"Ctrl+Shift+T"},
             [this] { document().run(ShowSecrets{}); }},
            {"sheet.toggle", tr("Turn sheet"), {"F7"}, [this] { setSheet(!showsSheet()); }},
            {"battle.begin", tr("Start the battle"), {"Shift+F7"}, [this] { document().run(FightOn{}); }},
            {"roll.free", tr("Free roll"), {"Ctrl+R"}, [this] { pending_.beginFree(); }},
            {"table.choose",
             tr("Tables, cards and tracks…"),
             {"Ctrl+U"},
             [this] {
                 std::vector<Pick> picks = battlePicks(pending_, this);
                 picks.push_back({tr("Paste a table or a deck…"), {}, [this] { editTable(pending_, {}, this); }});
                 context().picker->choose(tr("Tables, cards and tracks"), std::move(picks), Picker::Keys::Digits);
             }},
            {"table.add", tr("Paste a table or a deck…"), {}, [this] { editTable(pending_, {}, this); }},
            {"turn.side",
             tr("Next side"),
             {"Ctrl+Right"},
             [this] { moveOn(document(), *context().picker, NextSide{}); }},
            {"turn.next",
             tr("Next turn"),
             {"Ctrl+Return"},
             [this] { moveOn(document(), *context().picker, NextTurn{}); }},
            {"turn.back", tr("Hand the move back"), {"Ctrl+Left"}, [this] { document().run(NextSide{.back = true}); }},
            {"scenario.choose",
             tr("Objectives, turns and the scenario…"),
             {"F8"},
             [this] {
                 std::vector<Pick> picks = objectivePicks(context());
                 for (const char* id :
                      {"turn.plan", "scenario.aims", "scenario.handout", "scenario.save", "scenario.again",
                       "field.edit", "field.roll", "field.forecast", "field.fight"}) {
                     if (QAction* action = allActions()[id]; action->isEnabled()) {
                         picks.push_back({action->iconText(), {}, [action] { action->trigger(); }});
                     }
                 }
                 context().picker->choose(toQString(document().battleTitle()), std::move(picks), Picker::Keys::Digits);
             }},
            {"turn.plan",
             tr("Turns, who moves next, and reminders…"),
             {"Ctrl+M"},
             [this] { openTurnsDialog(document(), *context().picker, this); }},

        });
    ownActions().add(this, tr("Roster"),
                     {{"roster.page", tr("Service record, with portrait and honours…"), {"F3"}, [this] {
                           openServicePage(context(), pending_.members().front(), this);
                       }}});
    ownActions().add(
        this, tr("Solo play"),
        {{"solo.move", tr("Play the opponent’s move, or carry it out"), {"F5"}, [this] { playOpponent(false); }},
         {"solo.again", tr("Play the opponent’s move once more"), {"Shift+F5"}, [this] { playOpponent(true); }},
         {"solo.orders", tr("Show the orders that are waiting"), {}, [this] { setOrders(true); }},
         {"solo.general", tr("Set up or change a programmed general…"), {"Ctrl+F5"}, [this] {
              openGeneralDialog(document(), this);
          }}});
    ownActions().add(this, tr("Battlefield"), battlefieldActions(document(), this));
    ownActions().add(this, tr("Battlefield"),
                     {{"counter.up", tr("Move the counter up"), {"Alt+Up"}, [this] { plan_->nudge(-1, 0); }},
                      {"counter.down", tr("Move the counter down"), {"Alt+Down"}, [this] { plan_->nudge(1, 0); }},
                      {"counter.left", tr("Move the counter left"), {"Alt+Left"}, [this] { plan_->nudge(0, -1); }},
                      {"counter.right", tr("Move the counter right"), {"Alt+Right"}, [this] { plan_->nudge(0, 1); }}});
    ownActions().add(
        this, tr("History"),
        {
            {"test.correct", tr("Correct…"), {}, [this] { correct(CorrectionKind::Any); }},
            {"test.amend", tr("Amend the test or step"), {"Ctrl+E"}, [this] { correct(CorrectionKind::Amend); }},
            {"test.overrule", tr("Overrule the outcome…"), {"Ctrl+L"}, [this] { correct(CorrectionKind::Overrule); }},
            {"history.put-back", tr("Put back what was struck out"), {}, [this] { correct(CorrectionKind::PutBack); }},
            {"history.strike",
             tr("Strike out the open entry"),
             {"Ctrl+Del"},
             [this] { correct(CorrectionKind::Strike); }},
            {"test.reread",
             tr("Read an outdated test again"),
             {"Ctrl+Shift+E"},
             [this] { correct(CorrectionKind::ReadAgain); }},
            {"history.note", tr("Add a note…"), {"Ctrl+J"}, [this] { writeNote(document(), {}, this); }},
            {"history.browse",
             tr("Look through the history"),
             {"F6"},
             [this] {
                 columns_->bringForward(history_->parentWidget());
                 history_->browse();
             }},
            {"history.search",
             tr("Search the history"),
             {"Ctrl+F"},
             [this] {
                 columns_->bringForward(history_->parentWidget());
                 history_->beginSearch();
             }},
            {"history.rewind",
             tr("Rewind to the open entry"),
             {"Ctrl+B"},
             [this] {
                 if (const auto opened = history_->opened()) {
                     document().rewind(*opened);
                     focusRoster();
                 } else {
                     document().tell(tr("Open an entry in the history first: click it, or press F6."));
                 }
             }},
        });
    ownActions().add(this, tr("Roster"),
                     {{"roster.find",
                       tr("Find by name"),
                       {"/"},
                       [this] {
                           setSheet(false);
                           focusRoster();
                           roster_->beginFind();
                       }},
                      {"roster.player", tr("Name the player of this group or side…"), {}, [this] {
                           const Combatant& chosen = *document().state().combatant(pending_.members().front());
                           CellEditor(pending_, *context().picker)
                               .askForPlayer({chosen.side, asText(valueOf(chosen.fields, groupId))});
                       }}});
    ownActions().add(this, tr("Roster"), rosterActions(pending_, *context().picker, this));
    ownActions()["test.secret"]->setCheckable(true);
    ownActions()["sheet.toggle"]->setCheckable(true);
}

void PlayPage::playOpponent(bool again) {
    context().picker->hide();
    if (orders_->side() != SideId{} && !again) {
        document().run(CarryOut{orders_->side(), orders_->orders(), pending_.isSecret()});
    } else if (const auto played = playProgrammedSide(document(), pending_.isSecret(), again, this)) {
        setSheet(false);
        test_->showResults(*played);
    }
}

void PlayPage::enableActions() {
    const Actions& actions = ownActions();
    const State& state = document().state();
    const bool inHand = pending_.testPreview() != nullptr;
    const QString noRoster = tr("That needs a roster, and a quick test has none.");
    const QString noOne = tr("No one is chosen. Choose someone on the roster first.");
    const QString busy = pending_.isRosterTest() ? noOne : tr("Finish what is in hand first, or leave it with Esc.");
    actions.enable({"test.roll", "test.again"}, pending_.canRoll(), noOne);
    actions.enable({"roster.find", "roster.add", "test.next", "test.owed", "turn.plan", "scenario.choose", "solo.move",
                    "solo.again", "solo.general"},
                   !isQuick(), noRoster);
    const QString over = tr("The battle is over. Ctrl+Shift+Enter leads to the next one, or choose Fight on.");
    actions.enable({"sheet.toggle"}, !state.roster.empty() && !state.battle.isOver(),
                   state.battle.isOver() ? over : tr("The turn sheet needs someone on the roster."));
    actions.enable({"battle.begin"}, !isQuick() && state.battle.stage == Stage::SettingUp,
                   isQuick() ? noRoster : tr("The battle has started already."));
    actions.enable({"test.help"}, inHand, busy);
    actions.enable({"test.choose"}, inHand && pending_.amended() == nullptr && !pending_.isAside(), busy);
    actions.enable({"roster.edit", "roster.page", "roster.player", "roster.duplicate", "roster.remove", "roster.hide",
                    "roster.reserve", "roster.elsewhere", "group.all", "group.toggle", "group.rename"},
                   pending_.isRosterTest() && !pending_.members().empty(), isQuick() ? noRoster : busy);
    actions.enable(
        {"roster.arrive"},
        std::ranges::any_of(state.roster, [](const auto& each) { return each->service.presence == Presence::Reserve; }),
        tr("No one is in reserve."));
    actions.enable({"group.next"}, pending_.members().size() > 1, tr("No group is chosen. G chooses one."));
    actions.enable({"test.keep"}, pending_.hasFieldsToKeep(),
                   tr("Nothing that the roster keeps is ticked. The game itself is saved at every step."));
    actions.enable({"test.show"}, state.battle.hasSecrets,
                   tr("Nothing has been rolled in secret since the table was last shown."));
    actions.enable({"turn.side"}, hasNextMove(document().situation()),
                   state.turn.order.draws() ? tr("Nothing is left to draw. Ctrl+Enter starts the next turn.")
                                            : tr("Every side has moved. Ctrl+Enter starts the next turn."));
    actions.enable({"turn.back"}, !state.turn.order.draws() && state.sideToMove() != state.firstToMove(),
                   state.turn.order.draws() ? tr("A draw cannot be handed back. Ctrl+Z undoes it.")
                                            : tr("No side has moved before this one. Ctrl+M chooses who moves first."));
    actions["turn.next"]->setEnabled(true);
    if (state.battle.isOver()) {
        actions.enable({"turn.side", "turn.back", "turn.next", "solo.move", "solo.again"}, false, over);
    }
    enableBattlefieldActions(actions, document().situation());
    actions.enable({"solo.orders"}, sideWithOrders(document().situation()) != SideId{}, tr("No orders are waiting."));
    actions.enable({"counter.up", "counter.down", "counter.left", "counter.right"},
                   state.battle.field.isInUse() && pending_.isRosterTest() && !pending_.members().empty(),
                   state.battle.field.isInUse() ? busy : tr("There is no battlefield. F9 sets one out."));
    actions["test.secret"]->setChecked(pending_.isSecret());
}

void PlayPage::correct(CorrectionKind correction, EntryId entry) {
    entry = entry != 0 ? entry : history_->opened().value_or(0);
    if (const auto last = entry == 0 && correction == CorrectionKind::Any ? document().lastResult() : std::nullopt) {
        entry = last->headline.id;
    } else if (entry == 0 && correction == CorrectionKind::Any) {
        document().tell(tr("Open an entry in the history first: click it, or press F6."));
        return;
    }
    if (const auto shown = document().history().headlines(entry, entry);
        correction == CorrectionKind::Amend && shown && !shown->empty() && contains(noteKinds, shown->front().kind)) {
        editNote(document(), entry, this);
        return;
    }
    history_->closeEntry();
    focusRoster();
    ui::correct(pending_, *context().picker, correction, entry);
}

std::vector<Pick> PlayPage::furtherPicks() {
    std::vector<Pick> picks;
    for (const Table* step : stepsOffered(pending_)) {
        picks.push_back({toQString(step->name), toQString(pending_.testPreview()->taker.name()),
                         [this, id = step->id] { takeStep(pending_, *context().picker, id); }, toQString(step->key)});
    }
    for (const auto& [rules, test] : addOnTestsInHand(pending_)) {
        picks.push_back({tr("%1: roll for it").arg(toQString(test->name)),
                         toQString(pending_.testPreview()->taker.name()),
                         [this, id = test->id] { beginAddOnTest(pending_, *context().picker, id); },
                         keyOfAddOnTest(pending_, *test)});
    }
    std::ranges::move(battlePicks(pending_, this), std::back_inserter(picks));
    std::ranges::move(objectivePicks(context()), std::back_inserter(picks));
    for (const Rules& addOn : builtInAddOns()) {
        if (!isQuick() && !document().situation().rulesInUse(addOn->id) && addOn->merits() == nullptr) {
            picks.push_back({tr("Use the add-on %1").arg(toQString(addOn->name)), toQString(addOn->summary),
                             [this, addOn] { document().run(TakeRules{addOn}); }});
        }
    }
    for (const Rules& rules : isQuick() ? document().library().all() : std::vector<Rules>()) {
        picks.push_back({toQString(rules->name), tr("Rule set"), [this, rules] { pending_.beginQuick(rules); }});
    }
    return picks;
}

} // namespace standfast::ui
