#pragma once

#include "document/preferences.h"
#include "document/test_setup.h"
#include "panels/actions.h"

#include <QWidget>

class QSplitter;
class QTabWidget;

namespace standfast::ui {

class HistoryPanel;
class Notice;
class Picker;
class RosterPanel;
class TableDisplay;
class TestPanel;

/// An open campaign: roster on the left, the test in the middle, history on the right.
class PlayPage : public QWidget {
    Q_OBJECT

public:
    /// With `quick` rules it is a quick test, which has rule sets where the roster would be.
    PlayPage(Session session, DiceSource& dice, const Rules& quick, const Actions& windowActions,
             Preferences& preferences);
    ~PlayPage() override;
    Q_DISABLE_COPY_MOVE(PlayPage)

    [[nodiscard]] Document& document() { return document_; }
    [[nodiscard]] const TestSetup& setup() const { return setup_; }
    [[nodiscard]] const Actions& allActions() const { return actions_; }
    [[nodiscard]] bool isQuick() const { return roster_ == nullptr; }
    /// Gives the keyboard to the roster, where every plain key works.
    void goHome();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    // In play_actions.cpp.
    void addActions();
    void enableActions();
    void openPalette();
    void revise(bool overruling);
    void toggleTableDisplay();

    void arrange();
    void bringForward(QWidget* panel);

    Preferences* preferences_;
    Document document_;
    TestSetup setup_;
    Actions actions_;
    Picker* picker_ = nullptr;
    Notice* notice_ = nullptr;
    RosterPanel* roster_ = nullptr;
    TestPanel* test_ = nullptr;
    HistoryPanel* history_ = nullptr;
    QTabWidget* left_ = nullptr;
    QSplitter* splitter_ = nullptr;
    std::unique_ptr<TableDisplay> table_; ///< Has no parent, or it could not go behind this window.
    bool arranged_ = false;
};

} // namespace standfast::ui
