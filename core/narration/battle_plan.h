#pragma once

#include "campaign/model/situation.h"

namespace standfast {

/// The battlefield as it is drawn. It has no sectors where there is none.
struct BattlePlan {
    struct Place {
        std::string name; ///< Empty where it has been given none.
        Ground ground = Ground::Open;
        int points = 0;
        std::optional<std::string_view> flag; ///< The colour of the side that has all its objectives.
        std::string inWords;

        bool operator==(const Place&) const = default;
    };

    struct Counter {
        std::optional<CombatantId> who; ///< None for a blind.
        std::string name;
        SideId side{};
        int seat = 0; ///< The place of its side among the sides.
        std::optional<Sector> sector;
        std::optional<std::pair<int, int>> strength;
        std::optional<TonedText> state;
        bool hidden = false;
        std::optional<Order> order;
        std::string label; ///< Its name, less that of its side where it starts with that.
        std::string_view colour;

        bool operator==(const Counter&) const = default;
    };

    std::vector<std::string> sides;
    std::vector<Place> places;
    std::vector<Counter> counters;

    /// A line for each sector that has a name, an objective or anyone in it.
    [[nodiscard]] std::vector<std::string> inWords() const;

    bool operator==(const BattlePlan&) const = default;
};

enum class PlanFor : std::uint8_t {
    Umpire,  ///< All of it, but for what a programmed side keeps from a solo player.
    Players, ///< It has no orders on it. The situation must be one that they may see.
};

BattlePlan planOfBattle(const Situation& situation, PlanFor whom);

/// True where a programmed side has units that a player on another side cannot see.
bool hidesForcesFromPlayer(const Situation& situation);

} // namespace standfast
