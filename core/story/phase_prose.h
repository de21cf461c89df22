#pragma once

#include "story/battle_facts.h"
#include "story/episodes.h"
#include "story/phrasebook.h"

namespace standfast {

/// How much is said of what must be told.
enum class Detail : std::uint8_t {
    Full,
    Brief, ///< Without the places, or whom losses were to.
    Bare,  ///< Those who fared alike are told together, without their losses.
};

/// It tells the episodes that weigh `leastWeight` or more. The weightiest leads, after whatever plans and arrivals came
/// before it.
std::string proseOf(const PhaseEpisodes& phase, const BattleFacts& facts, Detail detail, int leastWeight,
                    Phrasebook& book);

/// By its weightiest episode; empty where nothing stands out.
std::string titleOf(const PhaseEpisodes& phase, const BattleFacts& facts, Phrasebook& book);

} // namespace standfast
