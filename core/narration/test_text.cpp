// The entries for tests and steps.
#include "narration/command_text.h"

#include "base/text.h"
#include "campaign/queries/ground.h"
#include "campaign/queries/participation.h"
#include "campaign/queries/programmed.h"
#include "narration/changes_text.h"
#include "narration/entry_text.h"
#include "narration/result_text.h"

#include <utility>

namespace standfast {
namespace {

/// Goes through the events of some tests again, so that each is told as things stood when it was taken.
class TestNarrator {
public:
    TestNarrator(const Played& played, const TestResults& results, std::size_t asked)
        : situation_(played.before), events_(&played.events),
          bodies_{.sides = played.before.state().sides, .battle = {.bodies = played.before.state().battle.bodies}},
          together_(results.together), effort_(effortForEach(asked)), peers_(results.leaders) {
        for (const auto& [digest, rules] : played.after.book()) {
            if (!situation_.book().contains(digest)) {
                situation_.learn(digest, rules);
            }
        }
    }

    /// `via` is whoever took the test that set it off.
    void tell(const ResolvedTest& test, const std::string& via = {}) {
        const PreparedTest prepared = reach(test, via.empty());
        TestResult result = resultOf(prepared, test.resolution, *test.outcome, effort_);
        result.via = via;
        result.wouldBe = test.wouldBe;
        if (result.who) {
            result.warnings = warningsOf(prepared);
        }
        add(std::move(result), test.consequences);
        if (!via.empty() && isToldWithItsCause(test)) {
            foldIntoCause();
        }
        for (const SharedOutcome& shared : test.shared) {
            Scope scope = scopeAt(prepared, test.resolution.rolls.back());
            scope.self = &*shared.combatant;
            result = resultOf(*shared.outcome, *prepared.test, nullptr, scope);
            result.via = shared.via->name;
            add(std::move(result), shared.consequences);
        }
        for (const ResolvedTest& followed : test.followed) {
            if (!followed.wanted()) {
                tell(followed, test.taker.name());
            }
        }
        if (!test.wanted()) {
            noteChanges(results_.back(), test.endEvent);
        }
        if (via.empty()) {
            peers_.add(test.taker.id(), *test.outcome);
        }
    }

    DieWanted ask(const ResolvedTest& test, const std::string& via = {}) {
        if (!test.followed.empty()) {
            tell(test, via);
            return ask(test.followed.back(), test.taker.name());
        }
        PreparedTest prepared = reach(test, via.empty());
        const std::vector<TableRoll>& rolls = test.resolution.rolls;
        const RolledPool& pool = rolls.back().pools.back();
        const auto [whose, title] = ownerAndTitleOf(prepared, *rolls.back().table, rolls.back().pools.size() - 1);
        DieWanted asked{.die = pool.pool.die,
                        .name = whose.empty() ? test.taker.name() : whose,
                        .title = title,
                        .count = pool.wanted,
                        .need = pool.dice.empty() && pool.pool.takesCount() ? pool.pool.need() : ""};
        std::ranges::transform(results_, std::back_inserter(asked.soFar), &TestResult::text);
        for (const TableRoll& tableRoll : rolls) {
            for (const RollBreakdown& breakdown : breakdownsOf(prepared, tableRoll)) {
                asked.soFar.push_back(breakdown.table + ": " + join({breakdown.arithmetic, breakdown.band}, ", "));
            }
        }
        if (rolls.back().table->staged && !pool.dice.empty()) {
            asked.soFar.push_back(translate("So far: {}", facesInWords({{}, pool.dice})));
        }
        if (rolls.size() > 1 || !via.empty()) {
            prepared.amounts = rolls.back().amounts;
            asked.stage = forecastOf(prepared, effort_, rolls.back().table);
        }
        return asked;
    }

    std::vector<TestResult> takeResults() { return std::move(results_); }

private:
    void foldIntoCause() {
        TestResult& cause = results_.at(results_.size() - 2);
        std::ranges::move(results_.back().changes, std::back_inserter(cause.changes));
        std::ranges::move(results_.back().warnings, std::back_inserter(cause.warnings));
        cause.wouldBe = cause.wouldBe ? cause.wouldBe : results_.back().wouldBe;
        results_.pop_back();
    }

    PreparedTest reach(const ResolvedTest& test, bool asked) {
        replayTo(test.consequences.firstEvent);
        PreparedTest prepared = test.prepared;
        prepared.roster = &situation_;
        prepared.peers = together_ && asked ? &peers_ : nullptr;
        return prepared;
    }

    void replayTo(std::size_t end) {
        for (; replayed_ < end; ++replayed_) {
            const Event& event = events_->at(replayed_);
            if (const auto who = subjectOf(event)) {
                untold_.try_emplace(*who, situation_.state().combatant(*who));
            }
            bodiesChanged_ = bodiesChanged_ || std::holds_alternative<BodyFieldSet>(event);
            situation_.replay({&event, 1});
        }
    }

    /// Each result tells only what has changed since the one before.
    void noteChanges(TestResult& result, std::size_t end) {
        replayTo(end);
        for (const auto& [who, was] : std::exchange(untold_, {})) {
            result.changes.push_back(changesTo(*was, *situation_.find(who), situation_));
        }
        std::erase(result.changes, "");
        if (std::exchange(bodiesChanged_, false)) {
            std::ranges::move(changesToBodies(bodies_, situation_), std::back_inserter(result.changes));
            bodies_ = {.sides = situation_.state().sides, .battle = {.bodies = situation_.state().battle.bodies}};
        }
    }

    void add(TestResult result, const Consequences& consequences) {
        noteChanges(result, consequences.endEvent);
        for (const std::string& ruling : consequences.rulings) {
            cite(result, ruling);
        }
        results_.push_back(std::move(result));
    }

    Situation situation_;
    const std::vector<Event>* events_;
    std::size_t replayed_ = 0;
    std::map<CombatantId, Shared<Combatant>> untold_; ///< As each was when last told of.
    State bodies_;                                    ///< Only its sides and bodies.
    bool bodiesChanged_ = false;
    bool together_;
    std::int64_t effort_;
    Peers peers_;
    std::vector<TestResult> results_;
};

/// An order that gives way to a combatant's own rules says what its test in the same move came to, if it took one.
void deferToTests(std::vector<TestResult>& results) {
    std::map<CombatantId, const TestResult*> tested;
    for (TestResult& result : results) {
        if (!result.who) {
            continue;
        }
        if (!result.has(Tag::Order)) {
            tested[*result.who] = &result;
        } else if (const auto own = tested.find(*result.who); own != tested.end() && result.has(Tag::Defers)) {
            result.instruction = join({own->second->text + ".", own->second->instruction}, " ");
        }
    }
}

/// Of attacks that were ordered, and not rolled.
void warnOfUnrolled(Entry& entry, const std::map<CombatantId, Order>& orders, const Situation& situation) {
    std::set<std::optional<CombatantId>> attacked;
    for (const TestRequest& each : entry.requests) {
        if (const RuleSet& rules = situation.rules(each.rules);
            each.test == rules.fire.test || each.test == rules.melee.test) {
            attacked.insert(each.who);
        }
    }
    std::vector<std::string> byHand;
    std::vector<std::string> unmade;
    for (const auto& [who, order] : orders) {
        if (const Combatant& unit = *situation.state().combatant(who); order.target && !attacked.contains(who)) {
            const Combatant* target = situation.find(*order.target);
            // One whose target fell to the others needs no word.
            if (!situation.rules(unit.rules).strength || (target != nullptr && !isGone(situation, *target))) {
                (situation.rules(unit.rules).strength ? unmade : byHand).push_back(unit.name);
            }
        }
    }
    if (!byHand.empty()) {
        entry.warnings.push_back(translate(
            "These rules count no losses, so work out on the table the fire and melee of {}.", listWithAnd(byHand)));
    }
    if (!unmade.empty()) {
        entry.warnings.push_back(
            translate("No attack was rolled for {}: the target was out of reach, or the unit could no longer attack.",
                      listWithAnd(unmade)));
    }
}

} // namespace

Entry entryFor(const TestResults& results, const Played& played) {
    TestNarrator narrator(played, results, results.requests.size());
    for (const ResolvedTest& test : results.tests) {
        narrator.tell(test);
    }
    Entry entry = played.entry(EntryKind::Step, {});
    entry.results = narrator.takeResults();
    deferToTests(entry.results);
    if (results.tests.front().prepared.test->role == Table::Role::Test || !entry.results.front().breakdowns.empty()) {
        entry.headline.kind = EntryKind::Test;
    }
    entry.requests = results.requests;
    entry.together = results.together;
    entry.headline.secret = results.secret;
    if (played.before.state().battle.isOver() && std::ranges::any_of(entry.requests, &isOfTheFight)) {
        entry.warnings.push_back(
            translate("The battle is over. Its report counts this only if it comes before the aftermath."));
    }
    writeHeadline(entry);
    return entry;
}

Entry entryFor(const PlaySide& command, const TestResults& results, const Played& played) {
    Entry entry = entryFor(results, played);
    const ProgrammedMove move = programmedMoveOf(played.before, command.side);
    const std::string side = played.before.sideName(command.side);
    if (move.again) {
        entry.warnings.push_back(translate("{} had already moved in this turn.", side));
    } else if (move.outOfTurn) {
        entry.warnings.push_back(
            translate("Nothing has been drawn for {}, so all who had yet to move have orders.", side));
    }
    if (played.after.state().battle.field.isInUse() && !playsOnGround(played.after, command.side)) {
        entry.warnings.push_back(translate(
            "This game’s version of {} knows no battlefield. Take its new version, and he will use the ground.",
            requireProgramme(played.after, command.side).name));
    }
    if (command.carriesOut) {
        warnOfUnrolled(entry, ordersIn(entry, played.after), played.after);
    }
    return entry;
}

Entry entryFor(const CarryOut& command, const TestResults& results, const Played& played) {
    Entry entry = entryFor(results, played);
    warnOfUnrolled(entry, command.orders, played.after);
    return entry;
}

DieWanted dieWanted(const TestResults& results, std::size_t asked, const Played& played) {
    TestNarrator narrator(played, results, asked);
    for (const ResolvedTest& test : std::span(results.tests).first(results.tests.size() - 1)) {
        narrator.tell(test);
    }
    return narrator.ask(results.tests.back());
}

} // namespace standfast
