#pragma once

#include "dice/dice_source.h"
#include "document/document.h"
#include "document/test_setup.h"
#include "panels/factor_panel.h"
#include "rules/rule_set.h"
#include "widgets/parts.h"
#include "widgets/picker.h"
#include "widgets/rich_page.h"

#include <QTemporaryDir>
#include <QWidget>

class QComboBox;
class QTabWidget;

namespace standfast::ui {

/// The rules being edited, at work: the real factor panel, and a table of odds before and after the edits.
/// Its rolls go into a campaign of its own that is thrown away.
class TrialPanel : public QWidget {
    Q_OBJECT

public:
    /// Refuses if there is nowhere to keep that campaign.
    explicit TrialPanel(Picker& picker);
    ~TrialPanel() override;
    Q_DISABLE_COPY_MOVE(TrialPanel)

    /// The first rules that it is given stay as "before". Null leaves the last sound ones on show, disabled.
    void present(const Rules& rules);
    /// Ticks the factor that is being edited, so that the odds show what it does.
    void tryOut(const std::string& input);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void followTest();
    void showOdds();

    QTemporaryDir folder_;
    RandomDice dice_;
    Document document_;
    TestSetup setup_;
    Rules before_;
    std::string trying_;
    QComboBox* test_;
    QComboBox* axis_;
    FactorPanel* factors_;
    Label* outcome_;
    RichPage* odds_;
    QTabWidget* tabs_;
};

} // namespace standfast::ui
