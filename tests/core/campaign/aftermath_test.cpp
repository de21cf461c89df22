#include "rulefile/rule_file.h"
#include "rulefile/rule_text.h"
#include "support/shell.h"

#include <gmock/gmock.h>

#include <string>

namespace standfast::test {

namespace {

using testing::HasSubstr;

class AfterABattle : public CampaignTest {
public:
    AfterABattle() {
        run("add Foot --rules lone-warrior --side Crown class=veteran figures=12");
        run("add Horse --rules lone-warrior --side Crown class=veteran figures=6");
        run("add Tom --rules bottle --side Crew bottle=3 wound=heavy");
        run("set Foot figures=6 status=retreating");
    }

    [[nodiscard]] int figures(const std::string& name) const { return run.fields(name).at("figures"); }
};

TEST_F(AfterABattle, NothingHappensUnaskedButTheReset) {
    run("next-battle");
    EXPECT_EQ(run.fields("Foot").at("start"), 6);
    EXPECT_EQ(run.fields("Foot").at("status"), "formed");
    EXPECT_EQ(run.fields("Tom").at("wound"), "heavy");
    EXPECT_EQ(run("test 1 --who Foot --dice 1")["results"][0]["dice"][0]["sides"], 5)
        << "half the size, so half of a d10";
}

TEST_F(AfterABattle, RecoveryIsByHandOrADieForEachLoss) {
    run("aftermath recover --who Foot --count 2");
    EXPECT_EQ(figures("Foot"), 8);
    EXPECT_THAT(run.refusal("aftermath roll --who Foot --dice 6,6"), HasSubstr("d6"));
    run("aftermath roll --who Foot --who Tom --needs 5 --dice 4,5,6,1,5");
    EXPECT_EQ(figures("Foot"), 10);
    EXPECT_EQ(run.fields("Tom").at("wound"), "none");
    EXPECT_THAT(run.log().back(), HasSubstr("Foot: 2 recovered"));
    run("undo");
    EXPECT_EQ(figures("Foot"), 8);
}

TEST_F(AfterABattle, ReplacementsStopAtFullStrengthEvenBattlesLater) {
    run("next-battle");
    run("next-battle");
    run("aftermath replace --who Foot --count 99");
    EXPECT_EQ(figures("Foot"), 12);
}

TEST_F(AfterABattle, PrisonersCannotRecoverButCanBeReturned) {
    run("aftermath capture --who Foot --count 4");
    run("aftermath recover --who Foot");
    EXPECT_EQ(figures("Foot"), 8);
    run("next-battle");
    run("aftermath release --who Foot");
    EXPECT_EQ(figures("Foot"), 12);
}

TEST_F(AfterABattle, WeakUnitsMerge) {
    EXPECT_THAT(run.refusal("aftermath merge --who Foot --who Tom"), HasSubstr("one side and one rule set"));
    run("aftermath merge --who Foot --who Horse");
    EXPECT_EQ(figures("Foot"), 12);
    EXPECT_EQ(figures("Horse"), 0);
    EXPECT_EQ(run("record Horse").at("battles"), 1);
    run("next-battle");
    EXPECT_EQ(run("record Horse").at("battles"), 1);
}

TEST_F(AfterABattle, AUnitThatMergedGetsNoReplacementsButItsOwnMenReformIt) {
    const auto presence = [this] { return run("roster").at("roster").at(0).at("presence"); };
    run("finish");
    run("aftermath merge --who Horse --who Foot");
    run("set Horse figures=11");
    run("aftermath replace --who Horse --who Foot");
    EXPECT_EQ(figures("Foot"), 0);
    EXPECT_EQ(presence(), "merged");
    run("aftermath recover --who Foot");
    EXPECT_EQ(figures("Foot"), 6);
    EXPECT_EQ(presence(), "present");
    EXPECT_THAT(run("view").dump(), testing::Not(HasSubstr("of 24"))) << "those who merged count once";
    run("next-battle");
    run("aftermath replace --who Horse --who Foot");
    EXPECT_EQ(figures("Foot") + figures("Horse"), 18);
}

TEST_F(AfterABattle, OneThatHasSurrenderedNeitherMergesNorTakesReplacementsUntilItReturns) {
    run("set Foot status=surrendered");
    EXPECT_THAT(run.refusal("aftermath merge --who Foot --who Horse"), HasSubstr("Foot surrendered"));
    EXPECT_THAT(run.refusal("aftermath merge --who Horse --who Foot"), HasSubstr("Foot surrendered"));
    run("set Horse figures=5");
    run("aftermath replace --who Foot --who Horse");
    EXPECT_EQ(figures("Foot"), 6);
    run("aftermath release --who Foot");
    run("aftermath merge --who Horse --who Foot");
    EXPECT_EQ(figures("Horse"), 12);
}

TEST_F(AfterABattle, OneInReserveOwesNothingAndSitsTheBattleOut) {
    run("next-turn");
    EXPECT_THAT(run.due(), testing::ElementsAre("Foot:10"));
    run("set Foot --reserve yes");
    EXPECT_THAT(run.due(), testing::IsEmpty());
    run("next-battle");
    EXPECT_EQ(run("record Foot").at("battles"), 1); // It fought in the first, before it was withdrawn.
    EXPECT_EQ(run("record Horse").at("battles"), 2);
}

TEST_F(AfterABattle, AServiceRecordSurvivesRenamingAndLeavesOutWhatWasUndone) {
    run("test 10 --who Foot --dice 10");
    run("test 10 --who Foot --dice 10");
    run("undo");
    run("test 10 --who Foot --dice 1");
    run("next-battle");
    run("set Foot --name Royals figures=5");
    EXPECT_EQ(run("record Royals").at("record"),
              Json::parse(R"([{"battle": 1, "tests": 2, "losses": 6, "routs": 1, "rallies": 1, "inflicted": 0},
        {"battle": 2, "tests": 0, "losses": 1, "routs": 0, "rallies": 0, "inflicted": 0}])"));
}

TEST_F(AfterABattle, EachBattleKeepsItsCard) {
    run("next-battle --name Ford --date \"May 1757\"");
    run("battle --battle 1 --name Mill --result Drawn");
    const Json battles = run("battle").at("battles");
    EXPECT_EQ(battles[0]["ending"], "Drawn");
    EXPECT_EQ(battles[1]["name"], "Ford");
    EXPECT_THAT(run.refusal("battle --battle 3 --name Later"), HasSubstr("from 1 to 2"));
}

TEST_F(AfterABattle, ANewVersionOfTheRulesIsFittedToTheRosterAndLeavesThePastAlone) {
    run("test nerve --who Tom lost_melee=yes --dice 9");
    const Words before = run.log();
    RuleText house(ruleSource("bottle"));
    house.set({"field", 0, "max"}, "2");
    house.set({"field", 0, "default"}, "2");
    house.remove({"field", 0, "levels"});
    house.remove({"field", 0, "implied"});
    house.set({"input", 5, "value"}, "1");
    const Json reply = run("take-rules \"" + scratch.write("house.toml", house.text()) + "\"");
    EXPECT_THAT(reply.dump(), testing::AllOf(HasSubstr("was “+3”, now “+1”"), HasSubstr("Tom: bottle cannot be 3")));
    EXPECT_EQ(run.fields("Tom").at("bottle"), 2);
    EXPECT_EQ(run.log().at(before.size() - 1), before.back());
    run("undo");
    EXPECT_EQ(run.fields("Tom").at("bottle"), 3);
    EXPECT_NO_THROW(run("set Tom bottle=5"));
}

} // namespace

} // namespace standfast::test
