#pragma once

#include "base/result.h"
#include "storage/campaign_file.h"

namespace standfast {

/// Copies of campaigns, kept in a folder of their own. The newest few of each occasion stay.
class Backups {
public:
    static constexpr std::size_t keptOfEach = 5;
    enum class Occasion : std::uint8_t { Daily, Battle, Upgrade };
    struct Copy {
        std::filesystem::path path;
        std::int64_t time = 0; ///< Seconds since 1970, UTC.
        Occasion occasion = Occasion::Daily;
        std::int64_t begun = 0; ///< Of the campaign. Only its own copies push one out.
    };

    /// With an empty folder it keeps nothing.
    explicit Backups(std::filesystem::path folder = {}) : folder_(std::move(folder)) {}

    /// A daily copy is made only if the last is most of a day old. Refuses if the copy cannot be made.
    void keep(const CampaignFile& file, Occasion occasion, std::int64_t time, const Progress& progress = {}) const;
    /// Newest first. The campaign itself need not be there.
    [[nodiscard]] std::vector<Copy> of(const std::filesystem::path& campaign) const;

private:
    [[nodiscard]] std::filesystem::path folderFor(const std::filesystem::path& campaign) const;

    std::filesystem::path folder_;
};

} // namespace standfast
