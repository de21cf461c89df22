#pragma once

#include "campaign/model/entry.h"
#include "campaign/model/situation.h"

#include <optional>

namespace standfast {

/// The test that suits a combatant now.
struct SuggestedTest {
    CombatantId who{};
    const Table* test = nullptr; ///< Null where the rules call for none.
    bool owed = false;
    const Suggestion* because = nullptr; ///< The rule that says so, if any.
    const RuleSet* rules = nullptr;      ///< Whose test it is.
};

/// `combatant` may be a copy with fields that the umpire is about to write.
SuggestedTest suggestedTestFor(const Situation& situation, const Combatant& combatant);
/// The test that is advised, or failing that the first of its rules.
const Table& likeliestTestFor(const Situation& situation, const Combatant& combatant);
/// The combatant's own rules, or the add-on that has `test`. `preferred` settles it where several have.
/// Refuses where it is an add-on's, and the combatant's rules lack what that needs.
const RuleSet& rulesOffering(const Situation& situation, const Combatant& combatant, std::string_view test,
                             std::string_view preferred = {});

/// The tests of add-ons that `combatant` can take.
std::vector<std::pair<Rules, const Table*>> addOnTestsFor(const Situation& situation, const Combatant& combatant);

/// Side by side, starting with the one to move; within a side, in roster order.
std::vector<SuggestedTest> owedTests(const Situation& situation);
/// The same, from what is suggested for each on the roster.
std::vector<SuggestedTest> owedAmong(const std::vector<SuggestedTest>& suggested, const State& state);
/// Those who can test, and do so with `combatant`: its named group, or failing that the rest of its side.
std::vector<CombatantId> groupOf(const Situation& situation, const Combatant& combatant);
/// It has taken no test of its own rules in this battle, and will owe this one once it is drawn into the fight.
bool awaitsContact(const SuggestedTest& suggested, const Combatant& combatant);
/// Such a one that has now been paired with an enemy.
bool makesContact(const Situation& situation, const SuggestedTest& suggested);

enum class Owing : std::uint8_t { Strictly, OrInContact };

/// Requests for every test that `side` owes, with nothing ticked.
std::vector<TestRequest> owedRequests(const Situation& situation, SideId side, Owing owing = Owing::Strictly);

} // namespace standfast
