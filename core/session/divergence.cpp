#include "session/divergence.h"

#include "base/text.h"

namespace standfast {
namespace {

std::string placeOf(const CampaignFile& file, EntryId id) {
    const std::vector<Headline> found = file.headlines(id, id);
    if (found.empty()) {
        return translate("the start of the game");
    }
    return translate("“{}” (battle {}, turn {})", shortened(found[0].text, 70), found[0].battle, found[0].turn);
}

std::string beyond(const CampaignFile& file, EntryId shared) {
    const Head head = file.head();
    const std::string more = head.count == shared ? translate("no more entries")
                                                  : counted(head.count - shared, "{} more entry", "{} more entries");
    return translate("It has {}, and stands at {}.", more, placeOf(file, head.entry));
}

} // namespace

Divergence divergenceOf(const CampaignFile& ours, const CampaignFile& theirs) {
    const EntryId shared = ours.entriesSharedWith(theirs);
    return {shared == 0 ? translate("The two have no history in common.")
                        : translate("The two agree as far as entry {}, {}.", shared, placeOf(ours, shared)),
            beyond(ours, shared), beyond(theirs, shared)};
}

} // namespace standfast
