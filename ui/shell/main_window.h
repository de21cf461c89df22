#pragma once

#include "base/result.h"
#include "campaign/model/entry.h"
#include "dice/dice_source.h"
#include "rules/rule_set.h"
#include "scenario/samples.h"
#include "session/session.h"
#include "ui/document/preferences.h"
#include "ui/shell/campaign_view.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/tab_order.h"

#include <QMainWindow>

#include <functional>
#include <future>
#include <optional>

namespace standfast::ui {

/// Shows the first screen or one campaign.
class MainWindow : public TabOrder<QMainWindow> {
    Q_OBJECT

public:
    /// It starts on the campaign at `path`, if any. Where another thread is `reading` that, it waits as late as it can.
    MainWindow(Preferences& preferences, DiceSource& dice, const QString& path = {},
               std::future<Result<Session>> reading = {});
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    /// Shows it: on a small screen, maximised the first time.
    void present();
    /// On failure the window stays as it is and says why, or for a damaged file offers ways back.
    Result<void> openFile(const QString& path);
    /// Null on the first screen.
    [[nodiscard]] CampaignView* campaign() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addCampaignActions();
    void addViewActions();
    void applyLook();
    void showStart();
    void play(Session session, const Rules& quick = nullptr);
    void setPage(QWidget* page);
    Result<void> reporting(const std::function<void()>& work);

    // In campaign_files.cpp.
    Result<void> take(const QString& path, Result<Session> session);
    void startQuickTest(const Rules& rules);
    Result<void> playScenario(const std::function<Scenario()>& read);
    void openSampleCampaign(std::size_t index);
    /// For the forces of one of the samples.
    void playRolledScenario();
    void create(const QString& path, const QString& name, const std::function<void(Session&)>& begin);
    void askForNew();
    void makeOwnRules();
    void askForCopy();

    void askWhatIf(EntryId entry);
    void offerRescue(const QString& path, const std::optional<Error>& damage);

    Preferences* preferences_;
    DiceSource* dice_;
    Actions actions_;
};

} // namespace standfast::ui
