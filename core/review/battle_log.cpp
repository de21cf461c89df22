#include "review/battle_log.h"
#include "base/text.h"
#include "campaign/queries/secrecy.h"
#include "narration/changes_text.h"

#include <algorithm>
#include <vector>

namespace standfast {

BattleLog::BattleLog(const Session& session, Battle battle, Secrets secrets)
    : session_(&session), battle_(std::move(battle)), opening_(orRefuse(session.situationAsCorrected(battle_.first))),
      retold_(session.retoldForOldStrikes(battle_)),
      lasting_(secrets == Secrets::Kept ? CampaignSecrets(session) : CampaignSecrets()) {
    const Situation& now = session.situation();
    if (secrets == Secrets::Shown || now.state().battle.number != battle_.number || now.state().battle.isOver() ||
        !holdsSecrets(now)) {
        return;
    }
    SecretsSoFar found({});
    forEachAsPlayed(
        [&](const Entry& entry, const Situation& before, const Situation& after) { found.see(entry, before, after); },
        maxNumber);
    open_.emplace(session, opening_, found.maskFor(now), found.lastShown());
}

Situation BattleLog::opening() const {
    return open_ ? open_->situation() : opening_;
}

std::optional<Entry> BattleLog::told(Entry note) const {
    return open_ ? open_->mask().toTell(std::move(note), session_->situation()) : lasting_.told(std::move(note));
}

void BattleLog::forEach(const Visit& visit, EntryId end) const {
    if (!open_) {
        const Visit tell = [&](const Entry& entry, const Situation& before, const Situation& after) {
            if (const std::optional<Entry> told = lasting_.told(entry)) {
                visit(*told, before, after);
            }
        };
        forEachAsPlayed(lasting_.keepsAny() ? tell : visit, end);
        return;
    }
    OpenGame game = *open_;
    Situation seen = game.situation();
    forEachAsPlayed(
        [&](const Entry& entry, const Situation& before, const Situation& after) {
            const std::optional<Entry> told = game.follow(entry, before, after);
            const Situation was = std::exchange(seen, game.situation());
            if (told) {
                visit(*told, was, seen);
            } else if (was.state().roster != seen.state().roster) {
                Entry losses{.headline = entry.headline,
                             .parent = entry.parent,
                             .time = entry.time,
                             .events = eventsBetween(was.state(), seen.state()),
                             .changes = changesBetween(was.state(), seen)};
                losses.headline.kind = EntryKind::Roster;
                losses.headline.text = translate("The roster changed");
                losses.headline.detail = join(losses.changes, "; ");
                losses.headline.tone = Tone::Neutral;
                visit(losses, was, seen);
            }
        },
        end);
}

void BattleLog::forEachAsPlayed(const Visit& visit, EntryId end) const {
    Situation situation = opening_;
    const auto play = [&](const Entry& entry) {
        const Situation before = situation;
        session_->replay(situation, entry);
        visit(entry, before, situation);
    };

    const EntryId asSaved = retold_.empty() ? battle_.last + 1 : retold_.front().headline.id;
    forEachEntry(session_->file(),
                 {.telling = Telling::AsCorrected, .after = battle_.first, .before = std::min(end, asSaved)}, play);
    for (const Entry& entry : retold_) {
        if (entry.headline.id < end && counts(entry.headline.standing)) {
            play(entry);
        }
    }
}

bool EndOfFighting::isPast(const Entry& entry, const Situation& before, const Situation& after) {
    const bool wasOver = before.state().battle.isOver();
    const bool isOver = after.state().battle.isOver();
    const bool fights =
        entry.headline.kind == EntryKind::Turn || std::ranges::any_of(entry.requests, &isOfTheFight) || wasOver;
    inAftermath_ = entry.headline.kind == EntryKind::Aftermath || (inAftermath_ && (isOver || !fights));
    return inAftermath_ || (wasOver && isOver && std::ranges::none_of(entry.requests, &isOfTheFight));
}

void forEachEntry(const CampaignFile& file, Search search, const std::function<void(const Entry&)>& visit) {
    search.most = 500;
    for (std::vector<EntryId> page = file.find(search); !page.empty(); page = file.find(search)) {
        std::vector<Entry> entries;
        // The lock is let go between pages, so that play can go on in another program.
        const auto withPhoto = [](const Entry& entry) { return !entry.photo.empty(); };
        file.reading([&] {
            for (auto id = page.begin(); id != page.end() && (entries.empty() || !withPhoto(entries.back())); ++id) {
                entries.push_back(search.telling == Telling::AsCorrected ? file.action(*id).entry : file.entry(*id));
            }
        });
        std::ranges::for_each(entries, visit);
        search.after = entries.back().headline.id;
    }
}

} // namespace standfast
