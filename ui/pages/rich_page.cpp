#include "ui/pages/rich_page.h"

#include "base/result.h"
#include "ui/pages/chart_painting.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/role.h"
#include "ui/theme/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QImage>
#include <QImageReader>
#include <QPainter>
#include <QTextDocument>
#include <QTextFormat>

#include <sstream>

namespace standfast::ui {

PageColours themePageColours() {
    const Colours& colours = Colours::current();
    const auto css = [](const QColor& colour) { return colour.name().toStdString(); };
    PageColours inks{css(colours.text),
                     css(colours.muted),
                     css(colours.line),
                     css(colours.field),
                     css(colours.link),
                     css(colours.onTone),
                     {css(colours.muted), css(colours.good), css(colours.caution), css(colours.bad)}};
    if (colours.card.lightness() < 128) {
        inks.sides = {"#7fb2ee", "#f0907c", "#c39be0", "#5ccfcf", "#dcb45c", "#a9b1bd"};
    }
    return inks;
}

void PagePictures::drawFor(QTextDocument& document) {
    document.documentLayout()->registerHandler(QTextFormat::ImageObject, this);
}

void PagePictures::clear() {
    pictures_.clear();
    if (photos_.isOpen()) {
        photos_.seek(0);
        photos_.resize(0);
    }
}

std::string PagePictures::keep(Picture picture) {
    const QString link = "picture:" + QString::number(pictures_.size());
    pictures_[link] = std::move(picture);
    return link.toStdString();
}

std::string PagePictures::keepChart(const Chart& chart) {
    return keep({.size = {chart.width, chart.height}, .chart = chart});
}

std::string PagePictures::keepPhoto(std::string_view jpeg) {
    QByteArray bytes = QByteArrayView(jpeg).toByteArray();
    QBuffer buffer(&bytes);
    const bool ready = photos_.isOpen() || photos_.open();
    const qint64 start = photos_.size();
    if (!ready || !photos_.seek(start) || photos_.write(bytes) != bytes.size() || !photos_.flush()) {
        throwIoError("There is no room to set out the photos. Free some space on the disk, or leave them out.");
    }
    return keep(
        {.size = QImageReader(&buffer, "JPEG").size().expandedTo({1, 1}), .start = start, .length = bytes.size()});
}

QSizeF PagePictures::intrinsicSize(QTextDocument* document, int /*position*/, const QTextFormat& format) {
    const auto found = pictures_.find(format.toImageFormat().name());
    if (found == pictures_.end()) {
        return {};
    }
    constexpr double tallestPhoto = 360;
    const QSizeF size = found->second.size;
    const double room = std::max(100.0, document->pageSize().width() - (2 * document->documentMargin()) - 2);
    return size * std::min({1.0, room / size.width(), found->second.chart ? 1 : tallestPhoto / size.height()});
}

void PagePictures::drawObject(QPainter* painter, const QRectF& area, QTextDocument* /*document*/, int /*position*/,
                              const QTextFormat& format) {
    const auto found = pictures_.find(format.toImageFormat().name());
    if (found == pictures_.end()) {
        return;
    }
    if (const Picture& picture = found->second; picture.chart) {
        paintChart(*painter, *picture.chart, area);
    } else if (photos_.seek(picture.start)) {
        QBuffer jpeg;
        jpeg.setData(photos_.read(picture.length));
        QImageReader reader(&jpeg, "JPEG");
        constexpr double dotsToPixel = 1.8; // About 175 to the inch on paper.
        reader.setScaledSize(picture.size.boundedTo(area.size() * dotsToPixel).toSize());
        painter->save();
        painter->setRenderHint(QPainter::SmoothPixmapTransform);
        painter->drawImage(area, reader.read());
        painter->restore();
    }
}

RichPage::RichPage(const QString& name, bool paper) : paper_(paper), pictures_(new PagePictures(this)) {
    setAccessibleName(name);
    setRole(this, paper ? Role::Paper : Role::Body);
    setOpenLinks(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumSize(60, 44);
    document()->setDocumentMargin(paper ? 28 : 8);
    pictures_->drawFor(*document());
}

void RichPage::present(PageContent content) {
    content_ = std::move(content);
    fill();
}

void RichPage::fill() {
    std::ostringstream html;
    pictures_->clear();
    const auto writer = PageWriter::make(PageWriter::Format::RichText, html, pictures_);
    if (const auto written = attempt([&] { content_(*writer); }); !written) {
        writer->item(written.error().message, {}, Tone::Bad);
    }
    document()->setDefaultStyleSheet(toQString(richTextStyle(paper_ ? PageColours() : themePageColours(), scaled(14))));
    setHtml(leftToRight(toQString(html.str())));
}

void RichPage::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange && content_) {
        QMetaObject::invokeMethod(this, &RichPage::fill, Qt::QueuedConnection);
    }
    QTextBrowser::changeEvent(event);
}

} // namespace standfast::ui
