// Checking a campaign file, and getting a game out of one that is damaged or out of reach.

#include "base/text.h"
#include "campaign/soundness.h"
#include "session/session.h"

namespace standfast {

std::vector<std::string> Session::verify() const {
    const auto checked = attempt([&] {
        file_.reading([&] {
            file_.requireSound();
            Situation replayed;
            for (EntryId id = 1, count = file_.head().count; id <= count; ++id) {
                if (const Entry entry = file_.entry(id); !entry.headline.undone) {
                    replay(replayed, entry);
                }
            }
            if (replayed.state() != file_.stateAt(file_.head().entry)) {
                refuseDamaged(file_.path(), say("Its cached state differs from its history."));
            }
        });
    });
    return checked ? std::vector<std::string>() : std::vector{checked.error().message};
}

Result<Session> Session::recover(const std::filesystem::path& damaged, const std::filesystem::path& to,
                                 const Progress& progress) {
    return attempt([&] {
        const CampaignFile wreck = CampaignFile::openWreck(damaged);
        std::optional<Session> fresh =
            orRefuse(create(to, shortened(attempt([&] { return wreck.name(); }).value_or(""), maxLineLength)));
        const auto copied = fresh->inBulk([&] { fresh->copyHistory(wreck, progress); });
        if (!copied || fresh->head_.count == 0) {
            fresh.reset();
            std::error_code ignored;
            std::filesystem::remove(to, ignored);
            orRefuse(copied);
            refuse("None of the history in {} can be read. Restore a backup, or open another copy.", utf8(damaged));
        }
        return std::move(*fresh);
    });
}

void Session::copyHistory(const CampaignFile& wreck, const Progress& progress) {
    const EntryId expected = attempt([&] { return wreck.head().count; }).value_or(maxNumber);
    EntryId standing = 0;
    // Each entry builds on those before it, so the first that is lost ends the history.
    for (EntryId id = 1;; ++id) {
        progress(id, expected);
        auto entry = attempt([&] { return wreck.entry(id); });
        if (!entry || entry->parent >= id) {
            break;
        }
        auto after = attempt([&] {
            Situation next = load(entry->parent);
            next.replay(entry->events);
            learnRules(next, wreck);
            requireSound(next);
            return next;
        });
        if (!after) {
            break;
        }
        if (entry->headline.kind != EntryKind::Rewind && entry->parent != head_.entry) {
            file_.moveHead(entry->parent);
            catchUp();
        }
        commit(*entry, std::move(*after));
        standing = entry->headline.undone ? standing : id;
    }
    file_.moveHead(standing);
    catchUp();
}

Result<bool> Session::carryOnIn(const std::filesystem::path& path, const std::string& name) {
    return attempt([&] {
        const bool whole = attempt([&] {
                               file_.requireSound();
                               return file_.head().count >= head_.count;
                           }).value_or(false);
        if (whole) {
            file_.copyTo(path, name);
        }
        Session next = orRefuse(whole ? open(path, clock_) : create(path, name, clock_));
        if (!whole) {
            const State& state = situation_.state();
            Entry entry{.headline = {.battle = state.battle,
                                     .turn = state.turn,
                                     .kind = EntryKind::Setup,
                                     .text = say("Carried on from {}", decodeText(utf8(file_.path().filename()))),
                                     .detail = say("Its history could not be read")},
                        .time = clock_(),
                        .events = {StateRestored{state}, BattleDescribed{state.battle, state.card}}};
            next.transact([&] { next.commit(entry, situation_); });
        }
        next.backups_ = backups_;
        *this = std::move(next);
        return whole;
    });
}

Result<void> Session::reconnect() {
    return attempt([&] {
        Session next = orRefuse(open(file_.path(), clock_));
        next.file_.requireWritable();
        // Only a write shows that writing works again.
        next.transact([&] {
            next.file_.moveHead(next.file_.head().entry);
            next.catchUp();
        });
        next.backups_ = backups_;
        *this = std::move(next);
    });
}

Result<void> Session::branch(EntryId at, const std::filesystem::path& path, const std::string& name,
                             const Progress& progress) const {
    return attempt([&] {
        file_.copyTo(path, oneLine(name, say("name of the campaign")), progress);
        if (at != head_.entry) {
            orRefuse(orRefuse(open(path, clock_)).rewind(at));
        }
    });
}

} // namespace standfast
