#pragma once

#include "rules/value.h"
#include "ui/campaign/forces_model.h"
#include "ui/document/document.h"
#include "ui/widgets/grid_view.h"

#include <vector>

namespace standfast::ui {

/// The whole roster as a table, in which several can be chosen.
class ForcesTable : public GridView {
    Q_OBJECT

public:
    ForcesTable(Document& document, ForcesModel::Purpose purpose);

    /// Controls that narrow and sort it.
    [[nodiscard]] QWidget* makeFilters();
    /// A button for each presence, which gives it to those who are chosen.
    QWidget* makePresenceButtons();
    /// In the order of their rows.
    [[nodiscard]] std::vector<CombatantId> chosen() const;
    [[nodiscard]] ForcesModel& forces() const { return *model_; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Document* document_;
    ForcesModel* model_;
};

} // namespace standfast::ui
