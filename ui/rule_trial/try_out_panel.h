#pragma once

#include "dice/dice_source.h"
#include "rules/rule_set.h"
#include "ui/document/document.h"
#include "ui/in_hand/pending_test.h"
#include "ui/pages/rich_page.h"
#include "ui/test_panel/factor_panel.h"
#include "ui/widgets/picker.h"
#include "ui/widgets/widget_factory.h"

#include <QTemporaryDir>
#include <QWidget>

class QComboBox;
class QTabWidget;

namespace standfast::ui {

/// The rules being edited, at work: the real factor panel, and a table of odds before and after the edits.
/// Its rolls go into a campaign of its own that is thrown away.
class TryOutPanel : public QWidget {
    Q_OBJECT

public:
    /// Refuses if there is nowhere to keep that campaign.
    explicit TryOutPanel(Picker& picker);
    ~TryOutPanel() override;
    Q_DISABLE_COPY_MOVE(TryOutPanel)

    /// The first rules that it is given stay as "before". Null leaves the last sound ones on show, disabled.
    void present(const Rules& rules);
    /// Ticks the factor that is being edited, so that the odds show what it does. For any other `part`, it goes to a
    /// test that has that.
    void tryOut(const std::string& id, bool part);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void followPart();
    void followTest();
    void showOdds();

    QTemporaryDir folder_;
    RandomDice dice_;
    Document document_;
    PendingTest pending_;
    Rules before_;
    std::string trying_;
    std::string shown_; ///< The test whose outcome is on show.
    std::string part_;  ///< Until its test is on show.
    QComboBox* test_;
    QComboBox* axis_;
    FactorPanel* factors_;
    Label* outcome_;
    RichPage* odds_;
    QTabWidget* tabs_;
};

} // namespace standfast::ui
