#include "story/map_prose.h"

#include "base/lookup.h"
#include "base/text.h"
#include "map/calendar.h"
#include "map/map_drawing.h"
#include "map/map_words.h"

#include <ranges>

namespace standfast {
namespace {

/// The places that it left or passed on its way there. Nothing where it has not marched.
std::optional<std::vector<std::string>> wayOf(const Force& force, const std::vector<Trek>& treks, const MapView& view) {
    const auto trek = std::ranges::find(std::views::reverse(treks), force.id, &Trek::force);
    if (trek == treks.rend() || trek->stops.back() != force.at) {
        return std::nullopt;
    }
    std::vector<std::string> places;
    for (const Whereabouts& each : trek->stops) {
        if (!each.isOnRoad() && each != force.at) {
            places.push_back(withinSentence(view.nameOf(each.place)));
        }
    }
    return places;
}

/// Forces of one side that came the same way.
struct Coming {
    SideId side{};
    std::vector<std::string> way; ///< Empty for those that were waiting.
    std::vector<std::string> forces;
};

std::string comingInWords(const Coming& coming, const std::string& place, Phrasebook& book) {
    Blanks blanks{{"force", book.list(coming.forces, 3)}, {"place", withinSentence(place)}};
    if (coming.way.empty()) {
        return book.say("marches.waited", blanks);
    }
    blanks.emplace_back("from", coming.way.front());
    blanks.emplace_back("places", book.list({coming.way.begin() + 1, coming.way.end()}, 3));
    return book.say(coming.way.size() == 1 ? "marches.marched" : "marches.marched_by", blanks);
}

/// The places of the meetings before the last of these days that came to no battle.
std::vector<std::string> placesOfAvoidedBattles(std::span<const MapView> days) {
    const MapView& last = days.back();
    std::vector<std::string> places;
    for (const MapView& day : days) {
        for (const Meeting& meeting : day.meetings) {
            const bool fought = std::ranges::any_of(last.battles, [&](const BattleSite& each) {
                return each.day == day.calendar.day && each.at == meeting.at;
            });
            if (std::string place = withinSentence(day.nameOf(meeting.at.place));
                !fought && day.calendar.day < last.calendar.day && !contains(places, place)) {
                places.push_back(std::move(place));
            }
        }
    }
    return places;
}

} // namespace

std::string marchesProse(const BattleFacts& facts, std::span<const MapView> days, Phrasebook& book) {
    const auto& fought = facts.ending.state().battle.meeting;
    if (!fought || days.empty()) {
        return {};
    }
    const std::vector<Trek> treks = treksIn(days);
    const MapView& view = days.back();
    constexpr std::size_t mostTold = 4;
    std::vector<Coming> comings;
    std::vector<std::string> others;
    for (const Force& each : fought->forces) {
        const MapView::Counter* seen = withKey(view.forces, each.id);
        const bool known = seen != nullptr && (seen->known || std::ranges::count(treks, each.id, &Trek::force) > 0);
        const auto way = wayOf(each, treks, view);
        const bool waited = each.arrived < view.calendar.day && !each.at.isOnRoad();
        const Coming own{each.side, way.value_or(std::vector<std::string>())};
        const auto same = std::ranges::find_if(
            comings, [&](const Coming& other) { return other.side == own.side && other.way == own.way; });
        if (!known || (way ? way->empty() : !waited) || (same == comings.end() && comings.size() == mostTold)) {
            others.push_back(withinSentence(each.name));
        } else {
            (same != comings.end() ? *same : comings.emplace_back(own)).forces.push_back(withinSentence(each.name));
        }
    }
    std::vector<std::string> sentences;
    if (const auto avoided = placesOfAvoidedBattles(days); !avoided.empty()) {
        sentences.push_back(book.say("marches.avoided", {{"places", book.list(avoided, 3)}}));
    }
    std::ranges::transform(comings, std::back_inserter(sentences), [&](const Coming& each) {
        return comingInWords(each, view.nameOf(fought->meeting.at.place), book);
    });
    if (!comings.empty() && !others.empty()) {
        sentences.push_back(book.say("marches.others", {{"force", book.list(others, 3)}}, others.size() > 1));
    }
    return paragraphOf(sentences);
}

std::string endingProse(const MapView& view, const CampaignEnd& end, Phrasebook& book) {
    const Blanks blanks{{"side", book.sideName(view.nameOf(end.winner))},
                        {"enemy", book.sideName(view.nameOf(end.beaten))},
                        {"place", withinSentence(view.nameOf(end.home))},
                        {"date", dateInWords(view.calendar, view.calendar.day)}};
    const std::string result = book.say(end.winner == SideId{} ? "ending.drawn" : "ending.won", blanks);
    if (end.cause != CampaignEnd::Cause::LastDay) {
        return paragraphOf(
            {book.say(end.cause == CampaignEnd::Cause::HomeTaken ? "ending.home" : "ending.no_force", blanks), result});
    }
    std::vector<std::string> worths;
    worths.reserve(view.sides.size());
    for (const Side& side : view.sides) {
        worths.push_back(
            book.say(worths.empty() ? "ending.worth" : "ending.worth_too",
                     {{"side", book.sideName(side.name)}, {"number", number(worthHeldBy(view.places, side.id))}}));
    }
    return paragraphOf({book.say("ending.last_day", blanks), listWithAnd(worths), result});
}

} // namespace standfast
