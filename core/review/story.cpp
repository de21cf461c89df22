#include "review/story.h"

#include "base/text.h"
#include "campaign/queries/owed_tests.h"
#include "campaign/queries/participation.h"
#include "narration/result_text.h"

namespace standfast {
namespace {

/// Watches a battle for the moments that mattered.
class TurningPointFinder {
public:
    explicit TurningPointFinder(bool seesAll) : seesAll_(seesAll) {}

    void see(const Entry& entry, const Situation& after) {
        const Headline& headline = entry.headline;
        for (const TestResult& result : headline.replaced ? std::vector<TestResult>() : entry.results) {
            if (hasTag(result.tags, Tag::Rout)) {
                once(headline, {},
                     {.title = translate("First to break"),
                      .text = result.text,
                      .kind = Kind::FirstRout,
                      .who = result.who});
            }
            constexpr double unlikely = 0.2;
            if (const Chance* chance = result.chance(); chance != nullptr && chance->share <= unlikely &&
                                                        !result.has(Tag::Order) &&
                                                        (result.who || result.side.empty())) {
                upsets_.emplace(chance->share,
                                TurningPoint{headline.id, headline.turn, translate("Against the odds"),
                                             translate("{}: the chance was {}", result.text, chanceInWords(result)),
                                             Tone::Caution, Kind::Upset, result.who});
                if (upsets_.size() > mostUpsets) {
                    upsets_.erase(std::prev(upsets_.end()));
                }
            }
        }
        const bool hurts = holdsEvent<FieldSet, BodyFieldSet, CombatantRestored>(entry.events);
        if (hurts && !headline.replaced && headline.kind != EntryKind::Turn) {
            for (const Side& side : after.state().sides) {
                seeSide(headline, after, side);
            }
        }
    }

    std::vector<TurningPoint> finish() {
        for (auto& each : upsets_) {
            found_.push_back(std::move(each.second));
        }
        std::ranges::stable_sort(found_, {}, &TurningPoint::entry);
        return std::move(found_);
    }

private:
    using Kind = TurningPoint::Kind;
    static constexpr std::size_t mostUpsets = 3;

    void seeSide(const Headline& headline, const Situation& after, const Side& side) {
        if (const auto [left, onTheTable, start] = sideStrength(after, side.id); start > 0 && 2 * left <= start) {
            once(headline, side.id,
                 {.title = translate("Half strength"),
                  .text = translate("{}: down to {} of {}", side.name, left, start),
                  .kind = Kind::HalfStrength,
                  .side = side.name});
        }
        for (const Combatant* member : representativesOf(after, side.id)) {
            const Scope scope = after.scopeOf(*member);
            for (const ConditionalText& note : scope.rules->sideNotes) {
                if (!note.turningPoint.empty() && (seesAll_ || !note.goesByTotals()) && holds(note.when, scope)) {
                    once(headline, side.id,
                         {.title = capitalised(renderText(note.turningPoint, scope)),
                          .text = side.name + ": " + renderText(note.text, scope),
                          .kind = Kind::OfItsRules,
                          .side = side.name});
                }
            }
        }
    }

    void once(const Headline& headline, SideId side, TurningPoint point) {
        if (told_.emplace(point.kind, side).second) {
            point.entry = headline.id;
            point.turn = headline.turn;
            point.tone = Tone::Bad;
            found_.push_back(std::move(point));
        }
    }

    bool seesAll_;
    std::set<std::pair<Kind, SideId>> told_;
    std::multimap<double, TurningPoint> upsets_;
    std::vector<TurningPoint> found_;
};

} // namespace

Story storyOf(const BattleLog& log, const Progress& progress) {
    const Battle& battle = log.battle();
    Story story{.battle = battle};
    const Situation opening = log.opening();
    story.turns.push_back({opening.state().turn.number, battle.first, opening});
    TurningPointFinder watcher(!log.keepsSecrets());
    EndOfFighting end;
    log.forEach([&](const Entry& entry, const Situation& before, const Situation& situation) {
        const Headline& headline = entry.headline;
        progress(headline.id - battle.first, battle.last - battle.first);
        for (const TestResult& result : headline.replaced ? std::vector<TestResult>() : entry.results) {
            story.dice.add(result, situation.rulesInUse(result.rules).get());
        }
        if (end.isPast(entry, before, situation) || headline.about != 0) {
            return;
        }
        watcher.see(entry, situation);
        TurnEnd reached{situation.state().turn.number, headline.id, situation};
        (reached.turn == story.turns.back().turn ? story.turns.back() : story.turns.emplace_back()) =
            std::move(reached);
    });
    story.turningPoints = watcher.finish();
    return story;
}

DiceTally diceOf(const Session& session, const Progress& progress) {
    DiceTally tally;
    for (const Battle& battle : session.file().battles()) {
        tally.add(storyOf(BattleLog(session, battle),
                          {[&](double /*share*/) { progress(battle.first, session.head().entry); }})
                      .dice);
    }
    return tally;
}

} // namespace standfast
