#pragma once

#include "campaign/commands/map_command.h"
#include "map/map_draft.h"

namespace standfast {

// How a meeting is settled on the map, with a battle or without.

/// Refuses where there is none.
Meeting firstMeeting(const Situation& situation);
/// Or else a battle would be fought by the whole roster, and not by the forces that met.
void requireNoMeetingWaits(const Situation& situation);
/// The strongest of that side's forces there; or null.
const Force* leaderOf(const CampaignMap& map, const ForceStrengths& strengths, const Whereabouts& at, SideId side);
bool canWithdraw(const Situation& situation, const Meeting& meeting, SideId side);

void playCommand(Draft& draft, const AvoidBattle& command);

/// Brings the map into line with the battle of a meeting, which stood as it did `before` this command: it sends the
/// loser back, or takes that back where the battle goes on or has another winner. Once days have passed it does
/// nothing.
void followBattleOnMap(Draft& draft, const State& before);

} // namespace standfast
