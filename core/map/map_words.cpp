#include "map/map_words.h"

#include "base/lookup.h"
#include "base/text.h"
#include "map/calendar.h"
#include "map/road_net.h"

namespace standfast {
namespace {

std::string forceNews(const MapView& before, const MapView& after, const MapView::Counter& force,
                      const std::set<PlaceId>& told) {
    const MapView::Counter* was = withKey(before.forces, force.id);
    const std::string where = whereInWords(after, force.at);
    if (!after.isInView(force) || std::ranges::count(after.meetings, force.at, &Meeting::at) > 0) {
        return {};
    }
    const bool moved = was == nullptr || was->at != force.at;
    if (!force.known) {
        const bool fresh = was == nullptr || !before.isInView(*was) || (moved && !force.at.isOnRoad());
        return fresh ? translate("{} is seen {}.", force.name, where) : "";
    }
    if (!moved || force.at.isOnRoad()) {
        return {};
    }
    const Place& place = *withKey(after.places, force.at.place);
    const Place* then = withKey(before.places, place.id);
    if (then != nullptr && then->holder != place.holder && place.holder == force.side && !told.contains(place.id)) {
        return translate("{} takes {}.", force.name, place.name);
    }
    return force.known->route.empty() ? translate("{} reaches {}.", force.name, place.name) : "";
}

} // namespace

std::string whereInWords(const MapView& view, const Whereabouts& at) {
    return at.isOnRoad() ? translate("between {} and {}", view.nameOf(at.place), view.nameOf(at.towards))
                         : translate("at {}", view.nameOf(at.place));
}

std::string doingInWords(const MapView& view, const MapView::Counter& counter) {
    std::string where = whereInWords(view, counter.at);
    if (!view.isInView(counter)) {
        return translate("last seen {}, {}", where, briefDate(view.calendar, counter.seen));
    }
    if (!counter.known || counter.known->route.empty()) {
        return where;
    }
    const int days = RoadNet(view.places, view.roads).daysAlong(counter.at, counter.known->route);
    return translate("{}, marching to {}, due {}", where, view.nameOf(counter.known->route.back()),
                     briefDate(view.calendar, view.calendar.day + days));
}

std::string commanderInWords(const Commander& commander) {
    std::vector<std::string> record{commander.won > 0 ? translate("{} won", commander.won) : "",
                                    commander.lost > 0 ? translate("{} lost", commander.lost) : "",
                                    commander.drawn > 0 ? translate("{} drawn", commander.drawn) : ""};
    std::erase(record, "");
    return join({commander.name, commander.name.empty() ? "" : commander.temper, listWithAnd(record)}, ", ");
}

std::string placeInWords(const MapView& view, const Place& place) {
    return join(
        {translate("Worth {}", place.worth),
         place.holder == SideId{} ? translate("held by no one") : translate("held by {}", view.nameOf(place.holder)),
         place.home == SideId{} ? "" : translate("the home of {}", view.nameOf(place.home))},
        " · ");
}

std::string meetingInWords(const MapView& view, const Meeting& meeting) {
    std::vector<std::string> last;
    std::vector<std::string> others;
    for (const MapView::Counter& each : view.forces) {
        if (each.at == meeting.at && view.isInView(each)) {
            (each.side == meeting.sides.back() ? last : others).push_back(each.name);
        }
    }
    const std::string where = whereInWords(view, meeting.at);
    if (last.empty() || others.empty()) {
        return translate("A battle is being fought {}", where);
    }
    return last.size() == 1 ? translate("{} meets {} {}", last.front(), listWithAnd(others), where)
                            : translate("{} meet {} {}", listWithAnd(last), listWithAnd(others), where);
}

std::string worthInWords(const MapView& view) {
    std::vector<std::string> parts;
    std::ranges::transform(view.sides, std::back_inserter(parts), [&](const Side& side) {
        return fmt::format("{} {}", side.name, worthHeldBy(view.places, side.id));
    });
    return join(parts, ", ");
}

std::string endInWords(const MapView& view, const CampaignEnd& end) {
    std::string cause = translate("The last day has come, and the places held are worth: {}.", worthInWords(view));
    if (end.cause == CampaignEnd::Cause::HomeTaken) {
        cause = translate("{}, the home of {}, has fallen.", view.nameOf(end.home), view.nameOf(end.beaten));
    } else if (end.cause == CampaignEnd::Cause::NoForce) {
        cause = translate("No force of {} is left in the field.", view.nameOf(end.beaten));
    }
    return join({end.winner == SideId{} ? translate("The campaign is over, and is drawn.")
                                        : translate("The campaign is over, and is won by {}.", view.nameOf(end.winner)),
                 cause},
                " ");
}

std::vector<std::string> newsBetween(const MapView& before, const MapView& after) {
    std::vector<std::string> news;
    std::set<PlaceId> told;
    for (const MapView::Counter& each : after.forces) {
        if (std::string words = forceNews(before, after, each, told); !words.empty()) {
            news.push_back(std::move(words));
            told.insert(each.known ? each.at.place : PlaceId{});
        }
    }
    for (const Place& each : after.places) {
        if (const Place* was = withKey(before.places, each.id);
            was != nullptr && was->holder != each.holder && each.holder != SideId{} && !told.contains(each.id)) {
            news.push_back(translate("{} has fallen to {}.", each.name, after.nameOf(each.holder)));
        }
    }
    for (const Meeting& each : after.meetings) {
        if (std::ranges::count(before.meetings, each.at, &Meeting::at) == 0) {
            news.push_back(meetingInWords(after, each) + ".");
        }
    }
    return news;
}

} // namespace standfast
