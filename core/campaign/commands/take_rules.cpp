#include "campaign/commands/take_rules.h"

#include "base/lookup.h"
#include "base/result.h"
#include "base/text.h"
#include "rules/add_ons.h"
#include "rules/expression/expression_text.h"
#include "rules/renamed_parts.h"
#include "rules/starting_fields.h"

namespace standfast {
namespace {

bool fits(const Variable* variable, const Value& value) {
    return variable != nullptr && attempt([&] { variable->check(value); });
}

/// What a combatant had under the `old` rules goes on under any new name that it has been given.
void carryFieldsOver(Draft& draft, const Combatant& was, const RuleSet& old) {
    const RuleSet& rules = draft.rules(was.rules);
    for (const auto& [id, value] : was.fields) {
        const Variable* field = withId(rules.fields, id);
        if (field == nullptr) {
            draft.record(VariableDropped{.rules = rules.id, .variable = id, .who = was.id});
            if (const Variable* renamed = renamedFrom(id, old.fields, rules.fields); fits(renamed, value)) {
                draft.record(FieldSet{was.id, renamed->id, value});
            }
        } else if (!fits(field, value)) {
            const Choice* renamed = renamedFrom(asText(value), old.variable(id).choices, field->choices);
            draft.record(FieldSet{was.id, id, renamed != nullptr ? Value(renamed->id) : field->fitted(value)});
        }
    }
}

void refit(Draft& draft, const Combatant& was, const RuleSet& old) {
    const RuleSet& rules = draft.rules(was.rules);
    carryFieldsOver(draft, was, old);
    const Values carried = draft.state().combatant(was.id)->fields;
    Values kept = carried;
    for (const Variable& field : rules.fields) {
        if (field.required) {
            kept.emplace(field.id, field.initial);
        }
    }
    const auto fields = attempt([&] { return startingFields(rules, kept); });
    if (!fields) {
        refuse("These rules do not fit {}: {}", was.name, fields.error().message);
    }
    for (const auto& [id, value] : *fields) {
        if (!carried.contains(id)) {
            draft.record(FieldSet{was.id, id, value});
        }
    }
    for (const auto& [id, value] : was.thisTurn.inputs) {
        if (!fits(withId(rules.inputs, id), value)) {
            draft.record(TurnInputSet{was.id, id, {}});
        }
    }
}

void refitAll(Draft& draft, const RuleSet& changed, const Situation& before) {
    const auto roster = draft.state().roster;
    for (const auto& each : roster) {
        if (changed.addOn || each->rules == changed.id) {
            refit(draft, *each, before.rules(each->rules));
        }
    }
}

void dropMisfits(Draft& draft, const RuleSet& rules, const State& before) {
    for (const auto& [id, value] : withId(before.rules, rules.id)->options) {
        if (!fits(withId(rules.options, id), value)) {
            draft.record(VariableDropped{rules.id, id});
        }
    }
    for (const BodyState& body : before.battle.bodies) {
        for (const auto& [id, value] : body.fields) {
            if (body.rules == rules.id && !fits(withId(rules.fieldsOf(body.of.level()), id), value)) {
                draft.record(body.of.level() == Level::Side
                                 ? Event(VariableDropped{.rules = rules.id, .variable = id, .side = body.of.side})
                                 : BodyFieldSet{body.of, rules.id, id, {}});
            }
        }
    }
}

/// Rules that have begun to hide some of their combatants hide those who are so already.
void hideAsTheyNowWould(Draft& draft, const RuleSet& was, const RuleSet& rules) {
    const auto roster = draft.state().roster;
    for (const Effect& effect : rules.always) {
        if (!effect.hides || effect.target != Effect::Target::Self || std::ranges::any_of(was.always, &Effect::hides)) {
            continue;
        }
        for (const auto& each : roster) {
            if (each->rules == rules.id && holds(effect.when, draft.scopeOf(*each))) {
                draft.setHidden(each->id, true);
            }
        }
    }
}

/// An add-on is of no use where none of the campaign's rule sets has what it needs.
void requireHost(const Draft& draft, const RuleSet& addOn) {
    std::vector<std::string> lacks;
    for (const Rules& host : rulesOnOffer(draft, {})) {
        lacks.push_back(lackOf(*host, addOn));
    }
    if (!lacks.empty() && !contains(lacks, "")) {
        refuse("{} cannot be used here: {}. Use it in a game whose rules have that, or add it to a copy of these.",
               addOn.name, listWithAnd(lacks));
    }
}

} // namespace

void playCommand(Draft& draft, const TakeRules& command) {
    const RuleSet& rules = *command.rules;
    const Rules held = draft.rulesInUse(rules.id);
    if (draft.plays(rules)) {
        return;
    }
    if (held && held->addOn.has_value() != rules.addOn.has_value()) {
        refuse("{} has the same id as {}, and only one of them is an add-on. Give it an id of its own.", rules.name,
               held->name);
    }
    const Situation before = draft;
    requireHost(draft, rules);
    draft.takeVersion(command.rules);
    if (held) {
        dropMisfits(draft, rules, before.state());
    }
    refitAll(draft, rules, before);
    if (held) {
        hideAsTheyNowWould(draft, *held, rules);
    }
}

void playCommand(Draft& draft, const DropAddOn& command) {
    const RuleSet& rules = draft.rules(command.rules);
    if (!rules.addOn) {
        refuse("{} is not an add-on, so it stays in the game. Name an add-on.", rules.name);
    }
    const Situation before = draft;
    draft.record(RulesDropped{rules.id});
    refitAll(draft, rules, before);
}

} // namespace standfast
