#pragma once

#include "base/shared.h"
#include "campaign/model/battlefield.h"
#include "campaign/model/campaign_map.h"
#include "campaign/model/chance_table.h"
#include "campaign/model/passage.h"
#include "campaign/model/turn_order.h"
#include "rules/body.h"
#include "rules/combatant.h"

#include <functional>
#include <vector>

namespace standfast {

inline constexpr std::size_t maxCombatants = 10'000;

struct Side {
    SideId id{};
    std::string name;

    bool operator==(const Side&) const = default;
};

std::vector<std::string> namesOfSides(const std::vector<Side>& sides);

struct RulesInUse {
    std::string id;
    std::string digest;
    Values options;
    std::vector<Values> phrases; ///< Typed text that is kept for reuse, oldest first.

    bool operator==(const RulesInUse&) const = default;
};

/// What a group, a side or the battle has that ends with the turn.
struct BodyTurn {
    std::set<std::string> took; ///< Its own tests.
    int tests = 0;              ///< Of a side: how many its members have taken.

    bool operator==(const BodyTurn&) const = default;
};

/// What one rule set keeps of a group, a side or the battle.
struct BodyState {
    Body of;
    std::string rules;
    Values fields;              ///< Only those that have been set.
    std::set<std::string> took; ///< In this battle.
    BodyTurn thisTurn;

    [[nodiscard]] bool isEmpty() const { return fields.empty() && took.empty() && thisTurn == BodyTurn(); }

    bool operator==(const BodyState&) const = default;
};

/// What the player has written about a battle. Any of it may be empty.
struct BattleCard {
    std::string name;
    std::string date; ///< In the game's own calendar, so it is free text.
    std::string notes;
    std::string result;
    SideId winner{}; ///< None until it is recorded, or where it was drawn.
    bool drawn = false;

    [[nodiscard]] bool isDecided() const { return winner != SideId{} || drawn || !result.empty(); }

    bool operator==(const BattleCard&) const = default;
};

/// The battle's name, or "Battle 3" while it has none.
std::string battleTitle(int battle, const BattleCard& card);

/// Something to be told as a turn begins.
struct Reminder {
    int id = 0;
    int turn = 1;
    std::string text;
    std::optional<CombatantId> arrives; ///< One in reserve, who then joins the battle.

    bool operator==(const Reminder&) const = default;
};

inline constexpr std::size_t maxObjectives = 50;
inline constexpr int maxObjectivePoints = 9999;

/// Something that scores for whichever side holds it.
struct Objective {
    std::string name;
    int points = 1;
    SideId holder{};              ///< None while no one holds it.
    std::optional<Sector> sector; ///< With one, it goes to whoever holds that as a turn ends.

    bool operator==(const Objective&) const = default;
};

/// What one side alone is told of the battle; or with no side, what all are.
struct Brief {
    SideId side{};
    std::string text;
    int breakPoint = 0; ///< The side breaks on losing this much of its strength, in per cent. 0 for never.

    bool operator==(const Brief&) const = default;
};

enum class Stage : std::uint8_t {
    SettingUp,
    Fighting, ///< From its first test, step, move or turn.
    Over,     ///< Nothing is owed.
};

template <>
inline constexpr auto enumTable<Stage> = std::to_array<EnumRow<Stage>>({
    {Stage::SettingUp, "setting-up"},
    {Stage::Fighting, "fighting"},
    {Stage::Over, "over"},
});

/// All that ends with the turn, but for what each combatant and body has. A new turn is a new value.
struct TurnState {
    int number = 1;
    TurnOrder order;
    SideId moving{};                ///< None until a side has handed over; see `State::sideToMove`.
    std::vector<SideId> initiative; ///< All the sides, or none.
    std::vector<Draw> draws;
    std::set<SideId> moved; ///< Those whose move is over. It is kept only under rules that carry something past that.

    bool operator==(const TurnState&) const = default;
};

/// All that ends with the battle, but for what each combatant has. A new battle is a new value.
struct BattleState {
    int number = 1;
    Stage stage = Stage::SettingUp;
    BattleCard card;
    BattleCard next;    ///< What has been written so far of the one to follow.
    SideId firstSide{}; ///< None until the umpire has chosen; see `State::firstToMove`.
    int lastTurn = 0;   ///< 0 for none.
    std::vector<Reminder> reminders;
    std::vector<Objective> objectives;
    std::vector<Brief> briefs;     ///< In order of side, and none of them empty.
    bool hasSecrets = false;       ///< Something has been rolled in secret since the table was last shown such rolls.
    std::vector<BodyState> bodies; ///< In order of body and rule set, and none of them empty.
    Battlefield field;
    std::optional<MeetingFought> meeting; ///< Where the map has brought it about.

    [[nodiscard]] bool isOver() const { return stage == Stage::Over; }
    [[nodiscard]] Brief briefOf(SideId side) const;
    /// Ignores case and accents.
    [[nodiscard]] const Objective* objectiveNamed(std::string_view name) const;
    /// The only way to change `bodies`.
    void editBody(const Body& of, const std::string& rules, const std::function<void(BodyState&)>& edit);

    bool operator==(const BattleState&) const = default;
};

/// Who moves the figures of a group, or of a whole side.
struct PlayerName {
    Body of;
    std::string name;

    bool operator==(const PlayerName&) const = default;
};

/// Where a campaign stands after some entry. It is nothing more than the events up to there, applied.
struct State {
    std::vector<Side> sides;
    std::vector<Shared<Combatant>> roster; ///< In order of id, which is the order of joining.
    std::vector<RulesInUse> rules;
    int lastCombatant = 0;
    int lastSide = 0;
    std::vector<TableInPlay> tables;
    std::vector<PlayerName> players;
    TurnOrder nextOrder; ///< From the next turn on.
    BattleState battle;
    TurnState turn;
    Shared<CampaignMap> map;
    std::vector<Passage> passages; ///< In order of key.

    /// Ignores case and accents.
    [[nodiscard]] const TableInPlay* tableNamed(std::string_view name) const;
    /// Refuses one that is not there.
    [[nodiscard]] const TableInPlay& table(std::string_view name) const;

    /// Empty where there are none yet.
    [[nodiscard]] const BodyState& stateOf(const Body& body, const std::string& ruleSet) const;
    /// Only those that have been set.
    [[nodiscard]] const Values& fieldsOf(const Body& body, const std::string& ruleSet) const;
    /// "The battle", or the name of a side or a group.
    [[nodiscard]] std::string nameOf(const Body& body) const;
    /// Empty where none has been named.
    [[nodiscard]] std::string playerOf(const Body& body) const;
    [[nodiscard]] const Combatant* find(CombatantId id) const;
    // These three are null only where there are no sides.
    [[nodiscard]] const Side* firstToMove() const;
    [[nodiscard]] const Side* sideToMove() const;
    /// The side so many places on from the one to move, or back from it, going round.
    [[nodiscard]] const Side* sideAfter(int places) const;
    /// Ignores case and accents.
    [[nodiscard]] const Side* sideNamed(std::string_view name) const;

    // These refuse what is not there.
    [[nodiscard]] const Shared<Combatant>& combatant(CombatantId id) const;
    [[nodiscard]] const Side& side(SideId id) const;
    /// Its place among the sides, from 0.
    [[nodiscard]] int seatOf(SideId id) const { return static_cast<int>(&side(id) - sides.data()); }
    /// By name or by id. Refuses a name that several share, and lists their ids.
    [[nodiscard]] const Combatant& named(std::string_view nameOrId) const;
    /// As `named` for each, but in one pass over the roster.
    [[nodiscard]] std::vector<const Combatant*> allNamed(const std::vector<std::string>& namesOrIds) const;

    bool operator==(const State&) const = default;
};

} // namespace standfast
