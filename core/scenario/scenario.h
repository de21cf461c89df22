#pragma once

#include "campaign/commands/command.h"
#include "campaign/model/situation.h"

#include <filesystem>
#include <string>
#include <string_view>

namespace standfast {

inline constexpr int scenarioFormat = 1;
inline constexpr std::string_view scenarioEnding = ".scenario";
inline constexpr std::size_t maxScenarioBytes = std::size_t{8} * 1024 * 1024;

/// A battle that is ready to play. docs/programmers/scenario-files.md gives the format of its file.
struct Scenario {
    std::string summary; ///< One line, for the first screen.
    std::string tips;    ///< For the umpire, on how to run it.
    Situation opening;
    SetUpScenario setUp;

    [[nodiscard]] const std::string& name() const { return opening.state().battle.card.name; }
};

/// Refuses a faulty one, with every fault and its line. `origin` names the file in the message.
Scenario readScenario(std::string_view bytes, std::string_view origin);
Scenario loadScenario(const std::filesystem::path& path);

/// The file of a battle that starts as `situation` stands. `name` serves where the battle has none.
std::string scenarioText(const Situation& situation, const std::string& name);
/// The same file under another name.
std::string withScenarioName(const std::string& text, const std::string& name);

} // namespace standfast
