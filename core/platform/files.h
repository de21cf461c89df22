#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <ostream>
#include <string>

namespace standfast {

/// Writes beside `path` and then takes its name, so that a failure or a refusal leaves no half-written file.
void writeFile(const std::filesystem::path& path, const std::function<void(std::ostream&)>& write);

/// As `readFile`, but it refuses one that cannot be read.
std::string readPlayersFile(const std::filesystem::path& path, std::size_t most);

[[noreturn]] void refuseHeld(const std::filesystem::path& path);
/// Refuses a file that another program will not let us read.
void requireFree(const std::filesystem::path& path);

/// An unused name in the folder of `path`, for a file that is still being made.
std::filesystem::path draftBeside(const std::filesystem::path& path);

/// Removes the drafts in `folder` that a crash has left: those that nothing has written to for some minutes.
void clearOldDrafts(const std::filesystem::path& folder);
/// In seconds since 1970, UTC. Nothing where the file is not there.
std::optional<std::int64_t> lastWritten(const std::filesystem::path& path);

} // namespace standfast
