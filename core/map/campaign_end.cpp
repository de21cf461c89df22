#include "map/campaign_end.h"

namespace standfast {
namespace {

std::optional<CampaignEnd> defeatOf(const CampaignMap& map, const ForceStrengths& strengths, SideId side) {
    for (const Place& each : map.places) {
        if (each.home == side && each.holder != side && each.holder != SideId{}) {
            return CampaignEnd{.cause = CampaignEnd::Cause::HomeTaken, .beaten = side, .home = each.id};
        }
    }
    const auto isAfoot = [&](const Force& each) { return each.side == side && strengths.contains(each.id); };
    if (std::ranges::none_of(map.forces, isAfoot)) {
        return CampaignEnd{.cause = CampaignEnd::Cause::NoForce, .beaten = side};
    }
    return std::nullopt;
}

SideId richestOf(const CampaignMap& map, const std::set<SideId>& sides) {
    std::vector<std::pair<int, SideId>> scores;
    std::ranges::transform(sides, std::back_inserter(scores),
                           [&](SideId side) { return std::pair(worthHeldBy(map.places, side), side); });
    std::ranges::sort(scores, std::greater());
    return scores.empty() || (scores.size() > 1 && scores[0].first == scores[1].first) ? SideId{} : scores[0].second;
}

} // namespace

int worthHeldBy(const std::vector<Place>& places, SideId side) {
    int sum = 0;
    for (const Place& each : places) {
        sum += each.holder == side ? each.worth : 0;
    }
    return sum;
}

std::optional<CampaignEnd> endOf(const CampaignMap& map, const ForceStrengths& strengths) {
    std::optional<CampaignEnd> end;
    std::set<SideId> left;
    for (const SideId side : map.war.sides) {
        if (const auto defeat = defeatOf(map, strengths, side)) {
            end = defeat;
        } else {
            left.insert(side);
        }
    }
    if (!end || left.size() > 1) {
        const bool timeIsUp = map.calendar.last != 0 && map.calendar.day >= map.calendar.last;
        end = timeIsUp && !map.war.sides.empty() ? std::optional(CampaignEnd()) : std::nullopt;
    }
    if (end) {
        const SideId winner = richestOf(map, left.empty() ? map.war.sides : left);
        // Where all are beaten, the winner's own defeat is not the one to tell of.
        if (const auto other = std::ranges::find_if(map.war.sides, [&](SideId side) { return side != winner; });
            end->cause != CampaignEnd::Cause::LastDay && end->beaten == winner && other != map.war.sides.end()) {
            end = defeatOf(map, strengths, *other).value_or(*end);
        }
        end->winner = winner;
    }
    return end;
}

std::optional<CampaignEnd> endOf(const Situation& situation) {
    const State& state = situation.state();
    if (state.map->war.sides.empty()) {
        return std::nullopt;
    }
    const ForceStrengths strengths = strengthsOf(situation);
    return openMeetings(state, *state.map, strengths).empty() ? endOf(*state.map, strengths) : std::nullopt;
}

} // namespace standfast
