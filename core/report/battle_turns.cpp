#include "report/battle_turns.h"

#include "base/lookup.h"
#include "base/text.h"
#include "narration/dice_text.h"
#include "narration/entry_text.h"
#include "review/prose.h"

#include <algorithm>

namespace standfast {
namespace {

using Style = PageWriter::ParagraphStyle;

Section sectionOfNote(const Entry& note) {
    return note.photo.empty() ? Section::Notes : Section::Photos;
}

/// What a story gathers of one turn before it can be written.
struct TurnTold {
    int turn = 0;
    std::string title;            ///< From its first bookmark.
    std::vector<EntryId> opening; ///< The notes that came before anything happened,
    std::vector<EntryId> closing; ///< and the rest.
    std::vector<Deed> deeds;

    void entitle(const std::string& words) { title = title.empty() ? words : title; }
};

} // namespace

PageWriter::Rows aftermathRowsOf(const Entry& entry) {
    PageWriter::Rows rows;
    for (const TestResult& result : entry.results) {
        rows.push_back({entry.headline.text,
                        result.breakdowns.empty() ? translate("a card") : rollInWords(result.breakdowns.front()),
                        {result.text, result.tone}});
    }
    if (rows.empty()) {
        rows.push_back({entry.headline.text, {""}, entry.headline.detail});
    }
    return rows;
}

void TurnsWriter::forEachOf(const BattleLog& log, bool notable, const BattleLog::Visit& visit) {
    const CampaignFile& file = session_->file();
    const Battle& battle = log.battle();
    std::multimap<EntryId, EntryId> added;
    for (const EntryId id : file.find({.battle = battle.number, .kinds = noteKinds})) {
        if (const Headline note = file.headlines(id, id).at(0); note.about != 0 && !note.replaced) {
            added.emplace(note.about, id);
        }
    }
    Situation reached = log.opening();
    const auto catchUp = [&](EntryId before) {
        for (; !added.empty() && added.begin()->first < before; added.erase(added.begin())) {
            if (const auto note = log.told(file.entry(added.begin()->second))) {
                visit(*note, reached, reached);
            }
        }
    };
    const std::int64_t room = scope_->mostEntries - written_;
    const bool cut = room < battle.last - battle.first;
    const EntryId end = cut ? battle.first + room + 1 : maxNumber;
    const std::vector<EntryId> wanted =
        notable
            ? file.find(
                  {.telling = Telling::AsCorrected, .notable = true, .after = battle.first, .before = battle.last + 1})
            : std::vector<EntryId>();
    const MapSecrets map = scope_->mapSecretsOf(session_->situation());
    log.forEach(
        [&](const Entry& entry, const Situation& before, const Situation& after) {
            reached_(entry.headline.id);
            if (entry.headline.about == 0 && !map.hides(entry) &&
                (!notable || std::ranges::binary_search(wanted, entry.headline.id))) {
                catchUp(entry.headline.id);
                visit(entry, before, after);
                ++written_;
            }
            reached = after;
        },
        end);
    catchUp(end);
    written_ = cut ? scope_->mostEntries : written_;
}

void TurnsWriter::beginSection(const std::string& title) {
    constexpr std::int64_t enoughToHold = 3000;
    if (written_ - broken_ > enoughToHold) {
        broken_ = written_;
        page_->onBreak();
    }
    page_->heading(scope_->story ? 3 : 4, title);
}

void TurnsWriter::writeNote(const Entry& entry) {
    if (!entry.photo.empty()) {
        if (scope_->has(Section::Photos)) {
            page_->photo(entry.photo, entry.portraitOf ? entry.headline.text : entry.note);
        }
    } else if (scope_->has(Section::Notes)) {
        if (!entry.date.empty()) {
            page_->heading(4, entry.date);
        }
        page_->paragraph(entry.note, entry.headline.kind == EntryKind::Diary ? Style::Plain : Style::Quote);
    }
}

void TurnsWriter::writeLogEntry(const Entry& entry) {
    const Headline& headline = entry.headline;
    if (entry.requests.size() > 1) {
        const auto isOverruled = [](const TestResult& result) { return !result.overruled.empty(); };
        page_->paragraph(std::ranges::any_of(entry.results, isOverruled) ? headline.detail : "", Style::Aside);
        for (const TestResult& result : entry.results) {
            page_->item(result.text, detailOf(result), result.tone);
        }
    } else if (headline.kind == EntryKind::Turn && holdsEvent<MoveDrawn>(entry.events)) {
        page_->item(headline.detail, {}, Tone::Neutral); // Only it says who was drawn first.
    } else if (headline.kind == EntryKind::Turn) {
        for (const TestResult& result : entry.results) {
            if (result.kind == ResultKind::Initiative) { // What tables gave is among the reminders.
                page_->item(result.text, {}, Tone::Neutral);
            }
        }
        for (const std::string& reminder : entry.reminders) {
            page_->item(reminder, {}, Tone::Neutral);
        }
    } else if (headline.kind != EntryKind::Strike &&
               (entry.events.size() != 1 || !holdsEvent<BattleDescribed, NextBattleDescribed>(entry.events))) {
        page_->item(headline.text, headline.detail, headline.tone);
    }
}

void TurnsWriter::writeLog(const BattleLog& log) {
    std::optional<int> section; // A turn, or 0 for the aftermath.
    EndOfFighting end;
    forEachOf(log, scope_->notable, [&](const Entry& entry, const Situation& before, const Situation& after) {
        const Headline& headline = entry.headline;
        const bool over = end.isPast(entry, before, after);
        const bool isNote = contains(noteKinds, headline.kind);
        const Section part = over ? Section::Aftermath : Section::Turns;
        if (headline.replaced || !scope_->has(isNote ? sectionOfNote(entry) : part)) {
            return;
        }
        if (const int now = over ? 0 : headline.turn; std::exchange(section, now) != now) {
            beginSection(over ? translate("Aftermath") : translate("Turn {}", now));
        }
        if (isNote && headline.kind != EntryKind::Bookmark) {
            writeNote(entry);
        } else {
            writeLogEntry(entry);
        }
    });
}

void TurnsWriter::writeStory(const BattleLog& log, const Story& story) {
    const CampaignFile& file = session_->file();
    Situation situation = log.opening();
    TurnTold told{.turn = situation.state().turn.number};
    const auto finishTurn = [&] {
        std::vector<TurningPoint> points;
        std::ranges::copy_if(story.turningPoints, std::back_inserter(points), [&](const TurningPoint& point) {
            return point.turn == told.turn && scope_->has(Section::TurningPoints);
        });
        const std::string paragraph =
            scope_->has(Section::Turns) ? paragraphOf(std::move(told.deeds), points, situation) : "";
        if (!paragraph.empty() || !told.opening.empty() || !told.closing.empty()) {
            beginSection(join({translate("Turn {}", told.turn), told.title}, ": "));
        }
        std::ranges::for_each(told.opening, [&](EntryId id) { writeNote(file.entry(id)); });
        page_->paragraph(paragraph, Style::Plain);
        std::ranges::for_each(told.closing, [&](EntryId id) { writeNote(file.entry(id)); });
    };
    EndOfFighting end;
    forEachOf(log, false, [&](const Entry& entry, const Situation& before, const Situation& after) {
        const Headline& headline = entry.headline;
        if (headline.kind == EntryKind::Turn) {
            finishTurn();
            told = {.turn = headline.turn};
        }
        situation = after;
        const bool over = end.isPast(entry, before, after);
        if (headline.replaced || entry.isTip || entry.portraitOf) {
            return;
        }
        if (!contains(noteKinds, headline.kind)) {
            over ? epilogue_.see(entry, before, situation)
                 : void(std::ranges::move(deedsIn(entry, before, situation), std::back_inserter(told.deeds)));
        } else if (!scope_->has(sectionOfNote(entry))) {
            return;
        } else if (headline.kind == EntryKind::Bookmark) {
            told.entitle(entry.note);
        } else if (over || (headline.kind == EntryKind::Diary && headline.about == story.battle.last)) {
            laterNotes_.push_back(headline.id);
        } else {
            (told.deeds.empty() ? told.opening : told.closing).push_back(headline.id);
        }
    });
    finishTurn();
}

void TurnsWriter::writeEpilogue() {
    const std::string paragraph = scope_->has(Section::Aftermath) ? epilogue_.paragraph() : "";
    if (!paragraph.empty() || !laterNotes_.empty()) {
        beginSection(translate("Afterwards"));
    }
    page_->paragraph(paragraph, Style::Plain);
    std::ranges::for_each(std::exchange(laterNotes_, {}), [&](EntryId id) { writeNote(session_->file().entry(id)); });
    epilogue_ = {};
}

} // namespace standfast
