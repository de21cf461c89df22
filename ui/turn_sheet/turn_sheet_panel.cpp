#include "ui/turn_sheet/turn_sheet_panel.h"

#include "base/lookup.h"
#include "narration/entry_text.h"
#include "turn_sheet/turn_columns.h"
#include "ui/roster/edit_many.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"
#include "ui/turn_sheet/turn_sheet_view.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/label.h"
#include "ui/widgets/screen_reader.h"
#include "ui/widgets/widget_factory.h"

#include <QBoxLayout>

namespace standfast::ui {

namespace {

void showLine(Label* line, const QString& text) {
    line->setText(breakable(line->fontMetrics().elidedText(text, Qt::ElideRight, line->width())));
    line->setToolTip(asTip(text));
}

} // namespace

TurnSheetPanel::TurnSheetPanel(PendingTest& pending, const Actions& actions, Picker& picker)
    : pending_(&pending), grid_(new TurnSheetView(pending, picker)), title_(new Label({}, Role::Title)),
      keys_(new Label({}, Role::Small)), outcome_(new Label({}, Role::Bold)), inHand_(new Label({}, Role::Compact)),
      hint_(new Label({}, Role::Small)),
      begin_(new Button(actions["battle.begin"], Button::Shape::Primary, tr("Start the battle"), true)),
      roll_(makeButton(tr("Roll"), Button::Shape::Chip, [this] { pending_->document().check(pending_->roll()); })),
      rollAll_(new Button(actions["test.owed"], Button::Shape::Chip, tr("Roll all"), true)),
      secret_(new Button(actions["test.secret"], Button::Shape::Chip, tr("Secret"))) {
    setRole(this, Role::Card);
    setFocusProxy(grid_);
    outcome_->setObjectName("last on the sheet");
    inHand_->setObjectName("in hand");
    hint_->setObjectName("cell hint");
    rollAll_->setObjectName("roll all");
    title_->setWordWrap(false);
    for (Label* line : {keys_, outcome_, inHand_, hint_}) { // Each keeps to one line, so that the grid keeps its place.
        line->setWordWrap(false);
        line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    auto* close = new Button(tr("Close"), Button::Shape::Link, keyOf(actions["sheet.toggle"]));
    connect(close, &Button::clicked, actions["sheet.toggle"], &QAction::trigger);
    auto* top = makeRow(12, {title_, keys_, secret_, rollAll_, begin_, close});
    top->setStretchFactor(keys_, 1);
    auto* hand = makeRow(8, {inHand_, roll_});
    hand->setStretch(0, 1);
    QSizePolicy keepsRoom = roll_->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    roll_->setSizePolicy(keepsRoom);
    auto* column = makeColumn(4, {wrapLayout(top), grid_, outcome_, wrapLayout(hand), hint_});
    column->setStretchFactor(grid_, 1);
    column->setContentsMargins(12, 6, 12, 8);
    setLayout(column);

    connect(grid_, &TurnSheetView::factorsAsked, this, &TurnSheetPanel::factorsAsked);
    connect(grid_, &TurnSheetView::editAsked, this,
            [this](CombatantId who) { openEditing(pending_->document(), {who}, this); });
    connect(grid_, &TurnSheetView::cursorMoved, this, &TurnSheetPanel::refresh);
    connect(pending_, &PendingTest::changed, this, &TurnSheetPanel::refresh);
}

void TurnSheetPanel::leaveCell() {
    grid_->leaveCell();
}

QString TurnSheetPanel::inHand() const {
    if (const auto& wanted = pending_->wanted()) {
        return tr("%1 needs a further %2 for %3. Type its face, or press Space to have it rolled.")
            .arg(toQString(wanted->name),
                 (wanted->count > 1 ? QString::number(wanted->count) : QString()) + toQString(wanted->die.name()),
                 toQString(wanted->title));
    }
    const TestPreview* test = pending_->testPreview();
    if (test == nullptr || !test->forecast) {
        return {};
    }
    if (const SuggestedTest suggested = pending_->suggested();
        test->onRoster && !suggested.owed &&
        (test->taker.combatant()->hasTested() ||
         (pending_->isIdle() && !makesContact(pending_->document().situation(), suggested)))) {
        return {};
    }
    std::vector<std::string> parts{test->taker.name(), test->test->numbered ? test->test->title : "", test->test->name,
                                   test->forecast->sum, test->forecast->needs};
    for (const Chance& chance : test->forecast->chances) {
        parts.push_back(test->forecast->chances.size() == 2 ? lowered(chance.brief) + " " + percent(chance.share) : "");
    }
    parts.insert(parts.begin() + 1, test->warnings.begin(), test->warnings.end());
    return toQString(join(parts, " · "));
}

QString TurnSheetPanel::factorKeys() const {
    const TestPreview* test = pending_->testPreview();
    std::vector<std::string> keys;
    if (test != nullptr && grid_->isOnTest()) {
        for (const Variable& input : test->rules->inputs) {
            if (!input.key.empty() && input.panel != InPanel::OnRequest && contains(test->test->inputs, input.id)) {
                keys.push_back(translate("{} ({})", lowered(input.label), input.key));
            }
        }
    }
    return keys.empty() ? QString() : tr("Factors: %1").arg(toQString(join(keys, ", ")));
}

void TurnSheetPanel::resizeEvent(QResizeEvent* event) {
    QFrame::resizeEvent(event);
    QMetaObject::invokeMethod(this, &TurnSheetPanel::refresh, Qt::QueuedConnection);
}

void TurnSheetPanel::showOutcome() {
    const auto last = pending_->document().lastResult();
    std::vector<std::string> parts;
    if (last && last->headline.turn == pending_->document().state().turn.number) {
        const bool single = last->requests.size() == 1 && last->results.size() == 1;
        parts = {last->headline.text + ".", single ? last->results.front().instruction : "",
                 last->headline.kind == EntryKind::Step && single ? "" : last->headline.detail};
    }
    const QString words = toQString(join(parts, "  "));
    showLine(outcome_, words);
    if (words != outcome_->accessibleDescription()) {
        outcome_->setAccessibleDescription(words);

        announce(outcome_, words);
    }
}

void TurnSheetPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    const Situation& situation = pending_->document().situation();
    const bool deploying = situation.state().battle.stage == Stage::SettingUp;
    title_->setText(deploying ? tr("Deployment") : tr("Turn %1").arg(situation.state().turn.number));
    QStringList keys;
    for (const TurnColumn& column : turnColumnsOf(situation)) {
        if (const std::string key = column.kind == TurnColumn::Kind::Die ? "T" : column.key; !key.empty()) {
            keys << toQString(translate("{} ({})", lowered(column.title), key));
        }
    }
    keys_->setText(keys.isEmpty() ? QString() : tr("To a column: %1").arg(keys.join(" · ")));
    const Side* owing = deploying ? nullptr : pending_->sideThatOwes(Owing::OrInContact);
    rollAll_->setVisible(owing != nullptr);
    rollAll_->setCaption(owing == nullptr ? tr("Roll all")
                                          : tr("Roll all for %1").arg(toQString(shortened(owing->name, 16))));
    begin_->setVisible(deploying);
    secret_->setVisible(pending_->isSecret());
    outcome_->setVisible(!deploying);
    inHand_->parentWidget()->setVisible(!deploying);
    showOutcome();
    setRole(inHand_, pending_->wanted() ? Role::Warning : Role::Compact);
    showLine(inHand_, inHand());
    roll_->setHidden(inHand().isEmpty());
    showLine(hint_, (grid_->hint() + " " + factorKeys()).trimmed());
}

} // namespace standfast::ui
