#pragma once

#include "ui/document/document.h"
#include "ui/history/campaign_summary_view.h"
#include "ui/history/history_list.h"
#include "ui/widgets/actions.h"

#include <QFrame>

class QLineEdit;

namespace standfast::ui {

class HistoryModel;
class RichPage;

/// The history by turn. Choosing an entry opens it underneath.
class HistoryPanel : public QFrame {
    Q_OBJECT

public:
    /// `battle` goes beneath the history.
    HistoryPanel(Document& document, const Actions& actions, QWidget* battle);

    /// The entry that is open, if any.
    [[nodiscard]] std::optional<EntryId> opened() const { return opened_; }
    /// Says where things stand, until play goes on.
    void showSummary();
    /// Takes the keyboard, and opens the newest entry unless one is open.
    void browse();
    void beginSearch();
    /// Closes the open entry and ends any search. False if there was neither.
    bool closeEntry();

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showOpened();
    void scrollToEnd();

    Document* document_;
    HistoryModel* model_;
    QLineEdit* search_;
    HistoryList* table_;
    RichPage* entry_;
    CampaignSummaryView* summary_;
    QWidget* entryPane_ = nullptr;
    QWidget* correcting_ = nullptr;
    QWidget* puttingBack_ = nullptr;
    QWidget* editing_ = nullptr;
    std::optional<EntryId> opened_;
};

} // namespace standfast::ui
