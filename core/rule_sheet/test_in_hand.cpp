#include "rule_sheet/test_in_hand.h"

#include "base/max_number.h"
#include "base/text.h"
#include "campaign/tables/printed_rolls.h"
#include "rule_sheet/sheet_rows.h"
#include "rule_sheet/sheet_words.h"

#include <algorithm>
#include <set>

namespace standfast {

namespace {

using HowRead = SheetTest::Method;

/// Whether these are the parts of one table of results: between them they leave no gap, and do not overlap.
bool tile(const std::vector<TestInHand::Numbered>& all) {
    std::map<int, int> spans;
    for (const auto& each : all) {
        const std::vector<RollRange> rolls = rollsAtStartOf(each.number).rolls;
        if (rolls.size() != 1 ||
            !spans.emplace(rolls.front().from.value_or(-maxNumber), rolls.front().to.value_or(maxNumber)).second) {
            return false;
        }
    }
    return std::ranges::any_of(spans, [](const auto& span) { return span.first != span.second; }) && spans.size() > 1 &&
           std::ranges::adjacent_find(
               spans, [](const auto& one, const auto& next) { return one.second + 1 != next.first; }) == spans.end();
}

} // namespace

LineMarks::LineMarks(const std::vector<std::string>& lines) {
    for (const std::string& line : lines) {
        lines_.push_back({static_cast<int>(lines_.size()) + 1, std::string(trimmed(line))});
    }
}

void LineMarks::mark(const Statement& statement, SheetLine::Kind kind, const std::string& reading) {
    for (std::size_t at = statement.first; at <= statement.last; ++at) {
        lines_[at].kind = std::max(lines_[at].kind, kind);
    }
    lines_[statement.first].reading = join({lines_[statement.first].reading, reading}, "; ");
}

void LineMarks::doubt(const Statement& statement, const std::string& why) {
    for (std::size_t at = statement.first; at <= statement.last; ++at) {
        lines_[at].doubt = lines_[at].doubt.empty() ? why : lines_[at].doubt;
    }
}

void LineMarks::notUnderstood(const Statement& statement) {
    mark(statement, SheetLine::Kind::NotUnderstood);
    doubt(statement, translate("This may be a rule, and is not in the grids. Add it there, or apply it yourself."));
}

std::vector<SheetLine> LineMarks::all() const {
    std::vector<SheetLine> said = lines_;
    std::erase_if(said, [](const SheetLine& line) { return line.text.empty(); });
    return said;
}

bool TestInHand::isComplete() const {
    return !test.results.empty() || (!test.dice.empty() && (test.method != HowRead::Total || numbered.size() > 1));
}

void TestInHand::settleNumbered(LineMarks& marks) {
    if (test.results.empty() && test.method == HowRead::Total && tile(numbered)) {
        for (const Numbered& each : numbered) {
            test.results.push_back({each.number, each.words});
            marks.mark(*each.from, SheetLine::Kind::Result, each.number + ": " + each.words);
        }
        return;
    }
    settleMethodOfNumbered();
    for (const Numbered& each : numbered) {
        const std::vector<RollRange> rolls = rollsAtStartOf(each.number).rolls;
        const RollRange range = rolls.empty() ? RollRange() : rolls.front();
        const bool alone = std::ranges::count(numbered, each.isSave, &Numbered::isSave) == 1;
        if (alone && !each.isSave && test.method == HowRead::Shooting && test.target.empty() && range.from) {
            test.target = number(*range.from);
            marks.mark(*each.from, SheetLine::Kind::Dice, translate("hits on {}", test.target));
            continue;
        }
        if ((alone && !each.isSave) || (rolls.empty() && !each.isSave)) {
            marks.notUnderstood(*each.from);
            continue;
        }
        const bool added = test.method == HowRead::Total || test.method == HowRead::Opposed ||
                           (wholeNumber(test.target) && test.hasTarget() && range.from == range.to);
        const int value = (test.method == HowRead::AtMost || !range.from ? range.to : range.from).value_or(0);
        SheetModifier row{added ? withSign(value) : number(value), each.words,
                          added ? SheetModifier::Kind::Quality : SheetModifier::Kind::Needs, each.group};
        if (each.isSave) {
            row = {rolls.empty() ? translate("none") : number(value), each.words, SheetModifier::Kind::Save};
        }
        marks.mark(*each.from, SheetLine::Kind::Modifier,
                   translate("{}: {}, {}", row.words, lowered(shownText(row.kind)), row.value));
        if (added && !each.isSave && (!addsRatings || range.from != range.to)) {
            marks.doubt(*each.from, translate("This number is read as added to the roll. Check that it is."));
        }
        // The list gives the rating that the roll was said to add.
        std::erase_if(test.modifiers,
                      [&](const SheetModifier& other) { return added && other.kind == SheetModifier::Kind::Rating; });
        test.modifiers.push_back(std::move(row));
    }
}

/// "On 7 or more it rallies" is a score to pass.
void TestInHand::settleLoneResult(LineMarks& marks) {
    const std::vector<RollRange> rolls =
        test.results.size() == 1 ? rollsAtStartOf(test.results.front().range).rolls : std::vector<RollRange>();
    if (rolls.size() != 1 || (rolls.front().from && rolls.front().to) || test.method == HowRead::Opposed) {
        return;
    }
    const std::string words = test.results.front().words;
    const bool fails = says(words, "failing") && !says(words, "passing");
    const bool high = rolls.front().from.has_value();
    test.method = high != fails ? HowRead::AtLeast : HowRead::AtMost;
    test.target = number(rolls.front().from.value_or(rolls.front().to.value_or(0)) +
                         (fails ? 1 - (2 * static_cast<int>(high)) : 0));
    test.results.clear();
    modifies = Modifies::TheRoll;
    if (fails == says(words, "passing")) {
        marks.doubt(*lines.back(), translate("The only result given is read as a pass. Check that it is."));
    }
}

void TestInHand::settleWhatIsModified(LineMarks& marks) {
    const auto saidOf = [&](const SheetModifier& each) {
        return modifiesOf.contains(each.words) ? modifiesOf.at(each.words).first : modifies;
    };
    std::map<Modifies, int> counts;
    int helping = 0;
    for (const SheetModifier& each : test.modifiers) {
        counts[saidOf(each)] += static_cast<int>(each.kind < SheetModifier::Kind::Quality);
        helping += says(each.words, "helps") && !says(each.words, "negated")
                       ? std::clamp(countIn(each.value).value_or(0), -1, 1)
                       : 0;
    }
    const bool low = test.method == HowRead::AtMost || test.method == HowRead::Under;
    // Where the sheet does not say, whatever helps a unit should make it likelier to pass.
    const bool byHelp = low ? helping >= 0 : helping < 0;
    const bool guessed = counts[Modifies::Unsaid] > 0;
    test.modifiesTarget = guessed ? byHelp : counts[Modifies::TheRating] > counts[Modifies::TheRoll];
    const bool mixed = counts[test.modifiesTarget ? Modifies::TheRoll : Modifies::TheRating] > 0;
    if (guessed ? low || byHelp || mixed : !mixed && helping != 0 && byHelp != test.modifiesTarget) {
        marks.doubt(
            passRuleFrom != nullptr ? *passRuleFrom : *lines.front(),
            test.modifiesTarget
                ? translate("Modifiers are read as changing the score needed, and not the roll. Check that they do.")
                : translate("Modifiers are read as changing the roll, and not the score needed. Check that they do."));
    }
    for (SheetModifier& each : test.modifiers) {
        if (each.kind < SheetModifier::Kind::Quality &&
            saidOf(each) == (test.modifiesTarget ? Modifies::TheRoll : Modifies::TheRating)) {
            each.value = withSign(-countIn(each.value).value_or(0));
            marks.doubt(
                modifiesOf.contains(each.words) ? *modifiesOf.at(each.words).second : *lines.front(),
                translate(
                    "It is entered as {}, as it is on the other side of the sum from the rest. The odds are the same.",
                    each.value));
        }
    }
}

/// The lowest "6-" of a table is 6 or less. Any other dash only parts a number from its words.
void TestInHand::settleDashes() {
    const auto lowestOf = [](const SheetResult& result) {
        const std::vector<RollRange> rolls = rollsAtStartOf(result.range).rolls;
        return rolls.empty() ? maxNumber : rolls.front().from.value_or(-maxNumber);
    };
    const int lowest = test.results.empty() ? 0 : lowestOf(std::ranges::min(test.results, {}, lowestOf));
    for (SheetResult& result : test.results) {
        if (result.range.ends_with('-') && lowestOf(result) != lowest) {
            result.range.pop_back();
        }
    }
}

/// "3+" and "4-6" are scores to equal or beat, and "3 or less" and "1-3" are scores to stay within.
void TestInHand::settleMethodOfNumbered() {
    std::set<std::optional<int>> starts;
    std::set<std::optional<int>> ends;
    for (const Numbered& each : numbered) {
        for (const RollRange& range : each.isSave ? std::vector<RollRange>() : rollsAtStartOf(each.number).rolls) {
            starts.insert(range.from);
            ends.insert(range.to);
        }
    }
    const bool byMargin =
        std::ranges::all_of(test.results, [](const SheetResult& each) { return says(each.range, "margin_range"); });
    if (test.method == HowRead::Total && byMargin && numbered.size() > 1) {
        if (ends.contains(std::nullopt) || (ends.size() == 1 && starts.size() > 1)) {
            test.method = HowRead::AtLeast;
        } else if (starts.contains(std::nullopt) || (starts.size() == 1 && ends.size() > 1)) {
            test.method = HowRead::AtMost;
        }
    }
}

void TestInHand::finish(LineMarks& marks) {
    settleDashes();
    settleLoneResult(marks);
    const auto isTotal = [](const SheetResult& each) {
        return !says(each.range, "margin_range") && !says(each.range, "natural_range");
    };
    if (test.hasTarget() && std::ranges::any_of(test.results, isTotal)) {
        if (passRuleFrom != nullptr) {
            marks.doubt(*passRuleFrom, translate("The results go by the total, so this score to pass is left out."));
        }
        test.method = HowRead::Total;
        test.target.clear();
    }
    groupGrades(test.modifiers);
    settleNumbered(marks);
    if (test.hasTarget()) {
        settleWhatIsModified(marks);
        if (!passRuleSure) {
            marks.doubt(*passRuleFrom, translate("This is read as: {} {}. Check that, and what an equal score does.",
                                                 lowered(shownText(test.method)), test.target));
        }
    }
    // In shooting, cover is the target's, and so is not kept on the firer.
    for (SheetModifier& each : test.modifiers) {
        each.kind = test.method == HowRead::Shooting && each.kind == SheetModifier::Kind::Kept &&
                            !says(each.words, "quality") && !says(each.words, "troop_type")
                        ? SheetModifier::Kind::Tick
                        : each.kind;
    }
}

} // namespace standfast
