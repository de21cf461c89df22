#include "widgets/parts.h"

#include "widgets/flow_layout.h"

#include <QComboBox>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QLayout>
#include <QLayoutItem>
#include <QSpinBox>
#include <QStyle>
#include <QVBoxLayout>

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

Label::Label(const QString& text, const char* role) : QLabel(breakable(text)) {
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setIndent(0);
    setProperty("role", role);
}

void Label::say(const QString& text) {
    setText(breakable(text));
    setHidden(text.isEmpty());
}

QSize Label::sizeHint() const {
    ensurePolished();
    if (textFormat() != Qt::PlainText) {
        return QLabel::sizeHint();
    }
    return fontMetrics().size(0, text()).grownBy(contentsMargins()) + QSize(4, 0);
}

QString breakable(const QString& text) {
    constexpr int longestRun = 18;
    QString result;
    int run = 0;
    for (const QChar letter : text) {
        run = letter.isSpace() ? 0 : run + 1;
        if (run > longestRun && !letter.isLowSurrogate() && !letter.isMark()) {
            result += QChar(0x200B);
            run = 1;
        }
        result += letter;
    }
    return result;
}

void setRole(QWidget* widget, const char* role) {
    if (widget->property("role").toString() != role) {
        widget->setProperty("role", role);
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

QLabel* makeKeyCap(const QString& key) {
    auto* cap = new Label(key, "key");
    cap->setWordWrap(false);
    cap->setAlignment(Qt::AlignCenter);
    cap->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return cap;
}

QFrame* makeCard() {
    auto* card = new QFrame;
    card->setProperty("role", "card");
    return card;
}

QFrame* makeRule() {
    auto* rule = new QFrame;
    rule->setProperty("role", "rule");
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
    content->setProperty("role", "plain");
    scroller->setWidget(content);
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

QWidget* holding(QLayout* layout) {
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
    auto* list = new QComboBox;
    list->setAccessibleName(name);
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    list->setMaxVisibleItems(16);
    return list;
}

QSpinBox* makeNumber(const QString& name, int least, int most, int value) {
    auto* number = new QSpinBox;
    number->setAccessibleName(name);
    number->setProperty("role", "form");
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
    return holding(flow);
}

} // namespace standfast::ui
