#pragma once

#include "document/document.h"
#include "models/forces_model.h"
#include "rules/value.h"
#include "widgets/grid.h"

#include <vector>

namespace standfast::ui {

/// The whole roster as a table, in which several can be chosen.
class ForcesTable : public Grid {
    Q_OBJECT

public:
    ForcesTable(Document& document, ForcesModel::Purpose purpose);

    /// In the order of their rows.
    [[nodiscard]] std::vector<CombatantId> chosen() const;
    [[nodiscard]] ForcesModel& forces() const { return *model_; }

private:
    ForcesModel* model_;
};

} // namespace standfast::ui
