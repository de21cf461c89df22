// The entries of a campaign file, its head and its checkpoints.

#include "base/lookup.h"
#include "base/result.h"
#include "base/text.h"
#include "campaign/command.h"
#include "formats/entry_json.h"
#include "storage/campaign_file.h"
#include "storage/sql.h"

#include <array>

namespace standfast {
namespace {

constexpr std::array<std::string_view, 12> kindNames{"test", "step", "roll",   "note",      "roster",   "setup",
                                                     "move", "turn", "rewind", "aftermath", "bookmark", "photo"};

std::string selectEntries(bool whole, std::string_view rest) {
    return "SELECT id, about, battle, turn, kind, text, detail, tone, secret, stands, " + std::string(isReplaced) +
           (whole ? ", parent, replaces, time, events, body FROM entry LEFT JOIN content USING (id) "
                  : " FROM entry ") +
           std::string(rest);
}

int ordinalAt(const Query& row, int column) {
    return static_cast<int>(std::clamp<std::int64_t>(row.number(column), 1, maxNumber));
}

Headline headlineFrom(const Query& row) {
    const auto kind = std::ranges::find(kindNames, row.bytes(4)) - kindNames.begin();
    return {.id = row.number(0),
            .about = row.number(1),
            .battle = ordinalAt(row, 2),
            .turn = ordinalAt(row, 3),
            .kind = kind < std::ssize(kindNames) ? static_cast<EntryKind>(kind) : EntryKind::Note,
            .text = row.text(5),
            .detail = row.text(6),
            .tone = static_cast<Tone>(std::clamp<std::int64_t>(row.number(7), 0, static_cast<int>(Tone::Bad))),
            .secret = row.number(8) != 0,
            .undone = row.number(9) == 0,
            .replaced = row.number(10) != 0};
}

template <class Read>
void readingEntry(const std::filesystem::path& path, EntryId id, const Read& read) {
    if (const auto done = attempt(read); !done) {
        refuseDamaged(path, say("Entry {}: {}", id, done.error().message));
    }
}

/// A column of entry `id` that names an earlier entry. Checking that it is earlier is what makes every walk end.
EntryId earlier(Connection& file, const char* column, EntryId id) {
    Query row(file, std::string("SELECT ") + column + " FROM entry WHERE id = ?", {id});
    if (!row.next() || row.number(0) >= id || row.number(0) < 0) {
        refuseDamaged(file.path, say("Its history breaks off at entry {}.", id));
    }
    return row.number(0);
}

void setHead(Connection& file, EntryId id) {
    execute(file, "UPDATE OR FAIL campaign SET head = ?, revision = revision + 1", {id});
}

/// What is worked out from an entry so that it can be found again.
void index(Connection& file, const Entry& entry, const std::vector<Mention>& mentions) {
    const EntryId id = entry.headline.id;
    for (const Mention& each : mentions) {
        execute(file, "INSERT INTO mention VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                {id, &each - mentions.data(), static_cast<int>(each.who), static_cast<int>(each.side), each.test,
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
    if (id % indexBatch == 0) {
        indexBatchEndingAt(file, id);
    }
}

} // namespace

std::string nameOf(EntryKind kind) {
    return std::string(kindNames.at(static_cast<std::size_t>(kind)));
}

Head CampaignFile::head() const {
    Query row(*file_, "SELECT head, (SELECT entry FROM redo ORDER BY position DESC LIMIT 1), (SELECT max(id) FROM "
                      "entry), revision FROM campaign");
    if (!row.next() || row.number(0) < 0 || row.number(0) > row.number(2) || row.number(2) > maxNumber ||
        row.number(3) < 0 || row.number(3) > std::int64_t{maxNumber} * maxNumber) {
        refuseDamaged(path(), say("It does not say where its history stands."));
    }
    return {row.number(0), row.number(1), row.number(2), row.number(3)};
}

void CampaignFile::moveHead(EntryId to) {
    // Ids rise along every branch, so stepping back the higher of the two finds where they meet.
    EntryId leaving = head().entry;
    for (EntryId joining = to; leaving != joining;) {
        const bool joins = joining > leaving;
        EntryId& at = joins ? joining : leaving;
        execute(*file_, "UPDATE entry SET stands = ?1 WHERE id = ?2 AND stands != ?1", {static_cast<int>(joins), at});
        at = earlier(*file_, "parent", at);
    }
    setHead(*file_, to);
}

Head CampaignFile::append(const Head& was, Entry& entry, const std::vector<Mention>& mentions, const State& after) {

    Headline& headline = entry.headline;
    headline.id = was.count + 1;
    const std::int64_t depth =
        (numberFrom(*file_, "SELECT depth FROM entry WHERE id = ?", {entry.parent}) % maxNumber) + 1;
    const std::string search = folded(textOf(entry));
    const std::string events = eventsToJson(entry.events);
    const std::string body = bodyToJson(entry);
    execute(*file_, "INSERT INTO entry VALUES (?, ?, ?, ?, ?, ?, 1, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            {headline.id, entry.parent, was.entry, entry.replaces, headline.about, depth, headline.battle,
             headline.turn, nameOf(headline.kind), static_cast<int>(headline.tone), static_cast<int>(headline.secret),
             entry.time, headline.text, headline.detail, search});
    execute(*file_, "INSERT INTO content VALUES (?, ?, ?, ?)",
            {headline.id, events, body, digestOf(search + events + body)});
    if (!entry.photo.empty()) {
        execute(*file_, "INSERT INTO photo VALUES (?, ?)", {headline.id, Blob{entry.photo}});
    }
    index(*file_, entry, mentions);
    if (entry.parent == was.entry) {
        setHead(*file_, headline.id);
    } else {
        moveHead(headline.id);
    }
    if (was.redo != 0) {
        execute(*file_, "DELETE FROM redo");
    }
    // A large roster makes a large checkpoint, so those come further apart.
    constexpr std::int64_t usualGap = 100;
    if (depth % (usualGap * (1 + (std::ssize(after.roster) / (2 * usualGap)))) == 0) {
        const std::string state = stateToJson(after);
        execute(*file_, "INSERT OR REPLACE INTO checkpoint VALUES (?, ?, ?)", {headline.id, state, digestOf(state)});
    }
    return {.entry = headline.id, .count = headline.id, .revision = was.revision + 1};
}

EntryId CampaignFile::displacedBy(EntryId id) const {
    return earlier(*file_, "undo_to", id);
}

std::int64_t CampaignFile::begun() const {
    return std::max<std::int64_t>(0, numberFrom(*file_, "SELECT time FROM entry WHERE id = 1"));
}

void CampaignFile::undo() {
    const EntryId undone = head().entry;
    moveHead(displacedBy(undone));
    execute(*file_, "INSERT INTO redo (entry) VALUES (?)", {undone});
}

void CampaignFile::redo() {
    moveHead(head().redo);
    execute(*file_, "DELETE FROM redo WHERE position = (SELECT max(position) FROM redo)");
}

Entry CampaignFile::entry(EntryId id) const {
    Query row(*file_, selectEntries(true, "WHERE id = ?"), {id});
    if (!row.next()) {
        refuse("There is no entry {}. The history has {} in all.", id, head().count);
    }
    Entry entry{
        .headline = headlineFrom(row), .parent = row.number(11), .replaces = row.number(12), .time = row.number(13)};
    readingEntry(path(), id, [&] {
        entry.events = readEvents(row.bytes(14));
        if (const auto read = attempt([&] { readBody(row.bytes(15), entry); }); !wrecked_) {
            orRefuse(read);
        }
    });
    if (entry.headline.kind == EntryKind::Photo) {
        if (Query photo(*file_, "SELECT jpeg FROM photo WHERE entry = ? AND length(jpeg) <= ?",
                        {id, std::int64_t{maxPhotoBytes}});
            photo.next() && isJpeg(photo.bytes(0))) {
            entry.photo = photo.bytes(0);
        }
    }
    return entry;
}

std::vector<Headline> CampaignFile::headlines(EntryId first, EntryId last) const {
    std::vector<Headline> found;
    for (Query rows(*file_, selectEntries(false, "WHERE id BETWEEN ? AND ? ORDER BY id"), {first, last});
         rows.next();) {
        found.push_back(headlineFrom(rows));
    }
    return found;
}

EntryId CampaignFile::latest(const std::vector<EntryKind>& kinds, EntryId before) const {
    constexpr EntryId reach = 2000; // So that a kind which is not there costs no more in a long campaign.
    for (Query rows(*file_, selectEntries(false, "WHERE id < ? AND stands ORDER BY id DESC LIMIT ?"), {before, reach});
         rows.next();) {
        if (contains(kinds, headlineFrom(rows).kind) && rows.number(10) == 0) {
            return rows.number(0);
        }
    }
    return 0;
}

State CampaignFile::stateAt(EntryId id, const KnownStates& known) const {
    State state;
    reading([&] {
        std::vector<EntryId> line;
        for (EntryId at = id; at != 0; at = earlier(*file_, "parent", at)) {
            if (const State* had = known ? known(at) : nullptr) {
                state = *had;
                break;
            }
            if (Query kept(*file_, "SELECT state, digest FROM checkpoint WHERE entry = ?", {at});
                kept.next() && digestOf(kept.bytes(0)) == kept.bytes(1)) {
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
            Query row(*file_, "SELECT events FROM content WHERE id = ?", {at});
            const std::string events = row.next() ? row.bytes(0) : "";
            readingEntry(path(), at, [&] {
                for (const Event& event : readEvents(events)) {
                    applyEvent(state, event);
                }
            });
        }
    });
    return state;
}

} // namespace standfast
