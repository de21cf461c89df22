#pragma once

#include "session/session.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace standfast::bench {

/// What a player types on the way to a name, a common word, a rare phrase, and something that is not there.
inline constexpr std::array<std::string_view, 4> searchPhrases{"béarn", "retreat", "ford 417.", "zeppelin"};

/// Readings of one thing.
class Series {
public:
    void add(double reading) { readings_.push_back(reading); }

    /// Adds the milliseconds that `work` takes.
    void time(const std::function<void()>& work) {
        const auto start = std::chrono::steady_clock::now();
        work();
        add(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }

    /// The reading that `share` of them are at or under.
    [[nodiscard]] double at(double share) const {
        std::vector<double> sorted = readings_;
        std::ranges::sort(sorted);
        return sorted.at(static_cast<std::size_t>(std::ceil(share * static_cast<double>(sorted.size()))) - 1);
    }

    [[nodiscard]] double median() const { return at(0.5); }

private:
    std::vector<double> readings_;
};

/// The baseline for anything that saves: one row of an entry's size, with a campaign's journal and durability.
std::function<void()> bareCommitBeside(const std::filesystem::path& campaign);

/// A campaign to measure, and its column of the results.
struct Subject {
    std::string title;
    std::filesystem::path path;
    std::vector<std::pair<std::string, double>> figures;

    void note(const std::string& what, double figure) { figures.emplace_back(what, figure); }
};

/// Notes the median of each subject's series, and then its ratio to the first subject's.
inline void noteMedians(std::vector<Subject>& subjects, const std::string& what, const std::vector<Series>& times) {
    for (std::size_t index = 0; index < subjects.size(); ++index) {
        subjects[index].note(what + ", ms", times[index].median());
        subjects[index].note("… ÷ the first column", times[index].median() / times.front().median());
    }
}

// In these three the subjects take turns with one another and with any baseline, so that all meet the same machine.
void measureLaunches(std::vector<Subject>& subjects);
void measureSearches(std::vector<Subject>& subjects);
void measureRolls(std::vector<Subject>& subjects);
void measureWindow(Subject& subject);

/// In milliseconds, the median for a group of fifty.
double groupOddsTime();
/// In milliseconds, the median for a forecast of one test of the volleys add-on. Throws if the odds are not exact.
double volleyOddsTime(const std::string& test, const Values& given);

/// How the time of a test of many grows with their number. Its campaigns go in `folder`.
std::string growthTable(const std::filesystem::path& folder);
/// Times correcting the first of 500 entries of a battle.
std::string correctionsTable(const std::filesystem::path& folder);
/// Times the map at its limits, and counts the battles of whole campaigns. It needs an application.
std::string mapTable(const std::filesystem::path& folder);

/// Times battles that play themselves, and one move of a general's.
std::string battlesTable(const std::filesystem::path& folder);

} // namespace standfast::bench
