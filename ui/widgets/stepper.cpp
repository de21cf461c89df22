#include "ui/widgets/stepper.h"

#include "ui/theme/painting.h"
#include "ui/theme/theme.h"
#include "ui/widgets/number_box.h"
#include "ui/widgets/widget_factory.h"

#include <QAbstractSpinBox>
#include <QKeyEvent>
#include <QSpinBox>
#include <QToolButton>
#include <QWheelEvent>

namespace standfast::ui {
namespace {

/// Takes only the keys of a number, so that Space and the factors' keys still reach the test.
class Number : public NumberBox {
public:
    [[nodiscard]] QSize sizeHint() const override { return {textWidth("999", font()) + 8, scaled(20)}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        const QString text = event->text();
        if (text.size() == 1 && (text[0].isLetter() || text[0] == ' ')) {
            interpretText();
            event->ignore();
        } else {
            QSpinBox::keyPressEvent(event);
        }
    }
    void wheelEvent(QWheelEvent* event) override { event->ignore(); } // Scrolling the panel must not change a factor.
};

class Step : public QToolButton {
public:
    Step(const QString& sign, const QString& name) {
        setText(sign);
        setAccessibleName(name);
        setFocusPolicy(Qt::NoFocus);
        setAutoRepeat(true);
    }
    [[nodiscard]] QSize sizeHint() const override { return {scaled(18), scaled(20)}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }
};

} // namespace

Stepper::Stepper(const QString& name, int least, int most) : number_(new Number) {
    setFocusProxy(number_);
    setRole(this, Role::Stepper);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    number_->setRange(least, most);
    number_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    number_->setFrame(false);
    number_->setAlignment(Qt::AlignCenter);
    number_->setKeyboardTracking(false);
    number_->setFocusPolicy(Qt::StrongFocus);
    number_->setAccessibleName(name);
    auto* fewer = new Step("−", tr("Less: %1").arg(name));
    auto* more = new Step("+", tr("More: %1").arg(name));
    setLayout(makeRow(0, {fewer, number_, more}));
    layout()->setContentsMargins(1, 1, 1, 1);
    connect(fewer, &QToolButton::clicked, this, [this] { number_->setValue(number_->value() - 1); });
    connect(more, &QToolButton::clicked, this, [this] { number_->setValue(number_->value() + 1); });
    connect(number_, &QSpinBox::valueChanged, this, &Stepper::stepped);
}

void Stepper::setValue(int value) {
    const QSignalBlocker quiet(number_);
    number_->setValue(value);
}

} // namespace standfast::ui
