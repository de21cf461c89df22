#include "base/text.h"
#include "formats/samples.h"
#include "session/session.h"
#include "support/any_value.h"
#include "support/scratch.h"

#include <tuple>

namespace standfast::test {
namespace {

Values anyGiven(const RuleSet& rules, const Table& test, const State& state) {
    Values given;
    for (const std::string& id : test.inputs) {
        if (const Variable& input = rules.variable(id); !input.rating && anyFrom(0, 3) == 0) {
            given[id] = input.kind == Kind::Link ? Value(anyOf(state.roster)->id) : anyValueOf(input);
        }
    }
    return given;
}

Command anyRevision(const Session& session) {
    Revise revise{.original = orRefuse(session.revisable())};
    revise.orders = revise.original.entry.orders;
    Order& order = revise.orders.front();
    const RuleSet& rules = session.situation().rules(order.rules);
    const auto outcomes = rules.outcomesOf(rules.table(order.test));
    if (anyFrom(0, 1) == 0) {
        order.forced = anyOf(outcomes)->id;
    } else {
        order.given = anyGiven(rules, rules.table(order.test), revise.original.before);
    }
    return revise;
}

Command anyCommand(const Session& session) {
    const State& state = session.situation().state();
    const Combatant& someone = *anyOf(state.roster);
    const RuleSet& rules = session.situation().rules(someone.rules);
    const Table& test = anyOf(rules.tables);
    const Variable& field = anyOf(rules.fields);
    TakeTests tests{.orders = {{.who = someone.id, .test = test.id, .given = anyGiven(rules, test, state)}}};
    switch (anyFrom(0, 15)) {
    case 0:
        return NextTurn{};
    case 1:
        return anyOf(std::vector<Command>{NextSide{}, NextBattle{}, AddNote{"é"}, FreeRoll{"2d6"}, AddSide{"Third"},
                                          Aftercare{static_cast<Aftercare::Deed>(anyFrom(0, 4)), {someone.id}},
                                          DescribeBattle{state.battle, {.name = someone.name}}});
    case 2:
        return EditCombatant{
            .who = someone.id, .hidden = anyFrom(0, 1) == 0, .fields = {{field.id, anyValueOf(field)}}};
    case 3:
        return anyFrom(0, 1) == 0 || state.roster.size() < 3 ? Command(DuplicateCombatant{someone.id})
                                                             : RemoveCombatants{{someone.id}};
    case 4:
        return SetOptions{session.situation().rulesInUse(rules.id),
                          {{rules.options[0].id, anyValueOf(rules.options[0])}}};
    case 5:
    case 6:
        return anyRevision(session);
    case 7:
        tests.together = true;
        tests.orders.push_back({.who = anyOf(state.roster)->id, .test = test.id});
        return tests;
    default:
        return tests;
    }
}

/// Takes one random action. False if it was refused or changed nothing.
bool act(Session& session, DiceSource& dice) {
    const EntryId count = session.head().count;
    if (anyFrom(0, 19) == 0) {
        std::ignore = session.rewind(anyFrom(1, static_cast<int>(count)));
    } else if (const auto command = attempt([&] { return anyCommand(session); })) {
        std::ignore = session.perform(*command, dice);
    }
    return session.head().count > count;
}

TEST(RandomPlay, UndoRedoReopeningAndLookingBackEachGiveTheStateAsItWasLive) {
    const auto samples = builtInSamples();
    std::set<EntryKind> kinds;
    forAll(4, [&] {
        const Scratch scratch;
        const auto path = pathFromUtf8(scratch.path("random.standfast"));
        Session session = orRefuse(Session::create(path, ""));
        RandomDice dice(anyFrom(0, 1000));
        std::vector<State> states{session.situation().state()};
        for (int armies = 0; armies < 2; ++armies) {
            std::ignore = session.perform(anyOf(samples).muster, dice);
            states.resize(session.head().count + 1, session.situation().state());
        }
        for (int step = 0; step < 150; ++step) {
            if (act(session, dice)) {
                states.push_back(session.situation().state());
                kinds.insert(orRefuse(session.undo()).kind);
                RC_ASSERT(session.situation().state() == states[states.size() - 2]);
                orRefuse(session.redo());
            }
            RC_ASSERT(session.situation().state() == states.back());
        }
        session = orRefuse(Session::open(path));
        RC_ASSERT(session.verify().empty());
        for (EntryId id = 0; id <= session.head().count; ++id) {
            RC_ASSERT(orRefuse(session.situationAt(id)).state() == states.at(id));
        }
        for (std::size_t left = states.size(); left > 0; --left) {
            RC_ASSERT(session.situation().state() == states[left - 1]);
            std::ignore = session.undo();
        }
        while (session.redo()) {
        }
        RC_ASSERT(orRefuse(Session::open(path)).situation().state() == states.back());
    });
    EXPECT_GE(kinds.size(), 8U);
}

} // namespace
} // namespace standfast::test
