#pragma once

#include "rules/variable.h"
#include "support/property.h"

#include <algorithm>

namespace standfast::test {

/// A value that `variable` accepts. Counts stay small, and links blank.
inline Value anyValueOf(const Variable& variable) {
    switch (variable.kind) {
    case Kind::Flag:
        return anyFrom(0, 1) == 1;
    case Kind::Count:
        return anyFrom(std::max(variable.min, -3), std::min(variable.max, variable.rating ? 14 : 4));
    case Kind::Choice:
        return anyOf(variable.choices).id;
    default:
        return variable.initial;
    }
}

} // namespace standfast::test
