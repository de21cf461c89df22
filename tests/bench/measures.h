#pragma once

#include "session/session.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace standfast::bench {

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

/// One column of the results: what was measured, and the figure.
using Figures = std::vector<std::pair<std::string, double>>;

// Each of these takes turns with its baseline, if it has one, so that both meet the same machine.
void measureRolls(Session& session, Figures& figures);
void measureSearches(const Session& session, Figures& figures);
void measureLaunch(const std::filesystem::path& campaign, Figures& figures);
void measureWindow(const std::filesystem::path& campaign, Figures& figures);

/// In milliseconds, the median for a group of fifty.
double groupOddsTime();

} // namespace standfast::bench
