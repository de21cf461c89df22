#pragma once

#include "page/drawing.h"
#include "page/page_writer.h"

#include <QSizeF>
#include <QTextBrowser>
#include <QTextObjectInterface>

#include <QTemporaryFile>
#include <functional>
#include <map>
#include <optional>

class QPainter;
class QTextDocument;
class QTextFormat;

namespace standfast::ui {

using PageContent = std::function<void(PageWriter&)>;

/// The theme's colours, for charts and pages.
PageColours themePageColours();

/// Holds and draws the charts and photos of a document. Charts stay sharp, and photos wait in a temporary file, so
/// that only one at a time is in memory.
class PagePictures : public QObject, public QTextObjectInterface, public PictureStore {
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    using QObject::QObject;

    void drawFor(QTextDocument& document);
    void clear();

    std::string keepChart(const Chart& chart) override;
    std::string keepPhoto(std::string_view jpeg) override;

    QSizeF intrinsicSize(QTextDocument* document, int position, const QTextFormat& format) override;
    void drawObject(QPainter* painter, const QRectF& area, QTextDocument* document, int position,
                    const QTextFormat& format) override;

private:
    struct Picture {
        QSizeF size;
        std::optional<Chart> chart;
        qint64 start = 0; ///< Of a photo's bytes in `photos_`.
        qint64 length = 0;
    };

    std::string keep(Picture picture);

    std::map<QString, Picture> pictures_; ///< By link.
    QTemporaryFile photos_;
};

/// A report or a sheet, on the screen.
class RichPage : public QTextBrowser {
    Q_OBJECT

public:
    /// On `paper` it keeps the colours of print whatever the theme.
    explicit RichPage(const QString& name, bool paper = false);

    /// `content` is called again when the theme changes.
    void present(PageContent content);

protected:
    void changeEvent(QEvent* event) override;

private:
    void fill();

    bool paper_;
    PagePictures* pictures_;
    PageContent content_;
};

} // namespace standfast::ui
