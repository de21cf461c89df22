#include "rulefile/rule_states.h"

#include "base/lookup.h"
#include "base/text.h"
#include "rulefile/format_defaults.h"
#include "rules/expression/parser.h"
#include "rules/expression/type_check.h"

#include <algorithm>

namespace standfast {

namespace {

/// It is set once the move has begun with which the state will end.
constexpr std::string_view endingId = "state_ending";

struct UnitState {
    std::string id;
    StateLasts lasts = StateLasts::UntilRallied;
    bool broken = false;
};

class StateReader {
public:
    StateReader(RuleSet& rules, const Vocabulary& vocabulary) : rules_(&rules), vocabulary_(&vocabulary) {}

    void readState(TomlReader& reader) {
        const UnitState& state = states_.emplace_back(
            UnitState{reader.text("id"), reader.oneKeyOf<StateLasts>("lasts"), reader.flag("broken")});
        const Choice* choice = withId(rules_->variable(stateId).choices, state.id);
        const TextTemplate label{
            .parts = {{.text = lowered(reader.text("label", choice != nullptr ? choice->label : ""))}}};
        const bool out = state.lasts == StateLasts::Out;
        const Expression shown = out || !rules_->gone
                                     ? isIn(state.id)
                                     : operation(Op::And, {isIn(state.id), operation(Op::Not, {rules_->gone})});
        rules_->badges.insert(rules_->badges.begin(),
                              {shown, label, out || state.broken ? Tone::Bad : Tone::Caution, out || state.broken});
        if (out) {
            rules_->gone = rules_->gone ? operation(Op::Or, {rules_->gone, isIn(state.id)}) : isIn(state.id);
        } else if (state.lasts == StateLasts::NextMove) {
            markAsEnding(state.id);
        } else if (const auto tests = rules_->testsOf(Level::Combatant); !tests.empty()) {
            std::vector<std::string> ids;
            std::ranges::transform(tests, std::back_inserter(ids), &Table::id);
            const std::string named = RuleParts(reader, *vocabulary_).reference("rally", ids);
            const std::string& test = named.empty() ? ids.front() : named;
            // Not in the turn of the outcome that brought it on.
            const Expression owed = parseExpression(
                fmt::format("not took('{}') and (status_age > 0 or not has(outcome))", test),
                {.rules = rules_, .tests = vocabulary_->tests}, {.combatant = true, .outcome = true, .roster = true});
            // Until it is owed, it gives way to any other test that the rules ask for.
            rules_->suggestions.push_back({isIn(state.id), test, owed, label});
            rules_->suggestions.insert(rules_->suggestions.begin(),
                                       {operation(Op::And, {isIn(state.id), owed}), test, owed, label});
        }
    }

    void readOutcome(TomlReader& reader) {
        const std::string id =
            RuleParts(reader, *vocabulary_).reference("becomes", idsOf(rules_->variable(stateId).choices));
        Outcome* outcome = withId(rules_->outcomes, reader.text("id"));
        if (id.empty() || outcome == nullptr) {
            return;
        }
        outcome->effects.push_back({.set = {{std::string(stateId), literal(id)}}});
        const UnitState* state = withId(states_, id);
        if (reader.node("tags") == nullptr && (state == nullptr || state->broken || state->lasts == StateLasts::Out)) {
            outcome->tags = {state == nullptr ? "rally" : "rout"};
            outcome->taggedWhen = state == nullptr ? operation(Op::Not, {isIn(id)}) : nullptr;
        }
    }

    void finish() {
        const Expression steady = isIn(formatDefaults().noneChoice);
        Expression& mayAdvance = rules_->hosting.facts[HostFact::MayAdvance];
        mayAdvance = mayAdvance ? operation(Op::And, {mayAdvance, steady}) : steady;
        rules_->statusField = rules_->statusField.empty() ? stateId : rules_->statusField;
        if (withId(rules_->fields, endingId) == nullptr) {
            return;
        }
        for (const Hook::At at : {Hook::At::MoveEnd, Hook::At::TurnEnd}) {
            rules_->hooks.push_back(
                {at,
                 Level::Combatant,
                 {{.when = parsed(endingId), .set = {{std::string(stateId), literal(formatDefaults().noneChoice)}}}}});
        }
        // A state that is given anew lasts anew.
        const std::pair<std::string, Expression> afresh{endingId, literal(false)};
        rules_->always.push_back({.changed = std::string(stateId), .set = {afresh}});
        for (Outcome& outcome : rules_->outcomes) {
            for (Effect& effect : outcome.effects) {
                if (std::ranges::any_of(effect.set, [](const auto& each) { return each.first == stateId; })) {
                    effect.set.push_back(afresh);
                }
            }
        }
    }

private:
    [[nodiscard]] Expression parsed(std::string_view source) const {
        return parseExpression(source, {.rules = rules_, .tests = vocabulary_->tests}, aboutCombatant);
    }
    [[nodiscard]] Expression isIn(const std::string& id) const {
        return parsed(fmt::format("{} == '{}'", stateId, id));
    }

    void markAsEnding(const std::string& id) {
        for (const Hook::At at : {Hook::At::TurnStart, Hook::At::MoveStart}) {
            rules_->hooks.push_back(
                {at, Level::Combatant, {{.when = isIn(id), .set = {{std::string(endingId), literal(true)}}}}});
        }
    }

    RuleSet* rules_;
    const Vocabulary* vocabulary_;
    std::vector<UnitState> states_;
};

} // namespace

void declareStates(TomlReader& file, RuleSet& rules) {
    Variable field{.id = std::string(stateId),
                   .label = translate("State"),
                   .kind = Kind::Choice,
                   .initial = formatDefaults().noneChoice,
                   .choices = {{formatDefaults().noneChoice, translate("in good order")}},
                   .lasts = Lasts::Kept,
                   .firstIsNone = true,
                   .resets = true};
    bool anyEnds = false;
    file.peek("state", [&](TomlReader& reader) {
        const std::string id = readId(reader, idsOf(field.choices), IdUse::Label);
        const auto lasts = reader.oneKeyOf<StateLasts>("lasts");
        field.choices.push_back({id, lowered(reader.text("label", labelFrom(id)))});
        field.help = join({field.help, capitalised(field.choices.back().label) + " " + shownText(lasts) + "."}, " ");
        anyEnds = anyEnds || lasts == StateLasts::NextMove;
    });
    if (field.choices.size() > 1) {
        field.term = lowered(field.label);
        rules.fields.insert(rules.fields.end() - 1, std::move(field));
    }
    if (anyEnds) {
        rules.fields.insert(
            rules.fields.end() - 1,
            {.id = std::string(endingId), .initial = false, .lasts = Lasts::Kept, .internal = true, .resets = true});
    }
}

void readStates(TomlReader& file, RuleSet& rules, const Vocabulary& vocabulary) {
    if (file.node("state") == nullptr || withId(rules.fields, stateId) == nullptr) {
        file.peek("outcome", [](TomlReader& reader) {
            if (reader.node("becomes") != nullptr) {
                reader.complain("becomes", translate("These rules have no states. Add a [[state]] first."));
            }
        });
        return;
    }
    StateReader states(rules, vocabulary);
    file.each("state", [&](TomlReader& reader) { reader.guard("id", [&] { states.readState(reader); }); });
    file.peek("outcome", [&](TomlReader& reader) { states.readOutcome(reader); });
    states.finish();
}

} // namespace standfast
