#pragma once

#include "campaign/model/entry.h"
#include "campaign/model/situation.h"

#include <string>
#include <variant>
#include <vector>

namespace standfast {

/// Changes what was entered, at the moment at which it was entered. The battle is then played again from there.
struct Correction {
    /// Takes a test or a step again with its dice kept: with other factors, a die put right, or an outcome forced.
    /// With nothing changed, it reads the dice again.
    struct Amend {
        std::vector<TestRequest> requests;  ///< Each takes the place of the one that it is for.
        TypedFaces faces;                   ///< In place of its first dice, in the order rolled.
        std::optional<CombatantId> facesOf; ///< With one, those are only this one's dice.
        bool whole = false;                 ///< `requests` take the place of all that it had, whatever those were.
    };
    struct StrikeOut {};
    /// Has a test or a step that was struck out count again, read afresh with its own dice.
    struct PutBack {};

    EntryId entry = 0; ///< Any version of the action.
    std::variant<Amend, StrikeOut, PutBack> edit;
    std::string reason;
};

/// A test or a step of this battle as it now stands, and how things stood before it.
struct Amendable {
    Entry entry;
    Situation before;
};

/// Why an entry of this battle cannot be struck out, and what to do instead; or nothing.
std::string whyNotStrikable(const Entry& entry);
/// True for a test or a step that was struck out, as any version of it shows.
inline bool canBePutBack(const Entry& entry) {
    return entry.headline.standing == Standing::Struck && !entry.requests.empty();
}

} // namespace standfast
