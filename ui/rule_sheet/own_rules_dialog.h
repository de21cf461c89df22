#pragma once

#include "rule_sheet/sheet_reader.h"
#include "ui/rule_trial/rule_draft.h"
#include "ui/widgets/wide_dialog.h"

class QComboBox;
class QLineEdit;
class QMimeData;
class QSpinBox;
class QTabBar;

namespace standfast::ui {

class LineList;
class RuleLibrary;
class SheetTestForm;
class TryOutPanel;

/// A player's own rules as one page, like the printed sheet. It is accepted if they ask to play by them.
class OwnRulesDialog : public WideDialog {
    Q_OBJECT

public:
    /// `sheet` is what the file at `path` holds, and `verb` is for the main button.
    OwnRulesDialog(const QString& path, const std::string& text, QuickReference sheet, const QString& verb,
                   QWidget* parent);

    /// On a new file in `library`, which goes again if nothing is entered. Refuses if that cannot be written.
    static OwnRulesDialog* onNewFile(const RuleLibrary& library, const QString& verb, QWidget* parent);

    [[nodiscard]] const QString& path() const { return path_; }
    /// Null while the page has a fault.
    [[nodiscard]] const Rules& rules() const { return draft_.rules(); }

    void reject() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeTop();
    QWidget* makeTabs();
    void take(const QMimeData* pasted);
    void takeFile(const QString& path);
    void takeText(const std::string& bytes);
    void merge(QuickReference pasted);
    void showLines();
    void addTest(const std::string& name);
    void removeTest();
    void present();
    void showTab();
    void save();
    void showVerdict();
    [[nodiscard]] bool isUnused() const;

    QString path_;
    QuickReference sheet_;
    RuleDraft draft_;
    std::string fault_;
    std::vector<SheetLine> lines_;
    std::size_t test_ = 0;
    QLineEdit* name_ = nullptr;
    QSpinBox* usual_ = nullptr;
    QComboBox* counted_ = nullptr;
    QTabBar* tabs_;
    SheetTestForm* form_;
    QWidget* page_ = nullptr; ///< What scrolls it.
    LineList* pasted_;
    QWidget* checked_ = nullptr;
    TryOutPanel* tryOut_ = nullptr;
    bool warned_ = false;
};

} // namespace standfast::ui
