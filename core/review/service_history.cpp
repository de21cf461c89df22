#include "review/service_history.h"

#include "base/lookup.h"
#include "base/text.h"
#include "campaign/queries/participation.h"
#include "review/story.h"
#include "rulefile/rule_file.h"

#include <algorithm>
#include <ranges>

namespace standfast {
namespace {

/// A choice may have other words for itself as a rank, in its column `as_rank`.
std::string rankInWords(const Variable& field, const Value& rank) {
    const std::string words = asText(valueOf(withId(field.choices, asText(rank))->columns, "as_rank"));
    return words.empty() ? field.describe(rank) : words;
}

using Ending = ServiceHistory::Ending;

/// The campaign's own, or else the built-in one.
const RuleSet& meritRulesOf(const Situation& situation) {
    const auto awards = [](const Rules& addOn) { return addOn->merits() != nullptr; };
    const auto own = std::ranges::find_if(situation.addOns(), awards);
    return own != situation.addOns().end() ? **own : **std::ranges::find_if(builtInAddOns(), awards);
}

void addFacts(Values& facts, const ServiceHistory::Served& served) {
    const ServiceRecord& record = served.record;
    for (const auto& [fact, count] : std::initializer_list<std::pair<RecordFact, std::int64_t>>{
             {RecordFact::Battles, 1},
             {RecordFact::Victories, served.ending == Ending::Won ? 1 : 0},
             {RecordFact::Defeats, served.ending == Ending::Lost ? 1 : 0},
             {RecordFact::Tests, record.tests},
             {RecordFact::Losses, record.losses},
             {RecordFact::Routs, record.routs},
             {RecordFact::Rallies, record.rallies},
             {RecordFact::TimesDestroyed, served.destroyed ? 1 : 0}}) {
        Value& sum = facts[keyOf(fact)];
        sum = static_cast<int>(std::min<std::int64_t>(asNumber(sum) + count, maxNumber));
    }
}

void addMerits(ServiceHistory& history, const Session& session, const Combatant& combatant) {
    const Situation& situation = session.situation();
    const RuleSet& addOn = meritRulesOf(situation);
    const Merits& merits = *addOn.merits();
    const auto award = [&](const Values& facts, const std::string& battle) {
        const Scope scope{.rules = &addOn, .roster = &situation, .self = &combatant, .inputs = &facts};
        for (const Honour& honour : merits.honours) {
            if (honour.eachBattle != battle.empty() && holds(honour.when, scope)) {
                history.honours.push_back({renderText(honour.name, scope), battle});
            }
        }
        return scope;
    };
    Values all{{keyOf(RecordFact::Promotions), combatant.service.promotions}};
    for (const ServiceHistory::Served& served : history.battles) {
        // The present battle counts once it is over, or has a result.
        if (served.battle.number != situation.state().battle.number || situation.state().battle.isOver() ||
            served.battle.card.isDecided()) {
            Values own;
            addFacts(own, served);
            // A first battle with no name of its own goes by that of the game.
            award(own, served.battle.number == 1 && served.battle.card.name.empty() ? session.name()
                                                                                    : served.battle.title());
            addFacts(all, served);
        }
    }
    const Scope scope = award(all, {});
    if (merits.experience) {
        history.experience = numberFrom(merits.experience, scope);
    }
    const RuleSet& rules = situation.rules(combatant.rules);
    if (const Value rank = nextRankOf(rules, combatant); merits.promotionAt && !isBlank(rank)) {
        history.promotionAt = numberFrom(merits.promotionAt, scope);
        const Variable& field = rules.variable(rules.hosting.rankField);
        const auto strength = strengthOf(rules, combatant);
        if (history.experience >= history.promotionAt && !combatant.service.missing &&
            (!strength || strength->first > 0)) {
            history.promotion = field.kind == Kind::Choice ? rankInWords(field, rank)
                                                           : lowered(field.label) + " " + field.describe(rank);
        }
    }
}

/// Each pair that an entry sets against one another.
std::vector<std::pair<CombatantId, CombatantId>> encountersIn(const Entry& entry) {
    std::vector<std::pair<CombatantId, CombatantId>> pairs;
    for (const TestResult& result : entry.results) {
        if (result.who && result.foe) {
            pairs.emplace_back(*result.who, *result.foe);
        }
    }
    for (const TestRequest& request : entry.requests) { // The first release kept only these.
        for (const auto& given : request.given) {
            if (const auto* other = std::get_if<CombatantId>(&given.second); other != nullptr && request.who) {
                pairs.emplace_back(*request.who, *other);
            }
        }
    }
    return pairs;
}

} // namespace

const ServiceBook::Muster& ServiceBook::musterAt(const Session& session, const Battle& battle) {
    auto& [entry, muster] = musters_[battle.number];
    if (entry != battle.last) {
        const Situation then = orRefuse(session.situationAt(battle.last));
        muster.clear();
        for (const auto& each : then.state().roster) {
            if (hasHadAPart(then, *each)) {
                const auto strength = strengthOf(then.rules(each->rules), *each);
                muster[each->id] = {each->side, strength ? std::optional(strength->second) : std::nullopt,
                                    strength && strength->first == 0};
            }
        }
        entry = battle.last;
    }
    return muster;
}

ServiceHistory ServiceBook::historyOf(const Session& session, const std::vector<Battle>& battles,
                                      const Combatant& combatant) {
    const std::vector<ServiceRecord> records = session.file().serviceRecordsOf(combatant.id);
    ServiceHistory history;
    for (const Battle& battle : battles) {
        const Muster& muster = musterAt(session, battle);
        const auto present = muster.find(combatant.id);
        if (present == muster.end()) {
            continue;
        }
        const auto record = std::ranges::find(records, battle.number, &ServiceRecord::battle);
        Ending ending = battle.card.drawn ? Ending::Drawn : Ending::Unknown;
        if (battle.card.winner != SideId{}) {
            ending = battle.card.winner == present->second.side ? Ending::Won : Ending::Lost;
        }
        history.battles.push_back({battle, record != records.end() ? *record : ServiceRecord{battle.number}, ending,
                                   present->second.strength, present->second.destroyed});
    }
    addMerits(history, session, combatant);
    return history;
}

std::map<int, std::vector<std::string>> foesOf(const Session& session, CombatantId who) {
    const Situation& now = session.situation();
    const SideId own = now.state().combatant(who)->side;
    std::map<int, std::vector<std::string>> foes;
    forEachEntry(session.file(),
                 {.telling = Telling::AsCorrected, .who = who, .kinds = {EntryKind::Test, EntryKind::Step}},
                 [&](const Entry& entry) {
                     for (const auto& [one, other] : encountersIn(entry)) {
                         const Combatant* foe = now.find(one == who ? other : one);
                         if ((one == who || other == who) && !entry.headline.replaced && foe != nullptr &&
                             foe->side != own && !contains(foes[entry.headline.battle], foe->name)) {
                             foes[entry.headline.battle].push_back(foe->name);
                         }
                     }
                 });
    return foes;
}

std::optional<Entry> portraitOf(const CampaignFile& file, CombatantId who) {
    const std::vector<EntryId> found = file.find({.who = who, .kinds = {EntryKind::Photo}});
    for (const EntryId id : std::views::reverse(found)) {
        if (Entry entry = file.entry(id); !entry.headline.replaced) {
            return entry;
        }
    }
    return std::nullopt;
}

std::string recordOf(const Situation& situation, const Combatant& combatant,
                     const std::vector<ServiceRecord>& records) {
    ServiceRecord all;
    for (const ServiceRecord& each : records) {
        all = {0, all.tests + each.tests, all.losses + each.losses, all.routs + each.routs, all.rallies + each.rallies};
    }
    const RuleSet& rules = situation.rules(combatant.rules);
    const auto unlessNone = [](auto count, const std::string& words) { return count == 0 ? "" : words; };
    const std::string lost =
        rules.strength ? translate("{} lost", all.losses) : counted(all.losses, "{} wound", "{} wounds");
    return join({counted(battlesFought(situation, combatant), "{} battle", "{} battles"),
                 unlessNone(all.tests, counted(all.tests, "{} test", "{} tests")), unlessNone(all.losses, lost),
                 unlessNone(all.routs, counted(all.routs, "{} rout", "{} routs")),
                 unlessNone(all.rallies, counted(all.rallies, "{} rally", "{} rallies"))},
                " · ");
}

} // namespace standfast
