#pragma once

#include "rule_sheet/quick_reference.h"

#include <optional>

namespace standfast {

// What a sentence of a sheet says of how its dice are read.

struct PassRule {
    SheetTest::Method method = SheetTest::Method::AtLeast;
    std::string target;
    bool sure = true; ///< False where it might be meant the other way about, or to count an equal score otherwise.
};

/// "Passes if the roll is equal to or under its Dash", or "2d6 + Grit vs 10".
std::optional<PassRule> passRuleIn(const std::string& sentence);
/// The least face that hits, from "Each 5 or 6 kills". Nothing unless the faces run up to the top of the die.
std::optional<int> leastHitIn(const std::string& sentence, const std::string& die);
/// The "Grit" of "2d6 + Grit".
std::optional<SheetModifier> ratingIn(const std::string& sentence);

enum class Modifies : std::uint8_t { Unsaid, TheRoll, TheRating };
Modifies whatIsModifiedIn(const std::string& sentence);

/// Takes in "A double 6 always fails". False if the sentence says no such thing.
bool takeNaturalRolls(const std::string& sentence, SheetTest& test);
/// "A total of 11 or more steadies it, and 10 or less scatters it".
std::vector<SheetResult> resultsInProse(const std::string& sentence);

} // namespace standfast
