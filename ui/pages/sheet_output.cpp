#include "pages/sheet_output.h"

#include "base/files.h"
#include "dialogs/asking.h"
#include "dialogs/report_dialog.h"
#include "document/paths.h"
#include "document/qt_text.h"
#include "widgets/printing.h"

#include <QDir>
#include <QPagedPaintDevice>

namespace standfast::ui {

namespace {

void saveThrough(const Desk& desk, const QString& name, const PathChosen& write, QWidget* parent) {
    askWhereToSave(parent, Page::tr("Save as"), QDir(desk.preferences->campaignFolder()).filePath(name),
                   [document = desk.document, write](const QString& path) {
                       if (document->check(attempt([&] { write(path); }))) {
                           document->tell(Page::tr("Saved as %1").arg(QDir::toNativeSeparators(path)));
                       }
                   });
}

} // namespace

void printSheet(const Desk& desk, const PageContent& content, QWidget* parent) {
    askForPrinter(parent, [document = desk.document, content](QPagedPaintDevice& printer) {
        document->check(attempt([&] { printPages(printer, content); }));
    });
}

void saveSheet(const Desk& desk, const QString& title, const PageContent& content, QWidget* parent) {
    saveThrough(
        desk, fileNameOf(title) + ".pdf", [title, content](const QString& path) { savePdf(path, title, content); },
        parent);
}

void saveText(const Desk& desk, const QString& name, const std::string& text, QWidget* parent) {
    saveThrough(
        desk, name, [text](const QString& path) { writeFile(pathOf(path), [&](std::ostream& out) { out << text; }); },
        parent);
}

void openReport(const Desk& desk, int battle, QWidget* parent) {
    (new ReportDialog(*desk.document, battle, desk.preferences->campaignFolder(), parent))->open();
}

} // namespace standfast::ui
