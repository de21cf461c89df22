#include "campaign/commands/draft.h"

#include "base/lookup.h"
#include "base/result.h"
#include "campaign/commands/outright.h"
#include "campaign/commands/presence.h"
#include "campaign/queries/bodies.h"
#include "rules/add_ons.h"
#include "rules/starting_fields.h"
#include <utility>

namespace standfast {
namespace {

Values valuesOf(const Effect& effect, const RuleSet& owner, const Scope& scope) {
    Values values;
    for (const auto& [id, expression] : effect.set) {
        values[id] = variableIn(owner.fieldsOf(effect.level), id, id).fitted(evaluate(expression, scope));
    }
    return values;
}

} // namespace

void Draft::record(Event event) {
    replay({&event, 1});
    events_.push_back(std::move(event));
}

void Draft::reach(Stage stage) {
    if (state().battle.stage == stage) {
        return;
    }
    const State was = state();
    record(StageSet{stage});
    if (!was.battle.isOver()) {
        return;
    }
    // The fighting goes on among those who were there, and no one has won yet.
    for (const auto& each : was.roster) {
        if (ServiceStatus service = each->service;
            const auto atFinish = std::exchange(service.atFinish, std::nullopt)) {
            service.presence = contains(presenceChoices, service.presence) ? *atFinish : service.presence;
            record(ServiceSet{each->id, service});
        }
    }
    if (const BattleCard& card = was.battle.card; card.isDecided()) {
        record(BattleDescribed{was.battle.number, {card.name, card.date, card.notes}});
    }
}

void Draft::takeVersion(const Rules& version) {
    const RuleSet& fresh = version->bare ? *version->bare : *version;
    for (const RulesInUse& used : state().rules) {
        if (const RuleSet& other = *book().at(used.digest); other.id != fresh.id && (fresh.addOn || other.addOn)) {
            fresh.addOn ? requireNoClash(other, fresh) : requireNoClash(fresh, other);
        }
    }
    learn(fresh.digest, version);
    record(RulesAdopted{fresh.id, fresh.digest});
}

const RuleSet& Draft::adopt(const Rules& offered) {
    const Rules held = rulesInUse(offered->id);
    if (!held) {
        takeVersion(offered);
    } else if (held->digest != offered->digest) {
        refuse("This game already has other rules with the id {0}. Give just {0} to use its own copy, or change "
               "the id in the rule file.",
               inQuotes(offered->id));
    }
    return rules(offered->id);
}

Values Draft::linked(const RuleSet& ruleSet, std::optional<CombatantId> who, Values values) const {
    for (auto& [id, value] : values) {
        const Variable* input = withId(ruleSet.inputs, id);
        const Variable* variable = input != nullptr ? input : withId(ruleSet.fields, id);
        if (variable == nullptr || variable->kind != Kind::Link) {
            continue;
        }
        if (std::holds_alternative<std::string>(value)) {
            value = state().named(asText(value)).id;
        }
        if (const auto* target = std::get_if<CombatantId>(&value)) {
            if (*target == who) {
                refuse("{} cannot name the combatant itself. Choose another.", id);
            }
            if (const std::string lack = lackOf(rules(state().combatant(*target)->rules), ruleSet); !lack.empty()) {
                refuse("{} cannot be {}, as {}. Choose another.", id, state().combatant(*target)->name, lack);
            }
            if (const Combatant& other = *state().combatant(*target); !ruleSet.addOn && other.rules != ruleSet.id) {
                refuse("{} cannot be {}, who plays by other rules. Choose one who plays {}.", id, other.name,
                       ruleSet.name);
            }
        }
    }
    return values;
}

std::set<std::string> Draft::write(CombatantId who, const Values& fields) {
    std::set<std::string> changed;
    for (const auto& [id, value] : fields) {
        const Combatant& current = *state().combatant(who);
        if (valueOf(current.fields, id) == value) {
            continue;
        }
        if (id == rules(current.rules).statusField && current.thisBattle.statusTurn != state().turn.number) {
            record(StatusDated{who, state().turn.number});
        }
        record(FieldSet{who, id, value});
        changed.insert(id);
    }
    return changed;
}

void Draft::setFields(CombatantId who, const Values& fields) {
    if (fields.empty()) {
        return;
    }
    const RuleSet& ruleSet = rules(state().combatant(who)->rules);
    const Values given = linked(ruleSet, who, fields);
    for (const auto& [id, value] : given) {
        const Variable* field = withId(ruleSet.fields, id);
        (field != nullptr ? *field : variableIn(ruleSet.fields, id, translate("roster field of {}", ruleSet.name)))
            .check(value);
    }
    const auto before = state().combatant(who);
    auto changed = write(who, given);
    checkStrength(ruleSet, state().combatant(who)->fields);
    const std::string because = applyConsequences(who, std::move(changed));
    if (const Values lost = overwrittenAmong(given, state().combatant(who)->fields, ruleSet); !lost.empty()) {
        applyConsequences(who, write(who, lost));
    }
    for (const auto& [id, value] : given) {
        if (!because.empty() && value != valueOf(before->fields, id) &&
            value != valueOf(state().combatant(who)->fields, id)) {
            refuse("{}", because);
        }
    }
}

std::vector<CombatantId> Draft::targetsOf(const Effect& effect, const Scope& scope) const {
    std::vector<CombatantId> targets;
    if (effect.target == Effect::Target::Self) {
        targets.push_back(scope.self.id());
    } else if (effect.target == Effect::Target::Linked) {
        const Value link = evaluate(effect.link, scope);
        if (const auto* id = std::get_if<CombatantId>(&link); id != nullptr && find(*id) != nullptr) {
            targets.push_back(*id);
        }
    } else if (effect.target == Effect::Target::Linking) {
        for (const auto& other : linkedTo(*scope.self.combatant(), effect.linkedBy)) {
            targets.push_back(other->id);
        }
    }
    return targets;
}

void Draft::tallyAndReveal(const Effect& effect, const Scope& scope, CombatantId target) {
    for (const auto& [id, amount] : effect.add) {
        const Variable& input = scope.rules->variable(id);
        const int was = asNumber(valueOr(state().combatant(target)->thisTurn.inputs, id, input.initial));
        if (const Value sum = input.fitted(was + numberFrom(amount, scope)); sum != Value(was)) {
            record(TurnInputSet{target, id, sum});
        }
    }
    if (effect.arrives && !state().combatant(target)->isAway()) {
        setPresence(*this, target, Presence::Present);
    }
    if (effect.reveals || effect.hides) {
        setHidden(target, effect.hides);
    }
}

void Draft::setHidden(CombatantId who, bool hidden) {
    if (CombatantEdited edit = unedited(*state().combatant(who)); std::exchange(edit.hidden, hidden) != hidden) {
        record(std::move(edit));
    }
}

void Draft::setField(const Body& body, const RuleSet& ruleSet, const std::string& id, const Value& value) {
    const Variable& field = variableIn(ruleSet.fieldsOf(body.level()), id,
                                       translate("field of {} in {}", shownText(body.level()), ruleSet.name));
    field.check(value);
    if (value != valueOr(state().fieldsOf(body, ruleSet.id), id, field.initial)) {
        record(BodyFieldSet{body, ruleSet.id, id, value});
    }
}

Draft::Written Draft::apply(const Effect& effect, const Scope& scope, Status status) {
    Written written;
    if (!holds(effect.when, scope)) {
        return written;
    }
    // All of an effect goes by the combatant as it was. Holding on to that costs a copy, so it is done only where it is
    // read again.
    const bool readsAgain = !effect.add.empty() || effect.lose || effect.melee;
    [[maybe_unused]] const auto asItWas =
        readsAgain && scope.self.combatant() != nullptr && find(scope.self.id()) == scope.self.combatant()
            ? std::optional(state().combatant(scope.self.id()))
            : std::nullopt;
    const RuleSet& ruleSet = *scope.rules;
    const std::size_t eventsBefore = events_.size();
    const RuleSet& owner = effect.owner.empty() ? ruleSet : rules(effect.owner);
    const Values values = valuesOf(effect, owner, scope);
    if (const auto body = effect.target == Effect::Target::Body ? bodyOf(scope.self, effect.level) : std::nullopt) {
        for (const auto& [id, value] : values) {
            setField(*body, owner, id, value);
        }
    }
    for (const CombatantId target : targetsOf(effect, scope)) {
        if (status == Status::StartsAfresh && values.contains(ruleSet.statusField) &&
            state().combatant(target)->thisBattle.statusTurn != state().turn.number) {
            record(StatusDated{target, state().turn.number});
        }
        written.emplace_back(target, write(target, values));
        tallyAndReveal(effect, scope, target);
        if (effect.lose || effect.melee || !effect.take.empty()) {
            followUps_.push_back({&effect, &ruleSet, scope.self.id(), target,
                                  effect.lose ? numberFrom(effect.lose, scope) : 0,
                                  effect.melee ? numberFrom(effect.melee, scope) : 0});
        }
    }
    if (events_.size() > eventsBefore && !effect.ruling.empty()) {
        rulings_.push_back(effect.ruling);
    }
    return written;
}

void Draft::applyAndSettle(const Effect& effect, const Scope& scope) {
    for (auto& [target, changed] : apply(effect, scope, Status::StartsAfresh)) {
        applyConsequences(target, std::move(changed));
    }
}

void Draft::applyToBody(const Effect& effect, const Scope& scope) {
    const Body body = scope.self.body();
    if ((effect.target == Effect::Target::Body && effect.level >= body.level()) ||
        (effect.target == Effect::Target::Linked && !effect.link->reads.combatant)) {
        applyAndSettle(effect, scope);
        return;
    }
    std::set<Body> seen;
    for (const CombatantId who : membersOf(*this, body, *scope.rules)) {
        const auto member = state().combatant(who);
        const auto smaller = effect.target == Effect::Target::Body ? bodyOf(*member, effect.level) : std::nullopt;
        if (!smaller || seen.insert(*smaller).second) {
            Scope own = scope;
            own.self = &*member;
            applyAndSettle(effect, own);
        }
    }
}

void Draft::applyEffects(const std::vector<Effect>& effects, Scope scope) {
    const CombatantId who = scope.self.id();
    scope.roster = this;
    for (const Effect& effect : effects) {
        if (scope.self.combatant() == nullptr) {
            applyToBody(effect, scope);
        } else {
            scope.self = find(who);
            applyAndSettle(effect, scope);
        }
    }
}

std::string Draft::applyConsequences(CombatantId who, std::set<std::string> changed) {
    if (changed.empty()) {
        return {};
    }
    const RuleSet& ruleSet = rules(state().combatant(who)->rules);
    if (const auto& strength = ruleSet.strength) {
        const Values& fields = state().combatant(who)->fields;
        if (const Value start = valueOf(fields, strength->start);
            asNumber(valueOf(fields, strength->left)) > asNumber(start)) {
            write(who, {{strength->left, start}});
        }
    }
    for (const Variable& field : ruleSet.fields) {
        const Value link = valueOf(state().combatant(who)->fields, field.id);
        const auto* id = field.mutual && changed.contains(field.id) ? std::get_if<CombatantId>(&link) : nullptr;
        if (const Combatant* other = id == nullptr ? nullptr : find(*id);
            other != nullptr && isBlank(valueOf(other->fields, field.id))) {
            write(*id, {{field.id, who}});
        }
    }
    // One pass, and none for others that it touches, so that these effects cannot set one another off without end.
    std::string because;
    for (const Effect& effect : ruleSet.always) {
        if (!effect.changed.empty() && !changed.contains(effect.changed)) {
            continue;
        }
        for (auto& [target, written] :
             apply(effect, {.rules = &ruleSet, .roster = this, .self = find(who)}, Status::KeepsItsDate)) {
            if (target == who && !written.empty()) {
                changed.merge(written);
                because = effect.because.empty() ? because : effect.because;
            }
        }
    }
    return because;
}

} // namespace standfast
