#include "base/lookup.h"
#include "narration/forecast.h"
#include "rulefile/rule_file.h"
#include "rules/starting_fields.h"
#include "support/any_value.h"

#include <gmock/gmock.h>

#include "base/text.h"
#include "support/shell.h"
#include <cstdlib>
#include <span>

namespace standfast::test {
namespace {

/// Unlike typed dice, it wants a face even for a die that has only one.
class ListedDice final : public DiceSource {
public:
    explicit ListedDice(const TypedFaces& faces) : left_(faces) {}

    std::optional<RolledDie> roll(const Die& die) override {
        if (left_.empty()) {
            return std::nullopt;
        }
        RolledDie rolled{.die = die, .face = left_.front().value};
        left_ = left_.subspan(1);
        return rolled;
    }

private:
    std::span<const TypedFace> left_;
};

void rollEveryFace(const PreparedTest& prepared, const TypedFaces& faces, double share,
                   std::map<std::string, double>& shares) {
    ListedDice dice(faces);
    const Resolution resolution = resolveTest(prepared, dice);
    if (!resolution.wanted) {
        shares[resolution.outcome->id] += share;
        const Amounts& amounts = resolution.rolls.back().amounts;
        for (std::size_t index = 0; index < amounts.size(); ++index) {
            shares[fmt::format("{}={}", prepared.rules->amounts[index].id, amounts[index])] += share;
        }
        return;
    }
    for (int index = 0; index < resolution.wanted->sides; ++index) {
        auto further = faces;
        further.emplace_back(resolution.wanted->faceAt(index));
        rollEveryFace(prepared, further, share / resolution.wanted->sides, shares);
    }
}

Forecast forecast(const Rules& rules, const std::string& test, const Values& given) {
    const RosterLookup nowhere;
    const Combatant self = standIn(*rules, given);
    return forecastOf(prepareTest(*rules, rules->offered(test), &self, given, nowhere));
}

Forecast forecast(const std::string& id, const std::string& test, const Values& given) {
    return forecast(loadRules(ruleSource(id), id), test, given);
}

Forecast forecastFor(const std::string& dice, const std::string& passes) {
    const std::string text = fmt::format(R"(format = 1
id = "x"
name = "X"
outcome = [{{ id = "pass", label = "Pass", text = "" }}, {{ id = "fail", label = "Fail", text = "" }}]
test = [{{ id = "t", name = "T", dice = {}, results = [{{ when = "{}", outcome = "pass" }}, {{ outcome = "fail" }}] }}])",
                                         dice, passes);
    return forecast(loadRules(text, "x"), "t", {});
}

TEST(Odds, EqualWhatRollingEveryFaceGives) {
    forAll(150, [] {
        const RuleSet& rules = *anyOf(builtInRules());
        const auto tests = rules.withRole(Table::Role::Test);
        const Table& test = *anyOf(tests);
        Values given;
        for (const std::string& id : test.inputs) {
            if (const Variable& input = rules.variable(id); input.required || anyFrom(0, 2) == 0) {
                given[id] = anyValueOf(input);
            }
        }
        const auto self = attempt([&] { return standIn(rules, given); });
        RC_PRE(self.has_value());
        const RosterLookup nowhere;
        const PreparedTest prepared = prepareTest(rules, test, &*self, given, nowhere);
        const auto odds = attempt([&] { return oddsOf(prepared); });
        RC_PRE(odds.has_value());
        std::map<std::string, double> rolled;
        rollEveryFace(prepared, {}, 1, rolled);
        RC_ASSERT(odds->chances.size() == rolled.size());
        for (const OutcomeOdds& chance : odds->chances) {
            RC_ASSERT(std::abs(chance.share - rolled.at(chance.outcome->id)) < 1e-9);
        }
    });
}

std::string anyStage(int index) {
    const std::string earlier = index == 0 ? "2" : fmt::format("s{}", anyFrom(0, index - 1));
    const Words counts{"0", "1", "2", fmt::format("'min({}, 2)'", earlier)};
    const Words dice{"sides = 1", "sides = 2", "sides = 3", "faces = [1, 1, 3]"};
    const Words reading{"", ", at_least = 2", ", at_most = 1", fmt::format(", at_least = '{}'", earlier)};
    const Words again{"", "", ", reroll_up_to = 1", ", reroll_from = 3"};
    if (index == 0 && anyFrom(0, 4) == 0) {
        return fmt::format("{{ id = 's0', sides = 2, explode = true{} }}", anyOf(reading));
    }
    return fmt::format("{{ id = 's{}', count = {}, {}{}{} }}", index, anyOf(counts), anyOf(dice), anyOf(reading),
                       anyOf(again));
}

TEST(Odds, OfAChainOfStagesAndOfItsAmountsEqualWhatRollingEveryFaceGives) {
    int compared = 0;
    forAll(120, [&] {
        Words stages(anyFrom(1, 3));
        std::ranges::generate(stages, [index = 0]() mutable { return anyStage(index++); });
        const std::string last = fmt::format("s{}", stages.size() - 1);
        Words sums{last, "s0 - " + last, "at_least(" + last + ", 2) * s0"};
        if (stages.front().find("explode") == std::string::npos) { // The best of exploding dice is only estimated.
            sums.push_back("highest(s0, 1) + " + last);
        }
        const std::string text = fmt::format(R"(format = 2
id = "x"
name = "X"
outcome = [{{ id = "pass", label = "Pass", text = "" }}, {{ id = "fail", label = "Fail", text = "" }}]
[[test]]
id = "t"
name = "T"
dice = [{}]
amounts = [{{ id = "kills", is = "{}" }}]
results = [{{ when = "kills + factors >= {}", outcome = "pass" }}, {{ outcome = "fail" }}])",
                                             join(stages, ", "), anyOf(sums), anyFrom(1, 3));
        RC_LOG() << text;
        const Rules rules = loadRules(text, "x");
        const RosterLookup nowhere;
        const Combatant self = standIn(*rules, {});
        const PreparedTest prepared = prepareTest(*rules, rules->offered("t"), &self, {}, nowhere);
        const Odds odds = oddsOf(prepared);
        RC_ASSERT(!odds.estimated);
        std::map<std::string, double> counted;
        for (const OutcomeOdds& chance : odds.chances) {
            counted[chance.outcome->id] = chance.share;
        }
        for (const AmountOdds::Value& each : odds.amounts.at(0).values) {
            counted[fmt::format("kills={}", each.value)] = each.share;
        }
        std::map<std::string, double> rolled;
        rollEveryFace(prepared, {}, 1, rolled);
        RC_ASSERT(counted.size() == rolled.size());
        for (const auto& [what, share] : rolled) {
            RC_ASSERT(std::abs(counted.at(what) - share) < 1e-9);
        }
        ++compared;
    });
    EXPECT_GE(compared, 120);
}

TEST(Odds, AHundredDiceAgainstAHundredAreExact) {
    const Forecast fight = forecast("volleys", "fight", {{"ours", 100}, {"theirs", 100}});
    EXPECT_FALSE(fight.estimated);
    EXPECT_EQ(fight.chances.at(0).fraction, fight.chances.at(2).fraction);
    EXPECT_NEAR(fight.chances.at(1).share, 0.0563484790, 1e-9); // C(200, 100) / 2^200
}

TEST(Odds, TenDiceAreStillExact) {
    EXPECT_EQ(forecastFor("\"10d6\"", "at_least(roll, 6) == 0").chances.at(0).fraction, "9765625/60466176");
}

TEST(Odds, TooManyDiceGiveAnEstimateMarkedAsOne) {
    const Forecast many = forecastFor("\"20d20\"", "highest(roll, 20) > 210");
    EXPECT_TRUE(many.estimated);
    EXPECT_NEAR(many.chances.at(0).share, 0.492, 0.02);
}

TEST(Forecast, SaysWhatRollIsNeeded) {
    const Forecast nerve = forecast("bottle", "nerve", {{"bottle", 3}, {"shots", 2}, {"under_orders", true}});
    EXPECT_EQ(nerve.sum, "3 bottle + 2 incoming − 2 orders = 3");
    EXPECT_EQ(nerve.needs, "Needs 4 or more on a d10");
    EXPECT_EQ(forecast("bottle", "nerve", {{"bottle", 0}}).needs, "Certain on any roll of a d10");
    EXPECT_EQ(forecast("two-dice", "break", {{"leadership", 7}, {"lost_by", 2}}).needs, "Needs 5 or less on 2d6");
    EXPECT_EQ(forecast("featherstone", "declare", {}).needs, "No roll needed");
}

TEST(Forecast, ChartsTheBandsOfTheFirstRoll) {
    std::vector<std::string> lines;
    for (const ChartLine& line : forecast("lone-warrior", "1", {{"figures", 9}}).chart) {
        lines.push_back(line.faces + " " + line.result);
    }
    EXPECT_THAT(lines, testing::ElementsAre("1–5 Charge", "6–9 Advance, half fire", "10–12 Roll on: Action 2"));
}

} // namespace
} // namespace standfast::test
