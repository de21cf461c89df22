#pragma once

#include "dice/die.h"
#include "rules/value.h"

#include <optional>

namespace standfast {

struct Factor {
    std::string label;
    std::string term;
    int value = 0;

    bool operator==(const Factor&) const = default;
};

struct Chance {
    std::string outcome;
    std::string label;
    std::string brief;
    Tone tone = Tone::Neutral;
    std::string fraction; ///< In lowest terms: "7/10", "1/1".
    double share = 0;

    bool operator==(const Chance&) const = default;
};

/// One roll, in words.
struct RollBreakdown {
    std::string table;
    std::vector<RolledDie> dice;
    std::string arithmetic; ///< "8 − 3 = 5 against 11 figures".
    std::string band;
    std::string whose; ///< Of one stage among several.

    bool operator==(const RollBreakdown&) const = default;
};

struct AmountGiven {
    std::string id;
    std::string label;
    int value = 0;

    bool operator==(const AmountGiven&) const = default;
};

/// What rule files tag an outcome with, for records and reports.
enum class Tag : std::uint8_t { Rout, Rally, Lucky, Plan, Order, Defers, March, Ambush };

template <>
inline constexpr auto enumTable<Tag> = std::to_array<EnumRow<Tag>>({
    {Tag::Rout, "rout"},
    {Tag::Rally, "rally"},
    {Tag::Lucky, "lucky"},
    {Tag::Plan, "programmed-plan"},
    {Tag::Order, "programmed-order"},
    {Tag::Defers, "defers-to-test"},
    {Tag::March, "programmed-march"},
    {Tag::Ambush, "ambush"},
});

bool hasTag(const std::vector<std::string>& tags, Tag tag);

/// What the dice of a result would give if they were read again, now that something before them has been corrected.
struct SecondReading {
    std::string outcome; ///< Empty where it would take dice that have not been thrown.
    std::string label;

    bool operator==(const SecondReading&) const = default;
};

enum class ResultKind : std::uint8_t { Test, FreeRoll, Table, Initiative, Recovery };

template <>
inline constexpr auto enumTable<ResultKind> = std::to_array<EnumRow<ResultKind>>({
    {ResultKind::Test, "test"},
    {ResultKind::FreeRoll, "free-roll"},
    {ResultKind::Table, "table"},
    {ResultKind::Initiative, "initiative"},
    {ResultKind::Recovery, "recovery"},
});

/// What came of one test or other roll, complete in itself: later edits to the rules or the roster leave it as it is.
struct TestResult {
    ResultKind kind = ResultKind::Test;
    std::optional<CombatantId> who;
    std::string name;
    std::string side;
    std::string rules;
    std::string test;
    std::string title;

    std::string outcome;
    std::string label;
    std::string text;
    std::string instruction;
    Tone tone = Tone::Neutral;
    std::vector<std::string> tags;

    std::vector<Factor> factors;
    std::vector<RollBreakdown> breakdowns;
    std::vector<Chance> odds;
    bool estimated = false;
    Values options; ///< Those that bore on it.
    std::vector<std::string> rulings;
    std::vector<std::string> warnings;
    std::vector<std::string> changes; ///< To the roster.
    std::string overruled;            ///< The label of the outcome that the dice gave, if the umpire set it aside.
    std::string via;                  ///< Whose test it was, for one who took none.

    std::vector<AmountGiven> amounts;
    std::optional<CombatantId> foe;       ///< Whom it was against.
    std::optional<SecondReading> wouldBe; ///< Set where it is outdated.

    [[nodiscard]] bool has(Tag tag) const { return hasTag(tags, tag); }
    /// False for what only tells of one being carried out.
    [[nodiscard]] bool givesOrder() const { return has(Tag::Order) && !has(Tag::March); }
    /// Those whose faces are known.
    [[nodiscard]] std::vector<RolledDie> dice() const;
    /// The chance that this outcome had, if dice decided it.
    [[nodiscard]] const Chance* chance() const;

    bool operator==(const TestResult&) const = default;
};

} // namespace standfast
