#include "story/battle_facts.h"

#include "base/lookup.h"
#include "base/text.h"
#include "story/phrasebook.h"

namespace standfast {
namespace {

void cast(BattleFacts& facts, CombatantId who, const Situation& situation) {
    if (const Combatant* unit = situation.find(who)) {
        const RuleSet& rules = situation.rules(unit->rules);
        facts.cast[who] = {Phrasebook().unitName(unit->name, rules.individuals), unit->side,
                           takesPluralVerb(situation.scopeOf(*unit)),
                           rules.strength ? std::optional(rules.strength->noun) : std::nullopt};
    }
}

/// A roll, a table's result or a question to an oracle, which a story leaves out unless it has a bookmark.
std::string asideOf(const Entry& entry) {
    std::vector<std::string> texts;
    for (const TestResult& result : entry.results) {
        if (!result.who && result.kind != ResultKind::Initiative && !result.has(Tag::Plan) && !result.has(Tag::Order)) {
            texts.push_back(result.text);
        }
    }
    return paragraphOf(texts);
}

class FactFinder {
public:
    FactFinder(const Session& session, const BattleLog& log, BattleFacts& facts) : facts_(&facts) {
        const CampaignFile& file = session.file();
        for (const EntryId id :
             file.find({.telling = Telling::AsCorrected, .battle = log.battle().number, .kinds = noteKinds})) {
            if (const Headline note = file.headlines(id, id).at(0); note.about != 0 && !note.replaced) {
                if (std::optional<Entry> told = log.told(file.entry(id))) {
                    std::string().swap(told->photo); // Clearing would keep its memory.
                    added_.emplace(note.about, std::move(*told));
                }
            }
        }
    }

    void see(const Entry& entry, const Situation& before, const Situation& after) {
        const Headline& headline = entry.headline;
        if (headline.about != 0) {
            return;
        }
        takeAddedBefore(headline.id);
        const bool past = end_.isPast(entry, before, after);
        if (contains(noteKinds, headline.kind)) {
            keep(entry);
            return;
        }
        marched_ = marched_ || (past && headline.kind == EntryKind::Days);
        facts_->aftermath = marched_ ? facts_->aftermath : after;
        if (facts_->fightingBegan == 0 && after.state().battle.stage != Stage::SettingUp) {
            facts_->fightingBegan = headline.id;
        }
        const int turn = facts_->fightingBegan == 0 ? 0 : headline.turn;
        turn_ = past || after.state().battle.isOver() ? maxNumber : turn;
        if (holdsEvent<MeetingJoined>(entry.events)) {
            facts_->happenings.clear(); // They befell on the march.
        }
        aside_ = {.kind = Happening::Kind::Marked,
                  .entry = headline.id,
                  .turn = headline.turn,
                  .name = past ? "" : asideOf(entry)};
        if (past || headline.kind == EntryKind::Days) {
            return;
        }
        for (Happening& each : happeningsIn(entry, before, after)) {
            for (const CombatantId who : {each.who, each.foe, each.blow.by}) {
                if (!facts_->cast.contains(who)) {
                    cast(*facts_, who, before.find(who) != nullptr ? before : after);
                }
            }
            facts_->happenings.push_back(std::move(each));
        }
    }

    void takeAddedBefore(EntryId id) {
        for (; !added_.empty() && added_.begin()->first < id; added_.erase(added_.begin())) {
            keep(added_.begin()->second);
        }
    }

private:
    void keep(const Entry& note) {
        if (note.headline.replaced || note.isTip || note.portraitOf) {
            return;
        }
        if (note.headline.kind == EntryKind::Bookmark && !aside_.name.empty()) {
            facts_->happenings.push_back(std::exchange(aside_, {}));
        }
        facts_->notes.push_back(
            {note.headline.id, note.headline.kind, turn_, note.headline.kind == EntryKind::Bookmark ? note.note : ""});
    }

    BattleFacts* facts_;
    std::multimap<EntryId, Entry> added_; ///< Later, to the entry of each key.
    EndOfFighting end_;
    Happening aside_; ///< Of the last action.
    int turn_ = 0;
    bool marched_ = false;
};

} // namespace

BattleFacts factsOf(const Session& session, const BattleLog& log, const Story& story, const Progress& progress) {
    const Battle& battle = log.battle();
    const BattleState& now = session.situation().state().battle;
    BattleFacts facts{
        .ending = story.ending(), .aftermath = story.ending(), .isOver = battle.number != now.number || now.isOver()};
    FactFinder finder(session, log, facts);
    log.forEach([&](const Entry& entry, const Situation& before, const Situation& after) {
        progress(entry.headline.id - battle.first, battle.last - battle.first);
        finder.see(entry, before, after);
    });
    finder.takeAddedBefore(maxNumber);
    // Where the winner broke too, it was not that which decided the day.
    std::erase_if(facts.happenings, [&](const Happening& each) {
        return each.kind == Happening::Kind::Break && each.side == battle.card.winner;
    });
    for (const auto& each : facts.ending.state().roster) {
        cast(facts, each->id, facts.ending);
    }
    for (const TurningPoint& point : story.turningPoints) {
        const Side* side = facts.ending.state().sideNamed(point.side);
        // A title of several words is no state that a sentence could take.
        if (point.kind == TurningPoint::Kind::OfItsRules && side != nullptr && wordCount(point.title) == 1) {
            facts.happenings.insert(std::ranges::upper_bound(facts.happenings, point.entry, {}, &Happening::entry),
                                    {.kind = Happening::Kind::SideState,
                                     .entry = point.entry,
                                     .turn = point.turn,
                                     .side = side->id,
                                     .name = lowered(point.title)});
        }
    }
    return facts;
}

} // namespace standfast
