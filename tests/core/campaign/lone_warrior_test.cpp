#include "support/shell.h"

namespace standfast::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class LoneWarrior : public CampaignTest {
public:
    LoneWarrior() {
        run("add Red --rules lone-warrior --side A start=12 figures=8");
        run("add Blue --rules lone-warrior --side B start=12 figures=8");
    }
};

TEST_F(LoneWarrior, AUnitOwesNothingUntilEngagedAndAnyTestSettlesTheTurn) {
    EXPECT_THAT(run.due(), IsEmpty());
    run("test engage --who Red");
    EXPECT_THAT(run.due(), ElementsAre("Red:1"));
    run("test 14 --who Red --dice 5");
    EXPECT_THAT(run.due(), IsEmpty());
    run("next-turn");
    EXPECT_THAT(run("next-turn")["warnings"].dump(), HasSubstr("Red (Action 1)"));
}

TEST_F(LoneWarrior, TheActionFollowsStatusTerrainAndEnemy) {
    run("set Red engaged=yes");
    for (const auto& [fields, owed] :
         std::vector<std::pair<std::string, Words>>{{"enemy=advancing", {"Red:2"}},
                                                    {"terrain=soft", {"Red:3"}},
                                                    {"terrain=hard", {"Red:4"}},
                                                    {"enemy=guns-only", {}},
                                                    {"terrain=soft", {"Red:6"}},
                                                    {"enemy=flanking", {"Red:5"}},
                                                    {"enemy=retreating", {"Red:9"}},
                                                    {"enemy=standing mounted_infantry=yes", {"Red:12"}},
                                                    {"dismounted=yes", {"Red:13"}},
                                                    {"status=encamped", {"Red:7"}},
                                                    {"status=victorious", {"Red:11"}},
                                                    {"status=withdrawn", {}},
                                                    {"status=retreating", {}},
                                                    {"status=left-table", {}}}) {
        run("set Red " + fields);
        EXPECT_EQ(run.due(), owed) << fields;
    }
}

TEST_F(LoneWarrior, APursuerFollowsTheFortunesOfItsQuarry) {
    run("set Red opponent=Blue");
    run("test 6 --who Blue --dice 12");
    EXPECT_EQ(run.fields("Red")["enemy"], "retreating");
    run("test 9 --who Red --dice 1");
    run("next-turn");
    EXPECT_THAT(run.due(), ElementsAre("Red:9", "Blue:10"));
    run("test 10 --who Blue --dice 1");
    EXPECT_THAT(run.due(), ElementsAre("Red:1"));
    EXPECT_EQ(run.fields("Red")["enemy"], "standing");
    run("test leave --who Blue");
    EXPECT_THAT(run.due(), ElementsAre("Red:11"));
}

TEST_F(LoneWarrior, AMeleeIsOneStepThatQueuesBothSides) {
    run("test 1 --who Red --dice 1");
    EXPECT_THAT(resultsOf(run("test melee --who Red foe=Blue melee=won")),
                ElementsAre("Red:wins-melee", "Blue:loses-melee"));
    EXPECT_THAT(run.due(), ElementsAre("Red:8"));
    run("test 8 --who Red --dice 5");
    run("next-turn");
    EXPECT_THAT(run.due(), ElementsAre("Red:9", "Blue:10"));
    run("undo");
    run("undo");
    run("undo");
    run("test melee --who Blue foe=Red melee=drew");
    EXPECT_THAT(run.due(), ElementsAre("Red:8", "Blue:8"));
}

TEST_F(LoneWarrior, OnceOnlyActionsWarnUntilTheNextBattle) {
    EXPECT_TRUE(run("test 15 --who Red --dice 1")["warnings"].empty());
    run("next-turn");
    EXPECT_THAT(run("test 15 --who Red --dice 1")["warnings"].dump(), HasSubstr("once a battle"));
    run("next-battle");
    EXPECT_TRUE(run("test 15 --who Red --dice 1")["warnings"].empty());
}

TEST_F(LoneWarrior, GunsShareTheOutcomeAndStatusOfTheirInfantry) {
    run("add Gun --rules lone-warrior --side A class=artillery follows=Red");
    EXPECT_THAT(resultsOf(run("test 6 --who Red --dice 12")), ElementsAre("Red:retreat-full", "Gun:retreat-full"));
    EXPECT_EQ(run.fields("Gun")["status"], "retreating");
    EXPECT_THAT(resultsOf(run("test 9 --who Red --dice 1")), ElementsAre("Red:pursue", "Gun:full-fire"));
    EXPECT_THAT(resultsOf(run("test losses --who Red lost=1")), ElementsAre("Red:loses-figures"));
    EXPECT_THAT(run.refusal("test 1 --who Gun"), HasSubstr("Artillery takes no test"));
    run("remove Red");
    EXPECT_TRUE(run.fields("Gun")["follows"].is_null());
}

TEST_F(LoneWarrior, OutcomesMountAndDismount) {
    run("test 12 --who Red mounted_infantry=yes --dice 1");
    EXPECT_EQ(run.fields("Red")["dismounted"], true);
    run("test 13 --who Red --dice 12");
    EXPECT_EQ(run.fields("Red")["dismounted"], false);
}

TEST_F(LoneWarrior, AtNoFiguresAUnitIsOutAndStaysOut) {
    run("set Red figures=0");
    EXPECT_THAT(run.refusal("test 1 --who Red"), HasSubstr("no figures left"));
    EXPECT_THAT(run.refusal("set Red status=formed"), HasSubstr("Give it some figures"));
    run("next-battle");
    EXPECT_EQ(run.fields("Red")["status"], "out");
    EXPECT_EQ(run("test 6 --who Blue")["results"][0]["dice"][0]["sides"], 8);
}

TEST_F(LoneWarrior, AnOptionIsRecordedWithTheResultsThatItAffects) {
    run("option lone-warrior strict_half=yes");
    const Json result = run("test 6 --who Red --dice 4")["results"][0];
    EXPECT_EQ(result["outcome"], "halt-take-cover");
    EXPECT_EQ(result["options"], Json({{"strict_half", true}}));
}

TEST_F(LoneWarrior, ASidesOwedTestsRollAsOneEntryAndSidesMoveInTurn) {
    run("add Green --rules lone-warrior --side B engaged=yes enemy=flanking");
    run("set Red engaged=yes");
    run("set Blue engaged=yes");
    run("next-side");
    EXPECT_THAT(run.due(), ElementsAre("Blue:1", "Green:5", "Red:1"));
    EXPECT_THAT(resultsOf(run("roll-due --dice 1,1")), ElementsAre("Blue:charge", "Green:face-enemy"));
    EXPECT_THAT(run.refusal("next-side"), HasSubstr("next turn"));
    run("undo");
    EXPECT_EQ(run.due().size(), 3U);
}

class Rulings : public CampaignTest {
public:
    Rulings() {
        run("add Foot --rules lone-warrior --side Red class=veteran engaged=yes");
        run("add Levy --rules lone-warrior --side Blue class=militia engaged=yes opponent=Foot");
    }

    [[nodiscard]] Json listed(std::size_t place) const { return run("roster").at("roster").at(place); }
};

TEST_F(Rulings, AnEnemyThatWasRetreatingIsForgottenInAMeleeWithAnother) {
    run("add Guard --rules lone-warrior --side Red class=veteran");
    run("set Levy enemy=retreating");
    run("test melee --who Guard foe=Levy melee=drew");
    EXPECT_EQ(run.fields("Levy").at("enemy"), "standing");
    run("set Levy enemy=retreating");
    run("test melee --who Levy foe=Guard melee=drew");
    EXPECT_EQ(run.fields("Levy").at("enemy"), "retreating");
    run("test melee --who Levy foe=Foot melee=drew");
    EXPECT_EQ(run.fields("Levy").at("enemy"), "standing");
}

TEST_F(Rulings, WhatTheEnemyIsDoingFollowsANewOpponentUnlessItIsGivenToo) {
    run("add Guard --rules lone-warrior --side Red opponent=Levy enemy=retreating");
    EXPECT_EQ(run.fields("Guard").at("enemy"), "retreating");
    run("set Guard status=retreating");
    run("set Levy opponent=Guard");
    EXPECT_EQ(run.fields("Levy").at("enemy"), "retreating");
    run("set Levy opponent=Foot enemy=retreating");
    EXPECT_EQ(run.fields("Levy").at("enemy"), "retreating");
    run("set Levy opponent=Guard");
    run("set Levy opponent=Foot");
    EXPECT_EQ(run.fields("Levy").at("enemy"), "standing");
    run("set Levy opponent=Guard");
    run("set Levy opponent=none");
    EXPECT_EQ(run.fields("Levy").at("enemy"), "standing");
}

TEST_F(Rulings, AMeleeDoesNotCountWhereACorrectionHasWipedOutTheFoeBeforeIt) {
    const std::string loss = run("test losses --who Levy lost=1")["entry"].dump();
    run("test melee --who Foot foe=Levy melee=lost");
    EXPECT_EQ(run("amend lost=10 --entry " + loss).at("set_aside").size(), 1U);
    EXPECT_EQ(run.fields("Foot").at("status"), "formed");
    EXPECT_THAT(run("test melee --who Foot foe=Levy melee=drew").dump(), HasSubstr("Levy is no longer in this battle"));
}

TEST_F(Rulings, AUnitInAmbushIsHiddenHoweverItCameToBeSo) {
    run("add Hurons --rules lone-warrior --side Blue in_ambush=yes");
    run("set Levy in_ambush=yes");
    EXPECT_EQ(Json({listed(0)["hidden"], listed(1)["hidden"], listed(2)["hidden"]}), Json({false, true, true}));
    run("next-battle");
    EXPECT_EQ(listed(2).at("hidden"), false);
}

TEST_F(Rulings, OnlyAnOpponentThatLeavesInRetreatHasBeenDefeated) {
    run("test leave --who Levy");
    EXPECT_EQ(run.due(), Words{"Foot:1"});
    run("undo");
    run("set Levy status=retreating");
    run("test leave --who Levy");
    EXPECT_EQ(run.due(), Words{"Foot:11"});
}

TEST_F(Rulings, AUnitThatMayNotFireHasNoDiceAndFireLeavesOneMark) {
    run("use volleys");
    run("test 15 --who Levy --dice 8");
    const Json held = run("test volley --who Levy");
    EXPECT_EQ(held.at("results").at(0).at("dice").size(), 0U);
    EXPECT_EQ(held.at("warnings"), Json({"Levy was not to fire in this turn."}));
    run("test fire --who Foot lost=1");
    EXPECT_EQ(listed(0).at("this_turn"), "fired");
    run("test volley --who Foot --seed 1");
    EXPECT_EQ(listed(0).at("this_turn"), "fired");
}

TEST_F(Rulings, AUnitThatSurrenderedIsPrisonersUntilTheyReturn) {
    run("set Levy status=surrendered figures=7");
    run("next-battle");
    EXPECT_EQ(listed(1).at("prisoners"), 7);
    run("aftermath release --who Levy --count 5");
    EXPECT_EQ(Json({listed(1)["prisoners"], listed(1)["fields"]["figures"], listed(1)["fields"]["status"]}),
              Json({2, 5, "formed"}));
    run("aftermath release --who Levy");
    EXPECT_EQ(run.fields("Levy").at("figures"), 7);
}

TEST_F(Rulings, AGeneralGivesNoOrderToAUnitThatHasJustSurrendered) {
    run("use generals");
    run("side Blue programmed=yes general=Grey");
    run("set Levy status=retreating figures=1");
    run("test 8 --who Foot --dice 1");
    run("next-turn");
    const Json move = run("play-side --dice 1,3,3,12");
    EXPECT_EQ(run.fields("Levy").at("status"), "surrendered");
    EXPECT_EQ(move.at("orders").size(), 0U);
}

} // namespace
} // namespace standfast::test
