#include "narration/battle_plan.h"

#include "base/side_colours.h"
#include "battlefield/geometry.h"
#include "campaign/queries/ground.h"
#include "campaign/queries/participation.h"
#include "campaign/queries/programmed.h"
#include "campaign/queries/secrecy.h"
#include "narration/ground_text.h"
#include "narration/victory_text.h"

namespace standfast {
namespace {

bool isOpponent(const Situation& situation, SideId side) {
    return !situation.state().battle.isOver() && programmeOf(situation, side) != nullptr &&
           !playersSides(situation).empty();
}

std::string labelOf(const std::string& name, const std::string& side) {
    return name.starts_with(side + " ") ? name.substr(side.size() + 1) : name;
}

BattlePlan::Place placeOf(const State& state, const std::vector<std::string>& sides, Sector sector) {
    const Terrain& terrain = state.battle.field.sectors.at(indexOf(sector));
    BattlePlan::Place place{terrain.name, terrain.ground};
    std::vector<std::string> words{sectorInWords(state.battle.field, sector)};
    std::set<SideId> holders;
    for (const Objective& each : state.battle.objectives) {
        if (each.sector == sector) {
            place.name = place.name.empty() ? each.name : place.name;
            place.points += each.points;
            holders.insert(each.holder);
            words.push_back(objectiveInWords(each, state));
        }
    }
    if (holders.size() == 1 && !holders.contains({})) {
        place.flag = sideColour(sides, state.seatOf(*holders.begin()));
    }
    place.inWords = join(words, ". ");
    return place;
}

} // namespace

std::vector<std::string> BattlePlan::inWords() const {
    std::vector<std::string> lines;
    for (std::size_t index = 0; index < places.size(); ++index) {
        std::vector<std::string> names;
        for (const Counter& each : counters) {
            if (each.sector && indexOf(*each.sector) == index) {
                names.push_back(translate("{} ({})", each.name, sides.at(each.seat)));
            }
        }
        if (!names.empty() || !places[index].name.empty() || places[index].ground != Ground::Open) {
            lines.push_back(join({places[index].inWords, join(names, ", ")}, ". "));
        }
    }
    return lines;
}

BattlePlan planOfBattle(const Situation& situation, PlanFor whom) {
    const State& state = situation.state();
    BattlePlan plan;
    if (!state.battle.field.isInUse()) {
        return plan;
    }
    plan.sides = namesOfSides(state.sides);
    std::ranges::transform(allSectors, std::back_inserter(plan.places),
                           [&](Sector each) { return placeOf(state, plan.sides, each); });
    for (const Side& side : state.sides) {
        const std::string_view colour = sideColour(plan.sides, state.seatOf(side.id));
        const bool keepsSecrets = whom == PlanFor::Umpire && isOpponent(situation, side.id);
        for (const auto& each : state.roster) {
            if (each->side != side.id || !each->isOnTheField() || isGone(situation, *each) ||
                (each->hidden && keepsSecrets)) {
                continue;
            }
            const Scope scope = situation.scopeOf(*each);
            const std::vector<TonedText> badges = renderTexts(scope.rules->badges, scope, 1);
            plan.counters.push_back(
                {each->id, each->name, side.id, state.seatOf(side.id), sectorOf(situation, *each),
                 strengthOf(*scope.rules, *each), badges.empty() ? std::nullopt : std::optional(badges.front()),
                 each->hidden, whom == PlanFor::Umpire && !state.battle.isOver() ? each->thisTurn.order : std::nullopt,
                 labelOf(each->name, side.name), colour});
        }
        for (const std::optional<Sector> blind : blindsOf(situation, side.id)) {
            plan.counters.push_back({.name = translate("A blind"),
                                     .side = side.id,
                                     .seat = state.seatOf(side.id),
                                     .sector = blind,
                                     .colour = colour});
        }
    }
    return plan;
}

bool hidesForcesFromPlayer(const Situation& situation) {
    return !programmedSides(situation).empty() && std::ranges::any_of(unseenIn(situation), [&](CombatantId who) {
        const Combatant& unit = *situation.find(who);
        return isOpponent(situation, unit.side) && !unit.isAway() && !isGone(situation, unit);
    });
}

} // namespace standfast
