#include "base/text.h"
#include "campaign/tables/table_text.h"
#include "session/session.h"
#include "support/property.h"
#include "support/scratch.h"
#include "support/shell.h"

#include <set>

namespace standfast::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string readAs(const std::string& text) {
    const auto table = attempt([&] { return readTable(text).table; });
    return table ? replaced(sourceOf(*table), "\n", " / ") : table.error().message;
}

TEST(TableText, TheDiceAreReadFromTheRange) {
    for (const auto& [text, read] : std::vector<std::pair<std::string, std::string>>{
             {"1-2 Fog\n3–6 Sun", "d6 / 1–2: Fog / 3–6: Sun"},
             {"Roll\tEvent\r\n2-3\tFog\r\n4-9\tSun\r\n10+\tHail\r\n", "2d6 / 2–3: Fog / 4–9: Sun / 10–12: Hail"},
             {"3-10: Fog\n11-18: Sun", "3d6 / 3–10: Fog / 11–18: Sun"},
             {"11-36,Fog\n41-66,\"Sun, at last\"", "d66 / 11–36: Fog / 41–66: Sun, at last"},
             {"1 Fog\n2-7 Sun", "d7 / 1: Fog / 2–7: Sun"},
             {"01-50 Fog\n51-00 Sun", "d100 / 1–50: Fog / 51–100: Sun"},
             {"| d6 | Event |\n|---|---|\n| 1-3 | Fog |\n| 4-6 | Sun |", "d6 / 1–3: Fog / 4–6: Sun"},
             {"1-3 Fog lies\nin the valley\n4-6 Sun", "d6 / 1–3: Fog lies in the valley / 4–6: Sun"},
             {"\xEF\xBB\xBF"
              "Fog\n\n3 riders arrive\nSun",
              "d3 / 1: Fog / 2: 3 riders arrive / 3: Sun"}}) {
        EXPECT_EQ(readAs(text), read);
        EXPECT_EQ(readAs(replaced(read, " / ", "\n")), read);
    }
}

TEST(TableText, AGapOrAnOverlapIsRefusedWithItsLines) {
    EXPECT_THAT(readAs("1-2 Fog\n4-6 Sun"), HasSubstr("gap between lines 1 and 2: nothing has a roll of 3"));
    EXPECT_THAT(readAs("Event\n1-3 Fog\n3-6 Sun"), HasSubstr("Lines 2 and 3 overlap"));
    EXPECT_THAT(readAs("Event\n1 Fog\n2-88888888888 Sun"), HasSubstr("No usual dice"));
    EXPECT_THAT(readAs(" \n"), HasSubstr("no lines"));
}

class Tables : public CampaignTest {
public:
    [[nodiscard]] std::string source(const std::string& text) const {
        return " \"" + scratch.write("lines.txt", text) + "\"";
    }
    [[nodiscard]] std::string consult(const std::string& rest) const {
        return run("consult " + rest).at("results").at(0).at("text");
    }
};

TEST_F(Tables, ARollGivesItsLineAndIsFoundAgain) {
    run("table Events" + source("2-6 Fog\n7-12 Sun"));
    EXPECT_EQ(consult("events --dice 3,4"), "Sun");
    EXPECT_THAT(run("log --search sun --last 1").at("entries").at(0).at("text"), HasSubstr("Events"));
    EXPECT_THAT(run.refusal("consult Evnts"), HasSubstr("Did you mean 'Events'?"));
    EXPECT_THAT(run.refusal("table Events" + source("2-5 Fog\n7-12 Sun")), HasSubstr("gap"));
    EXPECT_THAT(run.refusal("table Fate --deck" + source("\n")), HasSubstr("no cards"));
    EXPECT_THAT(run.refusal("table Fate --deck" + source("600x Fog\n600x Sun")), HasSubstr("at most 1000"));
}

TEST_F(Tables, ACardStaysOutUntilTheDeckIsEmptyOrABattleStarts) {
    run("table Fate --deck" + source("2x Quiet\nAmbush"));
    const auto top = [&] { return consult("Fate --dice 1"); };
    EXPECT_THAT((Words{top(), top(), top(), top(), top()}), ElementsAre("Quiet", "Quiet", "Ambush", "Quiet", "Quiet"));
    run("next-battle");
    EXPECT_EQ(top(), "Quiet");
}

TEST_F(Tables, RollsMayEndInAStrokeOrBeOpenInBracketsAndAnInstructionIsNoRoll) {
    run("table Rain" + source("1/ Dry\n2-5/ Wet\n6/ Flood"));
    EXPECT_EQ(consult("Rain --dice 3"), "Wet");
    run("table Luck" + source("d6\n1 (or less) Bad\n2-5 Fair\n6 (or more) Good"));
    EXPECT_EQ(consult("Luck --dice 6"), "Good");
    run("table Gale" + source("1-3 Calm\n4-6 Storm\nRoll 2 more times."));
    EXPECT_EQ(consult("Gale --dice 2"), "Calm");
    run("table Suit --deck" + source("Ace: A\n2: B\n3: C\n4: D\n5: E\n6: F\n7: G"));
    EXPECT_THAT(consult("Suit --dice 7"), HasSubstr("G"));
}

TEST_F(Tables, OneCanBeRolledOrOwedEachTurn) {
    run("table Events --when each-turn" + source("1-3 Fog\n4-6 Sun"));
    run("table Fate --deck --when owed" + source("Quiet"));
    EXPECT_THAT(run("next-turn --dice 5").at("text"), HasSubstr("Sun"));
    EXPECT_EQ(run("due").at("due").size(), 1U);
    run("consult Fate");
    EXPECT_THAT(run.due(), testing::IsEmpty());
}

TEST(TableText, ANumberAfterTheRollIsToldFromARange) {
    for (const char* text : {"<3 Fog\n3-5 Sun\n>5 Rain", "1,2 Fog\n3, 4, 5: Sun\n6 Rain",
                             "1 or 2 Fog\n3 - 5 Sun\n6 Rain", "From,To,Event\n1,2,Fog\n3,5,Sun\n6,6,Rain"}) {
        EXPECT_EQ(readTable(text).table, readTable("1-2 Fog\n3-5 Sun\n6 Rain").table) << text;
    }
    for (const std::string last : {"6 +1 to morale", "6 - 10 men desert"}) {
        EXPECT_EQ(readTable("1 A\n2 B\n3 +1 to hit\n4 D\n5 E\n" + last).table.dice, "d6") << last;
    }
    EXPECT_EQ(readTable("1,2 riders arrive\n2,Fog").table.lines.front().text, "2 riders arrive");
    EXPECT_EQ(readTable("01-50% Fog\n51-00% Sun").table.dice, "d100");
}

TEST_F(Tables, EachThatPlayersPasteGivesItsResults) {
    const Json expected = Json::parse(bytesOf(sourcePath("tests/tables/expected.json")));
    ASSERT_GE(expected.size(), 15U);
    for (const auto& [file, wanted] : expected.items()) {
        Words words{"table", "T", utf8(sourcePath("tests/tables/" + file))};
        words.insert(words.end(), wanted.at("args").begin(), wanted.at("args").end());
        EXPECT_EQ(jsonFrom(run.withFile(words)).at("dice"), wanted.at("dice")) << file;
        for (const auto& [faces, word] : wanted.at("rolls").items()) {
            EXPECT_THAT(consult("T --dice " + faces), HasSubstr(word.get<std::string>())) << file;
            run("undo");
        }
        run("undo");
    }
}

TEST_F(Tables, OneMayRunPastItsDiceAndIsThenRolledWithAModifier) {
    run("table T" + source("D6\n-1 or less Rout\n0 Retire\n1-6 Halt\n7-8 Charge"));
    EXPECT_THAT((Words{consult("T --dice 1"), consult("T modifier=-1 --dice 1"), consult("T modifier=-9 --dice 1"),
                       consult("T modifier=9 --dice 1")}),
                ElementsAre("Halt", "Retire", "Rout", "Charge"));
    EXPECT_EQ(run("verify").at("ok"), true);
}

TEST_F(Tables, DiceWithinAResultAreRolledAndAResultMayLeadToAnother) {
    run("table Injury" + source("1-5 Out for 2D6+1 days\n6 Dead"));
    run("table Events" + source("1-3 Quiet\n4-6 A fall. Roll on the Injury table."));
    EXPECT_EQ(run("consult Events --dice 4,2,3,3").at("results").at(1).at("text"), "Out for 2D6+1 (7) days");
}

TEST_F(Tables, TheWordsAroundDiceAndAroundAnotherTableCount) {
    run("table Pay" + source("1 Gain 1d6x1,000 crowns\n2 For 2d6 - 3 turns\n3 Fire 3d6 at 5+\n4-6 Lose half D6"));
    EXPECT_THAT(consult("Pay --dice 1,4"), HasSubstr("(4000)"));
    EXPECT_THAT(consult("Pay --dice 2,3,4"), HasSubstr("(4)"));
    EXPECT_THAT(consult("Pay --dice 3,6,1,3"), HasSubstr("(1)"));
    EXPECT_THAT(consult("Pay --dice 4,5"), HasSubstr("(3)"));
    run("table Loot" + source("1-3 Coins\n4-6 Horses"));
    run("table Raid" + source("1-2 Roll on Loot with +3.\n3-4 Roll twice on Loot\n5-6 Do not roll on Loot"));
    EXPECT_EQ(run("consult Raid --dice 1,1").at("results").at(1).at("text"), "Horses");
    EXPECT_EQ(run("consult Raid --dice 3,1,4").at("results").size(), 3U);
    EXPECT_EQ(run("consult Raid --dice 5").at("results").size(), 1U);
}

TEST_F(Tables, RewordingADeckKeepsItsDrawnCardsOut) {
    run("table Fate --deck" + source("2x Quiet\nAmbsh\nFog"));
    run("consult Fate --dice 3");
    run("consult Fate --dice 1");
    run("table Fate --deck" + source("Fog\n2x Quiet\nAmbush"));
    EXPECT_THAT((Words{consult("Fate --dice 2"), consult("Fate --dice 1")}), ElementsAre("Quiet", "Fog"));
}

TEST_F(Tables, ANewCardIsNotTakenForARewordedOne) {
    run("table Fate --deck" + source("Lull\nStray shot"));
    run("consult Fate --dice 2");
    run("table Fate --deck" + source("Lull\nAmbush\nStray shot: lose a figure"));
    EXPECT_EQ(consult("Fate --dice 2"), "Ambush");
    run("table Luck --deck" + source("2x Quiet\nFog"));
    run("consult Luck --dice 1");
    run("table Luck --deck" + source("Courier\n2x Calm\nFog"));
    EXPECT_EQ(consult("Luck --dice 1"), "Courier");
}

TEST(TableText, CountsOnOneLineRangesAndSubtotalsGiveTheRightCards) {
    for (const char* deck :
         {"Lull x4, Shot x2", "1-4 Lull\n5-6 Shot", "Lull x4\nSubtotal x4\nShot x2\nGrand total 6"}) {
        EXPECT_EQ(sourceOf(readDeck(deck).table), "4x Lull\n2x Shot") << deck;
    }
    EXPECT_THROW(readDeck("Card\tCount\nLull\tfour\nShot\ttwo"), Refusal);
}

TEST(TableText, ABlankCountAFurtherColumnOrATotalLosesAndAddsNoCard) {
    const PastedTable read =
        readDeck("Card,Count,Effect\nLull,5.0,Nothing\nCourier,,New orders\nShot,2,Lose one\nTotal,8");
    EXPECT_EQ(sourceOf(read.table), "5x Lull · Nothing\nCourier · New orders\n2x Shot · Lose one");
    EXPECT_THAT(read.doubts, ElementsAre(HasSubstr("Line 3 has no count")));
}

TEST_F(Tables, NumbersThatAreNotUnderstoodOrThatBecameADateAreRefused) {
    EXPECT_THAT(run.refusal("table T" + source("Fog (on 1 or 2)\nSun (on 3 to 6)")),
                HasSubstr("do not read as its roll"));
    EXPECT_THAT(run.refusal("table T" + source("Roll 2D6\nFog\nSun")), HasSubstr("2d6 gives 11 rolls"));
    EXPECT_THAT(run.refusal("table T" + source("1,Fog\n2-Mar,Rain\n4-Jun,Sun")),
                HasSubstr("Line 2 starts with a date"));
}

TEST(TableText, ASpreadsheetsColumnsAreReadEitherWayRound) {
    for (const char* sheet :
         {"Count,Card\n3,Quiet\n1,Ambush", "My deck\nCard;Count\nQuiet;3\nAmbush;1\nSun;2", "3.0\tQuiet\n1.0\tAmbush",
          "\"Count\",\"Card\"\n\"3\",\"Quiet\"\n\"1\",\"Ambush\"", "```\n3x Quiet\nAmbush\n```"}) {
        EXPECT_THAT(sourceOf(readDeck(sheet).table), testing::StartsWith("3x Quiet\nAmbush")) << sheet;
    }
    EXPECT_EQ(sourceOf(readDeck("1\tFog\n2\tRain\n3\tSun").table), "Fog\nRain\nSun");
    EXPECT_EQ(readTable("Event,Roll\nFog,1-2\n\"Rain, hard\",3-6").table, readTable("1-2 Fog\n3-6 Rain, hard").table);
    const ChanceTable numbers = readDeck("1x Advance, 2\n1x 3, or 4\n1x Retire, 1").table;
    EXPECT_EQ(readDeck(sourceOf(numbers)).table, numbers);
}

/// The cards that the entries which stand say are out: those drawn since the last that says the deck was made whole.
std::multiset<std::string> outByTheLog(const Shell& shell) {
    std::multiset<std::string> out;
    const Json log = shell("log");
    for (const Json& entry : log.at("entries")) {
        const bool struck = entry.at("replaced");
        if (entry.at("text").get<std::string>().starts_with("Struck out") || struck) {
            continue;
        }
        if (lowered(entry.dump()).find("shuffled") != std::string::npos) {
            out.clear();
        }
        for (const Json& result : entry.at("results")) {
            out.insert(result.at("text"));
        }
    }
    return out;
}

TEST(Deck, NeverLosesOrDoublesACardThroughUndoStrikeRewindAndReopening) {
    std::set<std::string> succeeded;
    forAll(12,
           [&] {
               const Scratch scratch;
               const Shell shell(scratch.path("deck.standfast"));
               shell("new");
               shell("table Fate --deck \"" + scratch.write("deck.txt", "A\nB\nC\nD\nE") + "\"");
               for (int step = 0; step < 40; ++step) {
                   const auto open = [&] { return orRefuse(Session::open(pathFromUtf8(shell.file()))); };
                   const std::string entry = std::to_string(anyFrom(1, static_cast<int>(open().head().count)));
                   const std::string draw = "consult Fate --seed " + std::to_string(anyFrom(1, 99));
                   const Words lines{draw,
                                     draw,
                                     draw,
                                     draw,
                                     draw,
                                     "undo",
                                     "redo",
                                     "strike " + entry,
                                     "strike " + entry,
                                     "rewind " + entry,
                                     "table Fate --shuffle"};
                   const std::string& line = anyOf(lines);
                   const Ran ran = runCli(shell.withFile(wordsOf(line)));
                   RC_LOG() << line << ": " << ran.out << ran.err;
                   RC_ASSERT(ran.status != 1);
                   succeeded.insert(ran.status == 0 ? wordsOf(line).front() : "");
                   const State state = open().situation().state();
                   if (state.tables.empty()) {
                       shell(line == "undo" ? "redo" : "undo");
                       continue;
                   }
                   const TableInPlay& deck = state.tables.front();
                   std::multiset<std::string> all = outByTheLog(shell);
                   for (const int card : deck.cardsLeft() == 0 ? std::vector<int>() : deck.cardsToDraw()) {
                       all.insert(deck.table->lineFor(card)->text);
                   }
                   RC_ASSERT(join(Words(all.begin(), all.end()), "") == "ABCDE");
               }
               RC_ASSERT(shell("verify").at("ok") == true);
           },
           {.shrinks = false});
    EXPECT_THAT(succeeded, testing::IsSupersetOf({"consult", "undo", "redo", "strike", "rewind", "table"}));
}

} // namespace
} // namespace standfast::test
