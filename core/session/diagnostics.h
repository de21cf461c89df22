#pragma once

#include <filesystem>
#include <string_view>

namespace standfast {

/// The platform's usual place for Standfast's logs, or STANDFAST_LOG_DIR. Empty where neither is known.
std::filesystem::path logFolder();
/// The platform's usual place for Standfast's own data, or STANDFAST_DATA_DIR. Empty where neither is known.
std::filesystem::path dataFolder();

/// Sends spdlog's output to a rotating `program`.log in `folder`. Where that cannot be written it goes nowhere:
/// diagnostics must never stop a game, or mix with a script's output.
void startDiagnostics(const std::filesystem::path& folder, std::string_view program);

std::string_view version();

} // namespace standfast
