#include "story/episodes.h"

namespace standfast {
namespace {

using What = Happening::Kind;

void noteBlow(Fortunes& own, const Happening& each) {
    own.had = own.worstBlow == nullptr ? each.had : own.had;
    own.worstBlow = own.worstBlow == nullptr || each.blow.lost > own.worstBlow->blow.lost ? &each : own.worstBlow;
    own.lost += each.blow.lost;
    if (each.blow.by != CombatantId{} && each.blow.lost > 0) {
        own.lostTo[each.blow.by] += each.blow.lost;
    }
    if (each.blow.way == Blow::Way::Melee) {
        own.meleesWith.insert(each.blow.by);
        own.lostInMelee += each.blow.lost;
    }
    if (each.blow.lost > 0) {
        own.facing = own.lost == each.blow.lost || own.facing == each.foe ? each.foe : CombatantId{};
    }
}

std::map<CombatantId, Fortunes> fortunesIn(const Phase& phase, std::set<CombatantId>& running) {
    std::map<CombatantId, Fortunes> all;
    for (const Happening& each : phase.happenings) {
        if (each.who == CombatantId{} || each.kind == What::Move || each.kind == What::Arrival ||
            each.kind == What::Ambush) {
            continue;
        }
        Fortunes& own = all[each.who];
        own.first = own.first == nullptr ? &each : own.first;
        if (each.kind == What::Blow) {
            noteBlow(own, each);
        } else if (each.kind == What::Reaction) {
            const bool worse = own.reaction == nullptr || (each.tone == Tone::Bad && own.reaction->tone != Tone::Bad);
            own.reaction = worse && !running.contains(each.who) ? &each : own.reaction;
        } else if (each.kind == What::Rout ? running.insert(each.who).second
                                           : each.kind != What::Rally || running.erase(each.who) > 0 || each.unlikely) {
            own.fate.push_back(&each);
        } else if (each.kind == What::Rally && own.reaction == nullptr) {
            own.reaction = &each;
        }
    }
    return all;
}

class Grouper {
public:
    explicit Grouper(PhaseEpisodes& into) : into_(&into) {}

    void run() {
        for (const Happening& each : into_->phase.happenings) {
            if (each.kind == What::Ambush) {
                addAmbush(each);
            } else if (each.who == CombatantId{} || each.kind == What::Arrival) {
                addNews(each);
            }
        }
        for (const Happening& each : into_->phase.happenings) {
            if (each.kind == What::Blow && each.blow.by != CombatantId{}) {
                addDuel(each);
            }
        }
        for (const auto& [who, own] : into_->fortunes) {
            addUnit(who, own);
        }
        addOtherMelees();
        addMoves();
        addMisses();
        std::ranges::stable_sort(into_->episodes, {}, &Episode::moment);
    }

private:
    template <class Fits>
    Episode& episodeFor(Episode::Kind kind, const Happening& moment, const Fits& fits) {
        auto& episodes = into_->episodes;
        const auto found = std::ranges::find_if(
            episodes, [&](const Episode& each) { return each.kind == kind && fits(*each.moment); });
        Episode& episode =
            found != episodes.end() ? *found : episodes.emplace_back(Episode{.kind = kind, .moment = &moment});
        episode.happenings.push_back(&moment);
        if (moment.who != CombatantId{}) {
            episode.units.push_back(moment.who);
        }
        return episode;
    }

    void addNews(const Happening& news) {
        Episode& episode = episodeFor(Episode::Kind::News, news, [&](const Happening& other) {
            return other.kind == news.kind && news.kind != What::Marked && other.name == news.name &&
                   other.tone == news.tone &&
                   (other.side == news.side || news.kind == What::Capture || news.kind == What::Break);
        });
        episode.weight = weightOf(news);
        episode.moment = news.kind == What::Capture ? &news : episode.moment;
    }

    /// Its victim is the one that it names, or else the first that it struck in that turn.
    void addAmbush(const Happening& ambush) {
        if (!ambushers_.insert(ambush.who).second) {
            return;
        }
        const auto& all = into_->phase.happenings;
        const auto blow = std::ranges::find_if(
            all, [&](const Happening& each) { return each.blow.by == ambush.who && each.turn == ambush.turn; });
        const CombatantId victim = blow != all.end() ? blow->who : ambush.foe;
        Episode episode{Episode::Kind::Ambush, {ambush.who}, {&ambush}, &ambush, weightOf(ambush)};
        if (victim != CombatantId{}) {
            episode.units.push_back(victim);
        }
        // What else befell the victim is not to be laid at the ambush's door.
        const bool onlyThis = std::ranges::all_of(all, [&](const Happening& each) {
            return each.who != victim || each.blow.lost == 0 || each.blow.by == ambush.who;
        });
        if (const auto own = into_->fortunes.find(victim);
            own != into_->fortunes.end() && onlyThis && told_.insert(victim).second) {
            episode.happenings.push_back(own->second.first);
        }
        into_->episodes.push_back(std::move(episode));
    }

    [[nodiscard]] bool lostOnlyTo(CombatantId who, CombatantId foe) const {
        const auto own = into_->fortunes.find(who);
        return !told_.contains(who) &&
               (own == into_->fortunes.end() ||
                (own->second.fate.empty() &&
                 own->second.lost == (own->second.lostTo.contains(foe) ? own->second.lostTo.at(foe) : 0)));
    }

    void addDuel(const Happening& blow) {
        const CombatantId one = blow.blow.by;
        const CombatantId other = blow.who;
        const auto lostOf = [&](CombatantId who) {
            return into_->fortunes.contains(who) ? into_->fortunes.at(who).lost : 0;
        };
        const bool melee = blow.blow.margin.has_value();
        const bool mutual = lostOf(one) > 0 && lostOf(other) > 0;
        if (!lostOnlyTo(one, other) || !lostOnlyTo(other, one) ||
            !(melee ||
              (mutual && into_->fortunes.at(other).meleesWith.empty() && into_->fortunes.at(one).meleesWith.empty()))) {
            return;
        }
        told_.insert({one, other});
        duels_.insert({one, other});
        into_->episodes.push_back({Episode::Kind::Duel,
                                   {one, other},
                                   {&blow},
                                   &blow,
                                   std::min(weightOfNews - 1, 6 + lostOf(one) + lostOf(other))});
    }

    void addUnit(CombatantId who, const Fortunes& own) {
        if (told_.contains(who)) {
            return;
        }
        if (!own.fate.empty()) {
            const Happening* worst =
                std::ranges::max(own.fate, {}, [](const Happening* each) { return weightOf(*each); });
            // The rally of one whose rout was told must be told too, or it would seem to fight on while running.
            const int least = own.fate.front()->kind == What::Rally ? weightOfNews : 0;
            into_->episodes.push_back({Episode::Kind::Unit,
                                       {who},
                                       own.fate,
                                       worst,
                                       std::max(least, weightOf(*worst)) +
                                           (weightOf(*worst) < weightOfNews ? 0 : std::clamp(own.lost, 0, 9))});
            told_.insert(who);
        } else if (own.lost > 0) {
            const bool setback = own.reaction != nullptr && own.reaction->tone == Tone::Bad;
            const int weight = std::min(weightOfNews - 1, 4 + (2 * own.lost) + (setback ? 3 : 0));
            // The first that lost some and stood up to it is told by itself.
            if (own.lostTo.empty() && own.facing == CombatantId{} && !setback && own.had > 0 &&
                (own.reaction == nullptr || own.reaction->tone != Tone::Good || std::exchange(hasStoodOut_, true))) {
                Episode& losses =
                    episodeFor(Episode::Kind::Losses, *own.worstBlow, [](const Happening& /*other*/) { return true; });
                losses.weight = std::max(losses.weight, weight);
            } else {
                into_->episodes.push_back({Episode::Kind::Unit, {who}, {}, own.worstBlow, weight});
            }
            told_.insert(who);
        } else if (const Happening* reaction = own.reaction; reaction != nullptr && !ambushers_.contains(who)) {
            const auto wordsOf = [](const Happening& each) {
                return std::pair(each.kind, each.name + (each.words ? each.words->singular : ""));
            };
            episodeFor(Episode::Kind::Reactions, *reaction, [&](const Happening& other) {
                return other.tone == reaction->tone && wordsOf(other) == wordsOf(*reaction);
            }).weight = weightOf(*reaction) + 1;
        }
    }

    /// Not by or on one whose fate is told, as the miss could seem to come after that.
    void addMisses() {
        constexpr int mostMisses = 2;
        int misses = 0;
        for (const Happening& each : into_->phase.happenings) {
            const bool vain =
                each.kind == What::Blow && each.blow.way == Blow::Way::Fire && into_->fortunes.at(each.who).lost == 0;
            const auto shooter = into_->fortunes.find(each.blow.by);
            if (vain && (shooter == into_->fortunes.end() || shooter->second.fate.empty()) &&
                into_->fortunes.at(each.who).fate.empty() && misses < mostMisses &&
                duels_.insert({each.who, each.blow.by}).second) {
                into_->episodes.push_back({Episode::Kind::Misses, {each.blow.by, each.who}, {}, &each, 1});
                ++misses;
            }
        }
    }

    /// Those that no one's losses tell of.
    void addOtherMelees() {
        const auto tells = [&](CombatantId who, CombatantId foe) {
            return into_->fortunes.contains(who) && into_->fortunes.at(who).lostTo.contains(foe);
        };
        for (const Happening& each : into_->phase.happenings) {
            if (each.blow.margin && !tells(each.who, each.blow.by) && !tells(each.blow.by, each.who) &&
                duels_.insert({each.who, each.blow.by}).second) {
                into_->episodes.push_back({Episode::Kind::Duel, {each.blow.by, each.who}, {}, &each, weightOfNews / 2});
            }
        }
    }

    /// Where each steady unit got to, for those that ended the phase somewhere new.
    void addMoves() {
        std::map<CombatantId, std::pair<const Happening*, const Happening*>> moves;
        for (const Happening& each : into_->phase.happenings) {
            if (each.kind == What::Move) {
                moves.try_emplace(each.who, &each, &each).first->second.second = &each;
            }
        }
        for (const auto& [who, move] : moves) {
            const Happening& last = *move.second;
            const auto own = into_->fortunes.find(who);
            if (move.first->from != last.sector && last.tone != Tone::Bad &&
                (own == into_->fortunes.end() || own->second.fate.empty())) {
                Episode& episode = episodeFor(Episode::Kind::Moves, last, [&](const Happening& other) {
                    return other.side == last.side && other.sector == last.sector && other.rearward == last.rearward;
                });
                episode.weight = std::min(weightOfNews - 1, 2 * static_cast<int>(episode.units.size()));
            }
        }
    }

    PhaseEpisodes* into_;
    std::set<CombatantId> told_; ///< Those whose fortunes have their sentence.
    std::set<CombatantId> ambushers_;
    std::set<std::set<CombatantId>> duels_;
    bool hasStoodOut_ = false;
};

} // namespace

PhaseEpisodes episodesOf(const Phase& phase, std::set<CombatantId>& running) {
    PhaseEpisodes found{phase, fortunesIn(phase, running)};
    Grouper(found).run();
    return found;
}

} // namespace standfast
