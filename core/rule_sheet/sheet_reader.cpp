#include "rule_sheet/sheet_reader.h"

#include "base/lookup.h"
#include "base/result.h"
#include "base/text.h"
#include "campaign/tables/pasted_lines.h"
#include "campaign/tables/printed_rolls.h"
#include "rule_sheet/sheet_rows.h"
#include "rule_sheet/sheet_words.h"
#include "rule_sheet/test_in_hand.h"
#include "rules/variable.h"

#include <algorithm>
#include <utility>

namespace standfast {

namespace {

using LineKind = SheetLine::Kind;

/// "VII. CLOSING WITH THE ENEMY (D20)" gives "Closing with the enemy".
std::string titleIn(const std::string& heading) {
    std::string title = without(heading, "numbering");
    title = without(without(title.substr(0, title.find_first_of("(:|")), "dice_notation"), "loose_end");
    return shortened(title == uppered(title) ? capitalised(lowered(title)) : title, 60);
}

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

/// What the heading above a line makes of it.
struct Section {
    enum class Of : std::uint8_t { Nothing, Occasions, Modifiers, Results, Saves, Distances };

    Of of = Of::Nothing;
    int sign = 0;  ///< For numbers that are printed without one.
    int value = 0; ///< For lines that have none.
    Modifies modifies = Modifies::Unsaid;
    std::string heading;
    bool oneOf = false;
    int rows = 0;
    std::vector<std::string> columns; ///< Headings, or with `across` ranges.
    bool across = false;
};

class SheetReader {
public:
    SheetReader(const std::vector<std::string>& lines, std::vector<SheetState> states)
        : statements_(statementsIn(lines)), marks_(lines), sheet_{.states = std::move(states)} {}

    SheetReading read() {
        for (Statement& each : statements_) {
            // On percentile dice, "+10%" adds 10.
            if (test().dice == "d100" && says(replaced(each.text, "%", ""), "stray_value")) {
                each.text = replaced(each.text, "%", "");
            }
            line_ = &each;
            readStatement();
        }
        finishTest();
        if (sheet_.tests.empty()) {
            refuse("No test was found in this text. A test needs its dice, such as “Roll 2D6”, and its results or a "
                   "score to pass.");
        }
        const std::string& top = statements_.front().text;
        const std::string title = says(top, "sheet_title") ? titleIn(without(top, "sheet_title")) : "";
        sheet_.name = title.empty() ? sheet_.tests.front().name : title;
        return {std::move(sheet_), marks_.all()};
    }

private:
    [[nodiscard]] const std::string& text() const { return line_->text; }
    [[nodiscard]] SheetTest& test() { return hand_.test; }

    void readStatement() {
        // A list ends at a blank line, unless its lines are all set apart.
        if (line_->afterBlank && section_.rows > 0 && !(line_ - 1)->afterBlank) {
            section_ = section_.of == Section::Of::Modifiers && section_.sign == 0
                           ? Section{.of = section_.of, .modifies = section_.modifies}
                           : Section();
        }
        if (says(text(), "clutter")) {
            return;
        }
        sharesNext_ = sharesNext_ || says(text(), "same_modifiers");
        for (const auto reader :
             {&SheetReader::readListHeading, &SheetReader::readTableAcross, &SheetReader::readListedItem,
              &SheetReader::readResultRow, &SheetReader::readResultDetail, &SheetReader::readNaturalRolls,
              &SheetReader::readModifiers, &SheetReader::readScoreRow, &SheetReader::readRoll,
              &SheetReader::readNumbered, &SheetReader::readHeading}) {
            if ((this->*reader)()) {
                return;
            }
        }
        noteWhatIsModified();
        const bool strayRow =
            section_.of == Section::Of::Modifiers && section_.rows > 0 && !line_->afterBlank && !text().ends_with('.');
        if (section_.of != Section::Of::Occasions && section_.of != Section::Of::Distances &&
            (says(text(), "could_be_rule") || strayRow)) {
            marks_.notUnderstood(*line_);
        }
    }

    void finishTest() {
        if (hand_.isEmpty() && hand_.numbered.empty()) {
            return;
        }
        hand_.lines.push_back(hand_.isEmpty() ? hand_.numbered.front().from : hand_.lines.back());
        hand_.finish(marks_);
        TestInHand done = std::exchange(hand_, {});
        SheetTest& made = done.test;
        if (made.dice.empty() && !sheet_.tests.empty()) {
            made.dice = sheet_.tests.front().dice;
            marks_.doubt(
                *done.lines.front(),
                made.sharesModifiers ? "" : translate("No dice are named here, so those of the first test are used."));
        }
        if (made.results.empty() && made.method == SheetTest::Method::Total &&
            (!sheet_.tests.empty() || made.modifiers.empty() || line_ != &statements_.back())) {
            for (const Statement* each : done.lines) {
                marks_.notUnderstood(*each);
            }
            return;
        }
        for (SheetResult& result : made.results) {
            inferEffects(result, sheet_);
        }
        made.name = made.name.empty() ? translate("Test {}", sheet_.tests.size() + 1) : made.name;
        made.sharesModifiers = made.sharesModifiers && !sheet_.tests.empty();
        if (sheet_.tests.size() == maxSheetTests ||
            std::max(made.modifiers.size(), made.results.size()) > maxRowsInTest) {
            refuse("A sheet can have at most {} tests, each with {} modifiers and as many results. Give it in parts.",
                   maxSheetTests, maxRowsInTest);
        }
        for (const Statement* each : done.lines) {
            marks_.giveTo(*each, sheet_.tests.size());
        }
        sheet_.tests.push_back(std::move(made));
    }

    /// This line gives something to a test: to a new one, if `begins`.
    void claim(bool begins, LineKind kind, const std::string& reading) {
        if (begins) {
            finishTest();
        }
        if (hand_.isEmpty() || (test().name.empty() && !hand_.isComplete())) {
            test().name = title_;
        }
        title_.clear();
        test().sharesModifiers = std::exchange(sharesNext_, false) || test().sharesModifiers;
        hand_.lines.push_back(line_);
        marks_.mark(*line_, kind, reading);
    }

    [[nodiscard]] bool isUnderNewTitle() const { return hand_.isComplete() && says(title_, "test_title"); }

    void noteWhatIsModified() {
        const Modifies said = whatIsModifiedIn(text());
        hand_.modifies = hand_.modifies == Modifies::Unsaid ? said : hand_.modifies;
    }

    /// "Add to Morale:", or the end of "Roll 2D6 and subtract the following:".
    [[nodiscard]] std::optional<Section> signedList() const {
        const auto found = findIn(text(), "signed_heading");
        if (!found) {
            return std::nullopt;
        }
        Section list{.of = Section::Of::Modifiers, .sign = says(found->groups[0], "raising") ? 1 : -1};
        if (!found->groups[1].empty()) {
            list.modifies = says(found->groups[1], "the_dice") ? Modifies::TheRoll : Modifies::TheRating;
        }
        return list;
    }

    /// "Minus", or "Add 2 to the roll for each of:".
    bool readListHeading() {
        Section list{.of = Section::Of::Modifiers, .modifies = whatIsModifiedIn(text())};
        if (const auto valued = findIn(text(), "valued_heading")) {
            const auto& said = valued->groups;
            list.value = said[2].empty() ? (says(said[0], "raising") ? 1 : -1) * countIn(said[1]).value_or(0)
                                         : countIn(said[2]).value_or(0);
            list.sign = list.value < 0 ? -1 : 1;
            if (text() == said[2]) { // A number by itself is a row of a table.
                return false;
            }
        } else if (says(text(), "plus_heading") || says(text(), "minus_heading")) {
            list.sign = says(text(), "plus_heading") ? 1 : -1;
        } else if (const auto worded = signedList(); worded && diceIn(text()).empty()) {
            list = *worded;
        } else {
            return false;
        }
        section_ = list;
        marks_.mark(*line_, LineKind::Heading);
        return true;
    }

    void addModifiers(ReadModifiers read) {
        std::vector<std::string> said;
        for (SheetModifier& each : read.modifiers) {
            if (section_.oneOf) {
                each.kind = SheetModifier::Kind::OneOf;
                each.detail = section_.heading;
            }
            if (section_.sign < 0 && countIn(each.value) > 0) {
                read.doubt = translate("Its sign is not that of its heading. Check which is meant.");
            }
            said.push_back(
                join({each.value, each.words,
                      each.kind == SheetModifier::Kind::Tick ? "" : "(" + lowered(shownText(each.kind)) + ")"},
                     " "));
        }
        claim(isUnderNewTitle(), LineKind::Modifier, join(said, "; "));
        marks_.doubt(*line_, line_->guessed
                                 ? translate("Its number is on the next line, and might belong to the words after it.")
                                 : read.doubt);
        const Modifies own = whatIsModifiedIn(text());
        for (SheetModifier& each : read.modifiers) {
            if (own != Modifies::Unsaid || section_.modifies != Modifies::Unsaid) {
                hand_.modifiesOf[each.words] = {own != Modifies::Unsaid ? own : section_.modifies, line_};
            }
            test().modifiers.push_back(std::move(each));
        }
        section_.of = Section::Of::Modifiers;
        ++section_.rows;
    }

    /// One under a heading that gives its sign, or its value too.
    bool readListedItem() {
        if (section_.sign == 0 || says(text(), "results_heading") ||
            (says(text(), "rolling") && !diceIn(text()).empty()) || says(text(), "leading_value")) {
            return false;
        }
        const std::string words = text();
        const RollsAndText first = rollsAtStartOf(words, FurtherNumbers::Text, false);
        const auto last = findIn(words, "trailing_range");
        if (section_.value != 0 && wordsIn(words) < 16 && !words.ends_with(':') &&
            modifiersIn(words).modifiers.empty() && !first.marked) {
            addModifiers(modifierOf(section_.value, words));
        } else if (section_.value == 0 && first.rolls.size() == 1 &&
                   first.rolls.front().from == first.rolls.front().to) {
            addModifiers(modifierOf(section_.sign * first.rolls.front().from.value_or(0), first.text));
        } else if (section_.value == 0 && last && wholeNumber(last->groups[1]) && !last->groups[1].starts_with('-') &&
                   !last->groups[0].ends_with('+')) {
            addModifiers(modifierOf(section_.sign * *wholeNumber(last->groups[1]), last->groups[0]));
        } else {
            return false;
        }
        return true;
    }

    bool readModifiers() {
        ReadModifiers read = modifiersIn(text());
        for (const Found& scaled :
             test().method == SheetTest::Method::Shooting ? findAllIn(text(), "scaled_dice") : std::vector<Found>()) {
            read.modifiers.push_back({lowered(scaled.groups[0]), capitalised(scaled.groups[1])});
        }
        if (read.modifiers.empty() || says(text(), "opens_with_range") ||
            (!says(text(), "leading_value") && !diceIn(text()).empty() && !says(text(), "verb_then_words"))) {
            return false;
        }
        if (!says(text(), "leading_value") && !diceIn(text()).empty()) {
            readRoll();
        }
        addModifiers(std::move(read));
        hand_.modifies = hand_.modifies == Modifies::Unsaid && whatIsModifiedIn(text()) == Modifies::TheRoll
                             ? Modifies::TheRoll
                             : hand_.modifies;
        return true;
    }

    void addResults(std::vector<SheetResult> results) {
        std::vector<std::string> said;
        std::ranges::transform(results, std::back_inserter(said), [](const SheetResult& each) {
            return join({each.only, each.range}, " ") + ": " + each.words;
        });
        const bool another =
            !test().results.empty() && section_.rows == 0 && (!title_.empty() || section_.of == Section::Of::Results);
        claim(isUnderNewTitle() || (another && !says(results.front().range, "margin_range")), LineKind::Result,
              join(said, "; "));
        std::ranges::move(results, std::back_inserter(test().results));
        section_ = {.of = Section::Of::Results,
                    .rows = section_.of == Section::Of::Results ? section_.rows + 1 : 1,
                    .columns = section_.columns,
                    .across = section_.across};
    }

    bool readTableAcross() {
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
                startsWithSmallLetter(word) && !cells.empty() ? void(cells.back() += " " + word)
                                                              : cells.push_back(word);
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
            results.push_back(
                {.range = section_.columns[column],
                 .words = cells[cells.size() - count + column],
                 .only = cells.size() == count || says(cells.front(), "plain_column") ? "" : cells.front()});
        }
        addResults(std::move(results));
        marks_.doubt(*line_,
                     runTogether
                         ? translate("Its columns ran together, and are parted at their capitals. Check each result.")
                         : "");
        return true;
    }

    /// A single number might be a modifier, or the number of a paragraph.
    [[nodiscard]] bool canBeResult(const SheetResult& result) const {
        const std::vector<RollRange> rolls = rollsAtStartOf(result.range).rolls;
        if (rolls.empty()) {
            return true;
        }
        const bool inResults = section_.of == Section::Of::Results;
        if (section_.of == Section::Of::Occasions || section_.of == Section::Of::Distances ||
            (contains(result.range, '%') && hand_.test.dice != "d100") || says(text(), "on_dice") ||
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
        const bool numbersParagraph =
            text().substr(result.range.size()).starts_with('.') || result.range.ends_with(')');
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

    bool readResultRow() {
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

    /// A bulleted line under a result that has no bullet says more about it.
    bool readResultDetail() {
        if (section_.of != Section::Of::Results || section_.rows == 0 || !line_->bulleted ||
            hand_.lines.back()->bulleted) {
            return false;
        }
        if (std::string& words = test().results.back().words; characterCount(words + text()) + 2 < maxLineLength) {
            words += ". " + text();
        }
        marks_.mark(*line_, LineKind::Result, text());
        return true;
    }

    bool readNaturalRolls() {
        if (!takeNaturalRolls(text(), test())) {
            return false;
        }
        marks_.mark(*line_, LineKind::Dice,
                    join({test().bestOn.empty() ? "" : translate("best on {}", test().bestOn),
                          test().worstOn.empty() ? "" : translate("worst on {}", test().worstOn)},
                         ", "));
        return true;
    }

    void takeDice(const std::string& dice) {
        const bool isTitle = !says(text(), "of_the_roll") ||
                             (wordsIn(text()) < 7 && !text().ends_with('.') && says(text(), "test_title") &&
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
            test().figuresPerDie = number(countIn(each->groups[0]).value_or(1));
        } else if (says(text(), "both_roll")) {
            test().method = SheetTest::Method::Opposed;
        }
        // "D6 | Green | Veteran" heads the columns of a table.
        const std::vector<std::string> cells = line_->cells();
        section_ = cells.size() > 2 ? Section{.of = Section::Of::Results, .columns = cells} : Section();
    }

    bool takePassRule() {
        const auto rule = section_.of == Section::Of::Occasions || test().method == SheetTest::Method::Opposed
                              ? std::nullopt
                              : passRuleIn(text());
        if (!rule) {
            return false;
        }
        if (test().method == SheetTest::Method::Shooting) {
            const bool taken = test().target.empty() && says(text(), "passing") && wholeNumber(rule->target) &&
                               section_.of != Section::Of::Saves;
            test().target = taken ? rule->target : test().target;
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

    bool readScoreRow() {
        const auto row = test().method == SheetTest::Method::Shooting && wordsIn(text()) < 8 && diceIn(text()).empty()
                             ? scoreRowIn(text())
                             : std::nullopt;
        if (row) {
            hand_.numbered.push_back({line_, row->words, row->value + "+", {}, row->kind == SheetModifier::Kind::Save});
        }
        return row.has_value();
    }

    bool readRoll() {
        const std::string dice = diceIn(text());
        const bool savesHere = test().method == SheetTest::Method::Shooting && says(text(), "saves_heading");
        const bool rolls =
            !dice.empty() && !savesHere && (says(text(), "rolling") || says(text(), "on_dice") || wordsIn(text()) < 7);
        if (rolls) {
            takeDice(dice);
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

    void takeRestOfRoll() {
        const std::optional<SheetModifier> rating = ratingIn(text());
        if (rating) {
            test().modifiers.push_back(*rating);
            marks_.mark(*line_, LineKind::Dice, rating->value + " " + rating->words);
        }
        hand_.addsRatings = hand_.addsRatings || rating || says(text(), "added_to_rating");
        section_ = signedList().value_or(section_);
        noteWhatIsModified();
        const std::string rest = rating ? without(text(), "taken_rating") : text();
        const std::string before = test().results.empty()
                                       ? rest
                                       : rest.substr(0, findIn(rest, "range_in_prose").value_or(Found{rest.size()}).at);
        if (says(before, "stray_value") || says(before, "dice_caveat") ||
            (says(before, "needs_care") && test().figuresPerDie.empty())) {
            marks_.doubt(*line_,
                         translate("Only its plain dice were taken. The rest of this line was not understood."));
        }
    }

    bool takeLimits() {
        const auto limits = findIn(text(), "rating_limits");
        const auto rating = std::ranges::find(test().modifiers, limits ? limits->groups[0] : "", &SheetModifier::words);
        if (!limits || rating == test().modifiers.end() || rating->kind != SheetModifier::Kind::Rating) {
            return false;
        }
        rating->detail = limits->groups[1] + "-" + limits->groups[2];
        marks_.mark(*line_, LineKind::Modifier, rating->words + " " + rating->detail);
        return true;
    }

    /// "Household: 3+", or "Dash: Lancers 14, Dragoons 12".
    bool readNumbered() {
        std::vector<std::string> items{text()};
        std::string group = section_.heading;
        if (const auto list = findIn(text(), "listed_ratings")) {
            group = list->groups[0].empty() ? group : list->groups[0];
            items = split(replaced(replaced(list->groups[1], ";", ","), "+ ", "+,"), ',');
        } else if (const std::vector<std::string> cells = line_->cells();
                   cells.size() > 1 && says(cells.back(), "score_in_brackets")) {
            items.clear();
            for (const std::string& cell : cells) {
                const auto found = findIn(cell, "score_in_brackets");
                items.push_back(found ? found->groups[0] + " " + found->groups[1] : "");
            }
            std::erase(items, "");
            section_ = {.of = Section::Of::Distances};
        } else if (section_.of == Section::Of::Occasions || section_.of == Section::Of::Distances || cells.size() > 2 ||
                   says(text(), "numbering")) {
            return false;
        }
        std::vector<TestInHand::Numbered> read;
        for (const std::string& item : items) {
            const auto found = findIn(std::string(trimmed(item)), "trailing_range");
            if (!found || wordsIn(found->groups[0]) > 6) {
                return false;
            }
            read.push_back({line_, capitalised(without(found->groups[0], "loose_end")), found->groups[1], group,
                            section_.of == Section::Of::Saves ||
                                (test().method == SheetTest::Method::Shooting && says(group, "saves_heading"))});
        }
        if (isUnderNewTitle()) {
            finishTest();
        }
        hand_.addsRatings = hand_.addsRatings || says(group, "base_heading");
        std::ranges::move(read, std::back_inserter(hand_.numbered));
        ++section_.rows;
        return true;
    }

    bool readHeading() {
        if (says(text(), "when_heading")) {
            section_ = {.of = says(text(), "modifiers_heading") ? Section::Of::Modifiers : Section::Of::Occasions};
            return true;
        }
        const std::string bare = without(text(), "numbering");
        const std::vector<std::string> cells = line_->cells();
        const bool isShort = wordsIn(bare.substr(0, bare.find('('))) < 8 || cells.size() > 1;
        const bool inList =
            line_->bulleted ||
            (!line_->afterBlank && (section_.of == Section::Of::Occasions || section_.of == Section::Of::Distances));
        if (!isShort || bare.ends_with('.') || hasDigit(bare) || line_->bulleted) {
            return false;
        }
        if (test().method == SheetTest::Method::Shooting && says(bare, "saves_heading")) {
            section_ = {.of = Section::Of::Saves};
        } else if (says(cells.front(), "results_heading") || (cells.size() > 2 && !says(bare, "modifiers_heading"))) {
            section_ = {.of = Section::Of::Results, .columns = cells.size() > 1 ? cells : std::vector<std::string>()};
        } else if (says(bare, "modifiers_heading") || says(bare, "one_of")) {
            section_ = {.of = Section::Of::Modifiers,
                        .modifies = whatIsModifiedIn(bare),
                        .heading = titleIn(bare),
                        .oneOf = says(bare, "one_of")};
        } else if (inList || (section_.of == Section::Of::Modifiers && section_.rows > 0 && !line_->afterBlank &&
                              !bare.ends_with(':') && !says(bare, "test_title"))) {
            return false;
        } else {
            section_ = {.modifies = whatIsModifiedIn(bare), .heading = titleIn(bare)};
            title_ = title_.empty() || (says(bare, "test_title") && !says(title_, "test_title")) ||
                             (hand_.isComplete() && !says(title_, "test_title"))
                         ? section_.heading
                         : title_;
        }
        marks_.mark(*line_, LineKind::Heading);
        return true;
    }

    std::vector<Statement> statements_;
    LineMarks marks_;
    const Statement* line_ = nullptr;
    QuickReference sheet_;
    TestInHand hand_;
    Section section_;
    std::string title_; ///< Of the heading that no test has taken yet.
    bool sharesNext_ = false;
};

} // namespace

SheetReading readSheet(std::string_view bytes, std::vector<SheetState> states) {
    return SheetReader(linesOfSheet(bytes), std::move(states)).read();
}

} // namespace standfast
