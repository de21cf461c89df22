#include "story/tallies.h"

#include "campaign/queries/participation.h"
#include "story/blows.h"

namespace standfast {

Tallies talliesOf(const Session& session, const std::vector<Battle>& battles, const Progress& progress) {
    Tallies tallies;
    for (const Battle& battle : battles) {
        const BattleLog log(session, battle);
        Situation ending = log.opening();
        log.forEach([&](const Entry& entry, const Situation& before, const Situation& after) {
            progress(entry.headline.id - battles.front().first, battles.back().last - battles.front().first);
            ending = after;
            for (const EntryIndexRow& row : indexRowsOf(entry, before.state(), after)) {
                Tally& tally = tallies[row.who];
                tally.lost += row.losses;
                if (!entry.headline.replaced) {
                    tally.tests += static_cast<int>(row.tested);
                    tally.routs += static_cast<int>(row.routed);
                    tally.rallies += static_cast<int>(row.rallied);
                }
            }
            for (const Blow& blow : blowsIn(entry, before, after)) {
                tallies[blow.by].inflicted += blow.lost;
            }
        });
        for (const auto& each : ending.state().roster) {
            if (hasHadAPart(ending, *each)) {
                Tally& tally = tallies[each->id];
                tally.name = each->name;
                tally.side = ending.sideName(each->side);
                ++tally.battles;
            }
        }
    }
    std::erase_if(tallies, [](const auto& each) { return each.second.battles == 0; });
    return tallies;
}

} // namespace standfast
