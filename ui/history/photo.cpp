#include "ui/history/photo.h"

#include "base/result.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImage>
#include <QImageReader>
#include <QPainter>

#include <QColorSpace>
#include <QCoreApplication>
#include <QMimeDatabase>
#include <QStandardPaths>
#include <algorithm>

namespace standfast::ui {

std::string photoFrom(const QString& path, int longestSide) {
    constexpr qint64 mostPixels = 120'000'000;
    constexpr int quality = 80;
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    if (qint64{size.width()} * size.height() > mostPixels) {
        refuse("That picture is too large: the most is 120 megapixels. Save a smaller copy first.");
    }
    if (std::max(size.width(), size.height()) > longestSide) {
        reader.setScaledSize(size.scaled(longestSide, longestSide, Qt::KeepAspectRatio).expandedTo({1, 1}));
    }
    QImage picture = reader.read();
    if (picture.colorSpace().isValid()) {
        picture = picture.convertToFormat(QImage::Format_ARGB32).convertedToColorSpace(QColorSpace::SRgb);
    }
    // A new image leaves behind where and when it was taken, and gives what is transparent a white ground.
    QImage plain(picture.size(), QImage::Format_RGB32);
    QBuffer jpeg;
    if (!picture.isNull()) {
        plain.fill(Qt::white);
        QPainter(&plain).drawImage(plain.rect(), picture);
    }
    if (picture.isNull() || !plain.save(&jpeg, "JPEG", quality)) {
        refuse("{} cannot be read as a picture. Save it as a JPEG or PNG file, and choose that.",
               QFileInfo(path).fileName().toStdString());
    }
    return jpeg.data().toStdString();
}

bool isPicture(const QString& path) {
    return QStringList{"jpeg", "png"}.contains(QImageReader::imageFormat(path)) ||
           QMimeDatabase().mimeTypeForFile(path).name().startsWith("image/");
}

void askForPhoto(QWidget* parent, const PathChosen& chosen) {
    askForFile(parent, QCoreApplication::translate("Photo", "Choose a photo"),
               QCoreApplication::translate("Photo", "Pictures (*.jpg *.jpeg *.png *.bmp *.gif)"),
               QStandardPaths::writableLocation(QStandardPaths::PicturesLocation), chosen);
}

} // namespace standfast::ui
