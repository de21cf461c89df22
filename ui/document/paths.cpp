#include "document/paths.h"

#include "document/qt_text.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace standfast::ui {

QString fileNameOf(const QString& name) {
    constexpr int longest = 60;
    const QString stem =
        QString(name).replace(QRegularExpression(R"([\\/:*?"<>|]|^\.)"), " ").left(longest).simplified();
    return stem.isEmpty() ? "Campaign" : stem;
}

QString freshPath(const QString& folder, const QString& name, std::string_view ending) {
    const QString stem = QDir(folder).filePath(fileNameOf(name));
    QString path = stem + qs(ending);
    for (int copy = 2; QFileInfo::exists(path) || QFileInfo::exists(textOf(journalOf(pathOf(path)))); ++copy) {
        path = stem + " " + QString::number(copy) + qs(ending);
    }
    return path;
}

std::filesystem::path withFolder(const QString& path) {
    QDir().mkpath(QFileInfo(path).absolutePath());
    return pathOf(path);
}

} // namespace standfast::ui
