#pragma once

#include <string_view>
#include <vector>

namespace standfast {

/// A file from resources/, compiled in by embed.cmake. The id is its name without the ending.
struct Embedded {
    std::string_view id;
    std::string_view text;
};

const std::vector<Embedded>& embeddedRules();
const std::vector<Embedded>& embeddedAddOns();
const std::vector<Embedded>& embeddedFormats();
const std::vector<Embedded>& embeddedScenarios();
const std::vector<Embedded>& embeddedCampaigns();
const std::vector<Embedded>& embeddedVocabulary();
const std::vector<Embedded>& embeddedMissions();
const std::vector<Embedded>& embeddedMaps();
const std::vector<Embedded>& embeddedPhrasebooks();

} // namespace standfast
