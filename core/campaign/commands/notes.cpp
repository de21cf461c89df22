#include "campaign/commands/notes.h"

#include "base/lookup.h"
#include "base/result.h"
#include <tuple>

namespace standfast {

AddNote versionOf(const Entry& note) {
    const EntryKind kind = note.headline.kind;
    return {.text = note.note,
            .bookmark = kind == EntryKind::Bookmark,
            .photo = note.photo,
            .date = kind == EntryKind::Diary ? std::optional(note.date) : std::nullopt,
            .portraitOf = note.portraitOf};
}

void playCommand(const Draft& draft, const AddNote& command) {
    if (noteFrom(command.text).empty() && !command.bookmark && command.photo.empty()) {
        refuse("The note is empty. Type something to keep.");
    }
    if (!command.photo.empty() && (!isJpeg(command.photo) || command.photo.size() > maxPhotoBytes)) {
        refuse("A photo must be a JPEG picture of at most 2 MB. Choose another.");
    }
    oneLine(command.date.value_or(""), translate("date"));
    if (command.portraitOf) {
        std::ignore = draft.state().combatant(*command.portraitOf);
    }
}

void playCommand(const Draft& draft, const EditNote& command) {
    if (command.version) {
        playCommand(draft, *command.version);
    }
}

void playCommand(Draft& draft, const EditStory& command) {
    if (command.key.battle < 1 || command.key.battle > draft.state().battle.number + 1) {
        refuse("There is no battle {}. Choose from 1 to {}.", command.key.battle, draft.state().battle.number);
    }
    std::vector<Passage> passages = draft.state().passages;
    if (std::ranges::count(passages, command.key, &Passage::key) == 0) {
        passages.push_back({command.key});
    }
    for (Passage& each : passages) {
        const Passage before = each;
        std::erase(each.photos, command.photo.value_or(0));
        if (command.words && (each.key == command.key || contains(command.supersedes, each.key))) {
            const bool own = *command.words && each.key == command.key;
            each.words = own ? std::optional(noteFrom(**command.words)) : std::nullopt;
            each.facts = own ? command.facts : "";
        }
        if (command.photo && each.key == command.key) {
            each.photos.push_back(*command.photo);
        }
        if (each != before) {
            draft.record(PassageSet{each});
        }
    }
}

} // namespace standfast
