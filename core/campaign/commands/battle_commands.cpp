#include "campaign/commands/battle_commands.h"

#include "base/lookup.h"
#include "base/result.h"
#include "campaign/commands/aims.h"
#include "campaign/commands/ground_commands.h"
#include "campaign/commands/late_inputs.h"
#include "campaign/commands/presence.h"
#include "campaign/queries/bodies.h"
#include "campaign/queries/owed_tests.h"
#include "campaign/queries/participation.h"

#include <algorithm>

namespace standfast {
namespace {

constexpr int maxTurn = 9999;

BattleCard checked(const BattleCard& card) {
    return {oneLine(card.name, translate("name of the battle")),
            oneLine(card.date, translate("date")),
            noteFrom(card.notes),
            oneLine(card.result, translate("result of the battle")),
            card.winner,
            card.drawn && card.winner == SideId{}};
}

void makeReady(Draft& draft, const Situation& before, const Combatant& was) {
    const RuleSet& rules = draft.rules(was.rules);
    draft.applyEffects(rules.battleEnd, draft.scopeOf(was));
    for (const Variable& field : rules.fields) {
        const auto now = draft.state().combatant(was.id);
        const bool isCaptivity = field.id == rules.statusField && surrenderedOf(draft, *now) > 0;
        Value fresh = field.resets && !isCaptivity ? field.initial : valueOf(now->fields, field.id);
        if (rules.strength && field.id == rules.strength->start) {
            fresh = field.fitted(valueOf(now->fields, rules.strength->left));
        }
        if (fresh != valueOf(now->fields, field.id)) {
            draft.record(FieldSet{was.id, field.id, fresh});
        }
    }
    const ServiceStatus service{.presence = was.service.presence,
                                .missing = isGone(draft, *draft.state().combatant(was.id)),
                                .battles = battlesFought(before, was),
                                .full = recoverableLossOf(rules, was).full,
                                .prisoners = was.service.prisoners,
                                .promotions = was.service.promotions,
                                .commanderHeld = was.service.commanderHeld};
    if (service != was.service) {
        draft.record(ServiceSet{was.id, service});
    }
}

void carryFields(Draft& draft, const State& before) {
    for (const BodyState& body : before.battle.bodies) {
        const RuleSet& rules = draft.rules(body.rules);
        for (const Variable& field : rules.fieldsOf(body.of.level())) {
            if (field.carries && body.of.level() == Level::Side) {
                draft.setField(body.of, rules, field.id, valueOr(body.fields, field.id, field.initial));
            }
        }
    }
}

void addReminder(Draft& draft, Reminder reminder) {
    constexpr std::size_t mostReminders = 1000;
    const State& state = draft.state();
    if (reminder.turn <= state.turn.number || reminder.turn > maxTurn) {
        refuse("A reminder must be for a turn still to come. Give one from {} to {}.", state.turn.number + 1, maxTurn);
    }
    if (state.battle.reminders.size() >= mostReminders) {
        refuse("A battle holds at most {} reminders. Remove some first.", mostReminders);
    }
    reminder.text = oneLine(reminder.text, translate("reminder"));
    if (reminder.arrives) {
        setPresence(draft, *reminder.arrives, Presence::Reserve);
    } else if (reminder.text.empty()) {
        refuse("The reminder is empty. Type something to be told, or name a reserve that arrives.");
    }
    reminder.id =
        state.battle.reminders.empty() ? 1 : std::ranges::max(state.battle.reminders, {}, &Reminder::id).id + 1;
    draft.record(ReminderAdded{std::move(reminder)});
}

} // namespace

void playCommand(Draft& draft, const PlanBattle& command) {
    const State& state = draft.state();
    if (command.order &&
        (command.order != state.nextOrder || (command.orderNow && command.order != state.turn.order))) {
        draft.record(TurnOrderSet{*command.order, command.orderNow});
    }
    if (command.firstSide && state.side(*command.firstSide).id != state.battle.firstSide) {
        const bool opening =
            state.turn.order.mode == TurnOrder::Mode::Alternate && state.sideToMove() == state.firstToMove();
        draft.record(FirstSideSet{*command.firstSide});
        if (opening && state.sideToMove() != state.firstToMove()) {
            draft.record(SideMoves{*command.firstSide});
        }
    }
    if (command.lastTurn && *command.lastTurn != state.battle.lastTurn) {
        if (*command.lastTurn != 0 && (*command.lastTurn < state.turn.number || *command.lastTurn > maxTurn)) {
            refuse("The last turn cannot be {}. Give one from {} to {}, or 0 for none.", *command.lastTurn,
                   state.turn.number, maxTurn);
        }
        draft.record(LastTurnSet{*command.lastTurn});
    }
    for (const int id : command.removed) {
        if (withId(state.battle.reminders, id) != nullptr) {
            draft.record(ReminderRemoved{id});
        }
    }
    for (const Reminder& reminder : command.added) {
        addReminder(draft, reminder);
    }
    if (state.battle.isOver() && (!command.objectives.empty() || !command.briefs.empty())) {
        refuse("This battle is over, so its objectives and briefings stand. Fight on to change them, or start the next "
               "battle.");
    }
    if (state.battle.isOver() && (!command.sectors.empty() || !command.blinds.empty() || command.clearsField)) {
        refuse("This battle is over, so its ground stands. Start the next battle, and then set out its own.");
    }
    if (command.clearsField) {
        clearBattlefield(draft);
    }
    editSectors(draft, command.sectors);
    for (const BlindMove& move : command.blinds) {
        moveBlind(draft, move);
    }
    editObjectives(draft, command.objectives);
    for (const BriefEdit& brief : command.briefs) {
        editBrief(draft, brief);
    }
}

void playCommand(Draft& draft, const NextTurn& /*command*/) {
    captureObjectives(draft);
    const State before = draft.state();
    for (const auto& each : before.roster) {
        draft.applyEffects(draft.rules(each->rules).turnEnd, draft.scopeOf(*each));
    }
    runHooks(draft, Hook::At::TurnEnd);
    draft.record(TurnBegun{before.turn.number + 1});
    carryLateInputs(draft, before);
    for (const Reminder& reminder : before.battle.reminders) {
        if (reminder.turn == before.turn.number + 1 && reminder.arrives && draft.find(*reminder.arrives) != nullptr &&
            !draft.find(*reminder.arrives)->isAway()) {
            setPresence(draft, *reminder.arrives, Presence::Present);
        }
    }
    runHooks(draft, Hook::At::TurnStart);
}

void playCommand(Draft& draft, const NextBattle& command) {
    runHooks(draft, Hook::At::BattleEnd);
    const Situation before(draft.state(), draft.book());
    for (const auto& each : before.state().roster) {
        makeReady(draft, before, *each);
    }
    const int battle = before.state().battle.number + 1;
    draft.record(BattleBegun{battle});
    carryFields(draft, before.state());
    if (const BattleCard card = checked(command.card); card != BattleCard()) {
        draft.record(BattleDescribed{battle, card});
    }
    runHooks(draft, Hook::At::TurnStart);
}

std::set<CombatantId> lostForGood(const Situation& situation) {
    std::set<CombatantId> lost;
    Draft next(situation);
    for (const auto& each : situation.state().roster) {
        if (!contains(presenceChoices, each->service.presence)) {
            lost.insert(each->id);
        } else if (isGone(situation, *each)) {
            makeReady(next, situation, *each);
            if (next.find(each->id)->service.missing) {
                lost.insert(each->id);
            }
        }
    }
    return lost;
}

void setAsideEarlierLosses(Draft& draft) {
    const Situation before(draft.state(), draft.book());
    for (const auto& each : before.state().roster) {
        if (const auto strength = strengthOf(before.rules(each->rules), *each);
            strength && strength->first < strength->second) {
            makeReady(draft, before, *each);
            if (ServiceStatus service = draft.find(each->id)->service;
                std::exchange(service.battles, each->service.battles) != each->service.battles) {
                draft.record(ServiceSet{each->id, service});
            }
        }
    }
}

void playCommand(Draft& draft, const SetUpScenario& command) {
    if (draft.state() != State{.battle = {.card = draft.state().battle.card}}) {
        refuse("This game has begun already, and a scenario needs an empty one. Start a new game for it.");
    }
    for (const auto& [digest, rules] : command.rules) {
        draft.learn(digest, rules);
    }
    for (const Event& event : command.events) {
        draft.record(event);
    }
}

void playCommand(Draft& draft, const DescribeBattle& command) {
    const int last = draft.state().battle.number;
    if (command.battle < 1 || command.battle > last) {
        refuse("There is no battle {}. Choose from 1 to {}.", command.battle, last);
    }
    const BattleCard card = checked(command.card);
    if (const auto& fought = draft.state().battle.meeting;
        command.battle == last && fought && card.winner != SideId{} && !contains(fought->meeting.sides, card.winner)) {
        refuse("{} had no force at this meeting, so it cannot have won. Choose a side that had.",
               draft.sideName(card.winner));
    }
    if (command.battle != last || card != draft.state().battle.card) {
        draft.record(BattleDescribed{command.battle, card});
    }
}

void playCommand(Draft& draft, const DescribeNextBattle& command) {
    if (const BattleCard card = checked(command.card); card != draft.state().battle.next) {
        draft.record(NextBattleDescribed{card});
    }
}

void playCommand(Draft& draft, const FinishBattle& command) {
    const State before = draft.state();
    playCommand(draft, DescribeBattle{before.battle.number, command.card});
    if (before.battle.isOver()) {
        return;
    }
    if (before.battle.stage == Stage::Fighting) {
        captureObjectives(draft);
    }
    // From here on, who is present is a matter for the next battle.
    for (const auto& each : before.roster) {
        if (ServiceStatus service = each->service; takesPart(draft, *each) && !std::exchange(service.fought, true)) {
            draft.record(ServiceSet{each->id, service});
        }
    }
    playCommand(draft, ShowSecrets{});
    draft.reach(Stage::Over);
}

void playCommand(Draft& draft, const FightOn& /*command*/) {
    draft.reach(Stage::Fighting);
}

void playCommand(Draft& draft, const ShowSecrets& /*command*/) {
    if (draft.state().battle.hasSecrets) {
        draft.record(SecretsShown{});
    }
}

void runHooks(Draft& draft, Hook::At at, SideId side) {
    for (const RulesInUse& used : draft.state().rules) {
        const RuleSet& rules = draft.rules(used.id);
        for (const Hook& hook : rules.hooks) {
            if (hook.at != at) {
                continue;
            }
            for (const CombatantId who :
                 hook.level == Level::Combatant ? membersOf(draft, {side}, rules) : std::vector<CombatantId>()) {
                draft.applyEffects(hook.effects, {.rules = &rules, .self = draft.find(who)});
            }
            for (const Body& body : bodiesOf(draft, hook.level)) {
                if (side == SideId{} || body.side == side) {
                    draft.applyEffects(hook.effects, draft.scopeOf(&body, rules));
                }
            }
        }
    }
}

} // namespace standfast
