#pragma once

#include "campaign/model/entry.h"
#include "campaign/queries/owed_tests.h"
#include "session/session.h"
#include "storage/campaign_file.h"

#include <cstdint>
#include <string>
#include <vector>

namespace standfast {

/// Where a campaign stands, for a player who comes back to it: each line is a heading and its words.
std::vector<std::pair<std::string, std::string>> campaignSummaryOf(const Session& session,
                                                                   const std::vector<SuggestedTest>& owedNow);

/// "Crown 2, Rebels 1, 1 drawn", or nothing while no winner is recorded.
std::string tallyOf(const std::vector<Battle>& battles, const State& state);

/// The newest entry that stands at or before `id`, leaving out what was added later to an earlier one. 0 for none.
EntryId momentAt(const CampaignFile& file, EntryId id);

enum class StepSize : std::uint8_t { Entry, Turn };
/// The moment one stride on from `id`, or one back. It stops at either end.
EntryId momentBeside(const CampaignFile& file, EntryId id, StepSize size, bool onward);

} // namespace standfast
