#pragma once

#include "rules/effect.h"

#include <array>
#include <optional>

namespace standfast {

struct Outcome {
    std::string id;
    std::string label;
    TextTemplate brief; ///< For the odds, in place of the label.
    TextTemplate text;
    TextTemplate instruction;
    std::optional<TextTemplate> action; ///< What the roster says of it until the turn ends, in place of the label.
    std::vector<TextTemplate>
        story; ///< For a report in prose, in turn, in place of `text`. An empty one leaves it out.
    Tone tone = Tone::Neutral;
    std::vector<std::string> tags;
    Expression taggedWhen; ///< If set, its tags go on a result only where this held before it.
    std::vector<Effect> effects;
    std::string follower; ///< The outcome that followers get in place of this one.
    std::string choose;   ///< The step that the player takes next, where the outcome leaves a choice.
    std::string ruling;
};

struct Band {
    std::string id;
    std::string label;
    Expression when;
    std::string ruling;
    std::string help; ///< For the reference sheet, in place of the condition spelled out.
};

/// One line of a table. The first whose band and condition both hold decides.
struct Row {
    Band band;
    Expression when;
    std::string outcome; ///< Either this,
    std::string then;    ///< or the table to roll on next.
    TextTemplate text;   ///< In place of the outcome's own, as is `instruction`.
    TextTemplate instruction;
    Expression other; ///< A second combatant, who gets `otherOutcome`.
    std::string otherOutcome;
    std::string ruling;
};

/// One stage of a table's roll. Each may go by those before it. PoolOfDice says what its parts mean.
struct Pool {
    std::string id;
    Expression count;
    Expression sides;
    std::vector<int> faces;
    std::string label;
    Expression whose; ///< Who rolls it, if not the one who tests.
    Expression atLeast;
    Expression atMost;
    Expression rerollUpTo;
    Expression rerollFrom;
    bool explodes = false;
    bool tensAndUnits = false;
    bool needsFaces = false;

    /// The expressions that settle its dice. Some may be null.
    static constexpr std::array parts{&Pool::count,  &Pool::sides,      &Pool::atLeast,
                                      &Pool::atMost, &Pool::rerollUpTo, &Pool::rerollFrom};
};

/// A named number that a test gives besides its outcome, such as the figures lost.
struct Amount {
    std::string id;
    std::string label;
};

/// How one table works out an amount, once its dice are rolled.
struct AmountRule {
    std::size_t index = 0; ///< Among the rule set's amounts.
    Expression is;
};

/// A factor that the program works out, with no box to tick.
struct WorkedFactor {
    std::string label;
    std::string term;
    Expression when;
    Expression value;
};

/// The order in which a group takes a test.
struct GroupOrder {
    Expression leads; ///< Of those for whom this holds, the lowest ranked goes first.
    Expression rank;
};

/// A test, a step that the umpire takes, or a further table that either leads to.
struct Table {
    enum class Role : std::uint8_t { Test, Step, Further };

    std::string id;
    Role role = Role::Test;
    std::string name;
    std::string title;     ///< Short, for the history.
    bool isAction = false; ///< Like shooting, it settles no owed test.
    bool numbered = false; ///< Players know it by the number in its title.
    std::string help;
    std::string ruling;
    std::string key;                ///< Of a step, or of an add-on's test.
    Level level = Level::Combatant; ///< Who takes it.
    Expression owed;                ///< When a group, a side or the battle owes it, once in a turn. Null for never.
    Expression offered;             ///< When the window offers a step, or a test that is no combatant's.
    Expression veiled;              ///< When its factors, dice and odds are kept from the player. Null for never.
    bool anywhere = false;          ///< The window has a key for it on every page.
    std::string countsAs;
    std::string records; ///< Of a step: the factor whose tick takes it, so that it needs no button of its own.
    std::optional<std::vector<std::string>> asks; ///< The inputs of a step that the window asks for, where it says.

    std::vector<std::string> inputs;
    std::vector<WorkedFactor> factors;
    std::vector<Pool> pools;
    bool staged = false; ///< Its pools are told, and their dice kept, each apart.
    std::vector<AmountRule> amounts;
    Expression score;
    Expression against;
    TextTemplate reading; ///< The score in words.
    TextTemplate needs;   ///< The roll needed, where the faces alone cannot tell it.
    std::string aim;      ///< The outcome that "needs 4 or more" speaks of.
    std::vector<Row> rows;
    std::vector<std::string> columns; ///< The headings of a two-way table. Each of its lines is a row for each in turn.
    std::vector<std::string> neededLinks; ///< Those that its odds go by, with no word on what to do without them.
    std::vector<ConditionalText> refusals;
    std::vector<ConditionalText> warnings;
    std::vector<Effect> effects; ///< Applied before the outcome's own.
    std::optional<GroupOrder> group;
};

} // namespace standfast
