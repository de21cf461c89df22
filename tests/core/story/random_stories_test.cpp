// The story of a battle that played itself is read back, and checked against the roster turn by turn.

#include "base/text.h"
#include "campaign/queries/participation.h"
#include "story/narrative.h"
#include "story/phrasebook.h"
#include "story/tallies.h"
#include "support/property.h"
#include "support/scratch.h"
#include "support/set_battle.h"

#include <regex>

namespace standfast::test {
namespace {

int numberIn(const std::string& word) {
    for (int number = 0; number <= 12; ++number) {
        if (Phrasebook::numberInWords(number) == word) {
            return number;
        }
    }
    return word == "none" ? 0 : wholeNumber(word).value_or(-1);
}

void forEachMatch(const std::string& text, const std::string& pattern,
                  const std::function<void(const std::smatch&)>& check) {
    const std::regex wanted(pattern);
    std::for_each(std::sregex_iterator(text.begin(), text.end(), wanted), std::sregex_iterator(), check);
}

class ReadBack {
public:
    ReadBack(const Session& session, const Battle& battle)
        : log_(session, battle), story_(storyOf(log_)), facts_(factsOf(session, log_, story_)) {
        paragraphs = narrativeOf(facts_, battle, {}, {}, {});
    }

    void checkPhase(const Paragraph& told) const {
        const Phase& phase = *told.phase;
        const Situation start = phase.firstTurn == 1 ? log_.opening() : story_.turns.at(phase.firstTurn - 2).situation;
        const Situation& end = story_.turns.at(phase.lastTurn - 1).situation;
        const auto lostBy = [&](const std::string& name) {
            return leftOf(start, name, true) - leftOf(end, name, false);
        };
        std::set<std::string> toldOf;
        const auto checkLoss = [&](const std::string& name, const std::string& number) {
            RC_ASSERT(numberIn(number) == lostBy(name));
            RC_ASSERT(toldOf.insert(name).second);
            ++figuresChecked;
        };
        const std::string unit = R"(((?:Red|Blue) \d))";
        forEachMatch(told.ours, unit + "(?:, which)?(?: had)? lost (\\w+) (?!figures? each|points? each)",
                     [&](const auto& found) { checkLoss(found[1], found[2]); });
        forEachMatch(told.ours, "cost " + unit + " (\\w+)", [&](const auto& found) { checkLoss(found[1], found[2]); });
        forEachMatch(told.ours,
                     unit + " (?:traded fire with|got the better of|fought) " + unit +
                         R"([a-z ]*, (?:losing|and with the shooting lost) (\w+) \w+ to (\w+))",
                     [&](const auto& found) {
                         checkLoss(found[1], found[3]);
                         checkLoss(found[2], found[4]);
                     });
        forEachMatch(told.ours, unit,
                     [&](const auto& found) { RC_ASSERT(end.state().named(found[1].str()).isPresent()); });
        for (const auto& each : end.state().roster) {
            const Combatant* was = start.find(each->id);
            const bool ended = strengthOf(end.rules(each->rules), *each)->first == 0 || surrenderedOf(end, *each) > 0;
            const bool named = told.ours.find(each->name) != std::string::npos;
            RC_ASSERT(named || !ended || (was != nullptr && isGone(start, *was)));
        }
        // A destruction is told in its own phase, and the unit is heard of no more.
        forEachMatch(told.ours, unit + " was (?:wiped out|destroyed)", [&](const auto& found) {
            RC_ASSERT(leftOf(end, found[1], false) == 0);
            RC_ASSERT(leftOf(start, found[1], true) > 0);
        });
        forEachMatch(told.ours, unit, [&](const auto& found) { RC_ASSERT(leftOf(start, found[1], true) > 0); });
    }

    void checkResult(const Paragraph& told, const Battle& battle, const Tallies& tallies) const {
        const Situation& end = story_.ending();
        RC_ASSERT(told.ours.starts_with(battle.card.drawn ? "The battle was drawn"
                                                          : end.sideName(battle.card.winner) + " won"));
        forEachMatch(told.ours, "(Red|Blue)(?: had lost)? (\\w+) of (\\w+)", [&](const auto& found) {
            int lost = 0;
            for (const auto& [who, each] : tallies) {
                lost += each.side == found[1].str() ? each.lost : 0;
            }
            RC_ASSERT(numberIn(found[2]) == lost);
            ++figuresChecked;
        });
    }

    std::vector<Paragraph> paragraphs;
    static inline int figuresChecked = 0;

private:
    /// Before the roster has it, it is whole.
    [[nodiscard]] int leftOf(const Situation& then, const std::string& name, bool atStart) const {
        const Combatant& last = story_.ending().state().named(name);
        const Combatant* unit = then.find(last.id);
        const auto strength = strengthOf(story_.ending().rules(last.rules), unit != nullptr ? *unit : last);
        return unit == nullptr && atStart ? strength->second : strength->first;
    }

    BattleLog log_;
    Story story_;
    BattleFacts facts_;
};

/// What each unit's volleys and fights say that they killed.
std::map<CombatantId, int> killsIn(const Session& session) {
    std::map<CombatantId, int> kills;
    forEachEntry(session.file(), {}, [&](const Entry& entry) {
        for (const TestResult& result : entry.results) {
            for (const AmountGiven& amount : result.rules == "volleys" ? result.amounts : std::vector<AmountGiven>()) {
                kills[amount.id == "losses" ? *result.who : *result.foe] += amount.value;
            }
        }
    });
    return kills;
}

TEST(RandomStories, EveryNameNumberAndEventIsAsTheHistoryHasIt) {
    std::vector<int> lengths;
    forAll(24,
           [&] {
               const Scratch scratch;
               Session session = orRefuse(Session::create(pathFromUtf8(scratch.path("game.standfast")), ""));
               const Situation forces =
                   setBattle(anyFrom(3, 7), anyFrom(3, 7), anyFrom(1, 3) == 1 ? "portable-wargame" : "lone-warrior");
               SetUpBattle setUp{.sides = {"Red", "Blue"}};
               for (const auto& each : forces.state().roster) {
                   setUp.combatants.push_back(
                       {each->name, forces.sideName(each->side), forces.rulesInUse(each->rules), each->fields});
               }
               RandomDice dice(anyFrom(1, 9999));
               orRefuse(session.perform(setUp, dice));
               orRefuse(session.perform(PlanBattle{.lastTurn = 10}, dice));
               orRefuse(session.performAsOneStep(fightOut, dice));
               const Battle battle = session.file().battles().back();
               const ReadBack read(session, battle);
               const Tallies tallies = talliesOf(session, {battle});
               int words = 0;
               int phases = 0;
               int turn = 0;
               for (const Paragraph& each : read.paragraphs) {
                   RC_LOG() << each.ours << '\n';
                   words += each.ours.empty() ? 0 : wordCount(each.title) + wordCount(each.ours);
                   if (each.phase) {
                       RC_ASSERT(each.phase->firstTurn > std::exchange(turn, each.phase->lastTurn));
                       read.checkPhase(each);
                       ++phases;
                   } else if (each.key.part == StoryPart::Result) {
                       read.checkResult(each, battle, tallies);
                   }
               }
               RC_ASSERT(phases >= 2);
               RC_ASSERT(phases <= 4);
               lengths.push_back(words);
               for (const auto& [who, kills] : killsIn(session)) {
                   RC_ASSERT(tallies.at(who).inflicted == kills);
               }
           },
           {.shrinks = false});
    EXPECT_GE(std::ranges::min(lengths), 150);
    EXPECT_LE(std::ranges::max(lengths), 350);
    EXPECT_GT(ReadBack::figuresChecked, 150);
}

} // namespace
} // namespace standfast::test
