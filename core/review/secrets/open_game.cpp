#include "review/secrets/open_game.h"
#include "base/lookup.h"
#include "campaign/commands/restate.h"
#include "campaign/queries/participation.h"
#include "campaign/queries/secrecy.h"
#include "session/corrections/replay.h"

namespace standfast {

namespace {

/// For a test that the players' numbers do not bear out. Its dice and sums would be false, and give the secret away.
void dropWorking(Entry& entry) {
    entry.headline.detail.clear();
    entry.headline.standing = Standing::Stands;
    for (TestRequest& request : entry.requests) {
        request.kept.clear();
    }
    for (TestResult& result : entry.results) {
        result.breakdowns.clear();
        result.odds.clear();
    }
}

} // namespace

void SecretsSoFar::see(const Entry& entry, const Situation& before, const Situation& after) {
    if (isSecretRoll(entry.headline) || holdsEvent<CombatantRemoved>(entry.events)) {
        const std::set<CombatantId> left = unseenIn(after, viewer_);
        std::ranges::set_difference(unseenIn(before, viewer_), left,
                                    std::inserter(foundInSecret_, foundInSecret_.end()));
    }
    for (const Event& event : entry.events) {
        const auto* edited = std::get_if<CombatantEdited>(&event);
        if (const Combatant* was = edited != nullptr ? before.find(edited->who) : nullptr;
            was != nullptr && was->hidden && was->name != edited->name) {
            formerNames_.emplace(was->id, was->name);
        }
    }
    if (!after.state().battle.hasSecrets) {
        lastShown_ = entry.headline.id;
        foundInSecret_.clear();
    }
}

Mask SecretsSoFar::maskFor(const Situation& now) const {
    std::set<CombatantId> unseen = unseenIn(now, viewer_);
    unseen.insert(foundInSecret_.begin(), foundInSecret_.end());
    std::set<std::string> formerNames;
    for (const auto& [who, name] : formerNames_) {
        if (unseen.contains(who)) {
            formerNames.insert(name);
        }
    }
    return Mask(std::move(unseen), std::move(formerNames));
}

void OpenGame::takeLosses(const Entry& entry, const Situation& before, const Situation& after) {
    Draft draft(known_);
    session_->learnRules(draft, entry.events);
    restateRules(draft, entry.events);
    for (const auto& each : known_.state().roster) {
        const Combatant* was = before.find(each->id);
        const Combatant* is = after.find(each->id);
        if (was == is || was == nullptr || is == nullptr || mask_.covers(each->id)) {
            continue;
        }
        const RuleSet& rules = draft.rules(each->rules);
        if (const auto left = strengthOf(rules, *each);
            left && strengthOf(rules, *is)->first < strengthOf(rules, *was)->first) {
            const int lost = strengthOf(rules, *was)->first - strengthOf(rules, *is)->first;
            draft.setFields(each->id, {{rules.strength->left, std::max(0, left->first - lost)}});
        } else if (woundOf(rules, *is) > woundOf(rules, *was)) {
            draft.setFields(each->id, {{rules.woundField, valueOf(is->fields, rules.woundField)}});
        }
    }
    known_ = draft;
}

void OpenGame::restateForBodies(const Entry& entry, const Situation& before) {
    std::vector<Event> events = entry.events;
    for (Event& event : events) {
        auto* set = std::get_if<BodyFieldSet>(&event);
        const Rules rules = set != nullptr ? known_.rulesInUse(set->rules) : nullptr;
        if (const Variable* field = rules ? withId(rules->fieldsOf(set->of.level()), set->field) : nullptr;
            field != nullptr && field->kind == Kind::Count) {
            // A count moves by as much as it did, from where the players take it to be.
            const auto countIn = [&](const Situation& game) {
                return asNumber(valueOr(game.state().fieldsOf(set->of, set->rules), field->id, field->initial));
            };
            set->value = field->fitted(asNumber(set->value) + countIn(known_) - countIn(before));
        }
    }
    Draft draft(known_);
    session_->learnRules(draft, events);
    restate(draft, events);
    known_ = draft;
}

std::optional<Entry> OpenGame::follow(const Entry& entry, const Situation& before, const Situation& after) {
    if (isSecretRoll(entry.headline) && entry.headline.id > lastShown_) {
        hasSkipped_ = true;
        return std::nullopt;
    }
    if (!hasSkipped_ && mask_.isEmpty()) {
        known_ = after;
        return mask_.toTell(entry, after);
    }
    const auto takenBy = [&](const auto& fits) {
        return !entry.requests.empty() && std::ranges::all_of(entry.requests, fits);
    };
    const auto played = attempt([&]() -> std::optional<Entry> {
        if (takenBy([&](const TestRequest& each) { return mask_.isByUnseen(each, before.state()); })) {
            takeLosses(entry, before, after);
            return std::nullopt;
        }
        Entry open = mask_.toPlay(entry, before);
        if (takenBy([](const TestRequest& each) { return !each.who; })) {
            // Which reserve such a test brings on goes by who the others are.
            restateForBodies(open, before);
            return open;
        }
        Replay replay(*session_, known_, before);
        Entry told = replay.play(open);
        known_ = replay.situation();
        if (told.headline.standing == Standing::Outdated) {
            dropWorking(told);
        }
        return counts(told.headline.standing) ? std::optional(std::move(told)) : std::nullopt;
    });
    // One that cannot be played without a secret stays secret with it.
    if (!played && played.error().fault != Fault::BadInput) {
        throw Refusal(played.error());
    }
    known_ = mask_.disguised(known_);
    return played && *played ? mask_.toTell(**played, after) : std::nullopt;
}

} // namespace standfast
