// The campaign map.

#include "base/lookup.h"
#include "base/text.h"
#include "campaign/queries/programmed.h"
#include "cli/commands.h"
#include "cli/reading.h"
#include "map/calendar.h"
#include "map/force_edits.h"
#include "map/map_words.h"
#include "map/meeting_battle.h"
#include "map/meetings.h"
#include "map/ready_maps.h"
#include "map/road_list.h"
#include "map/road_net.h"
#include "platform/files.h"

namespace standfast::cli {
namespace {

std::optional<int> readNumber(const std::optional<std::string>& text, std::string_view what) {
    return text ? std::optional(static_cast<int>(std::min<std::int64_t>(readCount(text, what), maxNumber)))
                : std::nullopt;
}

/// An empty name, or "none", is no side.
std::optional<SideId> readSideOrNone(const std::optional<std::string>& name, const State& state) {
    if (!name) {
        return std::nullopt;
    }
    return state.sideNamed(*name) == nullptr && (name->empty() || *name == "none") ? SideId{} : readSide(*name, state);
}

Json nameOrNull(const std::string& name) {
    return name.empty() ? Json() : Json(name);
}

/// `at` is null on a road, and `between` at a place.
void addWhereabouts(Json& json, const MapView& view, const Whereabouts& at) {
    json["at"] = at.isOnRoad() ? Json() : Json(view.nameOf(at.place));
    json["between"] = at.isOnRoad() ? Json{view.nameOf(at.place), view.nameOf(at.towards)} : Json();
}

/// The day, the meetings and the end, which every command that moves the campaign on answers with.
void addStanding(Reply& reply, const Situation& situation, const MapView& view) {
    reply.json["day"] = view.calendar.day;
    reply.json["date"] = nameOrNull(isoDate(view.calendar, view.calendar.day));
    reply.json["meetings"] = Json::array();
    for (const Meeting& meeting : view.meetings) {
        Json& json = reply.json["meetings"].emplace_back(Json::object());
        addWhereabouts(json, view, meeting.at);
        for (const MapView::Counter& each : view.forces) {
            if (each.at == meeting.at && view.isInView(each)) {
                json["forces"].push_back(each.name);
            }
        }
    }
    const auto end = endOf(situation);
    reply.json["over"] = end.has_value();
    reply.json["campaign_winner"] = nameOrNull(end ? view.nameOf(end->winner) : "");
}

/// Plays it as one step, and reports what that did on the map.
Reply playOnMap(Session& session, const Context& context, const Script& script,
                const std::optional<std::string>& seed) {
    const EntryId before = session.head().count;
    Reply reply = context.report(session, orRefuse(session.performAsOneStep(script, *readDice({.seed = seed}))));
    reply.text.clear();
    for (const EntryId id : session.file().find(
             {.kinds = {EntryKind::Days, EntryKind::Map, EntryKind::Aftermath, EntryKind::Setup}, .after = before})) {
        const Entry entry = session.file().entry(id);
        if (entry.headline.kind != EntryKind::Setup || holdsEvent<MapChanged>(entry.events)) {
            reply.line(
                entry.note.starts_with(entry.headline.text)
                    ? entry.note
                    : join({entry.headline.text, entry.note.empty() ? entry.headline.detail : entry.note}, "\n"));
        }
    }
    // The umpire must hear of a meeting in order to settle it, whoever can see it.
    addStanding(reply, session.situation(), viewOf(session.situation(), {}));
    return reply;
}

struct PlaceCommand {
    std::string file;
    std::string name;
    std::optional<std::string> worth;
    std::optional<std::string> holder;
    std::optional<std::string> home;
    std::optional<std::string> newName;
    bool remove = false;

    void declare(Arguments& arguments) {
        arguments.file(file)
            .needs("NAME", name, "Of the place")
            .may("--worth", worth, "In points; 1 unless given")
            .may("--holder", holder, "The side that holds it, or none")
            .may("--home", home, "The side whose home it is, or none")
            .may("--name", newName, "A new name for it")
            .may("--remove", remove, "Take it off the map, with its roads");
    }

    [[nodiscard]] Reply run(const Context& context) const {
        Session session = context.open(file);
        const State& state = session.situation().state();
        return context.perform(session, EditMap{.places = {{.name = name,
                                                            .newName = newName,
                                                            .worth = readNumber(worth, "--worth"),
                                                            .holder = readSideOrNone(holder, state),
                                                            .home = readSideOrNone(home, state),
                                                            .removes = remove}}});
    }
};

struct RoadCommand {
    std::string file;
    std::string one;
    std::string other;
    std::optional<std::string> days;
    bool remove = false;

    void declare(Arguments& arguments) {
        arguments.file(file)
            .needs("PLACE", one, "At one end")
            .needs("OTHER", other, "The place at the other")
            .may("--days", days, "To go either way, from 1 to 99")
            .may("--remove", remove, "Take it off the map");
    }

    [[nodiscard]] Reply run(const Context& context) const {
        if (days.has_value() == remove) {
            refuse("Give the road its --days, or else --remove it.");
        }
        return context.perform(file, EditMap{.roads = {{one, other, readNumber(days, "--days")}}});
    }
};

struct DrawMapCommand {
    std::string file;
    std::optional<std::string> ready;
    std::optional<std::string> roads;
    std::optional<std::string> seed;
    bool groups = false;

    void declare(Arguments& arguments) {
        arguments.file(file)
            .may("--ready", ready, listWithOr(idsOf(mapRules().ready)))
            .may("--roads", roads, "A file with a line for each road: Ashby - Lorne Bridge 2")
            .may("--groups", groups, "Make a force of each group that is in none")
            .may("--seed", seed, "The same number rolls the same map");
    }

    [[nodiscard]] Reply run(const Context& context) const {
        const MapRules::ReadyMap* map = withId(mapRules().ready, ready.value_or(""));
        if (ready ? map == nullptr : !roads && !groups) {
            refuse("Give --roads, --groups or --ready, which is {}.", listWithOr(idsOf(mapRules().ready)));
        }
        Session session = context.open(file);
        const auto draw = [&](const Situation& now, const PlayCommand& play, DiceSource& dice) {
            if (map != nullptr) {
                readyMapScript (*map)(now, play, dice);
            }
            if (roads) {
                play(readRoadList(decodeText(readPlayersFile(pathFromUtf8(*roads), maxRoadListBytes)),
                                  *now.state().map));
            }
            if (groups && map == nullptr) {
                play(EditMap{.forces = forcesFromGroups(now)});
            }
        };
        return playOnMap(session, context, draw, seed);
    }
};

struct ForceCommand {
    std::string file;
    ForceEdit edit;
    std::vector<std::string> who;

    void declare(Arguments& arguments) {
        arguments.file(file)
            .needs("NAME", edit.name, "Of the force")
            .may("--at", edit.at, "Where it stands; for one that is formed already, this moves it by hand")
            .several("--who", who, "All who are in it")
            .may("--commander", edit.commander, "His name")
            .may("--temper", edit.temper, "His temper: " + listWithOr(idsOf(mapRules().tempers)))
            .may("--from", edit.splitsFrom, "The force that it splits off from")
            .may("--join", edit.joins, "The force that it becomes part of")
            .may("--name", edit.newName, "A new name for it")
            .may("--disband", edit.disbands, "Take it off the map");
    }

    [[nodiscard]] Reply run(const Context& context) const {
        Session session = context.open(file);
        ForceEdit asked = edit;
        for (const Combatant* each : session.situation().state().allNamed(who)) {
            (asked.members ? *asked.members : asked.members.emplace()).push_back(each->id);
        }
        return context.perform(session, EditMap{.forces = {asked}});
    }
};

struct CalendarCommand {
    std::string file;
    CalendarEdit edit;
    std::optional<std::string> last;
    std::optional<std::string> every;

    void declare(Arguments& arguments) {
        arguments.file(file)
            .may("--start", edit.start, "The date of day 1, as 1757-05-01")
            .may("--last", last, "The last day, or 0 for none")
            .may("--events", edit.events, "A table of yours to roll on as days pass")
            .may("--every", every, "Once in so many days; 7 unless given");
    }

    [[nodiscard]] Reply run(const Context& context) const {
        return context.perform(file, EditMap{.calendar = {edit.start, readNumber(last, "--last"), edit.events,
                                                          readNumber(every, "--every")}});
    }
};

struct MarchCommand {
    std::string file;
    March march;

    void declare(Arguments& arguments) {
        arguments.file(file)
            .needs("FORCE", march.force, "The one to send")
            .may("PLACE", march.place, "With none, it halts");
    }

    [[nodiscard]] Reply run(const Context& context) const {
        Session session = context.open(file);
        Reply reply = context.perform(session, march);
        const CampaignMap& map = *session.situation().state().map;
        const Force& force = map.force(march.force);
        reply.json["days"] = RoadNet(map.places, map.roads).daysAlong(force.at, force.route);
        return reply;
    }
};

struct AdvanceCommand {
    std::string file;
    std::optional<std::string> days;
    std::optional<std::string> seed;

    void declare(Arguments& arguments) {
        arguments.file(file)
            .may("--days", days, "The most that may pass")
            .may("--seed", seed, "The same number gives the same dice");
    }

    [[nodiscard]] Reply run(const Context& context) const {
        Session session = context.open(file);
        return playOnMap(session, context, advanceBy(readNumber(days, "--days")), seed);
    }
};

struct MeetCommand {
    std::string file;
    std::string how;
    std::optional<std::string> side;
    std::optional<std::string> seed;

    void declare(Arguments& arguments) {
        arguments.file(file)
            .needs("HOW", how, "fight, resolve, withdraw or call-off")
            .may("--side", side, "The one that withdraws")
            .may("--seed", seed, "The same number gives the same dice");
    }

    [[nodiscard]] SideId withdrawing(const Situation& now) const {
        std::vector<SideId> players = firstMeeting(now).sides;
        std::erase_if(players, [&](SideId each) { return programmeOf(now, each) != nullptr; });
        if (!side && players.size() != 1) {
            refuse("Say which side withdraws, with --side.");
        }
        return side ? readSide(*side, now.state()) : players.front();
    }

    [[nodiscard]] Reply run(const Context& context) const {
        using Way = std::pair<std::string, Script>;
        const std::vector<Way> ways{
            {"fight", fightMeeting},
            {"resolve", resolveMeeting},
            {"withdraw",
             [&](const Situation& now, const PlayCommand& play, DiceSource&) { play(AvoidBattle{withdrawing(now)}); }},
            {"call-off", [](const Situation&, const PlayCommand& play, DiceSource&) { play(AvoidBattle{}); }}};
        const auto way = std::ranges::find(ways, lowered(how), &Way::first);
        if (way == ways.end()) {
            refuse("A meeting cannot be settled by {}. Choose fight, resolve, withdraw or call-off.", inQuotes(how));
        }
        Session session = context.open(file);
        Reply reply = playOnMap(session, context, way->second, seed);
        if (const State& state = session.situation().state(); way->first == "resolve") {
            reply.json["winner"] =
                nameOrNull(state.battle.card.winner == SideId{} ? "" : state.side(state.battle.card.winner).name);
        }
        return reply;
    }
};

Json counterAsJson(const MapView::Counter& force, const MapView& view, const Situation& situation) {
    Json json{{"name", force.name}, {"side", view.nameOf(force.side)}};
    addWhereabouts(json, view, force.at);
    json["seen"] = force.seen;
    json["strength"] = force.strength;
    if (force.known) {
        const Commander& commander = force.known->commander;
        json["to"] = nameOrNull(force.known->route.empty() ? "" : view.nameOf(force.known->route.back()));
        json["commander"] = {{"name", commander.name},
                             {"temper", commander.temper},
                             {"won", commander.won},
                             {"lost", commander.lost},
                             {"drawn", commander.drawn}};
        json["who"] = Json::array();
        for (const CombatantId who : force.known->members) {
            if (const Combatant* unit = situation.find(who);
                unit != nullptr && unit->side == force.side && unit->service.presence != Presence::Merged) {
                json["who"].push_back(unit->name);
            }
        }
    }
    return json;
}

struct MapCommand {
    std::string file;
    std::optional<std::string> side;

    void declare(Arguments& arguments) { arguments.file(file).may("--side", side, "Only what that side knows"); }

    [[nodiscard]] Reply run(const Context& context) const {
        const Session session = context.open(file);
        const Situation& now = session.situation();
        const MapView view = viewOf(now, side ? Viewer{std::vector{readSide(*side, now.state())}} : Viewer());
        Reply reply;
        addStanding(reply, now, view);
        reply.json["places"] = reply.json["roads"] = reply.json["forces"] = Json::array();
        reply.line(join({capitalised(dateInWords(view.calendar, view.calendar.day)), worthInWords(view)}, " · "));
        for (const Place& each : view.places) {
            reply.json["places"].push_back({{"name", each.name},
                                            {"holder", nameOrNull(view.nameOf(each.holder))},
                                            {"worth", each.worth},
                                            {"home", nameOrNull(view.nameOf(each.home))}});
            reply.line(each.name + ": " + placeInWords(view, each));
        }
        for (const Road& each : view.roads) {
            reply.json["roads"].push_back(
                {{"between", {view.nameOf(each.one), view.nameOf(each.other)}}, {"days", each.days}});
            reply.line(fmt::format("{} - {} {}", view.nameOf(each.one), view.nameOf(each.other), each.days));
        }
        for (const MapView::Counter& each : view.forces) {
            reply.json["forces"].push_back(counterAsJson(each, view, now));
            reply.line(translate("{} ({}, {} strong): {}", each.name, view.nameOf(each.side), each.strength,
                                 doingInWords(view, each)));
        }
        for (const Meeting& each : view.meetings) {
            reply.line(meetingInWords(view, each) + ".");
        }
        if (const auto end = endOf(now)) {
            reply.line(endInWords(viewOf(now, {}), *end));
        }
        return reply;
    }
};

} // namespace

void addMapCommands(CommandList& commands) {
    commands.add<DrawMapCommand>("draw-map", "Take a ready-made map, or a list of roads");
    commands.add<PlaceCommand>("place", "Add or change a place on the map");
    commands.add<RoadCommand>("road", "Add or change a road");
    commands.add<ForceCommand>("force", "Form or change a force");
    commands.add<CalendarCommand>("calendar", "Date the campaign, and set its last day");
    commands.add<MarchCommand>("march", "Send a force to a place");
    commands.add<AdvanceCommand>("advance", "Let days pass");
    commands.add<MeetCommand>("meet", "Settle the first meeting");
    commands.add<MapCommand>("map", "Show the map, or what one side knows of it");
}

} // namespace standfast::cli
