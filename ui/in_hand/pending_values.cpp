// What the test in hand comes to, for those who show it. pending_test.cpp has what changes it.

#include "narration/roster_summary.h"
#include "ui/in_hand/pending_test.h"

#include <QScopedValueRollback>
#include <algorithm>

namespace standfast::ui {

EditMany PendingTest::fieldsToKeep() const {
    EditMany kept;
    for (const CombatantId who : members()) {
        const Combatant* combatant = document_->state().find(who);
        if (!isRosterTest() || combatant == nullptr) {
            continue;
        }
        Values ticked = selection_.ownTicksOf(who);
        if (const Combatant* first = document_->state().find(members().front());
            first != nullptr && first->rules == combatant->rules) {
            ticked.insert(selection_.shared.begin(), selection_.shared.end());
        }
        std::erase_if(ticked, [&](const auto& tick) {
            return !combatant->fields.contains(tick.first) || tick.second == Value(who);
        });
        // One that is as it was goes with the rest, or it might give way to what they bring with them.
        if (std::ranges::any_of(ticked,
                                [&](const auto& tick) { return combatant->fields.at(tick.first) != tick.second; })) {
            kept.edits.push_back({.who = who, .fields = std::move(ticked)});
        }
    }
    return kept;
}

void PendingTest::keepFields() {
    if (const EditMany kept = fieldsToKeep(); !kept.edits.empty() && !rolling_ && !keeping_) {
        const QScopedValueRollback guard(keeping_, true);
        document_->run(kept);
    }
}

const TestPreview* PendingTest::testPreview() const {
    const auto& all = preview_.tests;
    const auto found = std::ranges::find_if(
        all, [&](const TestPreview& each) { return !adjusting() || each.taker.id() == adjusting(); });
    return found == all.end() ? nullptr : &*found;
}

std::optional<std::pair<Value, Origin>> PendingTest::valueOf(const Variable& input) const {
    const TestPreview* shown = testPreview();
    if (shown == nullptr || !shown->inputs.contains(input.id)) {
        return std::nullopt;
    }
    const Value& value = shown->inputs.at(input.id);
    const auto differs = [&](const TestPreview& other) {
        return other.rules == shown->rules && valueOr(other.inputs, input.id, value) != value;
    };
    if (sharing() && std::ranges::any_of(preview_.tests, differs)) {
        return std::nullopt;
    }
    return std::pair(value, shown->origins.at(input.id));
}

SuggestedTest PendingTest::suggested() const {
    const TestPreview* shown = testPreview();
    return shown != nullptr && !members().empty()
               ? suggestedTestFor(situationFor(selection_), *shown->taker.combatant())
               : SuggestedTest();
}

std::string PendingTest::suggestedBecause() const {
    const SuggestedTest suggestion = suggested();
    return suggestion.because == nullptr
               ? ""
               : reasonFor(suggestion, situationFor(selection_), *testPreview()->taker.combatant());
}

bool PendingTest::isIdle() const {
    if (!isRosterTest() || members().size() != 1 || wanted_ || !selection_.test.empty() || !selection_.shared.empty()) {
        return false;
    }
    return testPreview() != nullptr && awaitsContact(suggested(), *testPreview()->taker.combatant());
}

const Side* PendingTest::sideThatOwes(Owing owing) const {
    const State& state = document_->state();
    const auto owes = [&](SideId side) { return !owedRequests(document_->situation(), side, owing).empty(); };
    if (const Combatant* chosen = members().empty() ? nullptr : state.find(members().front());
        chosen != nullptr && owing == Owing::Strictly && owes(chosen->side)) {
        return &state.side(chosen->side);
    }
    for (int place = 0; place < std::ssize(state.sides); ++place) {
        if (owes(state.sideAfter(place)->id)) {
            return state.sideAfter(place);
        }
    }
    return nullptr;
}

} // namespace standfast::ui
