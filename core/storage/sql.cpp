#include "storage/sql.h"

#include "base/result.h"
#include "base/text.h"

#include <spdlog/spdlog.h>
#include <sqlite3.h>

namespace standfast {

void explain(const SQLite::Exception& failure, const std::filesystem::path& path) {
    const std::string file = utf8(path);
    spdlog::error("SQLite error {} on {}: {}", failure.getExtendedErrorCode(), file, failure.what());
    if (failure.getExtendedErrorCode() == SQLITE_READONLY_DBMOVED) {
        breakDown(
            "{} has been moved or removed, so nothing was saved. Put it back, or save a copy and play on in that.",
            file);
    }
    constexpr unsigned primary = 0xFF;
    switch (static_cast<unsigned>(failure.getErrorCode()) & primary) {
    case SQLITE_NOTADB:
        refuseForeign(path);
    case SQLITE_CORRUPT:
    case SQLITE_ERROR:
        refuseDamaged(path, capitalised(failure.what()) + ".");
    case SQLITE_FULL:
        breakDown("The disk that holds {} is full, so nothing was saved. Free some space and try again.", file);
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        breakDown("Another program is holding {}. Let it finish, and try again.", file);
    case SQLITE_READONLY:
    case SQLITE_PERM:
    case SQLITE_CANTOPEN:
        breakDown(
            "{} or its folder is read-only or out of reach. Allow writing to both, or use a copy in another folder.",
            file);
    default:
        breakDown("{} could not be read or written ({}). Check its drive, and try again.", file, failure.what());
    }
}

void refuseDamaged(const std::filesystem::path& path, std::string_view cause) {
    refuse("{} is damaged, and has been left as it is. {} Open a copy of it from before the damage.", utf8(path),
           cause);
}

void refuseForeign(const std::filesystem::path& path) {
    refuse("{} is not a Standfast campaign, and has been left as it is. Choose a campaign file, or start a new one.",
           utf8(path));
}

} // namespace standfast
