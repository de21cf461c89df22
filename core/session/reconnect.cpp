// Playing on after a failure, or in a copy.

#include "base/text.h"
#include "session/session.h"

namespace standfast {

void Session::resumeFrom(const Situation& present, const std::filesystem::path& origin, const std::string& why) {
    const State& state = present.state();
    Entry entry{.headline = {.battle = state.battle.number,
                             .turn = state.turn.number,
                             .kind = EntryKind::Setup,
                             .text = translate("Carried on from {}", decodeText(utf8(origin.filename()))),
                             .detail = why},
                .parent = head_.entry,
                .time = clock_(),
                .events = {StateRestored{state}, BattleDescribed{state.battle.number, state.battle.card}}};
    transact([&] { commit(entry, present); });
}

const CampaignFile* Session::ownHistory() {
    const auto isSound = [](const CampaignFile& file) {
        return attempt([&] { file.requireSound(CampaignFile::Check::PagesAndIndexes); }).has_value();
    };
    const auto isCurrent = [&](const CampaignFile& file) {
        return attempt([&] { return file.head() == head_; }).value_or(false);
    };
    const CampaignFile* mirrored = mirror_ ? mirror_->historyOf(head_) : nullptr;
    if (mirrored != nullptr && !isSound(*mirrored)) {
        mirrored = nullptr;
    }
    if (mirrored != nullptr && isCurrent(*mirrored)) {
        return mirrored;
    }
    return isSound(file_) && isCurrent(file_) ? &file_ : mirrored;
}

Result<bool> Session::continueInCopy(const std::filesystem::path& path, const std::string& name) {
    return attempt([&] {
        const CampaignFile* history = ownHistory();
        const bool whole = history != nullptr && history->head() == head_;
        if (history != nullptr) {
            history->copyTo(path, name);
        }
        Session next = orRefuse(history != nullptr ? open(path, clock_) : create(path, name, clock_));
        next.backups_ = backups_;
        if (!whole) {
            next.resumeFrom(situation_, file_.path(), translate("Some entries before this could not be read"));
        }
        if (mirror_) {
            next.keepMirror();
        }
        *this = std::move(next);
        return whole;
    });
}

Result<void> Session::reconnect() {
    return attempt([&] {
        reopen();
        file_.requireWritable();
        // Only a write shows that writing works again.
        transact([&] {
            file_.moveHead(file_.head().entry);
            catchUp();
        });
        if (mirror_ && mirror_->hasFailed()) {
            keepMirror();
        }
    });
}

Result<void> Session::branch(EntryId at, const std::filesystem::path& path, const std::string& name,
                             const Progress& progress) const {
    return attempt([&] {
        file_.copyTo(path, oneLine(name, translate("name of the game")), progress);
        if (at != head_.entry) {
            Session copy = orRefuse(open(path, clock_));
            copy.backups_ = backups_;
            orRefuse(copy.rewind(at));
        }
    });
}

} // namespace standfast
