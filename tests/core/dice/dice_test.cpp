#include "base/result.h"
#include "dice/dice_expression.h"
#include "dice/dice_source.h"
#include "narration/dice_text.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <tuple>

namespace standfast::test {
namespace {

std::vector<int> facesFrom(DiceSource& dice, const Die& die, int count) {
    std::vector<int> faces(count);
    for (int& face : faces) {
        face = dice.roll(die).value_or(RolledDie{}).face;
    }
    return faces;
}

TEST(Dice, ASeedGivesTheSameFacesOnEveryPlatform) {
    // Worked out apart from this code, from the published definition of PCG32.
    RandomDice dice(42);
    EXPECT_THAT(facesFrom(dice, {.sides = 10}, 10), testing::ElementsAre(7, 10, 6, 6, 8, 7, 1, 2, 5, 4));
}

TEST(Dice, TheSystemSeedsEachSourceDifferently) {
    RandomDice first;
    RandomDice second;
    EXPECT_NE(facesFrom(first, {.sides = 1000}, 10), facesFrom(second, {.sides = 1000}, 10));
}

TEST(Dice, FacesComeUpEvenly) {
    // The limits are chi-squared at one in a thousand.
    for (const auto& [sides, limit] : {std::pair{6, 20.5}, {10, 27.9}, {14, 34.5}, {20, 43.8}}) {
        RandomDice dice(7);
        const auto faces = facesFrom(dice, {.sides = sides}, sides * 2000);
        double chiSquared = 0;
        for (int face = 1; face <= sides; ++face) {
            const double off = static_cast<double>(std::ranges::count(faces, face)) - 2000;
            chiSquared += off * off / 2000;
        }
        EXPECT_LT(chiSquared, limit) << sides;
    }
}

TEST(Dice, AZeroIsTenOnlyOnAD10) {
    EXPECT_EQ(Die{.sides = 10}.read(0), 10);
    EXPECT_THROW(std::ignore = Die{.sides = 20}.read(0), Refusal);
    EXPECT_THROW(std::ignore = Die{.sides = 6}.read(7), Refusal);
    EXPECT_THROW(std::ignore = (Die{6, {2, 3, 3, 4, 4, 5}}.read(1)), Refusal);
}

TEST(Dice, ADieThatIsNotMadeHasAStandIn) {
    EXPECT_EQ(Die{.sides = 14}.substitute(), "With real dice, roll a d20 and re-roll anything over 14.");
    EXPECT_EQ(Die{.sides = 12}.substitute(), "");
}

TEST(Dice, ReadsAFreeRoll) {
    const DiceExpression expression = parseDiceExpression(" 2D6 + d4 - 1");
    EXPECT_EQ(nameOf(std::vector{expression.terms.at(0).pool, expression.terms.at(1).pool}), "2d6 + d4");
    EXPECT_EQ(expression.bonus, -1);
    for (const char* bad : {"", "7", "d", "d0", "2d6kh3", "10d6 4", "d66!", "10d6>=", "51d66", "d1001", "101d6",
                            "60d6+60d6", "0d6", "2d6+", "d6-", "d6+99999999999", "dd6"}) {
        EXPECT_THROW(parseDiceExpression(bad), Refusal) << bad;
    }
}

TEST(Dice, TotalsKeepTheirGapsAndTooManyAreRefused) {
    const auto totalsOf = [](std::string_view dice) {
        return attempt([&] { return parseDiceExpression(dice).totals(); });
    };
    EXPECT_THAT(totalsOf("d2x10+d3-1").value(), testing::ElementsAre(10, 11, 12, 20, 21, 22));
    EXPECT_THAT(totalsOf("d3-d2").value(), testing::ElementsAre(-1, 0, 1, 2));
    EXPECT_EQ(totalsOf("100d100").value().size(), 9901U);
    EXPECT_THAT(totalsOf("99d1000x1000+d1000").error().message, testing::HasSubstr("too many totals"));
}

TEST(Dice, AKeptDieServesOnlyItsOwnKind) {
    TypedDice fresh({17});
    KeptDice dice({{{.sides = 10}, 4}}, fresh);
    EXPECT_THAT(facesFrom(dice, {.sides = 20}, 1), testing::ElementsAre(17));
    EXPECT_THAT(facesFrom(dice, {.sides = 10}, 1), testing::ElementsAre(4));
    EXPECT_EQ(dice.roll({.sides = 10}), std::nullopt);
    EXPECT_EQ(dice.known().size(), 2U);
}

} // namespace
} // namespace standfast::test
