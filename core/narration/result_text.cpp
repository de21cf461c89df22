#include "narration/result_text.h"

#include "base/lookup.h"
#include "base/messages.h"
#include "base/text.h"
#include "rules/add_ons.h"

#include <algorithm>
#include <cstdlib>

namespace standfast {
namespace {

std::string labelOf(const Variable& input, const Values& inputs) {
    const Value& value = valueOf(inputs, input.id);
    const std::string reason = input.id == modifierId ? asText(valueOf(inputs, reasonId)) : "";
    if (input.kind == Kind::Choice || !reason.empty()) {
        return input.label + ": " + (reason.empty() ? input.describe(value) : reason);
    }
    const bool counted = input.kind == Kind::Count && input.id != modifierId && !input.rating;
    return counted ? input.label + " × " + input.describe(value) : input.label;
}

/// As in "roll + factors - 2".
bool startsWithRoll(const Node& score) {
    return score.op == Op::Add || score.op == Op::Subtract ? startsWithRoll(*score.operands.front())
                                                           : score.op == Op::Pool;
}

/// How the faces became the score, up to but not including the score itself.
std::string leadUp(const PreparedTest& prepared, const TableRoll& tableRoll) {
    std::vector<std::string> faces;
    long long natural = 0;
    for (const RolledDie& rolled : tableRoll.dice()) {
        faces.push_back(number(rolled.face));
        natural += rolled.face;
    }
    if (tableRoll.pools.front().pool.tensAndUnits) {
        natural = tableRoll.faces.front().value;
        faces = {number(tableRoll.faces.front().value)};
    }
    const Op shape = tableRoll.table->score->op;
    if (tableRoll.faces.size() == 1 && (shape == Op::Pool || shape == Op::Add || shape == Op::Subtract)) {
        const auto added = static_cast<int>(tableRoll.score - natural);
        if (added == 0) {
            return faces.size() == 1 ? "" : join(faces, " + ") + " = ";
        }
        if (std::abs(added) == std::abs(prepared.sum) ||
            (startsWithRoll(*tableRoll.table->score) && natural == tableRoll.faces.front().value)) {
            return join(faces, " + ") + (added < 0 ? " − " : " + ") + number(std::abs(added)) + " = ";
        }
    }
    return join(faces, ", ") + " → ";
}

/// A test that sets off its host's step for fire gives that step's warnings beforehand.
std::vector<TonedText> warningsOfItsFire(const PreparedTest& prepared) {
    const Combatant* self = prepared.self.combatant();
    const RuleSet* host = self != nullptr ? prepared.roster->rulesOf(*self) : nullptr;
    const Table* step =
        host != nullptr && prepared.rules->addOn ? withId(host->tables, host->hosting.fire.step) : nullptr;
    if (step == nullptr) {
        return {};
    }
    for (const Outcome* outcome : prepared.rules->outcomesOf(*prepared.test)) {
        for (const Effect& effect : outcome->effects) {
            const Value target = effect.byFire && effect.link ? evaluate(effect.link, prepared.scope()) : Value();
            const auto* id = std::get_if<CombatantId>(&target);
            if (const Combatant* other = id != nullptr ? prepared.roster->find(*id) : nullptr;
                other != nullptr && other->rules == host->id) {
                const PreparedTest fire =
                    prepareTest(*host, *step, self, {{host->hosting.fire.other, target}}, *prepared.roster);
                return renderTexts(step->warnings, fire.scope());
            }
        }
    }
    return {};
}

/// The enemy that the test names, or else the one that the combatant faces.
std::optional<CombatantId> foeIn(const PreparedTest& prepared) {
    Value foe = hostFactOf(HostFact::Opponent, prepared.scope());
    for (const auto& [id, value] : prepared.inputs) {
        if (const Variable& input = prepared.rules->variable(id);
            input.enemy && !isBlank(value) && (isBlank(foe) || input.lasts != Lasts::Kept)) {
            foe = value;
        }
    }
    const auto* id = std::get_if<CombatantId>(&foe);
    return id != nullptr ? std::optional(*id) : std::nullopt;
}

} // namespace

void cite(TestResult& result, const std::string& ruling) {
    if (!ruling.empty() && !contains(result.rulings, ruling)) {
        result.rulings.push_back(ruling);
    }
}

std::string sumInWords(const std::vector<Factor>& factors) {
    std::string words;
    long long sum = 0;
    for (const Factor& factor : factors) {
        if (words.empty()) {
            words = factors.size() == 1 ? withSign(factor.value) : number(factor.value);
        } else {
            words += (factor.value < 0 ? " − " : " + ") + number(std::abs(factor.value));
        }
        words += " " + factor.term;
        sum += factor.value;
    }
    return factors.size() < 2
               ? words
               : words + " = " + number(static_cast<int>(std::clamp<long long>(sum, -maxNumber, maxNumber)));
}

std::vector<Factor> factorsOf(const PreparedTest& prepared) {
    std::vector<Factor> factors;
    factors.reserve(prepared.factors.size());
    for (const auto& [input, worked, value] : prepared.factors) {
        factors.push_back(input != nullptr ? Factor{labelOf(*input, prepared.inputs), input->term, value}
                                           : Factor{worked->label, worked->term, value});
    }
    return factors;
}

std::vector<Chance> chancesOf(const Odds& odds, const PreparedTest& prepared) {
    std::vector<Chance> chances;
    chances.reserve(odds.chances.size());
    for (const auto& [outcome, fraction, share] : odds.chances) {
        chances.push_back({outcome->id, outcome->label,
                           outcome->brief.empty() ? outcome->label : renderText(outcome->brief, prepared.scope()),
                           outcome->tone, fraction, share});
    }
    return chances;
}

std::vector<std::string> warningsOf(const PreparedTest& prepared) {
    std::vector<std::string> warnings;
    const Scope scope = prepared.scope();
    for (TonedText& warning : renderTexts(prepared.test->warnings, scope)) {
        warnings.push_back(std::move(warning.text));
    }
    if (warnings.empty() && prepared.test->role == Table::Role::Test && prepared.test->refusals.empty() &&
        scope.rules->gone && holds(scope.rules->gone, scope)) {
        warnings.push_back(translate("Out of the battle: {}.", scope.name()));
    }
    for (TonedText& warning : warningsOfItsFire(prepared)) {
        if (!contains(warnings, warning.text)) {
            warnings.push_back(std::move(warning.text));
        }
    }
    std::vector<const Combatant*> involved{prepared.self.combatant()};
    for (const auto& input : prepared.inputs) {
        if (const auto* link = std::get_if<CombatantId>(&input.second);
            link != nullptr && prepared.rules->variable(input.first).enemy) {
            involved.push_back(prepared.roster->find(*link));
        }
    }
    for (const Combatant* each : involved) {
        if (each != nullptr && !each->isPresent()) {
            warnings.push_back(
                translate("Not in this battle: {} ({}).", each->name, lowered(shownText(each->service.presence))));
        }
    }
    for (const auto& [id, value] : prepared.test->amounts.empty() ? Values() : prepared.inputs) {
        if (const Variable& input = prepared.rules->variable(id);
            input.enemy && input.lasts == Lasts::Test && isBlank(value)) {
            warnings.push_back(
                translate("No {} is chosen, so no one on the roster suffers from this.", lowered(input.label)));
        }
    }
    return warnings;
}

std::string chanceInWords(const TestResult& result) {
    const Chance* chance = result.chance();
    if (chance == nullptr) {
        return {};
    }
    return result.estimated ? translate("{}, by an estimate", estimatedPercent(chance->share)) : percent(chance->share);
}

std::pair<std::string, std::string> ownerAndTitleOf(const PreparedTest& prepared, const Table& table,
                                                    std::size_t stage) {
    const Pool& pool = table.pools.at(stage);
    const Value link = pool.whose ? evaluate(pool.whose, prepared.scope()) : Value(prepared.self.id());
    const Combatant* owner = isBlank(link) ? nullptr : prepared.roster->find(std::get<CombatantId>(link));
    return {owner != nullptr ? owner->name : "", pool.label.empty() ? table.title : pool.label};
}

std::vector<RollBreakdown> breakdownsOf(const PreparedTest& prepared, const TableRoll& tableRoll) {
    const Table& table = *tableRoll.table;
    std::vector<RollBreakdown> breakdowns;
    for (std::size_t stage = 0; table.staged && stage < tableRoll.faces.size(); ++stage) {
        if (const RolledPool& rolled = tableRoll.pools[stage]; !rolled.dice.empty()) {
            const auto [whose, title] = ownerAndTitleOf(prepared, table, stage);
            breakdowns.push_back(
                {.table = title, .dice = rolled.dice, .arithmetic = poolInWords(rolled), .whose = whose});
        }
    }
    if (tableRoll.row == nullptr || tableRoll.dice().empty()) {
        return breakdowns;
    }
    std::string reading = number(tableRoll.score);
    if (!table.reading.empty()) {
        reading = renderText(table.reading, scopeAt(prepared, tableRoll));
    } else if (table.against) {
        reading = translate("{} against {}", reading, number(tableRoll.against));
    }
    if (!table.staged) {
        return {{table.title, tableRoll.dice(), leadUp(prepared, tableRoll) + reading, tableRoll.row->band.label}};
    }
    const auto scored = [](const Row& row) {
        return (row.when && row.when->reads.score) || (row.band.when && row.band.when->reads.score);
    };
    if (!table.reading.empty() ||
        (std::ranges::any_of(table.rows, scored) && reading != number(tableRoll.faces.back().value))) {
        breakdowns.back().arithmetic += "; " + reading;
    }
    breakdowns.back().band = tableRoll.row->band.label;
    return breakdowns;
}

TestResult resultOf(const Outcome& outcome, const Table& test, const Row* row, const Scope& scope) {
    TestResult result{
        .name = scope.name(),
        .side = scope.roster->sideName(scope.self.side()),
        .rules = scope.rules->id,
        .test = test.id,
        .title = test.title,
        .outcome = outcome.id,
        .label = outcome.label,
        .text = renderText(row != nullptr && !row->text.empty() ? row->text : outcome.text, scope),
        .instruction =
            renderText(row != nullptr && !row->instruction.empty() ? row->instruction : outcome.instruction, scope),
        .tone = outcome.tone,
        .tags = holds(outcome.taggedWhen, scope) ? outcome.tags : std::vector<std::string>(),
    };
    if (scope.roster->find(scope.self.id()) != nullptr) {
        result.who = scope.self.id();
    }
    cite(result, outcome.ruling);
    return result;
}

TestResult resultOf(const PreparedTest& prepared, const Resolution& resolution, const Outcome& outcome,
                    std::int64_t effort) {
    const TableRoll& last = resolution.rolls.back();
    const bool asRolled = &outcome == resolution.outcome;
    TestResult result = resultOf(outcome, *prepared.test, asRolled ? last.row : nullptr, scopeAt(prepared, last));
    result.overruled = asRolled ? "" : resolution.outcome->label;
    result.factors = factorsOf(prepared);
    const Odds odds = oddsOf(prepared, effort);
    result.odds = chancesOf(odds, prepared);
    result.estimated = odds.estimated;
    for (const std::size_t index : prepared.rules->amountsOf(*prepared.test)) {
        result.amounts.push_back(
            {prepared.rules->amounts[index].id, prepared.rules->amounts[index].label, last.amounts[index]});
    }
    for (const TableRoll& tableRoll : resolution.rolls) {
        std::ranges::move(breakdownsOf(prepared, tableRoll), std::back_inserter(result.breakdowns));
        for (const std::string* ruling :
             {&tableRoll.table->ruling, &tableRoll.row->band.ruling, &tableRoll.row->ruling}) {
            cite(result, *ruling);
        }
    }
    for (const AppliedFactor& factor : prepared.factors) {
        cite(result, factor.input != nullptr ? factor.input->ruling : "");
    }
    for (const Variable& option : prepared.rules->options) {
        if (resolution.optionsRead.contains(option.id)) {
            const Value chosen = prepared.roster->option(prepared.rules->id, option.id);
            result.options[option.id] = isBlank(chosen) ? option.initial : chosen;
        }
    }
    if (result.who && !result.has(Tag::Order)) {
        result.foe = foeIn(prepared);
    }
    if (prepared.test->veiled && holds(prepared.test->veiled, prepared.scope())) {
        result.factors.clear();
        result.breakdowns.clear();
        result.odds.clear();
        result.amounts.clear();
    }
    return result;
}

} // namespace standfast
