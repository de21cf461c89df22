#include "document/test_setup.h"

#include "base/lookup.h"
#include "campaign/decide.h"
#include "document/qt_text.h"
#include "rules/starting_fields.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace standfast::ui {
namespace {

Values acceptedBy(const RuleSet& rules, const Table& test, Values values) {
    std::erase_if(values, [&](const auto& each) {
        return !contains(test.inputs, each.first) && withId(rules.fields, each.first) == nullptr;
    });
    return values;
}

const Table& suggestedFor(const Situation& situation, Combatant combatant, const Values& given) {
    for (auto& [id, value] : combatant.fields) {
        value = Value(valueOr(given, id, value));
    }
    return likeliestTestFor(situation, combatant);
}

} // namespace

TestSetup::TestSetup(Document& document) : document_(&document), seen_(document.situation()) {
    connect(document_, &Document::changed, this, &TestSetup::follow);
}

TakeTests TestSetup::testsFor(const Hand& hand, const Situation& situation) {
    TakeTests tests{.rules = hand.quick};
    if (hand.quick) {
        Values given = hand.shared;
        for (const Variable& field : hand.quick->fields) {
            if (field.required) {
                given.emplace(field.id, field.initial);
            }
        }
        Draft table(situation);
        const RuleSet& rules = table.adopt(hand.quick);
        const Table& test =
            hand.test.empty() ? suggestedFor(table, standIn(rules, given), {}) : rules.offered(hand.test);
        tests.orders.push_back({.rules = rules.id, .test = test.id, .given = acceptedBy(rules, test, given)});
    }
    for (const CombatantId who : hand.members) {
        const Combatant& combatant = *situation.state().combatant(who);
        const RuleSet& rules = situation.rules(combatant.rules);
        const bool likeFirst = tests.orders.empty() || tests.orders.front().rules == rules.id;
        Values given = hand.own.contains(who) ? hand.own.at(who) : Values();
        if (likeFirst) {
            given.insert(hand.shared.begin(), hand.shared.end());
        }
        const Table* test =
            likeFirst && !hand.test.empty() ? &rules.offered(hand.test) : &suggestedFor(situation, combatant, given);
        Order order{.who = who, .rules = rules.id};
        if (hand.original) {
            order = *std::ranges::find(hand.original->entry.orders, order.who, &Order::who);
            test = &rules.offered(order.test);
        }
        order.test = test->id;
        order.given = acceptedBy(rules, *test, std::move(given));
        tests.orders.push_back(std::move(order));
    }
    const auto alike = [&](const Order& order) {
        return order.rules == tests.orders.front().rules && order.test == tests.orders.front().test;
    };
    tests.together = hand.original ? hand.original->entry.together
                                   : tests.orders.size() > 1 && std::ranges::all_of(tests.orders, alike);
    return tests;
}

Situation TestSetup::situationFor(const Hand& hand) const {
    return hand.original ? Situation(hand.original->before, document_->situation().book()) : document_->situation();
}

Command TestSetup::command() const {
    if (hand_.mode == Mode::Free) {
        return FreeRoll{free_.dice, free_.label, secret_};
    }
    TakeTests tests = testsFor(hand_, situationFor(hand_));
    tests.secret = secret_;
    if (!hand_.original) {
        return tests;
    }
    if (hand_.quick) {
        tests.orders.front().forced = hand_.original->entry.orders.front().forced;
    }
    return Revise{.original = *hand_.original, .orders = tests.orders};
}

bool TestSetup::update(Hand hand) {
    auto preview = attempt([&] {
        const Situation situation = situationFor(hand);
        const TakeTests tests = testsFor(hand, situation);
        return tests.orders.empty() ? Preview() : previewOf(situation, tests);
    });
    if (preview) {
        hand_ = std::move(hand);
        preview_ = std::move(*preview);
        seen_ = document_->situation();
        followDice();
    }
    Q_EMIT changed(); // Even after a refusal, so that a control goes back to what stands.
    return document_->check(preview);
}

void TestSetup::followDice() {
    if (faces_.empty()) {
        wanted_.reset();
        return;
    }
    TypedDice dice(faces_);
    auto decision = attempt([&] { return decide(document_->situation(), command(), dice); });
    if (auto* wanted = decision ? std::get_if<DieWanted>(&*decision) : nullptr) {
        wanted_ = std::move(*wanted);
        return;
    }
    std::vector<std::string> typed;
    std::ranges::transform(faces_, std::back_inserter(typed), number);
    tellSoon(tr("The test has changed, so your dice (%1) were put aside. Type them again to use them.")
                 .arg(qs(join(typed, ", "))));
    forgetDice();
}

void TestSetup::forgetDice() {
    faces_.clear();
    wanted_.reset();
}

void TestSetup::tellSoon(const QString& text) const {
    // A change to the campaign puts away whatever notice is on show, and this may come of one.
    QMetaObject::invokeMethod(
        document_, [document = document_, text] { document->tell(text, Tone::Caution); }, Qt::QueuedConnection);
}

void TestSetup::begin(Hand hand) {
    if (hand_.mode == Mode::Amend && !hand.original) {
        tellSoon(tr("The amendment was not made: that test stands as it was."));
    }
    forgetDice();
    if (!update(std::move(hand))) {
        update({});
    }
    Q_EMIT begun();
}

void TestSetup::follow() {
    if (rolling_) {
        return;
    }
    // Ticks outlive a note or a wound, but not the turn; and a ticked roster field gives way if it changes there.
    Hand hand{.mode = hand_.mode == Mode::Amend ? Mode::Roster : hand_.mode, .members = hand_.members};
    std::erase_if(hand.members, [&](CombatantId who) { return document_->state().find(who) == nullptr; });
    if (hand_.quick) {
        const Rules own = document_->situation().rulesInUse(hand_.quick->id);
        hand = {.mode = Mode::Quick, .quick = own ? own : hand_.quick, .test = hand_.test, .shared = hand_.shared};
    } else if (hand_.mode == Mode::Roster && hand.members == hand_.members &&
               document_->state().turn == seen_.state().turn) {
        hand = hand_;
        for (Values* given : valuesIn(hand)) {
            std::erase_if(*given, [&](const auto& each) { return isStale(each.first, each.second); });
        }
    }
    if (hand.members != hand_.members || hand.mode != hand_.mode || document_->state().turn != seen_.state().turn) {
        forgetDice();
    }
    if (!update(std::move(hand))) {
        begin({});
    }
}

void TestSetup::select(const std::vector<CombatantId>& members) {
    begin({.members = members});
}

void TestSetup::beginQuick(const Rules& rules) {
    // A house version shares its id with the rules that it came from, and the history can hold one at a time.
    if (const Rules own = document_->situation().rulesInUse(rules->id); own && own->digest != rules->digest) {
        hand_ = {};
        document_->run(TakeRules{rules});
    }
    const Rules own = document_->situation().rulesInUse(rules->id);
    begin({.mode = Mode::Quick, .quick = own ? own : rules});
}

void TestSetup::beginFree() {
    before_ =
        hand_.mode == Mode::Free
            ? before_
            : Hand{.mode = hand_.quick ? Mode::Quick : Mode::Roster, .members = hand_.members, .quick = hand_.quick};
    begin({.mode = Mode::Free});
}

void TestSetup::beginAmend(Revisable original) {
    Hand hand{.mode = Mode::Amend, .original = std::make_shared<const Revisable>(std::move(original))};
    for (const Order& order : hand.original->entry.orders) {
        if (order.who) {
            hand.members.push_back(*order.who);
            hand.own[*order.who] = order.given;
        } else {
            hand.quick = document_->situation().rulesInUse(order.rules);
            hand.test = order.test;
            hand.shared = order.given;
        }
    }
    begin(std::move(hand));
}

void TestSetup::toggleMember(CombatantId who) {
    if (hand_.mode != Mode::Roster || hand_.members.empty()) {
        select({who});
        return;
    }
    Hand hand = hand_;
    hand.adjusting.reset();
    if (!contains(hand.members, who)) {
        hand.members.push_back(who);
    } else if (hand.members.size() > 1) {
        std::erase(hand.members, who);
    }
    if (document_->state().combatant(hand.members.front())->rules !=
        document_->state().combatant(hand_.members.front())->rules) {
        hand = {.members = hand.members};
    }
    update(std::move(hand));
}

void TestSetup::adjust(std::optional<CombatantId> member) {
    hand_.adjusting = member;
    Q_EMIT changed();
}

void TestSetup::chooseTest(const std::string& test, const Values& given) {
    Hand hand = hand_;
    hand.test = test;
    for (const auto& [id, value] : given) {
        hand.shared[id] = value;
    }
    update(std::move(hand));
}

void TestSetup::give(const Values& values, const std::vector<std::string>& forgotten) {
    Hand hand = hand_;
    Values& target = hand.adjusting ? hand.own[*hand.adjusting] : hand.shared;
    for (Values* given : hand.adjusting ? std::vector{&target} : valuesIn(hand)) {
        std::erase_if(*given,
                      [&](const auto& each) { return values.contains(each.first) || contains(forgotten, each.first); });
    }
    target.insert(values.begin(), values.end());
    update(std::move(hand));
}

std::vector<Values*> TestSetup::valuesIn(Hand& hand) {
    std::vector<Values*> all{&hand.shared};
    for (auto& each : hand.own) {
        all.push_back(&each.second);
    }
    return all;
}

bool TestSetup::isStale(const std::string& id, const Value& value) const {
    const auto* link = std::get_if<CombatantId>(&value);
    return (link != nullptr && document_->state().find(*link) == nullptr) ||
           std::ranges::any_of(hand_.members, [&](CombatantId who) {
               const Combatant* was = seen_.find(who);
               return was == nullptr || standfast::valueOf(was->fields, id) !=
                                            standfast::valueOf(document_->state().combatant(who)->fields, id);
           });
}

void TestSetup::setFreeRoll(const std::string& dice, const std::string& label) {
    free_ = {dice, label};
    update(hand_);
}

void TestSetup::setSecret(bool secret) {
    secret_ = secret;
    Q_EMIT changed();
}

bool TestSetup::backOut() {
    if (wanted_) {
        forgetDice();
        return update(hand_);
    }
    if (hand_.mode == Mode::Free) {
        begin(before_);
        follow();
        return true;
    }
    if (hand_.mode == Mode::Amend) {
        follow();
        return true;
    }
    const bool ticked = !hand_.shared.empty() || !hand_.own.empty() || !hand_.test.empty();
    if (!ticked && hand_.members.size() < 2) {
        return false;
    }
    begin({.mode = hand_.mode,
           .members = ticked ? hand_.members : std::vector{hand_.members.front()},
           .quick = hand_.quick});
    return true;
}

Result<void> TestSetup::roll(const std::vector<int>& faces) {
    return attempt([&] {
        // Before any dice are asked for, as one of a group may be unable to test.
        for (const Prospect& each : preview_.prospects) {
            if (!each.forecast) {
                throw Refusal(each.forecast.error());
            }
        }
        std::vector<int> all = faces_;
        all.insert(all.end(), faces.begin(), faces.end());
        // An amendment that needs another die asks first, as that die may be a real one.
        const bool ask = !faces.empty() || (hand_.mode == Mode::Amend && !wanted_);
        Performed performed;
        {
            const QScopedValueRollback guard(rolling_, true);
            performed = orRefuse(document_->perform(command(), all, ask ? Document::Rest::Ask : Document::Rest::Roll));
        }
        if (auto* wanted = std::get_if<DieWanted>(&performed)) {
            faces_ = std::move(all);
            wanted_ = std::move(*wanted);
            Q_EMIT changed();
            return;
        }
        forgetDice();
        if (hand_.mode == Mode::Roster) {
            hand_ = {.members = hand_.members};
        }
        follow();
    });
}

Values TestSetup::fieldsToKeep() const {
    Values kept;
    const Combatant* combatant = hand_.mode == Mode::Roster && hand_.members.size() == 1
                                     ? document_->state().find(hand_.members.front())
                                     : nullptr;
    for (const auto& [id, value] : hand_.shared) {
        if (combatant != nullptr && combatant->fields.contains(id) && combatant->fields.at(id) != value) {
            kept[id] = value;
        }
    }
    return kept;
}

void TestSetup::keepFields() {
    if (const Values kept = fieldsToKeep(); !kept.empty()) {
        document_->run(EditCombatant{.who = hand_.members.front(), .fields = kept});
    }
}

const Prospect* TestSetup::prospect() const {
    const auto& all = preview_.prospects;
    const auto found = std::ranges::find_if(
        all, [&](const Prospect& each) { return !hand_.adjusting || each.combatant->id == *hand_.adjusting; });
    return found == all.end() ? nullptr : &*found;
}

std::optional<std::pair<Value, Origin>> TestSetup::valueOf(const Variable& input) const {
    const Prospect* shown = prospect();
    if (shown == nullptr || !shown->inputs.contains(input.id)) {
        return std::nullopt;
    }
    const Value& value = shown->inputs.at(input.id);
    const auto differs = [&](const Prospect& other) {
        return other.rules == shown->rules && valueOr(other.inputs, input.id, value) != value;
    };
    if (sharing() && std::ranges::any_of(preview_.prospects, differs)) {
        return std::nullopt;
    }
    return std::pair(value, shown->origins.at(input.id));
}

Advice TestSetup::advice() const {
    const Prospect* shown = prospect();
    return shown != nullptr && !hand_.members.empty() ? adviceFor(situationFor(hand_), *shown->combatant) : Advice();
}

} // namespace standfast::ui
