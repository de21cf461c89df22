#include "battlefield/orders.h"

#include <numeric>

namespace standfast {
namespace {

constexpr int perCent = 100;

struct Option {
    Position to;
    const SeenUnit* target = nullptr;
    Attack attack = Attack::None;
    int worth = -maxNumber;
};

/// Gives orders one unit at a time, each in the light of those before it.
class Staff {
public:
    explicit Staff(const Survey& survey)
        : survey_(&survey), friends_(survey.friends), aimed_(survey.enemies.size()),
          all_(std::accumulate(friends_.values.begin(), friends_.values.end(), 1)) {}

    ChosenOrder deploy(const SeenUnit& unit, const Goal& goal) {
        Option best;
        for (int wing = 0; wing < sectorsAcross; ++wing) {
            const Sector sector = survey_->outlook.at(0, wing);
            // A line is drawn up wider than it will fight.
            const int worth = worthOfPlace(unit, goal, sector) - (2 * weight(Weight::Crowding) * sent_[sector] / all_) +
                              (unit.gun && wing == 1 ? weight(Weight::Flank) : 0) -
                              (survey_->foes[sector] > 0 ? weight(Weight::Danger) : 0);
            best = worth > best.worth ? Option{.to = {sector}, .worth = worth} : best;
        }
        note(unit, best);
        return {unit.id, {.to = best.to, .motive = Motive::Deploys}, best.to.sector};
    }

    ChosenOrder order(const SeenUnit& unit, Goal goal, bool breaksOff) {
        const Position from = unit.position.value_or(Position{unit.sector});
        if (const bool flees = goesBack(unit.move); flees || fallsBack(*survey_, unit)) {
            const bool leaves = flees || weight(Weight::Retires) > 1;
            const int halves = (leaves ? unit.stride() : 1) * (unit.move == OwnMove::HalfBack ? 1 : 2);
            const Motive why = breaksOff ? Motive::BreaksOff : Motive::Withdrawal;
            const Motive own = unit.broken ? Motive::Flight : Motive::OwnRules;
            const auto to = survey_->outlook.retreat(from, halves);
            return {unit.id, {.from = from, .to = to, .motive = flees ? own : why}, to.value_or(from).sector};
        }
        // One that its test sends forward makes for the enemy, unless none is in reach and it has an objective to see
        // to.
        const bool hasTask = goal.isForObjective() && survey_->stepsToEnemy(unit.sector) > unit.stride();
        const bool driven =
            !hasTask && (unit.move == OwnMove::Assault || (unit.move != OwnMove::Free && goal.sector == unit.sector));
        goal.sector = driven ? quarryOf(unit).value_or(goal.sector) : goal.sector;
        Option best{from};
        for (const Position to : placesFor(unit, from, goal)) {
            weigh(unit, goal, to, best);
        }
        // One that goes in among the enemy is only just inside, so half a move puts it out again.
        best.to.lean = best.to.sector != unit.sector && survey_->foes[best.to.sector] > 0 ? Lean::Back : best.to.lean;
        const Motive motive = motiveFor(unit, goal, best);
        note(unit, best);
        const bool onItsWay =
            best.target == nullptr && (best.to.lean == Lean::Forward ||
                                       distance(best.to.sector, goal.sector) < distance(unit.sector, goal.sector));
        return {unit.id,
                {from, best.to, best.target != nullptr ? std::optional(best.target->id) : std::nullopt, best.attack,
                 motive},
                onItsWay ? goal.sector : best.to.sector};
    }

private:
    [[nodiscard]] int weight(Weight which) const { return survey_->weight(which); }
    [[nodiscard]] std::size_t numberOf(const SeenUnit& enemy) const { return &enemy - survey_->enemies.data(); }

    /// Where the nearest enemy is, and of those its own opponent.
    [[nodiscard]] std::optional<Sector> quarryOf(const SeenUnit& unit) const {
        const auto nearest = std::ranges::min_element(survey_->enemies, {}, [&](const SeenUnit& each) {
            return std::tuple(distance(unit.sector, each.sector), each.id != unit.opponent, survey_->foes[each.sector]);
        });
        return nearest == survey_->enemies.end() ? std::nullopt : std::optional(nearest->sector);
    }

    /// No one passes through a steady enemy, or gets away from one but backwards.
    [[nodiscard]] bool canReach(const SeenUnit& unit, Sector to, int stride) const {
        const Outlook& outlook = survey_->outlook;
        const int steps = distance(unit.sector, to);
        if (steps > stride || (survey_->foes[unit.sector] > 0 && outlook.depthOf(to) >= outlook.depthOf(unit.sector))) {
            return false;
        }
        if (!unit.mayAdvance && unit.move == OwnMove::Free &&
            (outlook.depthOf(to) > outlook.depthOf(unit.sector) ||
             survey_->stepsToEnemy(to) < (unit.gun ? 2 : survey_->stepsToEnemy(unit.sector)))) {
            return false;
        }
        return steps == 1 || std::ranges::any_of(allSectors, [&](Sector by) {
                   return distance(unit.sector, by) == 1 && distance(by, to) == 1 && survey_->foes[by] == 0;
               });
    }

    [[nodiscard]] std::vector<Position> placesFor(const SeenUnit& unit, Position from, const Goal& goal) const {
        const bool half = unit.move == OwnMove::HalfForward;
        if (unit.move == OwnMove::Halt ||
            (unit.move != OwnMove::Free && (survey_->foes[from.sector] > 0 || goal.sector == from.sector))) {
            return {from};
        }
        if (half && !unit.mounted && from.lean != Lean::Forward) {
            return {{from.sector, from.lean == Lean::Back ? Lean::None : Lean::Forward}};
        }
        std::vector<Position> places;
        for (const Sector to : allSectors) {
            const bool closes =
                distance(to, goal.sector) < distance(from.sector, goal.sector) ||
                (unit.move == OwnMove::Assault && survey_->stepsToEnemy(to) == 0 && goal.sector != from.sector);
            if (to != from.sector && canReach(unit, to, half ? 1 : unit.stride()) &&
                (unit.move == OwnMove::Free || closes)) {
                places.push_back({to});
            }
        }
        if (unit.move == OwnMove::Free || places.empty()) {
            places.push_back(from);
        }
        return places;
    }

    [[nodiscard]] int worthOfPlace(const SeenUnit& unit, const Goal& goal, Sector to) const {
        const bool stays = unit.position && to == unit.sector;
        const Ground ground = stays ? unit.cover : survey_->ground[to];
        const int cover = unit.mounted ? 0 : static_cast<int>(ground);
        const int threat = Survey::around(survey_->foes, to);
        const int support = Survey::around(friends_, to) + (distance(unit.sector, to) > 1 ? unit.strength : 0);
        // Whoever comes within reach is shot at first.
        const int exposure = threat > 0 && Survey::around(survey_->foes, unit.sector) == 0 ? perCent : 0;
        const int peril = ((perCent * std::max(0, threat - support) / std::max(1, threat)) + exposure) *
                          (perCent + (2 * unit.worn)) / perCent;
        const int points =
            to == goal.sector && goal.isForObjective() ? survey_->pointsHeld[to] + survey_->pointsWanted[to] : 0;
        const int prize = points == 0 ? 0 : (1 + std::min(points, 3)) * (survey_->isHurried() ? 2 : 1);
        return (weight(Weight::Objective) * prize / 2) + (weight(Weight::Cover) * cover) -
               (weight(Weight::Closing) * distance(to, goal.sector)) - (weight(Weight::Danger) * peril / perCent) -
               (weight(Weight::Crowding) * sent_[to] / all_) + (stays ? weight(Weight::Constancy) : 0) +
               (unit.mounted && survey_->outlook.wingOf(to) != 1 ? weight(Weight::Flank) : 0) +
               survey_->whim(&unit - survey_->own.data(), indexOf(to));
    }

    /// From −100 to 100.
    [[nodiscard]] static int edgeOver(const SeenUnit& unit, const SeenUnit& enemy) {
        const int theirs = enemy.broken ? enemy.strength / 2 : enemy.strength;
        return perCent * (unit.strength - theirs) / (unit.strength + theirs);
    }

    [[nodiscard]] int worthOfTarget(const SeenUnit& unit, const SeenUnit& enemy, bool melee) const {
        const int aimed = aimed_[numberOf(enemy)];
        const bool isDoneFor = aimed > 5 * enemy.strength;
        const int worth = (weight(Weight::Worn) * enemy.worn / perCent) +
                          (enemy.id == unit.opponent ? weight(Weight::Constancy) : 0) -
                          (isDoneFor ? weight(Weight::Fire) + weight(Weight::Together) : 0) +
                          (survey_->whim(&unit - survey_->own.data(), sectorCount + numberOf(enemy)) / 2);
        if (melee) {
            return worth + weight(Weight::Melee) + (weight(Weight::Odds) * edgeOver(unit, enemy) / perCent) +
                   (unit.mounted && enemy.isShaken() ? weight(Weight::Shaken) : 0);
        }
        // Hard cover halves fire. Horse have better things to do, and so has anyone than to shoot at men who are
        // running.
        const int effect = (perCent - (perCent * static_cast<int>(enemy.cover) / 4)) / (unit.mounted ? 2 : 1);
        const int fire =
            (weight(Weight::Fire) * effect / perCent) + (aimed > 0 ? weight(Weight::Together) : 0) +
            (weight(Weight::Strong) * (std::min(enemy.strength, 2 * averageUnit) - averageUnit) / averageUnit);
        return (worth + fire) / (enemy.broken ? 3 : 1);
    }

    void weigh(const SeenUnit& unit, const Goal& goal, Position to, Option& best) const {
        const bool isFree = unit.move == OwnMove::Free;
        const bool stays = to.sector == unit.sector;
        const bool fires = unit.mayFire && (stays || (!isFree && unit.move != OwnMove::Assault));
        const bool closes =
            unit.move == OwnMove::Assault || (isFree && unit.mayAdvance && !unit.gun && weight(Weight::Retires) == 0);
        const int place = worthOfPlace(unit, goal, to.sector);
        const auto consider = [&](const SeenUnit* target, Attack attack, int worth) {
            best = place + worth > best.worth ? Option{to, target, attack, place + worth} : best;
        };
        // One that goes in among the enemy of its own accord fights there.
        if (stays || !isFree || survey_->foes[to.sector] == 0) {
            consider(nullptr, Attack::None, 0);
        }
        for (const SeenUnit& enemy : survey_->enemies) {
            const int steps = distance(to.sector, enemy.sector);
            if (unit.hasStrength && !enemy.hasStrength) {
                continue;
            }
            if (closes && steps == 0) {
                constexpr int duty = maxNumber / 4;
                consider(&enemy, !isFree && unit.mayFire ? Attack::FireAndMelee : Attack::Melee,
                         worthOfTarget(unit, enemy, true) + (isFree ? 0 : duty));
            }
            if (fires && steps <= unit.range()) {
                consider(&enemy, Attack::Fire, std::max(1, worthOfTarget(unit, enemy, false)));
            }
        }
    }

    [[nodiscard]] Motive motiveOfAttack(const SeenUnit& unit, const Goal& goal, const Option& option) const {
        constexpr int clearly = 20;
        const SeenUnit& enemy = *option.target;
        if (unit.opponentIsGone) {
            return Motive::NewEnemy;
        }
        if (goal.sector == option.to.sector && goal.isForObjective() &&
            survey_->pointsHeld[goal.sector] + survey_->pointsWanted[goal.sector] > 0) {
            return goal.motive;
        }
        if (enemy.isShaken() || enemy.worn > clearly) {
            return enemy.isShaken() ? Motive::ShakenEnemy : Motive::WornEnemy;
        }
        if (aimed_[numberOf(enemy)] > 0) {
            return Motive::Together;
        }
        return option.attack != Attack::Fire && edgeOver(unit, enemy) > 0 ? Motive::GoodOdds : Motive::Nearest;
    }

    [[nodiscard]] Motive motiveFor(const SeenUnit& unit, const Goal& goal, const Option& option) const {
        const Sector to = option.to.sector;
        if (option.target != nullptr) {
            return motiveOfAttack(unit, goal, option);
        }
        if (unit.move != OwnMove::Free) {
            return Motive::OwnRules;
        }
        const int gained = distance(unit.sector, goal.sector) - distance(to, goal.sector);
        const bool forObjective = goal.isForObjective();
        const bool takesObjective = forObjective && to == goal.sector;
        if (to != unit.sector && unit.mounted && survey_->outlook.wingOf(to) != 1 && gained >= 0 && !takesObjective) {
            return Motive::Flank;
        }
        if (gained > 0 || takesObjective) {
            return goal.motive;
        }
        if (to == unit.sector && !unit.mayAdvance) {
            return unit.gun ? Motive::Waits : Motive::HeldBack;
        }
        if (!unit.mounted && (to == unit.sector ? unit.cover : survey_->ground[to]) != Ground::Open) {
            return Motive::Shelter;
        }
        return to != unit.sector && Survey::around(survey_->foes, unit.sector) > 0 ? Motive::Outnumbered
                                                                                   : Motive::Waits;
    }

    void note(const SeenUnit& unit, const Option& option) {
        friends_[unit.sector] -= unit.broken ? 0 : unit.strength;
        friends_[option.to.sector] += unit.broken ? 0 : unit.strength;
        sent_[option.to.sector] += unit.strength;
        if (option.target != nullptr) {
            aimed_[numberOf(*option.target)] += (option.attack == Attack::Fire ? 2 : 3) * unit.strength / 2;
        }
    }

    const Survey* survey_;
    BySector<int> friends_; ///< As they will stand.
    BySector<int> sent_;
    std::vector<int> aimed_; ///< The strength that is to attack each enemy.
    int all_;
};

} // namespace

std::vector<ChosenOrder> deploymentOf(const Survey& survey) {
    std::vector<ChosenOrder> orders;
    if (std::ranges::all_of(survey.own, [](const SeenUnit& each) { return each.position.has_value(); })) {
        return orders;
    }
    const std::vector<Goal> goals = goalsOf(survey);
    Staff staff(survey);
    for (std::size_t index = 0; index < goals.size(); ++index) {
        if (!survey.own[index].position) {
            orders.push_back(staff.deploy(survey.own[index], goals[index]));
        }
    }
    return orders;
}

std::vector<ChosenOrder> blindMovesOf(const Survey& survey, const std::vector<std::optional<Sector>>& blinds,
                                      bool advancing) {
    std::vector<ChosenOrder> orders;
    const Goal goal = blinds.empty() ? Goal() : mainGoalOf(survey);
    const bool goes = survey.weight(Weight::Retires) == 0 && (survey.presses() || goal.motive == Motive::Objective);
    for (std::size_t index = 0; index < blinds.size(); ++index) {
        const std::optional<Sector> from = blinds[index];
        if (!from && !advancing) {
            const Sector to = survey.outlook.at(0, static_cast<int>((index + survey.whim(0, 0)) % sectorsAcross));
            orders.push_back({{}, {.to = Position{to}, .motive = Motive::Deploys}, to});
        } else if (from && advancing && goes) {
            const Sector to = std::ranges::min(allSectors, {}, [&](Sector each) {
                return std::tuple(distance(*from, each) > 1 || survey.stepsToEnemy(each) == 0,
                                  distance(each, goal.sector), -survey.outlook.depthOf(each));
            });
            if (distance(*from, to) == 1 && distance(to, goal.sector) < distance(*from, goal.sector)) {
                orders.push_back({{}, {.from = Position{*from}, .to = Position{to}, .motive = goal.motive}, to});
            }
        }
    }
    return orders;
}

bool fallsBack(const Survey& survey, const SeenUnit& unit) {
    const int retires = survey.weight(Weight::Retires);
    return unit.move == OwnMove::Free && (retires > 1 || (retires == 1 && survey.outlook.depthOf(unit.sector) > 0 &&
                                                          survey.stepsToEnemy(unit.sector) <= 1));
}

std::vector<ChosenOrder> ordersOf(const Survey& survey, const std::set<CombatantId>& moving,
                                  const std::set<CombatantId>& breakingOff) {
    const std::vector<Goal> goals = goalsOf(survey);
    // He sees first where those go whom he cannot stop, and horse choose last among what the foot have left.
    std::vector<std::size_t> turns(goals.size());
    std::iota(turns.begin(), turns.end(), 0);
    std::ranges::stable_sort(turns, {}, [&](std::size_t index) {
        return std::pair(survey.own[index].move == OwnMove::Free, survey.own[index].mounted);
    });
    Staff staff(survey);
    std::vector<ChosenOrder> orders;
    for (const std::size_t index : turns) {
        if (const SeenUnit& unit = survey.own[index]; moving.contains(unit.id)) {
            orders.push_back(staff.order(unit, goals[index], breakingOff.contains(unit.id)));
        }
    }
    std::ranges::sort(orders, {}, &ChosenOrder::who);
    return orders;
}

} // namespace standfast
