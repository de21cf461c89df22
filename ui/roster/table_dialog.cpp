#include "ui/roster/table_dialog.h"
#include "base/text.h"
#include "campaign/tables/table_text.h"
#include "platform/disk.h"
#include "platform/files.h"
#include "scenario/samples.h"
#include "ui/pages/rich_page.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/label.h"
#include "ui/widgets/text_box.h"
#include "ui/widgets/wide_dialog.h"
#include "ui/widgets/widget_factory.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpression>

namespace standfast::ui {

namespace {

class TableDialog : public WideDialog {
    Q_DECLARE_TR_FUNCTIONS(TableDialog)

public:
    TableDialog(Document& document, const TableInPlay* kept, TableKeptAs done, QWidget* parent)
        : WideDialog(tr("A table or a deck of your own"), tr("Cancel"), parent), document_(&document),
          done_(std::move(done)), was_(kept != nullptr ? kept->table->name : "") {
        name_->setMaxLength(maxLineLength);
        kind_->addItems({tr("A table to roll on"), tr("A deck to draw from")});
        for (const auto& row : enumTable<ChanceTable::Timing>) {
            timing_->addItem(toQString(shownText(row.value)));
        }
        lines_->setAccessibleName(tr("Lines"));
        lines_->setTabChangesFocus(true);

        lines_->setPlaceholderText(
            tr("Paste it from a book or a spreadsheet.\n\nA table:   2-3 Fog\nA deck:   3x Quiet"));
        reading_->setObjectName("reading");
        for (QWidget* part : std::initializer_list<QWidget*>{name_, kind_, dice_, timing_}) {
            form_->addRow(new Label(part->accessibleName()), part);
        }
        QList<QWidget*> sources = makeSources();
        if (kept != nullptr) {
            sources << makeButton(tr("Put it away"), Button::Shape::Link, [this] {
                if (tryTo([this] { orRefuse(document_->perform(RemoveTable{was_})); })) {
                    reject();
                }
            });
        }
        auto* typed = makeColumn(8, {lines_, flowOf(sources, 0), wrapLayout(form_)});
        auto* read = makeColumn(8, {reading_, asRead_});
        typed->setStretch(0, 1);
        read->setStretch(1, 1);
        auto* body = makeRow(10, {cardOf(typed), cardOf(read)});
        body->setStretch(0, 1);
        body->setStretch(1, 1);
        setBody(wrapLayout(body));
        addMainButton(tr("Keep it"), [this] { submit(); });
        resize(size().boundedTo({scaled(1000), scaled(640)}));
        connect(dice_, &QLineEdit::textEdited, this, [this] { preview(); });
        connect(lines_, &QPlainTextEdit::textChanged, this, [this] {
            if (!kindChosen_ && was_.empty() && looksLikeDeck()) {
                kind_->setCurrentIndex(1);
            }
            preview();
        });
        connect(kind_, &QComboBox::activated, this, [this] { kindChosen_ = true; });
        connect(kind_, &QComboBox::currentIndexChanged, this, [this] { preview(); });
        if (kept != nullptr) {
            fillFrom(*kept->table);
        }
        lines_->setFocus();
    }

private:
    /// It has a line such as "3x Quiet"; or it is no table, and has a column of counts.
    [[nodiscard]] bool looksLikeDeck() const {
        static const QRegularExpression counted(R"(^\W*\d+ ?[x×]\s+(?![dD]\d)|^\D+ [x×]\d+\s*$)",
                                                QRegularExpression::MultilineOption);
        const QString text = lines_->toPlainText();
        const auto hasCounts = [&] {
            const ChanceTable deck = readDeck(text.toStdString()).table;
            return text.contains('\t') && deck.lines.back().to > std::ssize(deck.lines);
        };
        return text.contains(counted) ||
               (!attempt([&] { return readTable(text.toStdString()); }) && attempt(hasCounts).value_or(false));
    }

    QList<QWidget*> makeSources() {
        const auto sample = [this](bool deck) {
            return [this, deck] {
                for (const Scenario& each : sampleScenarios()) {
                    for (const TableInPlay& kept : each.opening.state().tables) {
                        if (kept.table->isDeck() == deck) {
                            fillFrom(*kept.table);
                        }
                    }
                }
            };
        };
        return {makeButton(tr("From a file…"), Button::Shape::Link,
                           [this] {
                               askForFile(this, tr("A table or a deck"), tr("Text (*.txt *.csv *.tsv *.md)"), {},
                                          [this](const QString& path) { load(path); });
                           }),
                makeButton(tr("A sample table"), Button::Shape::Link, sample(false)),
                makeButton(tr("A sample deck"), Button::Shape::Link, sample(true))};
    }

    void load(const QString& path) {
        tryTo([&] {
            const auto bytes = readFile(pathOf(path), maxTableBytes);
            if (!bytes || bytes->size() > maxTableBytes || decodeText(*bytes).find('\0') != std::string::npos) {
                refuse("{} cannot be read as text of up to 1 MB. Copy its lines, and paste them here.",
                       inQuotes(QFileInfo(path).fileName().toStdString()));
            }
            lines_->setPlainText(toQString(decodeText(*bytes)));
            name_->setText(name_->text().isEmpty() ? QFileInfo(path).completeBaseName() : name_->text());
        });
    }

    void fillFrom(const ChanceTable& table) {
        name_->setText(toQString(table.name));
        kind_->setCurrentIndex(table.isDeck() ? 1 : 0);
        timing_->setCurrentIndex(static_cast<int>(table.timing));
        dice_->clear();
        lines_->setPlainText(toQString(sourceOf(table)));
    }

    [[nodiscard]] PastedTable pasted() const {
        const std::string text = lines_->toPlainText().toStdString();
        PastedTable read = kind_->currentIndex() == 1 ? readDeck(text) : readTable(text, dice_->text().toStdString());
        read.table.name = name_->text().trimmed().isEmpty() ? read.title : name_->text().simplified().toStdString();
        read.table.timing = enumTable<ChanceTable::Timing>.at(timing_->currentIndex()).value;
        return read;
    }

    void preview() {
        const auto read = attempt([this] { return pasted(); });
        const ChanceTable table = read ? read->table : ChanceTable();
        setRole(reading_, read && read->doubts.empty() ? Role::Muted : Role::Warning);
        form_->setRowVisible(dice_, kind_->currentIndex() == 0);
        name_->setPlaceholderText(read && !read->title.empty() ? toQString(read->title) : tr("Such as: Events"));
        dice_->setPlaceholderText(toQString(table.dice));
        if (!read) {
            reading_->showText(lines_->toPlainText().trimmed().isEmpty() ? QString() : toQString(read.error().message));
        } else {
            const std::string size = table.isDeck()
                                         ? counted(table.lines.back().to, "A deck of {} card.", "A deck of {} cards.")
                                         : translate("Rolled on {}, with {}.", table.dice,
                                                     counted(std::ssize(table.lines), "{} result", "{} results"));
            reading_->showText(toQString(join({size, shortened(join(read->doubts, " "), 600)}, " ")));
        }
        asRead_->present([table](PageWriter& page) {
            PageWriter::Rows rows;
            for (const ChanceTable::Line& line : table.lines) {
                rows.push_back({table.isDeck() ? number(line.to - line.from + 1) : rollsOf(table, line), line.text});
            }
            page.table({table.isDeck() ? translate("Cards") : table.dice, translate("As it was read")}, rows);
        });
    }

    void submit() {
        const ChanceTable read = pasted().table;
        if (was_.empty() && document_->state().tableNamed(read.name) != nullptr) {
            refuse("There is already a table or a deck called {}. Choose another name.", inQuotes(read.name));
        }
        orRefuse(document_->perform(KeepTable{read, was_}));
        done_(read.name);
    }

    Document* document_;
    TableKeptAs done_;
    std::string was_;
    bool kindChosen_ = false; ///< Until then, a line such as "3x Quiet" makes it a deck.
    QFormLayout* form_ = makeForm();
    QLineEdit* name_ = makeField(tr("Name"), tr("Such as: Events"));
    QComboBox* kind_ = makeList(tr("It is"));
    QComboBox* timing_ = makeList(tr("Consult it"));
    QLineEdit* dice_ = makeField(tr("Dice"), {});
    TextBox* lines_ = new TextBox;
    RichPage* asRead_ = new RichPage(tr("As it was read"));
    Label* reading_ = new Label({}, Role::Muted);
};

} // namespace

void openTableDialog(Document& document, const std::string& name, const TableKeptAs& done, QWidget* parent) {
    (new TableDialog(document, document.state().tableNamed(name), done, parent))->open();
}

} // namespace standfast::ui
