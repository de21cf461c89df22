#include "rule_sheet/roll_phrases.h"

#include "base/lookup.h"
#include "base/text.h"
#include "rule_sheet/sheet_words.h"

#include <algorithm>

namespace standfast {

namespace {

using Method = SheetTest::Method;

Method opposite(Method method) {
    switch (method) {
    case Method::AtLeast:
        return Method::Under;
    case Method::Over:
        return Method::AtMost;
    case Method::AtMost:
        return Method::Over;
    default:
        return Method::AtLeast;
    }
}

} // namespace

std::optional<PassRule> passRuleIn(const std::string& sentence) {
    const std::string text = sentence.substr(0, findIn(sentence, "otherwise").value_or(Found{sentence.size()}).at);
    if (!says(text, "of_the_roll") || (says(text, "looks_up") && !says(text, "passing"))) {
        return std::nullopt;
    }
    if (const auto found = findIn(text, "against"); found && says(text.substr(0, found->at), "dice_notation")) {
        const bool low = says(sentence, "at_most");
        return PassRule{low ? Method::AtMost : Method::AtLeast, capitalised(found->groups[0]),
                        low || says(sentence, "says_high") || wholeNumber(found->groups[0])};
    }
    for (const auto& [pattern, method] : {std::pair{"equal_or_less", Method::AtMost},
                                          {"equal_or_more", Method::AtLeast},
                                          {"its_or_less", Method::AtMost},
                                          {"its_or_more", Method::AtLeast},
                                          {"number_or_more", Method::AtLeast},
                                          {"number_or_less", Method::AtMost},
                                          {"strictly_less", Method::Under},
                                          {"strictly_more", Method::Over}}) {
        const auto found = findIn(text, pattern);
        if (!found) {
            continue;
        }
        const bool passes = says(text, "passing");
        const bool fails = says(text, "failing");
        if (!passes && !fails && !says(text, "rolling")) {
            return std::nullopt;
        }
        // Players say "roll under" where an equal score would do.
        const bool strict = method == Method::Under || method == Method::Over;
        const bool describesFailure = fails && !passes;
        return PassRule{describesFailure ? opposite(method) : method, capitalised(found->groups[0]),
                        describesFailure || (!strict && !fails)};
    }
    return std::nullopt;
}

std::optional<int> leastHitIn(const std::string& sentence, const std::string& die) {
    for (const char* pattern : {"hitting_faces", "hits_on_faces"}) {
        const auto found = findIn(sentence, pattern);
        if (found && die.ends_with("d" + found->groups[found->groups[1].empty() ? 0 : 1])) {
            return wholeNumber(found->groups[0]);
        }
    }
    return std::nullopt;
}

std::optional<SheetModifier> ratingIn(const std::string& sentence) {
    for (const auto& [pattern, sign] : {std::pair{"added_rating", 1}, {"taken_rating", -1}}) {
        if (const auto found = findIn(sentence, pattern);
            found && !says(found->groups[0] + found->groups[1], "not_a_rating") &&
            !says(found->groups[0] + found->groups[1] + sentence.substr(found->end, 3), "dice_notation")) {
            return SheetModifier{withSign(sign), capitalised(found->groups[0] + found->groups[1]),
                                 SheetModifier::Kind::Rating};
        }
    }
    return std::nullopt;
}

Modifies whatIsModifiedIn(const std::string& sentence) {
    const bool roll = says(sentence, "on_the_roll");
    if (roll == says(sentence, "on_the_rating")) {
        return Modifies::Unsaid;
    }
    return roll ? Modifies::TheRoll : Modifies::TheRating;
}

bool takeNaturalRolls(const std::string& sentence, SheetTest& test) {
    const std::vector<Found> rolls =
        says(sentence, "regardless") ? findAllIn(sentence, "natural") : std::vector<Found>();
    SheetTest taken = test;
    for (std::size_t at = 0; at < rolls.size(); ++at) {
        const std::size_t end = at + 1 < rolls.size() ? rolls[at + 1].at : sentence.size();
        const std::string said = rolls.size() == 1 ? sentence : sentence.substr(rolls[at].end, end - rolls[at].end);
        const bool fails = says(said, "failing") || says(said, "missing");
        if (fails == says(said, "passing")) {
            return false;
        }
        const std::string& roll = rolls[at].groups[0];
        std::string& list = fails ? taken.worstOn : taken.bestOn;
        list = join({list, says(roll, "double") || roll.find_first_of("0123456789") == std::string::npos
                               ? lowered(roll)
                               : roll.substr(roll.rfind(' ') + 1)},
                    ", ");
    }
    test = std::move(taken);
    return !rolls.empty();
}

std::vector<SheetResult> resultsInProse(const std::string& sentence) {
    const std::vector<Found> ranges =
        findAllIn(sentence.substr(0, says(sentence, "opens_with_range") ? sentence.find('(') : std::string::npos),
                  "range_in_prose");
    std::vector<SheetResult> results;
    if (ranges.empty() || (!says(sentence, "opens_with_range") &&
                           (ranges.size() < 2 || !says(sentence.substr(0, ranges.front().at), "of_the_roll")))) {
        return results;
    }
    for (std::size_t at = 0; at < ranges.size(); ++at) {
        const std::size_t end = at + 1 < ranges.size() ? ranges[at + 1].at : sentence.size();
        const std::string words =
            without(without(sentence.substr(ranges[at].end, end - ranges[at].end), "before_range"), "after_range");
        if (words.empty()) {
            return {};
        }
        results.push_back({ranges[at].groups[0] + ranges[at].groups[1], capitalised(words)});
    }
    return results;
}

} // namespace standfast
