#include "map/forces.h"

#include "base/lookup.h"
#include "campaign/commands/battle_commands.h"
#include "campaign/queries/participation.h"
#include "map/map_rules.h"

namespace standfast {

ForceStrengths strengthsOf(const Situation& situation) {
    ForceStrengths all;
    if (situation.state().map->forces.empty()) {
        return all;
    }
    const std::set<CombatantId> lost = lostForGood(situation);
    for (const Force& force : situation.state().map->forces) {
        for (const CombatantId who : force.members) {
            const Combatant* unit = situation.find(who);
            if (unit == nullptr || unit->side != force.side || lost.contains(who)) {
                continue;
            }
            const RuleSet& rules = situation.rules(unit->rules);
            ForceStrength& sum = all[force.id];
            sum.units.push_back(who);
            const auto strength = strengthOf(rules, *unit);
            const int full = std::max(1, recoverableLossOf(rules, *unit).full);
            // The roster learns of a hidden force's rest only when it fights, lest that show where it has been.
            const int rested = std::min(force.rest / mapRules().restDays,
                                        full - (strength ? strength->first : 1) - unit->service.prisoners);
            const int left = strength ? strength->first + std::max(0, rested) : 1;
            sum.left += left;
            sum.inSight += unit->hidden ? 0 : left;
            sum.full += strength ? std::max(left, full - unit->service.prisoners) : full;
        }
    }
    return all;
}

std::vector<const Force*> forcesAt(const CampaignMap& map, const ForceStrengths& strengths, const Whereabouts& at) {
    std::vector<const Force*> there;
    for (const Force& each : map.forces) {
        if (each.at == at && strengths.contains(each.id)) {
            there.push_back(&each);
        }
    }
    return there;
}

bool isFightingMeeting(const State& state) {
    return state.battle.meeting && !state.battle.isOver();
}

bool isBetweenBattles(const State& state) {
    return state.map->sheet.inUse && !isFightingMeeting(state) && state.battle.stage != Stage::Fighting;
}

std::vector<Meeting> openMeetings(const State& state, const CampaignMap& map, const ForceStrengths& strengths) {
    std::vector<Meeting> open;
    for (Meeting meeting : map.war.meetings) {
        if (isFightingMeeting(state) && state.battle.meeting->meeting.at == meeting.at) {
            open.insert(open.begin(), meeting); // Even if one side has been destroyed by now.
            continue;
        }
        std::vector<SideId> there;
        for (const Force* each : forcesAt(map, strengths, meeting.at)) {
            there.push_back(each->side);
            if (!contains(meeting.sides, each->side)) {
                meeting.sides.push_back(each->side);
            }
        }
        std::erase_if(meeting.sides, [&](SideId side) { return !contains(there, side); });
        if (meeting.sides.size() > 1) {
            open.push_back(std::move(meeting));
        }
    }
    return open;
}

std::vector<Meeting> openMeetings(const Situation& situation) {
    const State& state = situation.state();
    return state.map->war.meetings.empty() ? std::vector<Meeting>()
                                           : openMeetings(state, *state.map, strengthsOf(situation));
}

std::vector<CombatantId> unassignedIn(const Situation& situation) {
    std::set<CombatantId> placed = lostForGood(situation);
    for (const auto& [id, strength] : strengthsOf(situation)) {
        placed.insert(strength.units.begin(), strength.units.end());
    }
    std::vector<CombatantId> rest;
    for (const auto& each : situation.state().roster) {
        if (!placed.contains(each->id)) {
            rest.push_back(each->id);
        }
    }
    return rest;
}

} // namespace standfast
