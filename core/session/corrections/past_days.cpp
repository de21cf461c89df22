#include "session/corrections/past_days.h"

#include "base/lookup.h"
#include "base/result.h"
#include "map/rest.h"

#include <algorithm>

namespace standfast {

void requireDaysCanStand(const Entry& entry, const Situation& then, const Situation& now) {
    if (entry.headline.kind != EntryKind::Days) {
        return;
    }
    const ForceStrengths were = strengthsOf(then);
    const ForceStrengths are = strengthsOf(now);
    const std::string cure =
        translate("Undo or rewind to before those days (entry {}), and then correct it.", entry.headline.id);
    CampaignMap map = *now.state().map;
    for (const Event& event : entry.events) {
        if (const auto* change = std::get_if<MapChanged>(&event)) {
            applyChange(map, *change);
        }
        for (const Force& force : now.state().map->forces) {
            const Force* moved = withKey(map.forces, force.id);
            if (were.contains(force.id) && !are.contains(force.id) && moved != nullptr && moved->at != force.at) {
                refuse("That would destroy {}, which has marched since. {}", force.name, cure);
            }
            const auto isEnemy = [&](const Force* other) { return other->side != force.side; };
            if (!were.contains(force.id) && are.contains(force.id) &&
                std::ranges::any_of(forcesAt(map, are, force.at), isEnemy)) {
                refuse("That would bring back {}, where its enemy has marched since. {}", force.name, cure);
            }
        }
    }
}

std::vector<Event> eventsWithRestAfresh(const Entry& entry, const Situation& then, const Situation& now) {
    std::vector<Event> events = entry.events;
    if (!holdsEvent<MapChanged>(events)) {
        return events;
    }
    const ForceStrengths strengths = strengthsOf(now);
    CampaignMap old = *then.state().map;
    CampaignMap map = *now.state().map;
    for (Event& event : events) {
        auto* change = std::get_if<MapChanged>(&event);
        if (change == nullptr) {
            continue;
        }
        const std::vector<Force> oldForces = old.forces;
        const CampaignMap before = map;
        applyChange(old, *change);
        applyChange(map, *change);
        const bool dayPassed = entry.headline.kind == EntryKind::Days && map.calendar.day > before.calendar.day;
        const std::vector<Force> asRecorded = map.forces;
        for (Force& force : map.forces) {
            const Force* is = withKey(before.forces, force.id);
            const Force* was = withKey(oldForces, force.id);
            const Force* became = withKey(old.forces, force.id);
            if (is != nullptr && (dayPassed || (was != nullptr && became != nullptr && was->rest == became->rest))) {
                force.rest = is->rest;
                force.rest = dayPassed ? restAfterDay(force, map, strengths) : force.rest;
            }
        }
        if (map.forces != asRecorded) {
            change->forces = changeBetween(before, map).forces;
        }
    }
    return events;
}

} // namespace standfast
