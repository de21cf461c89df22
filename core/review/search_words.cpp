#include "review/search_words.h"

#include "base/lookup.h"
#include "base/text.h"
#include "narration/entry_text.h"

namespace standfast {
namespace {

std::vector<std::string> outcomesMeantBy(std::string_view text, const Situation& situation) {
    constexpr std::size_t fewestLetters = 3;
    const std::string typed = plainWords(text);
    std::vector<std::string> outcomes;
    for (const RulesInUse& used : typed.size() < fewestLetters ? std::vector<RulesInUse>() : situation.state().rules) {
        for (const Outcome& outcome : situation.rules(used.id).outcomes) {
            if (std::ranges::any_of(outcome.tags, [&](const std::string& tag) {
                    const std::string word = plainWords(tag);
                    return word.starts_with(typed) ||
                           (typed.starts_with(word) && typed.find(' ') == std::string::npos &&
                            typed.size() <= word.size() + fewestLetters);
                })) {
                outcomes.push_back(used.id + "/" + outcome.id);
            }
        }
    }
    return outcomes;
}

std::vector<std::string> wordsOfQuery(const std::string& text) {
    const std::vector<std::string> parts = split(replaced(replaced(text, "“", "\""), "”", "\""), '"');
    // A quote that is not closed is one more letter to find.
    if (parts.size() % 2 == 0) {
        return split(text, ' ');
    }
    std::vector<std::string> words;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        std::ranges::move(index % 2 == 1 ? std::vector{parts[index]} : split(parts[index], ' '),
                          std::back_inserter(words));
    }
    return words;
}

} // namespace

Search byWords(Search search, const Situation& situation) {
    std::vector<std::string> words = wordsOfQuery(search.text);
    std::erase(words, "");
    // The longest is likely to be the rarest, and so the quickest to start from.
    std::ranges::stable_sort(words, std::greater(), &std::string::size);
    for (const std::string& word : words) {
        if (&word == words.data()) {
            search.text = word;
            search.meant = outcomesMeantBy(word, situation);
        } else {
            search.also.push_back({word, outcomesMeantBy(word, situation)});
        }
    }
    return search;
}

bool showsAllSought(const Headline& headline, const Search& search) {
    const std::string text = folded(headline.text);
    const auto has = [&](const std::string& word) { return text.find(folded(word)) != std::string::npos; };
    return search.who == CombatantId{} && search.outcome.empty() && has(search.text) &&
           std::ranges::all_of(search.also, has, &Search::Word::text);
}

const TestResult* resultSought(const Entry& entry, const Search& search) {
    std::vector<Search::Word> words = search.also;
    words.push_back({search.text, search.meant});
    const auto likenessOf = [&](const TestResult& result) {
        const std::string text = folded(result.text);
        const auto has = [&](const Search::Word& word) {
            return !word.text.empty() && (text.find(folded(word.text)) != std::string::npos ||
                                          contains(word.meant, result.rules + "/" + result.outcome));
        };
        const auto inName = [&](const Search::Word& word) {
            return !word.text.empty() && folded(result.name).find(folded(word.text)) != std::string::npos;
        };
        return std::tuple(result.who == search.who, std::ranges::count_if(words, has),
                          std::ranges::count_if(words, inName), result.rules + "/" + result.outcome == search.outcome);
    };
    const auto best = std::ranges::max_element(entry.results, {}, likenessOf);
    return entry.results.size() > 1 && likenessOf(*best) > likenessOf({}) ? &*best : nullptr;
}

} // namespace standfast
