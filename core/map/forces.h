#pragma once

#include "campaign/model/situation.h"

#include <map>

namespace standfast {

/// What a force can still bring to a battle. One with no strength of its own counts as one.
struct ForceStrength {
    std::vector<CombatantId> units;
    int left = 0;
    int full = 0;
    int inSight = 0; ///< What an enemy can count: `left`, without those who are hidden.
};

/// Only of forces that have someone left. The rest neither march, meet, see nor hold.
using ForceStrengths = std::map<ForceId, ForceStrength>;

ForceStrengths strengthsOf(const Situation& situation);

/// Those that are there and have someone left.
std::vector<const Force*> forcesAt(const CampaignMap& map, const ForceStrengths& strengths, const Whereabouts& at);

/// Those that are still to be settled, first to last. Each has only the sides that are still there.
std::vector<Meeting> openMeetings(const State& state, const CampaignMap& map, const ForceStrengths& strengths);
std::vector<Meeting> openMeetings(const Situation& situation);

/// True from when a meeting's battle is set up until it is over.
bool isFightingMeeting(const State& state);
/// True where the campaign has a map, and no battle is set up or being fought.
bool isBetweenBattles(const State& state);

/// Those who could serve, and are in no force.
std::vector<CombatantId> unassignedIn(const Situation& situation);

} // namespace standfast
