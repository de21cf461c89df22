#include "base/text.h"
#include "platform/diagnostics.h"
#include "session/session.h"
#include "support/shell.h"

#include <SQLiteCpp/SQLiteCpp.h>

#include <tuple>

namespace standfast::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class CampaignOnDisk : public CampaignTest {
public:
    CampaignOnDisk() { run("add Tom --rules bottle --side Crew bottle=3"); }
    [[nodiscard]] Session open() const { return orRefuse(Session::open(pathFromUtf8(run.file()))); }
    void tamper(const std::string& sql) const { SQLite::Database(run.file(), SQLite::OPEN_READWRITE).exec(sql); }

    RandomDice dice{1};
};

TEST_F(CampaignOnDisk, ACopyOfTheOpenFileAloneHoldsEverything) {
    Session session = open();
    orRefuse(session.perform(AddNote{"kept"}, dice));
    const Shell copy(scratch.write("copy.standfast", bytesOf(pathFromUtf8(run.file()))));
    EXPECT_EQ(copy.log().back(), "Note: kept");
}

TEST_F(CampaignOnDisk, TwoProgramsOnOneFileDoNotInterleave) {
    Session first = open();
    Session second = open();
    orRefuse(first.perform(NextTurn{}, dice));
    orRefuse(second.perform(NextTurn{}, dice));
    EXPECT_EQ(second.situation().state().turn.number, 3);
    EXPECT_FALSE(first.undo()) << "it has not seen what it would undo";
    EXPECT_TRUE(orRefuse(first.refresh()));
    EXPECT_EQ(orRefuse(first.undo()).text, "Turn 3");
}

TEST_F(CampaignOnDisk, AFailedWriteShowsNothingAndLeavesNothing) {
    Session session = open();
    tamper("DROP TABLE checkpoint; ALTER TABLE entry ADD COLUMN surplus");
    EXPECT_FALSE(session.perform(NextTurn{}, dice));
    EXPECT_EQ(session.situation().state().turn.number, 1);
    EXPECT_EQ(session.file().head().count, 1);
}

TEST_F(CampaignOnDisk, ACheckpointIsOnlyACache) {
    Session session = open();
    orRefuse(session.inBulk([&] {
        for (int turn = 0; turn < 120; ++turn) {
            orRefuse(session.perform(NextTurn{}, dice));
        }
    }));
    EXPECT_EQ(open().situation().state(), session.situation().state());
    tamper("UPDATE checkpoint SET state = replace(state, 'Tom', 'Tim')");
    EXPECT_THAT(faultOf(open().verify()), HasSubstr("cached state differs"));
    EXPECT_EQ(open().situation().state(), session.situation().state());
    tamper("UPDATE checkpoint SET state = 'rubbish', digest = '" + digestOf("rubbish") + "'");
    EXPECT_EQ(open().situation().state(), session.situation().state());
}

TEST_F(CampaignOnDisk, ItKeepsItsOwnCopyOfARuleFile) {
    std::string text = jsonFrom({"rules", "two-dice", "--source"})["source"];
    text.replace(text.find("two-dice"), 8, "club");
    const std::string file = scratch.write("club.toml", text);
    jsonFrom(run.withFile({"add", "Line", "--rules", file, "--side", "Red", "leadership=7"}));
    const std::string edited = scratch.write("club.toml", text + "\n# edited");
    EXPECT_THAT(run.refusal("add Two --side Red leadership=7 --rules \"" + edited + "\""),
                HasSubstr("already has other rules"));
    std::filesystem::remove(pathFromUtf8(file));
    EXPECT_THAT(resultsOf(run("test break --who Line --dice 3,4")), ElementsAre("Line:holds"));
}

TEST_F(CampaignOnDisk, RenamingNeverRewritesHistory) {
    run("test nerve --who Tom --dice 1");
    run("set Tom --name Thomas");
    EXPECT_THAT(run.log().at(1), testing::StartsWith("Tom stays in cover"));
}

TEST_F(CampaignOnDisk, AFileFromANewerReleaseIsRefusedUntouched) {
    tamper("PRAGMA user_version = 4");
    EXPECT_THAT(run.refusal("next-turn"), HasSubstr("newer Standfast"));
}

TEST_F(CampaignOnDisk, DamageIsNamedAndTheFileLeftAlone) {
    const std::string sound = bytesOf(pathFromUtf8(run.file()));
    for (const char* sql : {"UPDATE entry SET parent = id", "UPDATE content SET events = '[1'", "DELETE FROM rule_text",
                            "UPDATE campaign SET head = 9", "DROP TABLE redo",
                            "UPDATE content SET events = replace(events, 'side-added', 'side-moves')"}) {
        std::ignore = scratch.write("Test game.standfast", sound);
        tamper(sql);
        EXPECT_THAT(run.refusal("next-turn"), HasSubstr("is damaged")) << sql;
    }
    EXPECT_THAT(Shell(scratch.write("cut.standfast", sound.substr(0, 5000))).refusal("roster"),
                HasSubstr("is damaged"));
}

TEST_F(CampaignOnDisk, VerifyFindsChangesThatWouldOtherwisePlayOn) {
    for (const char* line : {"note one", "note two", "note three", "undo"}) {
        run(line);
    }
    const std::string sound = bytesOf(pathFromUtf8(run.file()));
    EXPECT_EQ(run("verify").at("ok"), true);
    for (const char* sql :
         {R"(UPDATE content SET events = replace(events, '"bottle":3', '"bottle":2'))", "UPDATE entry SET search = ''",
          "UPDATE rule_text SET text = text || '#'", "DROP TABLE mention", "UPDATE entry SET stands = 0 WHERE id = 2",
          "UPDATE entry SET undo_to = 0 WHERE id = 3", "UPDATE redo SET entry = 2"}) {
        std::ignore = scratch.write("Test game.standfast", sound);
        tamper(sql);
        const Ran verified = runCli(run.withFile({"verify"}));
        EXPECT_EQ(verified.status, 2) << sql;
        EXPECT_THAT(verified.err, HasSubstr("is damaged")) << sql;
    }
}

TEST_F(CampaignOnDisk, ANameWithAJournalLeftBehindIsNotUsedAgain) {
    std::ignore = scratch.write("old.standfast-journal", "left by a crash");
    EXPECT_THAT(runCli({"new", scratch.path("old.standfast")}).err, HasSubstr("earlier game"));
    EXPECT_FALSE(std::filesystem::exists(scratch.folder() / "old.standfast"));
}

TEST_F(CampaignOnDisk, ARefreshDoesNotWaitForAnotherWriter) {
    Session session = open();
    run("next-turn");
    SQLite::Database other(run.file(), SQLite::OPEN_READWRITE);
    other.exec("BEGIN EXCLUSIVE");
    EXPECT_EQ(session.refresh().value_or(true), false);
    other.exec("ROLLBACK");
    EXPECT_TRUE(orRefuse(session.refresh()));
}

TEST_F(CampaignOnDisk, AnExportRespectsAReadOnlyFileAndFollowsALink) {
    namespace fs = std::filesystem;
    const fs::path kept = pathFromUtf8(scratch.write("kept.md", "mine"));
    const auto exportTo = [&](const std::string& name) {
        return runCli(run.withFile({"export", "--format", "md", "-o", scratch.path(name)}));
    };
    fs::permissions(kept, fs::perms::owner_read);
    EXPECT_THAT(exportTo("kept.md").err, HasSubstr("read-only"));
    EXPECT_EQ(bytesOf(kept), "mine");
    fs::permissions(kept, fs::perms::owner_read | fs::perms::owner_write);
#ifndef _WIN32
    fs::create_symlink(kept, scratch.folder() / "link.md");
    EXPECT_EQ(exportTo("link.md").status, 0);
    EXPECT_THAT(bytesOf(kept), HasSubstr("Tom"));
    EXPECT_EQ(fs::status(kept).permissions(), fs::perms::owner_read | fs::perms::owner_write);
#endif
}

TEST_F(CampaignOnDisk, AFileThatIsNoCampaignIsRefusedUntouched) {
    SQLite::Database(scratch.path("other.db"), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE)
        .exec("CREATE TABLE recipes (name)");
    for (const std::string& file :
         {scratch.path("other.db"), scratch.write("empty", ""), scratch.write("letter.txt", "Dear Sir")}) {
        EXPECT_THAT(Shell(file).refusal("note x"), HasSubstr("not a Standfast game"));
        EXPECT_THAT(Shell(file).refusal("new"), HasSubstr("never overwrites"));
    }
    EXPECT_EQ(runCli({"roster", scratch.path("missing")}).status, 2);
    EXPECT_FALSE(std::filesystem::exists(scratch.folder() / "missing"));
}

TEST_F(CampaignOnDisk, DiagnosticsGoToAFileAndNeverStopAGame) {
    startDiagnostics(scratch.folder() / "logs", "probe");
    run("roster");
    startDiagnostics(pathFromUtf8(run.file()) / "not a folder", "probe");
    run("roster");
    EXPECT_THAT(bytesOf(scratch.folder() / "logs" / "probe.log"), HasSubstr("Opened"));
}

} // namespace
} // namespace standfast::test
