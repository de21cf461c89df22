#include "campaign/decide.h"

#include "base/lookup.h"
#include "base/result.h"
#include "base/text.h"
#include "campaign/glance.h"
#include "campaign/revision.h"
#include "campaign/roster_commands.h"

#include <cstdlib>

namespace standfast {
namespace {

using Attempt = std::variant<Entry, DieWanted>;

Attempt rollFreely(const Draft& draft, const FreeRoll& command, DiceSource& dice) {
    const Handful handful = readHandful(command.dice);
    const std::string given = oneLine(command.label, say("label"));
    const std::string label = given.empty() ? say("Free roll") : given;
    Working working{.table = label};
    std::vector<std::string> faces;
    int total = handful.bonus;
    for (const Die& die : handful.dice) {
        const auto rolled = dice.roll(die);
        if (!rolled) {
            return DieWanted{.die = die, .title = label, .soFar = faces};
        }
        working.dice.push_back(*rolled);
        faces.push_back(number(rolled->face));
        total += rolled->face;
    }
    working.arithmetic = join(faces, " + ");
    if (handful.bonus != 0) {
        working.arithmetic += (handful.bonus < 0 ? " − " : " + ") + number(std::abs(handful.bonus));
    }
    if (faces.size() > 1 || handful.bonus != 0) {
        working.arithmetic += " = " + number(total);
    }
    Entry entry = entryFrom(draft, EntryKind::Roll, label + ": " + number(total), working.inWords());
    entry.headline.secret = command.secret;
    entry.verdicts.push_back({.outcome = std::to_string(total),
                              .label = say("Free roll"),
                              .text = entry.headline.text,
                              .workings = {working}});
    return entry;
}

Entry carryOut(const Draft& draft, const AddNote& command) {
    const std::string_view text = trimmed(command.text);
    if (text.empty()) {
        refuse("The note is empty. Type something to keep.");
    }
    if (!isUtf8(text) || contains(text, '\0')) {
        refuse("The note is not valid UTF-8 text. Type it again.");
    }
    if (characterCount(text) > maxNoteLength) {
        refuse("The note is too long. Keep it to {} characters, or split it.", maxNoteLength);
    }
    return entryFrom(draft, EntryKind::Note, say("Note: {}", text));
}

Entry carryOut(Draft& draft, const NextSide& /*command*/) {
    const State& state = draft.state();
    if (state.sides.empty() || state.sideToMove() == &state.sides.back()) {
        refuse("Every side has moved in this turn. Go on to the next turn.");
    }
    const Side& next = *std::next(state.sideToMove());
    draft.record(SideMoves{next.id});
    return entryFrom(draft, EntryKind::Move, say("{} to move", next.name));
}

Entry carryOut(Draft& draft, const NextTurn& /*command*/) {
    const State before = draft.state();
    std::vector<std::string> untested;
    for (const Advice& owed : owedTests(draft)) {
        untested.push_back(before.combatant(owed.who)->name + " (" + owed.test->title + ")");
    }
    for (const auto& each : before.roster) {
        draft.applyEffects(draft.rules(each->rules).turnEnd, draft.scopeOf(*each));
    }
    draft.record(TurnBegun{before.turn + 1});
    Entry entry = entryFrom(draft, EntryKind::Turn, say("Turn {}", draft.state().turn));
    entry.changes = changesBetween(before, draft);
    if (!untested.empty()) {
        entry.warnings.push_back(say("Turn {} ended with tests still owed: {}.", before.turn, join(untested, ", ")));
        entry.headline.detail = say("{} left untested", untested.size());
    }
    return entry;
}

Entry carryOut(Draft& draft, const NextBattle& /*command*/) {
    const State before = draft.state();
    for (const auto& each : before.roster) {
        const RuleSet& rules = draft.rules(each->rules);
        draft.applyEffects(rules.battleEnd, draft.scopeOf(*each));
        for (const Variable& field : rules.fields) {
            const auto now = draft.state().combatant(each->id);
            Value fresh = field.resets ? field.initial : valueOf(now->fields, field.id);
            if (rules.strength && field.id == rules.strength->start) {
                fresh = field.fitted(valueOf(now->fields, rules.strength->left));
            }
            if (fresh != valueOf(now->fields, field.id)) {
                draft.record(FieldSet{each->id, field.id, fresh});
            }
        }
    }
    draft.record(BattleBegun{before.battle + 1});
    Entry entry = entryFrom(draft, EntryKind::Turn, say("Battle {}, turn 1", draft.state().battle));
    entry.changes = changesBetween(before, draft);
    return entry;
}

} // namespace

Decision decide(const Situation& situation, const Command& command, DiceSource& dice) {
    Draft draft(situation);
    Attempt made = std::visit(Overloaded{
                                  [&](const TakeTests& tests) { return takeTests(draft, tests, dice); },
                                  [&](const Revise& revision) { return revise(draft, revision, dice); },
                                  [&](const FreeRoll& roll) { return rollFreely(draft, roll, dice); },
                                  [&](const auto& other) -> Attempt { return carryOut(draft, other); },
                              },
                              command);
    if (auto* wanted = std::get_if<DieWanted>(&made)) {
        return std::move(*wanted);
    }
    dice.finish();
    auto& entry = std::get<Entry>(made);
    if (entry.events.empty() && entry.verdicts.empty() && !std::holds_alternative<AddNote>(command)) {
        return Unchanged{};
    }
    return Decided{std::move(entry), Situation(draft.state(), draft.book())};
}

} // namespace standfast
