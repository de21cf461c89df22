#pragma once

#include "base/lookup.h"

#include <string>
#include <vector>

namespace standfast {

/// The field or choice of `fresh` that is the one of `old` with that `id` under a new name: it is in the same place,
/// in a list as long, and is worth as much. Null if there is none.
template <class Part>
const Part* renamedFrom(const std::string& id, const std::vector<Part>& old, const std::vector<Part>& fresh) {
    const Part* was = withId(old, id);
    if (was == nullptr || old.size() != fresh.size() || withId(fresh, id) != nullptr) {
        return nullptr;
    }
    const Part& is = fresh[was - old.data()];
    return withId(old, is.id) == nullptr && is.value == was->value ? &is : nullptr;
}

} // namespace standfast
