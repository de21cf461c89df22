#include "campaign/queries/secrecy.h"
#include "base/lookup.h"
#include "campaign/queries/bodies.h"
#include "campaign/queries/participation.h"

namespace standfast {

std::set<CombatantId> unseenIn(const Situation& situation, SideId viewer) {
    const std::set<SideId> withBlinds = sidesWithBlinds(situation);
    std::set<CombatantId> unseen;
    for (const auto& each : situation.state().roster) {
        const bool awaited = each->service.presence == Presence::Reserve && !each->service.fought &&
                             (withBlinds.contains(each->side) || arrivalOf(situation.state(), each->id) != nullptr);
        if (each->side != viewer && (each->hidden || awaited)) {
            unseen.insert(each->id);
        }
    }
    return unseen;
}

bool isVeiledField(const Situation& situation, const Body& body, const std::string& rules, const std::string& field) {
    const Rules& own = situation.rulesInUse(rules);
    const Variable* variable = own ? withId(own->fieldsOf(body.level()), field) : nullptr;
    if (variable == nullptr || !variable->internal) {
        return false;
    }
    return std::ranges::any_of(own->tables, [&](const Table& test) {
        return test.level == body.level() && test.veiled && holds(test.veiled, situation.scopeOf(&body, *own));
    });
}

bool holdsSecrets(const Situation& situation) {
    const BattleState& battle = situation.state().battle;
    const auto hasVeiledField = [&](const BodyState& body) {
        return std::ranges::any_of(
            body.fields, [&](const auto& field) { return isVeiledField(situation, body.of, body.rules, field.first); });
    };
    const bool briefed = !battle.briefs.empty() && battle.briefs.back().side != SideId{};
    const bool planned = std::ranges::any_of(
        battle.reminders, [&](const Reminder& each) { return each.turn > situation.state().turn.number; });
    return battle.hasSecrets || briefed || planned || !unseenIn(situation).empty() ||
           std::ranges::any_of(battle.bodies, hasVeiledField);
}

bool isSecretRoll(const Headline& headline) {
    return headline.secret && contains(std::array{EntryKind::Test, EntryKind::Step, EntryKind::Roll}, headline.kind);
}

} // namespace standfast
