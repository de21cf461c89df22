#include "base/text.h"
#include "platform/diagnostics.h"
#include "ui/player.h"
#include "ui/shell/application.h"
#include "ui/theme/qt_text.h"

#include <QFile>
#include <QFileOpenEvent>
#include <QImage>
#include <QProcess>
#include <QTest>

namespace standfast::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

using FirstScreen = Player;
using Rosters = Player;
using Saving = Player;

TEST_F(FirstScreen, ThePaletteFindsWhatIsOnIt) {
    command("Moonfleet");
    ASSERT_NE(window->campaign(), nullptr);
    EXPECT_EQ(window->campaign()->document().name(), "Moonfleet Cove");
}

TEST_F(FirstScreen, AStrengthIsTypedAfterItsKey) {
    click("Lone Warrior");
    press("F 7 Return Space");
    EXPECT_THAT(saved().log(), ElementsAre(HasSubstr("against 7 figures")));
}

TEST_F(FirstScreen, AQuickTestRollsInTwoActionsAndCanBeKept) {
    click("Lone Warrior");
    click("Roll");
    const Words history = saved().log();
    ASSERT_THAT(history, ElementsAre(StartsWith("The unit ")));
    restart();
    click("Bottle");
    click("Keep as a game");
    type("Club night: 1/2");
    press("Return");
    reopen("Club night 1 2");
    EXPECT_EQ(saved().log(), history);
    press("Ctrl+W");
    click("Bottle");
    EXPECT_THAT(saved().log(), testing::IsEmpty());
}

TEST_F(FirstScreen, EveryStarterPlaysInAQuickTest) {
    press("Tab Space");
    for (const char* name : {"Force track", "Opposed roll", "Pass count", "Two dice"}) {
        click(name);
        press("Space");
    }
    EXPECT_THAT(saved().log(), ElementsAre(HasSubstr("d6"), HasSubstr("2d6"), HasSubstr("2d6"), HasSubstr("2d6")));
}

TEST_F(FirstScreen, ASampleOpensAsAFreshCopyEachTime) {
    openSample("The Cornfield");
    press("Ctrl+Return Ctrl+W");
    openSample("The Cornfield");
    EXPECT_THAT(saved().file(), testing::EndsWith("The Cornfield 2.standfast"));
    EXPECT_THAT(read("where"), HasSubstr("Turn 1"));
}

TEST_F(FirstScreen, AFileThatIsNoCampaignGetsAMessage) {
    EXPECT_FALSE(window->openFile(ui::toQString(scratch.write("letter.standfast", "Dear Sir"))));
    EXPECT_THAT(notice(), HasSubstr("not a Standfast game"));
    EXPECT_EQ(window->campaign(), nullptr);
}

TEST_F(Rosters, AddEditDuplicateAndRemove) {
    click("New game");
    tabTo("Rules");
    type("Lone");
    press("Return");
    click("Add a character or unit");
    type("Jäger & <b>Co");
    tabTo("class");
    type("Cav");
    press("Return Ctrl+D");
    click("Edit");
    tabTo("figures");
    press("Ctrl+A 9 Return");
    EXPECT_THAT(read("fault"), HasSubstr("more than start"));
    press("Ctrl+A 4 Return");
    EXPECT_THAT(rows("Roster"), ElementsAre(StartsWith("Red"), StartsWith("Jäger & <b>Co. 6 of 6 · d6"),
                                            StartsWith("Jäger & <b>Co 2. 4 of 6"), "Blue"));
    press("Up Del");
    EXPECT_EQ(saved()("roster")["roster"].size(), 1U);
    press("Ctrl+Z");
    EXPECT_EQ(saved()("roster")["roster"].size(), 2U);
}

TEST_F(Rosters, SidesAndOptions) {
    openSample("Moonfleet Cove");
    command("add a side");
    type("Villagers");
    press("Return");
    command("rename side");
    type("2Excise");
    press("Return");
    press("Ctrl+,");
    press("Ctrl+A 1 Return Space");
    EXPECT_THAT(rows("Roster"), Contains("Smugglers. 0 of 1 test left"));
    EXPECT_EQ(saved()("roster")["sides"][1]["name"], "Excise");
    EXPECT_EQ(saved()("roster")["sides"][2]["name"], "Villagers");
    press("Shift+Space");
    EXPECT_THAT(notice(), HasSubstr("ration of 1 is used up"));
}

TEST_F(Saving, TheWindowPicksUpWhatTheCommandLineWrites) {
    openSample("Moonfleet Cove");
    saved()("remove \"Black Jack\"");
    EXPECT_TRUE(QTest::qWaitFor([&] { return rows("History").back().starts_with("Black Jack taken off"); }, 60'000));
    EXPECT_EQ(pending().testPreview(), nullptr);
}

TEST_F(Saving, ACampaignThatTheSystemSendsAsAnEventIsOpened) {
    const Shell sent(scratch.path("Sent.standfast"));
    sent("new");
    auto& application = dynamic_cast<ui::Application&>(*QCoreApplication::instance());
    application.onFileOpen([&](const QString& path) { EXPECT_TRUE(window->openFile(path)); });
    QFileOpenEvent event(ui::toQString(sent.file()));
    QCoreApplication::sendEvent(&application, &event);
    application.onFileOpen({});
    ASSERT_NE(window->campaign(), nullptr);
    EXPECT_EQ(saved().file(), sent.file());
}

TEST_F(Saving, QtsOwnMessagesReachTheDiagnosticsFile) {
    startDiagnostics(scratch.folder(), "probe");
    qWarning("a word from Qt");
    startDiagnostics({}, "tests");
    EXPECT_THAT(bytesOf(scratch.folder() / "probe.log"), HasSubstr("[warning] Qt: a word from Qt"));
}

TEST_F(Saving, TheProgramTakesAScreenshotAndRefusesAFileThatIsNoCampaign) {
    openSample("Moonfleet Cove");
    const QString picture = ui::toQString(scratch.path("window.png"));
    EXPECT_EQ(QProcess::execute(STANDFAST_PROGRAM, {ui::toQString(scratch.path("missing")), "--screenshot", picture}),
              2);
    EXPECT_FALSE(QFile::exists(picture));
    ASSERT_EQ(QProcess::execute(STANDFAST_PROGRAM, {ui::toQString(saved().file()), "--screenshot", picture}), 0);
    const QImage image(picture);
    EXPECT_EQ(image.size(), QSize(1366, 768));
    EXPECT_NE(image.pixel(683, 4), image.pixel(683, 62)) << "the header and the test differ in colour";
}

} // namespace
} // namespace standfast::test
