#pragma once

#include "campaign/model/entry.h"
#include "rules/value.h"
#include "storage/search.h"
#include "ui/campaign/forces_table.h"
#include "ui/document/page.h"
#include "ui/history/campaign_summary_view.h"
#include "ui/pages/rich_page.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/line_list.h"
#include "ui/widgets/widget_factory.h"

#include <functional>
#include <vector>

class QWidget;

namespace standfast::ui {

/// The campaign as a whole: where it stands, its battles, and every combatant with its service record.
class CampaignPage : public Page {
    Q_OBJECT

public:
    explicit CampaignPage(const PageContext& context);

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
    CampaignSummaryView* summary_;
    LineList* list_;
    Label* notes_;
    Button* finish_ = nullptr;
    ForcesTable* table_;
    RichPage* record_;
};

} // namespace standfast::ui
