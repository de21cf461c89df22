// The lines of a sheet that give modifiers and ratings.
#include "base/text.h"
#include "campaign/tables/printed_rolls.h"
#include "rule_sheet/reader/reader.h"
#include "rule_sheet/sheet_words.h"

#include <algorithm>

namespace standfast {

void SheetReader::noteWhatIsModified() {
    const Modifies said = whatIsModifiedIn(text());
    hand_.modifies = hand_.modifies == Modifies::Unsaid ? said : hand_.modifies;
}

std::optional<SheetSection> SheetReader::signedList() const {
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

bool SheetReader::readListHeading() {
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

void SheetReader::addModifiers(ReadModifiers read) {
    std::vector<std::string> said;
    for (SheetModifier& each : read.modifiers) {
        if (section_.oneOf) {
            each.kind = SheetModifier::Kind::OneOf;
            each.detail = section_.heading;
        }
        if (section_.sign < 0 && countIn(each.value) > 0) {
            read.doubt = translate("Its sign is not that of its heading. Check which is meant.");
        }
        said.push_back(join({each.value, each.words,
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

bool SheetReader::readListedItem() {
    if (section_.sign == 0 || says(text(), "results_heading") || (says(text(), "rolling") && !diceIn(text()).empty()) ||
        says(text(), "leading_value")) {
        return false;
    }
    const std::string words = text();
    const RollsAndText first = rollsAtStartOf(words, FurtherNumbers::Text, false);
    const auto last = findIn(words, "trailing_range");
    if (section_.value != 0 && wordsIn(words) < 16 && !words.ends_with(':') && modifiersIn(words).modifiers.empty() &&
        !first.marked) {
        addModifiers(modifierOf(section_.value, words));
    } else if (section_.value == 0 && first.rolls.size() == 1 && first.rolls.front().from == first.rolls.front().to) {
        addModifiers(modifierOf(section_.sign * first.rolls.front().from.value_or(0), first.text));
    } else if (section_.value == 0 && last && wholeNumber(last->groups[1]) && !last->groups[1].starts_with('-') &&
               !last->groups[0].ends_with('+')) {
        addModifiers(modifierOf(section_.sign * *wholeNumber(last->groups[1]), last->groups[0]));
    } else {
        return false;
    }
    return true;
}

bool SheetReader::readModifiers() {
    if (const auto plain = plainGradeIn(text()); plain && section_.of == Section::Of::Modifiers) {
        addModifiers({{*plain}});
        return true;
    }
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

bool SheetReader::takeLimits() {
    const auto limits = findIn(text(), "rating_limits");
    const auto rating = std::ranges::find(test().modifiers, limits ? limits->groups[0] : "", &SheetModifier::words);
    if (!limits || rating == test().modifiers.end() || rating->kind != SheetModifier::Kind::Rating) {
        return false;
    }
    rating->detail = limits->groups[1] + "-" + limits->groups[2];
    marks_.mark(*line_, LineKind::Modifier, rating->words + " " + rating->detail);
    return true;
}

bool SheetReader::readNumbered() {
    std::vector<std::string> items{text()};
    std::string group = section_.heading;
    if (const auto list = findIn(without(text(), "no_save_clause"), "listed_ratings")) {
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

} // namespace standfast
