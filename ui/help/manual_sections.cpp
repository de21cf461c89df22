#include "ui/help/manual_sections.h"

#include <QDir>
#include <QFile>

#include <algorithm>

namespace standfast::ui {

std::vector<ManualSection> playersSections() {
    QStringList names{"umpiring.md", "turn-sheet.md",  "scenarios.md",   "whole-turn.md",
                      "solo.md",     "battlefield.md", "rosters.md",     "campaigns.md",
                      "map.md",      "review.md",      "house-rules.md", "your-files.md"};
    for (const QString& name : QDir(":/manual/docs/rules").entryList(QDir::Files)) {
        names << "rules/" + name;
    }
    std::vector<ManualSection> sections;
    for (const QString& name : names << "changelog.md" << "licences.md") {
        QFile file(":/manual/docs/" + name);
        if (!file.open(QIODevice::ReadOnly)) {
            continue;
        }
        const QString page = QString::fromUtf8(file.readLine()).remove('#').trimmed();
        sections.push_back({QUrl("qrc" + file.fileName()), page, page, {}});
        for (QString line : QString::fromUtf8(file.readAll()).split('\n')) {
            if (line.startsWith("##")) {
                sections.push_back({sections.back().source, page, line.remove('#').trimmed(), {}});
            } else {
                sections.back().text += line + ' ';
            }
        }
    }
    return sections;
}

std::vector<ManualSection> sectionsWith(const QString& query, std::vector<ManualSection> sections) {
    const QStringList words = query.split(' ', Qt::SkipEmptyParts);
    const auto hasAll = [&](const QString& text) {
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    std::erase_if(sections, [&](const ManualSection& each) {
        return words.empty() ? each.heading != each.page : !hasAll(each.heading + ' ' + each.text);
    });
    std::ranges::stable_partition(sections, [&](const ManualSection& each) { return hasAll(each.heading); });
    return sections;
}

} // namespace standfast::ui
