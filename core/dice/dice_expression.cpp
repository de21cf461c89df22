#include "dice/dice_expression.h"
#include "base/max_number.h"
#include "base/result.h"
#include "base/text.h"

#include <algorithm>
#include <span>
#include <utility>

namespace standfast {

namespace {

std::string inPlainSigns(std::string_view notation) {
    std::string text = lowered(notation);
    for (const auto& [from, to] :
         std::initializer_list<std::pair<std::string_view, std::string_view>>{{"≥", ">="},
                                                                              {"≤", "<="},
                                                                              {"−", "-"},
                                                                              {"–", "-"},
                                                                              {"×", "x"},
                                                                              {"*", "x"},
                                                                              {"÷", "/"},
                                                                              {"\u00A0", " "},
                                                                              {"avd", "dav"},
                                                                              {"or more", "+"},
                                                                              {"or better", "+"}}) {
        text = replaced(text, from, to);
    }
    return text;
}

class NotationReader {
public:
    explicit NotationReader(std::string_view notation)
        : notation_(notation), text_(inPlainSigns(notation)), rest_(trimmed(text_)) {}

    DiceExpression read() {
        std::ignore = accept("/roll") || accept("/r");
        for (bool negative = false;; negative = rest_.starts_with('-'), skip(1)) {
            readTerm(negative);
            readTarget();
            if (rest_.empty()) {
                break;
            }
            require(rest_.starts_with('+') || rest_.starts_with('-'));
        }
        if (expression_.terms.empty()) {
            refuse("{} has no dice in it. Write dice like d6, 2d6+1 or d10+d4.", inQuotes(notation_));
        }
        return std::move(expression_);
    }

private:
    void require(bool sense) const {
        if (!sense) {
            refuse("{} is not a roll. Write dice like d6, 2d6+1, 10d6 4+, 4d6kh3 or d66.", inQuotes(notation_));
        }
    }

    void skip(std::size_t length) { rest_ = trimmed(rest_.substr(length)); }

    bool accept(std::string_view token) {
        const bool found = rest_.starts_with(token);
        skip(found ? token.size() : 0);
        return found;
    }

    std::optional<int> digits() {
        const std::size_t length = std::min(rest_.find_first_not_of("0123456789"), rest_.size());
        const auto value = wholeNumber(rest_.substr(0, length));
        skip(length);
        return value;
    }

    int requiredDigits() {
        const auto value = digits();
        require(value.has_value());
        return std::min(value.value_or(0), maxSides + 1);
    }

    [[nodiscard]] bool isAtDice() const { return rest_.starts_with('d') || rest_.starts_with('w'); }

    void readTerm(bool negative) {
        const auto count = digits();
        require(!count || !accept("x") || isAtDice());
        if (isAtDice()) {
            skip(1);
            const std::size_t first = expression_.terms.size();
            bonusBeforeDice_ = expression_.bonus;
            readDice(count.value_or(1));
            const int times = accept("x") ? requiredDigits() : 1;
            const int over = accept("/") ? requiredDigits() : 1;
            require(times > 0 && times <= maxSides && over > 0 && over <= maxSides);
            for (DiceTerm& term : std::span(expression_.terms).subspan(first)) {
                term.times = negative ? -times : times;
                term.over = over;
            }
            return;
        }
        require(count.has_value());
        constexpr int mostBonus = 999;
        expression_.bonus += std::min(count.value_or(0), mostBonus + 1) * (negative ? -1 : 1);
        if (count > mostBonus || std::abs(expression_.bonus) > mostBonus) {
            refuse("A roll can add or take away at most {}.", mostBonus);
        }
    }

    void readDice(int count) {
        PoolOfDice pool{.count = count};
        const bool padded = rest_.starts_with('0');
        if (accept("av")) {
            pool.die.faces = {2, 3, 3, 4, 4, 5};
        } else if (accept("f")) {
            pool.die = {3, {-1, 0, 1}};
        } else {
            pool.die.sides = accept("%") ? 100 : requiredDigits();
        }
        if (pool.die.sides < 1 || pool.die.sides > maxSides) {
            refuse("A die has from 1 to {} faces, so {} cannot be rolled.", maxSides, inQuotes(notation_));
        }
        const bool d66 = pool.die.sides == 66 && !padded;
        if (count < 1 || count > (maxDice - dice_) / (d66 ? 2 : 1)) {
            refuse("Roll from 1 to {} dice at a time.", maxDice);
        }
        dice_ += d66 ? 2 * count : count;
        if (d66) {
            expression_.terms.insert(expression_.terms.end(), count, DiceTerm{{.count = 2, .tensAndUnits = true}});
            return;
        }
        while (readOption(pool)) {
        }
        expression_.terms.push_back({std::move(pool)});
    }

    bool readOption(PoolOfDice& pool) {
        if (accept("!")) {
            pool.explodes = true;
        } else if (accept("r")) {
            pool.rerollUpTo = requiredDigits();
        } else if (accept("k")) {
            const bool lowest = !accept("h") && accept("l");
            const int kept = digits().value_or(1);
            if (kept < 1 || kept > pool.count) {
                refuse("{} dice cannot be kept out of {}. Keep from 1 to {}.", kept, pool.count, pool.count);
            }
            pool.keep = lowest ? -kept : kept;
        } else if (rest_.starts_with("dl") || rest_.starts_with("dh")) {
            const bool lowest = rest_[1] == 'l';
            skip(2);
            const int kept = pool.count - digits().value_or(1);
            if (kept < 1 || kept >= pool.count) {
                refuse("That many of {} dice cannot be dropped. Drop at least one, and keep at least one.", pool.count);
            }
            pool.keep = lowest ? kept : -kept;
        } else {
            return false;
        }
        return true;
    }

    /// ">=4", "<3" or "at 4+". It goes on each of the last dice if one of them could reach it, and otherwise on the
    /// sum.
    void readTarget() {
        const bool worded =
            accept("at") || accept("on") || accept("needing") || accept("need") || accept("for") || accept("vs");
        const bool atMost = accept("<");
        int target = 0;
        if (atMost || accept(">")) {
            const int beyond = accept("=") ? 0 : 1;
            target = requiredDigits() + (atMost ? -beyond : beyond);
        } else if (const auto needed = digits()) {
            require(accept("+"));
            target = std::min(*needed, maxSides + 1);
        } else {
            require(!worded);
            return;
        }
        require(!expression_.terms.empty());
        DiceTerm& last = expression_.terms.back();
        PoolOfDice& pool = last.pool;
        const int most = pool.die.faces.empty() ? pool.die.sides : std::ranges::max(pool.die.faces);
        const int onEach = expression_.bonus - bonusBeforeDice_;
        if (last.isPlain() && !pool.tensAndUnits && (target - onEach <= most || pool.counts())) {
            (atMost ? pool.atMost : pool.atLeast) = target - onEach;
            expression_.bonusOnEach += onEach;
            expression_.bonus = bonusBeforeDice_;
            while (readOption(pool)) {
            }
            readTarget();
        } else {
            (atMost ? expression_.sumAtMost : expression_.sumAtLeast) = target;
            require(rest_.empty());
        }
    }

    std::string_view notation_;
    std::string text_;
    std::string_view rest_;
    DiceExpression expression_;
    int dice_ = 0;
    int bonusBeforeDice_ = 0;
};

/// A set of totals, as the first and last of each unbroken run of them.
using Runs = std::vector<std::pair<int, int>>;

void requireFewTotals(std::size_t count) {
    if (constexpr std::size_t most = 1'000'000; count > most) {
        refuse("Those dice have too many totals for a table. Use fewer.");
    }
}

/// In order, with those that touch made one.
Runs joined(Runs runs) {
    std::ranges::sort(runs);
    Runs all;
    for (const auto& [first, last] : runs) {
        if (all.empty() || first - 1 > all.back().second) {
            all.emplace_back(first, last);
        }
        all.back().second = std::max(all.back().second, last);
    }
    return all;
}

Runs sumsOf(const Runs& some, const Runs& others) {
    requireFewTotals(some.size() * others.size());
    const auto add = [](long long one, long long other) {
        return static_cast<int>(std::clamp<long long>(one + other, -maxNumber, maxNumber));
    };
    Runs all;
    all.reserve(some.size() * others.size());
    for (const auto& one : some) {
        for (const auto& other : others) {
            all.emplace_back(add(one.first, other.first), add(one.second, other.second));
        }
    }
    return joined(std::move(all));
}

std::vector<int> numbersOf(const Runs& runs) {
    std::vector<int> all;
    for (const auto& [first, last] : runs) {
        for (int each = first; each <= last; ++each) {
            all.push_back(each);
            requireFewTotals(all.size());
        }
    }
    return all;
}

} // namespace

DiceExpression parseDiceExpression(std::string_view notation) {
    return NotationReader(notation).read();
}

int DiceTerm::scaled(int value) const {
    const long long product = static_cast<long long>(value) * times;
    const auto whole =
        static_cast<int>(std::min<long long>(((2 * std::abs(product)) + over) / (2LL * over), maxNumber));
    return product < 0 ? -whole : whole;
}

std::vector<int> DiceExpression::totals() const {
    Runs all{{bonus, bonus}};
    for (const DiceTerm& term : terms) {
        const PoolOfDice& pool = term.pool;
        if (pool.explodes) {
            refuse("Dice that explode have no highest total. Use others for a table.");
        }
        Runs own{{0, 0}};
        for (int die = 0; die < (pool.keep != 0 ? std::abs(pool.keep) : pool.count); ++die) {
            Runs worths;
            for (int face = 0; face < pool.die.sides; ++face) {
                const int worth = pool.worthOf(pool.die.faceAt(face)) * (pool.tensAndUnits && die == 0 ? 10 : 1);
                worths.emplace_back(worth, worth);
            }
            own = sumsOf(own, joined(std::move(worths)));
        }
        Runs scaled;
        for (const int value : numbersOf(own)) {
            scaled.emplace_back(term.scaled(value), term.scaled(value));
        }
        all = sumsOf(all, joined(std::move(scaled)));
    }
    return numbersOf(all);
}

std::optional<Die> RolledExpression::wanted() const {
    return !pools.empty() && pools.back().wanted > 0 ? std::optional(pools.back().pool.die) : std::nullopt;
}

std::vector<RolledDie> RolledExpression::dice() const {
    std::vector<RolledDie> all;
    for (const RolledPool& pool : pools) {
        all.insert(all.end(), pool.dice.begin(), pool.dice.end());
    }
    return all;
}

RolledExpression rollExpression(DiceExpression expression, DiceSource& source) {
    RolledExpression rolled{std::move(expression)};
    long long total = rolled.expression.bonus;
    for (const DiceTerm& term : rolled.expression.terms) {
        if (rolled.pools.emplace_back(rollPool(term.pool, source)).wanted > 0) {
            return rolled;
        }
        total += term.scaled(rolled.pools.back().result.value);
    }
    rolled.total = static_cast<int>(std::clamp<long long>(total, -maxNumber, maxNumber));
    return rolled;
}

} // namespace standfast
