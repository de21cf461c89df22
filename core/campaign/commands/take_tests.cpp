#include "campaign/commands/take_tests.h"

#include "base/lookup.h"
#include "base/result.h"
#include "campaign/commands/chits.h"
#include "campaign/commands/follow_ups.h"
#include "campaign/commands/ground_commands.h"
#include "campaign/commands/late_inputs.h"
#include "campaign/commands/readings.h"
#include "campaign/commands/roster_commands.h"
#include "campaign/queries/bodies.h"
#include "campaign/queries/ground.h"
#include "campaign/queries/owed_tests.h"
#include "campaign/queries/participation.h"
#include "rules/starting_fields.h"

#include <algorithm>
#include <tuple>

namespace standfast {
namespace {

Participant participantFor(Draft& draft, TestRequest request) {
    const RuleSet& rules =
        request.who ? rulesOffering(draft, *draft.state().combatant(*request.who), request.test, request.rules)
                    : draft.rules(request.rules);
    const Table& test = rules.offered(request.test);
    if (test.level != Level::Combatant &&
        (request.who || (request.of.level() != test.level && !draft.state().sides.empty()))) {
        refuse("{} is a test of {}. Choose that to take it.", test.name, shownText(test.level));
    }
    request.rules = rules.id;
    request.given = draft.linked(rules, request.who, std::move(request.given));
    Values kept;
    for (const auto& [id, value] : request.given) {
        if (rules.givenTo(test, id).lasts == Lasts::Kept) {
            kept[id] = value;
        }
    }
    Participant participant{.request = std::move(request), .rules = draft.rulesInUse(rules.id), .test = &test};
    if (participant.request.who) {
        draft.setFields(*participant.request.who, kept);
    } else if (test.level != Level::Combatant) {
        participant.offRoster.emplace(participant.request.of, draft.nameOf(participant.request.of));
    } else {
        participant.offRoster.emplace(Shared(standIn(rules, kept)));
    }
    return participant;
}

bool isProgrammed(const Participant& participant) {
    const Programme* programme = participant.rules->programme();
    return programme != nullptr && programme->takes(participant.test->id);
}

bool beginsCarryingOut(const Participant& participant) {
    const Programme* programme = participant.rules->programme();
    return programme != nullptr && programme->tactics && programme->tactics->carryOut == participant.test->id;
}

bool isAttack(const Participant& participant) {
    return participant.test->id == participant.rules->fire.test ||
           participant.test->id == participant.rules->melee.test;
}

bool isOwnTest(const Participant& participant) {
    return participant.test->role == Table::Role::Test && !participant.rules->addOn;
}

/// True if it is owed, or is the test for losses and `draft` has brought some.
bool isCalledFor(const Draft& draft, const Participant& participant, CombatantId who) {
    const RuleSet& rules = *participant.rules;
    const auto isLoss = [&](const Event& event) {
        const auto* set = std::get_if<FieldSet>(&event);
        return set != nullptr && set->who == who && rules.strength && set->field == rules.strength->left;
    };
    if (participant.test->id == rules.hosting.afterLosses && std::ranges::any_of(draft.events(), isLoss)) {
        return true;
    }
    const SuggestedTest suggested = suggestedTestFor(draft, *draft.state().combatant(who));
    return suggested.owed && suggested.test->id == participant.test->id;
}

void sortGroup(const Draft& draft, std::vector<Participant>& participants, const GroupOrder& order) {
    std::vector<std::tuple<int, CombatantId, Participant*>> ranked;
    for (Participant& participant : participants) {
        const Taker taker = participant.taker(draft);
        const Scope scope{participant.rules.get(), &draft, taker.subject()};
        participant.leads = order.leads && holds(order.leads, scope);
        ranked.emplace_back(order.rank ? numberFrom(order.rank, scope) : 0, taker.id(), &participant);
    }
    std::ranges::sort(ranked);
    std::vector<Participant> sorted;
    sorted.reserve(ranked.size());
    for (const auto& each : ranked) {
        sorted.push_back(std::move(*std::get<Participant*>(each)));
    }
    if (const auto leader = std::ranges::find_if(sorted, &Participant::leads); leader != sorted.end()) {
        std::rotate(sorted.begin(), leader, leader + 1);
    }
    participants = std::move(sorted);
}

/// Plays the participants one after another on a draft, and gathers what came of it.
class TestRunner {
public:
    /// In a programmed move, a test that the earlier ones have made impossible is passed over.
    TestRunner(Draft& draft, const TakeTests& command, const std::vector<CombatantId>& leaders, bool programmed)
        : draft_(&draft), results_{.leaders = leaders, .together = command.together, .secret = command.secret},
          programmed_(programmed), capsLosses_(command.capsLosses), peers_(leaders) {
        if (command.readings) {
            readings_.emplace(*command.readings);
        }
    }

    /// Null if it was passed over, or once a die is wanted. What it gives is good until the next call.
    const ResolvedTest* play(Participant& participant, DiceSource& source, TypedDice* corrections) {
        if (wanted_) {
            return nullptr;
        }
        ResolvedTest ready = prepare(participant, 0);
        fighting_ = fighting_ || beginsCarryingOut(participant);
        if (programmed_ && !results_.tests.empty() && participant.request.who &&
            (isGone(*draft_, *ready.taker.combatant()) || isCalledOff(participant) ||
             !attempt([&] { requireAllowed(ready.prepared); }))) {
            return nullptr;
        }
        KeptDice dice(participant.request.kept, source, corrections);
        setOff_ = 0;
        const ResolvedTest& done = results_.tests.emplace_back(playOne(participant, std::move(ready), dice, 0));
        if (wanted_ = done.wanted(); wanted_) {
            return nullptr;
        }
        noteWhatItCallsOff(participant);
        participant.request.kept = dice.known();
        peers_.add(done.taker.id(), *done.outcome);
        results_.requests.push_back(std::move(participant.request));
        return &done;
    }

    Resolved finish() {
        if (wanted_) {
            return {std::move(results_), wanted_};
        }
        for (const auto& [side, rules] : groupTested_) {
            draft_->record(SideTested{side, rules});
        }
        markChits(*draft_, results_.tests);
        // A question to an oracle or a roll for the weather is no fighting.
        if (!draft_->state().battle.isOver() && std::ranges::any_of(results_.requests, &isOfTheFight)) {
            draft_->reach(Stage::Fighting);
        }
        if (results_.secret) {
            draft_->record(SecretKept{});
        }
        return {std::move(results_)};
    }

private:
    void noteWhatItCallsOff(const Participant& taken) {
        const auto who = taken.request.who;
        if (!programmed_ || !who) {
            return;
        }
        if (taken.request.order && isProgrammed(taken) && !taken.request.forced.empty() &&
            taken.test->id == taken.rules->programme()->order) {
            countermanded_.insert(*who);
        } else if (isOwnTest(taken) && goesBack(ownMoveOf(*draft_, *draft_->state().combatant(*who)))) {
            sentBack_.insert(*who);
        }
    }

    [[nodiscard]] bool isCalledOff(const Participant& next) const {
        const CombatantId who = next.request.who.value_or(CombatantId{});
        if (isAttack(next)) {
            return countermanded_.contains(who) || sentBack_.contains(who);
        }
        return isOwnTest(next) && fighting_ ? !isCalledFor(*draft_, next, who) : countermanded_.contains(who);
    }

    [[nodiscard]] ResolvedTest prepare(const Participant& participant, int depth) const {
        ResolvedTest ready{.rules = participant.rules, .taker = participant.taker(*draft_)};
        const auto prepareWith = [&](const Values& given) {
            return prepareTest(*participant.rules, *participant.test, ready.taker.subject(), given, *draft_,
                               results_.together && depth == 0 ? &peers_ : nullptr);
        };
        ready.prepared = prepareWith(participant.request.given);
        if (const auto capped =
                capsLosses_ ? withLossCapped(ready.prepared, participant.request.given) : std::nullopt) {
            ready.prepared = prepareWith(*capped);
        }
        return ready;
    }

    ResolvedTest playOne(const Participant& participant, ResolvedTest done, DiceSource& dice, int depth) {
        done.resolution = resolveTest(done.prepared, dice);
        if (readings_) {
            readings_->holdTo(done, participant.request);
        }
        done.consequences.firstEvent = done.consequences.endEvent = draft_->events().size();
        if (!done.resolution.wanted) {
            done.outcome = &chosen(participant, done.resolution);
            if (participant.request.who) {
                remember(participant, done.resolution);
                conclude(done);
            } else if (participant.test->level == participant.request.of.level()) {
                concludeFor(participant.request.of, done);
            }
            followOnGround(*draft_, *participant.rules, participant.request, done.consequences.firstEvent);
            keepPhrase(done.prepared);
            followUp(done, dice, depth + 1);
        }
        done.endEvent = draft_->events().size();
        done.prepared.roster = nullptr;
        done.prepared.peers = nullptr;
        return done;
    }

    void followUp(ResolvedTest& done, DiceSource& dice, int depth) {
        constexpr int deepest = 8;
        for (const FollowUp& each : draft_->takeFollowUps()) {
            for (TestRequest& request : done.wanted() ? std::vector<TestRequest>() : requestsFor(*draft_, each)) {
                if (depth > deepest || ++setOff_ > 2 * maxCombatants) {
                    refuse("{} sets off one test after another without end. Give that effect a condition in the rules.",
                           done.prepared.test->name);
                }
                if (!done.wanted() &&
                    (request.test != each.effect->take || !isGone(*draft_, *draft_->state().combatant(each.on)))) {
                    const Participant next = participantFor(*draft_, std::move(request));
                    done.followed.push_back(playOne(next, prepare(next, depth), dice, depth));
                }
                if (readings_ && done.wanted()) { // It was not set off before, so no dice were thrown for it.
                    done.followed.pop_back();
                    done.wouldBe = SecondReading();
                }
            }
        }
    }

    void concludeFor(const Body& body, ResolvedTest& done) {
        const PreparedTest& prepared = done.prepared;
        const auto& rolls = done.resolution.rolls;
        Scope atTest = scopeAt(prepared, prepared.test->pools.empty() ? rolls.back() : rolls.front());
        Scope atOutcome = scopeAt(prepared, rolls.back());
        atTest.amounts = atOutcome.amounts;
        atTest.outcome = atOutcome.outcome = done.outcome->id;
        draft_->applyEffects(prepared.test->effects, atTest);
        draft_->applyEffects(done.outcome->effects, atOutcome);
        draft_->record(BodyTested{body, prepared.rules->id, takenKey(prepared.rules->owner(), prepared.test->id)});
        done.consequences = consequencesSince(done.consequences.firstEvent);
    }

    static const Outcome& chosen(const Participant& participant, const Resolution& resolution) {
        if (participant.request.forced.empty()) {
            return *resolution.outcome;
        }
        std::vector<std::string> ids;
        for (const Outcome* outcome : participant.rules->outcomesOf(*participant.test)) {
            if (outcome->id == participant.request.forced) {
                return *outcome;
            }
            ids.push_back(outcome->id);
        }
        refuse("{} cannot end in {}. Choose {}.", participant.test->title, inQuotes(participant.request.forced),
               listWithOr(ids));
    }

    void remember(const Participant& participant, const Resolution& resolution) {
        const auto self = participant.taker(*draft_).combatant();
        for (const auto& [id, value] : participant.request.given) {
            if (participant.rules->variable(id).lasts == Lasts::Turn && valueOf(self->thisTurn.inputs, id) != value) {
                draft_->record(TurnInputSet{self->id, id, value});
            }
        }
        // A step counts as the test that it leads to. A test that leads to another counts as itself.
        const auto isTest = [](const TableRoll& tableRoll) { return tableRoll.table->role == Table::Role::Test; };
        const auto first = std::ranges::find_if(resolution.rolls, isTest);
        const std::string& taken = first != resolution.rolls.end() ? first->table->id : participant.test->countsAs;
        if (taken.empty() || participant.test->isAction) {
            return;
        }
        draft_->record(TestTaken{self->id, takenKey(participant.rules->owner(), taken)});
        if (results_.together) {
            groupTested_.emplace(self->side, participant.rules->id);
        } else {
            draft_->record(SideTested{self->side, participant.rules->id});
        }
    }

    void conclude(ResolvedTest& done) {
        const PreparedTest& prepared = done.prepared;
        const Table& test = *prepared.test;
        const TableRoll& last = done.resolution.rolls.back();
        const Scope scope = scopeAt(prepared, last);
        // An overruled step takes its second combatant from the row that gives the umpire's outcome.
        const auto& rows = last.table->rows;
        const auto row = done.outcome->id == last.row->outcome
                             ? rows.begin() + (last.row - rows.data())
                             : std::ranges::find(rows, done.outcome->id, &Row::outcome);
        const Value link = row != rows.end() && row->other ? evaluate(row->other, scope) : Value();

        // A test's own effects read its own dice. One that has none only chooses a table, and reads that.
        applyOutcome(*draft_, test, *done.outcome,
                     test.pools.empty() ? scope : scopeAt(prepared, done.resolution.rolls.front()), scope);
        noteOutcome(done, done.taker.id(), *done.outcome);
        done.consequences = consequencesSince(done.consequences.firstEvent);
        passToFollowers(done, done.taker.combatant(), *done.outcome, scope);
        if (const auto* id = std::get_if<CombatantId>(&link); id != nullptr && draft_->find(*id) != nullptr) {
            const Outcome& theirs = prepared.rules->outcome(row->otherOutcome);
            const auto other = draft_->state().combatant(*id);
            share(done, {other, done.taker.combatant(), &theirs}, theirs.effects, scope);
            passToFollowers(done, other, theirs, scope);
        }
    }

    void passToFollowers(ResolvedTest& done, const Shared<Combatant>& leader, const Outcome& led, Scope scope) {
        const auto& followers = scope.rules->followers;
        if (!followers || (done.prepared.test->role == Table::Role::Step && led.follower.empty())) {
            return;
        }
        const Outcome& outcome = led.follower.empty() ? led : scope.rules->outcome(led.follower);
        for (const auto& other : draft_->linkedTo(*leader, followers->link)) {
            scope.self = &*other;
            if (other->isPresent() && holds(followers->when, scope)) {
                share(done, {other, leader, &outcome}, followers->effects, scope);
            }
        }
    }

    void share(ResolvedTest& done, SharedOutcome shared, const std::vector<Effect>& effects, Scope scope) {
        const std::size_t first = draft_->events().size();
        scope.self = &*shared.combatant;
        scope.outcome = shared.outcome->id;
        draft_->applyEffects(effects, scope);
        noteOutcome(done, shared.combatant->id, *shared.outcome);
        shared.consequences = consequencesSince(first);
        done.shared.push_back(std::move(shared));
    }

    /// A step that leads to no test is noted only where its outcome has words for that.
    void noteOutcome(const ResolvedTest& done, CombatantId who, const Outcome& outcome) {
        const auto isTest = [](const TableRoll& each) { return each.table->role == Table::Role::Test; };
        if (!done.prepared.rules->addOn && (outcome.action || std::ranges::any_of(done.resolution.rolls, isTest)) &&
            draft_->state().combatant(who)->thisTurn.outcome != outcome.id) {
            draft_->record(OutcomeTaken{who, outcome.id});
        }
    }

    Consequences consequencesSince(std::size_t first) {
        return {first, draft_->events().size(), draft_->takeRulings()};
    }

    void keepPhrase(const PreparedTest& prepared) {
        Values phrase;
        for (const auto& [id, value] : prepared.inputs) {
            if (!prepared.rules->variable(id).rememberIn.empty() && !asText(value).empty()) {
                phrase[id] = value;
            }
        }
        if (!phrase.empty() && !contains(withId(draft_->state().rules, prepared.rules->id)->phrases, phrase)) {
            draft_->record(PhraseKept{prepared.rules->id, std::move(phrase)});
        }
    }

    Draft* draft_;
    TestResults results_;
    std::optional<Die> wanted_;
    bool programmed_;
    bool capsLosses_;
    bool fighting_ = false; ///< In a programmed move, each test once the orders are carried out comes of the fighting.
    std::optional<Readings> readings_;
    Peers peers_;
    std::set<CombatantId> countermanded_; ///< Their orders in this move are overruled, and the umpire's to carry out.
    std::set<CombatantId> sentBack_;      ///< By their own tests, in a programmed move.
    std::size_t setOff_ = 0;
    std::set<std::pair<SideId, std::string>> groupTested_;
};

} // namespace

Taker Participant::taker(const Situation& situation) const {
    return request.who ? Taker(situation.state().combatant(*request.who)) : *offRoster;
}

std::vector<Participant> participantsIn(Draft& draft, const TakeTests& command) {
    if (command.requests.empty()) {
        refuse("No one was chosen to test. Choose a combatant first.");
    }
    if (command.rules) {
        playCommand(draft, SetOptions{command.rules});
    }
    std::vector<Participant> participants;
    std::set<std::pair<std::optional<CombatantId>, const Table*>> seen;
    bool programmed = false;
    for (const TestRequest& request : command.requests) {
        participants.push_back(participantFor(draft, request));
        const std::string name = participants.back().taker(draft).name();
        programmed = programmed || isProgrammed(participants.back());
        if (!programmed && participants.back().test->level == Level::Combatant &&
            !seen.emplace(request.who, participants.back().test).second) {
            refuse("{} is named twice. Name each combatant once.", name);
        }
        if (command.together && participants.back().test != participants.front().test) {
            refuse("{} plays by other rules than {}. Test them apart.", name, participants.front().taker(draft).name());
        }
    }
    if (const auto& ranking = participants.front().test->group; ranking && command.together) {
        sortGroup(draft, participants, *ranking);
    }
    return participants;
}

std::vector<CombatantId> leadersAmong(const std::vector<Participant>& participants) {
    std::vector<CombatantId> leaders;
    for (const Participant& each : participants) {
        if (each.leads && each.request.who) {
            leaders.push_back(*each.request.who);
        }
    }
    return leaders;
}

void applyOutcome(Draft& draft, const Table& test, const Outcome& outcome, Scope atTest, Scope atOutcome) {
    atTest.outcome = atOutcome.outcome = outcome.id;
    atTest.amounts = atOutcome.amounts;
    draft.applyEffects(test.effects, atTest);
    draft.applyEffects(outcome.effects, atOutcome);
}

Resolved takeTests(Draft& draft, const TakeTests& command, DiceSource& dice, TypedDice* corrections) {
    if (command.mover != SideId{}) {
        handMoveTo(draft, command.mover);
    }
    std::vector<Participant> participants = participantsIn(draft, command);
    TestRunner runner(draft, command, leadersAmong(participants), std::ranges::any_of(participants, isProgrammed));
    for (Participant& participant : participants) {
        const bool corrected = !command.correctsDiceOf || command.correctsDiceOf == participant.request.who;
        runner.play(participant, dice, corrected ? corrections : nullptr);
    }
    return runner.finish();
}

Resolved takeProgrammedTests(Draft& draft, bool secret, DiceSource& dice,
                             const std::function<void(const TakeNext&)>& choose) {
    TestRunner runner(draft, {.secret = secret}, {}, true);
    choose([&](TestRequest request) {
        Participant participant = participantFor(draft, std::move(request));
        return runner.play(participant, dice, nullptr);
    });
    return runner.finish();
}

} // namespace standfast
