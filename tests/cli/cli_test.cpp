#include "support/game_script.h"

namespace standfast::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Games : public CampaignTest, public testing::WithParamInterface<const char*> {};

TEST_P(Games, PlayOnTheCommandLine) {
    playGame(GetParam(), run, [&](const Words& command) { jsonFrom(run.withFile(command)); });
    EXPECT_EQ(run("verify")["ok"], true);
}

INSTANTIATE_TEST_SUITE_P(Scripts, Games,
                         testing::Values("ambush", "retreats", "smugglers", "first-contact", "shots", "firefight"));
INSTANTIATE_TEST_SUITE_P(Corrections, Games,
                         testing::Values("corrections/aftermath", "corrections/capped-volley",
                                         "corrections/later-test-stands", "corrections/strike-then-amend",
                                         "rulings/beaten-gun", "rulings/second-sides-fire", "rulings/victory"));

TEST(CommandLine, BadInputExitsTwoAndNamesTheCause) {
    for (const auto& [line, message] : std::vector<std::pair<std::string, std::string>>{
             {"", "Choose rules"},
             {"rol", "Did you mean 'roll'?"},
             {"odds bottle", "TEST is required"},
             {"odds botle nerve", "Did you mean 'bottle'?"},
             {"odds bottle nerv", "Choose nerve"},
             {"odds lone-warrior 2-stage-two", "no test"},
             {"odds bottle nerve", "bottle is required"},
             {"odds bottle nerve bottle=6", "from 0 to 5"},
             {"odds bottle nerve bottle=1 shot=1", "Did you mean 'shots'?"},
             {"odds bottle nerve bottle=1 shots=1000", "from 0 to 999"},
             {"odds bottle nerve bottle=1 modifier=-100", "from -99 to 99"},
             {"odds bottle nerve bottle=1 wound=bad", "none, graze, light or heavy"},
             {"odds bottle nerve bottle=1 harangued=2", "yes or no"},
             {"odds bottle nerve bottle=1 bottle=2", "twice"},
             {"odds bottle nerve bottle", "name=value"},
             {"odds lone-warrior 1 start=8 figures=9", "more than start"},
             {"odds lone-warrior 1 figures=0", "no figures left"},
             {"odds lone-warrior 1 die=1", "from 2 to 999"},
             {"roll bottle nerve bottle=1 --dice 11", "from 1 to 10"},
             {"roll bottle nerve bottle=1 --dice 1,2", "Too many dice"},
             {"roll bottle nerve bottle=1 --dice x", "not the face"},
             {"roll lone-warrior 1 figures=2 --dice 9", "Too few dice"},
             {"roll featherstone declare --dice 1", "Too many dice"},
             {"roll bottle nerve bottle=1 --seed x", "--seed"}}) {
        const Ran ran = runCli(wordsOf(line));
        EXPECT_EQ(ran.status, 2) << line;
        EXPECT_EQ(ran.out, "") << line;
        EXPECT_THAT(ran.err, HasSubstr(message)) << line;
    }
}

TEST(CommandLine, ASeedRepeatsARoll) {
    std::set<Json> seen;
    for (int seed = 0; seed < 8; ++seed) {
        const Words line = wordsOf("roll opposed combat --seed " + std::to_string(seed));
        EXPECT_EQ(jsonFrom(line), *seen.insert(jsonFrom(line)).first);
    }
    EXPECT_GT(seen.size(), 4U);
}

TEST(CommandLine, ListsRuleSetsAndPrintsOneThatPlaysFromAFile) {
    const Json listed = jsonFrom({"rules"})["rules"];
    EXPECT_EQ(listed.at(2)["id"], "lone-warrior");
    EXPECT_EQ(listed.at(2)["tests"].size(), 16U);
    const Scratch scratch;
    const std::string copy = scratch.write("mine.toml", runCli({"rules", "bottle", "--source"}).out);
    EXPECT_EQ(jsonFrom({"odds", copy, "nerve", "bottle=3"})["odds"]["safe"], "3/10");
    const Ran checked = runCli({"check", scratch.write("bad.toml", "\nformat = "), "--json"});
    EXPECT_EQ(checked.status, 2);
    EXPECT_EQ(Json::parse(checked.out)["problems"][0]["line"], 2);
}

TEST_F(CampaignTest, ARepeatedNameIsRefusedWithTheIds) {
    run("add Tom --rules bottle --side A bottle=1");
    const std::string id = run("add Tom --rules bottle --side B bottle=2")["id"];
    EXPECT_THAT(run.refusal("set Tom wound=light"), HasSubstr("c1 (A) or c2 (B)"));
    run("set " + id + " wound=light");
    EXPECT_EQ(run("roster")["roster"][1]["fields"]["wound"], "light");
}

TEST_F(CampaignTest, ARefusedCommandLeavesNoTrace) {
    run("add Tom --rules bottle --side A bottle=1");
    run("add Line --rules lone-warrior --side A");
    for (const auto& [line, message] :
         std::vector<std::pair<std::string, std::string>>{{"add Ned --rules bottle --side New", "required"},
                                                          {"add \" \" --rules bottle --side A bottle=1", "empty"},
                                                          {"set Tim wound=light", "Did you mean 'Tom'?"},
                                                          {"set Tom shots=1", "not kept on the roster"},
                                                          {"set Line figures=13", "more than start"},
                                                          {"set Line follows=Tom", "other rules"},
                                                          {"set Line follows=Line", "itself"},
                                                          {"test nerve --who Tom wound=heavy --dice 11", "no face 11"},
                                                          {"test nerve --who Tom --who Tom", "twice"},
                                                          {"test nerve --who Tom --who Line", "no test"},
                                                          {"option bottle speed=1", "ration"},
                                                          {"redo", "nothing to redo"},
                                                          {"note \xFF", "UTF-8"},
                                                          {"note " + std::string(10'001, 'x'), "too long"},
                                                          {"rewind 99", "no entry 99"},
                                                          {"free-roll 2x6", "2d6+1"},
                                                          {"side a", "already a side"}}) {
        EXPECT_THAT(run.refusal(line), HasSubstr(message));
    }
}

TEST_F(CampaignTest, UndoneEntriesLeaveTheLogAndANewActionLeavesNothingToRedo) {
    EXPECT_THAT(run.refusal("undo"), HasSubstr("nothing to undo"));
    run("note one");
    run("free-roll 2d6+1 --label Volley --dice 3,4");
    run("undo");
    run("redo");
    EXPECT_THAT(run.log(), ElementsAre("Note: one", "Volley: 8 (own 2d6: 3 + 4 + 1 = 8)"));
    run("undo");
    run("note undo");
    EXPECT_THAT(run.log(), ElementsAre("Note: one", "Note: undo"));
    EXPECT_THAT(run.refusal("redo"), HasSubstr("nothing to redo"));
}

TEST_F(CampaignTest, SearchIsLiteralAndIgnoresCaseAndAccents) {
    run("note \"La Légère: 100% '); DROP TABLE entry; --\"");
    run("note Other");
    for (const auto& [text, count] : {std::pair{"legere", 1U}, {"%", 1U}, {"_", 0U}, {"');", 1U}, {"NOTE", 2U}}) {
        EXPECT_EQ(run(std::string("log --search ") + text)["entries"].size(), count) << text;
    }
}

TEST_F(CampaignTest, TheRosterCanBeSeenAsItStood) {
    run("add Tom --rules bottle --side A bottle=1");
    run("set Tom bottle=2");
    EXPECT_EQ(run("roster --at 1")["roster"][0]["fields"]["bottle"], 1);
}

using Arguments = CampaignTest;

TEST_F(Arguments, AnOptionNeverTakesAnotherForItsValue) {
    run("add Z --rules bottle --side A bottle=3");
    EXPECT_THAT(run.refusal("set Z --name= --json"), testing::HasSubstr("name is empty"));
    EXPECT_THAT(run.refusal("set Z --name --json"), testing::HasSubstr("--name has no value"));
    run("battle --name Ford");
    EXPECT_EQ(run("battle --name=").at("battles").at(0).at("name"), "");
    run("set Z --name=--json");
    EXPECT_EQ(run("roster").at("roster").at(0).at("name"), "--json");
}

TEST_F(Arguments, AFailureUnderJsonIsAnObjectToo) {
    for (const Words& words :
         {run.withFile({"undo", "--json"}), run.withFile({"add", "--json"}), Words{"--json", "nonsense"}}) {
        const Ran ran = runCli(words);
        EXPECT_EQ(ran.status, 2);
        EXPECT_EQ(Json::parse(ran.out).at("fault"), "bad-input");
        EXPECT_THAT(ran.err, testing::StartsWith(Json::parse(ran.out).at("error").get<std::string>()));
    }
}

TEST_F(Arguments, AnImportAnswersWithItsEntry) {
    const std::string list = scratch.write("list.csv", "name,bottle\nTom,3\n");
    EXPECT_EQ(jsonFrom(run.withFile({"import", list, "--rules", "bottle", "--side", "A"})).at("entry"), 1);
}

TEST_F(Arguments, SampledOddsAreMarkedWhereverTheyAreQuoted) {
    const std::string rules = scratch.write("many.toml", R"(format = 1
id = "many"
name = "Many"
test = { id = "t", name = "T", dice = "60d6", results = [{ when = "highest(roll, 59) > 70", outcome = "a" }, { outcome = "b" }] }
outcome = [{ id = "a", label = "A", text = "a" }, { id = "b", label = "B", text = "b" }]
)");
    jsonFrom(run.withFile({"add", "Z", "--side", "A", "--rules", rules}));
    EXPECT_THAT(runCli(run.withFile(wordsOf("test t --who Z --seed 1"))).out,
                testing::HasSubstr("the chance was >99%, by an estimate"));
    EXPECT_EQ(run("log")["entries"][1]["results"][0]["estimated"], true);
    EXPECT_THAT(runCli(run.withFile(wordsOf("export --format csv"))).out, testing::EndsWith(",yes\r\n"));
}

} // namespace
} // namespace standfast::test
