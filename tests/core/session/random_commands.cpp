#include "core/session/random_commands.h"

#include "base/lookup.h"
#include "campaign/queries/bodies.h"
#include "campaign/queries/ground.h"
#include "campaign/queries/owed_tests.h"
#include "campaign/queries/programmed.h"
#include "campaign/tables/table_text.h"
#include "map/forces.h"
#include "map/road_list.h"
#include "rulefile/rule_file.h"
#include "support/any_value.h"

namespace standfast::test {
namespace {

bool oneIn(int count) {
    return anyFrom(1, count) == 1;
}

Values anyGiven(const RuleSet& rules, const Table& test, const State& state) {
    Values given;
    for (const std::string& id : test.inputs) {
        if (const Variable& input = rules.variable(id); !input.rating && oneIn(4)) {
            given[id] = input.kind == Kind::Link ? Value(anyOf(state.roster)->id) : anyValueOf(input);
        }
    }
    return given;
}

Values anyOneOf(const std::vector<Variable>& variables) {
    const Variable* chosen = variables.empty() ? nullptr : &anyOf(variables);
    return chosen == nullptr ? Values() : Values{{chosen->id, anyValueOf(*chosen)}};
}

Command anyTest(const Situation& situation, const Combatant& someone) {
    const RuleSet& rules = situation.rules(someone.rules);
    const Table& test = oneIn(2) ? likeliestTestFor(situation, someone) : anyOf(rules.tables);
    TakeTests tests{.secret = oneIn(9)};
    if (oneIn(12)) {
        tests.requests = owedRequests(situation, someone.side);
        return tests;
    }
    tests.together = oneIn(6);
    for (const CombatantId who : tests.together ? groupOf(situation, someone) : std::vector{someone.id}) {
        tests.requests.push_back({.who = who, .test = test.id, .given = anyGiven(rules, test, situation.state())});
    }
    return tests;
}

/// One of those that go with add-ons, tables and the order of moves.
Command anyCommandOfTheTurn(const Situation& situation, const Combatant& someone) {
    const Rules addOn = anyOf(builtInAddOns());
    const std::string name = oneIn(2) ? "Deck" : "Table";
    ChanceTable table =
        name == "Deck" ? readDeck("2x Quiet\nFog").table
                       : readTable("1 Fog\n2 A [dead]\n3 B [prisoner]\n4 C [reserve]\n5-6 Sun [recover half]").table;
    table.name = name;
    table.timing = anyOf(enumTable<ChanceTable::Timing>).value;
    const TurnOrder order{anyOf(enumTable<TurnOrder::Mode>).value, oneIn(2), oneIn(2)};
    const auto itsTest = [&]() -> Command {
        if (!contains(idsOf(situation.state().rules), addOn->id) || addOn->tables.empty()) {
            return TakeRules{addOn};
        }
        const Table& test = anyOf(addOn->tables);
        const auto who = test.level == Level::Combatant ? std::optional(someone.id) : std::nullopt;
        const Body of{test.level == Level::Side ? someone.side : SideId{}};
        Values given = anyGiven(*addOn, test, situation.state());
        if (contains(test.inputs, "target")) {
            given["target"] = anyOf(situation.state().roster)->id;
        }
        return TakeTests{.requests = {{.who = who, .rules = addOn->id, .test = test.id, .given = given, .of = of}},
                         .secret = oneIn(9)};
    };
    const std::vector<std::function<Command()>> makers{
        itsTest,
        itsTest,
        itsTest,
        itsTest,
        itsTest,
        [&] { return DropAddOn{addOn->id}; },
        [&] { return SetBodyFields{{}, {{addOn->id, anyOneOf(addOn->fieldsOf(Level::Battle))}}}; },
        [&] { return KeepTable{table}; },
        [&] { return KeepTable{table}; },
        [&] { return RemoveTable{name}; },
        [&] { return Consult{name, oneIn(9), oneIn(3) ? anyFrom(-3, 3) : 0}; },
        [&] { return Consult{"Deck"}; },
        [&] { return ShuffleDeck{"Deck"}; },
        [&] { return PlanBattle{.order = order, .orderNow = oneIn(2)}; },
    };
    return anyOf(makers)();
}

Command anyCommandOfTheGround(const Situation& situation, const Combatant& someone) {
    if (const auto orders = standingOrdersOf(situation, someone.side); !orders.empty() && oneIn(2)) {
        return CarryOut{someone.side, orders};
    }
    const Sector sector = anyOf(enumTable<Sector>).value;
    const std::vector<std::function<Command()>> makers{
        [&] {
            return PlanBattle{.sectors = {{sector, "the hill", anyOf(enumTable<Ground>).value}},
                              .clearsField = oneIn(9)};
        },
        [&] { return PlanBattle{.objectives = {{.name = "Hill", .placing = Placing{sector}}}}; },
        [&] { return PlanBattle{.blinds = {{someone.side, {}, sector}}}; },
        [&] { return EditCombatant{.who = someone.id, .placing = oneIn(6) ? Placing() : Placing{sector}}; },
        [&] { return CarryOut{someone.side, standingOrdersOf(situation, someone.side), oneIn(9)}; },
        [&] { return oneIn(2) ? Command(BeginSelfPlay{}) : EndSelfPlay{situation.state()}; },
    };
    return anyOf(makers)();
}

/// It soon comes to a meeting, as the map is small.
Command anyCommandOfTheMap(const Situation& situation, const Combatant& someone) {
    const CampaignMap& map = *situation.state().map;
    if (map.places.size() < 2) {
        return readRoadList("Ashby - Bridge 1\nBridge - Corbeau 2", map);
    }
    const std::string place = anyOf(map.places).name;
    if (contains(unassignedIn(situation), someone.id) && (map.forces.size() < 3 || oneIn(4))) {
        return EditMap{
            .forces = {{.name = "Force " + idText(someone.id), .at = place, .members = std::vector{someone.id}}}};
    }
    if (!openMeetings(situation).empty() && !oneIn(4)) {
        if (situation.state().battle.stage != Stage::SettingUp && !isFightingMeeting(situation.state()) && oneIn(2)) {
            return NextBattle{};
        }
        return oneIn(2) ? Command(JoinBattle{}) : AvoidBattle{oneIn(3) ? std::nullopt : std::optional(someone.side)};
    }
    const Force force = map.forces.empty() ? Force() : anyOf(map.forces);
    const std::vector<std::function<Command()>> makers{
        [&] { return March{force.name, place}; },
        [&] { return PassDays{anyFrom(1, 9)}; },
        [&] { return PassDays{}; },
        [&] { return Recuperate{{force.id}}; },
        [&] {
            return EditMap{.places = {{.name = place, .holder = someone.side, .removes = oneIn(4)}},
                           .calendar = {.events = oneIn(2) ? "Table" : ""}};
        },
        [&] {
            return EditMap{
                .roads = {{place, anyOf(map.places).name, oneIn(4) ? std::nullopt : std::optional(anyFrom(1, 3))}}};
        },
        [&] {
            return EditMap{.forces = {{.name = force.name, .at = place, .disbands = oneIn(5)}}, .putsAway = oneIn(20)};
        },
    };
    return anyOf(makers)();
}

Command anySoloCommand(const Session& session, const Combatant& someone) {
    const Rules generals = *std::ranges::find(builtInAddOns(), "generals", &RuleSet::id);
    if (oneIn(4)) {
        const std::vector<EntryId> notes = session.file().find({.kinds = noteKinds});
        if (notes.empty()) {
            return AddNote{.text = "Rain", .date = "May"};
        }
        const Entry note = orRefuse(session.noteToEdit(anyOf(notes)));
        AddNote version = versionOf(note);
        version.text += "é";
        return EditNote{note, oneIn(3) ? std::nullopt : std::optional(version)};
    }
    if (programmeOf(session.situation(), someone.side) != nullptr && !oneIn(5)) {
        return PlaySide{someone.side, oneIn(9), playsOnGround(session.situation(), someone.side) && oneIn(2)};
    }
    Values fields = anyOneOf(generals->sideFields);
    fields["programmed"] = true;
    return EditSide{someone.side, {}, {{generals->id, fields}}, generals};
}

Command anyOtherCommand(const Session& session, const Combatant& someone) {
    const State& state = session.situation().state();
    const Rules rules = session.situation().rulesInUse(someone.rules);
    const Combatant& other = *anyOf(state.roster);
    const SideId side = anyOf(state.sides).id;
    EditCombatant edit{.who = someone.id,
                       .hidden = oneIn(4),
                       .fields = anyOneOf(rules->fields),
                       .presence = oneIn(5) ? anyOf(presenceChoices) : Presence::Present};
    const std::vector<std::function<Command()>> makers{
        [&] { return anyRecruit(rules); },
        [&] { return edit; },
        [&] { return EditCombatant{.who = someone.id, .fields = {{"group", oneIn(2) ? "Van" : "Rear"}}}; },
        [&] { return EditMany{{edit, {.who = other.id, .name = "Légère", .side = state.side(side).name}}}; },
        [&] { return AddCombatants{.combatants = {anyRecruit(rules), anyRecruit(rules)}}; },
        [&] { return SetUpBattle{.sides = {"Red", "Green"}, .combatants = {anyRecruit(anyOf(builtInRules()))}}; },
        [&] { return DuplicateCombatant{someone.id}; },
        [&] { return RemoveCombatants{{someone.id}}; },
        [&] { return AddSide{fmt::format("Side {}", anyFrom(1, 99))}; },
        [&] {
            return EditSide{side, fmt::format("Side {}", anyFrom(1, 99)), {{rules->id, anyOneOf(rules->sideFields)}}};
        },
        [&] { return RemoveSide{state.sides.back().id}; },
        [&] { return SetOptions{rules, anyOneOf(rules->options)}; },
        [&] { return TakeRules{loadRules(rules->text + "# changed\n", "")}; },
        [&] { return FreeRoll{"2d6"}; },
        [&] { return AddNote{.text = "é", .bookmark = oneIn(3), .photo = oneIn(3) ? "\xFF\xD8\xFF" : ""}; },
        [&] { return NextSide{oneIn(3)}; },
        [&] { return ShowSecrets{}; },
        [&] {
            return EditStory{{state.battle.number},
                             oneIn(3) ? std::nullopt : std::optional<std::string>("So it began.")};
        },
        [&] {
            return PlanBattle{
                side, state.turn.number + 3, {{.turn = state.turn.number + anyFrom(1, 2), .arrives = other.id}}, {1}};
        },
        [&] { return NextTurn{}; },
        [&] { return NextBattle{state.battle.next}; },
        [&] { return DescribeBattle{state.battle.number, {.name = someone.name, .winner = side}}; },
        [&] { return state.battle.isOver() ? Command(FightOn{}) : FinishBattle{{.winner = side}}; },
        [&] { return DescribeNextBattle{{.name = other.name}}; },
        [&] {
            return PlanBattle{.objectives = {{.name = oneIn(2) ? "Hill" : "Ford",
                                              .points = anyFrom(0, 3),
                                              .holder = oneIn(4) ? SideId{} : side,
                                              .removes = oneIn(6)}}};
        },
        [&] { return PlanBattle{.briefs = {{side, "Hold on", oneIn(3) ? 0 : anyFrom(1, 60)}}}; },
        [&] { return NamePlayer{{{side, oneIn(2) ? "" : "Van"}, oneIn(3) ? "" : "Ann"}}; },
        [&] { return EditCombatant{.who = someone.id, .promotes = true}; },
        [&] { return Aftermath{.action = anyOf(enumTable<Aftermath::Action>).value, .who = {someone.id}}; },
        [&] {
            return Aftermath{
                .action = anyOf(enumTable<Aftermath::Action>).value, .who = {someone.id, other.id}, .table = "Table"};
        },
    };
    return anyOf(makers)();
}

} // namespace

AddCombatant anyRecruit(const Rules& rules) {
    AddCombatant recruit{fmt::format("{} {}", rules->id, anyFrom(1, 99)), oneIn(2) ? "Red" : "Blue", rules};
    for (const Variable& field : rules->fields) {
        if (field.required) {
            recruit.fields[field.id] = anyValueOf(field);
        }
    }
    return recruit;
}

Command anyCommand(const Session& session) {
    const Combatant& someone = *anyOf(session.situation().state().roster);
    const TurnState& turn = session.situation().state().turn;
    if (turn.order.mode == TurnOrder::Mode::Bag && oneIn(5)) { // Chance alone seldom finds a chit to spend.
        return turn.draws.empty() ? Command(NextSide{}) : UseChit{someone.id};
    }
    const int choice = anyFrom(3, 21);
    if (choice > 18) {
        return anyCommandOfTheMap(session.situation(), someone);
    }
    if (choice > 16) {
        return anyCommandOfTheGround(session.situation(), someone);
    }
    if (choice > 14) {
        return anySoloCommand(session, someone);
    }
    if (choice > 10) {
        return anyCommandOfTheTurn(session.situation(), someone);
    }
    if (choice < 7) {
        return anyTest(session.situation(), someone);
    }
    return anyOtherCommand(session, someone);
}

Correction anyCorrection(const Session& session) {
    const State& state = session.situation().state();
    if (oneIn(3)) {
        const auto head = static_cast<int>(session.head().entry);
        return {anyFrom(std::max(1, head - 12), head), Correction::StrikeOut()};
    }
    if (const auto strikes = session.file().find({.battle = state.battle.number, .kinds = {EntryKind::Strike}});
        !strikes.empty() && oneIn(5)) {
        return {anyOf(strikes), Correction::PutBack()};
    }
    const auto tests =
        session.file().find({.battle = state.battle.number, .kinds = {EntryKind::Test, EntryKind::Step}});
    const EntryId id = tests.empty() ? 0 : anyOf(tests);
    const Amendable original = orRefuse(session.amendable(id));
    Correction::Amend edit{original.entry.requests};
    TestRequest& request = edit.requests.at(anyFrom(0, static_cast<int>(edit.requests.size()) - 1));
    const RuleSet& rules = original.before.rules(request.rules);
    const auto outcomes = rules.outcomesOf(rules.table(request.test));
    if (oneIn(5)) {
        edit.faces = {anyFrom(1, 6)};
    } else if (oneIn(2)) {
        request.forced = anyOf(outcomes)->id;
    } else if (!oneIn(6)) {
        request.given = anyGiven(rules, rules.table(request.test), original.before.state());
    }
    return {id != 0 ? id : original.entry.headline.id, edit};
}

} // namespace standfast::test
