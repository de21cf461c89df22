#include "campaign/commands/roster_commands.h"

#include "base/lookup.h"
#include "base/result.h"
#include "base/text.h"
#include "campaign/commands/battle_commands.h"
#include "campaign/commands/ground_commands.h"
#include "campaign/commands/group_names.h"
#include "campaign/commands/outright.h"
#include "campaign/commands/presence.h"
#include "campaign/commands/take_rules.h"
#include "campaign/queries/bodies.h"
#include "campaign/queries/owed_tests.h"
#include "campaign/queries/participation.h"
#include "campaign/queries/secrecy.h"
#include "rules/starting_fields.h"
#include <algorithm>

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
    std::string name = nameFrom(text, translate("name of the side"));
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

void placeInBattle(Draft& draft, CombatantId who, const Placing& placing) {
    if (draft.state().battle.isOver()) {
        refuse("This battle is over, so its counters stay where they are. Start the next battle, and then place them.");
    }
    placeCombatant(draft, who, placing);
}

CombatantId addCombatant(Draft& draft, const AddCombatant& command) {
    if (draft.state().roster.size() >= maxCombatants) {
        refuse("A game holds at most {} combatants. Remove some first.", maxCombatants);
    }
    if (command.rules->addOn) {
        refuse("{} is an add-on, and has no combatants of its own. Give a rule set, and use the add-on beside it.",
               command.rules->name);
    }
    const RuleSet& rules = draft.adopt(command.rules);
    const Combatant added{.id = CombatantId{draft.state().lastCombatant + 1},
                          .name = nameFrom(command.name, translate("name")),
                          .side = sideFor(draft, command.side),
                          .rules = rules.id,
                          .hidden = command.hidden,
                          .plural = command.plural,
                          .fields = startingFields(rules, draft.linked(rules, std::nullopt, command.fields)),
                          .thisBattle = {.statusTurn = draft.state().turn.number},
                          .service = {.presence = command.presence},
                          .notes = noteFrom(command.notes)};
    draft.record(CombatantAdded{added});
    const auto fields = idsOf(rules.fields);
    draft.applyConsequences(added.id, {fields.begin(), fields.end()});
    Values chosen = overwrittenAmong(command.fields, draft.find(added.id)->fields, rules);
    std::erase_if(chosen, [&](const auto& each) { return each.second == rules.variable(each.first).initial; });
    draft.setFields(added.id, chosen);
    if (command.sector) {
        placeInBattle(draft, added.id, {command.sector});
        draft.setFields(added.id, command.fields); // Cover that was given outright wins.
    }
    return added.id;
}

/// A new game's two sides have stock names. A first roster that names two of its own takes their places.
void takeOverUnnamedSides(Draft& draft, const std::vector<AddCombatant>& recruits) {
    const std::vector<Side> sides = draft.state().sides;
    if (draft.state().lastCombatant != 0 || sides.size() != 2 || sides[0].name != translate("Red") ||
        sides[1].name != translate("Blue") || recruits.empty() ||
        std::ranges::any_of(recruits,
                            [&](const AddCombatant& each) { return draft.state().sideNamed(each.side) != nullptr; })) {
        return;
    }
    const auto nameOf = [](const AddCombatant& recruit) {
        return nameFrom(recruit.side, translate("name of the side"));
    };
    const std::string first = nameOf(recruits.front());
    const auto other =
        std::ranges::find_if(recruits, [&](const AddCombatant& each) { return folded(nameOf(each)) != folded(first); });
    if (other != recruits.end()) {
        draft.record(SideRenamed{sides[0].id, first});
        draft.record(SideRenamed{sides[1].id, nameOf(*other)});
    }
}

void promote(Draft& draft, CombatantId who) {
    const auto was = draft.state().combatant(who);
    const RuleSet& rules = draft.rules(was->rules);
    const Value rank = nextRankOf(rules, *was);
    if (isBlank(rank)) {
        refuse("{} has no higher rank for {}. Change its fields by hand instead.", rules.name, was->name);
    }
    ServiceStatus service = was->service;
    ++service.promotions;
    draft.record(ServiceSet{who, service});
    draft.setFields(who, {{rules.hosting.rankField, rank}});
}

void edit(Draft& draft, const EditCombatant& command) {
    const auto was = draft.state().combatant(command.who);
    const CombatantEdited is{command.who,
                             command.name ? nameFrom(*command.name, translate("name")) : was->name,
                             command.side ? sideFor(draft, *command.side) : was->side,
                             command.hidden.value_or(was->hidden),
                             command.plural.value_or(was->plural),
                             command.notes ? noteFrom(*command.notes) : was->notes};
    if (is != unedited(*was)) {
        draft.record(is);
    }
    if (command.presence) {
        setPresence(draft, command.who, *command.presence);
    }
    if (command.placing) {
        placeInBattle(draft, command.who, *command.placing);
    }
    draft.setFields(command.who, command.fields);
    if (command.promotes) {
        promote(draft, command.who);
    }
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

} // namespace

void playCommand(Draft& draft, const AddCombatant& command) {
    addCombatant(draft, command);
}

void playCommand(Draft& draft, const EditCombatant& command) {
    playCommand(draft, EditMany{{command}});
}

void playCommand(Draft& draft, const EditMany& command) {
    const State before = draft.state();
    for (const EditCombatant& each : command.edits) {
        edit(draft, each);
    }
    followRenamedGroups(draft, before);
}

void playCommand(Draft& draft, const AddCombatants& command) {
    takeOverUnnamedSides(draft, command.combatants);
    std::vector<CombatantId> ids;
    ids.reserve(command.combatants.size());
    for (const AddCombatant& recruit : command.combatants) {
        ids.push_back(addCombatant(draft, recruit));
    }
    for (const AddCombatants::Link& link : command.links) {
        draft.record(FieldSet{ids.at(link.from), link.field, ids.at(link.to)});
    }
    PlanBattle plan;
    for (const auto& [who, turn] : command.arrivals) {
        if (turn > draft.state().turn.number) {
            plan.added.push_back({.turn = turn, .arrives = ids.at(who)});
        }
    }
    playCommand(draft, plan);
}

void playCommand(Draft& draft, const DuplicateCombatant& command) {
    const auto original = draft.state().combatant(command.who);
    AddCombatant copy{nextName(draft.state(), original->name),
                      draft.sideName(original->side),
                      draft.rulesInUse(original->rules),
                      original->fields,
                      original->hidden,
                      original->isAway() ? Presence::Elsewhere : original->service.presence,
                      original->plural,
                      original->notes};
    std::erase_if(copy.fields, [&](const auto& field) { return copy.rules->variable(field.first).internal; });
    addCombatant(draft, copy);
}

void playCommand(Draft& draft, const RemoveCombatants& command) {
    if (const auto unseen = unseenIn(draft);
        std::ranges::any_of(command.who, [&](CombatantId who) { return unseen.contains(who); })) {
        draft.record(SecretKept{}); // What it did is still not known.
    }
    for (const CombatantId who : command.who) {
        const Combatant& leaving = *draft.state().combatant(who);
        if (const BattleState& battle = draft.state().battle; battle.stage == Stage::Fighting &&
                                                              battle.briefOf(leaving.side).breakPoint > 0 &&
                                                              !leaving.service.missing && hasSuffered(draft, leaving)) {
            refuse("The losses of {} count towards its side’s break point. Send it elsewhere to take it off the table, "
                   "or remove it after the battle.",
                   leaving.name);
        }
        draft.record(CombatantRemoved{draft.state().combatant(who)->id});
    }
    const auto reminders = draft.state().battle.reminders;
    for (const Reminder& reminder : reminders) {
        if (reminder.arrives && reminder.turn > draft.state().turn.number && draft.find(*reminder.arrives) == nullptr) {
            draft.record(ReminderRemoved{reminder.id});
        }
    }
    const auto roster = draft.state().roster;
    for (const auto& other : roster) {
        for (const auto& [id, value] : other->fields) {
            if (const auto* link = std::get_if<CombatantId>(&value); link != nullptr && draft.find(*link) == nullptr) {
                draft.record(FieldSet{other->id, id, {}});
            }
        }
    }
}

void playCommand(Draft& draft, const AddSide& command) {
    requireUnused(draft.state(), command.name, {});
    sideFor(draft, command.name);
}

void playCommand(Draft& draft, const EditSide& command) {
    const Side was = draft.state().side(command.side);
    if (command.addOn && !draft.rulesInUse(command.addOn->id)) {
        playCommand(draft, TakeRules{command.addOn});
    }
    if (const std::string name = nameFrom(command.name.value_or(was.name), translate("name of the side"));
        name != was.name) {
        requireUnused(draft.state(), name, was.id);
        draft.record(SideRenamed{was.id, name});
    }
    playCommand(draft, SetBodyFields{{was.id}, command.fields});
}

void playCommand(Draft& draft, const SetBodyFields& command) {
    if (!contains(bodiesOf(draft, command.of.level()), command.of)) {
        refuse("There is no such side or group in the battle. Choose another.");
    }
    for (const auto& [rules, values] : command.fields) {
        for (const auto& [id, value] : values) {
            draft.setField(command.of, draft.rules(rules), id, value);
        }
    }
}

void playCommand(Draft& draft, const RemoveSide& command) {
    const Side& side = draft.state().side(command.side);
    for (const auto& member : draft.state().roster) {
        if (member->side == side.id) {
            refuse("{} is still on the side {}. Move or remove everyone on it first.", member->name,
                   inQuotes(side.name));
        }
    }
    draft.record(SideRemoved{command.side});
}

void playCommand(Draft& draft, const SetOptions& command) {
    if (!draft.rulesInUse(command.rules->id)) {
        playCommand(draft, TakeRules{command.rules});
    }
    const RuleSet& rules = draft.adopt(command.rules);
    for (const auto& [id, value] : command.options) {
        const Variable& option = variableIn(rules.options, id, translate("option of {}", rules.name));
        option.check(value);
        if (const Value current = draft.option(rules.id, id); value != (isBlank(current) ? option.initial : current)) {
            draft.record(OptionSet{rules.id, id, value});
        }
    }
}

void playCommand(Draft& draft, const SetUpBattle& command) {
    for (const std::string& side : command.sides) {
        sideFor(draft, side);
    }
    for (const SetOptions& options : command.rules) {
        playCommand(draft, options);
    }
    for (const AddCombatant& recruit : command.combatants) {
        addCombatant(draft, recruit);
    }
}

void playCommand(Draft& draft, const NamePlayer& command) {
    const PlayerName player{command.player.of, oneLine(command.player.name, translate("name of the player"))};
    std::ignore = draft.state().side(player.of.side);
    if (player.name != draft.state().playerOf(player.of)) {
        draft.record(PlayerNamed{player});
    }
}

} // namespace standfast
