#pragma once

#include "import/rule_words.h"

namespace standfast {

inline constexpr int latestArrival = 999;

/// A number that could go to a field.
struct Quantity {
    /// Why it is thought to, from the best reason down.
    enum class Basis : std::uint8_t {
        Named, ///< "24 figures"
        Men,   ///< "600 men"
        Kind,  ///< "16 veterans"
        Bare   ///< "(24)"
    };

    const Variable* field = nullptr;
    double value = 0;
    Basis basis = Basis::Bare;
    std::size_t rank = 0; ///< Among those that are named.
};

/// What stands between two commas or brackets after a name, and all that can be read in it.
struct Piece {
    std::string text;
    std::vector<Quantity> amounts;
    Values meanings;
    std::optional<double> size; ///< A number that measures a unit, whether or not the rules can use it.
    bool sizeHasUnit = false;
    std::optional<double> cost;
    bool mayBeSeveral = false; ///< "3 warbands" or "3 x 24" could be three units, or the parts of one.
    int copies = 0;
    int arrives = 0;      ///< The turn.
    bool spare = false;   ///< It says more than the fields take.
    bool strange = false; ///< It has words that are not known at all.

    [[nodiscard]] bool isUnderstood() const {
        return size || cost || copies > 0 || arrives > 0 || !amounts.empty() || !meanings.empty();
    }
};

Piece readPiece(const std::string& text, const RuleWords& words);

} // namespace standfast
