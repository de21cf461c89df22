#pragma once

#include "rules/expression/scope.h"

namespace standfast {

/// Where an input's value came from.
enum class Origin : std::uint8_t { Default, Given, Roster, Turn, Preset };

/// One term of the sum of factors.
struct AppliedFactor {
    const Variable* input = nullptr;      ///< Either this,
    const WorkedFactor* worked = nullptr; ///< or one that the program works out.
    int value = 0;
};

/// A test with all its inputs settled, ready for dice. It must not outlive what `prepareTest` was given.
struct PreparedTest {
    const RuleSet* rules = nullptr;
    const Table* test = nullptr;
    const RosterLookup* roster = nullptr;
    Subject self;
    const Peers* peers = nullptr;
    Values inputs; ///< Every input of the test, kept ones included.
    std::map<std::string, Origin, std::less<>> origins;
    std::vector<AppliedFactor> factors;
    int sum = 0;
    std::set<std::string> optionsRead;
    Amounts amounts; ///< What earlier rolls have given, where its chain is taken up part-way.

    [[nodiscard]] Scope scope() const;
};

/// A given value wins over one remembered this turn, which wins over a pre-set. Roster fields among `given` must
/// already be on `self`. Refuses an unknown input or a value out of range.
PreparedTest prepareTest(const RuleSet& rules, const Table& test, Subject self, const Values& given,
                         const RosterLookup& roster, const Peers* peers = nullptr);

/// Refuses a test that the rule file forbids as things stand.
void requireAllowed(const PreparedTest& prepared);

} // namespace standfast
