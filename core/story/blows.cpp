#include "story/blows.h"

#include "base/lookup.h"
#include "campaign/queries/entry_index.h"

namespace standfast {
namespace {

/// A blow whose `lost` is the most that it can account for.
using Claim = Blow;

const TestRequest* requestOf(const Entry& entry, const TestResult& result) {
    // One unit can take the same step more than once in an entry.
    const auto isSame = [&](const auto& each) { return each.who == result.who && each.test == result.test; };
    auto earlier = std::count_if(entry.results.data(), &result,
                                 [&](const TestResult& each) { return isSame(each) && each.via.empty(); });
    const auto found =
        std::ranges::find_if(entry.requests, [&](const TestRequest& each) { return isSame(each) && earlier-- == 0; });
    return found == entry.requests.end() || !result.via.empty() ? nullptr : &*found;
}

Amounts amountsIn(const TestResult& result, const RuleSet& rules) {
    Amounts amounts;
    amounts.reserve(rules.amounts.size());
    for (const auto& each : rules.amounts) {
        const AmountGiven* given = withId(result.amounts, each.id);
        amounts.push_back(given != nullptr ? given->value : 0);
    }
    return amounts;
}

/// By what the effects of its test and its outcome do to the one whom it names.
std::vector<Claim> claimsByEffects(const TestResult& result, const Scope& scope) {
    const RuleSet& rules = *scope.rules;
    std::vector<const Effect*> effects;
    const auto gather = [&](const auto* owner) {
        if (owner != nullptr) {
            std::ranges::transform(owner->effects, std::back_inserter(effects),
                                   [](const Effect& each) { return &each; });
        }
    };
    gather(withId(rules.tables, result.test));
    gather(withId(rules.outcomes, result.outcome));
    const auto melee = std::ranges::find_if(effects, [](const Effect* each) { return each->melee != nullptr; });
    const Blow::Way way = melee != effects.end() ? Blow::Way::Melee : Blow::Way::Fire;
    std::vector<Claim> claims;
    for (const Effect* each : effects) {
        if (each->lose && each->target == Effect::Target::Linked) {
            claims.insert(claims.begin(),
                          {.by = *result.who, .on = *result.foe, .way = way, .lost = numberFrom(each->lose, scope)});
        } else if (each->lose && way == Blow::Way::Melee) {
            claims.push_back({.by = *result.foe, .on = *result.who, .way = way, .lost = numberFrom(each->lose, scope)});
        }
    }
    if (melee != effects.end() && !claims.empty() && claims.front().by == *result.who) {
        claims.front().margin = numberFrom((*melee)->melee, scope);
    }
    return claims;
}

/// What was entered for `who` together with a melee, as the turn sheet does.
int lossesEnteredFor(CombatantId who, const Entry& entry, const Hosting& host) {
    int lost = 0;
    for (const TestRequest& each : entry.requests) {
        lost += each.who == who && each.test == host.losses.step ? asNumber(valueOf(each.given, host.losses.input)) : 0;
    }
    return lost;
}

std::vector<Claim> claimsOf(const TestResult& result, const Entry& entry, const RuleSet& rules,
                            const Situation& before) {
    const TestRequest* request = requestOf(entry, result);
    const Amounts amounts = amountsIn(result, rules);
    const Values given = request != nullptr ? request->given : Values();
    std::vector<Claim> claims = claimsByEffects(result, {.rules = &rules,
                                                         .roster = &before,
                                                         .self = before.find(*result.who),
                                                         .inputs = &given,
                                                         .amounts = &amounts,
                                                         .test = result.test,
                                                         .outcome = result.outcome});
    if (!claims.empty() || request == nullptr) {
        return claims;
    }
    const Hosting& host = rules.hosting;
    if (result.test == host.fire.step) {
        return {{.by = *result.who,
                 .on = *result.foe,
                 .way = Blow::Way::Fire,
                 .lost = asNumber(valueOr(given, host.fire.input, rules.variable(host.fire.input).initial))}};
    }
    if (result.test == host.melee.step) {
        const Variable& how = rules.variable(host.melee.input);
        const Choice* chosen = withId(how.choices, asText(valueOr(given, how.id, how.initial)));
        claims = {{.by = *result.who,
                   .on = *result.foe,
                   .way = Blow::Way::Melee,
                   .lost = lossesEnteredFor(*result.foe, entry, host),
                   .margin = chosen == nullptr ? 0 : 1 - static_cast<int>(chosen - how.choices.data())}};
        if (const int own = lossesEnteredFor(*result.who, entry, host); own > 0) {
            claims.push_back({.by = *result.foe, .on = *result.who, .way = Blow::Way::Melee, .lost = own});
        }
        return claims;
    }
    // An opponent that it merely faces is not known to have done anything.
    const bool named = std::ranges::any_of(given, [&](const auto& each) {
        const Variable* input = withId(rules.inputs, each.first);
        return input != nullptr && input->enemy && !isBlank(each.second);
    });
    if (!named) {
        return {};
    }
    return {{.by = *result.foe, .on = *result.who, .lost = maxNumber},
            {.by = *result.who, .on = *result.foe, .lost = maxNumber}};
}

} // namespace

std::vector<Blow> blowsIn(const Entry& entry, const Situation& before, const Situation& after) {
    std::map<CombatantId, int> unexplained;
    for (const EntryIndexRow& row : indexRowsOf(entry, before.state(), after)) {
        unexplained[row.who] += row.losses;
    }
    std::vector<Blow> blows;
    for (const TestResult& result : entry.results) {
        const Rules& rules = after.rulesInUse(result.rules);
        if (!rules || !result.who || !result.foe || result.kind != ResultKind::Test ||
            before.find(*result.who) == nullptr) {
            continue;
        }
        for (Blow blow : claimsOf(result, entry, *rules, before)) {
            blow.result = &result - entry.results.data();
            blow.lost = std::clamp(unexplained[blow.on], 0, std::max(0, blow.lost));
            unexplained[blow.on] -= blow.lost;
            if (blow.lost > 0 || blow.way != Blow::Way::Unknown) {
                blows.push_back(blow);
            }
        }
    }
    for (const auto& each : unexplained) {
        if (each.second != 0) {
            const auto own = std::ranges::find(entry.results, each.first, &TestResult::who);
            blows.push_back({.result = static_cast<std::size_t>(own - entry.results.begin()),
                             .on = each.first,
                             .lost = each.second});
        }
    }
    std::ranges::stable_sort(blows, {}, &Blow::result);
    return blows;
}

} // namespace standfast
