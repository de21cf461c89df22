#include "storage/stored_entry.h"

#include "base/lookup.h"
#include "base/text.h"
#include "storage/campaign_file.h"
#include "storage/entry_json.h"
#include "storage/format_1.h"
#include "storage/retellings.h"

#include <array>

namespace standfast {
namespace {

constexpr std::array entryParts{EntryPart::Events, EntryPart::Headline, EntryPart::Body, EntryPart::Photo,
                                EntryPart::Index};
constexpr std::size_t digestLength = 16;
constexpr std::size_t partsLength = digestLength * entryParts.size();

std::string storedIndexRows(Connection& file, EntryId id) {
    std::string all;
    for (const char* sql : {"SELECT * FROM mention WHERE entry = ?", "SELECT * FROM battle_card WHERE entry = ?"}) {
        for (Query rows(file, sql, {id}); rows.next();) {
            all += rows.wholeRow();
        }
    }
    if (holdsRetellings(file)) {
        for (Query rows(file, "SELECT seal FROM retelling WHERE correction = ? ORDER BY action", {id}); rows.next();) {
            all += rows.bytes(0);
        }
    }
    return all;
}

std::string digestOfPart(Connection& file, const StoredEntry& entry, EntryPart part) {
    switch (part) {
    case EntryPart::Events:
        return digestOf(fmt::format("{} {} {} {} {} {} {} {} {} {} {} {}", entry.id, entry.parent, entry.undoTo,
                                    entry.replaces, entry.about, entry.depth, entry.battle, entry.turn, entry.kind,
                                    entry.secret, entry.time, entry.events));
    case EntryPart::Headline:
        return digestOf(fmt::format("{}\n{}\n{}\n{}", entry.tone, entry.text, entry.detail, entry.search));
    case EntryPart::Body:
        return digestOf(entry.body);
    case EntryPart::Photo:
        return digestOf(
            holdsPicture(fromKey<EntryKind>(entry.kind).value_or(EntryKind::Note)) ? storedPhoto(file, entry.id) : "");
    case EntryPart::Index:
        break;
    }
    return digestOf(storedIndexRows(file, entry.id));
}

std::string_view digestAt(std::string_view digests, std::size_t position) {
    return digests.substr(std::min(position * digestLength, digests.size()), digestLength);
}

std::string historyAfter(std::string_view historyBefore, std::string_view digests) {
    return digestOf(std::string(historyBefore).append(digests.substr(0, partsLength)));
}

} // namespace

std::string storedColumns(std::string_view digests) {
    return fmt::format("id, parent, undo_to, replaces, about, depth, battle, turn, kind, tone, secret, time, {}, text, "
                       "detail, search, events, body",
                       digests);
}

StoredEntry storedFrom(const Query& row) {
    return {row.number(0), row.number(1), row.number(2), row.number(3), row.number(4),  row.number(5),
            row.number(6), row.number(7), row.bytes(8),  row.bytes(9),  row.number(10), row.number(11),
            row.bytes(12), row.bytes(13), row.bytes(14), row.bytes(15), row.bytes(16),  row.bytes(17)};
}

StoredEntry readStored(Connection& file, EntryId id) {
    Query row(file,
              "SELECT " + storedColumns(file.format == 1 ? "digest" : "digests") +
                  " FROM entry LEFT JOIN content USING (id) WHERE id = ?",
              {id});
    if (!row.next()) {
        refuseDamaged(file.path, translate("Its history breaks off at entry {}.", id));
    }
    return storedFrom(row);
}

std::string storedTone(const Connection& file, Tone tone) {
    return file.format == 1 ? format1::storedTone(tone) : keyOf(tone);
}

Tone toneStoredAs(std::string_view stored) {
    for (const Tone tone : {Tone::Good, Tone::Caution, Tone::Bad}) {
        if (stored == keyOf(tone) || stored == format1::storedTone(tone)) {
            return tone;
        }
    }
    return Tone::Neutral;
}

EntryId earlierEntry(Connection& file, const char* column, EntryId id) {
    Query row(file, std::string("SELECT ") + column + " FROM entry WHERE id = ?", {id});
    if (!row.next() || row.number(0) >= id || row.number(0) < 0) {
        refuseDamaged(file.path, translate("Its history breaks off at entry {}.", id));
    }
    return row.number(0);
}

std::string storedPhoto(Connection& file, EntryId id) {
    Query photo(file, "SELECT jpeg FROM photo WHERE entry = ? AND length(jpeg) <= ?",
                {id, std::int64_t{maxPhotoBytes}});
    return photo.next() ? photo.bytes(0) : "";
}

void insertStored(Connection& file, const StoredEntry& entry, bool stands) {
    execute(file, "INSERT INTO entry VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            {entry.id, entry.parent, entry.undoTo, entry.replaces, entry.about, entry.depth, static_cast<int>(stands),
             entry.battle, entry.turn, entry.kind, entry.tone, entry.secret, entry.time, entry.digests, entry.text,
             entry.detail, entry.search});
}

void sealEntry(Connection& file, StoredEntry& entry, std::string_view historyBefore,
               const std::vector<EntryPart>& spoilt) {
    entry.digests.clear();
    for (const EntryPart part : entryParts) {
        entry.digests += contains(spoilt, part) ? std::string(digestLength, '-') : digestOfPart(file, entry, part);
    }
    entry.digests += historyAfter(historyBefore, entry.digests);
}

bool isIntact(Connection& file, const StoredEntry& entry, EntryPart part) {
    return file.format == 1
               ? format1::isIntact(entry, part)
               : digestAt(entry.digests, static_cast<std::size_t>(part)) == digestOfPart(file, entry, part);
}

void requireIntact(Connection& file, const StoredEntry& entry, std::initializer_list<EntryPart> parts) {
    if (!std::ranges::all_of(parts, [&](EntryPart part) { return isIntact(file, entry, part); })) {
        refuseDamaged(file.path, translate("Entry {} is not as it was saved.", entry.id));
    }
}

bool followsOn(const StoredEntry& entry, std::string_view historyBefore) {
    return digestAt(entry.digests, entryParts.size()) == historyAfter(historyBefore, entry.digests);
}

std::string historyDigest(Connection& file, EntryId id) {
    if (file.format == 1) {
        return format1::historyDigest(file, id);
    }
    Query row(file, "SELECT digests FROM entry WHERE id = ?", {id});
    return row.next() ? std::string(digestAt(row.bytes(0), entryParts.size())) : "";
}

std::string checkpointDigest(Connection& file, EntryId id, std::string_view state) {
    return file.format == 1 ? digestOf(state) : digestOf(historyDigest(file, id) + digestOf(state));
}

} // namespace standfast
