// standfast-bench: times the work that a player waits for. `standfast-bench make FILE N` writes a long campaign.
#include "base/text.h"
#include "campaign/glance.h"
#include "campaign/preview.h"
#include "formats/rule_file.h"
#include "formats/samples.h"
#include "session/diagnostics.h"
#include "session/session.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <iostream>
#include <random>

namespace standfast {
namespace {

/// The next thing that an umpire might do with the sample armies: owed tests first, then odd ones, then a new turn.
Command nextCommand(const Session& session, DiceSource& dice) {
    const Situation& situation = session.situation();
    if (const auto owed = owedTests(situation); !owed.empty()) {
        return TakeTests{.orders = {{.who = owed.front().who, .test = owed.front().test->id}}};
    }
    const auto pick = [&](int count) { return dice.roll({.sides = count}).value_or(Rolled{}).face - 1; };
    const int choice = pick(20);
    if (choice < 2) {
        return situation.state().turn < 12 ? Command(NextTurn{}) : NextBattle{};
    }
    if (choice < 4) {
        return choice == 2 ? Command(AddNote{"Smoke drifts across the ford."}) : FreeRoll{"3d6", "Volley"};
    }
    const Combatant& someone = *situation.state().roster.at(pick(static_cast<int>(situation.state().roster.size())));
    return TakeTests{.orders = {{.who = someone.id, .test = situation.rules(someone.rules).tables.front().id}}};
}

Session makeCampaign(const std::filesystem::path& path, EntryId entries) {
    Session session = orRefuse(Session::create(path, ""));
    RandomDice dice(1);
    for (const Sample& sample : builtInSamples()) {
        if (session.head().count < entries) {
            orRefuse(session.perform(sample.muster, dice));
        }
    }
    while (session.head().count < entries) {
        const EntryId batchEnd = std::min(entries, session.head().count + 10'000);
        orRefuse(session.inBulk([&] {
            while (session.head().count < batchEnd) {
                // The guns refuse to test, and are passed over.
                if (const auto done = session.perform(nextCommand(session, dice), dice);
                    !done && done.error().fault == Fault::Machine) {
                    throw Refusal(done.error());
                }
            }
        }));
    }
    return session;
}

void groupOdds(benchmark::State& timer) {
    const Rules rules = loadRules(ruleSource("bottle"), "");
    Muster muster;
    TakeTests tests{.together = true};
    for (int man = 0; man < timer.range(0); ++man) {
        muster.combatants.push_back(
            {"Man",
             "Side",
             rules,
             {{"bottle", man % 6}, {"leader", man == 3}, {"military", true}, {"group", "Company"}}});
        tests.orders.push_back({.who = CombatantId{man + 1}, .test = "nerve", .given = {{"shots", 3}}});
    }
    TypedDice none({});
    const Situation situation = std::get<Decided>(decide({}, muster, none)).after;
    while (timer.KeepRunning()) {
        benchmark::DoNotOptimize(previewOf(situation, tests));
    }
}

void onCampaign(benchmark::State& timer, void (*work)(Session&)) {
    const auto path =
        std::filesystem::temp_directory_path() / ("standfast-bench-" + std::to_string(std::random_device()()));
    {
        Session session = makeCampaign(path, timer.range(0));
        while (timer.KeepRunning()) {
            work(session);
        }
    }
    std::filesystem::remove(path);
}

void rollAndCommit(Session& session) {
    RandomDice dice(1);
    orRefuse(session.perform(TakeTests{.orders = {{.who = CombatantId{1}, .test = "nerve"}}}, dice));
}

void undoAndRedo(Session& session) {
    orRefuse(session.undo());
    orRefuse(session.redo());
}

void reopen(Session& session) {
    orRefuse(Session::open(session.file().path()));
}

int runBench(int argc, char** argv) {
    startDiagnostics({}, "standfast-bench");
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (!arguments.empty() && arguments[0] == "make") {
        const int entries = arguments.size() == 3 ? wholeNumber(arguments[2]).value_or(-1) : -1;
        if (entries < 0) {
            refuse("Give a file and a number of entries: standfast-bench make FILE N.");
        }
        makeCampaign(pathFromUtf8(arguments[1]), entries);
        return 0;
    }
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("groupOdds", groupOdds)->Arg(6)->Arg(50);
    for (const auto& [name, work] :
         {std::pair{"rollAndCommit", &rollAndCommit}, {"undoAndRedo", &undoAndRedo}, {"reopen", &reopen}}) {
        benchmark::RegisterBenchmark(name, onCampaign, work)->Arg(1050)->Arg(20'050)->Iterations(200)->UseRealTime();
    }
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}

} // namespace
} // namespace standfast

int main(int argc, char** argv) {
    try {
        return standfast::runBench(argc, argv);
    } catch (const std::exception& failure) {
        std::cerr << failure.what() << '\n';
        return 2;
    }
}
