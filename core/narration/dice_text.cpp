#include "narration/dice_text.h"
#include "base/messages.h"

#include <algorithm>
#include <map>

namespace standfast {

std::string nameOf(const std::vector<PoolOfDice>& pools) {
    std::vector<Die> dice;
    for (const PoolOfDice& pool : pools) {
        dice.insert(dice.end(), pool.tensAndUnits ? 1 : pool.count, pool.tensAndUnits ? Die{.sides = 66} : pool.die);
    }
    return nameOf(dice);
}

std::string rollInWords(const RollBreakdown& breakdown) {
    std::vector<Die> kinds;
    for (const RolledDie& rolled : breakdown.dice) {
        if (rolled.mark != Mark::Rerolled) {
            kinds.insert(kinds.end(), std::max(1, rolled.outOf), rolled.die);
        }
    }
    const bool own = std::ranges::any_of(breakdown.dice, &RolledDie::typed);
    const std::string whose = std::ranges::all_of(breakdown.dice, &RolledDie::typed)
                                  ? translate("own {}", nameOf(kinds))
                                  : translate("partly own {}", nameOf(kinds));
    return join({own ? whose : nameOf(kinds), breakdown.arithmetic}, ": ");
}

std::string facesInWords(const RolledPool& rolled) {
    const PoolOfDice& pool = rolled.pool;
    std::map<Mark, std::vector<std::string>> faces;
    for (const RolledDie& each : pool.counts() || pool.keep != 0 ? sortedForShow(rolled.dice) : rolled.dice) {
        if (each.outOf == 0) {
            faces[each.mark].push_back(number(each.face));
        }
    }
    const std::string again = join(faces[Mark::Rerolled], " ");
    const std::string dropped = join(faces[Mark::Dropped], " ");
    const std::string asides = join({again.empty() ? "" : translate("{} rolled again", again),
                                     dropped.empty() ? "" : translate("{} dropped", dropped)},
                                    "; ");
    return join({join(faces[Mark::Plain], pool.tensAndUnits ? ", " : " + "),
                 join({join(faces[Mark::Passed], " "), join(faces[Mark::Failed], " ")}, " | "),
                 asides.empty() ? "" : "(" + asides + ")"},
                " ");
}

std::string poolInWords(const RolledPool& rolled) {
    const std::string faces = facesInWords(rolled);
    const std::string value = number(rolled.result.value);
    if (rolled.pool.counts()) {
        return join({faces, translate("{} scored {}", value, rolled.pool.need())}, " → ");
    }
    return faces == value ? value : faces + (rolled.pool.tensAndUnits ? " → " : " = ") + value;
}

std::vector<std::string> facesOf(const std::vector<RolledDie>& dice) {
    std::vector<std::string> faces;
    std::ranges::transform(dice, std::back_inserter(faces), [](const RolledDie& each) { return number(each.face); });
    return faces;
}

std::string expressionInWords(const RolledExpression& rolled) {
    const DiceExpression& expression = rolled.expression;
    std::string words;
    bool sums = expression.bonus != 0 || expression.terms.size() > 1;
    for (std::size_t index = 0; index < rolled.pools.size(); ++index) {
        const auto& [pool, times, over] = expression.terms[index];
        const RolledPool& each = rolled.pools[index];
        const bool worked = pool.counts() || pool.tensAndUnits;
        const bool several = each.dice.size() > 1 && !worked;
        const bool plain = expression.terms[index].isPlain();
        const std::string faces = worked ? poolInWords(each) : facesInWords(each);
        if (index > 0) {
            words += times < 0 ? " − " : " + ";
        }
        words += several && !plain ? "(" + faces + ")" : faces;
        words += (std::abs(times) > 1 ? " × " + number(std::abs(times)) : "") + (over > 1 ? " ÷ " + number(over) : "");
        sums = sums || several || !plain;
    }
    if (expression.bonus != 0) {
        words += (expression.bonus < 0 ? " − " : " + ") + number(std::abs(expression.bonus));
    }
    words += sums ? " = " + number(rolled.total) : "";
    if (expression.bonusOnEach != 0) {
        return translate("{}, which allows for {} on each die", words, withSign(expression.bonusOnEach));
    }
    const PoolOfDice target{.atLeast = expression.sumAtLeast, .atMost = expression.sumAtMost};
    if (!target.counts()) {
        return words;
    }
    return target.passes(rolled.total) ? translate("{}: the sum makes {}", words, target.need())
                                       : translate("{}: the sum does not make {}", words, target.need());
}

} // namespace standfast
