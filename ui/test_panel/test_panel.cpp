#include "ui/test_panel/test_panel.h"

#include "ui/in_hand/steps.h"
#include "ui/in_hand/test_pickers.h"
#include "ui/test_panel/factor_panel.h"
#include "ui/test_panel/factor_row.h"
#include "ui/test_panel/forecast_view.h"
#include "ui/test_panel/group_results.h"
#include "ui/test_panel/outcome_card.h"
#include "ui/test_panel/roll_bar.h"
#include "ui/test_panel/step_bar.h"
#include "ui/test_panel/table_view.h"
#include "ui/test_panel/test_heading.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/widget_factory.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QResizeEvent>
#include <QScrollArea>
#include <QScrollBar>

#include <algorithm>

namespace standfast::ui {

TestPanel::TestPanel(PendingTest& pending, const Actions& actions, Picker& picker)
    : pending_(&pending), picker_(&picker), factors_(new FactorPanel(pending, picker)),
      rollBar_(new RollBar(pending, actions, picker)), outcome_(new OutcomeCard(pending)),
      freeDice_(makeField(tr("Dice"), tr("Such as 2d6+1, 10d6 4+ or 4d6kh3"))),
      freeLabel_(makeField(tr("What the roll is for"), tr("Such as: the Rifles fire at the mill"))) {
    setRole(this, Role::Card);
    auto* forecast = forecast_ = new ForecastView(pending);
    auto* heading = new TestHeading(pending, actions, new StepBar(pending, picker));
    auto* inputs = makeColumn(6, {heading->warnings(), factors_});
    inputs->addStretch(1);
    inputs->addWidget(forecast);
    QWidget* covered = wrapLayout(inputs);
    auto* results = results_ = new GroupResults(pending, covered);
    auto* column = makeColumn(6, {heading, makeFreeRollForm(), new TableView(pending), results, covered});
    column->setStretchFactor(results, 1);
    column->setStretchFactor(covered, 1);
    column->setContentsMargins(16, 6, 16, 4);
    scroller_ = makeScroller(wrapLayout(column));
    scroller_->setMinimumHeight(1);
    foot_ = makeColumn(4, {makeRule(), forecast->needsLine(), rollBar_, outcome_});
    foot_->setContentsMargins(16, 2, 16, 8);
    auto* whole = makeColumn(0, {scroller_, wrapLayout(foot_)});
    whole->setStretch(0, 1);
    whole->setContentsMargins(1, 2, 1, 2);
    setLayout(whole);

    connect(rollBar_, &RollBar::finished, this, &TestPanel::finished);
    connect(outcome_, &OutcomeCard::correctionAsked, this, &TestPanel::correctionAsked);
    connect(outcome_, &OutcomeCard::lossesAsked, this,
            [this](int count) { askWhoLoses(pending_->document(), *picker_, count); });
    connect(pending_, &PendingTest::begun, this, [this] {
        scroller_->verticalScrollBar()->setValue(0);
        if (pending_->isFreeRoll()) {
            freeDice_->setFocus();
            freeDice_->selectAll();
        }
    });
}

QWidget* TestPanel::makeFreeRollForm() {
    auto* usual = new FlowLayout(5, 5);
    for (const char* dice : {"d6", "2d6", "3d6", "d8", "d10", "d12", "d20", "d100", "d66", "6d6 4+"}) {
        auto* chip = new Button(dice, Button::Shape::Chip);
        chip->setFocusPolicy(Qt::NoFocus);
        connect(chip, &Button::clicked, this, [this, dice] { freeDice_->setText(dice); });
        usual->addWidget(chip);
    }
    usual->addWidget(
        makeButton(tr("Or paste a table or a deck…"), Button::Shape::Link, [this] { editTable(*pending_, {}, this); }));
    QWidget* form = wrapLayout(makeColumn(6, {new Label(tr("DICE"), Role::Heading), freeDice_, wrapLayout(usual),
                                              new Label(tr("WHAT FOR"), Role::Heading), freeLabel_}));
    freeDice_->setText(toQString(pending_->freeRoll().dice));
    freeLabel_->setMaxLength(maxLineLength);
    for (const QLineEdit* field : {freeDice_, freeLabel_}) {
        connect(field, &QLineEdit::textChanged, this,
                [this] { pending_->setFreeRoll(freeDice_->text().toStdString(), freeLabel_->text().toStdString()); });
    }
    connect(pending_, &PendingTest::changed, form, [this, form] { form->setVisible(pending_->isFreeRoll()); });
    form->hide();
    return form;
}

void TestPanel::showResults(const Entry& entry) {
    results_->present(entry);
}

void TestPanel::roll(RollBar::Intent intent) {
    Q_EMIT finished(); // A number that is still being typed takes effect as the keyboard leaves it.
    rollBar_->roll(intent);
}

void TestPanel::press(const QKeyEvent& key) {
    const QString plain = plainKeyOf(key);
    if (plain.size() == 1 && plain[0].isDigit() && rollBar_->beginTyping(plain)) {
        return;
    }
    if (FactorRow* row = factors_->rowFor(plain)) {
        reveal(row);
        row->press(key.modifiers().testFlag(Qt::ShiftModifier));
        return;
    }
    if (key.isAutoRepeat()) {
        return;
    }
    if ((plain == "=" && rollBar_->askForCountOrCard()) ||
        (plain == "-" && pending_->isFreeRoll() && outcome_->offerAsLosses())) {
        return;
    }
    for (const auto& added : addOnTestsInHand(*pending_)) {
        if (keyOfAddOnTest(*pending_, *added.second) == plain) {
            beginAddOnTest(*pending_, *picker_, added.second->id);
            return;
        }
    }
    const TestPreview* testPreview = pending_->testPreview();
    const auto steps =
        testPreview == nullptr ? std::vector<const Table*>() : ownRulesOf(*pending_)->withRole(Table::Role::Step);
    const auto step = std::ranges::find(steps, plain.toStdString(), &Table::key);
    if (step != steps.end() && pending_->isRosterTest()) {
        takeStep(*pending_, *picker_, (*step)->id);
    } else if (step != steps.end() || plain == "-") {
        picker_->decline(whyNot(plain)); // A number is likely to follow, and is not meant for a die.
    } else {
        pending_->document().tell(whyNot(plain));
    }
}

QString TestPanel::whyNot(const QString& key) const {
    const TestPreview* testPreview = pending_->testPreview();
    if (pending_->isAside()) {
        return pending_->isFreeRoll() ? tr("This is a free roll. Esc goes back to the roster.")
                                      : tr("Space takes this, and Esc goes back to the roster.");
    }
    if (testPreview == nullptr) {
        return tr("No one is chosen. Choose someone on the roster first.");
    }
    const RuleSet& rules = *testPreview->rules;
    if (std::ranges::count(rules.tables, key.toStdString(), &Table::key) > 0) {
        return pending_->amended() != nullptr ? tr("Finish the amendment first, or leave it with Esc.")
                                              : tr("That needs a roster, and a quick test has none.");
    }
    for (const auto* variables : {&rules.inputs, &rules.fields}) {
        if (const auto found = std::ranges::find(*variables, key.toStdString(), &Variable::key);
            found != variables->end()) {
            return (found->rating ? tr("“%1” is kept on the roster. F2 changes it.")
                                  : tr("“%1” has no part in this test."))
                .arg(toQString(found->label));
        }
    }
    return key[0].isDigit() ? tr("This rolls no dice. Space logs it.")
                            : tr("%1 does nothing in these rules. F1 lists the keys.").arg(key);
}

void TestPanel::leaveField() {
    if (freeDice_->hasFocus()) {
        freeLabel_->setFocus();
        freeLabel_->selectAll();
    } else if (!factors_->focusMissingText()) {
        Q_EMIT finished();
    }
}

void TestPanel::reveal(QWidget* part) {
    // Once the layout has caught up with what has just changed.
    QTimer::singleShot(0, part, [this, part] {
        if (!scroller_->isAncestorOf(part)) {
            return;
        }
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        const QRect area(part->mapTo(scroller_->widget(), QPoint()), part->size());
        scroller_->ensureVisible(0, area.bottom(), 0, 12);
        scroller_->ensureVisible(0, area.top(), 0, 4);
    });
}

void TestPanel::resizeEvent(QResizeEvent* event) {
    factors_->fitTo(size() - QSize(44, 0));
    using Size = OutcomeCard::Size;
    const bool low = height() < scaled(580);
    const Size usual = height() < scaled(860) ? Size::Usual : Size::Large;
    outcome_->setSize(low ? Size::Small : usual);
    forecast_->putBarFirst(low);
    // A small card comes and goes, so it stands above Roll, which then keeps its place.
    if (low != (foot_->indexOf(outcome_) == 1)) {
        foot_->removeWidget(outcome_);
        foot_->insertWidget(low ? 1 : -1, outcome_);
    }
    QFrame::resizeEvent(event);
}

} // namespace standfast::ui
