#include "map/rest.h"

#include "base/lookup.h"
#include "campaign/commands/aftermath.h"
#include "map/map_rules.h"

namespace standfast {

int restAfterDay(const Force& force, const CampaignMap& map, const ForceStrengths& strengths) {
    const auto strength = strengths.find(force.id);
    if (strength == strengths.end()) {
        return 0;
    }
    if (strength->second.left >= strength->second.full) {
        return force.rest - (force.rest % mapRules().restDays);
    }
    const Place* place = force.at.isOnRoad() ? nullptr : withKey(map.places, force.at.place);
    if (place == nullptr || place->holder != force.side || force.arrived >= map.calendar.day) {
        return force.rest;
    }
    return force.rest + (place->home == force.side ? mapRules().homeRest : 1);
}

std::vector<ForceId> restedForces(const CampaignMap& map) {
    std::vector<ForceId> rested;
    for (const Force& each : map.forces) {
        if (each.rest >= mapRules().restDays) {
            rested.push_back(each.id);
        }
    }
    return rested;
}

void playCommand(Draft& draft, const Recuperate& command) {
    if (command.forces.empty()) {
        return;
    }
    MapDraft edit(draft);
    for (const ForceId id : command.forces) {
        Force* force = withKey(edit.map.forces, id);
        if (force == nullptr || !edit.isAfoot(*force)) {
            continue;
        }
        for (const CombatantId who : edit.strengths.at(id).units) {
            addReplacements(draft, who, force->rest / mapRules().restDays);
        }
        force->rest %= mapRules().restDays;
    }
    edit.recount();
}

} // namespace standfast
