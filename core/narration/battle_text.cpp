// The entries for turns, battles and free rolls.
#include "narration/command_text.h"

#include "base/lookup.h"
#include "base/text.h"
#include "campaign/queries/bodies.h"
#include "campaign/queries/ground.h"
#include "campaign/queries/moves.h"
#include "campaign/queries/owed_tests.h"
#include "campaign/queries/participation.h"
#include "campaign/queries/programmed.h"
#include "campaign/queries/victory.h"
#include "narration/ground_text.h"
#include "narration/result_text.h"
#include "narration/turn_text.h"
#include "narration/victory_text.h"

namespace standfast {
namespace {

std::string titleOf(const FreeRollResults& results) {
    return results.label.empty() ? translate("Free roll") : results.label;
}

} // namespace

Entry entryFor(const NextSide& /*command*/, const Played& played) {
    Entry entry = played.entry(EntryKind::Move, moveInWords(played.after.state()), movesLeftInWords(played.after));
    entry.changes = played.changes();
    return entry;
}

Entry entryFor(const NextTurn& /*command*/, const Played& played) {
    const State& before = played.before.state();
    std::vector<std::string> untested;
    for (const SuggestedTest& owed : owedTests(played.before)) {
        untested.push_back(before.combatant(owed.who)->name + " (" + owed.test->title + ")");
    }
    for (const TableInPlay* owed : owedTables(before)) {
        untested.push_back(owed->table->name);
    }
    for (const BodyTest& owed : owedBodyTests(played.before)) {
        untested.push_back(before.nameOf(owed.of) + " (" + owed.test->title + ")");
    }
    for (const Side& side : before.sides) {
        if (const RuleSet* addOn = programmeOf(played.before, side.id);
            addOn != nullptr && before.stateOf({side.id}, addOn->id).thisTurn.took.empty() && !isTurnCutShort(before) &&
            !membersOf(played.before, {side.id}, *addOn).empty()) {
            untested.push_back(translate("{} (its programmed move)", side.name));
        } else if (std::ranges::any_of(standingOrdersOf(played.before, side.id),
                                       [](const auto& each) { return each.second.target.has_value(); })) {
            untested.push_back(translate("{} (its orders were not carried out)", side.name));
        }
    }
    Entry entry = played.entry(EntryKind::Turn, translate("Turn {}", played.after.state().turn.number));
    entry.changes = played.changes();
    if (before.battle.isOver()) {
        entry.warnings.push_back(translate("The battle was over, and now goes on."));
    } else if (!untested.empty()) {
        entry.warnings.push_back(
            translate("Turn {} ended with tests still owed: {}.", before.turn.number, join(untested, ", ")));
        entry.headline.detail = translate("{} left untested last turn", untested.size());
    }
    if (before.battle.lastTurn != 0 && before.turn.number + 1 >= before.battle.lastTurn) {
        entry.warnings.insert(
            entry.warnings.begin(),
            before.turn.number + 1 == before.battle.lastTurn
                ? translate("This is the last turn.")
                : translate("Time is up: the battle was to end with turn {}. Finish it, or fight on if you like.",
                            before.battle.lastTurn));
    }
    entry.reminders = remindersDue(played.after.state());
    std::ranges::move(capturesBetween(before, played.after.state()), std::back_inserter(entry.reminders));
    entry.headline.detail = join({join(entry.reminders, " · "), entry.headline.detail}, " · ");
    return entry;
}

Entry entryFor(const PlanBattle& /*command*/, const Played& played) {
    const State& was = played.before.state();
    const State& is = played.after.state();
    std::vector<std::string> lines = groundChangedBetween(was, is);
    std::ranges::move(aimsChangedBetween(was, is), std::back_inserter(lines));
    if (is.nextOrder != was.nextOrder || is.turn.order != was.turn.order) {
        const TurnOrder& order = is.nextOrder;
        const bool cards = order.mode == TurnOrder::Mode::Cards;
        lines.push_back(join({translate("Who moves next: {}", lowered(shownText(order.mode))),
                              cards && order.byGroup ? translate("by groups") : "",
                              cards && order.endCard ? translate("with one that ends the turn") : "",
                              is.turn.order == order ? "" : translate("from the next turn")},
                             ", "));
    }
    if (is.battle.firstSide != was.battle.firstSide) {
        lines.push_back(translate("{} to move first", is.nameOf({is.battle.firstSide})));
    }
    if (is.battle.lastTurn != was.battle.lastTurn) {
        lines.push_back(is.battle.lastTurn == 0 ? translate("No last turn")
                                                : translate("Turn {} is the last", is.battle.lastTurn));
    }
    for (const Reminder& each : was.battle.reminders) {
        if (!contains(is.battle.reminders, each)) {
            lines.push_back(translate("No longer for turn {}: {}", each.turn, reminderInWords(each, was)));
        }
    }
    for (const Reminder& each : is.battle.reminders) {
        if (!contains(was.battle.reminders, each)) {
            lines.push_back(translate("For turn {}: {}", each.turn, reminderInWords(each, is)));
        }
    }
    if (!capturesBetween(was, is).empty()) {
        lines.push_back(translate("Score: {}", scoreInWords(is)));
    }
    Entry entry = played.entry(EntryKind::Setup, lines.empty() ? translate("Reminders changed") : lines.front());
    entry.changes = played.changes();
    lines.insert(lines.end(), entry.changes.begin(), entry.changes.end());
    entry.headline.detail = join({lines.begin() + std::min<std::ptrdiff_t>(1, std::ssize(lines)), lines.end()}, " · ");
    return entry;
}

Entry entryFor(const UseChit& command, const Played& played) {
    const Combatant& who = *played.after.state().combatant(command.who);
    Entry entry = played.entry(EntryKind::Roster, translate("The chit is used by {}", who.name));
    entry.headline.secret = who.hidden;
    return entry;
}

Entry entryFor(const ShowSecrets& /*command*/, const Played& played) {
    return played.entry(EntryKind::Setup, translate("The table was shown what secret rolls have done"));
}

Entry entryFor(const NextBattle& /*command*/, const Played& played) {
    Entry entry = played.entry(EntryKind::Turn, translate("Battle {}, turn 1", played.after.state().battle.number));
    entry.changes = played.changes();
    if (!played.before.state().battle.isOver()) {
        entry.reminders = generalsRevealed(played.before);
    }
    return entry;
}

Entry entryFor(const DescribeBattle& command, const Played& played) {
    const BattleCard& card = std::get<BattleDescribed>(played.events.front()).card;
    return played.entry(EntryKind::Setup, join({translate("Battle {}", command.battle), card.name}, ": "),
                        join({card.date, resultInWords(card, played.after.state()), card.notes}, " · "));
}

Entry entryFor(const DescribeNextBattle& /*command*/, const Played& played) {
    const BattleState& battle = played.after.state().battle;
    return played.entry(EntryKind::Setup, translate("To come: {}", battleTitle(battle.number + 1, battle.next)),
                        battle.next.date);
}

Entry entryFor(const FinishBattle& /*command*/, const Played& played) {
    const State& state = played.after.state();
    std::vector<std::string> beaten;
    for (const Side& side : state.sides) {
        if (hasBroken(played.after, side.id) || hasConceded(played.after, side.id)) {
            beaten.push_back(hasBroken(played.after, side.id) ? translate("{}: break point reached", side.name)
                                                              : translate("{} gave up the day", side.name));
        }
    }
    Entry entry =
        played.entry(EntryKind::Setup, translate("{} is over", battleTitle(state.battle.number, state.battle.card)),
                     join({resultInWords(state.battle.card, state), join(beaten, " · "),
                           state.battle.objectives.empty() ? "" : translate("Score: {}", scoreInWords(state))},
                          " · "));
    if (!played.before.state().battle.isOver()) {
        entry.reminders = generalsRevealed(played.after);
        std::ranges::move(capturesBetween(played.before.state(), state), std::back_inserter(entry.reminders));
    }
    return entry;
}

Entry entryFor(const FightOn& /*command*/, const Played& played) {
    Entry entry =
        played.entry(EntryKind::Setup, played.before.state().battle.isOver() ? translate("The fighting goes on")
                                                                             : translate("The fighting begins"));
    entry.changes = played.changes();
    return entry;
}

Entry entryFor(const FreeRoll& command, const FreeRollResults& results, const Played& played) {
    const RollBreakdown breakdown{titleOf(results), results.rolled.dice(), expressionInWords(results.rolled)};
    const int total = results.rolled.total;
    const PoolOfDice target{.atLeast = results.rolled.expression.sumAtLeast,
                            .atMost = results.rolled.expression.sumAtMost};
    const std::string verdict = target.passes(total) ? translate("a pass") : translate("a failure");
    Entry entry = played.entry(EntryKind::Roll,
                               join({breakdown.table + ": " + number(total), target.counts() ? verdict : ""}, ", "),
                               rollInWords(breakdown));
    entry.headline.secret = command.secret;
    entry.results.push_back({.kind = ResultKind::FreeRoll,
                             .outcome = std::to_string(total),
                             .label = translate("Free roll"),
                             .text = entry.headline.text,
                             .breakdowns = {breakdown}});
    return entry;
}

DieWanted dieWanted(const FreeRollResults& results, const Die& die) {
    DieWanted wanted{.die = die, .title = titleOf(results), .count = results.rolled.pools.back().wanted};
    for (const RolledPool& pool : results.rolled.pools) {
        std::ranges::move(facesOf(pool.dice), std::back_inserter(wanted.soFar));
        wanted.need = pool.dice.empty() && pool.pool.takesCount() ? pool.pool.need() : "";
    }
    return wanted;
}

} // namespace standfast
