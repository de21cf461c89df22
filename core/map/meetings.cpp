#include "map/meetings.h"

#include "base/lookup.h"
#include "base/result.h"
#include "map/sight.h"
#include <ranges>

namespace standfast {
namespace {

/// The place that it came from; or else a neighbour, for choice one of its own and the nearest to its home.
std::optional<PlaceId> refugeOf(const CampaignMap& map, const ForceStrengths& strengths, const Force& force) {
    const auto isFree = [&](PlaceId place) {
        return std::ranges::all_of(forcesAt(map, strengths, {place}),
                                   [&](const Force* each) { return each->side == force.side; });
    };
    std::set<PlaceId> enemysRear;
    for (const Force* each : forcesAt(map, strengths, force.at)) {
        if (each->side != force.side && !each->trail.empty()) {
            enemysRear.insert(each->trail.back());
        }
    }
    const auto back = std::views::reverse(force.trail);
    const auto came = std::ranges::find_if(back, [&](PlaceId each) { return Whereabouts{each} != force.at; });
    if (came != back.end() && isFree(*came)) {
        return *came;
    }
    const RoadNet net(map.places, map.roads);
    const auto home = std::ranges::find(map.places, force.side, &Place::home);
    const Routes fromHome = home == map.places.end() ? Routes() : net.routesFrom({home->id});
    std::vector<std::tuple<bool, bool, int, int, PlaceId>> choices;
    for (const RoadNet::Link& link : net.neighboursOf(force.at)) {
        if (isFree(link.to)) {
            choices.emplace_back(enemysRear.contains(link.to),
                                 holderKnownTo(*withKey(map.places, link.to), force.side) != force.side,
                                 fromHome.daysTo(link.to).value_or(maxNumber), link.days, link.to);
        }
    }
    return choices.empty() ? std::nullopt : std::optional(std::get<PlaceId>(std::ranges::min(choices)));
}

/// It goes back along its trail, so that a second defeat takes it further back and not past its pursuer.
void fallBack(MapDraft& edit, Force& force, PlaceId refuge) {
    const auto retraced = std::ranges::find(std::views::reverse(force.trail), refuge);
    force.trail.erase(retraced == force.trail.rend() ? force.trail.begin() : std::prev(retraced.base()),
                      force.trail.end());
    edit.put(force, {refuge});
}

std::vector<Force*> forcesOf(MapDraft& edit, const Meeting& meeting, SideId side) {
    std::vector<Force*> own;
    for (Force& each : edit.map.forces) {
        if (each.at == meeting.at && each.side == side) {
            own.push_back(&each);
        }
    }
    return own;
}

/// Gives those that have nowhere to go.
std::vector<Force*> sendBack(MapDraft& edit, const Meeting& meeting, SideId side) {
    std::vector<Force*> trapped;
    for (Force* each : forcesOf(edit, meeting, side)) {
        if (const auto refuge = refugeOf(edit.map, edit.strengths, *each)) {
            fallBack(edit, *each, *refuge);
        } else {
            trapped.push_back(each);
        }
    }
    return trapped;
}

void awardPlace(MapDraft& edit, const Whereabouts& at) {
    const std::vector<const Force*> left = forcesAt(edit.map, edit.strengths, at);
    if (!at.isOnRoad() && !left.empty() && !edit.hasEnemyAt(at, left.front()->side)) {
        takePlace(*withKey(edit.map.places, at.place), left.front()->side, edit.state().sides);
    }
}

void surrender(Draft& draft, MapDraft& edit, Force& force) {
    if (!edit.isAfoot(force)) {
        return;
    }
    for (const CombatantId who : edit.strengths.at(force.id).units) {
        ServiceStatus service = draft.find(who)->service;
        service.atFinish = service.atFinish.value_or(service.presence);
        service.presence = Presence::Prisoner;
        draft.record(ServiceSet{who, service});
    }
    // If they are ever set free, that is where they will be.
    if (const auto home = std::ranges::find(edit.map.places, force.side, &Place::home); home != edit.map.places.end()) {
        edit.put(force, {home->id});
        force.trail.clear();
    }
}

void countBattle(MapDraft& edit, const MeetingFought& fought, SideId winner, int count) {
    for (const Force& was : fought.forces) {
        if (Force* force = withKey(edit.map.forces, was.id)) {
            Commander& commander = force->commander;
            int& decided = winner == force->side ? commander.won : commander.lost;
            int& record = winner == SideId{} ? commander.drawn : decided;
            record = std::max(0, record + count);
        }
    }
}

/// Where no one has won, the first to come stays; but a side that cannot leave stays before one that can.
SideId sideThatStays(const Draft& draft, const MapDraft& edit, const Meeting& meeting) {
    std::vector<SideId> standing = meeting.sides;
    std::erase_if(standing,
                  [&](SideId side) { return leaderOf(edit.map, edit.strengths, meeting.at, side) == nullptr; });
    const auto trapped =
        std::ranges::find_if(standing, [&](SideId side) { return !canWithdraw(draft, meeting, side); });
    if (trapped != standing.end()) {
        return *trapped;
    }
    return standing.empty() ? SideId{} : standing.front();
}

void settle(Draft& draft, const MeetingFought& fought) {
    MapDraft edit(draft);
    const BattleState& battle = draft.state().battle;
    const Meeting& meeting = fought.meeting;
    const SideId winner = contains(meeting.sides, battle.card.winner) ? battle.card.winner : SideId{};
    const SideId stays = winner != SideId{} ? winner : sideThatStays(draft, edit, meeting);
    for (const SideId side : meeting.sides) {
        for (Force* trapped : side == stays ? std::vector<Force*>() : sendBack(edit, meeting, side)) {
            if (winner != SideId{}) {
                surrender(draft, edit, *trapped);
            }
        }
    }
    countBattle(edit, fought, winner, 1);
    std::erase_if(edit.map.war.meetings, [&](const Meeting& each) { return each.at == meeting.at; });
    edit.map.war.battles.push_back({battle.number, fought.day, meeting.at, winner});
    if (Place* place = meeting.at.isOnRoad() ? nullptr : withKey(edit.map.places, meeting.at.place);
        place != nullptr && battle.field.isInUse()) {
        place->ground = battle.field.sectors;
    }
    edit.recount();
    awardPlace(edit, meeting.at);
    edit.record();
}

/// The force that it was as the battle began, or that it has been split from since; or null.
const Force* originOf(const Force& force, const MeetingFought& fought) {
    const auto hasFought = [&](CombatantId who) {
        return std::ranges::any_of(fought.forces, [&](const Force& each) { return contains(each.members, who); });
    };
    auto found = std::ranges::find(fought.forces, force.id, &Force::id);
    if (found == fought.forces.end() && !force.members.empty() && std::ranges::all_of(force.members, hasFought)) {
        found = std::ranges::find_if(fought.forces,
                                     [&](const Force& each) { return contains(each.members, force.members.front()); });
    }
    return found == fought.forces.end() ? nullptr : &*found;
}

/// True where some who fought have since joined a force that did not.
bool hasMingled(const CampaignMap& map, const MeetingFought& fought) {
    return std::ranges::any_of(map.forces, [&](const Force& force) {
        return originOf(force, fought) == nullptr && std::ranges::any_of(fought.forces, [&](const Force& was) {
                   return std::ranges::find_first_of(force.members, was.members) != force.members.end();
               });
    });
}

/// False where the map has moved on too far for that.
bool takeBack(Draft& draft, const MeetingFought& fought, const State& before) {
    MapDraft edit(draft);
    CampaignMap& map = edit.map;
    const Whereabouts& at = fought.meeting.at;
    const Road* road = withKey(map.roads, std::pair(at.place, at.towards));
    const bool stillThere =
        at.isOnRoad() ? road != nullptr && at.halfDays < 2 * road->days : withKey(map.places, at.place) != nullptr;
    if (!stillThere || map.calendar.day != fought.day || map.war.battles.empty() ||
        map.war.battles.back().battle != draft.state().battle.number || hasMingled(map, fought)) {
        return false;
    }
    countBattle(edit, fought, map.war.battles.back().winner, -1);
    map.war.battles.pop_back();
    const RoadNet net(map.places, map.roads);
    for (Force& force : map.forces) {
        const Force* was = originOf(force, fought);
        if (was == nullptr) {
            continue;
        }
        force.at = at;
        force.arrived = was->arrived;
        force.trail = was->trail;
        std::erase_if(force.trail, [&](PlaceId each) { return withKey(map.places, each) == nullptr; });
        force.route = was->route.empty() ? was->route : net.routesFrom(at).routeTo(was->route.back());
        for (const CombatantId who : force.members) {
            if (const Combatant* unit = before.find(who);
                unit != nullptr && unit->service.presence == Presence::Prisoner && unit->service.atFinish) {
                ServiceStatus service = unit->service;
                service.presence = *std::exchange(service.atFinish, std::nullopt);
                draft.record(ServiceSet{who, service});
            }
        }
    }
    if (Place* place = fought.place ? withKey(map.places, fought.place->id) : nullptr) {
        place->holder = withId(draft.state().sides, fought.place->holder) != nullptr ? fought.place->holder : SideId{};
    }
    map.war.meetings.insert(map.war.meetings.begin(), fought.meeting);
    edit.recount();
    return true;
}

} // namespace

Meeting firstMeeting(const Situation& situation) {
    const std::vector<Meeting> meetings = openMeetings(situation);
    if (meetings.empty()) {
        refuse("No forces have met, so there is nothing to settle. March, and let days pass.");
    }
    return meetings.front();
}

void requireNoMeetingWaits(const Situation& situation) {
    if (!isFightingMeeting(situation.state()) && !openMeetings(situation).empty()) {
        refuse("Forces have met on the map, and their battle is not set up yet. Choose to fight that meeting, or "
               "settle it by dice.");
    }
}

const Force* leaderOf(const CampaignMap& map, const ForceStrengths& strengths, const Whereabouts& at, SideId side) {
    const Force* leader = nullptr;
    for (const Force* each : forcesAt(map, strengths, at)) {
        if (each->side == side && (leader == nullptr || strengths.at(each->id).left > strengths.at(leader->id).left)) {
            leader = each;
        }
    }
    return leader;
}

bool canWithdraw(const Situation& situation, const Meeting& meeting, SideId side) {
    const CampaignMap& map = *situation.state().map;
    const ForceStrengths strengths = strengthsOf(situation);
    return std::ranges::all_of(forcesAt(map, strengths, meeting.at), [&](const Force* each) {
        return each->side != side || refugeOf(map, strengths, *each).has_value();
    });
}

void playCommand(Draft& draft, const AvoidBattle& command) {
    const Meeting meeting = firstMeeting(draft);
    if (isFightingMeeting(draft.state()) && draft.state().battle.stage != Stage::SettingUp) {
        refuse("The fighting has begun. Finish the battle, and the loser will fall back.");
    }
    const SideId side = command.withdrawing.value_or(SideId{});
    if (command.withdrawing && !contains(meeting.sides, side)) {
        refuse("{} has no force in this meeting, so it cannot withdraw. Choose a side that has.",
               draft.state().side(side).name);
    }
    if (command.withdrawing && !canWithdraw(draft, meeting, side)) {
        refuse("{} has nowhere to withdraw to that is free of the enemy. Fight, or call the meeting off.",
               draft.sideName(side));
    }
    if (isFightingMeeting(draft.state())) {
        draft.record(MeetingJoined{});
    }
    MapDraft edit(draft);
    if (command.withdrawing) {
        sendBack(edit, meeting, side);
        awardPlace(edit, meeting.at);
    } else {
        std::erase_if(edit.map.war.meetings, [&](const Meeting& each) { return each.at == meeting.at; });
    }
    edit.record();
}

void followBattleOnMap(Draft& draft, const State& before) {
    const BattleState& was = before.battle;
    const BattleState& battle = draft.state().battle;
    if (!battle.meeting ||
        (battle.isOver() == was.isOver() && (!was.isOver() || battle.card.winner == was.card.winner))) {
        return;
    }
    const MeetingFought fought = *battle.meeting;
    if (was.isOver() && !takeBack(draft, fought, before)) {
        if (!battle.isOver()) {
            refuse("The map has moved on since this battle ended. To fight on, undo what was done there first.");
        }
        return;
    }
    if (battle.isOver()) {
        settle(draft, fought);
    }
}

} // namespace standfast
