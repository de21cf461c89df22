#include "ui/battlefield/battlefield_actions.h"

#include "battlefield/rolled_scenario.h"
#include "campaign/queries/programmed.h"
#include "narration/battle_plan.h"
#include "ui/battlefield/battlefield_dialog.h"
#include "ui/battlefield/forecast_dialog.h"
#include "ui/theme/qt_text.h"

#include <QGuiApplication>

namespace standfast::ui {
namespace {

struct BattlefieldText {
    Q_DECLARE_TR_FUNCTIONS(BattlefieldText)
};

void fightItOut(Document& document) {
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    const Result<Entry> last = document.performAsOneStep(fightOut);
    QGuiApplication::restoreOverrideCursor();
    if (document.check(last)) {
        constexpr std::size_t room = 480;
        const std::string rollCall = join({join(last->warnings, "\n"), join(last->reminders, "\n")}, "\n");
        document.tell(toQString(join({last->headline.detail + ".", shortened(rollCall, room)}, "\n")) + "\n" +
                      BattlefieldText::tr("Review has the whole of it, and Undo takes it all back."));
    }
}

void forecast(Document& document, QWidget* parent) {
    Q_EMIT document.aboutToPerform();
    TypedDice none({});
    if (!document.check(attempt([&] { decide(document.situation(), BeginSelfPlay{}, none); }))) {
        return;
    }
    auto* dialog = parent->findChild<ForecastDialog*>();
    dialog = dialog != nullptr && dialog->isVisible() ? dialog : new ForecastDialog(document, parent);
    dialog->start();
    dialog->show();
    dialog->activateWindow();
}

} // namespace

QString rolledScenarioInWords(const Situation& situation) {
    const BattleState& battle = situation.state().battle;
    std::vector<std::string> lines{battle.card.name, battle.briefOf({}).text};
    for (const Side& side : situation.state().sides) {
        if (const std::string own = battle.briefOf(side.id).text;
            !own.empty() && programmeOf(situation, side.id) == nullptr) {
            lines.push_back(translate("Your side: {}. {}", side.name, own));
        }
    }
    return toQString(join(lines, "\n")) + "\n" +
           BattlefieldText::tr(
               "Drag your counters where you want them. F5 plays the enemy, and Shift+F9 rolls another.");
}

std::vector<Actions::Spec> battlefieldActions(Document& document, QWidget* parent) {
    return {
        {"field.edit",
         BattlefieldText::tr("Set out the battlefield…"),
         {"F9"},
         [&document, parent] { openBattlefieldDialog(document, Sector::FarLeft, parent); }},
        {"field.roll",
         BattlefieldText::tr("Roll a solo scenario for these forces"),
         {"Shift+F9"},
         [&document] {
             if (document.check(document.performAsOneStep(rollScenario))) {
                 document.tell(rolledScenarioInWords(document.situation()));
             }
         }},
        {"field.forecast",
         BattlefieldText::tr("Forecast who will win…"),
         {"Ctrl+F9"},
         [&document, parent] { forecast(document, parent); }},
        {"field.fight",
         BattlefieldText::tr("Fight it out: let the battle play itself"),
         {},
         [&document] { fightItOut(document); }},
    };
}

void enableBattlefieldActions(const Actions& actions, const Situation& situation) {
    const State& state = situation.state();
    const bool open = !state.roster.empty() && !state.battle.isOver();
    const QString closed = state.battle.isOver() ? BattlefieldText::tr("The battle is over. Start the next one first.")
                                                 : BattlefieldText::tr("That needs forces. Add them first.");
    actions.enable({"field.edit", "field.fight"}, open, closed);
    actions.enable({"field.roll"}, open && state.battle.stage != Stage::Fighting,
                   open ? BattlefieldText::tr("A scenario can be rolled only before the fighting begins.") : closed);
    actions.enable(
        {"field.forecast"}, open && !hidesForcesFromPlayer(situation),
        open ? BattlefieldText::tr("Some of the enemy are hidden from you, and a forecast would give them away.")
             : closed);
}

} // namespace standfast::ui
