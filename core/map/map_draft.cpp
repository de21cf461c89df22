#include "map/map_draft.h"

#include "map/sight.h"

namespace standfast {

void MapDraft::record() {
    map.war.meetings = openMeetings(state(), map, strengths);
    lookAround(map, state().sides, strengths);
    if (MapChanged change = changeBetween(*state().map, map); change != MapChanged()) {
        draft_->record(std::move(change));
    }
}

void MapDraft::recount() {
    State counted = state();
    counted.map = Shared(map);
    strengths = strengthsOf({std::move(counted), draft_->book()});
    record();
}

bool MapDraft::hasEnemyAt(const Whereabouts& at, SideId side) const {
    return std::ranges::any_of(forcesAt(map, strengths, at), [&](const Force* each) { return each->side != side; });
}

void MapDraft::put(Force& force, const Whereabouts& at) const {
    force.at = at;
    force.route.clear();
    force.arrived = map.calendar.day;
}

} // namespace standfast
