#include "storage/backups.h"

#include "base/text.h"

#include <fmt/format.h>

#include <array>

namespace standfast {
namespace {

constexpr std::array<std::string_view, 3> occasionNames{"daily", "battle", "upgrade"};

} // namespace

std::filesystem::path Backups::folderFor(const std::filesystem::path& campaign) const {
    std::error_code ignored;
    const auto whole = std::filesystem::weakly_canonical(std::filesystem::absolute(campaign, ignored), ignored);
    return folder_ /
           pathFromUtf8(shortened(decodeText(utf8(whole.stem())), 40) + " " + digestOf(utf8(whole)).substr(8));
}

std::vector<Backups::Copy> Backups::of(const std::filesystem::path& campaign) const {
    std::vector<Copy> copies;
    std::error_code failure;
    for (std::filesystem::directory_iterator file(folderFor(campaign), failure), end;
         !folder_.empty() && !failure && file != end; file.increment(failure)) {
        const std::vector<std::string> parts = split(utf8(file->path().stem()), '-');
        const auto occasion = std::ranges::find(occasionNames, parts.front()) - occasionNames.begin();
        if (occasion < std::ssize(occasionNames) && parts.size() == 3 && file->path().extension() == campaignEnding) {
            copies.push_back({file->path(), std::strtoll(parts.back().c_str(), nullptr, 10),
                              static_cast<Occasion>(occasion), std::strtoll(parts[1].c_str(), nullptr, 10)});
        }
    }
    std::ranges::sort(copies, std::greater(), &Copy::time);
    return copies;
}

void Backups::keep(const CampaignFile& file, Occasion occasion, std::int64_t time, const Progress& progress) const {
    constexpr std::int64_t mostOfADay = std::int64_t{20} * 60 * 60;
    std::vector<Copy> earlier = of(file.path());
    const std::int64_t begun = file.begun();
    std::erase_if(earlier, [&](const Copy& copy) { return copy.occasion != occasion || copy.begun != begun; });
    if (folder_.empty() || file.head().count == 0 ||
        (occasion == Occasion::Daily && !earlier.empty() && std::abs(time - earlier.front().time) < mostOfADay)) {
        return;
    }
    // Copies made in quick succession must still sort in order.
    constexpr std::int64_t minute = 60;
    if (!earlier.empty() && earlier.front().time >= time && earlier.front().time < time + minute) {
        time = earlier.front().time + 1;
    }
    std::error_code ignored;
    const auto folder = folderFor(file.path());
    std::filesystem::create_directories(folder, ignored);
    const auto copy = folder / fmt::format("{}-{}-{}{}", occasionNames.at(static_cast<std::size_t>(occasion)), begun,
                                           time, campaignEnding);
    file.copyTo(copy, file.name(), progress);
    // A damaged campaign must not push the sound copies out. Checking the copy keeps no lock on the campaign.
    const auto check = occasion == Occasion::Daily ? CampaignFile::Check::PagesAndIndexes : CampaignFile::Check::Pages;
    if (!attempt([&] { CampaignFile::open(copy).requireSound(check, progress); })) {
        std::filesystem::remove(copy, ignored);
        progress(0, 1);
        refuseDamaged(file.path(), say("It fails SQLite’s own check."));
    }
    for (std::size_t index = keptOfEach - 1; index < earlier.size(); ++index) {
        std::filesystem::remove(earlier[index].path, ignored);
    }
}

} // namespace standfast
