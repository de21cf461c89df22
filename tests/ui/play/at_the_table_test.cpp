#include "rulefile/format_defaults.h"
#include "ui/display/table_display.h"
#include "ui/player.h"

#include <QScreen>
#include <QTest>

#include <QAction>
#include <algorithm>
#include <set>

namespace standfast::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

class AtTheTable : public Player {
public:
    [[nodiscard]] Json lastResults() const { return saved()("log --last 1")["entries"][0]["results"]; }
};

TEST_F(AtTheTable, AnOwedTestTakesTwoKeys) {
    openSample("The Road to Fort Anne");
    find("Light");
    for (int owed = 3; owed > 0; --owed) {
        ASSERT_EQ(saved().due().size(), owed);
        press("N Space");
    }
    EXPECT_THAT(saved().due(), IsEmpty());
}

TEST_F(AtTheTable, AnOwedTestWithTwoFactorsTakesAtMostFiveKeys) {
    openSample("The Road to Fort Anne");
    press("N A U Space");
    EXPECT_EQ(lastResults()[0]["factors"].size(), 2U);
}

TEST_F(AtTheTable, AGroupOfSixWithASharedFactorTakesAtMostEightKeys) {
    openAfter({"add Officer --rules bottle --side Revenue bottle=2", "add Ned --rules bottle --side Crew bottle=1",
               "add B --rules bottle --side Crew bottle=2", "add C --rules bottle --side Crew bottle=3",
               "add D --rules bottle --side Crew bottle=3", "add E --rules bottle --side Crew bottle=4",
               "add F --rules bottle --side Crew bottle=5"});
    press("/ N E Return G S");
    EXPECT_THAT(read("Odds"), HasSubstr("6: 65%"));
    press("Space");
    ASSERT_EQ(lastResults().size(), 6U);
    for (const Json& result : lastResults()) {
        EXPECT_EQ(result["factors"][1]["label"], "Shots at him × 1");
    }
}

TEST_F(AtTheTable, OneManOfAGroupIsAdjustedAloneAndOneIsLeftOut) {
    openSample("Moonfleet Cove");
    type("gs,ned");
    press("Return . . B 1 , 1 , 1 , 1 , 1 Return");
    const Json results = lastResults();
    ASSERT_EQ(results.size(), 5U);
    EXPECT_THAT(results[0].dump(), Not(HasSubstr("Blunderbuss")));
    EXPECT_THAT(results[1].dump(), AllOf(HasSubstr("Tom Reed"), HasSubstr("Blunderbuss"), HasSubstr("Shots at him")));
}

TEST_F(AtTheTable, TicksAndTypedDiceOutliveALossAndTheChartFollowsTheChain) {
    openAfter({"add Foot --rules lone-warrior --side Crown class=irregular start=12 figures=8"});
    press("E 1 2 Return");
    EXPECT_THAT(read("Odds"), Not(HasSubstr("+1 in melee")));
    press("- 2 Return");
    ASSERT_TRUE(pending().wanted());
    press("1 Return");
    EXPECT_EQ(Json({lastResults()[0]["test"], lastResults()[0]["dice"][0]["face"], lastResults()[0]["outcome"]}),
              Json({"2", 12, "half-fire"}));
    press("7 Return A");
    EXPECT_THAT(notice(), HasSubstr("your dice (7) were put aside"));
}

TEST_F(AtTheTable, AnAmendmentSaysWhenAnotherTestWouldSuitAndWhenItIsDropped) {
    openSample("The Road to Fort Anne");
    press("1 Return Ctrl+E A Return");
    EXPECT_EQ(lastResults()[0]["factors"].size(), 1U);
    press("Ctrl+E R");
    EXPECT_THAT(read("amending"), HasSubstr("suggest Action 3"));
    press("Down");
    EXPECT_THAT(notice(), HasSubstr("amendment was not made"));
}

TEST_F(AtTheTable, AGroupLeavesOutThoseWhoCannotTest) {
    openAfter({"add Foot --rules lone-warrior --side Crown",
               "add Gun --rules lone-warrior --side Crown class=artillery",
               "add Horse --rules lone-warrior --side Crown class=cavalry"});
    press("G Space");
    EXPECT_EQ(lastResults().size(), 2U);
}

TEST_F(AtTheTable, LossesWoundsAndPointsShareAKey) {
    openAfter({"add Foot --rules lone-warrior --side A", "add Tom --rules bottle --side A bottle=3",
               "add Line --rules portable-wargame --side A"});
    press("- 3 Return Down - 2 Down - 1 Space");
    EXPECT_EQ(saved().fields("Foot")["figures"], 9);
    EXPECT_EQ(saved().fields("Tom")["wound"], "light");
    EXPECT_EQ(saved().fields("Line")["sp"], 3);
    press("Up Up Ctrl+Z Ctrl+Z Ctrl+Z - 1 1 Return");
    EXPECT_EQ(saved().fields("Foot")["figures"], 1);
}

TEST_F(AtTheTable, AMeleeQueuesTheWinnersTest) {
    openSample("The Road to Fort Anne");
    press("M 3");
    EXPECT_THAT(saved().due(), ElementsAre("44th Foot:1", "Régiment de Béarn:8"));
    EXPECT_THAT(rows("Roster"), Contains(HasSubstr("Owes Action 8: won or drew a melee")));
}

TEST_F(AtTheTable, TheSuggestedActionFollowsWhatIsTicked) {
    openSample("The Road to Fort Anne");
    EXPECT_EQ(pending().testPreview()->test->id, "2");
    press("R R");
    EXPECT_EQ(pending().testPreview()->test->id, "4");
    press("Shift+E Shift+E Ctrl+S");
    EXPECT_THAT(saved().due(), Not(Contains(StartsWith("York"))));
}

TEST_F(AtTheTable, ATypedDilemmaIsOfferedAgainAfterARestart) {
    openSample("Moonfleet Cove");
    type("d8hides");
    press("Return");
    type("lights the beacon");
    press("Return 1 Return");
    EXPECT_EQ(read("outcome"), "Black Jack hides");
    reopen("Moonfleet Cove");
    press("D 9 9 Return");
    EXPECT_EQ(read("outcome"), "Black Jack lights the beacon");
}

TEST_F(AtTheTable, ASideRollsAllItOwesAndEndingTheTurnWarnsOfTheRest) {
    openSample("The Road to Fort Anne");
    press("Ctrl+Shift+R Return");
    EXPECT_THAT(read("Outcome"), AllOf(HasSubstr("York Militia"), HasSubstr("44th Foot")));
    press("Ctrl+Right");
    EXPECT_THAT(read("where"), HasSubstr("French to move"));
    press("Ctrl+Return");
    EXPECT_THAT(read("where"), HasSubstr("Turn 2 of 10  ·  British to move"));
    EXPECT_THAT(notice(), HasSubstr("still owed: Régiment de Béarn"));
}

TEST_F(AtTheTable, TheUmpireOverrulesAmendsNotesAndRewinds) {
    openSample("Moonfleet Cove");
    press("4 Return Ctrl+E S Space");
    EXPECT_EQ(read("outcome"), "Black Jack stays in cover");
    EXPECT_THAT(saved().log().back(), HasSubstr("Amended · Safe · own d10: 4 against 4"));
    press("Ctrl+L 1");
    type("Desperate");
    press("Return Ctrl+J");
    type("The lugger shows a light");
    press("Ctrl+Return");
    reopen("Moonfleet Cove");
    EXPECT_EQ(read("outcome"), "Black Jack leaves cover under fire");
    EXPECT_THAT(rows("History").at(4), HasSubstr("Overruled: Desperate"));

    press("F6 Up Up Ctrl+B");
    EXPECT_EQ(saved().fields("Black Jack")["in_cover"], true);
    EXPECT_THAT(rows("History").at(5), StartsWith("Undone\nNote: The lugger"));
    press("Ctrl+Z");
    EXPECT_EQ(saved().log().back(), "Note: The lugger shows a light");
}

TEST_F(AtTheTable, AnAmendmentAsksForADieOnlyWhenTheChainGrows) {
    openSample("The Road to Fort Anne");
    press("1 0 Return Ctrl+E U Space");
    EXPECT_EQ(read("outcome"), "Roll another d12");
    press("7 Return");
    EXPECT_THAT(saved().log().back(), AllOf(HasSubstr("10 + 1 = 11"), HasSubstr("7 + 1 = 8")));
}

TEST_F(AtTheTable, KeysReachTheGameWhileTheTableDisplayHasThem) {
    openSample("Moonfleet Cove");
    press("Ctrl+T");
    const auto windows = QApplication::topLevelWidgets();
    QWidget* display = *std::ranges::find(windows, "Table display", &QWidget::accessibleName);
    QTest::keyClick(display, Qt::Key_Space);
    QTest::keyClick(display, Qt::Key_Return, Qt::ControlModifier);
    EXPECT_THAT(saved().log(), testing::ElementsAre(testing::_, HasSubstr("Black Jack"), HasSubstr("Turn 2")));
}

TEST_F(AtTheTable, TheTableDisplayTellsHowABattleEnded) {
    openAfter({"add Tom --side Red bottle=3 --rules bottle", "finish --winner Red --result Narrowly"});
    press("Ctrl+T");
    const auto windows = QApplication::topLevelWidgets();
    const QWidget* display = *std::ranges::find(windows, "Table display", &QWidget::accessibleName);
    EXPECT_THAT(display->accessibleDescription().toStdString(), HasSubstr("\nRed won: Narrowly\n"));
}

TEST_F(AtTheTable, TheTableDisplayKeepsAnAmbushToItself) {
    openSample("The Road to Fort Anne");
    press("Ctrl+T 1 Return");
    const auto windows = QApplication::topLevelWidgets();
    const QWidget* display =
        *std::ranges::find_if(windows, [](QWidget* each) { return qobject_cast<ui::TableDisplay*>(each) != nullptr; });
    const auto shown = [&] { return display->accessibleDescription().toStdString(); };
    EXPECT_TRUE(display->isFullScreen());
    EXPECT_EQ(display->screen()->name(), "table");
    press("N Ctrl+Shift+K 1 Return Ctrl+Shift+K");
    find("Hurons");
    press("- 2 Return T 1 Return 1 Return");
    EXPECT_THAT(shown(), AllOf(StartsWith("Turn 1 of 10 · British to move"), HasSubstr("York Militia stands and fires"),
                               Not(HasSubstr("Hurons")), Not(HasSubstr("of 28"))));
    press("Ctrl+Shift+H");
    EXPECT_THAT(shown(), AllOf(HasSubstr("\nHurons in ambush"), Not(HasSubstr("Hurons charge"))));
}

TEST_F(AtTheTable, TheSheetOfKeysAndTheFactorsHelpComeFromTheRules) {
    openSample("Moonfleet Cove");
    press("F1");
    EXPECT_THAT(read("Keys"), AllOf(HasSubstr("Blunderbuss"), HasSubstr("Go to the next owed test")));
    press("Esc ?");
    EXPECT_THAT(read("Bottle · Nerve"), HasSubstr("Our ruling: Only the worst wound counts."));
}

TEST_F(AtTheTable, ANameThatMatchesNoOneCannotRollForSomeoneElse) {
    openSample("Moonfleet Cove");
    find("zzz");
    press("Space");
    EXPECT_EQ(saved().log().size(), 1U);
}

TEST_F(AtTheTable, NoCommandHasALetterThatARuleFileMayGiveToAFactor) {
    openSample("Moonfleet Cove");
    std::set<char> letters;
    for (const auto& [menu, actions] : window->campaign()->play().allActions().byMenu()) {
        for (const QAction* action : actions) {
            if (const QString key = action->property("plainKey").toString(); key.size() == 1 && key[0].isLetter()) {
                letters.insert(key[0].toLatin1());
            }
        }
    }
    EXPECT_EQ(std::string(letters.begin(), letters.end()), formatDefaults().reservedKeys);
}

TEST_F(AtTheTable, AmendingAnOverruledTestSaysWhatBecomesOfTheOverruling) {
    openAfter({"add Line --rules force-track --side Red", "test setback --who Line --dice 6", "overrule shrugs"});
    press("Ctrl+E");
    EXPECT_THAT(read("amending"), HasSubstr("let the dice decide again"));
}

} // namespace
} // namespace standfast::test
