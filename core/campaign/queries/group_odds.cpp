#include "campaign/queries/group_odds.h"

#include "base/result.h"
#include "rules/odds/odds.h"

#include <algorithm>
#include <numeric>

namespace standfast {
namespace {

/// Enough to be exact for 50 with one leader.
constexpr std::size_t mostCasesInAll = 6000;

struct Case {
    std::shared_ptr<const Situation> situation; ///< With the leaders' outcomes applied.
    Peers peers;                                ///< One run of outcomes that stands for all in this case.
    std::vector<int> key;                       ///< The tally by outcome, then the first's and the leaders' outcomes.
    double chance = 1;
};

Case extended(const Case& from, std::vector<int> key, const Participant& participant, const PreparedTest& prepared,
              const Outcome& outcome) {
    Case next{from.situation, from.peers, std::move(key), 0};
    next.peers.add(prepared.self.id(), outcome);
    if (participant.leads) {
        auto draft = std::make_shared<Draft>(*from.situation);
        applyOutcome(*draft, *participant.test, outcome, prepared.scope(), prepared.scope());
        next.situation = std::move(draft);
    }
    return next;
}

/// Keeps the likeliest `most`, scaled up to a certainty. Returns the chance of those dropped.
double prune(std::vector<Case>& cases, std::size_t most) {
    if (cases.size() <= most) {
        return 0;
    }
    std::ranges::sort(cases, std::greater(), &Case::chance);
    cases.resize(most);
    const double kept = std::accumulate(cases.begin(), cases.end(), 0.0,
                                        [](double sum, const Case& each) { return sum + each.chance; });
    for (Case& each : cases) {
        each.chance /= kept;
    }
    return 1 - kept;
}

} // namespace

GroupOdds groupOddsOf(const Situation& situation, const std::vector<Participant>& participants) {
    const RuleSet& rules = *participants.front().rules;
    const auto indexOf = [&](const Outcome& outcome) { return static_cast<int>(&outcome - rules.outcomes.data()); };
    GroupOdds odds{.outcome = &rules.outcome(participants.front().test->aim),
                   .howMany = std::vector<double>(participants.size() + 1)};
    std::vector<Case> cases{{std::make_shared<Situation>(situation), Peers(leadersAmong(participants)),
                             std::vector<int>(rules.outcomes.size())}};
    double dropped = 0;
    std::int64_t effort = 0;
    for (const Participant& participant : participants) {
        std::map<std::vector<int>, std::size_t> places;
        std::vector<Case> next;
        double own = 0;
        for (const Case& each : cases) {
            const Taker taker = participant.taker(*each.situation);
            const PreparedTest prepared = prepareTest(rules, *participant.test, taker.subject(),
                                                      participant.request.given, *each.situation, &each.peers);
            const Odds single = oddsOf(prepared);
            effort += single.effort;
            if (effort > usualEffort) {
                refuse("The odds of this group would take too long to work out.");
            }
            odds.estimated = odds.estimated || single.estimated;
            for (const OutcomeOdds& chance : single.chances) {
                const Outcome& outcome = *chance.outcome;
                std::vector<int> key = each.key;
                ++key[indexOf(outcome)];
                if (participant.leads || each.peers.all().empty()) {
                    key.push_back(indexOf(outcome));
                }
                const auto [place, fresh] = places.emplace(key, next.size());
                if (fresh) {
                    next.push_back(extended(each, std::move(key), participant, prepared, outcome));
                }
                next[place->second].chance += each.chance * chance.share;
                own += &outcome == odds.outcome ? each.chance * chance.share : 0;
            }
        }
        odds.each.push_back(own);
        odds.expected += own;
        dropped += prune(next, mostCasesInAll / participants.size());
        cases = std::move(next);
    }
    for (const Case& each : cases) {
        odds.howMany[each.key[indexOf(*odds.outcome)]] += each.chance;
    }
    constexpr double noticeable = 0.001;
    odds.estimated = odds.estimated || dropped > noticeable;
    return odds;
}

} // namespace standfast
