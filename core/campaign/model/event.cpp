#include "campaign/model/event.h"

#include "base/lookup.h"
#include "base/result.h"

#include <algorithm>

namespace standfast {
namespace {

void closeMove(CombatantTurn& turn) {
    for (const auto& [id, carried] : turn.carried) {
        const Value now = valueOf(turn.inputs, id);
        if (std::holds_alternative<int>(now) && asNumber(now) > asNumber(carried)) {
            turn.inputs[id] = asNumber(now) - asNumber(carried);
        } else if (now == carried || std::holds_alternative<int>(now)) {
            turn.inputs.erase(id);
        }
    }
    turn.early = turn.inputs;
}

void reopenMove(CombatantTurn& turn) {
    for (const auto& [id, carried] : turn.carried) {
        if (const auto [place, fresh] = turn.inputs.emplace(id, carried);
            !fresh && std::holds_alternative<int>(carried)) {
            place->second = asNumber(place->second) + asNumber(carried);
        }
    }
    turn.early.clear();
}

class EventApplier {
public:
    explicit EventApplier(State& state) : state_(&state) {}

    void operator()(const RulesAdopted& event) const {
        if (RulesInUse* known = withId(state_->rules, event.rules)) {
            known->digest = event.digest;
        } else {
            state_->rules.push_back({.id = event.rules, .digest = event.digest});
        }
    }
    void operator()(const OptionSet& event) const { rules(event.rules).options[event.option] = event.value; }
    void operator()(const PhraseKept& event) const { rules(event.rules).phrases.push_back(event.phrase); }

    void operator()(const SideAdded& event) const {
        require(static_cast<int>(event.side) > state_->lastSide);
        state_->sides.push_back({.id = event.side, .name = event.name});
        state_->lastSide = static_cast<int>(event.side);
        joinInitiative(event.side);
    }
    void operator()(const SideRenamed& event) const { side(event.side).name = event.name; }
    void operator()(const SideRemoved& event) const {
        require(std::ranges::none_of(state_->roster, [&](const auto& each) { return each->side == event.side; }));
        std::erase_if(state_->sides, [&](const Side& each) { return each.id == event.side; });
        std::erase_if(state_->battle.bodies, [&](const BodyState& each) { return each.of.side == event.side; });
        std::erase(state_->turn.initiative, event.side);
        std::erase_if(state_->players, [&](const PlayerName& each) { return each.of.side == event.side; });
        (*this)(BriefSet{{event.side}});
        state_->map.edit().forget(event.side);
        std::erase_if(state_->battle.field.blinds, [&](const Blind& each) { return each.side == event.side; });
        for (Objective& each : state_->battle.objectives) {
            each.holder = each.holder == event.side ? SideId{} : each.holder;
        }
    }

    void operator()(const BodyFieldSet& event) const {
        editBody(event.of, event.rules, [&](BodyState& body) {
            if (isBlank(event.value)) {
                body.fields.erase(event.field);
            } else {
                body.fields[event.field] = event.value;
            }
        });
    }
    void operator()(const BodyTested& event) const {
        editBody(event.of, event.rules, [&](BodyState& body) {
            body.thisTurn.took.insert(event.test);
            body.took.insert(event.test);
        });
    }
    void operator()(const TracksRestored& event) const {
        const auto restore = [&](const BodyState& saved) {
            state_->battle.editBody(saved.of, saved.rules, [&](BodyState& body) {
                body.fields = saved.of.level() == Level::Side ? body.fields : saved.fields;
                body.took = saved.took;
                body.thisTurn.took = saved.thisTurn.took;
            });
        };
        for (const BodyState& each : std::vector(state_->battle.bodies)) {
            restore({each.of, each.rules});
        }
        std::ranges::for_each(event.tracks, restore);
    }
    void operator()(const TableKept& event) const {
        const std::string& name = event.kept.table->name;
        require(!event.kept.table->lines.empty());
        (state_->tableNamed(name) != nullptr ? table(name) : state_->tables.emplace_back()) = event.kept;
    }
    void operator()(const TableRemoved& event) const {
        state_->tables.erase(state_->tables.begin() + (&table(event.name) - state_->tables.data()));
    }
    void operator()(const TableConsulted& event) const {
        TableInPlay& kept = table(event.name);
        require(kept.table->lineFor(event.roll) != nullptr && !contains(kept.drawn, event.roll));
        if (kept.table->isDeck()) {
            kept.drawn.push_back(event.roll);
        }
        kept.turn = state_->turn.number;
        kept.shown = event.secret ? kept.table->noRoll() : event.roll;
    }
    void operator()(const DeckShuffled& event) const { table(event.name).drawn.clear(); }
    void operator()(const TurnOrderSet& event) const {
        state_->nextOrder = event.order;
        if (event.now) {
            state_->turn = {state_->turn.number, event.order};
        }
    }
    void operator()(const InitiativeSettled& event) const { state_->turn.initiative = event.sides; }
    void operator()(const MoveDrawn& event) const {
        state_->turn.draws.push_back(event.draw);
        state_->turn.moving = event.draw.side == SideId{} ? state_->turn.moving : event.draw.side;
    }
    void operator()(const RulesDropped& event) const {
        require(std::ranges::none_of(state_->roster, [&](const auto& each) { return each->rules == event.rules; }));
        std::erase_if(state_->rules, [&](const RulesInUse& each) { return each.id == event.rules; });
        std::erase_if(state_->battle.bodies, [&](const BodyState& each) { return each.rules == event.rules; });
    }
    void operator()(const SideTested& event) const {
        editBody({side(event.side).id}, event.rules, [](BodyState& body) { ++body.thisTurn.tests; });
    }
    void operator()(const SideMoves& event) const { state_->turn.moving = side(event.side).id; }

    void operator()(const CombatantAdded& event) const {
        const Combatant& added = event.combatant;
        require(static_cast<int>(added.id) > state_->lastCombatant && withId(state_->sides, added.side) != nullptr &&
                withId(state_->rules, added.rules) != nullptr);
        state_->roster.emplace_back(added);
        state_->lastCombatant = static_cast<int>(added.id);
    }
    void operator()(const CombatantEdited& event) const {
        Combatant& edited = combatant(event.who);
        edited.name = event.name;
        edited.side = side(event.side).id;
        edited.hidden = event.hidden;
        edited.plural = event.plural;
        edited.notes = event.notes;
    }

    void operator()(const CombatantRestored& event) const {
        const Combatant& restored = event.combatant;
        require(static_cast<int>(restored.id) <= state_->lastCombatant);
        auto& roster = state_->roster;
        const auto place = std::ranges::lower_bound(roster, restored.id, {}, [](const auto& each) { return each->id; });
        if (place != roster.end() && (*place)->id == restored.id) {
            *place = Shared(restored);
        } else {
            roster.emplace(place, restored);
        }
    }

    void operator()(const SideRestored& event) const {
        require(static_cast<int>(event.side.id) <= state_->lastSide);
        auto& sides = state_->sides;
        std::erase_if(sides, [&](const Side& each) { return each.id == event.side.id; });
        sides.insert(std::ranges::lower_bound(sides, event.side.id, {}, &Side::id), {event.side.id, event.side.name});
        joinInitiative(event.side.id);
        for (const RulesInUse& used : state_->rules) {
            editBody({event.side.id}, used.id, [&](BodyState& body) {
                body.fields = event.side.fields.contains(used.id) ? event.side.fields.at(used.id) : Values();
                std::erase_if(body.fields, [](const auto& field) { return isBlank(field.second); });
                body.thisTurn.tests = event.side.tests.contains(used.id) ? event.side.tests.at(used.id) : 0;
            });
        }
    }

    void operator()(const OutcomeTaken& event) const { combatant(event.who).thisTurn.outcome = event.outcome; }
    void operator()(const FirstSideSet& event) const { state_->battle.firstSide = event.side; }
    void operator()(const LastTurnSet& event) const { state_->battle.lastTurn = event.turn; }
    void operator()(const ReminderAdded& event) const { state_->battle.reminders.push_back(event.reminder); }

    void operator()(const ReminderRemoved& event) const {
        std::erase_if(state_->battle.reminders, [&](const Reminder& each) { return each.id == event.id; });
    }

    void operator()(const SecretKept& /*event*/) const { state_->battle.hasSecrets = true; }
    void operator()(const SecretsShown& /*event*/) const { state_->battle.hasSecrets = false; }
    void operator()(const CombatantRemoved& event) const {
        std::erase_if(state_->roster, [&](const auto& each) { return each->id == event.who; });
    }
    void operator()(const FieldSet& event) const { combatant(event.who).fields[event.field] = event.value; }
    void operator()(const StatusDated& event) const { combatant(event.who).thisBattle.statusTurn = event.turn; }
    void operator()(const TurnInputSet& event) const {
        if (isBlank(event.value)) {
            combatant(event.who).thisTurn.inputs.erase(event.input);
            combatant(event.who).thisTurn.carried.erase(event.input);
        } else {
            combatant(event.who).thisTurn.inputs[event.input] = event.value;
        }
    }
    void operator()(const TestTaken& event) const {
        combatant(event.who).thisTurn.took.insert(event.test);
        combatant(event.who).thisBattle.took.insert(event.test);
        state_->battle.stage = std::max(state_->battle.stage, Stage::Fighting);
    }

    void operator()(const TurnBegun& event) const {
        state_->turn = {event.turn, state_->nextOrder};
        state_->battle.stage = Stage::Fighting;
        for (BodyState& each : state_->battle.bodies) {
            each.thisTurn = {};
        }
        std::erase_if(state_->battle.bodies, std::mem_fn(&BodyState::isEmpty));
        for (auto& each : state_->roster) {
            if (each->thisTurn != CombatantTurn()) {
                each.edit().thisTurn = {};
            }
        }
    }
    void operator()(const BattleBegun& event) const {
        (*this)(TurnBegun{1});
        state_->battle = {event.battle};
        for (TableInPlay& each : state_->tables) {
            each = {each.table};
        }
        for (auto& each : state_->roster) {
            each.edit().thisBattle = {};
        }
    }

    void operator()(const BattleDescribed& event) const {
        BattleState& battle = state_->battle;
        if (event.battle != battle.number) {
            return;
        }
        battle.card = event.card;
        if (event.setsStage && (event.card.isDecided() || battle.isOver())) {
            battle.stage = event.card.isDecided() ? Stage::Over : Stage::Fighting;
        }
    }

    void operator()(const MoveEnded& event) const {
        if (event.undone ? state_->turn.moved.erase(event.side) == 0 : !state_->turn.moved.insert(event.side).second) {
            return;
        }
        for (auto& each : state_->roster) {
            if (each->side == event.side && (!each->thisTurn.inputs.empty() || !each->thisTurn.carried.empty())) {
                event.undone ? reopenMove(each.edit().thisTurn) : closeMove(each.edit().thisTurn);
            }
        }
    }

    void operator()(const InputCarried& event) const {
        CombatantTurn& turn = combatant(event.who).thisTurn;
        turn.inputs[event.input] = turn.carried[event.input] = event.value;
    }

    void operator()(const ObjectivesSet& event) const { state_->battle.objectives = event.objectives; }

    void operator()(const BriefSet& event) const {
        auto& briefs = state_->battle.briefs;
        std::erase_if(briefs, [&](const Brief& each) { return each.side == event.brief.side; });
        if (event.brief != Brief{event.brief.side}) {
            briefs.insert(std::ranges::lower_bound(briefs, event.brief.side, {}, &Brief::side), event.brief);
        }
    }

    void operator()(const GroupRenamed& event) const {
        const Body renamed{event.group.side, event.name};
        require(event.group.level() == Level::Group && renamed.level() == Level::Group);
        auto& bodies = state_->battle.bodies;
        std::erase_if(bodies, [&](const BodyState& each) { return each.of == renamed; });
        for (BodyState& each : bodies) {
            each.of = each.of == event.group ? renamed : each.of;
        }
        std::ranges::sort(bodies, {}, [](const BodyState& each) { return std::tie(each.of, each.rules); });
        (*this)(PlayerNamed{{renamed, state_->playerOf(event.group)}});
        (*this)(PlayerNamed{{event.group}});
        for (Draw& card : state_->turn.draws) {
            card.group = Body{card.side, card.group} == event.group ? event.name : card.group;
        }
    }

    void operator()(const PlayerNamed& event) const {
        auto& players = state_->players;
        std::erase_if(players, [&](const PlayerName& each) { return each.of == event.player.of; });
        if (!event.player.name.empty()) {
            players.insert(std::ranges::lower_bound(players, event.player.of, {}, &PlayerName::of), event.player);
        }
    }

    void operator()(const ChitUsed& event) const {
        auto& draws = state_->turn.draws;
        require(event.place >= 0 && event.place < std::ssize(draws));
        for (Draw& each : draws) {
            each.who = each.who == event.who ? std::nullopt : each.who;
        }
        draws[event.place].who = event.who;
    }

    void operator()(const BattlefieldSet& event) const { state_->battle.field = event.field; }

    void operator()(const CombatantPlaced& event) const {
        Combatant& placed = combatant(event.who);
        placed.thisBattle.position = event.position;
        placed.thisTurn.marched = placed.thisTurn.marched || event.marched;
    }

    void operator()(const OrderSet& event) const { combatant(event.who).thisTurn.order = event.order; }

    void operator()(const MapChanged& event) const { applyChange(state_->map.edit(), event); }

    void operator()(const MeetingJoined& event) const { state_->battle.meeting = event.fought; }

    void operator()(const PassageSet& event) const {
        auto& passages = state_->passages;
        const Passage& set = event.passage;
        std::erase_if(passages, [&](const Passage& each) { return each.key == set.key; });
        if (set.words || !set.photos.empty()) {
            passages.insert(std::ranges::lower_bound(passages, set.key, {}, &Passage::key), set);
        }
    }

    void operator()(const StageSet& event) const { state_->battle.stage = event.stage; }

    void operator()(const NextBattleDescribed& event) const { state_->battle.next = event.card; }

    void operator()(const ServiceSet& event) const { combatant(event.who).service = event.service; }

    void operator()(const VariableDropped& event) const {
        if (event.who) {
            combatant(*event.who).fields.erase(event.variable);
        } else if (event.side) {
            (*this)(BodyFieldSet{{*event.side}, event.rules, event.variable});
        } else {
            rules(event.rules).options.erase(event.variable);
        }
    }

    void operator()(const StateRestored& event) const { *state_ = event.state; }

    void operator()(const RestOfStateRestored& event) const {
        State whole = event.state;
        whole.roster = std::move(state_->roster);
        whole.map = state_->map;
        *state_ = std::move(whole);
    }

private:
    static void require(bool consistent) {
        if (!consistent) {
            refuse("An event does not fit the roster before it.");
        }
    }

    [[nodiscard]] RulesInUse& rules(const std::string& id) const {
        RulesInUse* found = withId(state_->rules, id);
        require(found != nullptr);
        return *found;
    }

    void joinInitiative(SideId id) const {
        if (!state_->turn.initiative.empty() && !contains(state_->turn.initiative, id)) {
            state_->turn.initiative.push_back(id);
        }
    }
    [[nodiscard]] TableInPlay& table(const std::string& name) const {
        return state_->tables[&state_->table(name) - state_->tables.data()];
    }
    void editBody(const Body& of, const std::string& ruleSet, const std::function<void(BodyState&)>& edit) const {
        require(of.level() == Level::Battle || withId(state_->sides, of.side) != nullptr);
        state_->battle.editBody(of, rules(ruleSet).id, edit);
    }
    [[nodiscard]] Side& side(SideId id) const { return state_->sides[&state_->side(id) - state_->sides.data()]; }
    [[nodiscard]] Combatant& combatant(CombatantId id) const {
        return state_->roster[&state_->combatant(id) - state_->roster.data()].edit();
    }

    State* state_;
};

} // namespace

void applyEvent(State& state, const Event& event) {
    std::visit(EventApplier(state), event);
}

std::vector<Event> eventsBetween(const State& from, const State& to) {
    const auto restOf = [](State state) {
        state.roster.clear();
        state.map = {};
        return state;
    };
    std::vector<Event> events;
    for (const auto& each : from.roster) {
        if (to.find(each->id) == nullptr) {
            events.emplace_back(CombatantRemoved{each->id});
        }
    }
    if (State rest = restOf(to); rest != restOf(from)) {
        events.emplace_back(RestOfStateRestored{std::move(rest)});
    }
    if (from.map != to.map) {
        events.emplace_back(changeBetween(*from.map, *to.map));
    }
    for (const auto& each : to.roster) {
        if (const Combatant* was = from.find(each->id); was != &*each && (was == nullptr || *was != *each)) {
            events.emplace_back(CombatantRestored{*each});
        }
    }
    return events;
}

std::optional<CombatantId> subjectOf(const Event& event) {
    return std::visit(Overloaded{[](const CombatantAdded& added) { return std::optional(added.combatant.id); },
                                 [](const CombatantRestored& back) { return std::optional(back.combatant.id); },
                                 [](const auto& other) -> std::optional<CombatantId> {
                                     if constexpr (requires { other.who; }) {
                                         return other.who;
                                     }
                                     return std::nullopt;
                                 }},
                      event);
}

CombatantEdited unedited(const Combatant& combatant) {
    return {combatant.id, combatant.name, combatant.side, combatant.hidden, combatant.plural, combatant.notes};
}

} // namespace standfast
