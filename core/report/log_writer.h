#pragma once

#include "report/report.h"

namespace standfast {

/// Writes each battle's turns and aftermath as a log.
class LogWriter {
public:
    /// `reached` is told each entry as it is come to.
    LogWriter(const Session& session, const ReportScope& scope, PageWriter& page, std::function<void(EntryId)> reached)
        : session_(&session), scope_(&scope), page_(&page), reached_(std::move(reached)) {}

    void writeLog(const BattleLog& log);

    /// True once a preview has had all its entries.
    [[nodiscard]] bool isFull() const { return written_ >= scope_->mostEntries; }

private:
    /// Each that stands, with what was added to it later straight after it.
    void forEachOf(const BattleLog& log, bool notable, const BattleLog::Visit& visit);
    void beginSection(const std::string& title);
    void writeLogEntry(const Entry& entry);

    const Session* session_;
    const ReportScope* scope_;
    PageWriter* page_;
    std::function<void(EntryId)> reached_;
    std::int64_t written_ = 0;
    std::int64_t broken_ = 0; ///< How many had been written at the last break between pages.
};

/// A note, a photo or an entry of the diary, unless its section is left out.
void writeNote(const Entry& entry, const ReportScope& scope, PageWriter& page);

/// A row for each result of an aftermath's entry: what it was, the dice, and what came of it.
PageWriter::Rows aftermathRowsOf(const Entry& entry);

} // namespace standfast
