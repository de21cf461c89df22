#pragma once

#include "campaign/entry.h"

namespace standfast {

inline constexpr std::size_t maxNoteLength = 10'000;

/// A side that is not there yet is added. A link among the fields may be given by name.
struct AddCombatant {
    std::string name;
    std::string side;
    Rules rules;
    Values fields;
    bool hidden = false;
};
/// Only what is given changes.
struct EditCombatant {
    CombatantId who{};
    std::optional<std::string> name;
    std::optional<std::string> side;
    std::optional<bool> hidden;
    Values fields;
};
struct DuplicateCombatant {
    CombatantId who{};
};
struct RemoveCombatants {
    std::vector<CombatantId> who;
};
struct AddSide {
    std::string name;
};
struct EditSide {
    SideId side{};
    std::optional<std::string> name;
    std::map<std::string, Values> fields; ///< By rule set.
};
struct RemoveSide {
    SideId side{};
};
struct SetOptions {
    Rules rules;
    Values options;
};
/// Sets out sides, rule sets and forces as one step.
struct Muster {
    std::vector<std::string> sides;
    std::vector<SetOptions> rules;
    std::vector<AddCombatant> combatants;
};

/// One test or step, or several.
struct TakeTests {
    std::vector<Order> orders;
    bool together = false; ///< A group test, in the rule set's order and with its peer factors.
    bool secret = false;
    Rules rules; ///< For a quick test, in case the campaign lacks them.
};
/// A test of this turn, and how things stood before it.
struct Revisable {
    Entry entry;
    State before;
};
/// Takes a test again with its dice kept: with other factors, or with an outcome forced.
struct Revise {
    Revisable original;
    std::vector<Order> orders;
    std::string reason;
};
struct FreeRoll {
    std::string dice;
    std::string label;
    bool secret = false;
};
struct AddNote {
    std::string text;
};
struct NextSide {};
struct NextTurn {};
struct NextBattle {};

using Command =
    std::variant<AddCombatant, EditCombatant, DuplicateCombatant, RemoveCombatants, AddSide, EditSide, RemoveSide,
                 SetOptions, Muster, TakeTests, Revise, FreeRoll, AddNote, NextSide, NextTurn, NextBattle>;

} // namespace standfast
