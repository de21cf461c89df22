#pragma once

#include "story/blows.h"

#include <map>

namespace standfast {

/// What an outcome's rules would have a story say, less the name that it starts with.
struct OwnWords {
    std::string singular;
    std::string plural;
};

/// One thing that a story could tell.
struct Happening {
    enum class Kind : std::uint8_t {
        Blow,
        Move,
        Reaction, ///< To a test, and nothing more came of it.
        Ambush,
        Arrival,
        Rout,
        Rally,
        Surrender,
        Destruction,
        Departure,
        Capture,
        Plan,
        Break,
        SideState, ///< Its rules say something of the whole side, such as that it is exhausted.
        Marked,    ///< The player wants it told.
    };

    Kind kind = Kind::Reaction;
    EntryId entry = 0;
    int turn = 1;
    CombatantId who{}; ///< Of a blow, the one on whom it fell.
    CombatantId foe{}; ///< Of a blow, whom that one was facing.
    SideId side{};
    SideId formerSide{}; ///< Of a capture.
    Blow blow;
    int had = 0; ///< The strength that it had before a blow.
    Tone tone = Tone::Neutral;
    bool unlikely = false; ///< The odds were against it.
    std::optional<OwnWords> words;
    std::string
        name; ///< Of an objective, a general or a state, as one rallied from; or all the words of what is marked.
    std::optional<Sector> sector;
    std::optional<Sector> from;
    bool rearward = false; ///< Of a move.
};

/// What an entry adds to the story, in the order that it happened.
std::vector<Happening> happeningsIn(const Entry& entry, const Situation& before, const Situation& after);

} // namespace standfast
