#pragma once

#include "campaign/commands/map_command.h"
#include "campaign/model/entry.h"
#include "campaign/model/situation.h"
#include "rules/resolve.h"
#include "rules/rule_set.h"

#include <set>

namespace standfast {

/// Puts something in a sector, which takes the battlefield into use; or with none, takes it off.
struct Placing {
    std::optional<Sector> sector;

    bool operator==(const Placing&) const = default;
};

/// A side that is not there yet is added. A link among the fields may be given by name.
struct AddCombatant {
    std::string name;
    std::string side;
    Rules rules;
    Values fields;
    bool hidden = false;
    Presence presence = Presence::Present;
    Plural plural = Plural::ByName;
    std::string notes;
    std::optional<Sector> sector;
};
/// Only what is given changes.
struct EditCombatant {
    CombatantId who{};
    std::optional<std::string> name;
    std::optional<std::string> side;
    std::optional<bool> hidden;
    Values fields;
    std::optional<Presence> presence;
    std::optional<Plural> plural;
    std::optional<std::string> notes;
    bool promotes = false; ///< It goes up one of its rules' ranks.
    std::optional<Placing> placing;
};
struct EditMany {
    std::vector<EditCombatant> edits;
};
/// Adds many as one step. Their links may point at one another, in any order.
struct AddCombatants {
    struct Link {
        std::size_t from = 0;
        std::string field;
        std::size_t to = 0;
    };
    struct Arrival {
        std::size_t who = 0;
        int turn = 0;
    };
    std::vector<AddCombatant> combatants;
    std::vector<Link> links;       ///< By position in `combatants`.
    std::string origin;            ///< Where they came from, for the history.
    std::vector<Arrival> arrivals; ///< Each waits in reserve until that turn, unless it has come.
};
struct DuplicateCombatant {
    CombatantId who{};
};
struct RemoveCombatants {
    std::vector<CombatantId> who;
};
struct AddSide {
    std::string name;
};
struct EditSide {
    SideId side{};
    std::optional<std::string> name;
    std::map<std::string, Values> fields; ///< By rule set.
    Rules addOn;                          ///< Is taken into use first, unless the campaign has a copy.
};
struct RemoveSide {
    SideId side{};
};
struct SetOptions {
    Rules rules;
    Values options;
};
/// Puts this version of a rule set in place of the campaign's copy, and fits the roster to it. It takes an add-on into
/// use in the same way.
struct TakeRules {
    Rules rules;
};
/// Stops using an add-on, and drops the fields that it brought.
struct DropAddOn {
    std::string rules;
};
/// Fields of a group, a side or the battle.
struct SetBodyFields {
    Body of;
    std::map<std::string, Values> fields; ///< By rule set.
};
/// Sets out sides, rule sets and forces as one step.
struct SetUpBattle {
    std::vector<std::string> sides;
    std::vector<SetOptions> rules;
    std::vector<AddCombatant> combatants;
};

/// Sets out a battle that was prepared beforehand, in a campaign that has nothing yet.
struct SetUpScenario {
    RuleBook rules;
    std::vector<Event> events; ///< They lead from an empty campaign to the start of the battle.
};

/// How one test or step read when it was taken.
struct TestAsRead {
    CombatantId who{};
    std::string test;
    std::vector<RollAsRead> rolls;

    bool operator==(const TestAsRead&) const = default;
};

/// One test or step, or several.
struct TakeTests {
    std::vector<TestRequest> requests;
    bool together = false; ///< A group test, in the rule set's order and with its peer factors.
    bool secret = false;
    Rules rules;    ///< For a quick test, in case the campaign lacks them.
    SideId mover{}; ///< A side that takes the move first.

    // These are for playing it again.
    bool capsLosses = false;                   ///< A loss that was stated takes no more than is left.
    std::optional<CombatantId> correctsDiceOf; ///< With none, faces that are put right go to each in turn.
    /// With these it throws no new dice, and each test that has one keeps its outcome.
    std::optional<std::vector<TestAsRead>> readings;
};
/// A programmed side's move: its general's plan, the tests that it owes, and an order for each who moves.
struct PlaySide {
    SideId side{};
    bool secret = false;
    bool carriesOut = false; ///< On a battlefield, the orders are then carried out.
};

/// Moves units on the battlefield, and rolls their fire and melee and the tests that follow.
struct CarryOut {
    SideId side{};
    std::map<CombatantId, Order> orders;
    bool secret = false;
};

/// Makes ready for a battle to play itself: a general for each side, rules for fire, and ground to fight on.
struct BeginSelfPlay {};

/// Gives back what that borrowed, once the battle is over.
struct EndSelfPlay {
    State before;
};

/// Lets the players see what secret rolls have done.
struct ShowSecrets {};
struct FreeRoll {
    std::string dice;
    std::string label;
    bool secret = false;
};
struct AddNote {
    std::string text;
    std::optional<Headline> about; ///< An earlier entry that it belongs after.
    bool bookmark = false;
    std::string photo;                     ///< A JPEG file's bytes, for which `text` is the caption.
    std::optional<std::string> date;       ///< With one, even an empty one, it is an entry of the diary.
    std::optional<CombatantId> portraitOf; ///< Whom the photo shows.
    bool isTip = false;
};

/// Puts a new version in the place of a note, a bookmark, a photo or an entry of the diary.
struct EditNote {
    Entry original;
    std::optional<AddNote> version; ///< With none, it is removed.
};

/// What would add such an entry as `note` again.
AddNote versionOf(const Entry& note);

/// Only what is given changes.
struct EditStory {
    PassageKey key;
    /// The paragraph's new words, which are empty to hide it; or none within, to have ours again.
    std::optional<std::optional<std::string>> words;
    std::string facts;
    std::vector<PassageKey> supersedes; ///< Others whose words have come to serve the same paragraph.
    std::optional<EntryId> photo;       ///< It is moved here.
};

struct NextSide {
    bool back = false; ///< Hands the move back to the side before.
};

/// Adds the objective of that name, or changes what is given of it.
struct ObjectiveEdit {
    std::string name;
    std::optional<int> points;
    std::optional<SideId> holder;
    std::optional<std::string> newName;
    bool removes = false;
    std::optional<Placing> placing;
};

/// It takes the battlefield into use. Only what is given changes.
struct SectorEdit {
    Sector sector = Sector::MiddleCentre;
    std::optional<std::string> name;
    std::optional<Ground> ground;
};

struct BlindMove {
    SideId side{};
    std::optional<Sector> from; ///< None for one that is not yet on the battlefield.
    Sector to = Sector::MiddleCentre;
};

struct BriefEdit {
    SideId side{}; ///< None for what all sides are told.
    std::optional<std::string> text;
    std::optional<int> breakPoint;
};

/// Only what is given changes.
struct PlanBattle {
    std::optional<SideId> firstSide;
    std::optional<int> lastTurn;
    std::vector<Reminder> added; ///< Their ids are given out here.
    std::vector<int> removed;
    std::optional<TurnOrder> order;
    bool orderNow = false; ///< This turn's moves start afresh under it. Otherwise it waits for the next turn.
    std::vector<ObjectiveEdit> objectives;
    std::vector<BriefEdit> briefs;
    std::vector<SectorEdit> sectors;
    std::vector<BlindMove> blinds;
    bool clearsField = false; ///< The battlefield is put away, before any of the rest.
};
struct NamePlayer {
    PlayerName player;
};

/// Marks the last chit of its side as spent on this one.
struct UseChit {
    CombatantId who{};
};

/// In place of any of that name, or of the one that it `renames`.
struct KeepTable {
    ChanceTable table;
    std::string renames;
};
struct RemoveTable {
    std::string name;
};
/// Rolls on a table, or draws from a deck. The die of a deck has a face for each card that is left, in order.
struct Consult {
    std::string name;
    bool secret = false;
    int modifier = 0;
    bool leadsOn = true; ///< A result that says to roll on another table does so.
};
struct ShuffleDeck {
    std::string name;
};
struct NextTurn {};
struct NextBattle {
    BattleCard card;
};
/// Ends the fighting. The aftermath and the next battle are commands of their own.
struct FinishBattle {
    BattleCard card;
};

/// Starts the fighting, or takes up a battle that was over.
struct FightOn {};

/// Keeps the name of the next battle until it starts.
struct DescribeNextBattle {
    BattleCard card;
};

struct DescribeBattle {
    int battle = 1;
    BattleCard card;
};
/// What the player chooses to do for combatants once a battle is over.
struct Aftermath {
    enum class Action : std::uint8_t {
        Recover,
        RollToRecover,
        Replace,
        Capture,
        CaptureCommander,
        Release,
        Merge,
        Table
    };
    Action action = Action::Recover;
    std::vector<CombatantId> who; ///< In a merger, the first takes in the rest.
    std::optional<int> count;     ///< For each of them; with none, as many as can be.
    int needs = 4;                ///< A roll to recover succeeds on this or more,
    int sides = 6;                ///< on a die of so many faces.
    std::string table;            ///< Consulted for each of them; or once, if there are none.
    SideId side{};                ///< Whose programmed general is taken, in place of `who`.

    // These are for playing it again.
    std::vector<RolledDie> kept;
    bool throwsNoMore = false; ///< Only as many losses are rolled for as there are dice kept.
};

template <>
inline constexpr auto enumTable<Aftermath::Action> = std::to_array<EnumRow<Aftermath::Action>>({
    {Aftermath::Action::Recover, "recover", translatable("Recovery")},
    {Aftermath::Action::RollToRecover, "roll", translatable("Rolls to recover")},
    {Aftermath::Action::Replace, "replace", translatable("Replacements")},
    {Aftermath::Action::Capture, "capture", translatable("Prisoners taken")},
    {Aftermath::Action::CaptureCommander, "capture-commander", translatable("A commander taken")},
    {Aftermath::Action::Release, "release", translatable("Prisoners returned")},
    {Aftermath::Action::Merge, "merge", translatable("Units merged")},
    {Aftermath::Action::Table, "table", translatable("Rolls on a table")},
});

using Command =
    std::variant<AddCombatant, EditCombatant, DuplicateCombatant, RemoveCombatants, AddSide, EditSide, RemoveSide,
                 SetOptions, SetUpBattle, TakeTests, FreeRoll, AddNote, NextSide, NextTurn, NextBattle, EditMany,
                 AddCombatants, TakeRules, DescribeBattle, Aftermath, ShowSecrets, PlanBattle, DropAddOn, SetBodyFields,
                 KeepTable, RemoveTable, Consult, ShuffleDeck, PlaySide, EditNote, FinishBattle, FightOn,
                 DescribeNextBattle, NamePlayer, UseChit, SetUpScenario, CarryOut, BeginSelfPlay, EndSelfPlay, EditMap,
                 March, PassDays, Recuperate, JoinBattle, AvoidBattle, EditStory>;

} // namespace standfast
