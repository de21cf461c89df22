#pragma once

#include "storage/campaign_file.h"

#include <map>

namespace standfast {

/// Which entries of the diary come before the first of some battles, and which after each.
struct DiaryOrder {
    std::vector<EntryId> before;
    std::map<int, std::vector<EntryId>> after; ///< By battle.
};

/// An entry stands at its date, where that and the battles' can be read; and otherwise where it was written. None is
/// put inside a battle. `firstFight` is the entry with which the first of them began.
DiaryOrder diaryOrderOf(const CampaignFile& file, const std::vector<Battle>& battles, EntryId firstFight);

} // namespace standfast
