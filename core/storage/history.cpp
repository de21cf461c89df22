// The entries of a campaign file, its head and its checkpoints.
#include "storage/campaign_file.h"

#include "base/lookup.h"
#include "base/result.h"
#include "base/text.h"
#include "formats/entry_json.h"
#include "storage/sql.h"

#include <algorithm>
#include <array>

namespace standfast {
namespace {

constexpr std::array<std::string_view, 9> kindNames{"test",  "step", "roll", "note",  "roster",
                                                    "setup", "move", "turn", "rewind"};

constexpr std::string_view isReplaced =
    "EXISTS (SELECT 1 FROM entry later WHERE later.replaces = entry.id AND later.replaces > 0 AND later.stands)";

std::string selectEntries(bool whole, std::string_view rest) {
    return "SELECT id, battle, turn, kind, text, detail, tone, secret, stands, " + std::string(isReplaced) +
           (whole ? ", parent, replaces, time, body" : "") + " FROM entry " + std::string(rest);
}

std::string textAt(SQLite::Statement& row, int column) {
    std::string text = row.getColumn(column).getString();
    return isUtf8(text) ? text : decodeText(text);
}

Headline headlineFrom(SQLite::Statement& row) {
    const auto kind = std::ranges::find(kindNames, textAt(row, 3)) - kindNames.begin();
    return {.id = row.getColumn(0).getInt64(),
            .battle = row.getColumn(1).getInt(),
            .turn = row.getColumn(2).getInt(),
            .kind = kind < std::ssize(kindNames) ? static_cast<EntryKind>(kind) : EntryKind::Note,
            .text = textAt(row, 4),
            .detail = textAt(row, 5),
            .tone = static_cast<Tone>(std::clamp(row.getColumn(6).getInt(), 0, static_cast<int>(Tone::Bad))),
            .secret = row.getColumn(7).getInt() != 0,
            .undone = row.getColumn(8).getInt() == 0,
            .replaced = row.getColumn(9).getInt() != 0};
}

template <class Read>
void readingEntry(const std::filesystem::path& path, EntryId id, const Read& read) {
    if (const auto done = attempt(read); !done) {
        refuseDamaged(path, say("Entry {}: {}", id, done.error().message));
    }
}

Entry entryFrom(SQLite::Statement& row, const std::filesystem::path& path) {
    Entry entry{.headline = headlineFrom(row),
                .parent = row.getColumn(10).getInt64(),
                .replaces = row.getColumn(11).getInt64(),
                .time = row.getColumn(12).getInt64()};
    readingEntry(path, entry.headline.id, [&] { readBody(row.getColumn(13).getString(), entry); });
    return entry;
}

/// A column of entry `id` that names an earlier entry. Checking that it is earlier is what makes every walk end.
EntryId earlier(const SQLite::Database& db, const std::filesystem::path& path, const char* column, EntryId id) {
    auto row = query(db, std::string("SELECT ") + column + " FROM entry WHERE id = ?", id);
    if (!row.executeStep() || row.getColumn(0).getInt64() >= id || row.getColumn(0).getInt64() < 0) {
        refuseDamaged(path, say("Its history breaks off at entry {}.", id));
    }
    return row.getColumn(0).getInt64();
}

} // namespace

Head CampaignFile::head() const {
    return explaining(path_, [&] {
        auto row = query(*db_, "SELECT head, (SELECT entry FROM redo ORDER BY position DESC LIMIT 1),"
                               " (SELECT max(id) FROM entry), revision FROM campaign");
        if (!row.executeStep()) {
            refuseDamaged(path_, say("It does not say where its history stands."));
        }
        return Head{row.getColumn(0).getInt64(), row.getColumn(1).getInt64(), row.getColumn(2).getInt64(),
                    row.getColumn(3).getInt64()};
    });
}

void CampaignFile::moveHead(EntryId to) {
    // Ids rise along every branch, so stepping back the higher of the two finds where they meet.
    auto mark = query(*db_, "UPDATE entry SET stands = ? WHERE id = ?");
    EntryId leaving = head().entry;
    for (EntryId joining = to; leaving != joining;) {
        const bool joins = joining > leaving;
        EntryId& at = joins ? joining : leaving;
        mark.reset();
        mark.bind(1, static_cast<int>(joins));
        mark.bind(2, at);
        mark.exec();
        at = earlier(*db_, path_, "parent", at);
    }
    query(*db_, "UPDATE campaign SET head = ?, revision = revision + 1", to).exec();
}

void CampaignFile::append(Entry& entry, const State& after) {
    const Head was = head();
    Headline& headline = entry.headline;
    headline.id = was.count + 1;
    auto above = query(*db_, "SELECT depth FROM entry WHERE id = ?", entry.parent);
    const std::int64_t depth = above.executeStep() ? above.getColumn(0).getInt64() + 1 : 1;
    query(*db_, "INSERT INTO entry VALUES (?, ?, ?, ?, ?, 1, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", headline.id, entry.parent,
          was.entry, entry.replaces, depth, headline.battle, headline.turn,
          std::string(kindNames.at(static_cast<std::size_t>(headline.kind))), static_cast<int>(headline.tone),
          static_cast<int>(headline.secret), entry.time, headline.text, headline.detail, folded(textOf(entry)),
          bodyToJson(entry))
        .exec();
    moveHead(headline.id);
    db_->exec("DELETE FROM redo");

    // A large roster makes a large checkpoint, so those come further apart.
    constexpr std::int64_t usualGap = 100;
    if (depth % (usualGap * (1 + (std::ssize(after.roster) / (2 * usualGap)))) == 0) {
        query(*db_, "INSERT OR REPLACE INTO checkpoint VALUES (?, ?)", headline.id, stateToJson(after)).exec();
    }
}

void CampaignFile::undo() {
    const EntryId undone = head().entry;
    moveHead(earlier(*db_, path_, "undo_to", undone));
    query(*db_, "INSERT INTO redo (entry) VALUES (?)", undone).exec();
}

void CampaignFile::redo() {
    moveHead(head().redo);
    db_->exec("DELETE FROM redo WHERE position = (SELECT max(position) FROM redo)");
}

Entry CampaignFile::entry(EntryId id) const {
    return explaining(path_, [&] {
        auto row = query(*db_, selectEntries(true, "WHERE id = ?"), id);
        if (!row.executeStep()) {
            refuse("There is no entry {}. The history has {} in all.", id, head().count);
        }
        return entryFrom(row, path_);
    });
}

std::vector<Headline> CampaignFile::headlines(EntryId first, EntryId last) const {
    return explaining(path_, [&] {
        std::vector<Headline> found;
        for (auto rows = query(*db_, selectEntries(false, "WHERE id BETWEEN ? AND ? ORDER BY id"), first, last);
             rows.executeStep();) {
            found.push_back(headlineFrom(rows));
        }
        return found;
    });
}

std::vector<EntryId> CampaignFile::find(const Search& search) const {
    return explaining(path_, [&] {
        auto rows =
            query(*db_, "SELECT id FROM entry WHERE (stands OR ?) AND instr(search, ?) ORDER BY id DESC LIMIT ?",
                  static_cast<int>(search.withUndone), folded(search.text), search.last);
        std::vector<EntryId> ids;
        while (rows.executeStep()) {
            ids.push_back(rows.getColumn(0).getInt64());
        }
        std::ranges::reverse(ids);
        return ids;
    });
}

EntryId CampaignFile::latest(const std::vector<EntryKind>& kinds, EntryId before) const {
    return explaining(path_, [&] {
        for (auto rows = query(*db_, selectEntries(false, "WHERE id < ? AND stands ORDER BY id DESC"), before);
             rows.executeStep();) {
            if (const Headline headline = headlineFrom(rows); !headline.replaced && contains(kinds, headline.kind)) {
                return headline.id;
            }
        }
        return EntryId{0};
    });
}

State CampaignFile::stateAt(EntryId id, Replay replay) const {
    State state;
    reading([&] {
        std::vector<EntryId> path;
        auto step =
            query(*db_, "SELECT parent, (SELECT state FROM checkpoint WHERE entry = id) FROM entry WHERE id = ?");
        for (EntryId at = id; at != 0; at = step.getColumn(0).getInt64()) {
            step.reset();
            step.bind(1, at);
            if (!step.executeStep() || step.getColumn(0).getInt64() >= at) {
                refuseDamaged(path_, say("Its history breaks off at entry {}.", at));
            }
            if (replay == Replay::FromCheckpoint && !step.getColumn(1).isNull()) {
                // A checkpoint is only a cache, so one that cannot be read is passed over.
                if (auto cached = attempt([&] { return readState(step.getColumn(1).getString()); })) {
                    state = std::move(*cached);
                    break;
                }
            }
            path.push_back(at);
        }
        auto body = query(*db_, "SELECT body FROM entry WHERE id = ?");
        for (auto at = path.rbegin(); at != path.rend(); ++at) {
            body.reset();
            body.bind(1, *at);
            body.executeStep();
            readingEntry(path_, *at, [&] {
                for (const Event& event : readEvents(body.getColumn(0).getString())) {
                    applyEvent(state, event);
                }
            });
        }
    });
    return state;
}

} // namespace standfast
