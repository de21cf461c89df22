#include "ui/document/paths.h"

#include "scenario/scenario.h"
#include "ui/theme/qt_text.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace standfast::ui {

QString fileNameOf(const QString& name, qsizetype longest) {
    // Whole characters, and few enough bytes to leave room for a number and an ending.
    constexpr qsizetype mostBytes = 180;
    QString stem;
    for (const char32_t letter : name.toUcs4().mid(0, longest)) {
        const QString next = QString::fromUcs4(&letter, 1);
        if ((stem + next).toUtf8().size() <= mostBytes) {
            stem += next;
        }
    }
    stem = stem.replace(QRegularExpression(R"([\\/:*?"<>|\x00-\x1f]|^\.)"), " ").simplified();
    // Windows keeps these names for devices, whatever ending follows, and a campaign may be carried there.
    stem.replace(
        QRegularExpression(R"(^(CON|PRN|AUX|NUL|COM\d|LPT\d)(?= *(\.|$)))", QRegularExpression::CaseInsensitiveOption),
        "\\1_");
    return stem.isEmpty() ? "Game" : stem;
}

QString freshPath(const QString& folder, const QString& name, std::string_view ending) {
    return QDir::fromNativeSeparators(textOf(unusedPath(pathOf(folder), fileNameOf(name).toStdString(), ending)));
}

std::filesystem::path withFolder(const QString& path) {
    QDir().mkpath(QFileInfo(path).absolutePath());
    return pathOf(path);
}

bool isScenarioFile(const QString& path) {
    return path.endsWith(toQString(scenarioEnding), Qt::CaseInsensitive);
}

} // namespace standfast::ui
