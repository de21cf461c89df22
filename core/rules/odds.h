#pragma once

#include "rules/resolve.h"

namespace standfast {

struct Chance {
    std::string outcome;
    std::string label;
    std::string brief;
    Tone tone = Tone::Neutral;
    std::string fraction; ///< In lowest terms: "7/10", "1/1".
    double share = 0;

    bool operator==(const Chance&) const = default;
};

/// A run of natural totals that all land on one row.
struct Span {
    int from = 0;
    int to = 0;
    const Row* row = nullptr;
};

struct Odds {
    std::vector<Chance> chances;   ///< Impossible outcomes are left out.
    bool estimated = false;        ///< Too many dice to walk every face, so these come from a sample.
    const Table* rolled = nullptr; ///< The first table that takes dice, if any.
    std::vector<Die> dice;         ///< Its dice.
    std::vector<Span> spans;       ///< Its rows by natural total; empty where the total does not decide.
};

Odds oddsOf(const Trial& trial);

} // namespace standfast
