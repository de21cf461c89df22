#pragma once

#include "campaign/entry.h"
#include "pages/page.h"
#include "panels/forces_table.h"
#include "panels/standing_view.h"
#include "rules/value.h"
#include "storage/search.h"
#include "widgets/line_list.h"
#include "widgets/parts.h"
#include "widgets/rich_page.h"

#include <functional>
#include <vector>

class QWidget;

namespace standfast::ui {

/// The campaign as a whole: where it stands, its battles, and every combatant with its service record.
class CampaignPage : public Page {
    Q_OBJECT

public:
    explicit CampaignPage(const Desk& desk);

Q_SIGNALS:
    void battleOpened(standfast::EntryId first);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeBattles();
    QWidget* makeForces();
    void refresh();
    void showBattle();
    void showRecord();
    void withChosen(const std::function<void(const std::vector<CombatantId>&)>& work);

    std::vector<Battle> battles_;
    int chosen_ = 0; ///< A battle's number; 0 for the present one.
    StandingView* standing_;
    LineList* list_;
    Label* notes_;
    ForcesTable* table_;
    RichPage* record_;
};

} // namespace standfast::ui
