#pragma once

#include "map/map_view.h"
#include "review/secrets/mask.h"
#include "session/session.h"

#include <optional>
#include <set>

namespace standfast {

/// Keeps out of a report or an export the secrets that outlast a battle: the map, hidden units that have yet to fight,
/// and what has been rolled in secret since the last battle ended.
class CampaignSecrets {
public:
    /// With none kept.
    CampaignSecrets() = default;
    explicit CampaignSecrets(const Session& session);

    [[nodiscard]] const Viewer& reader() const { return reader_; }
    [[nodiscard]] bool keepsAny() const { return keepsMap() || !newcomers_.isEmpty() || !rolls_.empty(); }
    /// Less what tells of those units; nothing if that is all that it does, or if it is such a roll.
    [[nodiscard]] std::optional<Entry> told(Entry entry) const;
    /// True for the marches of an umpire's players. Those of a solo player are his own to tell.
    [[nodiscard]] bool hidesMarches(const Entry& entry) const;

    // The map as it truly is comes out of data altogether.
    [[nodiscard]] State without(State state) const;
    [[nodiscard]] std::vector<Event> without(std::vector<Event> events) const;

private:
    [[nodiscard]] bool keepsMap() const { return reader_.sides.has_value(); }
    void findRollsSinceLastBattle(const Session& session);

    Situation now_;
    Viewer reader_;
    Mask newcomers_;
    int lastBattle_ = maxNumber; ///< The latest that is over.
    EntryId lastFinish_ = maxNumber;
    std::set<EntryId> rolls_;
};

} // namespace standfast
