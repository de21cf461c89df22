#pragma once

#include "story/battle_facts.h"
#include "story/phrasebook.h"

namespace standfast {

// The paragraphs around the fight. Each is empty where there is nothing to tell.

/// What was at stake, and who came. Of each side it names at most `mostNamed`.
std::string openingProse(const BattleFacts& facts, std::size_t mostNamed, Phrasebook& book);
/// With `extras`, also who did the most damage, and what each programmed general was.
std::string resultProse(const BattleFacts& facts, const BattleCard& card, bool extras, Phrasebook& book);
/// Who was left standing, for a story that has room.
std::string survivorsProse(const BattleFacts& facts, Phrasebook& book);
std::string afterwardsProse(const BattleFacts& facts, Phrasebook& book);

} // namespace standfast
