#include "ui/player.h"
#include "ui/shell/launch.h"

#include <QTest>
#include <gmock/gmock.h>

namespace standfast::test {
namespace {

class Launch : public Player {
public:
    /// As a double click on the file does.
    void launchOn(const std::string& path) {
        window.reset();
        const QString file = QString::fromStdString(path);
        window = std::make_unique<ui::MainWindow>(*preferences, dice, file, ui::readAhead(file));
        window->present();
        window->activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
        processEvents();
    }
};

TEST_F(Launch, AGameThatIsReadAheadIsPlayedAndSaved) {
    openAfter({"add Augustus --rules force-track --side Rome"});
    const Shell file = saved();
    launchOn(file.file());
    press("1 Return");
    EXPECT_THAT(file.log().back(), testing::HasSubstr("Augustus"));
    EXPECT_EQ(file.log().size(), 2U);
}

TEST_F(Launch, AFileThatIsMissingLeadsToTheFirstScreen) {
    launchOn(scratch.path("gone.standfast"));
    EXPECT_EQ(window->campaign(), nullptr);
    EXPECT_THAT(notice(), testing::HasSubstr("There is no file"));
}

} // namespace
} // namespace standfast::test
