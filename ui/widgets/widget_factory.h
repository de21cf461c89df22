#pragma once

#include "base/messages.h"
#include "ui/theme/role.h"
#include "ui/widgets/label.h"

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

QLabel* makeKeyCap(const QString& key);
/// Shows that a click on the tile around it brings up a list.
QWidget* makeChevron();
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
QWidget* wrapLayout(QLayout* layout);
/// Removes the widgets of a layout. They are deleted later, as one of them may be the cause.
void clearLayout(QLayout* layout);

/// The two stay together where a row of controls wraps.
QWidget* captioned(const QString& caption, QWidget* control);

} // namespace standfast::ui
