#include "campaign/commands/ground_commands.h"

#include "base/lookup.h"
#include "base/result.h"
#include "campaign/queries/ground.h"
#include "campaign/queries/owed_tests.h"
#include "campaign/queries/participation.h"

#include <ranges>

namespace standfast {
namespace {

void setField(Draft& draft, Battlefield field) {
    if (field != draft.state().battle.field) {
        draft.record(BattlefieldSet{std::move(field)});
    }
}

void takeCover(Draft& draft, CombatantId who, Sector sector) {
    const Values fields =
        fieldsForCover(draft, *draft.state().combatant(who), draft.state().battle.field.groundAt(sector));
    if (!fields.empty()) {
        draft.setFields(who, fields);
    }
}

/// Tells those within reach that an enemy whom they can see has come nearer.
void approach(Draft& draft, CombatantId who, Sector from, Sector to) {
    const auto mover = draft.state().combatant(who);
    if (mover->hidden || !mover->isPresent() || isBroken(draft, *mover)) {
        return;
    }
    for (std::size_t index = 0; index < draft.state().roster.size(); ++index) {
        const Combatant& other = *draft.state().roster[index];
        if (const auto& at = other.thisBattle.position; at && other.side != mover->side && other.isPresent() &&
                                                        distance(at->sector, to) <= 1 &&
                                                        distance(at->sector, to) < distance(at->sector, from)) {
            draft.applyEffects(draft.rules(other.rules).hosting.approached, draft.scopeOf(other));
        }
    }
}

/// Then the enemy has come on before this one was deployed.
bool isWithinReach(const Situation& situation, const Combatant& unit, Sector sector) {
    return std::ranges::any_of(situation.state().roster, [&](const auto& other) {
        const auto at = other->side != unit.side && other->isPresent() && !other->hidden ? sectorOf(situation, *other)
                                                                                         : std::nullopt;
        return at && distance(*at, sector) <= 1;
    });
}

void setBlinds(Draft& draft, SideId side, const std::vector<std::optional<Sector>>& places) {
    Battlefield field = draft.state().battle.field;
    std::erase_if(field.blinds, [&](const Blind& each) { return each.side == side; });
    for (const std::optional<Sector>& place : places) {
        if (place) {
            field.blinds.push_back({side, *place});
        }
    }
    setField(draft, std::move(field));
}

/// Where its rules keep an opponent in a field. One that only fires keeps the opponent that it has, while that is in
/// reach.
void face(Draft& draft, CombatantId who, const Order& order) {
    const Combatant* target = draft.find(order.target.value_or(CombatantId{}));
    const RuleSet& rules = draft.rules(draft.find(who)->rules);
    const auto fact = rules.hosting.facts.find(HostFact::Opponent);
    if (fact == rules.hosting.facts.end() || fact->second->op != Op::Field || target == nullptr ||
        target->rules != rules.id) {
        return;
    }
    const auto* held = std::get_if<CombatantId>(&valueOf(draft.find(who)->fields, fact->second->name));
    const Combatant* opponent = held != nullptr ? draft.find(*held) : nullptr;
    const auto at = opponent != nullptr ? sectorOf(draft, *opponent) : std::nullopt;
    if (order.attack != Attack::Fire || !at || !order.to || distance(*at, order.to->sector) > 1) {
        draft.setFields(who, {{fact->second->name, target->id}});
    }
}

void giveOrder(Draft& draft, CombatantId who, const Order& order) {
    draft.record(OrderSet{who, order});
    face(draft, who, order);
    if (const SuggestedTest suggested =
            order.motive == Motive::BreaksOff ? suggestedTestFor(draft, *draft.find(who)) : SuggestedTest();
        suggested.owed) {
        draft.record(TestTaken{who, takenKey(suggested.rules->owner(), suggested.test->id)});
    }
}

/// Those who stumble on one another are hidden no longer.
void meet(Draft& draft, CombatantId who, Sector sector) {
    const SideId side = draft.find(who)->side;
    for (std::size_t index = 0; index < draft.state().roster.size(); ++index) {
        if (const Combatant& other = *draft.state().roster[index]; other.side != side && other.isPresent() &&
                                                                   (other.hidden || draft.find(who)->hidden) &&
                                                                   sectorOf(draft, other) == sector) {
            draft.setHidden(other.id, false);
            draft.setHidden(who, false);
        }
    }
}

void march(Draft& draft, CombatantId who, const Order& order) {
    const std::optional<Position> was = draft.find(who)->thisBattle.position;
    if (order.to && order.to != was) {
        draft.record(CombatantPlaced{who, order.to, order.from.has_value()});
        // One that the player has put behind a wall keeps it as it is deployed.
        if (was ? was->sector != order.to->sector
                : draft.state().battle.field.groundAt(order.to->sector) != Ground::Open) {
            takeCover(draft, who, order.to->sector);
        }
        if (was && was->sector != order.to->sector) {
            meet(draft, who, order.to->sector);
            approach(draft, who, was->sector, order.to->sector);
        } else if (!was && isWithinReach(draft, *draft.find(who), order.to->sector)) {
            draft.applyEffects(draft.rules(draft.find(who)->rules).hosting.approached, draft.scopeOf(*draft.find(who)));
        }
    }
    if (order.attack != Attack::None) {
        draft.setHidden(who, false);
    }
}

/// Whoever the blind turned out to be stands where it stood. Unless one is named, it was the last to move.
void liftBlind(Draft& draft, const TestRequest& request, std::size_t firstEvent) {
    Battlefield field = draft.state().battle.field;
    const auto from = request.order ? request.order->from : std::nullopt;
    const auto lifted = std::ranges::find_if(field.blinds | std::views::reverse, [&](const Blind& each) {
        return each.side == request.of.side && (!from || each.sector == from->sector);
    });
    if (lifted == field.blinds.rend()) {
        return;
    }
    const Sector sector = lifted->sector;
    field.blinds.erase(std::prev(lifted.base()));
    for (std::size_t at = firstEvent; at < draft.events().size(); ++at) {
        if (const auto* arrived = std::get_if<ServiceSet>(&draft.events()[at])) {
            placeCombatant(draft, arrived->who, {sector});
        }
    }
    setField(draft, std::move(field));
}

} // namespace

void useBattlefield(Draft& draft) {
    if (!draft.state().battle.field.isInUse()) {
        draft.record(BattlefieldSet{{std::vector<Terrain>(sectorCount)}});
    }
}

void clearBattlefield(Draft& draft) {
    const State before = draft.state();
    for (const auto& each : before.roster) {
        placeCombatant(draft, each->id, {});
    }
    std::vector<Objective> objectives = before.battle.objectives;
    std::ranges::for_each(objectives, [](Objective& each) { each.sector.reset(); });
    if (objectives != before.battle.objectives) {
        draft.record(ObjectivesSet{std::move(objectives)});
    }
    setField(draft, {});
}

void editSectors(Draft& draft, const std::vector<SectorEdit>& edits) {
    if (edits.empty()) {
        return;
    }
    const State before = draft.state();
    Battlefield field = before.battle.field;
    field.sectors.resize(sectorCount);
    for (const SectorEdit& edit : edits) {
        Terrain& terrain = field.sectors[indexOf(edit.sector)];
        terrain = {oneLine(edit.name.value_or(terrain.name), translate("name of the sector")),
                   edit.ground.value_or(terrain.ground)};
    }
    setField(draft, field);
    for (const auto& each : before.roster) {
        const auto sector = sectorOf(draft, *each);
        if (const Ground was = sector ? before.battle.field.groundAt(*sector) : Ground::Open;
            sector && was != field.groundAt(*sector) && (was != Ground::Open || coverOf(draft, *each) == was)) {
            takeCover(draft, each->id, *sector);
        }
    }
}

void moveBlind(Draft& draft, const BlindMove& move) {
    std::vector<std::optional<Sector>> places = blindsOf(draft, draft.state().side(move.side).id);
    const auto moved = std::ranges::find(places, move.from);
    if (moved == places.end()) {
        refuse("{} has no such blind. Give it more blinds, or choose another.", draft.sideName(move.side));
    }
    places.erase(moved);
    places.emplace_back(move.to);
    useBattlefield(draft);
    setBlinds(draft, move.side, places);
}

void placeCombatant(Draft& draft, CombatantId who, const Placing& placing) {
    const std::optional<Position> was = draft.state().combatant(who)->thisBattle.position;
    if (placing.sector == (was ? std::optional(was->sector) : std::nullopt)) {
        return;
    }
    // An order that was to take it on from somewhere else now leaves it where it has been put.
    if (std::optional<Order> order = draft.find(who)->thisTurn.order) {
        order->from = order->to = Position{placing.sector.value_or(Sector::MiddleCentre)};
        draft.record(OrderSet{who, placing.sector ? order : std::nullopt});
    }
    if (!placing.sector) {
        draft.record(CombatantPlaced{who});
        return;
    }
    useBattlefield(draft);
    draft.record(CombatantPlaced{who, Position{*placing.sector}});
    takeCover(draft, who, *placing.sector);
    if (was) {
        approach(draft, who, was->sector, *placing.sector);
    }
}

void captureObjectives(Draft& draft) {
    if (std::vector<Objective> held = objectivesAsHeld(draft); held != draft.state().battle.objectives) {
        draft.record(ObjectivesSet{std::move(held)});
    }
}

void followOnGround(Draft& draft, const RuleSet& addOn, const TestRequest& request, std::size_t firstEvent) {
    if (addOn.programme() == nullptr || !addOn.programme()->tactics || !draft.state().battle.field.isInUse()) {
        return;
    }
    const Tactics& tactics = *addOn.programme()->tactics;
    if (request.test == tactics.spot) {
        liftBlind(draft, request, firstEvent);
    } else if (request.test == tactics.carryOut) {
        for (const auto& each : standingOrdersOf(draft, request.of.side)) {
            draft.record(OrderSet{each.first});
        }
    }
    if (!request.order) {
        return;
    }
    // An order that the umpire has overruled is his to carry out, so the unit waits.
    const Order order = request.forced.empty() || request.test != addOn.programme()->order
                            ? *request.order
                            : Order{request.order->from, request.order->from};
    if (request.who) {
        request.test == tactics.march ? march(draft, *request.who, order) : giveOrder(draft, *request.who, order);
    } else if (const auto from = order.from ? std::optional(order.from->sector) : std::nullopt;
               request.test == tactics.blindMarch && order.to && contains(blindsOf(draft, request.of.side), from)) {
        moveBlind(draft, {request.of.side, from, order.to->sector});
    }
}

} // namespace standfast
