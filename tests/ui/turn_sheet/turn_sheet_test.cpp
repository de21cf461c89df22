#include "base/text.h"
#include "ui/player.h"

#include <QTableView>

namespace standfast::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class TurnSheetPlay : public Player {
public:
    /// Five units a side that will meet, and one more of each that stays out of it.
    void openTwelve(const Words& more = {}) const {
        Words commands;
        for (const std::string side : {"Red", "Blue"}) {
            for (int place = 1; place <= 6; ++place) {
                commands.push_back(
                    fmt::format("add \"{0} {1}\" --rules lone-warrior --side {0} class=veteran start=40", side, place));
            }
        }
        commands.insert(commands.end(), more.begin(), more.end());
        openAfter(commands);
    }

    void openPaired() {
        openTwelve({"set \"Red 1\" \"opponent=Blue 1\"", "set \"Red 2\" \"opponent=Blue 2\""});
        press("F7 Shift+F7");
    }

    /// Gives how many keys that was.
    int count(const QString& keys) {
        press(keys);
        return static_cast<int>(keys.split(' ').size());
    }

    [[nodiscard]] QTableView* grid() const { return qobject_cast<QTableView*>(control("turn sheet")); }

    [[nodiscard]] Words columns() const {
        Words titles;
        for (int column = 0; column < grid()->model()->columnCount(); ++column) {
            titles.push_back(grid()->model()->headerData(column, Qt::Horizontal).toString().toStdString());
        }
        return titles;
    }

    [[nodiscard]] QModelIndex at(const QString& name, const std::string& column) const {
        const Words titles = columns();
        const QAbstractItemModel& model = *grid()->model();
        const QModelIndex found =
            model.match(model.index(0, 0), Qt::DisplayRole, name)
                .value(0)
                .siblingAtColumn(static_cast<int>(std::ranges::find(titles, column) - titles.begin()));
        if (!found.isValid()) {
            throw std::runtime_error("The sheet has no " + column + " for " + name.toStdString());
        }
        return found;
    }

    [[nodiscard]] std::string cell(const QString& name, const std::string& column) const {
        return at(name, column).data().toString().toStdString();
    }

    void clickCell(const QString& name, const std::string& column) const {
        grid()->scrollTo(at(name, column));
        clickAt(grid()->viewport(), grid()->visualRect(at(name, column)).center());
    }

    /// How many results of this turn `counts` picks out, by the id of their test.
    [[nodiscard]] int countSaved(bool (*counts)(const std::string&)) const {
        const Json log = saved()("log");
        int found = 0;
        for (const Json& entry : log.at("entries")) {
            for (const Json& result : entry.at("results")) {
                found +=
                    entry.at("turn") == pending().document().state().turn.number && counts(result.at("test")) ? 1 : 0;
            }
        }
        return found;
    }

    [[nodiscard]] int tests() const {
        return countSaved([](const std::string& id) { return wholeNumber(id).has_value(); });
    }
    [[nodiscard]] int volleys() const {
        return countSaved([](const std::string& id) { return id == "volley"; });
    }

    [[nodiscard]] int figuresOf(const std::string& name) const { return saved().fields(name).at("figures"); }

    /// What can be pressed, ticked or typed in, where a list counts as one.
    [[nodiscard]] int controls() const {
        return static_cast<int>(std::ranges::count_if(window->findChildren<QWidget*>(), [](const QWidget* each) {
            const bool acts = each->inherits("QAbstractButton") || each->inherits("QComboBox") ||
                              each->inherits("QLineEdit") || each->inherits("QAbstractItemView");
            return acts && each->isVisible();
        }));
    }
};

TEST_F(TurnSheetPlay, TheLossesOfAMeleeFollowItToAnotherFoe) {
    openPaired();
    press("M 3 - 1 Return");
    ASSERT_EQ(saved().fields("Blue 1").at("figures"), 37);
    press("F7 Ctrl+E 1 4");
    type("Blue 3");
    press("Return 1");
    EXPECT_EQ(saved().fields("Blue 1").at("figures"), 40);
    EXPECT_EQ(saved().fields("Blue 3").at("figures"), 37);
    EXPECT_EQ(saved().fields("Red 1").at("figures"), 39);
}

TEST_F(TurnSheetPlay, AFirstContactTakesAtMostFortyKeysAndASettledTurnTwenty) {
    openTwelve({"use volleys"});
    press("F7 Shift+F7 F7");
    int keys = count("F7 Space Space Space Space Space");
    keys += count("* *");
    EXPECT_EQ(tests(), 10);
    keys += count("F F Space Space Space Space Space Down Space Space");
    EXPECT_EQ(volleys(), 7);
    keys += count("M M 3 - 1 Return");
    EXPECT_EQ(cell("Blue 1", "Melee"), "Lost a melee");
    EXPECT_LE(keys, 40);

    keys = count("Ctrl+Return * * F F Space Space Space Space Space");
    EXPECT_GE(tests(), 9);
    EXPECT_EQ(volleys(), 5);
    EXPECT_LE(keys, 20);
    EXPECT_EQ(saved()("verify").at("ok"), true);
}

TEST_F(TurnSheetPlay, ATurnCanBePlayedByMouseAlone) {
    openTwelve();
    click("Turn sheet");
    click("Start the battle");
    clickCell("Red 1", "Opponent");
    clickRow("picks", "Blue 2");
    clickCell("Red 1", "Die");
    clickNumber("Numbers", 9);
    click("roll all");
    EXPECT_EQ(tests(), 2);
    clickCell("Red 1", "Fire");
    clickNumber("Numbers", 3);
    EXPECT_EQ(figuresOf("Blue 2"), 37);
    clickCell("Red 1", "Melee");
    clickRow("picks", "Won");
    EXPECT_EQ(cell("Blue 2", "Melee"), "Lost a melee");
}

TEST_F(TurnSheetPlay, TypingOverACellCorrectsItAndAPlusAddsAnother) {
    openPaired();
    press("F 8 Return 2 Return");
    EXPECT_EQ(figuresOf("Blue 1"), 32);
    press("Home 1 Return");
    EXPECT_EQ(figuresOf("Blue 1"), 39);
    EXPECT_EQ(figuresOf("Blue 2"), 38);
    press("Home + 3 Return");
    EXPECT_EQ(figuresOf("Blue 1"), 36);
    press("Delete");
    EXPECT_EQ(figuresOf("Blue 2"), 40);
    EXPECT_EQ(saved()("verify").at("ok"), true);
}

TEST_F(TurnSheetPlay, RealDiceGoDownTheirColumnAndCanBeTypedOver) {
    openPaired();
    press("T 3 Return 4 Return");
    EXPECT_EQ(cell("Red 1", "Die"), "3");
    EXPECT_EQ(cell("Red 2", "Die"), "4");
    press("Home 5 Return");
    EXPECT_EQ(cell("Red 1", "Die"), "5");
    EXPECT_THAT(saved().due(), ElementsAre("Blue 1:2", "Blue 2:2"));
}

TEST_F(TurnSheetPlay, ASlipIsRefusedInWordsAndAHalfTypedCellIsKeptOnLeaving) {
    openPaired();
    const Words before = saved().log();
    press("T 9 9 Return");
    EXPECT_THAT(notice(), HasSubstr("from 1 to"));
    press("F 4 Escape Return");
    EXPECT_EQ(saved().log(), before);
    press("Home 4 Ctrl+Return");
    EXPECT_EQ(figuresOf("Blue 1"), 36);
}

TEST_F(TurnSheetPlay, WhatIsTypedAfterAClickGoesIntoThatCell) {
    openPaired();
    clickCell("Red 2", "Melee");
    press("3 - 1 Return");
    EXPECT_EQ(cell("Red 2", "Melee"), "Won a melee");
    EXPECT_EQ(figuresOf("Blue 2"), 37);
    EXPECT_EQ(figuresOf("Red 1"), 40);
}

TEST_F(TurnSheetPlay, ARolledEntryThatIsTypedOverKeepsItsPlaceAndItsSecret) {
    openPaired();
    command("Use the add-on Volleys");
    press("Ctrl+Shift+K M Space Ctrl+Shift+K");
    EXPECT_NE(cell("Blue 1", "Melee"), "");
    const Json rolled = saved()("roster");
    const Json seen = saved()("view");
    clickCell("Blue 1", "Melee");
    press("9 - 1 Return");
    EXPECT_EQ(figuresOf("Red 1"), 31);
    EXPECT_EQ(figuresOf("Blue 1"), 39);
    EXPECT_EQ(saved()("view"), seen);
    EXPECT_EQ(saved()("verify").at("ok"), true);
    press("Ctrl+Z");
    EXPECT_EQ(saved()("roster"), rolled);
}

TEST_F(TurnSheetPlay, OneDieOfThoseRolledTogetherCanBeStruckOut) {
    openPaired();
    press("* T");
    const std::string other = cell("Red 2", "Die");
    press("Delete");
    EXPECT_EQ(cell("Red 1", "Die"), "");
    EXPECT_EQ(cell("Red 2", "Die"), other);
}

TEST_F(TurnSheetPlay, ARealDieIsNotDroppedByMovingOn) {
    openAfter(
        {"add Few --rules lone-warrior --side Red figures=2 start=12", "add Many --rules lone-warrior --side Blue"});
    press("F7 Shift+F7 T 1 2 Return Down");
    EXPECT_THAT(notice(), HasSubstr("Few needs a further die"));
    press("1 Return");
    EXPECT_EQ(cell("Few", "Die"), "12, 1");
}

TEST_F(TurnSheetPlay, NumbersAndTheWordsOfAnArrivalStayAsTheyWere) {
    openTwelve({"remind 3 \"Dust in the west\" --arrives \"Red 6\""});
    press("F7");
    clickCell("Red 6", "Arrives");
    press("2 Return Shift+F7 F 2 , 7 Return Ctrl+Return");
    EXPECT_EQ(figuresOf("Blue 1"), 38);
    EXPECT_THAT(saved().log().back(), HasSubstr("Dust in the west"));
}

TEST_F(TurnSheetPlay, BeforeTheFightingItIsTheDeploymentSheet) {
    openTwelve();
    press("F7");
    EXPECT_THAT(columns(), Not(Contains("Die")));
    clickCell("Blue 1", "In ambush");
    clickCell("Blue 2", "Hidden");
    clickCell("Red 6", "Arrives");
    press("3 Return");
    const Json roster = saved()("roster").at("roster");
    EXPECT_EQ(roster.at(6).at("fields").at("in_ambush"), true);
    EXPECT_EQ(roster.at(7).at("hidden"), true);
    EXPECT_EQ(roster.at(5).at("presence"), "reserve");
    press("Shift+F7 Ctrl+Return Ctrl+Return");
    EXPECT_THAT(columns(), Contains("Die"));
    EXPECT_EQ(saved()("roster").at("roster").at(5).at("presence"), "present");
}

TEST_F(TurnSheetPlay, AChitIsMarkedAgainstTheUnitThatUsesItAndASideCarriesItsPlayer) {
    openTwelve({"player Red Ann", "turn-order bag --now"});
    press("F7 Shift+F7");
    EXPECT_THAT(cell("Red", "Name"), HasSubstr("Ann"));
    const QString side = QString::fromStdString(saved()("roster").at("moving"));
    clickCell(side + " 3", "Chit");
    EXPECT_EQ(cell(side + " 3", "Chit"), "1");
    EXPECT_EQ(cell(side + " 1", "Chit"), "");
}

TEST_F(TurnSheetPlay, ItsColumnsComeFromTheRules) {
    openAfter({"add Tom --rules bottle --side Free bottle=3", "add Dick --rules bottle --side Law bottle=3"});
    press("F7 Shift+F7");
    EXPECT_THAT(columns(), Not(Contains("Melee")));
    press("Down S S");
    EXPECT_EQ(cell("Dick", "Shot at"), "1 + 1");
}

TEST_F(TurnSheetPlay, APlainGameShowsUnder45ControlsAndNothingOfScenarios) {
    for (const char* rules : {"lone-warrior", "bottle bottle=3"}) {
        restart();
        std::filesystem::remove(scratch.folder() / "Prepared.standfast");
        openAfter(
            {fmt::format("add A --side Red --rules {}", rules), fmt::format("add B --side Blue --rules {}", rules)});
        press("Home Space");
        RecordProperty(rules, controls());
        EXPECT_LT(controls(), 45) << rules;
        EXPECT_FALSE(sees("turn sheet"));
        EXPECT_FALSE(sees("score"));
    }
}

} // namespace
} // namespace standfast::test
