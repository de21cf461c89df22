#include "narration/victory_text.h"

#include "base/lookup.h"
#include "base/messages.h"
#include "base/text.h"
#include "campaign/queries/ground.h"
#include "campaign/queries/participation.h"
#include "campaign/queries/victory.h"

#include <cmath>
#include <set>

namespace standfast {

namespace {

std::string pointsInWords(int points) {
    return counted(points, "{} point", "{} points");
}

} // namespace

std::string scoreInWords(const State& state) {
    std::vector<std::string> parts;
    parts.reserve(state.sides.size());
    for (const Side& side : state.sides) {
        parts.push_back(fmt::format("{} {}", side.name, scoreOf(state, side.id)));
    }
    return state.battle.objectives.empty() ? "" : join(parts, ", ");
}

std::string objectiveInWords(const Objective& objective, const State& state) {
    return translate("{} ({}): {}", objective.name, pointsInWords(objective.points),
                     objective.holder == SideId{} ? translate("held by no one")
                                                  : translate("held by {}", state.nameOf({objective.holder})));
}

std::string standingInWords(const Situation& situation, SideId side) {
    const auto [lost, of] = lossesOf(situation, side);
    const bool someLeft = std::ranges::any_of(situation.state().roster, [&](const auto& each) {
        return each->side == side && countsForSide(situation, *each) && isGone(situation, *each) &&
               strengthOf(situation.rules(each->rules), *each).value_or(std::pair(0, 0)).first > 0;
    });
    const BattleState& battle = situation.state().battle;
    const std::vector<Objective> held =
        battle.stage == Stage::Fighting ? objectivesAsHeld(situation) : battle.objectives;
    return join({held.empty() ? "" : pointsInWords(scoreOf(held, side)),
                 of == 0 ? ""
                         : join({translate("lost {} of {}", lost, of),
                                 someLeft ? translate("with those who left the table") : ""},
                                ", "),
                 hasBroken(situation, side) ? translate("broken") : ""},
                " · ");
}

std::vector<std::string> capturesBetween(const State& before, const State& after) {
    std::vector<std::string> lines;
    for (const Objective& is : after.battle.objectives) {
        if (const Objective* was = before.battle.objectiveNamed(is.name); was != nullptr && was->holder != is.holder) {
            lines.push_back(is.holder == SideId{}
                                ? translate("Objective given up by {}: {}", before.nameOf({was->holder}), is.name)
                                : translate("Objective taken by {}: {}", after.nameOf({is.holder}), is.name));
        }
    }
    return lines;
}

std::vector<std::string> aimsChangedBetween(const State& before, const State& after) {
    std::vector<std::string> lines = capturesBetween(before, after);
    for (const Objective& is : after.battle.objectives) {
        if (const Objective* was = before.battle.objectiveNamed(is.name);
            was == nullptr || was->points != is.points || was->name != is.name) {
            lines.push_back(translate("Objective: {}", objectiveInWords(is, after)));
        } else if (was->sector != is.sector && after.battle.field.isInUse()) {
            lines.push_back(is.sector ? translate("{} is in {}", is.name, shownText(*is.sector))
                                      : translate("{} is in no sector", is.name));
        }
    }
    for (const Objective& was : before.battle.objectives) {
        if (after.battle.objectiveNamed(was.name) == nullptr) {
            lines.push_back(translate("No longer an objective: {}", was.name));
        }
    }
    if (before.battle.briefOf({}) != after.battle.briefOf({})) {
        lines.push_back(translate("Briefing written for all sides"));
    }
    for (const Side& side : after.sides) {
        const Brief was = before.battle.briefOf(side.id);
        const Brief is = after.battle.briefOf(side.id);
        lines.push_back(was.text == is.text ? "" : translate("Briefing written for {}", side.name));
        lines.push_back(was.breakPoint == is.breakPoint ? "" : translate("Break point set for {}", side.name));
    }
    std::erase(lines, "");
    return lines;
}

std::vector<std::string> breaksBetween(const Situation& before, const Situation& after) {
    std::vector<std::string> lines;
    for (const Brief& brief : after.state().battle.briefs) {
        if (after.state().battle.stage == Stage::Fighting && hasBroken(after, brief.side) &&
            !hasBroken(before, brief.side)) {
            lines.push_back(translate("{}: break point reached. Finish the battle, or fight on if you like.",
                                      after.sideName(brief.side)));
        }
    }
    return lines;
}

std::optional<std::string> doubtOfWinner(const Situation& before, const Situation& after) {
    const BattleState& battle = after.state().battle;
    if (!battle.isOver() || battle.card.winner == SideId{}) {
        return std::nullopt;
    }
    const auto isLikely = [&](const Situation& each) {
        return withLikelyWinner(each, {}).winner == battle.card.winner;
    };
    const auto isWipedOut = [&](const Situation& each) {
        const SideLosses losses = lossesOf(each, battle.card.winner);
        return losses.lost >= losses.of;
    };
    if ((!isLikely(before) || isLikely(after)) && (isWipedOut(before) || !isWipedOut(after))) {
        return std::nullopt;
    }
    return translate("{} is still given as the winner, though the score and the losses no longer say so. Change the "
                     "winner, or fight on.",
                     after.sideName(battle.card.winner));
}

std::string chanceOfWinning(const BattleForecast& forecast, int count) {
    // A half goes to the even number, so that 11.5 and 88.5 still make 100.
    return translate("{}%, give or take {}", std::lrint(100.0 * count / std::max(1, forecast.runs)),
                     std::max(1L, std::lround(100 * forecast.marginOf(count))));
}

std::string lossesInWords(const BattleForecast::Fortune& side) {
    return translate("Loses {} of {} on average, and from {} to {} in four battles out of five",
                     std::lround(side.meanLosses()), side.strength, side.lossesWithin(0.1), side.lossesWithin(0.9));
}

std::string forecastCaveat(const BattleForecast& forecast) {
    return translate(
        "Played {} from where it stands, with Standfast’s general on each side. It knows strength, morale and "
        "cover. It does not know skill.",
        counted(forecast.runs, "{} time", "{} times"));
}

} // namespace standfast
