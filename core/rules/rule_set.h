#pragma once

#include "dice/die.h"
#include "rules/add_on_parts.h"
#include "rules/hosting.h"
#include "rules/rule_table.h"

#include <optional>
#include <string>
#include <vector>

namespace standfast {

inline constexpr int maxChain = 32;
inline constexpr std::size_t maxStages = 10;

// Every rule set has these three, so no rule file declares them.
inline constexpr std::string_view modifierId = "modifier";
inline constexpr std::string_view reasonId = "reason";
inline constexpr std::string_view groupId = "group";

/// How a name is judged to be plural, where the player has not said. All are in small letters.
struct PluralRule {
    std::vector<std::string> headEndsAt; ///< Whatever follows one of these is no part of the name's head word.
    std::vector<std::string> endings;
    std::vector<std::string> exceptions; ///< Endings that are singular all the same.
};

/// Which test suits a combatant, and whether it is owed. The first that holds decides.
struct Suggestion {
    Expression when;
    std::string test; ///< Empty for none.
    Expression owed;  ///< Null where it is only offered.
    TextTemplate reason;
    std::string ruling;
};

struct Strength {
    std::string start;
    std::string left;
    Expression usual;
    std::string noun;   ///< "figures". With one, the roster gives each side's total.
    std::string damage; ///< If set, a field that counts upwards what it has lost.
};

/// Combatants that take no test of their own, and share the outcome of another.
struct Followers {
    std::string link;
    Expression when;
    std::vector<Effect> effects;
};

/// An expression that others use by its id. They hold it whole, so this is only for telling of it.
struct NamedValue {
    std::string id;
    std::string label;
    std::string help;
    Expression is;
};

struct RuleSet {
    int format = 1;
    std::string id;
    std::string name;
    std::string summary;
    std::string source;
    std::string noun;         ///< "character", "unit".
    bool individuals = false; ///< Names are of persons, and so never plural.
    PluralRule plurals;
    bool starter = false;
    std::optional<AddOn> addOn;
    Hosting hosting;
    AttackTest fire; ///< These two are found from the effects of its tests.
    AttackTest melee;
    std::shared_ptr<const RuleSet> bare; ///< Where add-ons have been fitted to it, itself as it was.
    std::vector<std::string> rulings;
    std::vector<NamedValue> values;

    std::vector<Variable> options;
    std::vector<Variable> fields;
    std::vector<Variable> sideFields;
    std::vector<Variable> groupFields;
    std::vector<Variable> battleFields;
    std::vector<Variable> inputs;
    std::vector<Table> tables;
    std::vector<Amount> amounts;
    std::vector<Outcome> outcomes;
    std::vector<Suggestion> suggestions;

    std::string statusField;
    std::string woundField; ///< A choice, from unhurt to worst.
    std::optional<Strength> strength;
    std::optional<Followers> followers;
    Expression gone; ///< When a combatant is out of the battle; null for never.
    std::vector<ConditionalText> line;
    std::vector<ConditionalText> badges;
    std::vector<ConditionalText> thisTurn; ///< What holds for a combatant until the turn ends.
    std::vector<ConditionalText> sideNotes;
    std::vector<Effect> always;
    std::vector<Effect> turnEnd;
    std::vector<Effect> battleEnd;
    std::vector<Hook> hooks;

    std::map<std::string, std::vector<std::string>>
        columnAliases; ///< Further headings for an imported name, side or group.

    std::string text;   ///< The rule file.
    std::string digest; ///< Tells one version of that text from another.

    // These two are null but for an add-on that has them.
    [[nodiscard]] const Programme* programme() const {
        return addOn && addOn->programme ? &*addOn->programme : nullptr;
    }
    [[nodiscard]] const Merits* merits() const { return addOn && addOn->merits ? &*addOn->merits : nullptr; }
    /// Its id if it is an add-on, and otherwise nothing.
    [[nodiscard]] std::string owner() const { return addOn ? id : ""; }
    [[nodiscard]] const std::vector<Variable>& fieldsOf(Level level) const;
    /// Those that one of `level` can take. What only a programmed move takes is left out.
    [[nodiscard]] std::vector<const Table*> testsOf(Level level) const;
    /// A test or step, by id. Refuses an unknown one.
    [[nodiscard]] const Table& offered(std::string_view tableId) const;
    [[nodiscard]] std::vector<const Table*> withRole(Table::Role role) const;
    /// These two refuse an unknown id.
    [[nodiscard]] const Table& table(std::string_view tableId) const;
    [[nodiscard]] const Outcome& outcome(std::string_view outcomeId) const;
    /// An input or a roster field. Refuses an unknown one.
    [[nodiscard]] const Variable& variable(std::string_view variableId) const;
    /// What can be given to `test`: its inputs and every roster field. Refuses anything else.
    [[nodiscard]] const Variable& givenTo(const Table& test, std::string_view variableId) const;
    /// `test` itself, and every table that it can lead to.
    [[nodiscard]] std::vector<const Table*> tablesFrom(const Table& test) const;
    /// The positions of the amounts that `test` can give.
    [[nodiscard]] std::vector<std::size_t> amountsOf(const Table& test) const;
    /// Every outcome that `test` can end in, in the order of its tables.
    [[nodiscard]] std::vector<const Outcome*> outcomesOf(const Table& test) const;
};

using Rules = std::shared_ptr<const RuleSet>;

} // namespace standfast
