#include "ui/in_hand/steps.h"

#include "base/lookup.h"
#include "base/text.h"
#include "campaign/queries/participation.h"
#include "campaign/queries/steps.h"
#include "narration/changes_text.h"
#include "ui/in_hand/corrections.h"
#include "ui/in_hand/test_pickers.h"
#include "ui/theme/qt_text.h"

#include <QCoreApplication>
#include <algorithm>

namespace standfast::ui {
namespace {

std::vector<const TestPreview*> thoseOffered(const PendingTest& pending, const Table& step) {
    std::vector<const TestPreview*> found;
    for (const TestPreview& each : pending.preview().tests) {
        if (each.taker.combatant()->rules == pending.testPreview()->taker.combatant()->rules &&
            (pending.sharing() || &each == pending.testPreview()) &&
            holds(step.offered, pending.document().situation().scopeOf(*each.taker.combatant()))) {
            found.push_back(&each);
        }
    }
    return found;
}

/// A count, or a choice's place among the others.
int rankOf(const Variable& factor, const Value& value) {
    const Choice* choice = withId(factor.choices, asText(value));
    return choice != nullptr ? static_cast<int>(choice - factor.choices.data()) : asNumber(value);
}

/// True where the last entry added one by this step for those in hand, so that an untick can take it back.
bool wasJustTaken(const PendingTest& pending, const Table& step, const Variable* answer) {
    const auto last = pending.document().lastResult();
    return answer != nullptr && last && last->headline.id == pending.document().history().head().entry &&
           last->corrects == 0 && last->requests.size() == (pending.sharing() ? pending.members().size() : 1) &&
           std::ranges::all_of(last->requests, [&](const TestRequest& each) {
               return each.test == step.id && asNumber(valueOr(each.given, answer->id, answer->initial)) == 1 &&
                      (pending.sharing() ? contains(pending.members(), each.who)
                                         : each.who == pending.testPreview()->taker.id());
           });
}

/// A step part-way through its questions. Each answer goes on with a copy.
struct PendingStep {
    Q_DECLARE_TR_FUNCTIONS(PendingStep)

public:
    PendingTest* pending;
    Picker* picker;
    Rules rules;
    const Table* step;
    std::vector<Shared<Combatant>> members;    ///< With the fields that are ticked for them.
    std::vector<Values> answers;               ///< For each member so far. The last is being asked.
    std::shared_ptr<const Amendable> original; ///< Set where one of its requests is being amended:
    std::size_t amended = 0;                   ///< this one.

    [[nodiscard]] const Situation& situation() const {
        return original ? original->before : pending->document().situation();
    }
    [[nodiscard]] const Combatant& asked() const { return *members.at(answers.size() - 1); }

    [[nodiscard]] bool asksEach() const {
        return std::ranges::any_of(questionsOf(*rules, *step),
                                   [](const Variable* each) { return each->kind == Kind::Link; });
    }

    /// Refuses what the rules refuse.
    void proceed() {
        auto questions = questionsOf(*rules, *step);
        // Where the usual one has gone, the number still comes first, as the fingers expect. Whom is asked afterwards.
        std::ranges::stable_partition(questions, [&](const Variable* input) { return !hasLostItsPreset(*input); });
        for (const Variable* input : questions) {
            // One whom the rules pre-set is shown in the next question, and can be changed there.
            if (const Value preset = presetOf(*input); !isBlank(preset) && input != questions.back()) {
                answers.back().emplace(input->id, preset);
            }
            if (!answers.back().contains(input->id)) {
                ask(*input);
                return;
            }
        }
        if (answers.size() < members.size() && asksEach()) {
            answers.emplace_back();
            proceed();
            return;
        }
        finish();
    }

    [[nodiscard]] bool hasLostItsPreset(const Variable& input) const {
        return input.kind == Kind::Link && input.preset && isBlank(presetOf(input)) &&
               !isBlank(evaluate(input.preset, situation().scopeOf(asked())));
    }

    [[nodiscard]] Value presetOf(const Variable& input) const {
        if (const Value& given = original ? valueOf(original->entry.requests.at(amended).given, input.id) : Value();
            input.kind == Kind::Link && !isBlank(given)) {
            return given;
        }
        const Value preset =
            input.kind == Kind::Link && input.preset ? evaluate(input.preset, situation().scopeOf(asked())) : Value();
        const auto* id = std::get_if<CombatantId>(&preset);
        const Combatant* named = id == nullptr ? nullptr : situation().find(*id);
        return named != nullptr && !isGone(situation(), *named) ? Value(*id) : Value();
    }

    void finish() const {
        if (original) {
            TestRequest request = original->entry.requests.at(amended);
            for (const auto& [id, value] : answers.front()) {
                request.given[id] = value;
            }
            Correction correction{original->entry.headline.id, Correction::Amend{{request}}};
            // A loss of nothing is no loss.
            if (const auto& losses = rules->hosting.losses;
                step->id == losses.step && valueOf(request.given, losses.input) == Value(0)) {
                Correction::Amend rest{.requests = original->entry.requests, .whole = true};
                rest.requests.erase(rest.requests.begin() + static_cast<std::ptrdiff_t>(amended));
                correction.edit = rest;
                if (rest.requests.empty()) {
                    correction.edit = Correction::StrikeOut();
                }
            }
            performAsking(pending->document(), *picker, correction);
            return;
        }
        TakeTests tests{.together = members.size() > 1, .secret = pending->isSecret()};
        std::vector<CombatantId> who;
        for (const auto& member : members) {
            const Values& given = answers.at(std::min(who.size(), answers.size() - 1));
            tests.requests.push_back({.who = who.emplace_back(member->id), .test = step->id, .given = given});
        }
        if (std::holds_alternative<DieWanted>(orRefuse(pending->document().perform(tests, {}, Document::Rest::Ask)))) {
            pending->select(who);
            pending->chooseTest(step->id, answers.front());
        }
    }

    [[nodiscard]] Result<void> answer(const Variable& input, const Value& value) const {
        PendingStep next = *this;
        next.answers.back()[input.id] = value;
        return attempt([&] { next.proceed(); });
    }

    [[nodiscard]] std::function<void(const Value&)> answering(const Variable& input) const {
        return
            [self = *this, &input](const Value& value) { self.pending->document().check(self.answer(input, value)); };
    }

    [[nodiscard]] std::string hiddenInWords(const Variable& link) const {
        const bool reveals = std::ranges::any_of(step->effects, [&](const Effect& effect) {
            return effect.reveals && anyPartOf(effect.link, [&](const Node& part) { return part.name == link.id; });
        });
        return reveals ? translate("(hidden until now)") : translate("(hidden)");
    }

    [[nodiscard]] QString titleFor(const Variable& input) const {
        const bool all = members.size() > 1 && !asksEach();
        std::vector<std::string> parts{all ? translate("Each of {}", members.size()) : asked().name, step->name};
        for (const auto& [id, value] : answers.back()) {
            if (const Variable& known = rules->variable(id); known.kind == Kind::Link && &known != &input) {
                const auto* who = std::get_if<CombatantId>(&value);
                const Combatant* named = who != nullptr ? situation().find(*who) : nullptr;
                parts.push_back(join({known.label + ": " + valueInWords(known, value, situation()),
                                      named != nullptr && named->hidden ? hiddenInWords(known) : ""},
                                     " "));
            }
        }
        parts.push_back(input.label);
        if (const Value& was = original ? valueOf(original->entry.requests.at(amended).given, input.id) : Value();
            !isBlank(was)) {
            parts.back() = translate("{} (it was: {})", input.label, valueInWords(input, was, situation()));
        }
        Scope scope = situation().scopeOf(asked());
        scope.inputs = &answers.back();
        scope.test = step->id;
        std::vector<std::string> lines{join(parts, " · ")};
        if (input.kind != Kind::Link) {
            lines.push_back(renderText(step->needs, scope));
        }
        const auto lacksLink = [&](const Variable* each) {
            return each->kind == Kind::Link && !answers.back().contains(each->id);
        };
        if (std::ranges::none_of(questionsOf(*rules, *step), lacksLink)) {
            std::ranges::transform(renderTexts(step->warnings, scope), std::back_inserter(lines), &TonedText::text);
        }
        return toQString(join(lines, "\n"));
    }

    /// To name another in each of the step's links.
    [[nodiscard]] std::vector<Pick> changes() const {
        const auto named = std::ranges::find_if(rules->fields, [](const Variable& each) { return each.enemy; });
        std::vector<Pick> picks;
        for (const std::string& id : step->inputs) {
            if (const Variable& link = rules->variable(id); link.kind == Kind::Link) {
                const QString text = answers.back().contains(id) ? tr("Another %1…").arg(toQString(lowered(link.label)))
                                                                 : toQString(link.label) + "…";
                picks.push_back({text,
                                 {},
                                 [self = *this, &link] { self.ask(link); },
                                 picks.empty() && named != rules->fields.end() ? toQString(named->key) : QString()});
            }
        }
        return picks;
    }

    /// To roll for it with an add-on's dice, where there is one, in place of saying what happened.
    [[nodiscard]] std::vector<Pick> rolling() const {
        const auto rolled = rolledFormOf(situation(), *rules, *step);
        if (original || rolled.second == nullptr) {
            return {};
        }
        Values given;
        const Variable* from = enemyInputOf(*rules, *step);
        if (const Variable* to = enemyInputOf(*rolled.first, *rolled.second);
            from != nullptr && to != nullptr && members.size() == 1 && answers.back().contains(from->id)) {
            given[to->id] = answers.back().at(from->id);
        }
        return {
            {tr("Roll for it"), toQString(rolled.second->name),
             [self = *this, id = rolled.second->id, given] { beginAddOnTest(*self.pending, *self.picker, id, given); },
             "Space"}};
    }

    void askNumber(const Variable& input) const {
        const auto answered = [self = *this, &input](int count) {
            const auto done = self.answer(input, count);
            if (!done && done.error().fault != Fault::BadInput) {
                self.pending->document().report(done.error());
            }
            return done ? QString() : toQString(done.error().message);
        };
        std::vector<Pick> others = rolling();
        std::ranges::move(changes(), std::back_inserter(others));
        picker->askNumber({titleFor(input), input.min, input.max, answered, std::move(others)});
    }

    void ask(const Variable& input) const {
        const auto chosen = answering(input);
        std::vector<Pick> picks;
        const auto offer = [&](const std::string& text, const Value& value) {
            picks.push_back({toQString(capitalised(text)), {}, [chosen, value] { chosen(value); }});
        };
        switch (input.kind) {
        case Kind::Link:
            picker->choose(
                titleFor(input),
                linkPicks(situation(), &asked(), situation().rules(asked().rules), input, presetOf(input), chosen),
                Picker::Keys::Filter);
            return;
        case Kind::Text:
            picker->ask(titleFor(input), toQString(input.help), [self = *this, &input](const QString& text) {
                return self.pending->document().check(self.answer(input, text.simplified().toStdString()));
            });
            return;
        case Kind::Count:
            askNumber(input);
            return;
        case Kind::Flag:
            offer(input.describe(true), true);
            offer(input.describe(false), false);
            break;
        case Kind::Choice:
            for (const Choice& choice : input.choices) {
                offer(choice.label, choice.id);
            }
        }
        std::ranges::move(rolling(), std::back_inserter(picks));
        std::ranges::move(changes(), std::back_inserter(picks));
        picker->choose(titleFor(input), std::move(picks), Picker::Keys::Digits);
    }
};

} // namespace

Rules ownRulesOf(const PendingTest& pending) {
    const TestPreview& shown = *pending.testPreview();
    const Rules own =
        shown.onRoster ? pending.document().situation().rulesInUse(shown.taker.combatant()->rules) : nullptr;
    return own ? own : shown.rules;
}

std::vector<const Table*> stepsOffered(const PendingTest& pending) {
    if (pending.testPreview() == nullptr || !pending.isRosterTest()) {
        return {};
    }
    auto steps = ownRulesOf(pending)->withRole(Table::Role::Step);
    std::erase_if(steps, [&](const Table* step) { return thoseOffered(pending, *step).empty(); });
    return steps;
}

void amendStep(PendingTest& pending, Picker& picker, const std::shared_ptr<const Amendable>& original,
               std::size_t index) {
    const TestRequest& request = original->entry.requests.at(index);
    const Rules rules = original->before.rulesInUse(request.rules);
    const Table& step = rules->offered(request.test);
    if (questionsOf(*rules, step).empty()) {
        refuse("Nothing was entered for {} that could be amended. Overrule it, or strike it out.", inQuotes(step.name));
    }
    PendingStep{&pending,   &picker,  rules, &step, {original->before.state().combatant(*request.who)},
                {Values()}, original, index}
        .proceed();
}

bool takeStep(PendingTest& pending, Picker& picker, const std::string& step, const Values& answers) {
    const Rules rules = ownRulesOf(pending);
    PendingStep asking{&pending, &picker, rules, &rules->offered(step), {}, {answers}};
    for (const TestPreview* each : thoseOffered(pending, *asking.step)) {
        asking.members.push_back(each->taker.combatant());
    }
    if (!asking.members.empty()) {
        return pending.document().check(attempt([&] { asking.proceed(); }));
    }
    const QString why = PendingStep::tr("“%1” does not apply to %2 just now.")
                            .arg(toQString(asking.step->name), toQString(pending.testPreview()->taker.name()));
    questionsOf(*rules, *asking.step).empty() ? pending.document().tell(why, Tone::Caution) : picker.decline(why);
    return false;
}

const Table* recorderOf(const PendingTest& pending, const Variable& factor) {
    return pending.isRosterTest() && pending.testPreview() != nullptr
               ? stepRecording(*pending.testPreview()->rules, factor.id)
               : nullptr;
}

void giveFactor(PendingTest& pending, Picker& picker, const Variable& factor, const Value& value) {
    Document& document = pending.document();
    // Before the fighting, what the roster keeps is only how one starts the battle.
    const bool starts = factor.lasts == Lasts::Kept && document.state().battle.stage == Stage::SettingUp;
    const Table* step = starts ? nullptr : recorderOf(pending, factor);
    const auto shown = step != nullptr ? pending.valueOf(factor) : std::nullopt;
    if (!shown) {
        pending.give({{factor.id, value}});
        return;
    }
    const Variable* answer = answerOf(*pending.testPreview()->rules, *step);
    const int more = rankOf(factor, value) - rankOf(factor, shown->first);
    if (factor.kind == Kind::Flag && shown->second != Origin::Given) {
        takeStep(pending, picker, step->id);
    } else if (answer != nullptr && more > 0 &&
               (factor.kind == Kind::Count || withId(answer->choices, asText(value)) != nullptr)) {
        takeStep(pending, picker, step->id, {{answer->id, factor.kind == Kind::Count ? Value(more) : value}});
    } else if (factor.kind == Kind::Count && more == -1 && wasJustTaken(pending, *step, answer)) {
        document.undo();
    } else {
        pending.give({{factor.id, value}});
    }
}

} // namespace standfast::ui
