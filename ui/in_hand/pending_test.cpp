#include "ui/in_hand/pending_test.h"

#include "base/lookup.h"
#include "campaign/queries/participation.h"
#include "decide/decide.h"
#include "narration/roster_summary.h"
#include "rules/starting_fields.h"
#include "ui/theme/qt_text.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace standfast::ui {

PendingTest::PendingTest(Document& document) : document_(&document), seen_(document.situation()) {
    // An umpire who left off rolling in secret goes on so.
    if (document.state().battle.hasSecrets) {
        secret_ = document.lastResult().value_or(Entry()).headline.secret;
    }
    connect(document_, &Document::changed, this, &PendingTest::follow);
    connect(document_, &Document::aboutToPerform, this, &PendingTest::keepFields);
}

Situation PendingTest::situationFor(const Selection& selection) const {
    return selection.original ? selection.original->before : document_->situation();
}

Command PendingTest::command() const {
    if (isFreeRoll()) {
        return FreeRoll{free_.dice, free_.label, secret_};
    }
    if (const auto* chosen = selection_.as<ChosenTable>()) {
        return Consult{chosen->name, secret_, chosen->modifier};
    }
    TakeTests tests = testsFor(selection_, situationFor(selection_));
    tests.secret = secret_;
    return tests;
}

Correction PendingTest::correction() const {
    const Amendable& original = *selection_.original;
    Correction::Amend edit{.faces = corrections_};
    const TakeTests tests = testsFor(selection_, original.before);
    for (const TestRequest& request : tests.requests) {
        const auto was = std::ranges::find_if(original.entry.requests, [&](const TestRequest& each) {
            return each.who == request.who && each.test == request.test;
        });
        if (was != original.entry.requests.end()) {
            edit.requests.emplace_back(*was).given = request.given;
        }
    }
    return {original.entry.headline.id, std::move(edit)};
}

bool PendingTest::update(Selection selection) {
    auto preview = attempt([&] {
        const Situation situation = situationFor(selection);
        const TakeTests tests = testsFor(selection, situation);
        return tests.requests.empty() ? GroupPreview() : previewOf(situation, tests);
    });
    if (preview) {
        selection_ = std::move(selection);
        preview_ = std::move(*preview);
        seen_ = document_->situation();
        followDice();
    }
    Q_EMIT changed(); // Even after a refusal, so that a control goes back to what stands.
    return document_->check(preview);
}

void PendingTest::followDice() {
    if (faces_.empty()) {
        wanted_.reset();
        return;
    }
    TypedDice dice(faces_);
    auto decision = attempt([&] {
        return selection_.original ? orRefuse(document_->history().rehearse(correction(), dice))
                                   : rehearse(document_->situation(), command(), dice);
    });
    if (auto* wanted = decision ? std::get_if<DieWanted>(&*decision) : nullptr) {
        wanted_ = std::move(*wanted);
        return;
    }
    std::vector<std::string> typed;
    std::ranges::transform(faces_, std::back_inserter(typed), [](TypedFace face) { return number(face.value); });
    tellSoon(tr("The test has changed, so your dice (%1) were put aside. Type them again to use them.")
                 .arg(toQString(join(typed, ", "))));
    forgetDice();
}

void PendingTest::forgetDice() {
    faces_.clear();
    corrections_.clear();
    wanted_.reset();
}

void PendingTest::tellSoon(const QString& text) const {
    // A change to the campaign puts away whatever notice is on show, and this may come of one.
    QMetaObject::invokeMethod(
        document_, [document = document_, text] { document->tell(text, Tone::Caution); }, Qt::QueuedConnection);
}

void PendingTest::begin(const Selection& selection) {
    if (selection_.original && !selection.original) {
        tellSoon(tr("The amendment was not made: that test stands as it was."));
    }
    emptySide_ = {};
    forgetDice();
    keepFields();
    parked_.park(selection_);
    if (!update(parked_.restored(selection))) {
        parked_.forget(selection.members().who);
        update({});
    }
    Q_EMIT begun();
}

bool PendingTest::isInPlay(CombatantId who) const {
    const Combatant* combatant = document_->state().find(who);
    return combatant != nullptr && takesPart(document_->situation(), *combatant);
}

TestSelection PendingTest::unticked() const {
    const auto* quick = selection_.as<QuickTest>();
    return quick != nullptr ? Selection{*quick} : Selection::of(members());
}

TestSelection PendingTest::carriedOver() const {
    const Situation& now = document_->situation();
    return std::visit(
        Overloaded{[&](const RosterMembers& was) {
                       std::vector<CombatantId> left = was.who;
                       std::erase_if(left, [&](CombatantId who) { return !isInPlay(who); });
                       const bool same = isRosterTest() && left == was.who && now.turnNumber() == seen_.turnNumber();
                       return same ? Selection{RosterMembers{left, was.adjusting}, selection_.test}
                                   : Selection::of(left);
                   },
                   [&](const QuickTest& was) {
                       const Rules own = now.rulesInUse(was.rules->id);
                       const bool stays = !own || withId(own->tables, selection_.test) != nullptr;
                       return Selection{QuickTest{own ? own : was.rules}, stays ? selection_.test : "",
                                        selection_.shared};
                   },
                   [&](const ChosenBody& was) {
                       const bool lasts =
                           !selection_.original &&
                           std::ranges::any_of(bodyTests(now), [&](const BodyTest& each) { return holds(each); });
                       return lasts ? Selection{ChosenBody{now.rulesInUse(was.rules->id), was.body}, selection_.test}
                                    : Selection();
                   },
                   [](const FreeDice& was) { return Selection{was}; },
                   [&](const ChosenTable& was) {
                       return table() != nullptr ? Selection{ChosenTable{was.name}} : Selection();
                   }},
        selection_.what);
}

void PendingTest::follow() {
    if (rolling_) {
        return;
    }
    parked_.park(selection_);
    parked_.follow(seen_, document_->situation());
    const Selection selection = carriedOver();
    if (selection.members().who != members() || selection.what.index() != selection_.what.index() ||
        selection_.original || document_->state().turn.number != seen_.state().turn.number) {
        forgetDice();
    }
    if (!update(parked_.restored(selection))) {
        parked_.forget(selection.members().who);
        selection_ = {};
        begin({});
    }
}

void PendingTest::select(const std::vector<CombatantId>& members) {
    begin(Selection::of(members));
}

void PendingTest::selectEmptySide(SideId side) {
    select({});
    emptySide_ = side;
    Q_EMIT changed();
}

const Side* PendingTest::emptySide() const {
    const std::vector<Side>& sides = document_->state().sides;
    const auto found = std::ranges::find(sides, emptySide_, &Side::id);
    const auto isOnIt = [this](const auto& each) { return each->side == emptySide_; };
    return found != sides.end() && std::ranges::none_of(document_->state().roster, isOnIt) ? &*found : nullptr;
}

void PendingTest::beginQuick(const Rules& rules) {
    // A house version shares its id with the rules that it came from, and the history can hold one at a time.
    if (const Rules own = document_->situation().rulesInUse(rules->id); own && own->digest != rules->digest) {
        selection_ = {};
        document_->run(TakeRules{rules});
    }
    const Rules own = document_->situation().rulesInUse(rules->id);
    begin({QuickTest{own ? own : rules}});
}

void PendingTest::beginAside(const Selection& selection) {
    before_ = isAside() ? before_ : unticked();
    begin(selection);
}

void PendingTest::beginFree() {
    beginAside({FreeDice()});
}

void PendingTest::beginFor(const BodyTest& test) {
    beginAside({ChosenBody{test.rules, test.of}, test.test->id});
}

void PendingTest::beginTable(const std::string& name) {
    beginAside({ChosenTable{name}});
}

void PendingTest::beginAmend(Amendable original) {
    Selection selection{.original = std::make_shared<const Amendable>(std::move(original))};
    for (const TestRequest& request : selection.original->entry.requests) {
        if (isAmendable(selection.original->before, request)) {
            auto& chosen = std::get<RosterMembers>(selection.what);
            chosen.who.push_back(*request.who);
            chosen.own[*request.who] = request.given;
        } else if (selection.original->entry.requests.size() == 1) {
            const Rules rules = selection.original->before.rulesInUse(request.rules);
            if (rules->table(request.test).level == Level::Combatant) {
                selection.what = QuickTest{rules};
            } else {
                selection.what = ChosenBody{rules, request.of};
            }
            selection.test = request.test;
            selection.shared = request.given;
        }
    }
    begin(selection);
}

void PendingTest::toggleMember(CombatantId who) {
    if (!isRosterTest() || members().empty()) {
        select({who});
        return;
    }
    keepFields();
    Selection selection = selection_;
    auto& chosen = std::get<RosterMembers>(selection.what);
    chosen.adjusting.reset();
    if (!contains(chosen.who, who)) {
        chosen.who.push_back(who);
        chosen.own[who] = parked_.restored(Selection::of({who})).shared;
    } else if (chosen.who.size() > 1) {
        std::erase(chosen.who, who);
    }
    const State& state = document_->state();
    const bool alike = state.combatant(chosen.who.front())->rules == state.combatant(members().front())->rules;
    update(alike ? selection : Selection::of(chosen.who));
}

void PendingTest::adjust(std::optional<CombatantId> member) {
    if (auto* chosen = std::get_if<RosterMembers>(&selection_.what)) {
        chosen->adjusting = member;
    }
    Q_EMIT changed();
}

void PendingTest::chooseTest(const std::string& test, const Values& given) {
    Selection selection = selection_;
    selection.test = test;
    for (const auto& [id, value] : given) {
        selection.shared[id] = value;
    }
    update(std::move(selection));
}

void PendingTest::give(const Values& values, const std::vector<std::string>& forgotten) {
    Selection selection = selection_;
    auto* chosen = std::get_if<RosterMembers>(&selection.what);
    const std::optional<CombatantId> alone = adjusting();
    Values& target = chosen != nullptr && alone ? chosen->own[*alone] : selection.shared;
    const auto replaced = [&](const auto& each) {
        return values.contains(each.first) || contains(forgotten, each.first);
    };
    std::erase_if(target, replaced);
    if (chosen != nullptr && !alone) {
        for (auto& each : chosen->own) {
            std::erase_if(each.second, replaced);
        }
    }
    target.insert(values.begin(), values.end());
    update(std::move(selection));
}

void PendingTest::setFreeRoll(const std::string& dice, const std::string& label) {
    free_ = {dice, label};
    update(selection_);
}

void PendingTest::setTableModifier(int modifier) {
    if (auto* chosen = std::get_if<ChosenTable>(&selection_.what)) {
        chosen->modifier = modifier;
    }
    Q_EMIT changed();
}

void PendingTest::setSecret(bool secret) {
    secret_ = secret;
    Q_EMIT changed();
}

bool PendingTest::backOut() {
    if (wanted_) {
        forgetDice();
        return update(selection_);
    }
    if (isAside()) {
        if (auto* chosen = std::get_if<RosterMembers>(&before_.what)) {
            std::erase_if(chosen->who, [&](CombatantId who) { return document_->state().find(who) == nullptr; });
        }
        begin(before_);
        follow();
        return true;
    }
    if (selection_.original) {
        follow();
        return true;
    }
    const bool ticked =
        !selection_.shared.empty() || !selection_.test.empty() ||
        std::ranges::any_of(selection_.members().own, [](const auto& each) { return !each.second.empty(); });
    if (!ticked && members().size() < 2) {
        return false;
    }
    selection_ = unticked();
    begin(ticked ? unticked() : Selection::of({members().front()}));
    return true;
}

Result<void> PendingTest::roll(const TypedFaces& faces) {
    return attempt([&] {
        // Before any dice are asked for, as one of a group may be unable to test.
        for (const TestPreview& each : preview_.tests) {
            if (!each.forecast) {
                throw Refusal(each.forecast.error());
            }
        }
        TypedFaces all = faces_;
        if (selection_.original && !wanted_) {
            corrections_ = faces;
        } else {
            all.insert(all.end(), faces.begin(), faces.end());
        }
        // An amendment that needs another die asks first, as that die may be a real one.
        const bool ask = !faces.empty() || (selection_.original && !wanted_);
        Performed performed;
        {
            const QScopedValueRollback guard(rolling_, true);
            const auto rest = ask ? Document::Rest::Ask : Document::Rest::Roll;
            performed = orRefuse(selection_.original ? document_->perform(correction(), all, rest)
                                                     : document_->perform(command(), all, rest));
        }
        if (auto* wanted = std::get_if<DieWanted>(&performed)) {
            if (isRosterTest() && preview_.tests.size() == 1) {
                selection_.test =
                    preview_.tests.front().test->id; // A loss meanwhile must not change what is suggested.
            }
            faces_ = std::move(all);
            wanted_ = std::move(*wanted);
            Q_EMIT changed();
            return;
        }
        forgetDice();
        if (isRosterTest()) {
            selection_ = unticked();
        }
        follow();
    });
}

void PendingTest::rollOwed(SideId side, Owing owing) {
    keepFields();
    parked_.park(selection_);
    TakeTests tests{.secret = secret_};
    std::vector<CombatantId> members;
    const auto done = attempt([&] {
        for (const TestRequest& owed : owedRequests(document_->situation(), side, owing)) {
            if (!owed.who) {
                tests.requests.push_back(owed);
                continue;
            }
            members.push_back(*owed.who);
            const Selection own = parked_.restored(Selection::of({members.back()}));
            const TestRequest request = testsFor(own, document_->situation()).requests.front();
            // An add-on's test that was left in hand is not what it owes.
            tests.requests.push_back(request.rules == owed.rules ? request : owed);
        }
        const QScopedValueRollback guard(rolling_, true);
        orRefuse(document_->perform(tests));
    });
    if (document_->check(done)) {
        parked_.forget(members);
        selection_ = isRosterTest() ? parked_.restored(unticked()) : selection_;
    }
    follow();
}

} // namespace standfast::ui
