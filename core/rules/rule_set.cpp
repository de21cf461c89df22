#include "rules/rule_set.h"

#include "base/lookup.h"
#include "base/result.h"

namespace standfast {

bool Programme::takes(const std::string& test) const {
    return test == order || contains(tests, test) ||
           (tactics && (test == tactics->march || test == tactics->blindMarch || test == tactics->carryOut));
}

const Table& RuleSet::offered(std::string_view tableId) const {
    const Table* found = withId(tables, tableId);
    if (found == nullptr || found->role == Table::Role::Further) {
        std::vector<std::string> known;
        for (const Table& each : tables) {
            if (each.role != Table::Role::Further) {
                known.push_back(each.id);
            }
        }
        refuse("{} has no test or step {}.{} Choose {}.", name, inQuotes(tableId), didYouMean(tableId, known),
               listWithOr(known));
    }
    return *found;
}

std::vector<const Table*> RuleSet::withRole(Table::Role role) const {
    std::vector<const Table*> found;
    for (const Table& each : tables) {
        if (each.role == role) {
            found.push_back(&each);
        }
    }
    return found;
}

const Table& RuleSet::table(std::string_view tableId) const {
    const Table* found = withId(tables, tableId);
    return found != nullptr ? *found : offered(tableId);
}

const Outcome& RuleSet::outcome(std::string_view outcomeId) const {
    const Outcome* found = withId(outcomes, outcomeId);
    if (found == nullptr) {
        refuse("{} has no outcome {}. Choose {}.", name, inQuotes(outcomeId), listWithOr(idsOf(outcomes)));
    }
    return *found;
}

const Variable& RuleSet::variable(std::string_view variableId) const {
    const Variable* input = withId(inputs, variableId);
    input = input != nullptr ? input : withId(fields, variableId);
    return input != nullptr ? *input : variableIn(fields, variableId, translate("roster field of {}", name));
}

const Variable& RuleSet::givenTo(const Table& test, std::string_view variableId) const {
    if (contains(test.inputs, variableId) || withId(fields, variableId) != nullptr) {
        return variable(variableId);
    }
    if (withId(options, variableId) != nullptr) {
        refuse("{} is an option of {}, not an input of a test. Set it among the game's options.", inQuotes(variableId),
               name);
    }
    std::vector<std::string> known = test.inputs;
    for (const Variable& field : fields) {
        if (!contains(known, field.id)) {
            known.push_back(field.id);
        }
    }
    refuse("{} has no input {}.{} Choose from {}.", test.title, inQuotes(variableId), didYouMean(variableId, known),
           join(known, ", "));
}

std::vector<const Table*> RuleSet::tablesFrom(const Table& test) const {
    std::vector<const Table*> reached{&test};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const Row& row : reached[next]->rows) {
            if (!row.then.empty() && !contains(reached, &table(row.then))) {
                reached.push_back(&table(row.then));
            }
        }
    }
    return reached;
}

std::vector<const Outcome*> RuleSet::outcomesOf(const Table& test) const {
    std::vector<const Outcome*> found;
    for (const Table* reached : tablesFrom(test)) {
        for (const Row& row : reached->rows) {
            if (row.then.empty() && !contains(found, &outcome(row.outcome))) {
                found.push_back(&outcome(row.outcome));
            }
        }
    }
    return found;
}

std::vector<std::size_t> RuleSet::amountsOf(const Table& test) const {
    std::vector<std::size_t> found;
    for (const Table* reached : amounts.empty() ? std::vector<const Table*>() : tablesFrom(test)) {
        for (const AmountRule& amount : reached->amounts) {
            if (!contains(found, amount.index)) {
                found.push_back(amount.index);
            }
        }
    }
    return found;
}

const std::vector<Variable>& RuleSet::fieldsOf(Level level) const {
    switch (level) {
    case Level::Group:
        return groupFields;
    case Level::Side:
        return sideFields;
    case Level::Battle:
        return battleFields;
    case Level::Combatant:
        break;
    }
    return fields;
}

std::vector<const Table*> RuleSet::testsOf(Level level) const {
    std::vector<const Table*> tests = withRole(Table::Role::Test);
    std::erase_if(tests, [&](const Table* test) {
        return test->level != level || (programme() != nullptr && programme()->takes(test->id));
    });
    return tests;
}

} // namespace standfast
