#pragma once

#include "campaign/queries/owed_tests.h"
#include "campaign/queries/participation.h"

namespace standfast {

/// A combatant as the roster shows it.
struct RosterSummary {
    std::string line;
    std::optional<TonedText> badge;
    std::optional<std::pair<int, int>> strength; ///< Left, and at the start.
    TonedText action;                            ///< What it has done in this turn, and what holds until the turn ends.
    bool gone = false;
    bool tested = false;
    std::string owes; ///< The title of the test that it owes, if any,
    std::string why;  ///< and the reason.

    bool operator==(const RosterSummary&) const = default;
};

RosterSummary rosterSummaryOf(const Situation& situation, const Combatant& combatant);
/// Why the rules suggest that test, or none, for `combatant`.
std::string reasonFor(const SuggestedTest& suggested, const Situation& situation, const Combatant& combatant);
/// What the rule sets in use on a side say of it: a ration, losses, a morale track.
std::vector<TonedText> sideNotesOf(const Situation& situation, SideId side);
/// The same, where its strength is known already.
std::vector<TonedText> sideNotesOf(const Situation& situation, SideId side, const FieldStrength& fielded);
/// Those of them that its rule sets work out by adding up its units.
std::vector<TonedText> notesFromTotalsOf(const Situation& situation, SideId side);

/// Its ratings, less its strength: "veteran".
std::string qualityOf(const RuleSet& rules, const Combatant& combatant);

} // namespace standfast
