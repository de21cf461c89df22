#include "ui/theme/fonts.h"

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>

namespace standfast::ui {

QFont chooseFont(QFont platform) {
    const QFileInfoList shipped = QDir(QCoreApplication::applicationDirPath() + "/fonts").entryInfoList({"*.ttf"});
    for (const QFileInfo& file : shipped) {
        QFontDatabase::addApplicationFont(file.filePath());
    }
    if (!shipped.isEmpty()) {
        platform.setFamilies({"Noto Sans", "DejaVu Sans"}); // The second has the arrows, ticks and card suits.
    } else if (QStringList{"Sans Serif", "Sans", "DejaVu Sans"}.contains(platform.family()) &&
               QFontDatabase::hasFamily("Noto Sans")) {
        platform.setFamily("Noto Sans"); // Linux's last resort is DejaVu, which is too wide for the factor panel.
    }
    return platform;
}

QFont fixedFont() {
    const QString usual = "DejaVu Sans Mono";
    return QFontDatabase::hasFamily(usual) ? QFont(usual) : QFontDatabase::systemFont(QFontDatabase::FixedFont);
}

} // namespace standfast::ui
