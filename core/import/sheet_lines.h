#pragma once

#include "import/lines/read_line.h"
#include "import/table_columns.h"

namespace standfast {

/// The rows of a list or a table, each read into pieces and given its role. It reports the first half of an import's
/// progress.
ReadLines linesOf(const TableColumns& table, const ImportPlan& plan, const RuleWords& words, const Progress& progress);

} // namespace standfast
