#include "base/lookup.h"
#include "base/text.h"
#include "campaign/queries/owed_tests.h"
#include "campaign/queries/participation.h"
#include "campaign/queries/secrecy.h"
#include "core/session/random_commands.h"
#include "narration/roster_summary.h"
#include "report/report.h"
#include "review/secrets/players_view.h"
#include "rulefile/rule_file.h"
#include "support/any_value.h"
#include "support/property.h"
#include "support/scratch.h"
#include "support/shell.h"

#include <gtest/gtest.h>
#include <sstream>

namespace standfast::test {
namespace {

/// Every hidden combatant has this in its name, and no other does.
constexpr std::string_view mark = "Zq";

/// What the umpire has to announce, whoever brought it about: that a side is exhausted, say.
std::vector<TonedText> rulingsIn(const Situation& situation) {
    std::vector<TonedText> rulings;
    for (const Side& side : situation.state().sides) {
        std::ranges::copy_if(notesFromTotalsOf(situation, side.id), std::back_inserter(rulings),
                             [](const TonedText& note) { return note.tone != Tone::Neutral; });
    }
    return rulings;
}

class WatchedGame {
public:
    explicit WatchedGame(const Rules& rules) : rules_(rules) {
        SetUpBattle setUp{.sides = {"Red", "Blue"}};
        for (int recruit = 0; recruit < 6; ++recruit) {
            setUp.combatants.push_back(recruit < 4 ? anyRecruit(rules) : anyHiddenRecruit());
        }
        orRefuse(session_.perform(setUp, dice_));
    }

    void step() {
        const PlayersView before = onlooker_.look(session_);
        const Situation was = session_.situation();
        bool covert = false;
        const auto done = attempt([&] {
            if (anyFrom(1, 12) == 1) {
                orRefuse(session_.perform(anyCorrection(session_), dice_));
                return;
            }
            Command command = anyFrom(1, 4) == 1 ? anyAboutTheHidden() : anyCommand(session_);
            if (!keepsTheHiddenApart(command)) {
                return;
            }
            const Performed performed = orRefuse(session_.perform(command, dice_));
            const auto* entry = std::get_if<Entry>(&performed);
            RC_LOG() << (entry != nullptr ? entry->headline.text : "") << '\n';
            covert = entry != nullptr && rulingsIn(was) == rulingsIn(session_.situation()) &&
                     (isSecretRoll(entry->headline) || (isAboutTheHidden(command, was) && !tellsOnItself(was)));
        });
        RC_ASSERT(done || done.error().fault == Fault::BadInput);
        const PlayersView after = onlooker_.look(session_);
        RC_ASSERT(after.inWords() == Onlooker().look(session_).inWords());
        if (covert) {
            ++covertSteps_;
            RC_ASSERT(after.inWords() == before.inWords());
            RC_ASSERT(after == before);
        }
    }

    void checkExports() const {
        const State& state = session_.situation().state();
        for (const char* format : {"md", "json"}) {
            std::ostringstream out;
            exportTo(out, format, session_, {.battle = state.battle.number});
            for (const auto& each : state.roster) {
                if (!state.battle.isOver() && each->hidden) {
                    const std::string text = out.str();
                    const std::size_t at = std::min(text.find(each->name), text.size());
                    RC_ASSERT(text.substr(at == text.size() ? at : text.rfind('\n', at) + 1, 2000) == std::string());
                }
            }
        }
    }

    [[nodiscard]] int covertSteps() const { return covertSteps_; }

private:
    std::string freshName() { return fmt::format("{}{}{}", mark, ++names_, mark); }

    AddCombatant anyHiddenRecruit() {
        AddCombatant recruit = anyRecruit(rules_);
        recruit.name = freshName();
        recruit.side =
            session_.situation().state().sides.empty() ? recruit.side : anyOf(session_.situation().state().sides).name;
        recruit.hidden = true;
        return recruit;
    }

    Command anyAboutTheHidden() {
        const Situation& situation = session_.situation();
        std::vector<Shared<Combatant>> hidden;
        std::ranges::copy_if(situation.state().roster, std::back_inserter(hidden),
                             [](const auto& each) { return each->hidden; });
        if (hidden.empty() || anyFrom(1, 6) == 1) {
            return anyHiddenRecruit();
        }
        const Combatant& one = *anyOf(hidden);
        if (anyFrom(1, 2) == 1) {
            return TakeTests{.requests = {{.who = one.id, .test = likeliestTestFor(situation, one).id}}};
        }
        const Variable& field = anyOf(situation.rules(one.rules).fields);
        const bool moves = situation.state().battle.field.isInUse() && anyFrom(1, 2) == 1;
        return EditCombatant{.who = one.id,
                             .name = freshName(),
                             .fields = {{field.id, anyValueOf(field)}},
                             .placing = moves ? std::optional(Placing{anyOf(enumTable<Sector>).value}) : std::nullopt};
    }

    /// Hiding and revealing are open acts, and are tested apart. A copy that is revealed would bear a hidden one's
    /// name.
    static bool keepsTheHiddenApart(Command& command) {
        if (auto* edit = std::get_if<EditCombatant>(&command)) {
            edit->hidden.reset();
        }
        return !std::holds_alternative<DuplicateCombatant>(command) && !std::holds_alternative<EditMany>(command) &&
               !std::holds_alternative<RemoveCombatants>(command) && !std::holds_alternative<DescribeBattle>(command) &&
               !std::holds_alternative<DescribeNextBattle>(command);
    }

    static bool isAboutTheHidden(const Command& command, const Situation& was) {
        const auto isHidden = [&](std::optional<CombatantId> who) {
            return who && was.state().combatant(*who)->hidden;
        };
        return std::visit(Overloaded{[](const AddCombatant& added) { return added.hidden; },
                                     [&](const EditCombatant& edit) { return isHidden(edit.who); },
                                     [&](const TakeTests& tests) {
                                         return std::ranges::all_of(tests.requests, isHidden, &TestRequest::who);
                                     },
                                     [](const auto& /*other*/) { return false; }},
                          command);
    }

    /// A hidden one may spring its ambush, or hurt one who is in plain sight.
    [[nodiscard]] bool tellsOnItself(const Situation& was) const {
        const Situation& now = session_.situation();
        return std::ranges::any_of(was.state().roster, [&](const auto& each) {
            const Combatant& is = *now.state().combatant(each->id);
            const RuleSet& rules = now.rules(is.rules);
            return each->hidden ? !is.hidden
                                : strengthOf(rules, is) != strengthOf(rules, *each) ||
                                      woundOf(rules, is) != woundOf(rules, *each);
        });
    }

    Rules rules_;
    Scratch scratch_;
    Session session_ = orRefuse(Session::create(pathFromUtf8(scratch_.path("game.standfast")), "Game"));
    RandomDice dice_{anyFrom(0, 1000)};
    Onlooker onlooker_;
    int names_ = 0;
    int covertSteps_ = 0;
};

TEST(RandomSecrets, NeitherASecretActionNorAHiddenUnitChangesThePlayersView) {
    std::uint64_t stream = 0;
    for (const Rules& rules : builtInRules()) {
        int covert = 0;
        forAll(1,
               [&] {
                   WatchedGame game(rules);
                   for (int step = 0; step < 50; ++step) {
                       game.step();
                   }
                   game.checkExports();
                   covert += game.covertSteps();
               },
               {.shrinks = false, .stream = stream++});
        EXPECT_GE(covert, 3) << rules->id;
    }
}

} // namespace

} // namespace standfast::test
