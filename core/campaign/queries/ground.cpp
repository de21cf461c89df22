#include "campaign/queries/ground.h"

#include "base/lookup.h"
#include "campaign/queries/participation.h"
#include "rules/add_ons.h"

namespace standfast {
namespace {

void gatherFields(const Expression& expression, const RuleSet& rules, std::vector<const Variable*>& fields) {
    if (const Variable* field = expression->op == Op::Field ? withId(rules.fields, expression->name) : nullptr;
        field != nullptr && (field->kind == Kind::Flag || field->kind == Kind::Choice) && !contains(fields, field)) {
        fields.push_back(field);
    }
    if (expression->op != Op::Through) {
        for (const Expression& part : expression->operands) {
            gatherFields(part, rules, fields);
        }
    }
}

/// Every way of setting at most one of `fields` to other than it starts.
std::vector<Values> settingsOf(const std::vector<const Variable*>& fields) {
    std::vector<Values> settings(1);
    for (const Variable* field : fields) {
        settings.front()[field->id] = field->initial;
    }
    for (const Variable* field : fields) {
        const auto add = [&](Value value) {
            Values setting = settings.front();
            setting[field->id] = std::move(value);
            settings.push_back(std::move(setting));
        };
        if (field->kind == Kind::Flag) {
            add(!asFlag(field->initial));
        }
        for (const Choice& choice : field->choices) {
            add(choice.id);
        }
    }
    return settings;
}

} // namespace

std::optional<Sector> sectorOf(const Situation& situation, const Combatant& combatant) {
    const std::optional<Position>& position = combatant.thisBattle.position;
    return position && !isGone(situation, combatant) ? std::optional(position->sector) : std::nullopt;
}

Ground coverOf(const Situation& situation, const Combatant& combatant) {
    return fromKey<Ground>(asText(hostFactOf(HostFact::Cover, situation.scopeOf(combatant)))).value_or(Ground::Open);
}

Values fieldsForCover(const Situation& situation, const Combatant& combatant, Ground ground) {
    const RuleSet& rules = situation.rules(combatant.rules);
    const auto cover = rules.hosting.facts.find(HostFact::Cover);
    if (cover == rules.hosting.facts.end() || coverOf(situation, combatant) == ground) {
        return {};
    }
    std::vector<const Variable*> fields;
    gatherFields(cover->second, rules, fields);
    Values best;
    int least = maxNumber;
    Combatant trial = combatant;
    for (const Values& setting : settingsOf(fields)) {
        for (const auto& [id, value] : setting) {
            trial.fields[id] = value;
        }
        // Either kind of cover stands in for the other.
        const Ground given = coverOf(situation, trial);
        const int miss =
            static_cast<int>(given != ground) + static_cast<int>((given == Ground::Open) != (ground == Ground::Open));
        if (miss < least) {
            least = miss;
            best = setting;
        }
    }
    return best;
}

Scope afterOutcome(const Situation& situation, const Combatant& combatant) {
    Scope scope = situation.scopeOf(combatant);
    scope.outcome = combatant.thisTurn.outcome;
    return scope;
}

OwnMove ownMoveOf(const Situation& situation, const Combatant& combatant) {
    const Scope scope = afterOutcome(situation, combatant);
    for (const HostMove& each : scope.rules->hosting.moves) {
        if (holds(each.when, scope)) {
            return each.move;
        }
    }
    return isBroken(situation, combatant) ? OwnMove::Back : OwnMove::Free;
}

std::vector<Objective> objectivesAsHeld(const Situation& situation) {
    const State& state = situation.state();
    std::vector<Objective> objectives = state.battle.objectives;
    if (std::ranges::none_of(objectives, [](const Objective& each) { return each.sector.has_value(); })) {
        return objectives;
    }
    std::array<std::set<SideId>, sectorCount> steady;
    for (const auto& each : state.roster) {
        if (const auto sector = sectorOf(situation, *each);
            sector && each->isPresent() && !isBroken(situation, *each)) {
            steady.at(indexOf(*sector)).insert(each->side);
        }
    }
    for (Objective& each : objectives) {
        if (each.sector && steady.at(indexOf(*each.sector)).size() == 1) {
            each.holder = *steady.at(indexOf(*each.sector)).begin();
        }
    }
    return objectives;
}

std::vector<std::optional<Sector>> blindsOf(const Situation& situation, SideId side) {
    std::vector<std::optional<Sector>> places;
    for (const Blind& each : situation.state().battle.field.blinds) {
        if (each.side == side) {
            places.emplace_back(each.sector);
        }
    }
    int count = 0;
    for (const Rules& addOn : situation.addOns()) {
        if (addOn->programme() != nullptr && addOn->programme()->tactics) {
            count += asNumber(situation.fieldOf({side}, addOn->id, addOn->programme()->tactics->blindsField));
        }
    }
    places.resize(std::max(0, count));
    return places;
}

std::map<CombatantId, Order> ordersIn(const Entry& entry, const Situation& after) {
    std::map<CombatantId, Order> orders;
    for (const TestRequest& each : entry.requests) {
        if (const Rules& addOn = after.rulesInUse(each.rules); each.who && each.order && addOn &&
                                                               addOn->programme() != nullptr &&
                                                               each.test == addOn->programme()->order) {
            orders[*each.who] = *each.order;
        }
    }
    return orders;
}

std::map<CombatantId, Order> standingOrdersOf(const Situation& situation, SideId side) {
    std::map<CombatantId, Order> orders;
    situation.forEachOn(side, [&](const Combatant& each) {
        if (each.thisTurn.order && !situation.state().battle.isOver() && sectorOf(situation, each)) {
            orders[each.id] = *each.thisTurn.order;
        }
    });
    return orders;
}

} // namespace standfast
