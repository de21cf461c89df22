#include "base/text.h"
#include "ui/player.h"
#include "ui/theme/qt_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <gmock/gmock.h>

namespace standfast::test {

namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

using Importing = Player;
using Campaigns = Player;

TEST_F(Importing, AListOfTwoArmiesFindsItsRulesAndIsSplitBySide) {
    press("Ctrl+N Return");
    QGuiApplication::clipboard()->setText(
        "British Army\n- 44th Foot, 20 figures, veteran\nFrench Army (Montcalm)\n- Canadian militia (12 figures)\n");
    press("Ctrl+V");
    click("Import");
    const Json roster = saved()("roster").at("roster");
    EXPECT_EQ(Json({roster[0]["side"], roster[1]["side"], roster[1]["rules"]}),
              Json({"British Army", "French Army", "lone-warrior"}));
}

TEST_F(Importing, AnOrdinaryListFindsItsRulesAndKeepsEveryUnit) {
    press("Ctrl+N Return");
    QGuiApplication::clipboard()->setText(
        ui::toQString(bytesOf(sourcePath("tests/rosters/field/two-armies-in-words.txt"))));
    press("Ctrl+V");
    click("Import");
    const Json roster = saved()("roster").at("roster");
    ASSERT_EQ(roster.size(), 12U);
    EXPECT_EQ(saved()("roster").at("sides").size(), 2U) << "the stock sides are not left empty";
    EXPECT_EQ(Json({roster[0]["rules"], roster[0]["side"], roster[11]["side"], roster[11]["reserve"]}),
              Json({"lone-warrior", "British", "French", true}));
}

TEST_F(Importing, ACorrectionIsOfferedForItsShapeAndANameIsEditedInPlace) {
    press("Ctrl+N Return");
    QGuiApplication::clipboard()->setText("Fen Foot (12)\nPainted\nDyke Foot (10)\nUnbased\nTown Foot (8)\nBorrowed\n");
    press("Ctrl+V");
    clickRow("Preview", "2");
    click("Skipped");
    click("Do the same for 2 more lines of that shape");
    clickRow("Preview", "3");
    press("F2");
    type("Dyke Guard");
    press("Return");
    click("Import");
    const Json roster = saved()("roster").at("roster");
    ASSERT_EQ(roster.size(), 3U);
    EXPECT_EQ(roster[1]["name"], "Dyke Guard");
}

TEST_F(Importing, AFileCanBeReadInAnotherEncoding) {
    press("Ctrl+N Return");
    drop(utf8(sourcePath("tests/rosters/field/cp1250.csv")));
    choose("Letters", "Central European (windows-1250)");
    click("Import");
    EXPECT_EQ(saved()("roster")["roster"][0]["name"], "Pułk Łódź");
}

TEST_F(Importing, TheCampaignsOwnSidesAreKnownAndMarksOutliveAnEdit) {
    press("Ctrl+N Return");
    QGuiApplication::clipboard()->setText(
        "BLUE (Col. Munro)\n- 44th Foot, 20 regulars, veteran\nAllies\n- Hurons (12 warriors)\n");
    press("Ctrl+V");
    clickRow("Preview", "3");
    click("Sides");
    tabTo("The list");
    press("Ctrl+Home Return");
    ASSERT_TRUE(eventually([&] { return rows("Preview").front().starts_with("2"); }));
    click("Import");
    const Json roster = saved()("roster").at("roster");
    EXPECT_EQ(Json({roster[0]["side"], roster[0]["fields"]["figures"], roster[1]["side"]}),
              Json({"Blue", 20, "Allies"}));
}

TEST_F(Importing, APastedTableIsPreviewedMappedAndBroughtInAsOneStep) {
    openAfter({});
    QGuiApplication::clipboard()->setText(
        "Unit\tTraining\tHeads\nRangers\tWoodsmen\t200\nWagons\t\t\n44th Foot\tveteran\t240\n");
    press("Ctrl+V");
    choose("Rules", "Lone Warrior");
    fill("Side", "Crown");
    choose("Columns: Heads", "Figures left");
    fill("Men per figure", "20");
    choose("Words for: Class: woodsmen", "Native");
    clickRow("Preview", "3");
    click("Skipped");
    EXPECT_THAT(read("fault"), StartsWith("2 combatants"));
    EXPECT_THAT(rows("Preview"), ElementsAre(HasSubstr("skipped"), AllOf(HasSubstr("native"), HasSubstr("10")),
                                             HasSubstr("skipped"), HasSubstr("veteran")));
    EXPECT_THAT(saved().log(), testing::IsEmpty());
    click("Import");
    EXPECT_EQ(saved().fields("Rangers").at("class"), "native");
    EXPECT_EQ(saved().fields("44th Foot").at("figures"), 12);
    EXPECT_NE(pending().testPreview(), nullptr) << "it is ready to play";
    press("Ctrl+Z");
    EXPECT_THAT(rows("Roster"), testing::IsEmpty());
}

TEST_F(Importing, AListFindsItsNationsSideAndWarnsOfANewOneOrOfTwins) {
    openAfter({"side British", "add Béarn --rules lone-warrior --side French class=veteran figures=12"});
    drop(scratch.write("army.txt", "Armée française\nBéarn (12)\nLanguedoc (10)\n\nSpanish Army\nNavarra (8)\n"));
    EXPECT_THAT(read("warnings"), testing::AllOf(HasSubstr("added as one: Spanish Army."), HasSubstr("twice: Béarn.")));
    click("Import");
    EXPECT_EQ(saved()("roster").at("roster").at(2).at("side"), "French");
}

TEST_F(Importing, ADroppedWorkbookFindsItsRulesAndOffersItsSheets) {
    openAfter({"side Crown"});
    drop(utf8(sourcePath("tests/fixtures/workbooks/two-sheets.xlsx")));
    EXPECT_EQ(control("Rules")->property("currentText").toString().toStdString(), "Lone Warrior");
    EXPECT_THAT(rows("Preview"), Contains(HasSubstr("La Reine")));
    choose("Sheet", "Notes");
    EXPECT_THAT(rows("Preview"), ElementsAre(HasSubstr("Painted")));
    drop(scratch.write("army.pdf", "%PDF-1.4"));
    EXPECT_THAT(read("fault"), HasSubstr("not text or a workbook"));
    click("Open a file…");
    giveFile(utf8(sourcePath("tests/rosters/clean.csv")));
    click("Import");
    EXPECT_EQ(saved()("roster").at("roster").size(), 4U);
}

TEST_F(Importing, AForceIsCopiedFromAnotherCampaignAndExported) {
    openSample("Moonfleet Cove");
    const Shell first = saved();
    openAfter({});
    command("copy a force");
    giveFile(first.file());
    press("1");
    click("Import");
    EXPECT_EQ(saved().fields("Black Jack"), first.fields("Black Jack"));
    EXPECT_EQ(saved()("roster").at("sides").size(), 1U);
    command("export the roster");
    giveFile(scratch.path("crew"));
    EXPECT_THAT(bytesOf(pathFromUtf8(scratch.path("crew.csv"))), HasSubstr("Black Jack"));
    command("roster sheets pdf");
    giveFile(scratch.path("sheets"));
    EXPECT_THAT(bytesOf(pathFromUtf8(scratch.path("sheets.pdf"))), StartsWith("%PDF"));
}

TEST_F(Campaigns, ManyAreEditedAtOnceAndOnlyInWhatWasTouched) {
    openAfter({"add Tom --rules bottle --side Crew bottle=1",
               "add Ned --rules bottle --side Crew bottle=4 wound=light mounted=yes"});
    press("Ctrl+3 Ctrl+A F2");
    choose("bottle", "1");
    click("military");
    press("Return");
    EXPECT_EQ(saved().log().size(), 3U);
    const Json ned = saved().fields("Ned");
    EXPECT_EQ(Json({ned["bottle"], ned["military"], ned["wound"], ned["mounted"]}), Json({1, true, "light", true}));
    EXPECT_EQ(saved().fields("Tom").at("wound"), "none");
}

TEST_F(Campaigns, CorrectingTheSizeOfAnUnhurtUnitMakesNoLosses) {
    openAfter({"add Foot --rules lone-warrior --side Crown class=veteran figures=12"});
    press("F2");
    fill("Figures at the start", "20");
    press("Return");
    EXPECT_EQ(saved().fields("Foot").at("figures"), 20);
}

TEST_F(Campaigns, TheAftermathLeadsToTheNextBattle) {
    openAfter({"add Foot --rules lone-warrior --side Crown class=veteran figures=12",
               "add Horse --rules lone-warrior --side Crown class=cavalry", "set Foot figures=9 status=retreating"});
    press("Ctrl+3");
    click("Finish the battle");
    press("1");
    type("A narrow win");
    press("Return 2");
    click("Recover");
    EXPECT_THAT(read("fault"), HasSubstr("No one is chosen"));
    clickRow("Forces", "Foot");
    fill("Your own dice", "4,3,1");
    press("Return");
    EXPECT_THAT(read("fault"), HasSubstr("Foot: 1 recovered"));
    click("Replacements");
    click("Undo");
    fill("Next battle", "The Ford");
    clickRow("Forces", "Horse");
    press("Space Esc");
    reopen("Prepared");
    EXPECT_THAT(read("where"), HasSubstr("The battle is over"));
    EXPECT_THAT(read("battle over"), HasSubstr("Crown won: A narrow win"));
    press("Ctrl+3");
    press("Ctrl+Shift+F");
    EXPECT_EQ(read("Next battle"), "The Ford");
    press("Return");

    EXPECT_THAT(rows("Battles"), ElementsAre(HasSubstr("A narrow win"), HasSubstr("The Ford")));
    EXPECT_EQ(saved().fields("Foot").at("start"), 10);
    clickRow("Forces", "Foot");
    EXPECT_THAT(read("Service record"), HasSubstr("2 battles · 3 lost"));
    press("Ctrl+1");
    EXPECT_THAT(rows("Roster"), ElementsAre(StartsWith("Crown"), StartsWith("Foot. 10 of 10 · d8")));
    press("Ctrl+3");
    clickRow("Forces", "Horse");
    EXPECT_EQ(saved()("roster")["roster"][1]["presence"], "elsewhere");
    click("In reserve");
    EXPECT_EQ(saved()("roster")["roster"][1]["presence"], "reserve");
    click("Present");
    EXPECT_EQ(saved()("roster")["roster"][1]["reserve"], false);
}

TEST_F(Campaigns, OpeningOneShowsWhereThingsStand) {
    openSample("The War of the Lakes");
    click("Name and notes");
    press("Ctrl+A");
    type("The Siege");
    press("Return");
    reopen("The War of the Lakes");
    EXPECT_THAT(read("Where things stand"),
                AllOf(HasSubstr("The Siege · 2 September 1757 · turn 3"), HasSubstr("Owing a test: Régiment de Béarn"),
                      HasSubstr("Last results"), HasSubstr("The ladders")));
    press("Space");
    EXPECT_FALSE(sees("Where things stand"));
}

using CampaignTab = Player;

TEST_F(CampaignTab, SpaceTouchesNoOneUnchosenAndNGoesToTheOwedTest) {
    openSample("The War of the Lakes");
    const Words log = saved().log();
    press("Space");
    EXPECT_EQ(saved().log(), log);
    const std::string owing = saved().due().at(0);
    press("N Space");
    EXPECT_EQ(saved()("log --last 1")["entries"][0]["results"][0]["name"], owing.substr(0, owing.find(':')));
    EXPECT_EQ(saved().log().size(), log.size() + 1);
}

} // namespace

} // namespace standfast::test
