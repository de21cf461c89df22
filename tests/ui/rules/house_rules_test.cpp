#include "base/lookup.h"
#include "base/text.h"
#include "rulefile/rule_file.h"
#include "rulefile/rule_text.h"
#include "rules/expression/expression_text.h"
#include "ui/rules/house_rules.h"
#include "ui/theme/qt_text.h"

#include <gmock/gmock.h>

namespace standfast::test {

namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

TEST_F(HouseRules, PlusTwoAtNightIsAddedThroughTheFormsAndPlayed) {
    openSample("Moonfleet Cove");
    editCopyOf("Bottle");
    add("+ Factor", "At night");
    fill("Adds", "2");
    ASSERT_TRUE(eventually([&] { return contains(rows("Parts"), "At night  +2"); }));
    EXPECT_THAT(read("sum"), HasSubstr("2 at night"));
    clickWithin("Ways to try the rules", 0.45, 0.4);
    EXPECT_THAT(read("Odds table"), HasSubstr("70% → 50%"));
    click("Use these rules");
    EXPECT_THAT(read("What changes"), AllOf(HasSubstr("New factor: At night (+2)"), HasSubstr("It fits as it is")));
    press("Return Ctrl+1");
    click("At night");
    press("Space F6");
    EXPECT_THAT(read("The open entry"), testing::ContainsRegex("At night\\s+\\+2"));
    EXPECT_THAT(saved()("log --last 1").dump(), HasSubstr(R"({"label":"At night","value":2})"));
    press("Esc Ctrl+Z Ctrl+Z");
    EXPECT_FALSE(sees("At night"));
}

TEST_F(HouseRules, AStarterBecomesAGameOfOnesOwn) {
    click("House rules");
    editCopyOf("Two dice");
    add("+ Roster field", "Shaken");
    add("+ Outcome", "Wavers");
    EXPECT_THAT(rows("Problems"), ElementsAre(HasSubstr("never be reached")));
    fill("Words", "{name} [wavers|waver]");
    click("Add an effect");
    clickRow("Parts", "Break test");
    fill("Dice", "3d6");
    click("Add a result");
    click("Type: Condition of result 1");
    fill("Condition of result 1", "score == 10");
    choose("Outcome of result 1", "Wavers");
    clickRow("Parts", "Lost the fight by");
    click("Remove this from the rules");
    click("Use these rules");
    press("Ctrl+1");
    type("3,3,4");
    press("Return");
    EXPECT_EQ(read("outcome"), "The unit wavers");
    EXPECT_EQ(sourceOf(own()->outcome("wavers").effects.at(0).set.at(0).second), "yes");
    EXPECT_FALSE(sees("Lost the fight by"));

    press("Ctrl+N");
    choose("Rules", "Two dice (house rules)");
    press("Return");
    EXPECT_THAT(saved().log(), ElementsAre(HasSubstr("Two dice (house rules)")));
}

TEST_F(HouseRules, TheCheckerIsLiveAndAFaultyFileIsKeptButNeverPlayed) {
    click("House rules");
    editCopyOf("Two dice");
    clickRow("Parts", "Break test");
    fill("Target number", "leadershp");
    ASSERT_TRUE(eventually([&] { return sees("Problems"); }));
    EXPECT_THAT(rows("Problems"),
                ElementsAre(AllOf(StartsWith("Break test"), HasSubstr("Did you mean 'leadership'?"))));
    EXPECT_THAT(read("problem"), HasSubstr("leadershp"));
    click("Use these rules");
    EXPECT_THAT(read("fault"), HasSubstr("cannot be played"));
    press("Esc");
    EXPECT_THAT(rows("Rule sets"), Contains(HasSubstr("faults to mend")));
    EXPECT_FALSE(sees("Use these rules"));

    click("Edit");
    clickRow("Problems", "Break test");
    press("End Left");
    type("i");
    press("Esc");
    EXPECT_NE(own(), nullptr);
}

TEST_F(HouseRules, ARuleFileIsReadSharedAndPrinted) {
    openSample("The Road to Fort Anne");
    press("Ctrl+4");
    EXPECT_THAT(read("The rules"), AllOf(HasSubstr("Source: "), HasSubstr("Action 16"), HasSubstr("Our ruling")));
    click("strict_half");
    EXPECT_THAT(saved().log().back(), HasSubstr("yes"));
    click("Save as PDF");
    giveFile(scratch.path("sheet"));
    EXPECT_THAT(bytesOf(pathFromUtf8(scratch.path("sheet.pdf"))), StartsWith("%PDF"));
    click("Export the rule file");
    giveFile(scratch.path("shared"));
    const std::string text = bytesOf(pathFromUtf8(scratch.path("shared.toml")));
    drop(scratch.write("club.toml",
                       "\xEF\xBB\xBF" + replaced(replaced(text, "\"Lone Warrior\"", "\"Club\""), "\n", "\r\n")));
    EXPECT_EQ(own()->name, "Club");
    EXPECT_THAT(read("status"), HasSubstr("another version"));
    drop(scratch.write("letter.toml", "Dear Sir"));
    EXPECT_THAT(notice(), HasSubstr("line 1"));
}

TEST_F(HouseRules, OnesOwnRulesCanBeRemovedAndHadBack) {
    openSample("Moonfleet Cove");
    editCopyOf("Bottle");
    add("+ Factor", "At night");
    click("Use these rules");
    press("Return");
    const ui::RuleLibrary::Item mine = preferences->library().items().at(0);
    click("Remove from your own");
    EXPECT_THAT(preferences->library().items(), testing::IsEmpty());
    EXPECT_THAT(read("status"), HasSubstr("keeps its own copy"));
    drop(utf8(ui::pathOf(mine.path).parent_path() / "Removed" / ui::pathOf(mine.path).filename()));
    EXPECT_EQ(preferences->library().items().at(0).text, mine.text);
}

TEST_F(HouseRules, AnOutcomeCanLeaveAChoiceToThePlayer) {
    RuleText file(ruleSource("two-dice"));
    file.set({"outcome", 1, "choose"}, "'react'");
    const std::string rules = scratch.write("choice.toml", file.text() + R"(
[[input]]
id = "way"
type = "choice"
choices = [{ id = "flee" }, { id = "stay" }]
[[step]]
id = "react"
name = "React"
inputs = ["way"]
results = [{ when = "way == 'stay'", outcome = "holds", text = "{name} stays put" }, { outcome = "holds" }])");
    openAfter({"add Line --side Red leadership=2 --rules \"" + rules + "\""});
    type("6,6");
    press("Return 2");
    EXPECT_EQ(read("outcome"), "Line stays put");
}

TEST_F(HouseRules, EveryStarterHasAHistoryAReviewAndAReport) {
    Words commands;
    for (const Rules& rules : builtInRules()) {
        std::string line = fmt::format("add {0} --rules {0} --side Red", rules->id);
        for (const Variable& field : rules->fields) {
            line += field.required ? " " + field.id + "=" + field.describe(field.initial) : "";
        }
        if (rules->starter) {
            commands.push_back(line);
        }
    }
    openAfter(commands);
    press("Space Down Space Down Space Down Space Ctrl+2");
    EXPECT_THAT(read("The open entry"), HasSubstr("Odds at the time"));
    click("Report…");
    choose("Told as", "As the full log");
    EXPECT_THAT(replaced(read("Preview"), "\n", " "),
                testing::ContainsRegex("force-track.*d6: .*opposed.*d6: .*pass-count.*d6: .*two-dice.*d6: "));
}

} // namespace

} // namespace standfast::test
