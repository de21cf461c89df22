#include "rules/odds/throws.h"

#include <algorithm>
#include <map>

namespace standfast {

namespace {

using Readings = std::array<int, mostReadings>;
/// The effort of one sum of products of long numbers.
constexpr int effortOfProduct = 10;

/// Each face with its weight once any re-roll has been made. The weights add up to the square of the sides, if there is
/// one.
std::map<int, long> weightsOf(const PoolOfDice& pool) {
    long again = 0;
    for (int index = 0; index < pool.die.sides; ++index) {
        again += static_cast<long>(pool.rerolls(pool.die.faceAt(index)));
    }
    std::map<int, long> weights;
    for (int index = 0; index < pool.die.sides; ++index) {
        const int face = pool.die.faceAt(index);
        const long stands = pool.rerolls(face) ? 0 : pool.die.sides;
        weights[face] += again == 0 ? 1 : stands + again;
    }
    return weights;
}

Readings combined(Readings a, const Readings& b, int times = 1) {
    for (std::size_t index = 0; index < mostReadings; ++index) {
        a.at(index) += b.at(index) * times;
    }
    return a;
}

Throws throwsFrom(std::map<Readings, mpz_class>& ways) {
    Throws throws{.all = 0};
    throws.each.reserve(ways.size());
    for (auto& [readings, count] : ways) {
        throws.all += count;
        throws.each.push_back({readings, std::move(count)});
    }
    return throws;
}

Throws together(const Throws& a, const Throws& b, Effort& effort) {
    effort.spend(std::ssize(a.each) * std::ssize(b.each), effortOfProduct);
    std::map<Readings, mpz_class> ways;
    for (const auto& one : a.each) {
        for (const auto& other : b.each) {
            mpz_addmul(ways[combined(one.readings, other.readings)].get_mpz_t(), one.ways.get_mpz_t(),
                       other.ways.get_mpz_t());
        }
    }
    return throwsFrom(ways);
}

/// For a die that can only pass or fail.
Throws binomial(const Throws& die, int count, Effort& effort) {
    effort.spend(count + 1, effortOfProduct);
    const auto& fails = die.each.front();
    const auto& passes = die.each.back();
    Throws throws;
    throws.each.reserve(count + 1);
    mpz_pow_ui(throws.all.get_mpz_t(), die.all.get_mpz_t(), count);
    mpz_class ways;
    mpz_pow_ui(ways.get_mpz_t(), fails.ways.get_mpz_t(), count);
    for (int passed = 0; passed <= count; ++passed) {
        throws.each.push_back({combined(combined({}, fails.readings, count - passed), passes.readings, passed), ways});
        // Each factor by itself, as their product can pass the 32 bits of a long on Windows.
        ways *= passes.ways;
        ways *= count - passed;
        mpz_divexact(ways.get_mpz_t(), ways.get_mpz_t(), fails.ways.get_mpz_t());
        mpz_divexact_ui(ways.get_mpz_t(), ways.get_mpz_t(), passed + 1);
    }
    return throws;
}

class HandfulWalker {
public:
    HandfulWalker(const PoolOfDice& pool, Throws& throws) : pool_(&pool), throws_(&throws), weights_(weightsOf(pool)) {
        throws.all = 0;
        from(weights_.begin(), 0, 1);
    }

private:
    void from(std::map<int, long>::const_iterator least, int run, const mpz_class& ways) {
        const auto placed = static_cast<long>(roll_.faces.size());
        if (placed == pool_->count) {
            throws_->all += throws_->each.emplace_back(Throws::Throw{.ways = ways, .roll = roll_}).ways;
            return;
        }
        for (auto face = least; face != weights_.end(); ++face) {
            const int repeats = face == least ? run + 1 : 1;
            roll_.faces.push_back(face->first);
            roll_.value += pool_->worthOf(face->first);
            from(face, repeats, ways * (face->second * (placed + 1)) / repeats);
            roll_.value -= pool_->worthOf(face->first);
            roll_.faces.pop_back();
        }
    }

    const PoolOfDice* pool_;
    Throws* throws_;
    std::map<int, long> weights_;
    PoolRoll roll_;
};

} // namespace

std::int64_t handfulsOf(const PoolOfDice& pool) {
    std::int64_t handfuls = 1;
    for (int dice = 1; dice <= pool.count && handfuls < maxNumber; ++dice) {
        handfuls = handfuls * (pool.die.sides + dice - 1) / dice;
    }
    return pool.explodes ? maxNumber : std::min<std::int64_t>(handfuls, maxNumber);
}

Throws throwsByFaces(const PoolOfDice& pool, Effort& effort) {
    effort.spend(handfulsOf(pool), 1 + pool.count);
    Throws throws;
    if (!pool.tensAndUnits) {
        const HandfulWalker walker(pool, throws);
        return throws;
    }
    for (int tens = 1; tens <= pool.die.sides; ++tens) {
        for (int units = 1; units <= pool.die.sides; ++units) {
            throws.each.push_back({.ways = 1, .roll = {{tens, units}, (10 * tens) + units}});
        }
    }
    throws.all = static_cast<long>(throws.each.size());
    return throws;
}

Throws ThrowsByReadings::ofOneDie(const PoolOfDice& pool, Effort& effort) const {
    const auto readingsOf = [&](int face) {
        Readings values{};
        std::ranges::transform(readings_, values.begin(), [&](const Reading& reading) {
            const bool counted = reading.op == Op::CountAtLeast ? face >= reading.limit : face <= reading.limit;
            return reading.op == Op::Pool ? pool.worthOf(face) : static_cast<int>(counted);
        });
        return values;
    };
    // From the last die that an explosion can add, back to the first. Only that one is ever rolled again.
    Throws added{.each = {{.ways = 1}}};
    for (int left = pool.explodes ? maxExplosions : 0; left >= 0; --left) {
        effort.spend(pool.die.sides * std::ssize(added.each), effortOfProduct);
        std::map<Readings, mpz_class> ways;
        for (const auto& [face, weight] : weightsOf(left == 0 ? pool : PoolOfDice{pool.die})) {
            if (!pool.explodesOn(face)) {
                ways[readingsOf(face)] += added.all * weight;
                continue;
            }
            for (const auto& more : added.each) {
                ways[combined(readingsOf(face), more.readings)] += more.ways * weight;
            }
        }
        added = throwsFrom(ways);
    }
    return added;
}

Throws ThrowsByReadings::of(const PoolOfDice& pool, Effort& effort) {
    PoolOfDice kind = pool;
    kind.count = 1;
    auto known = std::ranges::find(known_, kind, [](const auto& each) { return each.first; });
    if (known == known_.end()) {
        known = known_.insert(known, {kind, {Throws{.each = {{.ways = 1}}}, ofOneDie(kind, effort)}});
    }
    std::deque<Throws>& byCount = known->second;
    if (byCount[1].each.size() == 2 && !pool.explodes) {
        return binomial(byCount[1], pool.count, effort);
    }
    while (std::ssize(byCount) <= pool.count) {
        byCount.push_back(together(byCount.back(), byCount[1], effort));
    }
    effort.spend(std::ssize(byCount[pool.count].each), 1);
    return byCount[pool.count];
}

} // namespace standfast
