#include "base/text.h"
#include "ui/player.h"
#include "ui/theme/qt_text.h"

#include <QClipboard>

namespace standfast::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

class OwnRules : public Player {
public:
    void paste(const std::string& text) const {
        QGuiApplication::clipboard()->setText(ui::toQString(text));
        click("Paste a sheet");
    }

    void typeLines(const QStringList& lines) {
        for (const QString& line : lines) {
            type(line);
            press("Return");
        }
    }

    [[nodiscard]] bool comesToSay(const std::string& words) const {
        return eventually([&] { return read("fault").find(words) != std::string::npos; });
    }

    /// Plays with one unit, which is shaken by its first roll.
    void expectItsShakenUnitOwesARally() {
        QGuiApplication::clipboard()->setText("Red\n1st Foot, 12 figures");
        click("Play");
        ASSERT_TRUE(eventually([&] { return sees("Import"); }));
        press("Ctrl+V");
        click("Import");
        press("Home 3 , 3 Return Ctrl+Return");
        EXPECT_EQ(saved().fields("1st Foot").at("state"), "shaken");
        EXPECT_THAT(saved().due(), ElementsAre("1st Foot:rally"));
    }

    const std::string sheet = bytesOf(sourcePath("tests/sheets/morale-and-rally.txt"));
};

TEST_F(OwnRules, APastedSheetIsRolledInThreeClicksAndThenPlayed) {
    click("Your own rules");
    paste(sheet);
    click("Roll");
    EXPECT_THAT(read("outcome"), HasSubstr("2d6"));
    expectItsShakenUnitOwesARally();
}

TEST_F(OwnRules, OneIsTypedFromPaperJustAsItIsPrinted) {
    click("Your own rules");
    typeLines(ui::toQString(sheet).split('\n', Qt::SkipEmptyParts));
    ASSERT_TRUE(comesToSay("ready to play"));
    expectItsShakenUnitOwesARally();
}

TEST_F(OwnRules, AMeleeIsTriedWithNoEnemyOnTheRoster) {
    click("Your own rules");
    paste("Melee\nBoth sides roll a D6\n+1 Veteran\n-1 Shaken\n\nDraw: fight on\nWin by 1+: loser is "
          "shaken\n\nRally\nRoll a D6: it rallies on 4+\n");
    click("Roll");
    EXPECT_THAT(read("outcome"), HasSubstr("the enemy"));
    EXPECT_THAT(read("outcome"), HasSubstr("margin"));
}

TEST_F(OwnRules, AGapIsNamedAndWhatWasTypedIsThereNextTime) {
    click("Your own rules");
    typeLines({"Nerve", "2d6", "", "8+ Holds", "6 or less Runs"});
    EXPECT_TRUE(comesToSay("no result covers 7"));
    click("Play");
    click("Close");
    restart();
    click("House rules");
    clickRow("Rule sets", "My rules");
    click("Edit");
    EXPECT_THAT(rows("Results"), ElementsAre("8+", "6 or less", ""));
    clickRow("Results", "8+");
    typeLines({"7+"});
    EXPECT_TRUE(comesToSay("ready to play"));
    click("Close");
    press("Ctrl+1");
    EXPECT_TRUE(sees("My rules"));
}

TEST_F(OwnRules, DoubtsAreKeptUntilTheyHaveBeenChecked) {
    const auto reopenRules = [this] {
        click("Close");
        restart();
        click("House rules");
        clickRow("Rule sets", "My rules");
        click("Edit");
    };
    click("Your own rules");
    paste(sheet + "\nGuards re-roll any failure.\n");
    fill("Name of the rules", "My rules");
    reopenRules();
    EXPECT_TRUE(comesToSay("1 line under “As pasted” needs a look"));
    clickWithin("Tests", 0.9, 0.5);
    EXPECT_THAT(rows("As pasted"), Contains(HasSubstr("re-roll any failure.")));
    click("I have checked these");
    reopenRules();
    EXPECT_TRUE(comesToSay("ready to play"));
}

TEST_F(OwnRules, DoubtsAreShownAtOnceAndAPasteCanBeUndone) {
    click("Your own rules");
    paste("A pleasant evening.");
    EXPECT_THAT(read("fault"), HasSubstr("No test was found"));
    paste(sheet + "\nGuards re-roll any failure.\n");
    EXPECT_THAT(rows("As pasted"), Contains(HasSubstr("re-roll any failure.\nNot understood")));
    click("Undo");
    EXPECT_THAT(rows("Modifiers"), ElementsAre(""));
    click("Close");
    EXPECT_TRUE(preferences->library().items().empty());
}

} // namespace
} // namespace standfast::test
