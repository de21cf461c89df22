#pragma once

#include "narration/narrate.h"

namespace standfast {

/// What every command is told from.
struct Played {
    const Situation& before;
    const Situation& after;
    const std::vector<Event>& events;

    /// Dated by where things stand afterwards.
    [[nodiscard]] Entry entry(EntryKind kind, std::string text, std::string detail = {}) const;
    [[nodiscard]] std::vector<std::string> changes() const;
};

// In roster_text.cpp.
Entry entryFor(const AddCombatant& command, const Played& played);
Entry entryFor(const DuplicateCombatant& command, const Played& played);
Entry entryFor(const EditCombatant& command, const Played& played);
Entry entryFor(const EditMany& command, const Played& played);
Entry entryFor(const AddCombatants& command, const Played& played);
Entry entryFor(const RemoveCombatants& command, const Played& played);
Entry entryFor(const AddSide& command, const Played& played);
Entry entryFor(const EditSide& command, const Played& played);
Entry entryFor(const RemoveSide& command, const Played& played);
Entry entryFor(const SetOptions& command, const Played& played);
Entry entryFor(const SetUpBattle& command, const Played& played);
Entry entryFor(const SetUpScenario& command, const Played& played);
Entry entryFor(const TakeRules& command, const Played& played);
Entry entryFor(const DropAddOn& command, const Played& played);
Entry entryFor(const SetBodyFields& command, const Played& played);
Entry entryFor(const NamePlayer& command, const Played& played);

// In battle_text.cpp.
Entry entryFor(const NextSide& command, const Played& played);
Entry entryFor(const NextTurn& command, const Played& played);
Entry entryFor(const PlanBattle& command, const Played& played);
Entry entryFor(const UseChit& command, const Played& played);
Entry entryFor(const ShowSecrets& command, const Played& played);
Entry entryFor(const NextBattle& command, const Played& played);
Entry entryFor(const DescribeBattle& command, const Played& played);
Entry entryFor(const DescribeNextBattle& command, const Played& played);
Entry entryFor(const FinishBattle& command, const Played& played);
Entry entryFor(const FightOn& command, const Played& played);
Entry entryFor(const FreeRoll& command, const FreeRollResults& results, const Played& played);
DieWanted dieWanted(const FreeRollResults& results, const Die& die);

// In ground_text.cpp.
Entry entryFor(const BeginSelfPlay& command, const Played& played);
Entry entryFor(const EndSelfPlay& command, const Played& played);

// In map_text.cpp. Each says only what the player at the window may know.
Entry entryFor(const EditMap& command, const Played& played);
Entry entryFor(const March& command, const Played& played);
Entry entryFor(const PassDays& command, const ChanceResults& results, const Played& played);
Entry entryFor(const Recuperate& command, const Played& played);
Entry entryFor(const JoinBattle& command, const Played& played);
Entry entryFor(const AvoidBattle& command, const Played& played);
/// What a battle's result has done on the map, and whether the campaign has ended.
void addMapNews(Entry& entry, const Played& played);

// In note_text.cpp.
Entry entryFor(const AddNote& command, const Played& played);
Entry entryFor(const EditStory& command, const Played& played);
/// Nothing where it is as it was.
std::optional<Entry> entryFor(const EditNote& command, const Played& played);

// In aftermath_text.cpp.
Entry entryFor(const Aftermath& command, const std::vector<AftermathResult>& results, const Played& played);
DieWanted dieWanted(const std::vector<AftermathResult>& results, const Die& die, const Played& played);

// In chance_text.cpp.
Entry entryFor(const KeepTable& command, const Played& played);
Entry entryFor(const RemoveTable& command, const Played& played);
Entry entryFor(const ShuffleDeck& command, const Played& played);
Entry entryFor(const Consult& command, const Played& played);
TestResult resultOf(const Consulted& consulted);
/// Adds what was rolled and drawn to the entry of the command that called for it.
void addChance(Entry& entry, std::vector<TestResult> results, const Played& played);
std::vector<TestResult> resultsOf(const ChanceResults& results, const Played& played);
DieWanted dieWanted(const ChanceResults& results, const Die& die, const Played& played);

// In test_text.cpp.
Entry entryFor(const TestResults& results, const Played& played);
Entry entryFor(const PlaySide& command, const TestResults& results, const Played& played);
Entry entryFor(const CarryOut& command, const TestResults& results, const Played& played);
/// `asked` is how many are to test in all.
DieWanted dieWanted(const TestResults& results, std::size_t asked, const Played& played);

} // namespace standfast
