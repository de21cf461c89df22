#pragma once

#include "campaign/commands/draft.h"
#include "campaign/commands/results.h"

namespace standfast {

/// A request with its combatant, rules and test looked up.
struct Participant {
    TestRequest request;
    std::optional<Taker> offRoster; ///< Where the request names no one: a body, or the one of a quick test.
    Rules rules;
    const Table* test = nullptr;
    bool leads = false;

    [[nodiscard]] Taker taker(const Situation& situation) const;
};

/// Checks the requests, writes their kept values to the roster, and puts them in the order of testing.
std::vector<Participant> participantsIn(Draft& draft, const TakeTests& command);

std::vector<CombatantId> leadersAmong(const std::vector<Participant>& participants);

/// Applies the effects of a test and of its outcome to the one who took it.
void applyOutcome(Draft& draft, const Table& test, const Outcome& outcome, Scope atTest, Scope atOutcome);

/// A test, a step or a group of them. The faces of `corrections` take the place of dice that the requests have kept.
Resolved takeTests(Draft& draft, const TakeTests& command, DiceSource& dice, TypedDice* corrections = nullptr);

/// Gives null where the rules no longer allow the test, or once a die is wanted. What it gives is good until the next
/// call.
using TakeNext = std::function<const ResolvedTest*(TestRequest)>;
/// For a move in which each test is chosen by what came of those before. Its requests play again as any others do.
Resolved takeProgrammedTests(Draft& draft, bool secret, DiceSource& dice,
                             const std::function<void(const TakeNext&)>& choose);

} // namespace standfast
