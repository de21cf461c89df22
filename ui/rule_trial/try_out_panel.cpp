#include "ui/rule_trial/try_out_panel.h"

#include "base/lookup.h"
#include "base/text.h"
#include "report/odds_table.h"
#include "ui/test_panel/forecast_view.h"
#include "ui/theme/qt_text.h"
#include "ui/widgets/buttons.h"

#include <QComboBox>
#include <QResizeEvent>
#include <QScrollArea>
#include <QTabBar>
#include <QTabWidget>

#include <chrono>

namespace standfast::ui {

TryOutPanel::TryOutPanel(Picker& picker)
    : document_(orRefuse(Session::create(pathOf(folder_.filePath("trial")), "")), dice_, RuleLibrary(folder_.path())),
      pending_(document_), test_(makeList(tr("Test to try"))), axis_(makeList(tr("Across"))),
      factors_(new FactorPanel(pending_, picker)), outcome_(new Label({}, Role::Bold)),
      odds_(new RichPage(tr("Odds table"))), tabs_(new QTabWidget) {
    outcome_->setObjectName("outcome");
    Button* roll = makeButton(tr("Roll"), Button::Shape::Primary, [this] { document_.check(pending_.roll()); });
    auto* rolling = makeRow(10, {roll, outcome_});
    rolling->setAlignment(Qt::AlignLeft);
    auto* factors = makeColumn(0, {factors_});
    factors->addStretch();
    auto* trying = makeColumn(6, {makeScroller(wrapLayout(factors)), new ForecastView(pending_), wrapLayout(rolling)});
    trying->setStretch(0, 1);
    auto* across = makeRow(8, {new Label(tr("Across")), axis_});
    across->setStretch(1, 1);
    tabs_->tabBar()->setAccessibleName(tr("Ways to try the rules"));
    tabs_->addTab(wrapLayout(trying), tr("Try it"));
    tabs_->addTab(wrapLayout(makeColumn(4, {wrapLayout(across), odds_})), tr("Odds before and after"));
    setLayout(makeColumn(6, {test_, tabs_}));

    connect(test_, &QComboBox::activated, this,
            [this] { pending_.chooseTest(test_->currentData().toString().toStdString()); });
    connect(axis_, &QComboBox::activated, this, &TryOutPanel::showOdds);
    connect(tabs_, &QTabWidget::currentChanged, this, &TryOutPanel::showOdds);
    connect(&pending_, &PendingTest::changed, this, &TryOutPanel::followTest);
    connect(&document_, &Document::told, outcome_, &Label::showText);
    connect(&document_, &Document::committed, this, [this](const Entry& entry) {
        outcome_->showText(entry.results.empty() ? QString()
                                                 : toQString(entry.headline.text + " · " + entry.headline.detail));
    });
}

TryOutPanel::~TryOutPanel() {
    delete tabs_; // Its widgets refer to the test in hand, which as a member would otherwise go first.
}

void TryOutPanel::present(const Rules& rules) {
    setEnabled(rules != nullptr);
    if (!rules) {
        return;
    }
    before_ = before_ ? before_ : rules;
    if (const Rules was = document_.situation().rulesInUse(rules->id);
        was && was->addOn.has_value() != rules->addOn.has_value()) {
        document_.rewind(0); // A campaign cannot have one id for both.
    }
    document_.run(TakeRules{rules}); // What is ticked stays so.
    if (pending_.testPreview() == nullptr || pending_.testPreview()->rules->id != rules->id) {
        pending_.beginQuick(rules);
    }
    followPart();
}

void TryOutPanel::followPart() {
    const TestPreview* shown = pending_.testPreview();
    if (shown == nullptr || part_.empty()) {
        return;
    }
    const Rules rules = shown->rules;
    const auto has = [&](const Table* test) {
        return contains(test->inputs, part_) || contains(rules->tablesFrom(*test), withId(rules->tables, part_)) ||
               contains(rules->outcomesOf(*test), withId(rules->outcomes, part_));
    };
    auto tests = rules->withRole(Table::Role::Test);
    tests.insert(tests.begin(), shown->test);
    const Table* own = withId(rules->tables, part_);
    const auto found = std::ranges::find_if(tests, [&](const Table* test) {
        return own != nullptr && own->role == Table::Role::Test ? test == own : has(test);
    });
    if (found != tests.end()) {
        part_.clear();
        pending_.chooseTest((*found)->id);
    }
}

void TryOutPanel::tryOut(const std::string& id, bool part) {
    part_ = id;
    followPart();
    const std::string input = part ? "" : id;
    const TestPreview* testPreview = pending_.testPreview();
    if (testPreview == nullptr || input == trying_) {
        return;
    }
    const Variable* factor =
        contains(testPreview->test->inputs, input) ? withId(testPreview->rules->inputs, input) : nullptr;
    const bool ticks = factor != nullptr && factor->value != 0;
    const Values given =
        ticks ? Values{{input, factor->kind == Kind::Flag ? Value(true) : factor->fitted(1)}} : Values();
    pending_.give(given, {std::exchange(trying_, ticks ? input : "")});
    QTimer::singleShot(std::chrono::milliseconds(50), this, [this] { // Once the panel has been laid out.
        for (QWidget* row :
             trying_.empty() ? QList<QWidget*>() : factors_->findChildren<QWidget*>(toQString(trying_))) {
            tabs_->widget(0)->findChild<QScrollArea*>()->ensureWidgetVisible(row);
        }
    });
}

void TryOutPanel::followTest() {
    const TestPreview* testPreview = pending_.testPreview();
    if (testPreview == nullptr) {
        return;
    }
    test_->clear();
    for (const Table* test : testPreview->rules->withRole(Table::Role::Test)) {
        test_->addItem(toQString(test->numbered ? test->title + " · " + test->name : test->name), toQString(test->id));
    }
    test_->setCurrentIndex(test_->findData(toQString(testPreview->test->id)));
    if (std::exchange(shown_, testPreview->test->id) != testPreview->test->id) {
        outcome_->showText({});
    }
    test_->setVisible(test_->count() > 1);
    const QVariant axis = axis_->currentData();
    axis_->clear();
    for (const Variable* each : axesOf(*testPreview->rules, *testPreview->test)) {
        axis_->addItem(toQString(each->label), toQString(each->id));
    }
    axis_->setCurrentIndex(std::max(0, axis_->findData(axis)));
    showOdds();
}

void TryOutPanel::showOdds() {
    const TestPreview* testPreview = pending_.testPreview();
    if (testPreview == nullptr || tabs_->currentIndex() == 0) {
        return;
    }
    Values given = testPreview->inputs;
    std::erase_if(given, [&](const auto& each) { return testPreview->origins.at(each.first) != Origin::Given; });
    const std::string axis = axis_->currentData().toString().toStdString();
    odds_->present([title = axis_->currentText().toStdString(),
                    before = oddsAcross(*before_, testPreview->test->id, axis, given),
                    after = oddsAcross(*testPreview->rules, testPreview->test->id, axis, given)](PageWriter& page) {
        writeOddsTable(title, before, after, page);
    });
}

void TryOutPanel::resizeEvent(QResizeEvent* event) {
    factors_->fitTo({width() - 20, 0});
    QWidget::resizeEvent(event);
}

} // namespace standfast::ui
