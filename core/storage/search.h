#pragma once

#include "campaign/model/entry.h"
#include "campaign/model/state.h"
#include "rules/expression/expression.h"

namespace standfast {

enum class Telling : std::uint8_t {
    FullLog,     ///< Slips and their corrections, each where it was entered.
    AsCorrected, ///< Each action that counts, once and in its own turn.
};

/// Which entries to find. Whatever is left empty or 0 does not narrow it.
struct Search {
    enum class SetAside : std::uint8_t {
        Usual, ///< Leaves out what was undone, and notes that were reworded or removed.
        Too,   ///< Shows that as well.
        Only,  ///< Only what was undone, amended or overruled, and what took its place.
    };

    struct Word {
        std::string text;
        std::vector<std::string> meant;
    };

    std::string text; ///< Taken literally, ignoring case and accents.
    SetAside setAside = SetAside::Usual;
    Telling telling = Telling::FullLog;
    bool outdated = false; ///< Only actions whose dice would now read otherwise. It takes `AsCorrected`.
    int battle = 0;
    int turn = 0;
    SideId side{};
    CombatantId who{};
    std::string test;               ///< "RULES/TEST".
    std::string outcome;            ///< "RULES/OUTCOME".
    std::vector<std::string> meant; ///< Outcomes, written alike, that are found as if they had `text` in them.
    std::vector<Word> also;         ///< Each must be found too, as `text` or `meant` is.
    std::vector<EntryKind> kinds;
    bool notable = false;         ///< Leaves out bookkeeping, and results that were neither a setback nor a rally.
    std::optional<EntryId> about; ///< What was added later to this entry; with 0, only what was not added later.
    EntryId after = 0;
    EntryId before = maxNumber;
    std::int64_t most = -1; ///< Only so many, unless negative:
    bool newest = false;    ///< the newest of them, or else the oldest.
};

struct Battle {
    int number = 1;
    EntryId first = 0; ///< The entry that began it; 0 for the first battle.
    EntryId last = 0;
    BattleCard card;
    bool namesake = false; ///< Another battle has the same name.

    /// Differs from that of every other battle.
    [[nodiscard]] std::string title() const {
        return namesake ? translate("{} (battle {})", card.name, number) : battleTitle(number, card);
    }
};

/// What a combatant has been through in one battle.
struct ServiceRecord {
    int battle = 0;
    std::int64_t tests = 0;
    std::int64_t losses = 0;
    std::int64_t routs = 0;
    std::int64_t rallies = 0;
};

} // namespace standfast
