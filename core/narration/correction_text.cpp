#include "narration/correction_text.h"

#include "base/text.h"
#include "map/map_words.h"
#include "narration/changes_text.h"
#include "rules/variable.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <tuple>

namespace standfast {
namespace {

/// The results were told as of the test. In their place goes what has changed now: each combatant's with its own
/// result, a side's with the first of that side's results that is not as it was, and the rest with the first of any.
void reportApplied(std::vector<TestResult>& results, const std::vector<TestResult>& old, const State& before,
                   const Situation& after) {
    std::map<CombatantId, TestResult*> resultFor;
    for (TestResult& result : results) {
        result.changes.clear();
        resultFor.emplace(result.who.value_or(CombatantId{}), &result);
    }
    std::vector<TestResult*> differing;
    std::map<SideId, TestResult*> differingOn;
    for (std::size_t index = 0; index < results.size(); ++index) {
        if (index >= old.size() || results[index].outcome != old[index].outcome) {
            differing.push_back(&results[index]);
            if (const Combatant* who = after.find(results[index].who.value_or(CombatantId{}))) {
                differingOn.emplace(who->side, differing.back());
            }
        }
    }
    TestResult& cause = differing.empty() ? results.front() : *differing.front();
    for (const auto& is : after.state().roster) {
        const Combatant* was = before.find(is->id);
        if (std::string line = was != nullptr ? changesTo(*was, *is, after) : ""; !line.empty()) {
            (resultFor.contains(is->id) ? *resultFor.at(is->id) : cause).changes.push_back(std::move(line));
        }
    }
    for (const Side& side : before.sides) {
        TestResult& told = differingOn.contains(side.id) ? *differingOn.at(side.id) : cause;
        std::ranges::move(changesToBodies(before, after, side.id), std::back_inserter(told.changes));
    }
    std::ranges::move(changesToBodies(before, after, SideId{}), std::back_inserter(cause.changes));
}

bool isNewlyOverruled(const Entry& was, const Entry& version) {
    return !std::ranges::equal(was.requests, version.requests, {}, &TestRequest::forced, &TestRequest::forced) &&
           std::ranges::any_of(version.requests, [](const TestRequest& each) { return !each.forced.empty(); });
}

/// What `was` told of those tests that `now` lacks.
std::string droppedPartOf(const Entry& was, const Entry& now) {
    std::set<std::pair<std::optional<CombatantId>, std::string>> kept;
    for (const TestResult& result : now.results) {
        kept.emplace(result.who, result.test);
    }
    std::vector<std::string> dropped;
    for (const TestResult& result : was.results) {
        if (!kept.contains({result.who, result.test})) {
            dropped.push_back(result.text);
        }
    }
    return dropped.empty() ? was.headline.text : join(dropped, "; ");
}

} // namespace

Entry entryForCorrection(const Entry& was, const Entry& version, const Situation& before, const Situation& after) {
    const State& now = after.state();
    Entry entry{.headline = {.battle = now.battle.number, .turn = now.turn.number, .secret = was.headline.secret},
                .events = eventsBetween(before.state(), now),
                .reason = version.reason,
                .corrects = was.headline.id};
    Headline& headline = entry.headline;
    if (version.headline.standing == Standing::Struck) {
        headline.kind = EntryKind::Strike;
        headline.text = translate("Struck out: {}", shortened(was.headline.text, maxLineLength));
        entry.changes = changesBetween(before.state(), after);
        headline.detail = shortened(join({entry.reason, join(entry.changes, "; ")}, " · "), maxNoteLength);
        return entry;
    }
    headline.kind = version.headline.kind;
    headline.text = version.headline.text;
    headline.tone = version.headline.tone;
    entry.results = version.results;
    entry.requests = version.requests;
    entry.together = version.together;
    reportApplied(entry.results, was.results, before.state(), after);
    const auto isForced = [](const TestRequest& each) { return !each.forced.empty(); };
    if (std::ranges::count_if(version.requests, isForced) < std::ranges::count_if(was.requests, isForced)) {
        entry.warnings.push_back(translate(
            "You had overruled this, and the dice now speak again. Overrule it afresh if that should stand."));
    }
    const bool overrules = isNewlyOverruled(was, version);
    const bool asEntered =
        std::ranges::equal(was.requests, version.requests, {}, &TestRequest::given, &TestRequest::given);
    std::string amended = translate("Amended");
    if (asEntered && was.headline.standing != Standing::Stands) {
        amended = counts(was.headline.standing) ? translate("Read again") : translate("Put back");
    }
    const int turn = was.headline.turn;
    const std::string how = join(
        {overrules ? translate("Overruled") : amended, turn == now.turn.number ? "" : translate("from turn {}", turn)},
        ", ");
    const std::string what = join({how, entry.reason}, ": ");
    headline.detail = overrules && entry.requests.size() == 1 ? what : join({what, version.headline.detail}, " · ");
    return entry;
}

std::optional<std::string> changeOfCampaignEnd(const Situation& before, const Situation& after) {
    const auto was = endOf(before);
    const auto is = endOf(after);
    if (is && (!was || was->winner != is->winner)) {
        return endInWords(viewOf(after, {}), *is);
    }
    return was && !is ? std::optional(translate("The campaign is no longer over.")) : std::nullopt;
}

void markOverruled(Entry& version) {
    if (std::ranges::any_of(version.results, [](const TestResult& result) { return !result.overruled.empty(); })) {
        version.headline.detail = join({join({translate("Overruled"), version.reason}, ": "),
                                        version.requests.size() == 1 ? "" : version.headline.detail},
                                       " · ");
    }
}

std::string secondReadingInWords(const TestResult& result) {
    const std::string text = shortened(result.text, maxLineLength);
    if (result.wouldBe->outcome.empty()) {
        return translate("“{}” would now take other dice.", text);
    }
    return result.wouldBe->outcome == result.outcome
               ? translate("“{}” would now come to other numbers.", text)
               : translate("“{}” would now be “{}”.", text, result.wouldBe->label);
}

void tellOfUncalledFor(Entry& correction, const Entry& later, std::vector<const TestResult*> results) {
    std::erase_if(results, [&](const TestResult* was) {
        return std::ranges::none_of(later.results,
                                    [&](const TestResult& is) { return is.who == was->who && is.test == was->test; });
    });
    if (counts(later.headline.standing) && !results.empty()) {
        std::vector<std::string> tests;
        std::ranges::transform(results, std::back_inserter(tests),
                               [](const TestResult* each) { return translate("{} for {}", each->title, each->name); });
        correction.warnings.push_back(translate(
            "The rules would not now have called for {}. It stands until you strike it out (entry {}, turn {}).",
            listWithAnd(tests, 3), later.headline.id, later.headline.turn));
    }
}

void tellOfEditsByHand(Entry& correction, const Entry& later, const Situation& then, const Situation& now) {
    if (later.headline.kind != EntryKind::Roster || !counts(later.headline.standing)) {
        return;
    }
    const auto coversCorrection = [&](const Event& event) {
        const auto* set = std::get_if<FieldSet>(&event);
        const Combatant* was = set != nullptr ? then.find(set->who) : nullptr;
        const Combatant* is = was != nullptr ? now.find(set->who) : nullptr;
        if (is == nullptr) {
            return false;
        }
        const auto& strength = now.rules(is->rules).strength;
        return strength && strength->left == set->field &&
               valueOf(was->fields, set->field) != valueOf(is->fields, set->field);
    };
    if (std::ranges::any_of(later.events, coversCorrection)) {
        correction.warnings.push_back(translate("You have set a strength by hand since then, and that stands until you "
                                                "strike it out (entry {}, turn {}).",
                                                later.headline.id, later.headline.turn));
    }
}

void StaleOrders::tellOf(Entry& correction, const Entry& was, const Entry& is) {
    std::set<std::tuple<std::optional<CombatantId>, std::string, std::string>> before;
    for (const TestResult& result : was.results) {
        before.emplace(result.who, result.test, result.outcome);
    }
    for (const TestResult& result : is.results) {
        const std::pair whose(result.who.value_or(CombatantId{}), is.headline.turn);
        if (!result.who || !counts(is.headline.standing) || result.has(Tag::March)) {
            continue;
        }
        if (!result.givesOrder() && !before.contains({result.who, result.test, result.outcome})) {
            changed_.insert(whose);
        } else if (result.givesOrder() && changed_.erase(whose) > 0 &&
                   before.contains({result.who, result.test, result.outcome})) {
            correction.warnings.push_back(translate("{} had its order from the old result. That order stands until you "
                                                    "overrule it or strike out the move (entry {}, turn {}).",
                                                    result.name, is.headline.id, is.headline.turn));
        }
    }
}

void tellOfLater(Entry& correction, const Entry& was, const Entry& later) {
    const Headline& headline = later.headline;
    if (counts(headline.standing) && counts(was.headline.standing) && later.requests.size() < was.requests.size()) {
        correction.warnings.push_back(
            translate("Part of entry {} (turn {}) cannot now be played, and no longer counts: {}.", headline.id,
                      headline.turn, shortened(droppedPartOf(was, later), maxLineLength)));
    }
    if (headline.kind == EntryKind::Aftermath && headline.standing == Standing::Stands && !later.results.empty() &&
        counts(was.headline.standing) && headline.detail != was.headline.detail) {
        correction.warnings.push_back(translate("The dice of entry {} now give this: {}.", headline.id,
                                                shortened(headline.detail, maxLineLength)));
    }
    if (headline.standing == Standing::SetAside) {
        correction.setAside.push_back(headline.id);
        correction.warnings.push_back(translate("Entry {} (turn {}) cannot now be played, and no longer counts: {}.",
                                                headline.id, headline.turn, shortened(headline.text, maxLineLength)));
    }
    for (const TestResult& result : later.results) {
        if (headline.standing == Standing::Outdated && result.wouldBe) {
            correction.outdated.push_back({headline.id, result.name, *result.wouldBe});
            correction.warnings.push_back(
                translate("{} It stands until you read it again or strike it out (entry {}, turn {}).",
                          secondReadingInWords(result), headline.id, headline.turn));
        }
    }
}

} // namespace standfast
