#include "story/battle_prose.h"

#include "base/lookup.h"
#include "base/text.h"
#include "campaign/queries/participation.h"
#include "campaign/queries/programmed.h"
#include "campaign/queries/victory.h"
#include "map/forces.h"
#include "map/map_words.h"
#include "narration/roster_summary.h"
#include "story/phases.h"

#include <ranges>

namespace standfast {
namespace {

/// One side's part in a battle.
struct Army {
    SideId side{};
    std::string name;
    std::vector<CombatantId> units; ///< Those who were there from the start.
    int began = 0;                  ///< Their strength.
    int brought = 0;                ///< With that of all who came later.
    int lost = 0;
    int gone = 0; ///< What was left of those that fled the field or surrendered.
    int members = 0;
    int out = 0;
    std::optional<std::string> noun;
};

std::vector<Army> armiesIn(const BattleFacts& facts, Phrasebook& book) {
    const Situation& ending = facts.ending;
    std::set<CombatantId> latecomers;
    for (const Happening& each : facts.happenings) {
        if (each.kind == Happening::Kind::Arrival) {
            latecomers.insert(each.who);
        }
    }
    std::vector<Army> armies;
    for (const Side& side : ending.state().sides) {
        Army army{side.id, book.sideName(side.name)};
        for (const auto& each : ending.state().roster) {
            if (each->side != side.id || !countsForSide(ending, *each)) {
                continue;
            }
            const auto [left, start] = strengthOf(ending.rules(each->rules), *each).value_or(std::pair(0, 0));
            if (const auto& noun = facts.cast.at(each->id).noun) {
                army.noun = !army.noun || army.noun == noun ? *noun : "";
            }
            if (!latecomers.contains(each->id)) {
                army.units.push_back(each->id);
                army.began += start;
            }
            army.brought += start;
            army.lost += start - left;
            army.gone += isGone(ending, *each) ? left : 0;
            ++army.members;
            army.out += static_cast<int>(isGone(ending, *each) || isBroken(ending, *each));
        }
        if (army.members > 0) {
            armies.push_back(std::move(army));
        }
    }
    return armies;
}

/// Where the map has brought it about; otherwise empty.
std::string siteOf(const BattleFacts& facts) {
    const auto& fought = facts.ending.state().battle.meeting;
    return fought ? whereInWords(viewOf(facts.ending, {}), fought->meeting.at) : "";
}

std::string commanderOf(const BattleFacts& facts, SideId side) {
    const auto& fought = facts.ending.state().battle.meeting;
    const Force* leader = nullptr;
    for (std::size_t index = 0; fought && index < fought->forces.size(); ++index) {
        const Force& each = fought->forces[index];
        leader =
            each.side == side && (leader == nullptr || each.members.size() > leader->members.size()) ? &each : leader;
    }
    const auto plan = std::ranges::find_if(facts.happenings, [&](const Happening& each) {
        return each.kind == Happening::Kind::Plan && each.side == side;
    });
    if (leader != nullptr && leader->commander.name.empty()) {
        return {};
    }
    if (plan != facts.happenings.end()) {
        return plan->name;
    }
    return leader != nullptr ? leader->commander.name : generalsNameOf(facts.ending, side);
}

std::string stakesOf(const BattleFacts& facts, Phrasebook& book) {
    const State& state = facts.ending.state();
    if (const auto& fought = state.battle.meeting; fought && fought->place) {
        const Place& place = *fought->place;
        return place.home == SideId{} || place.home != place.holder
                   ? ""
                   : book.say("opening.home", {{"place", withinSentence(place.name)},
                                               {"side", book.sideName(facts.ending.sideName(place.home))}});
    }
    std::vector<Objective> objectives = state.battle.objectives;
    std::ranges::stable_sort(objectives, std::greater(), &Objective::points);
    std::vector<std::string> names;
    std::ranges::transform(objectives, std::back_inserter(names),
                           [](const Objective& each) { return withinSentence(each.name); });
    if (objectives.size() != 1) {
        return names.empty() ? "" : book.say("opening.stakes", {{"objectives", book.list(names, 3)}});
    }
    const auto first = std::ranges::find(facts.happenings, Happening::Kind::Capture, &Happening::kind);
    const SideId holder = first != facts.happenings.end() ? first->formerSide : objectives.front().holder;
    const std::string prize =
        holder == SideId{} ? names.front()
                           : book.say("opening.stake_held", {{"objectives", names.front()},
                                                             {"side", book.sideName(facts.ending.sideName(holder))}});
    return book.say("opening.stake", {{"objectives", prize}});
}

std::string verdictOf(const BattleFacts& facts, const BattleCard& card, Phrasebook& book) {
    const State& state = facts.ending.state();
    const std::string turns = book.say(state.turn.number == 1 ? "result.turn" : "result.turns",
                                       {{"number", Phrasebook::numberInWords(state.turn.number)}});
    const char* unwon = facts.isOver || !card.result.empty() ? "result.undecided" : "result.going_on";
    std::string words = book.say(card.drawn ? "result.drawn" : unwon, {{"turns", turns}});
    if (card.winner != SideId{}) {
        words = book.say("result.won", {{"side", book.sideName(facts.ending.sideName(card.winner))}, {"turns", turns}});
        std::vector<std::string> held;
        for (const Objective& each : state.battle.objectives) {
            if (each.holder == card.winner) {
                held.push_back(withinSentence(each.name));
            }
        }
        words = held.empty() ? words : book.say("result.holding", {{"won", words}, {"objectives", book.list(held, 3)}});
    } else if (!card.drawn && !card.result.empty()) {
        words = book.say("result.ended", {{"turns", turns}});
    }
    return card.result.empty() ? words : book.say("result.in_own_words", {{"won", words}, {"words", card.result}});
}

/// With one objective, the verdict has said it all.
std::string scoreProse(const BattleFacts& facts, const std::vector<Army>& armies, Phrasebook& book) {
    const State& state = facts.ending.state();
    std::vector<std::string> scores;
    for (const Army& each : std::views::reverse(armies)) {
        scores.push_back(
            book.say("result.score_of", {{"number", number(scoreOf(state, each.side))}, {"side", each.name}}));
    }
    return facts.isOver && state.battle.objectives.size() > 1
               ? book.say("result.score", {{"scores", listWithAnd(scores)}})
               : "";
}

std::string costOf(const std::vector<Army>& armies, Phrasebook& book) {
    std::vector<std::string> parts;
    bool costly = false;
    Phrasebook plain; // Those who have no strength are never told as men.
    int most = 0;     // One sentence keeps to words, or to figures.
    for (const Army& each : armies) {
        most = std::max(most, each.noun ? each.brought : each.members);
    }
    for (const Army& each : armies) {
        const int lost = each.noun ? each.lost : each.out;
        const int had = each.noun ? each.brought : each.members;
        const auto counted = [&](int number) { return (each.noun ? book : plain).countBeside(number, most); };
        const bool asBefore =
            !parts.empty() && (&each - 1)->noun == each.noun &&
            (each.noun || ((&each - 1)->out > 0 && (&each - 1)->out < (&each - 1)->members && lost > 0));
        const char* some = lost == had ? "result.all_out" : "result.out";
        const char* out = lost > 0 ? some : "result.none_out";
        const char* whole = each.noun ? "result.cost" : out;
        parts.push_back(book.say(asBefore ? "result.cost_too" : whole,
                                 {{"side", each.name},
                                  {"number", lost == 0 ? book.say("result.cost_nothing") : counted(lost)},
                                  {"had", counted(had)},
                                  {"noun", book.nounFor(had, each.noun.value_or(""))}}));
        costly = costly || lost > 0;
    }
    return costly ? book.series(parts) : "";
}

std::string mostHarmOf(const BattleFacts& facts, Phrasebook& book) {
    std::map<CombatantId, int> inflicted;
    std::string noun;
    for (const Happening& each : facts.happenings) {
        if (each.kind == Happening::Kind::Blow && each.blow.by != CombatantId{} && facts.cast.contains(each.blow.by) &&
            facts.cast.at(each.who).noun) {
            inflicted[each.blow.by] += each.blow.lost;
            noun = *facts.cast.at(each.who).noun;
        }
    }
    const auto harm = [](const auto& each) { return each.second; };
    const auto best = std::ranges::max_element(inflicted, {}, harm);
    const bool standsOut =
        inflicted.size() > 2 && best->second > 1 && std::ranges::count(inflicted, best->second, harm) == 1;
    return standsOut ? book.say("result.most_harm", {{"unit", facts.cast.at(best->first).name},
                                                     {"amount", book.amount(best->second, noun)}})
                     : "";
}

std::vector<std::string> retreatsOf(const BattleFacts& facts, Phrasebook& book) {
    const State& state = facts.aftermath.state();
    std::map<std::optional<PlaceId>, std::vector<std::string>> gone; // With no place for those who surrendered.
    const ForceStrengths strengths = strengthsOf(facts.aftermath);
    for (std::size_t index = 0; facts.isOver && state.battle.meeting && index < state.battle.meeting->forces.size();
         ++index) {
        const Force& was = state.battle.meeting->forces[index];
        const Force* is = withKey(state.map->forces, was.id);
        const bool taken = !strengths.contains(was.id) && std::ranges::any_of(was.members, [&](CombatantId who) {
            return state.find(who) != nullptr && state.find(who)->service.presence == Presence::Prisoner;
        });
        if (taken ||
            (is != nullptr && is->at != was.at && strengths.contains(was.id) && was.side != state.battle.card.winner)) {
            gone[taken ? std::nullopt : std::optional(is->at.place)].push_back(withinSentence(was.name));
        }
    }
    std::vector<std::string> sentences;
    sentences.reserve(gone.size());
    for (const auto& [place, names] : gone) {
        sentences.push_back(
            book.say(place ? "result.fell_back" : "result.surrendered",
                     {{"forces", book.list(names, 3)},
                      {"place", place ? withinSentence(withKey(state.map->places, *place)->name) : ""}}));
    }
    return sentences;
}

/// The first of `sentences` gathers what each side has made good.
void addAftermathOf(std::vector<std::string>& sentences, const Army& army, const BattleFacts& facts, Phrasebook& book) {
    int regained = 0;
    int taken = 0;
    std::map<Presence, std::vector<CombatantId>> gone;
    for (const auto& was : facts.ending.state().roster) {
        const Combatant* is = was->side == army.side ? facts.aftermath.find(was->id) : nullptr;
        if (is == nullptr) {
            continue;
        }
        const RuleSet& rules = facts.aftermath.rules(is->rules);
        if (rules.strength && was->fields.contains(rules.strength->left)) {
            const int prisoners = is->service.prisoners - was->service.prisoners;
            regained += strengthOf(rules, *is)->first - strengthOf(rules, *was)->first;
            taken += std::max(0, prisoners);
        }
        if (is->service.presence != was->service.presence &&
            (is->service.presence == Presence::Merged || isPrisoner(rules, *is))) {
            gone[is->service.presence].push_back(is->id);
        }
        if (is->service.promotions > was->service.promotions) {
            sentences.push_back(book.say("afterwards.promoted",
                                         {{"unit", facts.cast.at(is->id).name}, {"rank", qualityOf(rules, *is)}}));
        }
    }
    const std::string noun = army.noun.value_or("");
    if (std::string& gains = sentences.front(); regained > 0) {
        gains = gains.empty()
                    ? book.say("afterwards.made_good", {{"side", army.name}, {"amount", book.amount(regained, noun)}})
                    : book.say("fight.and_then",
                               {{"first", gains},
                                {"last",
                                 book.say("fight.lost_too", {{"unit", army.name}, {"number", book.count(regained)}})}});
    }
    sentences.push_back(
        taken > 0 ? book.say("afterwards.prisoners", {{"side", army.name}, {"amount", book.amount(taken, noun)}}) : "");
    for (const auto& [how, units] : gone) {
        std::vector<std::string> names;
        std::ranges::transform(units, std::back_inserter(names),
                               [&](CombatantId who) { return facts.cast.at(who).name; });
        sentences.push_back(book.say(how == Presence::Merged ? "afterwards.merged" : "afterwards.prisoner",
                                     {{"units", book.list(names, 4)}},
                                     units.size() > 1 || facts.cast.at(units.front()).plural));
    }
}

} // namespace

std::string openingProse(const BattleFacts& facts, std::size_t mostNamed, Phrasebook& book) {
    const std::vector<Army> armies = armiesIn(facts, book);
    std::vector<std::string> sentences;
    if (const std::string site = siteOf(facts); !site.empty() && armies.size() > 1) {
        const auto& place = facts.ending.state().battle.meeting->place;
        const auto holder = std::ranges::find(armies, place ? place->holder : SideId{}, &Army::side);
        const bool held = place && holder != armies.end() && place->holder != place->home;
        const Army& own = held ? *holder : armies.front();
        std::vector<std::string> enemies;
        for (const Army& each : armies) {
            if (&each != &own) {
                enemies.push_back(each.name);
            }
        }
        sentences.push_back(book.say(held ? "opening.defended" : "opening.met",
                                     {{"side", own.name},
                                      {"enemies", listWithAnd(enemies)},
                                      {"place", held ? withinSentence(place->name) : site}}));
    }
    sentences.push_back(stakesOf(facts, book));
    const std::array manners{"opening.brought", "opening.against", "opening.also"};
    std::size_t told = 0;
    for (const Army& each : armies) {
        std::vector<std::string> names;
        std::ranges::transform(each.units, std::back_inserter(names),
                               [&](CombatantId who) { return facts.cast.at(who).name; });
        if (names.empty()) {
            continue;
        }
        const std::string commander = commanderOf(facts, each.side);
        const std::string side =
            commander.empty()
                ? each.name
                : book.say("opening.led", {{"side", each.name}, {"commander", book.commanderName(commander)}});
        const std::string key =
            std::string(manners.at(std::min(told++, manners.size() - 1))) + (each.began > 0 ? "" : "_some");
        sentences.push_back(book.say(key, {{"side", side},
                                           {"units", book.list(names, mostNamed)},
                                           {"strength", book.amount(each.began, each.noun.value_or(""))}}));
    }
    return paragraphOf(sentences);
}

std::string resultProse(const BattleFacts& facts, const BattleCard& card, bool extras, Phrasebook& book) {
    if (facts.happenings.empty() && !card.isDecided()) {
        return {};
    }
    // The winner comes last, so that two sentences running do not open with him.
    std::vector<Army> armies = armiesIn(facts, book);
    std::ranges::stable_partition(armies, [&](const Army& each) { return each.side != card.winner; });
    std::vector<std::string> sentences{verdictOf(facts, card, book), extras ? scoreProse(facts, armies, book) : "",
                                       costOf(armies, book)};
    if (!armies.empty() && card.winner != SideId{} && armies.front().side != card.winner && armies.front().gone > 0) {
        const Army& beaten = armies.front();
        sentences.push_back(book.say(
            "result.gone", {{"side", beaten.name}, {"amount", book.amount(beaten.gone, beaten.noun.value_or(""))}}));
    }
    sentences.push_back(extras ? mostHarmOf(facts, book) : "");
    std::ranges::move(retreatsOf(facts, book), std::back_inserter(sentences));
    // A general whom a battle borrowed in order to play itself had no secret to tell, and nor has a map's commander.
    if (facts.isOver && extras && !facts.ending.state().battle.meeting) {
        std::ranges::move(generalsRevealed(facts.aftermath), std::back_inserter(sentences));
    }
    return paragraphOf(sentences);
}

std::string survivorsProse(const BattleFacts& facts, Phrasebook& book) {
    std::set<CombatantId> hurt;
    for (const Happening& each : facts.happenings) {
        const bool faltered = each.kind == Happening::Kind::Reaction && each.tone != Tone::Good;
        if (each.blow.lost != 0 || faltered || (each.kind != Happening::Kind::Blow && weightOf(each) > slightWeight)) {
            hurt.insert(each.who);
        }
    }
    std::vector<std::string> sentences;
    std::vector<std::string> unhurt;
    for (const Army& each : facts.isOver && !hurt.empty() ? armiesIn(facts, book) : std::vector<Army>()) {
        for (const CombatantId who : each.units) {
            if (!hurt.contains(who) && !hasSuffered(facts.ending, *facts.ending.find(who))) {
                unhurt.push_back(facts.cast.at(who).name);
            }
        }
        if (each.noun && each.out > 0 && each.out < each.members) {
            sentences.push_back(
                book.say("result.standing", {{"side", each.name},
                                             {"number", Phrasebook::numberInWords(each.members - each.out)},
                                             {"had", Phrasebook::numberInWords(each.members)}}));
        }
    }
    sentences.push_back(unhurt.empty() ? "" : book.say("result.unhurt", {{"units", book.list(unhurt, 4)}}));
    return paragraphOf(sentences);
}

std::string afterwardsProse(const BattleFacts& facts, Phrasebook& book) {
    std::vector<std::string> sentences(1);
    for (const Army& each : armiesIn(facts, book)) {
        const std::string general = generalsNameOf(facts.ending, each.side);
        if (!general.empty() && hasLostAsPrisoner(facts.aftermath, each.side, general)) {
            sentences.push_back(book.say("afterwards.general_taken", {{"commander", general}}));
        }
        addAftermathOf(sentences, each, facts, book);
    }
    return paragraphOf(sentences);
}

} // namespace standfast
