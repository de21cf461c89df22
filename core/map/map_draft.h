#pragma once

#include "campaign/commands/draft.h"
#include "map/forces.h"

namespace standfast {

/// A copy of the map for a command to work on.
class MapDraft {
public:
    explicit MapDraft(Draft& draft) : map(*draft.state().map), strengths(strengthsOf(draft)), draft_(&draft) {}

    /// Lets each side look around, and records all that has changed as one event.
    void record();
    /// After a change to the roster, or to who is in which force. It records what has changed so far.
    void recount();

    [[nodiscard]] const State& state() const { return draft_->state(); }
    [[nodiscard]] bool isAfoot(const Force& force) const { return strengths.contains(force.id); }
    [[nodiscard]] bool hasEnemyAt(const Whereabouts& at, SideId side) const;
    /// Puts it somewhere without marching, and ends its march.
    void put(Force& force, const Whereabouts& at) const;

    CampaignMap map;
    ForceStrengths strengths;

private:
    Draft* draft_;
};

} // namespace standfast
