#include "narration/forecast.h"

#include "base/messages.h"
#include "base/text.h"
#include "narration/result_text.h"

#include <algorithm>

namespace standfast {
namespace {

std::string diceInWords(const std::vector<PoolOfDice>& pools) {
    const std::string name = nameOf(pools);
    return pools.size() == 1 && name.starts_with('d') ? translate("a {}", name) : name;
}

/// "Needs 8 or more on a d10", where the test aims at one outcome and one end of the dice gives it.
std::string threshold(const Odds& odds) {
    const auto aimed = [&](const TotalRange& span) {
        return !odds.rolled->aim.empty() && span.row->outcome == odds.rolled->aim;
    };
    const auto first = std::ranges::find_if(odds.spans, aimed);
    const auto past = std::find_if_not(first, odds.spans.end(), aimed);
    if (first == odds.spans.end() || std::any_of(past, odds.spans.end(), aimed)) {
        return {};
    }
    const int to = std::prev(past)->to;
    if (first->from == to) {
        return translate("Needs {} on {}", to, diceInWords(odds.pools));
    }
    if (past == odds.spans.end()) {
        return translate("Needs {} or more on {}", first->from, diceInWords(odds.pools));
    }
    return first == odds.spans.begin() ? translate("Needs {} or less on {}", to, diceInWords(odds.pools)) : "";
}

std::vector<ChartLine> chartOf(const PreparedTest& prepared, const Odds& odds) {
    std::vector<ChartLine> chart;
    for (const TotalRange& span : odds.spans) {
        ChartLine line{.faces = number(span.from) + (span.to > span.from ? "–" + number(span.to) : ""),
                       .band = span.row->band.label};
        if (span.row->then.empty()) {
            const Outcome& outcome = prepared.rules->outcome(span.row->outcome);
            line.result = outcome.label;
            line.tone = outcome.tone;
        } else {
            line.result = translate("Roll on: {}", prepared.rules->table(span.row->then).title);
        }
        chart.push_back(std::move(line));
    }
    return chart;
}

} // namespace

Forecast forecastOf(const PreparedTest& prepared, std::int64_t effort, const Table* from) {
    const Odds odds = oddsOf(prepared, effort, from);
    Forecast forecast{.sum = sumInWords(factorsOf(prepared)),

                      .chances = chancesOf(odds, prepared),
                      .estimated = odds.estimated,
                      .amounts = odds.amounts};
    for (const PoolOfDice& pool : odds.pools) {
        forecast.dice.insert(forecast.dice.end(), pool.count, pool.die);
    }
    for (Chance& chance : forecast.chances) {
        chance.brief = capitalised(chance.brief);
    }
    if (odds.pools.empty()) {
        forecast.needs = translate("No roll needed");
        return forecast;
    }
    const PoolOfDice& first = odds.pools.front();
    forecast.dieHint = first.die.substitute();
    forecast.need = first.takesCount() ? first.need() : "";
    forecast.needs = odds.rolled->needs.empty() ? threshold(odds) : renderText(odds.rolled->needs, prepared.scope());
    if (odds.rolled->aim.empty()) {
        forecast.chart = chartOf(prepared, odds);
    }
    if (first.counts() && forecast.needs.empty()) {
        forecast.needs = translate("Roll {}, for {}", diceInWords(odds.pools), first.need());
    } else if (odds.chances.size() == 1 && !odds.estimated && odds.amounts.empty()) {
        forecast.needs = translate("Certain on any roll of {}", diceInWords(odds.pools));
    } else if (forecast.needs.empty()) {
        forecast.needs = translate("Roll {}", diceInWords(odds.pools));
    }
    return forecast;
}

} // namespace standfast
