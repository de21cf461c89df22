#pragma once

#include "campaign/model/entry.h"
#include "campaign/model/situation.h"

namespace standfast {

// Groups, sides and the battle, as those who have fields and take tests.

/// The battle; each side; or each group that has someone who takes part.
std::vector<Body> bodiesOf(const Situation& situation, Level level);

/// Those in it who play `rules`, or any rules if that is an add-on, and are still in the battle.
std::vector<CombatantId> membersOf(const Situation& situation, const Body& body, const RuleSet& rules);

struct BodyTest {
    Body of;
    Rules rules;
    const Table* test = nullptr;
    bool owed = false;

    [[nodiscard]] TestRequest request() const { return {.rules = rules->id, .test = test->id, .of = of}; }
};

/// Every test that one of them can take: the battle's, then those of sides, then those of groups.
std::vector<BodyTest> bodyTests(const Situation& situation);
std::vector<BodyTest> owedBodyTests(const Situation& situation);

/// "weather: rain", for each of its fields.
std::vector<std::string> tracksInWords(const Situation& situation, const Body& body);

/// Those that are offered a test which can bring on one of their reserves, as spotting a blind does.
std::set<SideId> sidesWithBlinds(const Situation& situation);

} // namespace standfast
