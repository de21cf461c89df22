#include "campaign/queries/owed_tests.h"

#include "base/lookup.h"
#include "base/messages.h"
#include "base/result.h"
#include "base/text.h"
#include "campaign/queries/bodies.h"
#include "campaign/queries/participation.h"
#include "rules/add_ons.h"
#include "rules/prepared_test.h"

namespace standfast {
namespace {

bool canTest(const Situation& situation, const Combatant& combatant) {
    const Table& test = likeliestTestFor(situation, combatant);
    const RuleSet& rules = rulesOffering(situation, combatant, test.id);
    return !isGone(situation, combatant) &&
           attempt([&] { requireAllowed(prepareTest(rules, test, &combatant, {}, situation)); });
}

SuggestedTest suggestedBy(const RuleSet& rules, const Situation& situation, const Combatant& combatant) {
    const Scope scope{.rules = &rules, .roster = &situation, .self = &combatant, .outcome = combatant.thisTurn.outcome};
    for (const Suggestion& suggestion : rules.suggestions) {
        if (holds(suggestion.when, scope)) {
            const Table* test = suggestion.test.empty() ? nullptr : &rules.table(suggestion.test);
            const bool owed = test != nullptr && !situation.state().battle.isOver() && suggestion.owed &&
                              holds(suggestion.owed, scope) && combatant.isPresent() && !isGone(situation, combatant);
            return {combatant.id, test, owed, &suggestion, &rules};
        }
    }
    return {.who = combatant.id};
}

} // namespace

SuggestedTest suggestedTestFor(const Situation& situation, const Combatant& combatant) {
    const RuleSet& own = situation.rules(combatant.rules);
    SuggestedTest suggested = suggestedBy(own, situation, combatant);
    for (const Rules& addOn : situation.addOns()) {
        if (const SuggestedTest other = suggestedBy(*addOn, situation, combatant);
            !suggested.owed && other.owed && lackOf(own, *addOn).empty()) {
            suggested = other;
        }
    }
    return suggested;
}

const RuleSet& rulesOffering(const Situation& situation, const Combatant& combatant, std::string_view test,
                             std::string_view preferred) {
    const RuleSet& own = situation.rules(combatant.rules);
    const RuleSet* found = withId(own.tables, test) != nullptr ? &own : nullptr;
    for (const Rules& addOn : situation.addOns()) {
        found = (found == nullptr || addOn->id == preferred) && withId(addOn->tables, test) != nullptr ? addOn.get()
                                                                                                       : found;
    }
    if (const std::string lack = found != nullptr ? lackOf(own, *found) : ""; !lack.empty()) {
        refuse("{} cannot use {}, as {}. Choose one who plays by other rules.", combatant.name, found->name, lack);
    }
    return found != nullptr ? *found : own;
}

std::vector<std::pair<Rules, const Table*>> addOnTestsFor(const Situation& situation, const Combatant& combatant) {
    std::vector<std::pair<Rules, const Table*>> found;
    for (const Rules& addOn : situation.addOns()) {
        for (const Table* test : addOn->testsOf(Level::Combatant)) {
            if (lackOf(situation.rules(combatant.rules), *addOn).empty()) {
                found.emplace_back(addOn, test);
            }
        }
    }
    return found;
}

const Table& likeliestTestFor(const Situation& situation, const Combatant& combatant) {
    const Table* suggested = suggestedTestFor(situation, combatant).test;
    return suggested != nullptr ? *suggested : situation.rules(combatant.rules).tables.front();
}

std::vector<SuggestedTest> owedTests(const Situation& situation) {
    std::vector<SuggestedTest> suggested;
    suggested.reserve(situation.state().roster.size());
    for (const auto& each : situation.state().roster) {
        suggested.push_back(each->isPresent() ? suggestedTestFor(situation, *each) : SuggestedTest());
    }
    return owedAmong(suggested, situation.state());
}

std::vector<SuggestedTest> owedAmong(const std::vector<SuggestedTest>& suggested, const State& state) {
    std::vector<SuggestedTest> owed;
    for (int step = 0; step < std::ssize(state.sides); ++step) {
        const SideId side = state.sideAfter(step)->id;
        for (std::size_t place = 0; place < suggested.size(); ++place) {
            if (suggested[place].owed && state.roster[place]->side == side) {
                owed.push_back(suggested[place]);
            }
        }
    }
    return owed;
}

bool awaitsContact(const SuggestedTest& suggested, const Combatant& combatant) {
    return suggested.because != nullptr && suggested.because->owed && !suggested.owed &&
           std::ranges::all_of(combatant.thisBattle.took, [](const std::string& test) { return contains(test, '/'); });
}

bool makesContact(const Situation& situation, const SuggestedTest& suggested) {
    const Combatant& combatant = *situation.state().combatant(suggested.who);
    return suggested.test != nullptr && awaitsContact(suggested, combatant) && takesPart(situation, combatant) &&
           !combatant.hidden && !isGone(situation, combatant) &&
           !asFlag(hostFactOf(HostFact::InAction, situation.scopeOf(combatant))) &&
           !isBlank(hostFactOf(HostFact::Opponent, situation.scopeOf(combatant)));
}

std::vector<TestRequest> owedRequests(const Situation& situation, SideId side, Owing owing) {
    std::vector<TestRequest> requests;
    situation.forEachOn(side, [&](const Combatant& combatant) {
        if (const SuggestedTest suggested = suggestedTestFor(situation, combatant);
            suggested.owed || (owing == Owing::OrInContact && makesContact(situation, suggested))) {
            requests.push_back({.who = suggested.who, .rules = suggested.rules->id, .test = suggested.test->id});
        }
    });
    for (const BodyTest& owed : owedBodyTests(situation)) {
        if (owed.of.side == side) {
            requests.push_back(owed.request());
        }
    }
    return requests;
}

std::vector<CombatantId> groupOf(const Situation& situation, const Combatant& combatant) {
    std::vector<CombatantId> group;
    situation.forEachOn(combatant.side, [&](const Combatant& other) {
        if (other.rules != combatant.rules || valueOf(other.fields, groupId) != valueOf(combatant.fields, groupId)) {
            return;
        }
        const Scope scope = situation.scopeOf(other);
        const auto& followers = scope.rules->followers;
        const bool follows =
            followers && holds(followers->when, scope) && !isBlank(valueOf(other.fields, followers->link));
        if ((other.id == combatant.id || !follows) && canTest(situation, other)) {
            group.push_back(other.id);
        }
    });
    return group.empty() ? std::vector{combatant.id} : group;
}

} // namespace standfast
