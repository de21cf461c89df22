#pragma once

#include "narration/narrate.h"
#include "session/corrections/correction.h"

#include <optional>

namespace standfast {

class Session;

/// Plays a battle's actions again, one after another, from some moment. Beside the new game it follows the one that
/// those actions were last played in, as each test is held to the way that it read there.
class Replay {
public:
    Replay(const Session& session, const Situation& start) : session_(&session), now_(start), then_(start) {}
    /// For a game that differs already from the one in which its next action was entered.
    Replay(const Session& session, Situation now, Situation then)
        : session_(&session), now_(std::move(now)), then_(std::move(then)) {}

    [[nodiscard]] const Situation& situation() const { return now_; }
    [[nodiscard]] const Situation& asLastPlayed() const { return then_; }

    /// Those results of the next action whose test the rules called for when it was taken, and no longer do.
    [[nodiscard]] std::vector<const TestResult*> uncalledFor(const Entry& next) const;
    /// The action as it now goes, with its standing. It throws no dice. Refuses where days that passed cannot stand.
    Entry play(const Entry& was);
    /// Passes over one, as if it had not been entered.
    void leaveOut(const Entry& was);
    /// Reads a test afresh, with the umpire's changes. Nothing moves on unless it gives an entry. Refuses bad input.
    Narration amend(const Entry& was, const Correction::Amend& edit, DiceSource& dice);

private:
    /// An action worked out on the new game.
    struct Played {
        Narration told;
        Situation after;
    };

    [[nodiscard]] Draft draftFor(const Entry& was) const;
    [[nodiscard]] Played playAny(const Entry& was) const;
    [[nodiscard]] Played restated(const Entry& was) const;
    [[nodiscard]] Played playCommand(const Entry& was, const Command& command) const;
    [[nodiscard]] Played playAftermath(const Entry& was, Aftermath command, DiceSource& dice) const;
    [[nodiscard]] Played playTests(const Entry& was) const;
    [[nodiscard]] Played take(const Entry& was, const TakeTests& command, DiceSource& dice,
                              TypedDice* corrections = nullptr) const;
    /// With its readings, unless the old game does not bear them out.
    [[nodiscard]] TakeTests heldTestsOf(const Entry& was) const;
    /// True where it was aimed at one who is now not present.
    [[nodiscard]] bool hasLostItsObject(const TestRequest& request, const Entry& was) const;
    /// False where whoever took it has since left the battle, or had not come.
    [[nodiscard]] bool isStillThere(const TestRequest& request, const Entry& was) const;
    Entry keep(const Entry& was, Played played);

    const Session* session_;
    Situation now_;
    Situation then_;
};

} // namespace standfast
