#pragma once

#include "ui/document/document.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/label.h"

#include <QFrame>
#include <array>

namespace standfast::ui {

/// The actions that turn to each tab, in order.
inline constexpr std::array tabIds{"tab.play", "tab.review", "tab.campaign", "tab.rules", "tab.map"};

/// The campaign's name, where the battle stands, its tabs, whether it is saved, and the buttons that move it on.
class HeaderBar : public QFrame {
    Q_OBJECT

public:
    HeaderBar(const Document& document, const Actions& actions, bool quick);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void fit();
    /// Leaves out what is wider than `room`, the battle before the turn, so that the tabs never move.
    void showPlace(int room);
    /// For large text on a small screen. What it leaves out is in the menu.
    void setTight(bool tight);
    /// What is left for the name, were the header one line with Redo in it.
    [[nodiscard]] int roomForPlace() const;

    QString campaign_;
    QStringList moment_; ///< The battle, the turn and whose move it is.
    Label* name_ = nullptr;
    Label* where_ = nullptr;
    Label* score_ = nullptr;
    Label* saved_ = nullptr;
    QWidget* display_ = nullptr;
    QWidget* redo_ = nullptr;
    const Document* document_;
    bool tight_ = false;
    QWidget* place_ = nullptr;
    QWidget* tabs_ = nullptr;
    QWidget* owed_ = nullptr;
    QWidget* buttons_ = nullptr;
};

/// Opens a menu of all the actions beneath `anchor`.
void openMenu(const Actions& actions, QWidget* anchor);

} // namespace standfast::ui
