#pragma once

#include "report/report.h"
#include "ui/document/document.h"

#include <QCoreApplication>
#include <QUrl>

namespace standfast::ui {

/// Puts links in a story's preview, by which the player rewrites or hides a paragraph and moves a photo.
class StoryEditor {
    Q_DECLARE_TR_FUNCTIONS(StoryEditor)

public:
    StoryEditor(Document& document, QWidget* dialog) : document_(&document), dialog_(dialog) {}

    /// It forgets the last preview.
    void attachTo(ReportScope& scope);
    /// Refuses what the campaign does.
    void follow(const QUrl& link);
    /// How many of the player's own paragraphs no longer fit their facts.
    [[nodiscard]] int outdated() const;

private:
    std::pair<std::string, std::string> linkTo(const QString& words, std::function<void()> action);
    void offer(const Paragraph& paragraph, PageWriter& page);
    void movePhoto(EntryId photo, PassageKey from, int by);
    void reword(const Paragraph& paragraph, std::optional<std::string> words) const;

    Document* document_;
    QWidget* dialog_;
    std::vector<Paragraph> paragraphs_;
    std::vector<std::function<void()>> actions_;
};

} // namespace standfast::ui
