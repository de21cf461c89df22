#include "base/text.h"
#include "rule_sheet/sheet_file.h"
#include "rule_sheet/sheet_reader.h"
#include "rule_sheet/sheet_rows.h"
#include "support/shell.h"

namespace standfast::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

std::string sheetNamed(const std::string& name) {
    return bytesOf(sourcePath("tests/sheets/" + name));
}

class Sheets : public CampaignTest {
public:
    Json read(const std::string& text) {
        reading_ = jsonFrom({"read-sheet", scratch.write("sheet.txt", text), "-o", rules});
        return reading_;
    }

    [[nodiscard]] std::string refusalOf(const std::string& text) const {
        const Ran ran = runCli({"read-sheet", scratch.write("sheet.txt", text), "-o", rules});
        EXPECT_EQ(ran.status, 2);
        EXPECT_FALSE(std::filesystem::exists(pathFromUtf8(rules)));
        return ran.err;
    }

    [[nodiscard]] Words doubted() const {
        Words lines;
        for (const Json& line : reading_.at("lines")) {
            if (line.at("doubtful")) {
                lines.push_back(line.at("text"));
            }
        }
        return lines;
    }

    /// Of the first test, by each outcome's label in small letters. Each key of `given` is a word of one label.
    [[nodiscard]] Json odds(const Json& given = Json::object()) const {
        const Json& test = reading_.at("tests").at(0);
        Words command{"odds", rules, test.at("id")};
        for (const auto& [word, value] : given.items()) {
            command.push_back(settingFor(test, word, value));
        }
        const Json byId = jsonFrom(command).at("odds");
        Json byLabel = Json::object();
        for (const Json& outcome : test.at("outcomes")) {
            if (const std::string id = outcome.at("id"); byId.contains(id)) {
                byLabel[lowered(outcome.at("label").get<std::string>())] = byId.at(id);
            }
        }
        return byLabel;
    }

    void addTwo() const {
        run("add Line --side Red --rules \"" + rules + "\"");
        run("add Levy --side Blue opponent=Line --rules \"" + rules + "\"");
    }

    std::string rules = scratch.path("own.toml");

private:
    static std::string settingFor(const Json& test, const std::string& word, const Json& value) {
        const auto has = [&](const Json& part) {
            return lowered(part.at("label").get<std::string>()).find(word) != std::string::npos;
        };
        for (const Json& input : test.at("inputs")) {
            const std::string id = input.at("id");
            for (const Json& choice : input.value("choices", Json::array())) {
                if (has(choice)) {
                    return id + "=" + choice.at("id").get<std::string>();
                }
            }
            if (!input.contains("choices") && has(input)) {
                return id + "=" + (value.is_boolean() ? "yes" : value.dump());
            }
        }
        throw std::runtime_error("No input has the word " + word);
    }

    Json reading_;
};

TEST_F(Sheets, EachGivesItsOddsWithNoCorrectionAndNoDoubt) {
    const Json all = Json::parse(sheetNamed("expected.json"));
    ASSERT_EQ(all.size(), 9U);
    for (const auto& [name, cases] : all.items()) {
        SCOPED_TRACE(name);
        read(sheetNamed(name));
        EXPECT_THAT(doubted(), IsEmpty());
        for (const Json& each : cases) {
            const Json got = odds(each.at("given"));
            EXPECT_EQ(got.size(), each.at("odds").size());
            for (const auto& [start, share] : each.at("odds").items()) {
                const auto& byLabel = got.get_ref<const Json::object_t&>();
                EXPECT_TRUE(byLabel.lower_bound(start) != byLabel.end() &&
                            byLabel.lower_bound(start)->first.starts_with(start) &&
                            byLabel.lower_bound(start)->second == share)
                    << start << got;
            }
        }
    }
}

TEST_F(Sheets, SeveralRowsOnOneLineAreReadApart) {
    read("Morale\nRoll 2D6\nDRMs: +1 leader, -2 flanked\nScore 9+ = Steady; 6-8 = Shaken; 5 or less = Rout\n");
    EXPECT_THAT(doubted(), IsEmpty());
    EXPECT_EQ(odds({{"flanked", true}}), (Json{{"steady", "1/12"}, {"shaken", "1/3"}, {"rout", "7/12"}}));
    for (const std::string ratings : {"Needs: Veteran 3+, Trained 4+, Raw 5+", "Veteran 3+ Trained 4+ Raw 5+"}) {
        read("Morale test\nRoll 1D6\n" + ratings + "\n");
        EXPECT_EQ(odds({{"raw", true}}).at("pass"), "1/3") << ratings;
    }
}

TEST_F(Sheets, ASentenceThatOpensLikeAResultCanGiveTheDiceOrANaturalRoll) {
    read("Nerve test\nScore 6 or more on 2d6 to carry on.\n+4 Elite\nA roll of 2 is always a failure.\n");
    EXPECT_EQ(odds({{"elite", true}}).at("pass"), "35/36");
}

TEST_F(Sheets, TheFacesThatHitCanBeNamedInProse) {
    const auto scoreToHit = [](const std::string& line) {
        return readSheet("Morale\nRoll 2D6, needing 7+\n\nShooting\nRoll 1D6 per figure.\n" + line + "\n")
            .sheet.tests.back()
            .target;
    };
    EXPECT_EQ(scoreToHit("Each 5 or 6 kills."), "5");
    EXPECT_EQ(scoreToHit("Every 6 is a hit."), "6");
    EXPECT_EQ(scoreToHit("A 4, 5 or 6 causes a casualty."), "4");
    EXPECT_EQ(scoreToHit("Muskets hit on a 5 or 6."), "5");
    EXPECT_EQ(scoreToHit("Hits on 4+.\nEvery 6 hits removes a base."), "4");
}

TEST_F(Sheets, OneSavedByNotepadReadsAlikeAndOpensAgainAsTheSamePage) {
    const std::string clean = sheetNamed("morale-and-rally.txt");
    QuickReference sheet = readSheet(clean).sheet;
    EXPECT_EQ(readSheet("\xEF\xBB\xBF" + replaced(replaced(clean, "\n", " \r\n"), " General", "\u00A0General")).sheet,
              sheet);
    sheet.id = "own";
    sheet.tests[0].modifiers.push_back({"+1", "Odd {words} [one|two] \"and\" \\ <b>"});
    const SheetFile file = fileOfSheet(sheet);
    EXPECT_EQ(file.fault, "");
    EXPECT_EQ(sheetInFile(file.text), sheet);
    EXPECT_EQ(sheetInFile(replaced(file.text, "score >= 10", "score >= 9")), std::nullopt);
    sheet.tests[0].results[1].range = "eh?";
    EXPECT_THAT(fileOfSheet(sheet).fault, HasSubstr("'eh?' is not a range"));
    EXPECT_EQ(sheetInFile(fileOfSheet(sheet).text), sheet);
}

TEST_F(Sheets, TextWithNoTestAGapOrAnOverlapIsRefusedWithItsCause) {
    EXPECT_THAT(refusalOf("We had a good game on Sunday.\n"), HasSubstr("No test was found"));
    EXPECT_THAT(refusalOf("Roll 2d6\n8+ Holds\n6 or less Runs\n"), AllOf(HasSubstr("gap"), HasSubstr("7")));
    EXPECT_THAT(refusalOf("Roll 2d6\n7+ Holds\n7 or less Runs\n"), AllOf(HasSubstr("overlap"), HasSubstr("7")));
    EXPECT_THAT(refusalOf("7+ Holds\n6 or less Runs\n"), HasSubstr("no dice"));
    EXPECT_THAT(refusalOf(std::string(300'000, 'x')), HasSubstr("200 KB"));
}

TEST_F(Sheets, ASignIsKeptHoweverItIsPrinted) {
    for (const char* line : {"-2 Tired", "- 2 Tired", "− 2 | Tired", "Tired –2", "Tired (-2)", "Tired: -2",
                             "• -2: Tired", "- -2 if tired", "Minus two - Tired", "Subtract 2 if tired.",
                             "If tired, deduct 2.", "Minus\n2 Tired", "Deduct 2 for each of:\nTired"}) {
        read(fmt::format("Roll a d6\n{}\n\nResults\n4+ Holds\n3 or less Runs\n", line));
        EXPECT_EQ(odds({{"tired", true}}), Json({{"holds", "1/6"}, {"runs", "5/6"}})) << line;
    }
}

TEST_F(Sheets, AModifierStaysOnItsOwnSideOfTheSum) {
    for (const char* sheet :
         {"Roll 2D6, 7 or more to pass\nTired: +1 to the score needed\n",
          "Roll 2D6, 7 or more to pass\nAdd to the score needed:\nTired +1\nAdd to the roll:\nGeneral +1\nColours +1\n",
          "Roll 2D6, 7 or less to pass\nAdd to the dice roll:\n+1 Tired\n",
          "Roll 2D6 and subtract the following:\nTired 1\n\nIt passes on 7 or more.\n"}) {
        read(sheet);
        EXPECT_EQ(odds({{"tired", true}}).at("pass"), "5/12") << sheet;
    }
}

TEST_F(Sheets, DiceThatAreMoreThanAPlainSumAreDoubted) {
    for (const std::string line :
         {"Roll D6 - D6", "Roll 3D6 and discard the lowest", "Roll 2D6 and take the highest"}) {
        read(line + "\n>3 Stands\n3- Runs\n");
        EXPECT_THAT(doubted(), ElementsAre(line));
    }
}

TEST_F(Sheets, WhatIsNotUnderstoodOrIsGuessedIsDoubted) {
    read("Roll 2d6 equal to or under its Morale to pass.\n+1 In cover\nVeteran/raw +1/-1\nGuards re-roll failures.\n");
    EXPECT_THAT(doubted(), ElementsAre(HasSubstr("Roll 2d6"), HasSubstr("Veteran/raw"), HasSubstr("re-roll")));
    EXPECT_EQ(odds({{"morale", 6}, {"cover", true}}).at("pass"), "7/12");
}

TEST_F(Sheets, AShakenUnitOwesItsRallyAndTheRestFollows) {
    read(sheetNamed("morale-and-rally.txt"));
    addTwo();
    run("test losses --who Line lost=2");
    EXPECT_THAT(run("test morale-test --who Line --dice 4,4").at("text"), HasSubstr("Line is shaken"));
    EXPECT_THAT(run.due(), IsEmpty());
    run("next-turn");
    EXPECT_THAT(run.due(), ElementsAre("Line:rally"));
    run("test rally --who Line --dice 2,2");
    run("next-turn");
    EXPECT_THAT(run.due(), ElementsAre("Line:rally"));
    run("test rally --who Line --dice 4,4");
    run("test morale-test --who Levy --dice 1,1");
    run("next-turn");
    EXPECT_THAT(run.due(), IsEmpty());
    EXPECT_EQ(run("record Line").at("record").at(0).at("rallies"), 1);
    EXPECT_EQ(run("record Levy").at("record").at(0).at("routs"), 1);
    EXPECT_THAT(runCli(run.withFile({"export", "--format", "md", "--story"})).out,
                AllOf(HasSubstr("The Line had been shaken, but rallied"), HasSubstr("The Levy broke")));
}

TEST_F(Sheets, TheyWorkWithTheImporterVolleysAndTheGeneral) {
    read(sheetNamed("morale-and-rally.txt"));
    run("import \"" + scratch.write("list.txt", "1st Foot, veteran, 16 figures\n2nd Foot (10)\n") +
        "\" --side Red --rules \"" + rules + "\"");
    run("add Levy --side Blue in_cover=yes --rules \"" + rules + "\"");
    EXPECT_EQ(run.fields("1st Foot").at("veteran"), true);
    run("use volleys");
    run("test volley --who \"1st Foot\" target=Levy --dice =4,=1");
    EXPECT_EQ(run.fields("Levy").at("figures"), 9);
    run("test morale-test --who \"2nd Foot\" --dice 3,3");
    run("use generals");
    run("side Red programmed=yes temper=rash mission=attack stance=all-out");
    const Json orders = run("play-side --side Red --seed 1").at("orders");
    EXPECT_EQ(orders.at(1).at("order"), "stands-off");
    EXPECT_EQ(run("verify").at("ok"), true);
}

TEST_F(Sheets, AStateCanEndAfterTheUnitsNextMove) {
    read(sheetNamed("plus-minus-words-then-ranges.txt"));
    addTwo();
    run("test testing-nerve --who Line --who Levy --dice 3,3,3,3");
    const auto states = [&] { return Words{run.fields("Line").at("state"), run.fields("Levy").at("state")}; };
    run("next-side");
    EXPECT_THAT(states(), ElementsAre("faltering", "faltering"));
    run("next-turn");
    EXPECT_THAT(states(), ElementsAre("faltering", "none"));
    run("next-side");
    EXPECT_THAT(states(), ElementsAre("none", "none"));
    run("overrule runs --who Levy --entry 3");
    EXPECT_EQ(run("verify").at("ok"), true);
}

TEST_F(Sheets, TheLossesOfShootingLand) {
    read(sheetNamed("shooting-by-range.txt"));
    EXPECT_THAT(doubted(), ElementsAre(HasSubstr("tests morale at once")));
    addTwo();
    run("test shooting --who Levy score_needed=medium saving_throw=hard-cover firer_moved=yes --dice "
        "6,6,6,5,5,1,4,3,3");
    EXPECT_EQ(run.fields("Line").at("figures"), 10);
}

TEST_F(Sheets, OneThatIsRoutedInAMeleeHasThatOnItsRecordAndRalliesFromTheNextTurn) {
    read("Rally\nRoll 1d6\n4+ Rallied\n3 or less No change\n\nMelee\nBoth sides roll 1d6\n+1 Charging\nDraw: fight "
         "on\nWin by 1-2: loser loses 1 figure and falls back\nWin by 3+: loser loses 3 figures and routs\n");
    addTwo();
    EXPECT_THAT(run("test melee --who Levy --dice 4,3").at("text"), HasSubstr("Line falls back"));
    run("test melee --who Levy --dice 6,1");
    EXPECT_THAT(run.due(), testing::IsEmpty());
    EXPECT_EQ(run("record Line").at("record").at(0).at("routs"), 1);
    run("next-turn");
    EXPECT_THAT(run.due(), testing::ElementsAre("Line:rally"));
    EXPECT_THAT(run("export --format md --story").at("text").get<std::string>(), Not(HasSubstr("fire")));
}

TEST_F(Sheets, AGeneralTicksAChargeAndChoosesTheRange) {
    read("Melee\nBoth sides roll 1d6\n+1 Charging\nDraw: fight on\nWin by 1+: loser loses 1 figure\n\n"
         "Shooting\nRoll 1d6 per 12 figures\nShort range: hit on 5+\nLong range: hit on 6+\n");
    addTwo();
    for (const char* line : {"use generals", "sector middle-centre --name mill", "set Line --sector near-centre",
                             "set Levy --sector far-centre", "fight-out --seed 1"}) {
        run(line);
    }
    EXPECT_THAT(run("export --format json").at("entries").dump(),
                testing::AllOf(HasSubstr(R"("charging":true)"), HasSubstr(R"(:"long-range")")));
}

TEST_F(Sheets, ATableOfCasualtiesIsNotTheTestThatLossesCallForNorTheOneToRallyBy) {
    read("MUSKETRY (2D6)\n2-7 No effect\n8-12 2 casualties\n\nREACTION (1D6)\n1-2 Routs\n3-6 Carries on\n");
    addTwo();
    run("test losses --who Line lost=2");
    EXPECT_THAT(run.due(), testing::ElementsAre("Line:reaction"));
    run("test reaction --who Line --dice 1");
    run("next-turn");
    EXPECT_THAT(run.due(), testing::ElementsAre("Line:reaction"));
}

TEST_F(Sheets, AYearInTheTitleNumberedHeadingsAndAGradeOfNoughtAreReadWithNoDoubt) {
    const std::string text = "Bayonets 1813\n1. Morale\nRoll 2D6\nElite +1\nRegular 0\nRaw -1\n7+ Steady\n6 or less "
                             "Routs\n2. Rally\nRoll 1D6\n4+ Rallied\n3 or less No change\n";
    const Json reply = jsonFrom({"read-sheet", scratch.write("year.txt", text), "-o", scratch.path("year.toml")});
    EXPECT_THAT(reply.at("lines").dump(), Not(HasSubstr(R"("doubtful":true)")));
    ASSERT_EQ(reply.at("tests").size(), 2U);
    EXPECT_EQ(reply.at("tests").at(1).at("name"), "Rally");
}

TEST_F(Sheets, AKindOfTroopsIsKeptOnTheUnitAndADestroyedOpponentIsNoTarget) {
    read("Melee\nBoth sides roll 1d6\n+2 Cavalry\nDraw: fight on\nWin by 1+: loser loses 1 figure\n");
    addTwo();
    run("set Levy cavalry=yes");
    EXPECT_THAT(run("test melee --who Line target=Levy --dice 4,3").at("text"), HasSubstr("Line loses to Levy"));
    run("test losses --who Line lost=11");
    EXPECT_THAT(run("test melee --who Levy --dice 4,3").at("text"), HasSubstr("beats the enemy"));
}

TEST_F(Sheets, AnAttackerWhoLosesIsSaidToBeInItsNewState) {
    read("Morale\nRoll 1d6\n4+ Steady\n3 or less Shaken\nMelee\nBoth sides roll 1d6\nDraw: fight on\nWin by 1+: loser "
         "is Shaken\n");
    addTwo();
    EXPECT_THAT(run("test melee --who Line target=Levy --dice 1,6").at("text"),
                HasSubstr("Line loses to Levy, and is shaken"));
}

TEST_F(Sheets, UnitsKeepAGradeOrAKindThatIsRenamed) {
    read("Morale\nRoll 2d6\nVeteran +1, Trained 0, Raw -1\n+2 Cavalry\n7+ Steady\n6 or less Shaken\n");
    addTwo();
    run("set Line quality=veteran cavalry=yes");
    read("Morale\nRoll 2d6\nMilitia -2, Raw -1, Trained 0, Elite +1\n+2 Lancers\n7+ Steady\n6 or less Shaken\n");
    const Json reply = run("take-rules \"" + rules + "\"");
    EXPECT_EQ(Json({run.fields("Line")["quality"], run.fields("Line")["lancers"], run.fields("Levy")["lancers"]}),
              Json({"elite", true, false}));
    EXPECT_THAT(reply.dump(), HasSubstr("Line keeps its cavalry (yes), which is now called lancers."));
}

TEST(RenamingAQuality, ReachesEveryTestAndResultUnlessTheNameIsTaken) {
    QuickReference sheet{.tests = {{.modifiers = {{"+1", "Veteran"}, {"-1", "Raw"}}},
                                   {.modifiers = {{"+2", "veteran"}}, .results = {{.only = "Raw, Veteran"}}}}};
    const QuickReference before = sheet;
    renameModifier(sheet, "Veteran", "raw");
    EXPECT_EQ(sheet, before);
    renameModifier(sheet, "Veteran", "Old sweats");
    EXPECT_EQ(sheet.tests[1].modifiers[0].words, "Old sweats");
    EXPECT_EQ(sheet.tests[1].results[0].only, "Raw, Old sweats");
}

TEST_F(Sheets, AMeleeBringsAHiddenUnitIntoView) {
    read("Melee\nBoth sides roll 1d6\nDraw: fight on\nWin by 1+: loser loses 2 figures\n");
    addTwo();
    run("set Levy --hidden yes");
    run("test melee --who Line target=Levy --dice 1,6");
    EXPECT_THAT(run("view").dump(), HasSubstr("Line loses to Levy"));
}

TEST_F(Sheets, ScoresByClassAreScoresToPassWhereTheResultsSayPassedAndFailed) {
    read("Morale (d10)\nGuard 3+\nLine 5+\nLandwehr 7+\n\nPassed: carry on\nFailed: Wavering\n");
    addTwo();
    EXPECT_THAT(run("test morale --who Line quality=guard --dice 3").at("text"), HasSubstr("carry on"));
    EXPECT_THAT(run("test morale --who Line quality=landwehr --dice 6").at("text"), HasSubstr("wavering"));
}

TEST_F(Sheets, TheLoserOfAMeleeTakesItsLosses) {
    read("Melee\nBoth sides roll a D6 and add:\n+1 Charging\n\nResults\nDraw: fight on\nWin by 1-2: loser falls back "
         "and loses 1 figure\nWin by 3+: loser routs; remove the unit\n");
    addTwo();
    run("test melee --who Levy charging=yes --dice 3,3");
    run("test melee --who Levy enemy_charging=yes --dice 3,4");
    EXPECT_EQ(run.fields("Line").at("figures"), 11);
    EXPECT_EQ(run.fields("Levy").at("figures"), 11);
    EXPECT_THAT(run("test melee --who Levy --dice 6,1").at("text"), HasSubstr("Levy beats Line"));
    EXPECT_THAT(run.fields("Line").at("state"), Not("none"));
}

} // namespace
} // namespace standfast::test
