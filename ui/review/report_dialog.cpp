#include "ui/review/report_dialog.h"

#include "campaign/queries/secrecy.h"
#include "platform/files.h"
#include "report/picture_folder.h"
#include "ui/document/paths.h"
#include "ui/pages/chart_painting.h"
#include "ui/pages/printing.h"
#include "ui/theme/qt_text.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/progress.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <QPagedPaintDevice>
#include <QScrollArea>

#include <QAbstractTextDocumentLayout>
#include <QLocale>
#include <QMimeData>
#include <QScrollBar>
#include <QSpinBox>
#include <QTextDocumentFragment>
#include <ranges>
#include <sstream>

namespace standfast::ui {
namespace {

std::string paintedChart(const Chart& chart) {
    return pngOf({chart});
}

} // namespace

ReportDialog::ReportDialog(Document& document, int battle, QString folder, QWidget* parent)
    : WideDialog(tr("Report"), tr("Close"), parent), document_(&document), folder_(std::move(folder)),
      battle_(makeList(tr("Report on"))), style_(makeList(tr("Told as"))),
      notable_(new QCheckBox(tr("Leave out routine results"))), undone_(new QCheckBox(tr("With what was undone"))),
      secrets_(new QCheckBox(tr("With what is still secret"))), page_(new RichPage(tr("Preview"), true)),
      men_(makeNumber(tr("Men to a figure"), 0, maxMenPerFigure, 0)), editor_(document, this) {
    men_->setSpecialValueText(tr("Losses in figures"));
    men_->setSuffix(tr(" men to a figure"));
    men_->setKeyboardTracking(false);
    battle_->addItem(tr("The whole campaign"), 0);
    tryTo([&] {
        for (const Battle& each : orRefuse(document.history().battles())) {
            battle_->addItem(toQString(each.title()), each.number);
        }
    });
    battle_->setCurrentIndex(std::max(0, battle_->findData(battle)));
    style_->addItems({tr("As a story"), tr("As the full log"), tr("As a story, turn by turn")});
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
    connect(men_, &QSpinBox::valueChanged, this, &ReportDialog::preview);
    connect(
        page_, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) { tryTo([&] { editor_.follow(link); }); },
        Qt::QueuedConnection);
    connect(
        document_, &Document::changed, this,
        [this] {
            const int place = page_->verticalScrollBar()->value();
            preview();
            page_->document()
                ->documentLayout()
                ->documentSize(); // Or only the top of it is laid out, and can be scrolled to.
            page_->verticalScrollBar()->setValue(place);
        },
        Qt::QueuedConnection);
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
        produce([&](const Progress& progress) {
            printPages(printer,
                       [&](PageWriter& page) { orRefuse(document_->history().writeReport(scope(), page, progress)); });
            return tr("Sent to the printer.");
        });
    };
    const auto print = [this, printOn] { tryTo([&] { askForPrinter(this, printOn); }); };
    for (QCheckBox* box : {notable_, undone_, secrets_}) {
        box->setAccessibleName(box->text());
    }
    QList<QWidget*> sections;
    std::ranges::copy(std::views::values(sections_), std::back_inserter(sections));
    auto* column = makeColumn(6, {new Label(tr("REPORT ON"), Role::Heading), battle_, style_, secrets_, makeRule(),
                                  new Label(tr("SAVE OR PRINT"), Role::Heading),
                                  flowOf({saving(tr("Web page"), "html"), saving(tr("PDF"), "pdf"),
                                          saving(tr("Markdown"), "md"), chip(tr("Print"), print)}),
                                  makeRule(), new Label(tr("WHAT IT HOLDS"), Role::Heading), men_, flowOf(sections, 2),
                                  notable_, makeRule(), new Label(tr("COPY TO THE CLIPBOARD"), Role::Heading),
                                  flowOf({chip(tr("For a blog"), [this] { copyForBlog(); }),
                                          chip(tr("For a forum"), [this] { copy(PageWriter::Format::Forum); }),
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
                      .story = style_->currentIndex() != 1,
                      .secrets = secrets_->isChecked() ? Secrets::Shown : Secrets::Kept,
                      .separator = csvSeparator(),
                      .style = {style_->currentIndex() == 2, men_->value()}};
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
    men_->setVisible(start.story);
    const BattleState& present = document_->state().battle;
    secrets_->setVisible(((start.battle == 0 || start.battle == present.number) && !present.isOver() &&
                          holdsSecrets(document_->situation())) ||
                         document_->orReport(document_->history().campaignSecrets()).keepsAny());
    for (const auto& [section, box] : sections_) {
        box->setVisible(start.offers(section));
    }
    page_->present([this, start](PageWriter& page) mutable {
        editor_.attachTo(start);
        const auto still = document_->pauseWatching();
        withProgress(parentWidget(), tr("Writing the report"), [&](const Progress& progress) {
            orRefuse(document_->history().writeReport(start, page, progress));
        });
    });
}

void ReportDialog::produce(const std::function<QString(const Progress&)>& work) {
    const auto still = document_->pauseWatching();
    QString done;
    if (!tryTo([&] {
            withProgress(this, tr("Writing the report"), [&](const Progress& progress) { done = work(progress); });
        })) {
        return;
    }
    editor_.outdated() == 0
        ? tell(done, Tone::Good)
        : tell(done + " " + tr("Some of your own words are marked in the preview, as their facts have changed."),
               Tone::Caution);
}

void ReportDialog::save(const QString& ending) {
    const auto write = [this, ending](const QString& path, const Progress& progress) {
        const History history = document_->history();
        if (ending == "pdf") {
            savePdf(path, title(), [&](PageWriter& page) { orRefuse(history.writeReport(scope(), page, progress)); });
            return;
        }
        writeFile(pathOf(path), [&](std::ostream& out) {
            PictureFolder pictures(PictureFolder::beside(pathOf(path)), PictureFolder::Naming::ByContents,
                                   paintedChart);
            ReportScope chosen = scope();
            chosen.story = chosen.story && ending != "csv" && ending != "json";
            orRefuse(history.exportTo(out, ending.toStdString(), chosen, progress, &pictures));
        });
    };
    askWhereToSave(this, tr("Save the report"), QDir(folder_).filePath(fileNameOf(title()) + "." + ending),
                   [this, write](const QString& path) {
                       folder_ = QFileInfo(path).absolutePath();
                       produce([&](const Progress& progress) {
                           write(path, progress);
                           return tr("Saved as %1").arg(QDir::toNativeSeparators(path));
                       });
                   });
}

void ReportDialog::copy(PageWriter::Format format) {
    produce([&](const Progress& progress) {
        std::ostringstream text;
        orRefuse(document_->history().writeReport(scope(), *PageWriter::make(format, text), progress));
        const QString post = toQString(text.str());
        QGuiApplication::clipboard()->setText(post);
        return tr("Copied: %1 characters. Paste it into your post.").arg(QLocale().toString(post.size()));
    });
}

void ReportDialog::copyForBlog() {
    produce([&](const Progress& progress) {
        QDir().mkpath(folder_);
        const std::filesystem::path folder =
            unusedPath(pathOf(folder_), fileNameOf(tr("%1 pictures").arg(title())).toStdString(), "");
        PictureFolder pictures(folder, PictureFolder::Naming::InOrder, paintedChart);
        std::ostringstream html;
        orRefuse(document_->history().writeReport(scope(), *PageWriter::make(PageWriter::Format::Blog, html, &pictures),
                                                  progress));
        auto post = std::make_unique<QMimeData>();
        post->setHtml(R"(<meta charset="utf-8">)" + toQString(html.str()));
        post->setText(QTextDocumentFragment::fromHtml(post->html()).toPlainText());
        QGuiApplication::clipboard()->setMimeData(post.release());
        const QString copied = tr("Copied. Paste it into your post.");
        return pictures.count() == 0 ? copied
                                     : copied + " " +
                                           tr("It says where each picture goes. They are in %1")
                                               .arg(QDir::toNativeSeparators(textOf(folder)));
    });
}

void openReport(const PageContext& context, int battle, QWidget* parent) {
    (new ReportDialog(*context.document, battle, context.preferences->campaignFolder(), parent))->open();
}

} // namespace standfast::ui
