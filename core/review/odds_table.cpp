#include "review/odds_table.h"

#include "base/lookup.h"
#include "base/result.h"
#include "campaign/glance.h"
#include "rules/starting_fields.h"

namespace standfast {

std::vector<const Variable*> axesOf(const RuleSet& rules, const Table& test) {
    std::vector<const Variable*> axes;
    for (const std::string& id : test.inputs) {
        if (const Variable& input = rules.variable(id); input.kind != Kind::Text && input.kind != Kind::Link) {
            axes.push_back(&input);
        }
    }
    const auto rank = [&](const Variable* axis) {
        return (rules.strength && axis->id == rules.strength->left ? 0 : 1) + (axis->rating ? 0 : 1);
    };
    std::ranges::stable_sort(axes, {}, rank);
    return axes;
}

OddsTable oddsAcross(const RuleSet& rules, const std::string& test, const std::string& axis, const Values& given) {
    const Table* table = withId(rules.tables, test);
    OddsTable odds;
    if (table == nullptr || !contains(table->inputs, axis)) {
        return odds;
    }
    Values values = given;
    std::erase_if(values, [&](const auto& each) {
        return !attempt([&] { rules.givenTo(*table, each.first).check(each.second); });
    });
    for (const Variable& field : rules.fields) {
        if (field.required) {
            values.emplace(field.id, field.initial);
        }
    }
    const Variable& variable = rules.variable(axis);
    constexpr int mostLines = 12;
    int least = std::max(variable.min, std::min(-3, variable.max));
    int most = std::min(variable.max, least + mostLines - 1);
    if (rules.strength && axis == rules.strength->left) {
        values.erase(axis);
        most = attempt([&] { return strengthOf(rules, standIn(rules, values))->second; }).value_or(most);
        least = std::max(1, most - (2 * mostLines) + 1);
        values[rules.strength->start] = most;
    }
    std::vector<Value> steps;
    for (int count = least; variable.kind == Kind::Count && count <= most; ++count) {
        steps.emplace_back(count);
    }
    std::ranges::transform(variable.choices, std::back_inserter(steps),
                           [](const Choice& choice) { return Value(choice.id); });
    if (variable.kind == Kind::Flag) {
        steps = {false, true};
    }
    const Battlefield nowhere;
    for (const Value& step : steps) {
        values[axis] = step;
        const Odds found =
            attempt([&] {
                const Combatant self = standIn(rules, values);
                return oddsOf(prepare(rules, *table, self, values, nowhere), effortForEach(steps.size()));
            }).value_or(Odds());
        odds.lines.push_back({step, variable.describe(step), found.chances});
        odds.estimated = odds.estimated || found.estimated;
    }
    return odds;
}

} // namespace standfast
