#include "base/lookup.h"
#include "campaign/model/invariants.h"
#include "map/map_layout.h"
#include "map/meetings.h"
#include "map/road_net.h"
#include "support/property.h"
#include "support/set_campaign.h"

namespace standfast::test {
namespace {

std::string placeName(int index) {
    return "Place " + number(index);
}

/// Every place can be reached. Each side has three forces of two units.
PaperGame anyWar() {
    const int places = anyFrom(2, 10);
    EditMap edit;
    for (int place = 0; place < places; ++place) {
        edit.places.push_back({placeName(place)});
        for (int road = 0; place > 0 && road < anyFrom(1, 2); ++road) {
            edit.roads.push_back({placeName(place), placeName(anyFrom(0, place - 1)), anyFrom(1, 4)});
        }
    }
    for (int force = 0; force < 6; ++force) {
        edit.forces.push_back({.name = "Force " + number(force),
                               .at = placeName(anyFrom(0, places - 1)),
                               .members = std::vector{CombatantId{(2 * force) + 1}, CombatantId{(2 * force) + 2}}});
    }
    return PaperGame(after(setBattle(6, 6), edit), anyFrom(1, 9999));
}

void marchAnywhere(PaperGame& game) {
    for (const auto& [id, strength] : strengthsOf(game.now)) {
        if (anyFrom(1, 3) == 1) {
            game.play(March{withKey(game.map().forces, id)->name, anyOf(game.map().places).name});
        }
    }
}

void settleAnyhow(PaperGame& game) {
    const Meeting meeting = firstMeeting(game.now);
    const SideId side = anyOf(meeting.sides);
    const int way = anyFrom(1, 8);
    if (way == 1) {
        game.run(resolveMeeting);
    } else if (way < 5 && canWithdraw(game.now, meeting, side)) {
        game.play(AvoidBattle{side});
    } else {
        game.run(fightMeeting);
        game.play(FinishBattle{{.winner = way == 8 ? SideId{} : side}});
    }
}

/// How far along that road it is, in half days; nothing if it is neither on it nor at an end.
std::optional<int> alongRoad(const Whereabouts& at, const Road& road) {
    if (at.place == road.one && (!at.isOnRoad() || at.towards == road.other)) {
        return at.halfDays;
    }
    return at == Whereabouts{road.other} ? std::optional(2 * road.days) : std::nullopt;
}

bool havePassed(const CampaignMap& before, const CampaignMap& after, ForceId one, ForceId other) {
    return std::ranges::any_of(after.roads, [&](const Road& road) {
        const auto gapIn = [&](const CampaignMap& map) {
            const auto first = alongRoad(withKey(map.forces, one)->at, road);
            const auto second = alongRoad(withKey(map.forces, other)->at, road);
            return first && second ? *first - *second : 0;
        };
        return gapIn(before) * gapIn(after) < 0;
    });
}

void checkDay(const CampaignMap& before, const PaperGame& game) {
    const ForceStrengths afoot = strengthsOf(game.now);
    const std::vector<Meeting> meetings = openMeetings(game.now);
    std::multiset<CombatantId> members;
    for (const Force& one : game.map().forces) {
        members.insert(one.members.begin(), one.members.end());
        for (const Force& other : game.map().forces) {
            if (one.side != other.side && afoot.contains(one.id) && afoot.contains(other.id)) {
                RC_ASSERT(!havePassed(before, game.map(), one.id, other.id));
                RC_ASSERT(one.at != other.at || std::ranges::count(meetings, one.at, &Meeting::at) == 1);
            }
        }
    }
    RC_ASSERT(members.size() == game.now.state().roster.size());
    RC_ASSERT(std::set(members.begin(), members.end()).size() == members.size());
}

TEST(RandomMaps, NoForcePassesAnEnemyNoneIsLostOrDoubledAndEveryMeetingCanBeSettled) {
    int settled = 0;
    forAll(40,
           [&] {
               PaperGame game = anyWar();
               for (int day = 0; day < 15; ++day) {
                   marchAnywhere(game);
                   const CampaignMap before = game.map();
                   game.run(advanceBy(1));
                   checkDay(before, game);
                   for (auto open = openMeetings(game.now).size(); open > 0; ++settled) {
                       settleAnyhow(game);
                       RC_ASSERT(std::exchange(open, openMeetings(game.now).size()) > openMeetings(game.now).size());
                   }
                   requireInvariants(game.now);
               }
           },
           {.shrinks = false});
    EXPECT_GT(settled, 100);
}

/// True if Red could see that spot, worked out from the rule as it is written.
bool isInRedsSight(const CampaignMap& map, const Whereabouts& at) {
    return std::ranges::any_of(map.forces, [&](const Force& own) {
        return own.side == redSide && (own.at == at || std::ranges::any_of(map.roads, [&](const Road& road) {
                                           return alongRoad(own.at, road) && alongRoad(at, road);
                                       }));
    });
}

TEST(RandomMaps, ASidesViewDoesNotChangeWithWhatItCannotSee) {
    int compared = 0;
    forAll(300, [&] {
        PaperGame still = anyWar();
        const Force secret = still.map().forces.back();
        PaperGame other(still.now, 1);
        other.play(March{secret.name, anyOf(still.map().places).name});
        const Viewer red{std::vector{redSide}};
        for (bool unseen = !isInRedsSight(still.map(), secret.at);
             unseen && openMeetings(still.now).empty() && still.map().calendar.day < 8;) {
            RC_ASSERT(viewOf(still.now, red).forces == viewOf(other.now, red).forces);
            RC_ASSERT(viewOf(still.now, red).places == viewOf(other.now, red).places);
            compared += static_cast<int>(still.map().forces != other.map().forces);
            still.run(advanceBy(1));
            other.run(advanceBy(1));
            unseen = !isInRedsSight(other.map(), other.map().forces.back().at);
        }
    });
    EXPECT_GT(compared, 30);
}

TEST(RandomMaps, NoLabelLiesOverAnother) {
    forAll(60, [] {
        const MapView view = viewOf(anyWar().now, {});
        const MapLayout layout = layOutMap(view, anyFrom(3, 15) / 10.0, 13);
        std::vector<MapLayout::Label> labels = layout.days;
        for (const auto& [id, place] : layout.places) {
            labels.push_back(place.name.value_or(MapLayout::Label()));
        }
        for (const auto& [id, force] : layout.forces) {
            labels.push_back(force.counter);
        }
        std::erase_if(labels, [](const MapLayout::Label& each) { return each.text.empty(); });
        RC_ASSERT(labels.size() > 1U);
        for (const MapLayout::Label& one : labels) {
            RC_ASSERT(std::ranges::count_if(labels, [&](const auto& other) { return overlaps(one.box, other.box); }) ==
                      1);
        }
    });
}

TEST(RandomMaps, CampaignsThatPlayThemselvesEndAfterAFewBattles) {
    std::vector<int> battles;
    for (int seed = 0; seed < 30; ++seed) {
        const WholeCampaign played = playWholeCampaign(mapRules().ready.at(seed % mapRules().ready.size()), seed);
        EXPECT_TRUE(played.end) << seed;
        battles.push_back(played.battles);
    }
    std::ranges::sort(battles);
    EXPECT_GE(battles.at(battles.size() / 2), 3);
    EXPECT_LE(battles.at(battles.size() / 2), 8);
}

} // namespace
} // namespace standfast::test
