#pragma once

#include <QString>
#include <QUrl>

#include <vector>

namespace standfast::ui {

/// A heading of the manual, and what stands under it.
struct ManualSection {
    QUrl source;
    QString page;
    QString heading; ///< The page's own title, for its first section.
    QString text;
};

/// Of the pages that are for players, in the order of reading.
std::vector<ManualSection> playersSections();
/// Those that have every word, with any whose heading has them first. With no words, the start of each page.
std::vector<ManualSection> sectionsWith(const QString& query, std::vector<ManualSection> sections);

} // namespace standfast::ui
