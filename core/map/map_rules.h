#pragma once

#include "campaign/model/campaign_map.h"

namespace standfast {

/// resources/maps has them, and explains each key.
struct MapRules {
    struct Temper {
        std::string id;
        Values general;
        int attacksAt = 100;
        int declinesAt = 0;
        int restsBelow = 0;
        int takes = 100;
        int guards = 100;
        int hunts = 100;
    };

    struct ReadyPlace {
        std::string name;
        MapPoint point;
        int worth = 1;
        int holder = 0; ///< 1 for the first side and 2 for the second.
        bool home = false;
    };

    struct ReadyMap {
        std::string id;
        std::string name;
        std::string summary;
        int days = 0;
        std::vector<ReadyPlace> places;
        std::string roads;
    };

    int restDays = 7;
    int homeRest = 2;
    int idleDays = 7;
    int watchDays = 28;
    int lastTurn = 0;
    int breakPoint = 0;
    int homeWorth = 0;
    int forceWorth = 0;
    int remembers = 0;
    int constancy = 0;
    int whim = 0;
    Values attacking;
    Values defending;
    Values marching;
    std::vector<Temper> tempers;
    std::vector<std::string> commanders;
    std::vector<std::string> placeNames;
    std::vector<ReadyMap> ready;

    /// The first, for an id that is none of them.
    [[nodiscard]] const Temper& temper(const std::string& id) const;
};

const MapRules& mapRules();

} // namespace standfast
