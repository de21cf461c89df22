#include "campaign/model/state.h"

#include "base/lookup.h"
#include "base/result.h"
#include "base/text.h"

#include <algorithm>

namespace standfast {
namespace {

const Shared<Combatant>* locate(const State& state, CombatantId id) {
    // Until someone is removed, an id is its place on the roster.
    if (const auto place = static_cast<std::size_t>(id) - 1;
        place < state.roster.size() && state.roster[place]->id == id) {
        return &state.roster[place];
    }
    const auto found = std::ranges::lower_bound(state.roster, id, {}, [](const auto& each) { return each->id; });
    return found != state.roster.end() && (*found)->id == id ? &*found : nullptr;
}

} // namespace

void BattleState::editBody(const Body& of, const std::string& rules, const std::function<void(BodyState&)>& edit) {
    auto place = std::ranges::find_if(
        bodies, [&](const BodyState& each) { return std::tie(each.of, each.rules) >= std::tie(of, rules); });
    if (place == bodies.end() || place->of != of || place->rules != rules) {
        place = bodies.insert(place, {of, rules});
    }
    edit(*place);
    if (place->isEmpty()) {
        bodies.erase(place);
    }
}

const BodyState& State::stateOf(const Body& body, const std::string& ruleSet) const {
    static const BodyState none;
    const auto found = std::ranges::find_if(
        battle.bodies, [&](const BodyState& each) { return each.of == body && each.rules == ruleSet; });
    return found == battle.bodies.end() ? none : *found;
}

const Values& State::fieldsOf(const Body& body, const std::string& ruleSet) const {
    return stateOf(body, ruleSet).fields;
}

std::string State::nameOf(const Body& body) const {
    if (const Side* own = withId(sides, body.side)) {
        return body.group.empty() ? own->name : body.group;
    }
    return translate("The battle");
}

const Combatant* State::find(CombatantId id) const {
    const auto* found = locate(*this, id);
    return found == nullptr ? nullptr : &**found;
}

const Side* State::firstToMove() const {
    const Side* found = withId(sides, turn.initiative.empty() ? battle.firstSide : turn.initiative.front());
    return found != nullptr || sides.empty() ? found : &sides.front();
}

const Side* State::sideToMove() const {
    const Side* found = withId(sides, turn.moving);
    return found != nullptr ? found : firstToMove();
}

const Side* State::sideAfter(int places) const {
    const auto count = std::ssize(sides);
    if (count == 0) {
        return nullptr;
    }
    const auto from = turn.initiative.empty()
                          ? sideToMove() - sides.data()
                          : std::ranges::find(turn.initiative, sideToMove()->id) - turn.initiative.begin();
    const auto place = (from + count + (places % count)) % count;
    return turn.initiative.empty() ? &sides[place] : &side(turn.initiative.at(place));
}

const TableInPlay* State::tableNamed(std::string_view name) const {
    const auto found = std::ranges::find(tables, folded(trimmed(name)),
                                         [](const TableInPlay& each) { return folded(each.table->name); });
    return found == tables.end() ? nullptr : &*found;
}

const TableInPlay& State::table(std::string_view name) const {
    const TableInPlay* found = tableNamed(name);
    if (found == nullptr) {
        std::vector<std::string> names;
        std::ranges::transform(tables, std::back_inserter(names),
                               [](const TableInPlay& each) { return each.table->name; });
        refuse("There is no table or deck called {}.{} {}", inQuotes(name), didYouMean(name, names),
               names.empty() ? translate("Add one first.") : translate("Choose {}.", listWithOr(names)));
    }
    return *found;
}

const Side* State::sideNamed(std::string_view name) const {
    const std::string wanted = folded(trimmed(name));
    const auto found = std::ranges::find_if(sides, [&](const Side& each) { return folded(each.name) == wanted; });
    return found == sides.end() ? nullptr : &*found;
}

const Shared<Combatant>& State::combatant(CombatantId id) const {
    const auto* found = locate(*this, id);
    if (found == nullptr) {
        refuse("There is no combatant {} on the roster. Choose another.", idText(id));
    }
    return *found;
}

std::vector<std::string> namesOfSides(const std::vector<Side>& sides) {
    std::vector<std::string> names;
    std::ranges::transform(sides, std::back_inserter(names), &Side::name);
    return names;
}

const Side& State::side(SideId id) const {
    const Side* found = withId(sides, id);
    if (found == nullptr) {
        refuse("That side is no longer in the game. Choose another.");
    }
    return *found;
}

const Combatant& State::named(std::string_view nameOrId) const {
    nameOrId = trimmed(nameOrId);
    const std::string loose = folded(nameOrId);
    std::vector<const Combatant*> exact;
    std::vector<const Combatant*> alike;
    std::vector<std::string> names;
    for (const auto& each : roster) {
        if (idText(each->id) == nameOrId) {
            return *each;
        }
        if (folded(each->name) == loose) {
            (each->name == nameOrId ? exact : alike).push_back(&*each);
        }
        names.push_back(each->name);
    }
    const auto& matches = exact.empty() ? alike : exact;
    if (matches.size() == 1) {
        return *matches.front();
    }
    if (matches.empty()) {
        if (names.empty()) {
            refuse("No one is called {}: the roster is empty. Add a combatant first.", inQuotes(nameOrId));
        }
        const std::string hint = didYouMean(nameOrId, names);
        constexpr std::size_t mostListed = 30;
        if (names.size() > mostListed) {
            names.resize(mostListed);
            names.emplace_back("…");
        }
        refuse("No one on the roster is called {}.{} Choose from {}.", inQuotes(nameOrId), hint, join(names, ", "));
    }
    std::vector<std::string> ids;
    ids.reserve(matches.size());
    for (const Combatant* match : matches) {
        ids.push_back(idText(match->id) + " (" + side(match->side).name + ")");
    }
    refuse("{} combatants are called {}. Give an id in place of the name: {}.", matches.size(), inQuotes(nameOrId),
           listWithOr(ids));
}

std::string battleTitle(int battle, const BattleCard& card) {
    return card.name.empty() ? translate("Battle {}", battle) : card.name;
}

std::vector<const Combatant*> State::allNamed(const std::vector<std::string>& namesOrIds) const {
    std::map<std::string, std::vector<const Combatant*>> byName;
    std::map<std::string, const Combatant*, std::less<>> byId;
    for (const auto& each : roster) {
        byName[folded(each->name)].push_back(&*each);
        byId[idText(each->id)] = &*each;
    }
    std::vector<const Combatant*> found;
    for (const std::string& given : namesOrIds) {
        const auto id = byId.find(trimmed(given));
        const std::vector<const Combatant*>& alike = byName[folded(trimmed(given))];
        if (id != byId.end()) {
            found.push_back(id->second);
        } else {
            found.push_back(alike.size() == 1 ? alike.front() : &named(given));
        }
    }
    return found;
}

Brief BattleState::briefOf(SideId side) const {
    const auto found = std::ranges::find(briefs, side, &Brief::side);
    return found == briefs.end() ? Brief{side} : *found;
}

const Objective* BattleState::objectiveNamed(std::string_view name) const {
    const auto found =
        std::ranges::find(objectives, folded(trimmed(name)), [](const Objective& each) { return folded(each.name); });
    return found == objectives.end() ? nullptr : &*found;
}

std::string State::playerOf(const Body& body) const {
    const auto found = std::ranges::find(players, body, &PlayerName::of);
    return found == players.end() ? "" : found->name;
}

} // namespace standfast
