#pragma once

#include "ui/in_hand/pending_test.h"
#include "ui/test_panel/forecast_view.h"
#include "ui/test_panel/group_results.h"
#include "ui/test_panel/outcome_card.h"
#include "ui/test_panel/roll_bar.h"
#include "ui/widgets/actions.h"

#include <QFrame>

class QBoxLayout;
class QLineEdit;
class QScrollArea;

namespace standfast::ui {

class FactorPanel;
class Picker;

/// The middle of the window: the test in hand, from its heading down to its outcome. The roll needed, Roll and the
/// outcome keep their places at its foot, and the rest scrolls if it must.
class TestPanel : public QFrame {
    Q_OBJECT

public:
    TestPanel(PendingTest& pending, const Actions& actions, Picker& picker);

    void roll(RollBar::Intent intent = RollBar::Intent::Once);
    /// Takes a plain key: a factor's, a step's or a digit. Of any other it says that it does nothing.
    void press(const QKeyEvent& key);
    /// Enter was pressed in one of its fields.
    void leaveField();

    /// Lists an earlier entry's results again.
    void showResults(const Entry& entry);

Q_SIGNALS:
    /// The keyboard can go back to the roster.
    void finished();
    void correctionAsked(standfast::ui::CorrectionKind correction, standfast::EntryId entry);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeFreeRollForm();
    [[nodiscard]] QString whyNot(const QString& key) const;
    void reveal(QWidget* part);

    PendingTest* pending_;
    Picker* picker_;
    FactorPanel* factors_;
    RollBar* rollBar_;
    GroupResults* results_ = nullptr;
    OutcomeCard* outcome_;
    ForecastView* forecast_ = nullptr;
    QLineEdit* freeDice_;
    QLineEdit* freeLabel_;
    QScrollArea* scroller_ = nullptr;
    QBoxLayout* foot_ = nullptr;
};

} // namespace standfast::ui
