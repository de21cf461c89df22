#include "ui/widgets/widget_factory.h"

#include "ui/theme/painting.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/label.h"
#include "ui/widgets/number_box.h"

#include <QComboBox>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QLayout>
#include <QLayoutItem>
#include <QPainter>
#include <QSpinBox>
#include <QStyle>
#include <QVBoxLayout>
#include <QWheelEvent>

#include <algorithm>
#include <utility>

namespace standfast::ui {
namespace {

/// Asks for the width of what it holds, so that it need never scroll sideways.
class Scroller : public QScrollArea {
public:
    [[nodiscard]] QSize minimumSizeHint() const override {
        return {widget()->minimumSizeHint().width() + 12, QScrollArea::minimumSizeHint().height()};
    }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::LayoutRequest &&
            std::exchange(asked_, minimumSizeHint().width()) != minimumSizeHint().width()) {
            updateGeometry();
        }
        return QScrollArea::event(event);
    }

private:
    int asked_ = 0;
};

class Chevron : public QWidget {
public:
    Chevron() { setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed); }
    [[nodiscard]] QSize sizeHint() const override { return {14, 14}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintChevron(painter, rect());
    }
};

/// Leaves the wheel to the form around it, so that scrolling past it changes nothing.
template <class Control>
class WithoutWheel : public Control {
public:
    WithoutWheel() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

template <class Layout>
Layout* filled(int spacing, std::initializer_list<QWidget*> widgets) {
    auto* layout = new Layout;
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(spacing);
    for (QWidget* widget : widgets) {
        layout->addWidget(widget);
    }
    return layout;
}

} // namespace

QLabel* makeKeyCap(const QString& key) {
    auto* cap = new Label(key, Role::Key);
    cap->setWordWrap(false);
    cap->setAlignment(Qt::AlignCenter);
    cap->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return cap;
}

QWidget* makeChevron() {
    return new Chevron;
}

QFrame* makeCard() {
    auto* card = new QFrame;
    setRole(card, Role::Card);
    return card;
}

QFrame* makeRule() {
    auto* rule = new QFrame;
    setRole(rule, Role::Rule);
    rule->setFixedHeight(1);
    return rule;
}

QLineEdit* makeField(const QString& name, const QString& placeholder) {
    auto* field = new QLineEdit;
    field->setAccessibleName(name);
    field->setPlaceholderText(placeholder);
    return field;
}

QScrollArea* makeScroller(QWidget* content) {
    auto* scroller = new Scroller;
    setRole(scroller, Role::Plain);
    scroller->setWidget(content);
    content->setAutoFillBackground(false);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    return scroller;
}

QHBoxLayout* makeRow(int spacing, std::initializer_list<QWidget*> widgets) {
    return filled<QHBoxLayout>(spacing, widgets);
}

QVBoxLayout* makeColumn(int spacing, std::initializer_list<QWidget*> widgets) {
    return filled<QVBoxLayout>(spacing, widgets);
}

QWidget* wrapLayout(QLayout* layout) {
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

void clearLayout(QLayout* layout) {
    while (const QLayoutItem* item = layout->takeAt(0)) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
        delete item;
    }
}

QComboBox* makeList(const QString& name) {
    auto* list = new WithoutWheel<QComboBox>;
    list->setAccessibleName(name);
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    list->setMaxVisibleItems(16);
    return list;
}

QSpinBox* makeNumber(const QString& name, int least, int most, int value) {
    auto* number = new WithoutWheel<NumberBox>;
    number->setAccessibleName(name);
    number->setRange(least, most);
    number->setValue(value);
    return number;
}

QFormLayout* makeForm() {
    auto* form = new QFormLayout;
    form->setContentsMargins(0, 0, 4, 0);
    form->setVerticalSpacing(6);
    form->setHorizontalSpacing(14);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

QFrame* cardOf(QLayout* content) {
    QFrame* card = makeCard();
    content->setContentsMargins(10, 10, 10, 8);
    card->setLayout(content);
    return card;
}

QWidget* flowOf(const QList<QWidget*>& widgets, int spacing) {
    auto* flow = new FlowLayout(spacing, spacing);
    for (QWidget* widget : widgets) {
        flow->addWidget(widget);
    }
    return wrapLayout(flow);
}

QWidget* captioned(const QString& caption, QWidget* control) {
    auto* label = new Label(caption);
    label->setWordWrap(false);
    return wrapLayout(makeRow(6, {label, control}));
}

} // namespace standfast::ui
