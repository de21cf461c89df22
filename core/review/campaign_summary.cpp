#include "review/campaign_summary.h"

#include "base/text.h"
#include "campaign/queries/bodies.h"
#include "campaign/queries/moves.h"
#include "campaign/queries/owed_tests.h"
#include "map/calendar.h"
#include "map/map_words.h"
#include "narration/turn_text.h"

namespace standfast {

std::vector<std::pair<std::string, std::string>> campaignSummaryOf(const Session& session,
                                                                   const std::vector<SuggestedTest>& owedNow) {
    const State& state = session.situation().state();
    const std::vector<Battle> battles = session.file().battles();
    std::vector<std::pair<std::string, std::string>> lines{
        {translate("Now"), join({battles.back().title(), state.battle.card.date,
                                 state.battle.isOver() ? "" : translate("turn {}", state.turn.number),
                                 moveInWords(state), resultInWords(state.battle.card, state)},
                                " · ")}};
    if (const std::string tally = tallyOf(battles, state); !tally.empty()) {
        lines.emplace_back(translate("Battles won"), tally);
    }
    std::vector<std::string> owing;
    owing.reserve(owedNow.size());
    for (const SuggestedTest& owed : owedNow) {
        owing.push_back(state.combatant(owed.who)->name);
    }
    for (const BodyTest& owed : owedBodyTests(session.situation())) {
        owing.push_back(owed.of.level() == Level::Battle ? owed.test->name : state.nameOf(owed.of));
    }
    for (const TableInPlay* owed : owedTables(state)) {
        owing.push_back(owed->table->name);
    }
    if (isBetweenBattles(state)) {
        const MapView view = viewOf(session.situation(), playerOf(session.situation()));
        const auto end = endOf(session.situation());
        lines.front().second = capitalised(dateInWords(view.calendar, view.calendar.day));
        lines.emplace_back(translate("On the map"),
                           end ? endInWords(view, *end) : translate("Worth of places held: {}", worthInWords(view)));
    } else if (state.battle.isOver()) {
        lines.emplace_back(translate("Next"), translate("The aftermath, and then {}",
                                                        battleTitle(state.battle.number + 1, state.battle.next)));
    } else {
        lines.emplace_back(translate("Owing a test"), owing.empty() ? translate("No one") : listWithAnd(owing, 4));
    }

    const auto addNewest = [&](const std::string& heading, const std::vector<EntryKind>& kinds) {
        std::vector<std::string> texts;
        for (EntryId id = session.file().latest(kinds, session.head().entry + 1); id != 0 && texts.size() < 2;
             id = session.file().latest(kinds, id)) {
            texts.insert(texts.begin(), shortened(session.file().headlines(id, id).at(0).text, 140));
        }
        if (!texts.empty()) {
            lines.emplace_back(heading, join(texts, "\n"));
        }
    };
    addNewest(translate("Last results"), {EntryKind::Test, EntryKind::Step, EntryKind::Roll, EntryKind::Aftermath});
    addNewest(translate("Last notes"), {EntryKind::Note, EntryKind::Bookmark, EntryKind::Diary});
    return lines;
}

std::string tallyOf(const std::vector<Battle>& battles, const State& state) {
    std::vector<std::string> parts;
    std::ptrdiff_t decided = 0;
    for (const Side& side : state.sides) {
        const auto won = std::ranges::count(battles, side.id, [](const Battle& each) { return each.card.winner; });
        parts.push_back(fmt::format("{} {}", side.name, won));
        decided += won;
    }
    const auto drawn = std::ranges::count_if(battles, [](const Battle& each) { return each.card.drawn; });
    parts.push_back(drawn > 0 ? translate("{} drawn", drawn) : "");
    return decided + drawn > 0 ? join(parts, ", ") : "";
}

EntryId momentAt(const CampaignFile& file, EntryId id) {
    const std::vector<EntryId> found =
        file.find({.telling = Telling::AsCorrected, .about = 0, .before = id + 1, .most = 1, .newest = true});
    return found.empty() ? 0 : found.front();
}

EntryId momentBeside(const CampaignFile& file, EntryId id, StepSize size, bool onward) {
    Search search{.telling = Telling::AsCorrected, .about = 0, .most = 1, .newest = !onward};
    (onward ? search.after : search.before) = id;
    if (size == StepSize::Turn) {
        search.kinds = {EntryKind::Turn};
    }
    const std::vector<EntryId> found = file.find(search);
    return found.empty() ? momentAt(file, onward ? file.head().entry : 0) : found.front();
}

} // namespace standfast
