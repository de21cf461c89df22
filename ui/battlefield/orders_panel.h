#pragma once

#include "ui/document/document.h"
#include "ui/widgets/actions.h"

#include <QFrame>

class QCheckBox;
class QGridLayout;

namespace standfast::ui {

class Label;

/// A general's orders on a battlefield, before they are carried out. The player can hold any move or attack back, or
/// change its target.
class OrdersPanel : public QFrame {
    Q_OBJECT

public:
    OrdersPanel(Document& document, const Actions& actions);

    /// None where no orders stand.
    [[nodiscard]] SideId side() const { return side_; }
    /// As the player has left them.
    [[nodiscard]] std::map<CombatantId, Order> orders() const;

Q_SIGNALS:
    void edited();
    void left();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Row {
        Order given;
        bool moves = true;
        bool attacks = true;
        std::optional<CombatantId> target;
    };

    void follow();
    void rebuild();
    /// Such as one that its own test has destroyed. Their rows start at `place`.
    void listThoseWithNoOrder(const std::map<CombatantId, std::vector<TestResult>>& byUnit);
    void addRow(const std::string& name, QWidget* content);
    /// The results of his moves in this turn.
    [[nodiscard]] std::vector<TestResult> resultsOfTurn() const;
    QWidget* makeChoices(CombatantId who, Row& row);

    Document* document_;
    QAction* carryOut_;
    SideId side_{};
    std::map<CombatantId, Row> rows_;
    Label* plan_;
    Label* why_;
    QGridLayout* list_;
    std::vector<QCheckBox*> attacks_; ///< A digit ticks or unticks each of the first nine.
};

/// The side whose orders are waiting to be carried out; or none.
SideId sideWithOrders(const Situation& situation);

} // namespace standfast::ui
