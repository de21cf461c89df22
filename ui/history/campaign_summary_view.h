#pragma once

#include "ui/document/document.h"

#include <QFrame>

namespace standfast::ui {

/// Where the campaign stands, in a few lines. Its last parts give way where they would crowd out what is beneath.
class CampaignSummaryView : public QFrame {
    Q_OBJECT

public:
    CampaignSummaryView();

    void present(const Document& document);

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fit();
};

} // namespace standfast::ui
