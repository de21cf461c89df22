#include "widgets/parts.h"

#include "widgets/flow_layout.h"
#include "widgets/painting.h"

#include <QComboBox>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QLayout>
#include <QLayoutItem>
#include <QSpinBox>
#include <QStyle>
#include <QVBoxLayout>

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

Label::Measures& Label::measures() const {
    ensurePolished();
    if (measures_.whole.isEmpty() || measures_.text != text() || measures_.font != font()) {
        measures_ = {text(), font()};
        const QStringList lines = text().split('\n');
        QString longest;
        int widest = 0;
        for (const QString& line : textFormat() == Qt::PlainText ? lines : QStringList()) {
            widest = std::max(widest, textWidth(line, font()));
            for (const QString& word : QString(line).replace(QChar(0x200B), ' ').split(' ')) {
                longest = word.size() > longest.size() ? word : longest;
            }
        }
        const QFontMetrics metrics(font());
        measures_.whole = {widest + 4, metrics.height() + (static_cast<int>(lines.size() - 1) * metrics.lineSpacing())};
        measures_.longestWord = wordWrap() ? textWidth(longest, font()) + 2 : widest + 2;
    }
    return measures_;
}

QSize Label::sizeHint() const {
    return textFormat() == Qt::PlainText ? measures().whole.grownBy(contentsMargins()) : minimumSizeHint();
}

QSize Label::minimumSizeHint() const {
    return QSize(measures().longestWord, fontMetrics().height()).grownBy(contentsMargins());
}

int Label::heightForWidth(int width) const {
    if (textFormat() == Qt::PlainText && width >= sizeHint().width()) {
        return sizeHint().height();
    }
    auto& heights = measures().heights;
    constexpr std::size_t mostKept = 32;
    if (heights.size() > mostKept) {
        heights.clear();
    }
    return heights.contains(width) ? heights.at(width) : heights[width] = QLabel::heightForWidth(width);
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
        widget->style()->polish(widget);
        widget->update();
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
    scroller->setProperty("role", "plain");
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
