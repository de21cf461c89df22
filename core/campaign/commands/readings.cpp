#include "campaign/commands/readings.h"

#include "campaign/queries/participation.h"

#include <algorithm>
#include <iterator>

namespace standfast {

std::vector<TestAsRead> readingsOf(const std::vector<ResolvedTest>& tests) {
    std::vector<TestAsRead> readings;
    for (const ResolvedTest& test : tests) {
        readings.push_back({test.taker.id(), test.prepared.test->id, rollsAsRead(test.resolution)});
        std::ranges::move(readingsOf(test.followed), std::back_inserter(readings));
    }
    return readings;
}

std::optional<Values> withLossCapped(const PreparedTest& prepared, Values given) {
    const Hosting& hosting = prepared.rules->hosting;
    const bool isFire = prepared.test->id == hosting.fire.step;
    const HostStep& step = isFire ? hosting.fire : hosting.losses;
    const auto* target = std::get_if<CombatantId>(&valueOf(prepared.inputs, step.other));
    const Combatant* firedOn = target != nullptr ? prepared.roster->find(*target) : nullptr;
    const Combatant* loser = isFire ? firedOn : prepared.self.combatant();
    const auto strength =
        prepared.test->id == step.step && loser != nullptr ? strengthOf(*prepared.rules, *loser) : std::nullopt;
    if (!strength || asNumber(valueOf(given, step.input)) <= strength->first) {
        return std::nullopt;
    }
    given[step.input] = strength->first;
    return given;
}

Readings::Readings(const std::vector<TestAsRead>& all) {
    for (const TestAsRead& each : all) {
        unused_.emplace(std::pair(each.who, each.test), &each);
    }
}

void Readings::holdTo(ResolvedTest& test, const TestRequest& request) {
    const auto [found, end] = unused_.equal_range({test.taker.id(), test.prepared.test->id});
    if (found == end) {
        return;
    }
    const TestAsRead& was = *unused_.extract(found).mapped();
    const Resolution& fresh = test.resolution;
    Resolution held = resolveAsRead(test.prepared, was.rolls);
    const auto threw = [](const TableRoll& roll) { return !roll.dice().empty(); };
    const bool reckons = test.prepared.test->role == Table::Role::Step && !request.given.empty() &&
                         std::ranges::none_of(held.rolls, threw);
    const bool overruled = !request.forced.empty();
    if (!fresh.wanted && (reckons || ((overruled || fresh.outcome == held.outcome) &&
                                      fresh.rolls.back().amounts == held.rolls.back().amounts))) {
        return;
    }
    if (!fresh.wanted) {
        const Outcome& outcome = overruled ? test.prepared.rules->outcome(request.forced) : *fresh.outcome;
        test.wouldBe = {outcome.id, outcome.label};
    } else if (!overruled) {
        test.wouldBe = SecondReading();
    }
    test.resolution = std::move(held);
}

} // namespace standfast
