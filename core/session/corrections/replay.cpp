#include "session/corrections/replay.h"

#include "base/lookup.h"
#include "base/text.h"
#include "campaign/commands/battle_commands.h"
#include "campaign/commands/late_inputs.h"
#include "campaign/commands/presence.h"
#include "campaign/commands/readings.h"
#include "campaign/commands/restate.h"
#include "campaign/commands/take_rules.h"
#include "campaign/commands/take_tests.h"
#include "campaign/queries/owed_tests.h"
#include "campaign/queries/participation.h"
#include "narration/changes_text.h"
#include "narration/command_text.h"
#include "narration/correction_text.h"
#include "session/corrections/amendment.h"
#include "session/corrections/old_aftermath.h"
#include "session/corrections/past_days.h"
#include "session/session.h"
#include "storage/command_json.h"

#include <algorithm>
#include <utility>

namespace standfast {
namespace {

TakeTests testsIn(const Entry& entry) {
    TakeTests tests{.requests = entry.requests, .together = entry.together, .secret = entry.headline.secret};
    for (const Event& event : entry.events) {
        if (const auto* moves = std::get_if<SideMoves>(&event)) {
            tests.mover = moves->side;
        }
    }
    if (!entry.command.empty()) {
        const Command saved = readCommand(entry.command);
        tests = std::holds_alternative<TakeTests>(saved) ? std::get<TakeTests>(saved) : tests;
    }
    tests.capsLosses = true;
    return tests;
}

/// True for a move or an attack of one whose order is to stay as it is, as it has been overruled since.
bool isCountermanded(const TestRequest& request, const Entry& entry, const Situation& situation) {
    const Combatant* who = request.who ? situation.find(*request.who) : nullptr;
    if (who == nullptr || !who->thisTurn.order || entry.results.empty() || !entry.results.front().has(Tag::March) ||
        who->side != entry.requests.front().of.side) {
        return false;
    }
    const Order& order = *who->thisTurn.order;
    return order == Order{order.from, order.from};
}

/// As a general's move does for one who was behind a blind.
bool bringsOn(const Entry& entry, CombatantId who) {
    return std::ranges::any_of(entry.events, [&](const Event& event) {
        const auto* set = std::get_if<ServiceSet>(&event);
        return set != nullptr && set->who == who && set->service.presence == Presence::Present;
    });
}

/// A foe who is out of the battle can have lost a melee, but no more.
bool isMeleeNotWon(const TestRequest& request, const RuleSet& rules) {
    const HostStep& melee = rules.hosting.melee;
    return request.test == melee.step && valueOr(request.given, melee.input, rules.variable(melee.input).initial) !=
                                             Value(rules.variable(melee.input).choices.at(0).id);
}

bool readsAlike(const TestResult& one, const TestResult& other) {
    return one.who == other.who && one.outcome == other.outcome && one.amounts == other.amounts &&
           one.dice() == other.dice();
}

/// The combatants and sides that `events` give ids to.
std::vector<int> idsGivenBy(const std::vector<Event>& events) {
    std::vector<int> ids;
    for (const Event& event : events) {
        if (const auto* added = std::get_if<CombatantAdded>(&event)) {
            ids.push_back(static_cast<int>(added->combatant.id));
        } else if (const auto* side = std::get_if<SideAdded>(&event)) {
            ids.push_back(-static_cast<int>(side->side));
        }
    }
    return ids;
}

/// A draw from a deck says how many cards it left, and whether it took a shuffle.
void recountCards(Entry& draw, const Draft& draft) {
    TestResult& result = draw.results.front();
    if (const TableInPlay* deck = draft.state().tableNamed(result.title);
        deck != nullptr && deck->table->isDeck() && !deck->drawn.empty()) {
        result.instruction = resultOf({.table = deck->table,
                                       .cards = std::vector<int>(deck->cardsLeft() + 1),
                                       .shuffled = holdsEvent<DeckShuffled>(draft.events()),
                                       .roll = deck->drawn.back()})
                                 .instruction;
        draw.headline.detail =
            draw.results.size() == 1 && result.breakdowns.empty() ? result.instruction : draw.headline.detail;
    }
}

/// The dice that an aftermath threw. For a card it is the die that would draw the same one from `deck`.
std::vector<RolledDie> diceOfAftermath(const Entry& entry, const TableInPlay* table) {
    std::vector<RolledDie> dice;
    TableInPlay deck = table != nullptr ? *table : TableInPlay();
    for (const TestResult& result : entry.results) {
        if (table != nullptr && table->table->isDeck()) {
            const std::vector<int> cards = deck.cardsToDraw();
            const auto card = std::ranges::find(cards, wholeNumber(result.outcome).value_or(0));
            if (card == cards.end()) {
                break;
            }
            dice.push_back({{.sides = static_cast<int>(cards.size())}, static_cast<int>(card - cards.begin()) + 1});
            deck.drawn.resize(deck.cardsLeft() == 0 ? 0 : deck.drawn.size());
            deck.drawn.push_back(*card);
        }
        for (RolledDie die : result.dice()) {
            die.stage = result.kind == ResultKind::Recovery ? idText(result.who.value_or(CombatantId{})) : "";
            dice.push_back(std::move(die));
        }
    }
    return dice;
}

} // namespace

Draft Replay::draftFor(const Entry& was) const {
    Draft draft(now_);
    session_->learnRules(draft, was.events);
    return draft;
}

Replay::Played Replay::restated(const Entry& was) const {
    Draft draft = draftFor(was);
    Entry entry = was;
    if (was.headline.kind == EntryKind::Aftermath && restateOldAftermath(draft, was, then_)) {
        entry.changes = changesBetween(now_.state(), draft);
        entry.headline.detail = shortened(join(entry.changes, "; "), maxNoteLength);
    } else {
        restate(draft, eventsWithRestAfresh(was, then_, now_));
    }
    if (was.headline.kind == EntryKind::Roll && !was.results.empty()) {
        recountCards(entry, draft);
    }
    entry.events = draft.takeEvents();
    return {std::move(entry), draft};
}

Replay::Played Replay::playCommand(const Entry& was, const Command& command) const {
    Draft draft = draftFor(was);
    restateRules(draft, was.events);
    if (std::holds_alternative<NextTurn>(command)) {
        standfast::playCommand(draft, NextTurn{});
    } else if (const auto* plan = std::get_if<PlanBattle>(&command)) {
        standfast::playCommand(draft, *plan);
    } else if (std::holds_alternative<NextSide>(command)) {
        // What the rules did of themselves is worked out afresh.
        std::vector<Event> moves = was.events;
        std::erase_if(moves, [](const Event& event) {
            return std::holds_alternative<FieldSet>(event) || std::holds_alternative<StatusDated>(event) ||
                   std::holds_alternative<BodyFieldSet>(event);
        });
        restate(draft, moves);
        runMoveHooks(draft, moves);
        draft.reach(Stage::Fighting);
    } else {
        TypedDice none({});
        const Decision decided = decide(draft, command, none);
        std::ranges::for_each(decided.events, [&](const Event& event) { draft.record(event); });
    }
    if (!std::holds_alternative<NextSide>(command)) {
        restateChance(draft, was.events);
    }
    std::vector<TestResult> chance = was.results;
    std::erase_if(chance, [&](const TestResult& result) {
        return result.kind == ResultKind::Table && std::ranges::none_of(draft.events(), [&](const Event& event) {
                   return std::holds_alternative<TableConsulted>(event) &&
                          std::get<TableConsulted>(event).name == result.title;
               });
    });
    const Decision decision = decisionOf(draft);
    return {narrateWith(now_, command, decision, std::move(chance)), decision.after};
}

Replay::Played Replay::playAftermath(const Entry& was, Aftermath command, DiceSource& dice) const {
    const bool onTable = command.action == Aftermath::Action::Table;
    if (onTable || command.kept.empty()) {
        command.kept = diceOfAftermath(was, onTable ? now_.state().tableNamed(command.table) : nullptr);
    }
    const Decision decision = decide(now_, command, dice);
    Narration told = narrate(now_, command, decision);
    if (auto* entry = std::get_if<Entry>(&told)) {
        // Dice that are not needed now may be after a further correction.
        const std::vector<RolledDie> used = diceOfAftermath(*entry, nullptr);
        const auto countFor = [](const std::vector<RolledDie>& all, const RolledDie& die) {
            return std::ranges::count(all, die.stage, &RolledDie::stage);
        };
        std::vector<RolledDie> kept;
        std::ranges::copy_if(command.kept, std::back_inserter(kept),
                             [&](const RolledDie& die) { return countFor(command.kept, die) >= countFor(used, die); });
        std::ranges::copy_if(used, std::back_inserter(kept),
                             [&](const RolledDie& die) { return countFor(command.kept, die) < countFor(used, die); });
        command.kept = kept == used || onTable ? std::vector<RolledDie>() : kept;
        entry->command = commandToJson(command);
    }
    return {std::move(told), decision.after};
}

Replay::Played Replay::take(const Entry& was, const TakeTests& command, DiceSource& dice,
                            TypedDice* corrections) const {
    Draft draft = draftFor(was);
    if (command.mover != SideId{}) {
        std::ignore = draft.state().side(command.mover);
    }
    restateRules(draft, was.events);
    for (const TestRequest& request : command.requests) {
        // A quick test brings its rules with it, as a general does his attacks. The one that first did may have been
        // struck out.
        if (const Rules& had = then_.rulesInUse(request.rules);
            had && (!request.who || had->addOn) && !draft.rulesInUse(request.rules)) {
            standfast::playCommand(draft, TakeRules{had});
        }
    }
    Resolved resolved = takeTests(draft, command, dice, corrections);
    const Decision decision = decisionOf(draft, std::move(resolved));
    return {narrate(now_, command, decision), decision.after};
}

TakeTests Replay::heldTestsOf(const Entry& was) const {
    TakeTests tests = testsIn(was);
    if (tests.readings) {
        return tests;
    }
    Draft draft(then_);
    session_->learnRules(draft, was.events);
    TypedDice none({});
    const auto taken = attempt([&] {
        restateRules(draft, was.events);
        Resolved resolved = takeTests(draft, tests, none);
        return decisionOf(draft, std::move(resolved));
    });
    // An earlier release may have read the same dice otherwise.
    const Narration told = taken ? narrate(then_, tests, *taken) : Narration();
    if (const auto* entry = std::get_if<Entry>(&told);
        entry != nullptr &&
        std::ranges::equal(entry->results, was.results, {}, &TestResult::outcome, &TestResult::outcome)) {
        tests.readings = readingsOf(std::get<TestResults>(taken->results).tests);
    }
    return tests;
}

bool Replay::hasLostItsObject(const TestRequest& request, const Entry& was) const {
    const Rules rules = now_.rulesInUse(request.rules);
    return rules && std::ranges::any_of(request.given, [&](const auto& given) {
               const auto* id = std::get_if<CombatantId>(&given.second);
               const Combatant* is =
                   id != nullptr && withId(rules->inputs, given.first) != nullptr ? now_.find(*id) : nullptr;
               const Combatant* then = is != nullptr ? then_.find(*id) : nullptr;
               const auto isThere = [&](const Situation& situation, const Combatant& other) {
                   return other.isPresent() && !(isMeleeNotWon(request, *rules) && isGone(situation, other));
               };
               return then != nullptr && !isThere(now_, *is) &&
                      (isThere(then_, *then) || !counts(was.headline.standing));
           });
}

bool Replay::isStillThere(const TestRequest& request, const Entry& was) const {
    const auto isThere = [&](const Situation& situation) {
        const Combatant* taker = situation.find(*request.who);
        return taker != nullptr && taker->isPresent() && !isGone(situation, *taker);
    };
    if (hasLostItsObject(request, was) || isCountermanded(request, was, now_)) {
        return false;
    }
    if (!request.who || isThere(now_)) {
        return true;
    }
    const Combatant* who = now_.find(*request.who);
    if (who != nullptr && who->service.presence == Presence::Reserve && bringsOn(was, who->id)) {
        return true;
    }
    // The umpire may have had one test that was gone even then.
    return who != nullptr && !isThere(then_) && counts(was.headline.standing) &&
           std::ranges::find(was.requests, request.who, &TestRequest::who) != was.requests.end();
}

Replay::Played Replay::playTests(const Entry& was) const {
    TypedDice none({});
    TakeTests tests = testsIn(was);
    const auto isLeftOut = [&](const TestRequest& request) { return !isStillThere(request, was); };
    if (!tests.readings && std::ranges::none_of(tests.requests, isLeftOut)) {
        // Most read as they did, and need no comparing with the old game.
        auto fresh = attempt([&] { return take(was, tests, none); });
        if (const Entry* entry = fresh ? std::get_if<Entry>(&fresh->told) : nullptr;
            entry != nullptr && std::ranges::equal(entry->results, was.results, readsAlike)) {
            return std::move(*fresh);
        }
    }
    const TakeTests stated = tests = heldTestsOf(was);
    if (!stated.readings) {
        return restated(was);
    }
    std::erase_if(tests.requests, isLeftOut);
    auto played = attempt([&] { return take(was, tests, none); });
    if (!played && tests.requests.size() > 1) {
        std::erase_if(tests.requests, [&](const TestRequest& request) {
            Draft draft(now_);
            return !attempt([&] { takeTests(draft, {.requests = {request}, .capsLosses = true}, none); });
        });
        played = attempt([&] { return take(was, tests, none); });
    }
    if (Entry* entry = played ? std::get_if<Entry>(&played->told) : nullptr) {
        const auto isHeld = [](const TestResult& result) { return result.wouldBe || !result.overruled.empty(); };
        if (entry->requests.size() != stated.requests.size() || std::ranges::any_of(entry->results, isHeld)) {
            entry->command = commandToJson(stated);
        }
    }
    return orRefuse(std::move(played));
}

Replay::Played Replay::playAny(const Entry& was) const {
    if (!was.requests.empty()) {
        return playTests(was);
    }
    if (was.headline.kind == EntryKind::Turn || was.headline.kind == EntryKind::Move) {
        return playCommand(was, was.headline.kind == EntryKind::Turn ? Command(NextTurn{}) : NextSide{});
    }
    if (was.command.empty()) {
        return restated(was);
    }
    Command command = readCommand(was.command);
    if (auto* aftermath = std::get_if<Aftermath>(&command)) {
        TypedDice none({});
        aftermath->throwsNoMore = true;
        return playAftermath(was, *aftermath, none);
    }
    auto played = attempt([&] { return playCommand(was, command); });
    Entry* entry = played ? std::get_if<Entry>(&played->told) : nullptr;
    // Later entries know combatants and sides by their ids, so those must be given out as they were.
    if (idsGivenBy(entry != nullptr ? entry->events : std::vector<Event>()) != idsGivenBy(was.events)) {
        return restated(was);
    }
    if (entry != nullptr) {
        entry->command = was.command;
    }
    return orRefuse(std::move(played));
}

Entry Replay::keep(const Entry& was, Played played) {
    Entry entry = std::get<Entry>(std::move(played.told));
    Headline& headline = entry.headline;
    const bool outdated =
        std::ranges::any_of(entry.results, [](const TestResult& each) { return each.wouldBe.has_value(); });
    headline.id = was.headline.id;
    headline.kind = was.headline.kind;
    headline.secret = was.headline.secret;
    headline.replaced = false;
    headline.standing = outdated ? Standing::Outdated : Standing::Stands;
    entry.parent = was.parent;
    entry.time = was.time;
    entry.joinsLast = was.joinsLast;
    entry.reason = was.reason;
    now_ = std::move(played.after);
    settleOldReserves(now_);
    leaveOut(was);
    return entry;
}

void Replay::leaveOut(const Entry& was) {
    if (counts(was.headline.standing)) {
        session_->replay(then_, was);
    }
}

std::vector<const TestResult*> Replay::uncalledFor(const Entry& next) const {
    std::vector<const TestResult*> found;
    for (const TestResult& result : next.results) {
        const auto calledFor = [&](const Situation& situation) {
            const Combatant* who = situation.find(result.who.value_or(CombatantId{}));
            const SuggestedTest suggested = who != nullptr ? suggestedTestFor(situation, *who) : SuggestedTest();
            return suggested.owed && suggested.test->id == result.test;
        };
        if (result.via.empty() && result.kind == ResultKind::Test && calledFor(then_) && !calledFor(now_)) {
            found.push_back(&result);
        }
    }
    return found;
}

Entry Replay::play(const Entry& was) {
    const bool stands = was.headline.standing == Standing::Stands;
    if (was.headline.standing == Standing::Struck ||
        (stands && was.events.empty() && was.requests.empty() && was.command.empty())) {
        return was;
    }
    requireDaysCanStand(was, then_, now_);
    auto played = attempt([&] { return playAny(was); });
    if (!played && played.error().fault != Fault::BadInput) {
        throw Refusal(played.error());
    }
    if (played && std::holds_alternative<Entry>(played->told)) {
        const bool retold = std::get<Entry>(played->told).headline.detail != was.headline.detail;
        Entry entry = keep(was, std::move(*played));
        if (retold) {
            markOverruled(entry);
        }
        return entry;
    }
    // It keeps its events, which no one applies, as some commands are played again from those.
    Entry aside = was;
    aside.headline.standing =
        played && std::holds_alternative<Unchanged>(played->told) ? Standing::Idle : Standing::SetAside;
    aside.headline.replaced = true;
    aside.command = was.requests.empty() ? was.command : commandToJson(heldTestsOf(was));
    leaveOut(was);
    return aside;
}

Narration Replay::amend(const Entry& was, const Correction::Amend& edit, DiceSource& dice) {
    Played played;
    if (was.requests.empty()) {
        played = playAftermath(was, std::get<Aftermath>(readCommand(was.command)), dice);
    } else {
        TakeTests stated = amended(testsIn(was), edit, was, now_);
        TakeTests tests = stated;
        std::erase_if(tests.requests, [&](const TestRequest& request) { return !isStillThere(request, was); });
        if (tests.requests.empty()) {
            refuse("{} was no longer in the battle by then, so this still cannot count. Correct what put it out first.",
                   was.results.at(0).name);
        }
        TypedDice corrections(edit.faces);
        played = take(was, tests, dice, &corrections);
        if (auto* entry = std::get_if<Entry>(&played.told)) {
            corrections.finish();
            if (entry->requests.size() != stated.requests.size()) {
                takeRequests(stated.requests, entry->requests);
                stated.readings = heldTestsOf(was).readings;
                entry->command = commandToJson(stated);
            }
        }
    }
    const auto* entry = std::get_if<Entry>(&played.told);
    if (entry == nullptr) {
        return std::move(played.told);
    }
    dice.finish();
    if (was.headline.standing == Standing::Stands && entry->requests == was.requests) {
        return Unchanged();
    }
    return keep(was, std::move(played));
}

} // namespace standfast
