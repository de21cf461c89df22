#pragma once

#include "campaign/commands/command.h"
#include "campaign/model/situation.h"
#include "session/corrections/correction.h"

#include <map>
#include <memory>
#include <optional>
#include <variant>

namespace standfast::ui {

struct RosterMembers {
    std::vector<CombatantId> who;
    std::optional<CombatantId> adjusting; ///< The one to whom alone factors go.
    std::map<CombatantId, Values> own;    ///< What is ticked for each alone.
};

/// A test that no one on the roster takes.
struct QuickTest {
    Rules rules;
};

struct ChosenBody {
    Rules rules;
    Body body;
};

struct FreeDice {};

struct ChosenTable {
    std::string name;
    int modifier = 0;
};

/// Who or what is in hand, and for a test, which it is and what is ticked.
struct TestSelection {
    std::variant<RosterMembers, QuickTest, ChosenBody, FreeDice, ChosenTable> what;
    std::string test; ///< Empty for whichever the rules suggest.
    Values shared;
    std::shared_ptr<const Amendable> original; ///< Where the test is one of the past, being amended.

    static TestSelection of(std::vector<CombatantId> members) { return {RosterMembers{std::move(members)}}; }

    template <class Kind>
    [[nodiscard]] const Kind* as() const {
        return std::get_if<Kind>(&what);
    }
    /// Empty unless they are of the roster.
    [[nodiscard]] const RosterMembers& members() const;
    /// True for members of the roster who are to test now, even if there are none.
    [[nodiscard]] bool isRosterTest() const { return as<RosterMembers>() != nullptr && !original; }
    [[nodiscard]] Values ownTicksOf(CombatantId who) const;
};

/// Refuses a test that the rules lack.
TakeTests testsFor(const TestSelection& selection, const Situation& situation);

/// True for a combatant's own part in an entry, as against a side's test or a general's order that was taken with it.
bool isAmendable(const Situation& situation, const TestRequest& request);

} // namespace standfast::ui
