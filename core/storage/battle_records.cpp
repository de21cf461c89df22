// What a campaign file says of its battles, and of each combatant's service.

#include "base/text.h"
#include "storage/campaign_file.h"
#include "storage/entry_json.h"
#include "storage/retellings.h"
#include "storage/sql.h"
#include "storage/stored_entry.h"

#include <algorithm>
#include <utility>

namespace standfast {
namespace {

/// The table of cards is that of format 1, which has no winners, so those are read from the entry's own events.
void addWinner(Connection& file, EntryId id, Battle& battle) {
    const auto events = attempt([&] { return readEvents(readStored(file, id).events); });
    for (const Event& event : events.value_or(std::vector<Event>())) { // Whoever opens a damaged entry is told of it.
        if (const auto* described = std::get_if<BattleDescribed>(&event);
            described != nullptr && described->battle == battle.number) {
            battle.card.winner = described->card.winner;
            battle.card.drawn = described->card.drawn;
        }
    }
}

} // namespace

std::vector<Battle> CampaignFile::battles() const {
    reading([&] {
        if (const Head now = head(); now != battles_.first) {
            battles_ = {now, readBattles(now.entry)};
        }
    });
    return battles_.second;
}

std::vector<Battle> CampaignFile::readBattles(EntryId last) const {
    std::vector<Battle> all{{}};
    std::map<int, EntryId> describedBy;
    for (Query rows(*file_, "SELECT id, battle, parent FROM entry INDEXED BY entry_openings WHERE kind = 'turn' "
                            "AND turn = 1 AND stands ORDER BY id");
         rows.next();) {
        all.back().last = rows.number(2);
        all.push_back({.number = static_cast<int>(rows.number(1)), .first = rows.number(0)});
    }
    all.back().last = last;
    // A file that was carried on without its history starts at a later battle.
    all.front().number = std::max(
        1, static_cast<int>(numberFrom(*file_, "SELECT battle FROM entry WHERE id = 1 AND stands AND kind != 'turn'")));
    for (Query rows(*file_,
                    "SELECT battle_card.battle, name, date, notes, result, id, parent, kind = 'setup' FROM battle_card "
                    "CROSS JOIN entry ON id = entry WHERE stands ORDER BY entry");
         rows.next();) {
        const auto number = static_cast<int>(rows.number(0));
        auto place = std::ranges::lower_bound(all, number, {}, &Battle::number);
        // A game that was recovered past a gap in its history goes on in a battle that has no opening.
        if (place != all.begin() && (place == all.end() || place->number != number)) {
            const EntryId end = std::exchange(std::prev(place)->last, rows.number(6));
            place = all.insert(place, {.number = number, .first = rows.number(5), .last = end});
        }
        if (place->number == number) {
            place->card = {rows.text(1), rows.text(2), rows.text(3), rows.text(4)};
            describedBy[number] = rows.number(7) != 0 ? rows.number(5) : 0;
        }
    }
    for (Battle& battle : all) {
        if (const EntryId id = describedBy[battle.number]; id != 0) {
            addWinner(*file_, id, battle);
        }
    }
    std::map<std::string, int> named;
    for (const Battle& battle : all) {
        ++named[folded(battleTitle(battle.number, battle.card))];
    }
    for (Battle& battle : all) {
        battle.namesake = !battle.card.name.empty() && named[folded(battle.card.name)] > 1;
    }
    return all;
}

std::map<int, BattleCard> CampaignFile::battleCards() const {
    std::map<int, BattleCard> cards;
    for (Query rows(*file_, "SELECT battle, name, date, notes, result FROM battle_card ORDER BY entry"); rows.next();) {
        cards[static_cast<int>(rows.number(0))] = {rows.text(1), rows.text(2), rows.text(3), rows.text(4)};
    }
    return cards;
}

std::vector<ServiceRecord> CampaignFile::serviceRecordsOf(CombatantId who) const {
    // Formats 1 and 2 retell nothing: the losses of what was replaced count, as what replaced it holds the difference.
    std::string mentions = fmt::format("SELECT battle, NOT {} AS counts, tested, losses, routed, rallied FROM mention "
                                       "CROSS JOIN entry ON id = entry WHERE who = ?1 AND stands AND {}",
                                       isReplaced, isAsEntered(*file_));
    if (holdsRetellings(*file_)) {
        mentions +=
            " UNION ALL SELECT battle, 1, tested, losses, routed, rallied FROM retold_mention CROSS JOIN entry ON "
            "id = action WHERE who = ?1 AND correction = " +
            lastRetellerOf("entry.id");
    }
    std::vector<ServiceRecord> all;
    for (Query rows(*file_,
                    "SELECT battle, total(tested * counts), total(losses), total(routed * counts), total(rallied * "
                    "counts) FROM (" +
                        mentions + ") GROUP BY battle ORDER BY battle",
                    {static_cast<int>(who)});
         rows.next();) {
        all.push_back({static_cast<int>(rows.number(0)), rows.number(1), std::max<std::int64_t>(0, rows.number(2)),
                       rows.number(3), rows.number(4)});
    }
    return all;
}

} // namespace standfast
