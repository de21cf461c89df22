#pragma once

#include "campaign/commands/command.h"
#include "campaign/commands/taker.h"
#include "dice/dice_expression.h"
#include "rules/resolve.h"

namespace standfast {

// What came of a command, beyond its events. There are no sentences here, and no odds: narration adds those.
// Outside a ResolvedTest, pointers into rule sets are good for as long as the situation that the command brought about.

/// The events that one outcome gave rise to, as positions among those of its command.
struct Consequences {
    std::size_t firstEvent = 0;
    std::size_t endEvent = 0;
    std::vector<std::string> rulings; ///< Of the effects that changed anything.
};

/// An outcome that fell on one who took no test: a follower, or the other party to a step.
struct SharedOutcome {
    Shared<Combatant> combatant;
    Shared<Combatant> via;
    const Outcome* outcome = nullptr;
    Consequences consequences;
};

struct ResolvedTest {
    Rules rules; ///< All here points into these. A test of the past may have had other add-ons than the present.
    Taker taker;
    PreparedTest prepared; ///< With no roster or peers, as those have moved on.
    Resolution resolution;
    const Outcome* outcome = nullptr; ///< The umpire's, if he overruled the dice. Null while a die is wanted.
    Consequences consequences;
    std::vector<SharedOutcome> shared;
    std::vector<ResolvedTest> followed;   ///< The steps and tests that its effects set off.
    std::size_t endEvent = 0;             ///< After those.
    std::optional<SecondReading> wouldBe; ///< Set where it has kept an outcome that its dice would not now give.

    /// Of itself or of the last that it set off.
    [[nodiscard]] std::optional<Die> wanted() const {
        return followed.empty() ? resolution.wanted : followed.back().wanted();
    }
};

/// A step for fire that an add-on's test set off says only who fired, which that test has said already.
inline bool isToldWithItsCause(const ResolvedTest& followed) {
    return followed.prepared.test->id == followed.prepared.rules->hosting.fire.step &&
           followed.prepared.test->pools.empty();
}

struct TestResults {
    std::vector<TestRequest> requests; ///< In the order of testing, each with its dice.
    std::vector<ResolvedTest> tests;
    std::vector<CombatantId> leaders;
    bool together = false;
    bool secret = false;
};

struct FreeRollResults {
    std::string label;
    RolledExpression rolled;
};

struct Consulted {
    Shared<ChanceTable> table;
    RolledExpression rolled; ///< For a deck, which of `cards` came out.
    std::vector<int> cards;
    bool shuffled = false; ///< The deck had run out.
    int roll = 0;          ///< Or the card's number.
    int modifier = 0;
    std::vector<RolledExpression> within;  ///< For each roll that its line names.
    std::vector<std::string> leftToPlayer; ///< The tables that its line leads to on some condition.
};

/// What an aftermath did for one combatant, or for none. One for whom it did nothing has none.
struct AftermathResult {
    CombatantId who{};
    int count = 0;               ///< Of strength, or of the steps of a wound.
    std::vector<RolledDie> dice; ///< Of a roll to recover.
    std::optional<Consulted> consulted;
    bool shortOfDice = false; ///< It now has more losses than were rolled for.
};

/// What was left to chance outside any test. The last of it may still want a die.
struct ChanceResults {
    std::vector<std::pair<SideId, std::vector<RolledDie>>> initiative;
    std::optional<SideId> rolling; ///< Whose die for initiative is wanted.
    std::vector<Draw> drawingFrom; ///< Where a draw is wanted.
    std::vector<Consulted> consulted;
};

using CommandResults =
    std::variant<std::monostate, TestResults, FreeRollResults, std::vector<AftermathResult>, ChanceResults>;

/// A command as far as its dice have taken it.
struct Resolved {
    CommandResults results;
    std::optional<Die> wanted; ///< The die that it needs next, if it has not finished.
};

} // namespace standfast
