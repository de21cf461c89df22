#include "ui/rule_sheet/sheet_test_form.h"

#include "base/text.h"
#include "rule_sheet/roll_phrases.h"
#include "rule_sheet/sheet_rows.h"
#include "rule_sheet/sheet_words.h"
#include "rules/variable.h"
#include "ui/rule_sheet/entry_grid.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/label.h"
#include "ui/widgets/widget_factory.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QVBoxLayout>

namespace standfast::ui {

namespace {

template <class Enum>
QStringList wordsFor() {
    QStringList words;
    for (const auto& row : enumTable<Enum>) {
        words << toQString(shownText(row.value));
    }
    return words;
}

bool isKeptByUnits(const SheetModifier& modifier) {
    using Kind = SheetModifier::Kind;
    return modifier.kind == Kind::Quality || modifier.kind == Kind::Kept || modifier.kind == Kind::Rating;
}

} // namespace

SheetTestForm::SheetTestForm(QuickReference& sheet)
    : sheet_(&sheet), modifiers_(new EntryGrid(tr("Modifiers"), {{tr("Value"), 12, tr("…")},
                                                                 {tr("Modifier"), 44, tr("Type a modifier here")},
                                                                 {tr("Kind"), 28, {}, wordsFor<SheetModifier::Kind>()},
                                                                 {tr("Cap, group"), 22}})),
      results_(new EntryGrid(tr("Results"), {{tr("Score"), 21, tr("…")},
                                             {tr("Result"), 42, tr("Type a result here")},
                                             {tr("Becomes"), 19},
                                             {tr("Loses"), 11},
                                             {tr("Only for"), 20}})),
      states_(new FlowLayout(10, 4)) {
    QBoxLayout* grids = grids_ = makeRow(14, {modifiers_, results_});
    grids->setStretch(0, 9);
    grids->setStretch(1, 10);
    auto* column = makeColumn(8, {makeQuestions(), wrapLayout(grids), wrapLayout(states_),
                                  new Label(tr("Type a whole line as it is printed, such as “−1 per casualty” or “5-6 "
                                               "Shaken”, and press Enter. Click any cell to change it."),
                                            Role::Small)});
    column->setStretch(1, 1);
    setLayout(column);
    connect(modifiers_, &EntryGrid::typed, this,
            [this](int row, int place, const QString& text) { typeModifier(row, place, text.toStdString()); });
    connect(results_, &EntryGrid::typed, this,
            [this](int row, int place, const QString& text) { typeResult(row, place, text.toStdString()); });
    connect(modifiers_, &EntryGrid::removed, this, [this](int row) {
        test().modifiers.erase(test().modifiers.begin() + row);
        changed();
    });
    connect(results_, &EntryGrid::removed, this, [this](int row) {
        test().results.erase(test().results.begin() + row);
        changed();
    });
    connect(modifiers_, &EntryGrid::finished, results_, [this] { results_->setFocus(Qt::TabFocusReason); });
}

void SheetTestForm::resizeEvent(QResizeEvent* event) {
    const bool stacked = width() < scaled(720);
    grids_->setDirection(stacked ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    for (EntryGrid* grid : {modifiers_, results_}) {
        grid->setMinimumHeight(scaled(stacked ? 170 : 100));
    }
    QWidget::resizeEvent(event);
}

QLineEdit* SheetTestForm::makeAnswer(const QString& name, const QString& hint, std::string SheetTest::* answer) {
    QLineEdit* field = answers_.emplace_back(makeField(name, hint), answer).first;
    field->setMaxLength(maxLineLength);
    field->setFixedWidth(scaled(answer == &SheetTest::name ? 150 : 116));
    connect(field, &QLineEdit::textEdited, this, [this, answer](const QString& text) {
        test().*answer = text.simplified().toStdString();
        Q_EMIT edited();
    });
    connect(field, &QLineEdit::returnPressed, this, [this, answer] {
        if (answer == &SheetTest::dice) {
            takeDiceLine();
        }
        answer == &SheetTest::name ? answers_.at(1).first->setFocus() : modifiers_->setFocus(Qt::TabFocusReason);
    });
    return field;
}

QWidget* SheetTestForm::makeQuestions() {
    QWidget* name = captioned(tr("Test"), makeAnswer(tr("Name of the test"), tr("Morale"), &SheetTest::name));
    QWidget* dice = captioned(tr("Which dice?"), makeAnswer(tr("Which dice?"), tr("such as 2d6"), &SheetTest::dice));
    method_ = makeList(tr("How is the roll read?"));
    method_->addItems(wordsFor<SheetTest::Method>());
    method_->setFixedWidth(scaled(205));
    target_ = makeAnswer(tr("The score to make"), tr("7, or a rating"), &SheetTest::target);
    QWidget* method = captioned(tr("Then"), wrapLayout(makeRow(6, {method_, target_})));
    naturals_ = wrapLayout(makeRow(
        12,
        {captioned(tr("Always best on"), makeAnswer(tr("Always best on"), tr("no natural roll"), &SheetTest::bestOn)),
         captioned(tr("always worst on"),
                   makeAnswer(tr("Always worst on"), tr("no natural roll"), &SheetTest::worstOn))}));
    perDie_ =
        captioned(tr("Figures for each die"), makeAnswer(tr("Figures for each die"), "1", &SheetTest::figuresPerDie));
    const auto makeTick = [this](const QString& caption, bool SheetTest::* answer) {
        auto* box = new QCheckBox(caption);
        box->setAccessibleName(caption);
        connect(box, &QCheckBox::clicked, this, [this, answer](bool on) {
            test().*answer = on;
            changed();
        });
        return box;
    };
    modifiesTarget_ = makeTick(tr("Modifiers change the score to make"), &SheetTest::modifiesTarget);
    shares_ = makeTick(tr("With the first test’s modifiers"), &SheetTest::sharesModifiers);
    connect(method_, &QComboBox::activated, this, [this](int index) {
        test().method = enumTable<SheetTest::Method>.at(index).value;
        changed();
    });
    return wrapLayout(
        makeColumn(6, {flowOf({name, dice, method}, 12), flowOf({naturals_, perDie_, modifiesTarget_, shares_}, 12)}));
}

/// "Roll 2D6 and apply:", as the sheet has it.
void SheetTestForm::takeDiceLine() {
    SheetTest& shown = test();
    const std::string line = shown.dice;
    if (wordsIn(line) < 3 || says(line, "dice_caveat")) {
        return;
    }
    shown.sharesModifiers = shown.sharesModifiers || (test_ > 0 && says(line, "same_modifiers"));
    if (const std::string dice = diceIn(line); !dice.empty() || shown.sharesModifiers) {
        shown.dice = dice.empty() ? sheet_->tests.front().dice : dice;
    }
    if (const auto rule = passRuleIn(line)) {
        shown.method = rule->method;
        shown.target = rule->target;
    }
    if (const auto rating = ratingIn(line)) {
        shown.modifiers.push_back(*rating);
    }
    present(test_);
    Q_EMIT edited();
}

bool SheetTestForm::takeOtherLine(const std::string& text, const EntryGrid* grid) {
    const auto result = grid == modifiers_ && modifiersIn(text).modifiers.empty() ? resultIn(text) : std::nullopt;
    const bool isWords = text.find_first_of("0123456789") == std::string::npos && !resultIn(text) &&
                         !says(text, "margin_range") && !says(text, "natural_range");
    if (result) {
        typeResult(static_cast<int>(test().results.size()), 0, text);
    } else if (isWords && grid == results_ && !says(text, "results_heading") && says(text, "test_title")) {
        Q_EMIT testNamed(toQString(text == uppered(text) ? capitalised(lowered(text)) : text));
        return true;
    } else if (!isWords || !says(text, "results_heading")) {
        return false;
    }
    // Once the cell that was typed in has closed.
    QMetaObject::invokeMethod(this, [this] { results_->setFocus(Qt::TabFocusReason); }, Qt::QueuedConnection);
    return true;
}

void SheetTestForm::typeModifier(int row, int column, const std::string& text) {
    std::vector<SheetModifier>& all = test().modifiers;
    const bool isNew = row == std::ssize(all);
    if (isNew && (all.size() == maxRowsInTest || (column == 0 && takeOtherLine(text, modifiers_)))) {
        return;
    }
    SheetModifier& modifier = isNew ? all.emplace_back() : all.at(row);
    const std::vector<SheetModifier> line =
        column == 0 || (column == 1 && modifier.words.empty()) ? rowsTypedIn(text) : std::vector<SheetModifier>();
    if (!line.empty() && !line.front().words.empty()) {
        all.insert(all.erase(all.begin() + row), line.begin(), line.end());
        groupGrades(all);
    } else if (column == 0 && isNew && text.find_first_of("0123456789") == std::string::npos) {
        modifier = {{}, text, modifierOf(0, text).modifiers.front().kind};
    } else if (column == 1 && modifier.words.empty() && modifier.kind == SheetModifier::Kind::Tick) {
        const SheetModifier read = modifierOf(0, text).modifiers.front();
        modifier = {modifier.value, text, read.kind, read.detail};
    } else if (column == 1 && isKeptByUnits(modifier)) {
        renameModifier(*sheet_, std::string(modifier.words), text);
        modifier.words = text;
    } else if (column == 2) {
        modifier.kind =
            enumTable<SheetModifier::Kind>.at(wordsFor<SheetModifier::Kind>().indexOf(toQString(text))).value;
    } else {
        modifier.*
            std::array{&SheetModifier::value, &SheetModifier::words, &SheetModifier::words, &SheetModifier::detail}.at(
                column) = text;
    }
    changed();
}

void SheetTestForm::typeResult(int row, int column, const std::string& text) {
    std::vector<SheetResult>& all = test().results;
    if (row == std::ssize(all) && (all.size() == maxRowsInTest || (column == 0 && takeOtherLine(text, results_)))) {
        return;
    }
    SheetResult& result = row == std::ssize(all) ? all.emplace_back() : all.at(row);
    bool hadWords = !result.words.empty();
    if (const auto line = column == 0 || (column == 1 && result.range.empty()) ? resultIn(text) : std::nullopt) {
        result = {.range = line->range, .words = line->words, .only = result.only};
        hadWords = false;
    } else {
        result.*std::array{&SheetResult::range, &SheetResult::words, &SheetResult::becomes, &SheetResult::loses,
                           &SheetResult::only}
                    .at(column) = text;
    }
    if (!hadWords && result.becomes.empty()) {
        inferEffects(result, *sheet_);
    }
    changed();
}

void SheetTestForm::changed() {
    std::erase(test().modifiers, SheetModifier());
    std::erase(test().results, SheetResult());
    settleStates(*sheet_);
    showWhatApplies();
    Q_EMIT edited();
}

void SheetTestForm::present(std::size_t test) {
    test_ = test;
    for (const auto& [field, answer] : answers_) {
        field->setText(toQString(sheet_->tests.at(test).*answer));
    }
    showWhatApplies();
}

void SheetTestForm::focusFirstQuestion() {
    test().dice.empty() ? answers_.at(test().name.empty() ? 0 : 1).first->setFocus()
                        : modifiers_->setFocus(Qt::TabFocusReason);
}

void SheetTestForm::showWhatApplies() {
    const SheetTest& shown = test();
    const bool shoots = shown.method == SheetTest::Method::Shooting;
    method_->setCurrentIndex(static_cast<int>(shown.method));
    target_->setVisible(shown.hasTarget() || shoots);
    modifiesTarget_->setVisible(shown.hasTarget());
    modifiesTarget_->setChecked(shown.modifiesTarget);
    shares_->setVisible(test_ > 0);
    shares_->setChecked(shown.sharesModifiers);
    perDie_->setVisible(shoots);
    naturals_->setHidden(shown.method == SheetTest::Method::Opposed);
    results_->setVisible(!shoots || !shown.results.empty());
    std::vector<QStringList> rows;
    rows.reserve(shown.modifiers.size());
    for (const SheetModifier& each : shown.modifiers) {
        rows.push_back(
            {toQString(each.value), toQString(each.words), toQString(shownText(each.kind)), toQString(each.detail)});
    }
    modifiers_->present(std::exchange(rows, {}));
    for (const SheetResult& each : shown.results) {
        rows.push_back({toQString(each.range), toQString(each.words), toQString(each.becomes), toQString(each.loses),
                        toQString(each.only)});
    }
    results_->present(rows);
    showStates();
}

void SheetTestForm::showStates() {
    if (statesShown_ == sheet_->states) {
        return;
    }
    statesShown_ = sheet_->states;
    clearLayout(states_);
    for (std::size_t index = 0; index < statesShown_.size(); ++index) {
        const QString name = toQString(shortened(statesShown_[index].name, 30));
        QComboBox* lasts = makeList(name);
        lasts->addItems(wordsFor<StateLasts>());
        lasts->setCurrentIndex(static_cast<int>(statesShown_[index].lasts));
        connect(lasts, &QComboBox::activated, this, [this, index](int chosen) {
            statesShown_.at(index).lasts = sheet_->states.at(index).lasts = enumTable<StateLasts>.at(chosen).value;
            Q_EMIT edited();
        });
        lasts->setFixedWidth(scaled(200));
        states_->addWidget(captioned(name, lasts));
    }
}

} // namespace standfast::ui
