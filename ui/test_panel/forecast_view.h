#pragma once

#include "ui/in_hand/pending_test.h"

#include <QWidget>

namespace standfast::ui {

class Label;
class Legend;
class OddsBar;
class ResultChart;

/// The sum, the roll needed and the odds of the test in hand.
class ForecastView : public QWidget {
    Q_OBJECT

public:
    explicit ForecastView(PendingTest& pending);

    /// For a low window, where the top line of the chart could be taken for all of it.
    void putBarFirst(bool first);

    /// The sum and the roll needed, which the caller may move to where they are always in sight.
    [[nodiscard]] QWidget* needsLine() const { return line_; }

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    void showSingle(const Forecast& forecast);
    void showAmounts(const std::vector<AmountOdds>& amounts);
    void showGroup(const GroupOdds& odds);

    PendingTest* pending_;
    Label* sum_;
    Label* needs_;
    ResultChart* chart_;
    OddsBar* bar_;
    Legend* legend_;
    Label* hint_;
    QWidget* line_ = nullptr;
    QWidget* amounts_ = nullptr;
    std::vector<std::pair<Label*, OddsBar*>> spreads_;
};

} // namespace standfast::ui
