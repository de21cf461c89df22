#include "campaign/commands/restate.h"

#include "base/lookup.h"
#include "base/result.h"
#include "campaign/commands/take_rules.h"

#include <map>
#include <set>

namespace standfast {
namespace {

/// False if it is no change of rules.
bool changeRules(Draft& draft, const Event& event) {
    if (const auto* adopted = std::get_if<RulesAdopted>(&event)) {
        playCommand(draft, TakeRules{draft.book().at(adopted->digest)});
        return true;
    }
    if (const auto* dropped = std::get_if<RulesDropped>(&event)) {
        playCommand(draft, DropAddOn{dropped->rules});
        return true;
    }
    return false;
}

/// A deck that has now run out is shuffled first. Gives false for a card that is out already, or a table that has gone.
bool consultAgain(Draft& draft, const TableConsulted& consulted) {
    const TableInPlay* kept = draft.state().tableNamed(consulted.name);
    if (kept == nullptr || kept->table->lineFor(consulted.roll) == nullptr) {
        return false;
    }
    if (kept->table->isDeck() && kept->cardsLeft() == 0) {
        draft.record(DeckShuffled{consulted.name});
    }
    if (contains(kept->drawn, consulted.roll)) {
        return false;
    }
    draft.record(consulted);
    return true;
}

} // namespace

void restate(Draft& draft, const std::vector<Event>& events) {
    std::map<CombatantId, std::set<std::string>> changed;
    const bool refits = holdsEvent<RulesAdopted, RulesDropped>(events) && !holdsEvent<CombatantAdded>(events);
    for (const Event& event : events) {
        if (const auto* consulted = std::get_if<TableConsulted>(&event)) {
            if (!consultAgain(draft, *consulted) && !holdsEvent<MapChanged>(events)) { // Days pass whatever the table.
                refuse("{} no longer has that to give.", consulted->name);
            }
        } else if (const auto* reached = std::get_if<StageSet>(&event)) {
            draft.reach(reached->stage);
        } else if (!changeRules(draft, event) && !(refits && subjectOf(event))) { // A change of rules refits afresh.
            draft.record(event);
            if (const auto* set = std::get_if<FieldSet>(&event)) {
                changed[set->who].insert(set->field);
            }
        }
    }
    for (const auto& [who, fields] : changed) {
        if (draft.find(who) != nullptr) {
            draft.applyConsequences(who, fields);
        }
    }
}

void restateRules(Draft& draft, const std::vector<Event>& events) {
    for (const Event& event : events) {
        changeRules(draft, event);
    }
}

void restateChance(Draft& draft, const std::vector<Event>& events) {
    const State& state = draft.state();
    for (const Event& event : events) {
        if (const auto* settled = std::get_if<InitiativeSettled>(&event)) {
            std::vector<SideId> sides = settled->sides;
            std::erase_if(sides, [&](SideId side) { return withId(state.sides, side) == nullptr; });
            for (const Side& side : state.sides) {
                if (!contains(sides, side.id)) {
                    sides.push_back(side.id);
                }
            }
            draft.record(InitiativeSettled{sides});
        } else if (const auto* consulted = std::get_if<TableConsulted>(&event)) {
            consultAgain(draft, *consulted);
        } else if (const auto* shuffled = std::get_if<DeckShuffled>(&event);
                   std::holds_alternative<MoveDrawn>(event) ||
                   (shuffled != nullptr && state.tableNamed(shuffled->name) != nullptr)) {
            draft.record(event);
        }
    }
}

} // namespace standfast
