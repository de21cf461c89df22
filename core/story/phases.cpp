#include "story/phases.h"

#include <numeric>

namespace standfast {
namespace {

using What = Happening::Kind;

int weightOfAll(std::span<const Happening> happenings) {
    return std::accumulate(happenings.begin(), happenings.end(), 0,
                           [](int sum, const Happening& each) { return sum + weightOf(each); });
}

/// Something new starts in it, or something has ended in the turn before.
bool isFreshStart(const Phase& before, const Phase& turn) {
    const auto has = [](const Phase& phase, std::initializer_list<What> kinds) {
        return std::ranges::any_of(phase.happenings,
                                   [&](const Happening& each) { return std::ranges::count(kinds, each.kind) > 0; });
    };
    return has(turn, {What::Plan, What::Arrival, What::Ambush}) ||
           has(before, {What::Capture, What::Surrender, What::Destruction});
}

/// The places among `turns` at which a later phase begins.
std::set<std::size_t> naturalStarts(const std::vector<Phase>& turns) {
    constexpr std::size_t forThree = 4;
    constexpr std::size_t forFour = 14;
    const std::size_t count = std::min<std::size_t>(turns.size(), 2 + static_cast<int>(turns.size() >= forThree) +
                                                                      static_cast<int>(turns.size() >= forFour));
    std::vector<double> before{0};
    for (const Phase& turn : turns) {
        before.push_back(before.back() + weightOfAll(turn.happenings) + weightOfNews);
    }
    std::set<std::size_t> starts;
    for (std::size_t phase = 1; phase < count; ++phase) {
        const auto fault = [&](std::size_t at) {
            return std::abs((before[at] / before.back()) - (static_cast<double>(phase) / static_cast<double>(count))) -
                   (isFreshStart(turns[at - 1], turns[at]) ? 0.07 : 0);
        };
        std::size_t best = starts.empty() ? 1 : *starts.rbegin() + 1;
        for (std::size_t at = best; at + count - phase <= turns.size(); ++at) {
            best = fault(at) < fault(best) ? at : best;
        }
        starts.insert(best);
    }
    return starts;
}

} // namespace

int weightOf(const Happening& happening) {
    using enum Happening::Kind;
    switch (happening.kind) {
    case Blow:
        return (2 * std::clamp(happening.blow.lost, 0, 8)) + (happening.blow.margin ? 3 : 0);
    case Move:
        return 0;
    case Reaction:
        return happening.tone == Tone::Bad ? 3 : 1;
    case Ambush:
        return 50;
    case Surrender:
    case Break:
        return 45;
    case Destruction:
    case Rout:
        return 40;
    case Capture:
        return 35;
    case Rally:
        return happening.unlikely ? 30 : 4;
    case Departure:
        return 10;
    case Arrival:
    case Plan:
    case SideState:
    case Marked:
        break;
    }
    return weightOfNews;
}

std::vector<Phase> turnsOf(std::span<const Happening> happenings) {
    std::vector<Phase> turns;
    while (!happenings.empty()) {
        const int turn = happenings.front().turn;
        const auto count = std::ranges::find_if(happenings, [&](const Happening& each) { return each.turn != turn; }) -
                           happenings.begin();
        turns.push_back({turn, turn, happenings.first(count)});
        happenings = happenings.subspan(count);
    }
    return turns;
}

std::vector<Phase> phasesOf(std::span<const Happening> happenings, const std::set<int>& kept) {
    const std::vector<Phase> turns = turnsOf(happenings);
    std::set<std::size_t> loose = naturalStarts(turns);
    std::set<std::size_t> starts{0};
    for (const int turn : kept) {
        const auto at =
            static_cast<std::size_t>(std::ranges::lower_bound(turns, turn, {}, &Phase::firstTurn) - turns.begin());
        const auto distance = [&](std::size_t each) { return std::max(each, at) - std::min(each, at); };
        if (at < turns.size() && starts.insert(at).second && !loose.empty()) {
            loose.erase(std::ranges::min(loose, {}, distance));
        }
    }
    starts.merge(loose);
    std::vector<Phase> phases;
    for (std::size_t at = 0; at < turns.size(); ++at) {
        if (starts.contains(at)) {
            phases.push_back(turns[at]);
        } else {
            Phase& last = phases.back();
            last = {last.firstTurn,
                    turns[at].lastTurn,
                    {last.happenings.data(), last.happenings.size() + turns[at].happenings.size()}};
        }
    }
    return phases;
}

} // namespace standfast
