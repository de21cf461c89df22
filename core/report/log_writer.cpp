#include "report/log_writer.h"

#include "base/lookup.h"
#include "base/text.h"
#include "narration/dice_text.h"
#include "narration/entry_text.h"

#include <algorithm>

namespace standfast {
namespace {

using Style = PageWriter::ParagraphStyle;

Section sectionOfNote(const Entry& note) {
    return note.photo.empty() ? Section::Notes : Section::Photos;
}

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

void LogWriter::forEachOf(const BattleLog& log, bool notable, const BattleLog::Visit& visit) {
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
    log.forEach(
        [&](const Entry& entry, const Situation& before, const Situation& after) {
            reached_(entry.headline.id);
            if (entry.headline.about == 0 && !log.campaignSecrets().hidesMarches(entry) &&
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

void LogWriter::beginSection(const std::string& title) {
    constexpr std::int64_t enoughToHold = 3000;
    if (written_ - broken_ > enoughToHold) {
        broken_ = written_;
        page_->onBreak();
    }
    page_->heading(4, title);
}

void writeNote(const Entry& entry, const ReportScope& scope, PageWriter& page) {
    if (!entry.photo.empty()) {
        if (scope.has(Section::Photos)) {
            page.photo(entry.photo, entry.portraitOf ? entry.headline.text : entry.note);
        }
    } else if (scope.has(Section::Notes)) {
        if (!entry.date.empty()) {
            page.heading(4, entry.date);
        }
        page.paragraph(entry.note, entry.headline.kind == EntryKind::Diary ? Style::Plain : Style::Quote);
    }
}

void LogWriter::writeLogEntry(const Entry& entry) {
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
        const std::string call = entry.requests.empty() ? "" : asText(valueOf(entry.requests.front().given, reasonId));
        page_->item(headline.text,
                    join({headline.detail, call.empty() ? "" : translate("umpire’s call: {}", call)}, " · "),
                    headline.tone);
    }
}

void LogWriter::writeLog(const BattleLog& log) {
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
            writeNote(entry, *scope_, *page_);
        } else {
            writeLogEntry(entry);
        }
    });
}

} // namespace standfast
