#include "base/text.h"
#include "ui/player.h"
#include "ui/theme/qt_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QImage>
#include <gmock/gmock.h>

namespace standfast::test {

namespace {

using testing::AllOf;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

class Review : public Player {
public:
    Review() {
        openAfter({"add Béarn --rules lone-warrior --side French class=veteran figures=12",
                   "add Tom --rules bottle --side Crew bottle=3", "set Béarn figures=9",
                   "test nerve --who Tom --dice 9", "next-turn", "set Béarn figures=5", "note lost", "undo",
                   "next-battle --name Ford", "test nerve --who Tom --dice 1"});
        press("Ctrl+2");
    }

    [[nodiscard]] std::string bearn() const { return rows("Roster as it stood").at(1); }
};

TEST_F(Review, SteppingAndDraggingShowTheRosterAsItStoodAndChangeNothing) {
    const std::string before = bytesOf(pathFromUtf8(saved().file()));
    EXPECT_EQ(read("moment"), "Ford · turn 1");
    press("Left Left");
    EXPECT_THAT(bearn(), AllOf(HasSubstr("5 of 12"), HasSubstr("9 → 5")));
    press("Shift+Left Left");
    EXPECT_THAT(read("The open entry"), AllOf(HasSubstr("own d10: 9"), HasSubstr("70%"), HasSubstr("Bottle\n+3")));
    EXPECT_THAT(bearn(), AllOf(HasSubstr("9 of 12"), testing::Not(HasSubstr("→"))));
    clickWithin("Turns", 0.7, 0.5);
    EXPECT_EQ(read("moment"), "Battle 1 · turn 2");
    clickWithin("Battles", 0.99, 0.5);
    EXPECT_THAT(bearn(), HasSubstr("5 of 5"));
    EXPECT_TRUE(bytesOf(pathFromUtf8(saved().file())) == before);
}

TEST_F(Review, SearchAndFiltersNarrowTheList) {
    type("/BEARN");
    EXPECT_THAT(rows("History"), AllOf(testing::SizeIs(testing::Ge(3U)), Each(testing::Not(HasSubstr("Tom")))));
    press("Esc");
    click("Filters");
    choose("Outcome", "Dangerous");
    EXPECT_THAT(rows("History"), ElementsAre(StartsWith("Tom leaves cover")));
    clickRow("History", "Tom leaves");
    EXPECT_EQ(read("moment"), "Battle 1 · turn 1");
    click("Filters");
    EXPECT_THAT(rows("History"), testing::Not(Contains(HasSubstr("Note: lost"))));
    click("Show slips");
    EXPECT_THAT(rows("History"), Contains(HasSubstr("Note: lost")));
}

TEST_F(Review, ALongSearchReadsOnAsItIsScrolled) {
    for (int note = 0; note < 130; ++note) {
        window->campaign()->document().run(AddNote{fmt::format("smoke {}", note)});
    }
    type("/smoke");
    EXPECT_LT(rows("History").size(), 130U);
    press("Down Ctrl+Home Ctrl+Home Ctrl+Home");
    EXPECT_EQ(rows("History").size(), 130U);
}

TEST_F(Review, ALongHistoryInPlayReadsBackToItsStart) {
    Session other = orRefuse(Session::open(pathFromUtf8(saved().file())));
    orRefuse(other.inBulk([&] {
        for (int note = 0; note < 2100; ++note) {
            orRefuse(other.perform(AddNote{fmt::format("smoke {}", note)}, dice));
        }
    }));
    reopen(ui::toQString(other.name()));
    press("Ctrl+Return");
    EXPECT_THAT(rows("History").front(), HasSubstr("smoke"));
    EXPECT_THAT(rows("History").back(), HasSubstr("Turn 2"));
    press("F6 Ctrl+Home Ctrl+Home");
    EXPECT_EQ(std::ssize(rows("History")), other.head().count + 2);
    EXPECT_THAT(read("The open entry"), HasSubstr("The start of the game"));
}

TEST_F(Review, AChartOrATurningPointLeadsToItsMoment) {
    press("Left Left V");
    EXPECT_THAT(read("French: status by turn"), HasSubstr("turn 1 · 9 of 12"));
    clickWithin("French: status by turn", 0.33, 0.7);
    EXPECT_EQ(read("moment"), "Battle 1 · turn 1");
    press("V");
    clickRow("Turning points", "French: down to 5");
    EXPECT_THAT(bearn(), HasSubstr("9 → 5"));
    press("V");
    click("In every battle");
    EXPECT_THAT(read("Were the dice fair?"), HasSubstr("your own dice: 2 rolls"));
}

TEST_F(Review, NotesBookmarksAndPhotosJoinAPastTurnAndItsReport) {
    QImage large(3000, 1000, QImage::Format_RGB32);
    large.fill(Qt::darkGreen);
    ASSERT_TRUE(large.save(ui::toQString(scratch.path("table.png"))));
    press("Left Left J");
    type("The line <breaks>");
    press("Ctrl+Return B Return");
    drop(scratch.path("table.png"));
    type("At the ford");
    press("Ctrl+Return");
    std::filesystem::remove(pathFromUtf8(scratch.path("table.png")));
    EXPECT_THAT(read("The open entry"),
                AllOf(HasSubstr("The line <breaks>"), HasSubstr("Bookmark"), HasSubstr("At the ford")));
    const Session kept = orRefuse(Session::open(pathFromUtf8(saved().file())));
    const Entry photo = kept.file().entry(kept.head().entry);
    EXPECT_EQ(QImage::fromData(QByteArray::fromStdString(photo.photo)).width(), 1400);
    EXPECT_EQ(photo.headline.turn, 2);

    click("Report…");
    EXPECT_THAT(replaced(read("Preview"), "\n", " "),
                testing::ContainsRegex("lost four figures.*The line <breaks>.*At the ford"));
    for (const auto& [button, file, inside] : {std::tuple{"Web page", "r.html", "data:image/jpeg"},
                                               {"PDF", "r.pdf", "/DCTDecode"},
                                               {"Markdown", "r.md", "At the ford"},
                                               {"CSV", "r.csv", "Béarn"},
                                               {"JSON", "r.json", "\"entries\""}}) {
        click(button);
        giveFile(scratch.path("r"));
        EXPECT_NE(bytesOf(pathFromUtf8(scratch.path(file))).find(inside), std::string::npos) << file;
    }
    click("For a forum");
    EXPECT_THAT(QGuiApplication::clipboard()->text().toStdString(),
                AllOf(HasSubstr("[b]"), HasSubstr("The line <breaks>")));
}

TEST_F(Review, WhatIfPlaysOnInACopy) {
    const Shell original = saved();
    const Words history = original.log();
    press("Left Left Left Left");
    click("What if…");
    press("Return Space");
    EXPECT_NE(saved().file(), original.file());
    EXPECT_EQ(saved().fields("Béarn").at("figures"), 9);
    EXPECT_THAT(read("where"), HasSubstr("Battle 1"));
    EXPECT_EQ(original.log(), history);
}

} // namespace

} // namespace standfast::test
