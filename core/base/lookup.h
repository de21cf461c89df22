#pragma once

#include <algorithm>
#include <iterator>
#include <memory>
#include <string>
#include <vector>

namespace standfast {

/// The element whose `id` member equals `id`, or null.
template <class Range, class Id>
auto* withId(Range& range, const Id& id) {
    const auto found =
        std::find_if(std::begin(range), std::end(range), [&](const auto& each) { return each.id == id; });
    return found == std::end(range) ? nullptr : std::addressof(*found);
}

template <class Range>
std::vector<std::string> idsOf(const Range& range) {
    std::vector<std::string> ids;
    ids.reserve(std::size(range));
    for (const auto& each : range) {
        ids.emplace_back(each.id);
    }
    return ids;
}

template <class Range, class Wanted>
bool contains(const Range& range, const Wanted& wanted) {
    return std::find(std::begin(range), std::end(range), wanted) != std::end(range);
}

/// Joins lambdas into one visitor for std::visit.
template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace standfast
