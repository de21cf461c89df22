// Another copy takes the place of a campaign that is open, as happens in a synced folder.
#include "base/text.h"
#include "session/divergence.h"
#include "session/session.h"
#include "support/shell.h"

#include <thread>

namespace standfast::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

enum class Way : std::uint8_t { Overwrite, Rename };

class ReplacedFile : public CampaignTest, public testing::WithParamInterface<Way> {
public:
    ReplacedFile() { run("add Tom --rules bottle --side Crew bottle=3"); }

    [[nodiscard]] fs::path path() const { return pathFromUtf8(run.file()); }
    [[nodiscard]] Shell fork() const { return Shell(scratch.write("Other.standfast", bytesOf(path()))); }
    [[nodiscard]] Session open() const {
        Session session = orRefuse(Session::open(path()));
        session.keepMirror();
        while (session.isMirroring()) {
            std::this_thread::yield();
        }
        return session;
    }
    void putInPlace(const Shell& other) const {
        const std::string bytes = bytesOf(pathFromUtf8(other.file()));
        const std::string written = scratch.write(GetParam() == Way::Overwrite ? "Test game.standfast" : "new", bytes);
        if (GetParam() == Way::Rename) {
            fs::rename(pathFromUtf8(written), path());
        }
    }
    /// Checks that neither history is lost or mixed with the other.
    void expectBothKept(Session& session, const Shell& other) {
        const Words ours = run.log();
        putInPlace(other);
        const auto refused = session.perform(NextTurn{}, dice);
        ASSERT_FALSE(refused);
        EXPECT_EQ(refused.error().fault, Fault::Replaced);
        EXPECT_FALSE(session.reconnect());
        EXPECT_FALSE(session.undo());
        const Shell kept(scratch.path("Kept.standfast"));
        EXPECT_TRUE(orRefuse(session.continueInCopy(pathFromUtf8(kept.file()), session.name())));
        EXPECT_EQ(kept.log(), ours);
        EXPECT_EQ(kept("verify").at("ok"), true);
        EXPECT_TRUE(bytesOf(path()) == bytesOf(pathFromUtf8(other.file())));
    }

    RandomDice dice{1};
};

TEST_P(ReplacedFile, ACopyThatWentItsOwnWayIsNoticedWhetherItIsShorterAsLongOrLonger) {
    const Shell other = fork();
    run("note Earlier");
    const std::string ours = bytesOf(path());
    for (int theirs = 0; theirs < 4; ++theirs) {
        std::ignore = scratch.write("Test game.standfast", ours);
        fs::remove(scratch.folder() / "Kept.standfast");
        Session session = open();
        orRefuse(session.perform(AddNote{"Ours"}, dice));
        expectBothKept(session, other);
        const Divergence found = divergenceOf(session.file(), CampaignFile::open(path()));
        EXPECT_THAT(found.shared, HasSubstr("as far as entry 1, “Tom joined Crew”"));
        EXPECT_THAT(found.ours, HasSubstr("2 more entries, and stands at “Note: Ours”"));
        EXPECT_THAT(found.theirs, HasSubstr(theirs == 0 ? "no more" : std::to_string(theirs) + " more"));
        other("note Mine");
    }
}

TEST_P(ReplacedFile, AllOfALongHistoryIsKeptWithAnotherProgramsPlayAndWhatWasUndone) {
    const Shell other = fork();
    Session session = open();
    orRefuse(session.inBulk([&] {
        for (int note = 0; note < 520; ++note) {
            orRefuse(session.perform(AddNote{.text = std::to_string(note), .photo = note == 3 ? "\xFF\xD8\xFF!" : ""},
                                     dice));
        }
    }));
    run("add Line --rules two-dice --side Crew leadership=7");
    run("next-battle --name Ford");
    EXPECT_TRUE(orRefuse(session.refresh()));
    orRefuse(session.rewind(521));
    orRefuse(session.undo());
    expectBothKept(session, other);
    EXPECT_EQ(orRefuse(session.redo()).kind, EntryKind::Rewind);
}

TEST_P(ReplacedFile, ACopyFromBeforeAnUndoIsNotTakenForTheSameGame) {
    run("note Mistake");
    const Shell other = fork();
    Session session = open();
    orRefuse(session.undo());
    expectBothKept(session, other);
}

TEST_P(ReplacedFile, ACopyThatOnlyGoesFurtherIsPlayedOn) {
    Session session = open();
    const Shell other = fork();
    other("next-turn");
    putInPlace(other);
    EXPECT_TRUE(orRefuse(session.refresh()));
    orRefuse(session.perform(NextTurn{}, dice));
    EXPECT_EQ(run("roster").at("turn"), 3);
}

#ifndef _WIN32 // There a file that is open cannot be renamed over.
INSTANTIATE_TEST_SUITE_P(Ways, ReplacedFile, testing::Values(Way::Overwrite, Way::Rename));
#else
INSTANTIATE_TEST_SUITE_P(Ways, ReplacedFile, testing::Values(Way::Overwrite));
#endif

} // namespace
} // namespace standfast::test
