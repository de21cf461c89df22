#include "battlefield/generals_move.h"

#include "battlefield/attacks.h"
#include "battlefield/carry_out.h"
#include "battlefield/order_requests.h"
#include "campaign/commands/late_inputs.h"
#include "campaign/queries/ground.h"
#include "campaign/queries/moves.h"
#include "campaign/queries/owed_tests.h"
#include "campaign/queries/programmed.h"
#include "rules/add_ons.h"

namespace standfast {
namespace {

class MoveOnGround {
public:
    MoveOnGround(Draft& draft, SideId side, const TakeNext& take)
        : draft_(&draft), side_(side), take_(&take), requests_(draft, side), seed_(draft.state().turn.number) {}

    /// `asked` is the move as it would be with no battlefield.
    void run(const std::vector<TestRequest>& asked) {
        const Programme& programme = *requireProgramme(*draft_, side_).programme();
        Survey survey(*draft_, side_);
        bool shaken = false; // By a test of a group or of the side.
        for (const TestRequest& request : asked) {
            if (request.test == programme.order && request.who) {
                moving_.insert(*request.who);
            } else if (!request.who) {
                take(programme.takes(request.test) ? requests_.informed(request, survey) : request);
                shaken = shaken || !programme.takes(request.test);
            }
        }
        survey.reweigh(*draft_, seed_);
        if (deploy(survey) || shaken) {
            survey = Survey(*draft_, side_, seed_);
        }
        if (showBlinds(survey)) {
            survey = Survey(*draft_, side_, seed_);
        }
        if (takeOwnTests(survey)) {
            survey = Survey(*draft_, side_, seed_);
        }
        for (const ChosenOrder& each : ordersOf(survey, moving_, breakingOff_)) {
            take(requests_.order(each));
        }
    }

private:
    /// His whims follow from the dice of this move, so he asks for none of his own.
    bool take(TestRequest request) {
        const ResolvedTest* done = (*take_)(std::move(request));
        if (done == nullptr) {
            return false;
        }
        for (const TableRoll& roll : done->resolution.rolls) {
            for (const PoolRoll& pool : roll.faces) {
                constexpr std::uint32_t odd = 1009;
                seed_ = (seed_ * odd) + pool.value;
            }
        }
        return true;
    }

    bool deploy(const Survey& survey) {
        std::vector<ChosenOrder> orders = deploymentOf(survey);
        std::ranges::move(blindMovesOf(survey, blindsOf(*draft_, side_), false), std::back_inserter(orders));
        for (const ChosenOrder& each : orders) {
            take(requests_.march(each));
        }
        return !orders.empty();
    }

    /// A blind takes no ground and does no fighting, so he shows one that is in sight or that he has a use for.
    bool showBlinds(const Survey& survey) {
        const std::vector<CombatantId> waiting = draft_->reservesOf(side_);
        bool shown = false;
        for (const std::optional<Sector> blind : blindsOf(*draft_, side_)) {
            if (blind && (survey.stepsToEnemy(*blind) <= 1 || survey.pointsWanted[*blind] > 0 || survey.isHurried())) {
                shown = take(requests_.spot(*blind)) || shown;
            }
        }
        std::ranges::copy_if(waiting, std::inserter(moving_, moving_.end()), [&](CombatantId who) {
            return draft_->find(who)->isPresent() && !draft_->state().turn.order.draws();
        });
        return shown;
    }

    /// One that comes within reach of the enemy takes the test that draws it into the fight, or springs its ambush.
    [[nodiscard]] bool meetsEnemy(const Survey& survey, const SeenUnit& unit, const SuggestedTest& suggested) const {
        const Combatant& combatant = *draft_->find(unit.id);
        return suggested.test != nullptr && survey.stepsToEnemy(unit.sector) <= 1 && !unit.broken &&
               !combatant.hasTested() &&
               (awaitsContact(suggested, combatant) || (combatant.hidden && !suggested.because->owed)) &&
               !asFlag(hostFactOf(HostFact::InAction, draft_->scopeOf(combatant)));
    }

    bool takeOwnTests(const Survey& survey) {
        bool taken = false;
        for (const SeenUnit& unit : survey.own) {
            if (!moving_.contains(unit.id)) {
                continue;
            }
            const SuggestedTest suggested = suggestedTestFor(*draft_, *draft_->find(unit.id));
            if (fallsBack(survey, unit)) {
                if (suggested.owed) {
                    breakingOff_.insert(unit.id);
                }
            } else if (suggested.owed || meetsEnemy(survey, unit, suggested)) {
                taken = take({unit.id, suggested.rules->id, suggested.test->id}) || taken;
            }
        }
        return taken;
    }

    Draft* draft_;
    SideId side_;
    const TakeNext* take_;
    OrderRequests requests_;
    std::uint32_t seed_;
    std::set<CombatantId> moving_;
    std::set<CombatantId> breakingOff_;
};

} // namespace

Resolved playSide(Draft& draft, const PlaySide& command, DiceSource& dice) {
    std::vector<TestRequest> asked = programmedMoveOf(draft, command.side).requests;
    const SideId mover = isStillToMove(draft.state(), command.side) ? command.side : SideId{};
    if (!playsOnGround(draft, command.side) && !command.carriesOut) {
        return takeTests(draft, {.requests = std::move(asked), .secret = command.secret, .mover = mover}, dice);
    }
    if (mover != SideId{}) {
        handMoveTo(draft, mover);
    }
    if (command.carriesOut) {
        provideAttacks(draft);
    }
    return takeProgrammedTests(draft, command.secret, dice, [&](const TakeNext& take) {
        MoveOnGround(draft, command.side, take).run(asked);
        if (command.carriesOut) {
            carryOut(draft, command.side, standingOrdersOf(draft, command.side), take);
        }
    });
}

} // namespace standfast
