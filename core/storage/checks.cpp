// Whether an open campaign file is whole, unaltered and fit to write in.

#include "base/text.h"
#include "storage/campaign_file.h"
#include "storage/sql.h"

#include <sqlite3.h>

namespace standfast {

namespace {

namespace fs = std::filesystem;

/// Each write makes a journal beside the campaign.
bool takesNewFiles([[maybe_unused]] const fs::path& folder) {
    int writable = 1;
#ifndef _WIN32 // There a folder's read-only mark does not mean that.
    sqlite3_vfs* system = sqlite3_vfs_find(nullptr);
    system->xAccess(system, utf8(folder).c_str(), SQLITE_ACCESS_READWRITE, &writable);
#endif
    return writable != 0;
}

} // namespace

void CampaignFile::requireWhole() const {
    // SQLite notices only whole pages that are missing.
    const auto whole =
        static_cast<std::uintmax_t>(numberFrom(*file_, "PRAGMA page_count") * numberFrom(*file_, "PRAGMA page_size"));
    if (std::error_code ignored; fs::file_size(path(), ignored) < whole) {
        refuseDamaged(path(), say("It has been cut short."));
    }
}

void CampaignFile::requireSound(Check check, Progress progress) const {
    sqlite3* handle = file_->db.getHandle();
    sqlite3_db_release_memory(handle); // Pages that were read earlier would hide damage done since.
    const auto cancelled = [](void* listener) {
        return attempt([&] { (*static_cast<Progress*>(listener))(0, 1); }) ? 0 : 1;
    };
    constexpr int stepsBetween = 100'000;
    sqlite3_progress_handler(handle, stepsBetween, cancelled, &progress);
    const auto finding = attempt([&] {
        Query row(*file_, check == Check::Pages ? "PRAGMA quick_check(1)" : "PRAGMA integrity_check(1)");
        return row.next() ? row.text(0) : "ok";
    });
    sqlite3_progress_handler(handle, 0, nullptr, nullptr);
    if (orRefuse(finding) != "ok") {
        refuseDamaged(path(), say("SQLite reports: {}.", replaced(*finding, "\n", " ")));
    }
}

void CampaignFile::requireUnaltered() const {
    for (Query rows(*file_, "SELECT id, digest, search || events || body, kind = 'rewind' OR undo_to = parent FROM "
                            "entry LEFT JOIN content USING (id)");
         rows.next();) {
        if (rows.bytes(1) != digestOf(rows.bytes(2)) || rows.number(3) == 0) {
            refuseDamaged(path(), say("Entry {} is not as it was saved.", rows.number(0)));
        }
    }
    for (Query rows(*file_, "SELECT digest, state FROM checkpoint"); rows.next();) {
        if (rows.bytes(0) != digestOf(rows.bytes(1))) {
            refuseDamaged(path(), say("Its cached state differs from its history."));
        }
    }
    EntryId reached = head().entry;
    for (Query rows(*file_, "SELECT entry FROM redo ORDER BY position DESC"); rows.next(); reached = rows.number(0)) {
        if (displacedBy(rows.number(0)) != reached) {
            refuseDamaged(path(), say("What it would redo does not follow from where it stands."));
        }
    }
}

void CampaignFile::requireWritable() const {
    int moved = 0;
    sqlite3_file_control(file_->db.getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    if (std::error_code ignored; moved != 0 || !fs::exists(path(), ignored)) {
        refuseVanished(path());
    }
    const fs::path folder = pathFromUtf8(sqlite3_db_filename(file_->db.getHandle(), "main")).parent_path();
    if (sqlite3_db_readonly(file_->db.getHandle(), "main") == 1 || !takesNewFiles(folder)) {
        explain(SQLite::Exception("opened read-only", SQLITE_READONLY), path());
    }
    // Some network drives give no sizes at all, and a failure gives the largest.
    constexpr std::uintmax_t roomForOneAction = std::uintmax_t{64} * 1024;
    std::error_code ignored;
    if (const fs::space_info disk = fs::space(folder, ignored);
        disk.capacity > 0 && disk.available < roomForOneAction) {
        explain(SQLite::Exception("no room", SQLITE_FULL), path());
    }
}

bool CampaignFile::isHeld() const {
    file_->db.setBusyTimeout(0);
    const int found = file_->db.tryExec("PRAGMA schema_version");
    file_->db.setBusyTimeout(lockPatienceMs);
    return found == SQLITE_BUSY;
}

} // namespace standfast
