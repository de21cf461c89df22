#pragma once

#include "campaign/command.h"
#include "campaign/entry.h"
#include "models/history_model.h"
#include "models/roster_model.h"
#include "pages/page.h"
#include "panels/history_filters.h"
#include "panels/history_list.h"
#include "panels/story_view.h"
#include "review/standing.h"
#include "storage/search.h"
#include "widgets/columns.h"
#include "widgets/parts.h"
#include "widgets/time_strip.h"

#include <vector>

class QString;
class QWidget;

namespace standfast::ui {

/// Any past moment: the roster as it stood, the entry laid open, and the history to search. Looking changes nothing.
class ReviewPage : public Page {
    Q_OBJECT

public:
    explicit ReviewPage(const Desk& desk);

    void goTo(EntryId entry);
    /// A picture becomes a photo of the moment on show.
    bool takeFile(const QString& path) override;

Q_SIGNALS:
    void whatIfAsked(standfast::EntryId entry);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addActions();
    QWidget* makeTimeline();
    QWidget* makeRoster();
    QWidget* makeHistory();
    void refresh();
    void present(EntryId entry);
    void showTurns(const Battle& battle);
    void showPlace();
    void step(Stride stride, bool onward);
    void annotate(const QString& title, const QString& placeholder, const AddNote& note);

    Headline moment_;
    bool atEnd_ = true; ///< It keeps up with play until the player goes elsewhere.
    bool following_ = false;
    std::vector<Battle> battles_;
    int battle_ = 0;
    Label* where_;
    TimeStrip* battleStrip_;
    TimeStrip* turnStrip_;
    RosterModel* roster_;
    StoryView* story_;
    HistoryFilters* filters_;
    HistoryModel* history_;
    HistoryList* list_;
    Label* nothing_;
    Columns* columns_ = nullptr;
};

} // namespace standfast::ui
