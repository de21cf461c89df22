#include "campaign/decide.h"

#include "base/lookup.h"
#include "base/result.h"
#include "base/text.h"
#include "campaign/battle_commands.h"
#include "campaign/glance.h"
#include "campaign/revision.h"
#include "campaign/roster_commands.h"
#include "campaign/rule_change.h"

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
    const std::string text = noteFrom(command.text);
    if (text.empty() && !command.bookmark && command.photo.empty()) {
        refuse("The note is empty. Type something to keep.");
    }
    if (!command.photo.empty() && (!isJpeg(command.photo) || command.photo.size() > maxPhotoBytes)) {
        refuse("A photo must be a JPEG picture of at most 2 MB. Choose another.");
    }
    Entry entry = entryFrom(draft, EntryKind::Note, say("Note: {}", text));
    Headline& headline = entry.headline;
    if (command.bookmark || !command.photo.empty()) {
        headline.kind = command.bookmark ? EntryKind::Bookmark : EntryKind::Photo;
        headline.text = join({command.bookmark ? say("Bookmark") : say("Photo"), text}, ": ");
        entry.photo = command.photo;
    }
    if (const auto& about = command.about) {
        headline.about = about->about != 0 ? about->about : about->id;
        headline.battle = about->battle;
        headline.turn = about->turn;
    }
    return entry;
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

} // namespace

Decision decide(const Situation& situation, const Command& command, DiceSource& dice) {
    Draft draft(situation);
    Attempt made = std::visit(Overloaded{
                                  [&](const TakeTests& tests) { return takeTests(draft, tests, dice); },
                                  [&](const Revise& revision) { return revise(draft, revision, dice); },
                                  [&](const FreeRoll& roll) { return rollFreely(draft, roll, dice); },
                                  [&](const Aftercare& care) { return careFor(draft, care, dice); },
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
