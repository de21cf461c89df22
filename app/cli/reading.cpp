#include "cli/reading.h"

#include "base/lookup.h"
#include "base/result.h"
#include "base/text.h"

#include <algorithm>
#include <charconv>

namespace standfast::cli {

Values readValues(const std::vector<std::string>& pairs, const Finder& find) {
    Values values;
    for (const std::string_view pair : pairs) {
        const std::size_t equals = pair.find('=');
        if (equals == std::string_view::npos) {
            refuse("{} is not name=value. Join a name and its value with = and no spaces.", inQuotes(pair));
        }
        const Variable& variable = find(trimmed(pair.substr(0, equals)));
        const std::string_view text = trimmed(pair.substr(equals + 1));
        const bool namesSomeone = variable.kind == Kind::Link && !text.empty() && text != "none";
        if (!values.emplace(variable.id, namesSomeone ? Value(std::string(text)) : variable.read(text)).second) {
            refuse("{} is given twice. Give it once.", variable.id);
        }
    }
    return values;
}

std::map<std::string, Values> readFieldsOf(Level level, const std::vector<std::string>& pairs,
                                           const Situation& situation) {
    std::vector<Variable> all;
    for (const RulesInUse& used : situation.state().rules) {
        std::ranges::copy(situation.rules(used.id).fieldsOf(level), std::back_inserter(all));
    }
    std::map<std::string, Values> fields;
    for (const auto& value : readValues(pairs, [&](std::string_view id) -> const Variable& {
             return variableIn(all, id, translate("field of {}", shownText(level)));
         })) {
        for (const RulesInUse& used : situation.state().rules) {
            if (withId(situation.rules(used.id).fieldsOf(level), value.first) != nullptr) {
                fields[used.id].insert(value);
            }
        }
    }
    return fields;
}

Sector readSector(const std::string& key) {
    const std::string plain = replaced(replaced(plainWords(key), "center", "centre"), " ", "-");
    const auto sector = fromKey<Sector>(plain);
    if (!sector) {
        refuse("There is no sector {}.{} Choose {}.", inQuotes(key), didYouMean(key, keysOf<Sector>()),
               listWithOr(keysOf<Sector>()));
    }
    return *sector;
}

std::optional<Placing> readPlacing(const std::optional<std::string>& key) {
    if (!key) {
        return std::nullopt;
    }
    return key->empty() || lowered(*key) == "none" ? Placing() : Placing{readSector(*key)};
}

SideId readSide(const std::string& name, const State& state) {
    if (const Side* side = state.sideNamed(name)) {
        return side->id;
    }
    const std::vector<std::string> names = namesOfSides(state.sides);
    refuse("There is no side called {}. {}", inQuotes(name),
           names.empty() ? translate("Add one first.") : translate("Choose {}.", listWithOr(names)));
}

std::int64_t readCount(const std::optional<std::string>& text, std::string_view what, std::int64_t otherwise) {
    if (!text) {
        return otherwise;
    }
    const auto count = wholeNumber(*text);
    if (!count || *count < 0) {
        refuse("{} cannot be {}. Give a whole number, 0 or more.", what, inQuotes(*text));
    }
    return *count;
}

std::unique_ptr<DiceSource> readDice(const DiceArguments& dice) {
    if (dice.faces && dice.seed) {
        refuse("Give --dice for real dice or --seed for the program's own, not both.");
    }
    if (dice.faces) {
        return std::make_unique<TypedDice>(readFaces(*dice.faces));
    }
    return std::make_unique<RandomDice>(dice.seed ? std::optional(readSeed(*dice.seed)) : std::nullopt);
}

std::uint64_t readSeed(const std::string& text) {
    std::uint64_t seed = 0;
    const char* end = text.data() + text.size();
    if (const auto read = std::from_chars(text.data(), end, seed); read.ec != std::errc() || read.ptr != end) {
        refuse("--seed cannot be {}. Give a whole number from 0 to {}.", inQuotes(text), UINT64_MAX);
    }
    return seed;
}

} // namespace standfast::cli
