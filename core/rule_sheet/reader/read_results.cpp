// The lines of a sheet that give results.
#include "base/lookup.h"
#include "base/text.h"
#include "campaign/tables/pasted_lines.h"
#include "campaign/tables/printed_rolls.h"
#include "rule_sheet/reader/reader.h"
#include "rule_sheet/sheet_words.h"
#include "rules/variable.h"

#include <algorithm>

namespace standfast {

namespace {

/// The ranges that head the columns of a table which runs across the page; or none.
std::vector<std::string> rangesAcross(const std::string& text) {
    const std::string cells = replaced(text, " | ", " ");
    std::vector<std::string> ranges;
    std::size_t end = cells.find_first_of("-0123456789");
    for (const Found& found : findAllIn(cells, "range")) {
        if (!trimmed(cells.substr(end, found.at - end)).empty()) {
            return {};
        }
        ranges.push_back(cells.substr(found.at, found.end - found.at));
        end = found.end;
    }
    return ranges.size() > 2 && end == cells.size() ? ranges : std::vector<std::string>();
}

} // namespace

void SheetReader::addResults(std::vector<SheetResult> results) {
    std::vector<std::string> said;
    std::ranges::transform(results, std::back_inserter(said), [](const SheetResult& each) {
        return join({each.only, each.range}, " ") + ": " + each.words;
    });
    const bool another =
        !test().results.empty() && section_.rows == 0 && (!title_.empty() || section_.of == Section::Of::Results);
    claim(isUnderNewTitle() || (another && !says(results.front().range, "margin_range")), LineKind::Result,
          join(said, "; "));
    if (says(results.front().words, "inflicts")) {
        marks_.doubt(*line_,
                     translate("This result is named, but no one loses strength by it. Enter those losses yourself."));
    }
    std::ranges::move(results, std::back_inserter(test().results));
    section_ = {.of = Section::Of::Results,
                .rows = section_.of == Section::Of::Results ? section_.rows + 1 : 1,
                .columns = section_.columns,
                .across = section_.across};
}

bool SheetReader::readTableAcross() {
    if (std::vector<std::string> ranges = rangesAcross(text());
        !ranges.empty() && section_.of != Section::Of::Distances) {
        section_ = {.of = Section::Of::Results, .columns = std::move(ranges), .across = true};
        marks_.mark(*line_, LineKind::Heading);
        return true;
    }
    if (!section_.across) {
        return false;
    }
    std::vector<std::string> cells = line_->cells();
    const bool runTogether = cells.size() == 1;
    if (runTogether) {
        cells.clear();
        for (const std::string& word : split(text(), ' ')) {
            startsWithSmallLetter(word) && !cells.empty() ? void(cells.back() += " " + word) : cells.push_back(word);
        }
    }
    const std::size_t count = section_.columns.size();
    if (cells.size() != count && cells.size() != count + 1) {
        const bool wanted = std::exchange(section_, {}).rows == 0;
        if (wanted) {
            marks_.notUnderstood(*line_);
        }
        return wanted;
    }
    std::vector<SheetResult> results;
    results.reserve(count);
    for (std::size_t column = 0; column < count; ++column) {
        results.push_back({.range = section_.columns[column],
                           .words = cells[cells.size() - count + column],
                           .only = cells.size() == count || says(cells.front(), "plain_column") ? "" : cells.front()});
    }
    addResults(std::move(results));
    marks_.doubt(
        *line_,
        runTogether ? translate("Its columns ran together, and are parted at their capitals. Check each result.") : "");
    return true;
}

bool SheetReader::canBeResult(const SheetResult& result) const {
    const std::vector<RollRange> rolls = rollsAtStartOf(result.range).rolls;
    if (rolls.empty()) {
        return true;
    }
    const bool inResults = section_.of == Section::Of::Results;
    if (section_.of == Section::Of::Occasions || section_.of == Section::Of::Distances ||
        (contains(result.range, '%') && hand_.test.dice != "d100") || says(text(), "on_dice") ||
        says(text(), "dice_for_figures") ||
        (says(text(), "opens_with_range") && says(text(), "regardless") && says(text(), "natural")) ||
        findIn(text(), "dice_notation").value_or(Found{1}).at == 0) {
        return false;
    }
    const bool hasSign = says(text(), "leading_value");
    if (rolls.size() > 1 || rolls.front().from != rolls.front().to) {
        // "-1 - 20 inches away" is no range.
        return !hasSign || inResults || says(text(), "upwards") || says(text(), "downwards") ||
               result.range.find("to") != std::string::npos;
    }
    const bool numbersParagraph = text().substr(result.range.size()).starts_with('.') || result.range.ends_with(')');
    if (hasSign) {
        return inResults &&
               (section_.rows == 0 || std::ranges::any_of(hand_.test.results, [&](const SheetResult& other) {
                    return std::ranges::any_of(rollsAtStartOf(other.range).rolls, [&](const RollRange& known) {
                        return known.from == *rolls.front().to + 1 || known.to == *rolls.front().to - 1;
                    });
                }));
    }
    return inResults || (!hand_.test.dice.empty() &&
                         (!numbersParagraph || (hand_.lines.back() == line_ - 1 && wordsIn(result.words) < 7)));
}

bool SheetReader::readResultRow() {
    const std::optional<SheetResult> read = resultIn(text());
    if (!read || !canBeResult(*read)) {
        return false;
    }
    const std::vector<std::string> cells = line_->cells();
    const auto& columns = section_.columns;
    if (cells.size() < 3 || columns.size() < cells.size() - 1 || columns.size() > cells.size() ||
        says(columns.back(), "plain_column")) {
        addResults({{read->range, replaced(read->words, " | ", ": ")}});
        marks_.doubt(*line_, cells.size() > 2 && (columns.empty() || !says(columns.back(), "plain_column"))
                                 ? translate("Its cells are read as one result, as no heading fits them.")
                                 : "");
        return true;
    }
    std::vector<SheetResult> results;
    for (std::size_t cell = 1; cell < cells.size(); ++cell) {
        const std::string& heading = columns[columns.size() - cells.size() + cell];
        if (!results.empty() && results.back().words == cells[cell]) {
            results.back().only += ", " + heading;
        } else {
            results.push_back({.range = read->range, .words = cells[cell], .only = heading});
        }
    }
    addResults(std::move(results));
    return true;
}

bool SheetReader::readResultDetail() {
    if (section_.of != Section::Of::Results || section_.rows == 0 || !line_->bulleted || hand_.lines.back()->bulleted) {
        return false;
    }
    if (std::string& words = test().results.back().words; characterCount(words + text()) + 2 < maxLineLength) {
        words += ". " + text();
    }
    marks_.mark(*line_, LineKind::Result, text());
    return true;
}

} // namespace standfast
