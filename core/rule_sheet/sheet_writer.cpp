#include "rule_sheet/sheet_writer.h"

#include "base/lookup.h"
#include "base/result.h"
#include "base/text.h"
#include "dice/dice_expression.h"
#include "rule_sheet/factor_writer.h"
#include "rule_sheet/result_lines.h"
#include "rule_sheet/sheet_rows.h"
#include "rule_sheet/sheet_words.h"
#include "rulefile/format_defaults.h"
#include "rulefile/rule_file.h"
#include "rulefile/rule_states.h"
#include "rulefile/rule_text.h"

#include <algorithm>

namespace standfast {

namespace {

std::string pluralOfVerb(const std::string& verb) {
    if (verb == "is") {
        return "are";
    }
    return verb.ends_with("ies") && verb.size() > 4
               ? verb.substr(0, verb.size() - 3) + "y"
               : verb.substr(0, verb.size() - (says(verb, "long_verb_ending") ? 2 : 1));
}

using Rolled = SheetTest::Method;

/// "Holds" gives "{name} [holds|hold]", and "Shaken" gives "{name} [is|are] shaken".
std::string sentenceOf(const std::string& head) {
    const std::string words = asPlainText(lowered(head.substr(0, 1)) == head.substr(0, 1) || head == uppered(head)
                                              ? lowered(head)
                                              : lowered(head.substr(0, 1)) + head.substr(1));
    const std::string first = words.substr(0, words.find(' '));
    if (says(first, "adjective")) {
        return "{name} [is|are] " + words;
    }
    if (!says(first, "verb_ending") || says(words, "has_object")) {
        return "{name}: " + words;
    }
    std::vector<std::string> parts = split(words, ' ');
    for (std::size_t at = 0; at < parts.size(); ++at) {
        if (at == 0 || (parts[at - 1] == "and" && says(parts[at], "further_verb"))) {
            parts[at] = fmt::format("[{}|{}]", parts[at], pluralOfVerb(parts[at]));
        }
    }
    return "{name} " + join(parts, " ");
}

bool fallsBack(const SheetResult& result) {
    const auto found = findIn(result.words, "falls_back");
    return found && !says(result.words.substr(0, found->at), "negated");
}

std::string diceOfTest(const SheetTest& test) {
    const std::string dice = wordsIn(test.dice) > 1 && !diceIn(test.dice).empty() && !says(test.dice, "dice_caveat") &&
                                     !says(test.dice, "stray_value") && !says(test.dice, "added_rating")
                                 ? diceIn(test.dice)
                                 : replaced(withPlainDashes(lowered(test.dice)), " ", "");
    if (dice.empty()) {
        refuse("It has no dice. Say which are rolled, such as 2d6.");
    }
    const DiceExpression read = parseDiceExpression(dice);
    const PoolOfDice& pool = read.terms.front().pool;
    if (read.terms.size() > 1 || !read.terms.front().isPlain() || read.sumAtLeast || read.sumAtMost ||
        pool != PoolOfDice{.die = pool.die, .count = pool.count, .tensAndUnits = pool.tensAndUnits} ||
        (test.method >= Rolled::Shooting && (!pool.die.faces.empty() || pool.tensAndUnits))) {
        refuse("{} is more than this page can roll. Give plain dice such as 2d6, and put the rest in the grids.",
               inQuotes(test.dice));
    }
    return dice;
}

class SheetWriter {
public:
    explicit SheetWriter(QuickReference sheet)
        : sheet_(std::move(sheet)), outcomeIds_(split(sheetPart("outcomes"), ' ')) {
        std::erase_if(sheet_.tests, [](const SheetTest& test) { return test.isBlank(); });
        settleStates(sheet_);
        std::vector<std::string> taken = split(sheetPart("states"), ' ');
        for (const SheetState& state : sheet_.states) {
            const std::string id = states_[folded(state.name)] = taken.emplace_back(idFrom(state.name, '-', taken));
            const std::string quoted = "'" + id + "'";
            if (state.lasts == StateLasts::Out) {
                out_.push_back(quoted);
                if (says(state.name, "yields")) {
                    captive_.push_back(quoted);
                } else if (says(state.name, "perishes")) {
                    fatal_.push_back(id);
                }
            } else if (says(state.name, "in_flight")) {
                running_.push_back(quoted);
            } else {
                mild_.push_back(id);
            }
            if (state.lasts == StateLasts::NextMove) {
                passing_.push_back(id);
            }
        }
        testIds_ = split(sheetPart("steps"), ' ');
    }

    std::string write() {
        if (sheet_.tests.empty()) {
            refuse("There is no test yet. Paste a sheet, or type its dice, modifiers and results.");
        }
        const auto rally = std::ranges::find_if(sheet_.tests, [](const SheetTest& test) {
            return says(test.name, "rally_test") && test.method < Rolled::Shooting;
        });
        rally_ = rally != sheet_.tests.end() ? &*rally : nullptr;
        for (const bool onlyMorale : {true, false}) {
            for (const SheetTest& test : sheet_.tests) {
                const bool fits = test.method < Rolled::Shooting && (!onlyMorale || says(test.name, "after_losses"));
                rally_ = rally_ == nullptr && fits ? &test : rally_;
            }
        }
        FactorWriter factors(sheet_, states_);
        for (SheetTest& test : sheet_.tests) {
            if (const auto done = attempt([&] { writeTest(test, factors); }); !done) {
                refuse("{}: {}", test.name, done.error().message);
            }
        }
        const std::string counted = keyOf(sheet_.counted).substr(3);
        const std::string roster = sheetPart(
            "roster",
            {{"usual", std::to_string(sheet_.usualStrength)},
             {"counting", sheetPart(counted + "_counting")},
             {"strength", sheetPart(counted + "_strength")},
             {"losing", sheetPart(counted + "_loses")},
             {"cover", factors.cover()},
             {"out", join(out_, ", ")},
             {"surrendered", captive_.empty() ? "" : sheetPart("surrendered", {{"states", join(captive_, ", ")}})},
             {"after_losses", moraleId_.empty() ? "" : sheetPart("morale_test", {{"id", moraleId_}})},
             {"moves", retreats_.empty() ? "" : sheetPart("moves", {{"outcomes", join(retreats_, ", ")}})},
             {"host_keys", factors.hostKeys()},
             {"opponent_key", hasEnemy() ? "" : sheetPart("facing_key")},
             {"tally", factors.tally()},
             {"line", factors.rosterLine()}});

        return fmt::format("summary = {}\n", tomlOf(Value(listWithAnd(names_, 4)))) + factors.text() + statesText() +
               tests_ + "\n" + roster +
               (moraleId_.empty() ? ""
                                  : sheetPart("owed_for_losses", {{"id", moraleId_}, {"running", runningOrOut()}})) +
               (sheet_.counted == QuickReference::Counted::Hits ? sheetPart("hits_field") : "") +
               (hasEnemy() ? sheetPart("enemy_input") : "");
    }

private:
    [[nodiscard]] bool hasEnemy() const {
        return std::ranges::any_of(sheet_.tests, [](const SheetTest& test) { return test.method >= Rolled::Shooting; });
    }

    /// The states in which losses call for no morale test.
    [[nodiscard]] std::string runningOrOut() const { return join({join(running_, ", "), join(out_, ", ")}, ", "); }

    [[nodiscard]] std::string statesText() const {
        std::string text;
        for (const SheetState& state : sheet_.states) {
            RulePart part("state");
            part.put("id", states_.at(folded(state.name))).put("label", state.name).put("lasts", keyOf(state.lasts));
            if (state.lasts == StateLasts::UntilRallied && rally_ == nullptr) {
                refuse("{} lasts until it rallies, but there is no test to rally by. Add one, or change how long it "
                       "lasts.",
                       state.name);
            }
            part.put("rally", state.lasts == StateLasts::UntilRallied ? rallyId_ : "");
            text += (says(state.name, "in_flight") ? part.put("broken", true) : part).text();
        }
        return text;
    }

    void writeTest(SheetTest& test, FactorWriter& writer) {
        test.name = oneLine(test.name, translate("name of the test"));
        test.name = test.name.empty() ? translate("Test {}", names_.size() + 1) : test.name;
        test.dice = diceOfTest(test);
        names_.push_back(test.name);
        const std::string id = testIds_.emplace_back(idFrom(test.name, '-', testIds_));
        rallyId_ = &test == rally_ ? id : rallyId_;
        moraleId_ =
            moraleId_.empty() && test.method < Rolled::Shooting && says(test.name, "after_losses") ? id : moraleId_;
        TestFactors factors = writer.factorsOf(test);
        const DiceExpression dice = parseDiceExpression(test.dice);
        if (dice.bonus != 0 && test.method != Rolled::Opposed) {
            factors.worked.push_back(
                RulePart().put("label", translate("With the dice")).put("value", dice.bonus).text());
        }
        if (test.method >= Rolled::Shooting || !hasEnemy()) {
            factors.inputs.insert(factors.inputs.begin(),
                                  sheetPart(test.method >= Rolled::Shooting ? "enemy" : "facing"));
        }
        RulePart part("test");
        part.put("id", id).put("name", test.name).putList("factors", factors.worked);
        if (test.method == Rolled::Shooting) {
            const std::string count = writer.freshId(translate("{} dice", test.name));
            factors.inputs.insert(factors.inputs.begin() + 1, count);
            tests_ += part.putToml("inputs", tomlOf(factors.inputs)).text() + sheetPart("on_an_enemy") +
                      shootingOf(test, id, count, factors);
            return;
        }
        const PoolOfDice& pool = dice.terms.front().pool;
        if (test.method != Rolled::Opposed) {
            part.put("dice", test.dice.substr(0, test.dice.find_first_of("+-")));
            if (id == moraleId_ || id == rallyId_) {
                part.putToml("effects", id == moraleId_
                                            ? sheetPart("settles")
                                            : sheetPart("settles_in_flight", {{"running", runningOrOut()}}));
            }
        }
        if (test.hasTarget()) {
            part.put("score", std::string(test.modifiesTarget ? "roll" : "roll + factors"))
                .put("against", factors.needs + (test.modifiesTarget ? " + factors" : ""));
        }
        const std::string outcomes = writeResults(test, writer, factors, part);
        tests_ += part.putToml("inputs", tomlOf(factors.inputs)).text() +
                  (test.method == Rolled::Opposed
                       ? sheetPart("on_an_enemy") +
                             sheetPart("both_sides", {{"dice", test.dice.substr(0, test.dice.find_first_of("+-"))},
                                                      {"count", std::to_string(pool.count)},
                                                      {"sides", std::to_string(pool.die.sides)}})
                       : "") +
                  outcomes;
    }

    static std::string shootingOf(const SheetTest& test, const std::string& id, const std::string& dice,
                                  const TestFactors& factors) {
        const PoolOfDice pool = parseDiceExpression(test.dice).terms.front().pool;
        const auto per = trimmed(test.figuresPerDie).empty() ? 1 : countIn(without(test.figuresPerDie, "full_count"));
        const bool roundsDown = says(test.figuresPerDie, "full_count");
        if (per < 1 || per > 99) {
            refuse("{} is no number of figures for each die. Give one from 1 to 99.", inQuotes(test.figuresPerDie));
        }
        if (!test.results.empty()) {
            refuse("Shooting has no results: each hit that is not saved is a loss. Clear those rows.");
        }
        std::string count = pool.count == 1 ? dice : fmt::format("{} * {}", dice, pool.count);
        for (const std::string& tick : factors.doubling) {
            count += fmt::format(" * if({}, 2, 1)", tick);
        }
        for (const std::string& tick : factors.halving) {
            count = fmt::format("round_up({} / if({}, 2, 1))", count, tick);
        }
        const std::string sides = std::to_string(pool.die.sides);
        const std::string needs =
            fmt::format("clamp({} - factors, {}, {})", factors.needs, countIn(test.worstOn).value_or(0) + 1,
                        countIn(test.bestOn).value_or(pool.die.sides + 1));
        const std::string help = join(
            {roundsDown ? translate("Roll {} for each full {} of the unit’s strength.", test.dice, per.value_or(1))
                        : translate("Roll {} for each {} of the unit’s strength.", test.dice, per.value_or(1)),
             per > 1 && !roundsDown ? translate("Any left over roll one more.") : "",
             wholeNumber(factors.needs) ? translate("With its modifiers, each die hits on {} or more.", factors.needs)
                                        : translate("With its modifiers, each die hits on the score needed."),
             factors.save.empty() ? translate("Each hit is a loss.")
                                  : translate("Each hit that is not saved is a loss.")},
            " ");
        return sheetPart("shooting",
                         {{"help", help},
                          {"count", "min(" + count + ", 100)"},
                          {"needs", needs},
                          {"saves", factors.save.empty() ? "" : sheetPart("saves", {{"save_on", factors.save}})},
                          {"sides", sides},
                          {"unsaved", sheetPart(factors.save.empty() ? "all_hits" : "unsaved")},
                          {"id", id},
                          {"dice", dice},
                          {"rounded", roundsDown ? "round_down" : "round_up"},
                          {"left_over", roundsDown ? translate("rounded down") : translate("rounded up")},
                          {"per", std::to_string(per.value_or(1))}});
    }

    /// What the results go by, and the id and the words of each column.
    std::pair<std::string, std::vector<std::pair<std::string, std::string>>>
    columnsOf(const SheetTest& test, FactorWriter& writer, TestFactors& factors) const {
        std::vector<std::string> named;
        for (const SheetResult& result : test.results) {
            std::ranges::move(namesIn(folded(result.only)), std::back_inserter(named));
        }
        std::pair<std::string, std::vector<std::pair<std::string, std::string>>> by{"", {{}}};
        if (!std::ranges::all_of(named, [&](const std::string& name) { return states_.contains(name); })) {
            by = writer.qualityFor(test);
        } else if (!named.empty()) {
            by = {std::string(stateId), {}};
            for (const SheetState& state : sheet_.states) {
                by.second.emplace_back(states_.at(folded(state.name)),
                                       contains(named, folded(state.name)) ? state.name : "");
            }
            for (const std::string& id : split(sheetPart("states"), ' ')) {
                by.second.emplace_back(id, "");
            }
            // Those in no state that it names take the first column, where nothing else is said for them.
            if (std::ranges::none_of(test.results,
                                     [](const SheetResult& result) { return namesIn(result.only).empty(); })) {
                std::ranges::for_each(by.second, [&](auto& column) {
                    column.second = column.second.empty() ? named.front() : column.second;
                });
            }
        }
        if (!by.first.empty() && !contains(factors.inputs, by.first)) {
            factors.inputs.insert(factors.inputs.begin(), by.first);
        }
        return by;
    }

    /// Puts them in `part`, and gives their outcomes.
    std::string writeResults(const SheetTest& test, FactorWriter& writer, TestFactors& factors, RulePart& part) {
        const auto [by, columns] = columnsOf(test, writer, factors);
        std::vector<std::string> ids;
        std::vector<std::string> headings;
        for (const auto& [id, words] : columns) {
            ids.push_back(id);
            headings.push_back(words);
        }
        const ResultLines table = resultLinesOf(test, headings);

        std::string outcomes;
        std::vector<std::string> lines;
        for (const ResultLine& line : table.lines) {
            std::vector<std::string> across;
            for (const std::size_t place : line.results) {
                const std::string keys = outcomeOf(test, table, place, line.least).text();
                const auto [known, fresh] = outcomes_.try_emplace(keys);
                if (fresh) {
                    known->second =
                        outcomeIds_.emplace_back(idFrom(headOf(table.results[place].words), '-', outcomeIds_));
                    outcomes +=
                        RulePart("outcome").put("id", known->second).text() + keys.substr(keys.find("]]\n") + 3);
                    if (fallsBack(table.results[place]) && (test.method != Rolled::Opposed || line.least < 0)) {
                        retreats_.push_back("'" + known->second + "'");
                    }
                }
                across.push_back(known->second);
            }
            RulePart row;
            row.put("when", line.when).putToml("outcome", by.empty() ? tomlOf(Value(across.front())) : tomlOf(across));
            if (table.mirrored && line.least > 0 && by.empty()) {
                outcomes += giveToLoser(table.results[line.results.front()], row);
            }
            lines.push_back(row.text());
        }
        if (!by.empty()) {
            part.put("by", by).putToml("columns", tomlOf(ids));
        }
        part.putList("results", lines);
        return outcomes;
    }

    /// When the state `id` would be a relief to the unit, or to its enemy. Only its rally test can give it that, so it
    /// stays as it is. Empty where that can never be.
    [[nodiscard]] std::string whenWorseThan(const std::string& id, const std::string& whose = {}) const {
        std::vector<std::string> worse = running_;
        for (const SheetState& state : contains(passing_, id) ? sheet_.states : std::vector<SheetState>()) {
            if (state.lasts == StateLasts::UntilRallied && !says(state.name, "in_flight")) {
                worse.push_back("'" + states_.at(folded(state.name)) + "'");
            }
        }
        return worse.empty() || !contains(mild_, id)
                   ? ""
                   : fmt::format("{} in ({})", join({whose, std::string(stateId)}, "."), join(worse, ", "));
    }

    [[nodiscard]] std::string effectOfState(const std::string& id, const std::string& whose = {}) const {
        const std::string worse = whenWorseThan(id, whose);
        return RulePart()
            .put("on", whose)
            .put("when", worse.empty() ? "" : "not (" + worse + ")")
            .putToml("set", RulePart().put(std::string(stateId), id).text())
            .text();
    }

    RulePart& putBecomes(RulePart& part, const std::string& id) const {
        part.put("becomes", id);
        return contains(fatal_, id) ? part.putToml("tags", "[]") : part; // To be destroyed is no rout.
    }

    /// Gives the outcome `part` its text and its state, in a test that is not the rally test. Gives any effect that
    /// this takes.
    std::vector<std::string> putState(RulePart& part, const std::string& text, const std::string& id) const {
        const std::string worse = whenWorseThan(id);
        part.put("text", worse.empty() ? text : text + sheetPart("still_running", {{"when", worse}}));
        putBecomes(part, worse.empty() ? id : "");
        return worse.empty() ? std::vector<std::string>() : std::vector{effectOfState(id)};
    }

    /// The enemy that a melee sends back, or puts in a state, has an outcome of its own. Gives that, if there is one.
    std::string giveToLoser(const SheetResult& result, RulePart& row) {
        const std::string state(trimmed(result.becomes));
        const bool becomes = !stateOf(result).empty();
        if (!becomes && !fallsBack(result)) {
            return {};
        }
        const std::string label = becomes ? state : translate("Falls back");
        const std::string id = outcomeIds_.emplace_back(idFrom(label, '-', outcomeIds_));
        row.put("other", sheetPart("enemy")).put("other_outcome", id);
        if (fallsBack(result)) {
            retreats_.push_back("'" + id + "'");
        }
        RulePart part("outcome");
        part.put("id", id).put("label", label);
        const auto effects = putState(part, sentenceOf(label), stateOf(result));
        return part.put("tone", keyOf(says(label, "in_flight") ? Tone::Bad : Tone::Caution))
            .putToml("action", tomlOf(Value(becomes ? "" : lowered(label))))
            .putList("effects", effects)
            .text();
    }

    [[nodiscard]] static std::string labelOf(const ResultLines& table, const SheetResult& result) {
        const std::string words = capitalised(oneLine(result.words, translate("words of a result")));
        const bool shared = std::ranges::any_of(table.results, [&](const SheetResult& other) {
            return folded(headOf(other.words)) == folded(headOf(words)) &&
                   folded(trimmed(other.words)) != folded(words);
        });
        return shared ? words : headOf(words);
    }

    [[nodiscard]] std::string stateOf(const SheetResult& result) const {
        const auto found = states_.find(folded(trimmed(result.becomes)));
        return found != states_.end() ? found->second : "";
    }

    /// What the result costs the unit, or with `whose` its enemy.
    [[nodiscard]] std::string lossOf(const SheetTest& test, const SheetResult& result,
                                     const std::string& whose = {}) const {
        if (contains(fatal_, stateOf(result))) {
            return sheetPart("all_it_has", {{"whose", whose.empty() ? "" : whose + "."}});
        }
        if (says(result.loses, "loses_margin") && test.method != Rolled::Total) {
            return test.hasTarget() ? "abs(score - against)" : "abs(score)";
        }
        if (!trimmed(result.loses).empty() && countIn(result.loses) < 0) {
            refuse("{} cannot lose {}. Give a number, or “margin” where there is a score to make.",
                   inQuotes(result.words), inQuotes(result.loses));
        }
        return countIn(result.loses) > 0 ? std::to_string(countIn(result.loses).value_or(0)) : "";
    }

    [[nodiscard]] RulePart outcomeOf(const SheetTest& test, const ResultLines& table, std::size_t place,
                                     int margin) const {
        const SheetResult& result = table.results[place];
        const std::string words(trimmed(result.words));
        const std::string label = labelOf(table, result);
        const bool isBest = std::ranges::any_of(
            table.best, [&](std::size_t each) { return table.results[each].words == result.words; });
        const auto state = std::ranges::find(sheet_.states, folded(trimmed(result.becomes)),
                                             [](const SheetState& each) { return folded(each.name); });
        const bool clears = state == sheet_.states.end() &&
                            (says(result.becomes, "rallies") || (isBest && &test == rally_)) && !states_.empty();
        const std::string becomes = stateOf(result);
        const std::string loss = lossOf(test, result);
        RulePart part("outcome");
        if (test.method == Rolled::Opposed) {
            return meleeOutcome(test, result, label, std::clamp(margin, -1, 1), table.mirrored);
        }
        Tone tone = isBest ? Tone::Good : Tone::Neutral;
        if (state != sheet_.states.end() || (!isBest && says(words, "failing"))) {
            tone = (state != sheet_.states.end() && state->lasts == StateLasts::Out) || says(label, "in_flight")
                       ? Tone::Bad
                       : Tone::Caution;
        }
        const std::map<std::string, std::string> plain{{translate("Pass"), translate("Passes")},
                                                       {translate("Fail"), translate("Fails")}};
        const std::string rest = words.substr(std::min(words.find_first_not_of(":;,. -", label.size()), words.size()));
        const std::string text = sentenceOf(plain.contains(label) ? plain.at(label) : label);
        std::vector<std::string> effects;
        part.put("label", label);
        if (clears || &test == rally_) {
            putBecomes(part.put("text", text), clears ? formatDefaults().noneChoice : becomes);
        } else {
            effects = putState(part, text, becomes);
        }
        part.put("instruction",
                 asPlainText(capitalised(rest.starts_with('(') && rest.ends_with(')') ? rest.substr(1, rest.size() - 2)
                                                                                      : rest)));
        part.put("tone", tone == Tone::Neutral ? "" : keyOf(tone));
        if (!becomes.empty()) {
            part.putToml("action", tomlOf(Value(std::string()))); // Its badge says so.
        }
        if (!loss.empty()) {
            effects.insert(
                effects.begin(),
                RulePart().put("lose", loss).putToml("set", sheetPart("settles_loss", {{"loss", loss}})).text());
        }
        return part.putList("effects", effects);
    }

    /// `won` is 1, 0 or -1. Where the table is `mirrored`, what befalls the loser may befall the enemy.
    [[nodiscard]] RulePart meleeOutcome(const SheetTest& test, const SheetResult& result, const std::string& label,
                                        int won, bool mirrored) const {
        const std::string words(trimmed(result.words));
        const std::string becomes = stateOf(result);
        const std::string loss = lossOf(test, result);
        const std::array<const char*, 3> texts{"loses_to", "draws_with", "wins_against"};
        const std::array tones{Tone::Bad, Tone::Caution, Tone::Good};
        const bool plain = says(label, "margin_range");
        const std::array<std::string, 3> verdicts{translate("Loses"), translate("Draw"), translate("Wins")};
        RulePart part("outcome");
        part.put("label", plain || (mirrored && won != 0)
                              ? join({verdicts.at(won + 1), plain ? "" : lowered(label)}, ": ")
                              : label);
        const bool onSelf = !mirrored || won <= 0;
        const bool mayBeWorse = onSelf && !whenWorseThan(becomes).empty();
        const std::string fate = onSelf && !becomes.empty() ? sentenceOf(std::string(trimmed(result.becomes))) : "";
        const std::string_view subject = "{name} ";
        part.put("text", sheetPart(texts.at(won + 1), {{"enemy", sheetPart("enemy_name")}}) +
                             (fate.starts_with(subject) ? translate(", and {}", fate.substr(subject.size())) : "") +
                             (mayBeWorse ? sheetPart("still_running", {{"when", whenWorseThan(becomes)}}) : ""))
            .put("instruction", says(words, "margin_range") ? "" : asPlainText(capitalised(words)))
            .put("tone", keyOf(tones.at(won + 1)))
            .put("action", lowered(verdicts.at(won + 1)));
        std::vector<std::string> effects{
            RulePart().put("reveal", true).text(),
            RulePart().put("on", sheetPart("enemy")).put("reveal", true).put("melee_margin", won).text()};
        if (onSelf && !loss.empty()) {
            effects.push_back(RulePart().put("lose", loss).text());
        }
        if (mirrored && won >= 0 && !loss.empty()) {
            effects.push_back(
                RulePart().put("on", sheetPart("enemy")).put("lose", lossOf(test, result, sheetPart("enemy"))).text());
        }
        if (mirrored && won >= 0 && !becomes.empty()) {
            effects.push_back(effectOfState(becomes, sheetPart("enemy")));
        }
        if (mayBeWorse) {
            effects.push_back(effectOfState(becomes));
        }
        return putBecomes(part, onSelf && !mayBeWorse ? becomes : "").putList("effects", effects);
    }

    QuickReference sheet_;
    std::map<std::string, std::string> states_; ///< The id of each, by its folded name.
    std::vector<std::string> running_;          ///< Those of a unit in flight, each in quotes.
    std::vector<std::string> mild_;             ///< Those of one that is neither in flight nor out.
    std::vector<std::string> passing_;          ///< Those that end by themselves.
    std::vector<std::string> out_{"'left'"};    ///< Those of one that is out of the battle, each in quotes.
    std::vector<std::string> captive_;          ///< Of those, the ones in which the enemy holds it.
    std::vector<std::string> fatal_;            ///< The ids of the ones in which nothing is left of it.
    std::vector<std::string> testIds_;
    std::vector<std::string> outcomeIds_;
    std::map<std::string, std::string> outcomes_; ///< The id of each, by all that is written of it.
    std::vector<std::string> names_;
    std::vector<std::string> retreats_; ///< The outcomes by which a unit goes back, each in quotes.
    const SheetTest* rally_ = nullptr;  ///< The test that a unit owes until it rallies.
    std::string rallyId_;
    std::string moraleId_;
    std::string tests_;
};

} // namespace

std::string rulesOfSheet(const QuickReference& sheet) {
    return SheetWriter(sheet).write();
}

std::vector<std::string> idsOfEverySheet() {
    std::vector<std::string> ids = split(sheetPart("names"), ' ');
    ids.insert(ids.end(), {std::string(modifierId), std::string(reasonId)});
    return ids;
}

} // namespace standfast
