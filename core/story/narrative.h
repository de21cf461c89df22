#pragma once

#include "map/map_view.h"
#include "story/battle_facts.h"
#include "story/phases.h"

namespace standfast {

/// One paragraph of a battle's story, with what goes with it.
struct Paragraph {
    PassageKey key;
    std::string title;
    std::string ours;
    std::string facts;               ///< A digest of what it has to tell.
    std::optional<std::string> own;  ///< The player's words for it. Empty where he has hidden it.
    std::vector<PassageKey> ownKeys; ///< Under which those are kept.
    bool outdated = false;           ///< The facts have changed since he wrote them, or hid it.
    std::optional<Phase> phase;
    std::vector<NoteInBattle> notes; ///< Notes and photos.

    [[nodiscard]] const std::string& text() const { return own ? *own : ours; }
};

inline constexpr int maxMenPerFigure = 1000;

struct StoryStyle {
    bool byTurn = false;
    int menPerFigure = 0;
};

/// In the order of telling. Phases point into `facts`. `days` are those that led to it on a map, if any did.
std::vector<Paragraph> narrativeOf(const BattleFacts& facts, const Battle& battle, std::span<const MapView> days,
                                   const std::vector<Passage>& passages, const StoryStyle& style);

} // namespace standfast
