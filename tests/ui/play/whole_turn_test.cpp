#include "ui/player.h"

namespace standfast::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

class WholeTurn : public Player {
public:
    void openTwoUnits() const {
        openAfter({"add Line --rules lone-warrior --side Crown class=veteran",
                   "add Militia --rules lone-warrior --side Rebel class=militia terrain=soft opponent=Line"});
    }

    void pasteTable(const QString& name, const QString& kind, const QStringList& lines) {
        command("Paste a table");
        fill("Name", name);
        choose("It is", kind);
        click("Lines");
        for (const QString& line : lines) {
            type(line);
            press("Return");
        }
    }

    [[nodiscard]] std::string battleBar() const { return control("The battle")->accessibleDescription().toStdString(); }
};

TEST_F(WholeTurn, AGameOfMoraleAloneShowsNoneOfIt) {
    openTwoUnits();
    EXPECT_FALSE(sees("The battle"));
    press("Home Y");
    EXPECT_FALSE(sees("Dice to fire"));
}

TEST_F(WholeTurn, AnAddOnIsOneClickAndAVolleyTakesOnlyTheNumberOfHits) {
    openTwoUnits();
    press("Ctrl+4");
    clickRow("Rule sets", "Volleys");
    click("Use this add-on");
    press("Ctrl+1 Home Y");
    EXPECT_THAT(read("mean0"), HasSubstr("1.3 on average"));
    press("= 4 Return = 1 Return");
    EXPECT_EQ(read("outcome"), "Line kills 3 of Militia");
    EXPECT_EQ(saved().fields("Militia").at("figures"), 7);
    press("Ctrl+Z");
    EXPECT_EQ(saved().fields("Militia").at("figures"), 10);
}

TEST_F(WholeTurn, AFreeRollCountsHitsThatGoToAUnitsLosses) {
    openTwoUnits();
    press("Ctrl+R");
    fill("Dice", "4d6 4+");
    fill("Faces of your own dice", "4,6,1,5");
    press("Return");
    click("As losses…");
    clickRow("picks", "Militia");
    EXPECT_EQ(saved().fields("Militia").at("figures"), 7);
}

TEST_F(WholeTurn, ATableWithAGapIsRefusedAndOnceMendedIsRolledEachTurn) {
    openTwoUnits();
    pasteTable("Events", "A table", {"1-2 Fog", "4-6 Sun"});
    choose("Consult it", "By itself");
    EXPECT_THAT(read("reading"), HasSubstr("3"));
    click("Keep it");
    EXPECT_THAT(saved().log(), Not(Contains(HasSubstr("Events"))));
    click("Lines");
    press("Ctrl+End");
    type("3 Rain");
    EXPECT_THAT(read("reading"), HasSubstr("d6"));
    click("Keep it");
    type("3");
    press("Return");
    EXPECT_THAT(read("outcome"), HasSubstr("Rain"));
    press("Esc Ctrl+Return");
    EXPECT_THAT(battleBar(),
                testing::AnyOf(HasSubstr("Events: Fog"), HasSubstr("Events: Rain"), HasSubstr("Events: Sun")));
}

TEST_F(WholeTurn, ARealCardIsPickedAndStaysOutAfterARestart) {
    openTwoUnits();
    pasteTable("Luck", "A deck", {"2x Quiet", "Ambush"});
    click("Keep it");
    press("=");
    clickRow("picks", "Ambush");
    EXPECT_THAT(read("outcome"), HasSubstr("Ambush"));
    const QString file = QString::fromStdString(saved().file());
    restart();
    orRefuse(window->openFile(file));
    processEvents();
    EXPECT_THAT(battleBar(), HasSubstr("Luck · 2 left"));
    click("Luck");
    press("=");
    EXPECT_THAT(rows("picks"), AllOf(Contains(HasSubstr("Quiet")), Not(Contains(HasSubstr("Ambush")))));
}

TEST_F(WholeTurn, ABagNamesWhoMovesUntilItIsEmpty) {
    openTwoUnits();
    press("Ctrl+M");
    choose("Who moves next", "Chits");
    click("Save");
    Words movers;
    for (const char* left : {"To draw: 1", "Nothing left to draw"}) {
        movers.push_back(saved()("roster").at("moving"));
        EXPECT_THAT(read("where"), HasSubstr(movers.back() + " to move"));
        EXPECT_THAT(battleBar(), HasSubstr(left));
        press("Ctrl+Right");
    }
    EXPECT_THAT(movers, testing::UnorderedElementsAre("Crown", "Rebel"));
    EXPECT_THAT(notice(), HasSubstr("Nothing is left to draw"));
}

TEST_F(WholeTurn, LongNamesInTheHeaderLeaveTheTabsWhereTheyAre) {
    openAfter({"add Foot --rules lone-warrior --side Crown", "turn-order cards --now"});
    const QPoint place = control("Rules")->mapTo(window.get(), QPoint());
    saved()("battle --name \"The Woods of Mount Washington\"");
    saved()("set Foot --name \"Royal Warwickshire Regiment\"");
    ASSERT_TRUE(eventually([&] { return read("where").find("Royal Warwick") != std::string::npos; }));
    processEvents();
    EXPECT_EQ(control("Rules")->mapTo(window.get(), QPoint()), place);
}

TEST_F(WholeTurn, TheSampleIsPlayedReviewedAndReported) {
    openSample("Sandy Ford");
    press("Y Space");
    EXPECT_TRUE(sees("The dice"));
    press("Ctrl+Return");
    click("Weather");
    type("6");
    press("Return");
    EXPECT_EQ(saved()("roster").at("tracks").at("weather"), "overcast");
    press("Ctrl+2");
    click("Report…");
    choose("Told as", "As the full log");
    EXPECT_THAT(read("Preview"), AllOf(HasSubstr("Grenadiers"), HasSubstr("Events"), HasSubstr("The sky clouds over")));
}

} // namespace
} // namespace standfast::test
