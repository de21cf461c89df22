#pragma once

#include "campaign/queries/owed_tests.h"
#include "narration/roster_summary.h"
#include "ui/document/document.h"
#include "ui/in_hand/pending_test.h"

#include <QWidget>

namespace standfast::ui {

/// A second window for the players: the turn, the roll in hand, the last outcome and each side's state.
/// It draws a PlayersView, and never the game itself.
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
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void refresh();

    void showNeeds();
    void paintEnding(QPainter& painter, const QRect& area, int unit) const;
    void paintOutcome(QPainter& painter, const QRect& area) const;
    static void paintSide(QPainter& painter, const QRect& area, const PlayersView::Force& side, int most, int unit);

    const PendingTest* pending_;
    const Document* document_;
    Onlooker onlooker_;
    PlayersView view_;
    QString needs_;
};

} // namespace standfast::ui
