#include "ui/pages/printing.h"

#include "base/result.h"
#include "platform/files.h"
#include "ui/theme/qt_text.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QIODevice>
#include <QLocale>
#include <QPageLayout>
#include <QPageSize>
#include <QPagedPaintDevice>
#include <QPainter>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextBlockFormat>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextFormat>

#include <cmath>
#include <sstream>

namespace standfast::ui {

namespace {

constexpr double pageWidth = 660;
constexpr double footHeight = 26;

/// Lets Qt write straight to a stream.
class StreamDevice : public QIODevice {
public:
    explicit StreamDevice(std::ostream& out) : out_(&out) { QIODevice::open(WriteOnly); }

protected:
    qint64 readData(char* /*data*/, qint64 /*most*/) override { return -1; }
    qint64 writeData(const char* data, qint64 size) override { return out_->write(data, size) ? size : -1; }

private:
    std::ostream* out_;
};

/// Qt cannot keep a heading with what follows it, so one that is stranded at the foot of a page is moved on.
void keepHeadingsWithText(QTextDocument& document) {
    const double height = document.pageSize().height();
    const auto isHeading = [&](const QTextBlock& block) {
        return block.length() > 1 && block.begin().fragment().charFormat().fontWeight() >= QFont::Bold &&
               QTextCursor(block).currentTable() == nullptr;
    };
    const auto boxOf = [&](const QTextBlock& block) { return document.documentLayout()->blockBoundingRect(block); };
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (!isHeading(block)) {
            continue;
        }
        QTextBlock body = block;
        while (body.next().isValid() && isHeading(body)) {
            body = body.next();
        }
        constexpr double roomForTwoRows = 50;
        const double reach = boxOf(body).bottom() + (QTextCursor(body).currentTable() != nullptr ? roomForTwoRows : 0);
        if (std::floor(boxOf(block).top() / height) < std::floor(reach / height) && boxOf(body).height() < height) {
            QTextBlockFormat format;
            format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            QTextCursor(block).mergeBlockFormat(format);
        }
        block = body;
    }
}

/// What only just runs onto a second page is set smaller. Gives how many times larger its page is then taken to be.
double shrinkToOnePage(QTextDocument& document) {
    const QSizeF usual = document.pageSize();
    for (const double zoom : {1.0, 1.1, 1.2, 1.3, 1.4}) {
        document.setPageSize(usual * zoom);
        if (document.pageCount() == 1) {
            return zoom;
        }
    }
    document.setPageSize(usual);
    return 1;
}

} // namespace

void printPages(QPagedPaintDevice& device, const PageContent& content) {
    QPainter painter;
    if (!painter.begin(&device)) {
        throwIoError("Nothing could be printed. Check the printer, or save a PDF.");
    }
    const double scale = device.width() / pageWidth;
    const QSizeF size(pageWidth, std::floor(device.height() / scale) - footHeight);
    QFont font = QApplication::font();
    font.setPixelSize(10);
    font.setHintingPreference(QFont::PreferNoHinting);
    int pages = 0;

    std::ostringstream html;
    PagePictures pictures;
    const auto flush = [&](bool last) {
        QTextDocument document;
        document.setDefaultFont(font);
        document.setUseDesignMetrics(true);
        document.setDocumentMargin(0);
        document.setDefaultStyleSheet(toQString(richTextStyle({}, 12)));
        pictures.drawFor(document);
        document.setPageSize(size);
        document.setHtml(toQString(html.str()));
        html.str({});
        std::ignore = document.pageCount(); // Lays it out.
        const double zoom = last && pages == 0 ? shrinkToOnePage(document) : 1;
        keepHeadingsWithText(document);
        for (int page = 0; page < document.pageCount(); ++page) {
            if (pages++ > 0) {
                device.newPage();
            }
            painter.save();
            painter.scale(scale, scale);
            painter.setFont(font);
            painter.setPen(QColor(toQString(PageColours().muted)));
            painter.drawText(QRectF(0, size.height(), pageWidth, footHeight), Qt::AlignHCenter | Qt::AlignBottom,
                             QString::number(pages));
            painter.scale(1 / zoom, 1 / zoom);
            painter.translate(0, -page * size.height());
            // A picture at the top of the next page would show as a hairline.
            document.drawContents(&painter, QRectF({0, page * size.height()}, (size * zoom) - QSizeF(0, 1)));
            painter.restore();
        }
        pictures.clear();
    };
    const auto writer = PageWriter::make(PageWriter::Format::RichText, html, &pictures);
    writer->onBreak = [&] { flush(false); };
    content(*writer);
    flush(true);
}

void savePdf(const QString& path, const QString& title, const PageContent& content) {
    writeFile(pathOf(path), [&](std::ostream& out) {
        StreamDevice device(out);
        QPdfWriter pdf(&device);
        pdf.setTitle(title);
        pdf.setCreator("Standfast");
        pdf.setPageSize(
            QPageSize(QLocale().measurementSystem() == QLocale::ImperialUSSystem ? QPageSize::Letter : QPageSize::A4));
        pdf.setPageMargins({18, 16, 18, 12}, QPageLayout::Millimeter);
        printPages(pdf, content);
    });
}

} // namespace standfast::ui
