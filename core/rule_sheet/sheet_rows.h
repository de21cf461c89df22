#pragma once

#include "rule_sheet/quick_reference.h"

#include <optional>

namespace standfast {

// One line of a sheet, as it is pasted or typed into a grid.

struct ReadModifiers {
    std::vector<SheetModifier> modifiers; ///< None where the line is not of modifiers.
    std::string doubt;
};

/// "+1 General attached", "Raw -1", "Add 2 if in cover", and several of those on a line.
ReadModifiers modifiersIn(const std::string& line);
/// Its words say what kind it is.
ReadModifiers modifierOf(int value, const std::string& words);

/// "Trained 0": the quality of those who are none of the others.
std::optional<SheetModifier> plainGradeIn(const std::string& line);
/// The grades that are listed next to such a one are qualities too, of which a unit has one.
void groupGrades(std::vector<SheetModifier>& rows);

/// "Long range: hit on 5+", or "Soft cover saves on 5+".
std::optional<SheetModifier> scoreRowIn(const std::string& line);
/// What one line that is typed among the modifiers gives: modifiers, or a score such as "Long range 5+".
std::vector<SheetModifier> rowsTypedIn(const std::string& line);

/// Gives a modifier its new name in each test and each result that has it, unless that is the name of another.
void renameModifier(QuickReference& sheet, const std::string& was, const std::string& is);

/// "7-9 Holds" or "Fail by 3+: Routs".
std::optional<SheetResult> resultIn(const std::string& line);
/// Fills in what the unit becomes and loses, where the words say so, and adds any new state to the sheet.
void inferEffects(SheetResult& result, QuickReference& sheet);

/// The words of a result up to its first colon, comma or bracket.
std::string headOf(const std::string& words);
/// "2d6", for the first dice that `text` names; or nothing.
std::string diceIn(const std::string& text);
/// Lists each state that a result names, once, and no others.
void settleStates(QuickReference& sheet);

} // namespace standfast
