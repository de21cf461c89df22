#include "campaign/tables/table_text.h"
#include "base/lookup.h"
#include "base/result.h"
#include "base/text.h"
#include "campaign/tables/printed_rolls.h"
#include "campaign/tables/table_dice.h"
#include "campaign/tables/table_shapes.h"
#include "dice/die.h"
#include "rules/variable.h"
#include <span>

namespace standfast {
namespace {

/// One range of rolls with its result. A line with a list of rolls gives several.
struct Span {
    int line = 0;
    RollRange rolls;
    std::string text;
};

/// One way to take the numbers of a table.
struct NumberReading {
    FurtherNumbers further = FurtherNumbers::MoreRolls;
    bool spacedRanges = true;
    bool wraps = true; ///< A line such as "12 inches this turn" carries on from the one before.
};

struct Spans {
    std::string heading;
    std::vector<Span> spans; ///< Lowest first.
    std::vector<std::string> doubts;
};

void requireNoDate(const PastedLine& line) {
    LineCursor cursor{line.text};
    if (cursor.count() && cursor.accept({"-"}) &&
        cursor.accept({"jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"}) &&
        cursor.accept({",", ";", "\t"})) {
        refuse("Line {} starts with a date, which a spreadsheet makes of a range such as 2-3. Write it as: 2 to 3",
               line.number);
    }
}

/// In "6 - 10 men desert", the only range leaves the only text that starts with a small letter.
bool hasFalseRange(const std::vector<PastedLine>& lines) {
    int ranges = 0;
    for (const PastedLine& line : lines) {
        const RollsAndText read = rollsAtStartOf(line.text, FurtherNumbers::Text);
        const bool isRange = !read.rolls.empty() && read.rolls.front().from != read.rolls.front().to;
        if (!read.rolls.empty() && isRange != startsWithSmallLetter(read.text)) {
            return false;
        }
        ranges += static_cast<int>(isRange);
    }
    return ranges == 1;
}

/// A 0 where a die's rolls run from 0 to 9, or from 0 to 99, is its highest face.
void countZeroAsHighest(std::vector<Span>& spans) {
    const Span first = spans.front();
    const int last = spans.back().rolls.to.value_or(0);
    if (first.rolls.from == 0 && first.rolls.to && (last == 9 || last == 99)) {
        spans.push_back({first.line, {last + 1, last + 1}, first.text});
        spans.front().rolls.from = 1;
        spans.erase(spans.begin(), spans.begin() + (first.rolls.to == 0 ? 1 : 0));
    }
}

Spans spansOf(const std::vector<PastedLine>& lines, NumberReading reading) {
    Spans found;
    std::size_t ofLastLine = 0;
    bool anyBare = false;
    for (const PastedLine& line : lines) {
        const RollsAndText read = rollsAtStartOf(line.text, reading.further, reading.spacedRanges);
        const std::string before = found.spans.empty() ? found.heading : found.spans.back().text;
        const bool wrapped = reading.wraps && !read.marked && startsWithSmallLetter(read.text) &&
                             !startsWithSmallLetter(before) && !before.ends_with('.');
        // "Roll 2 more times", among lines that start with a bare number.
        const bool instructs = reading.wraps && read.worded && anyBare && startsWithSmallLetter(read.text);
        if (!read.rolls.empty() && !wrapped && !instructs) {
            anyBare = anyBare || !read.worded;
            ofLastLine = found.spans.size();
            for (const RollRange& rolls : read.rolls) {
                found.spans.push_back({line.number, rolls, read.text});
            }
        } else if (found.spans.empty()) {
            found.heading += " " + line.text;
        } else {
            if (hasDigit(line.text.substr(0, 3)) ||
                (line.afterBlank && !before.empty() &&
                 found.spans.back().line == lines[&line - lines.data() - 1].number && &line == &lines.back())) {
                found.doubts.push_back(translate("Line {} was taken to carry on from the one before.", line.number));
            }
            for (Span& span : std::span(found.spans).subspan(ofLastLine)) {
                span.text = join({span.text, withoutCellMarks(line.text)}, " ");
            }
        }
    }
    std::ranges::stable_sort(found.spans, {}, [](const Span& span) { return span.rolls.from; });
    if (!found.spans.empty()) {
        countZeroAsHighest(found.spans);
    }
    return found;
}

/// Whether the first line holds the lowest total and the last the highest; and with `exactly`, nothing beyond.
bool reaches(const std::vector<Span>& spans, const std::string& dice, bool exactly) {
    const auto totals = attempt([&] { return totalsOf(dice); });
    if (!totals) {
        return false;
    }
    const RollRange& first = spans.front().rolls;
    const RollRange& last = spans.back().rolls;
    const int low = first.from.value_or(std::min(totals->front(), first.to.value_or(0)));
    const int high = last.to.value_or(std::max(totals->back(), last.from.value_or(0)));
    return exactly ? low == totals->front() && high == totals->back()
                   : low <= totals->front() && high >= totals->back();
}

std::string diceImpliedBy(const std::vector<Span>& spans, std::vector<std::string>& doubts) {
    const std::vector<int> sixes = totalsOf("d66");
    const bool inSixes = std::ranges::all_of(spans, [&](const Span& span) {
        return contains(sixes, span.rolls.from.value_or(11)) && contains(sixes, span.rolls.to.value_or(66));
    });
    if (inSixes && reaches(spans, "d66", true)) {
        return "d66";
    }
    const RollRange& first = spans.front().rolls;
    const RollRange& last = spans.back().rolls;
    const auto fitting =
        std::ranges::find_if(usualDice(), [&](const std::string& dice) { return reaches(spans, dice, true); });
    if (fitting != usualDice().end() && first.from && last.to) {
        return *fitting;
    }
    std::string guess = fitting != usualDice().end() ? *fitting : "";
    if (const int high = last.to.value_or(last.from.value_or(0));
        guess.empty() && first.from.value_or(1) == 1 && first.to >= 1 && high <= maxSides) {
        guess = oneDie(high);
    } else if (guess.empty() && reaches(spans, "d6", false) && high <= 10) {
        guess = "d6";
    } else if (guess.empty()) {
        refuse("No usual dice give just the rolls of lines {} to {}. Name the dice, as in a first line: 2d6",
               spans.front().line, spans.back().line);
    }
    doubts.push_back(translate("It does not name its dice, so {} is a guess.", guess));
    return guess;
}

void requireEachRollOnce(const std::vector<Span>& spans, const std::string& dice) {
    const std::vector<int> totals = totalsOf(dice);
    for (auto next = spans.begin() + 1; next != spans.end(); ++next) {
        const Span& span = next[-1];
        const int end = span.rolls.to.value_or(maxNumber);
        if (const int start = next->rolls.from.value_or(std::min(end, next->rolls.to.value_or(end))); start <= end) {
            refuse("Lines {} and {} overlap: both have a roll of {}. Give it to one of them.",
                   std::min(span.line, next->line), std::max(span.line, next->line), start);
        }
        // A d66 has no 17, so a table for it has none either.
        const auto missed = std::ranges::upper_bound(totals, end);
        if (const int roll = missed != totals.end() && end >= totals.front() ? *missed : end + 1;
            roll < next->rolls.from) {
            refuse(
                "There is a gap between lines {} and {}: nothing has a roll of {}. Widen one of them, or add a line.",
                span.line, next->line, roll);
        }
    }
    if (const bool low = spans.front().rolls.from > totals.front(); low || !reaches(spans, dice, false)) {
        refuse("There is a gap at line {}: nothing has a roll of {} on {}. Add a line for it, or change the dice.",
               (low ? spans.front() : spans.back()).line, low ? totals.front() : totals.back(), dice);
    }
}

/// A short heading, less its dice and the names of its columns.
std::string titleIn(const std::string& heading) {
    constexpr std::size_t mostWords = 6;
    std::vector<std::string> words = split(withoutCellMarks(heading), ' ');
    std::erase_if(words, [](const std::string& word) {
        const std::string plain = plainWords(word);
        return plain.empty() || !diceNamedIn(word).empty() ||
               contains(split("roll rolls die dice score result results", ' '), plain);
    });
    const std::string title = words.size() <= mostWords ? join(words, " ") : "";
    return title.ends_with(':') ? title.substr(0, title.size() - 1) : title;
}

PastedTable numberedTable(Spans read, std::string dice) {
    const std::vector<Span>& spans = read.spans;
    if (spans.empty()) {
        refuse("No line starts with a roll. Write each as: 1-2 Fog");
    }
    requireFewLines(spans.size());
    const std::vector<std::string> named = diceInHeading(read.heading);
    for (const bool exactly : {true, false}) {
        const auto fitting =
            std::ranges::find_if(named, [&](const std::string& each) { return reaches(spans, each, exactly); });
        dice = dice.empty() && fitting != named.end() ? *fitting : dice;
    }
    if (dice.empty()) {
        dice = named.empty() ? diceImpliedBy(spans, read.doubts) : named.back();
    }
    requireEachRollOnce(spans, dice);
    const std::vector<int> totals = totalsOf(dice);
    PastedTable pasted{{.dice = dice}, std::move(read.doubts), titleIn(read.heading)};
    for (const auto& [line, rolls, text] : spans) {
        const int from = rolls.from.value_or(std::min(totals.front(), rolls.to.value_or(0)));
        const int to = rolls.to.value_or(std::max(totals.back(), from));
        if (from < -maxTableRoll || to > maxTableRoll) {
            refuse("Line {} has a roll that no dice give. Keep the rolls within {}.", line, maxTableRoll);
        }
        pasted.table.lines.push_back({from, to, wordsOfLine(text, line)});
    }
    const auto& lines = pasted.table.lines;
    if ((lines.front().to < totals.front() || lines.back().from > totals.back())) {
        pasted.doubts.push_back(translate("Some of its lines are beyond {}, and take a modifier to reach.", dice));
    }
    return pasted;
}

/// A list with no rolls: each line in turn has the next total of the dice.
PastedTable plainList(std::vector<PastedLine> lines, std::string dice) {
    PastedTable pasted;
    const std::vector<std::string> named = diceInHeading(lines.front().text);
    const auto suits = [&](const std::string& each) { return totalsOf(each).size() == lines.size() - 1; };
    constexpr std::size_t mostWordsOfAHeading = 4;
    if (!named.empty() && (std::ranges::any_of(named, suits) ||
                           split(plainWords(lines.front().text), ' ').size() <= mostWordsOfAHeading)) {
        dice = dice.empty() ? named.front() : dice;
        lines.erase(lines.begin());
    } else if (lines.size() > 1 && lines.front().text.ends_with(':')) {
        lines.erase(lines.begin());
    }
    requireFewLines(lines.size());
    const auto numbered = [](const PastedLine& line) { return hasDigit(line.text); };
    const auto first = std::ranges::find_if(lines, numbered);
    if (const auto count = std::ranges::count_if(lines, numbered);
        dice.empty() && count > 1 && 2 * count >= std::ssize(lines)) {
        refuse("Line {} has numbers that do not read as its roll. Start each line with its roll, as in: 1-2 Fog",
               first->number);
    }
    if (dice.empty() || first != lines.end()) {
        pasted.doubts.push_back(translate("No line has a roll, so each has been given one, in order."));
    }
    pasted.table.dice = dice.empty() ? oneDie(static_cast<int>(lines.size())) : dice;
    const std::vector<int> totals = totalsOf(pasted.table.dice);
    if (totals.size() != lines.size()) {
        refuse("{} gives {} rolls, but there are {} lines and none says which is its own. Start each with its roll, as "
               "in: 1-2 Fog",
               dice, totals.size(), lines.size());
    }
    for (std::size_t index = 0; index < lines.size(); ++index) {
        pasted.table.lines.push_back(
            {totals[index], totals[index], wordsOfLine(withoutCellMarks(lines[index].text), lines[index].number)});
    }
    return pasted;
}

/// A plain list may have one line that starts with a number, such as "3 riders arrive".
bool hasRolls(const std::vector<PastedLine>& lines) {
    int starts = 0;
    for (const PastedLine& line : lines) {
        const RollsAndText read = rollsAtStartOf(line.text);
        starts += read.rolls.empty() ? 0 : 1 + static_cast<int>(read.marked || !startsWithSmallLetter(read.text));
    }
    return starts > 1;
}

} // namespace

PastedTable readTable(std::string_view bytes, const std::string& dice) {
    const std::vector<PastedLine> lines = withRollsFirst(pastedLines(bytes));
    if (lines.empty()) {
        refuse("The table has no lines. Give one for each roll, such as: 1-2 Fog");
    }
    std::ranges::for_each(lines, requireNoDate);
    const std::string given = lowered(oneLine(dice, translate("dice")));
    if (!hasRolls(lines)) {
        return plainList(lines, given);
    }
    // A number that seemed part of a roll may be part of the text, or the other way round. The first reading that
    // leaves no gap, no overlap and no doubt wins.
    const bool spacedRanges = !hasFalseRange(lines);
    std::optional<Result<PastedTable>> best;
    for (const bool wraps : {true, false}) {
        for (const FurtherNumbers further :
             {FurtherNumbers::MoreRolls, FurtherNumbers::EndOfRange, FurtherNumbers::Text}) {
            auto read = attempt([&] { return numberedTable(spansOf(lines, {further, spacedRanges, wraps}), given); });
            if (!best || (read && (!*best || read->doubts.size() < (*best)->doubts.size()))) {
                best = std::move(read);
            }
        }
    }
    return orRefuse(std::move(*best));
}

std::string rollsOf(const ChanceTable& table, const ChanceTable::Line& line) {
    if (table.isDeck()) {
        return line.to > line.from ? number(line.to - line.from + 1) + "x" : "";
    }
    if (line.to == line.from) {
        const bool beyond = line == table.lines.back() &&
                            attempt([&] { return line.from > totalsOf(table.dice).back(); }).value_or(false);
        return number(line.from) + (beyond ? "+" : "");
    }
    return line.from < 0 ? translate("{} to {}", number(line.from), number(line.to))
                         : number(line.from) + "–" + number(line.to);
}

std::string sourceOf(const ChanceTable& table) {
    std::vector<std::string> lines{table.dice};
    for (const ChanceTable::Line& line : table.lines) {
        // A single card's words must not be taken for a count, a title or a row of cells.
        const bool guarded = table.isDeck() && line.from == line.to &&
                             (line.text.find_first_of("0123456789:,;|") != std::string::npos ||
                              hasPhrase(plainWords(line.text), "deck"));
        lines.push_back(join({guarded ? "1x" : rollsOf(table, line), line.text}, table.isDeck() ? " " : ": "));
    }
    return join(lines, "\n");
}

} // namespace standfast
