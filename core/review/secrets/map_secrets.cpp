#include "review/secrets/map_secrets.h"

namespace standfast {

MapSecrets::MapSecrets(const Situation& now) : reader_(now.state().map->sheet.inUse ? readerOf(now) : Viewer()) {}

bool MapSecrets::hides(const Entry& entry) const {
    return keepsAny() && reader_.sides->empty() && entry.headline.secret && holdsEvent<MapChanged>(entry.events);
}

State MapSecrets::without(State state) const {
    if (keepsAny()) {
        state.map = {};
        state.battle.meeting.reset();
    }
    return state;
}

std::vector<Event> MapSecrets::without(std::vector<Event> events) const {
    if (!keepsAny()) {
        return events;
    }
    std::erase_if(events, [](const Event& each) {
        return std::holds_alternative<MapChanged>(each) || std::holds_alternative<MeetingJoined>(each);
    });
    for (Event& event : events) {
        if (auto* whole = std::get_if<StateRestored>(&event)) {
            whole->state = without(whole->state);
        } else if (auto* rest = std::get_if<RestOfStateRestored>(&event)) {
            rest->state = without(rest->state);
        }
    }
    return events;
}

} // namespace standfast
