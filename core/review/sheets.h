#pragma once

#include "campaign/situation.h"
#include "review/page_writer.h"

namespace standfast {

/// A rule set for reading: its factors, tables, outcomes and source, with our rulings marked as ours.
/// `brief` leaves out the help, for a sheet at the table. `options` are those that the campaign has set.
void writeRuleSheet(const RuleSet& rules, const Values& options, bool brief, PageWriter& page);
/// Those in the battle, with boxes in which to tick off losses and wounds.
void writeRosterSheet(const std::string& title, const Situation& situation, PageWriter& page);

} // namespace standfast
