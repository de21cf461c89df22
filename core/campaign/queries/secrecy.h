// What is kept from the players.
#pragma once

#include "campaign/model/entry.h"
#include "campaign/model/situation.h"

#include <set>

namespace standfast {

/// Those who are hidden, wait behind blinds, or have yet to arrive. A `viewer` knows all of its own side.
std::set<CombatantId> unseenIn(const Situation& situation, SideId viewer = {});
/// True for a field that only effects write, of a side whose rolls these rules keep from the player.
bool isVeiledField(const Situation& situation, const Body& body, const std::string& rules, const std::string& field);
/// True where the umpire knows anything of the battle as it stands that the players do not.
bool holdsSecrets(const Situation& situation);
/// A test, a step or a roll that was made with Secret on.
bool isSecretRoll(const Headline& headline);

} // namespace standfast
