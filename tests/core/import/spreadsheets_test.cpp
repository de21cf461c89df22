#include "core/import/import_fixture.h"
#include "support/zipped.h"

#include <gmock/gmock.h>

namespace standfast::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

using Spreadsheets = Import;

TEST_F(Spreadsheets, MergedHiddenAndDatedCellsReadAlikeInEachFormat) {
    for (const char* name : {"awkward.xlsx", "awkward.ods", "awkward.xls"}) {
        SCOPED_TRACE(name);
        const std::string bytes = bytesOf(pathFromUtf8(workbook(name)));
        EXPECT_THAT(units(bytes), ElementsAre("44th Foot/British/irregular/1", "48th Foot/British/irregular/12",
                                              "La Reine/French/irregular/14", "Languedoc/French/irregular/10"));
        const Json lines = preview(bytes).at("lines");
        EXPECT_THAT(lines[2]["doubt"].get<std::string>(), HasSubstr("2026-01-24 as a date"));
        EXPECT_THAT(lines[4]["notes"].dump(), HasSubstr("hidden"));
        EXPECT_THAT(units(bytes, "--sheet old"), ElementsAre("Old Foot/S/irregular/5"));
    }
}

TEST_F(Spreadsheets, PartsAreFoundByTheirRelationshipsAndEscapesAreDecoded) {
    const std::string book = zipped(
        {{"_rels/.rels",
          R"(<Relationships><Relationship Id="a" Type="x/officeDocument" Target="/book/main.xml"/></Relationships>)"},
         {"book/main.xml", R"(<workbook><sheets><sheet name="R" r:id="b"/></sheets></workbook>)"},
         {"book/_rels/main.xml.rels",
          R"(<Relationships><Relationship Id="b" Type="x/worksheet" Target="../cells.xml"/></Relationships>)"},
         {"cells.xml",
          R"(<worksheet><row><c t="inlineStr"><is><t>B_x00E9_arn _xD83D__xDC0E_ _x005F_x0041_ (9)</t></is></c></row></worksheet>)"}});
    EXPECT_THAT(units(book), ElementsAre("Béarn 🐎 _x0041_/S/irregular/9"));
}

TEST_F(Spreadsheets, APasswordIsNamedAsTheCause) {
    // A locked xlsx file is a compound file, as an xls one is, with a stream of another name.
    const auto wide = [](const std::string& name) {
        std::string letters(32, '\0');
        for (std::size_t at = 0; at < name.size(); ++at) {
            letters[2 * at] = name[at];
        }
        return letters;
    };
    EXPECT_THAT(
        refusalOf(replaced(bytesOf(pathFromUtf8(workbook("clean.xls"))), wide("Workbook"), wide("EncryptedPackage"))),
        HasSubstr("has a password"));
    for (const char* name : {"locked.xls", "locked.ods"}) {
        EXPECT_THAT(refusalOf(bytesOf(pathFromUtf8(workbook(name)))), HasSubstr("has a password")) << name;
    }
}

TEST_F(Spreadsheets, QuotesAndDittoMarksSwallowNothing) {
    EXPECT_THAT(
        units("Name\tSide\tClass\n\"Buffs\" 3rd\tRed\tveteran\n5th\t\"\t\"\n6th\tdo.\tmilitia\n\"Odd\tBlue\t''\n"),
        ElementsAre("\"Buffs\" 3rd/Red/veteran/12", "5th/Red/veteran/12", "6th/Red/militia/10",
                    "\"Odd/Blue/militia/10"));
    EXPECT_EQ(preview("Name,Notes\nFoot,\"One\n\nTwo, \"\"three\"\"\"\n")["roster"][0]["notes"],
              "One\n\nTwo, \"three\"");
}

TEST_F(Spreadsheets, ThreeDecimalsGoByTheirColumn) {
    EXPECT_THAT(units("Name,Figures\nA,6.125\nB,7.5\n"), ElementsAre("A/S/irregular/6", "B/S/irregular/8"));
    EXPECT_THAT(units("Name;Men\nA;1.250\n", "--men-per-figure 50"), ElementsAre("A/S/irregular/25"));
}

TEST_F(Spreadsheets, UnknownHeadingsAreStillHeadings) {
    const std::string table = "Who,Bodies,Mettle,Hat\nAlder,20,veteran,felt\nBirch,16,militia,straw\n";
    EXPECT_THAT(units(table), ElementsAre("Alder/S/veteran/20", "Birch/S/militia/16"));
    EXPECT_EQ(preview(table)["roster"][0]["notes"], "Hat: felt");
    EXPECT_THAT(units("Brigade,Figures\nHarker,20\n"), ElementsAre("Harker/S/irregular/20"));
}

TEST_F(Spreadsheets, ACellCanSayWhenAUnitArrives) {
    const Json roster = preview("Name,Arrives,Notes\nA,3,\nB,,tired; arrives turn 2\nC,,2 guns\n").at("roster");
    EXPECT_EQ(Json({roster[0]["reserve"], roster[1]["reserve"], roster[2]["reserve"]}), Json({true, true, false}));
}

TEST_F(Spreadsheets, AnEncodingCanBeNamed) {
    EXPECT_THAT(units("\xCF\xEE\xEB\xEA (8)\n", "--encoding cp1251"), ElementsAre("Полк/S/irregular/8"));
    EXPECT_THAT(refusalOf("Foot\n", "--encoding klingon"), HasSubstr("no encoding"));
}

TEST_F(Spreadsheets, TablesSideBySideAreBothRead) {
    EXPECT_THAT(units("British,,,French\nUnit,Figures,,Unit,Class,Figures\n1st Foot,24,,Béarn,veteran,20\n"
                      ",,,Milice,militia,18\n"),
                ElementsAre("1st Foot/British/irregular/24", "Béarn/French/veteran/20", "Milice/French/militia/18"));
    EXPECT_THAT(units("No.,Unit,No.,Figures\n7,Alder,2,20\n"), ElementsAre("Alder/S/irregular/20"));
}

TEST_F(Spreadsheets, ACellThatMayHoldMoreUnitsIsDoubted) {
    EXPECT_THAT(preview("Name,Figures,Notes\nGuard,24,\"Old\n1st Foot,20,moves 6\"\n2nd Foot,22,\n").dump(),
                HasSubstr("check its quotation marks"));
    EXPECT_THAT(preview("Name,Figures\n\"1st Foot\n2nd Foot\",24\n").dump(), HasSubstr("give each a row"));
    EXPECT_THAT(preview("Name,Figures,Notes\nGuard,24,\"Old\nand tired\"\n").dump(),
                testing::Not(HasSubstr("rows below")));
}

} // namespace
} // namespace standfast::test
