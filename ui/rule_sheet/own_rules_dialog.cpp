#include "ui/rule_sheet/own_rules_dialog.h"

#include "base/text.h"
#include "campaign/tables/pasted_lines.h"
#include "platform/disk.h"
#include "platform/files.h"
#include "rule_sheet/sheet_file.h"
#include "rule_sheet/sheet_rows.h"
#include "rule_sheet/statements.h"
#include "ui/document/rule_library.h"
#include "ui/rule_sheet/sheet_test_form.h"
#include "ui/rule_trial/try_out_panel.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/label.h"
#include "ui/widgets/line_list.h"
#include "ui/widgets/picker.h"
#include "ui/widgets/widget_factory.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QShortcut>
#include <QSpinBox>
#include <QTabBar>
#include <QVBoxLayout>
#include <random>

namespace standfast::ui {

OwnRulesDialog::OwnRulesDialog(const QString& path, const std::string& text, QuickReference sheet, const QString& verb,
                               QWidget* parent)
    : WideDialog(tr("Your own rules"), tr("Close"), parent), path_(path), sheet_(std::move(sheet)), draft_(path, text),
      tabs_(new QTabBar), form_(new SheetTestForm(sheet_)), pasted_(new LineList(tr("As pasted"))) {
    const auto tryOut = attempt([this] { return new TryOutPanel(*new Picker(this)); });
    tryOut_ = tryOut.value_or(nullptr);
    auto* page = makeColumn(8, {makeTop(), makeTabs(), page_ = makeScroller(form_), pasted_});
    checked_ = makeButton(tr("I have checked these"), Button::Shape::Chip, [this] {
        draft_.checkAndSave();
        sheet_.doubts.clear();
        present();
        save();
    });
    page->addWidget(checked_, 0, Qt::AlignLeft);
    page->setStretch(2, 1);
    page->setStretch(3, 1);
    auto* body =
        makeRow(10, {cardOf(page),
                     cardOf(makeColumn(0, {tryOut ? static_cast<QWidget*>(tryOut_)
                                                  : new Label(toQString(tryOut.error().message), Role::Error)}))});
    body->setStretch(0, 71);
    body->setStretch(1, 29);
    for (const int side : {0, 1}) {
        body->itemAt(side)->widget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    setBody(wrapLayout(body));
    setAcceptDrops(true);
    addMainButton(verb, [this] {
        setFocus(); // A cell that is being typed in counts.
        draft_.checkAndSave();
        orRefuse(draft_.saved());
        if (!draft_.rules()) {
            refuse("{}", fault_);
        }
    });
    connect(form_, &SheetTestForm::edited, this, &OwnRulesDialog::save);
    connect(&draft_, &RuleDraft::checked, this, &OwnRulesDialog::showVerdict);
    connect(&draft_, &RuleDraft::replaced, this, [this] {
        sheet_ = sheetInFile(draft_.text()).value_or(sheet_);
        if (isUnused()) {
            lines_.clear();
        }
        present();
    });
    connect(new QShortcut(QKeySequence::Undo, this), &QShortcut::activated, &draft_, &RuleDraft::undo);
    connect(new QShortcut(QKeySequence::Redo, this), &QShortcut::activated, &draft_, &RuleDraft::redo);
    connect(new QShortcut(QKeySequence::AddTab, this), &QShortcut::activated, this, [this] { addTest({}); });
    connect(
        form_, &SheetTestForm::testNamed, this, [this](const QString& name) { addTest(name.toStdString()); },
        Qt::QueuedConnection);
    QApplication::instance()->installEventFilter(this);
    present();
    form_->focusFirstQuestion();
}

OwnRulesDialog* OwnRulesDialog::onNewFile(const RuleLibrary& library, const QString& verb, QWidget* parent) {
    // Rules that began alike, here or on a friend's computer, must not be taken for versions of one another.
    const QuickReference sheet{.id = fmt::format("own-{:08x}", std::random_device()()), .tests = {{}}};
    const std::string text = fileOfSheet(sheet).text;
    return new OwnRulesDialog(library.add(tr("My rules"), text), text, sheet, verb, parent);
}

QWidget* OwnRulesDialog::makeTop() {
    name_ = makeField(tr("Name of the rules"), tr("My rules"));
    name_->setMaxLength(maxLineLength);
    usual_ = makeNumber(tr("Usual strength"), 1, Variable().max, sheet_.usualStrength);
    counted_ = makeList(tr("Counted in"));
    counted_->setFixedWidth(scaled(110));
    for (const auto& row : enumTable<QuickReference::Counted>) {
        counted_->addItem(toQString(shownText(row.value)));
    }
    connect(name_, &QLineEdit::textEdited, this, [this](const QString& text) {
        sheet_.name = text.simplified().toStdString();
        save();
    });
    connect(usual_, &QSpinBox::valueChanged, this, [this](int usual) {
        if (std::exchange(sheet_.usualStrength, usual) != usual) {
            save();
        }
    });
    connect(counted_, &QComboBox::activated, this, [this](int index) {
        sheet_.counted = enumTable<QuickReference::Counted>.at(index).value;
        save();
    });
    name_->setFixedWidth(scaled(200));
    return flowOf({makeButton(tr("Paste a sheet"), Button::Shape::Primary,
                              [this] { take(QGuiApplication::clipboard()->mimeData()); }),
                   makeButton(tr("Open a file…"), Button::Shape::Link,
                              [this] {
                                  askForFile(this, tr("Open a quick-reference sheet"), tr("Text (*.txt *.md)"), {},
                                             [this](const QString& path) { takeFile(path); });
                              }),
                   captioned(tr("Name"), name_),
                   captioned(tr("A unit has"), wrapLayout(makeRow(6, {usual_, counted_})))},
                  10);
}

QWidget* OwnRulesDialog::makeTabs() {
    tabs_->setAccessibleName(tr("Tests"));
    tabs_->setExpanding(false);
    tabs_->setDrawBase(false);
    connect(tabs_, &QTabBar::currentChanged, this, &OwnRulesDialog::showTab);
    auto* row = makeRow(0, {tabs_, makeButton(tr("+ Test"), Button::Shape::Link, [this] { addTest({}); }),
                            makeButton(tr("Remove this test"), Button::Shape::Link, [this] { removeTest(); }),
                            makeButton(tr("Undo"), Button::Shape::Link, [this] { draft_.undo(); })});
    row->insertStretch(2, 1);
    return wrapLayout(row);
}

void OwnRulesDialog::take(const QMimeData* pasted) {
    if (pasted != nullptr && !fileIn(*pasted).isEmpty()) {
        takeFile(fileIn(*pasted));
    } else if (pasted == nullptr || pasted->text().trimmed().isEmpty()) {
        tell(tr("There is no text to paste. Copy the words of your sheet first, or type them into the grids."),
             Tone::Caution);
    } else {
        takeText(pasted->text().toStdString());
    }
}

void OwnRulesDialog::takeFile(const QString& path) {
    if (const auto bytes = readFile(pathOf(path), maxSheetBytes)) {
        takeText(*bytes);
    } else {
        tell(tr("That file cannot be read. Choose a text file."), Tone::Bad);
    }
}

void OwnRulesDialog::takeText(const std::string& bytes) {
    tryTo([&] {
        SheetReading reading = readSheet(bytes, sheet_.states);
        setFocus();
        draft_.checkAndSave();
        const bool doubts = !reading.sheet.doubts.empty();
        merge(std::move(reading.sheet));
        std::ranges::move(reading.lines, std::back_inserter(lines_));
        present();
        save();
        draft_.checkAndSave();
        if (doubts) {
            tabs_->setCurrentIndex(tabs_->count() - 1);
        }
    });
}

/// Rows that come with no dice are more of the test in hand.
void OwnRulesDialog::merge(QuickReference pasted) {
    QuickReference merged = sheet_;
    SheetTest& inHand = merged.tests.at(test_);
    if (pasted.tests.size() == 1 && pasted.tests.front().dice.empty() && !inHand.isBlank()) {
        std::ranges::move(pasted.tests.front().modifiers, std::back_inserter(inHand.modifiers));
        std::ranges::move(pasted.tests.front().results, std::back_inserter(inHand.results));
    } else {
        std::erase_if(merged.tests, [](const SheetTest& test) { return test.isBlank(); });
        std::ranges::move(pasted.tests, std::back_inserter(merged.tests));
    }
    if (merged.tests.size() > maxSheetTests || std::ranges::any_of(merged.tests, [](const SheetTest& test) {
            return std::max(test.modifiers.size(), test.results.size()) > maxRowsInTest;
        })) {
        refuse("One page holds at most {} tests, each with {} modifiers and as many results. Remove some first.",
               maxSheetTests, maxRowsInTest);
    }
    test_ = merged.tests.size() > sheet_.tests.size() || isUnused() ? merged.tests.size() - pasted.tests.size() : test_;
    merged.name = merged.name.empty() ? pasted.name : merged.name;
    std::ranges::move(pasted.states, std::back_inserter(merged.states));
    std::ranges::move(pasted.doubts, std::back_inserter(merged.doubts));
    settleStates(merged);
    sheet_ = std::move(merged);
}

void OwnRulesDialog::showLines() {
    pasted_->restart();
    if (!sheet_.doubts.empty()) {
        pasted_->addHeading(tr("Check these"));
    }
    for (const SheetDoubt& doubt : sheet_.doubts) {
        pasted_->addLine(toQString(doubt.line), toQString(doubt.why), {}, Tone::Bad);
    }
    if (!lines_.empty()) {
        pasted_->addHeading(tr("Every line, and how it was read"));
    }
    for (const SheetLine& line : lines_) {
        pasted_->addLine(toQString(withoutCellMarks(line.text)), toQString(line.inWords()), {},
                         line.doubt.empty() ? Tone::Neutral : Tone::Bad);
    }
}

void OwnRulesDialog::addTest(const std::string& name) {
    if (sheet_.tests.size() == maxSheetTests) {
        tell(tr("One page holds at most %1 tests. Remove one first.").arg(maxSheetTests), Tone::Bad);
        return;
    }
    setFocus();
    test_ = sheet_.tests.size();
    sheet_.tests.push_back({name});
    present();
    form_->focusFirstQuestion();
}

void OwnRulesDialog::removeTest() {
    setFocus();
    draft_.checkAndSave();
    sheet_.tests.erase(sheet_.tests.begin() + static_cast<std::ptrdiff_t>(test_));
    settleStates(sheet_);
    present();
    save();
}

void OwnRulesDialog::present() {
    sheet_.tests.resize(std::max<std::size_t>(1, sheet_.tests.size()));
    test_ = std::min(test_, sheet_.tests.size() - 1);
    fault_ = fileOfSheet(sheet_).fault;
    name_->setText(toQString(sheet_.name));
    usual_->setValue(sheet_.usualStrength);
    counted_->setCurrentIndex(static_cast<int>(sheet_.counted));
    showLines();
    {
        const QSignalBlocker quiet(tabs_);
        while (tabs_->count() > 0) {
            tabs_->removeTab(0);
        }
        for (std::size_t index = 0; index < sheet_.tests.size(); ++index) {
            tabs_->addTab({});
        }
        if (!lines_.empty() || !sheet_.doubts.empty()) {
            tabs_->addTab(tr("As pasted"));
        }
        tabs_->setCurrentIndex(static_cast<int>(test_));
    }
    showTab();
}

void OwnRulesDialog::showTab() {
    const bool isTest = tabs_->currentIndex() < std::ssize(sheet_.tests);
    if (form_->isAncestorOf(focusWidget())) {
        tabs_->setFocus(); // A cell that is being typed in belongs to the test that is being left.
    }
    test_ = isTest ? tabs_->currentIndex() : test_;
    form_->present(test_);
    page_->setVisible(isTest);
    pasted_->setHidden(isTest);
    checked_->setHidden(isTest || sheet_.doubts.empty());
    showVerdict();
}

void OwnRulesDialog::save() {
    const SheetFile file = fileOfSheet(sheet_);
    fault_ = file.fault;
    draft_.setText(file.text);
}

bool OwnRulesDialog::isUnused() const {
    return std::ranges::all_of(sheet_.tests, &SheetTest::isBlank);
}

void OwnRulesDialog::showVerdict() {
    for (int index = 0; index < std::ssize(sheet_.tests); ++index) {
        const std::string& name = sheet_.tests[index].name;
        tabs_->setTabText(index, name.empty() ? tr("Test %1").arg(index + 1)
                                              : toQString(shortened(name, 24)).replace("&", "&&"));
    }
    const auto doubts = std::ssize(sheet_.doubts);
    if (!draft_.saved()) {
        tell(toQString(draft_.saved().error().message), Tone::Bad);
    } else if (!fault_.empty()) {
        tell(toQString(fault_), isUnused() ? Tone::Neutral : Tone::Caution);
    } else if (doubts > 0) {
        tell(toQString(counted(doubts, "Saved. {} line under “As pasted” needs a look.",
                               "Saved. {} lines under “As pasted” need a look.")),
             Tone::Caution);
    } else {
        tell(tr("Saved. It is ready to play."));
    }
    if (tryOut_ == nullptr) {
        return;
    }
    tryOut_->present(draft_.rules());
    if (const Rules& made = draft_.rules(); made && !sheet_.tests.at(test_).isBlank()) {
        const auto place =
            std::count_if(sheet_.tests.begin(), sheet_.tests.begin() + static_cast<std::ptrdiff_t>(test_),
                          [](const SheetTest& test) { return !test.isBlank(); });
        tryOut_->tryOut(made->tables.at(std::min<std::size_t>(place, made->tables.size() - 1)).id, true);
    }
}

void OwnRulesDialog::keyPressEvent(QKeyEvent* event) {
    if (!isEnter(*event)) { // Enter in a field must not close the page.
        WideDialog::keyPressEvent(event);
    }
}

/// Several lines are a sheet, wherever on the page they are pasted.
bool OwnRulesDialog::eventFilter(QObject* watched, QEvent* event) {
    const auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    const auto* widget = key != nullptr ? qobject_cast<QWidget*>(watched) : nullptr;
    if (widget == nullptr || widget->window() != this || !key->matches(QKeySequence::Paste)) {
        return false;
    }
    const QMimeData* pasted = QGuiApplication::clipboard()->mimeData();
    if (widget->inherits("QLineEdit") && (pasted == nullptr || !pasted->text().trimmed().contains('\n'))) {
        return false;
    }
    take(pasted);
    return true;
}

void OwnRulesDialog::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasText() || !fileIn(*event->mimeData()).isEmpty());
}

void OwnRulesDialog::dropEvent(QDropEvent* event) {
    take(event->mimeData());
}

void OwnRulesDialog::reject() {
    setFocus();
    draft_.checkAndSave();
    if (!draft_.saved() && !std::exchange(warned_, true)) {
        tell(tr("%1 Closing again loses the changes.").arg(toQString(draft_.saved().error().message)), Tone::Bad);
        return;
    }
    if (isUnused()) {
        removeFile(pathOf(path_));
    }
    WideDialog::reject();
}

} // namespace standfast::ui
