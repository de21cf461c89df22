// Making, opening, locking and copying the file. history.cpp reads and writes the entries.
#include "storage/campaign_file.h"

#include "base/result.h"
#include "base/text.h"
#include "storage/sql.h"

#include <SQLiteCpp/Backup.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include <array>
#include <fstream>
#include <random>

namespace standfast {
namespace {

namespace fs = std::filesystem;

constexpr int applicationId = 0x53744674; // "StFt"
constexpr int fileFormat = 1;
constexpr int lockPatienceMs = 10'000;

constexpr const char* schema = R"(
CREATE TABLE campaign (name TEXT NOT NULL, head INTEGER NOT NULL, revision INTEGER NOT NULL);
CREATE TABLE rule_text (digest TEXT PRIMARY KEY, text TEXT NOT NULL);
CREATE TABLE entry (
    id INTEGER PRIMARY KEY, parent INTEGER NOT NULL, undo_to INTEGER NOT NULL, replaces INTEGER NOT NULL,
    depth INTEGER NOT NULL, stands INTEGER NOT NULL, battle INTEGER NOT NULL, turn INTEGER NOT NULL,
    kind TEXT NOT NULL, tone INTEGER NOT NULL, secret INTEGER NOT NULL, time INTEGER NOT NULL,
    text TEXT NOT NULL, detail TEXT NOT NULL, search TEXT NOT NULL, body TEXT NOT NULL);
CREATE INDEX entry_replaces ON entry (replaces) WHERE replaces > 0;
CREATE TABLE redo (position INTEGER PRIMARY KEY, entry INTEGER NOT NULL);
CREATE TABLE checkpoint (entry INTEGER PRIMARY KEY, state TEXT NOT NULL);
)";

void requireVacant(const fs::path& path) {
    std::error_code ignored;
    if (fs::exists(fs::symlink_status(path, ignored))) {
        refuse("{} already exists, and Standfast never overwrites a file. Choose another name.", utf8(path));
    }
}

/// Builds a database beside `path` and then gives it that name, so that a failure leaves no half-made campaign.
void buildAt(const fs::path& path, const std::function<void(SQLite::Database&)>& fill) {
    requireVacant(path);
    std::error_code failure;
    const fs::path folder = fs::absolute(path, failure).parent_path();
    if (!path.has_filename() || !fs::is_directory(folder, failure)) {
        refuse("There is no folder {}. Make it first, or choose another place.", utf8(folder));
    }
    const fs::path draft = folder / fmt::format(".standfast-{:08x}.part", std::random_device()());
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
    });
    fs::remove(draft, failure);
    orRefuse(built);
}

/// Goes by the header alone: opening someone else's database could roll back or checkpoint its journal.
void requireOurs(const fs::path& path) {
    std::error_code ignored;
    if (!fs::exists(path, ignored)) {
        refuse("There is no file {}. Check the name, or start a new campaign.", utf8(path));
    }
    if (!fs::is_regular_file(path, ignored)) {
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
    if (!std::string_view(header.data(), header.size()).starts_with("SQLite format 3") ||
        numberAt(68) != applicationId) {
        refuseForeign(path);
    }
    if (numberAt(60) > fileFormat) {
        refuse("{} was saved by a newer Standfast, and has been left as it is. Update Standfast to open it.",
               utf8(path));
    }
}

} // namespace

CampaignFile::CampaignFile(fs::path path) : path_(std::move(path)) {
    explaining(path_, [&] {
        db_ = std::make_unique<SQLite::Database>(utf8(path_), SQLite::OPEN_READWRITE, lockPatienceMs);
        // Campaigns get passed around, so nothing in one may run as code. We use no triggers or views.
        for (const int feature :
             {SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_TRUSTED_SCHEMA}) {
            sqlite3_db_config(db_->getHandle(), feature, 0, nullptr);
        }
        // With a rollback journal the one file is the whole campaign after every commit, so a plain copy is complete.
        db_->exec("PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA");
    });
}

CampaignFile::CampaignFile(CampaignFile&& other) noexcept = default;
CampaignFile& CampaignFile::operator=(CampaignFile&& other) noexcept = default;
CampaignFile::~CampaignFile() = default;

CampaignFile CampaignFile::create(const fs::path& path, const std::string& name) {
    buildAt(path, [&](SQLite::Database& db) {
        SQLite::Transaction transaction(db);
        db.exec(
            fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {};{}", applicationId, fileFormat, schema));
        query(db, "INSERT INTO campaign VALUES (?, 0, 0)", name).exec();
        transaction.commit();
    });
    return open(path);
}

CampaignFile CampaignFile::open(const fs::path& path) {
    requireOurs(path);
    std::error_code ignored;
    return CampaignFile(fs::absolute(path, ignored));
}

void CampaignFile::copyTo(const fs::path& path, const std::string& name) const {
    buildAt(path, [&](SQLite::Database& db) {
        reading([&] { SQLite::Backup(db, *db_).executeStep(); });
        query(db, "UPDATE campaign SET name = ?", name).exec();
    });
}

void CampaignFile::transact(const char* begin, const std::function<void()>& work) const {
    explaining(path_, [&] {
        if (sqlite3_get_autocommit(db_->getHandle()) == 0) {
            work();
            return;
        }
        db_->exec(begin);
        try {
            work();
            db_->exec("COMMIT");
        } catch (...) {
            db_->tryExec("ROLLBACK");
            throw;
        }
    });
}

void CampaignFile::writing(const std::function<void()>& work) {
    transact("BEGIN IMMEDIATE", work);
}

void CampaignFile::reading(const std::function<void()>& work) const {
    transact("BEGIN", work);
}

std::string CampaignFile::name() const {
    return explaining(path_, [&] { return decodeText(db_->execAndGet("SELECT name FROM campaign").getString()); });
}

void CampaignFile::keepRules(const std::string& digest, const std::string& text) {
    query(*db_, "INSERT OR IGNORE INTO rule_text VALUES (?, ?)", digest, text).exec();
}

std::string CampaignFile::ruleText(const std::string& digest) const {
    return explaining(path_, [&] {
        auto row = query(*db_, "SELECT text FROM rule_text WHERE digest = ?", digest);
        if (!row.executeStep()) {
            refuseDamaged(path_, say("One of its rule sets is missing."));
        }
        return row.getColumn(0).getString();
    });
}

std::vector<std::string> CampaignFile::faults() const {
    return explaining(path_, [&] {
        std::vector<std::string> found;
        for (auto rows = query(*db_, "PRAGMA integrity_check(10)"); rows.executeStep();) {
            found.push_back(rows.getColumn(0).getString());
        }
        std::erase(found, "ok");
        return found;
    });
}

} // namespace standfast
