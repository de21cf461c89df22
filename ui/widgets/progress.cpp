#include "ui/widgets/progress.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QPointer>
#include <QProgressDialog>
#include <QTimer>
#include <QWidget>

#include <algorithm>
#include <memory>

namespace standfast::ui {
namespace {

/// Showing progress lets other events in, and one of those may be the deletion of the very dialog or page whose work
/// this is. Deletions wait until the work has returned to the event loop.
class DeletionsHeld : public QObject {
public:
    DeletionsHeld() { QCoreApplication::instance()->installEventFilter(this); }
    ~DeletionsHeld() override {
        for (const QPointer<QObject>& each : held_) {
            // Qt takes no second deleteLater for one object.
            QTimer::singleShot(0, QCoreApplication::instance(), [each] {
                if (QEvent deletion(QEvent::DeferredDelete); each != nullptr) {
                    QCoreApplication::sendEvent(each, &deletion);
                }
            });
        }
    }
    Q_DISABLE_COPY_MOVE(DeletionsHeld)

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::DeferredDelete) {
            held_.append(watched);
        }
        return event->type() == QEvent::DeferredDelete;
    }

private:
    QList<QPointer<QObject>> held_;
};

} // namespace

void withProgress(QWidget* parent, const QString& title, const std::function<void(const Progress&)>& work) {
    constexpr int steps = 1000;
    constexpr int patienceMs = 300;
    constexpr int frameMs = 40;
    const DeletionsHeld held;
    std::unique_ptr<QProgressDialog> dialog;
    QElapsedTimer since;
    since.start();
    work({[&](double share) {
        if (since.elapsed() < (dialog ? frameMs : patienceMs)) {
            return;
        }
        if (!dialog) {
            dialog = std::make_unique<QProgressDialog>(title, QProgressDialog::tr("Cancel"), 0, steps + 1, parent);
            dialog->setWindowModality(Qt::ApplicationModal);
            dialog->setWindowTitle(title);
            dialog->show();
        }
        dialog->setValue(qRound(std::clamp(share, 0.0, 1.0) * steps));
        QCoreApplication::processEvents();
        since.restart();
        if (dialog->wasCanceled()) {
            refuse("Cancelled. Nothing has been changed.");
        }
    }});
}

} // namespace standfast::ui
