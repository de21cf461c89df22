#pragma once

#include "campaign/model/entry.h"
#include "dice/dice_source.h"
#include "rules/rule_set.h"
#include "session/session.h"
#include "ui/display/table_display.h"
#include "ui/document/document.h"
#include "ui/document/page.h"
#include "ui/document/preferences.h"
#include "ui/play/play_page.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/notice.h"

#include <QWidget>

#include <cstdint>
#include <map>
#include <memory>

class QMimeData;
class QStackedLayout;

namespace standfast::ui {

/// An open campaign: the header, and under it one of its pages. Each page is made when it is first wanted.
class CampaignView : public QWidget {
    Q_OBJECT

public:
    enum class Tab : std::uint8_t { Play, Review, Campaign, Rules, Map };

    /// With `quick` rules it is a quick test, which has no roster and so no Campaign tab.
    CampaignView(Session session, DiceSource& dice, const Rules& quick, const Actions& windowActions,
                 Preferences& preferences, QWidget* parent);
    ~CampaignView() override;
    Q_DISABLE_COPY_MOVE(CampaignView)

    [[nodiscard]] Document& document() { return document_; }
    [[nodiscard]] PlayPage& play() const { return *play_; }
    [[nodiscard]] Page& page() const;
    void turnTo(Tab tab);
    void openPalette();
    /// Something was dropped on the window that is no campaign.
    void take(const QMimeData& dropped);

Q_SIGNALS:
    void whatIfAsked(standfast::EntryId entry);
    void otherCopyChosen(const QString& path);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addActions(bool quick);
    void enableActions();
    void placeNotice();
    /// Turns to the map between battles, and to the battle when a meeting is to be fought.
    void followMap();
    QWidget* makeTroubleBar(const Actions& windowActions);
    Page* makePage(Tab tab);
    Page& pageOf(Tab tab);
    /// The commands that only another tab has. Each turns to that first.
    std::vector<Pick> picksOfOtherTabs();
    void toggleTableDisplay();

    Document document_;
    Actions actions_;
    PageContext context_{};
    Notice* notice_ = nullptr;
    QStackedLayout* stack_;
    PlayPage* play_ = nullptr;
    std::map<Tab, Page*> pages_;
    bool onMap_ = false;
    bool inMeeting_ = false;
    std::unique_ptr<TableDisplay> table_; ///< Has no parent, or it could not go behind this window.
};

} // namespace standfast::ui
