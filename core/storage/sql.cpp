#include "storage/sql.h"

#include "base/lookup.h"
#include "base/result.h"
#include "base/text.h"
#include "platform/files.h"
#include "storage/campaign_file.h"

#include <spdlog/spdlog.h>
#include <sqlite3.h>

namespace standfast {

void explain(const SQLite::Exception& failure, const std::filesystem::path& path) {
    const std::string file = utf8(path);
    spdlog::error("SQLite error {} on {}: {}", failure.getExtendedErrorCode(), file, failure.what());
    if (failure.getExtendedErrorCode() == SQLITE_READONLY_DBMOVED) {
        refuseVanished(path);
    }
    constexpr unsigned primary = 0xFF;
    switch (static_cast<unsigned>(failure.getErrorCode()) & primary) {
    case SQLITE_NOTADB:
    case SQLITE_CORRUPT:
        refuseDamaged(path, translate("Part of it is missing or garbled."));
    case SQLITE_CONSTRAINT:
    case SQLITE_MISMATCH:
    case SQLITE_ERROR:
        refuseDamaged(path, capitalised(failure.what()) + ".");
    case SQLITE_FULL:
        throwIoError("The disk that holds {} is full, so nothing more can be saved. Free some space and try again.",
                     file);
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        refuseHeld(path);
    case SQLITE_READONLY:
    case SQLITE_PERM:
    case SQLITE_CANTOPEN:
        throwIoError(
            "{} or its folder is read-only or out of reach. Allow writing to both, or use a copy in another folder.",
            file);
    default:
        throwIoError("{} could not be read or written ({}). Check its drive, and try again.", file, failure.what());
    }
}

void refuseDamaged(const std::filesystem::path& path, std::string_view cause) {
    throw Refusal(
        {Fault::Damage, translate("{} is damaged, and has been left as it is. {} Recover what can be read of it "
                                  "into a new file, or restore a backup.",
                                  utf8(path), cause)});
}

void refuseForeign(const std::filesystem::path& path) {
    refuse("{} is not a Standfast game, and has been left as it is. Choose a game file, or if it was one, "
           "restore a backup of it in the window.",
           utf8(path));
}

void refuseVanished(const std::filesystem::path& path) {
    throwIoError(
        "{} has been moved or removed, so nothing more can be saved in it. Put it back, or carry on in a copy.",
        utf8(path));
}

Connection::Connection(std::filesystem::path file, const std::string& location)
    : path(std::move(file)), db(location, SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX, lockPatienceMs) {
    // Campaigns get passed around, so nothing in one may run as code. We use no triggers or views.
    for (const int feature :
         {SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_TRUSTED_SCHEMA}) {
        sqlite3_db_config(db.getHandle(), feature, 0, nullptr);
    }
    db.exec("PRAGMA fullfsync = ON"); // Without it, macOS leaves a commit in the drive's own cache.
}

Query::Query(Connection& connection, std::string_view sql, const std::vector<Parameter>& parameters)
    : connection_(&connection) {
    explaining(connection.path, [&] {
        auto known = connection.idle.find(sql);
        if (known == connection.idle.end()) {
            known = connection.idle.try_emplace(std::string(sql), connection.db, std::string(sql)).first;
        }
        statement_ = connection.idle.extract(known);
        SQLite::Statement& statement = statement_.mapped();
        int index = 0;
        for (const Parameter& parameter : parameters) {
            std::visit(Overloaded{[&](const Blob& blob) {
                                      statement.bind(++index, blob.bytes.data(), static_cast<int>(blob.bytes.size()));
                                  },
                                  [&](const auto& plain) { statement.bind(++index, plain); }},
                       parameter);
        }
    });
}

Query::~Query() {
    statement_.mapped().tryReset();
    connection_->idle.insert(std::move(statement_));
}

bool Query::next() {
    return explaining(connection_->path, [&] { return statement_.mapped().executeStep(); });
}

std::int64_t Query::number(int column) const {
    return statement_.mapped().getColumn(column).getInt64();
}

std::string Query::bytes(int column) const {
    return statement_.mapped().getColumn(column).getString();
}

std::string Query::text(int column) const {
    std::string text = bytes(column);
    return isUtf8(text) ? text : decodeText(text);
}

std::string Query::wholeRow() const {
    std::string row;
    for (int column = 0; column < statement_.mapped().getColumnCount(); ++column) {
        row += fmt::format("{} ", statement_.mapped().getColumn(column).getType());
        row.append(bytes(column)).push_back('\0');
    }
    return row;
}

std::vector<Parameter> Query::values() const {
    std::vector<Parameter> all;
    for (int index = 0; index < statement_.mapped().getColumnCount(); ++index) {
        const SQLite::Column column = statement_.mapped().getColumn(index);
        if (column.isBlob()) {
            const auto* start = static_cast<const char*>(column.getBlob());
            all.emplace_back(Blob{{start, static_cast<std::size_t>(column.getBytes())}});
        } else {
            all.push_back(column.isInteger() ? Parameter(column.getInt64()) : Parameter(column.getString()));
        }
    }
    return all;
}

std::int64_t numberFrom(Connection& connection, std::string_view sql, const std::vector<Parameter>& parameters) {
    Query row(connection, sql, parameters);
    return row.next() ? row.number(0) : 0;
}

void execute(Connection& connection, std::string_view sql, const std::vector<Parameter>& parameters) {
    Query(connection, sql, parameters).next();
}

} // namespace standfast
