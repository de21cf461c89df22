// The entries for changes to the roster, its sides and its rules.
#include "narration/command_text.h"

#include "base/lookup.h"
#include "base/text.h"
#include "narration/changes_text.h"
#include "narration/ground_text.h"
#include "narration/roster_summary.h"
#include "narration/rule_differences.h"
#include "rulefile/rule_file.h"
#include "rules/renamed_parts.h"

namespace standfast {
namespace {

Entry entryForNewest(const Played& played) {
    const Combatant& added = *played.after.state().roster.back();
    Entry entry =
        played.entry(EntryKind::Roster, translate("{} joined {}", added.name, played.after.sideName(added.side)),
                     rosterSummaryOf(played.after, added).line);
    entry.headline.secret = added.hidden;
    return entry;
}

std::vector<std::string> introductions(const Played& played) {
    std::vector<std::string> lines;
    for (const auto& added : std::span(played.after.state().roster).subspan(played.before.state().roster.size())) {
        lines.push_back(added->name + " (" + played.after.sideName(added->side) +
                        "): " + rosterSummaryOf(played.after, *added).line);
    }
    return lines;
}

std::string newPresenceInWords(const Combatant& combatant, const State& state) {
    if (state.battle.isOver()) {
        return translate("{}: {} for the next battle", combatant.name, lowered(shownText(combatant.service.presence)));
    }
    if (combatant.isAway()) {
        return translate("{}: elsewhere, with no part in this battle", combatant.name);
    }
    return combatant.isPresent() ? translate("{} joined the battle", combatant.name)
                                 : translate("{} went into reserve", combatant.name);
}

/// Whatever has changed other than its fields.
void tellEdits(const Combatant& was, const Combatant& is, const Situation& after, std::vector<std::string>& changes) {
    if (const std::string move = moveBetween(was, is, after.state().battle.field); !move.empty()) {
        changes.push_back(translate("{}: {}", is.name, move));
    }
    if (is.name != was.name) {
        changes.push_back(translate("{} is now called {}", was.name, is.name));
    }
    if (is.side != was.side) {
        changes.push_back(translate("{} went over to {}", is.name, after.sideName(is.side)));
    }
    if (is.hidden != was.hidden) {
        changes.push_back(is.hidden ? translate("{}: hidden from the table", is.name)
                                    : translate("{}: revealed to the table", is.name));
    }
    if (is.plural != was.plural) {
        changes.push_back(translate("{}: the name is {}", is.name, lowered(shownText(is.plural))));
    }
    if (is.notes != was.notes) {
        changes.push_back(is.notes.empty() ? translate("{}: notes cleared", is.name)
                                           : translate("{}, notes: {}", is.name, shortened(is.notes, maxLineLength)));
    }
    if (is.service.promotions > was.service.promotions) {
        changes.push_back(translate("{}: promoted", is.name));
    }
    if (is.service.presence != was.service.presence) {
        changes.push_back(newPresenceInWords(is, after.state()));
    }
}

std::vector<std::string> optionsSet(const RuleSet& rules, const Played& played) {
    std::vector<std::string> changes;
    for (const Event& event : played.events) {
        if (const auto* set = std::get_if<OptionSet>(&event); set != nullptr && set->rules == rules.id) {
            const Variable& option = *withId(rules.options, set->option);
            changes.push_back(option.label + ": " + option.describe(set->value));
        }
    }
    return changes;
}

Entry entryForSetUp(const Played& played) {
    std::vector<std::string> lines;
    std::vector<std::string> rules;
    for (const RulesInUse& used : played.after.state().rules) {
        rules.push_back(played.after.rules(used.id).name);
        lines.push_back(join(optionsSet(played.after.rules(used.id), played), "; "));
    }
    std::erase(lines, "");
    std::ranges::move(introductions(played), std::back_inserter(lines));
    const std::vector<std::string> sides = namesOfSides(played.after.state().sides);
    Entry entry = played.entry(EntryKind::Setup, translate("The table is set"),
                               join({join(sides, translate(" against ")), join(rules, ", ")}, " · "));
    entry.changes = std::move(lines);
    return entry;
}

std::vector<std::string> outdatedHostWarnings(const RuleSet& addOn, const Situation& situation) {
    std::vector<std::string> warnings;
    for (const Rules& newest : !addOn.addOn || (addOn.addOn->needs.empty() && addOn.programme() == nullptr)
                                   ? std::vector<Rules>()
                                   : builtInRules()) {
        if (const Rules& held = situation.rulesInUse(newest->id);
            held && held->hosting.facts.size() < newest->hosting.facts.size()) {
            warnings.push_back(
                translate("This game's version of {} does not tell {} all that it goes by, such as "
                          "cover, opponents and who is free to advance. Take the new version of those rules.",
                          held->name, addOn.name));
        }
    }
    return warnings;
}

/// What one event of a change of rules costs the roster; or nothing.
std::string warningOf(const Event& event, const Played& played) {
    const auto who = subjectOf(event);
    const auto* dropped = std::get_if<VariableDropped>(&event);
    if (!who) {
        return dropped == nullptr ? ""
                                  : translate("The setting of {} no longer fits, and is dropped.", dropped->variable);
    }
    const Combatant& was = *played.before.state().combatant(*who);
    const RuleSet& old = played.before.rules(was.rules);
    if (dropped != nullptr) {
        const Variable& field = old.variable(dropped->variable);
        const Value& value = valueOf(was.fields, field.id);
        const Variable* renamed = renamedFrom(field.id, old.fields, played.after.rules(old.id).fields);
        if (renamed != nullptr && value != field.initial &&
            valueOf(played.after.state().combatant(*who)->fields, renamed->id) == value) {
            return translate("{} keeps its {} ({}), which is now called {}.", was.name, lowered(field.label),
                             valueInWords(field, value, played.after), lowered(renamed->label));
        }
        return value == field.initial ? ""
                                      : translate("{} loses its {} ({}).", was.name, lowered(field.label),
                                                  valueInWords(field, value, played.after));
    }
    if (std::holds_alternative<CombatantEdited>(event)) {
        return translate("{} is now hidden from the table.", was.name);
    }
    const auto* set = std::get_if<FieldSet>(&event);
    if (set == nullptr) {
        return {};
    }
    const Variable& field = played.after.rules(old.id).variable(set->field);
    const std::string now = valueInWords(field, set->value, played.after);
    if (was.fields.contains(field.id)) {
        if (renamedFrom(asText(was.fields.at(field.id)), old.variable(field.id).choices, field.choices) != nullptr) {
            return translate("{} keeps its {} ({}), which is now called {}.", was.name, lowered(field.label),
                             valueInWords(old.variable(field.id), was.fields.at(field.id), played.after), now);
        }
        return translate("{}: {} cannot be {}, and becomes {}.", was.name, lowered(field.label),
                         valueInWords(old.variable(field.id), was.fields.at(field.id), played.after), now);
    }
    const bool carried = renamedFrom(field.id, played.after.rules(old.id).fields, old.fields) != nullptr;
    return field.required && (!carried || set->value == field.initial)
               ? translate("{} has no {} yet, and is given {}.", was.name, lowered(field.label), now)
               : "";
}

} // namespace

Entry entryFor(const AddCombatant& /*command*/, const Played& played) {
    return entryForNewest(played);
}

Entry entryFor(const DuplicateCombatant& /*command*/, const Played& played) {
    return entryForNewest(played);
}

Entry entryFor(const EditCombatant& command, const Played& played) {
    return entryFor(EditMany{{command}}, played);
}

Entry entryFor(const EditMany& command, const Played& played) {
    std::vector<std::string> changes;
    std::vector<std::string> names;
    std::set<CombatantId> told;
    bool secret = false;
    for (const EditCombatant& each : command.edits) {
        if (const Combatant& is = *played.after.state().combatant(each.who); told.insert(is.id).second) {
            tellEdits(*played.before.state().combatant(is.id), is, played.after, changes);
            names.push_back(is.name);
            secret = secret || is.hidden;
        }
    }
    std::ranges::move(changesBetween(played.before.state(), played.after, fieldChangesTo), std::back_inserter(changes));
    const bool promotes = command.edits.size() == 1 && command.edits.front().promotes;
    // A link that is returned changes two, and is one thing. So is a move, with all that follows from it.
    const bool moves = command.edits.size() == 1 && command.edits.front().placing && !changes.empty();
    const bool isOne = changes.size() == 1 || moves ||
                       (changes.size() == 2 && command.edits.size() == 1 && command.edits.front().fields.size() == 1);
    Entry entry =
        played.entry(EntryKind::Roster,
                     isOne || promotes ? changes.front() : translate("{} changed on the roster", listWithAnd(names, 3)),
                     shortened(join({changes.begin() + (isOne ? 1 : 0), changes.end()}, "; "), maxNoteLength));
    entry.headline.secret = secret;
    entry.changes = std::move(changes);
    return entry;
}

Entry entryFor(const AddCombatants& command, const Played& played) {
    const std::string origin = shortened(decodeText(command.origin), maxLineLength);
    Entry entry = played.entry(
        EntryKind::Roster, join({counted(std::ssize(command.combatants), "{} combatant joined", "{} combatants joined"),
                                 origin.empty() ? "" : translate("from {}", origin)},
                                " "));
    entry.changes = introductions(played);
    return entry;
}

Entry entryFor(const RemoveCombatants& command, const Played& played) {
    std::vector<std::string> names;
    bool secret = false;
    for (const CombatantId who : command.who) {
        const Combatant& removed = *played.before.state().combatant(who);
        names.push_back(removed.name);
        secret = secret || removed.hidden;
    }
    Entry entry = played.entry(EntryKind::Roster, translate("{} taken off the roster", listWithAnd(names)));
    entry.headline.secret = secret;
    return entry;
}

Entry entryFor(const AddSide& /*command*/, const Played& played) {
    return played.entry(EntryKind::Setup, translate("New side: {}", played.after.state().sides.back().name));
}

Entry entryFor(const EditSide& command, const Played& played) {
    const std::string was = played.before.sideName(command.side);
    const std::string is = played.after.sideName(command.side);
    const bool taken = command.addOn && !played.before.rulesInUse(command.addOn->id);
    Entry entry = played.entry(EntryKind::Setup, join({is == was ? "" : translate("{} renamed {}", was, is),
                                                       taken ? translate("Add-on in use: {}", command.addOn->name) : "",
                                                       join(played.changes(), "; ")},
                                                      "; "));
    if (entry.headline.text.empty()) {
        entry.headline.text = translate("Fields confirmed for {}", is);
    }
    if (taken) {
        entry.warnings = outdatedHostWarnings(*command.addOn, played.after);
    }
    return entry;
}

Entry entryFor(const RemoveSide& command, const Played& played) {
    return played.entry(EntryKind::Setup, translate("Side removed: {}", played.before.sideName(command.side)));
}

Entry entryFor(const SetOptions& command, const Played& played) {
    const std::vector<std::string> changes = optionsSet(*command.rules, played);
    Entry entry =
        played.entry(EntryKind::Setup, translate("Options set for {}", command.rules->name), join(changes, "; "));
    entry.changes = changes;
    return entry;
}

Entry entryFor(const SetUpBattle& /*command*/, const Played& played) {
    return entryForSetUp(played);
}

Entry entryFor(const SetUpScenario& /*command*/, const Played& played) {
    return entryForSetUp(played);
}

Entry entryFor(const TakeRules& command, const Played& played) {
    const RuleSet& rules = *command.rules;
    const Rules& fitted = played.before.rulesInUse(rules.id);
    const Rules& old = fitted && fitted->bare ? fitted->bare : fitted;
    if (!old) {
        Entry added = played.entry(EntryKind::Setup, rules.addOn ? translate("Add-on in use: {}", rules.name)
                                                                 : translate("Rules added: {}", rules.name));
        added.warnings = outdatedHostWarnings(rules, played.after);
        if (std::ranges::any_of(played.before.state().rules, [&](const RulesInUse& each) {
                return played.before.rules(each.id).name == rules.name;
            })) {
            added.warnings.push_back(translate("The game has other rules called {}, and its combatants keep to those. "
                                               "Only a file with their id is a new version of them.",
                                               rules.name));
        }
        return added;
    }
    Entry entry = played.entry(EntryKind::Setup, translate("New version of {}", rules.name));
    entry.changes = differencesBetween(*old, rules);
    entry.headline.detail = shortened(join(entry.changes, "; "), maxLineLength);
    for (const Event& event : played.events) {
        entry.warnings.push_back(warningOf(event, played));
    }
    std::erase(entry.warnings, "");
    return entry;
}

Entry entryFor(const DropAddOn& command, const Played& played) {
    const RuleSet& rules = played.before.rules(command.rules);
    Entry entry = played.entry(EntryKind::Setup, translate("Add-on put away: {}", rules.name));
    if (played.events.size() > 1 || played.before.state().battle.bodies != played.after.state().battle.bodies) {
        entry.warnings.push_back(translate("What {} kept track of has gone with it. Undo brings it back.", rules.name));
    }
    return entry;
}

Entry entryFor(const SetBodyFields& /*command*/, const Played& played) {
    return played.entry(EntryKind::Setup, join(played.changes(), "; "));
}

Entry entryFor(const NamePlayer& command, const Played& played) {
    const State& state = played.after.state();
    const std::string name = state.playerOf(command.player.of);
    return played.entry(EntryKind::Setup, translate("{}: played by {}", state.nameOf(command.player.of),
                                                    name.empty() ? translate("no one") : name));
}

} // namespace standfast
