#include "map/marching.h"

#include "base/lookup.h"
#include "base/result.h"
#include "campaign/commands/chance_commands.h"
#include "campaign/queries/programmed.h"
#include "map/calendar.h"
#include "map/campaign_end.h"
#include "map/map_rules.h"
#include "map/map_words.h"
#include "map/programmed_marches.h"
#include "map/rest.h"
#include "map/sight.h"

namespace standfast {
namespace {

constexpr int mostDaysAtOnce = 3650;

int rollOf(DiceSource& dice, int sides) {
    return dice.roll({sides}).value_or(RolledDie{.face = 1}).face;
}

/// One day's marching, in two halves, so that enemies who start a day apart can meet between.
class DaysMarch {
public:
    explicit DaysMarch(MapDraft& draft) : draft_(&draft), net_(draft.map.places, draft.map.roads) {
        for (Force& each : draft.map.forces) {
            if (draft.isAfoot(each)) {
                columns_.push_back({&each, each.at, each.at});
            }
        }
    }

    void run() {
        for (int half = 0; half < 2; ++half) {
            for (Column& each : columns_) {
                each.from = each.force->at;
                each.to = each.halted || each.force->route.empty()
                              ? each.from
                              : net_.stepTowards(each.from, each.force->route.front());
            }
            stopPassing();
            std::ranges::for_each(columns_, [&](Column& each) { move(each); });
            haltAtEnemies();
        }
    }

private:
    struct Column {
        Force* force = nullptr;
        Whereabouts from;
        Whereabouts to;
        bool halted = false;
    };

    /// Of two enemies who would change places, the one that is at a place, or else nearer the road's start, waits.
    void stopPassing() {
        std::set<std::tuple<Whereabouts, Whereabouts, SideId>> steps;
        for (const Column& each : columns_) {
            steps.emplace(each.from, each.to, each.force->side);
        }
        for (Column& each : columns_) {
            const auto isOncoming = [&](const Side& side) {
                return side.id != each.force->side && steps.contains({each.to, each.from, side.id});
            };
            const bool waits = !each.from.isOnRoad() || (each.to.isOnRoad() && each.from < each.to);
            each.to = waits && std::ranges::any_of(draft_->state().sides, isOncoming) ? each.from : each.to;
        }
    }

    void move(Column& column) const {
        constexpr std::size_t longestTrail = 8;
        Force& force = *column.force;
        if (column.to == column.from) {
            return;
        }
        if (!column.from.isOnRoad()) {
            force.trail.push_back(column.from.place);
            force.trail.erase(force.trail.begin(),
                              force.trail.begin() + static_cast<int>(force.trail.size() > longestTrail));
        }
        force.at = column.to;
        force.arrived = draft_->map.calendar.day;
        if (!force.at.isOnRoad()) {
            force.route.erase(force.route.begin());
            column.halted = true;
        }
    }

    void haltAtEnemies() {
        std::map<Whereabouts, std::vector<const Column*>> there;
        for (const Column& each : columns_) {
            there[each.to].push_back(&each);
        }
        for (Column& each : columns_) {
            each.halted = each.halted || std::ranges::any_of(there[each.to], [&](const Column* other) {
                              return other->force->side != each.force->side && other->from != each.from;
                          });
        }
    }

    MapDraft* draft_;
    RoadNet net_;
    std::vector<Column> columns_;
};

/// In the order in which they came. Sides that came on the same day dice for it.
std::vector<SideId> inOrderOfComing(const std::map<SideId, int>& arrivals, DiceSource& dice) {
    std::vector<std::tuple<int, int, SideId>> order;
    for (const auto& each : arrivals) {
        const bool tied = std::ranges::count(arrivals, each.second, [](const auto& other) { return other.second; }) > 1;
        order.emplace_back(each.second, tied ? rollOf(dice, maxSides) : 0, each.first);
    }
    std::ranges::sort(order);
    std::vector<SideId> sides;
    std::ranges::transform(order, std::back_inserter(sides), [](const auto& each) { return std::get<SideId>(each); });
    return sides;
}

/// Meetings, who holds what, and rest.
void endDay(MapDraft& draft, DiceSource& dice) {
    CampaignMap& map = draft.map;
    std::map<Whereabouts, std::map<SideId, int>> arrivals;
    for (const Force& each : map.forces) {
        if (draft.isAfoot(each)) {
            int& first = arrivals[each.at].try_emplace(each.side, each.arrived).first->second;
            first = std::min(first, each.arrived);
            map.war.sides.insert(each.side);
        }
    }
    for (Force& each : map.forces) {
        each.rest = restAfterDay(each, map, draft.strengths);
    }
    for (const auto& [at, sides] : arrivals) {
        if (sides.size() > 1) {
            map.war.meetings.push_back({at, inOrderOfComing(sides, dice)});
        } else if (!at.isOnRoad()) {
            takePlace(*withKey(map.places, at.place), sides.begin()->first, draft.state().sides);
        }
    }
}

void requireDaysCanPass(const Draft& draft, const PassDays& command) {
    const CampaignMap& map = *draft.state().map;
    if (!map.sheet.inUse) {
        refuse("This game has no map, so it has no days to pass. Add some places first.");
    }
    if (command.most && (*command.most < 1 || *command.most > mostDaysAtOnce)) {
        refuse("From 1 to {} days can pass at once. Give a number among those.", mostDaysAtOnce);
    }
    if (const std::vector<Meeting> meetings = openMeetings(draft); !meetings.empty()) {
        const std::string where = whereInWords(viewOf(draft, {}), meetings.front().at);
        if (isFightingMeeting(draft.state())) {
            refuse("No day can pass until the battle {} is over. Finish it first.", where);
        }
        refuse("No day can pass until the meeting {} is settled. Fight, withdraw or settle it by dice.", where);
    }
    // A side that is beaten, but still has forces, could otherwise go on to change the result.
    if (const auto end = endOf(draft); end && end->cause != CampaignEnd::Cause::LastDay) {
        const ForceStrengths strengths = strengthsOf(draft);
        if (std::ranges::any_of(map.forces, [&](const Force& each) {
                return each.side != end->winner && strengths.contains(each.id);
            })) {
            refuse("{} To play on, give that side another home, or change who holds it.",
                   endInWords(viewOf(draft, {}), *end));
        }
    }
    if (const int last = map.calendar.last != 0 ? map.calendar.last : maxDay; map.calendar.day >= last) {
        refuse("The campaign’s last day was {}. To play on, give it a later one in the calendar.",
               dateInWords(map.calendar, last));
    }
}

/// Those of sides that are not programmed which are on the march.
std::vector<ForceId> playersMarching(const MapDraft& draft, const std::vector<SideId>& programmed) {
    std::vector<ForceId> marching;
    for (const Force& each : draft.map.forces) {
        if (!each.route.empty() && draft.isAfoot(each) && !contains(programmed, each.side)) {
            marching.push_back(each.id);
        }
    }
    return marching;
}

} // namespace

void playCommand(Draft& draft, const March& command) {
    MapDraft edit(draft);
    Force& force = *withKey(edit.map.forces, edit.map.force(command.force).id);
    if (!edit.isAfoot(force)) {
        refuse("{} has no one left to march. Give it units first.", force.name);
    }
    force.route.clear();
    if (command.place) {
        const Place& goal = edit.map.place(*command.place);
        const Routes routes = RoadNet(edit.map.places, edit.map.roads).routesFrom(force.at);
        if (!routes.daysTo(goal.id)) {
            refuse("{} cannot reach {}, as no road leads there. Add a road, or move it by hand.", force.name,
                   goal.name);
        }
        force.route = routes.routeTo(goal.id);
    }
    force.sent = !force.route.empty();
    edit.record();
}

Resolved passDays(Draft& draft, const PassDays& command, DiceSource& dice) {
    requireDaysCanPass(draft, command);
    MapDraft edit(draft);
    CampaignMap& map = edit.map;
    edit.record();
    const std::vector<SideId> programmed = programmedSides(draft);
    const std::vector<ForceId> awaited = playersMarching(edit, programmed);
    const int idle = programmed.empty() ? mapRules().idleDays : mapRules().watchDays;
    const int until = std::min(map.calendar.day + command.most.value_or(awaited.empty() ? idle : mostDaysAtOnce),
                               map.calendar.last != 0 ? map.calendar.last : maxDay);
    const bool hadEnded = endOf(map, edit.strengths).has_value();
    ChanceResults results;
    for (bool goesOn = true; goesOn;) {
        const int whim = rollOf(dice, maxSides);
        for (const SideId side : programmed) {
            chooseMarches(edit, side, whim);
        }
        ++map.calendar.day;
        DaysMarch(edit).run();
        endDay(edit, dice);
        edit.record();
        if (draft.state().tableNamed(map.calendar.events) != nullptr &&
            (map.calendar.day - 1) % map.calendar.every == 0) {
            Resolved rolled = consult(draft, {map.calendar.events}, dice);
            std::ranges::move(std::get<ChanceResults>(rolled.results).consulted, std::back_inserter(results.consulted));
            if (rolled.wanted) {
                return {std::move(results), rolled.wanted};
            }
        }
        goesOn = map.calendar.day < until && map.war.meetings.empty() && playersMarching(edit, programmed) == awaited &&
                 (hadEnded || !endOf(map, edit.strengths));
    }
    return {std::move(results)};
}

} // namespace standfast
