#include "campaign/commands/group_names.h"
#include "base/result.h"

#include <algorithm>

namespace standfast {
namespace {

bool hasAnythingOfItsOwn(const State& state, const Body& group) {
    return !state.playerOf(group).empty() || std::ranges::count(state.battle.bodies, group, &BodyState::of) > 0 ||
           std::ranges::any_of(state.turn.draws,
                               [&](const Draw& card) { return Body{card.side, card.group} == group; });
}

} // namespace

EditMany renamingOf(const State& state, const Body& group, const std::string& name) {
    if (name.empty()) {
        refuse("The name of the group is empty. Type one.");
    }
    EditMany renaming;
    for (const auto& each : state.roster) {
        if (bodyOf(*each, Level::Group) == group) {
            renaming.edits.push_back({.who = each->id, .fields = {{std::string(groupId), name}}});
        }
    }
    return renaming;
}

void followRenamedGroups(Draft& draft, const State& before) {
    const auto setsGroup = [](const Event& event) {
        const auto* set = std::get_if<FieldSet>(&event);
        return set != nullptr && set->field == groupId;
    };
    if (std::ranges::none_of(draft.events(), setsGroup)) {
        return;
    }
    std::map<Body, std::set<Body>> wentTo;
    std::map<Body, std::set<Body>> cameFrom;
    for (const auto& was : before.roster) {
        if (const Body from = Subject(&*was).body(); from.level() == Level::Group) {
            const Body to = Subject(draft.find(was->id)).body();
            wentTo[from].insert(to);
            cameFrom[to].insert(from);
        }
    }
    for (const auto& [group, places] : wentTo) {
        if (const Body& place = *places.begin(); places.size() == 1 && place.side == group.side &&
                                                 place.level() == Level::Group && !wentTo.contains(place) &&
                                                 cameFrom.at(place).size() == 1 && hasAnythingOfItsOwn(before, group)) {
            draft.record(GroupRenamed{group, place.group});
        }
    }
}

} // namespace standfast
