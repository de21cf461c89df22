#pragma once

#include "import/lines/read_line.h"

namespace standfast {

/// Gives a role to each line that has none, going by the whole list. The steps follow, in their order.
void settleRoles(ReadLines& lines, const ImportPlan& plan, const RuleWords& words);

/// Takes bare numbers for costs, where they add up to the cost that the list gives for the whole.
void findUnmarkedCosts(ReadLines& lines);
/// Takes lines such as "Move: 5" for the profile of the name above them.
void findProfiles(ReadLines& lines, const RuleWords& words);

/// A player's own list may give costs too, but has no square brackets, bars or lines of arms.
bool isFromBuilder(const ReadLines& lines);
/// Where a line holds several units, or a heading and its units, gives each a line of its own.
void partSharedLines(ReadLines& lines, const RuleWords& words);
[[noreturn]] void refuseSoMany();
/// Skips totals, dates, sentences and the like, which can each be told alone.
void skipAsides(ReadLines& lines);
/// Settles all of an army builder's list, and counts each unit's models.
void settleBuilderList(ReadLines& lines, const RuleWords& words);
/// Decides whether the numbers before or after names are sizes, counts, or parts of the names.
void settleLooseNumbers(ReadLines& lines, const RuleWords& words);
/// Finds remarks and equipment that are set in under a unit, or follow it.
void findDetails(ReadLines& lines);

/// Decides which headings name sides.
void settleSides(ReadLines& lines, const ImportPlan& plan);

bool isBeneath(const ReadLine& lower, const ReadLine& upper);
/// "Colonel Hay", but not "Colonel Hay's Regiment".
bool namesCommander(const ReadLine& line);
bool namesNation(const ReadLine& line);
bool namesArmy(const ReadLine& line);
/// Without the full stop of "British.", and spelt as it is among `known`.
std::string sideNameFrom(std::string text, const std::vector<std::string>& known);
/// The one of `sides` that is of the nation in a heading, as "French" is of "Armée française"; or else the heading.
std::string sideOfSameNation(const std::string& heading, const std::vector<std::string>& sides);

} // namespace standfast
