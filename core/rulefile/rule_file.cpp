#include "rulefile/rule_file.h"

#include "base/lookup.h"
#include "base/text.h"
#include "platform/disk.h"
#include "platform/files.h"
#include "rulefile/embedded.h"
#include "rulefile/format_defaults.h"
#include "rulefile/reachability.h"
#include "rulefile/rule_hosting.h"
#include "rulefile/rule_solo.h"
#include "rulefile/rule_states.h"
#include "rulefile/rule_tables.h"
#include "rulefile/rule_variables.h"
#include "rulefile/rule_warnings.h"
#include "rules/expression/parser.h"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <mutex>

namespace standfast {
namespace {

enum class Limits : std::uint8_t { Kept, Waived };

void readOutcomes(TomlReader& file, RuleSet& rules, const Vocabulary& vocabulary) {
    std::vector<std::string> steps;
    file.peek("step", [&](TomlReader& reader) { steps.push_back(reader.text("id")); });
    file.each("outcome", [&](TomlReader& reader) {
        RuleParts parts(reader, vocabulary);
        if (!rules.addOn) {
            reader.node("becomes"); // It is read with the states.
        }
        reader.require("text");
        rules.outcomes.push_back({.id = readId(reader, idsOf(rules.outcomes), IdUse::Label),
                                  .label = reader.requiredText("label"),
                                  .brief = parts.textTemplate("brief", beforeDice),
                                  .text = parts.textTemplate("text", withScore),
                                  .instruction = parts.textTemplate("instruction", withScore),
                                  .action = reader.node("action") == nullptr
                                                ? std::nullopt
                                                : std::optional(parts.textTemplate("action", aboutCombatant)),
                                  .story = parts.textTemplates("story", withInputs),
                                  .tone = reader.oneKeyOf<Tone>("tone"),
                                  .tags = reader.texts("tags"),
                                  .taggedWhen = parts.condition("tagged_when", withInputs),
                                  .effects = parts.effects("effects", afterDice),
                                  .follower = parts.reference("follower", vocabulary.outcomes),
                                  .choose = parts.reference("choose", steps),
                                  .ruling = reader.text("ruling")});
    });
}

TextTemplate openingOf(const TextTemplate& whole, std::string_view end) {
    TextTemplate opening;
    for (const TextTemplate::Part& part : whole.parts) {
        const std::size_t found = part.text.find(end);
        opening.parts.push_back({part.text.substr(0, found), part.plural, part.expression});
        if (found != std::string::npos) {
            break;
        }
    }
    return opening;
}

/// Whichever of the two is changed, the other follows.
void keepDamageInStep(RuleSet& rules, const Vocabulary& vocabulary) {
    const auto& [start, left, usual, noun, damage] = *rules.strength;
    if (start.empty() || left.empty() || damage.empty()) {
        return;
    }
    const auto rest = [&](const std::string& whole, const std::string& part) {
        return parseExpression(whole + " - " + part, vocabulary, aboutCombatant);
    };
    withId(rules.fields, damage)->resets = true;
    rules.always.insert(rules.always.begin(), {Effect{.changed = damage, .set = {{left, rest(start, damage)}}},
                                               Effect{.set = {{damage, rest(start, left)}}}});
}

void readRoster(TomlReader& reader, RuleSet& rules, const Vocabulary& vocabulary) {
    RuleParts parts(reader, vocabulary);
    rules.noun = reader.text("noun", rules.noun);
    rules.individuals = reader.flag("individuals");
    rules.statusField = parts.field("status", Kind::Choice);
    rules.woundField = parts.field("wound", Kind::Choice);
    reader.each("aliases", [&](TomlReader& item) {
        for (const char* column : {"name", "side", "group"}) {
            rules.columnAliases[column] = readAliases(item, column);
        }
    });
    rules.gone = parts.condition("gone", aboutCombatant);
    rules.line = parts.conditionals("line", aboutCombatant);
    rules.thisTurn = parts.conditionals("this_turn", aboutCombatant);
    rules.badges = parts.conditionals("badges", aboutCombatant, [](TomlReader& item, ConditionalText& badge) {
        badge.broken = item.flag("broken", badge.tone == formatDefaults().graveTone);
    });
    rules.sideNotes = parts.conditionals("side_notes", aboutSide, [&](TomlReader& item, ConditionalText& note) {
        if (item.node("turning_point") != nullptr) {
            note.turningPoint = RuleParts(item, vocabulary).textTemplate("turning_point", aboutSide);
        } else if (note.tone == formatDefaults().graveTone) {
            note.turningPoint = openingOf(note.text, formatDefaults().titleEndsAt);
        }
    });
    readPlurals(reader, rules.plurals);
    rules.always = parts.effects("always", aboutCombatant);
    rules.turnEnd = parts.effects("turn_end", aboutCombatant);
    rules.battleEnd = parts.effects("battle_end", aboutCombatant);
    reader.each("strength", [&](TomlReader& item) {
        RuleParts strength(item, vocabulary);
        for (const char* key : {"start", "left", "usual"}) {
            item.require(key);
        }
        rules.strength = {strength.field("start", Kind::Count), strength.field("left", Kind::Count),
                          strength.expression("usual", Type::Number, {.combatant = true}), item.text("noun"),
                          strength.field("damage", Kind::Count)};
        keepDamageInStep(rules, vocabulary);
    });
    reader.each("followers", [&](TomlReader& item) {
        RuleParts followers(item, vocabulary);
        item.require("link");
        rules.followers = {followers.field("link", Kind::Link), followers.condition("when", aboutCombatant),
                           followers.effects("effects", afterDice)};
    });
}

void readSuggestions(TomlReader& file, RuleSet& rules, const Vocabulary& vocabulary) {
    std::vector<std::string> tests;
    for (const Table* test : rules.testsOf(Level::Combatant)) {
        tests.push_back(test->id);
    }
    file.each("suggest", [&](TomlReader& reader) {
        RuleParts parts(reader, vocabulary);
        rules.suggestions.push_back({parts.condition("when", aboutCombatant), parts.reference("test", tests),
                                     parts.condition("owed", aboutCombatant),
                                     parts.textTemplate("reason", aboutCombatant), reader.text("ruling")});
    });
}

void readRuleSet(TomlReader& file, RuleSet& rules, WorkBudget* budget) {
    file.require("format");
    rules.format = file.number("format", ruleFormat, 1, maxNumber);
    if (rules.format > ruleFormat) {
        file.complain("format", translate("This rule file is for a newer Standfast. Update Standfast to use it."));
        return;
    }
    rules.id = readId(file, {}, IdUse::Label);
    rules.name = file.requiredText("name");
    rules.summary = file.text("summary");
    rules.source = file.text("source");
    rules.starter = file.flag("starter");
    readAddOn(file, rules);
    rules.rulings = file.texts("rulings");
    rules.noun = translate("unit");
    rules.plurals = formatDefaults().plurals;

    // Expressions may name a test or an outcome that is declared further down.
    std::set<int> facesRead;
    Vocabulary vocabulary{.rules = &rules, .budget = budget, .facesRead = &facesRead};
    for (const char* section : {"test", "step", "table"}) {
        file.peek(section, [&](TomlReader& reader) { vocabulary.tests.push_back(reader.text("id")); });
    }
    file.peek("outcome", [&](TomlReader& reader) { vocabulary.outcomes.push_back(reader.text("id")); });

    readVariables(file, rules, vocabulary);
    file.each("roster", [&](TomlReader& reader) { readRoster(reader, rules, vocabulary); });
    readOutcomes(file, rules, vocabulary);
    readTables(file, rules, vocabulary);
    readSuggestions(file, rules, vocabulary);
    file.each("hook", [&](TomlReader& reader) {
        reader.text("name"); // For the editor.
        rules.hooks.push_back({reader.oneKeyOf<Hook::At>("at"), reader.oneKeyOf<Level>("of"),
                               RuleParts(reader, vocabulary).effects("effects", aboutCombatant)});
    });
    assignKeys(file, rules);
    if (rules.addOn) {
        rules.addOn->programme = readProgramme(file, rules, vocabulary);
        rules.addOn->merits = readMerits(file, vocabulary);
    } else {
        readHosting(file, rules, vocabulary);
        readStates(file, rules, vocabulary);
    }
    file.node("sheet"); // What the page Your own rules keeps of its cells.
    file.finish();
}

tl::expected<Rules, std::vector<Problem>> parseAfresh(std::string_view bytes, Limits limits,
                                                      std::vector<Problem>* unused = nullptr) {
    std::vector<Problem> problems;
    auto rules = std::make_shared<RuleSet>();
    // Text in Windows-1252 can take three times the room once it is read.
    if (bytes.size() > maxRuleFileBytes * (limits == Limits::Kept ? 1 : 3)) {
        problems.push_back({1, translate("A rule file can be at most 1 MB. Check that this is the right file.")});
    } else if (const auto document = parseToml(rules->text = decodeText(bytes), problems)) {
        rules->digest = digestOf(rules->text);
        TomlReader file(*document, problems);
        WorkBudget budget;
        readRuleSet(file, *rules, limits == Limits::Kept ? &budget : nullptr);
        if (problems.empty()) {
            findAttacks(*rules);
            checkReach(file, *rules);
            TomlReader apart(*document, unused != nullptr ? *unused : problems);
            checkAllAreUsed(apart, *rules);
        } // After another fault it would mostly repeat that one.
    }
    if (problems.empty()) {
        return Rules(std::move(rules));
    }
    std::ranges::stable_sort(problems, {}, &Problem::line);
    return tl::make_unexpected(std::move(problems));
}

} // namespace

tl::expected<Rules, std::vector<Problem>> parseRules(std::string_view bytes) {
    // The same few files are asked for again and again, and checking one takes milliseconds.
    constexpr std::size_t mostKept = 16;
    static std::mutex guard;
    static std::deque<Rules> recent;
    const std::scoped_lock lock(guard);
    const auto known =
        std::ranges::find(recent, bytes, [](const Rules& rules) { return std::string_view(rules->text); });
    auto parsed = known != recent.end() ? *known : parseAfresh(bytes, Limits::Kept);
    if (parsed) {
        std::erase(recent, *parsed);
        recent.push_front(*parsed);
        recent.resize(std::min(recent.size(), mostKept));
    }
    return parsed;
}

Rules parseWithUnusedParts(std::string_view bytes) {
    std::vector<Problem> unused;
    return parseAfresh(bytes, Limits::Kept, &unused).value_or(nullptr);
}

Rules loadRules(std::string_view bytes, std::string_view origin) {
    const auto rules = parseRules(bytes);
    if (!rules) {
        refuseProblems(origin, rules.error());
    }
    return *rules;
}

Rules loadSavedRules(std::string_view text, std::string_view origin) {
    auto rules = parseRules(text);
    rules = rules ? rules : parseAfresh(text, Limits::Waived);
    return rules ? *rules : loadRules(text, origin);
}

std::vector<Problem> warningsFor(const RuleSet& rules) {
    std::vector<Problem> warnings;
    if (const auto document = parseToml(rules.text, warnings)) {
        TomlReader file(*document, warnings);
        warnOfDoubts(file, rules);
    }
    std::ranges::stable_sort(warnings, {}, &Problem::line);
    return warnings;
}

std::string ruleSource(std::string_view idOrPath) {
    for (const auto* files : {&embeddedRules(), &embeddedAddOns()}) {
        if (const Embedded* builtIn = withId(*files, idOrPath)) {
            return std::string(builtIn->text);
        }
    }
    requireFree(pathFromUtf8(idOrPath));
    auto bytes = readFile(pathFromUtf8(idOrPath), maxRuleFileBytes);
    if (!bytes) {
        auto ids = idsOf(embeddedRules());
        std::ranges::move(idsOf(embeddedAddOns()), std::back_inserter(ids));
        refuse("{} is neither a built-in rule set nor a rule file that can be read.{} Give a file's path, or {}.",
               inQuotes(idOrPath), didYouMean(idOrPath, ids), listWithOr(ids));
    }
    return std::move(*bytes);
}

const std::vector<Rules>& builtInRules() {
    static const std::vector<Rules> all = [] {
        std::vector<Rules> read;
        for (const Embedded& file : embeddedRules()) {
            read.push_back(loadRules(file.text, file.id));
        }
        std::ranges::stable_partition(read, [](const Rules& rules) { return !rules->starter; });
        return read;
    }();
    return all;
}

const std::vector<Rules>& builtInAddOns() {
    static const std::vector<Rules> all = [] {
        std::vector<Rules> read;
        std::ranges::transform(embeddedAddOns(), std::back_inserter(read),
                               [](const Embedded& file) { return loadRules(file.text, file.id); });
        return read;
    }();
    return all;
}

std::vector<std::string> builtInIds() {
    std::vector<std::string> ids;
    for (const auto* files : {&embeddedRules(), &embeddedAddOns()}) {
        for (const Embedded& each : *files) {
            ids.emplace_back(each.id);
        }
    }
    return ids;
}

bool isBuiltIn(std::string_view id) {
    return contains(builtInIds(), id);
}

Rules successorOf(const RuleSet& rules) {
    if (!contains(formatDefaults().superseded, rules.digest)) {
        return nullptr;
    }
    const std::vector<Rules>& current = rules.addOn ? builtInAddOns() : builtInRules();
    const auto found = std::ranges::find(current, rules.id, &RuleSet::id);
    return found == current.end() ? nullptr : *found;
}

} // namespace standfast
