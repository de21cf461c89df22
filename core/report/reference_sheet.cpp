#include "report/reference_sheet.h"

#include "base/lookup.h"
#include "base/messages.h"
#include "base/text.h"
#include "campaign/queries/owed_tests.h"
#include "report/test_sheet.h"
#include "rules/expression/expression_text.h"
#include <utility>

namespace standfast {
namespace {

std::string worthOfChoices(const Variable& variable, const RuleSet& rules) {
    std::vector<std::string> parts;
    const bool counts = std::ranges::any_of(variable.choices, [](const Choice& choice) { return choice.value != 0; });
    for (const Choice& choice : variable.choices) {
        std::vector<std::string> facts;
        for (const auto& [column, value] : choice.columns) {
            const std::string words = variable.menu && withId(rules.outcomes, column) != nullptr ? asText(value) : "";
            facts.push_back(std::holds_alternative<int>(value) && asNumber(value) != 0
                                ? replaced(column, "_", " ") + " " + number(asNumber(value))
                                : words);
        }
        const std::string known = join(facts, variable.menu ? " / " : ", ");
        parts.push_back(
            counts && variable.firstIsNone && &choice == variable.choices.data()
                ? ""
                : join({choice.label, counts ? withSign(choice.value) : "", known.empty() ? "" : "(" + known + ")"},
                       " "));
    }
    return join(parts, variable.menu ? "\n" : ", ");
}

std::string worthOf(const Variable& variable, const RuleSet& rules) {
    if (variable.kind == Kind::Choice) {
        return worthOfChoices(variable, rules);
    }
    if (variable.kind == Kind::Count && variable.cap != 0) {
        return translate("{} each, to at most {}", withSign(variable.value), variable.cap);
    }
    if (variable.kind == Kind::Count && variable.value != 0) {
        return variable.rating ? translate("{} to {}", variable.min, variable.max)
                               : translate("{} each", withSign(variable.value));
    }
    return variable.value == 0 ? "" : withSign(variable.value);
}

/// Whether it has any number that a player would look up.
bool hasNumbers(const Variable& variable) {
    const auto isNumber = [](const auto& column) {
        return std::holds_alternative<int>(column.second) && asNumber(column.second) != 0;
    };
    return variable.value != 0 || std::ranges::any_of(variable.choices, [&](const Choice& choice) {
               return choice.value != 0 || std::ranges::any_of(choice.columns, isNumber);
           });
}

/// A table of the numbers that go with each of a rating's choices. False if it has none.
bool writeColumnsOf(const Variable& rating, PageWriter& page) {
    std::set<std::string> columns;
    for (const Choice& choice : rating.choices) {
        for (const auto& [column, value] : choice.columns) {
            if (std::holds_alternative<int>(value) && choice.value == 0) {
                columns.insert(column);
            }
        }
    }
    std::vector<std::string> headings{rating.label};
    std::ranges::transform(rating.choices, std::back_inserter(headings),
                           [](const Choice& choice) { return capitalised(choice.label); });
    PageWriter::Rows rows;
    for (const std::string& column : columns) {
        rows.push_back({capitalised(replaced(column, "_", " "))});
        for (const Choice& choice : rating.choices) {
            const int value = asNumber(valueOf(choice.columns, column));
            rows.back().emplace_back(value == 0 ? "–" : number(value));
        }
    }
    page.table(headings, rows);
    return !rows.empty();
}

/// Two to a line, where there are many.
void writeFactorTable(PageWriter::Rows rows, PageWriter& page) {
    constexpr std::size_t mostInOneColumn = 8;
    std::vector<std::string> headings{translate("Factor"), translate("Worth")};
    if (const std::size_t half = (rows.size() + 1) / 2; rows.size() > mostInOneColumn) {
        rows.resize(2 * half, {std::string(), std::string()});
        for (std::size_t row = 0; row < half; ++row) {
            rows[row].insert(rows[row].end(), rows[half + row].begin(), rows[half + row].end());
        }
        rows.resize(half);
        headings.insert(headings.end(), {translate("Factor"), translate("Worth")});
    }
    page.table(headings, rows);
}

/// On a brief sheet, only what has a number to look up. A rating's numbers are written here, as a table.
bool isListed(const Table& test, const Variable& input, bool brief, PageWriter& page) {
    if (!brief || input.kind == Kind::Text) {
        return input.kind != Kind::Text && (input.kind != Kind::Link || !input.help.empty());
    }
    return !writeColumnsOf(input, page) && (hasNumbers(input) || (test.staged && !input.help.empty()));
}

/// With the names of its tests, where another has the same label for something else.
std::string labelOf(const WorkedFactor& factor, const RuleSet& rules) {
    std::vector<std::string> tests;
    bool shared = false;
    for (const Table& test : rules.tables) {
        if (const auto same = std::ranges::find(test.factors, factor.label, &WorkedFactor::label);
            same != test.factors.end()) {
            if (sourceOf(same->value) == sourceOf(factor.value)) {
                tests.push_back(test.title);
            } else {
                shared = true;
            }
        }
    }
    return shared && !tests.empty() ? translate("{}, in {}", factor.label, listWithAnd(tests)) : factor.label;
}

/// Where it is just a named value, its own or another's, the help of that says more than its name.
std::string worthOf(const WorkedFactor& factor, const RuleSet& rules, const Glossary& glossary) {
    const std::string source = sourceOf(factor.value);
    const NamedValue* named = contains(source, ' ') ? nullptr : withId(rules.values, split(source, '.').back());
    return named != nullptr && !named->help.empty() ? named->help : proseOf(factor.value, glossary);
}

void writeFactor(const std::string& label, const std::string& worth, const std::string& lasting,
                 const std::string& help, PageWriter& page) {
    const bool lines = contains(worth, '\n');
    page.item(join({label, worth}, lines ? ":\n" : ": ") + (lines ? "\n" : ""),
              join({worth.ends_with(help) ? "" : replaced(help, "\n", " "), lasting}, " "), Tone::Neutral);
}

void writeFactors(const RuleSet& rules, bool brief, PageWriter& page) {
    PageWriter::Rows rows;
    bool headed = false;
    std::set<std::string> seen{std::string(modifierId), std::string(reasonId)};
    const auto add = [&](const std::string& label, const std::string& worth, const std::string& lasting,
                         const std::string& help) {
        if (!std::exchange(headed, true)) {
            page.heading(3, translate("Factors"));
        }
        if (brief) {
            rows.push_back({label, worth.empty() ? help : worth});
        } else {
            writeFactor(label, worth, lasting, help, page);
        }
    };
    const Glossary glossary = glossaryOf(rules);
    const std::map<Lasts, std::string> lasts{{Lasts::Test, ""},
                                             {Lasts::Turn, translate("It lasts for the turn.")},
                                             {Lasts::Kept, translate("The roster keeps it.")}};
    for (const Table* test : rules.withRole(Table::Role::Test)) {
        for (const std::string& id : test->inputs) {
            const Variable& input = rules.variable(id);
            if (seen.insert(id).second && isListed(*test, input, brief, page)) {
                add(input.label, worthOf(input, rules), lasts.at(input.lasts),
                    join({input.help, ourRuling(input.ruling)}, "\n"));
            }
        }
        for (const WorkedFactor& factor : test->factors) {
            if (seen.insert(factor.label + sourceOf(factor.value)).second) {
                add(labelOf(factor, rules), worthOf(factor, rules, glossary), translate("It is worked out for you."),
                    factor.when ? translate("When {}.", proseOf(factor.when, glossary)) : "");
            }
        }
    }
    writeFactorTable(std::move(rows), page);
}

void writeOwed(const RuleSet& rules, PageWriter& page) {
    const Glossary glossary = glossaryOf(rules);
    PageWriter::Rows rows;
    for (const Suggestion& each : rules.suggestions) {
        if (const std::string why = each.reason.empty() ? proseOf(each.when, glossary) : proseOf(each.reason, rules);
            each.owed && !each.test.empty()) {
            rows.push_back({why.empty() ? translate("Always") : capitalised(why), rules.table(each.test).title});
        }
    }
    if (!rows.empty()) {
        page.heading(3, translate("Who owes a test"));
    }
    page.table({translate("When"), translate("Test")}, rows);
}

void writeMerits(const RuleSet& rules, PageWriter& page) {
    if (rules.merits() == nullptr) {
        return;
    }
    Glossary glossary;
    for (const auto& row : enumTable<RecordFact>) {
        glossary.add({keyOf(row.value), shownText(row.value)});
    }
    PageWriter::Rows rows;
    const auto add = [&](const std::string& name, const Expression& rule, const std::string& more) {
        rows.push_back({name, join({rule ? capitalised(proseOf(rule, glossary)) : "–", more}, ", ")});
    };
    add(translate("Experience"), rules.merits()->experience, {});
    add(translate("Promotion is offered at"), rules.merits()->promotionAt, {});
    for (const Honour& honour : rules.merits()->honours) {
        add(proseOf(honour.name, rules), honour.when, honour.eachBattle ? translate("in one battle") : "");
    }
    page.heading(3, translate("Experience and honours"));
    page.table({translate("What"), translate("By its record")}, rows);
}

void writeMeanings(const RuleSet& rules, bool brief, PageWriter& page) {
    PageWriter::Rows bands;
    PageWriter::Rows outcomes;
    std::set<std::string> seen;
    std::set<const Outcome*> told;
    for (const Table* test : rules.withRole(Table::Role::Test)) {
        for (const Row& row : test->rows) {
            if (!row.band.id.empty() && seen.insert(row.band.id).second) {
                const std::string spelled =
                    row.band.when ? proseOf(row.band.when, glossaryOf(rules, test)) : translate("anything else");
                bands.push_back(
                    {capitalised(row.band.label), join({row.band.help.empty() ? capitalised(spelled) : row.band.help,
                                                        brief ? "" : ourRuling(row.band.ruling)},
                                                       "\n")});
            }
        }
        for (const Outcome* outcome : rules.outcomesOf(*test)) {
            if (!brief && told.insert(outcome).second) {
                outcomes.push_back({{outcome->label, outcome->tone},
                                    join({proseOf(outcome->instruction, rules), ourRuling(outcome->ruling)}, "\n")});
            }
        }
    }
    for (const NamedValue& value : rules.values) {
        if (!value.help.empty()) {
            bands.push_back({capitalised(value.label), value.help});
        }
    }
    if (!bands.empty()) {
        page.heading(3, translate("Terms"));
    }
    page.table({translate("Term"), translate("Meaning")}, bands);
    if (!outcomes.empty()) {
        page.heading(3, translate("Outcomes"));
    }
    page.table({translate("Outcome"), translate("On the table")}, outcomes);
}

} // namespace

void writeReferenceSheet(const RuleSet& rules, const Values& options, bool brief, PageWriter& page) {
    page.begin(rules.name);
    page.paragraph(rules.summary, PageWriter::ParagraphStyle::Plain);
    page.paragraph(rules.source.empty() ? "" : translate("Source: {}", rules.source),
                   PageWriter::ParagraphStyle::Aside);
    writeFactors(rules, brief, page);
    writeMerits(rules, page);
    if (!rules.tables.empty()) {
        page.heading(3, translate("Tests"));
    }
    std::set<const Table*> written;
    std::string roll;
    std::vector<const Table*> charted;
    for (const Table* test : rules.withRole(Table::Role::Test)) {
        for (const Table* table : rules.tablesFrom(*test)) {
            if (!written.insert(table).second) {
                continue;
            }
            brief&& goesByBands(*table) ? charted.push_back(table) : writeTest(rules, *table, brief, roll, page);
        }
    }
    writeChartOfTests(rules, charted, roll, page);
    writeMeanings(rules, brief, page);
    if (!brief || charted.empty()) {
        writeOwed(rules, page);
    }
    if (!rules.options.empty()) {
        page.heading(3, translate("Options"));
    }
    for (const Variable& option : rules.options) {
        page.item(option.label + ": " + option.describe(valueOr(options, option.id, option.initial)),
                  brief ? "" : option.help, Tone::Neutral);
    }
    if (brief) {
        page.paragraph(
            rules.source.empty() || rules.text.find("ruling") == std::string::npos
                ? ""
                : translate(
                      "Where the source is silent, this follows Standfast’s own rulings. The Rules tab lists them."),
            PageWriter::ParagraphStyle::Aside);
        page.end();
        return;
    }
    std::vector<std::string> rulings = rules.rulings;
    for (const Suggestion& suggestion : rules.suggestions) {
        if (!suggestion.ruling.empty() && !contains(rulings, suggestion.ruling)) {
            rulings.push_back(suggestion.ruling);
        }
    }
    if (!rulings.empty()) {
        page.heading(3, translate("Further rulings: ours, and not the author’s"));
    }
    for (const std::string& ruling : rulings) {
        page.item(ruling, {}, Tone::Neutral);
    }
    page.end();
}

} // namespace standfast
