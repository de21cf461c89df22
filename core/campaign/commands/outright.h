#pragma once

#include "rules/rule_set.h"

namespace standfast {

/// A choice that a player gives outright wins over what the change of another field brings with it. This gives those of
/// `given` that such an effect has overwritten in `fields`.
Values overwrittenAmong(const Values& given, const Values& fields, const RuleSet& rules);

} // namespace standfast
