#include "ui/map_canvas/map_canvas.h"
#include "ui/player.h"

#include <QImage>
#include <QTest>

namespace standfast::test {
namespace {

using namespace testing;

class MapWindow : public Player {
public:
    [[nodiscard]] ui::MapCanvas* canvas() const { return qobject_cast<ui::MapCanvas*>(control("The map")); }

    [[nodiscard]] QPoint pointOf(const std::string& name) const {
        const MapView& view = canvas()->view();
        const auto place = std::ranges::find(view.places, name, &Place::name);
        const auto [x, y] =
            place != view.places.end()
                ? canvas()->placing().places.at(place->id).middle
                : middleOf(canvas()
                               ->placing()
                               .forces.at(std::ranges::find(view.forces, name, &MapView::Counter::name)->id)
                               .counter.box);
        return canvas()->mapFromScene(x, y);
    }

    void drag(QPoint from, QPoint to) const {
        QWidget* sheet = canvas()->viewport();
        QTest::mousePress(sheet, Qt::LeftButton, {}, from);
        QMouseEvent move(QEvent::MouseMove, to, sheet->mapToGlobal(to), Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(sheet, &move);
        processEvents();
        QTest::mouseRelease(sheet, Qt::LeftButton, {}, to);
        processEvents();
    }

    void name(QPoint at, const QString& text) {
        clickAt(canvas()->viewport(), at);
        type(text);
        press("Enter");
    }

    void muster() const {
        openAfter({"add Line --side Red --rules portable-wargame start=8",
                   "add Levy --side Blue --rules portable-wargame start=8"});
    }
};

TEST_F(MapWindow, ANewcomerReachesTheFirstBattleAndFinishingItLeadsBackToTheMap) {
    openSample("The Lorne Valley");
    int actions = 2;
    drag(pointOf("Harding’s Brigade"), pointOf("Montclair"));
    EXPECT_EQ(saved()("map")["forces"][0]["to"], "Montclair");
    for (; !sees("Fight") && actions < 10; ++actions) {
        press("Space");
    }
    press("F");
    EXPECT_LE(actions + 1, 10);
    EXPECT_FALSE(sees("The map"));
    EXPECT_EQ(saved()("roster")["sectors"].size(), 9U);

    press("Ctrl+Shift+F 2 Enter");
    click("Back to the map");
    EXPECT_TRUE(sees("The map"));
    EXPECT_EQ(saved()("map")["forces"][0]["commander"]["lost"], 1);
    EXPECT_THAT(read("where"), HasSubstr("May 1757"));
    press("Ctrl+3");
    command("open its aftermath");
    click("Back to the map");
    EXPECT_TRUE(sees("The map"));
    reopen("The Lorne Valley");
    EXPECT_TRUE(sees("The map"));
}

TEST_F(MapWindow, TheDiaryHasOnlyTheLastResultOfABattle) {
    openSample("The Lorne Valley");
    drag(pointOf("Harding’s Brigade"), pointOf("Montclair"));
    for (int days = 0; !sees("Fight") && days < 10; ++days) {
        press("Space");
    }
    press("F Ctrl+Shift+F 2 Enter");
    saved()("battle --winner Crown");
    click("Back to the map");
    click("Diary");
    EXPECT_THAT(rows("Entries"), testing::Contains(HasSubstr("Battle")).Times(1));
}

TEST_F(MapWindow, NoDayPassesWhileABattleIsStillBeingFought) {
    openAfter({"add Line --side Red --rules portable-wargame start=8",
               "add Levy --side Blue --rules portable-wargame start=8", "test losses --who Line lost=2",
               "draw-map --ready ladder"});
    press("Ctrl+5");
    const Words log = saved().log();
    press("7");
    EXPECT_THAT(notice(), HasSubstr("Finish it on the Play tab first"));
    EXPECT_EQ(saved().log(), log);
}

TEST_F(MapWindow, TheEnemyLeavesTheMapOnceItIsOutOfSight) {
    openSample("The Lorne Valley");
    press("1");
    EXPECT_EQ(canvas()->view().forces.size(), 2U);
    EXPECT_THAT(rows("Forces on the map"), Each(Not(HasSubstr("Duval"))));
    press("Ctrl+2");
    for (int view = 0; view < 6 && !sees("The day"); ++view) {
        press("V");
    }
    EXPECT_EQ(canvas()->view().forces.size(), 2U);
    EXPECT_EQ(read("day shown"), "2 May 1757");
}

TEST_F(MapWindow, AMapIsDrawnByMouseOnAPictureOfOnesOwn) {
    muster();
    EXPECT_FALSE(sees("Map"));
    command("campaign map");
    press("6");
    QImage picture(900, 450, QImage::Format_RGB32);
    picture.fill(Qt::darkGreen);
    ASSERT_TRUE(picture.save(QString::fromStdString(scratch.path("county.png"))));
    drop(scratch.path("county.png"));
    EXPECT_EQ(canvas()->view().sheet.height, 500);
    const QPoint middle = canvas()->viewport()->rect().center();
    name(middle - QPoint(200, 0), "Ashby");
    name(middle + QPoint(200, 40), "Lorne");
    drag(pointOf("Ashby"), pointOf("Lorne"));
    press("3 Enter G");
    const Json map = saved()("map");
    EXPECT_EQ(map["roads"], Json::parse(R"([{"between":["Ashby","Lorne"],"days":3}])"));
    EXPECT_EQ(map["forces"][0]["at"], "Ashby");
    EXPECT_EQ(map["forces"][1]["at"], "Lorne");
    drag(pointOf("Red army"), pointOf("Lorne"));
    EXPECT_EQ(saved()("map")["forces"][0]["at"], "Lorne");
    press("Ctrl+Z");
    EXPECT_EQ(saved()("map")["forces"][0]["at"], "Ashby");
    EXPECT_GT(canvas()->grab().toImage().pixelColor(middle - QPoint(0, 100)).green(), 100);
    EXPECT_LT(canvas()->grab().toImage().pixelColor(middle - QPoint(0, 100)).red(), 30);
}

TEST_F(MapWindow, AllOfItWorksByKeys) {
    muster();
    command("campaign map");
    press("5");
    type("Ashby - Lorne Bridge 2");
    press("Ctrl+Enter P");
    type("Sault");
    press("Enter R");
    type("Lorne");
    press("Enter");
    type("Sault");
    press("Enter 1 Enter G M 1");
    type("Sault");
    press("Enter Space");
    EXPECT_THAT(read("standing"), HasSubstr("Red army meets Blue army at Sault"));
    press("W 2");
    EXPECT_EQ(saved()("map")["forces"][0]["at"], "Lorne Bridge");
    press("M 1");
    type("Sault");
    press("Enter Space S");
    EXPECT_EQ(saved()("roster")["stage"], "over");
    EXPECT_THAT(notice(), HasSubstr("Battle of Sault is over"));
}

TEST_F(MapWindow, ASideIsHandedToStandfastFromTheMap) {
    muster();
    command("campaign map");
    press("5");
    type("Ashby - Lorne Bridge 2");
    press("Ctrl+Enter G");
    EXPECT_THAT(read("standing"), HasSubstr("turn off Draw the map"));
    click("Who is programmed");
    press("Enter");
    EXPECT_THAT(saved().log().back(), AllOf(HasSubstr("Blue"), HasSubstr("rogrammed")));
}

} // namespace
} // namespace standfast::test
