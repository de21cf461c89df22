#pragma once

#include "dialogs/wide_dialog.h"
#include "editor/rule_draft.h"
#include "editor/source_view.h"
#include "editor/trial_panel.h"
#include "formats/rule_text.h"
#include "widgets/line_list.h"
#include "widgets/picker.h"

#include <string>

class QString;
class QTabWidget;
class QVBoxLayout;
class QWidget;

namespace standfast::ui {

/// Changes one of the player's own rule files, in forms or as text. It is accepted if they ask to play by it.
class RuleEditor : public WideDialog {
    Q_OBJECT

public:
    RuleEditor(const QString& path, const std::string& text, QWidget* parent);

    void reject() override;

private:
    QWidget* makeOutline();
    QWidget* makeMiddle();
    void showOutline();
    void showForm();
    void reshapeForm();
    void showProblems();
    void add(const std::string& section, const QString& question);
    void remove();

    RuleDraft draft_;
    PartPath part_;
    Picker* picker_;
    LineList* outline_;
    QTabWidget* views_;
    QVBoxLayout* form_;
    SourceView* source_;
    LineList* problems_;
    TrialPanel* trial_ = nullptr;
    bool warned_ = false;
};

} // namespace standfast::ui
