#include "campaign/roster_commands.h"

#include "base/lookup.h"
#include "base/result.h"
#include "base/text.h"
#include "campaign/glance.h"
#include "rules/starting_fields.h"

namespace standfast {
namespace {

std::string nameFrom(std::string_view text, const std::string& what) {
    std::string name = oneLine(text, what);
    if (name.empty()) {
        refuse("The {} is empty. Type one.", what);
    }
    return name;
}

SideId sideFor(Draft& draft, std::string_view text) {
    std::string name = nameFrom(text, say("name of the side"));
    if (const Side* known = draft.state().sideNamed(name)) {
        return known->id;
    }
    const SideId id{draft.state().lastSide + 1};
    draft.record(SideAdded{id, std::move(name)});
    return id;
}

void requireUnused(const State& state, std::string_view name, SideId own) {
    if (const Side* known = state.sideNamed(name); known != nullptr && known->id != own) {
        refuse("There is already a side called {}. Choose another name.", inQuotes(known->name));
    }
}

CombatantId enlist(Draft& draft, const AddCombatant& command) {
    if (draft.state().roster.size() >= maxCombatants) {
        refuse("A campaign holds at most {} combatants. Remove some first.", maxCombatants);
    }
    const RuleSet& rules = draft.adopt(command.rules);
    const Combatant added{.id = CombatantId{draft.state().lastCombatant + 1},
                          .name = nameFrom(command.name, say("name")),
                          .side = sideFor(draft, command.side),
                          .rules = rules.id,
                          .hidden = command.hidden,
                          .fields = startingFields(rules, draft.linked(rules, std::nullopt, command.fields)),
                          .statusTurn = draft.state().turn};
    draft.record(CombatantAdded{added});
    const auto fields = idsOf(rules.fields);
    draft.settle(added.id, {fields.begin(), fields.end()});
    return added.id;
}

Entry aboutCombatant(const Draft& draft, const Combatant& combatant, std::string text, std::string detail) {
    Entry entry = entryFrom(draft, EntryKind::Roster, std::move(text), std::move(detail));
    entry.headline.secret = combatant.hidden;
    return entry;
}

/// "Line 2" after "Line" or "Line 1", skipping names in use.
std::string nextName(const State& state, const std::string& name) {
    const std::size_t space = name.rfind(' ');
    const bool numbered = space != std::string::npos && wholeNumber(name.substr(space + 1));
    const std::string stem = shortened(numbered ? name.substr(0, space) : name, maxLineLength - 10) + " ";
    std::set<std::string> taken;
    for (const auto& each : state.roster) {
        taken.insert(each->name);
    }
    int count = 2;
    while (taken.contains(stem + std::to_string(count))) {
        ++count;
    }
    return stem + std::to_string(count);
}

std::vector<std::string> setOptions(Draft& draft, const SetOptions& command) {
    const RuleSet& rules = draft.adopt(command.rules);
    std::vector<std::string> changes;
    for (const auto& [id, value] : command.options) {
        const Variable& option = variableIn(rules.options, id, say("option of {}", rules.name));
        option.check(value);
        const Value current = draft.option(rules.id, id);
        if (value != (isBlank(current) ? option.initial : current)) {
            draft.record(OptionSet{rules.id, id, value});
            changes.push_back(option.label + ": " + option.describe(value));
        }
    }
    return changes;
}

} // namespace

Entry carryOut(Draft& draft, const AddCombatant& command) {
    const Combatant& added = *draft.state().combatant(enlist(draft, command));
    return aboutCombatant(draft, added, say("{} joined {}", added.name, draft.sideName(added.side)),
                          glanceAt(draft, added).line);
}

Entry carryOut(Draft& draft, const EditCombatant& command) {
    const State before = draft.state();
    const Combatant& was = *before.combatant(command.who);
    const CombatantEdited edit{command.who, command.name ? nameFrom(*command.name, say("name")) : was.name,
                               command.side ? sideFor(draft, *command.side) : was.side,
                               command.hidden.value_or(was.hidden)};
    std::vector<std::string> changes;
    if (edit.name != was.name) {
        changes.push_back(say("{} is now called {}", was.name, edit.name));
    }
    if (edit.side != was.side) {
        changes.push_back(say("{} went over to {}", edit.name, draft.sideName(edit.side)));
    }
    if (edit.hidden != was.hidden) {
        changes.push_back(edit.hidden ? say("{}: hidden from the table", edit.name)
                                      : say("{}: revealed to the table", edit.name));
    }
    if (!changes.empty()) {
        draft.record(edit);
    }
    draft.setFields(command.who, command.fields);
    const auto fields = changesBetween(before, draft);
    changes.insert(changes.end(), fields.begin(), fields.end());
    const Combatant& is = *draft.state().combatant(command.who);
    Entry entry =
        aboutCombatant(draft, is, changes.size() == 1 ? changes.front() : say("{} changed on the roster", is.name),
                       changes.size() == 1 ? "" : join(changes, "; "));
    entry.changes = changes;
    return entry;
}

Entry carryOut(Draft& draft, const DuplicateCombatant& command) {
    const auto original = draft.state().combatant(command.who);
    AddCombatant copy{nextName(draft.state(), original->name), draft.sideName(original->side),
                      draft.rulesInUse(original->rules), original->fields, original->hidden};
    std::erase_if(copy.fields, [&](const auto& field) { return copy.rules->variable(field.first).internal; });
    return carryOut(draft, copy);
}

Entry carryOut(Draft& draft, const RemoveCombatants& command) {
    std::vector<std::string> names;
    bool secret = false;
    for (const CombatantId who : command.who) {
        names.push_back(draft.state().combatant(who)->name);
        secret = secret || draft.state().combatant(who)->hidden;
        const auto roster = draft.state().roster;
        for (const auto& other : roster) {
            for (const auto& [id, value] : other->fields) {
                if (value == Value(who)) {
                    draft.record(FieldSet{other->id, id, {}});
                }
            }
        }
        draft.record(CombatantRemoved{who});
    }
    Entry entry = entryFrom(draft, EntryKind::Roster, say("{} taken off the roster", join(names, ", ")));
    entry.headline.secret = secret;
    return entry;
}

Entry carryOut(Draft& draft, const AddSide& command) {
    requireUnused(draft.state(), command.name, {});
    const SideId id = sideFor(draft, command.name);
    return entryFrom(draft, EntryKind::Setup, say("New side: {}", draft.sideName(id)));
}

Entry carryOut(Draft& draft, const EditSide& command) {
    const State before = draft.state();
    const Side& was = before.side(command.side);
    std::vector<std::string> changes;
    if (const std::string name = nameFrom(command.name.value_or(was.name), say("name of the side")); name != was.name) {
        requireUnused(before, name, was.id);
        draft.record(SideRenamed{was.id, name});
        changes.push_back(say("{} renamed {}", was.name, name));
    }
    for (const auto& [rulesId, values] : command.fields) {
        const RuleSet& rules = draft.rules(rulesId);
        for (const auto& [id, value] : values) {
            const Variable& field = variableIn(rules.sideFields, id, say("field of a side in {}", rules.name));
            field.check(value);
            if (const Value current = draft.sideField(was.id, rulesId, id);
                value != (isBlank(current) ? field.initial : current)) {
                draft.record(SideFieldSet{was.id, rulesId, id, value});
            }
        }
    }
    changes.push_back(join(changesBetween(before, draft), "; "));
    return entryFrom(draft, EntryKind::Setup, join(changes, "; "));
}

Entry carryOut(Draft& draft, const RemoveSide& command) {
    const std::string name = draft.state().side(command.side).name;
    draft.forEachOn(command.side, [&](const Combatant& member) {
        refuse("{} is still on the side {}. Move or remove everyone on it first.", member.name, inQuotes(name));
    });
    draft.record(SideRemoved{command.side});
    return entryFrom(draft, EntryKind::Setup, say("Side removed: {}", name));
}

Entry carryOut(Draft& draft, const SetOptions& command) {
    const auto changes = setOptions(draft, command);
    Entry entry =
        entryFrom(draft, EntryKind::Setup, say("Options set for {}", command.rules->name), join(changes, "; "));
    entry.changes = changes;
    return entry;
}

Entry carryOut(Draft& draft, const Muster& command) {
    std::vector<std::string> lines;
    std::vector<std::string> rules;
    for (const std::string& side : command.sides) {
        sideFor(draft, side);
    }
    for (const SetOptions& options : command.rules) {
        rules.push_back(options.rules->name);
        lines.push_back(join(setOptions(draft, options), "; "));
    }
    for (const AddCombatant& recruit : command.combatants) {
        const Combatant& added = *draft.state().combatant(enlist(draft, recruit));
        lines.push_back(added.name + " (" + draft.sideName(added.side) + "): " + glanceAt(draft, added).line);
    }
    std::erase(lines, "");
    std::vector<std::string> sides;
    for (const Side& side : draft.state().sides) {
        sides.push_back(side.name);
    }
    Entry entry = entryFrom(draft, EntryKind::Setup, say("The table is set"),
                            join({join(sides, say(" against ")), join(rules, ", ")}, " · "));
    entry.changes = std::move(lines);
    return entry;
}

} // namespace standfast
