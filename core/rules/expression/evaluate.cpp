#include "rules/add_ons.h"
#include "rules/expression/scope.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>

namespace standfast {
namespace {

int saturated(long long value) {
    return static_cast<int>(std::clamp<long long>(value, -maxNumber, maxNumber));
}

long long floorDivide(long long top, long long bottom) {
    return (top / bottom) - (top % bottom != 0 && (top < 0) != (bottom < 0) ? 1 : 0);
}

Value orElse(const Value& value, const Value& otherwise) {
    return isBlank(value) ? otherwise : value;
}

Scope as(const Combatant& other, Scope scope) {
    scope.self = &other;
    return scope;
}

Value fromPeers(const Node& node, const Scope& scope) {
    static const Peers none;
    const Peers& peers = scope.peers != nullptr ? *scope.peers : none;
    const std::string wanted = asText(evaluate(node.operands[0], scope));
    if (node.op == Op::LaterChose) {
        return peers.laterCount(wanted);
    }
    const Outcome* first = peers.all().empty() ? nullptr : peers.all().front().second;
    const Outcome* chosen = node.op == Op::Chose ? peers.outcomeOf(scope.self.id()) : first;
    return chosen != nullptr && chosen->id == wanted;
}

bool isLedBy(const Expression& condition, const Scope& scope) {
    return scope.peers != nullptr && std::ranges::any_of(scope.peers->leaders(), [&](CombatantId id) {
               const Combatant* leader = scope.roster->find(id);
               return leader != nullptr && id != scope.self.id() && leader->side == scope.self.side() &&
                      holds(condition, as(*leader, scope));
           });
}

int sumOverThoseFacing(const Expression& term, const Scope& scope) {
    if (scope.self.combatant() == nullptr) {
        return 0;
    }
    long long sum = 0;
    for (const Combatant* other : scope.roster->thoseFacing(*scope.self.combatant())) {
        const Value each = evaluate(term, as(*other, scope));
        sum += term->type == Type::Flag ? static_cast<int>(asFlag(each)) : asNumber(each);
    }
    return saturated(sum);
}

const PoolRoll& rollOf(const Node& pool, const Scope& scope) {
    static const PoolRoll none;
    const auto index = static_cast<std::size_t>(asNumber(pool.constant));
    return scope.faces != nullptr && index < scope.faces->size() ? (*scope.faces)[index] : none;
}

int amountOf(const Node& amount, const Scope& scope) {
    const auto index = static_cast<std::size_t>(asNumber(amount.constant));
    return scope.amounts != nullptr && index < scope.amounts->size() ? (*scope.amounts)[index] : 0;
}

int fromPool(const Node& node, const Scope& scope) {
    std::vector<int> faces = rollOf(*node.operands[0], scope).faces;
    const int given = node.operands.size() > 1 ? numberFrom(node.operands[1], scope) : 1;
    if (node.op == Op::CountAtMost || node.op == Op::CountAtLeast) {
        return static_cast<int>(std::ranges::count_if(
            faces, [&](int face) { return node.op == Op::CountAtMost ? face <= given : face >= given; }));
    }
    std::ranges::sort(faces);
    const auto kept = std::clamp<std::ptrdiff_t>(given, 0, std::ssize(faces));
    const auto first = node.op == Op::Lowest ? faces.begin() : faces.end() - kept;
    return std::accumulate(first, first + kept, 0);
}

/// Where a value is already stored, so that the commonest parts of an expression need no copy; otherwise null.
const Value* stored(const Node& node, const Scope& scope) {
    if (node.op == Op::Field) {
        const Combatant* own = scope.self.combatant();
        return own != nullptr ? &valueOr(own->fields, node.name, node.constant) : nullptr;
    }
    if (node.op == Op::Input) {
        return scope.inputs != nullptr ? &valueOr(*scope.inputs, node.name, node.constant) : &node.constant;
    }
    return node.op == Op::Constant ? &node.constant : nullptr;
}

/// A link to one who has no part in the battle is kept for later ones, and meanwhile counts as none.
bool isLinkAway(const Value& link, const Scope& scope) {
    const Combatant* other = scope.roster->find(std::get<CombatantId>(link));
    return other != nullptr && other->isAway();
}

/// Whether the first operand equals any of the others.
bool isAmong(const Node& node, const Scope& scope) {
    const auto others = node.operands.begin() + 1;
    if (node.operands[0]->type == Type::Number) {
        const int wanted = numberFrom(node.operands[0], scope);
        return std::any_of(others, node.operands.end(),
                           [&](const Expression& other) { return numberFrom(other, scope) == wanted; });
    }
    const Value* kept = stored(*node.operands[0], scope);
    const Value worked = kept != nullptr ? Value() : evaluate(node.operands[0], scope);
    const Value& wanted = kept != nullptr ? *kept : worked;
    return std::any_of(others, node.operands.end(), [&](const Expression& other) {
        return other->op == Op::Constant ? other->constant == wanted : evaluate(other, scope) == wanted;
    });
}

const std::set<std::string>& testsTaken(const Scope& scope, Within within) {
    if (const Combatant* own = scope.self.combatant()) {
        return within == Within::Turn ? own->thisTurn.took : own->thisBattle.took;
    }
    return scope.roster->testsTaken(scope.self.body(), scope.rules->id, within);
}

Value readLeaf(const Node& node, const Scope& scope) {
    const Subject& self = scope.self;
    const std::string& rules = node.owner.empty() ? scope.rules->id : node.owner;
    switch (node.op) {
    case Op::Field:
    case Op::Input:
        if (const Value* kept = stored(node, scope)) {
            return *kept;
        }
        return node.name == groupId ? Value(self.group()) : node.constant; // A body has no other roster field.
    case Op::Option:
        if (scope.optionsRead != nullptr) {
            scope.optionsRead->insert(node.name);
        }
        return orElse(scope.roster->option(rules, node.name), node.constant);
    case Op::SideField:
        return orElse(self.side() == SideId{} ? Value() : scope.roster->fieldOf({self.side()}, rules, node.name),
                      node.constant);
    case Op::GroupField:
    case Op::BattleField: {
        const auto body = bodyOf(self, node.op == Op::GroupField ? Level::Group : Level::Battle);
        return body ? orElse(scope.roster->fieldOf(*body, rules, node.name), node.constant) : node.constant;
    }
    case Op::Host:
        return orElse(hostFactOf(fromKey<HostFact>(node.name).value_or(HostFact::OnRoster), scope), node.constant);
    case Op::SideName:
        return scope.roster->sideName(self.side());
    case Op::SideTests:
        return scope.roster->sideTests(self.side(), rules);
    case Op::Self:
        return self.id();
    case Op::Name:
        return scope.name();
    case Op::Turn:
        return scope.roster->turnNumber();
    case Op::StatusAge:
        return saturated(static_cast<long long>(scope.roster->turnNumber()) -
                         (self.combatant() != nullptr ? self.combatant()->thisBattle.statusTurn : 1));
    case Op::Tested:
        return holdsTestOf(node.owner, testsTaken(scope, Within::Turn));
    case Op::Test:
        return std::string(scope.test);
    case Op::Outcome:
        return std::string(scope.outcome);
    case Op::Factors:
        return scope.factors;
    case Op::Score:
        return scope.score;
    case Op::Against:
        return scope.against;
    case Op::Pool:
        return rollOf(node, scope).value;
    case Op::Amount:
        return amountOf(node, scope);
    default:
        return node.constant;
    }
}

Value calculate(const Node& node, const Scope& scope) {
    const auto at = [&](std::size_t index) -> long long { return numberFrom(node.operands[index], scope); };
    switch (node.op) {
    case Op::Less:
        return at(0) < at(1);
    case Op::AtMost:
        return at(0) <= at(1);
    case Op::Greater:
        return at(0) > at(1);
    case Op::AtLeast:
        return at(0) >= at(1);
    case Op::Negate:
        return saturated(-at(0));
    case Op::Abs:
        return saturated(std::abs(at(0)));
    case Op::Add:
        return saturated(at(0) + at(1));
    case Op::Subtract:
        return saturated(at(0) - at(1));
    case Op::Multiply:
        return saturated(at(0) * at(1));
    case Op::Min:
        return saturated(std::min(at(0), at(1)));
    case Op::Max:
        return saturated(std::max(at(0), at(1)));
    case Op::Clamp:
        return saturated(std::min(std::max(at(0), at(1)), at(2)));
    default:
        return divided(node.op, at(0), at(1));
    }
}

} // namespace

int divided(Op how, long long top, long long bottom) {
    if (bottom == 0) {
        return 0;
    }
    if (how == Op::Round) {
        return saturated(floorDivide((2 * top) + bottom, 2 * bottom));
    }
    return saturated(how == Op::RoundDown ? floorDivide(top, bottom) : -floorDivide(-top, bottom));
}

Value evaluate(const Expression& expression, const Scope& scope) {
    const Node& node = *expression;
    if (node.operands.empty()) {
        return readLeaf(node, scope);
    }
    const Expression& first = node.operands[0];
    switch (node.op) {
    case Op::Not:
    case Op::And:
    case Op::Or:
    case Op::Equal:
    case Op::NotEqual:
    case Op::In:
        return holds(expression, scope);
    case Op::If:
        return evaluate(node.operands[holds(first, scope) ? 1 : 2], scope);
    case Op::Has: {
        const Value value = evaluate(first, scope);
        return std::holds_alternative<CombatantId>(value) ? !isLinkAway(value, scope)
                                                          : !isBlank(value) && value != Value(std::string());
    }
    case Op::Column: {
        const auto row = std::ranges::find(node.table, evaluate(first, scope), &std::pair<Value, Value>::first);
        return row != node.table.end() ? row->second : node.constant;
    }
    case Op::Through: {
        const Value link = evaluate(first, scope);
        const auto* id = std::get_if<CombatantId>(&link);
        const Combatant* other = id != nullptr ? scope.roster->find(*id) : nullptr;
        return other != nullptr && !other->isAway() ? evaluate(node.operands[1], as(*other, scope)) : node.constant;
    }
    case Op::Total:
    case Op::Comrades:
    case Op::Enemies:
        return scope.roster->sumOverSide(node, scope);
    case Op::Facing:
        return sumOverThoseFacing(first, scope);
    case Op::Reserve: {
        const std::vector<CombatantId> waiting = scope.roster->reservesOf(scope.self.side());
        const int place = numberFrom(first, scope);
        return place >= 1 && place <= std::ssize(waiting) ? Value(waiting[place - 1]) : Value();
    }
    case Op::LedBy:
        return isLedBy(first, scope);
    case Op::Took:
        return testsTaken(scope, Within::Turn).contains(takenKey(node.owner, asText(evaluate(first, scope))));
    case Op::TookThisBattle:
        return testsTaken(scope, Within::Battle).contains(takenKey(node.owner, asText(evaluate(first, scope))));
    case Op::Chose:
    case Op::FirstChose:
    case Op::LaterChose:
        return fromPeers(node, scope);
    case Op::Highest:
    case Op::Lowest:
    case Op::CountAtMost:
    case Op::CountAtLeast:
        return fromPool(node, scope);
    default:
        return calculate(node, scope);
    }
}

bool holds(const Expression& condition, const Scope& scope) {
    if (!condition) {
        return true;
    }
    const Node& node = *condition;
    switch (node.op) {
    case Op::Not:
        return !holds(node.operands[0], scope);
    case Op::And:
        return holds(node.operands[0], scope) && holds(node.operands[1], scope);
    case Op::Or:
        return holds(node.operands[0], scope) || holds(node.operands[1], scope);
    case Op::Equal:
    case Op::In:
        return isAmong(node, scope);
    case Op::NotEqual:
        return !isAmong(node, scope);
    default:
        const Value* kept = stored(node, scope);
        return kept != nullptr ? asFlag(*kept) : asFlag(evaluate(condition, scope));
    }
}

int numberFrom(const Expression& expression, const Scope& scope) {
    if (expression->op == Op::Pool) {
        return rollOf(*expression, scope).value;
    }
    const Value* kept = stored(*expression, scope);
    return kept != nullptr ? asNumber(*kept) : asNumber(evaluate(expression, scope));
}

} // namespace standfast
