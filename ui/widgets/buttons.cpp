#include "ui/widgets/buttons.h"

#include "ui/theme/painting.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/screen_reader.h"

#include <QAction>
#include <QFontMetrics>
#include <QKeyEvent>
#include <QKeySequence>
#include <QLayout>
#include <QPaintEvent>
#include <QPainter>
#include <QWidget>

#include <QMouseEvent>
#include <algorithm>

namespace standfast::ui {
bool isEnter(const QKeyEvent& key) {
    return key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
}

QString keyOf(const QAction* action) {
    const QString plain = action->property("plainKey").toString();
    return plain.isEmpty() ? action->shortcut().toString(QKeySequence::NativeText).replace("Return", "Enter") : plain;
}

Button* makeButton(const QString& caption, Button::Shape shape, std::function<void()> clicked) {
    auto* button = new Button(caption, shape);
    QObject::connect(button, &Button::clicked, button, std::move(clicked));
    return button;
}

Button::Button(const QString& caption, Shape shape, QString key) : shape_(shape), key_(std::move(key)) {
    setCaption(caption);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    clickWhenToggled(this);
}

Button::Button(QAction* action, Shape shape, const QString& caption, bool showKey)
    : Button(caption.isEmpty() ? action->iconText() : caption, shape, showKey ? keyOf(action) : QString()) {
    setToolTip(
        asTip(keyOf(action).isEmpty() ? action->iconText() : tr("%1 (%2)").arg(action->iconText(), keyOf(action))));
    setCheckable(action->isCheckable());
    const auto follow = [this, action] {
        setEnabled(action->isEnabled());
        showChecked(this, action->isChecked());
    };
    follow();
    connect(action, &QAction::changed, this, follow);
    connect(this, &Button::clicked, action, &QAction::trigger);
}

void Button::setCaption(const QString& caption) {
    if (caption == caption_ && !caption.isEmpty()) {
        return;
    }
    caption_ = caption;
    setText(asCaption(caption));
    setAccessibleName(caption);
    updateGeometry();
}

void Button::setTight(bool tight) {
    if (std::exchange(tight_, tight) != tight) {
        updateGeometry();
        update();
    }
}

QFont Button::captionFont() const {
    return shape_ == Shape::Chip ? fontOf(13) : fontOf(14, shape_ == Shape::Primary || shape_ == Shape::HeaderPrimary);
}

QSize Button::padding() const {
    switch (shape_) {
    case Shape::Primary:
        return {scaled(key_.isEmpty() ? 34 : 14), scaled(8)};
    case Shape::Link:
    case Shape::List:
        return {scaled(6), scaled(3)};
    case Shape::Chip:
        return {scaled(9), scaled(3)};
    default:
        return {scaled(tight_ ? 6 : 12), scaled(6)};
    }
}

int Button::keyWidth() const {
    return key_.isEmpty() || tight_ ? 0 : std::max(scaled(18), textWidth(key_, fontOf(11)) + scaled(10)) + scaled(7);
}

QSize Button::sizeHint() const {
    const QFontMetrics metrics(captionFont());
    return QSize(textWidth(caption_, captionFont()) + 2 + keyWidth() + chevronWidth(), metrics.height()) +
           (padding() * 2);
}

QSize Button::minimumSizeHint() const {
    return sizeHint().boundedTo({scaled(200), QWIDGETSIZE_MAX}); // A very long name is shortened.
}

void Button::paintEvent(QPaintEvent* /*event*/) {
    const Colours& colours = Colours::current();
    const bool lit = isEnabled() && (underMouse() || isDown());
    QColor fill;
    QColor edge;
    QColor ink = Qt::white;
    switch (shape_) {
    case Shape::Primary:
        fill = colours.primary.lighter(lit ? 118 : 100);
        break;
    case Shape::HeaderPrimary:
        fill = lit ? QColor(0xE1EAF6) : QColor(Qt::white);
        ink = colours.header;
        break;
    case Shape::OnHeader:
        fill = lit ? QColor(255, 255, 255, 36) : QColor();
        break;
    case Shape::Chip:
    case Shape::Link:
    case Shape::List:
        fill = lit ? colours.chosen : QColor();
        edge = shape_ == Shape::Chip ? colours.line : QColor();
        ink = shape_ == Shape::Chip ? colours.text : colours.link;
        break;
    }
    if (isChecked() && shape_ == Shape::OnHeader) {
        fill = QColor(255, 255, 255, 56);
    } else if (isChecked()) {
        fill = edge = colours.primary;
        ink = Qt::white;
    }
    QPainter painter(this);
    painter.setOpacity(isEnabled() ? 1 : 0.45);
    paintBox(painter, rect(), shape_ == Shape::Chip ? height() / 2.0 : 6, fill, hasFocus() ? ink : edge);
    if (hasFocus()) {
        paintBox(painter, rect().adjusted(2, 2, -2, -2), 4, {}, ink);
    }
    const int margin = padding().width() + std::max(0, (width() - sizeHint().width()) / 2);
    const QRect inner = rect().adjusted(margin, 0, -margin, 0);
    paintText(painter, inner.adjusted(0, 0, -keyWidth() - chevronWidth(), 0), caption_, captionFont(), ink);
    if (chevronWidth() > 0) {
        paintChevron(painter, inner.adjusted(inner.width() - chevronWidth() + 2, 0, 2, 0));
    }
    if (keyWidth() > 0) {
        const QRect cap(inner.right() + 1 - keyWidth() + scaled(7), (height() - scaled(18)) / 2, keyWidth() - scaled(7),
                        scaled(18));
        QColor faint = ink;
        faint.setAlpha(90);
        paintBox(painter, cap, 4, {}, faint);
        paintText(painter, cap, key_, fontOf(11), ink, Qt::AlignHCenter);
    }
}

void Button::keyPressEvent(QKeyEvent* event) {
    isEnter(*event) ? click() : QAbstractButton::keyPressEvent(event);
}

void Button::mouseDoubleClickEvent(QMouseEvent* event) {
    // A main button moves the game on, and a double click on one is a single intent.
    shape_ == Shape::Primary || shape_ == Shape::HeaderPrimary ? event->accept() : mousePressEvent(event);
}

Tile::Tile(QLayout* content, Ground ground) : ground_(ground) {
    setLayout(content);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    for (QWidget* child : findChildren<QWidget*>()) {
        child->setAttribute(Qt::WA_TransparentForMouseEvents);
    }
}

void Tile::setChosen(bool chosen) {
    chosen_ = chosen;
    update();
}

void Tile::paintEvent(QPaintEvent* /*event*/) {
    const Colours& colours = Colours::current();
    const QColor ground = ground_ == Ground::Card ? colours.card : colours.field;
    const bool lit = isEnabled() && (chosen_ || underMouse() || hasFocus());
    QPainter painter(this);
    paintBox(painter, rect(), 7, chosen_ || isDown() || hasFocus() ? colours.chosen : ground,
             lit ? colours.link : colours.line);
}

void Tile::keyPressEvent(QKeyEvent* event) {
    isEnter(*event) ? click() : QAbstractButton::keyPressEvent(event);
}

} // namespace standfast::ui
