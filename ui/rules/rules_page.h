#pragma once

#include "rules/rule_set.h"
#include "ui/document/page.h"
#include "ui/document/rule_library.h"
#include "ui/pages/rich_page.h"
#include "ui/roster/field_form.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/line_list.h"
#include "ui/widgets/widget_factory.h"

#include <QString>

class QDialog;
class QVBoxLayout;

namespace standfast::ui {

/// Every rule set, to read, print, share, change and bring into the campaign.
class RulesPage : public Page {
    Q_OBJECT

public:
    explicit RulesPage(const PageContext& context);

    /// Takes in a rule file.
    bool takeFile(const QString& path) override;

Q_SIGNALS:
    /// The campaign has taken these rules.
    void taken(const standfast::Rules& rules);

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum class Editing : std::uint8_t { AsMade, InForms };

    void addActions();
    void refresh();
    void list(const RuleLibrary::Item& item);
    void present();
    void showOptions();
    [[nodiscard]] bool isInUse() const;
    [[nodiscard]] PageContent sheet(bool brief) const;
    void edit(Editing editing);
    void makeOwn();
    void open(QDialog* editor, const RuleLibrary::Item& original);
    void remove();
    void importFile(const QString& path);

    RuleLibrary::Item chosen_; ///< Its path is empty unless it is the player's own.
    LineList* list_;
    RichPage* page_;
    Label* status_;
    Button* use_ = nullptr;
    Button* edit_ = nullptr;
    Button* forms_ = nullptr;
    Button* stop_ = nullptr;
    Button* remove_ = nullptr;
    QVBoxLayout* options_;
    QString shown_; ///< What the options on show belong to.
    FieldForm* fields_ = nullptr;
};

} // namespace standfast::ui
