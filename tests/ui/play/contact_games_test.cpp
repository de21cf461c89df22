#include "support/game_script.h"
#include "ui/player.h"
#include "ui/theme/qt_text.h"

namespace standfast::test {
namespace {

using ui::toQString;

/// The games of first contact, played as an umpire would. The command line only sets out their forces.
class ContactGames : public Player {
public:
    /// `moves` has one for each command of the script after those that add combatants and add-ons.
    void play(const std::string& game, const std::vector<std::function<void()>>& moves) {
        const Shell file(scratch.path("Contact.standfast"));
        file("new");
        std::size_t done = 0;
        playGame(game, file, [&](const Words& words) {
            if (words[0] == "add" || words[0] == "use") {
                jsonFrom(file.withFile(words));
                return;
            }
            if (done == 0) {
                orRefuse(window->openFile(toQString(file.file())));
                processEvents();
            }
            moves.at(done++)();
        });
        EXPECT_EQ(done, moves.size());
    }

    /// Keys, and then real dice.
    std::function<void()> keys(const QString& pressed, const QString& faces = {}) {
        return [=, this] {
            if (!pressed.isEmpty()) {
                press(pressed);
            }
            if (!faces.isEmpty()) {
                type(faces);
                press("Return");
            }
        };
    }

    /// Each is a control, a row of the roster after @, a pick after >, a count after #, or the face of a die after =.
    std::function<void()> clicks(const QStringList& targets) {
        return [=, this] {
            for (const QString& target : targets) {
                if (target.startsWith('@')) {
                    clickRow("Roster", target.mid(1));
                } else if (target.startsWith('>')) {
                    clickRow("picks", target.mid(1));
                } else if (target.startsWith('#') || target.startsWith('=')) {
                    clickNumber(target.startsWith('#') ? "Numbers" : "Faces to click", target.mid(1).toInt());
                } else {
                    click(target);
                }
            }
        };
    }
};

// The marked part of the script is the first 18 of these.
TEST_F(ContactGames, FirstContactByKeys) {
    play("first-contact", {keys("V Return", "3"),
                           keys("Down V Return", "8"),
                           keys("F 1 Return"),
                           keys("Down V Return", "15"),
                           keys("Down V Return", "7"),
                           keys("Ctrl+Right"),
                           keys("N", "2"),
                           keys("F 2 Return"),
                           keys("N", "9"),
                           keys("F 1 Return"),
                           keys("N", "8"),
                           keys("F 1 2 Return"),
                           keys("N", "12+11"),
                           keys("Down V Return", "4"),
                           keys("F 4 Return"),
                           keys("N", "6"),
                           keys("Home M 1"),
                           keys({}, "2"),
                           keys("/ R E I Return - 5 Return"),
                           keys("Ctrl+Return"),
                           keys({}, "9")});
}

TEST_F(ContactGames, FirstContactByMouse) {
    play("first-contact", {clicks({"Opponent", ">Reine", "=3"}),
                           clicks({"@48th", "Opponent", ">Languedoc", "=8"}),
                           clicks({"Fire", "#1"}),
                           clicks({"@Americans", "Opponent", ">Marine", "=15"}),
                           clicks({"@Virginians", "Opponent", ">Milice", "=7"}),
                           clicks({"Next side"}),
                           clicks({"4 owed", "=2"}),
                           clicks({"Fire", "#2"}),
                           clicks({"@Languedoc", "=9"}),
                           clicks({"Fire", "#1"}),
                           clicks({"@Marine", "=8"}),
                           clicks({"Fire", "#12"}),
                           clicks({"@Milice", "=12", "=11"}),
                           clicks({"@Abenaki", "Opponent", ">Rangers", "=4"}),
                           clicks({"Fire", "#4"}),
                           clicks({"@Rangers", "=6"}),
                           clicks({"@44th", "Melee", ">Won"}),
                           clicks({"=2"}),
                           clicks({"@Reine", "Losses", "#5"}),
                           clicks({"Next turn"}),
                           clicks({"=9"})});
}

TEST_F(ContactGames, FirefightByKeys) {
    const auto inStages = [this](const QString& pressed, const QString& first, const QString& second) {
        return [=, this] {
            keys(pressed, first)();
            keys({}, second)();
        };
    };
    play("firefight",
         {keys("V Return", "8"), inStages("Y", "5,6,2", "5,1"), keys("Ctrl+Z"), keys("Ctrl+Y"),
          keys("End T 3 Return", "7"), keys("Y", "6,6,5,1,1"), inStages("Home W", "4,5,6,1,1", "4,1,1,1,1")});
}

using NewOpponent = Player;

TEST_F(NewOpponent, WhoIsRetreatingChangesTheTestInHand) {
    openAfter({"add Foot --rules lone-warrior --side Red engaged=yes",
               "add Levy --rules lone-warrior --side Blue status=retreating"});
    clickRow("Roster", "Foot");
    press("V Return");
    EXPECT_EQ(pending().testPreview()->test->id, "9");
    press("Space");
    EXPECT_THAT(saved().log().back(), testing::HasSubstr("Action 9"));
}

TEST_F(ContactGames, ShotsByKeys) {
    play("shots", {keys("End S Up"), keys("S S S Down"), keys("S Up Down"), keys("B Up Down"), keys("D 5", "6"),
                   keys("Home Shift+Down", "9.2"), keys("Ctrl+Return"),
                   [this] {
                       press("End F2");
                       choose("status", "retiring");
                       press("Return");
                   },
                   keys("D 6", "4")});
    EXPECT_THAT(saved()("log --last 4").dump(), testing::HasSubstr("own d10: 2 against 1"));
}

} // namespace
} // namespace standfast::test
