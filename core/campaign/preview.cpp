#include "campaign/preview.h"

#include <algorithm>

namespace standfast {
namespace {

bool readsPeers(const Expression& expression) {
    return expression && (expression->op == Op::FirstChose || expression->op == Op::LaterChose ||
                          std::ranges::any_of(expression->operands, readsPeers));
}

Prospect prospectOf(const Draft& draft, const Taker& taker, const TakeTests& command) {
    Prospect prospect{.combatant = taker.combatant(draft),
                      .onRoster = taker.order.who.has_value(),
                      .rules = draft.rulesInUse(taker.rules->id),
                      .test = taker.test};
    const Trial trial = prepare(*taker.rules, *taker.test, *prospect.combatant, taker.order.given, draft);
    prospect.inputs = trial.inputs;
    prospect.origins = trial.origins;
    prospect.forecast = attempt([&] { return forecastOf(trial, effortForEach(command.orders.size())); });
    const bool rolls = !prospect.forecast || !prospect.forecast->dice.empty();
    for (const std::string& id : taker.test->inputs) {
        const Variable& input = taker.rules->variable(id);
        const bool suits = prospect.onRoster ? !input.rating : input.kind != Kind::Link;
        const bool needless =
            (id == modifierId && !rolls) || (id == reasonId && asNumber(valueOf(trial.inputs, modifierId)) == 0);
        if (suits && !needless && !(command.together && readsPeers(input.preset)) &&
            holds(input.shown, trial.scope())) {
            prospect.shown.push_back(&input);
        }
    }
    if (prospect.onRoster) {
        for (Said& warning : remarksIn(taker.test->warnings, trial.scope())) {
            prospect.warnings.push_back(std::move(warning.text));
        }
    }
    return prospect;
}

} // namespace

Preview previewOf(const Situation& situation, const TakeTests& command) {
    Draft draft(situation);
    const std::vector<Taker> takers = lineUp(draft, command);
    Preview preview;
    for (const Taker& taker : takers) {
        preview.prospects.push_back(prospectOf(draft, taker, command));
    }
    if (command.together && takers.size() > 1 && takers.size() <= maxGroupForOdds &&
        !takers.front().test->aim.empty()) {
        if (auto odds = attempt([&] { return groupOddsOf(draft, takers); })) {
            preview.group = std::move(*odds);
        }
    }
    return preview;
}

} // namespace standfast
