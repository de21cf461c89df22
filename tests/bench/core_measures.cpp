#include "base/text.h"
#include "bench/measures.h"
#include "campaign/preview.h"
#include "formats/rule_file.h"

#include <SQLiteCpp/SQLiteCpp.h>

namespace standfast::bench {

void measureRolls(Session& session, Figures& figures) {
    SQLite::Database bare(utf8(session.file().path()) + ".bare", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    bare.exec("PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; CREATE TABLE line (text)");
    SQLite::Statement insert(bare, "INSERT INTO line VALUES (zeroblob(800))");
    RandomDice dice(1);
    Series rolls;
    Series commits;
    for (int round = 0; round < 400; ++round) {
        rolls.time(
            [&] { orRefuse(session.perform(TakeTests{.orders = {{.who = CombatantId{1}, .test = "nerve"}}}, dice)); });
        commits.time([&] {
            insert.exec();
            insert.reset();
        });
    }
    figures.insert(figures.end(), {{"a roll, decided and committed, ms", rolls.median()},
                                   {"a bare commit, ms", commits.median()},
                                   {"roll ÷ bare commit", rolls.median() / commits.median()}});
}

void measureSearches(const Session& session, Figures& figures) {
    // What a player types on the way to a name, a common word, a rare phrase, and something that is not there.
    Series each;
    for (const std::string whole : {"béarn", "retreat", "ford 417.", "zeppelin"}) {
        for (std::size_t length = 1; length <= whole.size(); ++length) {
            const Search search{.text = whole.substr(0, length), .most = 60, .newest = true};
            Series times;
            for (int round = 0; round < 9 && isUtf8(search.text); ++round) {
                times.time([&] {
                    for (const EntryId id : session.file().find(search)) {
                        std::ignore = session.file().headlines(id, id);
                    }
                });
            }
            if (isUtf8(search.text)) {
                each.add(times.median());
            }
        }
    }
    figures.insert(figures.end(), {{"first page of a search, median, ms", each.median()},
                                   {"first page of the slowest search, ms", each.at(1)}});
}

double groupOddsTime() {
    const Rules rules = loadRules(ruleSource("bottle"), "");
    Muster muster;
    TakeTests tests{.together = true};
    for (int man = 0; man < 50; ++man) {
        muster.combatants.push_back(
            {"Man",
             "Side",
             rules,
             {{"bottle", man % 6}, {"leader", man == 3}, {"military", true}, {"group", "Company"}}});
        tests.orders.push_back({.who = CombatantId{man + 1}, .test = "nerve", .given = {{"shots", 3}}});
    }
    TypedDice none({});
    const Situation situation = std::get<Decided>(decide({}, muster, none)).after;
    Series times;
    for (int round = 0; round < 21; ++round) {
        times.time([&] { previewOf(situation, tests); });
    }
    return times.median();
}

} // namespace standfast::bench
