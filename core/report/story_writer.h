#pragma once

#include "report/report.h"
#include "story/diary_order.h"

namespace standfast {

/// Writes each battle as a story, with its pictures, and the diary between them.
class StoryWriter {
public:
    StoryWriter(const Session& session, const ReportScope& scope, PageWriter& page, std::vector<Battle> battles)
        : session_(&session), scope_(&scope), page_(&page), battles_(std::move(battles)) {}

    /// Up to its result.
    void writeFight(const BattleLog& log, const Story& story, const Progress& progress);
    /// What came after the fight last written.
    void writeAfterwards();
    /// The last map and the verdict, once the campaign has ended.
    void writeCampaignEnd();

private:
    void write(const Paragraph& paragraph, const std::optional<Chart>& picture = {});
    void writeNotes(const std::vector<EntryId>& ids);
    [[nodiscard]] std::vector<MapView> daysBefore(const State& state) const;
    [[nodiscard]] std::optional<Chart> mapOf(std::span<const MapView> days);

    const Session* session_;
    const ReportScope* scope_;
    PageWriter* page_;
    std::vector<Battle> battles_;
    std::optional<DiaryOrder> diary_;
    const BattleLog* log_ = nullptr; ///< Of the fight last written, which must outlast `writeAfterwards`.
    Paragraph afterwards_;
    std::shared_ptr<const std::string> picture_;
};

} // namespace standfast
