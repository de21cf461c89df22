#include "base/text.h"
#include "support/shell.h"

namespace standfast::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

using AddOns = CampaignTest;

TEST_F(AddOns, OneWhoseHostLacksWhatItNeedsIsRefused) {
    run("add Tom --rules bottle --side A bottle=3");
    EXPECT_THAT(run.refusal("use volleys"), HasSubstr("Bottle has no strength"));
    run("add Line --rules lone-warrior --side B");
    run("use volleys");
    EXPECT_THAT(run.refusal("test volley --who Tom target=Line"), HasSubstr("no strength"));
    EXPECT_THAT(run.refusal("add Ghost --rules volleys --side A"), HasSubstr("add-on"));
}

TEST_F(AddOns, AVolleyLandsOnAUnitOfOtherRulesInOneEntry) {
    run("add Line --rules lone-warrior --side A");
    run("add Zouaves --rules portable-wargame --side B");
    run("use volleys");
    const Json before = run.fields("Zouaves");
    const Json fired = run("test volley --who Line target=Zouaves shots=3 --dice 5,6,1");
    EXPECT_EQ(fired.at("results").at(0).at("amounts"), Json({{"losses", 2}}));
    EXPECT_EQ(run("record Zouaves").at("record").at(0).at("losses"), 2);
    run("undo");
    EXPECT_EQ(run.fields("Zouaves"), before);
}

TEST_F(AddOns, LossesStopAtTheTargetsStrengthAndAnAmendmentMovesThem) {
    run("add Line --rules lone-warrior --side A");
    run("add Picket --rules lone-warrior --side B start=2");
    run("use volleys");
    EXPECT_EQ(run("test volley --who Line target=Picket shots=4 --dice 5,5,5,6")
                  .at("results")
                  .at(0)
                  .at("amounts")
                  .at("losses"),
              2);
    EXPECT_EQ(run.fields("Picket").at("figures"), 0);
    run("amend to_hit=6");
    EXPECT_EQ(run.fields("Picket").at("figures"), 1);
}

TEST_F(AddOns, TakingBackAnEarlierVolleyBringsBackAUnitThatALaterOneDestroyed) {
    run("add Line --rules lone-warrior --side A");
    run("add Guns --rules portable-wargame --side B start=4");
    run("add Picket --rules lone-warrior --side B start=4");
    run("use volleys");
    for (const std::string target : {"Guns", "Picket"}) {
        const Json status = run.fields(target).at("status");
        const std::string volley = "test volley --who Line shots=3 target=" + target + " --dice 6,6,6";
        const std::string first = run(volley).at("entry").dump();
        run(volley);
        EXPECT_NE(run.fields(target).at("status"), status);
        for (const std::string& mend : {"strike " + first, "amend --faces 1,1,1 --entry " + first}) {
            run(mend);
            EXPECT_EQ(run.fields(target).at("status"), status) << mend;
            run("undo");
        }
    }
}

TEST_F(AddOns, ACountOfHitsIsAskedForAgainOnceWhatHitsHasChanged) {
    run("add Line --rules lone-warrior --side A");
    run("add Foe --rules lone-warrior --side B");
    run("use volleys");
    run("test volley --who Line target=Foe --dice =3");
    EXPECT_THAT(run("roster").at("roster").at(0).at("this_turn").dump(), HasSubstr("fired"));
    run("amend to_hit=6 --dice =1");
    EXPECT_EQ(run.fields("Foe").at("figures"), 11);
    run("amend to_hit=5");
    EXPECT_EQ(run.fields("Foe").at("figures"), 9);
    EXPECT_THAT(run("test volley --who Line target=none").dump(), HasSubstr("No target is chosen"));
}

TEST_F(AddOns, ATestFromBeforeAnotherWasTakenUpCanBeOverruled) {
    run("add Line --rules lone-warrior --side A");
    run("use volleys");
    run("test 1 --who Line --dice 1");
    run("use weather");
    EXPECT_EQ(run("overrule advance-half-fire").at("results").at(0).at("outcome"), "advance-half-fire");
}

TEST_F(AddOns, AHostTooOldToGiveCoverIsWarnedOf) {
    run("add Line --side A --rules \"" + utf8(sourcePath("tests/fixtures/rule-format-1/lone-warrior.toml")) + "\"");
    EXPECT_THAT(run("use volleys").at("warnings").dump(), HasSubstr("Take the new version"));
}

TEST_F(AddOns, TheBattleOwesItsWeatherFromTurnTwoAndEachBattleStartsClear) {
    run("use weather");
    EXPECT_THAT(run.due(), testing::IsEmpty());
    Words skies;
    for (const char* face : {"1", "5", "3", "6", "6", "6", "2"}) {
        run("next-turn");
        EXPECT_THAT(run.due(), ElementsAre("The battle:weather"));
        run(std::string("consult weather --dice ") + face);
        EXPECT_THAT(run.due(), testing::IsEmpty());
        skies.push_back(run("roster").at("tracks").at("weather"));
    }
    EXPECT_THAT(skies, ElementsAre("clear", "overcast", "overcast", "rain", "storm", "storm", "rain"));
    run("next-battle");
    EXPECT_EQ(run("roster").at("tracks").at("weather"), "clear");
}

TEST_F(AddOns, GroupsAndSidesKeepFieldsOweTestsAndHaveHooks) {
    run("add Line --rules lone-warrior --side A group=Van");
    run("add Tom --rules bottle --side B bottle=3");
    run("use \"" + scratch.write("supply.toml", R"(format = 2
id = "supply"
name = "Supply"
add_on = true
field = [{ id = "rounds", type = "count", default = 3 }]
group_field = [{ id = "fatigue", type = "count" }]
side_field = [{ id = "wagons", type = "count", default = 1 }]
hook = [
  { name = "Powder", at = "turn-end", effects = [{ set = { rounds = "rounds - 1" } }] },
  { name = "March", at = "turn-start", of = "group", effects = [{ on = "group", set = { fatigue = "group.fatigue + 1" } }] },
]
test = [
  { id = "rest", name = "Rest", of = "group", owed = "group.fatigue >= 2", results = [{ outcome = "rested" }] },
  { id = "forage", name = "Forage", of = "side", dice = "d1", results = [{ outcome = "found" }] },
]
outcome = [
  { id = "rested", label = "Rested", text = "{name} rests", effects = [{ on = "group", set = { fatigue = 0 } }] },
  { id = "found", label = "Found", text = "{name} forages", effects = [{ on = "side", set = { wagons = "side.wagons + roll" } }] },
]
)") + "\"");
    run("next-turn");
    EXPECT_THAT(run.due(), testing::Not(Contains("Van:rest")));
    run("next-turn");
    EXPECT_EQ(run.fields("Tom").at("rounds"), 1);
    EXPECT_THAT(run.due(), Contains("Van:rest"));
    EXPECT_THAT(run("consult rest --group Van").dump(), HasSubstr("fatigue 2 → 0"));
    EXPECT_THAT(run.refusal("consult forage"), HasSubstr("--side"));
    EXPECT_THAT(run("consult forage --side B").dump(), HasSubstr("wagons 1 → 2"));
    run("use supply --stop");
    EXPECT_FALSE(run.fields("Tom").contains("rounds"));
    EXPECT_EQ(run("verify").at("ok"), true);
}

TEST_F(AddOns, AGroupThatIsRenamedKeepsItsFieldsItsTestsAndItsPlayer) {
    run("add Line --rules lone-warrior --side A group=Van");
    run("add Levy --rules lone-warrior --side A group=Rear");
    run("use \"" + scratch.write("supply.toml", R"(format = 2
id = "supply"
name = "Supply"
add_on = true
group_field = [{ id = "fatigue", type = "count" }]
test = [{ id = "toil", name = "Toil", of = "group", owed = true, results = [{ outcome = "tired" }] }]
outcome = [{ id = "tired", label = "Tired", text = "{name} toils", effects = [{ on = "group", set = { fatigue = "group.fatigue + 1" } }] }]
)") + "\"");
    run("player A Ann --group Van");
    run("consult toil --group Van");
    run("add Late --rules lone-warrior --side A --presence reserve group=Van");
    run("rename-group A Van Vanguard");
    EXPECT_EQ(run.fields("Late").at("group"), "Vanguard");
    run("remove Late");
    EXPECT_THAT(run.due(), testing::Not(Contains("Vanguard:toil")));
    EXPECT_THAT(run("consult toil --group Vanguard").dump(), HasSubstr("fatigue 1 → 2"));
    EXPECT_THAT(run("roster").dump(), HasSubstr(R"("group":"Vanguard","name":"Ann")"));
    // One that joins another group brings nothing with it.
    run("set Line group=Rear");
    EXPECT_THAT(run("consult toil --group Rear").dump(), HasSubstr("fatigue 0 → 1"));
    EXPECT_EQ(run("verify").at("ok"), true);
}

TEST_F(AddOns, NeitherAHiddenGroupsTestNorAReasonThatNamesItsUnitReachesThePlayers) {
    run("add Guards --rules lone-warrior --side A");
    run("add Rangers --rules lone-warrior --side B --hidden yes group=Ghosts");
    run("use \"" + scratch.write("supply.toml", R"(format = 2
id = "supply"
name = "Supply"
add_on = true
group_field = [{ id = "fatigue", type = "count" }]
hook = [{ at = "turn-start", of = "group", effects = [{ on = "group", set = { fatigue = "group.fatigue + 1" } }] }]
test = [{ id = "toil", name = "Toil", of = "group", results = [{ outcome = "tired" }] }]
outcome = [{ id = "tired", label = "Tired", text = "{name} toil", effects = [{ on = "group", set = { fatigue = 3 } }] }]
)") + "\"");
    run("test 1 --who Guards --dice 3 modifier=1 \"reason=Rangers behind\"");
    run("next-turn");
    run("consult toil --group Ghosts");
    const auto told = [&](const std::string& format, const std::string& more) {
        run("export --format " + format + " -o \"" + scratch.path("told") + "\"" + more);
        return bytesOf(scratch.folder() / "told");
    };
    const auto givesNothingAway = testing::Not(testing::AnyOf(HasSubstr("Ghosts"), HasSubstr("Rangers")));
    EXPECT_THAT(run("view").dump(), givesNothingAway);
    for (const char* format : {"md", "csv", "json"}) {
        EXPECT_THAT(told(format, ""), givesNothingAway) << format;
        EXPECT_THAT(told(format, " --secrets"), HasSubstr("Ghosts")) << format;
    }
}

} // namespace
} // namespace standfast::test
