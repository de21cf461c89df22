#include "campaign/queries/programmed.h"

#include "base/lookup.h"
#include "base/result.h"
#include "campaign/queries/bodies.h"
#include "campaign/queries/moves.h"
#include "campaign/queries/owed_tests.h"

#include <algorithm>

namespace standfast {
namespace {

Value sideValue(const Situation& situation, SideId side, const RuleSet& addOn, const std::string& field) {
    return valueOr(situation.state().fieldsOf({side}, addOn.id), field, withId(addOn.sideFields, field)->initial);
}

/// Of those who are `waiting` for orders, the ones whom this turn's chits or cards let move.
std::vector<CombatantId> drawnAmong(const Situation& situation, SideId side, std::vector<CombatantId> waiting,
                                    std::ptrdiff_t ordered) {
    const State& state = situation.state();
    if (state.turn.order.mode == TurnOrder::Mode::Cards) {
        std::erase_if(waiting, [&](CombatantId who) {
            return std::ranges::none_of(state.turn.draws, [&](const Draw& card) {
                return card.who == who || (!card.group.empty() &&
                                           bodyOf(*state.combatant(who), Level::Group) == Body{card.side, card.group});
            });
        });
        return waiting;
    }
    // A general spends his chits where there is a test to take, before he spends them on the rest.
    std::ranges::stable_partition(
        waiting, [&](CombatantId who) { return suggestedTestFor(situation, *state.combatant(who)).owed; });
    const auto chits = std::ranges::count(state.turn.draws, side, &Draw::side) - ordered;
    waiting.resize(std::clamp<std::ptrdiff_t>(chits, 0, std::ssize(waiting)));
    return waiting;
}

std::vector<SideId> sidesThatAre(bool programmed, const Situation& situation) {
    std::vector<SideId> sides;
    for (const Side& side : situation.state().sides) {
        if ((programmeOf(situation, side.id) != nullptr) == programmed) {
            sides.push_back(side.id);
        }
    }
    return sides;
}

} // namespace

const RuleSet* programmeOf(const Situation& situation, SideId side) {
    for (const Rules& addOn : situation.addOns()) {
        if (addOn->programme() != nullptr &&
            asFlag(sideValue(situation, side, *addOn, addOn->programme()->flagField))) {
            return addOn.get();
        }
    }
    return nullptr;
}

std::vector<SideId> programmedSides(const Situation& situation) {
    return sidesThatAre(true, situation);
}

std::vector<SideId> playersSides(const Situation& situation) {
    return sidesThatAre(false, situation);
}

const RuleSet& requireProgramme(const Situation& situation, SideId side) {
    const RuleSet* addOn = programmeOf(situation, side);
    if (addOn == nullptr) {
        refuse("{} has no programmed general. Use an add-on that has one, and mark the side as programmed.",
               situation.state().side(side).name);
    }
    return *addOn;
}

const Side* programmedSideToPlay(const Situation& situation) {
    const State& state = situation.state();
    for (int place = 0; place < std::ssize(state.sides); ++place) {
        if (const Side* side = state.sideAfter(place); programmeOf(situation, side->id) != nullptr) {
            return side;
        }
    }
    return nullptr;
}

ProgrammedMove programmedMoveOf(const Situation& situation, SideId side) {
    const State& state = situation.state();
    const RuleSet& addOn = requireProgramme(situation, side);
    const Programme& programme = *addOn.programme();
    const std::vector<CombatantId> members = membersOf(situation, {side}, addOn);
    if (members.empty() && situation.reservesOf(side).empty()) {
        refuse("{} has no one left in the battle, so there is no move to play.", state.side(side).name);
    }
    const std::string taken = takenKey(addOn.id, programme.order);
    std::vector<CombatantId> moved = members;
    std::erase_if(moved, [&](CombatantId who) { return state.combatant(who)->thisTurn.took.contains(taken); });

    ProgrammedMove move{.again = moved.empty() && !state.stateOf({side}, addOn.id).thisTurn.took.empty()};
    if (state.turn.order.draws() && !moved.empty()) {
        auto drawn = drawnAmong(situation, side, moved, std::ssize(members) - std::ssize(moved));
        move.outOfTurn = drawn.empty();
        if (!move.outOfTurn) {
            moved = std::move(drawn);
        }
    }
    const std::set<CombatantId> moving =
        move.again ? std::set(members.begin(), members.end()) : std::set(moved.begin(), moved.end());

    for (const std::string& test : programme.tests) {
        if (holds(addOn.table(test).offered, situation.scopeOf(side, addOn))) {
            move.requests.push_back({.rules = addOn.id, .test = test, .of = {side}});
        }
    }
    std::ranges::copy_if(owedRequests(situation, side), std::back_inserter(move.requests),
                         [&](const TestRequest& owed) { return !owed.who || moving.contains(*owed.who); });
    for (const CombatantId who : moving) {
        move.requests.push_back({.who = who, .rules = addOn.id, .test = programme.order});
    }
    return move;
}

bool playsOnGround(const Situation& situation, SideId side) {
    const RuleSet* addOn = programmeOf(situation, side);
    return addOn != nullptr && addOn->programme()->tactics && situation.state().battle.field.isInUse();
}

bool hasConceded(const Situation& situation, SideId side) {
    const RuleSet* addOn = programmeOf(situation, side);
    return addOn != nullptr && addOn->programme()->tactics &&
           asFlag(sideValue(situation, side, *addOn, addOn->programme()->tactics->concededField));
}

std::string planOf(const Situation& situation, SideId side) {
    const RuleSet& addOn = requireProgramme(situation, side);
    return asText(sideValue(situation, side, addOn, addOn.programme()->planField));
}

std::string generalsNameOf(const Situation& situation, SideId side) {
    const RuleSet* addOn = programmeOf(situation, side);
    return addOn == nullptr ? "" : asText(sideValue(situation, side, *addOn, addOn->programme()->nameField));
}

bool hasLostAsPrisoner(const Situation& situation, SideId side, const std::string& general) {
    const RuleSet* addOn = programmeOf(situation, side);
    const auto keepsHisName = [&](const Effect& effect) {
        return std::ranges::any_of(effect.set, [&](const auto& each) {
            return sideValue(situation, side, *addOn, each.first) == Value(general);
        });
    };
    return addOn != nullptr && generalsNameOf(situation, side).empty() &&
           std::ranges::any_of(addOn->programme()->captured, keepsHisName);
}

std::vector<std::string> generalsRevealed(const Situation& situation) {
    std::vector<std::string> lines;
    for (const Side& side : situation.state().sides) {
        if (const RuleSet* addOn = programmeOf(situation, side.id);
            addOn != nullptr && !situation.testsTaken({side.id}, addOn->id, Within::Battle).empty()) {
            lines.push_back(renderText(addOn->programme()->revealed, situation.scopeOf(side.id, *addOn)));
        }
    }
    std::erase(lines, "");
    return lines;
}

} // namespace standfast
