#pragma once

#include "ui/in_hand/pending_test.h"
#include "ui/widgets/actions.h"

#include <QWidget>

namespace standfast::ui {

class Button;
class FlowLayout;
class Label;
class Tile;

/// Who is testing, on which test and why; and for a group, each member in the order of testing.
class TestHeading : public QWidget {
    Q_OBJECT

public:
    TestHeading(PendingTest& pending, const Actions& actions, QWidget* steps);

    /// What is amiss with the test in hand. It goes with the factors, so it is for the caller to place.
    [[nodiscard]] Label* warnings() const { return warnings_; }

private:
    void refresh();
    void showWho(const TestPreview* testPreview);
    void showTest(const TestPreview& testPreview);
    void showMembers();

    PendingTest* pending_;
    const Actions* actions_;
    Label* name_;
    Label* about_;
    Button* group_;
    Button* add_;
    Label* amending_;
    Tile* test_ = nullptr;
    Label* testName_;
    Label* testReason_;
    FlowLayout* members_;
    Label* warnings_;
};

} // namespace standfast::ui
