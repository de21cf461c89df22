#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include <filesystem>
#include <string_view>

namespace standfast {

/// Refuses with what a failure of SQLite means for the player.
[[noreturn]] void explain(const SQLite::Exception& failure, const std::filesystem::path& path);
[[noreturn]] void refuseDamaged(const std::filesystem::path& path, std::string_view cause);
[[noreturn]] void refuseForeign(const std::filesystem::path& path);

template <class Work>
auto explaining(const std::filesystem::path& path, const Work& work) {
    try {
        return work();
    } catch (const SQLite::Exception& failure) {
        explain(failure, path);
    }
}

/// A statement with its parameters bound. Players' text reaches SQLite only this way.
template <class... Parameters>
SQLite::Statement query(const SQLite::Database& db, const std::string& sql, const Parameters&... parameters) {
    SQLite::Statement statement(db, sql);
    [[maybe_unused]] int index = 0;
    (statement.bind(++index, parameters), ...);
    return statement;
}

} // namespace standfast
