#pragma once

#include "campaign/model/situation.h"
#include "narration/battle_plan.h"
#include "narration/test_preview.h"
#include "review/secrets/open_game.h"

#include <optional>
#include <string>
#include <vector>

namespace standfast {

/// All that the players are shown. Whatever is not listed here is secret.
struct PlayersView {
    struct Member {
        std::string name;
        std::optional<TonedText> badge;
        std::optional<std::pair<int, int>> strength;
        TonedText action;
        bool gone = false;

        bool operator==(const Member&) const = default;
    };

    struct Force {
        std::string name;
        std::vector<TonedText> notes;
        std::vector<Member> members;
        std::vector<std::string> reserves; ///< Only in a side's view of itself.

        bool operator==(const Force&) const = default;
    };

    struct Result {
        std::optional<CombatantId> who;
        std::string text;
        std::string instruction;
        Tone tone = Tone::Neutral;
        std::optional<RolledDie> die; ///< Where one alone decided it.
        bool followsOn = false;       ///< From the result before.

        bool operator==(const Result&) const = default;
    };

    std::string title; ///< The battle's name, or while it has none the campaign's.
    std::string turn;
    std::vector<std::string> facts; ///< A line of tracks and what is left to draw, and one of what tables gave.
    std::vector<std::string> objectives;
    std::string briefing; ///< Only in a side's view of itself.
    std::string ending;   ///< How the battle ended, once it has.
    std::string dated;    ///< When the last outcome was, and what it took.
    std::vector<Result> results;
    std::vector<Force> sides;
    BattlePlan plan;

    /// A line for each thing that it holds.
    [[nodiscard]] std::vector<std::string> inWords() const;

    bool operator==(const PlayersView&) const = default;
};

/// Follows a campaign on behalf of all the players, or of one side. It plays only what is new since it last looked.
class Onlooker {
public:
    explicit Onlooker(SideId side = {}) : side_(side), secrets_(side) {}

    PlayersView look(const Session& session);
    /// False where what this test needs would tell the players anything. It goes by the last look.
    [[nodiscard]] bool mayShow(const TestPreview& test) const;

private:
    void startAfresh(const Session& session);
    bool catchUp(const Session& session);
    void follow(const Entry& entry, const Situation& before, const Situation& after);

    SideId side_;
    SecretsSoFar secrets_;
    std::optional<OpenGame> game_;
    EntryId reached_ = 0;
    Situation truth_;
    Situation seen_;
    std::optional<Entry> outcome_; ///< The last that they saw.
};

} // namespace standfast
