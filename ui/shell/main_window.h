#pragma once

#include "document/preferences.h"
#include "formats/samples.h"
#include "panels/actions.h"
#include "session/session.h"

#include <QMainWindow>

namespace standfast::ui {

class PlayPage;
class StartPage;

/// Shows the first screen or one campaign, and opens, makes and copies campaign files.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Preferences& preferences, DiceSource& dice);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    /// On failure the window stays as it is, and says why.
    Result<void> openFile(const QString& path);
    /// Null on the first screen.
    [[nodiscard]] PlayPage* playPage() const;

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void addCampaignActions();
    void addViewActions();
    void applyLook();
    void showStart();
    void play(Session session, const Rules& quick = nullptr);
    void setPage(QWidget* page);
    Result<void> reporting(const std::function<void()>& work);

    void startQuickTest(const Rules& rules);
    void openSample(const Sample& sample);
    void create(const QString& path, const QString& name, const std::vector<Command>& opening);
    void askForNew();
    void askForFile();
    void askForCopy();

    Preferences* preferences_;
    DiceSource* dice_;
    Actions actions_;
};

} // namespace standfast::ui
