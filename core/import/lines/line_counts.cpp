#include "base/lookup.h"
#include "base/text.h"
#include "import/lines/line_parts.h"
#include "import/numbers.h"
#include "import/vocabulary.h"

namespace standfast {
namespace {

constexpr auto none = std::string::npos;

/// Takes a whole number and the space after it from the start of `text`.
std::optional<int> takeNumber(std::string& text) {
    const auto number = startsWithDigit(text) && contains(text, ' ') ? wholeNumber(firstWord(text)) : std::nullopt;
    if (number) {
        text.erase(0, text.find(' ') + 1);
    }
    return number;
}

/// "2x Foot", "2 × Foot", "Foot x2".
void takeTimes(ListLine& line) {
    const std::string text = replaced(line.name, "×", "x");
    if (const std::size_t end = text.find_first_not_of(digits); end > 0 && end != none) {
        std::string rest(trimmed(text.substr(end)));
        const bool tight = rest.size() > 1 && rest.front() == 'x' && !startsSmall(rest.substr(1));
        if (dropPrefix(rest, {"x ", "X ", "* "}) || (tight && dropPrefix(rest, {"x"}))) {
            line.name = rest;
            line.copies = wholeNumber(text.substr(0, end));
            line.times = true;
            return;
        }
    }
    const std::size_t mark = text.rfind(" x");
    if (const auto count = mark == none ? std::nullopt : wholeNumber(trimmed(text.substr(mark + 2)))) {
        line.name = text.substr(0, mark);
        line.copies = count;
        line.times = true;
    }
}

/// "2 veteran regiments of Foot", taken apart.
struct CountPhrase {
    int count = 0;
    std::string all; ///< But for the count.
    std::string before;
    std::string noun;
    std::string after;
    bool linked = false; ///< By "of".
    bool plural = false;
    bool nameless = false; ///< Its noun says nothing, as "units" does not.
};

std::optional<CountPhrase> countPhraseIn(const ListLine& line) {
    const RosterVocabulary& known = vocabulary();
    std::string rest = line.copies ? line.name : withNumeral(line.name);
    const bool article = !line.copies && rest.find(" of ") != none && dropPrefix(rest, {"a ", "A ", "an ", "An "});
    rest.insert(0, article ? "1 " : "");
    const auto count = line.copies ? line.copies : takeNumber(rest);
    if (!count) {
        return std::nullopt;
    }
    std::vector<std::string> parts = split(rest, ' ');
    const auto noun = std::ranges::find_if(parts, [&](const std::string& part) {
        const std::string word = englishWords(part);
        return known.units.ends(word) || known.nameless.has(word) ||
               ((count == 1 || line.copies) && known.unit.has(word));
    });
    if (noun == parts.end()) {
        return std::nullopt;
    }
    std::string after = join(std::vector(noun + 1, parts.end()), " ");
    const auto drops = [&](const Phrases& words) {
        return contains(after, ' ') && words.has(plainWords(firstWord(after))) && dropPrefix(after, {firstWord(after)});
    };
    drops(known.each);
    const bool linked = dropPrefix(after, {"d'", "d’"}) || drops(known.of);
    if (article && !linked) {
        return std::nullopt;
    }
    const std::string english = englishWords(*noun);
    return CountPhrase{*count,
                       rest,
                       join(std::vector(parts.begin(), noun), " "),
                       *noun,
                       after,
                       linked,
                       known.units.ends(english),
                       known.nameless.has(english)};
}

/// What follows the noun is the name, unless it is none by itself: "batteries de 8", "bataillons de ligne".
bool isNamedAfterNoun(const CountPhrase& phrase) {
    const RosterVocabulary& known = vocabulary();
    const std::string after = englishWords(phrase.after);
    const bool calibre = startsWithDigit(after) && known.equipment.has(englishWords(phrase.noun));
    const bool describes = phrase.before.empty() || (phrase.linked && onlyNamesTroops(englishWords(phrase.before)));
    return describes && !calibre && !after.empty() && !known.qualifiers.has(after) &&
           (phrase.linked || (phrase.plural && (!startsSmall(phrase.after) || namesTroops(after))));
}

/// "3 Regiments of Foot", "Two veteran units of 8 Rangers", "2 Line Battalions". True if a size may follow.
bool takeCount(ListLine& line, const RuleWords& words) {
    const auto phrase = countPhraseIn(line);
    if (!phrase) {
        return false;
    }
    if (!phrase->linked && !phrase->plural && !phrase->nameless &&
        (line.copies || !onlyNamesTroops(englishWords(phrase->before)))) {
        // "1 Battalion" may be the first of several, but "One Battalion" is not.
        if (!line.copies && !startsWithDigit(line.name)) {
            line.copies = phrase->count;
            line.name = capitalised(phrase->all);
        }
        return false;
    }
    line.copies = phrase->count;
    line.times = false;
    // "2 brigades of 3 regiments of Foot" are six.
    const std::string singular = phrase->noun.substr(0, phrase->noun.size() - (phrase->plural ? 1 : 0));
    if (ListLine within{.name = phrase->after}; phrase->linked && echelonOf(englishWords(singular)) > 0) {
        if (const bool sized = takeCount(within, words); within.copies) {
            line.copies =
                static_cast<int>(std::clamp<std::int64_t>(std::int64_t{phrase->count} * *within.copies, 0, maxNumber));
            line.name = within.name;
            line.kind = join({phrase->before, within.kind}, " ");
            line.pieces = within.pieces;
            return sized;
        }
    }
    line.kind = join({phrase->before, phrase->noun}, " ");
    const bool namedAfter = isNamedAfterNoun(*phrase);
    const std::string others = join({phrase->before, phrase->after}, " ");
    line.name = phrase->nameless && !others.empty() ? others : phrase->all;
    if (namedAfter) {
        line.name = phrase->after;
        std::ranges::move(piecesIn(phrase->before, words), std::back_inserter(line.pieces));
    }
    if (const std::size_t with = attachmentIn(line.name); with != none) {
        line.pieces.push_back({.text = line.name.substr(with + 1), .spare = true});
        line.name.erase(with);
    }
    line.name = capitalised(line.name);
    return phrase->linked && namedAfter;
}

/// "24 figures of Foot", and "8 Rangers" after "3 groups of". Any other number is left for the whole list to settle.
void takeLeadingNumber(ListLine& line, bool sized, const RuleWords& words) {
    if (const Piece all = sized ? readPiece(line.name, words) : Piece();
        all.size && !all.spare && all.meanings.empty()) {
        line.pieces.push_back(all);
        line.name = capitalised(line.kind);
        return;
    }
    std::string rest = withNumeral(line.name);
    const bool spelt = rest != line.name;
    const auto number = takeNumber(rest);
    const std::string english = englishWords(rest);
    if (!number || (vocabulary().equipment.starts(english) && !vocabulary().unit.starts(english)) ||
        (spelt && !sized && !onlyNamesTroops(english))) {
        return;
    }
    const std::string unit(firstWord(rest));
    const bool hasUnit = contains(rest, ' ') &&
                         (vocabulary().sizes.has(englishWords(unit)) || vocabulary().men.has(englishWords(unit))) &&
                         !vocabulary().troops.starts(english);
    if (hasUnit) {
        rest.erase(0, unit.size() + 1);
        dropPrefix(rest, {"of ", "de "});
    }
    if (hasUnit || sized) {
        line.pieces.push_back(readPiece(join({std::to_string(*number), hasUnit ? unit : ""}, " "), words));
        line.name = capitalised(rest);
    } else {
        line.leading = {*number, capitalised(rest)};
    }
}

} // namespace

void takeCounts(ListLine& line, Splitting splitting, const RuleWords& words) {
    takeTimes(line);
    const bool sized = takeCount(line, words);
    if (splitting == Splitting::Pieces) {
        takeLeadingNumber(line, sized, words);
    }
}

} // namespace standfast
