// The entries for notes, bookmarks, photos and the diary.
#include "narration/command_text.h"

#include "base/text.h"

namespace standfast {
namespace {

void placeAt(Headline& headline, const Headline& moment) {
    headline.about = moment.about != 0 ? moment.about : moment.id;
    headline.battle = moment.battle;
    headline.turn = moment.turn;
}

} // namespace

Entry entryFor(const AddNote& command, const Played& played) {
    Entry entry = played.entry(EntryKind::Note, {});
    entry.note = noteFrom(command.text);
    entry.photo = command.photo;
    entry.isTip = command.isTip;
    Headline& headline = entry.headline;
    std::string title = translate("Note");
    if (command.bookmark) {
        headline.kind = EntryKind::Bookmark;
        title = translate("Bookmark");
    } else if (!command.photo.empty()) {
        headline.kind = EntryKind::Photo;
        entry.portraitOf = command.portraitOf;
        title = command.portraitOf
                    ? translate("Portrait of {}", played.after.state().combatant(*command.portraitOf)->name)
                    : translate("Photo");
    } else if (command.date) {
        headline.kind = EntryKind::Diary;
        entry.date = trimmed(*command.date);
        title = join({translate("Diary"), entry.date}, ", ");
    }
    headline.text = join({title, entry.note}, ": ");
    if (command.about) {
        placeAt(headline, *command.about);
    }
    return entry;
}

Entry entryFor(const EditStory& command, const Played& played) {
    std::string text = translate("A photo was moved in the story");
    if (command.words && !*command.words) {
        text = translate("A paragraph of the story was put back");
    } else if (command.words) {
        text = (*command.words)->empty() ? translate("A paragraph of the story was hidden")
                                         : translate("A paragraph of the story was rewritten");
    }
    return played.entry(EntryKind::Setup, text, translate("Battle {}", command.key.battle));
}

std::optional<Entry> entryFor(const EditNote& command, const Played& played) {
    const Entry& was = command.original;
    Entry entry = command.version
                      ? entryFor(*command.version, played)
                      : played.entry(EntryKind::Removal, was.photo.empty() ? translate("A note was removed")
                                                                           : translate("A photo was removed"));
    if (command.version && entry.note == was.note && entry.date == was.date && entry.photo == was.photo) {
        return std::nullopt;
    }
    placeAt(entry.headline, was.headline);
    entry.replaces = was.headline.id;
    return entry;
}

} // namespace standfast
