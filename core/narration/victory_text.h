#pragma once

#include "campaign/model/situation.h"
#include "decide/battle_forecast.h"

#include <string>
#include <vector>

namespace standfast {

/// "Crown 3, Rebels 1"; nothing where there are no objectives.
std::string scoreInWords(const State& state);
/// "The bridge (2 points): held by Crown".
std::string objectiveInWords(const Objective& objective, const State& state);
/// "3 points · lost 14 of 48 · broken".
std::string standingInWords(const Situation& situation, SideId side);
/// "Objective taken by Crown: The bridge", for each objective that has changed hands.
std::vector<std::string> capturesBetween(const State& before, const State& after);
/// Those, and any other change to the objectives. Of a briefing or a break point it says only whose it is.
std::vector<std::string> aimsChangedBetween(const State& before, const State& after);
/// A sentence for each side that has just reached its break point.
std::vector<std::string> breaksBetween(const Situation& before, const Situation& after);
/// A warning, where a correction has taken away the reason for a victory.
std::optional<std::string> doubtOfWinner(const Situation& before, const Situation& after);

/// "62%, give or take 3".
std::string chanceOfWinning(const BattleForecast& forecast, int count);
/// "Loses 14 of 54 on average, and from 6 to 23 in four battles out of five".
std::string lossesInWords(const BattleForecast::Fortune& side);
/// What it knows, and what it does not.
std::string forecastCaveat(const BattleForecast& forecast);

} // namespace standfast
