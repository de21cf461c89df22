#include "rule_sheet/factor_writer.h"

#include "base/lookup.h"
#include "base/result.h"
#include "base/text.h"
#include "campaign/tables/pasted_lines.h"
#include "campaign/tables/printed_rolls.h"
#include "dice/dice_expression.h"
#include "rule_sheet/factor_parts.h"
#include "rule_sheet/result_lines.h"
#include "rule_sheet/sheet_words.h"
#include "rule_sheet/strength_ticks.h"
#include "rulefile/format_defaults.h"
#include "rulefile/rule_edits.h"
#include "rulefile/rule_states.h"

#include <algorithm>
#include <functional>
#include <set>

namespace standfast {

namespace {

using RowKind = SheetModifier::Kind;

bool anyModifierOf(const QuickReference& sheet, const std::function<bool(const SheetModifier&)>& fits) {
    return std::ranges::any_of(sheet.tests,
                               [&](const SheetTest& test) { return std::ranges::any_of(test.modifiers, fits); });
}

bool countsAllLosses(const SheetModifier& row, const QuickReference& sheet) {
    return row.kind == RowKind::Count &&
           (says(row.words, "each_lost") ||
            (sheet.counted == QuickReference::Counted::Hits && says(row.words, "each_hit")));
}

/// Its name in the sum.
std::string termOf(const std::string& words) {
    constexpr std::size_t mostWords = 4;
    std::vector<std::string> term =
        split(lowered(without(without(words.substr(0, words.find_first_of("(,")), "each"), "loose_end")), ' ');
    term.resize(term.size() > mostWords ? mostWords - 1 : term.size());
    const std::string whole = join(term, " ");
    return hasDigit(whole.substr(0, 1)) ? translate("for {}", whole) : whole; // Or two numbers would stand together.
}

/// With no roster there is no enemy, and its ticks are the player's own to give.
std::string onSide(const std::string& condition, int side) {
    return side < 0 ? fmt::format("has({}) and ({})", sheetPart("enemy"), condition) : condition;
}

std::string sectionOf(int value, int side) {
    if (side < 0) {
        return translate("The enemy");
    }
    return value < 0 ? translate("Minus") : translate("Plus");
}

} // namespace

FactorWriter::FactorWriter(const QuickReference& sheet, std::map<std::string, std::string> states)
    : sheet_(&sheet), states_(std::move(states)), taken_(split(sheetPart("names"), ' ')) {}

std::string FactorWriter::freshId(const std::string& words) {
    // Besides those that the format keeps for itself.
    return taken_.emplace_back(idFrom(freshName(RuleText("add_on = true"), words), '_', taken_));
}

std::vector<SheetModifier> FactorWriter::modifiersOf(const SheetTest& test) const {
    std::vector<SheetModifier> all;
    if (test.sharesModifiers && &test != sheet_->tests.data()) {
        std::ranges::copy_if(sheet_->tests.front().modifiers, std::back_inserter(all), [&](const SheetModifier& each) {
            return (each.kind != RowKind::Needs || test.hasTarget()) &&
                   std::ranges::count(test.modifiers, each.words, &SheetModifier::words) == 0;
        });
    }
    all.insert(all.end(), test.modifiers.begin(), test.modifiers.end());
    for (SheetModifier& each : all) {
        each.words = oneLine(each.words, translate("words of a modifier"));
        if (each.words.empty()) {
            refuse("The modifier {} has no words. Say what it is for.", each.value);
        }
        // "Veteran +1" in one test is the same grade as in another's list of qualities.
        const auto isItsGrade = [&](const SheetModifier& other) {
            return other.kind == RowKind::Quality && folded(trimmed(other.words)) == folded(each.words);
        };
        if (each.kind == RowKind::Kept && anyModifierOf(*sheet_, isItsGrade)) {
            each.kind = RowKind::Quality;
        } else if (each.kind == RowKind::Kept && !coverIn(each.words).empty() &&
                   folded(each.words) != keeperOf(coverIn(each.words))) {
            each.kind = RowKind::Tick; // The unit keeps which cover it is in, and that ticks this.
        }
    }
    return all;
}

std::optional<int> FactorWriter::valueInEveryTest(const SheetModifier& modifier) const {
    std::set<int> values;
    for (const SheetTest& test : sheet_->tests) {
        for (const SheetModifier& each : test.modifiers) {
            if (folded(trimmed(each.words)) == folded(modifier.words)) {
                values.insert(each.kind == modifier.kind ? countIn(each.value).value_or(0) : noSave);
            }
        }
        for (const SheetResult& result : test.results) {
            if (contains(namesIn(folded(result.only)), folded(modifier.words))) {
                values.insert(noSave);
            }
        }
    }
    return values == std::set{worthOf(modifier)} ? std::optional(worthOf(modifier)) : std::nullopt;
}

std::string FactorWriter::declare(const std::string& list, const std::string& words, const RulePart& keys) {
    const auto [known, fresh] = declared_.try_emplace(list + keys.text());
    if (fresh) {
        known->second = freshId(words);
        const std::string written = keys.text();
        text_ += RulePart(list).put("id", known->second).text() + written.substr(written.find("]]\n") + 3);
    }
    return known->second;
}

void FactorWriter::addTick(const SheetModifier& modifier, const SheetTest& test, int side, TestFactors& factors) {
    const bool scales = says(modifier.value + " dice x", "scaled_dice");
    const bool counts = modifier.kind == RowKind::Count;
    const std::string words = forSide(modifier.words, side);
    RulePart keys("input");
    keys.put("label", words)
        .put("term", termOf(words))
        .put("type", keyOf(counts ? Kind::Count : Kind::Flag))
        .put("value", scales ? 0 : side * worthOf(modifier));
    keys.put("section", scales ? translate("Dice") : sectionOf(worthOf(modifier), side));
    if (const std::string cap(trimmed(modifier.detail)); counts && !cap.empty()) {
        if (std::abs(countIn(cap).value_or(0)) == 0) {
            refuse("The cap of {} cannot be read. Give the most that it adds, such as 3.", inQuotes(modifier.words));
        }
        keys.put("cap", std::abs(countIn(cap).value_or(0)));
    }
    const std::string owner = side < 0 ? sheetPart("enemy") + "." : "";
    std::vector<std::string> named;
    for (const std::string& word :
         namesIn(replaced(replaced(without(folded(modifier.words), "own_subject"), " or ", ","), "/", ","))) {
        named.push_back(states_.contains(word) ? fmt::format("{}{} == '{}'", owner, stateId, states_.at(word)) : "");
    }
    const bool tallies = counts && side > 0 && says(modifier.words, "losses_this_turn") &&
                         !says(modifier.words, "negated") && !says(modifier.words, "needs_care");
    if (!counts && !contains(named, "")) {
        keys.put("preset", onSide(join(named, " or "), side));
    } else if (modifier.kind == RowKind::Tick && !coverIn(modifier.words).empty()) {
        keys.put("preset", tickByCover(modifier, test, side, factors));
    } else if (const std::string weak = tickByStrength(modifier, test, owner); !weak.empty()) {
        keys.put("preset", onSide(weak, side));
    } else if (modifier.kind == RowKind::Kept) {
        keys.put("preset", onSide(owner + factors.inputs.back(), side));
    } else if (const auto share = counts ? findIn(modifier.words, "share_lost") : std::nullopt) {
        keys.put("preset", sheetPart("shares_lost", {{"whose", owner}, {"share", share->groups[0]}}));
    } else if (countsAllLosses(modifier, *sheet_)) {
        keys.put("preset", sheetPart("all_lost", {{"whose", owner}}));
    } else if (tallies) {
        keys.put("lasts", keyOf(Lasts::Turn)).put("help", translate("Losses that you record are counted here."));
    }
    const std::string id = declare("input", words, keys);
    addOnce(factors.inputs, id);
    if (!counts && says(modifier.words, "charging")) {
        factors.charging[side] = id;
        hostKeys_["charging"] = tomlOf(Value(factors.charging.at(1)));
    }
    if (!counts && test.method == SheetTest::Method::Shooting && says(modifier.words, "far_range")) {
        hostKeys_.try_emplace("range", tomlOf(Value(id)));
    }
    if (tallies) {
        addOnce(tallied_, id);
    }
    if (scales) {
        (lowered(trimmed(modifier.value)).starts_with('h') ? factors.halving : factors.doubling).push_back(id);
    }
}

void FactorWriter::addKept(const SheetModifier& modifier, TestFactors& factors) {
    const bool isRating = modifier.kind == RowKind::Rating;
    const std::optional<int> shared = valueInEveryTest(modifier);
    const bool isCover = !coverIn(modifier.words).empty();
    RulePart keys("field");
    keys.put("label", modifier.words)
        .put("term", termOf(modifier.words))
        .put("type", keyOf(isRating ? Kind::Count : Kind::Flag))
        .put("value", shared.value_or(0))
        .put("section", sectionOf(shared.value_or(0), 1));
    if (isRating) {
        const std::vector<RollRange> limits = rollsAtStartOf(withPlainDashes(modifier.detail)).rolls;
        const RollRange range = limits.empty() ? RollRange() : limits.front();
        keys.put("min", range.from.value_or(-mostWorth))
            .put("max", range.to.value_or(mostWorth))
            .put("required", true)
            .put("rating", true);
    } else if (isCover) {
        keys.put("resets", true);
    } else {
        const std::string word = split(plainWords(modifier.words) + " ?", ' ').front();
        const bool oneWord = says(modifier.words, "quality") && says(word, "quality");
        const std::string stem =
            oneWord ? word.substr(0, word.size() - (word.ends_with('s') ? 1 : 0)) : plainWords(modifier.words);
        keys.put("rating", says(modifier.words, "quality"))
            .putToml("implied", RulePart().put(tomlOf(Value(stem)), true).put(tomlOf(Value(stem + "s")), true).text());
    }
    const std::string id = declare("field", modifier.words, keys);
    std::erase(factors.inputs, id);
    factors.inputs.push_back(id);
    if (!shared) {
        factors.worked.push_back(workedFactor(
            modifier.words, fmt::format(fmt::runtime(isRating ? "{} * {}" : "if({}, {}, 0)"), id, worthOf(modifier))));
    }
    const std::string shown = asPlainText(lowered(modifier.words));
    addOnce(line_, isRating ? RulePart().put("text", shown + " {" + id + "}").text()
                            : RulePart().put("when", id).put("text", shown).text());
    if (isCover && !isRating) {
        addOnce(covers_[coverIn(modifier.words)], id);
    }
}

/// One of a group, for one roll: a modifier, a score to hit or a saving throw.
void FactorWriter::addChoice(const std::vector<SheetModifier>& rows, const SheetTest& test, int side,
                             TestFactors& factors) {
    const RowKind kind = rows.front().kind;
    const bool needsNone = kind == RowKind::OneOf || rows.size() == 1 ||
                           (kind == RowKind::Save && std::ranges::none_of(rows, [](const SheetModifier& row) {
                                return worthOf(row) == noSave;
                            }));
    std::vector<std::string> ids{formatDefaults().noneChoice};
    RulePart scores;
    std::vector<std::string> labels;
    std::vector<std::string> choices;
    if (needsNone) {
        choices.push_back(RulePart().put("id", ids.front()).text());
    }
    for (const SheetModifier& row : rows) {
        RulePart choice;
        choice.put("id", ids.emplace_back(idFrom(row.words, '-', ids)));
        if (kind == RowKind::OneOf) {
            choice.put("label", row.words).put("value", side * worthOf(row));
        } else {
            choice.put("label",
                       labels.emplace_back(worthOf(row) == noSave ? row.words
                                                                  : fmt::format("{} ({}+)", row.words, worthOf(row))));
            scores.put(ids.back(), worthOf(row));
        }
        choices.push_back(choice.text());
    }
    const std::string group(trimmed(rows.front().detail));
    const std::string label = forSide(group.empty() ? shownText(kind) : group, side);
    const std::string id =
        declare("input", label,
                RulePart("input")
                    .put("label", label)
                    .put("type", keyOf(Kind::Choice))
                    .put("help", join(labels, ", "))
                    .put("section", side < 0 ? translate("The enemy") : "")
                    .put("preset", choiceByCover(rows, test, {ids.begin() + 1, ids.end()}, needsNone))
                    .putList("choices", choices));
    addOnce(factors.inputs, id);
    if (rows.size() > 1 && !needsNone && says(rows.front().words, "near_range") &&
        says(rows.back().words, "far_range")) {
        hostKeys_["range"] = tomlOf(Value(id));
    }
    if (kind != RowKind::OneOf) {
        (kind == RowKind::Save ? factors.save : factors.needs) =
            declare("value", translate("{} score", label),
                    RulePart("value")
                        .put("by", id)
                        .putToml("table", scores.text())
                        .put("otherwise", kind == RowKind::Save ? noSave : worthOf(rows.front())));
    }
}

void FactorWriter::addTarget(const SheetTest& test, TestFactors& factors) {
    const std::string target = oneLine(test.target, translate("score needed"));
    if (!factors.needs.empty() || (!test.hasTarget() && test.method != SheetTest::Method::Shooting)) {
        return;
    }
    if (const auto plain = countIn(target.ends_with('+') ? target.substr(0, target.size() - 1) : target)) {
        factors.needs = std::to_string(*plain);
        return;
    }
    if (target.empty()) {
        refuse(
            "It has no score to make. Give a number or the name of a rating, or add rows of the kind “Score needed”.");
    }
    const std::vector<int> totals = parseDiceExpression(test.dice).totals();
    factors.needs = declare("field", target,
                            RulePart("field")
                                .put("label", target)
                                .put("type", keyOf(Kind::Count))
                                .put("default", totals[totals.size() / 2])
                                .put("required", true)
                                .put("rating", true));
    addOnce(factors.inputs, factors.needs);
    addOnce(line_, RulePart().put("text", asPlainText(target) + " {" + factors.needs + "}").text());
}

void FactorWriter::addGroups(const SheetTest& test, const std::vector<SheetModifier>& all, TestFactors& factors) {
    std::map<std::pair<RowKind, std::string>, std::vector<SheetModifier>> groups;
    for (const SheetModifier& each : all) {
        if (contains(std::array{RowKind::OneOf, RowKind::Quality, RowKind::Needs, RowKind::Save}, each.kind)) {
            groups[{each.kind, each.kind >= RowKind::Needs ? "" : folded(trimmed(each.detail))}].push_back(each);
        }
    }
    const bool shoots = test.method == SheetTest::Method::Shooting;
    for (const auto& [key, rows] : groups) {
        if (key.first == RowKind::Save && !shoots) {
            refuse("{} is a saving throw, and only shooting has those. Change its kind.", inQuotes(rows.front().words));
        }
        if (key.first == RowKind::Quality || (key.first == RowKind::Needs && !shoots)) {
            addQuality(rows, test, factors);
        } else {
            addChoice(rows, test, 1, factors);
        }
        if (test.method != SheetTest::Method::Opposed) {
            continue;
        }
        if (key.first == RowKind::OneOf) {
            addChoice(rows, test, -1, factors);
        } else if (const Group& group = groupOf({rows.front().words}, {});
                   std::ranges::any_of(group.options, [](const Option& each) { return each.value.has_value(); })) {
            factors.worked.push_back(enemysFactor(group.label, group.id + ".value * -1"));
        }
    }
}

TestFactors FactorWriter::factorsOf(const SheetTest& test) {
    const std::vector<SheetModifier> all = modifiersOf(test);
    const bool opposed = test.method == SheetTest::Method::Opposed;
    TestFactors factors;
    addGroups(test, all, factors);
    addTarget(test, factors);
    for (const SheetModifier& each : all) {
        if (each.kind == RowKind::Kept || each.kind == RowKind::Rating) {
            addKept(each, factors);
        } else if (each.kind == RowKind::Tick || each.kind == RowKind::Count) {
            addTick(each, test, 1, factors);
        } else {
            continue;
        }
        if (opposed && each.kind == RowKind::Rating) {
            factors.worked.push_back(
                enemysFactor(each.words, fmt::format("{} * {}", factors.inputs.back(), -worthOf(each))));
        } else if (opposed) {
            addTick(each, test, -1, factors);
        }
    }
    if (test.method != SheetTest::Method::Shooting && !(factors.halving.empty() && factors.doubling.empty())) {
        refuse("Only shooting can have half or double dice. Give that modifier a number.");
    }
    return factors;
}

std::string FactorWriter::rosterLine() const {
    std::string items;
    for (const std::string& item : line_) {
        items += "  " + item + ",\n";
    }
    return items;
}

std::string FactorWriter::hostKeys() const {
    std::string keys;
    for (const auto& [key, value] : hostKeys_) {
        keys += fmt::format("{} = {}\n", key, value);
    }
    return keys;
}

std::string FactorWriter::tally() const {
    RulePart counts;
    for (const std::string& id : tallied_) {
        counts.put(id, sheetPart("loss_count"));
    }
    return tallied_.empty() ? "" : ", add = " + counts.text();
}

} // namespace standfast
