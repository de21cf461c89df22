#include "rule_sheet/sheet_reader.h"

#include "base/result.h"
#include "base/text.h"
#include "campaign/tables/pasted_lines.h"
#include "rule_sheet/reader/reader.h"
#include "rule_sheet/sheet_words.h"
#include "rules/variable.h"

#include <algorithm>

namespace standfast {

std::string SheetReader::titleIn(const std::string& heading) {
    std::string title = without(heading, "numbering");
    title = without(without(title.substr(0, title.find_first_of("(:|")), "dice_notation"), "loose_end");
    return shortened(title == uppered(title) ? capitalised(lowered(title)) : title, 60);
}

SheetReading SheetReader::read() {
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
    const bool isBareTitle = marks_.all().at(statements_.front().first).kind == LineKind::Heading &&
                             !says(top, "test_title") && !says(top, "modifiers_heading") && !says(top, "when_heading");
    const std::string title = says(top, "sheet_title") || isBareTitle ? titleIn(without(top, "sheet_title")) : "";
    sheet_.name = title.empty() ? sheet_.tests.front().name : title;
    return {std::move(sheet_), marks_.all()};
}

void SheetReader::readStatement() {
    // A list ends at a blank line, unless its lines are all set apart.
    if (line_->afterBlank && section_.rows > 0 && !(line_ - 1)->afterBlank) {
        section_ = section_.of == Section::Of::Modifiers && section_.sign == 0
                       ? Section{.of = section_.of, .modifies = section_.modifies}
                       : Section();
    }
    if (says(text(), "clutter")) {
        return;
    }
    if (line_ == &statements_.front() && says(text(), "sheet_title") && diceIn(text()).empty() &&
        !says(text(), "test_title")) {
        marks_.mark(*line_, LineKind::Heading);
        return;
    }
    sharesNext_ = sharesNext_ || says(text(), "same_modifiers");
    for (const auto reader :
         {&SheetReader::readNumberedTitle, &SheetReader::readListHeading, &SheetReader::readTableAcross,
          &SheetReader::readListedItem, &SheetReader::readResultRow, &SheetReader::readResultDetail,
          &SheetReader::readNaturalRolls, &SheetReader::readModifiers, &SheetReader::readScoreRow,
          &SheetReader::readRoll, &SheetReader::readNumbered, &SheetReader::readHeading}) {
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
        title_ = hand_.isComplete() ? "" : title_; // Its heading was not that of the next test.
    }
}

void SheetReader::finishTest() {
    if (hand_.isEmpty() && hand_.numbered.empty()) {
        return;
    }
    hand_.lines.push_back(hand_.isEmpty() ? hand_.numbered.front().from : hand_.lines.back());
    hand_.finish(marks_);
    TestInHand done = std::exchange(hand_, {});
    SheetTest& made = done.test;
    if (made.dice.empty() && !sheet_.tests.empty()) {
        made.dice = sheet_.tests.front().dice;
        marks_.doubt(*done.lines.front(),
                     made.sharesModifiers ? ""
                                          : translate("No dice are named here, so those of the first test are used."));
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
    if (sheet_.tests.size() == maxSheetTests || std::max(made.modifiers.size(), made.results.size()) > maxRowsInTest) {
        refuse("A sheet can have at most {} tests, each with {} modifiers and as many results. Give it in parts.",
               maxSheetTests, maxRowsInTest);
    }
    for (const Statement* each : done.lines) {
        marks_.giveTo(*each, sheet_.tests.size());
    }
    sheet_.tests.push_back(std::move(made));
}

void SheetReader::claim(bool begins, LineKind kind, const std::string& reading) {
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

bool SheetReader::isUnderNewTitle() const {
    return hand_.isComplete() && says(title_, "test_title");
}

bool SheetReader::readNumberedTitle() {
    const auto found = findIn(text(), "numbered_title");
    if (!found || wholeNumber(found->groups[0]) != numberedTitles_ + 1 || (numberedTitles_ == 0 && !hand_.isEmpty())) {
        return false;
    }
    ++numberedTitles_;
    finishTest();
    section_ = {.heading = titleIn(found->groups[1])};
    title_ = section_.heading;
    marks_.mark(*line_, LineKind::Heading);
    return true;
}

bool SheetReader::readHeading() {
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
        // What was found of a test whose dice were not understood is no part of the next.
        if (line_->afterBlank && test().dice.empty() && says(test().name, "bare_test_title") &&
            says(bare, "bare_test_title") && !folded(bare).starts_with(folded(test().name).substr(0, 4))) {
            finishTest();
        }
        section_ = {.modifies = whatIsModifiedIn(bare), .heading = titleIn(bare)};
        title_ = title_.empty() || (says(bare, "test_title") && !says(title_, "test_title")) ||
                         (hand_.isComplete() && !says(title_, "test_title"))
                     ? section_.heading
                     : title_;
    }
    marks_.mark(*line_, LineKind::Heading);
    return true;
}

SheetReading readSheet(std::string_view bytes, std::vector<SheetState> states) {
    SheetReading reading = SheetReader(linesOfSheet(bytes), std::move(states)).read();
    for (const SheetLine& line : reading.lines) {
        if (!line.doubt.empty()) {
            reading.sheet.doubts.push_back({shortened(withoutCellMarks(line.text), maxLineLength), line.inWords()});
        }
    }
    return reading;
}

std::string SheetLine::inWords() const {
    return join({shownText(kind), reading, doubt}, " · ");
}

} // namespace standfast
