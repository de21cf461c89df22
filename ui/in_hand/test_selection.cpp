#include "ui/in_hand/test_selection.h"

#include "base/lookup.h"
#include "campaign/commands/draft.h"
#include "campaign/queries/offered_inputs.h"
#include "campaign/queries/owed_tests.h"
#include "rules/starting_fields.h"

#include <algorithm>

namespace standfast::ui {
namespace {

Values acceptedBy(const RuleSet& rules, const Table& test, Values values) {
    std::erase_if(values, [&](const auto& each) {
        return !contains(test.inputs, each.first) && withId(rules.fields, each.first) == nullptr;
    });
    return values;
}

/// Once the fields among `given` have been set in `ticked`, with all that follows from them. That is made when it is
/// first needed.
std::string suggestedFor(const Situation& situation, const Combatant& combatant, Values given,
                         std::optional<Draft>& ticked) {
    std::erase_if(given, [&](const auto& each) { return !combatant.fields.contains(each.first); });
    if (given.empty()) {
        return likeliestTestFor(situation, combatant).id;
    }
    Draft& draft = ticked ? *ticked : ticked.emplace(situation);
    draft.setFields(combatant.id, given);
    return likeliestTestFor(draft, *draft.find(combatant.id)).id;
}

/// Whoever asks for a quick test wants dice.
const Table& firstToRoll(const RuleSet& rules, const Table& suggested) {
    const auto rolls = [](const Table* test) {
        return !test->pools.empty() ||
               std::ranges::any_of(test->rows, [](const Row& row) { return !row.then.empty(); });
    };
    const std::vector<const Table*> tests = rules.testsOf(Level::Combatant);
    const auto first = std::ranges::find_if(tests, rolls);
    return rolls(&suggested) || first == tests.end() ? suggested : **first;
}

TakeTests quickTestOf(const Rules& offered, const TestSelection& selection, const Situation& situation) {
    if (offered->tables.empty()) {
        return {.rules = offered};
    }
    Values given = selection.shared;
    for (const Variable& field : offered->fields) {
        if (field.required) {
            given.emplace(field.id, field.initial);
        }
    }
    Draft table(situation);
    const RuleSet& rules = table.adopt(offered);
    const Table& test = selection.test.empty() ? firstToRoll(rules, likeliestTestFor(table, standIn(rules, given)))
                                               : rules.offered(selection.test);
    return {.requests = {{.rules = rules.id, .test = test.id, .given = acceptedBy(rules, test, given)}},
            .rules = offered};
}

} // namespace

const RosterMembers& TestSelection::members() const {
    static const RosterMembers none;
    const auto* chosen = as<RosterMembers>();
    return chosen != nullptr ? *chosen : none;
}

Values TestSelection::ownTicksOf(CombatantId who) const {
    const auto found = members().own.find(who);
    return found != members().own.end() ? found->second : Values();
}

TakeTests testsFor(const TestSelection& selection, const Situation& situation) {
    if (const auto* chosen = selection.as<ChosenBody>()) {
        const Table& test = chosen->rules->offered(selection.test);
        return {.requests = {{.rules = chosen->rules->id,
                              .test = test.id,
                              .given = acceptedBy(*chosen->rules, test, selection.shared),
                              .of = chosen->body}},
                .rules = chosen->rules};
    }
    if (const auto* quick = selection.as<QuickTest>()) {
        return quickTestOf(quick->rules, selection, situation);
    }
    TakeTests tests;
    std::optional<Draft> ticked;
    const std::vector<CombatantId>& members = selection.members().who;
    for (const CombatantId who : members) {
        const Combatant& combatant = *situation.state().combatant(who);
        const bool likeFirst = combatant.rules == situation.state().combatant(members.front())->rules;
        Values given = selection.ownTicksOf(who);
        if (likeFirst) {
            given.insert(selection.shared.begin(), selection.shared.end());
        }
        TestRequest request{.who = who,
                            .test = likeFirst && !selection.test.empty()
                                        ? selection.test
                                        : suggestedFor(situation, combatant, given, ticked)};
        if (selection.original) {
            request = *std::ranges::find(selection.original->entry.requests, request.who, &TestRequest::who);
        }
        const RuleSet& rules = rulesOffering(situation, combatant, request.test, request.rules);
        const Table* test = &rules.offered(request.test);
        request.rules = rules.id;
        request.given = acceptedBy(rules, *test, std::move(given));
        if (!selection.original) {
            request.given = withOffers(*test, {.rules = &rules, .roster = &situation, .self = &combatant},
                                       std::move(request.given));
        }
        tests.requests.push_back(std::move(request));
    }
    const auto alike = [&](const TestRequest& request) {
        return request.rules == tests.requests.front().rules && request.test == tests.requests.front().test;
    };
    tests.together = selection.original ? selection.original->entry.together
                                        : tests.requests.size() > 1 && std::ranges::all_of(tests.requests, alike);
    return tests;
}

bool isAmendable(const Situation& situation, const TestRequest& request) {
    const Rules& rules = situation.rulesInUse(request.rules);
    return request.who && (!rules || rules->programme() == nullptr || !rules->programme()->takes(request.test));
}

} // namespace standfast::ui
