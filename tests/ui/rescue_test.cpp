#include "base/text.h"
#include "document/qt_text.h"
#include "support/failing_disk.h"
#include "ui/player.h"

#include <gmock/gmock.h>

namespace standfast::test {

namespace {

using testing::HasSubstr;

class Rescue : public Player {
public:
    Rescue() { openSample("Moonfleet Cove"); }

    void expectTroubleWithTheTestInHand(const std::string& cause) const {
        EXPECT_EQ(read("saved"), "Not saved");
        EXPECT_THAT(read("trouble"), HasSubstr(cause));
        EXPECT_THAT(read("sum"), HasSubstr("3 melee"));
    }

    void expectItRollsAndSaves(std::size_t entries) {
        press("Space");
        EXPECT_EQ(read("saved"), "Saved");
        EXPECT_FALSE(sees("trouble"));
        EXPECT_EQ(saved().log().size(), entries);
        EXPECT_THAT(saved()("log --last 1").dump(), HasSubstr("Lost a melee"));
    }
};

#ifndef _WIN32
TEST_F(Rescue, AFullDiskOrAReadOnlyFolderIsSaidAtOnceAndCanBeTriedAgain) {
    std::size_t entries = 2;
    for (const auto& [failure, cause] :
         {std::pair{FailingDisk::Failure::Full, "is full"}, {FailingDisk::Failure::ReadOnlyFolder, "read-only"}}) {
        {
            const FailingDisk disk(failure);
            press("Ctrl+Return");
            press(entries == 2 ? "L Space" : "Space");
            expectTroubleWithTheTestInHand(cause);
            click("Try again");
            expectTroubleWithTheTestInHand(cause);
        }
        click("Try again");
        expectItRollsAndSaves(++entries);
    }
}

TEST_F(Rescue, AFolderThatTurnsReadOnlyIsNoticedWithoutAWrite) {
    press("L");
    {
        const FailingDisk disk(FailingDisk::Failure::ReadOnlyFolder);
        ASSERT_TRUE(eventually([&] { return sees("trouble"); }));
        expectTroubleWithTheTestInHand("read-only");
    }
    click("Try again");
    expectItRollsAndSaves(3);
}

TEST_F(Rescue, AReadOnlyFileIsSaidOnOpeningAndPlayGoesOnInACopy) {
    {
        const FailingDisk disk(FailingDisk::Failure::ReadOnlyFile);
        reopen("Moonfleet Cove");
    }
    press("L");
    expectTroubleWithTheTestInHand("read-only");
    click("Carry on in a copy");
    press("Return");
    expectItRollsAndSaves(3);
    EXPECT_THAT(saved().file(), HasSubstr("Moonfleet Cove 2"));
}

TEST_F(Rescue, AFileThatVanishesIsNoticedWithoutAWriteAndItsHistoryGoesIntoTheCopy) {
    press("L");
    std::filesystem::remove(pathFromUtf8(saved().file()));
    ASSERT_TRUE(eventually([&] { return sees("trouble"); }));
    press("Space");
    expectTroubleWithTheTestInHand("moved or removed");
    click("Carry on in a copy");
    press("Return");
    expectItRollsAndSaves(3);
}

TEST_F(Rescue, IfTheOldFileCannotBeReadEitherTheGameAsItStandsGoesOn) {
    const Json roster = saved()("roster").at("roster");
    std::filesystem::resize_file(pathFromUtf8(saved().file()), 0);
    ASSERT_TRUE(eventually([&] { return read("saved") == "Not saved"; }));
    press("L Space");
    EXPECT_EQ(read("saved"), "Not saved");
    click("Carry on in a copy");
    press("Return");
    EXPECT_THAT(notice(), HasSubstr("history stayed"));
    EXPECT_EQ(saved()("roster").at("roster"), roster);
    expectItRollsAndSaves(2);
}
#endif

TEST_F(Rescue, TwoWindowsOnOneFileSeeEachOthersPlay) {
    ui::MainWindow other(*preferences, dice);
    orRefuse(other.openFile(ui::qs(saved().file())));
    other.campaign()->document().run(NextTurn{});
    press("Ctrl+Return");
    EXPECT_THAT(read("where"), HasSubstr("Turn 3"));
    EXPECT_TRUE(eventually([&] { return other.campaign()->document().state().turn == 3; }));
}

TEST_F(Rescue, TheDailyBackupIsRestoredAsANewFile) {
    reopen("Moonfleet Cove");
    const Shell original = saved();
    ASSERT_TRUE(eventually([&] { return !preferences->backups().of(pathFromUtf8(original.file())).empty(); }));
    press("Space Ctrl+3");
    click("Restore a backup");
    press("Return");
    EXPECT_THAT(saved().file(), HasSubstr("(restored)"));
    EXPECT_EQ(saved().log().size(), 2U);
    EXPECT_EQ(original.log().size(), 3U);
}

TEST_F(Rescue, ACampaignThatWasWipedOrHasGoneIsOfferedItsBackup) {
    reopen("Moonfleet Cove");
    const std::filesystem::path original = pathFromUtf8(saved().file());
    ASSERT_TRUE(eventually([&] { return !window->campaign()->document().isBackingUp(); }));
    for (const bool gone : {false, true}) {
        press("Ctrl+W");
        gone ? void(std::filesystem::remove(original)) : std::filesystem::resize_file(original, 0);
        reopen("Moonfleet Cove");
        EXPECT_THAT(read("cause"), HasSubstr(gone ? "There is no file" : "not a Standfast campaign"));
        press("Return");
        EXPECT_EQ(saved().log().size(), 2U);
    }
}

TEST_F(Rescue, ADamagedFileIsLeftAloneAndOfferedRecovery) {
    for (int note = 0; note < 40; ++note) {
        window->campaign()->document().run(AddNote{std::string(900, 'x')});
    }
    const std::string whole = bytesOf(pathFromUtf8(saved().file()));
    const std::string cut = whole.substr(0, whole.size() - 9000);
    drop(scratch.write("Cut.standfast", cut));
    EXPECT_THAT(read("cause"), HasSubstr("missing or garbled"));
    press("Return");
    EXPECT_THAT(saved().file(), HasSubstr("Cut (recovered)"));
    EXPECT_GT(saved().log().size(), 30U);
    EXPECT_TRUE(bytesOf(pathFromUtf8(scratch.path("Cut.standfast"))) == cut);
}

} // namespace

} // namespace standfast::test
