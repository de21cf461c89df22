// Many seeded battles against a programmed general. docs/programmers/trials.md gives the figures that this prints.
#include "base/lookup.h"
#include "campaign/commands/follow_ups.h"
#include "campaign/queries/moves.h"
#include "campaign/queries/participation.h"
#include "campaign/queries/programmed.h"
#include "decide/decide.h"
#include "rulefile/rule_file.h"
#include "support/shell.h"

#include <iostream>

namespace standfast::test {
namespace {

constexpr SideId player{1};
constexpr SideId enemy{2};

struct SoloFigures {
    int turns = 0;
    int attacking = 0;
    int plans = 0; ///< Each that he made, even where it came out the same as the last.
    int orders = 0;
    int constrained = 0; ///< Orders for those who were broken, or not free to advance.
};

class SoloBattle {
public:
    SoloBattle(int seed, const std::string& temper, SoloFigures& figures) : dice_(seed), figures_(&figures) {
        const Rules rules = builtInRules().at(seed % 4);
        SetUpBattle setUp{.sides = {"Player", "Enemy"}};
        for (int unit = 0; unit < 2 * unitsEach; ++unit) {
            AddCombatant& added = setUp.combatants.emplace_back(
                AddCombatant{"Unit " + number(unit), setUp.sides.at(unit / unitsEach), rules});
            if (rules->id == "bottle") {
                added.fields["bottle"] = 3;
            }
        }
        play(setUp);
        const Rules generals = *std::ranges::find(builtInAddOns(), "generals", &RuleSet::id);
        play(EditSide{enemy, {}, {{"generals", {{"programmed", true}, {"temper", temper}}}}, generals});
        play(PlanBattle{.order = TurnOrder{enumTable<TurnOrder::Mode>.at(seed / 4 % 4).value}, .orderNow = true});
    }

    void fight() {
        for (int turn = 1; turn <= 8 && sideStrength(now_, enemy).onTheTable > 0; ++turn) {
            if (turn > 2) {
                harm(enemy);
                harm(player);
            }
            for (bool more = true; more;) {
                if (now_.state().sideToMove()->id == enemy && !membersLeft(enemy).empty()) {
                    move();
                }
                if (more = hasNextMove(now_); more) {
                    play(NextSide{});
                }
            }
            ++figures_->turns;
            figures_->attacking += static_cast<int>(contains(Words{"attack", "all-out"}, planOf(now_, enemy)));
            play(NextTurn{});
        }
    }

private:
    static constexpr int unitsEach = 5;

    Decision play(const Command& command) {
        Decision decision = decide(now_, command, dice_);
        now_ = decision.after;
        return decision;
    }

    int roll(int sides) { return dice_.roll({sides}).value_or(RolledDie()).face; }

    [[nodiscard]] std::vector<CombatantId> membersLeft(SideId side) const {
        std::vector<CombatantId> left;
        now_.forEachOn(side, [&](const Combatant& each) {
            if (!isGone(now_, each)) {
                left.push_back(each.id);
            }
        });
        return left;
    }

    /// One unit of that side is hit, in the way of its own rules.
    void harm(SideId side) {
        const std::vector<CombatantId> left = membersLeft(side);
        if (left.empty()) {
            return;
        }
        const Combatant unit = *now_.state().combatant(left.at(roll(static_cast<int>(left.size())) - 1));
        const Words wounds{"graze", "light", "heavy", "out"};
        const std::map<std::string, TestRequest> hits{
            {"bottle", {.test = roll(2) == 1 ? "nerve" : "wound"}},
            {"featherstone", {.test = "house-check"}},
            {"lone-warrior", lossesRequest(now_, unit, roll(4)).value_or(TestRequest())},
            {"portable-wargame", {.test = "hit", .given = {{"response", roll(2) == 1 ? "lose" : "retreat"}}}}};
        TestRequest hit = hits.at(unit.rules);
        hit.who = unit.id;
        if (unit.rules == "bottle") {
            hit.given =
                hit.test == "wound" ? Values{{"hurt", wounds.at(roll(4) - 1)}} : Values{{"dilemma", "fight-on"}};
        }
        play(TakeTests{{hit}});
    }

    void move() {
        const Decision decision = play(PlaySide{enemy});
        for (const ResolvedTest& test : std::get<TestResults>(decision.results).tests) {
            const std::string& given = test.outcome->id;
            if (test.prepared.test->id == "plan") {
                figures_->plans += static_cast<int>(given != "keeps-plan");
            } else if (test.prepared.test->id == "order") {
                check(*now_.state().combatant(test.taker.id()), given);
            }
        }
    }

    /// This goes by the rule sets' own fields, and not by what they tell add-ons.
    void check(const Combatant& unit, const std::string& order) {
        const std::string status = asText(valueOf(unit.fields, "status"));
        const bool running = contains(Words{"retiring", "disordered", "retreating", "scattered", "routing"}, status);
        const bool bound = !unit.thisTurn.outcome.empty() && (unit.rules == "bottle" || unit.rules == "lone-warrior");
        int lost = 0;
        now_.forEachOn(enemy, [&](const Combatant& each) {
            lost += asNumber(valueOf(each.fields, "start")) - asNumber(valueOf(each.fields, "sp"));
        });
        const bool halted = status == "shaken" || status == "withdrawn" ||
                            (unit.rules == "portable-wargame" && 3 * lost >= 4 * unitsEach);
        ++figures_->orders;
        figures_->constrained += static_cast<int>(running || bound || halted);
        if (running || bound) {
            EXPECT_EQ(order, running ? "keeps-running" : "by-its-rules") << unit.rules << " " << status;
        }
        EXPECT_FALSE(halted && contains(Words{"advances", "assaults", "probes", "supports"}, order))
            << unit.rules << " " << order;
    }

    Situation now_;
    RandomDice dice_;
    SoloFigures* figures_;
};

TEST(SoloBattles, NoOrderContradictsAUnitAndTemperTellsAndPlansLast) {
    constexpr int battlesOfATemper = 500;
    std::map<std::string, SoloFigures> all;
    for (const char* temper : {"rash", "timid"}) {
        SoloFigures& figures = all[temper];
        for (int seed = 0; seed < battlesOfATemper; ++seed) {
            SoloBattle(seed, temper, figures).fight();
        }
        std::cout << fmt::format(
            "{}: attacks in {}% of {} turns; a plan lasts {:.2f}; {} orders, {} of them constrained\n", temper,
            100 * figures.attacking / figures.turns, figures.turns, 1.0 * figures.turns / figures.plans, figures.orders,
            figures.constrained);
        EXPECT_GE(figures.turns, 2 * figures.plans);
        EXPECT_GT(figures.constrained, battlesOfATemper);
    }
    EXPECT_GT(all["rash"].attacking, 2 * all["timid"].attacking);
}

} // namespace
} // namespace standfast::test
