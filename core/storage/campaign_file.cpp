// Making, opening, locking and copying the file.
#include "storage/campaign_file.h"

#include "base/files.h"
#include "base/result.h"
#include "base/text.h"
#include "storage/sql.h"

#include <SQLiteCpp/Backup.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include <array>
#include <fstream>

namespace standfast {
namespace {

namespace fs = std::filesystem;

constexpr int applicationId = 0x53744674; // "StFt"
constexpr int fileFormat = 1;
constexpr const char* schema = R"(
CREATE TABLE campaign (name TEXT NOT NULL, head INTEGER NOT NULL, revision INTEGER NOT NULL);
CREATE TABLE rule_text (digest TEXT PRIMARY KEY, text TEXT NOT NULL);
CREATE TABLE entry (
    id INTEGER PRIMARY KEY, parent INTEGER NOT NULL, undo_to INTEGER NOT NULL, replaces INTEGER NOT NULL,
    about INTEGER NOT NULL, depth INTEGER NOT NULL, stands INTEGER NOT NULL, battle INTEGER NOT NULL,
    turn INTEGER NOT NULL, kind TEXT NOT NULL, tone INTEGER NOT NULL, secret INTEGER NOT NULL, time INTEGER NOT NULL,
    text TEXT NOT NULL, detail TEXT NOT NULL, search TEXT NOT NULL);
CREATE TABLE content (id INTEGER PRIMARY KEY, events TEXT NOT NULL, body TEXT NOT NULL, digest TEXT NOT NULL);
CREATE TABLE photo (entry INTEGER PRIMARY KEY, jpeg BLOB NOT NULL);
CREATE TABLE redo (position INTEGER PRIMARY KEY, entry INTEGER NOT NULL);
CREATE TABLE checkpoint (entry INTEGER PRIMARY KEY, state TEXT NOT NULL, digest TEXT NOT NULL);
CREATE TABLE battle_card (
    entry INTEGER PRIMARY KEY, battle INTEGER NOT NULL, name TEXT NOT NULL, date TEXT NOT NULL, notes TEXT NOT NULL,
    result TEXT NOT NULL);
CREATE TABLE mention (
    entry INTEGER, position INTEGER, who INTEGER NOT NULL, side INTEGER NOT NULL, test TEXT NOT NULL,
    outcome TEXT NOT NULL, tested INTEGER NOT NULL, routed INTEGER NOT NULL, rallied INTEGER NOT NULL,
    losses INTEGER NOT NULL, PRIMARY KEY (entry, position)) WITHOUT ROWID;
CREATE INDEX entry_replaces ON entry (replaces) WHERE replaces > 0;
CREATE INDEX entry_about ON entry (about) WHERE about > 0;
CREATE INDEX entry_battle ON entry (battle);
CREATE INDEX entry_openings ON entry (id) WHERE kind = 'turn' AND turn = 1;
CREATE INDEX mention_who ON mention (who);
CREATE VIRTUAL TABLE entry_text USING fts5 (search, content='', columnsize=0, tokenize='trigram case_sensitive 1');
CREATE VIRTUAL TABLE batch_pairs USING fts5 (pairs, content='', columnsize=0, detail=none, tokenize='ascii');
)";

void requireVacant(const fs::path& path) {
    std::error_code ignored;
    if (fs::exists(fs::symlink_status(path, ignored))) {
        refuse("{} already exists, and Standfast never overwrites a file. Choose another name.", utf8(path));
    }
    // SQLite would play it back into the new file.
    if (fs::exists(journalOf(path), ignored)) {
        refuse("{} was left by an earlier campaign of this name. Choose another name.", utf8(journalOf(path)));
    }
    constexpr std::size_t longestName = 255;
    if (utf8(journalOf(path).filename()).size() > longestName) {
        refuse("The name of the file is too long. Choose a shorter one.");
    }
}

/// Builds a database beside `path` and then gives it that name, so that a failure leaves no half-made campaign.
void buildAt(const fs::path& path, const std::function<void(SQLite::Database&)>& fill) {
    requireVacant(path);
    std::error_code failure;
    const fs::path draft = draftBeside(path);
    const auto built = attempt([&] {
        explaining(path, [&] {
            SQLite::Database db(utf8(draft), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
            fill(db);
        });
        // Linking fails if the name has been taken meanwhile. Where there are no links, as on FAT, renaming must do.
        fs::create_hard_link(draft, path, failure);
        if (failure) {
            requireVacant(path);
            fs::rename(draft, path, failure);
        }
        if (failure) {
            breakDown("{} could not be made ({}). Choose another name or folder.", utf8(path), failure.message());
        }
        flushToDisk(draft.parent_path());
    });
    fs::remove(draft, failure);
    orRefuse(built);
}

void setName(const SQLite::Database& db, const std::string& name) {
    SQLite::Statement update(db, "UPDATE campaign SET name = ?");
    update.bind(1, name);
    update.exec();
}

/// Goes by the header alone: opening someone else's database could roll back or checkpoint its journal.
void requireOurs(const fs::path& path) {
    std::error_code failure;
    const bool there = fs::exists(path, failure);
    if (!there && failure != std::errc::permission_denied) {
        refuse("There is no file {}. Check the name, or start a new campaign.", utf8(path));
    }
    if (there && !fs::is_regular_file(path, failure)) {
        refuseForeign(path);
    }
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        breakDown("{} cannot be read. Check that you are allowed to open it.", utf8(path));
    }
    std::array<char, 100> header{};
    file.read(header.data(), header.size());
    const auto numberAt = [&](std::size_t offset) {
        std::uint32_t value = 0;
        for (std::size_t index = 0; index < 4; ++index) {
            value = (value << 8U) | static_cast<unsigned char>(header.at(offset + index));
        }
        return value;
    };
    const bool database = std::string_view(header.data(), header.size()).starts_with("SQLite format 3");
    if (database && !file) {
        refuseDamaged(path, say("It has been cut short."));
    }
    if (!database || numberAt(68) != applicationId) {
        refuseForeign(path);
    }
    if (numberAt(60) > fileFormat) {
        refuse("{} was saved by a newer Standfast, and has been left as it is. Update Standfast to open it.",
               utf8(path));
    }
}

} // namespace

fs::path journalOf(const fs::path& campaign) {
    return fs::path(campaign) += "-journal";
}

CampaignFile::CampaignFile(const fs::path& path) {
    requireOurs(path);
    std::error_code ignored;
    explaining(path, [&] { file_ = std::make_unique<Connection>(fs::absolute(path, ignored)); });
}

CampaignFile::CampaignFile(CampaignFile&& other) noexcept = default;
CampaignFile& CampaignFile::operator=(CampaignFile&& other) noexcept = default;
CampaignFile::~CampaignFile() = default;

CampaignFile CampaignFile::create(const fs::path& path, const std::string& name) {
    buildAt(path, [&](SQLite::Database& db) {
        SQLite::Transaction transaction(db);
        db.exec(
            fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {};{}", applicationId, fileFormat, schema));
        db.exec("INSERT INTO campaign VALUES ('', 0, 0)");
        setName(db, name);
        transaction.commit();
    });
    return open(path);
}

CampaignFile CampaignFile::open(const fs::path& path) {
    CampaignFile opened(path);
    Connection& file = *opened.file_;
    // With a rollback journal the one file is the whole campaign after every commit, so a plain copy is complete.
    explaining(path, [&] { file.db.exec("PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA"); });
    opened.reading([&] {
        opened.requireWhole();
        for (const char* table : {"rule_text", "entry", "content", "photo", "redo", "checkpoint", "battle_card",
                                  "mention", "entry_text", "batch_pairs"}) {
            if (numberFrom(file, "SELECT 1 FROM sqlite_master WHERE type = 'table' AND name = ?", {table}) == 0) {
                refuseDamaged(path, say("Its table {} is missing.", table));
            }
        }
    });
    return opened;
}

CampaignFile CampaignFile::openWreck(const fs::path& path) {
    CampaignFile opened(path);
    opened.wrecked_ = true;
    // The first lets SQLite read a file that is shorter than its header says, and the second keeps it unchanged.
    explaining(path, [&] { opened.file_->db.exec("PRAGMA writable_schema = ON; PRAGMA query_only = ON"); });
    return opened;
}

const fs::path& CampaignFile::path() const {
    return file_->path;
}

void CampaignFile::copyTo(const fs::path& path, const std::string& name, const Progress& progress) const {
    buildAt(path, [&](SQLite::Database& db) {
        // The lock is let go between steps, so play goes on. SQLite starts again if another program writes.
        constexpr int pagesEachStep = 256;
        SQLite::Backup backup(db, file_->db);
        for (int state = SQLITE_OK; state != SQLITE_DONE; state = backup.executeStep(pagesEachStep)) {
            if (state != SQLITE_OK) {
                explain(SQLite::Exception("locked", state), file_->path);
            }
            progress(backup.getTotalPageCount() - backup.getRemainingPageCount(), backup.getTotalPageCount());
        }
        setName(db, name);
    });
}

void CampaignFile::transact(const char* begin, const std::function<void()>& work) const {
    if (sqlite3_get_autocommit(file_->db.getHandle()) == 0) {
        work();
        return;
    }
    execute(*file_, begin);
    try {
        work();
        execute(*file_, "COMMIT");
    } catch (...) {
        file_->db.tryExec("ROLLBACK");
        throw;
    }
}

void CampaignFile::writing(const std::function<void()>& work) {
    transact("BEGIN IMMEDIATE", work);
}

void CampaignFile::reading(const std::function<void()>& work) const {
    transact("BEGIN", work);
}

std::string CampaignFile::name() const {
    Query row(*file_, "SELECT name FROM campaign");
    return row.next() ? shortened(row.text(0), maxLineLength) : "";
}

void CampaignFile::keepRules(const std::string& digest, const std::string& text) {
    execute(*file_, "INSERT OR IGNORE INTO rule_text VALUES (?, ?)", {digest, text});
}

std::string CampaignFile::ruleText(const std::string& digest) const {
    Query row(*file_, "SELECT text FROM rule_text WHERE digest = ?", {digest});
    if (!row.next() || digestOf(row.bytes(0)) != digest) {
        refuseDamaged(path(), say("One of its rule sets is missing or altered."));
    }
    return row.bytes(0);
}

} // namespace standfast
