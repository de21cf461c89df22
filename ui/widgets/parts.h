#pragma once

#include "base/words.h"

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>

#include <map>

class QComboBox;
class QFormLayout;
class QHBoxLayout;
class QLayout;
class QSpinBox;
class QVBoxLayout;

namespace standfast::ui {

// Roles are the names that FlatStyle goes by.

/// Plain text that keeps to one line while there is room, and otherwise wraps, within a word if it must.
/// Markup takes whatever width it is given.
class Label : public QLabel {
public:
    explicit Label(const QString& text = {}, const char* role = nullptr);

    /// Sets the text, and hides the label while that is empty.
    void say(const QString& text);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;
    [[nodiscard]] int heightForWidth(int width) const override;

private:
    /// Layouts ask for sizes over and over, and QLabel shapes its text afresh each time.
    struct Measures {
        QString text;
        QFont font;
        QSize whole;
        int longestWord = 0;
        std::map<int, int> heights;
    };
    [[nodiscard]] Measures& measures() const;

    mutable Measures measures_;
};

/// Gives a long unbroken run of letters places to break.
QString breakable(const QString& text);

void setRole(QWidget* widget, const char* role);
QLabel* makeKeyCap(const QString& key);
QFrame* makeCard();
QFrame* makeRule();
QLineEdit* makeField(const QString& name, const QString& placeholder);
/// A list that takes the width that it is given, however long its items.
QComboBox* makeList(const QString& name);
QSpinBox* makeNumber(const QString& name, int least, int most, int value);
QFormLayout* makeForm();
/// A card around `content`, with the usual margins.
QFrame* cardOf(QLayout* content);
/// Widgets that wrap like words.
QWidget* flowOf(const QList<QWidget*>& widgets, int spacing = 6);
/// Scrolls `content` only when it does not fit.
QScrollArea* makeScroller(QWidget* content);

/// Layouts with no margins.
QHBoxLayout* makeRow(int spacing, std::initializer_list<QWidget*> widgets = {});
QVBoxLayout* makeColumn(int spacing, std::initializer_list<QWidget*> widgets = {});
QWidget* holding(QLayout* layout);
/// Removes the widgets of a layout. They are deleted later, as one of them may be the cause.
void clearLayout(QLayout* layout);

} // namespace standfast::ui
