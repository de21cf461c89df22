#pragma once

#include "campaign/queries/owed_tests.h"
#include "narration/roster_summary.h"
#include "ui/document/document.h"
#include "ui/play/pending_test.h"

#include <QWidget>

namespace standfast::ui {

/// A second window for the players: the turn, the roll in hand, the last outcome and each side's state, less whatever
/// is hidden or secret.
/// Its accessible description holds every word that it shows.
class TableDisplay : public QWidget {
    Q_OBJECT

public:
    explicit TableDisplay(const PendingTest& pending);

    /// Full screen on another monitor where there is one; otherwise an ordinary window.
    void present(const QScreen* umpiresScreen);

Q_SIGNALS:
    /// A key that it has no use for, and that was meant for the game.
    void keyPassed(QKeyEvent* event);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    struct SideView {
        QString name;
        std::vector<TonedText> notes;
        std::vector<std::pair<QString, RosterSummary>> members;
    };

    void refresh();
    void findOutcome(const State& seen);
    void showNeeds();
    void paintOutcome(QPainter& painter, const QRect& area) const;
    static void paintSide(QPainter& painter, const QRect& area, const SideView& side, int unit);

    const PendingTest* pending_;
    const Document* document_;
    Situation seen_;
    QString turn_;
    QStringList facts_; ///< A line of tracks and what is left to draw, and one of what tables gave.
    QString needs_;
    QString dated_; ///< When the outcome was, and what it took.
    QStringList words_;
    std::vector<TestResult> results_;
    std::vector<SideView> sides_;
};

} // namespace standfast::ui
