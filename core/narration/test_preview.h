#pragma once

#include "base/result.h"
#include "campaign/commands/command.h"
#include "campaign/commands/taker.h"
#include "campaign/queries/group_odds.h"
#include "narration/forecast.h"

namespace standfast {

/// How a test stands for one combatant before any die is rolled. In a group it leaves out the peers yet to test.
struct TestPreview {
    Taker taker;
    bool onRoster = false;
    Rules rules;
    const Table* test = nullptr;
    Values inputs;
    std::map<std::string, Origin, std::less<>> origins;
    std::vector<const Variable*> shown; ///< The inputs that the factor panel offers, in order.
    std::vector<std::string> warnings;
    Result<Forecast> forecast; ///< Or why the test cannot be taken as it stands.
};

struct GroupPreview {
    std::vector<TestPreview> tests; ///< In the order of testing.
    std::optional<GroupOdds> group;
};

/// Refuses orders that make no sense; a test that is merely not allowed yet says so in its forecast.
GroupPreview previewOf(const Situation& situation, const TakeTests& command);

} // namespace standfast
