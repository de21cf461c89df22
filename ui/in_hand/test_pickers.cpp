#include "ui/in_hand/test_pickers.h"

#include "base/lookup.h"
#include "base/text.h"
#include "campaign/commands/follow_ups.h"
#include "campaign/queries/participation.h"
#include "narration/roster_summary.h"
#include "rules/add_ons.h"
#include "ui/in_hand/steps.h"
#include "ui/theme/qt_text.h"

#include <QCoreApplication>

#include <algorithm>

namespace standfast::ui {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Choosing)
};

using Chosen = std::function<void(const Value&)>;

} // namespace

std::vector<Pick> linkPicks(const Situation& situation, Subject from, const RuleSet& own, const Variable& link,
                            const Value& current, const Chosen& chosen) {
    const auto addOn = std::ranges::find_if(situation.addOns(),
                                            [&](const Rules& each) { return withId(each->inputs, link.id) == &link; });
    const auto isFoe = [&](const auto& other) {
        return other->side != from.side() && takesPart(situation, *other) && !isGone(situation, *other);
    };
    // A name that is typed in haste must not land on a friend.
    const bool onlyFoes = link.enemy && std::ranges::any_of(situation.state().roster, [&](const auto& other) {
                              return other->side != from.side();
                          });
    const auto& followers = own.followers;
    const bool onlyFriends = followers && followers->link == link.id;
    const auto fits = [&](const auto& other) {
        return onlyFriends ? other->side == from.side() : !onlyFoes || isFoe(other);
    };
    std::multimap<int, Pick> ranked;
    for (const auto& other : situation.state().roster) {
        if (other->id != from.id() && takesPart(situation, *other) && (fits(other) || current == Value(other->id)) &&
            (addOn != situation.addOns().end() ? lackOf(situation.rules(other->rules), **addOn).empty()
                                               : other->rules == own.id)) {
            const RosterSummary summary = rosterSummaryOf(situation, *other);
            const bool paired = link.enemy && std::ranges::any_of(own.fields, [&](const Variable& field) {
                                    return field.mutual && !isBlank(valueOf(other->fields, field.id));
                                });
            const int rank = static_cast<int>(paired) + ((other->side == from.side()) == link.enemy ? 2 : 0) +
                             (summary.gone || other->hidden ? 4 : 0);
            ranked.emplace(current == Value(other->id) ? -1 : rank,
                           Pick{toQString(other->name),
                                toQString(join({other->hidden ? translate("hidden") : "",
                                                situation.sideName(other->side), summary.line},
                                               " · ")),
                                [chosen, id = other->id] { chosen(id); }});
        }
    }
    std::vector<Pick> picks;
    picks.reserve(ranked.size());
    for (auto& each : ranked) {
        picks.push_back(std::move(each.second));
    }
    return picks;
}

std::vector<std::pair<Rules, const Table*>> addOnTestsInHand(const PendingTest& pending) {
    const TestPreview* shown = pending.isRosterTest() ? pending.testPreview() : nullptr;
    return shown != nullptr ? addOnTestsFor(pending.document().situation(), *shown->taker.combatant())
                            : std::vector<std::pair<Rules, const Table*>>();
}

QString keyOfAddOnTest(const PendingTest& pending, const Table& test) {
    const Rules own = ownRulesOf(pending);
    const auto uses = [&](const auto& parts) {
        return std::ranges::any_of(parts, [&](const auto& part) { return part.key == test.key; });
    };
    return uses(own->tables) || uses(own->inputs) || uses(own->fields) ? QString() : toQString(test.key);
}

void beginAddOnTest(PendingTest& pending, Picker& picker, const std::string& test, const Values& given) {
    pending.chooseTest(test, given);
    const TestPreview* shown = pending.testPreview();
    if (shown == nullptr || shown->test->id != test) {
        return;
    }
    for (const Variable* input : shown->shown) {
        if (const auto value = pending.valueOf(*input); input->enemy && value && isBlank(value->first)) {
            const auto give = [&pending, id = input->id](const Value& other) { pending.give({{id, other}}); };
            picker.choose(toQString(join({shown->taker.name(), shown->test->name, input->label}, " · ")),
                          linkPicks(pending.document().situation(), shown->taker.subject(), *ownRulesOf(pending),
                                    *input, {}, give),
                          Picker::Keys::Filter);
            return;
        }
    }
}

void askWhoLoses(Document& document, Picker& picker, int count) {
    const Situation& situation = document.situation();
    std::vector<Pick> picks;
    for (const auto& each : situation.state().roster) {
        const RuleSet& rules = situation.rules(each->rules);
        const int left = strengthOf(rules, *each).value_or(std::pair(0, 0)).first;
        if (left > 0 && each->isPresent() && !isGone(situation, *each)) {
            const auto step = lossesRequest(situation, *each, count);
            const Command command =
                step ? Command(TakeTests{{*step}})
                     : EditCombatant{.who = each->id, .fields = {{rules.strength->left, std::max(0, left - count)}}};
            picks.push_back({toQString(each->name),
                             toQString(situation.sideName(each->side) + " · " + rosterSummaryOf(situation, *each).line),
                             [&document, command] { document.run(command); }});
        }
    }
    picks.empty() ? document.tell(Words::tr("No one in the battle has any strength to lose."))
                  : picker.choose(Words::tr("Who loses %1?").arg(count), std::move(picks), Picker::Keys::Filter);
}

void chooseTest(PendingTest& pending, Picker& picker) {
    const TestPreview* testPreview = pending.testPreview();
    if (testPreview == nullptr || pending.amended() != nullptr || pending.isAside()) {
        return;
    }
    const SuggestedTest suggested = pending.suggested();
    std::vector<Pick> picks;
    int current = 0;
    bool numbered = false;
    auto tests = testPreview->onRoster ? ownRulesOf(pending)->testsOf(Level::Combatant)
                                       : testPreview->rules->withRole(Table::Role::Test);
    const auto own = tests.size();
    for (const auto& each : addOnTestsInHand(pending)) {
        tests.push_back(each.second);
    }
    for (const Table* test : tests) {
        current = test == testPreview->test ? static_cast<int>(picks.size()) : current;
        numbered = numbered || test->numbered;
        picks.push_back({toQString(test->numbered ? test->title + " · " + test->name : test->name),
                         test == suggested.test ? Words::tr("suggested") : QString(),
                         [&pending, &picker, id = test->id, added = picks.size() >= own] {
                             added ? beginAddOnTest(pending, picker, id) : pending.chooseTest(id);
                         }});
    }
    // Tests that have numbers of their own are found by typing those.
    picker.choose(Words::tr("Which test?"), std::move(picks), numbered ? Picker::Keys::Filter : Picker::Keys::Digits,
                  current);
}

} // namespace standfast::ui
