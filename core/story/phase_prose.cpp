#include "story/phase_prose.h"

#include "base/lookup.h"
#include "base/text.h"

namespace standfast {
namespace {

using What = Happening::Kind;

class Teller {
public:
    Teller(const PhaseEpisodes& phase, const BattleFacts& facts, Detail detail, Phrasebook& book)
        : phase_(&phase), facts_(&facts), detail_(detail), book_(&book) {}

    std::string tell(const Episode& episode) {
        switch (episode.kind) {
        case Episode::Kind::Unit:
            return placed(episode, ofUnits(episode));
        case Episode::Kind::Ambush:
            return placed(episode, ofAmbush(episode));
        case Episode::Kind::Duel:
            return lastMarginOf(episode.units) ? placed(episode, ofDuel(episode))
                                               : ofDuel(episode); // Fire has two ends.
        case Episode::Kind::Losses:
            return ofLosses(episode);
        case Episode::Kind::Misses:
            return book_->say("fight.missed",
                              {{"unit", nameOf(episode.units[0])}, {"enemy", nameOf(episode.units[1])}});
        case Episode::Kind::Reactions:
            return ofReactions(episode);
        case Episode::Kind::Moves:
            lastPlace_ = episode.moment->sector;
            return book_->say(episode.moment->rearward ? "fight.moved_back" : "fight.moved",
                              {{"units", namesOf(episode.units)},
                               {"place", facts_->ending.state().battle.field.nameOf(*episode.moment->sector)}});
        case Episode::Kind::News:
            break;
        }
        return ofNews(episode);
    }

    [[nodiscard]] std::string nameOf(CombatantId who) const { return actor(who).name; }
    std::string sideOf(SideId side) { return book_->sideName(facts_->ending.sideName(side)); }

private:
    [[nodiscard]] const Actor& actor(CombatantId who) const {
        static const Actor unknown{translate("the enemy")};
        const auto found = facts_->cast.find(who);
        return found != facts_->cast.end() ? found->second : unknown;
    }
    [[nodiscard]] bool isPlural(const std::vector<CombatantId>& units) const {
        return units.size() > 1 || actor(units.front()).plural;
    }

    std::string namesOf(const std::vector<CombatantId>& units, std::size_t most = 4) {
        std::vector<std::string> names;
        std::ranges::transform(units, std::back_inserter(names), [&](CombatantId who) { return nameOf(who); });
        return book_->list(std::move(names), most);
    }

    /// Only by a name that the player or the scenario has given, and not twice running.
    std::string placed(const Episode& episode, const std::string& words) {
        const Battlefield& field = facts_->ending.state().battle.field;
        const std::optional<Sector> sector = episode.moment->sector;
        constexpr int mostPlaced = 1;
        if (detail_ != Detail::Full || !sector || !field.isInUse() || field.sectors[indexOf(*sector)].name.empty() ||
            std::exchange(lastPlace_, sector) == sector || ++placesNamed_ > mostPlaced) {
            return words;
        }
        return book_->say("fight.at", {{"place", field.nameOf(*sector)}, {"rest", words}});
    }

    std::string reactionOf(const Happening& each, bool plural) {
        if (each.kind == What::Rally && !each.name.empty()) { // The setback itself was too slight to be told.
            return book_->say("fight.rallied_from", {{"state", each.name}});
        }
        if (each.words) {
            return plural ? each.words->plural : each.words->singular;
        }
        if (each.kind == What::Rally) {
            return book_->say("fight.rallied");
        }
        const char* unsteady = each.tone == Tone::Bad ? "fight.gave_way" : "fight.wavered";
        return book_->say(each.tone == Tone::Good ? "fight.held" : unsteady);
    }

    /// Where there are no losses to tell of, this is all that says who caused a setback.
    std::string facing(const Happening& setback, const std::string& deed) {
        const bool named = !actor(setback.who).noun && setback.foe != CombatantId{} && setback.tone != Tone::Good;
        return named ? book_->say("fight.facing", {{"deed", deed}, {"enemy", nameOf(setback.foe)}}) : deed;
    }

    /// The few who account for all of its losses; or none.
    [[nodiscard]] static std::vector<CombatantId> culpritsOf(const Fortunes& own) {
        std::vector<CombatantId> foes;
        int sum = 0;
        for (const auto& [foe, lost] : own.lostTo) {
            foes.push_back(foe);
            sum += lost;
        }
        return sum == own.lost && foes.size() <= 3 ? foes : std::vector<CombatantId>();
    }

    /// True where one that hurt it has been told of as destroyed already.
    [[nodiscard]] bool namesTheDead(const Fortunes& own) const {
        return std::ranges::any_of(own.lostTo, [&](const auto& each) { return destroyed_.contains(each.first); });
    }

    std::string lossesOf(CombatantId who, const Fortunes& own, CombatantId known) {
        std::string losses = plainLossesOf(who, own, known);
        return namesTheDead(own) && actor(who).noun ? book_->say("fight.had", {{"deed", losses}}) : losses;
    }

    std::string plainLossesOf(CombatantId who, const Fortunes& own, CombatantId known) {
        const Actor& unit = actor(who);
        if (!unit.noun) {
            return book_->say("fight.wounded", {}, unit.plural);
        }
        const bool telling = !own.fate.empty() && own.lost < own.had && detail_ == Detail::Full;
        std::string losses = telling ? book_->say("fight.lost_of",
                                                  {{"number", book_->countBeside(own.lost, own.had)},
                                                   {"had", book_->count(own.had)},
                                                   {"noun", book_->nounFor(own.had, *unit.noun)}},
                                                  unit.plural)
                                     : book_->say("fight.lost", {{"amount", book_->amount(own.lost, *unit.noun)}});
        const std::vector<CombatantId> foes = culpritsOf(own);
        if ((detail_ != Detail::Full && !own.fate.empty()) || foes == std::vector{known}) {
            return losses;
        }
        if (foes.size() == 1 && own.lostInMelee == own.lost) {
            const bool won = lastMarginOf({who, foes.front()}).value_or(0) > 0;
            return book_->say(won ? "fight.lost_in_winning" : "fight.lost_in_melee",
                              {{"losses", losses}, {"enemy", nameOf(foes.front())}});
        }
        if (!foes.empty()) {
            return book_->say("fight.lost_to", {{"losses", losses}, {"foes", namesOf(foes)}});
        }
        if (const auto worst = std::ranges::max_element(own.lostTo, {}, [](const auto& each) { return each.second; });
            worst != own.lostTo.end() && 2 * worst->second > own.lost && worst->second < own.lost) {
            return book_->say("fight.lost_mostly_to", {{"losses", losses}, {"enemy", nameOf(worst->first)}});
        }
        return own.lostTo.empty() && own.facing != CombatantId{} && own.facing != known
                   ? book_->say("fight.lost_facing", {{"losses", losses}, {"enemy", nameOf(own.facing)}})
                   : losses;
    }

    std::string deedOf(const Happening& each, bool plural, bool again) {
        const bool worded = each.words && detail_ != Detail::Bare;
        switch (each.kind) {
        case What::Rout:
            if (again) {
                return book_->say("fight.routed_again");
            }
            return worded ? facing(each, reactionOf(each, plural)) : book_->say("fight.routed");
        case What::Rally: {
            const std::string deed = book_->say("fight.rallied");
            return each.unlikely ? book_->say("fight.against_the_odds", {{"deed", deed}}) : deed;
        }
        case What::Surrender:
            return book_->say("fight.surrendered");
        case What::Destruction:
            return book_->say(actor(each.who).noun ? "fight.destroyed" : "fight.fell", {}, plural);
        default:
            return book_->say(each.tone == Tone::Bad ? "fight.fled" : "fight.left");
        }
    }

    std::vector<std::string> fateOf(const Fortunes& own, bool plural) {
        const auto routs = static_cast<int>(std::ranges::count(own.fate, What::Rout, &Happening::kind));
        std::vector<std::string> deeds;
        if (routs > 2) {
            deeds = {book_->say("fight.routed_often", {{"number", Phrasebook::numberInWords(routs)}})};
        }
        bool hasRouted = false;
        for (const Happening* each : own.fate) {
            if (routs <= 2 || (each == own.fate.back() && each->kind != What::Rout)) {
                deeds.push_back(deedOf(*each, plural, each->kind == What::Rout && std::exchange(hasRouted, true)));
            }
        }
        return deeds;
    }

    std::string joined(std::vector<std::string> deeds) {
        if (deeds.size() < 2) {
            return deeds.empty() ? "" : deeds.front();
        }
        const std::string last = deeds.back();
        deeds.pop_back();
        const std::string first = join(deeds, ", ");
        constexpr int mostWithoutComma = 6;
        const std::string link = book_->say("fight.and", {{"first", ""}, {"last", ""}});
        const bool simple = deeds.size() == 1 && wordCount(first) <= mostWithoutComma &&
                            (first + " " + last).find(link) == std::string::npos;
        return book_->say(simple ? "fight.and" : "fight.and_then", {{"first", first}, {"last", last}});
    }

    /// `known` has been named already as its attacker.
    std::string fortunesOf(CombatantId who, CombatantId known = {}) {
        const Fortunes& own = phase_->fortunes.at(who);
        const bool plural = actor(who).plural;
        std::vector<std::string> deeds = fateOf(own, plural);
        const bool destroyed = !own.fate.empty() && own.fate.back()->kind == What::Destruction;
        if (const auto foes = culpritsOf(own);
            destroyed && !foes.empty() && foes != std::vector{known} && detail_ == Detail::Full) {
            deeds.back() = book_->say("fight.destroyed_by", {{"deed", deeds.back()}, {"foes", namesOf(foes)}});
        }
        if (own.fate.empty() && own.reaction != nullptr &&
            (own.reaction->tone == Tone::Bad || (own.reaction->tone == Tone::Caution && own.lostTo.empty()))) {
            deeds.push_back(reactionOf(*own.reaction, plural));
        }
        std::ptrdiff_t before = 0; // How many of those came before its losses.
        if (own.lost > 0 && !destroyed && (detail_ != Detail::Bare || deeds.empty())) {
            const auto isEarlier = [&](const Happening* each) { return each->entry < own.worstBlow->entry; };
            before = own.fate.empty() ? static_cast<int>(!deeds.empty() && isEarlier(own.reaction))
                                      : std::min(std::ranges::count_if(own.fate, isEarlier), std::ssize(deeds));
            deeds.insert(deeds.begin() + before, lossesOf(who, own, known));
        }
        if (destroyed) {
            destroyed_.insert(who);
        }
        const bool rallied =
            !own.fate.empty() && own.fate.front()->kind == What::Rally && (before > 0 || own.lost == 0 || destroyed);
        if (deeds.size() > 1 && (rallied || before > 0)) {
            const std::string first = deeds.front();
            deeds.erase(deeds.begin());
            return book_->say(rallied ? "fight.but_then" : "fight.and_later",
                              {{"first", first}, {"last", joined(std::move(deeds))}});
        }
        return joined(std::move(deeds));
    }

    std::string ofUnits(const Episode& episode) {
        const CombatantId who = episode.units.front();
        const Fortunes& own = phase_->fortunes.at(who);
        if (episode.units.size() > 1) {
            constexpr std::size_t mostNamed = 12;
            return namesOf(episode.units, mostNamed) + " " + joined(fateOf(own, true));
        }
        const std::vector<CombatantId> foes = culpritsOf(own);
        const bool plain =
            own.fate.empty() && (own.reaction == nullptr || own.reaction->tone != Tone::Bad) && own.meleesWith.empty();
        if (plain && !foes.empty() && !namesTheDead(own) && actor(who).noun &&
            own.worstBlow->blow.way == Blow::Way::Fire && ++plainLosses_ % 2 == 0) {
            return book_->say("fight.cost", {{"enemy", namesOf(foes)},
                                             {"unit", nameOf(who)},
                                             {"amount", book_->amount(own.lost, *actor(who).noun)}});
        }
        if (plain && own.lostTo.empty() && own.reaction != nullptr && own.reaction->tone == Tone::Good) {
            return nameOf(who) + " " +
                   book_->say("fight.lost_but",
                              {{"losses", fortunesOf(who)}, {"deed", reactionOf(*own.reaction, actor(who).plural)}});
        }
        return nameOf(who) + " " + fortunesOf(who);
    }

    std::string ofReactions(const Episode& episode) {
        const std::string deed = reactionOf(*episode.moment, isPlural(episode.units));
        return namesOf(episode.units) + " " + (episode.units.size() == 1 ? facing(*episode.moment, deed) : deed);
    }

    std::string ofLosses(const Episode& episode) {
        constexpr std::size_t mostTold = 5;
        std::vector<CombatantId> units = episode.units;
        std::ranges::stable_sort(units, std::greater(), [&](CombatantId who) { return phase_->fortunes.at(who).lost; });
        units.resize(std::min(units.size(), mostTold));
        std::vector<std::string> parts;
        for (const CombatantId who : units) {
            const Fortunes& own = phase_->fortunes.at(who);
            parts.push_back(
                parts.empty() || actor(who).noun != actor(units.front()).noun
                    ? nameOf(who) + " " + lossesOf(who, own, {})
                    : book_->say("fight.lost_too", {{"unit", nameOf(who)}, {"number", book_->count(own.lost)}}));
        }
        return book_->series(parts);
    }

    std::string ofAmbush(const Episode& episode) {
        const CombatantId ambusher = episode.units.front();
        const CombatantId victim = episode.units.back();
        const std::string sprung =
            book_->say(ambusher == victim ? "fight.ambush" : "fight.ambush_on",
                       {{"unit", nameOf(ambusher)}, {"enemy", nameOf(victim)}}, actor(ambusher).plural);
        const std::string deeds = episode.happenings.size() > 1 ? fortunesOf(victim, ambusher) : "";
        return deeds.empty()
                   ? sprung
                   : sprung + book_->say("fight.who", {{"deeds", deeds}}, actor(victim).plural || !actor(victim).noun);
    }

    std::string ofDuel(const Episode& episode) {
        const std::optional<int> margin = lastMarginOf(episode.units);
        const CombatantId who = episode.units[margin < 0 && margin ? 1 : 0];
        const CombatantId foe = episode.units[margin < 0 && margin ? 0 : 1];
        const auto lostOf = [&](CombatantId unit) {
            return !episode.happenings.empty() && phase_->fortunes.contains(unit) ? phase_->fortunes.at(unit).lost : 0;
        };
        const std::string noun = actor(who).noun.value_or("");
        Blanks blanks{{"unit", nameOf(who)},
                      {"enemy", nameOf(foe)},
                      {"amount", book_->amount(lostOf(who), noun)},
                      {"enemy_lost", lostOf(foe) == 0 ? book_->say("fight.none") : book_->count(lostOf(foe))}};
        if (!margin) {
            return book_->say(lostOf(who) == lostOf(foe) ? "fight.traded_evenly" : "fight.traded", blanks);
        }
        const bool costly = lostOf(who) + lostOf(foe) > 0;
        const auto wasShot = [&](CombatantId unit) {
            return lostOf(unit) > 0 && phase_->fortunes.at(unit).lostInMelee < lostOf(unit);
        };
        if (wasShot(who) || wasShot(foe)) {
            blanks.emplace_back("fighting", book_->say(margin == 0 ? "fight.melee_fought" : "fight.melee_won", blanks));
            return book_->say("fight.melee_and_fire", blanks);
        }
        if (margin == 0) {
            const char* drawn = lostOf(who) == lostOf(foe) ? "fight.melee_even_drawn" : "fight.melee_cost_drawn";
            return book_->say(costly ? drawn : "fight.melee_drawn", blanks);
        }
        blanks.emplace_back("winning", book_->say("fight.melee_won", blanks));
        blanks.emplace_back("their_amount", book_->amount(lostOf(foe), actor(foe).noun.value_or("")));
        const char* cost = lostOf(who) == lostOf(foe) ? "fight.melee_even" : "fight.melee_cost";
        return costly ? book_->say(lostOf(who) == 0 ? "fight.melee_free" : cost, blanks) : blanks.at(4).second;
    }

    /// Of their last melee in the phase, as the first of them had it.
    [[nodiscard]] std::optional<int> lastMarginOf(const std::vector<CombatantId>& units) const {
        std::optional<int> margin;
        for (const Happening& each : phase_->phase.happenings) {
            if (each.blow.margin && std::ranges::is_permutation(std::vector{each.blow.by, each.who}, units)) {
                margin = each.blow.by == units.front() ? *each.blow.margin : -*each.blow.margin;
            }
        }
        return margin;
    }

    std::string ofPlans(const Episode& episode) {
        const Happening& first = *episode.happenings.front();
        const std::string general = first.name.empty() ? book_->say("fight.a_general", {{"side", sideOf(first.side)}})
                                                       : book_->commanderName(first.name);
        std::vector<std::string> plans;
        plans.reserve(episode.happenings.size());
        for (const Happening* each : episode.happenings) {
            plans.push_back(each->words ? each->words->singular : book_->say("fight.new_plan"));
        }
        plans.erase(std::ranges::unique(plans).begin(), plans.end());
        const std::string last = plans.back();
        plans.pop_back();
        if (plans.size() > 1) {
            return book_->say("fight.many_plans", {{"commander", general}, {"last", last}});
        }
        return general + " " +
               (plans.empty() ? last : book_->say("fight.then_plan", {{"first", plans.front()}, {"last", last}}));
    }

    std::string ofNews(const Episode& episode) {
        const Happening& news = *episode.moment;
        const auto times = static_cast<int>(episode.happenings.size());
        const auto withSide = [&](const char* key) {
            return book_->say(key, {{"side", sideOf(news.side)},
                                    {"enemy", sideOf(news.formerSide)},
                                    {"objective", withinSentence(news.name)},
                                    {"number", Phrasebook::numberInWords(times)},
                                    {"state", news.name}});
        };
        switch (news.kind) {
        case What::Arrival:
            return book_->say("fight.arrived", {{"units", namesOf(episode.units, 12)}});
        case What::Plan:
            return ofPlans(episode);
        case What::Capture:
            if (times > 1) {
                return withSide(times == 2 ? "fight.changed_hands_twice" : "fight.changed_hands");
            }
            return withSide(news.formerSide == SideId{} ? "fight.took" : "fight.took_from");
        case What::Break: {
            std::vector<std::string> sides;
            for (const Happening* each : episode.happenings) {
                if (const std::string name = sideOf(each->side); !contains(sides, name)) {
                    sides.push_back(name);
                }
            }
            return book_->say("fight.broke", {{"side", listWithAnd(sides)}});
        }
        case What::SideState:
            return withSide("fight.state");
        default:
            return news.name;
        }
    }

    const PhaseEpisodes* phase_;
    const BattleFacts* facts_;
    Detail detail_;
    Phrasebook* book_;
    std::optional<Sector> lastPlace_;
    std::set<CombatantId> destroyed_;
    int placesNamed_ = 0;
    int plainLosses_ = 0;
};

/// Units of one side whose fates were the same become one episode.
void mergeAlike(std::vector<Episode>& episodes) {
    std::map<std::pair<SideId, std::vector<std::pair<What, bool>>>, std::size_t> firstOf;
    std::vector<Episode> merged;
    for (const Episode& each : episodes) {
        std::vector<std::pair<What, bool>> fate;
        std::ranges::transform(each.happenings, std::back_inserter(fate), [](const Happening* part) {
            return std::pair(part->kind, part->kind == What::Rally
                                             ? part->unlikely
                                             : part->kind == What::Departure && part->tone == Tone::Bad);
        });
        const bool merges = each.kind == Episode::Kind::Unit && !fate.empty();
        const std::size_t place =
            merges ? firstOf.try_emplace({each.moment->side, fate}, merged.size()).first->second : merged.size();
        if (place == merged.size()) {
            merged.push_back(each);
        } else {
            merged[place].units.push_back(each.units.front());
        }
    }
    episodes = std::move(merged);
}

bool isOnePlan(const Episode& episode) {
    return episode.moment->kind == What::Plan && episode.happenings.size() == 1;
}

bool isAction(const Episode& episode) {
    return episode.kind == Episode::Kind::Unit || episode.kind == Episode::Kind::Ambush ||
           episode.kind == Episode::Kind::Duel;
}

} // namespace

std::string proseOf(const PhaseEpisodes& phase, const BattleFacts& facts, Detail detail, int leastWeight,
                    Phrasebook& book) {
    std::vector<Episode> episodes;
    const auto weightiest = std::ranges::max_element(phase.episodes, {}, &Episode::weight);
    std::ranges::copy_if(phase.episodes, std::back_inserter(episodes),
                         [&](const Episode& each) { return each.weight >= leastWeight || &each == &*weightiest; });
    if (detail == Detail::Bare) {
        mergeAlike(episodes);
    }
    const auto lead =
        std::ranges::max_element(episodes, {}, [](const Episode& each) { return isAction(each) ? each.weight : 0; });
    const Happening* decisive =
        lead != episodes.end() && isAction(*lead) && lead->mustBeTold() ? lead->moment : nullptr;
    if (decisive != nullptr) {
        const auto leadsUpToIt = [](const Episode& each) {
            return each.kind == Episode::Kind::Ambush || each.moment->kind == What::Plan ||
                   each.moment->kind == What::Arrival || each.moment->kind == What::Marked;
        };
        const auto rest = std::stable_partition(episodes.begin(), lead, leadsUpToIt);
        std::rotate(rest, lead, lead + 1);
        // What is slight is not worth going back for.
        std::erase_if(episodes, [&](const Episode& each) {
            return (each.weight <= slightWeight || each.kind == Episode::Kind::Moves) && each.moment < decisive;
        });
    }
    Teller teller(phase, facts, detail, book);
    std::vector<std::string> sentences;
    const Happening* reached = nullptr;
    bool wentBack = false;
    bool paired = false;
    for (const Episode& each : episodes) {
        const std::string words = teller.tell(each);
        const bool goesBack = reached != nullptr && reached == decisive && each.moment->turn < reached->turn;
        const bool resumes = wentBack && each.moment->turn > decisive->turn;
        const char* link = goesBack ? "fight.earlier" : "fight.later";
        if (&each != episodes.data() && !goesBack && !resumes && !paired && isOnePlan(each) &&
            isOnePlan(*(&each - 1)) && each.moment->turn == reached->turn && each.moment->side != reached->side) {
            sentences.back() = book.say("fight.meanwhile", {{"first", sentences.back()}, {"last", words}});
            paired = true;
        } else {
            sentences.push_back(goesBack || resumes ? book.say(link, {{"rest", words}}) : words);
            paired = false;
        }
        reached = each.moment;
        wentBack = (wentBack || goesBack) && !resumes;
    }
    return paragraphOf(sentences);
}

std::string titleOf(const PhaseEpisodes& phase, const BattleFacts& facts, Phrasebook& book) {
    const auto best = std::ranges::max_element(phase.episodes, {}, &Episode::weight);
    static const std::map<What, const char*> titles{
        {What::Ambush, "titles.ambush"},         {What::Rout, "titles.rout"},
        {What::Rally, "titles.rally"},           {What::Surrender, "titles.surrender"},
        {What::Destruction, "titles.destroyed"}, {What::Capture, "titles.capture"},
        {What::Break, "titles.broke"},           {What::Arrival, "titles.arrival"}};
    if (best == phase.episodes.end() || !best->mustBeTold() || !titles.contains(best->moment->kind)) {
        return {};
    }
    const Happening& moment = *best->moment;
    Teller teller(phase, facts, Detail::Full, book);
    return book.say(titles.at(moment.kind), {{"unit", teller.nameOf(moment.who)},
                                             {"side", teller.sideOf(moment.side)},
                                             {"objective", withinSentence(moment.name)}});
}

} // namespace standfast
