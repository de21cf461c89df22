#pragma once

#include "ui/document/document.h"
#include "ui/widgets/form_dialog.h"

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace standfast::ui {

class FieldForm;

/// Adds a character or unit, or edits one. Its fields come from the rule file.
class CombatantDialog : public FormDialog {
    Q_OBJECT

public:
    /// With `editing` false, `model` (if any) only suggests the side and the rule set.
    CombatantDialog(Document& document, const Combatant* model, bool editing, QWidget* parent);

    void suggestSide(SideId side);

Q_SIGNALS:
    void added(standfast::CombatantId who);

private:
    void submit() override;
    void listPlurals(Plural current);
    void listRules(const Combatant* model);
    void chooseRules(int index);
    void browseForRules();
    [[nodiscard]] Values newFields() const;
    [[nodiscard]] Values editedFields() const;

    Document* document_;
    std::optional<Combatant> original_;
    std::vector<Rules> offered_;
    std::string originalSide_;
    Rules rules_;
    QLineEdit* name_;
    QComboBox* plural_ = nullptr;
    QComboBox* side_;
    QComboBox* rulesList_ = nullptr;
    QCheckBox* hidden_;
    QLineEdit* notes_;
    QComboBox* presence_;
    FieldForm* fields_ = nullptr;
};

} // namespace standfast::ui
