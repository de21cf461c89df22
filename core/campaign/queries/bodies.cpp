#include "campaign/queries/bodies.h"
#include "base/lookup.h"
#include "base/text.h"
#include "campaign/queries/participation.h"

#include <algorithm>

namespace standfast {
namespace {

bool isMember(const Situation& situation, const Combatant& combatant, const Body& body, const RuleSet& rules) {
    return (body.side == SideId{} || combatant.side == body.side) && (rules.addOn || combatant.rules == rules.id) &&
           bodyOf(combatant, body.level()) == body && combatant.isPresent() && !isGone(situation, combatant);
}

bool hasAnyone(const Situation& situation, const Body& body, const RuleSet& rules) {
    return body.level() == Level::Battle ||
           std::ranges::any_of(situation.state().roster,
                               [&](const auto& each) { return isMember(situation, *each, body, rules); }) ||
           (body.level() == Level::Side && !situation.reservesOf(body.side).empty());
}

} // namespace

std::vector<Body> bodiesOf(const Situation& situation, Level level) {
    std::vector<Body> bodies(level == Level::Battle ? 1 : 0);
    for (const Side& side : situation.state().sides) {
        std::set<std::string> seen{""};
        if (level == Level::Side) {
            bodies.push_back({side.id});
        } else if (level == Level::Group) {
            situation.forEachOn(side.id, [&](const Combatant& each) {
                if (const std::string group = asText(valueOf(each.fields, groupId)); seen.insert(group).second) {
                    bodies.push_back({side.id, group});
                }
            });
        }
    }
    return bodies;
}

std::vector<CombatantId> membersOf(const Situation& situation, const Body& body, const RuleSet& rules) {
    std::vector<CombatantId> members;
    for (const auto& each : situation.state().roster) {
        if (isMember(situation, *each, body, rules)) {
            members.push_back(each->id);
        }
    }
    return members;
}

std::vector<BodyTest> bodyTests(const Situation& situation) {
    std::vector<BodyTest> found;
    for (const Level level : {Level::Battle, Level::Side, Level::Group}) {
        for (const RulesInUse& used : situation.state().rules) {
            const Rules& rules = situation.rulesInUse(used.id);
            const auto tests = rules->testsOf(level);
            for (const Body& body : tests.empty() ? std::vector<Body>() : bodiesOf(situation, level)) {
                const Scope scope = situation.scopeOf(&body, *rules);
                for (const Table* test : hasAnyone(situation, body, *rules) ? tests : std::vector<const Table*>()) {
                    if (!holds(test->offered, scope)) {
                        continue;
                    }
                    found.push_back({body, rules, test,
                                     test->owed && !situation.state().battle.isOver() &&
                                         !situation.testsTaken(body, rules->id, Within::Turn)
                                              .contains(takenKey(rules->owner(), test->id)) &&
                                         holds(test->owed, scope)});
                }
            }
        }
    }
    return found;
}

std::vector<BodyTest> owedBodyTests(const Situation& situation) {
    std::vector<BodyTest> tests = bodyTests(situation);
    std::erase_if(tests, [](const BodyTest& each) { return !each.owed; });
    return tests;
}

std::vector<std::string> tracksInWords(const Situation& situation, const Body& body) {
    std::vector<std::string> words;
    for (const RulesInUse& used : situation.state().rules) {
        for (const Variable& field : situation.rules(used.id).fieldsOf(body.level())) {
            if (!field.internal) {
                words.push_back(
                    lowered(field.label) + ": " +
                    field.describe(valueOr(situation.state().fieldsOf(body, used.id), field.id, field.initial)));
            }
        }
    }
    return words;
}

std::set<SideId> sidesWithBlinds(const Situation& situation) {
    const auto bringsOn = [](const auto* holder) { return std::ranges::any_of(holder->effects, &Effect::arrives); };
    std::set<SideId> sides;
    for (const RulesInUse& used : situation.state().rules) {
        const RuleSet& rules = situation.rules(used.id);
        for (const Table* test : rules.testsOf(Level::Side)) {
            if (!bringsOn(test) && std::ranges::none_of(rules.outcomesOf(*test), bringsOn)) {
                continue;
            }
            for (const Side& side : situation.state().sides) {
                if (holds(test->offered, situation.scopeOf(side.id, rules))) {
                    sides.insert(side.id);
                }
            }
        }
    }
    return sides;
}

} // namespace standfast
