#include "base/text.h"
#include "scenario/samples.h"
#include "support/shell.h"

namespace standfast::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Scenarios : public CampaignTest {
public:
    void prepare() const {
        for (const char* line :
             {"add Guards --rules lone-warrior --side Crown class=veteran group=Van",
              "add Dragoons --rules lone-warrior --side Crown class=cavalry",
              "add Riflemen --rules lone-warrior --side Rebels terrain=soft in_ambush=yes opponent=Guards",
              "add Farmers --rules lone-warrior --side Rebels class=militia start=8 figures=6", "use volleys",
              "remind 3 Dust --arrives Dragoons", "objective Ford --points 3 --held-by Rebels", "objective Mill",
              "side Crown --briefing \"Take the ford.\" --break-point 50", "side Rebels --briefing \"Lie low.\"",
              "player Crown Ann"}) {
            run(line);
        }
    }

    [[nodiscard]] std::string exported(const Shell& from, const std::string& flags) const {
        const std::string path = scratch.path("exported");
        from("export " + flags + " -o \"" + path + "\"");
        return bytesOf(pathFromUtf8(path));
    }

    [[nodiscard]] Shell newCampaign() {
        const Shell other(scratch.path("Copy " + number(++copies_) + ".standfast"));
        other("new");
        return other;
    }

    [[nodiscard]] std::string setUp(const std::string& text) const {
        return "scenario \"" + scratch.write("A.scenario", text) + "\"";
    }

    [[nodiscard]] Shell playing(const std::string& text) {
        const Shell other = newCampaign();
        other(setUp(text));
        return other;
    }

    [[nodiscard]] int scoreOf(const std::string& side) const {
        const Json roster = run("roster");
        for (const Json& each : roster.at("sides")) {
            if (each.at("name") == side) {
                return each.at("score");
            }
        }
        return -1;
    }

private:
    int copies_ = 0;
};

TEST_F(Scenarios, OneIsTheBattleAsItStoodAtItsStartAndIsSetUpAsOneEntry) {
    prepare();
    const Json start = run("roster");
    run("test losses --who Farmers lost=2");
    run("objective Ford --held-by Crown");
    const std::string text = exported(run, "--format scenario");
    const Shell again = playing(text);
    for (const char* key : {"roster", "objectives", "sides"}) {
        EXPECT_EQ(again("roster").at(key), start.at(key)) << key;
    }
    EXPECT_EQ(again.log().size(), 1);
    EXPECT_EQ(exported(again, "--format scenario"), text);
    EXPECT_EQ(again("verify").at("ok"), true);
}

TEST_F(Scenarios, NamesakesAndAwkwardTextComeBackAsTheyWere) {
    const std::string briefing = "Say \"no\" \\ '''\n\tthen <b>é</b> \"\"\"";
    run("add Line --rules lone-warrior --side Crown");
    run("add Line --rules lone-warrior --side Rebels");
    run("add c1 --rules lone-warrior --side Crown opponent=c2");
    jsonFrom(run.withFile({"side", "Crown", "--briefing", briefing}));
    const Shell again = playing(exported(run, "--format scenario"));
    EXPECT_EQ(again("roster").at("roster"), run("roster").at("roster"));
    EXPECT_EQ(again("roster").at("sides").at(0).at("briefing"), briefing);
}

TEST_F(Scenarios, APlayersOwnRulesTravelInTheFile) {
    const std::string rules =
        replaced(bytesOf(sourcePath("resources/rules/featherstone.toml")), "id = \"featherstone\"", "id = \"club\"");
    run("add Line --side Crown --rules \"" + scratch.write("club.toml", rules) + "\"");
    const std::string text = exported(run, "--format scenario");
    std::filesystem::remove(pathFromUtf8(scratch.path("club.toml")));
    EXPECT_EQ(playing(text)("roster").at("roster"), run("roster").at("roster"));
}

TEST_F(Scenarios, AnEarlierBattleCanStillBeSaved) {
    prepare();
    const std::string before = exported(run, "--format scenario");
    run("test losses --who Farmers lost=2");
    run("finish");
    run("next-battle");
    EXPECT_EQ(exported(run, "--format scenario --battle 1"), before);
    EXPECT_THAT(exported(run, "--format scenario"), Not(HasSubstr("Take the ford.")));
}

TEST_F(Scenarios, AFaultyOneNamesItsFaultAndChangesNothing) {
    prepare();
    const std::string good = exported(run, "--format scenario");
    const Shell fresh = newCampaign();
    for (const auto& [from, to, message] : std::vector<std::tuple<std::string, std::string, std::string>>{
             {"scenario = 1", "scenario = 9", "newer"},
             {"\"veteran\"", "\"vetran\"", "veteran"},
             {"opponent = \"Guards\"", "opponent = \"Gards\"", "Gards"},
             {"held_by = \"Rebels\"", "held_by = \"Rebells\"", "Rebells"},
             {"break_point = 50", "break_point = 150", "100"},
             {"points = 3", "pionts = 3", "points"},
             {"id = \"volleys\"", "id = \"volley\"", "volleys"},
             {"[[objective]]", "[[objective]", "line"}}) {
        ASSERT_THAT(good, HasSubstr(from));
        EXPECT_THAT(fresh.refusal(setUp(replaced(good, from, to))), HasSubstr(message));
    }
    EXPECT_THAT(fresh.refusal(setUp("")), HasSubstr("scenario"));
    EXPECT_THAT(run.refusal(setUp(good)), HasSubstr("new"));
}

TEST_F(Scenarios, OneSavedByNotepadReadsLikeAnyOther) {
    prepare();
    run("side Crown --briefing \"Two\nlines\"");
    const std::string good = exported(run, "--format scenario");
    EXPECT_EQ(exported(playing("\xEF\xBB\xBF" + replaced(good, "\n", "\r\n")), "--format scenario"), good);
}

TEST_F(Scenarios, AHandoutHoldsOnlyWhatItsSideKnows) {
    prepare();
    EXPECT_THAT(exported(run, "--format md --handout Crown"),
                AllOf(HasSubstr("Take the ford."), HasSubstr("Ford"), HasSubstr("arrives on turn 3"),
                      HasSubstr("loses 9"), Not(HasSubstr("Lie low")), Not(HasSubstr("Riflemen"))));
    EXPECT_THAT(exported(run, "--format md --handout Rebels"),
                AllOf(HasSubstr("Lie low."), HasSubstr("Riflemen"), HasSubstr("ambush"), Not(HasSubstr("Dragoons")),
                      Not(HasSubstr("Take the ford")), Not(HasSubstr("breaks"))));
}

TEST_F(Scenarios, ASidesBriefingIsSecretUntilTheBattleIsOver) {
    prepare();
    run("test losses --who Farmers lost=1");
    EXPECT_THAT(run("view").dump(), Not(HasSubstr("Lie low")));
    for (const std::string format : {"md", "html", "csv", "json"}) {
        EXPECT_THAT(exported(run, "--format " + format), Not(HasSubstr("Lie low"))) << format;
    }
}

TEST_F(Scenarios, TheScoreSuggestsTheWinnerUnlessThatSideHasBroken) {
    prepare();
    run("objective Ford --held-by Crown");
    EXPECT_EQ(scoreOf("Crown"), 3);
    EXPECT_EQ(scoreOf("Rebels"), 0);
    EXPECT_THAT(run("finish").dump(), HasSubstr("Crown won"));
    run("undo");
    EXPECT_THAT(run("test losses --who Guards lost=8").dump(), Not(HasSubstr("break point")));
    EXPECT_THAT(run("test losses --who Guards lost=1").dump(), HasSubstr("break point"));
    EXPECT_THAT(run("finish").dump(), HasSubstr("Rebels won"));
}

TEST_F(Scenarios, TakingAnObjectiveIsInTheStoryUntilItIsStruckOut) {
    prepare();
    run("test losses --who Farmers lost=1");
    const int entry = run("objective Ford --held-by Crown").at("entry");
    EXPECT_THAT(exported(run, "--format md --story"), HasSubstr("The Crown took Ford"));
    run("test losses --who Farmers lost=1");
    run("strike " + number(entry));
    EXPECT_EQ(scoreOf("Rebels"), 3);
    EXPECT_THAT(exported(run, "--format md --story"), Not(HasSubstr("The Crown took Ford")));
}

TEST_F(Scenarios, NeitherRemovingAUnitNorTheEndOfTheBattleChangesWhoHasWon) {
    prepare();
    run("test losses --who Guards lost=12");
    EXPECT_THAT(run.refusal("remove Guards"), HasSubstr("break point"));
    run("finish");
    EXPECT_THAT(run.refusal("objective Ford --held-by Crown"), HasSubstr("is over"));
}

TEST_F(Scenarios, AHandoutDoesNotTellWhatAHiddenUnitHasTaken) {
    run("add Line --rules lone-warrior --side Red class=veteran start=12");
    run("add Scouts --rules lone-warrior --side Blue class=veteran start=12");
    run("objective Mill --sector middle-centre --held-by Red");
    run("set Scouts --sector middle-centre --hidden yes");
    EXPECT_THAT(run("next-turn").dump(), HasSubstr("Objective taken by Blue: Mill"));
    run("objective Ford --held-by Blue");
    EXPECT_THAT(exported(run, "--format md --handout Red"),
                AllOf(HasSubstr("| Mill | 1 | Red |"), HasSubstr("| Ford | 1 | Blue |")));
}

TEST_F(Scenarios, AnExportKeepsWhatIsStillToComeAndAHandoutWhatWasRolledInSecret) {
    prepare();
    run("set Riflemen group=Lurkers");
    run("player Rebels Zed --group Lurkers");
    run("test losses --who Guards lost=5 --secret");
    for (const std::string format : {"md", "csv", "json"}) {
        EXPECT_THAT(exported(run, "--format " + format), AllOf(Not(HasSubstr("Dust")), Not(HasSubstr("Zed"))))
            << format;
    }
    EXPECT_THAT(exported(run, "--format md --secrets"), AllOf(HasSubstr("Dust"), HasSubstr("Zed")));
    EXPECT_THAT(exported(run, "--format md --handout Crown"), HasSubstr("12 of 12"));
}

TEST_F(Scenarios, TheManualsExampleIsPlayable) {
    const std::string page = bytesOf(sourcePath("docs/programmers/scenario-files.md"));
    const std::size_t start = page.find("scenario = 1");
    const Shell ford = playing(page.substr(start, page.find("```", start) - start));
    EXPECT_EQ(ford.fields("Riflemen").at("in_ambush"), true);
    EXPECT_EQ(ford("roster").at("roster").at(1).at("presence"), "reserve");
}

TEST_F(Scenarios, EverySampleHasABriefingObjectivesAndALastTurn) {
    std::set<std::string> rules;
    for (const Scenario& sample : sampleScenarios()) {
        const State& state = sample.opening.state();
        EXPECT_NE(state.battle.briefOf({}).text, "") << sample.name();
        EXPECT_FALSE(state.battle.objectives.empty()) << sample.name();
        EXPECT_GT(state.battle.lastTurn, 0) << sample.name();
        rules.insert(state.roster.front()->rules);
        const std::string text = scenarioText(sample.opening, {});
        EXPECT_EQ(scenarioText(readScenario(text, "Saved").opening, {}), text);
    }
    EXPECT_THAT(rules, testing::ElementsAre("bottle", "featherstone", "lone-warrior", "portable-wargame"));
}

} // namespace
} // namespace standfast::test
