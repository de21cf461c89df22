// The entries of a campaign file, and its checkpoints.

#include "base/lookup.h"
#include "base/result.h"
#include "base/text.h"
#include "narration/entry_text.h"
#include "storage/campaign_file.h"
#include "storage/entry_json.h"
#include "storage/format_1.h"
#include "storage/retellings.h"
#include "storage/sql.h"
#include "storage/stored_entry.h"

#include <array>

namespace standfast {
namespace {

std::string selectHeadlines(std::string_view rest) {
    return fmt::format("SELECT id, about, battle, turn, kind, text, detail, tone, secret, stands, {} FROM entry {}",
                       isReplaced, rest);
}

int ordinalAt(const Query& row, int column) {
    return static_cast<int>(std::clamp<std::int64_t>(row.number(column), 1, maxNumber));
}

Headline headlineFrom(const Query& row) {
    return {.id = row.number(0),
            .about = row.number(1),
            .battle = ordinalAt(row, 2),
            .turn = ordinalAt(row, 3),
            .kind = fromKey<EntryKind>(row.bytes(4)).value_or(EntryKind::Note),
            .text = row.text(5),
            .detail = row.text(6),
            .tone = toneStoredAs(row.bytes(7)),
            .secret = row.number(8) != 0,
            .undone = row.number(9) == 0,
            .replaced = row.number(10) != 0};
}

template <class Read>
void readingEntry(const std::filesystem::path& path, EntryId id, const Read& read) {
    if (const auto done = attempt(read); !done) {
        refuseDamaged(path, translate("Entry {}: {}", id, done.error().message));
    }
}

/// What is worked out from an entry so that it can be found again.
void index(Connection& file, const Entry& entry, const std::vector<EntryIndexRow>& indexRows) {
    const EntryId id = entry.headline.id;
    for (const EntryIndexRow& each : indexRows) {
        execute(file, "INSERT INTO mention VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                {id, &each - indexRows.data(), static_cast<int>(each.who), static_cast<int>(each.side), each.test,
                 each.outcome, static_cast<int>(each.tested), static_cast<int>(each.routed),
                 static_cast<int>(each.rallied), each.losses});
    }
    for (const Event& event : entry.events) {
        if (const auto* described = std::get_if<BattleDescribed>(&event)) {
            const BattleCard& card = described->card;
            execute(file, "INSERT OR REPLACE INTO battle_card VALUES (?, ?, ?, ?, ?, ?)",
                    {id, described->battle, card.name, card.date, card.notes, card.result});
        }
    }
}

/// With its events, and without its body and photo.
Entry entryWithEvents(Connection& file, const StoredEntry& stored) {
    requireIntact(file, stored, {EntryPart::Events});
    Query row(file, selectHeadlines("WHERE id = ?"), {stored.id});
    row.next();
    Entry entry{
        .headline = headlineFrom(row), .parent = stored.parent, .replaces = stored.replaces, .time = stored.time};
    readingEntry(file.path, stored.id, [&] { entry.events = readEvents(stored.events); });
    return entry;
}

void addBody(Connection& file, const StoredEntry& stored, Entry& entry) {
    requireIntact(file, stored, {EntryPart::Body});
    readingEntry(file.path, stored.id, [&] { readBody(stored.body, entry); });
    if (entry.note.empty()) {
        entry.note = format1::noteIn(entry.headline);
    }
}

void addPhoto(Connection& file, const StoredEntry& stored, Entry& entry) {
    if (holdsPicture(entry.headline.kind)) {
        requireIntact(file, stored, {EntryPart::Photo});
        if (std::string photo = storedPhoto(file, stored.id); isJpeg(photo)) {
            entry.photo = std::move(photo);
        }
    }
}

} // namespace

Head CampaignFile::append(const Head& was, Entry& entry, const std::vector<EntryIndexRow>& indexRows,
                          const State& after, const std::vector<Retelling>& retellings) {
    Headline& headline = entry.headline;
    headline.id = was.count + 1;
    StoredEntry stored{.id = headline.id,
                       .parent = entry.parent,
                       .undoTo = was.entry,
                       .replaces = entry.replaces,
                       .about = headline.about,
                       .depth =
                           (numberFrom(*file_, "SELECT depth FROM entry WHERE id = ?", {entry.parent}) % maxNumber) + 1,
                       .battle = headline.battle,
                       .turn = headline.turn,
                       .kind = keyOf(headline.kind),
                       .tone = keyOf(headline.tone),
                       .secret = static_cast<int>(headline.secret),
                       .time = entry.time,
                       .text = headline.text,
                       .detail = headline.detail,
                       .search = folded(textOf(entry)),
                       .events = eventsToJson(entry.events),
                       .body = bodyToJson(entry)};
    execute(*file_, "INSERT INTO content VALUES (?, ?, ?)", {stored.id, stored.events, stored.body});
    if (!entry.photo.empty()) {
        execute(*file_, "INSERT INTO photo VALUES (?, ?)", {stored.id, Blob{entry.photo}});
    }
    index(*file_, entry, indexRows);
    insertRetellings(*file_, stored.id, retellings);
    sealEntry(*file_, stored, was.history);
    insertStored(*file_, stored, true);
    if (stored.id % indexBatch == 0) {
        indexBatchEndingAt(*file_, stored.id);
    }
    if (was.redo != 0) {
        execute(*file_, "DELETE FROM redo");
    }
    moveHead(stored.id);
    // A large roster makes a large checkpoint, so those come further apart. None can hold an old reserve.
    constexpr std::int64_t usualGap = 100;
    if (stored.depth % (usualGap * (1 + (std::ssize(after.roster) / 2500))) == 0 &&
        std::ranges::none_of(after.roster, [](const auto& each) { return each->service.oldReserve; })) {
        const std::string state = checkpointToJson(after);
        execute(*file_, "INSERT OR REPLACE INTO checkpoint VALUES (?, ?, ?)",
                {stored.id, state, checkpointDigest(*file_, stored.id, state)});
    }
    return {stored.id, 0, stored.id, was.revision + 1, historyDigest(*file_, stored.id), was.format};
}

EntryId CampaignFile::replacementOf(EntryId id) const {
    return numberFrom(*file_, "SELECT id FROM entry WHERE replaces > 0 AND replaces = ? AND id > ? AND stands",
                      {id, id});
}

std::int64_t CampaignFile::begun() const {
    return std::max<std::int64_t>(0, numberFrom(*file_, "SELECT time FROM entry WHERE id = 1"));
}

Entry CampaignFile::entered(EntryId id) const {
    Entry entry;
    reading([&] {
        if (const EntryId count = numberFrom(*file_, "SELECT max(id) FROM entry"); id < 1 || id > count) {
            refuse("There is no entry {}. The history has {} in all.", id, count);
        }
        const StoredEntry stored = readStored(*file_, id);
        requireIntact(*file_, stored, {EntryPart::Headline});
        entry = entryWithEvents(*file_, stored);
        addBody(*file_, stored, entry);
        addPhoto(*file_, stored, entry);
    });
    return entry;
}

std::string CampaignFile::savedEvents(EntryId id) const {
    StoredEntry stored = readStored(*file_, id);
    requireIntact(*file_, stored, {EntryPart::Events});
    return std::move(stored.events);
}

SalvagedEntry CampaignFile::salvage(EntryId id) const {
    const StoredEntry stored = readStored(*file_, id);
    SalvagedEntry found{entryWithEvents(*file_, stored)};
    if (!isIntact(*file_, stored, EntryPart::Headline)) {
        Headline& headline = found.entry.headline;
        headline.text = translate("The words of this entry were damaged");
        headline.detail.clear();
        headline.tone = Tone::Neutral;
        found.whole = false;
    }
    for (const auto add : {addBody, addPhoto}) {
        found.whole = attempt([&] { add(*file_, stored, found.entry); }) && found.whole;
    }
    return found;
}

std::vector<Headline> CampaignFile::headlines(EntryId first, EntryId last, Telling telling) const {
    static const std::string sql = selectHeadlines("WHERE id BETWEEN ? AND ? ORDER BY id");
    std::vector<Headline> found;
    // While this query is open it holds the file's lock, so no transaction is needed for the rest.
    Query corrected(*file_, holdsRetellings(*file_) ? "SELECT max(correction) FROM retelling" : "SELECT 0");
    const bool anyLater = corrected.next() && corrected.number(0) >= std::max<EntryId>(1, first);
    for (Query rows(*file_, sql, {first, last}); rows.next();) {
        found.push_back(headlineFrom(rows));
    }
    if (anyLater) {
        bringUpToDate(*file_, found, telling);
    }
    return found;
}

EntryId CampaignFile::latest(const std::vector<EntryKind>& kinds, EntryId before) const {
    constexpr EntryId reach = 2000; // So that a kind which is not there costs no more in a long campaign.
    for (Query rows(*file_, selectHeadlines("WHERE id < ? AND stands ORDER BY id DESC LIMIT ?"), {before, reach});
         rows.next();) {
        if (contains(kinds, headlineFrom(rows).kind) && !headlines(rows.number(0), rows.number(0)).at(0).replaced) {
            return rows.number(0);
        }
    }
    return 0;
}

State CampaignFile::stateAt(EntryId id, const KnownStates& known) const {
    State state;
    reading([&] {
        std::vector<EntryId> line;
        for (EntryId at = id; at != 0; at = earlierEntry(*file_, "parent", at)) {
            if (const State* had = known ? known(at) : nullptr) {
                state = *had;
                break;
            }
            if (Query kept(*file_, "SELECT state, digest FROM checkpoint WHERE entry = ?", {at});
                kept.next() && checkpointDigest(*file_, at, kept.bytes(0)) == kept.bytes(1)) {
                // A checkpoint is only a cache, so one that cannot be read is passed over.
                if (auto cached = attempt([&] { return readState(kept.bytes(0)); })) {
                    state = std::move(*cached);
                    break;
                }
            }
            line.push_back(at);
        }
        std::ranges::reverse(line);
        for (const EntryId at : line) {
            const StoredEntry stored = readStored(*file_, at);
            requireIntact(*file_, stored, {EntryPart::Events});
            readingEntry(path(), at, [&] {
                for (const Event& event : readEvents(stored.events)) {
                    applyEvent(state, event);
                }
            });
        }
    });
    return state;
}

} // namespace standfast
