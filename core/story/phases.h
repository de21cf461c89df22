#pragma once

#include "story/happenings.h"

#include <span>

namespace standfast {

/// Some turns that are told as one paragraph.
struct Phase {
    int firstTurn = 1;
    int lastTurn = 1;
    std::span<const Happening> happenings;
};

/// How much it matters to a reader. What must always be told weighs at least `weightOfNews`.
int weightOf(const Happening& happening);
inline constexpr int weightOfNews = 20;
/// What weighs no more than this is told only where there is little else.
inline constexpr int slightWeight = 3;

/// Two to four of about equal weight, parted where the fight took a new turn; fewer where there are not turns enough.
/// One begins at each of `kept`, so that the player's own paragraphs stay where he wrote them.
std::vector<Phase> phasesOf(std::span<const Happening> happenings, const std::set<int>& kept = {});
/// One for each turn in which anything happened.
std::vector<Phase> turnsOf(std::span<const Happening> happenings);

} // namespace standfast
