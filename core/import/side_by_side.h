#pragma once

#include "import/sheet.h"
#include "rules/rule_set.h"

#include <optional>

namespace standfast {

/// Where tables stand side by side, as two armies often do: the same sheet with each beneath the last. Its rows keep
/// their numbers, and columns with one heading become one.
std::optional<Sheet> stackedTables(const Sheet& sheet, const RuleSet& rules);

} // namespace standfast
