#pragma once

#include "scenario/samples.h"
#include "ui/document/preferences.h"
#include "ui/widgets/actions.h"

#include <QWidget>

class QBoxLayout;

namespace standfast::ui {

class Notice;
class Picker;

/// The first screen: a quick test, a game or a campaign, and those that were played last.
class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage(const Actions& actions, const Preferences& preferences);

    [[nodiscard]] Notice& notice() const { return *notice_; }
    void openPalette();

Q_SIGNALS:
    void quickTestChosen(const standfast::Rules& rules);
    void sampleChosen(const standfast::Scenario& sample);
    void fileChosen(const QString& path);
    void sampleCampaignChosen(std::size_t index);
    void rollChosen();
    void rulesChosen();
    void ownRulesChosen();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeQuickTests(const Preferences& preferences);
    QWidget* makeGames(const Actions& actions, const Preferences& preferences);
    QWidget* makeCampaigns(const Actions& actions, const Preferences& preferences);

    const Actions* actions_;
    Picker* picker_ = nullptr;
    QBoxLayout* columns_ = nullptr;
    Notice* notice_ = nullptr;
};

} // namespace standfast::ui
