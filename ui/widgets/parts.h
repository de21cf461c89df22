#pragma once

#include "base/words.h"

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>

class QComboBox;
class QFormLayout;
class QHBoxLayout;
class QLayout;
class QSpinBox;
class QVBoxLayout;

namespace standfast::ui {

// Roles are the names that the theme's style sheet goes by.

/// Plain text that keeps to one line while there is room, and otherwise wraps, within a word if it must.
class Label : public QLabel {
public:
    explicit Label(const QString& text = {}, const char* role = nullptr);

    /// Sets the text, and hides the label while that is empty.
    void say(const QString& text);

    [[nodiscard]] QSize sizeHint() const override;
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
