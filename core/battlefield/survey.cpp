#include "battlefield/survey.h"

#include "campaign/queries/bodies.h"
#include "campaign/queries/ground.h"
#include "campaign/queries/participation.h"
#include "campaign/queries/programmed.h"
#include "campaign/queries/victory.h"
#include "rules/add_ons.h"

#include <numeric>

namespace standfast {
namespace {

constexpr int wholeTable = 2 * (sectorsAcross - 1);

void addOwnFacts(SeenUnit& unit, const Situation& situation, const Combatant& combatant) {
    const Scope scope = afterOutcome(situation, combatant);
    unit.move = ownMoveOf(situation, combatant);
    unit.move = combatant.thisTurn.marched && unit.move != OwnMove::Free ? OwnMove::Halt : unit.move;
    unit.mayFire = !unit.broken && holds(scope.rules->hosting.mayFire, scope) &&
                   asText(hostFactOf(HostFact::FireEffect, scope)) != "held";
    const Value opponent = hostFactOf(HostFact::Opponent, scope);
    if (const auto* id = std::get_if<CombatantId>(&opponent); id != nullptr && situation.find(*id) != nullptr) {
        unit.opponent = *id;
        unit.opponentIsGone = isGone(situation, *situation.find(*id));
    }
}

/// The points of a side, and then the share that it has kept of what can be seen of it.
struct Standings {
    int points = 0;
    long long left = 0;
    long long start = 0;

    [[nodiscard]] bool isAheadOf(const Standings& other) const {
        return points != other.points ? points > other.points : left * other.start > other.left * start;
    }
};

} // namespace

int finalTurnOf(const State& state) {
    constexpr int usual = 20;
    return state.battle.lastTurn != 0 ? state.battle.lastTurn : usual;
}

SeenUnit unitAsSeen(const Situation& situation, const Combatant& combatant) {
    const Scope scope = situation.scopeOf(combatant);
    const Hosting& hosting = scope.rules->hosting;
    const auto [left, start] = countedStrengthOf(situation, combatant);
    const std::optional<Position>& position = combatant.thisBattle.position;
    return {.id = combatant.id,
            .position = position,
            .sector = position ? position->sector : Outlook(situation.state(), combatant.side).at(0, 1),
            .strength = left,
            .worn = static_cast<int>(100LL * (start - left) / std::max(1, start)),
            .cover = coverOf(situation, combatant),
            .hasStrength = scope.rules->strength.has_value(),
            .broken = isBroken(situation, combatant),
            .mounted = hosting.mounted && holds(hosting.mounted, scope),
            .gun = hosting.guns && holds(hosting.guns, scope),
            .mayAdvance = hostFactOf(HostFact::MayAdvance, scope) != Value(false)};
}

Survey::Survey(const Situation& situation, SideId ofSide, std::uint32_t seed)
    : side(ofSide), outlook(situation.state(), ofSide) {
    const State& state = situation.state();
    reweigh(situation, seed);
    Standings ours;
    Standings theirs;
    for (const auto& each : state.roster) {
        const bool isOwn = each->side == side;
        if (!takesPart(situation, *each) || (each->hidden && !isOwn)) {
            continue;
        }
        Standings& tally = isOwn ? ours : theirs;
        tally.start += countedStrengthOf(situation, *each).second;
        if (!isGone(situation, *each)) {
            SeenUnit& unit = (isOwn ? own : enemies).emplace_back(unitAsSeen(situation, *each));
            tally.left += unit.strength;
            if (isOwn) {
                addOwnFacts(unit, situation, *each);
            }
        }
    }
    placeStrengths(ours.left + theirs.left);
    readGround(state.battle);
    for (const Side& each : state.sides) {
        int& points = each.id == side ? ours.points : theirs.points;
        points = std::max(points, scoreOf(state, each.id));
    }
    // One that is running may yet rally.
    const auto worth = [](const std::vector<SeenUnit>& some) {
        return std::accumulate(some.begin(), some.end(), 0LL, [](long long sum, const SeenUnit& each) {
            return sum + (each.strength / (each.broken ? 2 : 1));
        });
    };
    odds_ = worth(enemies) == 0
                ? 100
                : static_cast<int>(100 * (worth(own) + (averageUnit * std::ssize(situation.reservesOf(side)))) /
                                   worth(enemies));
    hurried_ =
        100LL * state.turn.number >= 1LL * weight(Weight::HurriesAt) * finalTurnOf(state) && !ours.isAheadOf(theirs);
}

void Survey::placeStrengths(long long inAll) {
    const long long count = std::ssize(own) + std::ssize(enemies);
    for (auto* some : {&own, &enemies}) {
        for (SeenUnit& each : *some) {
            each.strength = std::max(1, static_cast<int>(count * averageUnit * each.strength / std::max(1LL, inAll)));
            (some == &own ? friends : foes)[each.sector] += each.broken ? 0 : each.strength;
            seen_[each.sector] = seen_[each.sector] || some == &enemies;
        }
    }
}

void Survey::readGround(const BattleState& battle) {
    for (const Sector sector : allSectors) {
        ground[sector] = battle.field.groundAt(sector);
    }
    for (const Objective& each : battle.objectives) {
        if (each.sector) {
            (each.holder == side ? pointsHeld : pointsWanted)[*each.sector] += each.points;
        }
    }
}

void Survey::reweigh(const Situation& situation, std::uint32_t seed) {
    seed_ = seed;
    const RuleSet& addOn = requireProgramme(situation, side);
    const Scope scope = situation.scopeOf(side, addOn);
    std::ranges::transform(addOn.programme()->tactics->weights, weights_.begin(),
                           [&](const Expression& each) { return numberFrom(each, scope); });
}

int Survey::whim(std::size_t one, std::size_t other) const {
    // The finishing steps of SplitMix64.
    std::uint64_t mixed = (std::uint64_t{seed_} << 32U) + (one << 16U) + other;
    mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
    return static_cast<int>((mixed ^ (mixed >> 31U)) % (std::max(0, weight(Weight::Whim)) + 1));
}

int Survey::around(const BySector<int>& strength, Sector sector, int steps) {
    int sum = 0;
    for (const Sector each : allSectors) {
        sum += distance(each, sector) <= steps ? strength[each] : 0;
    }
    return sum;
}

int Survey::stepsToEnemy(Sector from) const {
    int least = wholeTable + 1;
    for (const Sector each : allSectors) {
        least = seen_[each] ? std::min(least, distance(from, each)) : least;
    }
    return least;
}

} // namespace standfast
