#pragma once

// What the files of FactorWriter share.

#include "rule_sheet/quick_reference.h"

namespace standfast {

inline constexpr int mostWorth = 99;
inline constexpr int noSave = 1000;

/// Refuses a value that cannot be read.
int worthOf(const SheetModifier& modifier);
/// "hard", "soft" or nothing.
std::string coverIn(const std::string& words);
/// `side` is 1 for the unit's own, and -1 for its enemy's.
std::string forSide(const std::string& words, int side);
/// A factor that has no box; and the next, one that is read from the enemy.
std::string workedFactor(const std::string& label, const std::string& value);
std::string enemysFactor(const std::string& label, const std::string& value);
void addOnce(std::vector<std::string>& list, const std::string& item);

} // namespace standfast
