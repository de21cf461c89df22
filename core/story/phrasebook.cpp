#include "story/phrasebook.h"

#include "base/text.h"
#include "rulefile/embedded.h"
#include "rulefile/toml_reader.h"

namespace standfast {
namespace {

using Patterns = std::map<std::string, std::vector<std::string>, std::less<>>;

Patterns readPatterns() {
    Patterns patterns;
    const toml::table book = toml::parse(embeddedPhrasebooks().front().text);
    for (const auto& [section, table] : book) {
        for (const auto& [key, node] : *table.as_table()) {
            std::vector<std::string>& variants = patterns[fmt::format("{}.{}", section.str(), key.str())];
            if (const toml::array* list = node.as_array()) {
                std::ranges::transform(*list, std::back_inserter(variants),
                                       [](const toml::node& each) { return each.value_or(std::string()); });
            } else {
                variants.push_back(node.value_or(std::string()));
            }
        }
    }
    return patterns;
}

const std::vector<std::string>& variantsOf(std::string_view key) {
    static const Patterns patterns = readPatterns();
    const auto found = patterns.find(key);
    if (found == patterns.end()) {
        throw std::logic_error(fmt::format("The phrasebook has no {}", key));
    }
    return found->second;
}

/// In one pass, so that a player's own braces and brackets stay text.
std::string filled(std::string_view pattern, const Blanks& blanks, bool plural) {
    std::string text;
    for (std::size_t open = pattern.find_first_of("{["); open != std::string_view::npos;
         open = pattern.find_first_of("{[")) {
        const std::size_t close = pattern.find_first_of("}]", open);
        const std::string_view inner = pattern.substr(open + 1, close - open - 1);
        text += pattern.substr(0, open);
        if (pattern[open] == '[') {
            text += plural ? inner.substr(inner.find('|') + 1) : inner.substr(0, inner.find('|'));
        } else if (const auto blank = std::ranges::find(blanks, inner, &Blanks::value_type::first);
                   blank != blanks.end()) {
            text += blank->second;
        } else {
            throw std::logic_error(fmt::format("Nothing was given for {} in {}", inner, pattern));
        }
        pattern.remove_prefix(close + 1);
    }
    return text.append(pattern);
}

} // namespace

std::string Phrasebook::say(std::string_view key, const Blanks& blanks, bool plural) {
    const std::vector<std::string>& variants = variantsOf(key);
    const std::size_t turn = variants.size() == 1 ? 0 : used_[std::string(key)]++;
    return filled(variants[turn % variants.size()], blanks, plural);
}

std::string Phrasebook::numberInWords(int number) {
    const std::vector<std::string>& words = variantsOf("names.numbers");
    return number >= 0 && number < std::ssize(words) ? words[number] : std::to_string(number);
}

std::string Phrasebook::countBeside(int strength, int other) const {
    return wholeNumber(count(other)) ? std::to_string(strength * std::max(1, men_)) : count(strength);
}

std::string Phrasebook::nounFor(int strength, const std::string& noun) {
    if (men_ > 0) {
        return say(strength * men_ == 1 ? "names.man" : "names.men");
    }
    const std::string many = noun.empty() ? say("names.points") : noun;
    if (strength == 1 && many == say("names.men")) {
        return say("names.man");
    }
    return strength == 1 && many.ends_with('s') ? many.substr(0, many.size() - 1) : many;
}

std::string Phrasebook::amount(int strength, const std::string& noun) {
    return say("names.amount", {{"number", count(strength)}, {"noun", nounFor(strength, noun)}});
}

std::string Phrasebook::list(std::vector<std::string> names, std::size_t most) {
    if (names.size() > most + 1) {
        const auto rest = static_cast<int>(names.size() - most);
        names.resize(most);
        names.push_back(say("names.others", {{"number", numberInWords(rest)}}));
    }
    return listWithAnd(names, names.size());
}

std::string Phrasebook::series(std::vector<std::string> clauses) {
    if (clauses.size() < 2) {
        return clauses.empty() ? "" : clauses.front();
    }
    const std::string last = clauses.back();
    clauses.pop_back();
    return say("fight.and_then", {{"first", join(clauses, ", ")}, {"last", last}});
}

std::string Phrasebook::commanderName(const std::string& name) {
    const std::size_t space = name.find(' ');
    if (space == std::string::npos || !hasPhrase(say("names.ranks"), plainWords(name.substr(0, space)))) {
        return withinSentence(name);
    }
    std::set<std::string>& namesakes = commanders_[name.substr(space + 1)];
    return namesakes.insert(name).second || namesakes.size() > 1 ? name : name.substr(space + 1);
}

std::string Phrasebook::unitName(const std::string& name, bool isPerson) {
    const std::vector<std::string> words = split(plainWords(name), ' ');
    const std::size_t apostrophe = std::min(name.find('\''), name.find("’"));
    const bool owned = apostrophe != std::string::npos &&
                       !hasPhrase(say("names.royal_owners"), plainWords(name.substr(0, apostrophe)));
    const bool bare = isPerson || owned || words.empty() || words.front().size() < 2 || words.back().size() < 2 ||
                      wholeNumber(words.back()) || hasPhrase(say("names.bare_units"), words.front());
    return bare ? withinSentence(name) : say("names.the", {{"name", name}});
}

std::string Phrasebook::sideName(const std::string& name) {
    const std::vector<std::string> words = split(plainWords(name), ' ');
    const bool takesArticle =
        !words.empty() && (hasPhrase(say("names.side_words"), words.back()) ||
                           std::ranges::any_of(variantsOf("names.side_endings"), [&](const std::string& ending) {
                               return words.back().ends_with(ending);
                           }));
    return unitName(name, !takesArticle);
}

std::string withinSentence(const std::string& name) {
    Phrasebook book;
    const std::string article = book.say("names.the", {{"name", ""}});
    if (const std::vector<std::string> words = split(plainWords(name), ' ');
        words.size() > 2 && words[1] == translate("of") && hasPhrase(book.say("names.lords"), words[0])) {
        return article + name;
    }
    return name.starts_with(capitalised(article)) ? article + name.substr(article.size()) : name;
}

std::string sentenceOf(const std::string& words) {
    const bool ended = words.ends_with('.') || words.ends_with('!') || words.ends_with('?');
    return words.empty() ? words : capitalised(words) + (ended ? "" : ".");
}

std::string paragraphOf(const std::vector<std::string>& sentences) {
    std::vector<std::string> whole;
    std::ranges::transform(sentences, std::back_inserter(whole), sentenceOf);
    return join(whole, " ");
}

int wordCount(const std::string& text) {
    return text.empty() ? 0 : static_cast<int>(std::ranges::count(text, ' ')) + 1;
}

} // namespace standfast
