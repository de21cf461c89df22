#pragma once

#include "rule_sheet/quick_reference.h"

#include <QBoxLayout>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QLayout;
class QLineEdit;

namespace standfast::ui {

class EntryGrid;

/// One test of a sheet: its questions, and its two grids. It edits the sheet in place.
class SheetTestForm : public QWidget {
    Q_OBJECT

public:
    explicit SheetTestForm(QuickReference& sheet);

    void present(std::size_t test);
    void focusFirstQuestion();

Q_SIGNALS:
    void edited();
    /// The heading of another test has been typed into a grid.
    void testNamed(const QString& name);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] SheetTest& test() const { return sheet_->tests.at(test_); }
    QWidget* makeQuestions();
    QLineEdit* makeAnswer(const QString& name, const QString& hint, std::string SheetTest::* answer);
    void typeModifier(int row, int column, const std::string& text);
    void typeResult(int row, int column, const std::string& text);
    void takeDiceLine();
    /// For a line that is typed into the blank row, and is no row of that grid.
    bool takeOtherLine(const std::string& text, const EntryGrid* grid);
    void changed();
    void showWhatApplies();
    void showStates();

    QuickReference* sheet_;
    std::size_t test_ = 0;
    std::vector<std::pair<QLineEdit*, std::string SheetTest::*>> answers_;
    QComboBox* method_ = nullptr;
    QLineEdit* target_ = nullptr;
    QCheckBox* modifiesTarget_ = nullptr;
    QCheckBox* shares_ = nullptr;
    QWidget* perDie_ = nullptr;
    QWidget* naturals_ = nullptr;
    EntryGrid* modifiers_;
    EntryGrid* results_;
    QBoxLayout* grids_ = nullptr;
    QLayout* states_;
    std::vector<SheetState> statesShown_;
};

} // namespace standfast::ui
