#pragma once

#include "base/enum_table.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace standfast {

/// The paragraphs of a battle's story, in the order in which they are told.
enum class StoryPart : std::uint8_t { Marches, Opening, Phase, Turn, Result, Afterwards };

template <>
inline constexpr auto enumTable<StoryPart> = std::to_array<EnumRow<StoryPart>>({
    {StoryPart::Marches, "approach"},
    {StoryPart::Opening, "opening"},
    {StoryPart::Phase, "phase"},
    {StoryPart::Turn, "turn"},
    {StoryPart::Result, "result"},
    {StoryPart::Afterwards, "afterwards"},
});

/// Names one paragraph. Phases shift as play goes on, so the key of one serves whichever phase now has its turn.
struct PassageKey {
    int battle = 1;
    StoryPart part = StoryPart::Opening;
    int turn = 0;

    auto operator<=>(const PassageKey&) const = default;
};

/// What the player has made of one paragraph.
struct Passage {
    PassageKey key;
    std::optional<std::string> words; ///< In place of ours. Empty to hide the paragraph.
    std::string facts;                ///< A digest of what the paragraph had to tell when he wrote them.
    std::vector<std::int64_t> photos; ///< The entries of those that he has moved here.

    bool operator==(const Passage&) const = default;
};

} // namespace standfast
