#include "ui/shell/header_bar.h"

#include "base/text.h"
#include "campaign/queries/bodies.h"
#include "campaign/queries/moves.h"
#include "campaign/queries/owed_tests.h"
#include "campaign/queries/victory.h"
#include "map/calendar.h"
#include "map/forces.h"
#include "narration/turn_text.h"
#include "narration/victory_text.h"
#include "ui/theme/painting.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/label.h"
#include "ui/widgets/widget_factory.h"

#include <QEvent>
#include <QMenu>
#include <QResizeEvent>

namespace standfast::ui {
namespace {

std::string briefTitleOf(const Document& document) {
    constexpr std::size_t room = 18;
    const State& state = document.state();
    const std::string plain = battleTitle(state.battle.number, state.battle.card);
    return plain == document.battleTitle() ? shortened(plain, room)
                                           : fmt::format("{} ({})", shortened(plain, room - 4), state.battle.number);
}

QString cutToFit(const QString& text, const Label& label, int room) {
    return textWidth(text, label.font()) < room ? text : label.fontMetrics().elidedText(text, Qt::ElideRight, room);
}

} // namespace

HeaderBar::HeaderBar(const Document& document, const Actions& actions, bool quick) : document_(&document) {
    setRole(this, Role::Header);
    where_ = new Label({}, Role::Compact);
    where_->setObjectName("where");
    Label* saved = saved_ = new Label;
    saved->setObjectName("saved");
    saved->setWordWrap(false);

    auto* nextSide = new Button(actions["turn.side"], Button::Shape::OnHeader);
    auto* nextTurn = new Button(actions["turn.next"], Button::Shape::HeaderPrimary, {}, true);
    auto* nextBattle = new Button(actions["battle.finish"], Button::Shape::HeaderPrimary, tr("Next battle"));
    auto* nextOwed = new Button(actions["test.next"], Button::Shape::OnHeader, {}, true);
    auto* menu = new Button(actions["view.menu"], Button::Shape::OnHeader, tr("Menu"));
    menu->setObjectName("menu");

    name_ = new Label({}, Role::Bold);
    score_ = new Label({}, Role::Compact);
    score_->setObjectName("score");
    score_->setWordWrap(false);
    name_->setWordWrap(false);
    auto* title = makeRow(10, {name_, score_});
    title->addStretch(1);
    place_ = wrapLayout(makeColumn(0, {wrapLayout(title), where_}));
    redo_ = new Button(actions["history.redo"], Button::Shape::OnHeader);
    display_ = new Button(actions["view.table"], Button::Shape::OnHeader, tr("Display"));
    QList<QWidget*> tabs;
    for (const char* id : tabIds) {
        tabs << new Button(actions[id], Button::Shape::OnHeader);
    }
    tabs_ = flowOf(tabs, 2);
    for (int index = 0; index < tabs.size(); ++index) {
        const QAction* action = actions[tabIds.at(index)];
        const auto follow = [this, action, tab = tabs[index]] {
            if (tab->isHidden() == action->isEnabled()) {
                tab->setVisible(action->isEnabled());
                QMetaObject::invokeMethod(this, &HeaderBar::fit, Qt::QueuedConnection);
            }
        };
        connect(action, &QAction::enabledChanged, this, follow);
        if (!action->isEnabled()) {
            tabs[index]->hide();
        }
    }
    // It keeps its room whatever is owed, so that the buttons beside it stay where they are.
    auto* owedRow = makeRow(0);
    owedRow->addStretch();
    owedRow->addWidget(nextOwed);
    owed_ = wrapLayout(owedRow);
    auto* right = new FlowLayout(0, 2);
    for (QWidget* part : std::initializer_list<QWidget*>{redo_, owed_, saved,
                                                         new Button(actions["history.undo"], Button::Shape::OnHeader),
                                                         display_, menu, nextSide, nextBattle, nextTurn}) {
        right->addWidget(part);
    }
    saved->setContentsMargins(8, 2, 8, 2);
    buttons_ = wrapLayout(right);
    auto* left = makeRow(8, {place_, tabs_});
    left->setAlignment(tabs_, Qt::AlignVCenter);
    left->addStretch(1);
    auto* box = makeRow(4, {wrapLayout(left), buttons_});
    box->setAlignment(buttons_, Qt::AlignVCenter);
    box->setContentsMargins(16, 4, 12, 5);
    setLayout(box);

    const auto refresh = [=, this, &document] {
        const State& state = document.state();
        campaign_ = toQString(shortened(document.name(), 32));
        redo_->setVisible(document.history().head().redo != 0);
        moment_ = {quick || document.battleTitle() == document.name() ? QString() : toQString(briefTitleOf(document)),
                   state.battle.isOver() ? QString() : toQString(turnInWords(state)),
                   toQString(moveInWords(state, 20))};
        const bool onMap = isBetweenBattles(state);
        if (onMap) {
            moment_ = {toQString(capitalised(dateInWords(state.map->calendar, state.map->calendar.day)))};
        }
        moment_.removeAll(QString());
        saved->setToolTip(
            asTip(tr("Every action is saved at once, in %1").arg(textOf(document.session().file().path()))));
        saved->setText(document.isSaved() ? tr("Saved") : tr("Not saved"));
        setRole(saved, document.isSaved() ? Role::Body : Role::Alarm);
        const auto owed =
            document.owed().size() + owedBodyTests(document.situation()).size() + owedTables(state).size();
        nextOwed->setCaption(tr("%1 owed").arg(owed));
        nextOwed->setVisible(owed > 0 && !onMap);
        nextTurn->setVisible(!state.battle.isOver() && !onMap);
        nextBattle->setVisible(state.battle.isOver() && !onMap);
        nextSide->setVisible(!state.battle.isOver() && !onMap && (state.sides.size() > 1 || state.turn.order.draws()));
        nextSide->setCaption(state.turn.order.draws() ? tr("Draw: %1 left").arg(drawsLeft(document.situation()).size())
                                                      : tr("Next side"));
        nextSide->setMinimumWidth(state.turn.order.draws() ? scaled(124) : 0);
        owed_->setVisible(!quick);
        fit();
    };
    connect(&document, &Document::changed, this, refresh);
    connect(&document, &Document::savedChanged, this, refresh);
    refresh();
}

int HeaderBar::roomForPlace() const {
    return width() - buttons_->sizeHint().width() - tabs_->sizeHint().width() -
           (redo_->isHidden() ? redo_->sizeHint().width() : 0) - 44;
}

void HeaderBar::setTight(bool tight) {
    if (std::exchange(tight_, tight) != tight) {
        for (Button* button : findChildren<Button*>()) {
            button->setTight(tight);
        }
    }
    display_->setHidden(tight);
    saved_->setHidden(tight && document_->isSaved());
    owed_->setFixedSize(scaled(tight ? 72 : 112), redo_->sizeHint().height());
    place_->setMinimumWidth(tight ? scaled(110)
                                  : std::min(scaled(290), width() / 4)); // So that the tabs keep their places.
}

void HeaderBar::fit() {
    setTight(width() < scaled(1300));
    const bool oneLine = (tight_ ? place_->minimumWidth() : 0) < roomForPlace();
    showPlace(oneLine ? width() - buttons_->sizeHint().width() - tabs_->sizeHint().width() - 44 : QWIDGETSIZE_MAX);
    auto* box = qobject_cast<QBoxLayout*>(layout());
    box->setDirection(oneLine ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    box->setStretch(0, 1);
}

void HeaderBar::showPlace(int room) {
    constexpr int margin = 6;
    const State& state = document_->state();
    // Between battles the map has a score of its own.
    const QString score = isBetweenBattles(state) ? QString() : toQString(scoreInWords(state));
    QStringList figures;
    for (const Side& side : state.sides) {
        figures << QString::number(scoreOf(state, side.id));
    }
    const QString whole = score.isEmpty() ? score : tr("Score: %1").arg(score);
    const QString brief = room < scaled(230) ? figures.join("–") : tr("Score %1").arg(figures.join("–"));
    score_->showText(score.isEmpty() || textWidth(whole, score_->font()) < room / 2 ? whole : brief);
    score_->setToolTip(asTip(whole));
    QStringList parts = moment_;
    // With no room for the campaign's name as well, the turn takes its place.
    const bool named = room >= scaled(230) || parts.size() < 2;
    const QString title = named ? campaign_ : parts.takeAt(parts.size() - 2);
    const int forTitle = room - margin - (score.isEmpty() ? 0 : score_->sizeHint().width() + 10);
    name_->setText(breakable(cutToFit(title, *name_, forTitle)));
    const auto line = [&] { return parts.join("  ·  "); };
    while (parts.size() > 1 && textWidth(line(), where_->font()) > room - margin) {
        parts.removeFirst();
    }
    where_->setText(cutToFit(line(), *where_, room - margin));
}

void HeaderBar::resizeEvent(QResizeEvent* event) {
    fit();
    QFrame::resizeEvent(event);
}

void HeaderBar::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) {
        QMetaObject::invokeMethod(this, &HeaderBar::fit, Qt::QueuedConnection);
    }
    QFrame::changeEvent(event);
}

void openMenu(const Actions& actions, QWidget* anchor) {
    auto* menu = new QMenu(anchor);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const auto& [name, list] : actions.byMenu()) {
        if (std::ranges::none_of(list, &QAction::isEnabled)) {
            continue;
        }
        QMenu* part = menu->addMenu(name);
        for (QAction* action : list) {
            if (action->objectName() != "view.menu") {
                part->addAction(action);
            }
        }
    }
    menu->popup(anchor->mapToGlobal(anchor->rect().bottomLeft()));
}

} // namespace standfast::ui
