#include "panels/choosing.h"

#include "base/lookup.h"
#include "base/text.h"
#include "document/qt_text.h"

#include <QCoreApplication>

#include <algorithm>

namespace standfast::ui {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Choosing)
};

using Chosen = std::function<void(const Value&)>;

/// A step part-way through its questions. Each answer goes on with a copy.
struct StepInHand {
    TestSetup* setup;
    Picker* picker;
    Rules rules;
    const Table* step;
    Order order;

    void finish() const {
        const auto done = setup->document().perform(TakeTests{.orders = {order}, .secret = setup->isSecret()}, {},
                                                    Document::Rest::Ask);
        if (setup->document().check(done) && std::holds_alternative<DieWanted>(*done) && order.who) {
            setup->select({*order.who});
            setup->chooseTest(step->id, order.given);
        }
    }

    /// The step's own questions are the inputs that no test's panel would offer, or all of them if it rolls no dice.
    [[nodiscard]] const Variable* nextQuestion() const {
        const auto rollsDice = [&](const Table* test) { return !test->pools.empty(); };
        for (const std::string& id : step->inputs) {
            const bool isFactor = std::ranges::any_of(rules->withRole(Table::Role::Test), [&](const Table* test) {
                return rollsDice(test) && contains(test->inputs, id);
            });
            if (!isFactor && id != modifierId && id != reasonId && !order.given.contains(id)) {
                return &rules->variable(id);
            }
        }
        return nullptr;
    }

    void askInWords(const QString& title, const Variable& input, const Chosen& chosen) const {
        picker->ask(title, qs(input.help), [self = *this, &input, chosen](const QString& text) {
            const auto value = attempt([&] { return input.read(text.toStdString()); });
            if (self.setup->document().check(value)) {
                QMetaObject::invokeMethod(self.picker, [chosen, value] { chosen(*value); }, Qt::QueuedConnection);
            }
            return value.has_value();
        });
    }

    void proceed() const {
        const Situation& situation = setup->document().situation();
        const Variable* input = nextQuestion();
        const Combatant* combatant = order.who ? situation.find(*order.who) : nullptr;
        if (input == nullptr || combatant == nullptr) {
            finish();
            return;
        }
        const Chosen chosen = [self = *this, input](const Value& value) {
            StepInHand next = self;
            next.order.given[input->id] = value;
            next.proceed();
        };
        QString title = qs(join({combatant->name, step->name, input->label}, " · "));
        std::vector<Pick> picks;
        const auto offer = [&](const std::string& text, const Value& value) {
            picks.push_back({qs(text), {}, [chosen, value] { chosen(value); }});
        };
        switch (input->kind) {
        case Kind::Link: {
            const Value preset = input->preset ? evaluate(input->preset, situation.scopeOf(*combatant)) : Value();
            picker->choose(title, linkPicks(situation, *combatant, *input, preset, chosen), Picker::Keys::Filter);
            return;
        }
        case Kind::Text:
            askInWords(title, *input, chosen);
            return;
        case Kind::Count:
            // Each number sits on its own digit.
            for (int count = 1; input->min <= 1 && count <= std::min(9, input->max); ++count) {
                offer(number(count), count);
            }
            picks.push_back({Words::tr("Another number…"), {}, [self = *this, title, input, chosen] {
                                 self.askInWords(title, *input, chosen);
                             }});
            title += picks.size() == 10 ? Words::tr(" (for 10 or more, press 0 first)") : QString();
            break;
        case Kind::Flag:
            offer(input->describe(true), true);
            offer(input->describe(false), false);
            break;
        case Kind::Choice:
            for (const Choice& choice : input->choices) {
                offer(capitalised(choice.label), choice.id);
            }
        }
        picker->choose(title, std::move(picks), Picker::Keys::Digits);
    }
};

void overruleOne(Document& document, Picker& picker, const Revisable& original, std::size_t index,
                 const Verdict& verdict) {
    const RuleSet& rules = document.situation().rules(verdict.rules);
    std::vector<Pick> picks;
    for (const Outcome* outcome : rules.outcomesOf(rules.offered(verdict.test))) {
        if (outcome->id == verdict.outcome) {
            continue;
        }
        Revise revise{.original = original, .orders = original.entry.orders};
        revise.orders[index].forced = outcome->id;
        const auto known = std::ranges::find(verdict.odds, outcome->id, &Chance::outcome);
        const bool worded = known != verdict.odds.end() && known->brief != known->label;
        picks.push_back({qs(outcome->label), worded ? qs(known->brief) : QString(), [&document, &picker, revise] {
                             picker.ask(Words::tr("Why are you overruling it?"),
                                        Words::tr("The reason goes into the history"),
                                        [&document, revise](const QString& reason) {
                                            Revise explained = revise;
                                            explained.reason = reason.toStdString();
                                            return document.run(explained);
                                        });
                         }});
    }
    if (picks.empty()) {
        document.tell(Words::tr("That test has only one outcome. Undo it if it should not stand."), Tone::Caution);
        return;
    }
    picker.choose(Words::tr("In place of “%1”").arg(qs(verdict.text)), std::move(picks), Picker::Keys::Digits);
}

} // namespace

std::vector<Pick> linkPicks(const Situation& situation, const Combatant& from, const Variable& link,
                            const Value& current, const Chosen& chosen) {
    std::multimap<int, Pick> ranked;
    for (const auto& other : situation.state().roster) {
        if (other->id != from.id && other->rules == from.rules) {
            const Glance glance = glanceAt(situation, *other);
            const int rank = static_cast<int>((other->side == from.side) == link.enemy) + (glance.gone ? 2 : 0);
            ranked.emplace(current == Value(other->id) ? -1 : rank,
                           Pick{qs(other->name), qs(situation.sideName(other->side) + " · " + glance.line),
                                [chosen, id = other->id] { chosen(id); }});
        }
    }
    std::vector<Pick> picks;
    picks.reserve(ranked.size());
    for (auto& each : ranked) {
        picks.push_back(std::move(each.second));
    }
    return picks;
}

void chooseTest(TestSetup& setup, Picker& picker) {
    const Prospect* prospect = setup.prospect();
    if (prospect == nullptr || setup.mode() == TestSetup::Mode::Amend) {
        return;
    }
    const Advice advice = setup.advice();
    std::vector<Pick> picks;
    int current = 0;
    bool numbered = false;
    for (const Table* test : prospect->rules->withRole(Table::Role::Test)) {
        current = test == prospect->test ? static_cast<int>(picks.size()) : current;
        const bool byNumber = wholeNumber(test->id).has_value();
        numbered = numbered || byNumber;
        picks.push_back({qs(byNumber ? test->title + " · " + test->name : test->name),
                         test == advice.test ? Words::tr("suggested") : QString(),
                         [&setup, id = test->id] { setup.chooseTest(id); }});
    }
    // Tests that have numbers of their own are found by typing those.
    picker.choose(Words::tr("Which test?"), std::move(picks), numbered ? Picker::Keys::Filter : Picker::Keys::Digits,
                  current);
}

void takeStep(TestSetup& setup, Picker& picker, const std::string& step) {
    const Prospect& prospect = *setup.prospect();
    StepInHand{
        &setup, &picker, prospect.rules, &prospect.rules->offered(step), {.who = prospect.combatant->id, .test = step}}
        .proceed();
}

void overrule(Document& document, Picker& picker, const Revisable& original) {
    std::vector<Pick> picks;
    for (const Verdict& verdict : original.entry.verdicts) {
        if (verdict.via.empty() && picks.size() < original.entry.orders.size()) {
            picks.push_back({qs(verdict.text), {}, [&document, &picker, original, index = picks.size(), verdict] {
                                 document.check(
                                     attempt([&] { overruleOne(document, picker, original, index, verdict); }));
                             }});
        }
    }
    if (picks.size() == 1) {
        picks.front().chosen();
    } else {
        picker.choose(Words::tr("Overrule which outcome?"), std::move(picks), Picker::Keys::Digits);
    }
}

} // namespace standfast::ui
