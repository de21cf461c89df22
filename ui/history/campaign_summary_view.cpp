#include "ui/history/campaign_summary_view.h"

#include "review/campaign_summary.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/widget_factory.h"

#include <QEvent>

#include <algorithm>

namespace standfast::ui {

CampaignSummaryView::CampaignSummaryView() {
    setAccessibleName(tr("Where things stand"));
    setRole(this, Role::Inset);
    setLayout(makeColumn(1));
    layout()->setContentsMargins(10, 4, 10, 8);
}

void CampaignSummaryView::present(const Document& document) {
    clearLayout(layout());
    QStringList all;
    for (const auto& [heading, words] :
         document.orReport(document.history().summary(document.owed()),
                           {{translate("Now"), translate("The history could not be read.")}})) {
        auto* title = new Label(toQString(heading).toUpper(), Role::Heading);
        title->setContentsMargins(0, 4, 0, 0);
        layout()->addWidget(wrapLayout(makeColumn(1, {title, new Label(toQString(words), Role::Compact)})));
        all << toQString(heading + ": " + words);
    }
    setAccessibleDescription(all.join('\n'));
    fit();
}

void CampaignSummaryView::fit() {
    if (!isVisible()) {
        return;
    }
    const int wide = parentWidget()->width() - scaled(36);
    int room = std::min(parentWidget()->height() / 2, window()->height() * 2 / 5) - scaled(12);
    for (int index = 0; index < layout()->count(); ++index) {
        QWidget* part = layout()->itemAt(index)->widget();
        room -= part->heightForWidth(wide);
        part->setVisible(index == 0 || room >= 0);
    }
}

void CampaignSummaryView::showEvent(QShowEvent* event) {
    parentWidget()->installEventFilter(this);
    fit();
    QFrame::showEvent(event);
}

bool CampaignSummaryView::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        fit();
    }
    return QFrame::eventFilter(watched, event);
}

} // namespace standfast::ui
