#include "rulefile/toml_reader.h"

#include "base/lookup.h"
#include "rules/expression/expression.h"

#include <algorithm>
#include <set>

namespace standfast {

const toml::node* TomlReader::node(std::string_view key) {
    known_.emplace_back(key);
    const toml::node* found = table_->get(key);
    return found == nullptr && defaults_ != nullptr ? defaults_->get(key) : found;
}

void TomlReader::complain(std::string_view key, std::string message) {
    const toml::node* at = node(key);
    const toml::source_position place = (at != nullptr ? at : table_)->source().begin;
    Problem problem{static_cast<int>(place.line), std::move(message), static_cast<int>(place.column)};
    problem.line = std::max(problem.line, 1);
    constexpr std::size_t mostProblems = 100;
    if (problems_->size() < mostProblems && !contains(*problems_, problem)) {
        problems_->push_back(std::move(problem));
    }
}

void TomlReader::require(std::string_view key) {
    if (node(key) == nullptr) {
        complain(key, translate("{0} is missing. Add {0} = ...", key));
    }
}

std::string TomlReader::text(std::string_view key, std::string_view otherwise) {
    const toml::node* found = node(key);
    if (found != nullptr && !found->is_string()) {
        complain(key, translate("{} must be text. Put it in double quotes.", key));
    }
    return found != nullptr && found->is_string() ? found->as_string()->get() : std::string(otherwise);
}

std::string TomlReader::requiredText(std::string_view key) {
    require(key);
    return text(key);
}

bool TomlReader::flag(std::string_view key, bool otherwise) {
    const toml::node* found = node(key);
    if (found != nullptr && !found->is_boolean()) {
        complain(key, translate("{} must be true or false, with no quotes.", key));
    }
    return found != nullptr && found->is_boolean() ? found->as_boolean()->get() : otherwise;
}

int TomlReader::number(std::string_view key, int otherwise, int least, int most) {
    const toml::node* found = node(key);
    if (found == nullptr) {
        return otherwise;
    }
    if (!found->is_integer() || found->as_integer()->get() < least || found->as_integer()->get() > most) {
        complain(key, translate("{} must be a whole number from {} to {}, with no quotes.", key, least, most));
        return otherwise;
    }
    return static_cast<int>(found->as_integer()->get());
}

std::vector<std::string> TomlReader::texts(std::string_view key) {
    std::vector<std::string> all;
    const toml::node* found = node(key);
    const toml::array* list = found != nullptr ? found->as_array() : nullptr;
    for (std::size_t at = 0; list != nullptr && at < list->size() && (*list)[at].is_string(); ++at) {
        all.push_back((*list)[at].as_string()->get());
    }
    if (found != nullptr && (list == nullptr || all.size() != list->size())) {
        complain(key, translate(R"({} must be a list of text, such as ["a", "b"].)", key));
    }
    return all;
}

std::vector<int> TomlReader::numbers(std::string_view key, int least, int most) {
    std::vector<int> all;
    const toml::node* found = node(key);
    const toml::array* list = found != nullptr ? found->as_array() : nullptr;
    for (std::size_t at = 0; list != nullptr && at < list->size(); ++at) {
        const auto* item = (*list)[at].as_integer();
        if (item != nullptr && item->get() >= least && item->get() <= most) {
            all.push_back(static_cast<int>(item->get()));
        }
    }
    if (found != nullptr && (list == nullptr || all.size() != list->size())) {
        complain(key, translate("{} must be a list of whole numbers from {} to {}.", key, least, most));
    }
    return all;
}

std::string TomlReader::among(std::string_view key, const std::vector<std::string>& words) {
    std::string given = text(key, words.front());
    if (!contains(words, given)) {
        complain(key, translate("{} cannot be {}.{} Choose {}.", key, inQuotes(given), didYouMean(given, words),
                                listWithOr(words)));
        return words.front();
    }
    return given;
}

Value TomlReader::value(std::string_view key) {
    const toml::node* found = node(key);
    if (found == nullptr) {
        return {};
    }
    if (found->is_boolean()) {
        return flag(key);
    }
    return found->is_number() ? Value(number(key, 0, -maxNumber, maxNumber)) : Value(text(key));
}

Values TomlReader::values(std::string_view key) {
    Values all;
    each(key, [&](TomlReader& table) {
        for (const std::string& id : table.unreadKeys()) {
            all[id] = table.value(id);
        }
    });
    return all;
}

std::vector<std::string> TomlReader::unreadKeys() const {
    std::vector<std::string> keys;
    for (const toml::table* table : {table_, defaults_}) {
        if (table == nullptr) {
            continue;
        }
        for (const auto& entry : *table) {
            if (!contains(known_, entry.first.str())) {
                keys.emplace_back(entry.first.str());
            }
        }
    }
    return keys;
}

std::vector<const toml::table*> TomlReader::tablesAt(std::string_view key) {
    const toml::node* found = node(key);
    if (found == nullptr) {
        return {};
    }
    if (found->is_table()) {
        return {found->as_table()};
    }
    const toml::array* list = found->as_array();

    if (list == nullptr || (!list->empty() && !list->is_array_of_tables()) || list->size() > mostTables_) {
        complain(key, translate("{0} must be a table, or a list of at most {1}. Write [[{0}]] or {0} = [{{ ... }}].",
                                key, mostTables_));
        return {};
    }
    std::vector<const toml::table*> tables;
    for (const toml::node& item : *list) {
        tables.push_back(item.as_table());
    }
    return tables;
}

void TomlReader::each(std::string_view key, const std::function<void(TomlReader&)>& read, const toml::table* defaults) {
    for (const toml::table* table : tablesAt(key)) {
        TomlReader reader(*table, *problems_, defaults);
        read(reader);
        reader.finish();
    }
}

void TomlReader::peek(std::string_view key, const std::function<void(TomlReader&)>& read, const toml::table* defaults) {
    for (const toml::table* table : tablesAt(key)) {
        TomlReader reader(*table, *problems_, defaults);
        read(reader);
    }
}

void TomlReader::finish() {
    for (const std::string& key : unreadKeys()) {
        const std::set<std::string> once(known_.begin(), known_.end());
        const std::vector<std::string> known(once.begin(), once.end());
        complain(key, translate("{} means nothing here.{} Use only {}.", inQuotes(key), didYouMean(key, known),
                                join(known, ", ")));
    }
}

void TomlReader::guard(std::string_view key, const std::function<void()>& work) {
    if (const auto done = attempt(work); !done) {
        complain(key, std::string(key) + ": " + done.error().message);
    }
}

std::optional<toml::table> parseToml(std::string_view text, std::vector<Problem>& problems) {
    // toml++ limits how deep brackets nest, but not dotted keys, and walks those recursively.
    constexpr int mostDots = 1000;
    int line = 1;
    int dots = 0;
    for (const char letter : text) {
        line += letter == '\n' ? 1 : 0;
        dots = letter == '\n' ? 0 : dots + static_cast<int>(letter == '.');
        if (dots > mostDots) {
            problems.push_back({line, translate("This line has more than {} full stops. Split it.", mostDots)});
            return std::nullopt;
        }
    }
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        problems.push_back({std::max(1, static_cast<int>(error.source().begin.line)),
                            translate("This line is not valid TOML ({}). {}", error.description(),
                                      error.description().find("redefine") != std::string_view::npos
                                          ? translate("The file already has one: change that, and remove this.")
                                          : translate("Check its quotes, brackets and commas."))});
        return std::nullopt;
    }
}

} // namespace standfast
