#pragma once

#include "campaign/entry.h"
#include "campaign/revision.h"
#include "document/test_setup.h"
#include "pages/page.h"
#include "panels/history_panel.h"
#include "panels/roster_panel.h"
#include "panels/test_panel.h"
#include "rules/rule_set.h"
#include "widgets/columns.h"
#include "widgets/picker.h"

#include <vector>

namespace standfast::ui {

/// Roster on the left, the test in the middle, history on the right.
class PlayPage : public Page {
    Q_OBJECT

public:
    /// With `quick` rules it is a quick test, which has rule sets where the roster would be.
    PlayPage(const Desk& desk, const Rules& quick);
    ~PlayPage() override;
    Q_DISABLE_COPY_MOVE(PlayPage)

    [[nodiscard]] const TestSetup& setup() const { return setup_; }
    [[nodiscard]] bool isQuick() const { return roster_ == nullptr; }
    [[nodiscard]] std::vector<Pick> furtherPicks() override;

    /// Gives the keyboard to the roster, where every plain key works.
    void goHome();
    void showStanding();
    /// For a quick test only.
    void switchTo(const Rules& rules) { setup_.beginQuick(rules); }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    // In play_actions.cpp.
    void addActions();
    void enableActions();
    void revise(bool overruling);

    void followUp(const Entry& entry);

    TestSetup setup_;
    RosterPanel* roster_ = nullptr;
    TestPanel* test_ = nullptr;
    HistoryPanel* history_ = nullptr;
    Columns* columns_ = nullptr;
};

} // namespace standfast::ui
