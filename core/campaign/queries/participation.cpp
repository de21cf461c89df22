#include "campaign/queries/participation.h"

#include "base/lookup.h"
#include "rules/add_ons.h"

namespace standfast {

bool isGone(const Situation& situation, const Combatant& combatant) {
    const Scope scope = situation.scopeOf(combatant);
    return scope.rules->gone && holds(scope.rules->gone, scope);
}

bool isBroken(const Situation& situation, const Combatant& combatant) {
    return asFlag(hostFactOf(HostFact::Broken, situation.scopeOf(combatant)));
}

bool takesPart(const Situation& situation, const Combatant& combatant) {
    return combatant.isPresent() && (!combatant.service.missing || !isGone(situation, combatant));
}

bool hasSuffered(const Situation& situation, const Combatant& combatant) {
    const auto strength = strengthOf(situation.rules(combatant.rules), combatant);
    return isGone(situation, combatant) || (strength && strength->first < strength->second);
}

bool countsForSide(const Situation& situation, const Combatant& combatant) {
    return combatant.service.atFinish ? combatant.service.fought
                                      : combatant.isWithdrawn() || takesPart(situation, combatant);
}

bool hasHadAPart(const Situation& situation, const Combatant& combatant) {
    return combatant.service.fought || (!situation.state().battle.isOver() && takesPart(situation, combatant));
}

int battlesFought(const Situation& situation, const Combatant& combatant) {
    return combatant.service.battles + static_cast<int>(hasHadAPart(situation, combatant));
}

std::optional<std::pair<int, int>> strengthOf(const RuleSet& rules, const Combatant& combatant) {
    if (!rules.strength) {
        return std::nullopt;
    }
    return std::pair(asNumber(valueOf(combatant.fields, rules.strength->left)),
                     asNumber(valueOf(combatant.fields, rules.strength->start)));
}

std::pair<int, int> countedStrengthOf(const Situation& situation, const Combatant& combatant) {
    return strengthOf(situation.rules(combatant.rules), combatant).value_or(std::pair(1, 1));
}

int woundOf(const RuleSet& rules, const Combatant& combatant) {
    const Variable* field = withId(rules.fields, rules.woundField);
    const Choice* wound =
        field == nullptr ? nullptr : withId(field->choices, asText(valueOf(combatant.fields, field->id)));
    return wound == nullptr ? 0 : static_cast<int>(wound - field->choices.data());
}

int surrenderedOf(const Situation& situation, const Combatant& combatant) {
    const Scope scope = situation.scopeOf(combatant);
    const Expression& surrendered = scope.rules->hosting.surrendered;
    const bool withItsForce = combatant.service.presence == Presence::Prisoner && !isPrisoner(*scope.rules, combatant);
    return withItsForce || (surrendered && holds(surrendered, scope)) ? countedStrengthOf(situation, combatant).first
                                                                      : 0;
}

int prisonersOf(const Situation& situation, const Combatant& combatant) {
    return combatant.service.prisoners + surrenderedOf(situation, combatant);
}

Value nextRankOf(const RuleSet& rules, const Combatant& combatant) {
    const std::vector<Value>& ranks = rules.hosting.ranks;
    const auto held = std::ranges::find(ranks, valueOf(combatant.fields, rules.hosting.rankField));
    return ranks.end() - held > 1 ? held[1] : Value();
}

RecoverableLoss recoverableLossOf(const RuleSet& rules, const Combatant& combatant) {
    const auto strength = strengthOf(rules, combatant);
    if (!strength) {
        return {.recoverable = woundOf(rules, combatant)};
    }
    return {std::max(0, strength->second - strength->first - combatant.service.captured),
            std::max(strength->second, combatant.service.full)};
}

bool sitsOut(const State& state, SideId side) {
    const auto isOwn = [&](const auto& each) { return each->side == side; };
    const auto isInIt = [&](const auto& each) {
        return each->service.fought || (!state.battle.isOver() && !each->isAway());
    };
    return state.sides.size() > 2 && std::ranges::any_of(state.roster, isOwn) &&
           std::ranges::none_of(state.roster, [&](const auto& each) { return isOwn(each) && isInIt(each); }) &&
           std::ranges::any_of(state.roster, isInIt);
}

std::vector<const Combatant*> representativesOf(const Situation& situation, SideId side) {
    std::vector<const Combatant*> found;
    for (const auto& member : situation.state().roster) {
        if (member->side == side && (member->isOnTheField() || member->isWithdrawn()) &&
            std::ranges::find(found, member->rules, &Combatant::rules) == found.end()) {
            found.push_back(&*member);
        }
    }
    return found;
}

FieldStrength& FieldStrength::operator+=(const FieldStrength& other) {
    inTheFight += other.inTheFight;
    onTheTable += other.onTheTable;
    start += other.start;
    return *this;
}

FieldStrength fieldStrengthOf(const Situation& situation, const Combatant& combatant) {
    if (!countsForSide(situation, combatant)) {
        return {};
    }
    const auto strength = strengthOf(situation.rules(combatant.rules), combatant);
    const auto [left, start] = strength.value_or(std::pair(1, 1));
    if (!combatant.isOnTheField() || isGone(situation, combatant)) {
        return {.start = start};
    }
    const bool broken = isBroken(situation, combatant);
    return {broken ? 0 : left, broken && !strength ? 0 : left, start};
}

FieldStrength sideStrength(const Situation& situation, SideId side) {
    FieldStrength sum;
    for (const auto& each : situation.state().roster) {
        if (each->side == side) {
            sum += fieldStrengthOf(situation, *each);
        }
    }
    return sum;
}

const Reminder* arrivalOf(const State& state, CombatantId who) {
    const Reminder* first = nullptr;
    for (const Reminder& each : state.battle.reminders) {
        first = each.arrives == who && each.turn > state.turn.number && (first == nullptr || each.turn < first->turn)
                    ? &each
                    : first;
    }
    return state.combatant(who)->service.presence == Presence::Reserve ? first : nullptr;
}

} // namespace standfast
