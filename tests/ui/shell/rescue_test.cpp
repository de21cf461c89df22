#include "base/text.h"
#include "support/failing_disk.h"
#include "ui/player.h"
#include "ui/theme/qt_text.h"

#include <QClipboard>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <SQLiteCpp/SQLiteCpp.h>
#include <gmock/gmock.h>

namespace standfast::test {

namespace {

using testing::HasSubstr;

class Rescue : public Player {
public:
    [[nodiscard]] std::filesystem::path mirrorOf(const std::filesystem::path& campaign) const {
        for (const Backups::Copy& copy : preferences->backups().of(campaign)) {
            if (copy.occasion == Backups::Occasion::Mirror) {
                return copy.path;
            }
        }
        throw std::runtime_error("There is no mirror");
    }

    /// What is played while the first copy is being made reaches the mirror only when the file is next looked at.
    [[nodiscard]] bool mirrorCatchesUp() const {
        const auto& document = window->campaign()->document();
        return eventually([&] {
            const std::filesystem::path mirror = document.session().mirrorPlace();
            return !document.isBackingUp() && !mirror.empty() &&
                   CampaignFile::open(mirror).head().count == document.session().head().count;
        });
    }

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

TEST_F(Rescue, ARollOnAFullDiskIsKeptInHand) {
    {
        const FailingDisk disk(FailingDisk::Failure::Full);
        press("L Space");
        expectTroubleWithTheTestInHand("is full");
    }
    click("Try again");
    expectItRollsAndSaves(2);
}

#ifndef _WIN32 // There a read-only folder cannot be staged.
TEST_F(Rescue, AFullDiskOrAReadOnlyFolderIsSaidAtOnceAndCanBeTriedAgain) {
    std::size_t entries = 1;
    for (const auto& [failure, cause] :
         {std::pair{FailingDisk::Failure::Full, "is full"}, {FailingDisk::Failure::ReadOnlyFolder, "read-only"}}) {
        {
            const FailingDisk disk(failure);
            press("Ctrl+Return");
            press(entries == 1 ? "L Space" : "Shift+Space");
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
    expectItRollsAndSaves(2);
}
#endif

TEST_F(Rescue, AReadOnlyFileIsSaidOnOpeningAndPlayGoesOnInACopy) {
    {
        const FailingDisk disk(FailingDisk::Failure::ReadOnlyFile);
        reopen("Moonfleet Cove");
    }
    press("L");
    expectTroubleWithTheTestInHand("read-only");
    click("Carry on in a copy");
    press("Return");
    expectItRollsAndSaves(2);
    EXPECT_THAT(saved().file(), HasSubstr("Moonfleet Cove 2"));
}

#ifndef _WIN32 // There a file that is open cannot be removed.
TEST_F(Rescue, AFileThatVanishesIsNoticedWithoutAWriteAndItsHistoryGoesIntoTheCopy) {
    press("L");
    std::filesystem::remove(pathFromUtf8(saved().file()));
    ASSERT_TRUE(eventually([&] { return sees("trouble"); }));
    press("Space");
    expectTroubleWithTheTestInHand("moved or removed");
    click("Carry on in a copy");
    press("Return");
    expectItRollsAndSaves(2);
}
#endif

TEST_F(Rescue, AFileThatIsWipedLosesNothingWhetherPlayGoesOnOrTheWindowCloses) {
    press("Ctrl+Return");
    ASSERT_TRUE(mirrorCatchesUp());
    const std::filesystem::path original = pathFromUtf8(saved().file());
    const Words log = saved().log();
    std::filesystem::resize_file(original, 0);
    ASSERT_TRUE(eventually([&] { return read("saved") == "Not saved"; }));
    EXPECT_EQ(Shell(utf8(mirrorOf(original))).log(), log);
    press("L Space");
    EXPECT_EQ(read("saved"), "Not saved");
    click("Carry on in a copy");
    press("Return");
    EXPECT_EQ(saved().log(), log);
    expectItRollsAndSaves(3);
}

class Synced : public Rescue {
public:
    Synced() {
        other("note Theirs");
        press("Ctrl+Return");
        EXPECT_TRUE(mirrorCatchesUp());
    }

    Shell original = saved();
    Shell other{scratch.write("Other.standfast", bytesOf(pathFromUtf8(original.file())))};
};

TEST_F(Synced, ACopyOverTheOpenFileIsNoticedAndThePlayerMayOpenIt) {
    const Words ours = original.log();
    copyOver(other.file(), original.file());
    ASSERT_TRUE(eventually([&] { return sees("replaced"); }));
    EXPECT_THAT(read("replaced"), HasSubstr("agree as far as entry 1"));
    EXPECT_THAT(read("own game"), testing::AllOf(HasSubstr("Moonfleet Cove (kept)"), HasSubstr("Turn 2")));
    EXPECT_THAT(read("other game"), HasSubstr("Note: Theirs"));
    const Shell kept = saved();
    click("Open the other");
    EXPECT_EQ(saved().file(), original.file());
    EXPECT_EQ(saved().log(), other.log());
    EXPECT_EQ(kept.log(), ours);
}

TEST_F(Synced, ACopyThatLandsAfterClosingIsNoticedAndTheGameRestored) {
    reopen("Moonfleet Cove");
    EXPECT_FALSE(sees("cause"));
    press("Space Ctrl+W");
    const Words ours = original.log();
    restart();
    copyOver(other.file(), original.file());
    reopen("Moonfleet Cove");
    EXPECT_THAT(read("cause"), HasSubstr("lacks play"));
    press("Return");
    EXPECT_THAT(saved().file(), HasSubstr("(restored)"));
    EXPECT_EQ(saved().log(), ours);
    EXPECT_EQ(original.log(), other.log());
}

#ifndef _WIN32 // There a file that is open cannot be renamed over.
TEST_F(Synced, ARollJustAfterAnotherCopyIsMovedInGoesIntoTheWindowsOwnGame) {
    press("L");
    const Words theirs = other.log();
    std::filesystem::rename(pathFromUtf8(other.file()), pathFromUtf8(original.file()));
    expectItRollsAndSaves(3);
    click("Keep playing mine");
    EXPECT_FALSE(sees("replaced"));
    EXPECT_EQ(original.log(), theirs);
    reopen("Moonfleet Cove (kept)");
    EXPECT_EQ(saved().log().size(), 3U);
}
#endif

void alter(const Shell& campaign, const char* sql) {
    constexpr int patienceMs = 10'000; // The window may be reading it, for a backup.
    SQLite::Database(campaign.file(), SQLite::OPEN_READWRITE, patienceMs).exec(sql);
}

/// In place and at full length, with one digit of its first entry changed.
void damage(const Shell& campaign) {
    alter(campaign, "UPDATE entry SET battle = battle + 1 WHERE id = 1");
    // A copy has a time of its own, and some systems keep only whole seconds.
    const std::filesystem::path path = pathFromUtf8(campaign.file());
    std::filesystem::last_write_time(path, std::filesystem::last_write_time(path) - std::chrono::minutes(1));
}

TEST_F(Synced, ADamagedCopyOverTheOpenFileIsNoticed) {
    const Words ours = original.log();
    damage(original);
    ASSERT_TRUE(eventually([&] { return sees("replaced"); }));
    EXPECT_THAT(read("other game"), HasSubstr("damaged"));
    EXPECT_EQ(saved().log(), ours);
    EXPECT_EQ(saved()("verify").at("ok"), true);
}

TEST_F(Synced, ClosingBeforeADamagedCopyIsNoticedKeepsABackup) {
    const Words ours = original.log();
    damage(original);
    window.reset();
    const Shell rescued(utf8(mirrorOf(pathFromUtf8(original.file()))));
    EXPECT_EQ(rescued.log(), ours);
    EXPECT_EQ(rescued("verify").at("ok"), true);
}

TEST_F(Synced, ClosingStraightAfterwardsStillKeepsTheGame) {
    const Words ours = original.log();
    copyOver(other.file(), original.file());
    window.reset();
    EXPECT_EQ(Shell(scratch.path("Campaigns/Moonfleet Cove (kept).standfast")).log(), ours);
}

TEST_F(Rescue, TwoWindowsOnOneFileSeeEachOthersPlay) {
    ui::MainWindow other(*preferences, dice);
    orRefuse(other.openFile(ui::toQString(saved().file())));
    other.campaign()->document().run(NextTurn{});
    press("Ctrl+Return");
    EXPECT_THAT(read("where"), HasSubstr("Turn 3"));
    EXPECT_TRUE(eventually([&] { return other.campaign()->document().state().turn.number == 3; }));
}

TEST_F(Rescue, TheDailyBackupIsRestoredAsANewFile) {
    reopen("Moonfleet Cove");
    const Shell original = saved();
    ASSERT_TRUE(eventually([&] { return !window->campaign()->document().isBackingUp(); }));
    press("Space Ctrl+3");
    click("Restore a backup");
    press("Return");
    EXPECT_THAT(saved().file(), HasSubstr("(restored)"));
    EXPECT_EQ(saved().log().size(), 1U);
    EXPECT_EQ(original.log().size(), 2U);
}

TEST_F(Rescue, ACampaignThatWasWipedOrHasGoneIsOfferedItsBackup) {
    reopen("Moonfleet Cove");
    const std::filesystem::path original = pathFromUtf8(saved().file());
    ASSERT_TRUE(eventually([&] { return !window->campaign()->document().isBackingUp(); }));
    for (const bool gone : {false, true}) {
        press("Ctrl+W");
        gone ? void(std::filesystem::remove(original)) : std::filesystem::resize_file(original, 0);
        reopen("Moonfleet Cove");
        EXPECT_THAT(read("cause"), HasSubstr(gone ? "There is no file" : "not a Standfast game"));
        press("Return");
        EXPECT_EQ(saved().log().size(), 1U);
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

TEST_F(Rescue, ANewBattleIsBackedUpWhilePlayGoesOn) {
    window->campaign()->document().run(NextBattle{});
    ASSERT_TRUE(eventually([&] { return !window->campaign()->document().isBackingUp(); }));
    EXPECT_THAT(preferences->backups().of(pathFromUtf8(saved().file())),
                testing::Contains(testing::Field(&Backups::Copy::occasion, Backups::Occasion::Battle)));
}

TEST_F(Rescue, AListThatCannotBeReadSaysSo) {
    alter(saved(), "DROP INDEX entry_openings");
    press("Ctrl+3");
    EXPECT_THAT(rows("Battles"),
                testing::ElementsAre(testing::AnyOf(HasSubstr("could not be read"), HasSubstr("COULD NOT BE READ"))));
    EXPECT_THAT(notice(), HasSubstr("is damaged"));
}

TEST_F(Rescue, AMistakeOfOursIsToldAndPlayGoesOn) {
    QTimer::singleShot(0, window.get(), [] { throw std::logic_error("A slip"); });
    processEvents();
    EXPECT_THAT(takeFailures(), testing::ElementsAre("A slip"));
    EXPECT_THAT(read("qt_msgbox_label"), HasSubstr("A slip"));
    press("Return L");
    expectItRollsAndSaves(2);
}

TEST_F(Rescue, PastingNothingIntoAnyBoxOfSeveralLinesDoesNothing) {
    QGuiApplication::clipboard()->setMimeData(new QMimeData);
    const auto pasteInto = [this] {
        auto* box = QApplication::activeModalWidget()->findChild<QPlainTextEdit*>();
        const QString before = box->toPlainText();
        box->paste();
        EXPECT_EQ(box->toPlainText(), before);
        press("Escape");
    };
    press("Ctrl+I");
    pasteInto();
    command("Name this battle");
    pasteInto();
    press("Ctrl+4 F2");
    pasteInto();
}

TEST_F(Rescue, ALongNameOfEmojiMakesAFileWithWholeCharacters) {
    for (const QString& name : {QString(59, 'a') + "🎲b", QString("🎲").repeated(90)}) {
        press("Ctrl+N");
        qobject_cast<QLineEdit*>(control("Name"))->setText(name);
        press("Return");
        EXPECT_EQ(ui::toQString(window->campaign()->document().session().name()), name);
        EXPECT_THAT(saved().file(), testing::EndsWith("🎲.standfast"));
    }
}

TEST_F(Rescue, ANameThatWindowsKeepsForADeviceMakesAnOrdinaryFile) {
    for (const auto& [name, file] : {std::pair{"Con", "Con_"}, {"aux. troops", "aux_. troops"}, {"Convoy", "Convoy"}}) {
        press("Ctrl+N");
        qobject_cast<QLineEdit*>(control("Name"))->setText(name);
        press("Return");
        EXPECT_EQ(utf8(pathFromUtf8(saved().file()).stem()), file);
    }
}

} // namespace

} // namespace standfast::test
