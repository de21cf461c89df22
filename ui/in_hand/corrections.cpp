#include "ui/in_hand/corrections.h"

#include "base/text.h"
#include "campaign/queries/participation.h"
#include "session/corrections/amendment.h"
#include "ui/in_hand/steps.h"
#include "ui/theme/qt_text.h"

#include <QCoreApplication>
#include <algorithm>
#include <memory>

namespace standfast::ui {
namespace {

struct CorrectionWords {
    Q_DECLARE_TR_FUNCTIONS(Corrections)
};

using Original = std::shared_ptr<const Amendable>;

/// True for an outcome whose losses are counted from the dice, where those gave none.
bool wouldCostNothing(const Outcome& outcome, const TestResult& result) {
    return std::ranges::all_of(result.amounts, [](const AmountGiven& each) { return each.value == 0; }) &&
           std::ranges::any_of(outcome.effects,
                               [](const Effect& each) { return each.lose && each.lose->reads.amounts; });
}

void overruleOne(Document& document, Picker& picker, const Amendable& original, std::size_t index,
                 const TestResult& result) {
    const RuleSet& rules = original.before.rules(result.rules);
    std::vector<Pick> picks;
    std::vector<const Outcome*> outcomes = rules.outcomesOf(rules.offered(result.test));
    if (std::erase_if(outcomes, [&](const Outcome* each) { return wouldCostNothing(*each, result); }) > 0 &&
        outcomes.size() < 2) {
        refuse(
            "The losses go by the dice, and those gave none. Amend the dice, or give the target its losses yourself.");
    }
    for (const Outcome* outcome : outcomes) {
        // One that is outdated can be made to stand for good.
        if (outcome->id == result.outcome && !result.wouldBe) {
            continue;
        }
        Correction::Amend edit{original.entry.requests};
        edit.requests[index].forced = outcome->id;
        const auto known = std::ranges::find(result.odds, outcome->id, &Chance::outcome);
        const bool worded = known != result.odds.end() && known->brief != known->label;
        const auto explained = [&document, &picker, edit, id = original.entry.headline.id](const QString& reason) {
            return document.check(attempt([&] { performAsking(document, picker, {id, edit, reason.toStdString()}); }));
        };
        picks.push_back({toQString(outcome->label), worded ? toQString(known->brief) : QString(), [&picker, explained] {
                             picker.ask(CorrectionWords::tr("Why are you overruling it?"),
                                        CorrectionWords::tr("The reason goes into the history"), explained);
                         }});
    }
    if (picks.empty()) {
        refuse("That has only one outcome. Strike it out if it should not stand.");
    }
    picker.choose(CorrectionWords::tr("In place of “%1”").arg(toQString(result.text)), std::move(picks),
                  Picker::Keys::Digits);
}

/// Lets the umpire choose among those who took it, where there were several.
void chooseAmong(Document& document, Picker& picker, const Original& original, const QString& question,
                 const std::function<void(std::size_t, const TestResult&)>& chosen,
                 const std::function<bool(const TestRequest&)>& fits) {
    std::vector<Pick> picks;
    std::size_t next = 0;
    for (const TestResult& result : original->entry.results) {
        if (!result.via.empty() || next == original->entry.requests.size()) {
            continue;
        }
        if (const std::size_t index = next++; fits(original->entry.requests[index])) {
            picks.push_back({toQString(result.text), {}, [&document, chosen, index, result] {
                                 document.check(attempt([&] { chosen(index, result); }));
                             }});
        }
    }
    if (picks.size() == 1) {
        picks.front().chosen();
    } else {
        picker.choose(question, std::move(picks), Picker::Keys::Digits);
    }
}

void revise(PendingTest& pending, Picker& picker, CorrectionKind kind, EntryId entry) {
    Document& document = pending.document();
    const auto last = entry == 0 ? document.lastResult() : std::nullopt;
    const Original original =
        std::make_shared<Amendable>(orRefuse(document.history().amendable(last ? last->headline.id : entry)));
    const std::vector<TestRequest>& requests = original->entry.requests;
    if (requests.empty()) {
        refuse("Only a test or a step can be amended or overruled. Strike this entry out, and make it again.");
    }
    // A plan and its orders have no factors to tick.
    const auto amendable = [&](const TestRequest& each) { return isAmendable(original->before, each); };
    const auto any = [](const TestRequest& /*each*/) { return true; };
    const bool onlyOrders = requests.size() > 1 && std::ranges::none_of(requests, amendable);
    if (kind == CorrectionKind::Overrule || onlyOrders) {
        chooseAmong(
            document, picker, original, CorrectionWords::tr("Overrule which outcome?"),
            [&document, &picker, original](std::size_t index, const TestResult& result) {
                overruleOne(document, picker, *original, index, result);
            },
            any);
    } else if (std::ranges::any_of(requests, [](const TestRequest& each) { return each.order.has_value(); }) ||
               original->entry.results.front().has(Tag::March)) {
        // On a battlefield, one unit can have several tests in a move.
        chooseAmong(
            document, picker, original, CorrectionWords::tr("Amend which?"),
            [&pending, original](std::size_t index, const TestResult& /*result*/) {
                Amendable one = *original;
                one.entry.requests = {original->entry.requests[index]};
                pending.beginAmend(std::move(one));
            },
            amendable);
    } else if (original->entry.headline.kind == EntryKind::Step && requests.front().who) {
        chooseAmong(
            document, picker, original, CorrectionWords::tr("Amend which?"),
            [&pending, &picker, original](std::size_t index, const TestResult& /*result*/) {
                amendStep(pending, picker, original, index);
            },
            any);
    } else {
        pending.beginAmend(*original);
    }
}

void strike(Document& document, EntryId entry) {
    const Entry done = std::get<Entry>(orRefuse(document.perform(Correction{entry, Correction::StrikeOut()})));
    if (done.warnings.empty()) {
        document.tell(CorrectionWords::tr("%1. Undo brings it back.").arg(toQString(done.headline.text)));
    }
}

/// Each pick makes one amendment of `original`.
using Alternatives = std::vector<std::pair<Pick, Correction::Amend>>;

Alternatives otherCombatantsFor(const Amendable& original) {
    const Situation& before = original.before;
    const Combatant& mistaken = *before.find(original.entry.requests.front().who.value_or(CombatantId{}));
    Alternatives others;
    for (const bool ownSide : {true, false}) {
        for (const auto& each : before.state().roster) {
            if ((each->side == mistaken.side) == ownSide && each->id != mistaken.id && each->rules == mistaken.rules &&
                each->isPresent() && !isGone(before, *each)) {
                others.emplace_back(Pick{toQString(each->name), toQString(before.sideName(each->side))},
                                    byAnother(original, each->id));
            }
        }
    }
    return others;
}

Alternatives otherTestsFor(const Amendable& original) {
    const TestRequest& request = original.entry.requests.front();
    Alternatives others;
    for (const Table* test : original.before.rules(request.rules).testsOf(Level::Combatant)) {
        if (test->id != request.test && original.entry.headline.kind == EntryKind::Test) {
            others.emplace_back(Pick{toQString(test->numbered ? test->title + " · " + test->name : test->name)},
                                asAnotherTest(original, *test));
        }
    }
    return others;
}

/// For an entry that was made for the wrong one, or as the wrong test. It keeps its place in the battle.
std::vector<Pick> mistakesOfChoice(Document& document, Picker& picker, EntryId id) {
    const auto original = document.history().amendable(id);
    std::vector<Pick> picks;
    if (!original || !isOfOneCombatant(*original)) {
        return picks;
    }
    const auto offer = [&](const QString& text, const QString& detail, const QString& question, Alternatives all) {
        std::vector<Pick> choices;
        for (auto& [pick, edit] : all) {
            pick.chosen = [&document, &picker, correction = Correction{id, std::move(edit)}] {
                document.check(attempt([&] { performAsking(document, picker, correction); }));
            };
            choices.push_back(std::move(pick));
        }
        if (!choices.empty()) {
            picks.push_back({text, detail,
                             [&picker, question, choices] { picker.choose(question, choices, Picker::Keys::Filter); }});
        }
    };
    offer(CorrectionWords::tr("Someone else"), CorrectionWords::tr("it was entered for the wrong one"),
          CorrectionWords::tr("Who should it have been?"), otherCombatantsFor(*original));
    offer(CorrectionWords::tr("Another test"), CorrectionWords::tr("the wrong test was taken"),
          CorrectionWords::tr("Which test should it have been?"), otherTestsFor(*original));
    return picks;
}

void askWhich(PendingTest& pending, Picker& picker, EntryId id) {
    const Entry entry = orRefuse(pending.document().history().entry(id));
    std::vector<Pick> picks;
    const auto offer = [&](CorrectionKind kind, const QString& text, const QString& detail) {
        picks.push_back({text, detail, [&pending, &picker, kind, id] { correct(pending, picker, kind, id); }});
    };
    if (!entry.requests.empty()) {
        offer(CorrectionKind::Amend, CorrectionWords::tr("Amend"),
              CorrectionWords::tr("a wrong factor, number or die"));
        offer(CorrectionKind::Overrule, CorrectionWords::tr("Overrule"), CorrectionWords::tr("you choose the outcome"));
    }
    offer(CorrectionKind::Strike, CorrectionWords::tr("Strike out"),
          CorrectionWords::tr("it should not have happened"));
    if (entry.headline.standing == Standing::Outdated) {
        offer(CorrectionKind::ReadAgain, CorrectionWords::tr("Read again"),
              CorrectionWords::tr("the same dice, as things now stand"));
    }
    std::ranges::move(mistakesOfChoice(pending.document(), picker, id), std::back_inserter(picks));
    picker.choose(CorrectionWords::tr("Correct “%1”").arg(toQString(shortened(entry.headline.text, 80))),
                  std::move(picks), Picker::Keys::Digits);
}

void readAgain(Document& document, Picker& picker, EntryId entry) {
    const auto open = document.orReport(document.history().headlines(entry, entry));
    const std::vector<EntryId> outdated = outdatedIn(document);
    if (outdated.empty()) {
        document.tell(CorrectionWords::tr("No test is outdated: each reads as it did."));
        return;
    }
    const bool chosen = !open.empty() && open.front().standing == Standing::Outdated;
    performAsking(document, picker, {chosen ? entry : outdated.front(), Correction::Amend()});
}

} // namespace

bool offersPutBack(const Document& document, const Entry& entry) {
    const auto shown = entry.headline.kind == EntryKind::Strike ? document.history().entry(entry.replaces) : entry;
    return shown && canBePutBack(*shown) && !entry.headline.undone &&
           entry.headline.battle == document.state().battle.number && !document.history().amendable(entry.headline.id);
}

std::vector<EntryId> outdatedIn(const Document& document) {
    return document.orReport(document.history().find(
        {.telling = Telling::AsCorrected, .outdated = true, .battle = document.state().battle.number}));
}

void performAsking(Document& document, Picker& picker, const Correction& correction, const TypedFaces& faces) {
    const Performed done = orRefuse(document.perform(correction, faces, Document::Rest::Ask));
    if (std::holds_alternative<Unchanged>(done)) {
        document.tell(CorrectionWords::tr("That is how it stands already, so nothing changed."));
    }
    const auto* wanted = std::get_if<DieWanted>(&done);
    if (wanted == nullptr) {
        return;
    }
    const auto answered = [&document, &picker, correction, faces](const QString& text) {
        return document.check(attempt([&] {
            TypedFaces all = faces;
            std::ranges::copy(readFaces(text.toStdString()), std::back_inserter(all));
            all.size() == faces.size() ? void(orRefuse(document.perform(correction, all)))
                                       : performAsking(document, picker, correction, all);
        }));
    };
    const QString dice =
        (wanted->count > 1 ? QString::number(wanted->count) : QString()) + toQString(wanted->die.name());
    picker.ask(
        CorrectionWords::tr("%1: roll a further %2").arg(toQString(join({wanted->name, wanted->title}, " · ")), dice),
        CorrectionWords::tr("Type what you roll, or press Enter to have it rolled"), answered);
}

void correct(PendingTest& pending, Picker& picker, CorrectionKind kind, EntryId entry) {
    Document& document = pending.document();
    document.check(attempt([&] {
        if (entry == 0 && (kind == CorrectionKind::Strike || kind == CorrectionKind::PutBack)) {
            document.tell(CorrectionWords::tr("Open an entry in the history first: click it, or press F6."));
        } else if (kind == CorrectionKind::Any) {
            askWhich(pending, picker, entry);
        } else if (kind == CorrectionKind::PutBack) {
            performAsking(document, picker, {entry, Correction::PutBack()});
        } else if (kind == CorrectionKind::Strike) {
            strike(document, entry);
        } else if (kind == CorrectionKind::ReadAgain) {
            readAgain(document, picker, entry);
        } else {
            revise(pending, picker, kind, entry);
        }
    }));
}

} // namespace standfast::ui
