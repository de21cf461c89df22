// Checking a whole campaign file against its own history.

#include "session/session.h"

#include <utility>

namespace standfast {

std::vector<std::string> Session::verify() const {
    const auto checked = attempt([&] {
        file_.reading([&] {
            file_.requireSound(CampaignFile::Check::PagesAndIndexes);
            file_.requireUnaltered();
            Situation replayed;
            EntryId reached = 0;
            for (EntryId id = 1, count = file_.head().count; id <= count; ++id) {
                if (const Entry entry = file_.entry(id); !entry.headline.undone) {
                    if (std::exchange(reached, id) != entry.parent) {
                        refuseDamaged(file_.path(), say("Its history breaks off at entry {}.", id));
                    }
                    replay(replayed, entry);
                }
            }
            if (reached != file_.head().entry || replayed.state() != file_.stateAt(reached)) {
                refuseDamaged(file_.path(), say("Its cached state differs from its history."));
            }
        });
    });
    return checked ? std::vector<std::string>() : std::vector{checked.error().message};
}

} // namespace standfast
