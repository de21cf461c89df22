#include "narration/roster_summary.h"

#include "base/lookup.h"
#include "base/text.h"
#include "campaign/queries/bodies.h"
#include "campaign/queries/participation.h"
#include "campaign/queries/victory.h"
#include <set>

namespace standfast {

namespace {

TonedText actionOf(const Scope& scope) {
    TonedText action;
    if (const Outcome* outcome = withId(scope.rules->outcomes, scope.self.combatant()->thisTurn.outcome)) {
        action = {outcome->action ? renderText(*outcome->action, scope) : lowered(outcome->label), outcome->tone};
    }
    std::set<std::string> said; // An add-on may say what its host does.
    for (const TonedText& more : renderTexts(scope.rules->thisTurn, scope)) {
        if (said.insert(more.text).second) {
            action.text = shortened(join({action.text, more.text}, ", "), maxLineLength);
        }
    }
    return action;
}

} // namespace

RosterSummary rosterSummaryOf(const Situation& situation, const Combatant& combatant) {
    const Scope scope = situation.scopeOf(combatant);
    const RuleSet& rules = *scope.rules;
    constexpr std::size_t longestLine = 500;
    std::vector<std::string> parts;
    for (TonedText& part : renderTexts(rules.line, scope)) {
        parts.push_back(std::move(part.text));
    }
    for (const auto& [id, value] : combatant.thisTurn.inputs) {
        if (const Variable& input = rules.variable(id); input.kind == Kind::Count && asNumber(value) != 0) {
            parts.push_back(number(asNumber(value)) + " " + input.term);
        }
    }
    RosterSummary summary{.line = parts.empty() ? rules.name : shortened(join(parts, " · "), longestLine),
                          .strength = strengthOf(rules, combatant),
                          .action = actionOf(scope),
                          .gone = isGone(situation, combatant),
                          .tested = combatant.hasTested()};
    if (const auto badges = renderTexts(rules.badges, scope, 1); !badges.empty()) {
        summary.badge = badges.front();
    } else if (summary.gone) {
        summary.badge = {translate("out"), Tone::Bad};
    }
    if (const SuggestedTest suggested = suggestedTestFor(situation, combatant); suggested.owed) {
        summary.owes = suggested.test->title;
        summary.why = reasonFor(suggested, situation, combatant);
    }
    return summary;
}

std::string reasonFor(const SuggestedTest& suggested, const Situation& situation, const Combatant& combatant) {
    return suggested.because == nullptr ? "" : renderText(suggested.because->reason, situation.scopeOf(combatant));
}

std::vector<TonedText> sideNotesOf(const Situation& situation, SideId side) {
    return sideNotesOf(situation, side, sideStrength(situation, side));
}

std::vector<TonedText> sideNotesOf(const Situation& situation, SideId side, const FieldStrength& fielded) {
    std::vector<TonedText> notes;
    if (hasBroken(situation, side)) {
        notes.push_back({translate("broken"), Tone::Bad});
    }
    const auto members = representativesOf(situation, side);
    for (const Combatant* member : members) {
        const Scope scope = situation.scopeOf(*member);
        if (const auto& strength = scope.rules->strength; strength && !strength->noun.empty()) {
            // Rule sets count in different things, so a mixed side's total has no noun.
            const auto [left, onTheTable, start] = fielded;
            const std::string noun = members.size() == 1 ? strength->noun : "";
            const bool someRun = left < start && left < onTheTable;
            const TonedText total{
                join({translate("{} of {}", left, start), someRun ? translate("in the fight") : noun}, " ")};
            if (left < start && !contains(notes, total)) {
                notes.push_back(total);
            }
        }
        std::ranges::move(renderTexts(scope.rules->sideNotes, scope), std::back_inserter(notes));
    }
    for (const Rules& addOn : situation.addOns()) {
        std::ranges::move(renderTexts(addOn->sideNotes, situation.scopeOf(side, *addOn)), std::back_inserter(notes));
    }
    return notes;
}

std::vector<TonedText> notesFromTotalsOf(const Situation& situation, SideId side) {
    std::vector<TonedText> notes;
    for (const Combatant* member : representativesOf(situation, side)) {
        const Scope scope = situation.scopeOf(*member);
        for (const ConditionalText& note : scope.rules->sideNotes) {
            if (note.goesByTotals() && holds(note.when, scope)) {
                notes.push_back({renderText(note.text, scope), note.tone});
            }
        }
    }
    return notes;
}

std::string qualityOf(const RuleSet& rules, const Combatant& combatant) {
    std::vector<std::string> about;
    for (const Variable& field : rules.fields) {
        const Value& value = valueOf(combatant.fields, field.id);
        if (field.rating &&
            (!rules.strength || (field.id != rules.strength->start && field.id != rules.strength->left))) {
            if (field.kind == Kind::Flag) {
                about.push_back(asFlag(value) ? lowered(field.label) : "");
            } else {
                about.push_back(
                    join({field.kind == Kind::Choice ? "" : lowered(field.label), field.describe(value)}, " "));
            }
        }
    }
    return join(about, ", ");
}

} // namespace standfast
