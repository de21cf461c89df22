#pragma once

#include "base/messages.h"
#include "base/tone.h"

#include <QTimer>
#include <QWidget>

namespace standfast::ui {

class Label;

/// A message that floats at the top right of its parent, and never takes the keyboard. A bad one stays until it is
/// clicked or replaced; the others go by themselves.
class Notice : public QWidget {
    Q_OBJECT

public:
    explicit Notice(QWidget* parent);

    void showText(const QString& text, Tone tone);
    /// For a page that has buttons at the top right.
    void setCorner(Qt::Corner corner) { corner_ = corner; }
    [[nodiscard]] QString text() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void place();

    Label* words_;
    Qt::Corner corner_ = Qt::TopRightCorner;
    Tone tone_ = Tone::Neutral;
    QTimer timer_;
};

} // namespace standfast::ui
