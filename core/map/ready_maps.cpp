#include "map/ready_maps.h"

#include "base/result.h"
#include "map/force_edits.h"
#include "map/road_list.h"

#include <cmath>

namespace standfast {
namespace {

/// Rows of places from one home to the other, with roads that never cross.
class MapRoller {
public:
    MapRoller(MapRules::ReadyMap map, DiceSource& dice) : map_(std::move(map)), dice_(&dice) {}

    MapRules::ReadyMap run() {
        const std::vector<int> sizes{1, 2, roll(2) + 1, 2, 1};
        std::vector<std::size_t> last;
        for (int row = 0; row < std::ssize(sizes); ++row) {
            std::vector<std::size_t> places;
            places.reserve(sizes[row]);
            for (int place = 0; place < sizes[row]; ++place) {
                places.push_back(addPlace(row, place, sizes[row]));
            }
            join(last, places);
            last = places;
        }
        return map_;
    }

private:
    int roll(int sides) { return dice_->roll({sides}).value_or(RolledDie{.face = 1}).face; }

    std::size_t addPlace(int row, int place, int of) {
        constexpr int middle = 2;
        const auto name = names_.begin() + roll(static_cast<int>(names_.size())) - 1;
        const int holder = row < middle ? 1 : 2;
        const int worth = row == middle ? roll(2) + 1 : 1;
        map_.places.push_back(
            {*name,
             {70 + (row * 200) + roll(60), (plainSheetHeight * ((2 * place) + 1) / (2 * of)) - 45 + roll(90)},
             of == 1 ? 3 : worth,
             row == middle ? 0 : holder,
             of == 1});
        names_.erase(name);
        return map_.places.size() - 1;
    }

    /// Down both rows at once, a step on one or the other.
    void join(const std::vector<std::size_t>& left, const std::vector<std::size_t>& right) {
        for (std::size_t one = 0, other = 0; !left.empty();) {
            const MapRules::ReadyPlace& from = map_.places[left[one]];
            const MapRules::ReadyPlace& to = map_.places[right[other]];
            constexpr double daysMarch = 115;
            const double length = std::hypot(from.point.x - to.point.x, from.point.y - to.point.y);
            map_.roads +=
                fmt::format("{} - {} {}\n", from.name, to.name, std::max(1L, std::lround(length / daysMarch)));
            const bool leftGoesOn = one + 1 < left.size();
            const bool rightGoesOn = other + 1 < right.size();
            if (!leftGoesOn && !rightGoesOn) {
                break;
            }
            ++(leftGoesOn && (!rightGoesOn || roll(2) == 1) ? one : other);
        }
    }

    MapRules::ReadyMap map_;
    DiceSource* dice_;
    std::vector<std::string> names_ = mapRules().placeNames;
};

} // namespace

Script readyMapScript(const MapRules::ReadyMap& ready) {
    return [ready](const Situation& now, const PlayCommand& play, DiceSource& dice) {
        const State& state = now.state();
        if (!state.map->places.empty()) {
            refuse("This game has a map with places on it. Put that one away first.");
        }
        if (state.sides.size() < 2) {
            refuse("A ready-made map needs two sides. Add the enemy first.");
        }
        const MapRules::ReadyMap map = ready.places.empty() ? MapRoller(ready, dice).run() : ready;
        EditMap edit{.roads = readRoadList(map.roads, {}).roads,
                     .calendar = {.last = state.map->calendar.day + map.days - 1}};
        for (const MapRules::ReadyPlace& each : map.places) {
            const SideId holder = each.holder == 0 ? SideId{} : state.sides.at(each.holder - 1).id;
            edit.places.push_back({.name = each.name,
                                   .point = each.point,
                                   .worth = each.worth,
                                   .holder = holder,
                                   .home = each.home ? holder : SideId{}});
        }
        play(edit);
        if (!unassignedIn(now).empty()) {
            play(EditMap{.forces = forcesFromGroups(now)});
        }
    };
}

} // namespace standfast
