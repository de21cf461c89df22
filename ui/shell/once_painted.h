#pragma once

#include <QEvent>
#include <QTimer>
#include <QWidget>

#include <functional>

namespace standfast::ui {

/// Does `work` once `widget` has next been drawn, unless it has gone by then.
inline void oncePainted(QWidget& widget, std::function<void()> work) {
    class Watcher : public QObject {
    public:
        Watcher(QWidget& widget, std::function<void()> work) : QObject(&widget), work_(std::move(work)) {}

        bool eventFilter(QObject* watched, QEvent* event) override {
            if (event->type() == QEvent::Paint) {
                watched->removeEventFilter(this);
                QTimer::singleShot(0, this, work_); // By then its children have been drawn too.
            }
            return false;
        }

    private:
        std::function<void()> work_;
    };
    widget.installEventFilter(new Watcher(widget, std::move(work)));
}

} // namespace standfast::ui
