#pragma once

#include "base/max_number.h"
#include "base/messages.h"
#include "rules/value.h"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace standfast {

inline constexpr int maxExpressionDepth = 64;
/// Named values can repeat one another, so depth alone does not bound the work of evaluating one.
inline constexpr int maxExpressionSize = 2000;

enum class Op : std::uint8_t {
    // Leaves.
    Constant,
    Field,
    Input,
    Option,
    SideField,
    SideName,
    SideTests,
    GroupField,
    BattleField,
    Host,
    Self,
    Name,
    Turn,
    StatusAge,
    Tested,
    Test,
    Outcome,
    Factors,
    Score,
    Against,
    Amount,
    Pool,
    // Logic and arithmetic.
    Not,
    And,
    Or,
    If,
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
    In,
    Negate,
    Add,
    Subtract,
    Multiply,
    Divide,
    Round,
    RoundUp,
    RoundDown,
    Min,
    Max,
    Abs,
    Clamp,
    Has,
    // A column of a choice; a field of a linked combatant; sums over the roster.
    Column,
    Through,
    Total,
    Comrades,
    Facing,
    Enemies,
    LedBy,
    Reserve,
    // What has been tested, and chosen in this group test.
    Took,
    TookThisBattle,
    Chose,
    FirstChose,
    LaterChose,
    // Readings of a pool of dice.
    Highest,
    Lowest,
    CountAtMost,
    CountAtLeast,
};

enum class Type : std::uint8_t { Flag, Number, Text, Link };

template <>
inline constexpr auto enumTable<Type> = std::to_array<EnumRow<Type>>({
    {Type::Flag, "flag", translatable("yes or no")},
    {Type::Number, "number", translatable("a number")},
    {Type::Text, "text", translatable("text")},
    {Type::Link, "link", translatable("a combatant")},
});

/// What an expression reads, and so where it may stand.
struct Reads {
    bool combatant = false;
    bool inputs = false;
    bool factors = false;
    bool dice = false;
    bool score = false;
    bool outcome = false;
    bool roster = false;
    bool amounts = false;
};

/// What an add-on can know of a combatant, whatever its rules.
enum class HostFact : std::uint8_t {
    Strength,
    StartingStrength,
    Cover,
    FireEffect,
    MeleeBonus,
    Opponent,
    InAction,
    MayAdvance,
    OwnOrder,
    // The rest need no word from its rules.
    Gone,
    Broken,
    Reserves,
    OnRoster
};

template <>
inline constexpr auto enumTable<HostFact> = std::to_array<EnumRow<HostFact>>({
    {HostFact::Strength, "strength", translatable("strength")},
    {HostFact::StartingStrength, "starting_strength", translatable("starting strength")},
    {HostFact::Cover, "cover", translatable("cover")},
    {HostFact::FireEffect, "fire_effect", translatable("effect of its fire")},
    {HostFact::MeleeBonus, "melee_bonus", translatable("bonus in melee")},
    {HostFact::Opponent, "opponent", translatable("opponent")},
    {HostFact::InAction, "in_action", translatable("in action")},
    {HostFact::MayAdvance, "may_advance", translatable("free to advance")},
    {HostFact::OwnOrder, "own_order", translatable("order by its own rules")},
    {HostFact::Gone, "gone", translatable("out of the battle")},
    {HostFact::Broken, "broken", translatable("broken")},
    {HostFact::Reserves, "reserves", translatable("its side’s reserves")},
    {HostFact::OnRoster, "on_roster", translatable("on the roster")},
});

/// Those that a rule set gives as expressions.
inline constexpr std::array declaredFacts{HostFact::Opponent,   HostFact::Cover,    HostFact::FireEffect,
                                          HostFact::MeleeBonus, HostFact::InAction, HostFact::MayAdvance};

/// What honours go by: counts over a combatant's service, or over one battle of it.
enum class RecordFact : std::uint8_t {
    Battles,
    Victories,
    Defeats,
    Tests,
    Losses,
    Routs,
    Rallies,
    TimesDestroyed,
    Promotions
};

template <>
inline constexpr auto enumTable<RecordFact> = std::to_array<EnumRow<RecordFact>>({
    {RecordFact::Battles, "battles", translatable("battles")},
    {RecordFact::Victories, "victories", translatable("victories")},
    {RecordFact::Defeats, "defeats", translatable("defeats")},
    {RecordFact::Tests, "tests", translatable("tests taken")},
    {RecordFact::Losses, "losses", translatable("losses or wounds")},
    {RecordFact::Routs, "routs", translatable("routs")},
    {RecordFact::Rallies, "rallies", translatable("rallies")},
    {RecordFact::TimesDestroyed, "times_destroyed", translatable("times destroyed")},
    {RecordFact::Promotions, "promotions", translatable("promotions")},
});

struct Node;
/// Checked and immutable. Null stands for a condition that was left out, which always holds.
using Expression = std::shared_ptr<const Node>;

struct Node {
    Op op = Op::Constant;
    Type type = Type::Number;
    std::string name; ///< The variable that a leaf reads.
    Value constant;   ///< A literal, the index of a pool or an amount, or what to use where a value is missing.
    std::vector<Expression> operands;
    std::vector<std::pair<Value, Value>> table;    ///< For Column.
    std::optional<std::vector<std::string>> texts; ///< Every text that it can yield, where that is known.
    Reads reads;
    int depth = 1;
    int size = 1;
    std::string owner;  ///< In an add-on, its id, as its parts are also worked out among those of its host.
    std::string source; ///< As it was written; only on a whole expression.
};

/// Words with {expressions} in them, and [singular|plural] forms that agree with the expression before.
struct TextTemplate {
    struct Part {
        std::string text;
        std::optional<std::string> plural;
        Expression expression;
    };
    std::vector<Part> parts;
    std::string source;

    [[nodiscard]] bool empty() const { return parts.empty(); }
};

/// True if `test` holds for any part of it.
template <class Test>
bool anyPartOf(const Expression& expression, const Test& test) {
    return expression && (test(*expression) || std::ranges::any_of(expression->operands, [&](const Expression& part) {
                              return anyPartOf(part, test);
                          }));
}

/// True if it adds anything up over a side, so that leaving a unit out would change it.
inline bool readsTotals(const Expression& expression) {
    return anyPartOf(expression, [](const Node& part) { return part.op >= Op::Total && part.op <= Op::Enemies; });
}

inline bool readsTotals(const TextTemplate& text) {
    return std::ranges::any_of(text.parts, [](const TextTemplate::Part& part) { return readsTotals(part.expression); });
}

} // namespace standfast
