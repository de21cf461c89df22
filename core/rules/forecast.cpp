#include "rules/forecast.h"

#include "base/text.h"
#include "base/words.h"

#include <algorithm>

namespace standfast {
namespace {

std::string diceInWords(const std::vector<Die>& dice) {
    return dice.size() == 1 ? say("a {}", nameOf(dice)) : nameOf(dice);
}

/// "Needs 8 or more on a d10", where the test aims at one outcome and one end of the dice gives it.
std::string threshold(const Odds& odds) {
    const auto aimed = [&](const Span& span) {
        return !odds.rolled->aim.empty() && span.row->outcome == odds.rolled->aim;
    };
    const auto first = std::ranges::find_if(odds.spans, aimed);
    const auto past = std::find_if_not(first, odds.spans.end(), aimed);
    if (first == odds.spans.end() || std::any_of(past, odds.spans.end(), aimed)) {
        return {};
    }
    const int to = std::prev(past)->to;
    if (first->from == to) {
        return say("Needs {} on {}", to, diceInWords(odds.dice));
    }
    if (past == odds.spans.end()) {
        return say("Needs {} or more on {}", first->from, diceInWords(odds.dice));
    }
    return first == odds.spans.begin() ? say("Needs {} or less on {}", to, diceInWords(odds.dice)) : "";
}

std::vector<ChartLine> chartOf(const Trial& trial, const Odds& odds) {
    std::vector<ChartLine> chart;
    for (const Span& span : odds.spans) {
        ChartLine line{.faces = number(span.from) + (span.to > span.from ? "–" + number(span.to) : ""),
                       .band = span.row->band.label};
        if (span.row->then.empty()) {
            const Outcome& outcome = trial.rules->outcome(span.row->outcome);
            line.result = outcome.label;
            line.tone = outcome.tone;
        } else {
            line.result = say("Roll again: {}", trial.rules->table(span.row->then).title);
        }
        chart.push_back(std::move(line));
    }
    return chart;
}

} // namespace

Forecast forecastOf(const Trial& trial, std::int64_t effort, const Table* from) {
    const Odds odds = oddsOf(trial, effort, from);
    Forecast forecast{
        .sum = sumInWords(trial.factors), .dice = odds.dice, .chances = odds.chances, .estimated = odds.estimated};
    for (Chance& chance : forecast.chances) {
        chance.brief = capitalised(chance.brief);
    }
    if (odds.dice.empty()) {
        forecast.needs = say("No roll needed");
        return forecast;
    }
    forecast.dieHint = odds.dice.front().substitute();
    forecast.needs = odds.rolled->needs.empty() ? threshold(odds) : word(odds.rolled->needs, trial.scope());
    if (odds.rolled->aim.empty()) {
        forecast.chart = chartOf(trial, odds);
    }
    if (odds.chances.size() == 1 && !odds.estimated) {
        forecast.needs = say("Certain on any roll of {}", diceInWords(odds.dice));
    } else if (forecast.needs.empty()) {
        forecast.needs = say("Roll {}", diceInWords(odds.dice));
    }
    return forecast;
}

} // namespace standfast
