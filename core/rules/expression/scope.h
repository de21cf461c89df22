#pragma once

#include "dice/pool.h"
#include "rules/expression/peers.h"
#include "rules/rule_set.h"
#include "rules/subject.h"

#include <functional>
#include <set>
#include <vector>

namespace standfast {

struct Scope;

enum class Within : std::uint8_t { Turn, Battle };

/// What expressions can see beyond one combatant. As it stands this is an empty table, for a test with no roster.
class RosterLookup {
public:
    RosterLookup() = default;
    RosterLookup(const RosterLookup&) = default;
    RosterLookup& operator=(const RosterLookup&) = default;
    virtual ~RosterLookup() = default;

    [[nodiscard]] virtual int turnNumber() const { return 1; }
    [[nodiscard]] virtual const Combatant* find(CombatantId /*id*/) const { return nullptr; }
    /// What `total()`, `comrades()` or `enemies()` comes to for `scope.self`.
    [[nodiscard]] virtual int sumOverSide(const Node& /*sum*/, const Scope& /*scope*/) const { return 0; }
    /// Those in the fight whose opponent it is.
    [[nodiscard]] virtual std::vector<const Combatant*> thoseFacing(const Combatant& /*combatant*/) const { return {}; }
    /// Those of its reserve who could come on, in roster order.
    [[nodiscard]] virtual std::vector<CombatantId> reservesOf(SideId /*side*/) const { return {}; }
    [[nodiscard]] virtual std::string sideName(SideId /*side*/) const { return {}; }
    [[nodiscard]] virtual int sideTests(SideId /*side*/, const std::string& /*rules*/) const { return 0; }
    /// A field of a group, a side or the battle. Blank where it still has its initial value.
    [[nodiscard]] virtual Value fieldOf(const Body& /*body*/, const std::string& /*rules*/,
                                        const std::string& /*field*/) const {
        return {};
    }
    /// Each by its `takenKey`.
    [[nodiscard]] virtual const std::set<std::string>& testsTaken(const Body& /*body*/, const std::string& /*rules*/,
                                                                  Within /*within*/) const {
        static const std::set<std::string> none;
        return none;
    }
    [[nodiscard]] virtual std::string nameOf(const Body& /*body*/) const { return {}; }
    /// Null for one who is on no roster.
    [[nodiscard]] virtual const RuleSet* rulesOf(const Combatant& /*combatant*/) const { return nullptr; }
    /// Blank where the option was never set.
    [[nodiscard]] virtual Value option(const std::string& /*rules*/, const std::string& /*id*/) const { return {}; }
};

/// The faces of one roll, pool by pool.
using Faces = std::vector<PoolRoll>;
/// In the order that the rule set lists them. One that has not been worked out is 0.
using Amounts = std::vector<int>;

/// Everything that an expression can read. It owns nothing.
struct Scope {
    const RuleSet* rules = nullptr;
    const RosterLookup* roster = nullptr;
    Subject self;
    const Values* inputs = nullptr;
    const Peers* peers = nullptr;
    const Faces* faces = nullptr;
    const Amounts* amounts = nullptr;
    std::string_view test;
    std::string_view outcome;
    int factors = 0;
    int score = 0;
    int against = 0;
    std::set<std::string>* optionsRead = nullptr; ///< If set, collects the options that bore on the result.

    /// That of `self`.
    [[nodiscard]] std::string name() const {
        return self.combatant() != nullptr ? self.combatant()->name : roster->nameOf(self.body());
    }
};

/// Never fails: sums saturate, and division by zero gives zero.
Value evaluate(const Expression& expression, const Scope& scope);
/// `how` is one of the three ways to round.
int divided(Op how, long long top, long long bottom);
/// True for a null expression.
bool holds(const Expression& condition, const Scope& scope);
int numberFrom(const Expression& expression, const Scope& scope);
/// Whether the name of `scope.self` does.
bool takesPluralVerb(const Scope& scope);

std::string renderText(const TextTemplate& textTemplate, const Scope& scope);

/// Those of `conditionals` that hold, in order, until there are `most` or they come to the limit on one text.
std::vector<TonedText> renderTexts(const std::vector<ConditionalText>& conditionals, const Scope& scope,
                                   std::size_t most = SIZE_MAX);

} // namespace standfast
