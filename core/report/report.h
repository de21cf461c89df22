#pragma once

#include "page/page_writer.h"
#include "review/battle_log.h"
#include "review/secrets/campaign_secrets.h"
#include "review/story.h"
#include "story/narrative.h"

namespace standfast {

/// A part of a report that can be left out.
enum class Section : std::uint8_t {
    Turns,
    Notes,
    Photos,
    Forces,
    Charts,
    TurningPoints,
    Aftermath,
    Honours,
    Fairness,
    Maps
};

template <>
inline constexpr auto enumTable<Section> = std::to_array<EnumRow<Section>>({
    {Section::Turns, "turns", translatable("The fighting")},
    {Section::Notes, "notes", translatable("Notes and diary")},
    {Section::Photos, "photos", translatable("Photos")},
    {Section::Forces, "forces", translatable("Forces and losses")},
    {Section::Charts, "charts", translatable("Charts")},
    {Section::TurningPoints, "turning-points", translatable("Turning points")},
    {Section::Aftermath, "aftermath", translatable("Aftermath")},
    {Section::Honours, "awards", translatable("Honours")},
    {Section::Fairness, "fairness", translatable("Were the dice fair?")},
    {Section::Maps, "plans", translatable("Plans and maps")},
});

struct ReportScope {
    int battle = 0;                       ///< 0 for the whole campaign.
    bool notable = false;                 ///< The log leaves out routine results.
    bool undone = false;                  ///< CSV and JSON also hold what was undone.
    std::int64_t mostEntries = maxNumber; ///< A preview stops after so many.
    bool story = false;                   ///< It is told in prose, and not as a log.
    std::set<Section> leftOut;
    Secrets secrets = Secrets::Kept;
    char separator = ','; ///< Of CSV. With a semicolon, the decimal mark is a comma.
    StoryStyle style;
    // For whoever edits a story. Each is called just after what it is given has been written.
    std::function<void(const Paragraph&, PageWriter&)> afterParagraph;
    std::function<void(EntryId, const Paragraph&, PageWriter&)> afterPhoto;

    /// A story has no audit of the dice, and tells its turning points itself. Only a story has honours and plans.
    [[nodiscard]] bool offers(Section section) const {
        return story ? section != Section::Fairness && section != Section::TurningPoints
                     : section != Section::Honours && section != Section::Maps;
    }
    [[nodiscard]] bool has(Section section) const { return offers(section) && !leftOut.contains(section); }
    [[nodiscard]] CampaignSecrets campaignSecretsOf(const Session& session) const {
        return secrets == Secrets::Kept ? CampaignSecrets(session) : CampaignSecrets();
    }
};

/// Refuses a battle that is not there.
std::vector<Battle> battlesIn(const CampaignFile& file, const ReportScope& scope);

void writeReport(const Session& session, const ReportScope& scope, PageWriter& page, const Progress& progress = {});
void writeFairness(const DiceTally& tally, const PageColours& colours, PageWriter& page);
/// A row for each result, and one for each entry that has none.
void writeCsv(const Session& session, const ReportScope& scope, std::ostream& out, const Progress& progress = {});
void writeJson(const Session& session, const ReportScope& scope, std::ostream& out, const Progress& progress = {});

/// The endings of the files that `exportTo` writes.
inline constexpr std::array<std::string_view, 5> exportFormats{"html", "md", "bbcode", "csv", "json"};
/// Nothing for an ending that holds data, and not pages.
std::optional<PageWriter::Format> pageFormatOf(std::string_view ending);

/// Refuses an unknown format before it writes anything. Markdown's pictures go into `store`, if there is one.
void exportTo(std::ostream& out, std::string_view format, const Session& session, const ReportScope& scope,
              const Progress& progress = {}, PictureStore* store = nullptr);

} // namespace standfast
