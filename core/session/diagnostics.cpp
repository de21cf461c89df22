#include "session/diagnostics.h"

#include "base/text.h"

#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/spdlog.h>

#include <cstdlib>
#include <memory>

namespace standfast {
namespace {

std::filesystem::path folderIn(const char* variable) {
    const char* value = std::getenv(variable);
    return value == nullptr ? "" : value;
}

} // namespace

std::filesystem::path logFolder() {
    if (auto chosen = folderIn("STANDFAST_LOG_DIR"); !chosen.empty()) {
        return chosen;
    }
#if defined(_WIN32)
    const auto home = folderIn("LOCALAPPDATA");
    return home.empty() ? home : home / "Standfast" / "logs";
#elif defined(__APPLE__)
    const auto home = folderIn("HOME");
    return home.empty() ? home : home / "Library" / "Logs" / "Standfast";
#else
    if (const auto state = folderIn("XDG_STATE_HOME"); !state.empty()) {
        return state / "standfast";
    }
    const auto home = folderIn("HOME");
    return home.empty() ? home : home / ".local" / "state" / "standfast";
#endif
}

std::filesystem::path dataFolder() {
    if (auto chosen = folderIn("STANDFAST_DATA_DIR"); !chosen.empty()) {
        return chosen;
    }
#if defined(_WIN32)
    const auto home = folderIn("LOCALAPPDATA");
    return home.empty() ? home : home / "Standfast";
#elif defined(__APPLE__)
    const auto home = folderIn("HOME");
    return home.empty() ? home : home / "Library" / "Application Support" / "Standfast";
#else
    if (const auto data = folderIn("XDG_DATA_HOME"); !data.empty()) {
        return data / "Standfast";
    }
    const auto home = folderIn("HOME");
    return home.empty() ? home : home / ".local" / "share" / "Standfast";
#endif
}

void startDiagnostics(const std::filesystem::path& folder, std::string_view program) {
    constexpr std::size_t bytesEach = std::size_t{1024} * 1024;
    constexpr std::size_t olderFiles = 3;
    auto logger = std::make_shared<spdlog::logger>(std::string(program));
    logger->set_error_handler([](const std::string&) {});
    try {
        if (!folder.empty()) {
            const std::string file = (folder / (std::string(program) + ".log")).string();
            logger->sinks().push_back(
                std::make_shared<spdlog::sinks::rotating_file_sink_mt>(file, bytesEach, olderFiles));
        }
    } catch (const spdlog::spdlog_ex&) {
        logger->set_level(spdlog::level::off);
    }
    logger->flush_on(spdlog::level::info);
    spdlog::set_default_logger(std::move(logger));
    spdlog::info("Standfast {} started", version());
}

std::string_view version() {
    return STANDFAST_VERSION;
}

} // namespace standfast
