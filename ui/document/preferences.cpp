#include "document/preferences.h"

#include "document/qt_text.h"
#include "storage/campaign_file.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

#include <algorithm>

namespace standfast::ui {

Places Places::usual() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/settings.ini",
            QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Standfast",
            QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)};
}

Look Preferences::look() const {
    return static_cast<Look>(std::clamp(settings_.value("look").toInt(), 0, static_cast<int>(Look::Dark)));
}

void Preferences::setLook(Look look) {
    settings_.setValue("look", static_cast<int>(look));
}

int Preferences::scale() const {
    return std::clamp(settings_.value("scale", 100).toInt(), leastScale, mostScale);
}

void Preferences::setScale(int percent) {
    settings_.setValue("scale", std::clamp(percent, leastScale, mostScale));
}

QByteArray Preferences::layout(const QString& part) const {
    return settings_.value("layout/" + part).toByteArray();
}

void Preferences::setLayout(const QString& part, const QByteArray& layout) {
    settings_.setValue("layout/" + part, layout);
}

QStringList Preferences::recentFiles() const {
    QStringList files = settings_.value("recent").toStringList();
    files.removeIf([](const QString& file) { return !QFileInfo::exists(file); });
    return files;
}

void Preferences::addRecentFile(const QString& path) {
    constexpr int most = 8;
    QStringList files = settings_.value("recent").toStringList();
    files.removeAll(path);
    files.prepend(path);
    settings_.setValue("recent", files.mid(0, most));
    settings_.sync();
}

QString freshPath(const QString& folder, const QString& name) {
    constexpr int longest = 60;
    QString stem = QString(name).replace(QRegularExpression(R"([\\/:*?"<>|]|^\.)"), " ").left(longest).simplified();
    stem = QDir(folder).filePath(stem.isEmpty() ? "Campaign" : stem);
    QString path = stem + qs(campaignEnding);
    for (int copy = 2; QFileInfo::exists(path); ++copy) {
        path = stem + " " + QString::number(copy) + qs(campaignEnding);
    }
    return path;
}

QString Preferences::quickTestPath() const {
    return QDir(places_.data).filePath("Quick test" + qs(campaignEnding));
}

} // namespace standfast::ui
