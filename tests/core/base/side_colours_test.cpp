#include "base/side_colours.h"
#include <gtest/gtest.h>
#include <vector>

namespace standfast::test {
namespace {

std::string_view colourAmong(const std::vector<std::string>& sides, int seat) {
    return sideColour(sides, seat);
}

TEST(SideColours, ASideNamedAfterAColourHasItAndNoOtherDoes) {
    const std::string_view blue = colourAmong({"French", "British"}, 0);
    const std::string_view red = colourAmong({"French", "British"}, 1);
    EXPECT_NE(red, blue);
    EXPECT_EQ(colourAmong({"Red", "Blue"}, 0), red);
    EXPECT_EQ(colourAmong({"Red", "Blue"}, 1), blue);
    EXPECT_EQ(colourAmong({"Red Army", "Finns"}, 1), blue);
    EXPECT_EQ(colourAmong({"Poles", "Whites", "Red Army"}, 2), red);
    EXPECT_NE(colourAmong({"Poles", "Whites", "Red Army"}, 1), red);
}

} // namespace
} // namespace standfast::test
