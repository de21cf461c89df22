// Finding entries in a campaign file, and the indexes that make that quick.

#include "storage/search.h"

#include "base/lookup.h"
#include "base/messages.h"
#include "base/text.h"
#include "storage/campaign_file.h"
#include "storage/retellings.h"
#include "storage/sql.h"
#include "storage/stored_entry.h"

namespace standfast {
namespace {

/// The conditions of a WHERE clause, with their parameters.
struct Clause {
    std::vector<std::string> conditions;
    std::vector<Parameter> parameters;

    void add(bool wanted, const std::string& condition, const std::vector<Parameter>& values = {}) {
        if (wanted) {
            conditions.push_back(condition);
            parameters.insert(parameters.end(), values.begin(), values.end());
        }
    }
};

std::string isOneOf(const std::vector<EntryKind>& kinds) {
    std::vector<std::string> keys;
    std::ranges::transform(kinds, std::back_inserter(keys), [](EntryKind kind) { return "'" + keyOf(kind) + "'"; });
    return "kind IN (" + join(keys, ", ") + ")";
}

/// With `retold`, each row of `entry` is joined to its last retelling, which is what is searched.
Clause filtersOf(const Connection& file, const Search& search, bool retold) {
    const std::string mentions =
        retold ? "retold_mention part WHERE part.correction = retelling.correction AND part.action = retelling.action"
               : "mention WHERE entry = id";
    Clause part;
    part.add(search.side != SideId{}, "side = ?", {static_cast<int>(search.side)});
    part.add(search.who != CombatantId{}, "+who = ?", {static_cast<int>(search.who)});
    part.add(!search.test.empty(), "test = ?", {search.test});
    part.add(!search.outcome.empty(), "outcome = ?", {search.outcome});
    if (search.text.empty() && !search.meant.empty()) {
        part.add(true, "outcome IN (" + join(std::vector<std::string>(search.meant.size(), "?"), ", ") + ")",
                 {search.meant.begin(), search.meant.end()});
    }
    Clause all;
    all.add(search.setAside == Search::SetAside::Usual, "stands");
    // A note that was reworded is still a moment of the game, to which its new words belong.
    all.add(search.setAside == Search::SetAside::Usual && search.about != 0,
            "NOT (" + isOneOf(noteKinds) +
                " AND EXISTS (SELECT 1 FROM entry later WHERE later.replaces = entry.id AND later.replaces > 0 AND "
                "later.stands AND later.kind != 'strike'))");
    all.add(search.setAside == Search::SetAside::Only,
            "(NOT stands OR replaces > 0 OR " + std::string(isReplaced) + ")");
    all.add(search.battle != 0, "battle = ?", {search.battle});
    all.add(search.turn != 0, "turn = ?", {search.turn});
    all.add(search.about.has_value(), search.about > 0 ? "about > 0 AND about = ?" : "about = ?",
            {search.about.value_or(0)});
    all.add(!search.kinds.empty(), isOneOf(search.kinds));
    all.add(!part.conditions.empty(),
            "EXISTS (SELECT 1 FROM " + mentions + " AND " + join(part.conditions, " AND ") + ")", part.parameters);
    all.add(search.notable,
            fmt::format("({} IN (?, ?) OR {} OR kind IN ('note', 'bookmark', 'photo', 'diary', 'turn') OR EXISTS "
                        "(SELECT 1 FROM {} AND (rallied OR losses > 0)))",
                        retold ? "new_tone" : "tone", retold ? R"(instr(new_body, '"overruled":'))" : "replaces > 0",
                        mentions),
            {storedTone(file, Tone::Caution), storedTone(file, Tone::Bad)});
    return all;
}

constexpr EntryId pairBatch = 64;

/// One byte, or two, as a word of the index that serves searches too short for runs of three.
std::string pairWord(unsigned pair) {
    return fmt::format("{:x} ", pair);
}

unsigned pairAt(std::string_view text, std::size_t at) {
    return static_cast<unsigned char>(text[at]) + (at == 0 ? 0U : 256U * static_cast<unsigned char>(text[at - 1]));
}

/// Adds the matches between `after` and `before`, through the index of runs or else by reading each entry.
void gather(Connection& file, const Search& search, bool indexed, EntryId after, EntryId before,
            std::vector<EntryId>& ids) {
    const std::string text = folded(search.text);
    const std::string id = indexed ? "entry_text.rowid" : "id";
    Clause clause = filtersOf(file, search, false);
    clause.add(search.telling == Telling::AsCorrected, search.outdated ? "0" : isAsEntered(file));
    clause.add(true, id + " > ? AND " + id + " < ?", {std::max(after, search.after), std::min(before, search.before)});
    clause.add(indexed, "entry_text MATCH ?", {'"' + replaced(text, "\"", "\"\"") + '"'});
    clause.add(!indexed && !text.empty(), "instr(search, ?)", {text});
    clause.parameters.emplace_back(search.most < 0 ? -1 : search.most - std::ssize(ids));
    const std::string tables = indexed ? "entry_text CROSS JOIN entry ON id = entry_text.rowid" : "entry";
    const std::string order = " ORDER BY " + id + (search.newest ? " DESC" : "");
    for (Query rows(file,
                    "SELECT id FROM " + tables + " WHERE " + join(clause.conditions, " AND ") + order + " LIMIT ?",
                    clause.parameters);
         rows.next();) {
        ids.push_back(rows.number(0));
    }
}

/// Adds the matches among what corrections have retold.
void gatherRetold(Connection& file, const Search& search, std::vector<EntryId>& ids) {
    const bool corrected = search.telling == Telling::AsCorrected;
    if (!holdsRetellings(file) || (!corrected && search.text.empty()) ||
        !Query(file, "SELECT 1 FROM retelling").next()) {
        return;
    }
    const std::string id = corrected ? "retelling.action" : "shown_by";
    Clause clause = filtersOf(file, search, true);
    clause.add(true, id + " > ? AND " + id + " < ?", {search.after, search.before});
    clause.add(corrected, "standing IN (?, ?)",
               {keyOf(Standing::Outdated), keyOf(search.outdated ? Standing::Outdated : Standing::Stands)});
    clause.add(true, "retelling.correction = " + lastRetellerOf("retelling.action"));
    clause.add(!search.text.empty(), "instr(new_search, ?)", {folded(search.text)});
    clause.parameters.emplace_back(search.most);
    for (Query rows(
             file,
             fmt::format("SELECT id FROM retelling CROSS JOIN entry ON id = {0} WHERE {1} ORDER BY {0}{2} LIMIT ?", id,
                         join(clause.conditions, " AND "), search.newest ? " DESC" : ""),
             clause.parameters);
         rows.next();) {
        ids.push_back(rows.number(0));
    }
}

/// For a short text: reads each batch that holds its last two bytes, until there are enough matches.
void gatherByPairs(Connection& file, const Search& search, std::vector<EntryId>& ids) {
    const std::string text = folded(search.text);
    const std::string sql =
        "SELECT rowid FROM batch_pairs WHERE batch_pairs MATCH ? AND rowid > ? AND rowid < ? ORDER BY rowid";
    Query batches(file, sql + (search.newest ? " DESC" : ""),
                  {pairWord(pairAt(text, text.size() - 1)), search.after, search.before + pairBatch});
    while (std::ssize(ids) != search.most && batches.next()) {
        const EntryId last = std::clamp<EntryId>(batches.number(0), 0, maxNumber);
        gather(file, search, false, last - pairBatch, last + 1, ids);
    }
}

void indexPairs(Connection& file, EntryId last) {
    std::vector<bool> seen(std::size_t{256} * 256);
    std::string words;
    for (Query rows(file, "SELECT search FROM entry WHERE id > ? AND id <= ?", {last - pairBatch, last});
         rows.next();) {
        const std::string text = rows.bytes(0);
        for (std::size_t at = 0; at < text.size(); ++at) {
            for (const unsigned pair : {pairAt(text, at), pairAt(text, at) % 256}) {
                if (!seen[pair]) {
                    seen[pair] = true;
                    words += pairWord(pair);
                }
            }
        }
    }
    execute(file, "INSERT INTO batch_pairs (rowid, pairs) VALUES (?, ?)", {last, words});
}

/// Stands for every word of an index, with each place where it is found.
std::size_t contentsOfIndex(Connection& file, const std::string& index) {
    execute(file, fmt::format("CREATE VIRTUAL TABLE IF NOT EXISTS temp.{0}_words USING fts5vocab (main, {0}, instance)",
                              index));
    std::size_t sum = 0;
    for (Query rows(file, fmt::format("SELECT term, doc, offset FROM temp.{}_words", index)); rows.next();) {
        sum += std::hash<std::string>()(fmt::format("{} {} {}", rows.number(1), rows.number(2), rows.bytes(0)));
    }
    return sum;
}

/// Page by page for the first word, and within each page for the others.
std::vector<EntryId> findWithAllWords(const CampaignFile& file, Search search) {
    const std::vector<Search::Word> others = std::exchange(search.also, {});
    const std::int64_t most = std::exchange(search.most, 2000);
    std::vector<EntryId> ids;
    for (std::vector<EntryId> page; (most < 0 || std::ssize(ids) < most) && !(page = file.find(search)).empty();) {
        Search within = search;
        within.after = page.front() - 1;
        within.before = page.back() + 1;
        within.most = -1;
        (search.newest ? search.before : search.after) = search.newest ? page.front() : page.back();
        for (auto word = others.begin(); word != others.end() && !page.empty(); ++word) {
            within.text = word->text;
            within.meant = word->meant;
            const std::vector<EntryId> found = file.find(within);
            std::erase_if(page, [&](EntryId id) { return !std::ranges::binary_search(found, id); });
        }
        ids.insert(ids.end(), page.begin(), page.end());
    }
    return ids;
}

/// In order, each once, and no more than were asked for.
std::vector<EntryId> trimmedTo(const Search& search, std::vector<EntryId> ids) {
    std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
    if (const auto over = std::ssize(ids) - search.most; search.most >= 0 && over > 0) {
        ids.erase(search.newest ? ids.begin() : ids.end() - over, search.newest ? ids.begin() + over : ids.end());
    }
    return ids;
}

} // namespace

void requireSearchIndexes(Connection& copy, EntryId count) {
    std::map<std::string, std::size_t> found{{"entry_text", 0}, {"batch_pairs", 0}};
    for (auto& [index, contents] : found) {
        execute(copy, fmt::format("INSERT INTO {0} ({0}) VALUES ('integrity-check')", index));
        contents = contentsOfIndex(copy, index);
        execute(copy, fmt::format("INSERT INTO {0} ({0}) VALUES ('delete-all')", index));
    }
    for (EntryId last = indexBatch; last <= count; last += indexBatch) {
        indexBatchEndingAt(copy, last);
    }
    for (const auto& [index, contents] : found) {
        if (contentsOfIndex(copy, index) != contents) {
            refuseDamaged(copy.path, translate("Its search index differs from its history."));
        }
    }
}

void indexBatchEndingAt(Connection& file, EntryId last) {
    execute(file, "INSERT INTO entry_text (rowid, search) SELECT id, search FROM entry WHERE id > ? AND id <= ?",
            {last - indexBatch, last});
    for (EntryId end = last - indexBatch + pairBatch; end <= last; end += pairBatch) {
        indexPairs(file, end);
    }
}

std::vector<EntryId> CampaignFile::find(const Search& search) const {
    if (!search.also.empty()) {
        return trimmedTo(search, findWithAllWords(*this, search));
    }
    std::vector<EntryId> ids;
    reading([&] {
        // One battle is quicker read than looked up.
        const std::string text = folded(search.text);
        const bool indexable = search.battle == 0 && !text.empty() && isUtf8(text) && !contains(text, '\0');
        const EntryId indexed =
            indexable ? numberFrom(*file_, "SELECT max(id) FROM entry") / indexBatch * indexBatch : 0;
        for (const bool older : {!search.newest, search.newest}) {
            if (!older) {
                gather(*file_, search, false, indexed, maxNumber, ids);
            } else if (indexed > 0 && characterCount(text) < 3) {
                gatherByPairs(*file_, search, ids);
            } else if (indexed > 0) {
                gather(*file_, search, true, 0, indexed + 1, ids);
            }
        }
        gatherRetold(*file_, search, ids);
    });
    if (!search.text.empty() && !search.meant.empty()) {
        Search byOutcome = search;
        byOutcome.text.clear();
        std::ranges::copy(find(byOutcome), std::back_inserter(ids));
    }
    return trimmedTo(search, std::move(ids));
}

} // namespace standfast
