#include "platform/files.h"

#include "base/result.h"
#include "base/text.h"
#include "platform/disk.h"

#include <algorithm>
#include <chrono>
#include <fstream>
#include <random>

namespace standfast {

void refuseHeld(const std::filesystem::path& path) {
    throwIoError("Another program is holding {}. Close it there or let it finish, and try again.", utf8(path));
}

std::string readPlayersFile(const std::filesystem::path& path, std::size_t most) {
    requireFree(path);
    auto bytes = readFile(path, most);
    if (!bytes) {
        refuse("{} cannot be read. Check that it is there, and is a file.", inQuotes(utf8(path)));
    }
    return std::move(*bytes);
}

void requireFree(const std::filesystem::path& path) {
    if (!waitUntilFree(path, FileUse::Reading)) {
        refuseHeld(path);
    }
}

std::filesystem::path draftBeside(const std::filesystem::path& path) {
    if (!canNameFile(path.filename())) {
        refuse("Windows does not allow a file to be called {}. Choose another name, with none of < > : \" | ? *.",
               inQuotes(utf8(path.filename())));
    }
    std::error_code failure;
    const std::filesystem::path folder = absolutePath(path).parent_path();
    if (!path.has_filename() || !std::filesystem::is_directory(folder, failure)) {
        refuse("There is no folder {}. Make it first, or choose another place.", utf8(folder));
    }
    clearOldDrafts(folder);
    return folder / fmt::format(".standfast-{:08x}.part", std::random_device()());
}

void writeFile(const std::filesystem::path& path, const std::function<void(std::ostream&)>& write) {
    std::error_code failure;
    if (std::filesystem::exists(path, failure) && !std::filesystem::is_regular_file(path, failure)) {
        refuse("{} is a folder or a device. Give the name of a file.", utf8(path));
    }
    requireFree(path);
    if (readFile(path, 16).value_or("").starts_with("SQLite format 3")) {
        refuse("{} is a game or another database, and would be lost. Choose another name.", utf8(path));
    }
    using std::filesystem::perms;
    const std::filesystem::file_status was = std::filesystem::status(path, failure);
    const bool replacing = std::filesystem::exists(was);
    if (replacing && (was.permissions() & perms::owner_write) == perms::none) {
        throwIoError("{} is read-only. Allow writing to it, or choose another name.", utf8(path));
    }
    const std::filesystem::path target = replacing ? resolvedPath(path) : path;
    const std::filesystem::path draft = draftBeside(target);
    try {
        std::ofstream file(draft, std::ios::binary);
        if (file) {
            write(file);
            file.close();
        }
        if (file) {
            flushToDisk(draft);
            if (replacing) {
                std::filesystem::permissions(draft, was.permissions(), failure);
            }
            failure = moveOver(draft, target);
        }
        if (failure == std::errc::device_or_resource_busy) {
            refuseHeld(path);
        }
        if (!file || failure) {
            throwIoError("{} could not be written. Check that its folder allows writing and that the disk has room.",
                         utf8(path));
        }
    } catch (...) {
        removeFile(draft);
        throw;
    }
}

void clearOldDrafts(const std::filesystem::path& folder) {
    namespace fs = std::filesystem;
    const auto longAgo = fs::file_time_type::clock::now() - std::chrono::minutes(5);
    std::error_code failure;
    for (fs::directory_iterator file(folder, failure), end; !failure && file != end; file.increment(failure)) {
        const std::string name = utf8(file->path().filename());
        std::error_code gone;
        if (name.starts_with(".standfast-") && (name.ends_with(".part") || name.ends_with(".part-journal")) &&
            fs::last_write_time(file->path(), gone) < longAgo && !gone) {
            removeFile(file->path());
        }
    }
}

std::optional<std::int64_t> lastWritten(const std::filesystem::path& path) {
    using namespace std::chrono;
    std::error_code failure;
    const auto written = std::filesystem::last_write_time(path, failure);
    if (failure) {
        return std::nullopt;
    }
    const auto age = std::filesystem::file_time_type::clock::now() - written;
    return duration_cast<seconds>(system_clock::now().time_since_epoch() - age).count();
}

} // namespace standfast
