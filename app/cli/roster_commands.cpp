#include "cli/commands.h"

#include "base/lookup.h"
#include "base/text.h"
#include "campaign/commands/group_names.h"
#include "campaign/queries/bodies.h"
#include "campaign/queries/owed_tests.h"
#include "campaign/queries/victory.h"
#include "narration/battle_plan.h"
#include "narration/roster_summary.h"
#include "narration/turn_text.h"
#include "narration/victory_text.h"

#include <fmt/format.h>

#include <algorithm>

namespace standfast::cli {
namespace {

Values readFields(const std::vector<std::string>& pairs, const RuleSet& rules) {
    return readValues(pairs, [&](std::string_view id) -> const Variable& {
        if (withId(rules.inputs, id) != nullptr) {
            refuse("{} is an input of a test, and is not kept on the roster. Give it to the test command.",
                   inQuotes(id));
        }
        return variableIn(rules.fields, id, translate("roster field of {}", rules.name));
    });
}

std::optional<bool> readFlag(const std::optional<std::string>& text, const char* name) {
    return text ? std::optional(asFlag(Variable{.id = name}.read(*text))) : std::nullopt;
}

std::optional<Plural> readPlural(const std::optional<std::string>& text) {
    const auto plural = text ? fromKey<Plural>(lowered(*text)) : std::nullopt;
    if (text && !plural) {
        refuse("--plural cannot be {}. Choose {}.", inQuotes(*text), listWithOr(keysOf<Plural>()));
    }
    return plural;
}

struct PresenceArguments {
    std::optional<std::string> presence;
    std::optional<std::string> reserve;

    void declare(Arguments& arguments) {
        arguments.may("--presence", presence, "present, reserve or elsewhere")
            .may("--reserve", reserve, "yes for reserve, or no for present");
    }

    [[nodiscard]] std::optional<Presence> read() const {
        if (presence && reserve) {
            refuse("Give either --presence or --reserve, and not both.");
        }
        if (const auto waits = readFlag(reserve, "--reserve")) {
            return *waits ? Presence::Reserve : Presence::Present;
        }
        const auto chosen = presence ? fromKey<Presence>(lowered(*presence)) : std::nullopt;
        if (presence && (!chosen || !contains(presenceChoices, *chosen))) {
            refuse("--presence cannot be {}. Choose present, reserve or elsewhere.", inQuotes(*presence));
        }
        return chosen;
    }
};

Json fieldsOf(const Situation& situation, const Body& body) {
    Json fields = Json::object();
    for (const RulesInUse& used : situation.state().rules) {
        fields.update(jsonOf(situation.rules(used.id).fieldsOf(body.level()), situation.state().fieldsOf(body, used.id),
                             situation));
    }
    return fields;
}

void listSide(Reply& reply, const Situation& situation, const Side& side) {
    std::vector<std::string> heading{side.name};
    for (const TonedText& note : sideNotesOf(situation, side.id)) {
        heading.push_back(note.text);
    }
    reply.line(join(heading, " · "));
    Json groups = Json::object();
    for (const Body& group : bodiesOf(situation, Level::Group)) {
        if (group.side == side.id) {
            groups[group.group] = fieldsOf(situation, group);
        }
    }
    Json players = Json::array();
    for (const PlayerName& each : situation.state().players) {
        if (each.of.side == side.id) {
            players.push_back({{"name", each.name}, {"group", each.of.group}});
        }
    }
    const Brief brief = situation.state().battle.briefOf(side.id);
    reply.json["sides"].push_back({{"name", side.name},
                                   {"fields", fieldsOf(situation, {side.id})},
                                   {"notes", std::vector(heading.begin() + 1, heading.end())},
                                   {"groups", groups},
                                   {"score", scoreOf(situation.state(), side.id)},
                                   {"briefing", brief.text},
                                   {"break_point", brief.breakPoint},
                                   {"broken", hasBroken(situation, side.id)},
                                   {"players", players}});
    situation.forEachOn(side.id, [&](const Combatant& combatant) {
        const RosterSummary summary = rosterSummaryOf(situation, combatant);
        const std::string owes = summary.owes.empty() ? "" : translate("owes {}", summary.owes);
        reply.line(fmt::format(
            "  {:<5} {:<24} {}", idText(combatant.id), combatant.name,
            join({summary.line, summary.badge ? summary.badge->text : "", summary.action.text, owes}, " · ")));
    });
}

struct AddCommand {
    std::string file;
    std::string name;
    std::vector<std::string> values;
    std::string ruleSet;
    std::string side;
    std::optional<std::string> hidden;
    PresenceArguments presence;
    std::optional<std::string> plural;
    std::optional<std::string> notes;
    std::optional<std::string> sector;

    void declare(Arguments& arguments) {
        arguments.file(file)
            .needs("NAME", name, "Its name")
            .values(values)
            .rules(ruleSet, "--rules")
            .needs("--side", side, "Its side, which is added if new")
            .may("--hidden", hidden, "yes keeps it off the table display")
            .may("--plural", plural, "Whether its name takes a plural verb: yes, no or auto")
            .may("--notes", notes, "Anything to remember of it")
            .may("--sector", sector, "Where it is on the battlefield; none for nowhere");
        presence.declare(arguments);
    }

    [[nodiscard]] Reply run(const Context& context) const {
        Session session = context.open(file);
        const Rules rules = orRefuse(session.findRules(ruleSet));
        Reply reply = context.perform(
            session,
            AddCombatant{name, side, rules, readFields(values, *rules), readFlag(hidden, "--hidden").value_or(false),
                         presence.read().value_or(Presence::Present), readPlural(plural).value_or(Plural::ByName),
                         notes.value_or(""), readPlacing(sector).value_or(Placing()).sector});
        const std::string id = idText(session.situation().state().roster.back()->id);
        reply.json["id"] = id;
        reply.text = id + ": " + reply.text;
        return reply;
    }
};

struct SetCommand {
    std::string file;
    std::string name;
    std::vector<std::string> values;
    std::optional<std::string> newName;
    std::optional<std::string> side;
    std::optional<std::string> hidden;
    PresenceArguments presence;
    std::optional<std::string> plural;
    std::optional<std::string> notes;
    std::optional<std::string> sector;
    bool promote = false;

    void declare(Arguments& arguments) {
        arguments.file(file)
            .name(name)
            .values(values)
            .may("--name", newName, "A new name")
            .may("--side", side, "A new side")
            .may("--hidden", hidden, "yes or no")
            .may("--plural", plural, "Whether its name takes a plural verb: yes, no or auto")
            .may("--notes", notes, "Anything to remember of it")
            .may("--sector", sector, "Where it is on the battlefield; none for nowhere")
            .may("--promote", promote, "Raise it by one of its rules' ranks");
        presence.declare(arguments);
    }

    [[nodiscard]] Reply run(const Context& context) const {
        Session session = context.open(file);
        const Combatant& combatant = session.situation().state().named(name);
        const Values fields = readFields(values, session.situation().rules(combatant.rules));
        if (fields.empty() && !newName && !side && !hidden && !presence.read() && !plural && !notes && !promote &&
            !sector) {
            refuse("Nothing was given to change. Give name=value, --name, --side, --hidden, --presence, --plural, "
                   "--sector or --notes.");
        }
        return context.perform(session,
                               EditCombatant{combatant.id, newName, side, readFlag(hidden, "--hidden"), fields,
                                             presence.read(), readPlural(plural), notes, promote, readPlacing(sector)});
    }
};

struct RemoveCommand {
    std::string file;
    std::string name;

    void declare(Arguments& arguments) { arguments.file(file).name(name); }

    [[nodiscard]] Reply run(const Context& context) const {
        Session session = context.open(file);
        return context.perform(session, RemoveCombatants{{session.situation().state().named(name).id}});
    }
};

struct SideCommand {
    std::string file;
    std::string name;
    std::vector<std::string> values;
    std::optional<std::string> newName;
    std::optional<std::string> briefing;
    std::optional<std::string> breakPoint;

    void declare(Arguments& arguments) {
        arguments.file(file)
            .needs("SIDE", name, "Its name")
            .values(values)
            .may("--name", newName, "A new name")
            .may("--briefing", briefing, "What this side alone is told")
            .may("--break-point", breakPoint, "It breaks on losing so many per cent; 0 for never");
    }

    [[nodiscard]] Reply run(const Context& context) const {
        Session session = context.open(file);
        const Situation& situation = session.situation();
        const Side* side = situation.state().sideNamed(name);
        const bool edits = newName || !values.empty();
        const bool briefs = briefing || breakPoint;
        if (!edits && !briefs) {
            return context.perform(session, AddSide{name});
        }
        if (side == nullptr) {
            refuse("There is no side called {}. Add it first, by giving its name alone.", inQuotes(name));
        }
        const EditSide edit{side->id, newName, readFieldsOf(Level::Side, values, situation)};
        const BriefEdit brief{side->id, briefing,
                              breakPoint ? std::optional(static_cast<int>(readCount(breakPoint, "--break-point")))
                                         : std::nullopt};
        Reply reply;
        orRefuse(session.inBulk([&] {
            reply = briefs ? context.perform(session, PlanBattle{.briefs = {brief}}) : reply;
            reply = edits ? context.perform(session, edit) : reply;
        }));
        return reply;
    }
};

struct PlayerCommand {
    std::string file;
    std::string side;
    std::string name;
    std::string group;

    void declare(Arguments& arguments) {
        arguments.file(file)
            .needs("SIDE", side, "Its name")
            .needs("PLAYER", name, "Empty for no one")
            .may("--group", group, "Only this group of the side");
    }

    [[nodiscard]] Reply run(const Context& context) const {
        Session session = context.open(file);
        const Body of{readSide(side, session.situation().state()), group};
        if (!contains(bodiesOf(session.situation(), of.level()), of)) {
            refuse("{} has no group called {} in the battle. Set group= for its members first.", side, inQuotes(group));
        }
        return context.perform(session, NamePlayer{{of, name}});
    }
};

struct RenameGroupCommand {
    std::string file;
    std::string side;
    std::string group;
    std::string name;

    void declare(Arguments& arguments) {
        arguments.file(file)
            .needs("SIDE", side, "Its name")
            .needs("GROUP", group, "As it is called now")
            .needs("NAME", name, "The new one");
    }

    [[nodiscard]] Reply run(const Context& context) const {
        Session session = context.open(file);
        const State& state = session.situation().state();
        const EditMany renaming = renamingOf(state, {readSide(side, state), group}, name);
        if (renaming.edits.empty()) {
            refuse("{} has no group called {}. The roster lists each unit’s group.", side, inQuotes(group));
        }
        return context.perform(session, renaming);
    }
};

struct OptionCommand {
    std::string file;
    std::string ruleSet;
    std::vector<std::string> values;

    void declare(Arguments& arguments) { arguments.file(file).rules(ruleSet).values(values); }

    [[nodiscard]] Reply run(const Context& context) const {
        Session session = context.open(file);
        const Rules rules = orRefuse(session.findRules(ruleSet));
        const Values options = readValues(values, [&](std::string_view id) -> const Variable& {
            return variableIn(rules->options, id, translate("option of {}", rules->name));
        });
        Reply reply = options.empty() ? Reply() : context.perform(session, SetOptions{rules, options});
        const RulesInUse* used = withId(session.situation().state().rules, rules->id);
        reply.json["options"] = jsonOf(rules->options, used != nullptr ? used->options : Values(), session.situation());
        if (options.empty()) {
            for (const auto& option : reply.json["options"].items()) {
                reply.line(option.key() + " = " + option.value().dump());
            }
        }
        return reply;
    }
};

struct RosterCommand {
    std::string file;
    std::optional<std::string> entry;

    void declare(Arguments& arguments) { arguments.file(file).may("--at", entry, "As it stood just after this entry"); }

    [[nodiscard]] Reply run(const Context& context) const {
        const Session session = context.open(file);
        const Situation situation =
            entry ? orRefuse(session.situationAt(readCount(entry, "--at"))) : session.situation();
        const State& state = situation.state();
        Reply reply{.json = {{"battle", state.battle.number},
                             {"turn", state.turn.number},
                             {"roster", Json::array()},
                             {"sides", Json::array()}}};
        reply.json["moving"] = state.sides.empty() ? Json() : Json(state.sideToMove()->name);
        reply.line(translate("{}: battle {}, turn {}", session.name(), state.battle.number, state.turn.number));
        reply.json["stage"] = keyOf(state.battle.stage);
        reply.json["tracks"] = fieldsOf(situation, {});
        reply.json["tables"] = Json::array();
        for (const TableInPlay& each : state.tables) {
            reply.json["tables"].push_back({{"name", each.table->name},
                                            {"dice", each.table->dice},
                                            {"cards_left", each.table->isDeck() ? Json(each.cardsLeft()) : Json()}});
        }
        const std::string left = movesLeftInWords(situation);
        if (const std::string more = join({left.empty() && !state.battle.isOver() ? "" : moveInWords(state), left,
                                           join(tracksInWords(situation, {}), " · ")},
                                          " · ");
            !more.empty()) {
            reply.line(more);
        }
        reply.json["objectives"] = Json::array();
        for (const Objective& each : state.battle.objectives) {
            reply.json["objectives"].push_back(
                {{"name", each.name},
                 {"points", each.points},
                 {"sector", each.sector ? Json(keyOf(*each.sector)) : Json()},
                 {"held_by", each.holder == SideId{} ? Json() : Json(situation.sideName(each.holder))}});
            reply.line(objectiveInWords(each, state));
        }
        reply.json["sectors"] = Json::array();
        for (std::size_t index = 0; index < state.battle.field.sectors.size(); ++index) {
            const Terrain& terrain = state.battle.field.sectors[index];
            reply.json["sectors"].push_back(
                {{"id", enumTable<Sector>.at(index).key}, {"name", terrain.name}, {"ground", keyOf(terrain.ground)}});
        }
        for (const std::string& line : planOfBattle(situation, PlanFor::Umpire).inWords()) {
            reply.line(line);
        }
        for (const Side& side : state.sides) {
            listSide(reply, situation, side);
        }
        for (const auto& each : state.roster) {
            reply.json["roster"].push_back(jsonOf(*each, situation));
            if (!each->isPresent()) {
                reply.line(fmt::format("{}: {} ({}, {})", shownText(each->service.presence), each->name,
                                       idText(each->id), situation.sideName(each->side)));
            }
        }
        return reply;
    }
};

} // namespace

void addRosterCommands(CommandList& commands) {
    commands.add<AddCommand>("add", "Add a combatant");
    commands.add<SetCommand>("set", "Change a combatant");
    commands.add<RemoveCommand>("remove", "Take a combatant off the roster");
    commands.add<SideCommand>("side", "Add a side, rename it or set its fields");
    commands.add<PlayerCommand>("player", "Name who plays a side or a group");
    commands.add<RenameGroupCommand>("rename-group", "Give a group another name, with all that it has");
    commands.add<OptionCommand>("option", "Set or show a rule set's options");
    commands.add<RosterCommand>("roster", "Show the roster");
}

} // namespace standfast::cli
