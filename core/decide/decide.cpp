#include "decide/decide.h"

#include "base/lookup.h"
#include "base/result.h"
#include "battlefield/carry_out.h"
#include "battlefield/generals_move.h"
#include "battlefield/self_play.h"
#include "campaign/commands/aftermath.h"
#include "campaign/commands/battle_commands.h"
#include "campaign/commands/chance_commands.h"
#include "campaign/commands/chits.h"
#include "campaign/commands/notes.h"
#include "campaign/commands/roster_commands.h"
#include "campaign/commands/take_rules.h"
#include "campaign/commands/take_tests.h"
#include "campaign/queries/programmed.h"
#include "dice/dice_expression.h"
#include "map/force_edits.h"
#include "map/map_edits.h"
#include "map/marching.h"
#include "map/meeting_battle.h"
#include "map/meetings.h"
#include "map/rest.h"

namespace standfast {
namespace {

Resolved rollFreely(const FreeRoll& command, DiceSource& dice) {
    FreeRollResults results{oneLine(command.label, translate("label")),
                            rollExpression(parseDiceExpression(command.dice), dice)};
    const std::optional<Die> wanted = results.rolled.wanted();
    return {std::move(results), wanted};
}

} // namespace

Decision decisionOf(Draft& draft, Resolved resolved) {
    return {static_cast<const Situation&>(draft), draft.takeEvents(), std::move(resolved.results), resolved.wanted};
}

Decision decide(const Situation& situation, const Command& command, DiceSource& dice) {
    Draft draft(situation);
    Resolved resolved =
        std::visit(Overloaded{
                       [&](const TakeTests& tests) { return takeTests(draft, tests, dice); },
                       [&](const PlaySide& move) { return playSide(draft, move, dice); },
                       [&](const CarryOut& orders) { return carryOut(draft, orders, dice); },
                       [&](const FreeRoll& roll) {
                           if (roll.secret) {
                               draft.record(SecretKept{});
                           }
                           return rollFreely(roll, dice);
                       },
                       [&](const Aftermath& aftermath) {
                           if (aftermath.action == Aftermath::Action::CaptureCommander && aftermath.who.empty()) {
                               dismissCommander(draft, aftermath.side, generalsNameOf(draft, aftermath.side));
                           }
                           if (aftermath.action == Aftermath::Action::Merge) {
                               followMergerOnMap(draft, aftermath.who);
                           }
                           return playAftermath(draft, aftermath, dice);
                       },
                       [&](const PassDays& days) { return passDays(draft, days, dice); },
                       [&](const JoinBattle& /*join*/) {
                           joinBattle(draft, dice);
                           return Resolved();
                       },
                       [&](const BeginSelfPlay& begin) {
                           requireNoMeetingWaits(draft);
                           playCommand(draft, begin);
                           appointCommanders(draft, &situation);
                           return Resolved();
                       },
                       [&](const Consult& asked) { return consult(draft, asked, dice); },
                       [&](const NextSide& next) { return handOn(draft, next, dice); },
                       [&](const NextTurn& next) {
                           playCommand(draft, next);
                           return openTurn(draft, true, dice);
                       },
                       [&](const NextBattle& next) {
                           playCommand(draft, next);
                           return openTurn(draft, true, dice);
                       },
                       [&](const SetUpScenario& scenario) {
                           playCommand(draft, scenario);
                           return openTurn(draft, false, dice);
                       },
                       [&](const PlanBattle& plan) {
                           playCommand(draft, plan);
                           const auto* set =
                               draft.events().empty() ? nullptr : std::get_if<TurnOrderSet>(&draft.events().front());
                           return set != nullptr && set->now ? openTurn(draft, false, dice) : Resolved{ChanceResults()};
                       },
                       [&](const auto& other) {
                           playCommand(draft, other);
                           return Resolved();
                       },
                   },
                   command);
    if (draft.state().battle.number == situation.state().battle.number) {
        followBattleOnMap(draft, situation.state());
    }
    if (!resolved.wanted) {
        dice.finish();
    }
    return decisionOf(draft, std::move(resolved));
}

} // namespace standfast
