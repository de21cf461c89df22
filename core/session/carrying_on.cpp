// Playing on after a failure, or in a copy.

#include "base/text.h"
#include "session/session.h"

namespace standfast {

void Session::resumeFrom(const Situation& present, const std::filesystem::path& origin, const std::string& why) {
    const State& state = present.state();
    Entry entry{.headline = {.battle = state.battle,
                             .turn = state.turn,
                             .kind = EntryKind::Setup,
                             .text = say("Carried on from {}", decodeText(utf8(origin.filename()))),
                             .detail = why},
                .parent = head_.entry,
                .time = clock_(),
                .events = {StateRestored{state}, BattleDescribed{state.battle, state.card}}};
    transact([&] { commit(entry, present); });
}

Result<bool> Session::carryOnIn(const std::filesystem::path& path, const std::string& name) {
    return attempt([&] {
        const bool whole = attempt([&] {
                               file_.requireSound(CampaignFile::Check::PagesAndIndexes);
                               return file_.head().count >= head_.count;
                           }).value_or(false);
        if (whole) {
            file_.copyTo(path, name);
        }
        Session next = orRefuse(whole ? open(path, clock_) : create(path, name, clock_));
        if (!whole) {
            next.resumeFrom(situation_, file_.path(), say("Its history could not be read"));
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
