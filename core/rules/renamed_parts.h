#pragma once

#include "base/lookup.h"

#include <algorithm>
#include <string>
#include <vector>

namespace standfast {

/// The field or choice of `fresh` that is the one of `old` with that `id` under a new name. It is worth as much, and
/// is either in the same place in a list as long, or the only one of that worth in both. Null if there is none.
template <class Part>
const Part* renamedFrom(const std::string& id, const std::vector<Part>& old, const std::vector<Part>& fresh) {
    const Part* was = withId(old, id);
    if (was == nullptr || withId(fresh, id) != nullptr) {
        return nullptr;
    }
    const auto isAlone = [&](const std::vector<Part>& all) {
        return was->value != 0 && std::ranges::count(all, was->value, &Part::value) == 1;
    };
    const Part* is = old.size() == fresh.size() ? &fresh[was - old.data()] : nullptr;
    if (isAlone(old) && isAlone(fresh)) {
        is = &*std::ranges::find(fresh, was->value, &Part::value);
    }
    return is != nullptr && withId(old, is->id) == nullptr && is->value == was->value ? is : nullptr;
}

} // namespace standfast
