// The entries for the campaign map. All are worded from a view of it, so that none can give a secret march away.

#include "base/lookup.h"
#include "base/text.h"
#include "campaign/queries/participation.h"
#include "map/calendar.h"
#include "map/map_words.h"
#include "map/meetings.h"
#include "map/road_net.h"
#include "narration/command_text.h"

namespace standfast {
namespace {

using Lines = std::vector<std::string>;

/// The map on either side of a command. A campaign that has just ended is still told as the player knew it.
struct Views {
    explicit Views(const Played& played)
        : viewer(played.before.state().map->sheet.inUse ? playerOf(played.before) : playerOf(played.after)),
          before(viewOf(played.before, viewer)), after(viewOf(played.after, viewer)) {}

    Viewer viewer;
    MapView before;
    MapView after;
};

void addPlaceChanges(Lines& lines, const Views& views) {
    for (const Place& each : views.before.places) {
        if (withKey(views.after.places, each.id) == nullptr) {
            lines.push_back(translate("{} is taken off the map", each.name));
        }
    }
    for (const Place& each : views.after.places) {
        const Place* was = withKey(views.before.places, each.id);
        if (was == nullptr) {
            lines.push_back(translate("{} is put on the map", each.name));
        } else if (was->name != each.name) {
            lines.push_back(translate("{} is now called {}", was->name, each.name));
        } else if (placeInWords(views.before, *was) != placeInWords(views.after, each)) {
            lines.push_back(translate("{}: {}", each.name, placeInWords(views.after, each)));
        } else if (was->ground != each.ground) {
            lines.push_back(translate("The battlefield of {} is set out", each.name));
        } else if (was->point && was->point != each.point) {
            lines.push_back(translate("{} is moved on the sheet", each.name));
        }
    }
}

void addRoadChanges(Lines& lines, const EditMap& command) {
    for (const RoadEdit& each : command.roads) {
        lines.push_back(each.days ? translate("The road from {} to {} takes {}", each.one, each.other,
                                              counted(*each.days, "{} day", "{} days"))
                                  : translate("The road from {} to {} is taken off the map", each.one, each.other));
    }
}

std::string forceChange(const ForceEdit& edit, const Played& played, const Views& views) {
    const Force* was = played.before.state().map->forceNamed(edit.name);
    if (edit.disbands || edit.joins) {
        return edit.joins ? translate("{} joins {}", edit.name, *edit.joins) : translate("{} is disbanded", edit.name);
    }
    const Force* is = played.after.state().map->forceNamed(edit.newName.value_or(edit.name));
    if (is == nullptr) {
        return {};
    }
    const MapView::Counter* seen = withKey(views.after.forces, is->id);
    const std::string where = seen != nullptr && views.after.isInView(*seen) ? whereInWords(views.after, seen->at) : "";
    if (was == nullptr) {
        return join({edit.splitsFrom ? translate("{} splits off from {}", is->name, *edit.splitsFrom)
                                     : translate("{} is formed", is->name),
                     where},
                    " ");
    }
    return join(
        {is->name,
         join({was->name == is->name ? "" : translate("was called {}", was->name),
               edit.at ? join({translate("put by hand"), where}, " ") : "",
               was->members == is->members ? "" : counted(std::ssize(is->members), "now {} unit", "now {} units"),
               was->commander == is->commander
                   ? ""
                   : translate("its commander: {}", join({is->commander.name, is->commander.temper}, ", "))},
              "; ")},
        ": ");
}

std::string calendarInWords(const Calendar& calendar) {
    return join({translate("It is {}", dateInWords(calendar, calendar.day)),
                 calendar.last == 0 ? "" : translate("the campaign ends on {}", dateInWords(calendar, calendar.last)),
                 calendar.events.empty() ? ""
                                         : translate("{} is rolled on every {}", calendar.events,
                                                     counted(calendar.every, "{} day", "{} days"))},
                "; ");
}

/// Who has gone back, and who is no more.
Lines retreatsBetween(const Views& views, const Whereabouts& from, const Situation& after) {
    Lines lines;
    for (const MapView::Counter& was : views.before.forces) {
        const Force* force = withKey(after.state().map->forces, was.id);
        const MapView::Counter* is = withKey(views.after.forces, was.id);
        if (was.at != from || !views.before.isInView(was) || force == nullptr) {
            continue;
        }
        if (is == nullptr) {
            const bool taken = std::ranges::any_of(force->members, [&](CombatantId who) {
                return after.find(who) != nullptr && after.find(who)->service.presence == Presence::Prisoner;
            });
            lines.push_back(taken ? translate("{} has nowhere to go, and surrenders.", was.name)
                                  : translate("{} is destroyed.", was.name));
        } else if (is->at != from) {
            lines.push_back(translate("{} falls back to {}.", was.name, views.after.nameOf(is->at.place)));
        }
    }
    const Place* place = from.isOnRoad() ? nullptr : withKey(views.after.places, from.place);
    if (place != nullptr && place->holder != SideId{} &&
        place->holder != withKey(views.before.places, from.place)->holder) {
        const std::string holder = views.after.nameOf(place->holder);
        lines.push_back(place->home == place->holder ? translate("{} is back in the hands of {}.", place->name, holder)
                                                     : translate("{} falls to {}.", place->name, holder));
    }
    return lines;
}

/// The diary of days that pass, written event by event.
class DaysTeller {
public:
    DaysTeller(const Played& played, const std::vector<TestResult>& rolls)
        : sides_(&played.before.state().sides), rolls_(rolls), map_(*played.before.state().map),
          strengths_(strengthsOf(played.before)), viewer_(playerOf(played.before)),
          view_(viewOf(played.before, viewer_)) {}

    void see(const Event& event) {
        if (const auto* change = std::get_if<MapChanged>(&event)) {
            applyChange(map_, *change);
            MapView next = viewOf(map_, *sides_, strengths_, viewer_);
            std::ranges::move(newsBetween(view_, next), std::back_inserter(news_[map_.calendar.day]));
            view_ = std::move(next);
        } else if (std::holds_alternative<TableConsulted>(event) && !rolls_.empty()) {
            const std::string& text = rolls_.front().text;
            news_[map_.calendar.day].push_back(text + (text.ends_with('.') ? "" : "."));
            rolls_ = rolls_.subspan(1);
        }
    }

    [[nodiscard]] Lines lines() const {
        Lines lines;
        for (const auto& [day, news] : news_) {
            if (!news.empty()) {
                lines.push_back(translate("{}: {}", capitalised(briefDate(map_.calendar, day)), join(news, " ")));
            }
        }
        return lines;
    }

private:
    const std::vector<Side>* sides_;
    std::span<const TestResult> rolls_;
    CampaignMap map_;
    ForceStrengths strengths_;
    Viewer viewer_;
    MapView view_;
    std::map<int, Lines> news_;
};

} // namespace

Entry entryFor(const EditMap& command, const Played& played) {
    if (command.putsAway) {
        return played.entry(EntryKind::Map, translate("The map is put away"));
    }
    const Views views(played);
    Lines lines;
    if (command.picture && views.before.sheet != views.after.sheet) {
        lines.push_back(command.picture->jpeg.empty() ? translate("The map is a plain sheet")
                                                      : translate("The map has a new picture"));
    }
    addPlaceChanges(lines, views);
    addRoadChanges(lines, command);
    for (const ForceEdit& each : command.forces) {
        lines.push_back(forceChange(each, played, views));
    }
    lines.push_back(views.before.calendar == views.after.calendar ? "" : calendarInWords(views.after.calendar));
    std::erase(lines, "");
    const bool pictured = command.picture && !command.picture->jpeg.empty();
    const std::string summary =
        views.before.sheet.inUse ? translate("The map is changed") : translate("The campaign has a map");
    Entry entry =
        played.entry(pictured ? EntryKind::MapPicture : EntryKind::Map, lines.size() == 1 ? lines.front() : summary,
                     lines.size() > 1 ? shortened(join(lines, "; "), maxNoteLength) : "");
    entry.photo = pictured ? command.picture->jpeg : "";
    entry.headline.secret = !command.forces.empty();
    return entry;
}

Entry entryFor(const March& command, const Played& played) {
    const MapView view = viewOf(played.after, playerOf(played.after));
    const Force& force = played.after.state().map->force(command.force);
    const MapView::Counter* counter = withKey(view.forces, force.id);
    Entry entry = played.entry(EntryKind::Map, translate("{} is given new orders", force.name));
    if (counter != nullptr && counter->known && force.route.empty()) {
        entry.headline.text = translate("{} halts {}", force.name, whereInWords(view, force.at));
    } else if (counter != nullptr && counter->known) {
        const int days = RoadNet(view.places, view.roads).daysAlong(force.at, force.route);
        Lines way;
        std::transform(force.route.begin(), force.route.end() - 1, std::back_inserter(way),
                       [&](PlaceId each) { return view.nameOf(each); });
        entry.headline.text = translate("{} marches to {}", force.name, view.nameOf(force.route.back()));
        entry.headline.detail =
            join({counted(days, "{} day", "{} days"), way.empty() ? "" : translate("by {}", listWithAnd(way)),
                  translate("due {}", briefDate(view.calendar, view.calendar.day + days))},
                 " · ");
    }
    entry.headline.secret = true;
    return entry;
}

Entry entryFor(const PassDays& /*command*/, const ChanceResults& results, const Played& played) {
    std::vector<TestResult> rolls = resultsOf(results, played);
    DaysTeller teller(played, rolls);
    std::ranges::for_each(played.events, [&](const Event& event) { teller.see(event); });
    const Calendar& calendar = played.after.state().map->calendar;
    const Lines lines = teller.lines();
    Entry entry = played.entry(
        EntryKind::Days,
        translate("{}, to {}",
                  counted(calendar.day - played.before.state().map->calendar.day, "{} day passes", "{} days pass"),
                  dateInWords(calendar, calendar.day)),
        shortened(join(lines, " "), maxNoteLength));
    entry.date = capitalised(dateInWords(calendar, calendar.day));
    entry.note = lines.empty() ? translate("There is no news.") : join(lines, "\n");
    entry.results = std::move(rolls);
    entry.headline.secret = true;
    return entry;
}

Entry entryFor(const Recuperate& command, const Played& played) {
    Lines names;
    for (const Force& force : played.after.state().map->forces) {
        if (contains(command.forces, force.id)) {
            names.push_back(force.name);
        }
    }
    Entry entry = played.entry(EntryKind::Aftermath, translate("A rest for {}", listWithAnd(names)));
    entry.changes = played.changes();
    if (!entry.changes.empty()) {
        entry.headline.text = translate("Rest makes good some losses of {}", listWithAnd(names));
    }
    entry.headline.detail = shortened(join(entry.changes, "; "), maxNoteLength);
    entry.headline.secret = true; // It tells who is in a force, and that the force has stood still.
    return entry;
}

Entry entryFor(const JoinBattle& /*command*/, const Played& played) {
    const MapView view = viewOf(played.after, {});
    const Meeting meeting = firstMeeting(played.after);
    Entry entry = played.entry(EntryKind::Map, meetingInWords(view, meeting));
    entry.changes = played.changes();
    return entry;
}

Entry entryFor(const AvoidBattle& command, const Played& played) {
    const Views views(played);
    const Whereabouts at = firstMeeting(played.before).at;
    const std::string where = whereInWords(views.before, at);
    Entry entry = played.entry(
        EntryKind::Days,
        command.withdrawing ? translate("A withdrawal by {} {}", played.after.sideName(*command.withdrawing), where)
                            : translate("The meeting {} is called off", where),
        join(retreatsBetween(views, at, played.after), " "));
    entry.date = capitalised(dateInWords(views.after.calendar, views.after.calendar.day));
    entry.note = join({entry.headline.text + ".", entry.headline.detail}, " ");
    entry.reminders = {entry.note};
    return entry;
}

void addMapNews(Entry& entry, const Played& played) {
    const State& before = played.before.state();
    const State& state = played.after.state();
    const bool changed = before.map != state.map;
    if (state.battle.meeting && state.battle.isOver() && changed && entry.headline.kind == EntryKind::Setup) {
        // Told from the battlefield, as a changed result starts from a map on which the old loser has already gone.
        State met = state;
        for (const Force& each : state.battle.meeting->forces) {
            if (Force* force = withKey(met.map.edit().forces, each.id)) {
                force->at = each.at;
            }
        }
        Views views(played);
        views.before.forces =
            before.battle.isOver() ? viewOf({std::move(met), played.after.book()}, {}).forces : views.before.forces;
        const std::string news = join(retreatsBetween(views, state.battle.meeting->meeting.at, played.after), " ");
        entry.headline.detail = join({entry.headline.detail, news}, " · ");
        entry.reminders.push_back(news);
        std::erase(entry.reminders, "");
    } else if (state.battle.meeting && before.battle.isOver() && state.battle.isOver() &&
               before.battle.card.winner != state.battle.card.winner) {
        entry.warnings.push_back(translate(
            "Days have passed since that battle, so the map stays as it is. Move the forces by hand if they should."));
    }
    if (const auto end = changed ? endOf(played.after) : std::nullopt; end && !endOf(played.before)) {
        const std::string words = endInWords(viewOf(played.after, {}), *end);
        entry.reminders.push_back(words);
        entry.note = entry.note.empty() ? "" : entry.note + "\n" + words;
    }
}

} // namespace standfast
