#include "report/story_writer.h"

#include "base/text.h"
#include "map/map_drawing.h"
#include "map/map_words.h"
#include "report/log_writer.h"
#include "review/map_history.h"
#include "story/map_prose.h"
#include "story/phrasebook.h"
#include "story/plan_chart.h"

namespace standfast {
namespace {

Section sectionOf(StoryPart part) {
    return part == StoryPart::Afterwards ? Section::Aftermath : Section::Turns;
}

} // namespace

std::vector<MapView> StoryWriter::daysBefore(const State& state) const {
    if (!state.battle.meeting) {
        return {};
    }
    const int day = state.battle.meeting->day;
    int first = 1;
    for (const BattleSite& each : state.map->war.battles) {
        first = each.day < day ? std::max(first, each.day) : first;
    }
    std::vector<MapView> days = mapsBetween(*session_, first, day, scope_->campaignSecretsOf(*session_).reader());
    const auto dawn = std::ranges::find(days, day, [](const MapView& each) { return each.calendar.day; });
    days.erase(dawn == days.end() ? days.begin() : dawn + 1, days.end());
    return days;
}

std::optional<Chart> StoryWriter::mapOf(std::span<const MapView> days) {
    if (days.empty() || !page_->hasPictures() || !scope_->has(Section::Maps)) {
        return std::nullopt;
    }
    const MapSheet& sheet = days.back().sheet;
    if (!picture_ || digestOf(*picture_) != sheet.picture) {
        picture_ = pictureOf(session_->file(), sheet);
    }
    return mapChart(days.back(), treksIn(days), picture_);
}

void StoryWriter::writeNotes(const std::vector<EntryId>& ids) {
    for (const EntryId id : ids) {
        const Entry entry = session_->file().entry(id);
        // The diary of a battle that is still being fought may tell of those whom it hides.
        const bool present =
            entry.headline.battle == battles_.back().number && log_->battle().number != entry.headline.battle;
        if ((present ? BattleLog(*session_, battles_.back(), scope_->secrets).told(entry) : log_->told(entry))) {
            writeNote(entry, *scope_, *page_);
        }
    }
}

void StoryWriter::write(const Paragraph& paragraph, const std::optional<Chart>& picture) {
    const bool shown = paragraph.key.part == StoryPart::Result || paragraph.key.part == StoryPart::Opening ||
                       scope_->has(sectionOf(paragraph.key.part));
    const std::string text = shown ? paragraph.text() : "";
    const bool editable = shown && scope_->afterParagraph && (paragraph.own || !paragraph.ours.empty());
    const bool noted = std::ranges::any_of(paragraph.notes, [&](const NoteInBattle& each) {
        return scope_->has(each.kind == EntryKind::Photo ? Section::Photos : Section::Notes);
    });
    if (!paragraph.title.empty() && (!text.empty() || noted)) {
        page_->heading(3, paragraph.title);
    }
    if (picture && paragraph.key.part == StoryPart::Marches) {
        page_->chart(*picture);
    }
    page_->paragraph(text, PageWriter::ParagraphStyle::Plain);
    if (editable) {
        scope_->afterParagraph(paragraph, *page_);
    }
    if (picture && paragraph.phase && !text.empty()) {
        page_->chart(*picture);
    }
    for (const NoteInBattle& each : paragraph.notes) {
        if (scope_->has(each.kind == EntryKind::Photo ? Section::Photos : Section::Notes)) {
            writeNote(session_->file().entry(each.id), *scope_, *page_);
        }
        if (each.kind == EntryKind::Photo && scope_->has(Section::Photos) && scope_->afterPhoto) {
            scope_->afterPhoto(each.id, paragraph, *page_);
        }
    }
}

void StoryWriter::writeFight(const BattleLog& log, const Story& story, const Progress& progress) {
    log_ = &log;
    const BattleFacts facts = factsOf(*session_, log, story, progress);
    if (!diary_) {
        diary_ = diaryOrderOf(session_->file(), battles_, facts.fightingBegan);
        writeNotes(diary_->before);
    }
    const std::vector<MapView> days = daysBefore(facts.ending.state());
    std::vector<Paragraph> told =
        narrativeOf(facts, log.battle(), days, session_->situation().state().passages, scope_->style);
    afterwards_ = told.back();
    told.pop_back();
    constexpr std::size_t mostPlans = 24;
    constexpr std::size_t enoughToHold = 200;
    for (const Paragraph& each : told) {
        std::optional<Chart> picture = each.key.part == StoryPart::Marches ? mapOf(days) : std::nullopt;
        if (each.phase && told.size() <= mostPlans && page_->hasPictures() && scope_->has(Section::Maps)) {
            const auto then = std::ranges::lower_bound(story.turns, each.phase->lastTurn, {}, &TurnEnd::turn);
            if (then != story.turns.end() && then->situation.state().battle.field.isInUse()) {
                picture =
                    planChart(then->situation, *each.phase, translate("The battlefield after turn {}", then->turn));
            }
        }
        if ((&each - told.data()) % enoughToHold == enoughToHold - 1) {
            page_->onBreak();
        }
        write(each, picture);
    }
}

void StoryWriter::writeAfterwards() {
    write(afterwards_);
    writeNotes(diary_->after[log_->battle().number]);
}

void StoryWriter::writeCampaignEnd() {
    const Situation& now = session_->situation();
    if (const auto end = endOf(now)) {
        const CampaignMap& map = *now.state().map;
        const std::vector<MapView> days =
            mapsBetween(*session_, map.war.battles.empty() ? 1 : map.war.battles.back().day, map.calendar.day, {});
        Phrasebook book;
        page_->heading(2, book.say("titles.campaign_end"));
        page_->paragraph(endingProse(days.back(), *end, book), PageWriter::ParagraphStyle::Plain);
        if (const auto chart = mapOf(days)) {
            page_->chart(*chart);
        }
    }
}

} // namespace standfast
