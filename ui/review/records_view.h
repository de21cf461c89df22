#pragma once

#include "ui/document/document.h"
#include "ui/widgets/grid_view.h"

#include <QCheckBox>
#include <QStandardItemModel>

namespace standfast::ui {

/// Every combatant's record in one battle or in all, in a table that sorts by any column.
class RecordsView : public QWidget {
    Q_OBJECT

public:
    explicit RecordsView(Document& document);

    void present(const Battle& battle);

private:
    void fill();

    Document* document_;
    Battle battle_;
    std::pair<Head, int> shown_; ///< The history and the battle, or 0 for all.
    QCheckBox* wholeCampaign_;
    GridView* table_;
    QStandardItemModel* rows_;
};

} // namespace standfast::ui
