#include "turn_sheet/cell_input.h"

#include "base/lookup.h"
#include "base/messages.h"
#include "base/result.h"
#include "base/text.h"
#include "campaign/queries/owed_tests.h"
#include "campaign/queries/participation.h"
#include "campaign/queries/steps.h"

#include <algorithm>

namespace standfast {

namespace {

using Which = TurnColumn::Kind;

int numberIn(std::string_view typed, int least, int most) {
    const auto count = wholeNumber(trimmed(typed));
    if (!count || *count < least || *count > most) {
        refuse("{} means nothing here. Type a number from {} to {}.", inQuotes(typed), least, most);
    }
    return *count;
}

/// "3-1" is three of theirs and one of its own.
std::optional<std::pair<int, int>> lossesIn(const std::string& typed) {
    const std::vector<std::string> parts = split(typed, '-');
    if (parts.size() != 2 || parts.front().empty()) {
        return std::nullopt;
    }
    constexpr int most = 999;
    return std::pair(numberIn(parts[0], 0, most), numberIn(parts[1], 0, most));
}

std::vector<CellChoice> choicesOf(const Variable& variable) {
    std::vector<CellChoice> all;
    all.reserve(variable.choices.size());
    for (const Choice& choice : variable.choices) {
        all.push_back({capitalised(choice.label), number(static_cast<int>(all.size()) + 1)});
    }
    return variable.kind == Kind::Flag ? std::vector<CellChoice>{{translate("Yes"), "1"}, {translate("No"), "0"}} : all;
}

std::string listed(const std::vector<CellChoice>& choices) {
    std::vector<std::string> parts;
    std::ranges::transform(choices, std::back_inserter(parts),
                           [](const CellChoice& each) { return each.typed + " " + lowered(each.label); });
    return join(parts, ", ");
}

} // namespace

CellInput::CellInput(const TurnSheet& sheet, CombatantId who, const TurnColumn& column)
    : sheet_(&sheet), situation_(&sheet.situation()), self_(&*situation_->state().combatant(who)),
      rules_(&situation_->rules(self_->rules)), column_(&column), cell_(sheet.cellAt(who, column)) {
    if (column.kind == Which::Field && cell_.applies) {
        field_ = &rules_->variable(column.ids.at(rules_->id));
    } else if (column.kind == Which::Step && cell_.applies) {
        step_ = &rules_->table(column.ids.at(rules_->id));
        answer_ = answerOf(*rules_, *step_);
    }
}

CombatantId CellInput::inRow(std::string_view typed) const {
    const auto& rows = sheet_->rows();
    const int wanted = numberIn(typed, 1, std::ranges::max(rows, {}, &TurnRow::number).number);
    const auto row = std::ranges::find(rows, wanted, &TurnRow::number);
    if (row == rows.end()) {
        refuse("Number {} is not on the table. Type the number of a row.", wanted);
    }
    return row->who.value_or(CombatantId{});
}

std::vector<CombatantId> CellInput::linkable() const {
    const bool follows = rules_->followers && rules_->followers->link == field_->id;
    std::vector<CombatantId> found;
    for (const TurnRow& row : sheet_->rows()) {
        const Combatant* other = row.who ? situation_->find(*row.who) : nullptr;
        if (other != nullptr && other != self_ && other->rules == rules_->id && !other->isAway() &&
            !isGone(*situation_, *other) &&
            (field_->enemy ? other->side != self_->side : !follows || other->side == self_->side)) {
            found.push_back(other->id);
        }
    }
    return found;
}

Value CellInput::valueFrom(const Variable& variable, std::string_view typed) const {
    if (variable.kind == Kind::Choice) {
        return variable.choices.at(numberIn(typed, 1, static_cast<int>(variable.choices.size())) - 1).id;
    }
    if (variable.kind == Kind::Flag) {
        return numberIn(typed, 0, 1) == 1;
    }
    if (variable.kind != Kind::Link) {
        return numberIn(typed, variable.min, variable.max);
    }
    const Combatant* other = typed == "0" ? nullptr : situation_->find(inRow(typed));
    if (other != nullptr && (variable.enemy ? other->side == self_->side : !contains(linkable(), other->id))) {
        refuse("Row {} is {}, which does not fit under “{}”. Type the number of {} row.", typed, other->name,
               variable.label, variable.enemy ? translate("an enemy’s") : translate("another"));
    }
    return other != nullptr ? Value(other->id) : Value();
}

CellEdit CellInput::setField(const Value& value) const {
    return Command(EditCombatant{.who = self_->id, .fields = {{field_->id, value}}});
}

CellEdit CellInput::arriveOn(int turn) const {
    if (turn == 1) {
        return Command(EditCombatant{.who = self_->id, .presence = Presence::Present});
    }
    PlanBattle plan;
    const Reminder* was = arrivalOf(situation_->state(), self_->id);
    if (was != nullptr) {
        plan.removed = {was->id};
    }
    if (turn > 1) {
        plan.added = {{.turn = turn, .arrives = self_->id}};
        plan.added.front().text = was != nullptr ? was->text : "";
    }
    return Command(std::move(plan));
}

CellEdit CellInput::typeDice(std::string_view typed) const {
    const TypedFaces faces = readFaces(typed);
    if (cell_.actions.empty()) {
        return {TestToRoll{column_->kind == Which::Action ? column_->ids.at(rules_->id) : "", faces}};
    }
    return {Correction{sheet_->entryOf(cell_.actions.back()).headline.id,
                       Correction::Amend{.faces = faces, .facesOf = self_->id}}};
}

TakeTests CellInput::meleeWithLosses(Values answers, int theirs, int own) const {
    const Hosting& hosting = rules_->hosting;
    const Variable& link = rules_->variable(hosting.melee.other);
    const Value foe = answers.contains(link.id) || !link.preset ? valueOf(answers, link.id)
                                                                : evaluate(link.preset, situation_->scopeOf(*self_));
    if (isBlank(foe) || hosting.losses.step.empty()) {
        refuse("{}", isBlank(foe) ? translate("{} faces no one. Pair it first, or add the row of its foe, as in 3-1,7.",
                                              self_->name)
                                  : translate("These rules have no step for losses. Type only how it went."));
    }
    answers[link.id] = foe;
    TakeTests tests{.requests = {{self_->id, rules_->id, step_->id, std::move(answers)}}};
    for (const auto& [who, count] : {std::pair{std::get<CombatantId>(foe), theirs}, {self_->id, own}}) {
        if (count > 0) {
            tests.requests.push_back({who, rules_->id, hosting.losses.step, {{hosting.losses.input, count}}});
        }
    }
    return tests;
}

CellEdit CellInput::typeStep(std::string_view typed) const {
    const bool adds = typed.starts_with('+') || cell_.actions.empty();
    std::vector<std::string> parts =
        split(replaced(std::string(typed.substr(typed.starts_with('+') ? 1 : 0)), ".", ","), ',');
    const Variable* link = enemyInputOf(*rules_, *step_);
    if (answer_ == nullptr || parts.empty()) {
        refuse("{} takes more than a number. Press Space, and it is asked for.", step_->name);
    }
    auto losses = isMelee() ? lossesIn(parts.front()) : std::nullopt;
    if (!losses && parts.front() == "0" && step_->id == rules_->hosting.losses.step) {
        return adds ? CellEdit() : clear();
    }
    // The choices of a melee are won, drawn and lost, in that order.
    Values answers{
        {answer_->id, losses ? Value(answer_->choices.at(1 - std::clamp(losses->first - losses->second, -1, 1)).id)
                             : valueFrom(*answer_, parts.front())}};
    for (const std::string& part : std::span(parts).subspan(1)) {
        if (const auto more = isMelee() ? lossesIn(part) : std::nullopt) {
            losses = more;
        } else if (link != nullptr) {
            answers[link->id] = valueFrom(*link, part);
        } else {
            refuse("{} takes one number. Leave out the rest.", step_->name);
        }
    }
    const TurnAction last = adds ? TurnAction() : cell_.actions.back();
    if (!adds && !losses && sheet_->requestOf(last).test == step_->id && (!last.asFoe || answers.size() == 1)) {
        TestRequest request = sheet_->requestOf(last);
        if (last.asFoe) {
            answers[answer_->id] =
                answer_->choices
                    .at(2 - (withId(answer_->choices, asText(answers[answer_->id])) - answer_->choices.data()))
                    .id;
        }
        answers.merge(request.given);
        request.given = std::move(answers);
        return {Correction{sheet_->entryOf(last).headline.id, Correction::Amend{{request}}}};
    }
    if (adds) {
        return {losses ? CellEdit(meleeWithLosses(std::move(answers), losses->first, losses->second))
                       : StepToTake{step_->id, std::move(answers)}};
    }
    // What was rolled for, or had other losses, is entered anew in the same place.
    if (link != nullptr) {
        answers.emplace(link->id,
                        last.asFoe ? *sheet_->requestOf(last).who : sheet_->resultOf(last).foe.value_or(self_->id));
    }
    return {replaceLast(losses ? meleeWithLosses(std::move(answers), losses->first, losses->second).requests
                               : std::vector<TestRequest>{{self_->id, rules_->id, step_->id, std::move(answers)}})};
}

Correction CellInput::replaceLast(const std::vector<TestRequest>& with) const {
    const TurnAction& last = cell_.actions.back();
    const Entry& entry = sheet_->entryOf(last);
    std::vector<TestRequest> requests = entry.requests;
    const bool withItsLosses = last.request == 0 && requests.front().test == rules_->hosting.melee.step &&
                               requests.back().test == rules_->hosting.losses.step;
    const auto first = requests.begin() + static_cast<std::ptrdiff_t>(last.request);
    requests.insert(requests.erase(first, withItsLosses ? requests.end() : first + 1), with.begin(), with.end());
    if (requests.empty()) {
        return {entry.headline.id, Correction::StrikeOut()};
    }
    return {entry.headline.id, Correction::Amend{.requests = std::move(requests), .whole = true}};
}

CellEdit CellInput::type(std::string_view typed) const {
    if (!cell_.applies || column_->kind == Which::Name) {
        refuse("Nothing can be typed in that cell. Choose another with the arrow keys.");
    }
    constexpr int lastTurn = 9999;
    switch (column_->kind) {
    case Which::Field:
        return {setField(valueFrom(*field_, typed))};
    case Which::Step:
        return typeStep(typed);
    case Which::Hidden:
        return {Command(EditCombatant{.who = self_->id, .hidden = numberIn(typed, 0, 1) == 1})};
    case Which::Presence:
        return {Command(EditCombatant{.who = self_->id,
                                      .presence = presenceChoices.at(numberIn(typed, 1, presenceChoices.size()) - 1)})};
    case Which::Arrival:
        return {arriveOn(numberIn(typed, 0, lastTurn))};
    case Which::Chit:
        return {Command(UseChit{self_->id})};
    default:
        return typeDice(typed);
    }
}

std::optional<CellEdit> CellInput::usualForField() const {
    const Value& value = valueOr(self_->fields, field_->id, field_->initial);
    if (field_->kind == Kind::Flag) {
        return CellEdit{setField(!asFlag(value))};
    }
    if (field_->kind == Kind::Choice) {
        const auto next = withId(field_->choices, asText(value)) - field_->choices.data() + 1;
        return CellEdit{setField(field_->choices.at(next % std::ssize(field_->choices)).id)};
    }
    const auto isFollower = [&](const Combatant& one) {
        return rules_->followers && holds(rules_->followers->when, situation_->scopeOf(one));
    };
    if (!field_->enemy) {
        return std::nullopt;
    }
    if (!isBlank(value) || isFollower(*self_)) {
        return CellEdit();
    }
    for (const CombatantId who : linkable()) {
        if (const Combatant& other = *situation_->find(who);
            other.isPresent() && !other.hidden && !isFollower(other) && isBlank(valueOf(other.fields, field_->id))) {
            return CellEdit{setField(who)};
        }
    }
    return std::nullopt;
}

bool CellInput::needsChoosing() const {
    const std::string& id = column_->ids.at(rules_->id);
    const RuleSet& rules = rulesOffering(*situation_, *self_, id);
    return std::ranges::any_of(rules.table(id).inputs, [&](const std::string& input) {
        const Variable& variable = rules.variable(input);
        return variable.kind == Kind::Choice && variable.lasts != Lasts::Kept && !variable.firstIsNone &&
               !variable.preset;
    });
}

std::optional<CellEdit> CellInput::usual() const {
    if (!cell_.applies) {
        return CellEdit();
    }
    switch (column_->kind) {
    case Which::Field:
        return usualForField();
    case Which::Test:
    case Which::Die:
        return cell_.actions.empty() ? typeDice("") : CellEdit();
    case Which::Action:
        if (!cell_.actions.empty()) {
            return CellEdit();
        }
        return needsChoosing() ? std::nullopt : std::optional(typeDice(""));
    case Which::Hidden:
        return type(self_->hidden ? "0" : "1");
    case Which::Presence:
        return type(
            number((static_cast<int>(self_->service.presence) + 1) % static_cast<int>(presenceChoices.size()) + 1));
    case Which::Chit:
        return type("");
    case Which::Step:
        if (const Table* rolled = rolledFormOf(*situation_, *rules_, *step_).second) {
            return cell_.actions.empty() ? CellEdit{TestToRoll{rolled->id}} : CellEdit();
        }
        return !step_->records.empty() && answer_ != nullptr && answer_->kind == Kind::Count ? std::optional(type("+1"))
                                                                                             : std::nullopt;
    default:
        return std::nullopt;
    }
}

CellEdit CellInput::clear() const {
    if (cell_.actions.empty()) {
        if (field_ != nullptr && !field_->rating) {
            return {setField(field_->initial)};
        }
        return column_->kind == Which::Hidden || column_->kind == Which::Arrival ? type("0") : CellEdit();
    }
    return {replaceLast({})};
}

std::vector<CellChoice> CellInput::choices() const {
    std::vector<CellChoice> all;
    if (column_->kind == Which::Presence) {
        for (const Presence presence : presenceChoices) {
            all.push_back({shownText(presence), number(static_cast<int>(all.size()) + 1)});
        }
    } else if (field_ != nullptr && field_->kind == Kind::Link) {
        std::vector<CombatantId> others = linkable();
        std::ranges::stable_partition(
            others, [&](CombatantId who) { return isBlank(valueOf(situation_->find(who)->fields, field_->id)); });
        for (const CombatantId who : others) {
            all.push_back({situation_->find(who)->name, number(sheet_->numberOf(who))});
        }
        all.push_back({translate("No one"), "0"});
    } else if (const Variable* variable = field_ != nullptr ? field_ : answer_) {
        all = choicesOf(*variable);
    }
    return all;
}

bool CellInput::cycles() const {
    return column_->kind == Which::Presence || (field_ != nullptr && field_->kind == Kind::Choice);
}

std::string CellInput::hintForStep() const {
    std::string words = translate("Space asks for it.");
    if (answer_ != nullptr) {
        words = answer_->kind == Kind::Count ? translate("Type the number: {}.", lowered(answer_->label))
                                             : translate("Type {}.", listed(choices()));
    }
    const bool other = answer_ != nullptr && enemyInputOf(*rules_, *step_) != nullptr;
    return join(
        {words,
         isMelee() && !rules_->hosting.losses.step.empty() ? translate("Or type the losses, theirs first: 3-1.") : "",
         other && !isMelee() ? translate("For another target add its row: 2,7.") : "",
         rolledFormOf(*situation_, *rules_, *step_).second != nullptr && cell_.actions.empty()
             ? translate("Space rolls for it.")
             : "",
         cell_.faint && !cell_.text.empty()
             ? translate("That adds to what it has lost. To correct a volley, go to the row of the unit that fired.")
             : "",
         cell_.actions.empty() ? "" : translate("That corrects it; start with + to add another.")},
        " ");
}

std::string CellInput::hint() const {
    if (!cell_.applies) {
        return {};
    }
    if (cycles()) {
        return translate("Type {}. Space goes to the next of them.", listed(choices()));
    }
    if (cell_.tick) {
        return translate("Space ticks it, or takes the tick off.");
    }
    switch (column_->kind) {
    case Which::Field:
        if (field_->kind != Kind::Link) {
            return translate("Type the number.");
        }
        return field_->enemy
                   ? translate("Space pairs it with the next free enemy. Or type the number of a row, or 0 for no one.")
                   : translate("Type the number of a row, or 0 for no one.");
    case Which::Step:
        return hintForStep();
    case Which::Arrival:
        return translate("Type the turn on which it comes on. It waits in reserve until then.");
    case Which::Chit:
        return translate("Space marks the last chit of its side as used by this one.");
    case Which::Name:
        return translate("F2 edits it.");
    default:
        return cell_.actions.empty() ? translate("Space rolls, or type the face of your own die.")
                                     : translate("Type the right face to correct it. Del strikes it out.");
    }
}

} // namespace standfast
