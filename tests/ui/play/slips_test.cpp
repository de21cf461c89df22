#include "base/text.h"
#include "platform/files.h"
#include "support/scratch.h"
#include "ui/display/table_display.h"
#include "ui/player.h"
#include "ui/theme/qt_text.h"
#include "ui/widgets/actions.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QScrollBar>
#include <QSplitter>
#include <QTest>

namespace standfast::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class BusyUmpire : public Player {
public:
    void openUnits() const {
        openAfter({"add Line --rules lone-warrior --side Red start=20 engaged=yes",
                   "add Guard --rules lone-warrior --side Red class=veteran engaged=yes",
                   "add Levy --rules lone-warrior --side Blue class=militia engaged=yes",
                   "add Scouts --rules lone-warrior --side Blue --hidden yes"});
    }

    void openMen() const {
        openAfter({"add Tom --rules bottle --side Red bottle=3 in_cover=yes group=Crew",
                   "add Ned --rules bottle --side Red bottle=4 group=Crew"});
    }

    void sendKey(int key, const QString& text, Qt::KeyboardModifiers modifiers = {}, bool held = false) const {
        QKeyEvent event(QEvent::KeyPress, key, modifiers, text, held);
        QApplication::sendEvent(QApplication::focusWidget(), &event);
        processEvents();
    }

    [[nodiscard]] QRect placeOf(const QString& name) const {
        return {control(name)->mapTo(window.get(), QPoint()), control(name)->size()};
    }

    [[nodiscard]] std::string offered() const { return asText(pending().testPreview()->inputs.at("dilemma")); }

    static std::string displayed() {
        for (const QWidget* each : QApplication::topLevelWidgets()) {
            if (qobject_cast<const ui::TableDisplay*>(each) != nullptr) {
                return each->accessibleDescription().toStdString();
            }
        }
        throw std::runtime_error("There is no table display");
    }
};

TEST_F(BusyUmpire, ALossThatWasStruckOutInErrorIsPutBackAfterFurtherPlay) {
    openUnits();
    press("- 3 Return");
    press("F6 Ctrl+Del");
    saved()("test losses --who Line lost=1");
    ASSERT_TRUE(eventually([&] { return rows("History").back().find("19") != std::string::npos; }));
    clickRow("History", "Struck out");
    click("Put back");
    EXPECT_EQ(saved().fields("Line").at("figures"), 16);
    clickRow("History", "Struck out");
    EXPECT_FALSE(sees("Put back"));
}

TEST_F(BusyUmpire, ALossOnTheWrongUnitIsMovedWithinItsOwnTurn) {
    openUnits();
    press("- 3 Return Ctrl+Return");
    clickRow("History", "Line loses");
    click("Correct");
    press("4");
    type("Guard");
    press("Return");
    EXPECT_EQ(saved().fields("Line").at("figures"), 20);
    EXPECT_EQ(saved().fields("Guard").at("figures"), 9);
    const std::string report = saved()("export --format md").at("text");
    const std::size_t firstTurn = report.find("# Turn 1");
    EXPECT_THAT(report.substr(firstTurn, report.find("\n#", firstTurn) - firstTurn), HasSubstr("Guard loses 3"));
}

TEST_F(BusyUmpire, TheWrongTestIsChangedForTheRightOneAndKeepsItsDie) {
    openAfter({"add Tom --rules featherstone --side Red",
               "add Line --rules lone-warrior --side Red start=20 engaged=yes", "test 1 --who Line --dice 7"});
    clickRow("History", "Line");
    click("Correct");
    press("4");
    type("Action 2");
    press("Return");
    EXPECT_THAT(rows("History").back(), AllOf(HasSubstr("Action 2"), HasSubstr("7")));
}

TEST_F(BusyUmpire, ALossThatIsAmendedToNothingIsStruckOut) {
    openUnits();
    press("- 3 Return Ctrl+E 0 Return");
    EXPECT_EQ(saved().fields("Line").at("figures"), 20);
}

TEST_F(BusyUmpire, ANumberThatIsClickedAndTypedTakesThePlaceOfTheOld) {
    openUnits();
    press("F2");
    click("Figures left");
    type("5");
    press("Return");
    EXPECT_EQ(saved().fields("Line").at("figures"), 5);
}

TEST_F(BusyUmpire, NothingTypedForALossBecomesADie) {
    openUnits();
    press("- 1 2 Return");
    EXPECT_EQ(saved().fields("Line").at("figures"), 8);
    press("- 9 Return");
    EXPECT_THAT(read("hint"), HasSubstr("only 8 left"));
    press("8 Return - 3 Return");
    EXPECT_THAT(saved().log(), testing::SizeIs(6));
    EXPECT_THAT(saved().log().back(), StartsWith("Line is wiped out"));
}

TEST_F(BusyUmpire, OneIntentIsOneRollAndAnotherIsOneKeyAway) {
    openMen();
    press("Space Space");
    sendKey(Qt::Key_Space, " ", {}, true);
    EXPECT_THAT(saved().log(), testing::SizeIs(3));
    EXPECT_THAT(notice(), HasSubstr("Shift+Space"));
    press("Shift+Space Down");
    QTest::mouseDClick(window->windowHandle(), Qt::LeftButton, {}, placeOf("Roll").center());
    EXPECT_THAT(saved().log(), testing::SizeIs(5));
}

TEST_F(BusyUmpire, NothingMovesUnderTheMouse) {
    openUnits();
    const auto places = [&] {
        return std::vector{placeOf("Undo"), placeOf("Secret"), placeOf("Faces of your own dice"), placeOf("Outcome")};
    };
    const auto before = places();
    for (const char* keys :
         {"V Return 1 Return", "F 2 Return", "Down Ctrl+Shift+R 1", "Ctrl+Shift+R 1", "Ctrl+Return"}) {
        press(keys);
        EXPECT_EQ(places(), before) << keys;
    }
}

TEST_F(BusyUmpire, TheCardSaysWhoseItIsAndAmendsItself) {
    openUnits();
    press("1 Return Down 2 Return Down");
    EXPECT_EQ(read("whose"), "EARLIER, FOR GUARD");
    clickRow("History", "Line charges");
    QTest::mouseClick(control("Outcome")->findChildren<QAbstractButton*>().at(1), Qt::LeftButton); // Its own Correct.
    processEvents();
    clickRow("picks", "Amend");
    press("9 Return");
    EXPECT_THAT(saved().log().back(), AllOf(StartsWith("Guard advances"), HasSubstr("Amended")));
}

TEST_F(BusyUmpire, AnEarlierEntryIsStruckOutFromTheHistory) {
    openMen();
    press("- 3 Down - 1");
    clickRow("History", "Tom is badly");
    press("Ctrl+Del");
    EXPECT_EQ(saved().fields("Tom").at("wound"), "none");
    EXPECT_EQ(saved().fields("Ned").at("wound"), "graze");
}

TEST_F(BusyUmpire, TicksWaitWhileAnotherIsLookedAt) {
    openMen();
    press("S L Down H Up S");
    EXPECT_EQ(read("sum"), "3 bottle + 2 incoming + 3 melee + 2 cover = 10");
    press("Down");
    EXPECT_EQ(read("sum"), "4 bottle − 3 harangue = 1");
    press("Ctrl+Return Up");
    EXPECT_EQ(read("sum"), "3 bottle + 2 cover = 5");
}

TEST_F(BusyUmpire, TheDilemmaFitsTheMan) {
    openMen();
    EXPECT_EQ(offered(), "leave-cover");
    press("Down");
    EXPECT_EQ(offered(), "charge");
    press("D 2 9 Return");
    EXPECT_EQ(offered(), "lean-out");
    press("- 1");
    EXPECT_EQ(offered(), "fight-on");
    press("1 Return");
    EXPECT_EQ(offered(), "rally");
    EXPECT_THAT(rows("Roster"), ElementsAre(StartsWith("Red"), "Crew", StartsWith("Tom"), HasSubstr("retires")));
}

TEST_F(BusyUmpire, StepsWorkOnAGroup) {
    openMen();
    clickRow("Roster", "Crew");
    press("- 2 I Home");
    for (const char* name : {"Tom", "Ned"}) {
        EXPECT_EQ(saved().fields(name).at("wound"), "light");
        EXPECT_EQ(saved().fields(name).at("in_cover"), true);
    }
}

TEST_F(BusyUmpire, NStaysWithTheSideToMove) {
    openUnits();
    press("N");
    EXPECT_EQ(pending().testPreview()->taker.name(), "Line");
    press("N");
    EXPECT_EQ(pending().testPreview()->taker.name(), "Guard");
    press("N");
    EXPECT_EQ(pending().testPreview()->taker.name(), "Line");
    press("Ctrl+Right Ctrl+3 N N");
    EXPECT_EQ(pending().testPreview()->taker.name(), "Levy");
    press("Ctrl+Left N");
    EXPECT_EQ(pending().testPreview()->taker.name(), "Line");
}

TEST_F(BusyUmpire, AKeyThatCannotActSaysWhy) {
    openUnits();
    for (const auto& [key, why] : {std::pair{"Ctrl+Y", "nothing to redo"},
                                   {"K", "does not apply to Line"},
                                   {"I", "no part in this test"},
                                   {".", "No group"},
                                   {"Ctrl+Left", "No side has moved"},
                                   {"Q", "does nothing"}}) {
        press(key);
        EXPECT_THAT(notice(), HasSubstr(why));
    }
}

TEST_F(BusyUmpire, EscAndANewBattleClearTheFilter) {
    openUnits();
    for (const char* keys : {"Esc", "Ctrl+Shift+Enter Return Return 2 Return"}) {
        type("/Lev");
        clickRow("Roster", "Levy");
        EXPECT_THAT(rows("Roster"), testing::SizeIs(2));
        press(keys);
        EXPECT_THAT(rows("Roster"), testing::SizeIs(6)) << keys;
    }
}

TEST_F(BusyUmpire, KeysWorkOnOtherLayouts) {
    openMen();
    sendKey(0x42B, "ы");
    sendKey(0x39B, "λ");
    EXPECT_EQ(read("sum"), "3 bottle + 1 incoming + 3 melee + 2 cover = 9");
    press("7 Enter");
    EXPECT_THAT(saved().log().back(), HasSubstr("7 against 9"));
    sendKey(0x42F, {}, Qt::ControlModifier);
    EXPECT_THAT(notice(), StartsWith("Undone"));
    sendKey(Qt::Key_QuoteDbl, {}, Qt::ControlModifier);
    EXPECT_TRUE(sees("Forces"));
}

TEST_F(BusyUmpire, ACharacterTypedWithAltGrIsAPlainKey) {
    constexpr Qt::KeyboardModifiers altGr = Qt::ControlModifier | Qt::AltModifier;
    openAfter({"add Guard --rules lone-warrior --side Red"});
    sendKey(Qt::Key_Minus, "-", altGr);
    press("3 Return");
    EXPECT_THAT(read("outcome"), HasSubstr("loses 3 figures"));
    EXPECT_EQ(ui::plainKeyOf(QKeyEvent(QEvent::KeyPress, Qt::Key_N, altGr, "n")), QString());
}

TEST_F(BusyUmpire, ARightToLeftNameDoesNotTurnItsSentenceRound) {
    openAfter({"add גדוד --rules lone-warrior --side Red"});
    press("- 3 Return");
    const QString shown = ui::toQString(read("outcome"));
    EXPECT_TRUE(shown.contains("loses 3 figures"));
    EXPECT_FALSE(shown.isRightToLeft());
}

TEST_F(BusyUmpire, SixteenShowAtOnceAndRollStaysInSightOnASmallScreen) {
    Words forces;
    for (int unit = 0; unit < 16; ++unit) {
        forces.push_back(
            fmt::format("add U{} --rules lone-warrior --side S{} engaged=yes group=G{}", unit, unit / 8, unit / 4));
    }
    openAfter(forces);
    window->resize(1366, 768);
    processEvents();
    EXPECT_EQ(qobject_cast<QAbstractItemView*>(control("Roster"))->verticalScrollBar()->maximum(), 0);
    press("Ctrl+= Ctrl+= Ctrl+= Ctrl+= Ctrl+= 1 Return");
    window->resize(1280, 720);
    for (const int left : {1, 500, 2000}) {
        processEvents();
        window->findChild<QSplitter*>()->setSizes({left, 780});
        processEvents();
        ASSERT_EQ(window->size(), QSize(1280, 720));
        for (const char* name : {"needs", "Roll"}) {
            EXPECT_EQ(control(name)->visibleRegion().boundingRect(), control(name)->rect()) << name << " at " << left;
        }
    }
}

TEST_F(BusyUmpire, AMissIsNotOverruledIntoHitsThatCostNothing) {
    openAfter({"add Foot --rules lone-warrior --side Crown start=12", "add Levy --rules lone-warrior --side Rebels",
               "use volleys", "test volley --who Foot target=Levy shots=2 --dice 1,2"});
    const Words before = saved().log();
    press("Ctrl+L");
    EXPECT_THAT(notice(), HasSubstr("Amend the dice"));
    EXPECT_EQ(saved().log(), before);
}

TEST_F(BusyUmpire, TheDisplayKeepsSecretsUntilTheyAreShown) {
    openUnits();
    click("Display");
    EXPECT_THAT(displayed(), StartsWith("To roll: Line · Action 1 · A d20 against 20 figures"));
    press("1 Return Ctrl+Return End 1 Return Ctrl+Shift+H");
    EXPECT_THAT(displayed(),
                AllOf(HasSubstr("Turn 1 · Action 1"), HasSubstr("Line charges"), Not(HasSubstr("Scouts charge\n"))));
    press("Up Ctrl+Shift+K");
    type("12,12,12");
    press("Return - 3 Return");
    EXPECT_THAT(displayed(), Not(testing::AnyOf(HasSubstr("retreating"), HasSubstr("back half"), HasSubstr("of 22"),
                                                HasSubstr("against 7"))));
    click("Show the table what secret rolls did");
    EXPECT_THAT(displayed(), AllOf(HasSubstr("Levy retreating, back half a move"), HasSubstr("12 of 22 in the fight")));
}

TEST_F(BusyUmpire, AOneOffGameHasRemindersAndEndsWithItsReport) {
    click("New game");
    press("Return");
    click("Scenario");
    clickRow("picks", "Turns");
    type("Night falls");
    choose("Moves first", "Blue");
    fill("Last turn", "2");
    press("Return Ctrl+Return");
    EXPECT_THAT(read("where"), HasSubstr("Turn 2 of 2  ·  Blue to move"));
    EXPECT_EQ(read("reminders"), "Night falls");
    click("Finish");
    press("3");
    type("A draw");
    click("OK");
    press("1");
    EXPECT_EQ(saved()("battle").at("battles").at(0).at("ending"), "A draw");
    EXPECT_THAT(front()->windowTitle().toLower().toStdString(), HasSubstr("report"));
}

TEST_F(BusyUmpire, NewerRulesAreOfferedAndNeverForced) {
    const std::string old =
        "add Tom --side Red bottle=3 --rules \"" + utf8(sourcePath("tests/fixtures/rule-format-1/bottle.toml")) + "\"";
    openAfter({old});
    EXPECT_THAT(read("newer rules"), HasSubstr("newer version of Bottle"));
    EXPECT_FALSE(sees("In cover"));
    click("See what changes…");
    press("Return");
    EXPECT_TRUE(sees("In cover"));
    EXPECT_FALSE(sees("newer rules"));
    press("Ctrl+Z");
    click("Keep the old version");
    reopen("Prepared");
    EXPECT_FALSE(sees("newer rules"));
}

TEST_F(BusyUmpire, HelpOpensTheManual) {
    click("Help");
    EXPECT_THAT(read("Page of the manual"), StartsWith("Umpiring a battle"));
    clickRow("Contents", "Lone Warrior");
    EXPECT_THAT(read("Page of the manual"), HasSubstr("Who owes which action"));
}

TEST_F(BusyUmpire, TheManualIsSearchedByTyping) {
    click("Help");
    type("backup go back");
    EXPECT_THAT(read("Page of the manual"), StartsWith("Your files, and backups"));
}

TEST_F(BusyUmpire, AMistypedLossIsMendedInThreeKeys) {
    openUnits();
    press("- 8 Return");
    EXPECT_EQ(saved().fields("Line").at("figures"), 12);
    press("Ctrl+E 1 Return");
    EXPECT_EQ(saved().fields("Line").at("figures"), 19);
    EXPECT_EQ(saved()("record Line").at("record").at(0).at("losses"), 1);
}

TEST_F(BusyUmpire, CoverThatIsTickedIsKeptWithNoRollHoweverTheUmpireMovesOn) {
    openUnits();
    press("R Down");
    EXPECT_EQ(saved().fields("Line").at("terrain"), "soft");
    press("R R Ctrl+Return");
    EXPECT_EQ(saved().fields("Guard").at("terrain"), "hard");
    press("Down R Esc Up");
    EXPECT_EQ(saved().fields("Levy").at("terrain"), "open");
    press("Down R");
    const Shell game = saved();
    restart();
    EXPECT_EQ(game.fields("Levy").at("terrain"), "soft");
}

} // namespace
} // namespace standfast::test
