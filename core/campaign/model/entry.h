#pragma once

#include "campaign/model/event.h"
#include "campaign/model/test_result.h"

#include <cstdint>

namespace standfast {

inline constexpr std::size_t maxNoteLength = 10'000;
inline constexpr std::size_t maxPhotoBytes = std::size_t{2} * 1024 * 1024;

/// Entries are numbered from 1 without gaps. 0 is the empty campaign before the first.
using EntryId = std::int64_t;

enum class EntryKind : std::uint8_t {
    Test,
    Step,
    Roll,
    Note,
    Roster,
    Setup,
    Move,
    Turn,
    Rewind,
    Aftermath,
    Bookmark,
    Photo,
    Strike,
    Diary,
    Removal, ///< Of a note or the like.
    Map,
    MapPicture,
    Days, ///< What passed on the map. It has a `date`, and its `note` goes in the diary.
};

template <>
inline constexpr auto enumTable<EntryKind> = std::to_array<EnumRow<EntryKind>>({
    {EntryKind::Test, "test"},
    {EntryKind::Step, "step"},
    {EntryKind::Roll, "roll"},
    {EntryKind::Note, "note"},
    {EntryKind::Roster, "roster"},
    {EntryKind::Setup, "setup"},
    {EntryKind::Move, "move"},
    {EntryKind::Turn, "turn"},
    {EntryKind::Rewind, "rewind"},
    {EntryKind::Aftermath, "aftermath"},
    {EntryKind::Bookmark, "bookmark"},
    {EntryKind::Photo, "photo"},
    {EntryKind::Strike, "strike"},
    {EntryKind::Diary, "diary"},
    {EntryKind::Removal, "removal"},
    {EntryKind::Map, "map"},
    {EntryKind::MapPicture, "map-picture"},
    {EntryKind::Days, "days"},
});

/// Those that hold the player's own words or pictures.
inline const std::vector<EntryKind> noteKinds{EntryKind::Note, EntryKind::Bookmark, EntryKind::Photo, EntryKind::Diary};

inline const std::vector<EntryKind> mapKinds{EntryKind::Map, EntryKind::MapPicture, EntryKind::Days};

inline bool holdsPicture(EntryKind kind) {
    return kind == EntryKind::Photo || kind == EntryKind::MapPicture;
}

/// One combatant's part in a test or a step.
struct TestRequest {
    std::optional<CombatantId> who; ///< None in a quick test,
    std::string rules;              ///< which names its rule set here, as one of an add-on may.
    std::string test;
    Values given;                ///< A link may be given by name.
    std::vector<RolledDie> kept; ///< Dice already rolled for it, which an amendment must use first.
    std::string forced;          ///< The umpire's outcome, in place of that of the dice.

    Body of;                    ///< Who takes it, where the test is not a combatant's.
    std::optional<Order> order; ///< What a general's test orders or carries out on a battlefield.

    bool operator==(const TestRequest&) const = default;
};

/// False for a quick test, and for one that the battle as a whole takes.
inline bool isOfTheFight(const TestRequest& request) {
    return request.who || request.of.level() != Level::Battle;
}

/// What corrections have made of an action.
enum class Standing : std::uint8_t {
    Stands,
    Outdated, ///< It stands, but its dice would now read otherwise.
    Idle,     ///< It now changes nothing.
    SetAside, ///< It cannot now be played.
    Struck,
};

template <>
inline constexpr auto enumTable<Standing> = std::to_array<EnumRow<Standing>>({
    {Standing::Stands, "stands"},
    {Standing::Outdated, "outdated"},
    {Standing::Idle, "changes-nothing"},
    {Standing::SetAside, "set-aside"},
    {Standing::Struck, "struck"},
});

inline bool counts(Standing standing) {
    return standing == Standing::Stands || standing == Standing::Outdated;
}

/// A later test that a correction has left outdated.
struct OutdatedTest {
    EntryId entry = 0;
    std::string name;
    SecondReading wouldBe;
};

/// What the history shows of an entry without opening it.
struct Headline {
    EntryId id = 0;
    EntryId about = 0; ///< For a note, bookmark or photo that was added later: the entry that it goes after.
    int battle = 1;
    int turn = 1;
    EntryKind kind = EntryKind::Note;
    std::string text;
    std::string detail;
    Tone tone = Tone::Neutral;
    bool secret = false; ///< Kept off the table display.
    bool undone = false;
    bool replaced = false; ///< A later correction or rewording that still stands keeps it from counting.
    Standing standing = Standing::Stands;
};

/// One action: a row of the history, and unless it joins the last, a transaction and an undo step of its own.
struct Entry {
    Headline headline;
    EntryId parent = 0;    ///< The entry whose state this one builds on.
    EntryId replaces = 0;  ///< The entry that it amends, overrules, rewords or strikes out.
    std::int64_t time = 0; ///< Seconds since 1970, UTC.
    std::vector<Event> events;
    std::vector<TestResult> results;
    std::vector<std::string> changes; ///< In words, where no result tells them.
    std::vector<std::string> warnings;
    std::vector<std::string> reminders; ///< Those that fell due as its turn began, and what its tables then gave.
    std::vector<TestRequest> requests;
    bool together = false;
    std::string reason;
    std::string note;  ///< The player's own words, of one of `noteKinds`.
    std::string date;  ///< Of a diary's entry, in the game's own calendar.
    std::string photo; ///< A JPEG file's bytes.
    std::optional<CombatantId> portraitOf;
    bool isTip = false;     ///< A note on how to play, which is no part of the story.
    bool joinsLast = false; ///< It is undone and redone together with the entry before it.
    std::string command;    ///< As saved, where playing it again takes more than its events or its requests.

    // These are of a correction.
    EntryId corrects = 0; ///< The action, by the number under which it was first entered.
    std::vector<OutdatedTest> outdated;
    std::vector<EntryId> setAside;
};

/// A player's note, trimmed. Refuses one that is too long or is not text.
std::string noteFrom(std::string_view text);
inline bool isJpeg(std::string_view bytes) {
    return bytes.starts_with("\xFF\xD8\xFF");
}

/// True where it holds a programmed general's plan or orders.
bool isProgrammedMove(const Entry& entry);

/// False where any results that it has are only a part of it, as with a new turn's roll for initiative.
inline bool isToldByResults(const Entry& entry) {
    const EntryKind kind = entry.headline.kind;
    return !entry.results.empty() && kind != EntryKind::Turn && kind != EntryKind::Setup && kind != EntryKind::Days;
}

} // namespace standfast
