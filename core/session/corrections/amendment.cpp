#include "session/corrections/amendment.h"

#include "base/lookup.h"
#include "base/result.h"
#include "campaign/queries/programmed.h"

#include <functional>
#include <map>
#include <tuple>

namespace standfast {
namespace {

void forEachPair(std::vector<TestRequest>& requests, const std::vector<TestRequest>& newer,
                 const std::function<void(TestRequest&, const TestRequest&)>& visit) {
    const auto keyFor = [](const TestRequest& each) {
        return std::tuple(each.who, each.of.side, each.of.group, each.test);
    };
    std::multimap<decltype(keyFor({})), TestRequest*> unpaired;
    for (TestRequest& request : requests) {
        unpaired.emplace(keyFor(request), &request);
    }
    for (const TestRequest& request : newer) {
        const auto [found, end] = unpaired.equal_range(keyFor(request));
        if (found == end) {
            refuse("An amendment keeps the same test and the same combatants. To change those, strike it out, or "
                   "choose Correct in the window.");
        }
        visit(*unpaired.extract(found).mapped(), request);
    }
}

/// The foe, where `requests` are a melee and the losses that were entered with it.
std::optional<CombatantId> foeOfMelee(const std::vector<TestRequest>& requests, const Situation& before) {
    const Rules rules = requests.size() > 1 ? before.rulesInUse(requests.front().rules) : nullptr;
    if (!rules || requests.front().test != rules->hosting.melee.step ||
        requests.back().test != rules->hosting.losses.step) {
        return std::nullopt;
    }
    const auto* foe = std::get_if<CombatantId>(&valueOf(requests.front().given, rules->hosting.melee.other));
    return foe != nullptr ? std::optional(*foe) : std::nullopt;
}

} // namespace

bool isOfOneCombatant(const Amendable& original) {
    const std::vector<TestRequest>& requests = original.entry.requests;
    return !requests.empty() && requests.front().who && !isProgrammedMove(original.entry) &&
           (requests.size() == 1 || foeOfMelee(requests, original.before));
}

Correction::Amend byAnother(const Amendable& original, CombatantId who) {
    Correction::Amend edit{.requests = original.entry.requests, .whole = true};
    const std::optional<CombatantId> mistaken = edit.requests.front().who;
    const RuleSet& rules = original.before.rules(edit.requests.front().rules);
    for (TestRequest& each : edit.requests) {
        if (each.who == mistaken) {
            each.who = who;
            each.forced.clear();
            // What the roster keeps was said of the other one.
            std::erase_if(each.given, [&](const auto& given) { return withId(rules.inputs, given.first) == nullptr; });
        }
    }
    return edit;
}

Correction::Amend asAnotherTest(const Amendable& original, const Table& test) {
    TestRequest request = original.entry.requests.front();
    const RuleSet& rules = original.before.rules(request.rules);
    request.test = test.id;
    request.forced.clear();
    std::erase_if(request.given, [&](const auto& given) {
        return withId(rules.inputs, given.first) != nullptr && !contains(test.inputs, given.first);
    });
    return {.requests = {request}, .whole = true};
}

TakeTests amended(TakeTests tests, const Correction::Amend& edit, const Entry& was, const Situation& before) {
    if (edit.whole) {
        tests.requests = edit.requests;
        tests.capsLosses = false;
        tests.readings.reset();
        return tests;
    }
    const auto formerFoe = foeOfMelee(tests.requests, before);
    int changed = 0;
    bool overrules = false;
    forEachPair(tests.requests, edit.requests, [&](TestRequest& request, const TestRequest& asked) {
        if (asked.forced != request.forced) {
            overrules = true;
            request.forced = asked.forced;
        } else if (asked.given != request.given) {
            request.forced.clear(); // With new factors, the dice speak again.
        }
        changed += static_cast<int>(asked.given != request.given);
        request.given = asked.given;
    });
    if (isProgrammedMove(was) && changed > 1) {
        refuse("A general's move holds many rolls, and they cannot all be amended at once. Amend or overrule one of "
               "them.");
    }
    const auto foe = foeOfMelee(tests.requests, before);
    for (TestRequest& request : tests.requests) {
        request.who = formerFoe && foe && request.who == formerFoe ? foe : request.who;
        if (!edit.faces.empty() && !overrules && (!edit.facesOf || edit.facesOf == request.who)) {
            request.forced.clear();
        }
    }
    tests.capsLosses = changed == 0;
    tests.correctsDiceOf = edit.facesOf;
    tests.readings.reset();
    return tests;
}

void takeRequests(std::vector<TestRequest>& requests, const std::vector<TestRequest>& newer) {
    forEachPair(requests, newer, [](TestRequest& request, const TestRequest& taken) { request = taken; });
}

} // namespace standfast
