#include "narration/rule_differences.h"

#include "base/lookup.h"
#include "base/text.h"
#include "rules/expression/expression_text.h"

#include <algorithm>

namespace standfast {
namespace {

/// One aspect of a part of a rule set: its name, and its items in words.
struct Aspect {
    Aspect(std::string what, std::vector<std::string> words) : name(std::move(what)), items(std::move(words)) {}
    Aspect(std::string what, std::string words) : name(std::move(what)), items{std::move(words)} {}

    std::string name;
    std::vector<std::string> items;
};
using Aspects = std::vector<Aspect>;

Aspects aspectsOf(const Variable& variable) {
    std::vector<std::string> choices;
    for (const Choice& choice : variable.choices) {
        std::vector<std::string> parts{choice.label, choice.value == 0 ? "" : withSign(choice.value)};
        for (const auto& [column, value] : choice.columns) {
            parts.push_back(std::holds_alternative<int>(value)
                                ? replaced(column, "_", " ") + " " + number(asNumber(value))
                                : asText(value));
        }
        choices.push_back(join(parts, " "));
    }
    return {{translate("label"), variable.label},
            {translate("value"), withSign(variable.value)},
            {translate("range"), variable.kind == Kind::Count ? translate("{} to {}", variable.min, variable.max) : ""},
            {translate("choices"), choices},
            {translate("default"), variable.describe(variable.initial)},
            {translate("worked out as"), sourceOf(variable.preset)},
            {translate("lasts"), variable.lasts == Lasts::Turn ? translate("a turn") : ""},
            {translate("help"), variable.help}};
}

std::vector<std::string> effectsInWords(const std::vector<Effect>& all) {
    std::vector<std::string> words;
    for (const Effect& effect : all) {
        const auto add = [&](const std::string& what) {
            words.push_back(join({what, sourceOf(effect.when)}, translate(" when ")));
        };
        for (const auto& [id, value] : effect.set) {
            add(id + " = " + sourceOf(value));
        }
        for (const auto& [id, value] : effect.add) {
            add(id + " + " + sourceOf(value));
        }
        if (effect.lose) {
            add(translate("lose {}", sourceOf(effect.lose)));
        }
        if (!effect.take.empty()) {
            add(translate("take {}", effect.take));
        }
    }
    return words;
}

Aspects aspectsOf(const Table& table) {
    std::vector<std::string> needs;
    needs.reserve(table.pools.size());
    for (const Pool& pool : table.pools) {
        needs.push_back(
            join({sourceOf(pool.atLeast), sourceOf(pool.atMost), sourceOf(pool.rerollUpTo), sourceOf(pool.rerollFrom)},
                 ", "));
    }
    std::erase(needs, "");
    std::vector<std::string> amounts;
    std::ranges::transform(table.amounts, std::back_inserter(amounts),
                           [](const AmountRule& each) { return sourceOf(each.is); });
    std::vector<std::string> rows;
    rows.reserve(table.rows.size());
    for (const Row& row : table.rows) {
        rows.push_back(join({sourceOf(row.band.when), sourceOf(row.when), row.outcome + row.then}, " "));
    }
    std::vector<std::string> factors = table.inputs;
    for (const WorkedFactor& factor : table.factors) {
        factors.push_back(factor.label + " " + sourceOf(factor.value));
    }
    std::erase_if(factors, [](const std::string& id) { return id == modifierId || id == reasonId; });
    std::ranges::for_each(factors, [](std::string& factor) { std::ranges::replace(factor, '_', ' '); });
    return {{translate("name"), table.name},
            {translate("dice"), diceOf(table)},
            {translate("factors"), factors},
            {translate("score"), sourceOf(table.score)},
            {translate("against"), sourceOf(table.against)},
            {translate("what each die needs"), needs},
            {translate("amounts"), amounts},
            {translate("effects"), effectsInWords(table.effects)},
            {translate("results"), rows}};
}

/// "{name} [holds|hold]" gives "… holds".
std::string sentenceOf(const TextTemplate& text) {
    std::string words = replaced(text.source, "{name}", "…");
    for (std::size_t open = words.find('['); open != std::string::npos; open = words.find('[', open + 1)) {
        const std::size_t close = words.find(']', open);
        if (const std::size_t bar = words.find('|', open); bar < close && close != std::string::npos) {
            words.erase(bar, close + 1 - bar).erase(open, 1);
        }
    }
    return words;
}

Aspects aspectsOf(const Outcome& outcome) {
    return {{translate("label"), outcome.label},
            {translate("words"), sentenceOf(outcome.text)},
            {translate("instruction"), sentenceOf(outcome.instruction)},
            {translate("effects"), effectsInWords(outcome.effects)}};
}

Aspects aspectsOf(const NamedValue& value) {
    return {{translate("worked out as"), sourceOf(value.is)}};
}

std::string titleOf(const Variable& variable) {
    return join({variable.label, variable.value == 0 ? "" : "(" + withSign(variable.value) + ")"}, " ");
}
std::string titleOf(const NamedValue& value) {
    return value.label.empty() ? value.id : value.label;
}
std::string titleOf(const Table& table) {
    return table.title;
}
std::string titleOf(const Outcome& outcome) {
    return outcome.label;
}

/// Only the items that differ.
std::string changeBetween(const std::vector<std::string>& before, const std::vector<std::string>& after) {
    const auto only = [](std::vector<std::string> items, const std::vector<std::string>& others) {
        std::erase_if(items, [&](const std::string& item) { return contains(others, item); });
        return join(items, "; ");
    };
    const std::string gone = only(before, after);
    const std::string come = only(after, before);
    if (gone.empty() && come.empty()) {
        return translate("in another order");
    }
    if (gone.empty() || come.empty()) {
        return gone.empty() ? translate("gains “{}”", come) : translate("loses “{}”", gone);
    }
    return translate("was “{}”, now “{}”", gone, come);
}

template <class Part>
void compare(std::vector<std::string>& lines, const std::string& what, const std::vector<Part>& old,
             const std::vector<Part>& fresh) {
    for (const Part& is : fresh) {
        const Part* was = withId(old, is.id);
        if (was == nullptr) {
            lines.push_back(translate("New {}: {}", what, titleOf(is)));
            continue;
        }
        const Aspects before = aspectsOf(*was);
        const Aspects after = aspectsOf(is);
        for (std::size_t index = 0; index < before.size(); ++index) {
            if (before[index].items != after[index].items) {
                lines.push_back(translate("{}, {}: {}", titleOf(is), after[index].name,
                                          changeBetween(before[index].items, after[index].items)));
            }
        }
    }
    for (const Part& was : old) {
        if (withId(fresh, was.id) == nullptr) {
            lines.push_back(translate("Removed {}: {}", what, titleOf(was)));
        }
    }
}

} // namespace

std::vector<std::string> differencesBetween(const RuleSet& old, const RuleSet& fresh) {
    std::vector<std::string> lines;
    compare(lines, translate("option"), old.options, fresh.options);
    compare(lines, translate("roster field"), old.fields, fresh.fields);
    compare(lines, translate("field of a side"), old.sideFields, fresh.sideFields);
    compare(lines, translate("field of a group"), old.groupFields, fresh.groupFields);
    compare(lines, translate("field of the battle"), old.battleFields, fresh.battleFields);
    compare(lines, translate("factor"), old.inputs, fresh.inputs);
    compare(lines, translate("test"), old.tables, fresh.tables);
    compare(lines, translate("outcome"), old.outcomes, fresh.outcomes);
    compare(lines, translate("value"), old.values, fresh.values);
    if (lines.empty() && old.digest != fresh.digest) {
        const std::vector<std::string> was = split(old.text, '\n');
        const std::vector<std::string> is = split(fresh.text, '\n');
        lines.push_back(translate("The rule file differs from line {}, outside its factors, tables and outcomes.",
                                  std::ranges::mismatch(was, is).in1 - was.begin() + 1));
    }
    return lines;
}

} // namespace standfast
