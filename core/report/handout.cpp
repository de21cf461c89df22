#include "report/handout.h"

#include "base/messages.h"
#include "base/text.h"
#include "battlefield/geometry.h"
#include "campaign/queries/ground.h"
#include "campaign/queries/participation.h"
#include "campaign/queries/secrecy.h"
#include "campaign/queries/victory.h"
#include "narration/roster_summary.h"
#include "report/roster_sheet.h"
#include "review/secrets/mask.h"

#include <algorithm>

namespace standfast {

namespace {

void writeText(const std::string& text, PageWriter& page) {
    for (const std::string& paragraph : split(text, '\n')) {
        page.paragraph(std::string(trimmed(paragraph)), PageWriter::ParagraphStyle::Plain);
    }
}

void writeAims(const Situation& situation, SideId side, PageWriter& page) {
    const State& state = situation.state();
    PageWriter::Rows rows;
    for (const Objective& each : state.battle.objectives) {
        rows.push_back({each.name, number(each.points),
                        each.holder == SideId{} ? translate("no one") : state.nameOf({each.holder})});
    }
    const int limit = lossesToBreak(situation, side);
    std::vector<std::string> standing;
    std::ranges::transform(notesFromTotalsOf(situation, side), std::back_inserter(standing), &TonedText::text);
    const std::string terms =
        join({state.battle.lastTurn == 0 ? "" : translate("The battle ends with turn {}.", state.battle.lastTurn),
              rows.empty() ? "" : translate("Each objective scores for the side that holds it at the end."),
              limit == 0 ? ""
                         : translate("Your side breaks if it loses {} of its strength of {}.", limit,
                                     lossesOf(situation, side).of),
              standing.empty() ? "" : translate("Your side: {}.", join(standing, "; "))},
             " ");
    if (!terms.empty()) {
        page.heading(2, translate("How to win"));
    }
    page.paragraph(terms, PageWriter::ParagraphStyle::Plain);
    page.table({translate("Objective"), translate("Points"), translate("Held at the start by")}, rows);
}

/// As it looks from that side's own edge.
void writeBattlefield(const State& state, SideId side, PageWriter& page) {
    const Battlefield& field = state.battle.field;
    if (!field.isInUse()) {
        return;
    }
    const Outlook outlook(state, side);
    PageWriter::Rows rows;
    for (int depth = sectorsAcross - 1; depth >= 0; --depth) {
        std::vector<PageWriter::Cell>& cells = rows.emplace_back();
        for (int wing = 0; wing < sectorsAcross; ++wing) {
            const Sector sector = outlook.at(depth, wing);
            std::vector<std::string> words{capitalised(field.sectors[indexOf(sector)].name),
                                           lowered(shownText(field.groundAt(sector)))};
            for (const Objective& each : state.battle.objectives) {
                words.push_back(each.sector == sector ? translate("objective: {}", each.name) : "");
            }
            cells.emplace_back(join(words, " · "));
        }
    }
    page.heading(2, translate("The ground, with your own edge at the foot"));
    page.table({translate("Your left"), translate("Your centre"), translate("Your right")}, rows);
}

/// Without any enemy who is not in plain sight, so that no one is said to face such a one.
Situation knownTo(SideId side, const Situation& situation) {
    std::set<CombatantId> unknown = unseenIn(situation, side);
    for (const auto& each : situation.state().roster) {
        if (each->side != side && !each->isPresent()) {
            unknown.insert(each->id);
        }
    }
    return Mask(std::move(unknown)).without(situation);
}

std::string whereIs(const Situation& situation, const Combatant& combatant, const RosterSummary& summary) {
    const Reminder* arrival = arrivalOf(situation.state(), combatant.id);
    const std::string waits =
        arrival != nullptr ? translate("arrives on turn {}", arrival->turn) : translate("in reserve");
    const auto sector = sectorOf(situation, combatant);
    return join({combatant.isPresent() ? "" : waits,
                 sector ? translate("at {}", situation.state().battle.field.nameOf(*sector)) : "",
                 combatant.hidden ? translate("hidden") : "", summary.badge ? summary.badge->text : ""},
                ", ");
}

void writeOwnForces(const Situation& situation, SideId side, PageWriter& page) {
    const Situation known = knownTo(side, situation);
    std::vector<std::pair<std::string, std::vector<const Combatant*>>> groups(1);
    for (const auto& each : known.state().roster) {
        if (each->side == side && !each->isAway() && !(each->service.missing && isGone(known, *each))) {
            const std::string name = asText(valueOf(each->fields, groupId));
            const auto group = std::ranges::find(groups, name, [](const auto& one) { return one.first; });
            (group != groups.end() ? *group : groups.emplace_back(name, std::vector<const Combatant*>()))
                .second.push_back(&*each);
        }
    }
    page.heading(2, translate("Your forces at the start"));
    PageWriter::Rows rows;
    std::vector<std::string> notes;
    for (const auto& [name, members] : groups) {
        for (const Combatant* each : members) {
            const RosterSummary summary = rosterSummaryOf(known, *each);
            const std::string group = each == members.front() && !name.empty()
                                          ? join({name, situation.state().playerOf({side, name})}, " · ")
                                          : "";
            rows.push_back({group, each->name, summary.line, whereIs(situation, *each, summary),
                            boxesFor(known.rules(each->rules), *each)});
            if (const std::string& own = situation.find(each->id)->notes; !own.empty()) {
                notes.push_back(each->name + ": " + own);
            }
        }
    }
    writeFilledColumns({translate("Group"), translate("Name"), translate("What it is"), translate("Deployment"),
                        translate("Tick off")},
                       std::move(rows), page);
    std::ranges::for_each(notes, [&](const std::string& note) { page.item(note, {}, Tone::Neutral); });
}

} // namespace

void writeHandout(const std::string& title, const Situation& situation, SideId side, PageWriter& page) {
    const State& state = situation.state();
    const BattleState& battle = state.battle;
    page.begin((battle.card.name.empty() ? title : battle.card.name) + ": " + state.side(side).name);
    page.paragraph(join({battle.card.date, state.playerOf({side}), translate("For this side’s eyes only")}, " · "),
                   PageWriter::ParagraphStyle::Aside);
    for (const auto& [heading, whose] :
         {std::pair{translate("The situation"), SideId{}}, {translate("Your briefing"), side}}) {
        if (const std::string text = battle.briefOf(whose).text; !text.empty()) {
            page.heading(2, heading);
            writeText(text, page);
        }
    }
    writeAims(situation, side, page);
    writeBattlefield(state, side, page);
    writeOwnForces(situation, side, page);
    page.end();
}

} // namespace standfast
