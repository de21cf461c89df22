#include "campaign/revision.h"

#include "base/lookup.h"
#include "base/result.h"

#include <algorithm>

namespace standfast {
namespace {

/// Calls `change` for each value that the revision altered and nothing since has.
template <class Change>
void merge(const Values& old, const Values& revised, const Values& present, const Change& change) {
    Values either = revised;
    either.insert(old.begin(), old.end());
    for (const auto& each : either) {
        const std::string& id = each.first;
        if (valueOf(revised, id) != valueOf(old, id) && valueOf(present, id) == valueOf(old, id)) {
            change(id, valueOf(revised, id));
        }
    }
}

void mergeCombatant(Draft& draft, const Combatant& old, const Combatant& revised) {
    const auto present = draft.state().combatant(old.id);
    std::set<std::string> changed;
    merge(old.fields, revised.fields, present->fields, [&](const std::string& id, const Value& value) {
        const auto* link = std::get_if<CombatantId>(&value);
        draft.record(FieldSet{old.id, id, link != nullptr && draft.find(*link) == nullptr ? Value() : value});
        changed.insert(id);
    });
    merge(old.turnInputs, revised.turnInputs, present->turnInputs,
          [&](const std::string& id, const Value& value) { draft.record(TurnInputSet{old.id, id, value}); });
    if (revised.statusTurn != old.statusTurn && present->statusTurn == old.statusTurn) {
        draft.record(StatusDated{old.id, revised.statusTurn});
    }
    for (const std::string& test : revised.tookThisTurn) {
        if (!present->tookThisTurn.contains(test)) {
            draft.record(TestTaken{old.id, test});
        }
    }
    draft.settle(old.id, std::move(changed));
}

void mergeInto(Draft& draft, const State& old, const State& revised) {
    for (const auto& each : revised.roster) {
        if (const auto& was = old.combatant(each->id); was != each && draft.find(each->id) != nullptr) {
            mergeCombatant(draft, *was, *each);
        }
    }
    for (const RulesInUse& used : revised.rules) {
        for (const Values& phrase : used.phrases) {
            if (!contains(withId(draft.state().rules, used.id)->phrases, phrase)) {
                draft.record(PhraseKept{used.id, phrase});
            }
        }
        for (const Side& each : revised.sides) {
            if (const Side* present = withId(draft.state().sides, each.id)) {
                const auto of = [&](const Side& side) {
                    return side.fields.contains(used.id) ? side.fields.at(used.id) : Values();
                };
                merge(of(old.side(each.id)), of(each), of(*present), [&](const std::string& id, const Value& value) {
                    draft.record(SideFieldSet{each.id, used.id, id, value});
                });
            }
        }
    }
}

/// The new orders with the original's dice. Tells whether any outcome is newly forced.
bool keepDice(std::vector<Order>& orders, const std::vector<Order>& originals) {
    bool overrules = false;
    for (Order& order : orders) {
        const auto original = std::ranges::find(originals, order.who, &Order::who);
        if (orders.size() != originals.size() || original == originals.end() || original->test != order.test) {
            refuse("An amendment keeps the same test and the same combatants. To change those, undo it.");
        }
        order.kept = original->kept;
        order.rules = original->rules;
        if (order.forced != original->forced) {
            overrules = true;
        } else if (order.given != original->given) {
            order.forced.clear(); // With new factors, the dice speak again.
        }
    }
    return overrules;
}

} // namespace

std::variant<Entry, DieWanted> revise(Draft& draft, const Revise& command, DiceSource& dice) {
    const Entry& original = command.original.entry;
    const State present = draft.state();
    TakeTests again{.orders = command.orders, .together = original.together, .secret = original.headline.secret};
    const bool overrules = keepDice(again.orders, original.orders);
    if (std::ranges::is_permutation(again.orders, original.orders)) {
        return Entry{};
    }
    again.rules = draft.rulesInUse(original.orders.front().rules);

    const Situation before(command.original.before, draft.book());
    Draft old(before);
    TypedDice none({});
    takeTests(old, {.orders = original.orders, .together = original.together, .rules = again.rules}, none);
    Draft revised(before);
    auto taken = takeTests(revised, again, dice);
    auto* entry = std::get_if<Entry>(&taken);
    if (entry == nullptr) {
        return taken;
    }
    mergeInto(draft, old.state(), revised.state());
    entry->events = draft.events();
    entry->replaces = original.headline.id;
    entry->reason = oneLine(command.reason, say("reason"));
    entry->changes = changesBetween(present, draft);
    const std::string what = join({overrules ? say("Overruled") : say("Amended"), entry->reason}, ": ");
    entry->headline.detail =
        overrules && entry->orders.size() == 1 ? what : join({what, entry->headline.detail}, " · ");
    return taken;
}

} // namespace standfast
