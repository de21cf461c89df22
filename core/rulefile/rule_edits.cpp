#include "rulefile/rule_edits.h"

#include "base/lookup.h"
#include "base/messages.h"
#include "base/result.h"
#include "base/text.h"
#include "dice/dice_expression.h"
#include "rulefile/format_defaults.h"
#include "rules/expression/vocabulary.h"

#include <algorithm>
#include <random>

namespace standfast {

namespace {

std::string inToml(const std::string& text) {
    return tomlOf(Value(text));
}

/// The lists of inputs of the tests, each once.
std::vector<PartPath> panelsOf(const RuleText& file, const std::string& section) {
    std::vector<PartPath> lists;
    for (int index = 0; index < file.count({section}); ++index) {
        if (const PartPath list = placeOf(file, {section, index}, "inputs"); !contains(lists, list)) {
            lists.push_back(list);
        }
    }
    return lists;
}

std::vector<std::string> idsOfAll(const RuleText& file, std::initializer_list<const char*> sections) {
    std::vector<std::string> ids;
    for (const char* section : sections) {
        std::ranges::copy(eachIn(file, {section}, "id"), std::back_inserter(ids));
    }
    return ids;
}

void addFactor(RuleText& file, const std::string& label) {
    const std::string id = freshName(file, label);
    std::vector<std::string> sections = eachIn(file, {"input"}, "section");
    std::erase(sections, "");
    file.insert({"input"}, {{"id", inToml(id)}, {"label", inToml(label)}, {"type", inToml("flag")}, {"value", "1"}});
    if (!sections.empty()) {
        file.set({"input", file.count({"input"}) - 1, "section"}, inToml(sections.back()));
    }
    for (const PartPath& list : panelsOf(file, "test")) {
        setListed(file, list, id, true);
    }
}

void addTest(RuleText& file, const std::string& section, const std::string& name) {
    std::vector<std::string> outcomes = eachIn(file, {"outcome"}, "id");
    outcomes.resize(2);
    std::vector<std::pair<std::string, std::string>> keys{
        {"id", inToml(idFrom(name, '-', idsOfAll(file, {"test", "step", "table"})))}, {"name", inToml(name)}};
    if (section == "step") {
        keys.emplace_back("results", fmt::format("[{{ outcome = {} }}]", inToml(outcomes[0])));
    } else {
        keys.insert(keys.end(),
                    {{"dice", inToml("2d6")},
                     {"score", inToml("roll + factors")},
                     {"against", "7"},
                     {"results", fmt::format(R"([{{ when = "score <= against", outcome = {} }}, {{ outcome = {} }}])",
                                             inToml(outcomes[0]), inToml(outcomes[1]))}});
    }
    file.insert({section}, keys);
}

/// Outside its {expressions}, and only as whole words. A small first letter stays small.
std::string withWordsReplaced(const std::string& text, const std::string& old, const std::string& fresh) {
    const auto inWord = [&](std::size_t at) { return at < text.size() && !plainWords(text.substr(at, 1)).empty(); };
    std::string changed;
    bool inBraces = false;
    for (std::size_t at = 0; at < text.size();) {
        const std::string here = text.substr(at, old.size());
        inBraces = (inBraces || text[at] == '{') && text[at] != '}';
        const bool found =
            !inBraces && (here == old || here == lowered(old)) && !inWord(at - 1) && !inWord(at + old.size());
        const std::string word = here == old ? fresh : lowered(fresh);
        changed += found ? word : text.substr(at, 1);
        at += found ? old.size() : 1;
    }
    return changed;
}

void renameWithin(RuleText& file, const PartPath& path, const std::string& old, const std::string& fresh) {
    const std::vector<std::string> worded{"text",        "term",  "help",   "reading", "needs", "summary",
                                          "instruction", "brief", "reason", "because", "action"};
    const std::vector<std::string> keys = file.keys(path);
    for (const std::string& key : keys) {
        const std::string text = asText(file.value(path / key));
        if (const std::string changed = contains(worded, key) ? withWordsReplaced(text, old, fresh) : text;
            changed != text) {
            file.set(path / key, inToml(changed));
        } else if (key != "set") {
            renameWithin(file, path / key, old, fresh);
        }
    }
    for (int index = 0; keys.empty() && !file.keys(path / 0).empty() && index < file.count(path); ++index) {
        renameWithin(file, path / index, old, fresh);
    }
}

} // namespace

std::string freshName(const RuleText& file, const std::string& label) {
    const RuleSet none{.addOn = asFlag(file.value({"add_on"})) ? std::optional(AddOn()) : std::nullopt};
    std::vector<std::string> taken = Vocabulary{.rules = &none}.names();
    std::ranges::copy(
        idsOfAll(file, {"input", "field", "option", "side_field", "group_field", "battle_field", "value"}),
        std::back_inserter(taken));
    for (const char* section : {"test", "step", "table"}) {
        for (int index = 0; index < file.count({section}); ++index) {
            for (const char* list : {"dice", "amounts"}) {
                std::ranges::copy(eachIn(file, placeOf(file, {section, index}, list), "id"), std::back_inserter(taken));
            }
        }
    }
    taken.insert(taken.end(),
                 {std::string(modifierId), std::string(reasonId), std::string(groupId), keyOf(Level::Battle), "tests"});
    return idFrom(label, '_', taken);
}

std::string houseCopyOf(const RuleSet& rules, bool apart, const std::vector<Rules>& others) {
    const std::string stem = translate("{} (house rules)", shortened(rules.name, 100));
    std::string name = stem;
    for (int copy = 2; std::ranges::any_of(others, [&](const Rules& each) { return each->name == name; }); ++copy) {
        name = stem + " " + number(copy);
    }
    std::vector<std::string> ids;
    std::ranges::transform(others, std::back_inserter(ids), [](const Rules& each) { return each->id; });
    RuleText file(rules.text);
    // Games that began alike, here or on a friend's computer, must not be taken for versions of one another.
    const std::string own = fmt::format("{} {:04x}", shortened(rules.name, 30), std::random_device()() % 0x10000);
    file.set({"id"}, inToml(apart ? idFrom(own, '-', ids) : rules.id));
    file.set({"name"}, inToml(name));
    file.set({"source"},
             inToml(translate("House rules, changed from: {}", rules.source.empty() ? rules.name : rules.source)));
    file.remove({"starter"});
    return file.text();
}

std::vector<std::string> eachIn(const RuleText& file, const PartPath& list, const std::string& key) {
    std::vector<std::string> all(file.count(list));
    for (int index = 0; index < std::ssize(all); ++index) {
        all[index] = asText(file.value(list / index / key));
    }
    return all;
}

PartPath placeOf(const RuleText& file, const PartPath& test, const std::string& key) {
    const PartPath shared{"every_test", key};
    const bool inherits =
        test.size() == 2 && (test.front() == PartPath{"test"}.front() || test.front() == PartPath{"table"}.front());
    return inherits && !file.has(test / key) && file.has(shared) ? shared : test / key;
}

PartPath addPart(RuleText& file, const std::string& section, const std::string& label) {
    const std::string name = oneLine(label, translate("name"));
    if (name.empty()) {
        refuse("Type a name for it first.");
    }
    if (section == "input") {
        addFactor(file, name);
    } else if (section == "test" || section == "step" || section == "table") {
        addTest(file, section, name);
    } else if (section == "value") {
        file.insert({section}, {{"id", inToml(freshName(file, name))}, {"label", inToml(name)}, {"is", "0"}});
    } else if (section == "honour") {
        file.insert({section}, {{"name", inToml(name)}, {"when", inToml(keyOf(RecordFact::Battles) + " >= 1")}});
    } else if (section == "state") {
        file.insert({section},
                    {{"id", inToml(idFrom(name, '-', eachIn(file, {section}, "id")))}, {"label", inToml(name)}});
    } else if (section == "hook") {
        file.insert({section}, {{"name", inToml(name)}, {"at", inToml(keyOf(Hook::At::TurnStart))}});
    } else if (section == "band" || section == "outcome") {
        const auto more = section == "band"
                              ? std::pair<std::string, std::string>("when", inToml("score <= 3"))
                              : std::pair<std::string, std::string>("text", inToml("{name}: " + lowered(name)));
        file.insert({section},
                    {{"id", inToml(idFrom(name, '-', eachIn(file, {section}, "id")))}, {"label", inToml(name)}, more});
    } else {
        file.insert({section},
                    {{"id", inToml(freshName(file, name))}, {"label", inToml(name)}, {"type", inToml("flag")}});
    }
    return {section, file.count({section}) - 1};
}

void removePart(RuleText& file, const PartPath& part) {
    const std::string id = asText(file.value(part / "id"));
    const auto& section = std::get<std::string>(part.front());
    file.remove(part);
    for (int index = file.count({"suggest"}) - 1; section == "test" && index >= 0; --index) {
        if (file.value({"suggest", index, "test"}) == Value(id)) {
            file.remove({"suggest", index});
        }
    }
    if (section != "input" && section != "field") {
        return;
    }
    for (const char* holder : {"test", "step"}) {
        for (const PartPath& list : panelsOf(file, holder)) {
            setListed(file, list, id, false);
        }
    }
}

void setType(RuleText& file, const PartPath& variable, const std::string& type) {
    const Value worth = file.value(variable / "value");
    for (const char* key : {"value", "min", "max", "cap", "levels", "blank", "choices", "menu", "default", "preset",
                            "implied", "mutual", "enemy", "first_is_none"}) {
        file.remove(variable / key);
    }
    file.set(variable / "type", inToml(type));
    if (type == "choice") {
        file.set(variable / "choices", R"([{ id = "none" }, { id = "some", value = 1 }])");
    } else if (type == "link" && variable.front() == PartPath{"input"}.front()) {
        // It is most often the target of one test, and so starts on no panel.
        file.set(variable / "enemy", "true");
        for (const PartPath& list : panelsOf(file, "test")) {
            setListed(file, list, asText(file.value(variable / "id")), false);
        }
    } else if (!isBlank(worth) && (type == "flag" || type == "count")) {
        file.set(variable / "value", tomlOf(worth));
    }
}

void setListed(RuleText& file, const PartPath& list, const std::string& id, bool listed) {
    std::vector<std::string> ids = file.texts(list);
    const auto found = std::ranges::find(ids, id);
    if (listed && found == ids.end()) {
        ids.push_back(id);
        file.set(list, tomlOf(ids));
    } else if (!listed && found != ids.end()) {
        file.remove(list / static_cast<int>(found - ids.begin()));
    }
}

PartPath duplicatePart(RuleText& file, const PartPath& part) {
    const auto& section = std::get<std::string>(part.front());
    const int index = std::get<int>(part.back());
    const std::string name = translate("{} (copy)", titleOf(file, part));
    const bool isLabel =
        contains(std::vector<std::string>{"test", "step", "table", "outcome", "band", "state"}, section);
    const std::string id = isLabel ? idFrom(name, '-', idsOfAll(file, {"test", "step", "table", "outcome", "band"}))
                                   : freshName(file, name);
    file.duplicate({section}, index);
    const PartPath copy{section, index + 1};
    if (file.has(copy / "id")) {
        file.set(copy / "id", inToml(id));
    }
    file.set(copy / (file.has(copy / "name") || section == "hook" ? "name" : "label"), inToml(name));
    for (const char* own : {"key", "title", "term", "aliases", "implied"}) {
        file.remove(copy / own);
    }
    for (const PartPath& list : panelsOf(file, "test")) {
        setListed(file, list, id, !isLabel && contains(file.texts(list), asText(file.value(part / "id"))));
    }
    return copy;
}

void followRename(RuleText& file, const std::string& old, const std::string& fresh) {
    if (!old.empty() && !fresh.empty() && old != fresh) {
        renameWithin(file, {}, old, fresh);
    }
}

void addStage(RuleText& file, const PartPath& dice) {
    const auto add = [&](const std::string& count, const std::string& sides) {
        const std::string label = translate("Stage {}", file.count(dice) + 1);
        file.insert(
            dice,
            {{"id", inToml(freshName(file, label))}, {"label", inToml(label)}, {"count", count}, {"sides", sides}});
    };
    if (const std::string written = asText(file.value(dice)); !written.empty()) {
        const PoolOfDice pool = parseDiceExpression(written).terms.front().pool;
        add(std::to_string(pool.count), std::to_string(pool.die.sides));
        for (const auto& [key, part] :
             {std::pair{"at_least", pool.atLeast}, {"at_most", pool.atMost}, {"reroll_up_to", pool.rerollUpTo}}) {
            if (part) {
                file.set(dice / 0 / key, std::to_string(*part));
            }
        }
        return;
    }
    const std::string earlier = asText(file.value(dice / (file.count(dice) - 1) / "id"));
    add(earlier.empty() ? "1" : inToml(earlier), "6");
}

void addStrength(RuleText& file) {
    const auto addField = [&](const std::string& label) {
        const std::string id = freshName(file, label);
        file.insert({"field"},
                    {{"id", inToml(id)}, {"label", inToml(label)}, {"type", inToml("count")}, {"rating", "true"}});
        for (const PartPath& list : panelsOf(file, "test")) {
            setListed(file, list, id, true);
        }
        return id;
    };
    const std::string start = addField(translate("Starting strength"));
    const std::string left = addField(translate("Strength"));
    file.set({"roster", "strength"}, fmt::format(R"({{ start = "{}", left = "{}", usual = 12 }})", start, left));
    file.insert({"roster", "line"}, {{"text", inToml(translate("{{{}}} of {{{}}}", left, start))}}, 0);
    const std::string gone = asText(file.value({"roster", "gone"}));
    file.set({"roster", "gone"}, inToml(join({gone, left + " == 0"}, " or ")));
    file.insert({"value"},
                {{"id", inToml(freshName(file, translate("Casualties")))},
                 {"label", inToml(translate("Casualties"))},
                 {"is", inToml(start + " - " + left)}},
                0);
}

void addLossesStep(RuleText& file) {
    const std::string left = asText(file.value({"roster", "strength", "left"}));
    const std::string count = freshName(file, translate("How many"));
    const std::string name = translate("Losses");
    const std::string outcome = idFrom(translate("Takes losses"), '-', eachIn(file, {"outcome"}, "id"));
    file.insert(
        {"input"},
        {{"id", inToml(count)}, {"label", inToml(translate("How many"))}, {"type", inToml("count")}, {"min", "1"}});
    file.insert({"outcome"}, {{"id", inToml(outcome)},
                              {"label", inToml(translate("Takes losses"))},
                              {"text", inToml(translate("{{name}} [loses|lose] {{min({}, {})}}", count, left))},
                              {"tone", inToml(keyOf(Tone::Caution))},
                              {"effects", fmt::format(R"([{{ set = {{ {0} = "{0} - {1}" }} }}])", left, count)}});
    file.insert({"step"}, {{"id", inToml(idFrom(name, '-', idsOfAll(file, {"test", "step", "table"})))},
                           {"name", inToml(name)},
                           {"key", inToml(formatDefaults().lossesKey)},
                           {"inputs", tomlOf(std::vector{count})},
                           {"offered", inToml(left + " > 0")},
                           {"results", fmt::format("[{{ outcome = {} }}]", inToml(outcome))}});
}

} // namespace standfast
