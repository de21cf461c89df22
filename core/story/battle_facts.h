#pragma once

#include "review/story.h"
#include "story/happenings.h"

namespace standfast {

/// A combatant as it was in that battle.
struct Actor {
    std::string name; ///< As it stands in a sentence.
    SideId side{};
    bool plural = false;
    std::optional<std::string> noun; ///< What its strength is counted in; none for one that has only wounds.
};

/// A note, a photo or a bookmark, by when it belongs.
struct NoteInBattle {
    EntryId id = 0;
    EntryKind kind = EntryKind::Note;
    int turn = 0; ///< 0 for before the fighting, and `maxNumber` for after it.
    std::string words;
};

/// All that a battle's story is made from.
struct BattleFacts {
    std::vector<Happening> happenings;
    std::map<CombatantId, Actor> cast;
    std::vector<NoteInBattle> notes;
    Situation ending;    ///< As the fighting ended.
    Situation aftermath; ///< As the next battle began, or days began to pass on the map.
    bool isOver = false;
    EntryId fightingBegan = 0;
};

BattleFacts factsOf(const Session& session, const BattleLog& log, const Story& story, const Progress& progress = {});

} // namespace standfast
