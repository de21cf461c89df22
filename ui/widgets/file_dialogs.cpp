#include "ui/widgets/file_dialogs.h"

#include "base/result.h"

#include <QAbstractPrintDialog>
#include <QCoreApplication>
#include <QDialog>
#include <QFileDialog>
#include <QFileInfo>
#include <QMimeData>
#include <QPageLayout>
#include <QPagedPaintDevice>
#include <QPrintDialog>
#include <QPrinter>
#include <QStandardPaths>
#include <QWidget>

#include <algorithm>
#include <memory>

namespace standfast::ui {

namespace {

struct FileDialogText {
    Q_DECLARE_TR_FUNCTIONS(FileDialogText)
};

void openBrowser(QFileDialog* browser, const PathChosen& chosen) {
    browser->setAttribute(Qt::WA_DeleteOnClose);
    // Queued, so that it has gone before anything else opens.
    QObject::connect(browser, &QFileDialog::fileSelected, browser->parent(), chosen, Qt::QueuedConnection);
    browser->open();
}

} // namespace

void askForFile(QWidget* parent, const QString& title, const QString& kinds, const QString& folder,
                const PathChosen& chosen) {
    // Left to itself, it would start in the program's own folder.
    static QString last = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    auto* browser = new QFileDialog(parent, title, folder.isEmpty() ? last : folder,
                                    kinds + ";;" + FileDialogText::tr("All files (*)"));
    browser->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(browser, &QFileDialog::fileSelected, [](const QString& path) { last = QFileInfo(path).path(); });
    openBrowser(browser, chosen);
}

void askWhereToSave(QWidget* parent, const QString& title, const QString& suggested, const PathChosen& chosen) {
    const QFileInfo file(suggested);
    auto* browser = new QFileDialog(parent, title, file.absolutePath(), "*." + file.suffix());
    browser->setAcceptMode(QFileDialog::AcceptSave);
    browser->setDefaultSuffix(file.suffix());
    browser->selectFile(file.fileName());
    openBrowser(browser, chosen);
}

void askForPrinter(QWidget* parent, const std::function<void(QPagedPaintDevice&)>& print) {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    if (printer->outputFormat() != QPrinter::NativeFormat) { // Windows would show no dialog at all.
        refuse("No printer was found. Set one up, or save a PDF.");
    }
    printer->setPageMargins({18, 16, 18, 12}, QPageLayout::Millimeter);
    auto* dialog = new QPrintDialog(printer.get(), parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QAbstractPrintDialog::PrintPageRange, false);
    QObject::connect(dialog, &QDialog::accepted, parent, [printer, print] { print(*printer); }, Qt::QueuedConnection);
    dialog->open();
}

QString fileIn(const QMimeData& data) {
    return data.urls().value(0).toLocalFile();
}

} // namespace standfast::ui
