#include "campaign/model/invariants.h"

#include "base/lookup.h"
#include "base/result.h"
#include "dice/die.h"

#include <array>
#include <set>

namespace standfast {
namespace {

void requireThat(bool holds) {
    if (!holds) {
        refuse("Its roster does not hold together.");
    }
}

bool isCount(int value) {
    return value >= 0 && value < maxNumber;
}

/// What it has in common with `checked` needs no second look.
void checkValues(const std::vector<Variable>& variables, const Values& values, const Values& checked = {}) {
    auto other = checked.begin();
    for (const auto& [id, value] : values) {
        if (other != checked.end() && other->first == id) {
            const Value& before = other->second;
            ++other;
            if (before == value) {
                continue;
            }
        }
        const Variable* variable = withId(variables, id);
        requireThat(variable != nullptr);
        variable->check(value);
    }
}

void checkTable(const TableInPlay& kept) {
    const ChanceTable& table = *kept.table;
    requireThat(!table.lines.empty() && table.lines.size() <= maxTableLines);
    int last = table.isDeck() ? 0 : -maxTableRoll - 1;
    for (const ChanceTable::Line& line : table.lines) {
        requireThat(line.from > last && line.to >= line.from && line.to <= (table.isDeck() ? maxSides : maxTableRoll) &&
                    (!table.isDeck() || line.from == last + 1));
        last = line.to;
    }
    const std::set<int> out(kept.drawn.begin(), kept.drawn.end());
    requireThat(out.size() == kept.drawn.size() && (out.empty() || (*out.begin() >= 1 && *out.rbegin() <= last)));
}

bool isOnMap(const CampaignMap& map, const Whereabouts& at) {
    const Road* road = withKey(map.roads, std::pair(at.place, at.towards));
    return at.isOnRoad() ? road != nullptr && at.halfDays > 0 && at.halfDays < 2 * road->days
                         : withKey(map.places, at.place) != nullptr;
}

void checkForces(const State& state) {
    const CampaignMap& map = *state.map;
    const auto isPlace = [&](PlaceId id) { return withKey(map.places, id) != nullptr; };
    std::set<CombatantId> members;
    for (const Force& each : map.forces) {
        requireThat(withId(state.sides, each.side) != nullptr && isOnMap(map, each.at) && isCount(each.rest) &&
                    std::ranges::all_of(each.route, isPlace) && std::ranges::all_of(each.trail, isPlace) &&
                    std::ranges::all_of(each.members, [&](CombatantId who) { return members.insert(who).second; }));
    }
    for (const Sighting& each : map.sightings) {
        requireThat(withId(state.sides, each.side) != nullptr && isOnMap(map, each.at));
    }
    requireThat(std::ranges::all_of(map.war.meetings, [&](const Meeting& each) { return isOnMap(map, each.at); }));
}

void checkMap(const State& state) {
    const CampaignMap& map = *state.map;
    const auto isSideOrNone = [&](SideId side) { return side == SideId{} || withId(state.sides, side) != nullptr; };
    requireThat(map.places.size() <= maxPlaces && map.roads.size() <= maxRoads && map.calendar.day >= 1 &&
                map.calendar.day <= maxDay && map.calendar.every >= 1 && map.sheet.height >= 1 &&
                std::ranges::is_sorted(map.places, {}, &Place::key) &&
                std::ranges::is_sorted(map.roads, {}, &Road::key));
    for (const Place& each : map.places) {
        requireThat(isSideOrNone(each.holder) && isSideOrNone(each.home) && each.worth >= 0 && each.worth <= maxWorth &&
                    (each.ground.empty() || each.ground.size() == sectorCount));
    }
    for (const Road& each : map.roads) {
        requireThat(each.one < each.other && each.days >= 1 && each.days <= maxRoadDays && isOnMap(map, {each.one}) &&
                    isOnMap(map, {each.other}));
    }
    checkForces(state);
}

} // namespace

void requireInvariants(const Situation& situation, const State& sound) {
    const State& state = situation.state();
    requireThat(std::ranges::all_of(std::array{state.battle.number, state.turn.number, state.lastCombatant,
                                               state.lastSide, state.battle.lastTurn},
                                    isCount) &&
                state.roster.size() <= maxCombatants);
    for (const RulesInUse& used : state.rules) {
        requireThat(situation.rules(used.id).id == used.id);
        checkValues(situation.rules(used.id).options, used.options);
    }
    for (const Side& side : state.sides) {
        requireThat(withId(state.sides, side.id) == &side && !oneLine(side.name, translate("name of a side")).empty());
    }
    requireThat(state.turn.initiative.empty() ||
                std::ranges::is_permutation(state.turn.initiative, state.sides, {}, {}, &Side::id));
    std::ranges::for_each(state.tables, checkTable);
    if (&*state.map != &*sound.map) {
        checkMap(state);
    }
    requireThat(state.battle.objectives.size() <= maxObjectives);
    requireThat(!state.battle.field.isInUse() || state.battle.field.sectors.size() == sectorCount);
    for (const Objective& each : state.battle.objectives) {
        requireThat(each.points >= 0 && each.points <= maxObjectivePoints &&
                    (each.holder == SideId{} || withId(state.sides, each.holder) != nullptr));
    }
    for (const Brief& each : state.battle.briefs) {
        requireThat(each.breakPoint >= 0 && each.breakPoint <= 100 &&
                    (each.side == SideId{} || withId(state.sides, each.side) != nullptr));
    }
    for (const BodyState& each : state.battle.bodies) {
        requireThat(each.of.level() == Level::Battle || withId(state.sides, each.of.side) != nullptr);
        requireThat(isCount(each.thisTurn.tests));
        checkValues(situation.rules(each.rules).fieldsOf(each.of.level()), each.fields);
    }
    const bool sameRules = std::ranges::equal(state.rules, sound.rules, {}, &RulesInUse::digest, &RulesInUse::digest);
    auto known = sound.roster.begin();
    const Combatant nobody;
    const Combatant* last = &nobody;
    for (const auto& each : state.roster) {
        known = std::find_if(known, sound.roster.end(), [&](const auto& other) { return other->id >= each->id; });
        if (sameRules && known != sound.roster.end() && &**known == &*each) {
            continue;
        }
        const ServiceStatus& service = each->service;
        requireThat(state.find(each->id) == &*each && withId(state.sides, each->side) != nullptr &&
                    std::ranges::all_of(std::array{service.battles, service.full, service.prisoners, service.captured,
                                                   service.promotions},
                                        isCount));
        oneLine(each->name, translate("name"));
        const RuleSet& rules = situation.rules(each->rules);
        requireThat(!rules.addOn);
        checkValues(rules.fields, each->fields, (last->rules == each->rules ? *last : nobody).fields);
        last = &*each;
        checkValues(rules.inputs, each->thisTurn.inputs);
    }
}

} // namespace standfast
