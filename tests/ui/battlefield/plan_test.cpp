#include "ui/battlefield/forecast_dialog.h"
#include "ui/plan/plan_view.h"
#include "ui/player.h"

#include <QTest>

namespace standfast::test {
namespace {

using namespace testing;

class Plan : public Player {
public:
    void muster(const Words& more = {}) const {
        Words commands{"add Line --side Red --rules portable-wargame start=8",
                       "add Guards --side Red --rules portable-wargame start=8",
                       "add Levy --side Blue --rules portable-wargame start=8"};
        commands.insert(commands.end(), more.begin(), more.end());
        openAfter(commands);
    }

    [[nodiscard]] ui::PlanView* plan() const { return qobject_cast<ui::PlanView*>(control("Plan of the battlefield")); }

    void drag(std::size_t counter, Sector to) const {
        const ui::PlanLayout layout = plan()->placing();
        const QPoint end = layout.areaOf(to).center().toPoint();
        QTest::mousePress(plan(), Qt::LeftButton, {}, layout.counters.at(counter).center().toPoint());
        QMouseEvent move(QEvent::MouseMove, end, plan()->mapToGlobal(end), Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(plan(), &move);
        QTest::mouseRelease(plan(), Qt::LeftButton, {}, end);
        processEvents();
    }

    [[nodiscard]] Json sectorOf(int place) const { return saved()("roster")["roster"][place]["sector"]; }
};

TEST_F(Plan, ItShowsOnlyOnceSetOutAndACounterMovesByOneDragOrOneKey) {
    muster();
    EXPECT_FALSE(sees("Plan of the battlefield"));
    press("F9");
    fill("Name of the centre", "the ford");
    choose("Ground of the centre", "Soft");
    choose("Objective at the centre", "A new objective, worth 2");
    press("Enter Alt+Up");
    EXPECT_EQ(sectorOf(0), "near-centre");
    press("Alt+Up");
    drag(2, Sector::FarRight);
    EXPECT_EQ(sectorOf(0), "middle-centre");
    EXPECT_EQ(sectorOf(2), "far-right");
    press("Ctrl+Enter");
    EXPECT_EQ(saved()("roster")["sides"][0]["score"], 2);
    press("Ctrl+2");
    EXPECT_THAT(plan()->accessibleDescription().toStdString(), HasSubstr("held by Red. Line"));
    press("Left Left Left");
    EXPECT_THAT(plan()->accessibleDescription().toStdString(), HasSubstr("The near centre: open. Line"));
}

TEST_F(Plan, HisMoveIsTwoKeysAndAnAttackCanBeHeldBackOrAimedElsewhere) {
    muster({"set Line --sector middle-centre", "set Guards --sector middle-centre", "set Levy --sector far-centre",
            "use generals", "side Blue programmed=yes general=Ney mission=defend"});
    const auto lastMove = [&] { return saved()("log --last 1")["entries"][0]["text"].get<std::string>(); };
    press("F5");
    EXPECT_TRUE(sees("His orders"));
    press("1 F5");
    EXPECT_THAT(lastMove(), AllOf(HasSubstr("carried out"), Not(HasSubstr("Line")), Not(HasSubstr("Guards"))));
    for (const char* target : {"Line", "Guards"}) {
        press("Ctrl+Z");
        click("His orders");
        choose("Target of Levy", target);
        press("F5");
        EXPECT_THAT(lastMove(), HasSubstr(target));
    }
}

TEST_F(Plan, ABattleIsForecastBesidePlayAndFoughtOutAsOneStep) {
    muster();
    const Words before = saved().log();
    command("Forecast");
    auto* forecast = window->findChild<ui::ForecastDialog*>();
    ASSERT_NE(forecast, nullptr);
    EXPECT_FALSE(forecast->isModal());
    EXPECT_TRUE(eventually([&] {
        return std::ranges::any_of(forecast->findChildren<QWidget*>(), [](const QWidget* each) {
            return each->accessibleDescription().contains("give or take");
        });
    }));
    forecast->reject();
    window->activateWindow();
    processEvents();
    EXPECT_EQ(saved().log(), before);
    command("Fight it out");
    EXPECT_EQ(saved()("roster")["stage"], "over");
    EXPECT_THAT(notice(), HasSubstr("For Red: Line, Guards"));
    press("Ctrl+Z");
    EXPECT_EQ(saved()("roster")["stage"], "setting-up");
    EXPECT_FALSE(sees("Plan of the battlefield"));
}

TEST_F(Plan, ACommandThatIsBarredIsStillFoundAndSaysWhy) {
    openSample("The Mill Road");
    command("Forecast");
    EXPECT_THAT(notice(), testing::HasSubstr("a forecast would give them away"));
}

TEST_F(Plan, OneClickRollsASoloGameWhoseHiddenEnemyBarsAForecast) {
    click("Roll a solo scenario");
    EXPECT_THAT(plan()->accessibleDescription().toStdString(), HasSubstr("A blind"));
    press("Ctrl+F9");
    EXPECT_THAT(notice(), HasSubstr("hidden from you"));
    const int blinds = saved()("roster")["sides"][1]["fields"]["blinds"];
    clickAt(plan(), plan()->placing().counters.back().center().toPoint());
    press("Enter");
    EXPECT_EQ(saved()("roster")["sides"][1]["fields"]["blinds"], blinds - 1);
}

} // namespace
} // namespace standfast::test
