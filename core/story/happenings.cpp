#include "story/happenings.h"

#include "base/lookup.h"
#include "base/text.h"
#include "battlefield/geometry.h"
#include "campaign/queries/bodies.h"
#include "campaign/queries/entry_index.h"
#include "campaign/queries/owed_tests.h"
#include "campaign/queries/participation.h"
#include "campaign/queries/programmed.h"
#include "campaign/queries/victory.h"
#include "rulefile/rule_file.h"
#include "rules/add_ons.h"
#include "rules/prepared_test.h"

namespace standfast {
namespace {

using What = Happening::Kind;

/// Only format 3 words a story in the past tense. An earlier release's built-in rules are told in today's words.
Rules tellerOf(const Rules& rules) {
    const Rules successor = successorOf(*rules);
    constexpr int firstInPastTense = 3;
    const Rules& teller = successor ? successor : rules;
    return teller->format >= firstInPastTense ? teller : nullptr;
}

/// Its tone tells of what it did to the enemy, and not of its own nerve.
bool isAttack(const RuleSet& rules, const TestResult& result) {
    return result.test == rules.fire.test || result.test == rules.melee.test;
}

class Watcher {
public:
    Watcher(const Entry& entry, const Situation& before, const Situation& after)
        : entry_(&entry), before_(&before), after_(&after) {}

    std::vector<Happening> run() {
        std::set<CombatantId> touched;
        for (const Event& event : entry_->events) {
            if (const auto who = subjectOf(event); who && after_->find(*who) != nullptr) {
                touched.insert(*who);
            }
        }
        const std::vector<Blow> blows = blowsIn(*entry_, *before_, *after_);
        auto blow = blows.begin();
        for (const TestResult& result : entry_->results) {
            if (result.has(Tag::Plan) && !entry_->headline.replaced) {
                seePlan(result);
            }
        }
        std::ranges::for_each(touched, [&](CombatantId who) { seeComing(who); });
        for (std::size_t index = 0; index <= entry_->results.size(); ++index) {
            bool attacks = false;
            for (; blow != blows.end() && blow->result == index; ++blow) {
                attacks = attacks || blow->way != Blow::Way::Unknown;
                seeBlow(*blow);
            }
            if (index < entry_->results.size() && !attacks && !entry_->headline.replaced) {
                seeResult(entry_->results[index]);
            }
        }
        std::ranges::for_each(touched, [&](CombatantId who) { seeGoing(who); });
        seeSides();
        return std::move(found_);
    }

private:
    Happening& add(What kind, CombatantId who = {}) {
        const Combatant* unit = after_->find(who);
        const auto position = unit != nullptr ? unit->thisBattle.position : std::nullopt;
        const Combatant* was = before_->find(who);
        const auto stood = was != nullptr && was->thisBattle.position && kind != What::Move && kind != What::Blow
                               ? was->thisBattle.position
                               : position;
        // What is settled as a turn ends belongs to that turn.
        const bool closing =
            kind == What::Capture || (entry_->headline.kind == EntryKind::Turn && kind != What::Arrival);
        return found_.emplace_back(Happening{.kind = kind,
                                             .entry = entry_->headline.id,
                                             .turn = (closing ? before_ : after_)->state().turn.number,
                                             .who = who,
                                             .side = unit != nullptr ? unit->side : SideId{},
                                             .sector = stood ? std::optional(stood->sector) : std::nullopt});
    }

    void seePlan(const TestResult& result) {
        const SideId side = entry_->requests.empty() ? SideId{} : entry_->requests.front().of.side;
        const RuleSet* addOn = programmeOf(*after_, side);
        const bool concedes = addOn != nullptr && hasConceded(*after_, side) && !hasConceded(*before_, side);
        if (addOn == nullptr || result.has(Tag::March) ||
            (!concedes && programmeOf(*before_, side) != nullptr && planOf(*before_, side) == planOf(*after_, side))) {
            return;
        }
        // A move may think twice, and it is the last thought that counts.
        std::erase_if(found_, [](const Happening& each) { return each.kind == What::Plan; });
        Happening& plan = add(What::Plan);
        plan.side = side;
        plan.name = generalsNameOf(*after_, side);
        plan.tone = concedes ? Tone::Bad : Tone::Neutral;
        plan.words = ownWords(result, after_->scopeOf(side, *addOn));
    }

    /// As the test was taken, with its pre-sets. There are none for one that another set off.
    [[nodiscard]] Values inputsOf(const TestResult& result, const Scope& scope) const {
        const auto request = std::ranges::find_if(entry_->requests, [&](const TestRequest& each) {
            return each.who == result.who && each.test == result.test;
        });
        const Rules& rules = before_->rulesInUse(result.rules);
        if (request == entry_->requests.end() || !request->who || !rules) {
            return {};
        }
        return attempt([&] {
                   return prepareTest(*rules, rules->offered(request->test), scope.self, request->given, *before_)
                       .inputs;
               })
            .value_or(Values());
    }

    [[nodiscard]] std::optional<OwnWords> ownWords(const TestResult& result, Scope scope) const {
        const Rules teller = tellerOf(after_->rulesInUse(result.rules));
        const Outcome* outcome = teller ? withId(teller->outcomes, result.outcome) : nullptr;
        if (outcome == nullptr || outcome->story.empty()) {
            return std::nullopt;
        }
        TextTemplate words = outcome->story[(entry_->headline.turn + static_cast<int>(scope.self.id()) +
                                             static_cast<int>(scope.self.side())) %
                                            outcome->story.size()];
        if (words.empty()) {
            return OwnWords();
        }
        if (!words.parts.front().expression) {
            return std::nullopt;
        }
        words.parts.erase(words.parts.begin());
        const Values inputs = inputsOf(result, scope);
        scope.inputs = &inputs;
        if (scope.self.combatant() == nullptr) {
            const std::string said(trimmed(renderText(words, scope)));
            return OwnWords{said, said};
        }
        Combatant self = *scope.self.combatant();
        scope.self = &self;
        const auto rendered = [&](Plural plural) {
            self.plural = plural;
            return std::string(trimmed(renderText(words, scope)));
        };
        return OwnWords{rendered(Plural::No), rendered(Plural::Yes)};
    }

    [[nodiscard]] bool isAmbush(const TestResult& result, const Combatant& was) const {
        const Rules teller = tellerOf(after_->rulesInUse(result.rules));
        const Outcome* outcome = teller ? withId(teller->outcomes, result.outcome) : nullptr;
        Scope scope = before_->scopeOf(was);
        scope.test = result.test;
        return outcome != nullptr && hasTag(outcome->tags, Tag::Ambush) && holds(outcome->taggedWhen, scope);
    }

    void seeResult(const TestResult& result) {
        const Combatant* was = result.who ? before_->find(*result.who) : nullptr;
        const Combatant* is = was != nullptr ? after_->find(was->id) : nullptr;
        const Rules& rules = after_->rulesInUse(result.rules);
        if (is == nullptr || !rules || result.kind != ResultKind::Test || result.has(Tag::Order)) {
            return;
        }
        const std::string& status = after_->rules(is->rules).statusField;
        const bool unchanged = !status.empty() && valueOf(was->fields, status) == valueOf(is->fields, status);
        What kind = What::Reaction;
        if (isAmbush(result, *was)) {
            kind = What::Ambush;
        } else if (result.has(Tag::Rout) && !(unchanged && isBroken(*after_, *is)) &&
                   surrenderedOf(*after_, *is) == 0) {
            kind = What::Rout;
        } else if (result.has(Tag::Rally) && !unchanged) {
            kind = What::Rally;
        } else if (result.tone == Tone::Neutral || result.has(Tag::Rout) || isAttack(*rules, result) ||
                   isGone(*after_, *is) ||
                   (result.breakdowns.empty() && (result.tone != Tone::Bad || !result.via.empty()) && unchanged) ||
                   woundOf(*rules, *is) != woundOf(*rules, *was) || result.test == rules->hosting.melee.step) {
            return;
        }
        const std::optional<OwnWords> words = ownWords(result, before_->scopeOf(*was));
        if (kind == What::Reaction && words && words->singular.empty()) {
            return;
        }
        Happening& made = add(kind, is->id);
        made.foe = result.foe.value_or(CombatantId{});
        if (const auto badge = renderTexts(before_->rules(was->rules).badges, before_->scopeOf(*was), 1);
            kind == What::Rally && !badge.empty()) {
            made.name = badge.front().text;
        }
        made.tone = result.tone;
        made.unlikely = result.chance() != nullptr && result.chance()->share < 0.5;
        made.words = words && !words->singular.empty() ? words : std::nullopt;
    }

    void seeBlow(const Blow& blow) {
        const Combatant* attacker = before_->find(blow.by);
        const Combatant* victim = before_->find(blow.on);
        if (attacker != nullptr && attacker->hidden && blow.way != Blow::Way::Unknown &&
            (blow.way == Blow::Way::Fire || blow.margin) && std::ranges::none_of(found_, [&](const Happening& each) {
                return each.kind == What::Ambush && each.who == blow.by;
            })) {
            add(What::Ambush, blow.by).foe = blow.on;
        }
        if (victim == nullptr) {
            return;
        }
        Happening& made = add(What::Blow, blow.on);
        made.blow = blow;
        made.had = strengthOf(before_->rules(victim->rules), *victim).value_or(std::pair(0, 0)).first;
        const Value opponent = hostFactOf(HostFact::Opponent, before_->scopeOf(*victim));
        made.foe = std::holds_alternative<CombatantId>(opponent) ? std::get<CombatantId>(opponent) : CombatantId{};
    }

    void seeComing(CombatantId who) {
        const Combatant* was = before_->find(who);
        const Combatant& is = *after_->find(who);
        const bool underWay =
            after_->state().turn.number > 1 || (was != nullptr && was->service.presence == Presence::Reserve &&
                                                before_->state().battle.stage == Stage::Fighting);
        if (is.isPresent() && (was == nullptr || !was->isPresent()) && underWay &&
            entry_->headline.kind != EntryKind::Setup) {
            add(What::Arrival, who);
        } else if (was != nullptr && was->thisBattle.position && is.thisBattle.position && is.isPresent() &&
                   was->thisBattle.position->sector != is.thisBattle.position->sector &&
                   after_->state().battle.stage != Stage::SettingUp) {
            Happening& move = add(What::Move, who);
            move.from = was->thisBattle.position->sector;
            const Outlook outlook(after_->state(), is.side);
            move.rearward = outlook.depthOf(is.thisBattle.position->sector) < outlook.depthOf(*move.from);
            move.tone = isBroken(*after_, is) ? Tone::Bad : Tone::Neutral;
        }
    }

    void seeGoing(CombatantId who) {
        const Combatant* was = before_->find(who);
        const Combatant& is = *after_->find(who);
        if (was == nullptr || !is.isPresent() || !isGone(*after_, is) || isGone(*before_, *was)) {
            return;
        }
        const RuleSet& rules = after_->rules(is.rules);
        const auto strength = strengthOf(rules, is);
        const bool walked = std::ranges::any_of(entry_->results, [&](const TestResult& each) {
            return each.who == who && (each.test == rules.hosting.leaveStep || each.tone != Tone::Bad);
        });
        const bool killed = strength
                                ? strength->first == 0
                                : woundOf(rules, is) > woundOf(rules, *was) || (!walked && !isBroken(*before_, *was));
        const bool ran = std::ranges::any_of(
            found_, [&](const Happening& each) { return each.kind == What::Rout && each.who == who; });
        if (surrenderedOf(*after_, is) > 0) {
            add(What::Surrender, who);
        } else if (killed || !ran) {
            add(killed && (strength || !ran) ? What::Destruction : What::Departure, who).tone =
                isBroken(*before_, *was) ? Tone::Bad : Tone::Neutral;
        }
    }

    void seeSides() {
        if (before_->state().battle.stage != Stage::Fighting) {
            return;
        }
        for (const Objective& each : after_->state().battle.objectives) {
            if (const Objective* was = before_->state().battle.objectiveNamed(each.name);
                was != nullptr && was->holder != each.holder && each.holder != SideId{} &&
                !(after_->state().battle.isOver() && hasBroken(*after_, each.holder))) {
                Happening& capture = add(What::Capture);
                capture.side = each.holder;
                capture.formerSide = was->holder;
                capture.name = each.name;
            }
        }
        for (const Brief& brief : after_->state().battle.briefs) {
            if (brief.breakPoint > 0 && hasBroken(*after_, brief.side) && !hasBroken(*before_, brief.side)) {
                add(What::Break).side = brief.side;
            }
        }
    }

    const Entry* entry_;
    const Situation* before_;
    const Situation* after_;
    std::vector<Happening> found_;
};

} // namespace

std::vector<Happening> happeningsIn(const Entry& entry, const Situation& before, const Situation& after) {
    return Watcher(entry, before, after).run();
}

} // namespace standfast
