#include "story/diary_order.h"

#include "base/text.h"
#include "map/calendar.h"

namespace standfast {
namespace {

/// One with no year is taken to be in that of `near`.
std::optional<int> dayOf(const std::string& date, const std::string& near) {
    const std::vector<std::string> words = split(plainWords(date), ' ');
    if (words.size() == 2 && words.front() == translate("day")) {
        return wholeNumber(words.back());
    }
    std::vector<std::string> years = split(plainWords(near), ' ');
    std::erase_if(years, [](const std::string& word) { return word.size() < 3 || !wholeNumber(word); });
    const std::string whole = words.size() == 2 ? date + " " + (years.empty() ? "2000" : years.front()) : date;
    const Result<int> read = attempt([&] { return readDate(whole); });
    return read ? std::optional(*read) : std::nullopt;
}

/// The battle that an entry of that date comes after, or 0. Where dates do not settle it, that is `follows`.
int battleBefore(const std::string& date, std::optional<int> day, int follows, const std::vector<Battle>& battles) {
    if (!day) {
        return follows;
    }
    int previous = 0;
    for (const Battle& other : battles) {
        if (const auto fought = dayOf(other.card.date, date); fought && *fought < *day) {
            follows = std::max(follows, other.number);
        } else if (fought && *fought > *day) {
            follows = std::min(follows, previous);
        }
        previous = other.number;
    }
    return follows;
}

} // namespace

DiaryOrder diaryOrderOf(const CampaignFile& file, const std::vector<Battle>& battles, EntryId firstFight) {
    std::map<int, std::vector<std::pair<int, EntryId>>> placed; // By the battle before, or 0; each with its day.
    for (const Battle& written : battles) {
        for (const EntryId id :
             file.find({.telling = Telling::AsCorrected, .battle = written.number, .kinds = {EntryKind::Diary}})) {
            const Entry entry = file.entry(id);
            const std::optional<int> day = dayOf(entry.date, written.card.date);
            const EntryId moment = entry.headline.about != 0 ? entry.headline.about : id;
            const bool opens = &written == battles.data() && (moment < firstFight || firstFight == 0);
            const int follows = battleBefore(entry.date, day, opens ? 0 : written.number, battles);
            auto& slot = placed[follows];
            if (!entry.headline.replaced) {
                slot.emplace_back(day.value_or(slot.empty() ? -maxNumber : slot.back().first), id);
            }
        }
    }
    DiaryOrder order;
    for (auto& [battle, entries] : placed) {
        std::ranges::stable_sort(entries, {}, &std::pair<int, EntryId>::first);
        std::ranges::transform(entries, std::back_inserter(battle == 0 ? order.before : order.after[battle]),
                               &std::pair<int, EntryId>::second);
    }
    return order;
}

} // namespace standfast
