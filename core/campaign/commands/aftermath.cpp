// Recovery, replacements, prisoners and mergers. No published rule covers these, so each happens only when asked for.

#include "campaign/commands/aftermath.h"
#include "base/lookup.h"
#include "base/result.h"
#include "base/text.h"
#include "campaign/commands/chance_commands.h"
#include "campaign/commands/fate.h"
#include "campaign/queries/bodies.h"
#include "campaign/queries/owed_tests.h"
#include "campaign/queries/participation.h"
#include "campaign/queries/programmed.h"

#include <algorithm>
#include <array>
#include <ranges>

namespace standfast {
namespace {

using Action = Aftermath::Action;

/// Carries out one action for one combatant. Each gives how much of its strength, or of its wound, that took in.
class AftermathStep {
public:
    AftermathStep(Draft& draft, CombatantId who)
        : draft_(&draft), was_(draft.state().combatant(who)), rules_(&draft.rules(was_->rules)),
          loss_(recoverableLossOf(*rules_, *was_)) {}

    [[nodiscard]] int recover(int most) const {
        const int count = std::min(most, loss_.recoverable);
        if (count > 0 && rules_->strength) {
            gain(count);
        } else if (count > 0) {
            const Variable& wound = rules_->variable(rules_->woundField);
            draft_->setFields(was_->id, {{wound.id, wound.choices.at(loss_.recoverable - count).id}});
        }
        return count;
    }

    /// One for each lost point of strength, or one for a wound.
    [[nodiscard]] int diceToRecover() const {
        return rules_->strength ? loss_.recoverable : std::min(1, loss_.recoverable);
    }

    [[nodiscard]] int recoverBy(const std::vector<RolledDie>& dice, int needs) const {
        const auto passed =
            static_cast<int>(std::ranges::count_if(dice, [&](const RolledDie& each) { return each.face >= needs; }));
        return recover(rules_->strength || passed == 0 ? passed : loss_.recoverable);
    }

    [[nodiscard]] int replace(int most) const {
        const int count = was_->service.presence == Presence::Merged || isHeld()
                              ? 0
                              : std::max(0, std::min(most, loss_.full - left()));
        if (count > 0) {
            gain(count);
        }
        return count;
    }

    /// Prisoners come from its losses first. Only a number that the player gives reaches those who are left.
    [[nodiscard]] int capture(std::optional<int> most) const {
        ServiceStatus service = was_->service;
        const int count = rules_->strength ? std::min(most.value_or(loss_.recoverable), loss_.recoverable + left())
                                           : static_cast<int>(service.prisoners == 0);
        if (count > 0 && rules_->strength) {
            gain(std::min(0, loss_.recoverable - count));
            service.captured += count;
        } else if (count > 0) {
            retire(service, Presence::Prisoner);
        }
        service.prisoners += count;
        serve(service);
        return count;
    }

    /// The commander who is with it, where its rules have those. A person is himself the commander.
    [[nodiscard]] int captureCommander() const {
        const Variable* field = withId(rules_->fields, rules_->hosting.commanderField);
        if (field == nullptr && rules_->individuals) {
            return capture(maxNumber);
        }
        if (field == nullptr) {
            refuse("{} keeps no commander with a unit. If {} stands for one, have it taken prisoner instead.",
                   rules_->name, was_->name);
        }
        ServiceStatus service = was_->service;
        service.commanderHeld = valueOf(was_->fields, field->id);
        if (service.commanderHeld == field->initial) {
            refuse("No commander is with {}. Choose the unit that he was with.", was_->name);
        }
        draft_->setFields(was_->id, {{field->id, field->initial}});
        serve(service);
        return 1;
    }

    [[nodiscard]] int suffer(const Fate& fate) const {
        switch (fate.kind) {
        case Fate::Kind::Recover:
            return recover(fate.count.value_or(maxNumber));
        case Fate::Kind::RecoverHalf:
            return recover((loss_.recoverable + 1) / 2);
        case Fate::Kind::Prisoner:
            return capture(fate.count);
        case Fate::Kind::Reserve: {
            ServiceStatus service = was_->service;
            if (service.presence == Presence::Merged) {
                return 0;
            }
            if (draft_->state().battle.isOver() && contains(presenceChoices, service.presence)) {
                service.atFinish = service.atFinish.value_or(service.presence);
            }
            retire(service, Presence::Elsewhere);
            serve(service);
            return 1;
        }
        case Fate::Kind::Dead:
            return putOut();
        case Fate::Kind::None:
            break;
        }
        return 0;
    }

    [[nodiscard]] int release(int most) const {
        if (const int held = surrenderedOf(*draft_, *was_); held > 0) {
            return freeSurrendered(held, most);
        }
        ServiceStatus service = was_->service;
        const int count = std::min(most, service.prisoners);
        if (const Variable* field = withId(rules_->fields, rules_->hosting.commanderField);
            field != nullptr && !isBlank(service.commanderHeld)) {
            draft_->setFields(was_->id, {{field->id, field->fitted(std::exchange(service.commanderHeld, {}))}});
            if (count == 0) {
                serve(service);
                return 1;
            }
        }
        if (count == 0) {
            return 0;
        }
        service.prisoners -= count;
        service.captured = std::max(0, service.captured - count);
        if (rules_->strength) {
            gain(count);
            if (isGone(*draft_, *draft_->state().combatant(was_->id)) && service.missing) {
                draft_->setFields(was_->id, revived());
            }
        } else {
            service.presence = Presence::Present;
            service.oldReserve = false;
            draft_->setFields(was_->id, revived());
        }
        serve(service);
        return count;
    }

    /// It keeps its place and its record, with no strength.
    [[nodiscard]] int mergeInto(const AftermathStep& other) const {
        if (!rules_->strength || rules_ != other.rules_ || was_->side != other.was_->side) {
            refuse("Only units with a strength, of one side and one rule set, can merge. Choose others.");
        }
        if (const AftermathStep& held = isHeld() ? *this : other; held.isHeld()) {
            refuse("{} surrendered, and cannot merge while the enemy holds it. Have its prisoners return first.",
                   held.was_->name);
        }
        other.takeIn(left());
        gain(-left());
        ServiceStatus service = was_->service;
        retire(service, Presence::Merged);
        service.captured += left();
        serve(service);
        return left();
    }

private:
    [[nodiscard]] int left() const { return strengthOf(*rules_, *was_).value_or(std::pair(0, 0)).first; }
    [[nodiscard]] bool isHeld() const { return surrenderedOf(*draft_, *was_) > 0; }

    /// It is a unit again. Any of it who do not come back now are prisoners like any others.
    [[nodiscard]] int freeSurrendered(int held, int most) const {
        ServiceStatus service = was_->service;
        const int freed = std::min(most, held + service.prisoners);
        service.prisoners += held - freed;
        service.presence = service.presence == Presence::Prisoner ? Presence::Elsewhere : service.presence;
        service.captured = std::max(0, service.captured + held - freed);
        if (rules_->strength) {
            gain(freed - held);
        }
        draft_->setFields(was_->id, revived());
        serve(service);
        return freed;
    }

    /// With no strength to lose, it takes the last status that puts it out of the battle.
    [[nodiscard]] int putOut() const {
        if (rules_->strength) {
            gain(-left());
            return left();
        }
        Combatant out = *was_;
        const Variable* status = withId(rules_->fields, rules_->statusField);
        const std::vector<Choice> choices = status != nullptr ? status->choices : std::vector<Choice>();
        for (const Choice& choice : std::views::reverse(choices)) {
            out.fields[status->id] = choice.id;
            if (isGone(*draft_, out)) {
                draft_->setFields(out.id, {{status->id, choice.id}});
                return 1;
            }
        }
        return 0;
    }

    [[nodiscard]] Values revived() const {
        return rules_->statusField.empty()
                   ? Values()
                   : Values{{rules_->statusField, rules_->variable(rules_->statusField).initial}};
    }

    void gain(int count) const {
        const auto [now, start] = strengthOf(*rules_, *was_).value_or(std::pair(0, 0));
        Values fields = now == 0 && count > 0 ? revived() : Values();
        fields[rules_->strength->left] = now + count;
        fields[rules_->strength->start] = std::max(start, now + count);
        draft_->setFields(was_->id, fields);
    }

    /// Its own losses can still be recovered afterwards.
    void takeIn(int count) const {
        const int start = strengthOf(*rules_, *was_).value_or(std::pair(0, 0)).second;
        gain(count);
        draft_->setFields(was_->id,
                          {{rules_->strength->start, rules_->variable(rules_->strength->start).fitted(start + count)}});
    }

    void retire(ServiceStatus& service, Presence presence) const {
        service.fought = hasHadAPart(*draft_, *was_);
        service.presence = presence;
        service.oldReserve = false;
    }

    void serve(const ServiceStatus& service) const {
        if (service != was_->service) {
            draft_->record(ServiceSet{was_->id, service});
        }
    }

    Draft* draft_;
    Shared<Combatant> was_;
    const RuleSet* rules_;
    RecoverableLoss loss_;
};

void requireSense(const Aftermath& command) {
    if (command.count && *command.count < 1) {
        refuse("The number must be 1 or more. Leave it out for as many as can be.");
    }
    if (command.sides < 2 || command.sides > maxSides || command.needs < 1 || command.needs > command.sides) {
        refuse("A roll to recover needs a die of 2 to {} faces, and a score that is on it.", maxSides);
    }
    if (command.action == Action::Merge && command.who.size() < 2) {
        refuse("A merger takes two or more units. Choose them first.");
    }
    if (std::set(command.who.begin(), command.who.end()).size() != command.who.size()) {
        refuse("Someone is named twice. Name each combatant once.");
    }
}

bool mendsLosses(const ChanceTable& table) {
    return std::ranges::any_of(
        table.lines, [](const ChanceTable::Line& line) { return fateIn(line.text).kind != Fate::Kind::None; });
}

void noteRoll(Draft& draft, CombatantId who) {
    if (ServiceStatus service = draft.state().combatant(who)->service; !std::exchange(service.rolledFor, true)) {
        draft.record(ServiceSet{who, service});
    }
}

/// Men who come back to a unit that was merged away make it a unit again, less those who went to the other.
void reform(Draft& draft, CombatantId who) {
    const Shared<Combatant> unit = draft.state().combatant(who);
    const RuleSet& rules = draft.rules(unit->rules);
    ServiceStatus service = unit->service;
    const int left = strengthOf(rules, *unit).value_or(std::pair(0, 0)).first;
    if (service.presence != Presence::Merged || left == 0) {
        return;
    }
    const int own = left + recoverableLossOf(rules, *unit).recoverable;
    service.presence = Presence::Present;
    service.atFinish.reset();
    service.captured = 0;
    service.full = own + service.prisoners;
    draft.record(ServiceSet{who, service});
    draft.setFields(who, {{rules.strength->start, own}});
}

Resolved rollOnTable(Draft& draft, const Aftermath& command, DiceSource& dice) {
    std::vector<AftermathResult> results;
    for (const CombatantId who : command.who.empty() ? std::vector{CombatantId{}} : command.who) {
        const Resolved rolled = consult(draft, {.name = command.table, .leadsOn = false}, dice);
        const Consulted& consulted = std::get<ChanceResults>(rolled.results).consulted.front();
        AftermathResult& result = results.emplace_back(AftermathResult{.who = who, .consulted = consulted});
        if (rolled.wanted) {
            return {std::move(results), rolled.wanted};
        }
        if (!command.who.empty()) {
            result.count = AftermathStep(draft, who).suffer(fateIn(consulted.table->lineFor(consulted.roll)->text));
            reform(draft, who);
        }
        if (!command.who.empty() && mendsLosses(*consulted.table)) {
            noteRoll(draft, who);
        }
    }
    return {std::move(results)};
}

/// False if the dice ran out.
bool rollToRecover(AftermathResult& result, int count, const Die& die, DiceSource& dice) {
    dice.beginStage(idText(result.who));
    while (std::ssize(result.dice) < count) {
        const auto rolled = dice.roll(die);
        if (!rolled) {
            return false;
        }
        result.dice.push_back(*rolled);
    }
    return true;
}

void captureGeneral(Draft& draft, SideId side) {
    const RuleSet& addOn = requireProgramme(draft, side);
    draft.applyEffects(addOn.programme()->captured, draft.scopeOf(side, addOn));
}

} // namespace

std::vector<CombatantId> rolledForAlready(const Situation& situation, const Aftermath& command) {
    const TableInPlay* table = command.action == Action::Table ? situation.state().tableNamed(command.table) : nullptr;
    const bool forLosses = command.action == Action::RollToRecover || (table != nullptr && mendsLosses(*table->table));
    std::vector<CombatantId> again;
    std::ranges::copy_if(command.who, std::back_inserter(again), [&](CombatantId who) {
        const Combatant* combatant = situation.find(who);
        return forLosses && combatant != nullptr && combatant->service.rolledFor;
    });
    return again;
}

void addReplacements(Draft& draft, CombatantId who, int most) {
    const Combatant& unit = *draft.state().combatant(who);
    if (const auto strength = strengthOf(draft.rules(unit.rules), unit)) {
        const int room =
            recoverableLossOf(draft.rules(unit.rules), unit).full - strength->first - unit.service.prisoners;
        std::ignore = AftermathStep(draft, who).replace(std::min(most, room));
    } else {
        std::ignore = AftermathStep(draft, who).recover(most);
    }
}

Resolved playAftermath(Draft& draft, const Aftermath& command, DiceSource& source) {
    requireSense(command);
    KeptDice dice(command.kept, source);
    if (command.action == Action::Table) {
        return rollOnTable(draft, command, dice);
    }
    if (command.action == Action::CaptureCommander && command.who.empty()) {
        captureGeneral(draft, command.side);
    }
    const int most = command.count.value_or(maxNumber);
    const Die die{.sides = command.sides};
    std::vector<AftermathResult> results;
    for (const CombatantId who : std::span(command.who).subspan(command.action == Action::Merge ? 1 : 0)) {
        const AftermathStep step(draft, who);
        AftermathResult& result = results.emplace_back(AftermathResult{who});
        if (command.action == Action::RollToRecover && !rollToRecover(result, step.diceToRecover(), die, dice)) {
            if (!command.throwsNoMore) {
                return {std::move(results), die};
            }
            result.shortOfDice = true;
        }
        switch (command.action) {
        case Action::Recover:
            result.count = step.recover(most);
            break;
        case Action::RollToRecover:
            result.count = step.recoverBy(result.dice, command.needs);
            if (!result.dice.empty()) {
                noteRoll(draft, who);
            }
            break;
        case Action::Replace:
            result.count = step.replace(most);
            break;
        case Action::Capture:
            result.count = step.capture(command.count);
            break;
        case Action::CaptureCommander:
            result.count = step.captureCommander();
            break;
        case Action::Table:
            break;
        case Action::Release:
            result.count = step.release(most);
            break;
        case Action::Merge:
            result.count = step.mergeInto(AftermathStep(draft, command.who.front()));
            reform(draft, command.who.front());
        }
        reform(draft, who);
        if (result.count == 0 && result.dice.empty() && !result.shortOfDice && command.action != Action::Merge) {
            results.pop_back();
        }
    }
    return {std::move(results)};
}

} // namespace standfast
