#include "ui/play/battle_over_bar.h"
#include "base/text.h"
#include "narration/turn_text.h"
#include "ui/theme/qt_text.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/label.h"
#include "ui/widgets/widget_factory.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QFrame>

namespace standfast::ui {
namespace {

struct BattleOverText {
    Q_DECLARE_TR_FUNCTIONS(BattleOverText)
};

} // namespace

QWidget* makeBattleOverBar(const Document& document, const Actions& actions) {
    auto* words = new Label({}, Role::Bold);
    words->setObjectName("battle over");
    auto* next = new Button(actions["battle.finish"], Button::Shape::Chip);
    auto* row = makeRow(
        8, {words, new Button(actions["battle.report"], Button::Shape::Chip, BattleOverText::tr("See its report")),
            next, new Button(actions["scenario.again"], Button::Shape::Chip, BattleOverText::tr("Play again")),
            new Button(actions["battle.resume"], Button::Shape::Link, BattleOverText::tr("Fight on"))});

    row->addStretch(1); // A notice may lie over the far end.
    QFrame* bar = cardOf(row);
    const auto follow = [bar, words, next, &document] {
        const State& state = document.state();
        next->setCaption(state.map->sheet.inUse ? BattleOverText::tr("The aftermath")
                                                : BattleOverText::tr("Next battle"));
        if (state.battle.isOver()) {
            words->setText(toQString(join({translate("{} is over.", shortened(document.battleTitle(), 40)),
                                           shortened(resultInWords(state.battle.card, state), 50)},
                                          " ")));
        }
        if (!state.battle.isOver() || bar->parentWidget() != nullptr) { // With no parent it would be a window.
            bar->setVisible(state.battle.isOver());
        }
    };
    QObject::connect(&document, &Document::changed, bar, follow);
    follow();
    return bar;
}

} // namespace standfast::ui
