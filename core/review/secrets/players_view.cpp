#include "review/secrets/players_view.h"
#include "base/lookup.h"
#include "base/text.h"
#include "campaign/queries/bodies.h"
#include "campaign/queries/participation.h"
#include "campaign/queries/secrecy.h"
#include "campaign/queries/victory.h"
#include "narration/entry_text.h"
#include "narration/roster_summary.h"
#include "narration/turn_text.h"
#include "narration/victory_text.h"
#include "review/battle_log.h"

namespace standfast {
namespace {

const std::vector<EntryKind> outcomeKinds{EntryKind::Test, EntryKind::Step, EntryKind::Roll};

void addOutcome(PlayersView& view, const Entry& entry) {
    // A side's own dice, as for a blind, would tell how many reserves it has.
    const bool showsDice =
        std::ranges::none_of(entry.requests, [](const TestRequest& each) { return each.of.level() == Level::Side; });
    const TestResult& first = entry.results.front();
    const std::string detail = first.breakdowns.empty() || !showsDice ? first.title : detailOf(first);
    const bool overruled =
        std::ranges::any_of(entry.results, [](const TestResult& each) { return !each.overruled.empty(); });
    view.dated = join({translate("Turn {}", entry.headline.turn),
                       overruled ? translate("The umpire has overruled the dice") : "",
                       entry.requests.size() <= 1 ? detail : ""},
                      " · ");
    // Of orders that are carried out, the plan shows the moves, and each volley or melee tells what it cost.
    const bool fighting = first.has(Tag::March) && std::ranges::any_of(entry.results, [](const TestResult& each) {
                              return !each.has(Tag::March);
                          });
    for (const TestResult& result : entry.results) {
        if (fighting && (result.has(Tag::March) || (!result.via.empty() && result.tone != Tone::Bad))) {
            continue;
        }
        PlayersView::Result& shown = view.results.emplace_back(PlayersView::Result{.who = result.who,
                                                                                   .text = result.text,
                                                                                   .instruction = result.instruction,
                                                                                   .tone = result.tone,
                                                                                   .followsOn = !result.via.empty()});
        if ((showsDice || result.who) && !result.breakdowns.empty()) {
            const std::vector<RolledDie>& dice = result.breakdowns.back().dice;
            shown.die = dice.size() == 1 && dice.front().outOf == 0 ? std::optional(dice.front()) : std::nullopt;
        }
    }
}

/// A running total of those in sight would be false, and one of them all would tell of the rest. So of what goes by
/// totals only a ruling is shown, once it is both true and borne out by what the players have seen.
std::vector<TonedText> notesOf(const Situation& seen, const Situation& truth, SideId side) {
    std::vector<TonedText> notes = sideNotesOf(seen, side);
    for (const TonedText& note : notesFromTotalsOf(seen, side)) {
        if (note.tone == Tone::Neutral || !contains(notesFromTotalsOf(truth, side), note)) {
            std::erase(notes, note);
        }
    }
    return notes;
}

PlayersView::Force forceOf(const Situation& seen, const Situation& truth, const Side& side, bool own) {
    PlayersView::Force force{side.name, notesOf(seen, truth, side.id)};
    for (const auto& each : seen.state().roster) {
        if (each->side == side.id && each->isOnTheField() && countsForSide(seen, *each)) {
            RosterSummary summary = rosterSummaryOf(seen, *each);
            force.members.push_back(
                {each->name, std::move(summary.badge), summary.strength, std::move(summary.action), summary.gone});
        } else if (each->side == side.id && own && each->service.presence == Presence::Reserve) {
            force.reserves.push_back(each->name);
        }
    }
    return force;
}

} // namespace

std::vector<std::string> PlayersView::inWords() const {
    std::vector<std::string> lines{turn, ending, dated};
    lines.insert(lines.end(), facts.begin(), facts.end());
    lines.insert(lines.end(), objectives.begin(), objectives.end());
    lines.push_back(briefing);
    std::ranges::transform(results, std::back_inserter(lines), &Result::text);
    for (const Force& side : sides) {
        lines.push_back(side.name);
        std::ranges::transform(side.notes, std::back_inserter(lines), &TonedText::text);
        for (const Member& each : side.members) {
            const std::string strength =
                each.strength ? translate("{} of {}", each.strength->first, each.strength->second) : "";
            lines.push_back(
                join({join({each.name, each.badge ? each.badge->text : ""}, " "), each.action.text, strength}, ", "));
        }
        lines.push_back(side.reserves.empty() ? "" : translate("In reserve: {}", join(side.reserves, ", ")));
    }
    std::ranges::move(plan.inWords(), std::back_inserter(lines));
    std::erase(lines, "");
    return lines;
}

void Onlooker::follow(const Entry& entry, const Situation& before, const Situation& after) {
    std::optional<Entry> told = game_->follow(entry, before, after);
    if (!told || entry.headline.secret || !contains(outcomeKinds, entry.headline.kind)) {
        return;
    }
    // What one did while it was hidden is no news once it has been revealed.
    const auto wasUnseen = [&](const std::optional<CombatantId>& who) {
        const Combatant* combatant = who ? after.find(*who) : nullptr;
        return combatant != nullptr && combatant->hidden && combatant->side != side_;
    };
    std::erase_if(told->results, [&](const TestResult& result) { return wasUnseen(result.who); });
    if (!told->results.empty()) {
        outcome_ = std::move(told);
    }
}

void Onlooker::startAfresh(const Session& session) {
    const Situation& now = session.situation();
    Battle battle = session.file().battles().back();
    if (!now.state().battle.hasSecrets && unseenIn(now, side_).empty()) {
        // Then the true game will do, and only its last outcome has to be found.
        constexpr std::int64_t mostLookedAt = 8;
        const std::vector<EntryId> last = session.file().find({.telling = Telling::AsCorrected,
                                                               .kinds = outcomeKinds,
                                                               .after = battle.first,
                                                               .most = mostLookedAt,
                                                               .newest = true});
        battle.first = last.empty() ? battle.last : session.file().entered(last.front()).parent;
    }
    const BattleLog log(session, battle, Secrets::Shown);
    secrets_ = SecretsSoFar(side_);
    log.forEach([&](const Entry& entry, const Situation& before, const Situation& after) {
        secrets_.see(entry, before, after);
    });
    game_.emplace(session, log.opening(), secrets_.maskFor(now), secrets_.lastShown());
    outcome_.reset();
    log.forEach(
        [&](const Entry& entry, const Situation& before, const Situation& after) { follow(entry, before, after); });
}

bool Onlooker::catchUp(const Session& session) {
    const Situation& now = session.situation();
    const Entry entry = session.head().entry == 0 ? Entry() : session.file().entered(session.head().entry);
    if (!game_ || entry.parent != reached_ || entry.headline.id == 0 || entry.replaces != 0 ||
        entry.headline.kind == EntryKind::Rewind ||
        holdsEvent<BattleBegun, SecretsShown, StateRestored>(entry.events)) {
        return false;
    }
    secrets_.see(entry, truth_, now);
    if (secrets_.maskFor(now) != game_->mask()) {
        return false;
    }
    follow(entry, truth_, now);
    return true;
}

PlayersView Onlooker::look(const Session& session) {
    if ((!game_ || reached_ != session.head().entry) && !catchUp(session)) {
        reached_ = -1; // In case the history cannot be read.
        startAfresh(session);
    }
    reached_ = session.head().entry;
    truth_ = session.situation();
    seen_ = game_->situation();
    const State& state = seen_.state();
    std::vector<std::string> tracks = tracksInWords(seen_, {});
    tracks.push_back(movesLeftInWords(seen_));
    tracks.push_back(state.battle.objectives.empty() ? "" : translate("score: {}", scoreInWords(state)));
    for (const Side& side : state.sides) {
        tracks.push_back(
            state.battle.isOver() && hasBroken(truth_, side.id) ? translate("{}: break point reached", side.name) : "");
    }
    PlayersView view{.title = state.battle.card.name.empty() ? session.name() : state.battle.card.name,
                     .turn = join({turnInWords(state), moveInWords(state),
                                   state.battle.isOver() ? winnerInWords(state.battle.card, state) : ""},
                                  " · "),
                     .facts = {capitalised(join(tracks, " · ")), join(turnEventsInWords(state), " · ")}};
    std::erase(view.facts, "");
    for (const Objective& each : state.battle.objectives) {
        view.objectives.push_back(objectiveInWords(each, state));
    }
    view.briefing = side_ == SideId{} ? "" : truth_.state().battle.briefOf(side_).text;
    view.ending = state.battle.isOver() ? resultInWords(state.battle.card, state) : "";
    view.plan = planOfBattle(seen_, PlanFor::Players);
    if (outcome_) {
        addOutcome(view, *outcome_);
    }
    for (const Side& side : state.sides) {
        if (PlayersView::Force force = forceOf(seen_, truth_, side, side.id == side_);
            !force.members.empty() || !force.notes.empty() || !force.reserves.empty()) {
            view.sides.push_back(std::move(force));
        }
    }
    return view;
}

bool Onlooker::mayShow(const TestPreview& test) const {
    const auto isKnown = [&](CombatantId who) {
        const Combatant* seen = seen_.find(who);
        const Combatant* real = truth_.find(who);
        return seen != nullptr && real != nullptr && seen->fields == real->fields;
    };
    const bool groupIsSeen =
        test.test->level != Level::Group || !membersOf(seen_, test.taker.subject().body(), *test.rules).empty();
    return test.test->level != Level::Side && groupIsSeen && !test.test->veiled &&
           (!test.onRoster || isKnown(test.taker.id())) && std::ranges::all_of(test.inputs, [&](const auto& input) {
               const auto* other = std::get_if<CombatantId>(&input.second);
               return other == nullptr || isKnown(*other);
           });
}

} // namespace standfast
