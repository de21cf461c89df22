#include "rule_sheet/factor_writer.h"

#include "base/lookup.h"
#include "base/result.h"
#include "base/text.h"
#include "campaign/tables/pasted_lines.h"
#include "campaign/tables/printed_rolls.h"
#include "dice/dice_expression.h"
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

constexpr int mostWorth = 99;
constexpr int noSave = 1000;

int worthOf(const SheetModifier& modifier) {
    const std::string value = withPlainDashes(std::string(trimmed(modifier.value)));
    if (modifier.kind == RowKind::Save && says(value, "no_save")) {
        return noSave;
    }
    const auto count = countIn(value.ends_with('+') ? value.substr(0, value.size() - 1) : value);
    if (!count || std::abs(*count) > mostWorth) {
        refuse("{} has no value that can be read. Give it a number from -{} to +{}.", inQuotes(modifier.words),
               mostWorth, mostWorth);
    }
    return *count;
}

/// "hard", "soft" or nothing.
std::string coverIn(const std::string& words) {
    if (says(words, "hard_cover")) {
        return "hard";
    }
    return says(words, "soft_cover") ? "soft" : "";
}

/// The kind of the target's cover that a row of `test` is for, if any.
std::string targetsCoverIn(const SheetModifier& row, const SheetTest& test) {
    const bool ofEnemy = test.method == SheetTest::Method::Shooting
                             ? !says(row.words, "firers_cover")
                             : test.method == SheetTest::Method::Opposed &&
                                   (says(row.words, "names_enemy") || says(row.words, "attacking"));
    return ofEnemy && !says(row.words.substr(0, row.words.find('(')), "not_just_cover") ? coverIn(row.words) : "";
}

/// The same for the cover of the unit that takes the test.
std::string ownCoverIn(const SheetModifier& row) {
    return says(row.words, "negated") || says(row.words, "names_enemy") || says(row.words, "attacking")
               ? ""
               : coverIn(row.words);
}

bool hasRowForHardCover(const SheetTest& test) {
    return std::ranges::any_of(test.modifiers, [](const SheetModifier& each) { return coverIn(each.words) == "hard"; });
}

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

std::string forSide(const std::string& words, int side) {
    return side < 0 ? translate("Enemy: {}", lowered(words)) : words;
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

std::string enemysFactor(const std::string& label, const std::string& value) {
    return RulePart()
        .put("label", forSide(label, -1))
        .put("when", "has(" + sheetPart("enemy") + ")")
        .put("value", sheetPart("enemy") + "." + value)
        .text();
}

void addOnce(std::vector<std::string>& list, const std::string& item) {
    if (!contains(list, item)) {
        list.push_back(item);
    }
}

std::string workedFactor(const std::string& label, const std::string& value) {
    return RulePart().put("label", label).put("value", value).text();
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

bool FactorWriter::tellsHardCover() const {
    return std::ranges::any_of(sheet_->tests, hasRowForHardCover);
}

std::string FactorWriter::keeperOf(const std::string& kind) const {
    for (const SheetTest& test : sheet_->tests) {
        for (const SheetModifier& each : test.modifiers) {
            if (each.kind == RowKind::Kept && ownCoverIn(each) == kind && !says(each.words, "defending") &&
                (!says(each.words, "any_cover") || !tellsHardCover())) {
                return folded(trimmed(each.words));
            }
        }
    }
    return {};
}

void FactorWriter::keepCover(const std::string& kind) {
    if (!keeperOf(kind).empty()) {
        return;
    }
    const std::string soft = tellsHardCover() ? translate("In soft cover") : translate("In cover");
    const std::string label = kind == "hard" ? translate("In hard cover") : soft;
    const std::string field = declare(
        "field", label, RulePart("field").put("label", label).put("type", keyOf(Kind::Flag)).put("resets", true));
    addOnce(covers_[kind], field);
    addOnce(line_, RulePart().put("when", field).put("text", lowered(label)).text());
}

std::string FactorWriter::tickByCover(const SheetModifier& modifier, const SheetTest& test, int side,
                                      const TestFactors& factors) {
    const bool shoots = test.method == SheetTest::Method::Shooting;
    const bool ofEnemy = !targetsCoverIn(modifier, test).empty();
    const std::string kind = ofEnemy || shoots ? targetsCoverIn(modifier, test) : ownCoverIn(modifier);
    if (kind.empty()) {
        return {};
    }
    keepCover(kind);
    const bool eitherKind = kind == "soft" && !says(modifier.words, "says_soft") && !hasRowForHardCover(test);
    const auto isIn = [&](const std::string& whose) {
        const std::string cover = sheetPart(eitherKind ? "in_any_cover" : "in_cover",
                                            {{"whose", whose.empty() ? whose : whose + "."}, {"kind", kind}});
        return whose.empty() ? cover : fmt::format("(has({}) and {})", whose, cover);
    };
    const std::string theirs = isIn(sheetPart("enemy"));
    const int holder = ofEnemy ? -side : side;
    if (test.method != SheetTest::Method::Opposed || !(ofEnemy || says(modifier.words, "defending"))) {
        return holder < 0 ? theirs : isIn({});
    }
    // One who charges defends nothing. Where both are in it, whoever begins the melee is taken to be attacking.
    const auto charges = [&](int whose) { return factors.charging.contains(whose) ? factors.charging.at(whose) : ""; };
    const std::string ours = fmt::format("{} and ({})", isIn({}), join({"not " + theirs, charges(-1)}, " or "));
    return join({holder < 0 ? theirs : ours, charges(holder)}, " and not ");
}

std::string FactorWriter::choiceByCover(const std::vector<SheetModifier>& rows, const SheetTest& test,
                                        const std::vector<std::string>& ids, bool hasNone) {
    std::map<std::string, std::string> idFor;
    std::string otherwise = hasNone ? formatDefaults().noneChoice : "";
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (const std::string kind = targetsCoverIn(rows[index], test); !kind.empty()) {
            idFor.emplace(kind, ids[index]);
        } else if (otherwise.empty() && worthOf(rows[index]) == noSave) {
            otherwise = ids[index];
        }
    }
    if (idFor.empty() || otherwise.empty() || test.method != SheetTest::Method::Shooting) {
        return {};
    }
    std::string preset = "'" + otherwise + "'";
    for (const auto& [kind, id] : idFor) {
        keepCover(kind);
        preset = sheetPart("choice_by_cover", {{"kind", kind}, {"id", id}, {"otherwise", preset}});
    }
    return preset;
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

FactorWriter::Group& FactorWriter::groupOf(const std::vector<std::string>& words, const std::string& label) {
    const auto has = [](const Group& group, const std::string& name) {
        return std::ranges::any_of(group.options,
                                   [&](const Option& each) { return folded(each.words) == folded(name); });
    };
    auto group = std::ranges::find_if(groups_, [&](const Group& each) {
        return std::ranges::any_of(words, [&](const std::string& name) { return has(each, name); });
    });
    if (group == groups_.end()) {
        const std::string name = label.empty() ? translate("Quality") : label;
        group = groups_.insert(group, {freshId(name), name});
        line_.push_back(RulePart().put("text", "{" + group->id + ".label}").text());
    }
    for (const std::string& name : words) {
        if (!has(*group, name)) {
            group->options.push_back({idFrom(name, '-', idsOf(group->options)), name});
        }
    }
    return *group;
}

void FactorWriter::grade(Group& group, std::vector<SheetModifier> rows) {
    const auto isFor = [](const SheetModifier& row, const Option& option) {
        return folded(row.words) == folded(option.words);
    };
    std::ranges::stable_sort(group.options, {}, [&](const Option& option) {
        return std::ranges::find_if(rows, [&](const SheetModifier& row) { return isFor(row, option); }) - rows.begin();
    });
    const auto idOf = [&](const SheetModifier& row) {
        return std::ranges::find_if(group.options, [&](const Option& option) { return isFor(row, option); })->id;
    };
    std::ranges::stable_sort(rows, {}, worthOf);
    if (const auto plain = std::ranges::find(rows, 0, worthOf); plain != rows.end() || rows.size() > 2) {
        group.usual = idOf(plain != rows.end() ? *plain : rows[rows.size() / 2]);
    }
    const auto runsUp = [&] {
        return says(rows.front().words, "poor_quality") || says(rows.back().words, "good_quality");
    };
    if (!runsUp()) {
        std::ranges::reverse(rows);
    }
    // Kinds of troops have values too, but no one is promoted from one to the next.
    if (runsUp() && std::ranges::all_of(rows, [](const SheetModifier& row) { return says(row.words, "quality"); })) {
        std::vector<std::string> ranks;
        std::ranges::transform(rows, std::back_inserter(ranks), idOf);
        hostKeys_["rank"] = tomlOf(Value(group.id));
        hostKeys_["ranks"] = tomlOf(ranks);
    }
}

void FactorWriter::addQuality(const std::vector<SheetModifier>& rows, const SheetTest& test, TestFactors& factors) {
    std::vector<std::string> words;
    std::ranges::transform(rows, std::back_inserter(words), &SheetModifier::words);
    const bool needed = rows.front().kind == RowKind::Needs;
    if (needed && !test.hasTarget()) {
        refuse("{} is a score needed, but this roll has none to make. Choose how the roll is read, or change its kind.",
               inQuotes(words.front()));
    }
    const std::string detail(trimmed(rows.front().detail));
    Group& group = groupOf(words, detail.empty() && needed && !wholeNumber(test.target) ? test.target : detail);
    if (rows.size() == group.options.size() && rows.size() > 1) {
        grade(group, rows);
    }
    const bool shared = !needed && std::ranges::all_of(rows, [&](const SheetModifier& row) {
        return valueInEveryTest(row).has_value();
    });
    RulePart table;
    for (Option& option : group.options) {
        if (const auto row = std::ranges::find(rows, folded(option.words),
                                               [](const SheetModifier& each) { return folded(each.words); });
            row != rows.end()) {
            table.put(option.id, worthOf(*row));
            option.value = shared ? std::optional(worthOf(*row)) : option.value;
        }
    }
    addOnce(factors.inputs, group.id);
    if (shared) {
        return;
    }
    RulePart lookup("value");
    lookup.put("by", group.id).putToml("table", table.text());
    if (!needed || wholeNumber(test.target)) {
        lookup.put("otherwise", needed ? wholeNumber(test.target).value_or(0) : 0);
    }
    const std::string whose = folded(test.name) == folded(group.label) ? translate("Its") : test.name;
    const std::string id = declare("value", whose + " " + group.label, lookup);
    needed ? void(factors.needs = id) : factors.worked.push_back(workedFactor(group.label, id));
    if (test.method == SheetTest::Method::Opposed) {
        factors.worked.push_back(enemysFactor(group.label, id + " * -1"));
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

std::pair<std::string, std::vector<std::pair<std::string, std::string>>>
FactorWriter::qualityFor(const SheetTest& test) {
    std::vector<std::string> words;
    for (const SheetResult& result : test.results) {
        std::ranges::move(namesIn(result.only), std::back_inserter(words));
    }
    const Group& group = groupOf(words, {});
    std::vector<std::pair<std::string, std::string>> options;
    std::ranges::transform(group.options, std::back_inserter(options),
                           [](const Option& each) { return std::pair(each.id, each.words); });
    if (options.size() == 1) {
        options.emplace_back(formatDefaults().noneChoice, "");
    }
    return {group.id, options};
}

std::string FactorWriter::text() const {
    std::string fields;
    for (const Group& group : groups_) {
        std::vector<std::string> choices;
        if (group.options.size() == 1) {
            choices.push_back(
                RulePart().put("id", formatDefaults().noneChoice).put("label", translate("other")).text());
        }
        for (const Option& option : group.options) {
            choices.push_back(RulePart()
                                  .put("id", option.id)
                                  .put("label", option.words)
                                  .put("value", option.value.value_or(0))
                                  .text());
        }
        RulePart field("field");
        field.put("id", group.id)
            .put("label", group.label)
            .put("type", keyOf(Kind::Choice))
            .put("rating", true)
            .putToml("aliases", tomlOf(split(sheetPart("quality_aliases"), ' ')));
        const std::string middling = group.options.size() > 2 ? group.options[group.options.size() / 2].id : "";
        fields += field.put("default", group.usual.empty() ? middling : group.usual).putList("choices", choices).text();
    }
    return fields + text_;
}

std::string FactorWriter::rosterLine() const {
    std::string items;
    for (const std::string& item : line_) {
        items += "  " + item + ",\n";
    }
    return items;
}

std::string FactorWriter::cover() const {
    std::string cover = "'open'";
    for (const std::string kind : {"soft", "hard"}) {
        cover = covers_.contains(kind) ? fmt::format("if({}, '{}', {})", join(covers_.at(kind), " or "), kind, cover)
                                       : cover;
    }
    return cover;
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
