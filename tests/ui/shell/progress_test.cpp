#include "ui/player.h"
#include "ui/widgets/progress.h"

#include <QPointer>
#include <QProgressDialog>

namespace standfast::test {
namespace {

using LongWork = Player;

TEST_F(LongWork, ADialogThatWasClosedOutlivesTheWorkThatItHadQueued) {
    const QPointer<QWidget> dialog = new QWidget(window.get());
    bool outlived = false;
    const auto work = [&](const Progress& progress) {
        while (window->findChild<QProgressDialog*>() == nullptr) {
            progress(1, 2);
        }
        outlived = dialog != nullptr;
    };
    QMetaObject::invokeMethod(dialog, [&] { ui::withProgress(window.get(), "Working", work); }, Qt::QueuedConnection);
    dialog->deleteLater();
    processEvents();
    EXPECT_TRUE(outlived);
    EXPECT_EQ(dialog, nullptr);
}

} // namespace
} // namespace standfast::test
