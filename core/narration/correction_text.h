#pragma once

#include "campaign/model/entry.h"
#include "campaign/model/situation.h"

#include <set>
#include <string>

namespace standfast {

/// The entry that says that an action is now as `version` has it, where it was as `was` has it. Its changes are those
/// made now, from `before` to `after`.
Entry entryForCorrection(const Entry& was, const Entry& version, const Situation& before, const Situation& after);

/// A warning, where a correction ends the campaign, gives it another winner, or lets it go on.
std::optional<std::string> changeOfCampaignEnd(const Situation& before, const Situation& after);

/// "Overruled: he could not see the boat", for a version that the umpire has just overruled.
void markOverruled(Entry& version);

/// "“Line routs” would now be “Good order”.", for an outdated result.
std::string secondReadingInWords(const TestResult& result);

/// Adds `later` to what `correction` names as outdated or set aside, if it is either.
void tellOfLater(Entry& correction, const Entry& was, const Entry& later);
/// Warns of each of `results`, which are of the entry `later` and were owed only because of what has been corrected.
void tellOfUncalledFor(Entry& correction, const Entry& later, std::vector<const TestResult*> results);
/// Warns if `later` sets by hand a strength that the correction has changed, from what it was `then` to what it is
/// `now`.
void tellOfEditsByHand(Entry& correction, const Entry& later, const Situation& then, const Situation& now);

/// Finds the orders that a general gave on the strength of a result that a correction has changed. It must be shown
/// each entry of the battle in turn, as it was and as it now is.
class StaleOrders {
public:
    void tellOf(Entry& correction, const Entry& was, const Entry& is);

private:
    std::set<std::pair<CombatantId, int>> changed_; ///< Whose result has changed, in which turn.
};

} // namespace standfast
