#include "ui/import/import_dialog.h"

#include "base/lookup.h"
#include "base/text.h"
#include "rulefile/rule_file.h"
#include "ui/roster/field_form.h"
#include "ui/theme/painting.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/progress.h"
#include "ui/widgets/text_box.h"

#include <QComboBox>
#include <QDropEvent>
#include <QFileInfo>
#include <QFormLayout>
#include <QPainter>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QSpinBox>
#include <QStyle>
#include <QStyledItemDelegate>

#include <QShortcut>
#include <algorithm>
#include <array>
#include <set>

namespace standfast::ui {

namespace {

/// Two lines to a row, so that what was guessed shows beneath what was read.
class ImportDelegate : public QStyledItemDelegate {
public:
    explicit ImportDelegate(ImportModel* model) : QStyledItemDelegate(model), model_(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Colours& colours = Colours::current();
        const LineKind kind = model_->line(index.row()).kind;
        const QStringList lines = index.data().toString().split('\n');
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, colours.chosen);
        }
        const QColor unusual = kind == LineKind::Skipped || kind == LineKind::Detail ? colours.muted : colours.link;
        const QColor ofKind = kind == LineKind::Combatant ? colours.good : unusual;
        const QColor plain = index.column() == 0 || kind == LineKind::Skipped ? colours.muted : colours.text;
        QRect area = option.rect.adjusted(4, 1, -4, -1);
        area.setHeight(area.height() / static_cast<int>(lines.size()));
        paintText(*painter, area, lines.front(), fontOf(13, kind == LineKind::Heading || kind == LineKind::Side),
                  index.column() == ImportModel::kindColumn ? ofKind : plain);
        const bool doubtful = !model_->line(index.row()).doubt.empty();
        paintText(*painter, area.translated(0, area.height()), lines.value(1),
                  fontOf(12, doubtful && index.column() == ImportModel::kindColumn),
                  doubtful ? colours.caution : colours.muted);
    }

private:
    const ImportModel* model_;
};

void fillEncodings(QComboBox& list) {
    list.setToolTip(
        asTip(ImportDialog::tr("If names show the wrong letters, choose the encoding that the file was saved in.")));
    list.addItem(ImportDialog::tr("Unicode or Western"), QString());
    for (const auto& [caption, name] : {std::pair{ImportDialog::tr("Central European"), "windows-1250"},
                                        {ImportDialog::tr("Central European"), "iso-8859-2"},
                                        {ImportDialog::tr("Cyrillic"), "windows-1251"},
                                        {ImportDialog::tr("Cyrillic"), "koi8-r"},
                                        {ImportDialog::tr("Western"), "windows-1252"},
                                        {ImportDialog::tr("Western"), "macintosh"},
                                        {ImportDialog::tr("Western"), "cp850"},
                                        {ImportDialog::tr("Greek"), "windows-1253"},
                                        {ImportDialog::tr("Turkish"), "windows-1254"},
                                        {ImportDialog::tr("Hebrew"), "windows-1255"},
                                        {ImportDialog::tr("Arabic"), "windows-1256"},
                                        {ImportDialog::tr("Baltic"), "windows-1257"},
                                        {ImportDialog::tr("Japanese"), "cp932"},
                                        {ImportDialog::tr("Chinese"), "gb18030"},
                                        {ImportDialog::tr("Chinese"), "big5"},
                                        {ImportDialog::tr("Korean"), "cp949"}}) {
        list.addItem(QString("%1 (%2)").arg(caption, name), QString(name));
    }
}

/// Higher for each field that the roster gives, and lower for each guess and each combatant that is refused.
int senseMadeOf(const ImportPreview& preview, const RuleSet& rules) {
    int score = 4 * static_cast<int>(std::ranges::count_if(
                        preview.columns, [](const ImportedColumn& column) { return !column.target.empty(); }));
    for (const ImportedLine& line : preview.lines) {
        for (const Variable& field : line.combatants.empty() ? std::vector<Variable>() : rules.fields) {
            score += valueOr(line.combatants.front().fields, field.id, field.initial) == field.initial ? 0 : 2;
        }
        score -= static_cast<int>(line.notes.size()) + (line.combatants.empty() && !line.doubt.empty() ? 4 : 0);
    }
    return score;
}

/// The rule set that an empty campaign was made for. Otherwise, of those that can read the start of a roster: one that
/// the campaign's combatants play, or else the one whose words make the most of it. Of equals, the first.
int likeliestRules(const std::vector<Sheet>& sheets, ImportPlan plan, const State& state) {
    constexpr std::size_t enough = 60;
    std::vector<int> scores;
    for (const Rules& rules : plan.others) {
        const Sheet& whole = likeliestSheet(sheets, *rules);
        const auto startOf = [](const std::vector<SheetRow>& rows) {
            return std::vector<SheetRow>(rows.begin(),
                                         rows.begin() + static_cast<int>(std::min(rows.size(), std::size_t{enough})));
        };
        plan.rules = rules;
        plan.side = plan.side.empty() ? "?" : plan.side;
        const ImportPreview preview =
            attempt([&] {
                return previewImport({.rows = startOf(whole.rows), .lines = startOf(whole.lines)}, plan);
            }).value_or(ImportPreview());
        int score = senseMadeOf(preview, *rules);
        const bool played =
            std::ranges::any_of(state.roster, [&](const auto& each) { return each->rules == rules->id; });
        const bool unlikely =
            preview.command.combatants.empty() || (rules->starter && withId(state.rules, rules->id) == nullptr);
        score += played ? 10'000 : 0;
        const bool madeFor = state.roster.empty() && withId(state.rules, rules->id) != nullptr;
        score += madeFor ? 10'000 : 0;
        // A new game starts on the first rule set, so that one may not have been chosen.
        const bool chosen = madeFor && rules->id != builtInRules().front()->id;
        scores.push_back(unlikely && !chosen ? -maxNumber : score);
    }
    return static_cast<int>(std::ranges::max_element(scores) - scores.begin());
}

/// What a player may not mean to do: bring in a further side, or the same list twice.
std::vector<std::string> surprisesIn(const AddCombatants& command, const Situation& situation) {
    const State& state = situation.state();
    std::set<std::pair<std::string, std::string>> present;
    for (const auto& each : state.roster) {
        present.emplace(folded(situation.sideName(each->side)), folded(each->name));
    }
    std::set<std::string> newSides;
    std::vector<std::string> twins;
    for (const AddCombatant& each : command.combatants) {
        if (present.contains({folded(each.side), folded(each.name)})) {
            twins.push_back(each.name);
        } else if (state.sides.size() > 1 && !state.roster.empty() && state.sideNamed(each.side) == nullptr) {
            newSides.insert(each.side);
        }
    }
    std::vector<std::string> surprises;
    if (!newSides.empty()) {
        surprises.push_back(translate("Not yet a side, and so added as one: {}.",
                                      shortened(join(std::vector(newSides.begin(), newSides.end()), ", "), 100)));
    }
    if (!twins.empty()) {
        surprises.push_back(
            translate("On the roster already, and so added twice: {}.", shortened(join(twins, ", "), 100)));
    }
    return surprises;
}

} // namespace

ImportDialog::ImportDialog(Document& document, const std::vector<Rules>& further, QWidget* parent)
    : WideDialog(tr("Paste or import a list"), tr("Cancel"), parent), document_(&document), text_(new TextBox),
      sheet_(makeList(tr("Sheet"))), encoding_(makeList(tr("Letters"))), rules_(makeList(tr("Rules"))),
      side_(makeSideList(document.state())), mapping_(new ImportMapping(plan_)), model_(new ImportModel(this)),
      lines_(new GridView(tr("Preview"), {5, 29, 11, 55}, 38)), warnings_(new Label({}, Role::Warning)) {
    std::vector<Rules> others = further;
    std::ranges::copy_if(document.library().all(), std::back_inserter(others), [&](const Rules& rules) {
        return std::ranges::none_of(further, [&](const Rules& each) { return each->id == rules->id; });
    });
    plan_.others = rulesOnOffer(document.situation(), others);
    plan_.side = side_->currentText().toStdString();
    plan_.sideIsGuess = true;
    plan_.sides = namesOfSides(document.state().sides);
    rulesChosen_ = !further.empty(); // Else the roster's own words suggest them.
    auto* body = makeRow(10, {makeSettings(), makePreview()});
    body->setStretch(0, 3);
    body->setStretch(1, 7);
    setBody(wrapLayout(body));
    addMainButton(tr("Import"), [this] { submit(); });

    setAcceptDrops(true);
    installEventFilter(this);
    text_->viewport()->installEventFilter(this);
    typing_.setSingleShot(true);
    connect(text_, &QPlainTextEdit::textChanged, this,
            [this] { typing_.start(text_->document()->characterCount() > 4000 ? 300 : 0); });
    connect(&typing_, &QTimer::timeout, this, &ImportDialog::takeEdit);
    connect(mapping_, &ImportMapping::edited, this, &ImportDialog::refresh);
    text_->setFocus();
    refresh();
}

QWidget* ImportDialog::makeSettings() {
    text_->setAccessibleName(tr("The list"));
    text_->setPlaceholderText(
        tr("Paste a list or some spreadsheet cells here, or drop a file.\n\nBritish:\n44th Foot (24), veteran"));
    text_->setTabChangesFocus(true);
    text_->setLineWrapMode(QPlainTextEdit::NoWrap);
    text_->setFixedHeight(scaled(140));
    Button* open = makeButton(tr("Open a file…"), Button::Shape::Link, [this] {
        askForFile(this, tr("Open a roster"), tr("Rosters (*.csv *.tsv *.txt *.xlsx *.ods *.xls)"), {},
                   [this](const QString& path) { takeFile(path); });
    });
    for (const Rules& rules : plan_.others) {
        rules_->addItem(toQString(rules->name));
    }
    fillEncodings(*encoding_);
    connect(encoding_, &QComboBox::activated, this, [this] { load([this] { return bytes_; }); });
    QSpinBox* men = makeNumber(tr("Men per figure"), 1, 10'000, 1);
    men->setToolTip(asTip(tr("Where the roster counts men, how many one figure stands for.")));
    QFormLayout* form = makeForm();
    for (QWidget* part : std::initializer_list<QWidget*>{sheet_, encoding_, rules_, side_, men}) {
        form->addRow(new Label(part->accessibleName()), part);
    }
    connect(sheet_, &QComboBox::activated, this, [this] {
        plan_.columns.clear();
        plan_.kinds.clear();
        refresh();
    });
    connect(rules_, &QComboBox::activated, this, [this] {
        rulesChosen_ = true;
        plan_ = {.others = plan_.others,
                 .sideIsGuess = plan_.sideIsGuess,
                 .sides = plan_.sides,
                 .menPerFigure = plan_.menPerFigure,
                 .kinds = plan_.kinds,
                 .names = plan_.names};
        refresh();
    });
    connect(side_, &QComboBox::currentTextChanged, this, [this] {
        plan_.sideIsGuess = false;
        refresh();
    });
    connect(men, &QSpinBox::valueChanged, this, [this](int count) {
        plan_.menPerFigure = count;
        refresh();
    });
    auto* column = makeColumn(8, {text_, open, wrapLayout(form), mapping_});
    column->addStretch();
    return cardOf(makeColumn(0, {makeScroller(wrapLayout(column))}));
}

QWidget* ImportDialog::makePreview() {
    warnings_->setObjectName("warnings");
    lines_->setModel(model_);
    lines_->setItemDelegate(new ImportDelegate(model_));
    QList<QWidget*> kinds{new Label(tr("Treat the chosen lines as"), Role::Muted)};
    for (const auto& [caption, kind] : {std::pair{tr("Combatants"), LineKind::Combatant},
                                        {tr("Headings"), LineKind::Heading},
                                        {tr("Sides"), LineKind::Side},
                                        {tr("Skipped"), LineKind::Skipped}}) {
        kinds << makeButton(caption, Button::Shape::Chip, [this, chosen = kind] { treatAs(chosen); });
    }
    const auto rename = [this] { lines_->edit(lines_->currentIndex().siblingAtColumn(ImportModel::resultColumn)); };
    kinds << makeButton(tr("Rename"), Button::Shape::Link, rename);
    connect(new QShortcut(Qt::Key_F2, lines_), &QShortcut::activated, this, rename);
    lines_->setEditTriggers(QAbstractItemView::DoubleClicked);
    connect(model_, &ImportModel::renamed, this, [this](int row, const QString& name) {
        plan_.names[{model_->line(row).line, model_->line(row).text}] = name.toStdString();
        refresh();
    });
    alike_ = makeButton({}, Button::Shape::Chip, [this] {
        plan_.kinds.merge(offered_);
        refresh();
    });
    alike_->setObjectName("alike");
    auto* doubt = new Label({}, Role::Warning); // A row has no room for all of it.
    const auto showDoubt = [this, doubt] {
        const QModelIndex row = lines_->currentIndex();
        doubt->showText(row.isValid() ? toQString(capitalised(model_->line(row.row()).doubt)) : QString());
    };
    connect(lines_->selectionModel(), &QItemSelectionModel::currentRowChanged, doubt, showDoubt);
    connect(model_, &QAbstractItemModel::dataChanged, doubt, showDoubt);
    connect(model_, &QAbstractItemModel::modelReset, doubt, showDoubt);
    doubt->hide();
    auto* column = makeColumn(6, {warnings_, lines_, doubt, alike_, flowOf(kinds)});
    column->setStretch(1, 1);
    return cardOf(column);
}

void ImportDialog::takeFile(const QString& path) {
    const QSignalBlocker quiet(text_);
    origin_ = QFileInfo(path).fileName();
    encoding_->setCurrentIndex(0);
    text_->clear();
    text_->setPlaceholderText(tr("Reading %1. Paste here to use a list instead.").arg(origin_));
    text_->viewport()->update();
    load([&] { return rosterBytes(pathOf(path)); });
}

void ImportDialog::takeText(const QString& text, const QString& origin) {
    constexpr int mostShown = 200'000; // An editor is slow with more.
    const QSignalBlocker quiet(text_);
    origin_ = origin;
    encoding_->setCurrentIndex(0);
    text_->setPlainText(text.size() > mostShown ? QString() : text);
    load([&] { return text.toStdString(); });
}

void ImportDialog::takeEdit() {
    // What the player has said of a line goes with its words, wherever it has moved to.
    std::map<std::string, LineKind> marks;
    for (const ImportedLine& line : model_->lines()) {
        if (plan_.kinds.contains(line.line)) {
            marks[line.text] = plan_.kinds.at(line.line);
        }
    }
    encoding_->setCurrentIndex(0);
    load([this] { return text_->toPlainText().toStdString(); });
    for (const ImportedLine& line : model_->lines()) {
        if (marks.contains(line.text)) {
            plan_.kinds[line.line] = marks.at(line.text);
        }
    }
    if (!plan_.kinds.empty()) {
        refresh();
    }
}

void ImportDialog::load(const std::function<std::string()>& bytes) {
    sheets_.clear();
    sheet_->clear();
    plan_.columns.clear();
    plan_.kinds.clear();
    refresh();
    const bool read = tryTo([&] {
        bytes_ = bytes();
        encoded_ = !isWorkbook(bytes_) && !isUtf8(bytes_);
        if (!trimmed(bytes_).empty()) {
            withProgress(this, tr("Reading the roster"), [&](const Progress& progress) {
                sheets_ = readSheets(bytes_, progress, encoding_->currentData().toString().toStdString());
            });
        }
    });
    if (!read || sheets_.empty()) {
        return;
    }
    if (!rulesChosen_) {
        rules_->setCurrentIndex(likeliestRules(sheets_, plan_, document_->state()));
    }
    for (const Sheet& sheet : sheets_) {
        sheet_->addItem(sheet.hidden ? tr("%1 (hidden)").arg(toQString(sheet.name)) : toQString(sheet.name));
    }
    sheet_->setCurrentIndex(
        static_cast<int>(&likeliestSheet(sheets_, *plan_.others.at(rules_->currentIndex())) - sheets_.data()));
    refresh();
}

void ImportDialog::refresh() {
    alike_->hide();
    plan_.rules = plan_.others.at(rules_->currentIndex());
    plan_.side = side_->currentText().simplified().toStdString();
    auto* form = qobject_cast<QFormLayout*>(sheet_->parentWidget()->layout());
    form->setRowVisible(sheet_, sheets_.size() > 1);
    form->setRowVisible(encoding_, encoded_);
    ImportPreview preview;
    const bool read = sheets_.empty() || tryTo([&] {
                          withProgress(this, tr("Reading the roster"), [&](const Progress& progress) {
                              preview = previewImport(sheets_.at(sheet_->currentIndex()), plan_, progress);
                          });
                      });
    const auto skipped = std::ranges::count(preview.lines, LineKind::Skipped, &ImportedLine::kind);
    const auto doubtful =
        std::ranges::count_if(preview.lines, [](const ImportedLine& line) { return !line.doubt.empty(); });
    const Tone tone = doubtful > 0 ? Tone::Caution : Tone::Good;
    if (read) {
        tell(sheets_.empty()
                 ? tr("CSV, TSV, xlsx, ods, xls or a plain list. Nothing changes until you import.")
                 : toQString(counted(std::ssize(preview.command.combatants), "{} combatant", "{} combatants") + " · " +
                             counted(skipped, "{} line skipped", "{} lines skipped") +
                             (doubtful > 0
                                  ? " · " + counted(doubtful, "{} doubtful line to check", "{} doubtful lines to check")
                                  : "")),
             sheets_.empty() ? Tone::Neutral : tone);
    }
    std::vector<std::string> warnings = surprisesIn(preview.command, document_->situation());
    std::ranges::copy(preview.warnings, std::back_inserter(warnings));
    warnings_->showText(toQString(shortened(join(warnings, " "), 400)));
    mapping_->present(preview);
    command_ = std::move(preview.command);
    model_->present(std::move(preview.lines));
}

void ImportDialog::treatAs(LineKind kind) {
    std::set<std::pair<std::string, LineKind>> corrected;
    for (const QModelIndex& row : lines_->selectionModel()->selectedRows()) {
        const ImportedLine& line = model_->line(row.row());
        plan_.kinds[line.line] = kind;
        corrected.emplace(line.shape, line.kind);
    }
    offered_.clear();
    QItemSelection alike;
    for (int row = 0; row < model_->rowCount(); ++row) {
        if (const ImportedLine& line = model_->line(row);
            line.kind != kind && !plan_.kinds.contains(line.line) && corrected.contains({line.shape, line.kind})) {
            offered_[line.line] = kind;
            alike.select(model_->index(row, 0), model_->index(row, model_->columnCount() - 1));
        }
    }
    const int rows = model_->rowCount();
    refresh();
    if (model_->rowCount() == rows) { // So that the player sees which lines are meant.
        lines_->selectionModel()->select(alike, QItemSelectionModel::Select);
    }
    alike_->setCaption(toQString(counted(std::ssize(offered_), "Do the same for {} more line of that shape",
                                         "Do the same for {} more lines of that shape")));
    alike_->setHidden(offered_.empty());
}

void ImportDialog::submit() {
    if (command_.combatants.empty()) {
        refuse("There is no one to import yet. The preview says why each line was skipped.");
    }
    command_.origin = origin_.isEmpty() ? translate("a pasted list") : origin_.toStdString();
    orRefuse(document_->perform(command_));
}

bool ImportDialog::eventFilter(QObject* /*watched*/, QEvent* event) {
    auto* drag = dynamic_cast<QDropEvent*>(event);
    const QString path = drag == nullptr ? QString() : fileIn(*drag->mimeData());
    if (path.isEmpty()) {
        return false;
    }
    drag->acceptProposedAction();
    if (event->type() == QEvent::Drop) {
        QTimer::singleShot(0, this, [this, path] { takeFile(path); });
    }
    return true;
}

} // namespace standfast::ui
