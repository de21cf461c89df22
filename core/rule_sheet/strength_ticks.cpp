#include "rule_sheet/strength_ticks.h"

#include "base/text.h"
#include "rule_sheet/sheet_words.h"

#include <optional>

namespace standfast {

namespace {

/// Shares are counted in these parts, so that both a third and a hundredth are whole.
constexpr int whole = 300;

/// How much a unit must have lost.
struct Threshold {
    int parts = 0;
    bool mustExceed = false;

    auto operator<=>(const Threshold&) const = default;
};

int partsIn(const std::string& share) {
    for (const auto& [word, divisor] : {std::pair{"a_half", 2}, {"a_third", 3}, {"a_quarter", 4}}) {
        if (says(share, word)) {
            return whole / divisor;
        }
    }
    return countIn(share.substr(0, share.find_first_of(" %"))).value_or(0) * whole / 100;
}

std::optional<Threshold> thresholdOf(const SheetModifier& tick) {
    const std::string words = without(std::string(trimmed(tick.words)), "own_subject");
    if (const auto left = findIn(words, "strength_left"); left && tick.kind == SheetModifier::Kind::Tick) {
        return Threshold{whole - partsIn(left->groups[1]), !left->groups[0].empty()};
    }
    if (const auto lost = findIn(words, "strength_lost");
        lost && says(words, "of_losses") && tick.kind == SheetModifier::Kind::Tick) {
        return Threshold{partsIn(lost->groups[1]), !lost->groups[0].empty()};
    }
    return std::nullopt;
}

std::string isReached(const Threshold& threshold, const std::string& owner) {
    return sheetPart("has_lost", {{"whose", owner},
                                  {"whole", std::to_string(whole)},
                                  {"compared", threshold.mustExceed ? ">" : ">="},
                                  {"parts", std::to_string(threshold.parts)}});
}

} // namespace

std::string tickByStrength(const SheetModifier& tick, const SheetTest& test, const std::string& owner) {
    const auto own = thresholdOf(tick);
    if (!own) {
        return {};
    }
    std::optional<Threshold> graver;
    for (const SheetModifier& other : test.modifiers) {
        if (const auto each = thresholdOf(other);
            each && *each > *own && countIn(other.value) != countIn(tick.value) && (!graver || *each < *graver)) {
            graver = each;
        }
    }
    return isReached(*own, owner) + (graver ? " and not (" + isReached(*graver, owner) + ")" : "");
}

} // namespace standfast
