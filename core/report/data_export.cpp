// The history as data. Scripts rely on these columns and keys: add to them, but change none.

#include "base/markup.h"
#include "base/text.h"
#include "campaign/queries/secrecy.h"
#include "narration/entry_text.h"
#include "report/report.h"
#include "storage/entry_json.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <chrono>
#include <functional>
#include <iterator>
#include <tuple>

namespace standfast {
namespace {

using Ordered = nlohmann::ordered_json;

/// The file leaves these out where they are false, and scripts expect them always.
void addFalseFlags(Ordered& entry) {
    const auto forEachIn = [](Ordered& owner, const char* list, const std::function<void(Ordered&)>& visit) {
        if (owner.contains(list)) {
            std::ranges::for_each(owner[list], visit);
        }
    };
    const auto markDie = [](Ordered& die) { die.emplace("typed", false); };
    entry.emplace("together", false);
    forEachIn(entry, "orders", [&](Ordered& request) { forEachIn(request, "kept", markDie); });
    forEachIn(entry, "verdicts", [&](Ordered& result) {
        result.emplace("estimated", false);
        forEachIn(result, "workings", [&](Ordered& roll) { forEachIn(roll, "dice", markDie); });
    });
}

/// The present battle, if it is in `scope` and anything of it is to be left out.
std::optional<BattleLog> battleWithSecrets(const Session& session, const ReportScope& scope) {
    const Battle last = battlesIn(session.file(), scope).back();
    if (scope.secrets == Secrets::Shown || last.number != session.situation().state().battle.number ||
        !holdsSecrets(session.situation())) {
        return std::nullopt;
    }
    BattleLog log(session, last, scope.secrets);
    return log.keepsSecrets() ? std::optional(std::move(log)) : std::nullopt;
}

/// The full log; but of a battle with secrets, only what stands and the players know. `write` is told which.
void forEachExported(const Session& session, const ReportScope& scope, const std::optional<BattleLog>& withSecrets,
                     const Progress& progress, const std::function<void(const Entry&, Secrets)>& write) {
    const CampaignSecrets lasting = scope.campaignSecretsOf(session);
    const auto visit = [&](const Entry& entry, Secrets secrets) {
        if (!lasting.keepsAny()) {
            write(entry, secrets);
        } else if (auto told = lasting.hidesMarches(entry) ? std::nullopt : lasting.told(entry)) {
            told->events = lasting.without(told->events);
            write(*told, Secrets::Kept);
        }
    };
    const Search search{.setAside = scope.undone ? Search::SetAside::Too : Search::SetAside::Usual,
                        .battle = scope.battle};
    forEachEntry(session.file(), search, [&](const Entry& entry) {
        progress(entry.headline.id, session.head().count);
        const bool opens = withSecrets && entry.headline.id == withSecrets->battle().first;
        if (!withSecrets || (entry.headline.battle < withSecrets->battle().number &&
                             (entry.headline.id < withSecrets->battle().first))) {
            visit(entry, Secrets::Shown);
        } else if (const auto told = opens ? withSecrets->told(entry) : std::nullopt) {
            visit(*told, Secrets::Kept);
        }
    });
    if (withSecrets) {
        withSecrets->forEach([&](const Entry& entry, const Situation& /*before*/, const Situation& /*after*/) {
            visit(entry, Secrets::Kept);
        });
    }
}

Situation endingOf(const BattleLog& log) {
    Situation ending = log.opening();
    log.forEach([&](const Entry& /*entry*/, const Situation& /*before*/, const Situation& after) { ending = after; });
    return ending;
}

std::string timeOf(const Entry& entry) {
    using namespace std::chrono;
    const sys_seconds time{seconds(std::clamp<std::int64_t>(entry.time, 0, std::int64_t{1} << 37U))};
    const year_month_day date(floor<days>(time));
    const hh_mm_ss clock(time - floor<days>(time));
    return fmt::format("{}-{:02}-{:02}T{:02}:{:02}:{:02}Z", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()), clock.hours().count(),
                       clock.minutes().count(), clock.seconds().count());
}

std::string yesOrNo(bool flag) {
    return flag ? "yes" : "no";
}

std::vector<std::string> cellsOf(const TestResult& result, char separator) {
    std::vector<std::string> kinds;
    std::vector<std::string> faces;
    std::vector<std::string> factors;
    for (const RolledDie& rolled : result.dice()) {
        kinds.push_back(rolled.die.name());
        faces.push_back(number(rolled.face));
    }
    std::ranges::transform(result.factors, std::back_inserter(factors),
                           [](const Factor& factor) { return factor.label + " " + withSign(factor.value); });
    return {result.who ? idText(*result.who) : "",
            result.name,
            result.side,
            result.rules,
            result.test,
            result.outcome,
            join(kinds, " "),
            join(faces, " "),
            kinds.empty() ? "" : yesOrNo(std::ranges::any_of(result.dice(), &RolledDie::typed)),
            join(factors, "; "),
            result.chance() != nullptr
                ? replaced(fmt::format("{:.4f}", result.chance()->share), ".", separator == ';' ? "," : ".")
                : "",
            result.overruled,
            join(result.rulings, " "),
            result.chance() != nullptr ? yesOrNo(result.estimated) : ""};
}

} // namespace

void writeCsv(const Session& session, const ReportScope& scope, std::ostream& out, const Progress& progress) {
    const auto withSecrets = battleWithSecrets(session, scope);
    const std::vector<std::string> headings =
        split("entry,battle,turn,time,kind,text,detail,changes,undone,replaced,id,name,side,rules,test,outcome,dice,"
              "faces,typed,factors,chance,overruled,rulings,estimated",
              ',');
    out << byteOrderMark << csvRow(headings, scope.separator);
    forEachExported(session, scope, withSecrets, progress, [&](const Entry& entry, Secrets /*secrets*/) {
        const Headline& headline = entry.headline;
        const auto row = [&](const std::string& text, const std::string& detail,
                             const std::vector<std::string>& changes, const std::vector<std::string>& rest) {
            std::vector<std::string> cells{std::to_string(headline.id),
                                           std::to_string(headline.battle),
                                           std::to_string(headline.turn),
                                           timeOf(entry),
                                           keyOf(headline.kind),
                                           text,
                                           detail,
                                           join(changes, "; "),
                                           yesOrNo(headline.undone),
                                           yesOrNo(headline.replaced)};
            cells.insert(cells.end(), rest.begin(), rest.end());
            cells.resize(headings.size());
            out << csvRow(cells, scope.separator);
        };
        if (!isToldByResults(entry)) {
            row(headline.text, headline.detail, entry.changes, {});
        }
        for (const TestResult& result : entry.results) {
            row(result.text, join({entry.reason, detailOf(result)}, " · "), result.changes,
                cellsOf(result, scope.separator));
        }
    });
}

void writeJson(const Session& session, const ReportScope& scope, std::ostream& out, const Progress& progress) {
    const std::vector<Battle> battles = battlesIn(session.file(), scope);
    const auto withSecrets = battleWithSecrets(session, scope);
    const Situation ending = withSecrets ? endingOf(*withSecrets) : orRefuse(session.situationAt(battles.back().last));
    Ordered head{{"format", 1},
                 {"name", session.name()},
                 {"battles", Ordered::array()},
                 {"rules", Ordered::array()},
                 {"state", Ordered::parse(stateToJson(scope.campaignSecretsOf(session).without(ending.state())))}};
    for (const Battle& battle : battles) {
        head["battles"].push_back(
            {{"number", battle.number},
             {"name", battle.card.name},
             {"date", battle.card.date},
             {"notes", withSecrets && &battle == &battles.back() ? "" : battle.card.notes},
             {"ending", battle.card.result},
             {"winner",
              battle.card.winner == SideId{} ? Ordered() : Ordered(session.situation().sideName(battle.card.winner))},
             {"drawn", battle.card.drawn}});
    }
    for (const RulesInUse& used : ending.state().rules) {
        head["rules"].push_back({{"id", used.id}, {"source", ending.rules(used.id).text}});
    }
    std::string opening = head.dump();
    opening.pop_back();
    out << opening << R"(,"entries":[)";
    const char* separator = "\n";
    forEachExported(session, scope, withSecrets, progress, [&](const Entry& entry, Secrets secrets) {
        const Headline& headline = entry.headline;
        Ordered item{{"id", headline.id},
                     {"parent", entry.parent},
                     {"battle", headline.battle},
                     {"turn", headline.turn},
                     {"time", timeOf(entry)},
                     {"kind", keyOf(headline.kind)},
                     {"text", textOf(entry)},
                     {"about", headline.about},
                     {"replaces", entry.replaces},
                     {"replaced", headline.replaced},
                     {"undone", headline.undone},
                     {"secret", headline.secret},
                     {"events", Ordered::parse(secrets == Secrets::Kept ? eventsToJson(entry.events)
                                                                        : session.file().savedEvents(headline.id))}};
        item.update(Ordered::parse(bodyToJson(entry)));
        item.erase("command");
        addFalseFlags(item);
        if (entry.replaces != 0 && entry.changes.empty()) { // Scripts look for all of a revision's changes here.
            for (const TestResult& result : entry.results) {
                std::ranges::for_each(result.changes,
                                      [&](const std::string& line) { item["changes"].push_back(line); });
            }
        }
        if (!entry.photo.empty()) {
            item["photo"] = base64(entry.photo);
        }
        out << std::exchange(separator, ",\n") << item.dump();
    });
    out << "\n]}\n";
}

} // namespace standfast
