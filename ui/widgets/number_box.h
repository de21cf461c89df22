#pragma once

#include <QFocusEvent>
#include <QSpinBox>

namespace standfast::ui {

/// A click selects what it shows, as Tab does. Otherwise a 5 typed over 12 gives 152, and "none" refuses every digit.
class NumberBox : public QSpinBox {
protected:
    void focusInEvent(QFocusEvent* event) override {
        QSpinBox::focusInEvent(event);
        if (event->reason() == Qt::MouseFocusReason) {
            QMetaObject::invokeMethod(this, &QSpinBox::selectAll, Qt::QueuedConnection);
        }
    }
};

} // namespace standfast::ui
