#include "battlefield/self_play.h"

#include "base/lookup.h"
#include "base/result.h"
#include "battlefield/attacks.h"
#include "battlefield/survey.h"
#include "campaign/commands/ground_commands.h"
#include "campaign/commands/presence.h"
#include "campaign/commands/take_rules.h"
#include "campaign/queries/bodies.h"
#include "campaign/queries/ground.h"
#include "campaign/queries/moves.h"
#include "campaign/queries/participation.h"
#include "campaign/queries/programmed.h"
#include "campaign/queries/victory.h"
#include "rulefile/rule_file.h"

namespace standfast {
namespace {

/// It is on the table, or will come on before the end.
bool isInTheFight(const Situation& situation, const Combatant& unit) {
    if (unit.isAway() || !situation.rules(unit.rules).strength || isGone(situation, unit)) {
        return false;
    }
    if (unit.isPresent()) {
        return true;
    }
    const Reminder* arrival = arrivalOf(situation.state(), unit.id);
    return arrival != nullptr ? arrival->turn <= finalTurnOf(situation.state())
                              : !unit.service.fought && !blindsOf(situation, unit.side).empty();
}

std::set<SideId> sidesInTheFight(const Situation& situation) {
    std::set<SideId> sides;
    for (const auto& each : situation.state().roster) {
        if (!sides.contains(each->side) && isInTheFight(situation, *each)) {
            sides.insert(each->side);
        }
    }
    return sides;
}

std::set<SideId> sidesFightingOn(const Situation& situation) {
    std::set<SideId> sides = sidesInTheFight(situation);
    std::erase_if(sides, [&](SideId side) { return hasConceded(situation, side) || hasBroken(situation, side); });
    return sides;
}

void requireTwoSides(const Situation& situation) {
    std::set<SideId> sides;
    std::vector<std::string> harmless;
    for (const auto& each : situation.state().roster) {
        const RuleSet& rules = situation.rules(each->rules);
        if (rules.strength && (takesPart(situation, *each) || isInTheFight(situation, *each))) {
            sides.insert(each->side);
        } else if (!rules.strength && !each->isAway() && !contains(harmless, rules.name)) {
            harmless.push_back(rules.name);
        }
    }
    if (sides.size() < 2 && !harmless.empty()) {
        refuse("Nothing can be lost under {}, whose combatants have no strength, so no fire or melee could settle this "
               "battle. Play it on the table, or use rules that count losses.",
               listWithAnd(harmless));
    }
    if (sides.size() < 2) {
        refuse("A battle needs two sides that have units in it. Add the enemy, or mark him as present.");
    }
}

/// Those that are left; or else the best score; or else the smallest share lost.
BattleCard withResult(const Situation& situation, BattleCard card) {
    const std::set<SideId> left = sidesFightingOn(situation);
    const std::vector<Objective> held = objectivesAsHeld(situation);
    std::vector<std::pair<std::tuple<bool, int, double>, SideId>> standings;
    for (const Side& side : situation.state().sides) {
        if (const auto [lost, of] = lossesOf(situation, side.id); of > 0) {
            standings.push_back({{left.contains(side.id), scoreOf(held, side.id), -1.0 * lost / of}, side.id});
        }
    }
    std::ranges::sort(standings, std::greater());
    card.drawn = standings.empty() || (standings.size() > 1 && standings[0].first == standings[1].first);
    card.winner = card.drawn ? SideId{} : standings.front().second;
    return card;
}

/// The player has not said who moves first, and no one has.
bool isFirstMoveOpen(const State& state) {
    return state.battle.firstSide == SideId{} && state.turn.number == 1 && state.turn.moving == SideId{} &&
           state.turn.order.mode == TurnOrder::Mode::Alternate &&
           std::ranges::all_of(state.roster, [](const auto& each) { return each->thisTurn.took.empty(); });
}

void playWhatIsOwed(const Situation& now, const PlayCommand& play) {
    std::vector<Command> owed;
    for (const BodyTest& each : owedBodyTests(now)) {
        if (each.of.level() == Level::Battle) {
            owed.emplace_back(TakeTests{{each.request()}});
        }
    }
    for (const TableInPlay* each : owedTables(now.state())) {
        owed.emplace_back(Consult{each->table->name});
    }
    std::ranges::for_each(owed, play);
}

void playMoveOf(SideId side, const Situation& now, const PlayCommand& play) {
    if (auto orders = standingOrdersOf(now, side); !orders.empty()) {
        play(CarryOut{side, std::move(orders)});
    }
    if (!sidesInTheFight(now).contains(side) || isTurnCutShort(now.state())) {
        return;
    }
    bool due = now.state().stateOf({side}, requireProgramme(now, side).id).thisTurn.took.empty();
    if (now.state().turn.order.draws()) {
        const ProgrammedMove move = programmedMoveOf(now, side);
        due = !move.again && !move.outOfTurn;
    }
    if (due) {
        play(PlaySide{.side = side, .carriesOut = true});
    }
}

} // namespace

Rules generalsFor(const Situation& situation) {
    const auto isProgramme = [](const Rules& each) { return each->programme() != nullptr; };
    const auto own = std::ranges::find_if(situation.addOns(), isProgramme);
    Rules addOn = own != situation.addOns().end() ? *own : *std::ranges::find_if(builtInAddOns(), isProgramme);
    if (const Rules newer = successorOf(*addOn)) {
        addOn = newer;
    }
    if (!addOn->programme()->tactics) {
        refuse("{} knows no battlefield. Put it away, and Standfast’s own generals will serve.", addOn->name);
    }
    return addOn;
}

void playCommand(Draft& draft, const BeginSelfPlay& /*command*/) {
    if (draft.state().battle.isOver()) {
        refuse("This battle is over. Start the next one, or choose to fight on.");
    }
    requireTwoSides(draft);
    const Rules generals = generalsFor(draft);
    if (!draft.plays(*generals)) {
        playCommand(draft, TakeRules{generals});
    }
    provideAttacks(draft);
    const State before = draft.state();
    for (const auto& each : before.roster) {
        if (!each->isAway() && !draft.rules(each->rules).strength) {
            setPresence(draft, each->id, Presence::Elsewhere);
        }
    }
    for (const Side& side : before.sides) {
        draft.setField({side.id}, *generals, generals->programme()->flagField, true);
    }
    useBattlefield(draft);
    draft.reach(Stage::Fighting); // So that none of this is taken for the player's own setting up.
}

void playCommand(Draft& draft, const EndSelfPlay& command) {
    const State& before = command.before;
    for (const auto& each : before.roster) {
        if (!draft.rules(each->rules).strength && draft.find(each->id)->service.presence == Presence::Elsewhere) {
            setPresence(draft, each->id, each->service.presence);
        }
    }
    for (const Rules& addOn : std::vector(draft.addOns())) {
        if (withId(before.rules, addOn->id) == nullptr) {
            playCommand(draft, DropAddOn{addOn->id});
            continue;
        }
        for (const Side& side : before.sides) {
            const Values& was = before.fieldsOf({side.id}, addOn->id);
            if (addOn->programme() == nullptr || asFlag(valueOf(was, addOn->programme()->flagField))) {
                continue;
            }
            for (const Variable& field : addOn->sideFields) {
                draft.setField({side.id}, *addOn, field.id, valueOr(was, field.id, field.initial));
            }
        }
    }
}

BattleCard playToTheEnd(const Situation& now, const PlayCommand& play, DiceSource& dice) {
    if (const State& state = now.state(); isFirstMoveOpen(state)) {
        const RolledDie die = dice.roll({static_cast<int>(state.sides.size())}).value_or(RolledDie{.face = 1});
        play(PlanBattle{.firstSide = state.sides.at(die.face - 1).id});
    }
    playWhatIsOwed(now, play);
    while (sidesFightingOn(now).size() > 1) {
        playMoveOf(now.state().sideToMove()->id, now, play);
        if (sidesFightingOn(now).size() < 2) {
            break;
        }
        if (hasNextMove(now)) {
            play(NextSide{});
        } else if (now.state().turn.number < finalTurnOf(now.state())) {
            play(NextTurn{});
            playWhatIsOwed(now, play);
        } else {
            break;
        }
    }
    return withResult(now, now.state().battle.card);
}

void fightOut(const Situation& now, const PlayCommand& play, DiceSource& dice) {
    const EndSelfPlay end{now.state()};
    play(BeginSelfPlay{});
    play(FinishBattle{playToTheEnd(now, play, dice)});
    play(end);
}

} // namespace standfast
