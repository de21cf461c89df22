#include "battlefield/order_requests.h"

#include "base/lookup.h"
#include "base/result.h"
#include "campaign/queries/programmed.h"
#include "campaign/queries/victory.h"

namespace standfast {
namespace {

Going goingOf(const Order& order, const Outlook& outlook) {
    if (!order.to || !order.from) {
        return order.to ? Going::Stays : Going::Off;
    }
    if (order.to->sector != order.from->sector) {
        return outlook.depthOf(order.to->sector) < outlook.depthOf(order.from->sector) ? Going::Back : Going::Forward;
    }
    if (order.to->lean == order.from->lean) {
        return Going::Stays;
    }
    return order.to->lean == Lean::Forward || order.from->lean == Lean::Back ? Going::HalfForward : Going::HalfBack;
}

} // namespace

OrderRequests::OrderRequests(const Situation& situation, SideId side)
    : situation_(&situation), addOn_(situation.rulesInUse(requireProgramme(situation, side).id)), side_(side),
      outlook_(situation.state(), side) {
    if (!addOn_->programme()->tactics) {
        refuse("This game’s version of {} knows no battlefield. Take its new version first.", addOn_->name);
    }
    if (!situation.state().battle.field.isInUse()) {
        refuse("Orders can be carried out only on a battlefield. Set one out first.");
    }
}

void OrderRequests::give(TestRequest& request, GroundInput input, Value value) const {
    if (const std::string& id = tactics().idOf(input);
        value != addOn_->variable(id).initial && contains(addOn_->table(request.test).inputs, id)) {
        request.given[id] = std::move(value);
    }
}

TestRequest OrderRequests::informed(TestRequest request, const Survey& survey) const {
    give(request, GroundInput::Wing, 1 + outlook_.wingOf(mainGoalOf(survey).sector));
    give(request, GroundInput::Superior, survey.odds() >= survey.weight(Weight::SuperiorAt));
    give(request, GroundInput::Outmatched, survey.odds() <= survey.weight(Weight::OutmatchedAt));
    give(request, GroundInput::Hurried, survey.isHurried());
    give(request, GroundInput::ArmyBroken, hasBroken(*situation_, side_));
    return request;
}

TestRequest OrderRequests::worded(TestRequest request, const ChosenOrder& chosen) const {
    const Order& order = chosen.order;
    const Battlefield& field = situation_->state().battle.field;
    request.order = order;
    give(request, GroundInput::Going, keyOf(goingOf(order, outlook_)));
    give(request, GroundInput::Place, field.nameOf(order.to ? order.to->sector : chosen.goal));
    give(request, GroundInput::Goal, order.to && order.to->sector != chosen.goal ? field.nameOf(chosen.goal) : "");
    give(request, GroundInput::Enemy, order.target ? Value(*order.target) : Value());
    give(request, GroundInput::Attack, keyOf(order.attack));
    give(request, GroundInput::Motive, keyOf(order.motive));
    return request;
}

TestRequest OrderRequests::order(const ChosenOrder& chosen) const {
    return worded({.who = chosen.who, .rules = addOn_->id, .test = addOn_->programme()->order}, chosen);
}

TestRequest OrderRequests::spot(Sector blind) const {
    return worded(ofSide(tactics().spot), {.order = {.from = Position{blind}}, .goal = blind});
}

TestRequest OrderRequests::march(const ChosenOrder& chosen) const {
    return worded(chosen.who == CombatantId{} ? ofSide(tactics().blindMarch)
                                              : TestRequest{chosen.who, addOn_->id, tactics().march},
                  chosen);
}

} // namespace standfast
