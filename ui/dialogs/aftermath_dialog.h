#pragma once

#include "campaign/command.h"
#include "dialogs/wide_dialog.h"
#include "document/document.h"
#include "panels/forces_table.h"
#include "rules/value.h"

#include <memory>
#include <vector>

class QLineEdit;
class QSpinBox;
class QWidget;

namespace standfast::ui {

/// The sheet between two battles. Whatever is done on it is an entry of its own, and nothing is done unasked.
class AftermathDialog : public WideDialog {
    Q_OBJECT

public:
    /// `next` holds what has been typed of the next battle, from one opening to another.
    AftermathDialog(Document& document, std::shared_ptr<BattleCard> next, QWidget* parent);

    /// A result that has been typed is kept even so.
    void reject() override;

private:
    QWidget* makeDeeds();
    [[nodiscard]] std::vector<CombatantId> chosen() const;
    void care(Aftercare::Deed deed);
    void keepResult();

    Document* document_;
    std::shared_ptr<BattleCard> next_;
    ForcesTable* table_;
    QLineEdit* result_;
    QLineEdit* name_;
    QLineEdit* date_;
    QSpinBox* count_;
    QSpinBox* needs_;
    QSpinBox* sides_;
    QLineEdit* faces_;
};

} // namespace standfast::ui
