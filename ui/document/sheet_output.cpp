#include "ui/document/sheet_output.h"

#include "platform/files.h"
#include "ui/document/paths.h"
#include "ui/pages/chart_painting.h"
#include "ui/pages/printing.h"
#include "ui/theme/qt_text.h"
#include "ui/widgets/file_dialogs.h"

#include <QDir>
#include <QPagedPaintDevice>

namespace standfast::ui {

namespace {

void saveThrough(const PageContext& context, const QString& name, const PathChosen& write, QWidget* parent) {
    askWhereToSave(parent, Page::tr("Save as"), QDir(context.preferences->campaignFolder()).filePath(name),
                   [document = context.document, write](const QString& path) {
                       if (document->check(attempt([&] { write(path); }))) {
                           document->tell(Page::tr("Saved as %1").arg(QDir::toNativeSeparators(path)));
                       }
                   });
}

} // namespace

void printSheet(const PageContext& context, const PageContent& content, QWidget* parent) {
    const auto print = [document = context.document, content](QPagedPaintDevice& printer) {
        document->check(attempt([&] { printPages(printer, content); }));
    };
    context.document->check(attempt([&] { askForPrinter(parent, print); }));
}

void saveSheet(const PageContext& context, const QString& title, const PageContent& content, QWidget* parent) {
    saveThrough(
        context, fileNameOf(title) + ".pdf", [title, content](const QString& path) { savePdf(path, title, content); },
        parent);
}

void savePicture(const PageContext& context, const QString& title, const std::vector<Chart>& charts, QWidget* parent) {
    const auto write = [charts](const QString& path) {
        writeFile(pathOf(path), [&](std::ostream& out) { out << pngOf(charts); });
    };
    saveThrough(context, fileNameOf(title) + ".png", write, parent);
}

void saveText(const PageContext& context, const QString& name, const std::string& text, QWidget* parent) {
    saveThrough(
        context, name,
        [text](const QString& path) { writeFile(pathOf(path), [&](std::ostream& out) { out << text; }); }, parent);
}

} // namespace standfast::ui
