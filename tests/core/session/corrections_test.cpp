#include "support/shell.h"

namespace standfast::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Corrections : public CampaignTest {
public:
    Corrections() {
        run("add Foot --rules lone-warrior --side Red class=veteran engaged=yes");
        run("add Militia --rules lone-warrior --side Blue class=militia engaged=yes start=12");
        run("add Line --rules portable-wargame --side Red");
        run("use volleys");
    }

    [[nodiscard]] std::string entryOf(const std::string& line) const { return run(line).at("entry").dump(); }
    [[nodiscard]] int figuresOf(const std::string& name) const { return run.fields(name).at("figures"); }
    [[nodiscard]] std::string story() const { return run("export --format md --story").at("text"); }
};

TEST_F(Corrections, ALaterTestKeepsItsOutcomeAndIsListedUntilItIsReadAgain) {
    const std::string slip = entryOf("test losses --who Line lost=3");
    const Json test = run("test retreat --who Line --dice 4").at("entry");
    const Json reply = run("strike --entry " + slip);
    EXPECT_EQ(reply.at("outdated"), Json::array({{{"entry", test}, {"name", "Line"}, {"would_be", "good-order"}}}));
    EXPECT_EQ(run.fields("Line").at("status"), "routing");
    EXPECT_EQ(run("log --last 2").at("entries").at(0).at("outdated"), true);

    EXPECT_THAT(run("amend --entry " + test.dump()).at("outdated"), IsEmpty());
    EXPECT_EQ(run.fields("Line").at("status"), "good-order");
    EXPECT_EQ(run("amend --entry " + test.dump()).at("changed"), false);
}

TEST_F(Corrections, AVolleyThatWasStruckOutInErrorIsPutBackInItsOwnTurn) {
    const std::string volley = entryOf("test volley --who Militia target=Foot shots=3 --dice 6,6,6");
    EXPECT_THAT(run.refusal("put-back " + volley), HasSubstr("that was struck out"));
    const std::string strike = entryOf("strike " + volley);
    run("next-turn");
    run("test losses --who Foot lost=1");
    EXPECT_THAT(run.refusal("amend --entry " + volley), HasSubstr("put it back"));
    run("put-back " + strike);
    EXPECT_EQ(figuresOf("Foot"), 8);
    EXPECT_EQ(run("record Foot").at("record").at(0).at("losses"), 4);
    EXPECT_THAT(run("log").dump(), HasSubstr("Put back, from turn 1"));
    run("verify");
    run("undo");
    EXPECT_EQ(figuresOf("Foot"), 11);
}

TEST_F(Corrections, ARenamingIsNotStruckOutWhereTwoSidesWouldThenShareAName) {
    const std::string renaming = entryOf("side Red --name Crown");
    run("add Mob --rules lone-warrior --side Red");
    EXPECT_THAT(run.refusal("strike " + renaming), HasSubstr("two sides called"));
    run("side Red --name Rebels");
    run("strike " + renaming);
    EXPECT_EQ(run("roster").at("roster").at(0).at("side"), "Red");
}

TEST_F(Corrections, ATestThatWasOwedOnlyBecauseOfTheSlipIsNamed) {
    const std::string melee = entryOf("test melee --who Foot foe=Militia melee=won");
    run("test 8 --who Foot --dice 2");
    EXPECT_THAT(run("amend melee=lost --entry " + melee).at("warnings").dump(),
                HasSubstr("would not now have called for Action 8 for Foot"));
}

TEST_F(Corrections, OneThatIsTakenOutWithALossCountsOnlyThatTowardsABreakPoint) {
    run("side Red --break-point 50");
    run("test losses --who Foot lost=1");
    EXPECT_THAT(run("remind 3 Back --arrives Foot").at("warnings"), IsEmpty());
    EXPECT_EQ(run("finish").at("winner"), nullptr);
}

TEST_F(Corrections, AStrengthThatWasSetByHandSinceStandsAndIsNamed) {
    const std::string loss = entryOf("test losses --who Line lost=1");
    run("set Line sp=2");
    EXPECT_THAT(run("amend lost=3 --entry " + loss).at("warnings").dump(), HasSubstr("set a strength by hand"));
    EXPECT_EQ(run.fields("Line")["sp"], 2);
}

TEST_F(Corrections, AnOutdatedTestIsInDateAgainIfTheSlipComesBack) {
    const std::string loss = entryOf("test losses --who Line lost=3");
    run("test retreat --who Line --dice 4");
    const Json first = run("amend lost=1 --entry " + loss);
    EXPECT_EQ(first.at("outdated").size(), 1U);
    EXPECT_THAT(run("amend lost=3 --entry " + first.at("entry").dump()).at("outdated"), IsEmpty());
    EXPECT_EQ(run("record Line").at("record").at(0),
              (Json{{"battle", 1}, {"tests", 1}, {"losses", 3}, {"routs", 1}, {"rallies", 0}, {"inflicted", 0}}));
}

TEST_F(Corrections, AVolleyByOneThatIsNowGoneIsSetAsideAndCountsAgainWhenItCan) {
    const std::string loss = entryOf("test losses --who Militia lost=2");
    const Json volley = run("test volley --who Militia target=Foot shots=3 --dice 6,6,6").at("entry");
    const Json reply = run("amend lost=12 --entry " + loss);
    EXPECT_THAT(reply.at("set_aside"), ElementsAre(volley));
    EXPECT_THAT(reply.at("warnings").dump(), HasSubstr("Militia kills 3 of Foot"));
    EXPECT_EQ(figuresOf("Foot"), 12);
    EXPECT_EQ(run("record Foot").at("record").at(0).at("losses"), 0);
    EXPECT_THAT(story(), Not(HasSubstr("three figures to the Militia")));

    EXPECT_THAT(run("amend lost=1 --entry " + loss).at("set_aside"), IsEmpty());
    EXPECT_EQ(figuresOf("Foot"), 9);
    EXPECT_THAT(story(), HasSubstr("three figures to the Militia"));
}

TEST_F(Corrections, OnlyTheOneWhoIsGoneDropsOutOfAGroup) {
    run("add Guard --rules lone-warrior --side Blue class=veteran engaged=yes");
    const std::string loss = entryOf("test losses --who Militia lost=2");
    run("test losses --who Militia --who Guard lost=3");
    run("amend lost=12 --entry " + loss);
    EXPECT_EQ(figuresOf("Guard"), 9);
    run("amend lost=1 --entry " + loss);
    EXPECT_EQ(figuresOf("Militia"), 8);
    EXPECT_EQ(figuresOf("Guard"), 9);
}

TEST_F(Corrections, AStatedLossTakesNoMoreThanIsLeftAndIsRememberedInFull) {
    const std::string first = entryOf("test losses --who Militia lost=1");
    run("test fire --who Foot target=Militia lost=6");
    run("amend lost=9 --entry " + first);
    EXPECT_EQ(run.fields("Militia").at("status"), "out");
    EXPECT_EQ(run("record Militia").at("record").at(0).at("losses"), 12);
    run("amend lost=2 --entry " + first);
    EXPECT_EQ(figuresOf("Militia"), 4);
    EXPECT_THAT(run.refusal("amend lost=13 --entry " + first), HasSubstr("only 12 left"));
}

TEST_F(Corrections, AVolleyKeepsItsDiceThoughItWouldNowHaveMore) {
    const std::string slip = entryOf("test losses --who Foot lost=10");
    const std::string volley = entryOf("test volley --who Foot target=Militia --dice 6");
    EXPECT_EQ(run("strike " + slip).at("outdated").at(0).at("would_be"), nullptr);
    EXPECT_EQ(figuresOf("Militia"), 11);
    EXPECT_THAT(run.refusal("amend --dice , --entry " + volley), HasSubstr("one more d6"));
    run("amend --dice 6,6,1,1,1 --entry " + volley);
    EXPECT_EQ(figuresOf("Militia"), 9);
}

TEST_F(Corrections, WhatWasSetByHandStaysAsSet) {
    const std::string slip = entryOf("test losses --who Militia lost=4");
    run("set Militia figures=7");
    run("strike " + slip);
    EXPECT_EQ(figuresOf("Militia"), 7);
    EXPECT_EQ(run("record Militia").at("record").at(0).at("losses"), 5);
}

TEST_F(Corrections, AnAmendedVolleyIsToldInItsOwnTurn) {
    const std::string volley = entryOf("test volley --who Foot target=Militia shots=2 --dice 6,1");
    run("next-turn");
    run("next-turn");
    run("amend --faces 6,6 --entry " + volley);
    EXPECT_THAT(run("export --format md --by-turn").at("text").get<std::string>(),
                testing::AllOf(HasSubstr("Turn 1"), HasSubstr("two figures"), Not(HasSubstr("Turn 3"))));
    EXPECT_THAT(run.log(), testing::Contains(HasSubstr("kills 1")));
}

TEST_F(Corrections, TheLastStepIsMeantWhereOnlyItTakesWhatIsGiven) {
    run("test retreat --who Line --dice 6");
    run("test losses --who Militia lost=8");
    run("amend lost=1");
    EXPECT_EQ(figuresOf("Militia"), 11);
    EXPECT_THAT(resultsOf(run("amend --faces 1")), ElementsAre("Line:rout"));
}

TEST_F(Corrections, RollsToRecoverKeepTheirDiceAndMayBeOwedMore) {
    const std::string loss = entryOf("test losses --who Militia lost=2");
    const std::string roll = entryOf("aftermath roll --who Militia --dice 6,5");
    EXPECT_THAT(run("amend lost=1 --entry " + loss).at("warnings").dump(),
                testing::HasSubstr("now give this: Militia"));
    EXPECT_EQ(figuresOf("Militia"), 12);
    EXPECT_EQ(run("amend lost=3 --entry " + loss).at("outdated").size(), 1U);
    EXPECT_EQ(figuresOf("Militia"), 11);
    run("amend --dice 4 --entry " + roll);
    EXPECT_EQ(figuresOf("Militia"), 12);
}

TEST_F(Corrections, SurviveUndoRedoAndRecovery) {
    const std::string slip = entryOf("test losses --who Militia lost=10");
    run("test volley --who Foot target=Militia shots=5 --dice 6,6,6,6,6");
    const std::string before = story();
    run("amend lost=1 --entry " + slip);
    const std::string after = story();
    run("undo");
    EXPECT_EQ(story(), before);
    run("redo");
    const Shell recovered(scratch.path("recovered.standfast"));
    jsonFrom(run.withFile({"recover", recovered.file()}));
    EXPECT_EQ(recovered("export --format md --story").at("text"), after);
    EXPECT_EQ(recovered("record Militia"), run("record Militia"));
    EXPECT_EQ(recovered("verify").at("ok"), true);
}

TEST_F(CampaignTest, ARewindSaysWhenItTakesBackACorrectionOfWhatWentBefore) {
    run("add Foot --rules lone-warrior --side Red start=12");
    run("test losses --who Foot lost=8");
    run("note Later");
    run("amend --entry 2 lost=1");
    EXPECT_THAT(run("rewind 3").at("warnings").dump(), testing::HasSubstr("takes back corrections"));
}

TEST(StruckMove, LeavesTheGeneralsLaterVolleysStanding) {
    const Scratch scratch;
    const Shell run(scratch.path("game.standfast"));
    for (const char* line :
         {"new", "sector middle-centre", "add Guards --rules portable-wargame --side Red --sector middle-centre",
          "add Levy --rules portable-wargame --side Blue --sector middle-centre", "use generals",
          "side Blue programmed=yes", "next-side", "play-side --carry-out --seed 2", "next-turn", "next-side",
          "play-side --carry-out --seed 5"}) {
        run(line);
    }
    EXPECT_THAT(run("strike 7").dump(), testing::HasSubstr("points left 1 → 2"));
}

} // namespace

} // namespace standfast::test
