#include "map/force_edits.h"

#include "base/lookup.h"
#include "base/result.h"
#include "base/text.h"
#include "campaign/commands/battle_commands.h"
#include "campaign/queries/participation.h"
#include "campaign/queries/programmed.h"
#include "map/map_rules.h"
#include "map/road_net.h"

namespace standfast {
namespace {

void enlist(const Situation& situation, MapDraft& edit, Force& force, const std::vector<CombatantId>& members,
            const Force* source) {
    const std::set<CombatantId> chosen(members.begin(), members.end());
    for (const CombatantId who : chosen) {
        if (const Combatant& unit = *edit.state().combatant(who); unit.side != force.side) {
            refuse("{} is not of the same side as the rest of {}. A force is all of one side.", unit.name, force.name);
        } else if (source != nullptr && !contains(source->members, who)) {
            refuse("{} is not in {}, so it cannot split off from it.", unit.name, source->name);
        }
    }
    for (Force& other : edit.map.forces) {
        const auto twice = std::ranges::find_if(other.members, [&](CombatantId who) { return chosen.contains(who); });
        // One that has changed sides has left its force already.
        const bool holds =
            other.side == force.side && (edit.isAfoot(other) || withKey(edit.state().map->forces, other.id) == nullptr);
        if (&other != &force && &other != source && twice != other.members.end() && holds) {
            refuse(
                "{} is in {} already, and cannot be in two forces. Take it out of that one first, or split that force.",
                edit.state().combatant(*twice)->name, other.name);
        }
        std::erase_if(other.members, [&](CombatantId who) { return chosen.contains(who); });
    }
    const auto isLost = [lost = lostForGood(situation)](CombatantId who) { return lost.contains(who); };
    if (std::ranges::all_of(chosen, isLost) || (source != nullptr && std::ranges::all_of(source->members, isLost))) {
        refuse("A force needs someone in it who can still fight. Leave at least one in each, or disband it.");
    }
    force.members.assign(chosen.begin(), chosen.end());
}

Force& formForce(const Situation& situation, MapDraft& edit, const ForceEdit& asked) {
    CampaignMap& map = edit.map;
    if (!asked.members || asked.members->empty() || (!asked.at && !asked.splitsFrom)) {
        refuse("There is no force called {} yet. To form it, say where it stands and who is in it.",
               inQuotes(asked.name));
    }
    if (map.forces.size() >= maxForces) {
        refuse("A map holds at most {} forces. Join or disband some first.", maxForces);
    }
    Force force;
    if (asked.splitsFrom) {
        Force& source = *withKey(map.forces, map.force(*asked.splitsFrom).id);
        force = {.side = source.side,
                 .commander = takeSecond(source),
                 .at = source.at,
                 .trail = source.trail,
                 .arrived = source.arrived,
                 .rest = source.rest};
    } else {
        force.side = edit.state().combatant(asked.members->front())->side;
        force.commander = commanderFor(situation, map, force.side);
    }
    force.id = ForceId{++map.sheet.lastForce};
    force.name = asked.name;
    return map.forces.emplace_back(std::move(force));
}

void joinForces(CampaignMap& map, const Force& joining, const std::string& name) {
    Force& host = *withKey(map.forces, map.force(name).id);
    if (host.id == joining.id || host.side != joining.side || host.at != joining.at) {
        refuse("{} cannot join {}. Two forces can join only if they are of one side and in one place.", joining.name,
               host.name);
    }
    std::ranges::copy(joining.members, std::back_inserter(host.members));
    std::ranges::sort(host.members);
    std::ranges::copy(joining.seconds, std::back_inserter(host.seconds));
    host.seconds.push_back(joining.commander);
    host.rest = std::min(host.rest, joining.rest);
    host.arrived = std::min(host.arrived, joining.arrived);
}

void editCommander(Commander& commander, const ForceEdit& asked) {
    commander.name = oneLine(asked.commander.value_or(commander.name), translate("name of the commander"));
    commander.temper = lowered(asked.temper.value_or(commander.temper));
    if (asked.temper && withId(mapRules().tempers, commander.temper) == nullptr) {
        refuse("There is no temper {}. Choose {}.", inQuotes(commander.temper), listWithOr(idsOf(mapRules().tempers)));
    }
}

PlaceId startOf(const CampaignMap& map, SideId side, const std::map<SideId, PlaceId>& others) {
    const RoadNet net(map.places, map.roads);
    const Routes routes = others.empty() ? Routes() : net.routesFrom({others.begin()->second});
    return std::ranges::max(
               map.places, {},
               [&](const Place& each) {
                   const bool taken =
                       std::ranges::count(others, each.id, [](const auto& other) { return other.second; }) > 0;
                   return std::tuple(each.home == side, each.holder == side, each.holder == SideId{} && !taken,
                                     routes.daysTo(each.id).value_or(0));
               })
        .id;
}

} // namespace

Commander commanderFor(const Situation& situation, const CampaignMap& map, SideId side) {
    Commander commander{.name = generalsNameOf(situation, side), .temper = mapRules().tempers.front().id};
    if (std::ranges::any_of(map.forces, [&](const Force& each) { return each.commander.name == commander.name; })) {
        commander.name.clear();
    }
    if (const RuleSet* addOn = programmeOf(situation, side)) {
        const Values& fields = situation.state().fieldsOf({side}, addOn->id);
        for (const MapRules::Temper& temper : mapRules().tempers) {
            const auto isHis = [&](const auto& field) { return valueOf(fields, field.first) == field.second; };
            commander.temper = std::ranges::all_of(temper.general, isHis) ? temper.id : commander.temper;
        }
    }
    return commander;
}

Commander takeSecond(Force& force) {
    Commander second{.temper = mapRules().tempers.front().id};
    if (!force.seconds.empty()) {
        second = force.seconds.back();
        force.seconds.pop_back();
    }
    return second;
}

void editForce(const Situation& situation, MapDraft& edit, const ForceEdit& asked) {
    CampaignMap& map = edit.map;
    if (asked.disbands || asked.joins) {
        const Force leaving = map.force(asked.name);
        if (asked.joins) {
            joinForces(map, leaving, *asked.joins);
        }
        std::erase(map.forces, leaving);
        return;
    }
    const Force* known = map.forceNamed(asked.name);
    if (known != nullptr && asked.splitsFrom) {
        refuse("There is a force called {} already. Give the new one another name.", inQuotes(known->name));
    }
    Force& force = known != nullptr ? *withKey(map.forces, known->id) : formForce(situation, edit, asked);
    const std::string name = oneLine(asked.newName.value_or(force.name), translate("name of the force"));
    if (const Force* other = map.forceNamed(name); name.empty() || (other != nullptr && other != &force)) {
        refuse("A force needs a name that no other has. Give it another.");
    }
    force.name = name;
    if (asked.members) {
        enlist(situation, edit, force, *asked.members, asked.splitsFrom ? &map.force(*asked.splitsFrom) : nullptr);
    }
    if (asked.at && Whereabouts{map.place(*asked.at).id} != force.at) {
        edit.put(force, {map.place(*asked.at).id});
        force.trail.clear();
    }
    editCommander(force.commander, asked);
}

void followMergerOnMap(Draft& draft, const std::vector<CombatantId>& merging) {
    MapDraft edit(draft);
    Force* first = nullptr;
    bool placed = false;
    for (const CombatantId who : merging) {
        const auto force = std::ranges::find_if(edit.map.forces, [&](const Force& each) {
            return edit.isAfoot(each) && contains(edit.strengths.at(each.id).units, who);
        });
        if (force == edit.map.forces.end()) {
            continue;
        }
        if (first != nullptr && first->at != force->at) {
            refuse("{} and {} are not in the same place, so their units cannot merge. March them together first.",
                   first->name, force->name);
        }
        first = first != nullptr ? first : &*force;
        placed = placed || who == merging.front();
    }
    if (first != nullptr && !placed) {
        for (Force& each : edit.map.forces) {
            std::erase(each.members, merging.front());
        }
        first->members.insert(std::ranges::upper_bound(first->members, merging.front()), merging.front());
        edit.record();
    }
}

std::vector<ForceEdit> forcesFromGroups(const Situation& situation) {
    const State& state = situation.state();
    const CampaignMap& map = *state.map;
    std::map<Body, std::vector<CombatantId>> groups;
    for (const CombatantId who : unassignedIn(situation)) {
        const Combatant& unit = *state.combatant(who);
        groups[bodyOf(unit, Level::Group).value_or(Body{unit.side})].push_back(who);
    }
    if (map.places.empty()) {
        refuse("A force must stand somewhere. Put a place on the map first.");
    }
    if (groups.empty()) {
        refuse("No one is left to form a force of. Add units to the roster, or split a force.");
    }
    // A side's first force gets its general. That should be the one that bears his name, or else the strongest.
    std::vector<std::pair<Body, std::vector<CombatantId>>> inOrder(groups.begin(), groups.end());
    std::ranges::stable_sort(inOrder, {}, [&](const auto& each) {
        const std::string general = folded(generalsNameOf(situation, each.first.side));
        const bool his = !general.empty() && folded(each.first.group).find(general) != std::string::npos;
        int strength = 0;
        for (const CombatantId who : each.second) {
            strength += countedStrengthOf(situation, *situation.find(who)).first;
        }
        return std::tuple(each.first.side, !his, general.empty() ? 0 : -strength);
    });
    std::vector<ForceEdit> forces;
    std::map<SideId, PlaceId> starts;
    for (const auto& [body, members] : inOrder) {
        const PlaceId start = starts.try_emplace(body.side, startOf(map, body.side, starts)).first->second;
        const std::string plain = body.group.empty() ? translate("{} army", state.nameOf(body)) : body.group;
        std::string name = plain;
        for (int count = 2;
             map.forceNamed(name) != nullptr ||
             std::ranges::count(forces, folded(name), [](const ForceEdit& each) { return folded(each.name); }) > 0;
             ++count) {
            name = fmt::format("{} {}", plain, count);
        }
        forces.push_back({.name = name, .at = withKey(map.places, start)->name, .members = members});
    }
    return forces;
}

} // namespace standfast
