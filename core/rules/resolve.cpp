#include "rules/resolve.h"

#include "base/result.h"

#include <algorithm>

namespace standfast {

std::vector<PoolOfDice> poolsFor(const Table& table, const Scope& scope) {
    std::vector<PoolOfDice> pools;
    int total = 0;
    for (const Pool& pool : table.pools) {
        const int sides = pool.faces.empty() ? numberFrom(pool.sides, scope) : static_cast<int>(pool.faces.size());
        const int count = std::max(0, numberFrom(pool.count, scope));
        if (sides < 2 || sides > maxSides) {
            refuse("This would take a die of {} faces, and a die has from 2 to {}. Change what sets the die.", sides,
                   maxSides);
        }
        if (count > maxDice - total) {
            refuse("This would take more than {} dice at once. Change what sets their number.", maxDice);
        }
        total += count;
        pools.push_back({{sides, pool.faces}, count});
    }
    return pools;
}

std::vector<Die> spreadOut(const std::vector<PoolOfDice>& pools) {
    std::vector<Die> dice;
    for (const PoolOfDice& pool : pools) {
        dice.insert(dice.end(), pool.count, pool.die);
    }
    return dice;
}

const Row& judge(const Table& table, Scope& scope) {
    scope.score = table.score ? numberFrom(table.score, scope) : 0;
    scope.against = table.against ? numberFrom(table.against, scope) : 0;
    // The loader makes sure that whatever the other rows leave belongs to the last.
    return *std::find_if(table.rows.begin(), table.rows.end() - 1,
                         [&](const Row& row) { return holds(row.band.when, scope) && holds(row.when, scope); });
}

Resolution resolve(const Trial& trial, DiceSource& dice) {
    requireAllowed(trial);
    Resolution resolution{.optionsRead = trial.optionsRead};
    // The loader refuses chains that loop.
    for (const Table* table = trial.test; resolution.outcome == nullptr;) {
        Cast& cast = resolution.casts.emplace_back(Cast{.table = table});
        Scope scope = trial.scope();
        scope.optionsRead = &resolution.optionsRead;
        for (const PoolOfDice& pool : poolsFor(*table, scope)) {
            cast.faces.emplace_back();
            for (int rolled = 0; rolled < pool.count; ++rolled) {
                const auto next = dice.roll(pool.die);
                if (!next) {
                    resolution.wanted = pool.die;
                    return resolution;
                }
                cast.dice.push_back(*next);
                cast.faces.back().push_back(next->face);
            }
        }
        scope.faces = &cast.faces;
        cast.row = &judge(*table, scope);
        cast.score = scope.score;
        cast.against = scope.against;
        if (cast.row->then.empty()) {
            resolution.outcome = &trial.rules->outcome(cast.row->outcome);
        } else {
            table = &trial.rules->table(cast.row->then);
        }
    }
    return resolution;
}

Scope scopeAt(const Trial& trial, const Cast& cast) {
    Scope scope = trial.scope();
    scope.faces = &cast.faces;
    scope.score = cast.score;
    scope.against = cast.against;
    return scope;
}

} // namespace standfast
