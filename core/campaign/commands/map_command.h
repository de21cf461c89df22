#pragma once

#include "campaign/model/campaign_map.h"

namespace standfast {

// The commands of the campaign map. core/map plays them. Places and forces go by name, so that one command can make a
// place and use it.

/// Adds the place of that name, or changes what is given of it.
struct PlaceEdit {
    std::string name;
    std::optional<std::string> newName;
    std::optional<MapPoint> point;
    std::optional<int> worth;
    std::optional<SideId> holder;
    std::optional<SideId> home;
    std::optional<std::vector<Terrain>> ground;
    bool removes = false;
};

struct RoadEdit {
    std::string one;
    std::string other;
    std::optional<int> days; ///< With none, it is removed.
};

/// Forms the force of that name, or changes what is given of it.
struct ForceEdit {
    std::string name;
    std::optional<std::string> newName;
    std::optional<std::string> at;
    std::optional<std::vector<CombatantId>> members;
    std::optional<std::string> commander;
    std::optional<std::string> temper;
    std::optional<std::string> splitsFrom; ///< Its members come out of that force, and it starts where that is.
    std::optional<std::string> joins;      ///< It becomes part of that force.
    bool disbands = false;
};

struct CalendarEdit {
    std::optional<std::string> start; ///< As typed. Empty for no dates.
    std::optional<int> last;
    std::optional<std::string> events;
    std::optional<int> every;
};

struct MapPicture {
    std::string jpeg; ///< Empty for a plain sheet.
    int height = plainSheetHeight;
};

/// It takes the map into use. Only what is given changes.
struct EditMap {
    std::vector<PlaceEdit> places;
    std::vector<RoadEdit> roads;
    std::vector<ForceEdit> forces;
    CalendarEdit calendar;
    std::optional<MapPicture> picture;
    bool putsAway = false; ///< The whole map goes, in place of any of that.
};

struct March {
    std::string force;
    std::optional<std::string> place; ///< With none, it halts where it is.
};

/// They stop early at a meeting, at the end of a player's march, and when the campaign ends.
struct PassDays {
    std::optional<int> most;
};

/// Turns the rest that these forces have had into strength.
struct Recuperate {
    std::vector<ForceId> forces;
};

/// Makes the battle that is setting up that of the first meeting: its generals, its ground and its deployment.
struct JoinBattle {};

/// Settles the first meeting without a battle.
struct AvoidBattle {
    std::optional<SideId> withdrawing; ///< With none it is called off, and no one moves.
};

} // namespace standfast
