#include "map/meeting_battle.h"

#include "base/lookup.h"
#include "base/result.h"
#include "base/text.h"
#include "battlefield/geometry.h"
#include "battlefield/missions.h"
#include "campaign/commands/battle_commands.h"
#include "campaign/commands/ground_commands.h"
#include "campaign/queries/programmed.h"
#include "map/calendar.h"
#include "map/force_edits.h"
#include "map/map_rules.h"
#include "map/map_view.h"
#include "map/meetings.h"
#include "map/programmed_marches.h"
#include "map/rest.h"

namespace standfast {
namespace {

std::vector<Terrain> rolledGround(DiceSource& dice) {
    auto stock = missionBook().places;
    std::vector<Terrain> ground;
    while (ground.size() < sectorCount) {
        const auto drawn =
            stock.begin() + dice.roll({static_cast<int>(stock.size())}).value_or(RolledDie{.face = 1}).face - 1;
        ground.push_back({drawn->first, drawn->second});
        stock.erase(drawn);
    }
    return ground;
}

/// The place itself stands in the middle, and is the objective. A side that was waiting there moves first, so that it
/// can man the place before the enemy walks in.
PlanBattle planFor(const State& state, const MeetingFought& fought, DiceSource& dice) {
    const auto waiting = std::ranges::find_if(
        fought.forces, [&](const Force& each) { return fought.place && each.arrived < fought.day; });
    PlanBattle plan{.firstSide = waiting != fought.forces.end() ? waiting->side : fought.meeting.sides.back(),
                    .lastTurn = mapRules().lastTurn,
                    .clearsField = true};
    const bool known = fought.place && !fought.place->ground.empty();
    std::vector<Terrain> ground = known ? fought.place->ground : rolledGround(dice);
    for (const Objective& each : state.battle.objectives) {
        plan.objectives.push_back({.name = each.name, .removes = true});
    }
    if (fought.place) {
        Terrain& middle = ground.at(indexOf(Sector::MiddleCentre));
        middle = known ? middle : Terrain{fought.place->name};
        plan.objectives.push_back({.name = fought.place->name,
                                   .points = std::max(1, fought.place->worth),
                                   .placing = Placing{Sector::MiddleCentre}});
    }
    for (const Sector sector : allSectors) {
        plan.sectors.push_back({sector, ground[indexOf(sector)].name, ground[indexOf(sector)].ground});
    }
    for (const SideId side : fought.meeting.sides) {
        plan.briefs.push_back({.side = side, .breakPoint = mapRules().breakPoint});
    }
    return plan;
}

const Values& missionOf(const MeetingFought& fought, SideId side) {
    const auto waited = [&](const Force& each) { return each.arrived < fought.day; };
    const bool defends =
        std::ranges::any_of(fought.forces, [&](const Force& each) { return each.side == side && waited(each); });
    if (defends) {
        return mapRules().defending;
    }
    return std::ranges::any_of(fought.forces, waited) ? mapRules().attacking : mapRules().marching;
}

std::string unusedCommander(const CampaignMap& map, const Force& force) {
    const std::vector<std::string>& names = mapRules().commanders;
    for (std::size_t tried = 0; tried < names.size(); ++tried) {
        const std::string& name =
            names[(static_cast<std::size_t>(force.id) * 5 + map.places.size() + tried) % names.size()];
        if (std::ranges::none_of(map.forces, [&](const Force& each) { return each.commander.name == name; })) {
            return name;
        }
    }
    return {};
}

void nameProgrammedCommanders(Draft& draft, const Meeting& meeting) {
    MapDraft edit(draft);
    for (Force& each : edit.map.forces) {
        if (each.at == meeting.at && each.commander.name.empty() && programmeOf(draft, each.side) != nullptr) {
            const Commander general = commanderFor(draft, edit.map, each.side);
            each.commander.name = general.name.empty() ? unusedCommander(edit.map, each) : general.name;
            each.commander.temper = general.name.empty() ? each.commander.temper : general.temper;
        }
    }
    edit.record();
}

/// The umpire or the aftermath has taken it out since the last battle ended.
bool isExcused(const Combatant& combatant) {
    return combatant.service.atFinish && !combatant.isPresent();
}

EditMany musterFor(const Situation& now, const Meeting& meeting) {
    const ForceStrengths strengths = strengthsOf(now);
    std::set<CombatantId> met;
    std::set<SideId> fielded; // Those that have someone to fight without the excused.
    for (const Force* each : forcesAt(*now.state().map, strengths, meeting.at)) {
        for (const CombatantId who : strengths.at(each->id).units) {
            met.insert(who);
            if (!isExcused(*now.find(who))) {
                fielded.insert(each->side);
            }
        }
    }
    EditMany muster;
    for (const auto& each : now.state().roster) {
        const bool staysOut = met.contains(each->id) && isExcused(*each) && fielded.contains(each->side);
        if (contains(presenceChoices, each->service.presence) && !staysOut) {
            muster.edits.push_back(
                {.who = each->id, .presence = met.contains(each->id) ? Presence::Present : Presence::Elsewhere});
        }
    }
    return muster;
}

} // namespace

BattleCard cardOfMeeting(const Situation& situation) {
    const CampaignMap& map = *situation.state().map;
    const Whereabouts at = firstMeeting(situation).at;
    const std::string place = withKey(map.places, at.place)->name;
    const std::array<std::string, 4> names{translate("Battle of {}", place), translate("Second battle of {}", place),
                                           translate("Third battle of {}", place),
                                           translate("Fourth battle of {}", place)};
    const auto before = static_cast<std::size_t>(std::ranges::count(map.war.battles, at, &BattleSite::at));
    const std::string name = at.isOnRoad()
                                 ? translate("Battle between {} and {}", place, withKey(map.places, at.towards)->name)
                                 : names.at(before < names.size() ? before : 0);
    return {.name = shortened(name, maxLineLength), .date = capitalised(dateInWords(map.calendar, map.calendar.day))};
}

void joinBattle(Draft& draft, DiceSource& dice) {
    const Meeting meeting = firstMeeting(draft);
    if (draft.state().battle.stage != Stage::SettingUp) {
        refuse("A meeting needs a battle that has not begun. Start the next battle first.");
    }
    nameProgrammedCommanders(draft, meeting);
    setAsideEarlierLosses(draft);
    const State before = draft.state();
    MeetingFought fought{meeting, before.map->calendar.day};
    for (const Force* each : forcesAt(*before.map, strengthsOf(draft), meeting.at)) {
        fought.forces.push_back(*each);
    }
    if (!meeting.at.isOnRoad()) {
        fought.place = *withKey(before.map->places, meeting.at.place);
    }
    draft.record(MeetingJoined{fought});
    playCommand(draft, planFor(before, fought, dice));
    appointCommanders(draft);
    // A general deploys his own. The players' are drawn up in a line, for them to rearrange.
    std::map<SideId, int> drawnUp;
    for (const auto& each : before.roster) {
        if (each->isPresent() && programmeOf(draft, each->side) == nullptr) {
            placeCombatant(draft, each->id, {Outlook(before, each->side).at(0, ++drawnUp[each->side] % sectorsAcross)});
        }
    }
}

void appointCommanders(Draft& draft, const Situation* before) {
    if (!isFightingMeeting(draft.state())) {
        return;
    }
    const MeetingFought fought = *draft.state().battle.meeting;
    const ForceStrengths strengths = strengthsOf(draft);
    for (const SideId side : fought.meeting.sides) {
        const RuleSet* addOn = programmeOf(draft, side);
        const Force* leader = leaderOf(*draft.state().map, strengths, fought.meeting.at, side);
        if (addOn == nullptr || leader == nullptr || (before != nullptr && programmeOf(*before, side) != nullptr)) {
            continue;
        }
        Values fields = mapRules().temper(leader->commander.temper).general;
        fields.merge(Values(missionOf(fought, side)));
        fields[addOn->programme()->nameField] =
            leader->commander.name.empty() ? shortened(translate("The commander of {}", leader->name), maxLineLength)
                                           : leader->commander.name;
        for (const auto& each : fields) {
            const Variable* field = withId(addOn->sideFields, each.first);
            if (field != nullptr &&
                attempt([&] { field->check(each.second); })) { // A player's own generals may differ.
                draft.setField({side}, *addOn, each.first, each.second);
            }
        }
    }
}

Script advanceBy(std::optional<int> days) {
    return [days](const Situation& now, const PlayCommand& play, DiceSource& /*dice*/) {
        play(PassDays{days});
        std::vector<ForceId> rested = restedForces(*now.state().map);
        const Viewer player = playerOf(now);
        std::erase_if(rested,
                      [&](ForceId id) { return !player.knowsAllOf(withKey(now.state().map->forces, id)->side); });
        play(Recuperate{rested});
        while (const auto side = sideThatDeclines(now)) {
            play(AvoidBattle{side});
        }
    };
}

void fightMeeting(const Situation& now, const PlayCommand& play, DiceSource& /*dice*/) {
    const Meeting meeting = firstMeeting(now);
    if (isFightingMeeting(now.state())) {
        refuse("This meeting’s battle is set up already. Play it, and then finish it.");
    }
    if (now.state().battle.stage == Stage::Fighting) {
        play(FinishBattle{now.state().battle.card});
    }
    std::vector<ForceId> rested = restedForces(*now.state().map);
    std::erase_if(rested, [&](ForceId id) { return withKey(now.state().map->forces, id)->at != meeting.at; });
    play(Recuperate{rested});
    play(musterFor(now, meeting));
    BattleCard card = cardOfMeeting(now);
    const BattleState battle = now.state().battle;
    card.name = battle.isOver() && !battle.next.name.empty() ? battle.next.name : card.name;
    card.notes = battle.isOver() ? battle.next.notes : battle.card.notes;
    play(battle.isOver() ? Command(NextBattle{card}) : DescribeBattle{battle.number, card});
    play(JoinBattle{});
}

void resolveMeeting(const Situation& now, const PlayCommand& play, DiceSource& dice) {
    if (!isFightingMeeting(now.state())) {
        fightMeeting(now, play, dice);
    }
    fightOut(now, play, dice);
}

} // namespace standfast
