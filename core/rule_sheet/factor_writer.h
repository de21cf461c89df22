#pragma once

#include "rule_sheet/quick_reference.h"
#include "rule_sheet/rule_part.h"

#include <map>
#include <optional>

namespace standfast {

/// What the modifiers of one test come to.
struct TestFactors {
    std::vector<std::string> inputs;
    std::vector<std::string> worked; ///< Factors that have no box.
    std::string needs;               ///< An expression for the score needed, if any; and the next, for a saving throw.
    std::string save;
    std::vector<std::string> halving; ///< The ticks that halve its dice; and the next, those that double them.
    std::vector<std::string> doubling;
    std::map<int, std::string> charging; ///< The tick for a charge, by side: 1 for its own, and -1 for the enemy's.
};

/// Writes the fields and inputs that a sheet's modifiers stand for. Tests share those that are alike.
class FactorWriter {
public:
    /// `states` gives the id of each by its folded name.
    FactorWriter(const QuickReference& sheet, std::map<std::string, std::string> states);

    /// Refuses a modifier that cannot be read.
    TestFactors factorsOf(const SheetTest& test);
    /// The field whose choices the results of `test` go by, and the id and words of each.
    std::pair<std::string, std::vector<std::pair<std::string, std::string>>> qualityFor(const SheetTest& test);
    /// An id for `words` that nothing has yet.
    std::string freshId(const std::string& words);

    // Once every test has been given.
    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::string rosterLine() const;
    /// An expression for the cover that it is in.
    [[nodiscard]] std::string cover() const;
    /// The keys that tell a general which factors are for a charge and for the range, and what a promotion raises.
    [[nodiscard]] std::string hostKeys() const;
    /// What the step for losses adds to counts of this turn's.
    [[nodiscard]] std::string tally() const;

private:
    struct Option {
        std::string id;
        std::string words;
        std::optional<int> value; ///< What it adds, where every test agrees on that.
    };

    /// Qualities of which a unit has one.
    struct Group {
        std::string id;
        std::string label;
        std::vector<Option> options;
        std::string usual; ///< The id of the one that a unit has unless it is given another.
    };

    [[nodiscard]] std::vector<SheetModifier> modifiersOf(const SheetTest& test) const;
    [[nodiscard]] std::optional<int> valueInEveryTest(const SheetModifier& modifier) const;
    Group& groupOf(const std::vector<std::string>& words, const std::string& label);
    std::string declare(const std::string& list, const std::string& words, const RulePart& keys);
    void addTick(const SheetModifier& modifier, const SheetTest& test, int side, TestFactors& factors);
    void addKept(const SheetModifier& modifier, TestFactors& factors);
    /// Whether any row of the sheet is for hard cover.
    [[nodiscard]] bool tellsHardCover() const;
    /// The folded words of the one modifier by which units keep that kind of cover, "soft" or "hard"; or nothing.
    [[nodiscard]] std::string keeperOf(const std::string& kind) const;
    /// Has units keep that kind of cover, where no modifier does.
    void keepCover(const std::string& kind);
    /// What pre-sets a tick that is for the unit's cover, or its enemy's.
    std::string tickByCover(const SheetModifier& modifier, const SheetTest& test, int side, const TestFactors& factors);
    /// What pre-sets a choice by the target's cover, which units then keep. `ids` are those of `rows`.
    std::string choiceByCover(const std::vector<SheetModifier>& rows, const SheetTest& test,
                              const std::vector<std::string>& ids, bool hasNone);
    void addChoice(const std::vector<SheetModifier>& rows, const SheetTest& test, int side, TestFactors& factors);
    void addQuality(const std::vector<SheetModifier>& rows, const SheetTest& test, TestFactors& factors);
    /// `rows` are all of its qualities, each with its worth.
    void grade(Group& group, std::vector<SheetModifier> rows);
    void addTarget(const SheetTest& test, TestFactors& factors);
    void addGroups(const SheetTest& test, const std::vector<SheetModifier>& all, TestFactors& factors);

    const QuickReference* sheet_;
    std::map<std::string, std::string> states_;
    std::vector<std::string> taken_;
    std::map<std::string, std::string> declared_; ///< The id of each, by all that is written of it.
    std::string text_;
    std::vector<Group> groups_;
    std::vector<std::string> line_;
    std::map<std::string, std::vector<std::string>> covers_; ///< The ticks that give each kind.
    std::vector<std::string> tallied_;
    std::map<std::string, std::string> hostKeys_; ///< The value of each, as TOML.
};

} // namespace standfast
