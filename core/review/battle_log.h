#pragma once

#include "review/secrets/campaign_secrets.h"
#include "review/secrets/open_game.h"
#include "session/session.h"

#include <functional>

namespace standfast {

/// Whether a battle that is not over is told with what is still secret in it.
enum class Secrets : std::uint8_t { Kept, Shown };

/// One battle as corrected: each action that counts, once and in its own turn. Whatever tells of a battle reads it
/// here.
class BattleLog {
public:
    using Visit = std::function<void(const Entry& entry, const Situation& before, const Situation& after)>;

    BattleLog(const Session& session, Battle battle, Secrets secrets = Secrets::Shown);

    [[nodiscard]] const Battle& battle() const { return battle_; }
    /// True where anything is being left out.
    [[nodiscard]] bool keepsSecrets() const { return open_.has_value(); }
    [[nodiscard]] Situation opening() const;
    [[nodiscard]] const CampaignSecrets& campaignSecrets() const { return lasting_; }
    /// A note, unless it tells of what is being left out.
    [[nodiscard]] std::optional<Entry> told(Entry note) const;
    /// Oldest first, and as far as the entry before `end`.
    void forEach(const Visit& visit, EntryId end = maxNumber) const;

private:
    void forEachAsPlayed(const Visit& visit, EntryId end) const;

    const Session* session_;
    Battle battle_;
    Situation opening_;
    std::vector<Entry> retold_;    ///< In place of what an earlier release left as it was after a strike.
    std::optional<OpenGame> open_; ///< At its opening.
    CampaignSecrets lasting_;
};

/// Tells the fighting from what came after it. It must be shown each entry of a BattleLog in turn.
class EndOfFighting {
public:
    /// True once the battle is over, but for a last test that was taken late; or from its aftermath on, until the
    /// fighting is taken up again.
    bool isPast(const Entry& entry, const Situation& before, const Situation& after);

private:
    bool inAftermath_ = false;
};

/// Calls `visit` for each entry that `search` finds, oldest first, holding only a page of them at a time.
void forEachEntry(const CampaignFile& file, Search search, const std::function<void(const Entry&)>& visit);

} // namespace standfast
