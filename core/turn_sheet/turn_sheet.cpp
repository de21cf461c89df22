#include "turn_sheet/turn_sheet.h"

#include "base/lookup.h"
#include "base/messages.h"
#include "base/text.h"
#include "campaign/queries/moves.h"
#include "campaign/queries/owed_tests.h"
#include "campaign/queries/participation.h"
#include "campaign/queries/steps.h"
#include "campaign/queries/victory.h"
#include "narration/changes_text.h"
#include "narration/dice_text.h"
#include "narration/roster_summary.h"

#include <algorithm>
#include <span>

namespace standfast {

TurnSheet::TurnSheet(Situation situation, Situation start, std::vector<Entry> entries)
    : situation_(std::move(situation)), start_(std::move(start)), entries_(std::move(entries)),
      columns_(turnColumnsOf(situation_)) {
    for (const Side& side : situation_.state().sides) {
        addRowsOf(side.id);
    }
    for (std::size_t place = 0; place < entries_.size(); ++place) {
        index(place);
    }
}

void TurnSheet::addRowsOf(SideId side) {
    // As on the roster: those in no group, and then each group where its first member is.
    std::map<std::string, std::size_t> places{{"", 0}};
    std::vector<std::pair<Body, std::vector<CombatantId>>> groups{{Body{side}, {}}};
    for (const auto& each : situation_.state().roster) {
        const bool deploys =
            contains(presenceChoices, each->service.presence) && (!each->service.missing || !isGone(situation_, *each));
        if (each->side == side && (deploys || takesPart(situation_, *each))) {
            const auto [place, fresh] = places.try_emplace(asText(valueOf(each->fields, groupId)), groups.size());
            if (fresh) {
                groups.push_back({{side, place->first}, {}});
            }
            groups[place->second].second.push_back(each->id);
        }
    }
    // One that is off the table keeps its number, so that no one else's changes when it arrives.
    for (const auto& [body, members] : groups) {
        rows_.push_back({body});
        for (const CombatantId who : members) {
            const int number = static_cast<int>(numbers_.size()) + 1;
            numbers_[who] = number;
            if (isDeployment() || takesPart(situation_, *situation_.find(who))) {
                rows_.push_back({body, who, number});
            }
        }
        if (!rows_.back().who && body.level() == Level::Group) {
            rows_.pop_back();
        }
    }
}

void TurnSheet::index(std::size_t place) {
    const Entry& entry = entries_[place];
    std::size_t asked = 0;
    std::optional<CombatantId> foe;
    for (std::size_t at = 0; at < entry.results.size(); ++at) {
        const TestResult& result = entry.results[at];
        asked += static_cast<std::size_t>(result.via.empty());
        if (!result.who || asked == 0 || asked > entry.requests.size()) {
            continue;
        }
        foe = result.via.empty() ? result.foe : foe;
        const Rules& rules = situation_.rulesInUse(result.rules);
        const bool fights = rules && result.test == rules->hosting.melee.step && result.who == foe;
        if (result.via.empty() || fights) {
            actions_[*result.who].push_back({place, asked - 1, at, fights});
        }
    }
}

std::string TurnSheet::headingOf(const Body& body) const {
    const State& state = situation_.state();
    std::vector<std::string> parts{state.nameOf(body), state.playerOf(body)};
    if (body.level() == Level::Side) {
        if (!isDeployment() && state.sides.size() > 1 && state.sideToMove()->id == body.side) {
            parts.push_back(translate("to move"));
        } else if (!isDeployment() && state.sides.size() > 1 && !state.turn.order.draws() &&
                   !isStillToMove(state, body.side)) {
            parts.push_back(translate("has moved"));
        }
        const int limit = isDeployment() ? 0 : lossesToBreak(situation_, body.side);
        if (limit > 0) {
            parts.push_back(translate("lost {}, breaks at {}", lossesOf(situation_, body.side).lost, limit));
        }
        for (const TonedText& note : sideNotesOf(situation_, body.side)) {
            // One count of losses is enough.
            if (limit == 0 || note.tone != Tone::Neutral) {
                parts.push_back(note.text);
            }
        }
    }
    return join(parts, " · ");
}

bool TurnSheet::isOwnTest(const TestResult& result) const {
    const Rules& rules = situation_.rulesInUse(result.rules);
    const Table* test = rules ? withId(rules->tables, result.test) : nullptr;
    return test != nullptr && test->role == Table::Role::Test && !test->isAction && !result.has(Tag::Order) &&
           (!rules->addOn || test->key.empty());
}

std::vector<TurnAction> TurnSheet::actionsOf(const Combatant& combatant, const TurnColumn& column) const {
    std::vector<TurnAction> found =
        actions_.contains(combatant.id) ? actions_.at(combatant.id) : std::vector<TurnAction>();
    const RuleSet& rules = situation_.rules(combatant.rules);
    const std::string id = column.ids.contains(rules.id) ? column.ids.at(rules.id) : "";
    const Table* rolled =
        column.kind == TurnColumn::Kind::Step ? rolledFormOf(situation_, rules, rules.table(id)).second : nullptr;
    std::erase_if(found, [&](const TurnAction& action) {
        const TestResult& result = resultOf(action);
        // A step may lead to a test, as a hit does to a retreat.
        const bool tested =
            isOwnTest(result) ||
            (result.rules == rules.id && !action.asFoe && !result.breakdowns.empty() &&
             withId(rules.tables, result.test) != nullptr && rules.table(result.test).role == Table::Role::Step);
        return id.empty() ? !tested : result.test != id && (rolled == nullptr || result.test != rolled->id);
    });
    return found;
}

TurnCell TurnSheet::fieldCell(const Combatant& combatant, const Variable& field) const {
    const Value& value = valueOr(combatant.fields, field.id, field.initial);
    if (!hasUseFor(situation_, combatant, field) || isGone(situation_, combatant)) {
        return {.applies = false};
    }
    if (field.kind == Kind::Flag) {
        return {.tick = asFlag(value)};
    }
    return {.text = isBlank(value) ? "" : valueInWords(field, value, situation_), .faint = value == field.initial};
}

TurnCell TurnSheet::testCell(const Combatant& combatant, const TurnColumn& column) const {
    const SuggestedTest suggested = suggestedTestFor(situation_, combatant);
    const RuleSet& rules = situation_.rules(combatant.rules);
    const bool follows =
        rules.followers && holds(rules.followers->when, situation_.scopeOf(combatant)) && suggested.test == nullptr;
    const bool named = column.kind == TurnColumn::Kind::Test;
    TurnCell cell{.actions = suggested.owed ? std::vector<TurnAction>() : actionsOf(combatant, column)};
    if (!cell.actions.empty()) {
        const TestResult& result = resultOf(cell.actions.back());
        const auto chance = std::ranges::find(result.odds, result.outcome, &Chance::outcome);
        cell.text = named ? capitalised(chance != result.odds.end() ? chance->brief : result.label)
                          : join(facesOf(result.dice()), ", ");
        cell.tone = named ? result.tone : Tone::Neutral;
        return cell;
    }
    cell.applies = !follows && !isGone(situation_, combatant);
    cell.faint = !suggested.owed && !makesContact(situation_, suggested);
    cell.tone = suggested.owed ? Tone::Bad : Tone::Neutral;
    if (named && suggested.owed) {
        cell.text = translate("owes {}", suggested.test->title);
    } else if (named) {
        const std::string done = rosterSummaryOf(situation_, combatant).action.text;
        cell.text = combatant.thisTurn.outcome.empty() && suggested.test != nullptr && cell.applies
                        ? suggested.test->title
                        : done;
    }
    return cell;
}

std::string TurnSheet::inWords(const Combatant& combatant, const TurnAction& action) const {
    const TestResult& result = resultOf(action);
    const TestRequest& request = requestOf(action);
    const RuleSet& rules = situation_.rules(combatant.rules);
    for (const TestResult& later : std::span(entryOf(action).results).subspan(action.result)) {
        // A melee that was rolled for reads as one that was typed.
        if (result.rules != rules.id && later.who == combatant.id && later.rules == rules.id &&
            later.test == rules.hosting.melee.step) {
            return later.label;
        }
    }
    const Table* step = result.rules == rules.id ? withId(rules.tables, result.test) : nullptr;
    const Variable* answer = step != nullptr && step->role == Table::Role::Step ? answerOf(rules, *step) : nullptr;
    const bool counted = answer != nullptr ? answer->kind == Kind::Count : result.amounts.size() == 1;
    if (action.asFoe || !counted) {
        return step != nullptr && answer != nullptr && !step->records.empty()
                   ? answer->describe(valueOr(request.given, answer->id, answer->initial))
                   : result.label;
    }
    const int count = answer != nullptr ? asNumber(valueOr(request.given, answer->id, answer->initial))
                                        : result.amounts.front().value;
    const Combatant* foe = result.foe && (step == nullptr || enemyInputOf(rules, *step) != nullptr)
                               ? situation_.find(*result.foe)
                               : nullptr;
    return foe != nullptr ? translate("{} on {}", count, foe->name) : number(count);
}

TurnCell TurnSheet::stepCell(const Combatant& combatant, const TurnColumn& column) const {
    const RuleSet& rules = situation_.rules(combatant.rules);
    const std::string& id = column.ids.at(rules.id);
    TurnCell cell{.actions = actionsOf(combatant, column)};
    cell.applies = !cell.actions.empty() ||
                   (!isGone(situation_, combatant) && (column.kind != TurnColumn::Kind::Step ||
                                                       holds(rules.table(id).offered, situation_.scopeOf(combatant))));
    std::vector<std::string> parts;
    for (const TurnAction& action : cell.actions) {
        parts.push_back(inWords(combatant, action));
        cell.tone = wholeNumber(parts.back().substr(0, 1)) ? Tone::Neutral : resultOf(action).tone;
    }
    cell.text = join(parts, " + ");
    // What fire has cost it shows here too, so that it is not entered twice.
    const Combatant* was = start_.find(combatant.id);
    if (id == rules.hosting.losses.step && was != nullptr && rules.strength) {
        const int lost = strengthOf(rules, *was)->first - strengthOf(rules, combatant)->first;
        if (lost > 0 && cell.text != number(lost)) {
            cell.faint = cell.text.empty();
            cell.text = join({cell.text, translate("({} in all)", lost)}, " ");
        }
    }
    return cell;
}

TurnCell TurnSheet::cellAt(CombatantId who, const TurnColumn& column) const {

    const State& state = situation_.state();
    const Combatant& combatant = *state.combatant(who);
    if (!column.ids.empty() && !column.ids.contains(combatant.rules)) {
        return {.applies = false};
    }
    switch (column.kind) {
    case TurnColumn::Kind::Field:
        return fieldCell(combatant, situation_.rules(combatant.rules).variable(column.ids.at(combatant.rules)));
    case TurnColumn::Kind::Test:
    case TurnColumn::Kind::Die:
        return testCell(combatant, column);
    case TurnColumn::Kind::Step:
    case TurnColumn::Kind::Action:
        return stepCell(combatant, column);
    case TurnColumn::Kind::Chit: {
        const auto chit = std::ranges::find(state.turn.draws, std::optional(who), &Draw::who);
        return {.text =
                    chit == state.turn.draws.end() ? "" : number(static_cast<int>(chit - state.turn.draws.begin()) + 1),
                .applies = !isGone(situation_, combatant)};
    }
    case TurnColumn::Kind::Hidden:
        return {.tick = combatant.hidden};
    case TurnColumn::Kind::Presence:
        return {.text = lowered(shownText(combatant.service.presence)), .faint = combatant.isPresent()};
    case TurnColumn::Kind::Arrival: {
        const Reminder* arrival = arrivalOf(state, who);
        return {.text = arrival == nullptr ? "" : translate("turn {}", arrival->turn)};
    }
    case TurnColumn::Kind::Name:
        break;
    }
    return {.text = combatant.name};
}

} // namespace standfast
