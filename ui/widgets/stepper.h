#pragma once

#include <QFrame>

class QSpinBox;

namespace standfast::ui {

/// A number between a minus and a plus. It can be typed too.
class Stepper : public QFrame {
    Q_OBJECT

public:
    Stepper(const QString& name, int least, int most);

    void setValue(int value);

Q_SIGNALS:
    /// The player changed it.
    void stepped(int value);

private:
    QSpinBox* number_;
};

} // namespace standfast::ui
