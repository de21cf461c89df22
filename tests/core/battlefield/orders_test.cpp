#include "support/shell.h"

namespace standfast::test {
namespace {

using namespace testing;

class FieldOrders : public CampaignTest {
public:
    void add(const std::string& words) const { run("add " + words + " --rules lone-warrior"); }

    void appoint(const std::string& more = {}) const {
        run("use generals");
        run("side Blue programmed=yes general=Ney " + more);
    }

    /// Of his first unit, in each of several moves from the same start.
    [[nodiscard]] std::set<std::string> ordersGiven() const {
        std::set<std::string> all;
        for (int seed = 0; seed < 12; ++seed) {
            const Json order = run("play-side --seed " + std::to_string(seed))["orders"][0];
            all.insert(order["order"].get<std::string>() + " " + order["to"].dump() + " " + order["target"].dump());
            run("undo");
        }
        return all;
    }

    [[nodiscard]] Json sectorOf(int place) const { return run("roster")["roster"][place]["sector"]; }
};

TEST_F(FieldOrders, WithNoBattlefieldAnOrderHasNoPlaceAndCannotBeCarriedOut) {
    add("Line --side Red");
    add("Levy --side Blue");
    appoint();
    const Json order = run("play-side --seed 1")["orders"][0];
    EXPECT_TRUE(order["to"].is_null() && order["target"].is_null());
    EXPECT_THAT(run.refusal("play-side --carry-out"), HasSubstr("only on a battlefield"));
}

TEST_F(FieldOrders, FreshHorseChargeAWornEnemyAndNeverAHiddenOne) {
    add("Highlanders --side Red start=12 figures=3 --sector middle-left");
    add("Scouts --side Red start=12 figures=1 --sector far-centre --hidden yes");
    add("Horse --side Blue class=cavalry --sector far-centre");
    appoint();
    EXPECT_THAT(ordersGiven(), ElementsAre(R"(to-charge "middle-left" "Highlanders")"));
    EXPECT_THAT(run("play-side --seed 1")["orders"][0]["text"].get<std::string>(),
                StartsWith("To the middle left, and charge Highlanders (3 left)."));
}

TEST_F(FieldOrders, HeDeploysInHisOwnRowGoesForAFreeObjectiveAndGuardsOneThatHeHolds) {
    add("Line --side Red --sector near-right");
    add("Levy --side Blue");
    run("objective Ford --sector middle-left --points 3");
    appoint("mission=defend");
    EXPECT_THAT(ordersGiven(), ElementsAre(R"(to-move "middle-left" null)"));
    run("play-side --seed 1");
    EXPECT_EQ(sectorOf(1), "far-left");
    run("play-side --carry-out");
    EXPECT_EQ(sectorOf(1), "middle-left");
    run("next-turn");
    run("set Line --sector near-centre");
    EXPECT_THAT(ordersGiven(), ElementsAre(R"(to-stay "middle-left" null)"));
}

TEST_F(FieldOrders, AUnitsOwnTestStandsAndHalfMovesAddUp) {
    add("Line --side Red --sector near-centre");
    add("Levy --side Blue engaged=yes --sector far-centre");
    appoint();
    EXPECT_THAT(resultsOf(run("play-side --carry-out --dice 4,4,9")), Contains("Levy:advance-half-fire"));
    EXPECT_EQ(sectorOf(1), "far-centre");
    run("next-turn");
    const Json order = run("play-side --dice 3,9")["orders"][0];
    EXPECT_EQ(order["to"], "middle-centre");
    EXPECT_EQ(order["target"], "Line");
    const Json done = run("play-side --carry-out --dice 5,5,1,2");
    EXPECT_THAT(resultsOf(done), IsSupersetOf({"Levy:hits", "Line:all-round-defence"}));
    EXPECT_EQ(run.fields("Line")["figures"], 10);
    run("amend --entry " + done["entry"].dump() + " --for Levy:shots=1");
    EXPECT_EQ(run.fields("Line")["figures"], 11);
    EXPECT_EQ(sectorOf(1), "middle-centre");
}

TEST_F(FieldOrders, ARetreatGoesOffHisOwnEdgeAndASteadyUnitBreaksOffWhenHeWithdraws) {
    add("Line --side Red --sector near-centre");
    add("Levy --side Blue status=retreating --sector far-left");
    add("Guards --side Blue engaged=yes --sector middle-centre");
    appoint("stance=withdraw");
    run("side Blue --break-point 10");
    run("set Guards figures=8");
    const Json move = run("play-side --carry-out --seed 1");
    EXPECT_EQ(move["conceded"], true);
    EXPECT_THAT(resultsOf(move), ElementsAre("Blue:concedes", "Levy:to-leave", "Guards:to-go-back", "Blue:carried-out",
                                             "Levy:leaves", "Guards:marches"));
    EXPECT_THAT(run.due(), IsEmpty());
    EXPECT_EQ(run("finish")["winner"], "Red");
}

TEST_F(FieldOrders, AnAttackOnOneWhoHasMovedOutOfReachIsNotRolledAndSaysSo) {
    add("Highlanders --side Red start=12 figures=3 --sector middle-left");
    add("Horse --side Blue class=cavalry --sector far-centre");
    appoint();
    run("play-side --seed 1");
    run("set Highlanders --sector near-left");
    EXPECT_THAT(run("play-side --carry-out")["warnings"].dump(), HasSubstr("No attack was rolled for Horse"));
    EXPECT_EQ(run.fields("Highlanders")["figures"], 3);
}

TEST_F(FieldOrders, AnOrderThatIsOverruledIsNotCarriedOutEvenIfItWasAlready) {
    add("Highlanders --side Red start=12 figures=3 --sector middle-left");
    add("Horse --side Blue class=cavalry --sector far-centre");
    appoint();
    const std::string overrule = "overrule to-stay --who Horse --entry " + run("play-side --seed 1")["entry"].dump();
    run(overrule);
    run("play-side --carry-out --seed 1");
    EXPECT_EQ(sectorOf(1), "far-centre");
    run("undo");
    run("undo");
    run("play-side --carry-out --dice 6,6,1,1,1,1");
    EXPECT_EQ(run.fields("Highlanders")["figures"], 1);
    run(overrule);
    EXPECT_EQ(sectorOf(1), "far-centre");
    EXPECT_EQ(run.fields("Highlanders")["figures"], 3);
}

TEST_F(FieldOrders, OverrulingATestNamesTheOrderThatWentByIt) {
    add("Line --side Red class=veteran start=12 --sector middle-centre");
    add("Guard --side Blue class=veteran start=12 --sector far-centre");
    appoint();
    run("play-side --side Blue --carry-out --seed 1");
    EXPECT_THAT(run("overrule retreat-half --who Guard").at("warnings").dump(),
                HasSubstr("Guard had its order from the old result"));
}

TEST_F(FieldOrders, OneThatIsOverruledIntoARetreatNoLongerFires) {
    add("Line --side Red class=veteran start=12 --sector middle-centre");
    add("Guard --side Blue class=veteran start=12 --sector middle-centre");
    appoint();
    ASSERT_THAT(run("play-side --side Blue --carry-out --seed 3").dump(), HasSubstr("\"volley\""));
    EXPECT_THAT(run("overrule retreat-half --who Guard").dump(), testing::Not(HasSubstr("\"volley\"")));
    EXPECT_EQ(run.fields("Line")["figures"], 12);
    EXPECT_THAT(run("overrule advance-half-fire --who Guard").dump(), HasSubstr("\"volley\""));
}

TEST_F(FieldOrders, AnOrderThatIsOverruledTakesWithItTheAttackInTheSameEntry) {
    add("Highlanders --side Red start=12 figures=3 --sector middle-left");
    add("Horse --side Blue class=cavalry --sector far-centre");
    appoint();
    run("play-side --carry-out --seed 1");
    ASSERT_NE(sectorOf(1), "far-centre");
    run("overrule to-stay --who Horse");
    EXPECT_EQ(sectorOf(1), "far-centre");
    EXPECT_EQ(run.fields("Highlanders")["figures"], 3);
}

TEST_F(FieldOrders, AVolleyThatIsAmendedToAMissTakesItsTestOfMoraleWithIt) {
    const std::string rules = scratch.path("own.toml");
    jsonFrom({"read-sheet",
              scratch.write(
                  "sheet.txt",
                  "Shooting\nRoll 1d6 per 2 figures, 4+ to hit\n\nMorale\nRoll 2d6\n7+ Steady\n6 or less Shaken\n"),
              "-o", rules});
    run("add Line --rules \"" + rules + "\" --side Red --sector middle-right");
    run("add Guard --rules \"" + rules + "\" --side Blue --sector middle-centre");
    run("use generals");
    run("side Blue programmed=yes temper=rash mission=attack");
    run("play-side --side Blue --seed 3");
    run("play-side --side Blue --carry-out --dice 5,4,3,2,2,1,3,2");
    ASSERT_EQ(run.fields("Line")["state"], "shaken");
    run("amend --faces 1,1,1,1,1,1");
    EXPECT_EQ(run.fields("Line")["state"], "none");
    run("amend --faces 6,1,1,1,1,1");
    EXPECT_EQ(run.fields("Line")["state"], "shaken") << "the test comes back, with its dice";
}

TEST_F(FieldOrders, AnAttackerThatIsToldToFallBackDoesThoughItThenPassesItsTest) {
    const std::string rules = scratch.path("own.toml");
    jsonFrom({"read-sheet",
              scratch.write("sheet.txt", "Morale\nRoll 2d6\n2+ Steady\n1 or less Routs\n\nMelee\nEach side rolls 1d6\n"
                                         "Draw: fight on\nWin by 1+: loser loses 1 figure and falls back\n"),
              "-o", rules});
    run("add Line --side Red --sector middle-centre --rules \"" + rules + "\"");
    run("add Horde --side Blue start=24 --sector far-centre --rules \"" + rules + "\"");
    appoint("temper=rash mission=attack");
    int beaten = 0;
    for (int seed = 0; seed < 12; ++seed) {
        if (run("play-side --side Blue --carry-out --seed " + std::to_string(seed)).dump().find("loses to Line") !=
            std::string::npos) {
            ++beaten;
            EXPECT_EQ(sectorOf(1), "far-centre") << seed;
        }
        run("undo");
    }
    EXPECT_GT(beaten, 0);
}

TEST_F(FieldOrders, OneWhoWalksIntoAHiddenEnemyFindsIt) {
    add("Scouts --side Red --hidden yes --sector middle-centre");
    add("Levy --side Blue --sector far-centre");
    run("objective Ford --sector middle-centre");
    appoint();
    run("play-side --carry-out --seed 1");
    EXPECT_EQ(sectorOf(1), "middle-centre");
    EXPECT_EQ(run("roster")["roster"][0]["hidden"], false);
}

TEST_F(FieldOrders, AMoveThatIsPutBackKeepsTheOrdersOfAUnitThatItBroughtFromBehindABlind) {
    add("Line --side Red --sector far-centre");
    add("Rifles --side Blue --presence reserve");
    run("use volleys");
    appoint("blinds=1 mission=attack temper=rash");
    const std::string move = run("play-side --carry-out --seed 1")["entry"].dump();
    ASSERT_EQ(run.fields("Rifles")["engaged"], true);
    const Json roster = run("roster")["roster"];
    run("strike " + move);
    run("put-back " + move);
    EXPECT_EQ(run("roster")["roster"], roster);
}

TEST_F(FieldOrders, ABlindInSightIsShownWhereItStood) {
    add("Line --side Red --sector middle-centre");
    add("Rifles --side Blue --presence reserve");
    appoint("blinds=3 mission=attack temper=rash");
    for (int turn = 0; turn < 9 && run("roster")["roster"][1]["reserve"] == true; ++turn) {
        run("play-side --carry-out --seed " + std::to_string(turn));
        run("next-turn");
    }
    EXPECT_THAT(run.log(), Contains(HasSubstr("turns out to be Rifles")));
    EXPECT_THAT(run("view")["battlefield"].dump(), HasSubstr("Rifles"));
}

} // namespace
} // namespace standfast::test
