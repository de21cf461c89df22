#pragma once

#include "campaign/command.h"
#include "dialogs/import_mapping.h"
#include "dialogs/wide_dialog.h"
#include "document/document.h"
#include "models/import_model.h"
#include "roster/import_plan.h"
#include "roster/sheet.h"
#include "rules/rule_set.h"
#include "widgets/grid.h"
#include "widgets/parts.h"

#include <QString>
#include <QTimer>

#include <functional>
#include <string>
#include <vector>

class QComboBox;
class QObject;
class QPlainTextEdit;
class QWidget;

namespace standfast::ui {

/// Brings in a roster that is pasted, dropped or opened, and shows what each line will become first.
class ImportDialog : public WideDialog {
    Q_OBJECT

public:
    /// `further` are rule sets that the roster may name, besides those on offer in the campaign.
    ImportDialog(Document& document, const std::vector<Rules>& further, QWidget* parent);

    void takeFile(const QString& path);
    /// `origin` is for the history.
    void takeText(const QString& text, const QString& origin = {});

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeSettings();
    QWidget* makePreview();
    void takeEdit();
    void load(const std::function<std::string()>& bytes);
    void refresh();
    void treatAs(LineKind kind);
    void submit();

    Document* document_;
    ImportPlan plan_;
    std::vector<Sheet> sheets_;
    Enlist command_;
    QString origin_;
    bool rulesChosen_ = false;
    QTimer typing_;
    QPlainTextEdit* text_;
    QComboBox* sheet_;
    QComboBox* rules_;
    QComboBox* side_;
    ImportMapping* mapping_;
    ImportModel* model_;
    Grid* lines_;
    Label* warnings_;
};

} // namespace standfast::ui
