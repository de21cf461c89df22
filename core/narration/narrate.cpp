#include "narration/narrate.h"

#include "base/lookup.h"
#include "narration/changes_text.h"
#include "narration/command_text.h"
#include "narration/victory_text.h"

namespace standfast {

Entry Played::entry(EntryKind kind, std::string text, std::string detail) const {
    return {.headline = {.battle = after.state().battle.number,
                         .turn = after.state().turn.number,
                         .kind = kind,
                         .text = std::move(text),
                         .detail = std::move(detail)},
            .events = events};
}

std::vector<std::string> Played::changes() const {
    return changesBetween(before.state(), after);
}

Narration narrate(const Situation& before, const Command& command, const Decision& decision) {
    const Played played{before, decision.after, decision.events};
    const auto& wanted = decision.wanted;
    const auto tell = Overloaded{
        [&](const TakeTests& tests) -> Narration {
            const auto& results = std::get<TestResults>(decision.results);
            return wanted ? Narration(dieWanted(results, tests.requests.size(), played)) : entryFor(results, played);
        },
        [&](const PlaySide& move) -> Narration {
            const auto& results = std::get<TestResults>(decision.results);
            return wanted ? Narration(dieWanted(results, results.tests.size(), played))
                          : entryFor(move, results, played);
        },
        [&](const CarryOut& orders) -> Narration {
            const auto& results = std::get<TestResults>(decision.results);
            return wanted ? Narration(dieWanted(results, results.tests.size(), played))
                          : entryFor(orders, results, played);
        },
        [&](const PassDays& days) -> Narration {
            const auto& results = std::get<ChanceResults>(decision.results);
            return wanted ? Narration(dieWanted(results, *wanted, played)) : entryFor(days, results, played);
        },
        [&](const BeginSelfPlay& begin) -> Narration { return entryFor(begin, played); },
        [&](const EndSelfPlay& end) -> Narration { return entryFor(end, played); },
        [&](const EditNote& edit) -> Narration {
            auto entry = entryFor(edit, played);
            return entry ? Narration(std::move(*entry)) : Narration();
        },
        [&](const FreeRoll& roll) -> Narration {
            const auto& results = std::get<FreeRollResults>(decision.results);
            return wanted ? Narration(dieWanted(results, *wanted)) : entryFor(roll, results, played);
        },
        [&](const Aftermath& aftermath) -> Narration {
            const auto& results = std::get<std::vector<AftermathResult>>(decision.results);
            if (wanted) {
                return dieWanted(results, *wanted, played);
            }
            Entry entry = entryFor(aftermath, results, played);
            return entry.events.empty() && entry.results.empty() ? Narration() : std::move(entry);
        },
        [&](const AddNote& note) -> Narration { return entryFor(note, played); },
        [&](const auto& other) -> Narration {
            const auto* chance = std::get_if<ChanceResults>(&decision.results);
            if (chance != nullptr && wanted) {
                return dieWanted(*chance, *wanted, played);
            }
            if (played.events.empty()) {
                return {};
            }
            Entry entry = entryFor(other, played);
            if (chance != nullptr) {
                addChance(entry, resultsOf(*chance, played), played);
            }
            return entry;
        },
    };
    Narration told = std::visit(tell, command);
    if (auto* entry = std::get_if<Entry>(&told)) {
        std::ranges::move(breaksBetween(before, decision.after), std::back_inserter(entry->warnings));
        addMapNews(*entry, played);
    }
    return told;
}

Narration narrateWith(const Situation& before, const Command& command, const Decision& decision,
                      std::vector<TestResult> chance) {
    Narration told = narrate(before, command, decision);
    if (auto* entry = std::get_if<Entry>(&told)) {
        addChance(*entry, std::move(chance), {before, decision.after, decision.events});
    }
    return told;
}

Narration rehearse(const Situation& situation, const Command& command, DiceSource& dice) {
    return narrate(situation, command, decide(situation, command, dice));
}

} // namespace standfast
