#include "report/odds_table.h"

#include "base/lookup.h"
#include "base/result.h"
#include "campaign/queries/owed_tests.h"
#include "campaign/queries/participation.h"
#include "narration/result_text.h"
#include "rules/starting_fields.h"

#include <utility>

namespace standfast {

namespace {

PageWriter::Cell changeInOdds(const OddsTable& before, const OddsTable::Line& line, const std::string& outcome) {
    const auto shareIn = [&](const OddsTable::Line& each) {
        const auto found = std::ranges::find(each.chances, outcome, &Chance::outcome);
        return each.chances.empty() ? "–" : percent(found == each.chances.end() ? 0 : found->share);
    };
    const auto was = std::ranges::find(before.lines, line.value, &OddsTable::Line::value);
    const std::string now = shareIn(line);
    const std::string then = was == before.lines.end() ? now : shareIn(*was);
    return then == now ? PageWriter::Cell(now) : PageWriter::Cell(translate("{} → {}", then, now), Tone::Caution);
}

} // namespace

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
    const RosterLookup nowhere;
    for (const Value& step : steps) {
        values[axis] = step;
        const auto chances = attempt([&] {
            const Combatant self = standIn(rules, values);
            const PreparedTest prepared = prepareTest(rules, *table, &self, values, nowhere);
            const Odds found = oddsOf(prepared, effortForEach(steps.size()));
            odds.estimated = odds.estimated || found.estimated;
            return chancesOf(found, prepared);
        });
        odds.lines.push_back({step, variable.describe(step), chances.value_or(std::vector<Chance>())});
    }
    return odds;
}

void writeOddsTable(const std::string& axis, const OddsTable& before, const OddsTable& after, PageWriter& page) {
    std::vector<std::string> outcomes;
    std::vector<std::string> headings{axis};
    for (const OddsTable* table : {&after, &before}) {
        for (const OddsTable::Line& line : table->lines) {
            for (const Chance& chance : line.chances) {
                if (!contains(outcomes, chance.outcome)) {
                    outcomes.push_back(chance.outcome);
                    headings.push_back(chance.label);
                }
            }
        }
    }

    // More outcomes than this would not fit side by side, so each gets a row.
    constexpr std::size_t mostAcross = 3;
    const bool across = outcomes.size() <= mostAcross;
    PageWriter::Rows rows;
    for (const OddsTable::Line& line : after.lines) {
        std::vector<PageWriter::Cell> row{line.label};
        for (std::size_t index = 0; index < outcomes.size(); ++index) {
            const PageWriter::Cell odds = changeInOdds(before, line, outcomes[index]);
            if (across) {
                row.push_back(odds);
            } else if (odds.text != percent(0)) {
                rows.push_back({std::exchange(row.front().text, ""), headings[index + 1], odds});
            }
        }
        if (across) {
            rows.push_back(std::move(row));
        }
    }
    page.table(across ? headings : std::vector{axis, translate("Outcome"), translate("Odds")}, rows);
    page.paragraph(join({translate("With the factors that are ticked. An arrow shows what your changes have done."),
                         before.estimated || after.estimated
                             ? translate("There are too many dice to count every throw, so these are estimates.")
                             : ""},
                        " "),
                   PageWriter::ParagraphStyle::Aside);
}

} // namespace standfast
