#pragma once

#include "campaign/model/entry.h"
#include "review/story.h"
#include "storage/search.h"
#include "ui/document/document.h"
#include "ui/document/page.h"
#include "ui/pages/rich_page.h"
#include "ui/review/past_map.h"
#include "ui/review/records_view.h"
#include "ui/widgets/line_list.h"

#include <QTabWidget>

#include <optional>

class QCheckBox;
class QVBoxLayout;

namespace standfast::ui {

/// The middle of a review: the entry itself, and its battle's charts, turning points and dice.
class StoryView : public QTabWidget {
    Q_OBJECT

public:
    explicit StoryView(const PageContext& context);

    /// `day` is that of the map at that entry.
    void present(const Battle& battle, EntryId entry, int day);
    void openEntry();
    /// Drops what it has worked out, as the history has changed.
    void forget();

Q_SIGNALS:
    void chosen(standfast::EntryId entry);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    void showEntry();
    void showStory();
    void showDice();
    /// All of them, or the one at that place.
    void saveAsPicture(std::optional<std::size_t> place);

    PageContext context_;
    Document* document_;
    Battle battle_;
    EntryId entry_ = -1;
    std::optional<Story> story_;
    QTimer pause_;
    RichPage* moment_;
    QVBoxLayout* charts_;
    LineList* points_;
    QCheckBox* wholeCampaign_;
    RichPage* dice_;
    RecordsView* records_;
    PastMap* map_ = nullptr; ///< Until the campaign has one.
    int day_ = 1;
};

} // namespace standfast::ui
