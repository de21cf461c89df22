#include "ui/review/report_dialog.h"

#include "campaign/queries/secrecy.h"
#include "platform/files.h"
#include "report/picture_folder.h"
#include "ui/document/paths.h"
#include "ui/theme/qt_text.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/printing.h"
#include "ui/widgets/progress.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <QPagedPaintDevice>
#include <QScrollArea>

#include <ranges>
#include <sstream>

namespace standfast::ui {

ReportDialog::ReportDialog(Document& document, int battle, QString folder, QWidget* parent)
    : WideDialog(tr("Report"), tr("Close"), parent), document_(&document), folder_(std::move(folder)),
      battle_(makeList(tr("Report on"))), style_(makeList(tr("Told as"))),
      notable_(new QCheckBox(tr("Leave out routine results"))), undone_(new QCheckBox(tr("With what was undone"))),
      secrets_(new QCheckBox(tr("With what is still secret"))), page_(new RichPage(tr("Preview"), true)) {
    battle_->addItem(tr("The whole campaign"), 0);
    tryTo([&] {
        for (const Battle& each : orRefuse(document.history().battles())) {
            battle_->addItem(toQString(each.title()), each.number);
        }
    });
    battle_->setCurrentIndex(std::max(0, battle_->findData(battle)));
    style_->addItems({tr("As a story"), tr("As the full log")});
    for (const auto& row : enumTable<Section>) {
        QCheckBox* box = sections_[row.value] = new QCheckBox(toQString(shownText(row.value)));
        box->setAccessibleName(box->text());
        box->setChecked(true);
        connect(box, &QCheckBox::toggled, this, &ReportDialog::preview);
    }
    auto* body = makeRow(10, {makeChoices(), page_});
    body->setStretch(0, 1);
    body->setStretch(1, 3);
    setBody(wrapLayout(body));
    connect(battle_, &QComboBox::currentIndexChanged, this, &ReportDialog::preview);
    connect(style_, &QComboBox::currentIndexChanged, this, &ReportDialog::preview);
    connect(notable_, &QCheckBox::toggled, this, &ReportDialog::preview);
    connect(secrets_, &QCheckBox::toggled, this, &ReportDialog::preview);
    battle_->setFocus();
    preview();
}

QWidget* ReportDialog::makeChoices() {
    const auto chip = [](const QString& caption, std::function<void()> clicked) {
        return makeButton(caption, Button::Shape::Chip, std::move(clicked));
    };
    const auto saving = [&](const QString& caption, const QString& ending) {
        return chip(caption, [this, ending] { save(ending); });
    };
    const auto printOn = [this](QPagedPaintDevice& printer) {
        produce(tr("Sent to the printer."), [&](const Progress& progress) {
            printPages(printer,
                       [&](PageWriter& page) { orRefuse(document_->history().writeReport(scope(), page, progress)); });
        });
    };
    const auto print = [this, printOn] { tryTo([&] { askForPrinter(this, printOn); }); };
    for (QCheckBox* box : {notable_, undone_, secrets_}) {
        box->setAccessibleName(box->text());
    }
    QList<QWidget*> sections;
    std::ranges::copy(std::views::values(sections_), std::back_inserter(sections));
    auto* column = makeColumn(
        6, {new Label(tr("REPORT ON"), Role::Heading), battle_, style_, flowOf(sections, 2), notable_, secrets_,
            makeRule(), new Label(tr("SAVE OR PRINT"), Role::Heading),
            flowOf({saving(tr("Web page"), "html"), saving(tr("PDF"), "pdf"), saving(tr("Markdown"), "md"),
                    chip(tr("Print"), print)}),
            new Label(tr("The web page is one file. Markdown’s pictures go in a folder beside it."), Role::Small),
            makeRule(), new Label(tr("COPY TO THE CLIPBOARD"), Role::Heading),
            flowOf({chip(tr("For a forum"), [this] { copy(PageWriter::Format::Forum); }),
                    chip(tr("As Markdown"), [this] { copy(PageWriter::Format::BareMarkdown); })}),
            makeRule(), new Label(tr("ALL THE DATA"), Role::Heading),
            flowOf({saving(tr("CSV"), "csv"), saving(tr("JSON"), "json")}), undone_});
    column->addStretch();
    return cardOf(makeColumn(0, {makeScroller(wrapLayout(column))}));
}

ReportScope ReportDialog::scope() const {
    ReportScope scope{.battle = battle_->currentData().toInt(),
                      .notable = notable_->isChecked(),
                      .undone = undone_->isChecked(),
                      .story = style_->currentIndex() == 0,
                      .secrets = secrets_->isChecked() ? Secrets::Shown : Secrets::Kept,
                      .separator = csvSeparator()};
    for (const auto& [section, box] : sections_) {
        if (!box->isChecked()) {
            scope.leftOut.insert(section);
        }
    }
    return scope;
}

QString ReportDialog::title() const {
    const QString campaign = toQString(document_->name());
    return scope().battle == 0 || battle_->currentText() == campaign
               ? campaign
               : tr("%1 – %2").arg(campaign, battle_->currentText());
}

void ReportDialog::preview() {
    ReportScope start = scope();
    start.mostEntries = 400;
    notable_->setHidden(start.story);
    const BattleState& present = document_->state().battle;
    secrets_->setVisible(((start.battle == 0 || start.battle == present.number) && !present.isOver() &&
                          holdsSecrets(document_->situation())) ||
                         MapSecrets(document_->situation()).keepsAny());
    for (const auto& [section, box] : sections_) {
        box->setVisible(start.offers(section));
    }
    page_->present([this, start](PageWriter& page) {
        const auto still = document_->pauseWatching();
        withProgress(parentWidget(), tr("Writing the report"), [&](const Progress& progress) {
            orRefuse(document_->history().writeReport(start, page, progress));
        });
    });
}

void ReportDialog::produce(const QString& done, const std::function<void(const Progress&)>& work) {
    const auto still = document_->pauseWatching();
    if (tryTo([&] { withProgress(this, tr("Writing the report"), work); })) {
        tell(done, Tone::Good);
    }
}

void ReportDialog::save(const QString& ending) {
    askWhereToSave(this, tr("Save the report"), QDir(folder_).filePath(fileNameOf(title()) + "." + ending),
                   [this, ending](const QString& path) {
                       folder_ = QFileInfo(path).absolutePath();
                       produce(tr("Saved as %1").arg(QDir::toNativeSeparators(path)), [&](const Progress& progress) {
                           const History history = document_->history();
                           if (ending == "pdf") {
                               savePdf(path, title(), [&](PageWriter& page) {
                                   orRefuse(history.writeReport(scope(), page, progress));
                               });
                           } else {
                               writeFile(pathOf(path), [&](std::ostream& out) {
                                   PictureFolder pictures(pathOf(path));
                                   ReportScope chosen = scope();
                                   chosen.story = chosen.story && ending != "csv" && ending != "json";
                                   orRefuse(history.exportTo(out, ending.toStdString(), chosen, progress, &pictures));
                               });
                           }
                       });
                   });
}

void ReportDialog::copy(PageWriter::Format format) {
    produce(tr("Copied. Paste it into your post."), [&](const Progress& progress) {
        std::ostringstream text;
        orRefuse(document_->history().writeReport(scope(), *PageWriter::make(format, text), progress));
        QGuiApplication::clipboard()->setText(toQString(text.str()));
    });
}

void openReport(const PageContext& context, int battle, QWidget* parent) {
    (new ReportDialog(*context.document, battle, context.preferences->campaignFolder(), parent))->open();
}

} // namespace standfast::ui
