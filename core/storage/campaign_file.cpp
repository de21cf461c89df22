// Making, opening, locking and copying the file.
#include "storage/campaign_file.h"

#include "base/result.h"
#include "base/text.h"
#include "platform/disk.h"
#include "platform/files.h"
#include "storage/format_1.h"
#include "storage/schema.h"
#include "storage/sql.h"

#include <SQLiteCpp/Backup.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include <array>
#include <span>
#include <tuple>

namespace standfast {
namespace {

namespace fs = std::filesystem;

void requireVacant(const fs::path& path) {
    std::error_code ignored;
    if (fs::exists(fs::symlink_status(path, ignored))) {
        refuse("{} already exists, and Standfast never overwrites a file. Choose another name.", utf8(path));
    }
    // SQLite would play it back into the new file.
    if (fs::exists(journalOf(path), ignored)) {
        refuse("{} was left by an earlier game of this name. Choose another name.", utf8(journalOf(path)));
    }
    constexpr std::size_t longestName = 255;
    if (utf8(journalOf(path).filename()).size() > longestName) {
        refuse("The name of the file is too long. Choose a shorter one.");
    }
}

/// Builds a database beside `path` and then gives it that name, so that a failure leaves no half-made campaign.
void buildAt(const fs::path& path, const std::function<void(const std::string& draft)>& fill) {
    requireVacant(path);
    const fs::path draft = draftBeside(path);
    const auto built = attempt([&] {
        explaining(path, [&] {
            const SQLite::Database empty(utf8(draft), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
            fill(utf8(draft));
        });
        if (const std::error_code failure = moveToNewName(draft, path)) {
            requireVacant(path);
            throwIoError("{} could not be made ({}). Choose another name or folder.", utf8(path), failure.message());
        }
        flushToDisk(draft.parent_path());
    });
    removeFile(draft);
    orRefuse(built);
}

/// The system caches the file too.
constexpr std::string_view smallCache = "PRAGMA cache_size = -256";

/// For SQLite to open, once no other program keeps it from doing so.
std::string locationOf(const fs::path& path) {
    // SQLite would quietly open it read-only.
    if (!waitUntilFree(path, FileUse::Writing)) {
        refuseHeld(path);
    }
    return utf8(absolutePath(path));
}

/// Reads the start of a file through SQLite, and gives its result code. On POSIX, closing the file in any other way
/// would let go of every lock that this program's connections hold on it.
int readStart(const fs::path& path, std::span<char> bytes) {
    sqlite3* handle = nullptr;
    int result = sqlite3_open_v2(locationOf(path).c_str(), &handle, SQLITE_OPEN_READONLY, nullptr);
    sqlite3_file* file = nullptr;
    if (result == SQLITE_OK) {
        result = sqlite3_file_control(handle, "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
    }
    if (result == SQLITE_OK) {
        result = file->pMethods->xRead(file, bytes.data(), static_cast<int>(bytes.size()), 0);
    }
    sqlite3_close(handle);
    return result;
}

/// Goes by the header alone: opening someone else's database could roll back or checkpoint its journal.
void requireOurs(const fs::path& path) {
    std::error_code failure;
    const bool there = fs::exists(path, failure);
    if (!there && failure != std::errc::permission_denied) {
        refuse("There is no file {}. Check the name, or start a new game.", utf8(path));
    }
    if (there && !fs::is_regular_file(path, failure)) {
        refuseForeign(path);
    }
    std::array<char, 100> header{};
    const int read = readStart(path, header);
    if (read != SQLITE_OK && read != SQLITE_IOERR_SHORT_READ) {
        throwIoError("{} cannot be read. Check that you are allowed to open it.", utf8(path));
    }
    const auto numberAt = [&](std::size_t offset) {
        std::uint32_t value = 0;
        for (std::size_t index = 0; index < 4; ++index) {
            value = (value << 8U) | static_cast<unsigned char>(header.at(offset + index));
        }
        return value;
    };
    const bool database = std::string_view(header.data(), header.size()).starts_with("SQLite format 3");
    if (database && read != SQLITE_OK) {
        refuseDamaged(path, translate("It has been cut short."));
    }
    if (!database || numberAt(68) != applicationId) {
        refuseForeign(path);
    }
    if (numberAt(60) > campaignFormat) {
        refuse("{} was saved by a newer Standfast, and has been left as it is. Update Standfast to open it.",
               utf8(path));
    }
}

} // namespace

fs::path journalOf(const fs::path& campaign) {
    return fs::path(campaign) += "-journal";
}

fs::path unusedPath(const fs::path& folder, const std::string& stem, std::string_view ending) {
    std::error_code ignored;
    fs::path path = folder / pathFromUtf8(stem + std::string(ending));
    for (int copy = 2; fs::exists(path, ignored) || fs::exists(journalOf(path), ignored); ++copy) {
        path = folder / pathFromUtf8(fmt::format("{} {}{}", stem, copy, ending));
    }
    return path;
}

CampaignFile::CampaignFile(const fs::path& path, const std::string& location) {
    explaining(path, [&] { file_ = std::make_unique<Connection>(absolutePath(path), location); });
}

CampaignFile::CampaignFile(CampaignFile&& other) noexcept = default;
CampaignFile& CampaignFile::operator=(CampaignFile&& other) noexcept = default;
CampaignFile::~CampaignFile() = default;

CampaignFile CampaignFile::create(const fs::path& path, const std::string& name) {
    buildAt(path, [&](const std::string& draft) {
        CampaignFile fresh(path, draft);
        // With larger pages, the empty tables are most of a short campaign, and all that is left if it is cut short.
        fresh.file_->db.exec("PRAGMA page_size = 2048");
        fresh.writing([&] {
            createSchema(fresh.file_->db);
            fresh.file_->format = campaignFormat;
            execute(*fresh.file_, "INSERT INTO campaign VALUES (?, 0, 0, '')", {name});
            fresh.sealHead();
        });
    });
    return open(path);
}

CampaignFile CampaignFile::open(const fs::path& path) {
    requireOurs(path);
    CampaignFile opened(path, locationOf(path));
    Connection& file = *opened.file_;
    // With a rollback journal the one file is the whole campaign after every commit, so a plain copy is complete.
    // A large write gathers 1,000 pages, for all the small cache, before it waits for the disk.
    explaining(path, [&] {
        file.db.exec(fmt::format(
            "PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; {}; PRAGMA cache_spill = 1000", smallCache));
    });
    opened.reading([&] {
        opened.requireWhole();
        file.format = static_cast<int>(numberFrom(file, "PRAGMA user_version"));
        for (const char* table : {"rule_text", "entry", "content", "photo", "redo", "checkpoint", "battle_card",
                                  "mention", "entry_text", "batch_pairs"}) {
            if (numberFrom(file, "SELECT 1 FROM sqlite_master WHERE type = 'table' AND name = ?", {table}) == 0) {
                refuseDamaged(path, translate("Its table {} is missing.", table));
            }
        }
    });
    return opened;
}

CampaignFile CampaignFile::openDamaged(const fs::path& path) {
    requireOurs(path);
    CampaignFile opened(path, locationOf(path));
    // The first lets SQLite read a file that is shorter than its header says, and the second keeps it unchanged.
    explaining(path, [&] { opened.file_->db.exec("PRAGMA writable_schema = ON; PRAGMA query_only = ON"); });
    opened.file_->format = static_cast<int>(numberFrom(*opened.file_, "PRAGMA user_version"));
    return opened;
}

CampaignFile CampaignFile::reopened() const {
    CampaignFile second(path(), locationOf(path()));
    execute(*second.file_, smallCache);
    second.file_->format = file_->format;
    return second;
}

const fs::path& CampaignFile::path() const {
    return file_->path;
}

void CampaignFile::copyInto(CampaignFile& copy, const Progress& progress) const {
    explaining(copy.path(), [&] {
        // The lock is let go between steps, so play goes on. SQLite starts again if another program writes.
        constexpr int pagesEachStep = 256;
        SQLite::Backup backup(copy.file_->db, file_->db);
        for (int state = SQLITE_OK; state != SQLITE_DONE; state = backup.executeStep(pagesEachStep)) {
            if (state != SQLITE_OK) {
                explain(SQLite::Exception("locked", state), path());
            }
            progress(backup.getTotalPageCount() - backup.getRemainingPageCount(), backup.getTotalPageCount());
        }
    });
    copy.file_->format = static_cast<int>(numberFrom(*copy.file_, "PRAGMA user_version"));
}

void CampaignFile::copyTo(const fs::path& path, const std::string& name, const Progress& progress) const {
    buildAt(path, [&](const std::string& draft) {
        CampaignFile copy(path, draft);
        copyInto(copy, progress);
        if (copy.name() != name) {
            copy.writing([&] {
                std::ignore = copy.head(); // A head that is damaged must not be given a fresh digest.
                execute(*copy.file_, "UPDATE campaign SET name = ?", {name});
                copy.sealHead();
            });
        }
    });
}

CampaignFile CampaignFile::temporaryCopy(const Progress& progress) const {
    CampaignFile copy(path(), "");
    execute(*copy.file_, smallCache);
    copyInto(copy, progress);
    return copy;
}

void CampaignFile::writeLightly() {
    execute(*file_, "PRAGMA synchronous = OFF");
}

void CampaignFile::dropCache() const {
    sqlite3_db_release_memory(file_->db.getHandle());
}

bool CampaignFile::isOfOlderFormat() const {
    return file_->format < campaignFormat;
}

void CampaignFile::upgrade() {
    const int was = head().format;
    if (was == 1) {
        format1::upgrade(*file_);
    } else if (was < campaignFormat) {
        explaining(path(), [&] { createSchema(file_->db); });
        execute(*file_, "UPDATE campaign SET revision = revision + 1");
    }
    file_->format = campaignFormat;
    sealHead();
}

void CampaignFile::transact(const char* begin, const std::function<void()>& work) const {
    if (sqlite3_get_autocommit(file_->db.getHandle()) == 0) {
        work();
        return;
    }
    execute(*file_, begin);
    const int format = file_->format;
    try {
        work();
        execute(*file_, "COMMIT");
    } catch (...) {
        file_->db.tryExec("ROLLBACK");
        file_->format = format;
        throw;
    }
}

void CampaignFile::writing(const std::function<void()>& work) {
    transact("BEGIN IMMEDIATE", work);
}

void CampaignFile::reading(const std::function<void()>& work) const {
    transact("BEGIN", work);
}

void CampaignFile::keepRules(const std::string& digest, const std::string& text) {
    execute(*file_, "INSERT OR IGNORE INTO rule_text VALUES (?, ?)", {digest, text});
}

std::string CampaignFile::ruleText(const std::string& digest) const {
    Query row(*file_, "SELECT text FROM rule_text WHERE digest = ?", {digest});
    if (!row.next() || digestOf(row.bytes(0)) != digest) {
        refuseDamaged(path(), translate("One of its rule sets is missing or altered."));
    }
    return row.bytes(0);
}

std::vector<std::string> CampaignFile::ruleTexts() const {
    std::vector<std::string> texts;
    for (Query rows(*file_, "SELECT text, digest FROM rule_text"); rows.next();) {
        if (digestOf(rows.bytes(0)) == rows.bytes(1)) {
            texts.push_back(rows.bytes(0));
        }
    }
    return texts;
}

} // namespace standfast
