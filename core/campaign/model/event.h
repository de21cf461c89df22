#pragma once

#include "campaign/model/state.h"

#include <algorithm>
#include <optional>
#include <variant>

namespace standfast {

struct RulesAdopted {
    std::string rules;
    std::string digest;
};
struct OptionSet {
    std::string rules;
    std::string option;
    Value value;
};
struct PhraseKept {
    std::string rules;
    Values phrase;
};
struct SideAdded {
    SideId side{};
    std::string name;
};
struct SideRenamed {
    SideId side{};
    std::string name;
};
struct SideRemoved {
    SideId side{};
};

/// Of a group, a side or the battle. A blank value gives the field its initial value again.
struct BodyFieldSet {
    Body of;
    std::string rules;
    std::string field;
    Value value;
};
struct BodyTested {
    Body of;
    std::string rules;
    std::string test;
};
/// Format 2 wrote this in a correction. It leaves each side's fields and its count of tests as they are.
struct TracksRestored {
    std::vector<BodyState> tracks;
};
/// In place of any of the same name.
struct TableKept {
    TableInPlay kept;
};
struct TableRemoved {
    std::string name;
};
/// A roll on a table, or a card that comes out of a deck.
struct TableConsulted {
    std::string name;
    int roll = 0;
    bool secret = false;
};
struct DeckShuffled {
    std::string name;
};
struct TurnOrderSet {
    TurnOrder order;
    bool now = false; ///< This turn's moves start afresh under it.
};
struct InitiativeSettled {
    std::vector<SideId> sides;
};
struct MoveDrawn {
    Draw draw;
};
struct RulesDropped {
    std::string rules;
};
struct SideTested {
    SideId side{};
    std::string rules;
};
struct SideMoves {
    SideId side{};
};
struct CombatantAdded {
    Combatant combatant;
};
struct CombatantEdited {
    CombatantId who{};
    std::string name;
    SideId side{};
    bool hidden = false;
    Plural plural = Plural::ByName;
    std::string notes;

    bool operator==(const CombatantEdited&) const = default;
};

/// Puts one back as it was, whether or not it is still on the roster.
struct CombatantRestored {
    Combatant combatant;
};

/// A side as it is saved, with what each rule set keeps of it.
struct SavedSide {
    SideId id{};
    std::string name;
    std::map<std::string, Values> fields;
    std::map<std::string, int> tests;
};

/// Format 2 wrote this in a correction.
struct SideRestored {
    SavedSide side;
};

struct OutcomeTaken {
    CombatantId who{};
    std::string outcome;
};

struct FirstSideSet {
    SideId side{};
};

struct LastTurnSet {
    int turn = 0;
};

struct ReminderAdded {
    Reminder reminder;
};

struct ReminderRemoved {
    int id = 0;
};

struct SecretKept {};

struct SecretsShown {};
struct CombatantRemoved {
    CombatantId who{};
};
struct FieldSet {
    CombatantId who{};
    std::string field;
    Value value;
};
struct StatusDated {
    CombatantId who{};
    int turn = 1;
};
/// A blank value forgets the input.
struct TurnInputSet {
    CombatantId who{};
    std::string input;
    Value value;
};
struct TestTaken {
    CombatantId who{};
    std::string test;
};
struct TurnBegun {
    int turn = 1;
};
struct BattleBegun {
    int battle = 1;
};

struct BattleDescribed {
    int battle = 1;
    BattleCard card;
    bool setsStage = false; ///< In formats 1 and 2, a battle was over once it had a result.
};

/// A side's move is over, or with `undone` has been handed back to it.
struct MoveEnded {
    SideId side{};
    bool undone = false;
};

/// What befell one after its side had moved goes on into the turn that has just begun.
struct InputCarried {
    CombatantId who{};
    std::string input;
    Value value;
};

struct StageSet {
    Stage stage = Stage::Fighting;
};

struct NextBattleDescribed {
    BattleCard card;
};
struct ObjectivesSet {
    std::vector<Objective> objectives;
};

struct BriefSet {
    Brief brief;
};

/// An empty name takes it off.
struct PlayerNamed {
    PlayerName player;
};

/// Its fields, its tests, its player and its card go with the name. Its members have events of their own.
struct GroupRenamed {
    Body group;
    std::string name;
};

/// The chit at that place among this turn's draws has been spent on `who`, who then has no other.
struct ChitUsed {
    CombatantId who{};
    int place = 0;
};

struct BattlefieldSet {
    Battlefield field;
};

/// With no position it is taken off the battlefield.
struct CombatantPlaced {
    CombatantId who{};
    std::optional<Position> position;
    bool marched = false;
};

struct OrderSet {
    CombatantId who{};
    std::optional<Order> order;
};

/// With none, the battle is no longer that of a meeting.
struct MeetingJoined {
    std::optional<MeetingFought> fought;
};

/// One that has nothing of the player's in it is dropped.
struct PassageSet {
    Passage passage;
};

struct ServiceSet {
    CombatantId who{};
    ServiceStatus service;
};
/// For what a new version of the rules lacks: a field of `who` or of `side`, or with neither an option.
struct VariableDropped {
    std::string rules;
    std::string variable;
    std::optional<CombatantId> who;
    std::optional<SideId> side;
};
/// Starts a file whose earlier history could not be carried into it.
struct StateRestored {
    State state;
};

/// Puts back all but the roster and the map, of which `state` has none.
struct RestOfStateRestored {
    State state;
};

using Event =
    std::variant<RulesAdopted, OptionSet, PhraseKept, SideAdded, SideRenamed, SideRemoved, SideTested, SideMoves,
                 CombatantAdded, CombatantEdited, CombatantRemoved, FieldSet, StatusDated, TurnInputSet, TestTaken,
                 TurnBegun, BattleBegun, BattleDescribed, ServiceSet, VariableDropped, StateRestored, CombatantRestored,
                 SideRestored, OutcomeTaken, FirstSideSet, LastTurnSet, ReminderAdded, ReminderRemoved, SecretKept,
                 SecretsShown, BodyFieldSet, BodyTested, TracksRestored, RulesDropped, TableKept, TableRemoved,
                 TableConsulted, DeckShuffled, TurnOrderSet, InitiativeSettled, MoveDrawn, RestOfStateRestored,
                 StageSet, NextBattleDescribed, MoveEnded, InputCarried, ObjectivesSet, BriefSet, PlayerNamed, ChitUsed,
                 BattlefieldSet, CombatantPlaced, OrderSet, MapChanged, MeetingJoined, PassageSet, GroupRenamed>;

/// The one combatant that an event is about, if any.
std::optional<CombatantId> subjectOf(const Event& event);

/// The edit that would leave `combatant` as it is.
CombatantEdited unedited(const Combatant& combatant);

/// Those that lead from one state to the other. This is the only comparison of two states, and new state joins it by
/// itself.
std::vector<Event> eventsBetween(const State& from, const State& to);

template <class... Kinds>
bool holdsEvent(const std::vector<Event>& events) {
    return std::ranges::any_of(events,
                               [](const Event& event) { return (std::holds_alternative<Kinds>(event) || ...); });
}

/// Sees no rules, dice or clock. Refuses an event that names something which is not there.
void applyEvent(State& state, const Event& event);

} // namespace standfast
