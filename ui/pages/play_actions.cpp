// The commands of play: their names, their keys and when each applies.
#include "pages/play_page.h"

#include "dialogs/help_dialogs.h"
#include "document/qt_text.h"
#include "formats/rule_file.h"
#include "pages/roster_actions.h"
#include "panels/choosing.h"
#include "panels/history_panel.h"
#include "panels/roster_panel.h"
#include "panels/test_panel.h"

#include <algorithm>

namespace standfast::ui {
namespace {

void goToNextOwed(TestSetup& setup) {
    const auto owed = setup.document().owed();
    if (owed.empty()) {
        setup.document().tell(PlayPage::tr("No one owes a test."));
        return;
    }
    const auto current =
        std::ranges::find_if(owed, [&](const Advice& each) { return setup.members() == std::vector{each.who}; });
    setup.select({(current == owed.end() || current + 1 == owed.end() ? owed.front() : *(current + 1)).who});
}

void rollOwed(TestSetup& setup, Picker& picker) {
    Document& document = setup.document();
    std::vector<Pick> picks;
    for (const Side& side : document.state().sides) {
        if (const auto orders = owedOrders(document.situation(), side.id); !orders.empty()) {
            Pick pick{qs(side.name), PlayPage::tr("%1 owed").arg(orders.size()), [&setup, &document, id = side.id] {
                          document.run(
                              TakeTests{.orders = owedOrders(document.situation(), id), .secret = setup.isSecret()});
                      }};
            picks.insert(&side == document.state().sideToMove() ? picks.begin() : picks.end(), std::move(pick));
        }
    }
    if (picks.empty()) {
        document.tell(PlayPage::tr("No one owes a test."));
    } else {
        picker.choose(PlayPage::tr("Roll every test that is owed by"), std::move(picks), Picker::Keys::Digits);
    }
}

void askForNote(Document& document, Picker& picker) {
    picker.ask(PlayPage::tr("Add a note to the history"), PlayPage::tr("What happened?"),
               [&document](const QString& text) { return document.run(AddNote{text.toStdString()}); });
}

} // namespace

void PlayPage::addActions() {
    ownActions().add(
        this, tr("Play"),
        {
            {"test.roll", tr("Roll"), {"Space"}, [this] { test_->roll(); }},
            {"test.next",
             tr("Go to the next owed test"),
             {"N"},
             [this] {
                 goToNextOwed(setup_);
                 goHome();
             }},
            {"test.choose", tr("Choose the test…"), {"T"}, [this] { chooseTest(setup_, *desk().picker); }},
            {"test.help",
             tr("Explain the factors"),
             {"?"},
             [this] { openFactorHelp(*setup_.prospect()->rules, *setup_.prospect()->test, this); }},
            {"test.owed",
             tr("Roll all that a side owes…"),
             {"Ctrl+Shift+R"},
             [this] { rollOwed(setup_, *desk().picker); }},
            {"test.keep", tr("Keep the ticked fields without rolling"), {"Ctrl+S"}, [this] { setup_.keepFields(); }},
            {"test.secret",
             tr("Keep rolls off the table display"),
             {"Ctrl+Shift+K"},
             [this] { setup_.setSecret(!setup_.isSecret()); }},
            {"roll.free", tr("Free roll"), {"Ctrl+R"}, [this] { setup_.beginFree(); }},
            {"turn.side", tr("Next side"), {"Ctrl+Right"}, [this] { document().run(NextSide{}); }},
            {"turn.next", tr("Next turn"), {"Ctrl+Return", "Ctrl+Enter"}, [this] { document().run(NextTurn{}); }},

        });
    ownActions().add(
        this, tr("History"),
        {
            {"test.amend", tr("Amend the test"), {"Ctrl+E"}, [this] { revise(false); }},
            {"test.overrule", tr("Overrule the outcome…"), {"Ctrl+L"}, [this] { revise(true); }},
            {"history.note", tr("Add a note…"), {"Ctrl+J"}, [this] { askForNote(document(), *desk().picker); }},
            {"history.browse",
             tr("Look through the history"),
             {"F6"},
             [this] {
                 columns_->bringForward(history_);
                 history_->browse();
             }},
            {"history.search",
             tr("Search the history"),
             {"Ctrl+F"},
             [this] {
                 columns_->bringForward(history_);
                 history_->beginSearch();
             }},
            {"history.rewind",
             tr("Rewind to the open entry"),
             {"Ctrl+B"},
             [this] {
                 if (const auto opened = history_->opened()) {
                     document().rewind(*opened);
                     goHome();
                 } else {
                     document().tell(tr("Open an entry in the history first: click it, or press F6."));
                 }
             }},
        });
    ownActions().add(this, tr("Roster"), {{"roster.find", tr("Find by name"), {"/"}, [this] {
                                               goHome();
                                               roster_->beginFind();
                                           }}});
    ownActions().add(this, tr("Roster"), rosterActions(setup_, *desk().picker, this));
    ownActions()["test.secret"]->setCheckable(true);
}

void PlayPage::enableActions() {
    const auto enable = [&](bool on, std::initializer_list<const char*> ids) {
        for (const char* id : ids) {
            ownActions()[id]->setEnabled(on);
        }
    };
    const State& state = document().state();
    const bool chosen = setup_.mode() == TestSetup::Mode::Roster && !setup_.members().empty();
    enable(setup_.prospect() != nullptr || setup_.mode() == TestSetup::Mode::Free, {"test.roll"});
    enable(!isQuick(), {"roster.find", "roster.add", "test.next", "test.owed"});
    enable(setup_.prospect() != nullptr, {"test.help", "test.choose"});

    enable(chosen, {"roster.edit", "roster.duplicate", "roster.remove", "roster.hide", "roster.reserve", "group.all",
                    "group.toggle"});
    enable(setup_.members().size() > 1, {"group.next"});
    enable(setup_.hasFieldsToKeep(), {"test.keep"});
    enable(!state.sides.empty() && state.sideToMove() != &state.sides.back(), {"turn.side"});
    ownActions()["test.secret"]->setChecked(setup_.isSecret());
}

void PlayPage::revise(bool overruling) {
    auto original = document().session().revisable(history_->opened().value_or(0));
    if (!document().check(original)) {
        return;
    }
    history_->closeEntry();
    goHome();
    overruling ? overrule(document(), *desk().picker, *original) : setup_.beginAmend(std::move(*original));
}

std::vector<Pick> PlayPage::furtherPicks() {
    std::vector<Pick> picks;
    for (const Table* step : stepsOffered(setup_)) {
        picks.push_back({qs(step->name), qs(setup_.prospect()->combatant->name),
                         [this, id = step->id] { takeStep(setup_, *desk().picker, id); }, qs(step->key)});
    }
    for (const Rules& rules : isQuick() ? document().library().all() : std::vector<Rules>()) {
        picks.push_back({qs(rules->name), tr("Rule set"), [this, rules] { setup_.beginQuick(rules); }});
    }
    return picks;
}

} // namespace standfast::ui
