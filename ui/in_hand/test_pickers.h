#pragma once

#include "ui/in_hand/pending_test.h"
#include "ui/widgets/picker.h"

namespace standfast::ui {

/// Those that `from` could name in `link`: the present one first, then the likelier side with the unopposed first,
/// then those out of the battle.
std::vector<Pick> linkPicks(const Situation& situation, Subject from, const RuleSet& own, const Variable& link,
                            const Value& current, const std::function<void(const Value&)>& chosen);

/// The tests of add-ons that whoever is in hand can take.
std::vector<std::pair<Rules, const Table*>> addOnTestsInHand(const PendingTest& pending);

/// Its key, unless the combatant's own rules use that.
QString keyOfAddOnTest(const PendingTest& pending, const Table& test);

/// Takes one of those in hand, and asks against whom if the rules cannot tell.
void beginAddOnTest(PendingTest& pending, Picker& picker, const std::string& test, const Values& given = {});

/// Asks who is to lose so much strength.
void askWhoLoses(Document& document, Picker& picker, int count);

/// Offers the tests of the rule set in hand.
void chooseTest(PendingTest& pending, Picker& picker);

} // namespace standfast::ui
