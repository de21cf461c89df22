// The lines of a sheet that say what to roll, and what passes.
#include "base/text.h"
#include "rule_sheet/reader/reader.h"
#include "rule_sheet/sheet_words.h"

#include <algorithm>

namespace standfast {

bool SheetReader::readNaturalRolls() {
    if (!takeNaturalRolls(text(), test())) {
        return false;
    }
    marks_.mark(*line_, LineKind::Dice,
                join({test().bestOn.empty() ? "" : translate("best on {}", test().bestOn),
                      test().worstOn.empty() ? "" : translate("worst on {}", test().worstOn)},
                     ", "));
    return true;
}

void SheetReader::takeDice(const std::string& dice) {
    const bool isTitle =
        !says(text(), "of_the_roll") || (wordsIn(text()) < 7 && !text().ends_with('.') && says(text(), "test_title") &&
                                         findIn(text(), "rolling").value_or(Found{1}).at > 0);
    if (isTitle && title_.empty()) {
        title_ = titleIn(text());
    }
    claim(!test().dice.empty() && (dice != test().dice || !title_.empty()) &&
              (hand_.isComplete() || dice != test().dice),
          LineKind::Dice, dice);
    test().dice = dice;
    if (const auto each = findIn(text(), "dice_for_figures")) {
        test().method = SheetTest::Method::Shooting;
        const int figures = countIn(each->groups[0]).value_or(1);
        test().figuresPerDie =
            figures > 1 && says(text(), "rounds_down") ? translate("full {}", figures) : number(figures);
    } else if (says(text(), "both_roll")) {
        test().method = SheetTest::Method::Opposed;
    }
    // "D6 | Green | Veteran" heads the columns of a table.
    const std::vector<std::string> cells = line_->cells();
    section_ = cells.size() > 2 ? Section{.of = Section::Of::Results, .columns = cells} : Section();
}

bool SheetReader::takePassRule() {
    const auto rule = section_.of == Section::Of::Occasions || test().method == SheetTest::Method::Opposed
                          ? std::nullopt
                          : passRuleIn(text());
    if (!rule) {
        return false;
    }
    if (test().method == SheetTest::Method::Shooting) {
        const bool taken = test().target.empty() && says(text(), "passing") && wholeNumber(rule->target) &&
                           section_.of != Section::Of::Saves;
        if (taken) {
            test().target = rule->target;
            marks_.mark(*line_, LineKind::Dice, translate("hits on {}", rule->target));
        }
        return taken;
    }
    if (hand_.passRuleFrom != nullptr && !isUnderNewTitle() && hand_.passRuleSure) {
        return rule->method == test().method;
    }
    claim(isUnderNewTitle(), LineKind::Dice, lowered(shownText(rule->method)) + " " + rule->target);
    test().method = rule->method;
    test().target = hand_.passRuleFrom != nullptr ? test().target : rule->target;
    hand_.passRuleFrom = line_;
    hand_.passRuleSure = rule->sure;
    return true;
}

bool SheetReader::readScoreRow() {
    const auto row = test().method == SheetTest::Method::Shooting && wordsIn(text()) < 11 && diceIn(text()).empty()
                         ? scoreRowIn(text())
                         : std::nullopt;
    if (row) {
        hand_.numbered.push_back({line_, row->words, row->value + "+", {}, row->kind == SheetModifier::Kind::Save});
    }
    return row.has_value();
}

bool SheetReader::readRoll() {
    const std::string dice = diceIn(text());
    const bool savesHere = test().method == SheetTest::Method::Shooting && says(text(), "saves_heading");
    const bool opensAVolley = (test().dice.empty() || isUnderNewTitle()) && says(text(), "dice_for_figures");
    const bool rolls = !dice.empty() && !savesHere &&
                       (says(text(), "rolling") || says(text(), "on_dice") || wordsIn(text()) < 7 || opensAVolley);
    if (rolls) {
        takeDice(dice);
    }
    if (const auto least = test().method == SheetTest::Method::Shooting && !savesHere && test().target.empty()
                               ? leastHitIn(text(), test().dice)
                               : std::nullopt) {
        test().target = number(*least);
        marks_.mark(*line_, LineKind::Dice, translate("hits on {}", *least));
        takeRestOfRoll();
        return true;
    }
    std::vector<SheetResult> results =
        section_.of == Section::Of::Occasions ? std::vector<SheetResult>() : resultsInProse(text());
    const bool isRow =
        !rolls && (says(text(), "listed_ratings") || (wordsIn(text()) < 6 && says(text(), "trailing_range") &&
                                                      !says(text(), "passing") && !says(text(), "failing")));
    const bool told = !results.empty() || (!isRow && !savesHere && takePassRule());
    if (!results.empty()) {
        addResults(std::move(results));
    }
    if (rolls || told) {
        takeRestOfRoll();
    }
    return rolls || told || takeLimits();
}

void SheetReader::takeRestOfRoll() {
    const std::optional<SheetModifier> rating = ratingIn(text());
    if (rating) {
        test().modifiers.push_back(*rating);
        marks_.mark(*line_, LineKind::Dice, rating->value + " " + rating->words);
    }
    hand_.addsRatings = hand_.addsRatings || rating || says(text(), "added_to_rating");
    section_ = signedList().value_or(section_);
    noteWhatIsModified();
    const std::string rest = rating ? without(text(), "taken_rating") : text();
    const std::string before =
        test().results.empty() ? rest : rest.substr(0, findIn(rest, "range_in_prose").value_or(Found{rest.size()}).at);
    if (says(before, "stray_value") || says(before, "dice_caveat") ||
        (says(before, "needs_care") && test().figuresPerDie.empty())) {
        marks_.doubt(*line_, translate("Only its plain dice were taken. The rest of this line was not understood."));
    }
}

} // namespace standfast
