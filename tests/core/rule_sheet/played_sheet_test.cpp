// What rules from a sheet work out for themselves, once they are played.

#include "support/shell.h"

namespace standfast::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class PlayedSheet : public CampaignTest {
public:
    PlayedSheet() {
        const std::string rules = scratch.path("own.toml");
        reading = jsonFrom({"read-sheet", scratch.write("sheet.txt", R"(MUD & MATCH - Quick Reference

MORALE TEST
Roll 2D6 and add:
Veteran +1, Trained 0, Raw -1
+1 In cover
-1 per 25% casualties
Results
7+ Steady
4-6 Fall back one move, Shaken
3 or less Rout - lose 1 figure

RALLY
Roll 1D6
+2 Veteran
4+ Rallied
3 or less Still shaken

SHOOTING
Roll 1D6 per 4 figures
Short range: hit on 4+
Long range: hit on 5+
-1 Firer shaken
Saves: soft cover 5+, hard cover 4+
)"),
                            "-o", rules});
        run("add Pikes --rules \"" + rules + "\" --side Red quality=veteran");
        run("add Shot --rules \"" + rules + "\" --side Blue");
    }

    std::string factorsOf(const std::string& line) const { return run(line).at("results").at(0).at("factors").dump(); }

    Json reading;
};

TEST_F(PlayedSheet, IsReadWithNoDoubtAndKnowsItsTitle) {
    EXPECT_THAT(reading.at("lines").dump(), Not(HasSubstr(R"("doubtful":true)")));
    EXPECT_THAT(bytesOf(scratch.folder() / "own.toml"), HasSubstr("Mud & match"));
    EXPECT_EQ(run.fields("Shot").at("quality"), "trained");
    EXPECT_THAT(factorsOf("test rally --who Pikes --dice 1"), HasSubstr(R"("value":2)"));
}

TEST_F(PlayedSheet, CoverOfEitherKindHelpsMoraleAndEachHasItsOwnSave) {
    EXPECT_THAT(factorsOf("test morale-test --who Shot --dice 6,6"), Not(HasSubstr("In cover")));
    for (const auto& [cover, left] : {std::pair{"in_soft_cover=yes", 11}, {"in_soft_cover=no in_hard_cover=yes", 11}}) {
        run(std::string("set Shot ") + cover);
        EXPECT_THAT(factorsOf("test morale-test --who Shot --dice 6,6"), HasSubstr("In cover")) << cover;
        run("test shooting --who Pikes target=Shot --dice 6,1,1,4");
        EXPECT_EQ(run.fields("Shot").at("figures"), left) << cover;
    }
}

TEST_F(PlayedSheet, LossesCallForOneTestAndCountTowardsIt) {
    run("test losses --who Shot lost=7");
    EXPECT_THAT(run.due(), ElementsAre("Shot:morale-test"));
    EXPECT_THAT(factorsOf("test morale-test --who Shot --dice 6,6"), HasSubstr(R"("value":-2)"));
    EXPECT_THAT(run.due(), IsEmpty());
    run("test morale-test --who Shot --dice 1,1");
    EXPECT_EQ(run.fields("Shot").at("figures"), 4);
    run("set Shot state=none");
    EXPECT_THAT(run.due(), IsEmpty()); // The figure that the rout cost calls for no test.
}

TEST_F(PlayedSheet, ARoutingUnitIsNoBetterForAFailedRallyOrForAGeneralsFire) {
    run("test morale-test --who Shot --dice 1,1");
    const Json routing = run.fields("Shot").at("state");
    run("test rally --who Shot --dice 1");
    EXPECT_EQ(run.fields("Shot").at("state"), routing);
    run("set Shot --sector middle-centre");
    run("set Pikes --sector middle-centre");
    run("use generals");
    run("side Red programmed=yes temper=rash mission=attack");
    int hurt = 0;
    for (int seed = 0; seed < 12; ++seed) {
        run("play-side --side Red --carry-out --seed " + std::to_string(seed));
        hurt += static_cast<int>(run.fields("Shot").at("figures") < 11);
        EXPECT_THAT(run("log").dump(), Not(HasSubstr("Shot is steady"))) << seed;
        EXPECT_EQ(run.fields("Shot").at("state"), routing) << seed;
        run("undo");
    }
    EXPECT_GT(hurt, 0);
}

TEST_F(PlayedSheet, ATargetSavesByItsCoverAndAShakenFirerSuffers) {
    run("set Shot in_hard_cover=yes");
    run("test shooting --who Pikes target=Shot --dice 4,4,1,4,3");
    EXPECT_EQ(run.fields("Shot").at("figures"), 11);
    run("test morale-test --who Pikes --dice 2,2");
    EXPECT_THAT(factorsOf("test shooting --who Pikes target=Shot --dice 1,1,1"), HasSubstr(R"("value":-1)"));
}

class SheetOfShooting : public CampaignTest {
public:
    void play(const std::string& lines) {
        const std::string rules = scratch.path("own.toml");
        jsonFrom({"read-sheet", scratch.write("sheet.txt", "PIKE AND PLUNDER\n\nSHOOTING\n" + lines), "-o", rules});
        run("add Pikes --rules \"" + rules + "\" --side Red start=9");
        run("add Shot --rules \"" + rules + "\" --side Blue start=30");
    }

    /// With the target on that ground.
    [[nodiscard]] int killsIn(const std::string& ground, const std::string& faces) const {
        run("sector far-centre --ground " + ground);
        run("set Shot --sector far-centre");
        run("test shooting --who Pikes target=Shot --dice " + faces);
        const int left = run.fields("Shot").at("figures");
        run("undo");
        return 30 - left;
    }
};

TEST_F(SheetOfShooting, APlainModifierForCoverFollowsTheTargetsGround) {
    play("Roll 1d6 per 4 figures. Hits on 5+.\n-1 Target in cover\n");
    EXPECT_THAT(bytesOf(scratch.folder() / "own.toml"), HasSubstr("Pike and plunder"));
    EXPECT_EQ(killsIn("open", "4,5,6"), 2);
    EXPECT_EQ(killsIn("soft", "4,5,6"), 1);
    EXPECT_EQ(killsIn("hard", "4,5,6"), 1);
}

TEST_F(SheetOfShooting, EachStandLostIsCountedFromTheRoster) {
    play("Roll 1d6 per 4 stands. Hits on 3+.\n-1 Each stand lost\n");
    run("test losses --who Pikes lost=2");
    EXPECT_EQ(killsIn("open", "4,5"), 1);
}

TEST_F(SheetOfShooting, ALabelBeforeAListOfGradesIsNoPartOfTheFirst) {
    play("Roll 1d6 per 4 figures. Hits on 4+.\nQuality: Raw -1, Trained 0, Veteran +1\n");
    run("set Pikes quality=raw");
    EXPECT_EQ(killsIn("open", "4,5,6"), 2);
}

TEST_F(SheetOfShooting, GradesOnLinesOfTheirOwnAreOneQualityWhereOneIsWorthNothing) {
    play("Roll 1d6 per 4 figures. Hits on 4+.\nVeteran +1\nTrained 0\nRaw -1\n-1 Moved\n+1 Fanatic\n");
    EXPECT_EQ(Json({run.fields("Pikes").at("quality"), run.fields("Pikes").at("fanatic")}), Json({"trained", false}));
    run("set Pikes quality=raw");
    EXPECT_EQ(killsIn("open", "4,5,6"), 2);
}

TEST_F(SheetOfShooting, EachKindOfCoverHasItsOwnModifier) {
    play("Roll 1d6 per 4 figures. Hits on 4+.\n-1 Target in soft cover (woods and hedges)\n-2 Firing at hard cover\n");
    EXPECT_EQ(killsIn("open", "4,5,6"), 3);
    EXPECT_EQ(killsIn("soft", "4,5,6"), 2);
    EXPECT_EQ(killsIn("hard", "4,5,6"), 1);
}

TEST_F(SheetOfShooting, HardGroundCountsInEveryTestButNotForOneWhoAttacksIntoIt) {
    play("Roll 1d6 per 4 figures. Hits on 4+.\n\nMELEE\nBoth sides roll 1d6\n+1 Charging\n+1 Defending hard cover\n"
         "Draw: fight on\nWin by 1+: loser loses 2 figures\n\nMORALE\nRoll 2d6\n+1 In cover\n+2 In hard cover\n"
         "7+ Steady\n6 or less Shaken\n");
    run("sector far-centre --ground hard");
    run("set Shot --sector far-centre");
    const std::string morale = run("test morale --who Shot --dice 1,1").at("results").at(0).at("factors").dump();
    EXPECT_THAT(morale, testing::AllOf(HasSubstr("In hard cover"), Not(HasSubstr("In cover"))));
    run("set Pikes --sector far-centre");
    run("test melee --who Pikes target=Shot --dice 3,3");
    EXPECT_EQ(run.fields("Pikes").at("figures"), 7);
    run("test melee --who Pikes target=Shot enemy_charging=yes --dice 3,3");
    EXPECT_EQ(run.fields("Pikes").at("figures"), 7) << "now the defender, so the charge only draws";
    run("test losses --who Shot lost=30");
    EXPECT_THAT(run("view").dump(),
                testing::AllOf(HasSubstr(R"("state":"destroyed")"), Not(HasSubstr(R"("state":"shaken")"))));
}

TEST_F(SheetOfShooting, TheEnemysCoverCountsAgainstOneWhoAttacksIntoIt) {
    play("Roll 1d6 per 4 figures. Hits on 4+.\n\nMELEE\nBoth sides roll 1d6\n-2 Enemy in hard cover\n"
         "Draw: fight on\nWin by 1+: loser loses 1 figure\n");
    run("sector far-centre --ground hard");
    run("set Shot --sector far-centre");
    for (const auto& [sector, left] : {std::pair{"middle-centre", 8}, {"far-centre", 7}}) {
        run(std::string("set Pikes --sector ") + sector);
        run("test melee --who Pikes target=Shot --dice 3,3");
        EXPECT_EQ(run.fields("Pikes").at("figures"), left) << sector;
    }
}

TEST_F(SheetOfShooting, OnlyItsRallyTestMakesARoutedUnitMerelyShaken) {
    play("Roll 1d6 per 4 figures. Hits on 4+.\n\nMELEE\nBoth sides roll 1d6\nDraw: fight on\n"
         "Win by 1+: loser is shaken\n\nMORALE\nRoll 2d6\n7+ Steady\n4-6 Shaken\n3 or less Routed\n\n"
         "RALLY\nRoll 1d6\n5+ Rallied\n3-4 Shaken\n2 or less Routed\n");
    run("test morale --who Shot --dice 1,1");
    EXPECT_EQ(run("test morale --who Shot --dice 2,3").at("results").at(0).at("text"),
              "Shot is shaken, and still routed");
    for (const char* melee : {"--who Pikes target=Shot --dice 6,1", "--who Shot target=Pikes --dice 1,6"}) {
        run(std::string("test melee ") + melee);
        EXPECT_EQ(run.fields("Shot").at("state"), "routed") << melee;
    }
    run("test rally --who Shot --dice 3");
    EXPECT_EQ(run.fields("Shot").at("state"), "shaken");
    for (const char* test : {"morale --who Pikes --dice 2,3", "melee --who Pikes target=Shot --dice 1,6",
                             "melee --who Shot target=Pikes --dice 6,1"}) {
        run(std::string("test ") + test);
        EXPECT_EQ(run.fields("Pikes").at("state"), "shaken") << test;
        run("undo");
    }
}

class SheetOfBitterEnds : public SheetOfShooting {
public:
    SheetOfBitterEnds() {
        play("Roll 1d6 per 4 figures. Hits on 4+.\n\nMELEE\nBoth sides roll 1d6\nDraw: fight on\n"
             "Win by 1-3: Loser is shaken\nWin by 4+: Loser is destroyed\n\nMORALE\nRoll 2d6\n7+ Steady\n4-6 Shaken\n"
             "3 or less The unit surrenders\n");
    }
};

TEST_F(SheetOfBitterEnds, AUnitThatIsDestroyedHasNothingLeft) {
    for (const char* melee : {"--who Pikes target=Shot --dice 6,1", "--who Shot target=Pikes --dice 1,6"}) {
        run(std::string("test melee ") + melee);
        EXPECT_EQ(run.fields("Shot").at("figures"), 0) << melee;
        EXPECT_EQ(run.fields("Pikes").at("figures"), 9) << melee;
        run("undo");
    }
    run("redo");
    run("finish --winner Red");
    run("next-battle");
    EXPECT_EQ(run.fields("Shot").at("figures"), 0);
}

TEST_F(SheetOfBitterEnds, AUnitThatSurrendersIsHeldUntilItsPrisonersReturn) {
    run("test morale --who Shot --dice 1,1");
    run("test morale --who Pikes --dice 2,3");
    run("finish --winner Red");
    run("next-battle");
    EXPECT_EQ(run.fields("Shot").at("state"), "surrendered");
    EXPECT_EQ(run.fields("Pikes").at("state"), "none");
    run("aftermath release --who Shot");
    EXPECT_EQ(run.fields("Shot").at("state"), "none");
    EXPECT_EQ(run.fields("Shot").at("figures"), 30);
}

TEST_F(SheetOfBitterEnds, NoOneFightsWhoIsOutOfTheBattle) {
    run("test morale --who Shot --dice 3,4");
    run("test melee --who Pikes target=Shot --dice 4,3");
    EXPECT_THAT(run("amend --entry 3 --faces 1,1").at("warnings").dump(), HasSubstr("cannot now be played"));
    EXPECT_EQ(run.fields("Shot").at("state"), "surrendered");
    for (const char* attack : {"melee --who Pikes target=Shot", "melee --who Shot target=Pikes",
                               "shooting --who Pikes target=Shot", "shooting --who Shot target=Pikes"}) {
        EXPECT_THAT(run.refusal(std::string("test ") + attack), HasSubstr("Shot is out of the battle")) << attack;
    }
}

class ClubSheet : public SheetOfShooting {
public:
    ClubSheet() {
        play("Roll 1D6 per 4 figures.\nClose range (up to 6\"): hit on 4+\nLong range (up to 12\"): hit on 5+\n"
             "Saves: soft cover 5+, hard cover 4+, no save in the open.\n\n"
             "MELEE\nBoth sides roll 1D6\n+1 Veteran\n-1 Raw\nDraw: both sides lose 1 figure, fight on next turn\n"
             "Win by 1+: loser loses 2 figures and is Shaken\n\n"
             "MORALE\nRoll 2D6\nVeteran +1, Trained 0, Raw -1\n-1 25% casualties\n-2 Over 50% casualties\n"
             "8+ Steady\n6-7 Halts for one move\n3-5 Routs\n2 or less Routs and is removed from play\n\n"
             "RALLY\nRoll 1D6\n-1 Below half strength\n4+ Rallies\n3 or less No change\n");
    }

    [[nodiscard]] std::string factorsOf(const std::string& test) const {
        const std::string factors = run("test " + test).at("results").at(0).at("factors").dump();
        run("undo");
        return factors;
    }
};

TEST_F(ClubSheet, RangesMayHaveTheirDistancesAndSavesShareALine) {
    EXPECT_EQ(killsIn("open", "4,5,3"), 2);
    EXPECT_EQ(killsIn("hard", "4,5,3,4,3"), 1);
}

TEST_F(ClubSheet, NeitherADrawNorAHaltCuresAShakenUnit) {
    run("test melee --who Pikes target=Shot --dice 6,1");
    run("test melee --who Pikes target=Shot --dice 3,3");
    EXPECT_EQ(run.fields("Pikes").at("state"), "none");
    run("test morale --who Shot --dice 3,4");
    EXPECT_EQ(run.fields("Shot").at("state"), "shaken");
}

TEST_F(ClubSheet, AShakenUnitOwesTheMoraleTestForItsLossesAndARoutingOneDoesNot) {
    run("test melee --who Pikes target=Shot --dice 6,1");
    EXPECT_THAT(run("due").dump(), HasSubstr(R"("test":"morale")"));
    run("next-turn");
    run("test rally --who Shot --dice 6");
    EXPECT_THAT(run("due").dump(), HasSubstr(R"("test":"morale")"));
    run("test morale --who Shot --dice 2,2");
    run("test losses --who Shot lost=1");
    EXPECT_THAT(run("due").dump(), Not(HasSubstr(R"("test":"morale")")));
}

TEST_F(ClubSheet, ARoutThatRemovesTheUnitIsNotOneFromWhichItRallies) {
    run("test morale --who Shot --dice 1,1");
    EXPECT_EQ(run.fields("Shot").at("state"), "fled");
}

TEST_F(ClubSheet, TicksForStrengthFollowItsLosses) {
    const char* morale = "morale --who Shot --dice 6,6";
    const char* rally = "rally --who Shot --dice 6";
    run("set Shot figures=23");
    EXPECT_THAT(factorsOf(morale), Not(HasSubstr("casualties")));
    run("set Shot figures=15");
    EXPECT_THAT(factorsOf(morale), testing::AllOf(HasSubstr("25%"), Not(HasSubstr("50%"))));
    EXPECT_THAT(factorsOf(rally), Not(HasSubstr("half")));
    run("set Shot figures=14");
    EXPECT_THAT(factorsOf(morale), testing::AllOf(Not(HasSubstr("25%")), HasSubstr("50%")));
    EXPECT_THAT(factorsOf(rally), HasSubstr("half"));
}

TEST_F(ClubSheet, TheUsualGradeIsTheOneWorthNothingAndAPromotionRaisesIt) {
    EXPECT_EQ(run.fields("Shot").at("quality"), "trained");
    EXPECT_THAT(bytesOf(scratch.folder() / "own.toml"), HasSubstr(R"(ranks = ["raw", "trained", "veteran"])"));
}

TEST_F(SheetOfShooting, TheDiceMayBeGivenWithNoVerb) {
    play("One D6 per 3 figures in the front rank.\nHits on 5+\n\nMORALE\nOne D6\n+1 Veteran\n4+ Steady\n3 or less "
         "Shaken\n");
    EXPECT_EQ(killsIn("open", "4,5,6"), 2);
    run("test morale --who Shot --dice 1");
    EXPECT_EQ(run.fields("Shot").at("state"), "shaken");
}

TEST_F(SheetOfShooting, ATestWhoseDiceAreNotUnderstoodGivesNothingToTheNext) {
    play("A handful of cubes, as the umpire sees fit.\n-1 Target in cover\n\nMORALE\nRoll 1d6\n+1 Veteran\n4+ Steady\n"
         "3 or less Shaken\n");
    EXPECT_THAT(bytesOf(scratch.folder() / "own.toml"), Not(HasSubstr(R"(words = "Target in cover")")));
    run("test morale --who Shot --dice 1");
    EXPECT_EQ(run.fields("Shot").at("state"), "shaken");
}

TEST_F(SheetOfShooting, EachVerbOfAResultAgreesWithTheUnitsName) {
    play("Roll 1 die per 3 figures, hitting on 4+\n\nMORALE\nRoll 1d6\n4+ Steady\n3 or less Routs and loses 2 "
         "figures\n");
    EXPECT_EQ(run("test morale --who Pikes --dice 1").at("results").at(0).at("text"), "Pikes rout and lose 2 figures");
    EXPECT_EQ(run("test morale --who Shot --dice 1").at("results").at(0).at("text"), "Shot routs and loses 2 figures");
}

TEST_F(SheetOfShooting, DiceForFullCountsAreRoundedDown) {
    play("Roll 1d6 per full 4 figures. Hits on 5+.\n");
    EXPECT_EQ(killsIn("open", "6,6"), 2);
    run("set Pikes figures=3");
    run("test shooting --who Pikes target=Shot");
    EXPECT_EQ(run.fields("Shot").at("figures"), 30);
}

} // namespace
} // namespace standfast::test
