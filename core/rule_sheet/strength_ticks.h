#pragma once

#include "rule_sheet/quick_reference.h"

namespace standfast {

/// What pre-sets a tick of `test` such as "Below half strength", or nothing if it is no such tick. `owner` is put
/// before each name. Of several with different values, only the gravest that holds is ticked.
std::string tickByStrength(const SheetModifier& tick, const SheetTest& test, const std::string& owner);

} // namespace standfast
