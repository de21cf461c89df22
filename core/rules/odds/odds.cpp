#include "rules/odds/odds.h"
#include "rules/odds/table_walk.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <ranges>

namespace standfast {

namespace {

struct Shares {
    std::map<std::string, mpq_class> outcomes;
    std::map<std::size_t, std::map<int, mpq_class>> amounts;
};

std::string fractionOf(const mpq_class& share) {
    return share.get_num().get_str() + "/" + share.get_den().get_str();
}

/// GMP truncates to a double; dividing rounds, so that 7/10 is the 0.7 that readers expect.
double roughly(const mpq_class& share) {
    return share.get_den().fits_sint_p() ? share.get_num().get_d() / share.get_den().get_d() : share.get_d();
}

/// The total of one throw, and the row that it reaches.
using Reached = std::pair<int, const Row*>;

/// None where the total alone does not settle the row.
std::vector<TotalRange> spansOf(std::vector<Reached> throws) {
    if (!std::ranges::is_sorted(throws, {}, &Reached::first)) {
        std::ranges::sort(throws, {}, &Reached::first);
    }
    std::vector<TotalRange> spans;
    for (const auto& [total, row] : throws) {
        if (!spans.empty() && spans.back().to == total && spans.back().row != row) {
            return {};
        }
        if (spans.empty() || spans.back().row != row) {
            spans.push_back({total, total, row});
        }
        spans.back().to = total;
    }
    return spans.size() == 1 && throws.front().first == throws.back().first ? std::vector<TotalRange>() : spans;
}

/// Each table comes after all those that it can lead to.
void listFromTheEnd(const RuleSet& rules, const Table& table, std::vector<const Table*>& listed) {
    for (const Row& row : table.rows) {
        if (const Table* next = row.then.empty() ? nullptr : &rules.table(row.then);
            next != nullptr && std::ranges::find(listed, next) == listed.end()) {
            listFromTheEnd(rules, *next, listed);
        }
    }
    listed.push_back(&table);
}

/// Passes the chance of reaching each table on down the chain, so that each is walked once for each set of amounts.
class ExactCounter {
public:
    ExactCounter(const PreparedTest& prepared, Odds& odds, Effort& effort)
        : prepared_(&prepared), odds_(&odds), effort_(&effort), amounts_(prepared.rules->amountsOf(*prepared.test)) {}

    Shares from(const Table& first) {
        std::vector<const Table*> tables;
        listFromTheEnd(*prepared_->rules, first, tables);
        reaching_[&first][prepared_->amounts] = 1;
        for (const Table* table : std::views::reverse(tables)) {
            for (const auto& [amounts, chance] : reaching_[table]) {
                count(*table, amounts, chance);
            }
        }
        return std::move(shares_);
    }

private:
    void count(const Table& table, const Amounts& earlier, const mpq_class& chance) {
        Scope scope = prepared_->scope();
        scope.amounts = &earlier;
        std::vector<mpz_class> byRow(table.rows.size());
        std::vector<std::map<int, mpz_class>> byAmount(amounts_.size());
        std::map<std::pair<std::size_t, Amounts>, mpz_class> onward;
        std::vector<Reached> byTotal;
        const bool charted = &table == odds_->rolled && table.pools.size() == 1 && !odds_->pools.front().counts();
        mpz_class ways;
        walkTable(table, scope, *effort_,
                  [&](std::size_t row, const Amounts& amounts, int total, const mpz_class& a, const mpz_class& b) {
                      ways = a * b;
                      byRow[row] += ways;
                      if (!table.rows[row].then.empty()) {
                          onward[{row, amounts}] += ways;
                      }
                      for (std::size_t index = 0; index < amounts_.size() && table.rows[row].then.empty(); ++index) {
                          byAmount[index][amounts[amounts_[index]]] += ways;
                      }
                      if (charted) {
                          byTotal.emplace_back(total, &table.rows[row]);
                      }
                  });
        const mpz_class all = std::accumulate(byRow.begin(), byRow.end(), mpz_class(0)) * chance.get_den();
        const auto shareOf = [&](const mpz_class& some) {
            mpq_class share(some * chance.get_num(), all);
            share.canonicalize();
            return share;
        };
        for (std::size_t row = 0; row < byRow.size(); ++row) {
            if (byRow[row] != 0 && table.rows[row].then.empty()) {
                shares_.outcomes[table.rows[row].outcome] += shareOf(byRow[row]);
            }
        }
        for (std::size_t index = 0; index < amounts_.size(); ++index) {
            for (const auto& [value, some] : byAmount[index]) {
                shares_.amounts[amounts_[index]][value] += shareOf(some);
            }
        }
        for (const auto& [place, some] : onward) {
            reaching_[&prepared_->rules->table(table.rows[place.first].then)][place.second] += shareOf(some);
        }
        odds_->spans = charted ? spansOf(std::move(byTotal)) : odds_->spans;
    }

    const PreparedTest* prepared_;
    Odds* odds_;
    Effort* effort_;
    std::vector<std::size_t> amounts_;
    std::map<const Table*, std::map<Amounts, mpq_class>> reaching_;
    Shares shares_;
};

Shares sampled(const PreparedTest& prepared, const Table& first, std::int64_t effort) {
    constexpr long mostSamples = 20'000;
    constexpr long leastSamples = 20;
    RandomDice dice(1); // A fixed seed keeps the estimate from flickering.
    const auto amounts = prepared.rules->amountsOf(*prepared.test);
    Shares shares;
    long samples = 0;
    for (; samples < leastSamples || (samples < mostSamples && effort > 0); ++samples) {
        const Resolution resolution = resolveTest(prepared, dice, &first);
        ++shares.outcomes[resolution.outcome->id];
        for (const std::size_t index : amounts) {
            ++shares.amounts[index][resolution.rolls.back().amounts[index]];
        }
        for (const TableRoll& roll : resolution.rolls) {
            std::int64_t rolled = 0;
            for (const RolledPool& pool : roll.pools) {
                rolled += std::ssize(pool.dice);
            }
            constexpr int effortOfDie = 10;
            effort -= effortOfOneThrow(*roll.table, rolled) + (effortOfDie * rolled);
        }
    }
    for (auto& each : shares.outcomes) {
        each.second /= samples;
    }
    for (auto& amount : shares.amounts) {
        for (auto& each : amount.second) {
            each.second /= samples;
        }
    }
    return shares;
}

/// The first dice are those that a player with none typed would be asked for.
void findFirstDice(const PreparedTest& prepared, const Table& first, Odds& odds) {
    TypedDice none({});
    const Resolution begun = resolveTest(prepared, none, &first);
    if (!begun.wanted) {
        return;
    }
    const TableRoll& roll = begun.rolls.back();
    odds.rolled = roll.table;
    odds.pools = {roll.pools.back().pool};
    for (std::size_t later = roll.pools.size(); !roll.table->staged && later < roll.table->pools.size(); ++later) {
        odds.pools.push_back(diceFor(roll.table->pools[later], scopeAt(prepared, roll)));
    }
}

} // namespace

Odds oddsOf(const PreparedTest& prepared, std::int64_t effort, const Table* from) {
    const Table& first = from != nullptr ? *from : *prepared.test;
    Odds odds{.effort = effort};
    findFirstDice(prepared, first, odds);
    Shares shares;
    try {
        Effort budget{effort};
        shares = ExactCounter(prepared, odds, budget).from(first);
        odds.effort -= budget.left;
    } catch (const TooManyThrows&) {
        odds.estimated = true;
        shares = sampled(prepared, first, effort);
    }
    for (const Outcome* outcome : prepared.rules->outcomesOf(*prepared.test)) {
        if (const auto share = shares.outcomes.find(outcome->id); share != shares.outcomes.end()) {
            odds.chances.push_back({outcome, fractionOf(share->second), roughly(share->second)});
        }
    }
    for (const std::size_t index : prepared.rules->amountsOf(*prepared.test)) {
        AmountOdds& amount = odds.amounts.emplace_back(AmountOdds{prepared.rules->amounts[index]});
        for (const auto& [value, share] : shares.amounts[index]) {
            amount.values.push_back({value, fractionOf(share), roughly(share)});
            amount.mean += value * amount.values.back().share;
        }
    }
    return odds;
}

} // namespace standfast
