#include "base/lookup.h"
#include "base/text.h"
#include "import/lines/line_roles.h"
#include "import/numbers.h"
#include "import/vocabulary.h"

namespace standfast {
namespace {

bool isTotal(const ReadLine& line) {
    const RosterVocabulary& known = vocabulary();
    const auto opening = [](const std::string& text) {
        return englishWords(text.substr(0, text.find_first_of("(:=[|0123456789")));
    };
    const std::string words = opening(line.parts.whole);
    for (const std::string& each : {words, opening(line.text)}) {
        if (known.totals.starts(each) || known.totals.ends(each)) {
            return true;
        }
    }
    const std::vector<NumberInText> numbers = numbersIn(line.parts.whole);
    const auto onlyCounts = [&](const NumberInText& each) {
        const std::string left =
            known.costs.takenFrom(known.men.takenFrom(known.sizes.takenFrom(known.nameless.takenFrom(each.after))));
        return known.totals.takenFrom(left).empty() && !each.after.empty();
    };
    if (numbers.empty() || line.record) {
        return known.tallies.has(words);
    }
    return known.tallies.ends(words) || (numbers.front().before.empty() && std::ranges::all_of(numbers, onlyCounts));
}

/// "Total Abstainers" says more than a total does.
bool mayNameUnit(const ReadLine& line) {
    const RosterVocabulary& known = vocabulary();
    std::string left = line.words;
    for (const Phrases* each : {&known.totals, &known.tallies, &known.nations, &known.armies, &known.sizes, &known.men,
                                &known.costs, &known.sections, &known.units, &known.fillers}) {
        left = each->takenFrom(left);
    }
    return known.totals.starts(line.words) && line.measured && echelonOf(left) == 0 &&
           left.find_first_not_of("0123456789 ") != std::string::npos;
}

bool isDate(const ReadLine& line) {
    const RosterVocabulary& known = vocabulary();
    const std::vector<NumberInText> numbers = numbersIn(line.parts.whole);
    const auto isYear = [](const NumberInText& each) { return each.value >= 1000 && each.value <= 2100; };
    const bool inFigures =
        numbers.size() == 3 && plainWords(line.parts.whole).find_first_not_of("0123456789 ") == std::string::npos;
    const auto ofMonth = [&](const NumberInText& each) {
        const bool leads = known.months.has(known.fillers.takenFrom(known.ordinalEndings.takenFrom(each.plainAfter)));
        return (leads && each.value <= 31) ||
               (known.months.ends(each.plainBefore) && (isYear(each) || each.label || isYear(numbers.back())));
    };
    return inFigures ||
           (std::ranges::any_of(numbers, ofMonth) && std::ranges::none_of(line.parts.pieces, &Piece::sizeHasUnit));
}

bool readsAsSentence(const std::string& text) {
    const std::vector<std::string> words = split(text, ' ');
    const auto small = std::ranges::count_if(words, startsSmall);
    const int telling = vocabulary().sentenceWords.countIn(plainWords(text));
    const bool stops = text.ends_with('.') || text.ends_with('!') || text.ends_with('?');
    constexpr int mostWordsInName = 9;
    return small * (telling > 1 || (telling > 0 && words.size() > mostWordsInName) ? 3 : 2) >= std::ssize(words) &&
           ((words.size() >= 4 && telling > 0) || (words.size() >= 3 && vocabulary().sentenceWords.has(words.back())) ||
            (words.size() >= 3 && telling > 0 && stops) || (words.size() >= 5 && stops && !startsWithDigit(text)) ||
            words.size() > mostWordsInName);
}

bool isSentence(const ReadLine& line) {
    const bool counted = line.parts.copies || line.parts.leading;
    if (counted) {
        return vocabulary().sentenceWords.countIn(plainWords(line.parts.name)) > 1;
    }
    // A short name that a remark follows is a unit: "Rangers - these are the best that he has."
    const std::string& whole = line.parts.whole;
    const std::string_view rest =
        trimmed(std::string_view(whole).substr(std::min(line.parts.name.size(), whole.size())));
    const bool runsOn = rest.empty() || startsWithDigit(rest) || startsSmall(rest);
    const bool remarks =
        !runsOn && (line.measured || (rest.front() != ',' && (namesTroops(line.words) || echelonOf(line.words) > 0)));
    const bool nameFirst = line.measured && !vocabulary().sentenceWords.isIn(plainWords(line.parts.name));
    return readsAsSentence(remarks || nameFirst ? line.parts.name : whole);
}

bool isLabelled(const ReadLine& line) {
    const std::string whole = englishWords(line.parts.whole);
    const std::string_view label = vocabulary().labels.atStartOf(whole);
    return !label.empty() && !line.measured &&
           (label == line.words || contains(label, ' ') || contains(line.parts.whole, '/'));
}

/// Makes "The British had the following:" the heading "British".
bool takeAsNation(ReadLine& line, const ReadLine* next) {
    const std::vector<std::string> words = split(line.parts.whole, ' ');
    const bool introduces = next != nullptr && (next->measured || next->parts.leading ||
                                                next->parts.bullets > line.parts.bullets || line.parts.marked);
    constexpr std::ptrdiff_t opening = 5;
    const auto end = words.begin() + std::min(std::ssize(words), line.parts.marked ? opening : 2);
    const auto nation = std::find_if(words.begin(), end, [](const std::string& word) {
        return !startsSmall(word) && vocabulary().nations.has(englishWords(word));
    });
    if (!introduces || vocabulary().units.isIn(englishWords(line.parts.whole)) || nation == end ||
        nation == words.begin() || line.measured || !vocabulary().fillers.has(plainWords(*(nation - 1))) ||
        !vocabulary().sentenceWords.isIn(plainWords(line.parts.whole))) {
        return false;
    }
    line.parts = {.indent = line.parts.indent, .marked = true, .whole = *nation, .name = *nation};
    weigh(line);
    return true;
}

} // namespace

void skipAsides(ReadLines& lines) {
    for (ReadLine& line : lines) {
        if (line.kind) {
            continue;
        }
        if (isTotal(line)) {
            line.skip(translate("A total."));
            line.doubt = mayNameUnit(line) ? translate("it may be a unit") : "";
        } else if (plainWords(line.parts.name).empty()) {
            line.skip(plainWords(line.text).empty() ? translate("It has no words.") : translate("It has no name."));
        } else if (line.record || takeAsNation(line, &line == &lines.back() ? nullptr : &line + 1)) {
            continue;
        } else if (isDate(line)) {
            line.skip(translate("A date or a title."));
        } else if (isLabelled(line)) {
            line.skip(translate("A remark."));
        } else if (isSentence(line)) {
            line.skip(translate("A sentence."));
            const std::string words = englishWords(line.parts.whole);
            const bool counts = !numbersIn(words).empty() || Phrases(vocabulary().numerals).isIn(words);
            if (counts && namesTroops(words)) {
                line.doubt = translate("it may tell of units; if so, give each a line");
            }
        }
    }
}

} // namespace standfast
