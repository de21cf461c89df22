#include "editor/trial_panel.h"

#include "base/lookup.h"
#include "base/text.h"
#include "document/qt_text.h"
#include "panels/forecast_view.h"
#include "review/odds_table.h"
#include "widgets/buttons.h"

#include <QComboBox>
#include <QResizeEvent>
#include <QScrollArea>
#include <QTabBar>
#include <QTabWidget>

#include <chrono>

namespace standfast::ui {

TrialPanel::TrialPanel(Picker& picker)
    : document_(orRefuse(Session::create(pathOf(folder_.filePath("trial")), "")), dice_, RuleLibrary(folder_.path())),
      setup_(document_), test_(makeList(tr("Test to try"))), axis_(makeList(tr("Across"))),
      factors_(new FactorPanel(setup_, picker)), outcome_(new Label({}, "strong")),
      odds_(new RichPage(tr("Odds table"))), tabs_(new QTabWidget) {
    outcome_->setObjectName("outcome");
    Button* roll = makeButton(tr("Roll"), Button::Shape::Primary, [this] { document_.check(setup_.roll()); });
    auto* rolling = makeRow(10, {roll, outcome_});
    rolling->setAlignment(Qt::AlignLeft);
    auto* factors = makeColumn(0, {factors_});
    factors->addStretch();
    auto* trying = makeColumn(6, {makeScroller(holding(factors)), new ForecastView(setup_), holding(rolling)});
    trying->setStretch(0, 1);
    auto* across = makeRow(8, {new Label(tr("Across")), axis_});
    across->setStretch(1, 1);
    tabs_->tabBar()->setAccessibleName(tr("Ways to try the rules"));
    tabs_->addTab(holding(trying), tr("Try it"));
    tabs_->addTab(holding(makeColumn(4, {holding(across), odds_})), tr("Odds before and after"));
    setLayout(makeColumn(6, {test_, tabs_}));

    connect(test_, &QComboBox::activated, this,
            [this] { setup_.chooseTest(test_->currentData().toString().toStdString()); });
    connect(axis_, &QComboBox::activated, this, &TrialPanel::showOdds);
    connect(tabs_, &QTabWidget::currentChanged, this, &TrialPanel::showOdds);
    connect(&setup_, &TestSetup::changed, this, &TrialPanel::followTest);
    connect(&document_, &Document::told, outcome_, &Label::say);
    connect(&document_, &Document::committed, this, [this](const Entry& entry) {
        outcome_->say(entry.verdicts.empty() ? QString() : qs(entry.headline.text + " · " + entry.headline.detail));
    });
}

TrialPanel::~TrialPanel() {
    delete tabs_; // Its widgets refer to the test in hand, which as a member would otherwise go first.
}

void TrialPanel::present(const Rules& rules) {
    setEnabled(rules != nullptr);
    if (!rules) {
        return;
    }
    before_ = before_ ? before_ : rules;
    document_.run(TakeRules{rules}); // What is ticked stays so.
    if (setup_.prospect() == nullptr || setup_.prospect()->rules->id != rules->id) {
        setup_.beginQuick(rules);
    }
}

void TrialPanel::tryOut(const std::string& input) {
    const Prospect* prospect = setup_.prospect();
    if (prospect == nullptr || input == trying_) {
        return;
    }
    const Variable* factor = contains(prospect->test->inputs, input) ? withId(prospect->rules->inputs, input) : nullptr;
    const bool ticks = factor != nullptr && factor->value != 0;
    const Values given =
        ticks ? Values{{input, factor->kind == Kind::Flag ? Value(true) : factor->fitted(1)}} : Values();
    setup_.give(given, {std::exchange(trying_, ticks ? input : "")});
    QTimer::singleShot(std::chrono::milliseconds(50), this, [this] { // Once the panel has been laid out.
        for (QWidget* row : trying_.empty() ? QList<QWidget*>() : factors_->findChildren<QWidget*>(qs(trying_))) {
            tabs_->widget(0)->findChild<QScrollArea*>()->ensureWidgetVisible(row);
        }
    });
}

void TrialPanel::followTest() {
    const Prospect* prospect = setup_.prospect();
    if (prospect == nullptr) {
        return;
    }
    test_->clear();
    for (const Table* test : prospect->rules->withRole(Table::Role::Test)) {
        test_->addItem(qs(wholeNumber(test->id) ? test->title + " · " + test->name : test->name), qs(test->id));
    }
    test_->setCurrentIndex(test_->findData(qs(prospect->test->id)));
    test_->setVisible(test_->count() > 1);
    const QVariant axis = axis_->currentData();
    axis_->clear();
    for (const Variable* each : axesOf(*prospect->rules, *prospect->test)) {
        axis_->addItem(qs(each->label), qs(each->id));
    }
    axis_->setCurrentIndex(std::max(0, axis_->findData(axis)));
    showOdds();
}

void TrialPanel::showOdds() {
    const Prospect* prospect = setup_.prospect();
    if (prospect == nullptr || tabs_->currentIndex() == 0) {
        return;
    }
    Values given = prospect->inputs;
    std::erase_if(given, [&](const auto& each) { return prospect->origins.at(each.first) != Origin::Given; });
    const std::string axis = axis_->currentData().toString().toStdString();
    odds_->present([title = axis_->currentText().toStdString(),
                    before = oddsAcross(*before_, prospect->test->id, axis, given),
                    after = oddsAcross(*prospect->rules, prospect->test->id, axis, given)](PageWriter& page) {
        writeOddsTable(title, before, after, page);
    });
}

void TrialPanel::resizeEvent(QResizeEvent* event) {
    factors_->fitTo(width() - 20);
    QWidget::resizeEvent(event);
}

} // namespace standfast::ui
