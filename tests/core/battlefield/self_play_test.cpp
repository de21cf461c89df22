// docs/programmers/trials.md gives the figures that SoloBattles prints here.
#include "base/text.h"
#include "battlefield/survey.h"
#include "campaign/queries/participation.h"
#include "core/battlefield/straight_ahead.h"
#include "decide/battle_forecast.h"
#include "narration/victory_text.h"
#include "support/set_battle.h"
#include "support/shell.h"

#include <iostream>

namespace standfast::test {
namespace {

using namespace testing;

constexpr int battlesEach = 1000;

/// Out of a thousand.
std::pair<int, int> winsIn(const std::string& title, const Situation& battle) {
    const BattleForecast forecast = forecastBattle(battle, {.runs = battlesEach, .seed = 1});
    std::cout << fmt::format("{}: {} to {}, {} drawn\n", title, forecast.sides[0].wins, forecast.sides[1].wins,
                             forecast.draws);
    return {forecast.sides[0].wins, forecast.sides[1].wins};
}

TEST(SoloBattles, EqualForcesAreEvenAndNumbersAndCoverTell) {
    const auto even = AllOf(Ge(450), Le(550));
    EXPECT_THAT(winsIn("five against five", setBattle(5, 5)), Pair(even, even));
    EXPECT_GE(winsIn("six against three", setBattle(6, 3)).first, 850);
    EXPECT_GE(winsIn("five against ten", setBattle(5, 10)).second, 850);
    PlanBattle walls;
    for (const Sector sector : {Sector::FarLeft, Sector::FarCentre, Sector::FarRight}) {
        walls.sectors.push_back({.sector = sector, .ground = Ground::Hard});
    }
    EXPECT_GE(winsIn("five against five in hard cover", after(setBattle(5, 5), walls)).second, 650);
}

TEST(SoloBattles, TheGeneralBeatsAnEqualForceThatGoesStraightAhead) {
    for (const char* rules : {"lone-warrior", "portable-wargame"}) {
        const Situation start = after(setBattle(5, 5, rules), BeginSelfPlay{});
        int won = 0;
        int lost = 0;
        for (int seed = 0; seed < battlesEach; ++seed) {
            RandomDice dice(seed);
            const SideId plain = seed % 2 == 0 ? redSide : blueSide;
            const SideId winner = playAgainstStraightAhead(start, plain, dice);
            (winner == plain ? lost : won) += static_cast<int>(winner != SideId{});
        }
        std::cout << fmt::format("{}: {} to {} against going straight ahead\n", rules, won, lost);
        EXPECT_GE(100 * won, 60 * (won + lost)) << rules;
    }
}

/// This goes by the rule set's own fields, and not by what it tells the general.
void checkOrder(const ResolvedTest& test, const Order& order, const Situation& before) {
    const Combatant& unit = *test.taker.combatant();
    const std::string status = asText(valueOf(unit.fields, "status"));
    const Outlook outlook(before.state(), unit.side);
    const Sector from = order.from.value_or(Position()).sector;
    const int gained = order.to ? outlook.depthOf(order.to->sector) - outlook.depthOf(from) : -1;
    const bool gun = asText(valueOf(unit.fields, "class")) == "artillery";
    EXPECT_FALSE(contains(Words{"retreating", "scattered", "withdrawn"}, status) && (gained > 0 || order.target));
    EXPECT_FALSE(asText(valueOf(unit.fields, "firing")) == "held" && order.attack == Attack::Fire);
    EXPECT_FALSE(gun && (gained > 0 || order.attack == Attack::Melee));
    EXPECT_LE(distance(from, order.to.value_or(Position{from}).sector),
              asText(valueOf(unit.fields, "class")) == "cavalry" ? 2 : 1);
    if (const Combatant* target = order.target ? before.find(*order.target) : nullptr) {
        EXPECT_TRUE(!target->hidden && target->isPresent() && !isGone(before, *target) && target->side != unit.side);
    }
}

TEST(SoloBattles, NoOrderOnABattlefieldContradictsAUnitOrNamesAHiddenEnemy) {
    Situation start = after(setBattle(6, 6), EditCombatant{.who = CombatantId{2}, .fields = {{"in_ambush", true}}});
    start = after(
        start, EditCombatant{.who = CombatantId{7}, .fields = {{"class", "artillery"}, {"follows", CombatantId{8}}}});
    start = after(after(start, PlanBattle{.objectives = {{.name = "Ford", .placing = Placing{Sector::MiddleLeft}}}}),
                  BeginSelfPlay{});
    int orders = 0;
    for (int seed = 0; seed < battlesEach && !HasFailure(); ++seed) {
        RandomDice dice(seed);
        Situation now = after(start, PlanBattle{.order = TurnOrder{enumTable<TurnOrder::Mode>.at(seed % 4).value}});
        const auto watch = [&](const Command& command) {
            const Decision decision = decide(now, command, dice);
            const auto* results = std::get_if<TestResults>(&decision.results);
            for (std::size_t index = 0; results != nullptr && index < results->requests.size(); ++index) {
                if (const TestRequest& request = results->requests[index]; request.test == "order") {
                    checkOrder(results->tests[index], request.order.value_or(Order()), now);
                    ++orders;
                }
            }
            now = decision.after;
        };
        playToTheEnd(now, watch, dice);
    }
    std::cout << orders << " orders\n";
    EXPECT_GT(orders, 10 * battlesEach);
}

TEST(BattleForecasts, TwoChancesThatEndInAHalfStillMakeAHundred) {
    BattleForecast forecast;
    forecast.runs = 1000;
    EXPECT_EQ(chanceOfWinning(forecast, 115), "12%, give or take 2");
    EXPECT_EQ(chanceOfWinning(forecast, 885), "88%, give or take 2");
}

TEST(BattleForecasts, OneSeedGivesOneAnswerOnAnyNumberOfThreadsAndItCanBeCancelled) {
    const Situation battle = setBattle(2, 2);
    const BattleForecast alone = forecastBattle(battle, {40, 7, 1});
    EXPECT_EQ(forecastBattle(battle, {40, 7, 5}), alone);
    EXPECT_NE(forecastBattle(battle, {40, 8, 1}), alone);
    EXPECT_EQ(alone.sides[0].wins + alone.sides[1].wins + alone.draws, 40);
    const auto cancel = [](const BattleForecast& /*soFar*/) { refuse("Stop."); };
    EXPECT_EQ(faultOf(attempt([&] { return forecastBattle(battle, {maxForecastRuns, 7, 3, cancel}); })), "Stop.");
}

using FightOut = CampaignTest;

TEST_F(FightOut, ItIsOneStepThatLeavesOrdinaryResultsAndSaysWhoHadNoPart) {
    run("add Line --side Red --rules lone-warrior");
    run("add Horse --side Red --rules lone-warrior class=cavalry");
    run("add Spare --side Red --rules lone-warrior --presence reserve");
    run("add Levy --side Blue --rules lone-warrior");
    run("add Jim --side Blue --rules bottle bottle=3");
    const Json before = run("roster");
    const Words log = run.log();
    EXPECT_EQ(run("forecast --runs 20 --seed 1")["runs"], 20);
    EXPECT_EQ(run.log(), log);
    const Json fought = run("fight-out --seed 3");
    EXPECT_EQ(fought["took_part"], (Json{"Line", "Horse", "Levy"}));
    EXPECT_THAT(fought["left_out"].dump(), AllOf(HasSubstr("Spare"), HasSubstr("nothing can be lost under Bottle")));
    const Json over = run("roster");
    EXPECT_EQ(over["stage"], "over");
    EXPECT_EQ(over["turn"], fought["turns"]);
    EXPECT_EQ(over["sides"][0]["fields"], before["sides"][0]["fields"]);
    EXPECT_EQ(over["roster"][4]["presence"], "present");
    EXPECT_THAT(run.log(), Contains(HasSubstr("orders carried out")));
    EXPECT_THAT(run.refusal("fight-out"), HasSubstr("is over"));
    const std::string scenario = scratch.path("kept.scenario");
    run("export --format scenario -o \"" + scenario + "\"");
    EXPECT_THAT(bytesOf(pathFromUtf8(scenario)),
                AllOf(HasSubstr("Jim"), Not(HasSubstr("programmed")), Not(HasSubstr("first"))));
    run("undo");
    EXPECT_EQ(run("roster"), before);
    run("redo");
    EXPECT_EQ(run("roster"), over);
    run("verify");
}

TEST_F(FightOut, RulesInWhichNothingCanBeLostSayWhyNot) {
    run("add Iowa --side Union --rules featherstone");
    run("add Texas --side South --rules featherstone");
    EXPECT_THAT(run.refusal("fight-out"), HasSubstr("Nothing can be lost under Featherstone"));
    EXPECT_THAT(run.refusal("forecast"), HasSubstr("Nothing can be lost under Featherstone"));
}

TEST_F(FightOut, RulesFromASheetUseTheirOwnFireAndMorale) {
    const std::string rules = scratch.path("own.toml");
    const std::string sheet =
        "Morale test\nRoll 2D6\n7+ Steady\n6 or less Shaken\n\nShooting\nRoll 1D6 per 2 figures\nHits on 4+\n";
    jsonFrom({"read-sheet", scratch.write("sheet.txt", sheet), "-o", rules});
    run("add Line --side Red --sector middle-centre --rules \"" + rules + "\"");
    run("add Levy --side Blue --sector far-centre --rules \"" + rules + "\"");
    run("fight-out --seed 1");
    std::set<std::string> tests;
    for (const Json entries = run("log")["entries"]; const Json& entry : entries) {
        for (const Json& result : entry.value("results", Json::array())) {
            tests.insert(result.at("test").get<std::string>());
        }
    }
    EXPECT_THAT(tests, AllOf(IsSupersetOf({"shooting", "morale-test"}), Not(Contains("volley"))));
}

} // namespace
} // namespace standfast::test
