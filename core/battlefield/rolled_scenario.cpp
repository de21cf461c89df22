#include "battlefield/rolled_scenario.h"

#include "base/lookup.h"
#include "base/result.h"
#include "base/text.h"
#include "battlefield/attacks.h"
#include "battlefield/missions.h"
#include "battlefield/orders.h"
#include "campaign/queries/ground.h"
#include "campaign/queries/participation.h"
#include "campaign/queries/programmed.h"

namespace standfast {
namespace {

class ScenarioRoller {
public:
    ScenarioRoller(const Situation& now, const PlayCommand& play, DiceSource& dice)
        : now_(&now), play_(&play), dice_(&dice) {}

    void run() {
        chooseSides();
        std::vector<Mission> missions = missionBook().missions;
        mission_ = draw(missions);
        takeGenerals();
        clear();
        PlanBattle plan{.firstSide =
                            sideOf(mission_.first == MissionRole::Enemy ? MissionRole::Enemy : MissionRole::Player),
                        .lastTurn = mission_.lastTurn};
        rollGround(plan);
        plan.briefs = {{{}, worded(mission_.briefing)},
                       {player_, worded(mission_.playersBriefing), missionBook().breakPoint},
                       {enemy_, worded(mission_.enemysBriefing), missionBook().breakPoint}};
        for (const CombatantId who : someOf(player_, mission_.lateShare)) {
            plan.added.push_back({.turn = mission_.lateTurn, .arrives = who});
        }
        (*play_)(plan);
        hideTheEnemy();
        deploy();
        const BattleCard card = now_->state().battle.card;
        (*play_)(
            DescribeBattle{now_->state().battle.number, {capitalised(worded(mission_.title)), card.date, card.notes}});
    }

private:
    int roll(std::size_t sides) {
        return dice_->roll({static_cast<int>(std::min<std::size_t>(sides, maxSides))})
            .value_or(RolledDie{.face = 1})
            .face;
    }

    /// Takes one out.
    template <class T>
    T draw(std::vector<T>& from) {
        const auto drawn = from.begin() + roll(from.size()) - 1;
        T value = std::move(*drawn);
        from.erase(drawn);
        return value;
    }

    [[nodiscard]] SideId sideOf(MissionRole part) const {
        if (part == MissionRole::Neither) {
            return {};
        }
        return part == MissionRole::Player ? player_ : enemy_;
    }

    [[nodiscard]] std::vector<CombatantId> unitsOf(SideId side) const {
        std::vector<CombatantId> units;
        for (const auto& each : now_->state().roster) {
            if (each->side == side && !each->isAway() && !isGone(*now_, *each)) {
                units.push_back(each->id);
            }
        }
        return units;
    }

    /// That share of them, but no gun.
    std::vector<CombatantId> someOf(SideId side, int share) {
        std::vector<CombatantId> units = unitsOf(side);
        const std::size_t count = std::min(((units.size() * share) + 50) / 100, units.size() - 1);
        std::erase_if(units, [&](CombatantId who) { return unitAsSeen(*now_, *now_->find(who)).gun; });
        std::vector<CombatantId> chosen;
        while (chosen.size() < count && !units.empty()) {
            chosen.push_back(draw(units));
        }
        std::ranges::sort(chosen);
        return chosen;
    }

    void chooseSides() {
        if (now_->state().battle.stage != Stage::SettingUp) {
            refuse(
                "A scenario can be rolled only before the fighting begins. Start the next battle, and roll it then.");
        }
        std::vector<SideId> sides;
        for (const Side& side : now_->state().sides) {
            if (!unitsOf(side.id).empty()) {
                sides.push_back(side.id);
            }
        }
        if (sides.size() != 2) {
            refuse("A rolled scenario is for two sides, and this battle has {} with units in it. Add the forces, or "
                   "send the others elsewhere.",
                   sides.size());
        }
        const bool swapped = programmeOf(*now_, sides[0]) != nullptr && programmeOf(*now_, sides[1]) == nullptr;
        player_ = sides[swapped ? 1 : 0];
        enemy_ = sides[swapped ? 0 : 1];
    }

    void takeGenerals() {
        generals_ = generalsFor(*now_);
        for (const Rules& addOn : {attacksWanted(*now_), now_->plays(*generals_) ? nullptr : generals_}) {
            if (addOn) {
                (*play_)(TakeRules{addOn});
            }
        }
    }

    /// Of whatever an earlier scenario left.
    void clear() {
        const BattleState battle = now_->state().battle;
        PlanBattle plan{.clearsField = true};
        for (const Objective& each : battle.objectives) {
            plan.objectives.push_back({.name = each.name, .removes = true});
        }
        std::ranges::transform(battle.reminders, std::back_inserter(plan.removed), &Reminder::id);
        (*play_)(plan);
        EditMany muster;
        for (const SideId side : {player_, enemy_}) {
            for (const CombatantId who : unitsOf(side)) {
                EditCombatant& fresh = muster.edits.emplace_back(
                    EditCombatant{.who = who, .hidden = false, .presence = Presence::Present});
                for (const Variable& field : now_->rules(now_->find(who)->rules).fields) {
                    if (field.resets && !field.internal) {
                        fresh.fields[field.id] = field.initial;
                    }
                }
            }
        }
        (*play_)(muster);
    }

    void rollGround(PlanBattle& plan) {
        const Outlook outlook(now_->state(), player_);
        const Outlook asWritten(now_->state(), now_->state().sides.front().id);
        auto places = missionBook().places;
        std::vector<Sector> bare(allSectors.begin(), allSectors.end());
        for (Mission::Prize& prize : mission_.prizes) {
            const Sector written = draw(prize.sectors);
            const Sector sector = outlook.at(asWritten.depthOf(written), asWritten.wingOf(written));
            const std::string& name = prizeNames_.emplace_back(draw(prize.names));
            plan.sectors.push_back({sector, name, prize.ground});
            plan.objectives.push_back({.name = capitalised(name),
                                       .points = prize.points,
                                       .holder = sideOf(prize.holder),
                                       .placing = Placing{sector}});
            std::erase(bare, sector);
            std::erase_if(places, [&](const auto& each) { return each.first == name; });
        }
        for (const Sector sector : bare) {
            const auto [name, ground] = draw(places);
            plan.sectors.push_back({sector, name, ground});
        }
    }

    [[nodiscard]] std::string worded(std::string text) const {
        for (std::size_t index = 0; index < prizeNames_.size(); ++index) {
            text = replaced(text, fmt::format("{{{}}}", index + 1), prizeNames_[index]);
        }
        return text;
    }

    void hideTheEnemy() {
        EditMany hiding;
        for (const CombatantId who : someOf(enemy_, missionBook().hiddenShare)) {
            hiding.edits.push_back({.who = who, .presence = Presence::Reserve});
        }
        Values fields = programmeOf(*now_, enemy_) == nullptr ? missionBook().newGeneral : Values();
        fields.merge(Values(mission_.general));
        std::erase_if(fields, [&](const auto& each) { return withId(generals_->sideFields, each.first) == nullptr; });
        const Variable& blinds = *withId(generals_->sideFields, generals_->programme()->tactics->blindsField);
        fields[blinds.id] = blinds.fitted(
            hiding.edits.empty() ? 0 : static_cast<int>(hiding.edits.size()) + roll(missionBook().mostDummies));
        fields[generals_->programme()->flagField] = true;
        (*play_)(EditSide{.side = enemy_, .fields = {{generals_->id, fields}}});
        (*play_)(hiding);
    }

    /// The player's units are drawn up in a line, for him to rearrange.
    void deploy() {
        const Survey survey(*now_, enemy_, roll(maxSides));
        EditMany placed;
        PlanBattle blinds;
        for (const ChosenOrder& each : deploymentOf(survey)) {
            placed.edits.push_back({.who = each.who, .placing = Placing{each.goal}});
        }
        for (const ChosenOrder& each : blindMovesOf(survey, blindsOf(*now_, enemy_), false)) {
            blinds.blinds.push_back({.side = enemy_, .to = each.goal});
        }
        int place = 0;
        for (const CombatantId who : unitsOf(player_)) {
            const int wing = now_->find(who)->isPresent() ? ++place % sectorsAcross : 1;
            placed.edits.push_back({.who = who, .placing = Placing{Outlook(now_->state(), player_).at(0, wing)}});
        }
        (*play_)(blinds);
        (*play_)(placed);
    }

    const Situation* now_;
    const PlayCommand* play_;
    DiceSource* dice_;
    SideId player_{};
    SideId enemy_{};
    Mission mission_;
    Rules generals_;
    std::vector<std::string> prizeNames_;
};

} // namespace

void rollScenario(const Situation& now, const PlayCommand& play, DiceSource& dice) {
    ScenarioRoller(now, play, dice).run();
}

} // namespace standfast
