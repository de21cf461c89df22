// The qualities of which a unit has one, such as veteran or raw.

#include "base/lookup.h"
#include "base/result.h"
#include "base/text.h"
#include "rule_sheet/factor_parts.h"
#include "rule_sheet/factor_writer.h"
#include "rule_sheet/result_lines.h"
#include "rule_sheet/sheet_words.h"
#include "rulefile/format_defaults.h"
#include "rulefile/rule_edits.h"

#include <algorithm>

namespace standfast {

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
    std::vector<std::string> names;
    std::ranges::transform(rows, std::back_inserter(names), &SheetModifier::words);
    const bool needed = rows.front().kind == SheetModifier::Kind::Needs;
    if (needed && !test.hasTarget()) {
        refuse("{} is a score needed, but this roll has none to make. Choose how the roll is read, or change its kind.",
               inQuotes(names.front()));
    }
    const std::string detail(trimmed(rows.front().detail));
    Group& group = groupOf(names, detail.empty() && needed && !wholeNumber(test.target) ? test.target : detail);
    if (rows.size() == group.options.size() && rows.size() > 1) {
        grade(group, rows);
    }
    const bool shared = !needed && std::ranges::all_of(rows, [&](const SheetModifier& row) {
        return valueInEveryTest(row).has_value();
    });
    std::vector<Option> worths;
    for (Option& option : group.options) {
        if (const auto row = std::ranges::find(rows, folded(option.words),
                                               [](const SheetModifier& each) { return folded(each.words); });
            row != rows.end()) {
            worths.push_back({option.id, option.words, worthOf(*row)});
            option.value = shared ? std::optional(worthOf(*row)) : option.value;
        }
    }
    addOnce(factors.inputs, group.id);
    if (shared) {
        return;
    }
    const auto lookUp = [&](const std::string& name, int sign) {
        RulePart table;
        std::vector<std::string> words;
        for (const Option& each : worths) {
            const int worth = sign * each.value.value_or(0);
            table.put(each.id, worth);
            words.push_back(each.words + " " + (needed ? number(worth) : withSign(worth)));
        }
        RulePart lookup("value");
        lookup.put("by", group.id).putToml("table", table.text()).put("help", join(words, ", "));
        if (!needed || wholeNumber(test.target)) {
            lookup.put("otherwise", needed ? wholeNumber(test.target).value_or(0) : 0);
        }
        return declare("value", name, lookup);
    };
    const std::string whose = folded(test.name) == folded(group.label) ? translate("Its") : test.name;
    const std::string id = lookUp(whose + " " + group.label, 1);
    needed ? void(factors.needs = id) : factors.worked.push_back(workedFactor(group.label, id));
    if (test.method == SheetTest::Method::Opposed) {
        factors.worked.push_back(enemysFactor(group.label, lookUp(translate("{} as an enemy", group.label), -1)));
    }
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

} // namespace standfast
