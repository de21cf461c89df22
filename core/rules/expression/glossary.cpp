#include "rules/expression/glossary.h"
#include "base/lookup.h"
#include "base/text.h"
#include "rules/expression/vocabulary.h"

#include <algorithm>
#include <functional>
#include <map>

namespace standfast {

namespace {

bool isWordLetter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9') ||
           letter == '_';
}

std::string inEachPlaceholder(std::string_view text, const std::function<std::string(std::string_view)>& change) {
    std::string changed;
    for (auto open = text.find('{'), close = text.find('}', open); close != std::string_view::npos;
         open = text.find('{'), close = text.find('}', open)) {
        changed += std::string(text.substr(0, open + 1)) + change(text.substr(open + 1, close - open - 1)) + "}";
        text.remove_prefix(close + 1);
    }
    return changed + std::string(text);
}

std::vector<std::pair<std::string, std::string>> signsInWords() {
    auto signs = comparisons();
    signs.insert(signs.end(), {{"in", translate("is one of")}, {"*", "×"}, {"-", "−"}});
    return signs;
}

} // namespace

Tokens tokensOf(std::string_view source) {
    Tokens tokens;
    for (source = trimmed(source); !source.empty(); source = trimmed(source.substr(tokens.back().size()))) {
        std::size_t length = 1;
        const auto inName = [](char letter) {
            return isWordLetter(letter) || letter == '.' || static_cast<unsigned char>(letter) >= 0x80;
        };
        if (source.front() == '\'') {
            length = std::min(source.find('\'', 1), source.size() - 1) + 1;
        } else if (inName(source.front())) {
            length = std::ranges::find_if_not(source, inName) - source.begin();
        } else if (contains(std::string_view("<>=!"), source.front())) {
            length = source.find_first_not_of("<>=!");
        }
        tokens.emplace_back(source.substr(0, length));
    }
    return tokens;
}

std::string joinTokens(const Tokens& tokens) {
    const Tokens spaced{"and", "or", "not", "in"};
    std::string text;
    bool sign = false;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const std::string& token = tokens[index];
        const std::string before = index == 0 ? "(" : tokens[index - 1];
        const bool afterValue =
            (isWordLetter(before.back()) && !contains(spaced, before)) || before == ")" || before.back() == '\'';
        const bool tight = sign || before == "(" || token == ")" || token == "," ||
                           (token == "(" && afterValue && before.find(' ') == std::string::npos);
        text += (tight ? "" : " ") + token;
        sign = (token == "-" || token == "−") && !afterValue;
    }
    return text;
}

std::vector<Tokens> splitTokens(const Tokens& tokens, const Tokens& separators, Tokens* found) {
    std::vector<Tokens> parts(1);
    int depth = 0;
    for (const std::string& token : tokens) {
        depth += static_cast<int>(token == "(") - static_cast<int>(token == ")");
        if (depth != 0 || !contains(separators, token)) {
            parts.back().push_back(token);
            continue;
        }
        parts.emplace_back();
        if (found != nullptr) {
            found->push_back(token);
        }
    }
    return parts;
}

const std::vector<std::pair<std::string, std::string>>& comparisons() {
    static const std::vector<std::pair<std::string, std::string>> all{
        {"==", translate("is")},      {"!=", translate("is not")},      {"<=", translate("is at most")},
        {"<", translate("is under")}, {">=", translate("is at least")}, {">", translate("is over")}};
    return all;
}

Glossary::Glossary()
    : terms_{{"score", translate("score"), Kind::Count, {}, true},
             {"against", translate("target number"), Kind::Count, {}, true},
             {"roll", translate("roll"), Kind::Count, {}, true},
             {"factors", translate("factors"), Kind::Count, {}, true},
             {"turn", translate("turn")},
             {"tested", translate("tested this turn"), Kind::Flag}} {}

void Glossary::add(Term term) {
    if (term.source.empty()) {
        return;
    }
    term.label = lowered(trimmed(term.label));
    const bool unclear = term.label.empty() || wholeNumber(term.label) || contains(term.label, '\'') ||
                         contains(Tokens{"and", "or", "not", "yes", "no", "name"}, term.label) ||
                         std::ranges::any_of(terms_, [&](const Term& other) { return other.label == term.label; });
    term.label = unclear ? term.source : term.label;
    terms_.push_back(std::move(term));
}

void Glossary::add(const Variable& variable, Level level, bool ofTest) {
    const std::map<Level, std::string> labels{{Level::Combatant, variable.label},
                                              {Level::Group, translate("group’s {}", variable.label)},
                                              {Level::Side, translate("side’s {}", variable.label)},
                                              {Level::Battle, translate("battle’s {}", variable.label)}};
    add({(level == Level::Combatant ? "" : keyOf(level) + ".") + variable.id, labels.at(level), variable.kind,
         variable.choices, ofTest});
}

void Glossary::addHostFacts() {
    for (const auto& row : enumTable<HostFact>) {
        add(variableFor(row.value), Level::Combatant);
    }
}

void Glossary::addLinked() {
    const std::vector<Term> own = terms_;
    constexpr std::size_t mostTerms = 2000;
    for (const Term& link : own) {
        for (const Term& each : link.kind == Kind::Link ? own : std::vector<Term>()) {
            if (!each.ofTest && each.kind != Kind::Link && each.source != "turn" && !contains(each.source, '.') &&
                terms_.size() < mostTerms) {
                terms_.push_back({link.source + "." + each.source, translate("{}’s {}", link.label, each.label),
                                  each.kind, each.choices, link.ofTest});
            }
        }
    }
}

const Term* Glossary::find(std::string_view source) const {
    const auto found = std::ranges::find(terms_, source, &Term::source);
    return found == terms_.end() ? nullptr : &*found;
}

std::string Glossary::wordFor(const std::string& token) const {
    if (const Term* term = find(token)) {
        return term->label;
    }
    if (const auto dot = token.rfind('.'); dot != std::string::npos && find(token.substr(0, dot)) != nullptr) {
        return wordFor(token.substr(0, dot)) + token.substr(dot);
    }
    const auto signs = signsInWords();
    const auto sign = std::ranges::find(signs, token, [](const auto& each) { return each.first; });
    return sign == signs.end() ? token : sign->second;
}

std::string Glossary::wordsOf(std::string_view source) const {
    Tokens tokens = tokensOf(source);
    std::ranges::transform(tokens, tokens.begin(), [this](const std::string& token) { return wordFor(token); });
    const std::string words = joinTokens(tokens);
    return tokensOf(sourceOf(words)) == tokensOf(source) ? words : std::string(source);
}

std::string Glossary::sourceOf(std::string_view words) const {
    auto phrases = signsInWords();
    for (const Term& term : terms_) {
        phrases.emplace_back(term.source, term.label);
    }
    std::string source;
    const std::string typed = replaced(std::string(words), "'s ", "’s ");
    for (std::string_view rest = typed; !rest.empty();) {
        const std::pair<std::string, std::string>* best = nullptr;
        for (const auto& phrase : phrases) {
            const std::size_t length = phrase.second.size();
            const bool ends =
                length == rest.size() ||
                (length < rest.size() && !(isWordLetter(phrase.second.back()) && isWordLetter(rest[length])));
            best = ends && (best == nullptr || length > best->second.size()) &&
                           lowered(rest.substr(0, length)) == phrase.second
                       ? &phrase
                       : best;
        }
        const std::string piece = trimmed(rest.substr(0, 1)).empty() || rest.front() == '.'
                                      ? std::string(1, rest.front())
                                      : tokensOf(rest.substr(0, maxLineLength)).front();
        best = source.ends_with('.') ? nullptr : best;
        source += best != nullptr ? best->first : piece;
        rest.remove_prefix(best != nullptr ? best->second.size() : piece.size());
    }
    return source;
}

std::string Glossary::wordsOfText(std::string_view source) const {
    return inEachPlaceholder(source, [this](std::string_view inner) { return wordsOf(inner); });
}

std::string Glossary::sourceOfText(std::string_view words) const {
    return inEachPlaceholder(words, [this](std::string_view inner) { return sourceOf(inner); });
}

std::string Glossary::proseOfCall(const std::string& function, const Tokens& inner) const {
    std::vector<std::string> given;
    for (const Tokens& part : splitTokens(inner, {","})) {
        given.push_back(proseOf(part));
    }
    const std::string all = listWithOr(given);
    given.resize(std::max<std::size_t>(3, given.size()));
    const std::string some = given[1].empty() || given[1] == "1" ? translate("die") : given[1];
    const std::map<std::string, std::string> calls{
        {"in", translate("is {}", all)},
        {"if", translate("{} if {}, otherwise {}", given[1], given[0], given[2])},
        {"min", translate("the lesser of {} and {}", given[0], given[1])},
        {"max", translate("the greater of {} and {}", given[0], given[1])},
        {"clamp", translate("{}, kept from {} to {}", given[0], given[1], given[2])},
        {"round", translate("{}, rounded", all)},
        {"round_up", translate("{}, rounded up", all)},
        {"round_down", translate("{}, rounded down", all)},
        {"has", translate("it has {}", all)},
        {"total", translate("the side’s total of {}", all)},
        {"comrades", translate("its comrades’ total of {}", all)},
        {"facing", translate("the total of {} among those that face it", all)},
        {"enemies", translate("the other sides’ total of {}", all)},
        {"took", translate("it took {} this turn", all)},
        {"highest", translate("the highest {} of the {}", some, given[0])},
        {"lowest", translate("the lowest {} of the {}", some, given[0])},
        {"at_least", translate("how many dice of the {} are {} or more", given[0], given[1])},
        {"at_most", translate("how many dice of the {} are {} or less", given[0], given[1])}};
    return calls.contains(function) ? calls.at(function) : replaced(function, "_", " ") + " " + all;
}

std::string Glossary::proseOf(const Tokens& tokens) const {
    Tokens words;
    const Term* subject = nullptr;
    for (auto token = tokens.begin(); token != tokens.end(); ++token) {
        if (token + 1 != tokens.end() && token[1] == "(" && isWordLetter(token->front()) &&
            !contains(Tokens{"and", "or", "not"}, *token)) {
            auto end = token + 2;
            for (int depth = 1;
                 end != tokens.end() && (depth += static_cast<int>(*end == "(") - static_cast<int>(*end == ")")) > 0;) {
                ++end;
            }
            const std::string call = proseOfCall(*token, {token + 2, end});
            const bool alone = token == tokens.begin() && tokens.end() - end <= 1;
            words.push_back(alone || *token == "in" || !contains(call, ',') ? call : "(" + call + ")");
            token = std::min(end, tokens.end() - 1);
        } else if (token->front() == '\'') {
            const std::string id = replaced(*token, "'", "");
            const Choice* choice = subject != nullptr ? withId(subject->choices, id) : nullptr;
            words.push_back(choice != nullptr ? lowered(choice->label) : "“" + id + "”");
        } else {
            subject = find(*token) != nullptr ? find(*token) : subject;
            words.push_back(replaced(replaced(wordFor(*token), "_", " "), ".", "’s "));
        }
    }
    return replaced(replaced(join(words, " "), "( ", "("), " )", ")");
}

} // namespace standfast
