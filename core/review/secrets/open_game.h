#pragma once

#include "review/secrets/mask.h"
#include "session/session.h"

#include <map>
#include <optional>
#include <set>

namespace standfast {

/// What is still secret after some entries of a battle. It must be shown each of them in turn.
class SecretsSoFar {
public:
    explicit SecretsSoFar(SideId viewer) : viewer_(viewer) {}

    void see(const Entry& entry, const Situation& before, const Situation& after);

    [[nodiscard]] Mask maskFor(const Situation& now) const;
    /// The entry after which secret rolls have yet to be shown.
    [[nodiscard]] EntryId lastShown() const { return lastShown_; }

private:
    SideId viewer_;
    EntryId lastShown_ = 0;
    std::set<CombatantId> foundInSecret_;
    std::multimap<CombatantId, std::string> formerNames_; ///< That each had while it was hidden.
};

/// A battle as the players know it: played again without its secret rolls, and without what the unseen have done. As
/// none of that is ever played, none of it can show. Only the losses that the unseen cause are let through.
class OpenGame {
public:
    OpenGame(const Session& session, const Situation& opening, Mask mask, EntryId lastShown)
        : session_(&session), mask_(std::move(mask)), lastShown_(lastShown), known_(mask_.disguised(opening)) {}

    /// Moves on by the next action, which led from `before` to `after` in the true game. Gives it as the players know
    /// it, if they do.
    std::optional<Entry> follow(const Entry& entry, const Situation& before, const Situation& after);

    [[nodiscard]] Situation situation() const { return mask_.without(known_); }
    [[nodiscard]] const Mask& mask() const { return mask_; }

private:
    void takeLosses(const Entry& entry, const Situation& before, const Situation& after);
    void restateForBodies(const Entry& entry, const Situation& before);

    const Session* session_;
    Mask mask_;
    EntryId lastShown_;
    Situation known_;
    bool hasSkipped_ = false;
};

} // namespace standfast
