#include "map/programmed_marches.h"

#include "base/lookup.h"
#include "base/text.h"
#include "campaign/queries/programmed.h"
#include "map/map_rules.h"
#include "map/meetings.h"
#include "map/road_net.h"

namespace standfast {
namespace {

/// With what its rest will give back before it fights.
int restedStrengthOf(const Force& force, const ForceStrength& strength) {
    return std::min(strength.full,
                    strength.left + (force.rest / mapRules().restDays * static_cast<int>(strength.units.size())));
}

/// What one side makes of the map on one day.
class Council {
public:
    Council(MapDraft& draft, SideId side, int whim)
        : draft_(&draft), side_(side), whim_(whim),
          view_(viewOf(draft.map, draft.state().sides, draft.strengths, {std::vector{side}})),
          net_(view_.places, view_.roads), reports_(view_.places.size()) {
        for (const MapView::Counter& each : view_.forces) {
            if (each.known) {
                const int strength = restedStrengthOf(*each.known, draft.strengths.at(each.id));
                reportOf(each.at.place).friends += each.at.isOnRoad() ? 0 : strength;
                reportOf(each.known->route.empty() ? each.at.place : each.known->route.back()).bound += 1;
            } else if (isStillLikely(each)) {
                noteEnemy(each);
            }
        }
    }

    void choose(Force& force) {
        const MapRules::Temper& temper = mapRules().temper(force.commander.temper);
        const ForceStrength& own = draft_->strengths.at(force.id);
        const int strength = restedStrengthOf(force, own);
        const bool worn = 100 * strength < temper.restsBelow * own.full;
        const PlaceId was = force.route.empty() ? force.at.place : force.route.back();
        reportOf(was).bound -= 1;
        const Routes routes = net_.routesFrom(force.at);
        std::vector<std::pair<double, PlaceId>> choices;
        for (const Place& place : view_.places) {
            const auto days = routes.daysTo(place.id);
            if (const double worth = days ? worthOf(place, temper, strength, worn) : 0; worth > 0) {
                const int favour = 100 + (place.id == was ? mapRules().constancy : 0) + whimFor(force.id, place.id);
                choices.emplace_back(worth * favour / (*days + 2), place.id);
            }
        }
        // Only the best few are worth tracing.
        constexpr std::ptrdiff_t mostTraced = 12;
        const auto end = choices.begin() + std::min(mostTraced, std::ssize(choices));
        std::ranges::partial_sort(choices, end, std::greater());
        const int together = std::max(strength, reportOf(force.at.place).friends);
        const auto best = std::find_if(choices.begin(), end, [&](const auto& choice) {
            return std::ranges::all_of(routes.routeTo(choice.second), [&](PlaceId each) {
                return 100 * (together + reportOf(each).friends) >= temper.attacksAt * reportOf(each).enemies;
            });
        });
        force.route = best == end ? std::vector<PlaceId>() : routes.routeTo(best->second);
        reportOf(best == end ? force.at.place : best->second).bound += 1;
    }

private:
    struct Report {
        int friends = 0;
        int enemies = 0;
        int bound = 0; ///< How many of its forces stay there, or are making for it.
        bool threatened = false;
    };

    Report& reportOf(PlaceId place) { return reports_[withKey(view_.places, place) - view_.places.data()]; }

    [[nodiscard]] bool isStillLikely(const MapView::Counter& enemy) const {
        return view_.isInView(enemy) || (view_.calendar.day - enemy.seen <= mapRules().remembers &&
                                         (enemy.at.isOnRoad() || !view_.inSight->contains(enemy.at.place)));
    }

    void noteEnemy(const MapView::Counter& enemy) {
        for (const RoadNet::Link& link : net_.neighboursOf(enemy.at)) {
            reportOf(link.to).threatened = true;
            // One on a road bars the way to whichever end he is not at.
            reportOf(link.to).enemies += enemy.at.isOnRoad() && reportOf(link.to).friends == 0 ? enemy.strength : 0;
        }
        reportOf(enemy.at.place).enemies += enemy.at.isOnRoad() ? 0 : enemy.strength;
    }

    double worthOf(const Place& place, const MapRules::Temper& temper, int strength, bool worn) {
        const Report& report = reportOf(place.id);
        const int worth = place.worth + (place.home != SideId{} ? mapRules().homeWorth : 0);
        const bool guardsHome = place.home == side_ && (report.threatened || place.holder != side_);
        double sum = 0;
        if (place.holder == side_) {
            sum += report.threatened ? temper.guards * worth * (guardsHome ? 2 : 0.5) : 0;
            sum += worn ? 100 * (place.home == side_ ? mapRules().homeRest : 1) : 0;
        } else if (!worn || guardsHome) {
            sum += temper.takes * (worth + 0.1);
        }
        if (report.enemies > 0 && !worn && 100 * (strength + report.friends) >= temper.attacksAt * report.enemies) {
            sum += temper.hunts * mapRules().forceWorth;
        }
        return report.enemies > 0 ? sum : sum / (1 + report.bound);
    }

    [[nodiscard]] int whimFor(ForceId force, PlaceId place) const {
        const auto mixed = (static_cast<std::uint32_t>(whim_) * 7919U + static_cast<std::uint32_t>(force) * 104'729U) *
                           (2 * static_cast<std::uint32_t>(place) + 1) * 2'654'435'761U;
        return static_cast<int>((mixed >> 12U) % (mapRules().whim + 1U));
    }

    MapDraft* draft_;
    SideId side_;
    int whim_;
    MapView view_;
    RoadNet net_;
    std::vector<Report> reports_; ///< For each place.
};

} // namespace

void chooseMarches(MapDraft& draft, SideId side, int whim) {
    Council council(draft, side, whim);
    for (Force& each : draft.map.forces) {
        if (each.side == side && draft.isAfoot(each) && (each.route.empty() || (!each.at.isOnRoad() && !each.sent))) {
            each.sent = false;
            council.choose(each);
        }
    }
}

std::optional<SideId> sideThatDeclines(const Situation& situation) {
    const CampaignMap& map = *situation.state().map;
    const std::vector<Meeting> meetings = openMeetings(situation);
    if (meetings.empty() || isFightingMeeting(situation.state())) {
        return std::nullopt;
    }
    const Meeting& meeting = meetings.front();
    const ForceStrengths strengths = strengthsOf(situation);
    const Place* place = meeting.at.isOnRoad() ? nullptr : withKey(map.places, meeting.at.place);
    for (const SideId side : meeting.sides) {
        int own = 0;
        int enemy = 0;
        for (const Force* each : forcesAt(map, strengths, meeting.at)) {
            own += each->side == side ? restedStrengthOf(*each, strengths.at(each->id)) : 0;
            enemy += each->side == side ? 0 : strengths.at(each->id).left;
        }
        if (programmeOf(situation, side) != nullptr && (place == nullptr || place->home != side) &&
            100 * own <
                mapRules().temper(leaderOf(map, strengths, meeting.at, side)->commander.temper).declinesAt * enemy &&
            canWithdraw(situation, meeting, side)) {
            return side;
        }
    }
    return std::nullopt;
}

} // namespace standfast
