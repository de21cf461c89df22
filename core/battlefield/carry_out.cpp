#include "battlefield/carry_out.h"

#include "base/result.h"
#include "battlefield/attacks.h"
#include "battlefield/order_requests.h"
#include "campaign/queries/ground.h"
#include "campaign/queries/owed_tests.h"
#include "campaign/queries/participation.h"
#include "campaign/queries/programmed.h"

#include <ranges>

namespace standfast {
namespace {

class Execution {
public:
    Execution(Draft& draft, SideId side, const TakeNext& take)
        : draft_(&draft), side_(side), take_(&take), requests_(draft, side) {}

    void run(const std::map<CombatantId, Order>& orders) {
        const std::map<CombatantId, Order> given = standingOrdersOf(*draft_, side_);
        (*take_)(requests_.ofSide(requests_.tactics().carryOut));
        for (const auto& [who, order] : orders) {
            march(who, order, requests_);
        }
        if (const auto blinds = blindsOf(*draft_, side_); !blinds.empty()) {
            for (const ChosenOrder& each : blindMovesOf(Survey(*draft_, side_), blinds, true)) {
                (*take_)(requests_.march(each));
            }
        }
        for (const auto& each : draft_->state().roster) {
            outcomes_.emplace(each->id, each->thisTurn.outcome);
        }
        for (const bool melee : {false, true}) {
            for (const auto& [who, order] : orders) {
                if (order.target &&
                    (order.attack == Attack::FireAndMelee || order.attack == (melee ? Attack::Melee : Attack::Fire))) {
                    attack(who, *order.target, melee, given.contains(who) && given.at(who).target != order.target);
                }
            }
        }
        takeWhatFollows();
        driveBack();
    }

private:
    /// How one stood before it was drawn into the fighting of this move.
    struct Before {
        const Table* owed = nullptr;
        int strength = 0;
    };

    [[nodiscard]] bool isOnTheTable(CombatantId who) const {
        const Combatant* unit = draft_->find(who);
        return unit != nullptr && unit->isPresent() && !isGone(*draft_, *unit);
    }

    [[nodiscard]] int strengthLeft(const Combatant& unit) const {
        return strengthOf(draft_->rules(unit.rules), unit).value_or(std::pair(0, 0)).first;
    }

    void march(CombatantId who, Order order, const OrderRequests& requests) {
        if (!isOnTheTable(who)) {
            return;
        }
        const Combatant& unit = *draft_->find(who);
        order.from = unit.thisBattle.position;
        // One that has broken since it had its order goes the way that its rules say.
        if (isBroken(*draft_, unit) && order.motive != Motive::Flight && order.motive != Motive::OwnRules) {
            return;
        }
        if (const std::string& leave = draft_->rules(unit.rules).hosting.leaveStep; !order.to && !leave.empty()) {
            (*take_)({who, unit.rules, leave});
        } else if (order.to && (order.to != order.from || (unit.hidden && order.attack != Attack::None))) {
            (*take_)(requests.march({who, order, order.to->sector}));
        }
    }

    /// A target that the player has `chosen` is in range, as he has measured on the table.
    [[nodiscard]] bool canAttack(CombatantId who, CombatantId target, bool melee, bool chosen) const {
        if (!isOnTheTable(who) || !isOnTheTable(target) || draft_->find(target)->hidden ||
            draft_->find(target)->side == side_) {
            return false;
        }
        const SeenUnit unit = unitAsSeen(*draft_, *draft_->find(who));
        const int gap = distance(unit.sector, unitAsSeen(*draft_, *draft_->find(target)).sector);
        return !unit.broken && (melee ? gap == 0 : chosen || gap <= unit.range());
    }

    void attack(CombatantId who, CombatantId target, bool melee, bool chosen) {
        if (!canAttack(who, target, melee, chosen)) {
            return;
        }
        auto request = attackRequest(*draft_, *draft_->find(who), *draft_->find(target), melee);
        if (!request) {
            return;
        }
        for (const CombatantId each : {who, target}) {
            if (!involved_.contains(each)) {
                const SuggestedTest suggested = suggestedTestFor(*draft_, *draft_->find(each));
                involved_[each] = {suggested.owed ? suggested.test : nullptr, strengthLeft(*draft_->find(each))};
            }
        }
        (*take_)(std::move(*request));
    }

    [[nodiscard]] bool outcomeChangedFor(const Combatant& unit) const {
        const auto was = outcomes_.find(unit.id);
        return was != outcomes_.end() && was->second != unit.thisTurn.outcome;
    }

    void takeWhatFollows() {
        for (const auto& [who, before] : involved_) {
            if (!isOnTheTable(who)) {
                continue;
            }
            const Combatant& unit = *draft_->find(who);
            const std::string& afterLosses = draft_->rules(unit.rules).hosting.afterLosses;
            const SuggestedTest now = suggestedTestFor(*draft_, unit);
            if (now.owed && now.test != before.owed && now.test->id != afterLosses) {
                (*take_)({who, now.rules->id, now.test->id});
            } else if ((now.owed && now.test != before.owed) ||
                       (!afterLosses.empty() && strengthLeft(unit) < before.strength && !isBroken(*draft_, unit))) {
                fromFighting_[who] = outcomeChangedFor(unit) ? ownMoveOf(*draft_, unit) : OwnMove::Free;
                (*take_)({who, unit.rules, afterLosses});
            }
        }
    }

    /// A player moves his own counters.
    void driveBack() {
        for (const CombatantId who : std::views::keys(outcomes_)) {
            const Combatant& unit = *draft_->find(who);
            if (!unit.thisBattle.position || !playsOnGround(*draft_, unit.side)) {
                continue;
            }
            OwnMove move = outcomeChangedFor(unit) ? ownMoveOf(*draft_, unit) : OwnMove::Free;
            if (const auto earlier = fromFighting_.find(who); earlier != fromFighting_.end() && !goesBack(move)) {
                move = earlier->second;
            }
            if (goesBack(move)) {
                const int halves = unitAsSeen(*draft_, unit).stride() * (move == OwnMove::Back ? 2 : 1);
                march(who,
                      {.to = Outlook(draft_->state(), unit.side).retreat(*unit.thisBattle.position, halves),
                       .motive = Motive::Flight},
                      OrderRequests(*draft_, unit.side));
            }
        }
    }

    Draft* draft_;
    SideId side_;
    const TakeNext* take_;
    OrderRequests requests_;
    std::map<CombatantId, Before> involved_;
    std::map<CombatantId, std::string> outcomes_; ///< Of everyone, before the fighting.
    std::map<CombatantId, OwnMove> fromFighting_; ///< Passing a test for its losses does not take this back.
};

} // namespace

void carryOut(Draft& draft, SideId side, const std::map<CombatantId, Order>& orders, const TakeNext& take) {
    Execution(draft, side, take).run(orders);
}

Resolved carryOut(Draft& draft, const CarryOut& command, DiceSource& dice) {
    for (const auto& [who, order] : command.orders) {
        const Combatant& unit = *draft.state().combatant(who);
        if (unit.side != command.side) {
            refuse("{} is not on the side {}, and takes no orders from it. Leave it out.", unit.name,
                   inQuotes(draft.sideName(command.side)));
        }
    }
    provideAttacks(draft);
    return takeProgrammedTests(draft, command.secret, dice,
                               [&](const TakeNext& take) { carryOut(draft, command.side, command.orders, take); });
}

} // namespace standfast
