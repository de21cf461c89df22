#include "campaign/queries/offered_inputs.h"

#include <algorithm>

namespace standfast {
namespace {

bool readsPeers(const Expression& expression) {
    return expression && (expression->op == Op::FirstChose || expression->op == Op::LaterChose ||
                          std::ranges::any_of(expression->operands, readsPeers));
}

} // namespace

std::vector<const Variable*> offeredInputs(const PreparedTest& prepared, bool inGroup, bool rolls) {
    const bool onRoster = prepared.roster->find(prepared.self.id()) != nullptr;
    std::vector<const Variable*> offered;
    for (const std::string& id : prepared.test->inputs) {
        const Variable& input = prepared.rules->variable(id);
        const bool suits = onRoster ? !input.rating : input.kind != Kind::Link && input.panel != InPanel::OnRoster;
        const bool needless =
            (id == modifierId && !rolls) || (id == reasonId && asNumber(valueOf(prepared.inputs, modifierId)) == 0);
        if (suits && !needless && !(inGroup && readsPeers(input.preset)) && holds(input.shown, prepared.scope())) {
            offered.push_back(&input);
        }
    }
    return offered;
}

Values withOffers(const Table& test, Scope scope, Values given) {
    scope.test = test.id;
    scope.inputs = &given;
    for (const std::string& id : test.inputs) {
        if (const Variable& input = scope.rules->variable(id); input.offer && !given.contains(id)) {
            Value offered = input.fitted(evaluate(input.offer, scope));
            if (input.kind != Kind::Text || !asText(offered).empty()) {
                given[id] = std::move(offered);
            }
        }
    }
    return given;
}

} // namespace standfast
