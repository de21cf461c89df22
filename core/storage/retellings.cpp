#include "storage/retellings.h"

#include "base/text.h"
#include "narration/entry_text.h"
#include "storage/entry_json.h"
#include "storage/stored_entry.h"

#include <algorithm>

namespace standfast {
namespace {

/// A row of `retelling`.
struct StoredRetelling {
    EntryId correction = 0;
    EntryId action = 0;
    EntryId shownBy = 0;
    std::string standing;
    std::string tone;
    std::string text;
    std::string detail;
    std::string search;
    std::string seal;
    std::string events;
    std::string body;
};

std::string sealOf(const StoredRetelling& row, const std::vector<EntryIndexRow>& indexRows) {
    std::string all = fmt::format("{} {} {} {} {}\n{}\n{}\n{}\n{}{}", row.correction, row.action, row.shownBy,
                                  row.standing, row.tone, row.text, row.detail, row.search, row.events, row.body);
    for (const EntryIndexRow& each : indexRows) {
        all += fmt::format("{} {} {} {} {} {} {} {}", static_cast<int>(each.who), static_cast<int>(each.side),
                           each.test, each.outcome, each.tested, each.routed, each.rallied, each.losses);
    }
    return digestOf(all);
}

std::vector<EntryIndexRow> indexRowsIn(Connection& file, const StoredRetelling& row) {
    std::vector<EntryIndexRow> all;
    for (Query rows(file,
                    "SELECT who, side, test, outcome, tested, routed, rallied, losses FROM retold_mention WHERE "
                    "correction = ? AND action = ? ORDER BY position",
                    {row.correction, row.action});
         rows.next();) {
        all.push_back({CombatantId{static_cast<int>(rows.number(0))}, SideId{static_cast<int>(rows.number(1))},
                       rows.bytes(2), rows.bytes(3), rows.number(4) != 0, rows.number(5) != 0, rows.number(6) != 0,
                       static_cast<int>(rows.number(7))});
    }
    return all;
}

void setStanding(Headline& headline, std::string_view stored) {
    headline.standing = fromKey<Standing>(stored).value_or(Standing::Stands);
    headline.replaced = headline.replaced || !counts(headline.standing);
}

/// `query` stands at a whole row of `retelling`. The entry has no place or time yet.
Retelling retellingFrom(Connection& file, const Query& query) {
    const StoredRetelling row{query.number(0), query.number(1), query.number(2), query.bytes(3),
                              query.bytes(4),  query.bytes(5),  query.bytes(6),  query.bytes(7),
                              query.bytes(8),  query.bytes(9),  query.bytes(10)};
    Retelling read{
        {.headline = {.id = row.action, .text = row.text, .detail = row.detail, .tone = toneStoredAs(row.tone)}},
        row.shownBy,
        indexRowsIn(file, row)};
    setStanding(read.entry.headline, row.standing);
    const auto parse = [&] {
        read.entry.events = readEvents(row.events);
        readBody(row.body, read.entry);
    };
    if (row.seal != sealOf(row, read.indexRows) || row.action < 1 || row.action >= row.correction || !attempt(parse)) {
        refuseDamaged(file.path, translate("Entry {} is not as it was saved.", row.correction));
    }
    return read;
}

/// The last that stands, of those whose `column` is `id`. It takes its place in the history from entry `id`.
std::optional<Retelling> lastRetelling(Connection& file, std::string_view column, EntryId id) {
    if (!holdsRetellings(file)) {
        return std::nullopt;
    }
    Query row(file,
              fmt::format("SELECT retelling.* FROM retelling CROSS JOIN entry ON id = correction WHERE {} = ? AND "
                          "stands ORDER BY correction DESC LIMIT 1",
                          column),
              {id});
    if (!row.next() || row.number(0) == id) {
        return std::nullopt;
    }
    return retellingFrom(file, row);
}

} // namespace

std::string lastRetellerOf(std::string_view action) {
    return fmt::format("(SELECT max(told.correction) FROM retelling told CROSS JOIN entry teller ON teller.id = "
                       "told.correction WHERE told.action = {} AND teller.stands)",
                       action);
}

std::string isAsEntered(const Connection& file) {
    if (!holdsRetellings(file)) {
        return "1";
    }
    return "(" + lastRetellerOf("entry.id") +
           " IS NULL AND (replaces = 0 OR NOT EXISTS (SELECT 1 FROM retelling WHERE correction = entry.id)))";
}

void insertRetellings(Connection& file, EntryId correction, const std::vector<Retelling>& retellings) {
    for (const auto& [entry, shownBy, indexRows] : retellings) {
        const Headline& headline = entry.headline;
        const StoredRetelling row{.correction = correction,
                                  .action = headline.id,
                                  .shownBy = shownBy == thisCorrection ? correction : shownBy,
                                  .standing = keyOf(headline.standing),
                                  .tone = keyOf(headline.tone),
                                  .text = headline.text,
                                  .detail = headline.detail,
                                  .search = folded(textOf(entry)),
                                  .events = eventsToJson(entry.events),
                                  .body = bodyToJson(entry)};
        execute(file, "INSERT INTO retelling VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                {correction, row.action, row.shownBy, row.standing, row.tone, row.text, row.detail, row.search,
                 sealOf(row, indexRows), row.events, row.body});
        for (const EntryIndexRow& each : indexRows) {
            execute(file, "INSERT INTO retold_mention VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    {correction, row.action, &each - indexRows.data(), static_cast<int>(each.who),
                     static_cast<int>(each.side), each.test, each.outcome, static_cast<int>(each.tested),
                     static_cast<int>(each.routed), static_cast<int>(each.rallied), each.losses});
        }
    }
}

void bringUpToDate(Connection& file, std::vector<Headline>& headlines, Telling telling) {
    if (headlines.empty()) {
        return;
    }
    const bool corrected = telling == Telling::AsCorrected;
    EntryId last = 0;
    for (Query rows(file,
                    fmt::format("SELECT {0}, correction, standing, new_tone, new_text, new_detail FROM retelling CROSS "
                                "JOIN entry ON id = correction WHERE {0} BETWEEN ? AND ? AND stands ORDER BY {0} DESC, "
                                "correction DESC",
                                corrected ? "action" : "shown_by"),
                    {headlines.front().id, headlines.back().id});
         rows.next();) {
        const auto found = std::ranges::lower_bound(headlines, rows.number(0), {}, &Headline::id);
        if (std::exchange(last, rows.number(0)) == rows.number(0) || found->id != last || last == rows.number(1)) {
            continue;
        }
        found->replaced = found->replaced && !corrected;
        setStanding(*found, rows.bytes(2));
        found->tone = toneStoredAs(rows.bytes(3));
        found->text = rows.text(4);
        found->detail = rows.text(5);
    }
}

std::vector<EntryId> correctionsIn(Connection& file) {
    std::vector<EntryId> ids;
    if (holdsRetellings(file)) {
        for (Query rows(file, "SELECT correction FROM retelling UNION SELECT correction FROM retold_mention");
             rows.next();) {
            ids.push_back(rows.number(0));
        }
    }
    return ids;
}

std::vector<Retelling> CampaignFile::retellingsBy(EntryId correction) const {
    std::vector<Retelling> all;
    if (!holdsRetellings(*file_)) {
        return all;
    }
    std::int64_t indexRows = 0;
    for (Query rows(*file_, "SELECT * FROM retelling WHERE correction = ? ORDER BY action", {correction});
         rows.next();) {
        indexRows += std::ssize(all.emplace_back(retellingFrom(*file_, rows)).indexRows);
    }
    if (indexRows != numberFrom(*file_, "SELECT count(*) FROM retold_mention WHERE correction = ?", {correction})) {
        refuseDamaged(path(), translate("Entry {} is not as it was saved.", correction));
    }
    if (!all.empty()) {
        requireIntact(*file_, readStored(*file_, correction), {EntryPart::Index});
    }
    return all;
}

Entry CampaignFile::entry(EntryId id) const {
    Entry shown;
    reading([&] {
        shown = entered(id);
        if (auto retold = lastRetelling(*file_, "shown_by", id); retold && !shown.headline.undone) {
            Entry& now = retold->entry;
            shown.headline = headlines(id, id).at(0);
            shown.results = std::move(now.results);
            shown.changes = std::move(now.changes);
            shown.warnings = std::move(now.warnings);
            shown.reminders = std::move(now.reminders);
            shown.requests = std::move(now.requests);
        }
    });
    return shown;
}

Retelling CampaignFile::action(EntryId id) const {
    Retelling found;
    reading([&] {
        auto retold = lastRetelling(*file_, "action", id);
        if (!retold) {
            found = {entered(id), id};
            return;
        }
        found = {std::move(retold->entry), retold->shownBy};
        const StoredEntry stored = readStored(*file_, id);
        requireIntact(*file_, stored, {EntryPart::Events});
        found.entry.headline = headlines(id, id, Telling::AsCorrected).at(0);
        found.entry.parent = stored.parent;
        found.entry.time = stored.time;
    });
    return found;
}

EntryId CampaignFile::firstRetoldSince(EntryId id) const {
    if (!holdsRetellings(*file_)) {
        return 0;
    }
    // A correction reaches no further back than its own battle.
    return numberFrom(*file_,
                      "SELECT min(action) FROM entry CROSS JOIN retelling ON correction = id WHERE battle = (SELECT "
                      "battle FROM entry WHERE id = ?1) AND id > ?1 AND replaces > 0 AND stands AND action <= ?1",
                      {id});
}

} // namespace standfast
