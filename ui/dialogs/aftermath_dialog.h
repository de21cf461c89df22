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
    /// What has been set out for the next battle. It is kept from one opening to another.
    struct Plans {
        int after = 0; ///< The battle that was being fought.
        NextBattle next;
    };

    AftermathDialog(Document& document, std::shared_ptr<Plans> plans, QWidget* parent);

    /// A result that has been typed is kept even so.
    void reject() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void keepPlans();
    QWidget* makeDeeds();
    [[nodiscard]] std::vector<CombatantId> chosen() const;
    void care(Aftercare::Deed deed);
    void keepResult();

    Document* document_;
    std::shared_ptr<Plans> plans_;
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
