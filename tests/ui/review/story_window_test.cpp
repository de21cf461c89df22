#include "base/text.h"
#include "ui/player.h"
#include "ui/theme/qt_text.h"

#include <QClipboard>
#include <QDirIterator>
#include <QMimeData>
#include <QTextBrowser>

namespace standfast::test {
namespace {

using namespace testing;

class StoryWindow : public Player {
public:
    void fight(const Words& more = {}) const {
        Words commands{"add Guards --side Crown --rules lone-warrior",
                       "add \"9th Foot\" --side Crown --rules lone-warrior",
                       "add Farmers --side Rebels --rules lone-warrior",
                       "test fire --who Guards target=Farmers lost=3",
                       "next-turn",
                       "test fire --who Farmers target=Guards lost=5"};
        commands.insert(commands.end(), more.begin(), more.end());
        openAfter(commands);
    }

    /// The first link of those words that comes after some others.
    void follow(const QString& after, const QString& link) const {
        auto* page = qobject_cast<QTextBrowser*>(control("Preview"));
        QTextCursor found = page->document()->find(link, page->document()->find(after));
        ASSERT_FALSE(found.isNull()) << link.toStdString();
        found.setPosition(found.selectionStart() + 2);
        page->setTextCursor(found);
        clickAt(page->viewport(), page->cursorRect(found).center());
        processEvents();
    }

    [[nodiscard]] std::string story() const { return saved()("export --format md --story")["text"]; }
};

TEST_F(StoryWindow, ThePlayersWordsSurviveLaterPlayAndAreMarkedWhenTheirFactsChange) {
    fight();
    press("Ctrl+Shift+P");
    follow("The Farmers lost three", "Rewrite");
    fill("Your words", "The Guards fired first.");
    click("Save");
    follow("The Guards lost five", "Hide");
    EXPECT_THAT(story(), AllOf(HasSubstr("The Guards fired first."), Not(HasSubstr("lost three figures")),
                               Not(HasSubstr("Guards lost five"))));
    press("Esc");
    for (const char* line : {"next-turn", "test losses --who Farmers lost=1"}) {
        saved()(line);
    }
    EXPECT_THAT(runCli(saved().withFile({"export", "--format", "md", "--story"})).err, IsEmpty());
    saved()("amend --entry 4 lost=4");
    ASSERT_TRUE(eventually([&] { return window->campaign()->document().history().head().count == 11; }));
    press("Ctrl+Shift+P");
    EXPECT_THAT(read("Preview"),
                AllOf(HasSubstr("The Guards fired first."), HasSubstr("The facts have changed since you wrote this")));
    follow("The Guards fired first.", "words back");
    EXPECT_THAT(story(), HasSubstr("The Farmers lost four figures"));
}

TEST_F(StoryWindow, APhotoMovesAndABlogGetsPlainTextWithNumberedPictures) {
    fight();
    QImage photo(80, 60, QImage::Format_RGB32);
    photo.fill(Qt::red);
    ASSERT_TRUE(photo.save(ui::toQString(scratch.path("table.png"))));
    drop(scratch.path("table.png"));
    type("The wall");
    press("Ctrl+Enter Ctrl+Shift+P");
    EXPECT_GT(story().find("The wall"), story().find("Guards lost five"));
    follow("The wall", "Move it up");
    EXPECT_LT(story().find("The wall"), story().find("Guards lost five"));

    click("For a blog");
    const std::string html = QGuiApplication::clipboard()->mimeData()->html().toStdString();
    EXPECT_THAT(html, AllOf(HasSubstr("<p>The Guards lost five"), Not(HasSubstr("<svg")), Not(HasSubstr("data:")),
                            HasSubstr("[Picture 01.jpg] The wall"), HasSubstr("[Picture 02.png]")));
    Words files;
    for (QDirIterator each(preferences->campaignFolder(), {"0*"}, QDir::Files, QDirIterator::Subdirectories);
         each.hasNext();) {
        EXPECT_FALSE(QImage(each.next()).isNull());
        files.push_back(each.fileName().toStdString());
    }
    EXPECT_THAT(files, IsSupersetOf({"01.jpg", "02.png"}));
}

TEST_F(StoryWindow, ReviewSaysWhoDidMostAndFindsAnEntryByAllItsWords) {
    fight({"set \"9th Foot\" figures=2", "test 10 --who Guards --who \"9th Foot\" --dice 1,12"});
    press("Ctrl+2");
    for (int view = 0; view < 6 && !sees("Records"); ++view) {
        press("V");
    }
    EXPECT_THAT(rows("Records"), ElementsAre(StartsWith("Farmers"), StartsWith("Guards"), StartsWith("9th Foot")));
    press("/");
    type("rout 9th foot");
    EXPECT_TRUE(eventually([&] { return rows("History").size() == 1; }));
    EXPECT_THAT(rows("History"), ElementsAre(StartsWith("9th Foot scatters")));
}

TEST_F(StoryWindow, ThePaletteFindsTheCommandsOfOtherTabs) {
    fight();
    command("bookmark this moment");
    type("Noon");
    press("Enter");
    EXPECT_TRUE(sees("moment"));
    EXPECT_EQ(saved().log().back(), "Bookmark: Noon");
}

} // namespace
} // namespace standfast::test
