#include "report/report.h"

#include "base/lookup.h"
#include "base/text.h"
#include "campaign/queries/participation.h"
#include "campaign/queries/programmed.h"
#include "campaign/queries/victory.h"
#include "map/campaign_end.h"
#include "map/map_words.h"
#include "narration/roster_summary.h"
#include "narration/turn_text.h"
#include "narration/victory_text.h"
#include "report/charts.h"
#include "report/log_writer.h"
#include "report/service_sheet.h"
#include "report/story_writer.h"
#include "review/campaign_summary.h"

namespace standfast {
namespace {

using ParagraphStyle = PageWriter::ParagraphStyle;

std::string standingOf(const Situation& situation, SideId side) {
    const auto [left, onTheTable, start] = sideStrength(situation, side);
    const int broken = onTheTable - left;
    const int waiting = lossesOf(situation, side).of - start;
    int gone = 0;
    for (const auto& each : situation.state().roster) {
        if (each->side == side && countsForSide(situation, *each) && isGone(situation, *each)) {
            gone += strengthOf(situation.rules(each->rules), *each).value_or(std::pair(0, 0)).first;
        }
    }
    return join({translate("{} of {} still in the fight", left, start),
                 broken > 0 ? translate("{} falling back", broken) : "",
                 gone > 0 ? translate("{} fled or taken", gone) : "",
                 waiting > 0 ? translate("{} more in reserve", waiting) : ""},
                " · ");
}

/// While a side's own is still secret, the state does not hold it.
void writeBriefings(const State& state, PageWriter& page) {
    for (const Brief& brief : state.battle.briefs) {
        if (brief.side == SideId{}) {
            page.paragraph(brief.text, PageWriter::ParagraphStyle::Plain);
        } else if (!brief.text.empty()) {
            page.paragraph(translate("Briefing for {}: {}", state.nameOf({brief.side}), brief.text),
                           PageWriter::ParagraphStyle::Quote);
        }
    }
}

void writeForces(const Story& story, PageWriter& page) {
    const Situation& ending = story.ending();
    page.heading(3, translate("Forces and losses"));
    for (const Side& side : ending.state().sides) {
        PageWriter::Rows rows;
        int lost = 0;
        const bool strengths = std::ranges::any_of(representativesOf(ending, side.id), [&](const Combatant* each) {
            return ending.rules(each->rules).strength.has_value();
        });
        for (const auto& member : ending.state().roster) {
            const Combatant& each = *member;
            if (each.side != side.id || !countsForSide(ending, each)) {
                continue;
            }
            const RosterSummary summary = rosterSummaryOf(ending, each);
            const auto [left, start] = summary.strength.value_or(std::pair(0, 0));
            std::vector<PageWriter::Cell>& row =
                rows.emplace_back(std::vector<PageWriter::Cell>{each.name, kindOf(ending.rules(each.rules), each)});
            if (strengths) {
                row.insert(row.end(),
                           {summary.strength ? number(start) : "", start > left ? number(start - left) : "–"});
            }
            const TonedText state = summary.badge.value_or(
                TonedText{each.isPresent() ? translate("in the fight") : translate("withdrawn")});
            row.emplace_back(state.text, state.tone);
            lost += start - left;
        }
        if (!rows.empty()) {
            page.heading(4, join({side.name, ending.state().playerOf({side.id}), standingOf(ending, side.id),
                                  strengths ? translate("{} lost", lost) : ""},
                                 " · "));
        }
        writeFilledColumns(strengths ? std::vector{translate("Name"), translate("What it is"), translate("Began with"),
                                                   translate("Lost"), translate("At the end")}
                                     : std::vector{translate("Name"), translate("What it is"), translate("At the end")},
                           std::move(rows), page);
    }
}

class Reporter {
public:
    Reporter(const Session& session, const ReportScope& scope, PageWriter& page, const Progress& progress)
        : session_(&session), scope_(&scope), page_(&page), progress_(&progress),
          turns_(session, scope, page, [this](EntryId id) { (*progress_)(id - first_, last_ - first_); }) {}

    void write() {
        const std::vector<Battle> battles = battlesIn(session_->file(), *scope_);
        first_ = battles.front().first;
        last_ = battles.back().last;
        const bool several = battles.size() > 1;
        writeFront(battles);
        DiceTally dice;
        StoryWriter stories(*session_, *scope_, *page_, battles);
        for (const Battle& battle : battles) {
            constexpr std::ptrdiff_t chaptersInPreview = 12;
            cut_ = turns_.isFull() || battle.first - first_ > scope_->mostEntries ||
                   (scope_->mostEntries < maxNumber && &battle - battles.data() >= chaptersInPreview);
            if (cut_) {
                break;
            }
            if (&battle != battles.data()) {
                page_->onBreak();
            }
            if (several) {
                page_->heading(2, battle.title());
            }
            dice.add(writeBattle(battle, stories));
        }
        if (scope_->story && scope_->battle == 0 && !cut_) {
            stories.writeCampaignEnd();
        }
        if (cut_ || turns_.isFull()) {
            page_->paragraph(translate("The preview ends here. The report itself goes on."), ParagraphStyle::Aside);
        } else if (scope_->has(Section::Honours) && scope_->battle == 0) {
            writeHonours(*session_, scope_->has(Section::Photos), several ? 2 : 3, *page_);
        } else if (scope_->has(Section::Fairness) && !dice.dice().empty()) {
            page_->heading(several ? 2 : 3, translate("Were the dice fair?"));
            writeFairness(dice, {}, *page_);
        }
        page_->paragraph(translate("Umpired with Standfast."), ParagraphStyle::Aside);
        page_->end();
    }

private:
    /// The title, and for a campaign its list of battles.
    void writeFront(const std::vector<Battle>& battles) {
        const bool several = battles.size() > 1;
        const bool named = (!battles.front().card.name.empty() || battles.front().number > 1) &&
                           battles.front().title() != session_->name();
        page_->begin(several || !named ? session_->name() : battles.front().title());
        const std::string campaign = named ? session_->name() : "";
        const State& state = session_->situation().state();
        const std::string tally = tallyOf(battles, state);
        page_->paragraph(
            several ? join({counted(std::ssize(battles), "A campaign of {} battle", "A campaign of {} battles"),
                            tally.empty() ? "" : translate("battles won: {}", tally)},
                           " · ")
                    : campaign,
            ParagraphStyle::Aside);
        if (const auto end = endOf(session_->situation()); end && several) {
            page_->paragraph(endInWords(viewOf(session_->situation(), {}), *end), ParagraphStyle::Plain);
        }
        PageWriter::Rows rows;
        for (const Battle& battle : several ? battles : std::vector<Battle>()) {
            rows.push_back(
                {number(battle.number), battle.title(), battle.card.date, resultInWords(battle.card, state)});
        }
        page_->table({"", translate("Battle"), translate("Date"), translate("Result")}, rows);
    }

    DiceTally writeBattle(const Battle& battle, StoryWriter& stories) {
        const BattleLog log(*session_, battle, scope_->secrets);
        const Progress reached{[&](double /*share*/) { (*progress_)(battle.first - first_, last_ - first_); }};
        const Story story = storyOf(log, reached);
        page_->paragraph(join({battle.card.date, counted(story.turns.back().turn, "{} turn", "{} turns")}, " · "),
                         ParagraphStyle::Aside);
        if (log.told({.headline = {.text = battle.title()}, .note = battle.card.notes})) {
            page_->paragraph(battle.card.notes, ParagraphStyle::Plain);
        }
        writeBriefings(story.ending().state(), *page_);
        if (scope_->story) {
            stories.writeFight(log, story, reached);
            writeFigures(story);
            stories.writeAfterwards();
            return story.dice;
        }
        writeResult(story);
        writeFigures(story);
        if (scope_->has(Section::TurningPoints) && !story.turningPoints.empty()) {
            page_->heading(3, translate("Turning points"));
            for (const TurningPoint& point : story.turningPoints) {
                page_->item(point.text, translate("{}, turn {}", point.title, point.turn), point.tone);
            }
        }
        if (scope_->has(Section::Turns)) {
            page_->heading(3, translate("Turn by turn"));
        }
        turns_.writeLog(log);
        return story.dice;
    }

    void writeResult(const Story& story) {
        const State& now = session_->situation().state();
        const std::string result = resultInWords(story.battle.card, now);
        const bool over = story.battle.number != now.battle.number || now.battle.isOver();
        const std::string generals = over ? join(generalsRevealed(story.ending()), " ") : "";
        const State& ending = story.ending().state();
        const std::string score = scoreInWords(ending);
        page_->paragraph(result.empty() ? "" : translate("Result: {}", result), ParagraphStyle::Plain);
        page_->paragraph(score.empty() ? "" : translate("Score: {}.", score), ParagraphStyle::Plain);
        for (const Objective& each : ending.battle.objectives) {
            page_->item(objectiveInWords(each, ending), {}, Tone::Neutral);
        }
        page_->paragraph(generals, ParagraphStyle::Plain);
    }

    void writeFigures(const Story& story) {
        if (story.ending().state().roster.empty()) {
            return;
        }
        if (scope_->has(Section::Forces)) {
            writeForces(story, *page_);
        }
        if (scope_->has(Section::Charts) && page_->hasPictures()) {
            page_->heading(3, translate("How it went"));
            for (const Chart& chart : chartsOf(story, {})) {
                page_->chart(chart);
            }
        }
    }

    const Session* session_;
    const ReportScope* scope_;
    PageWriter* page_;
    const Progress* progress_;
    EntryId first_ = 0;
    EntryId last_ = 0;
    bool cut_ = false; ///< A preview has had all its chapters.
    LogWriter turns_;
};

} // namespace

std::vector<Battle> battlesIn(const CampaignFile& file, const ReportScope& scope) {
    std::vector<Battle> battles = file.battles();
    const int first = battles.front().number;
    const int last = battles.back().number;
    std::erase_if(battles, [&](const Battle& battle) { return scope.battle != 0 && battle.number != scope.battle; });
    if (battles.empty()) {
        refuse("There is no battle {}. Choose from {} to {}.", scope.battle, first, last);
    }
    return battles;
}

void writeReport(const Session& session, const ReportScope& scope, PageWriter& page, const Progress& progress) {
    Reporter(session, scope, page, progress).write();
}

void writeFairness(const DiceTally& tally, const PageColours& colours, PageWriter& page) {
    using Finding = DiceTally::Finding;
    for (const DiceTally::OfSide& side : tally.sides()) {
        page.item(side.inWords(), {}, Tone::Neutral);
    }
    for (const DiceTally::OfDie& die : tally.dice()) {
        // A handful of rolls is not worth a picture.
        if (die.rolls < die.die.sides && die.finding() == Finding::TooFew) {
            continue;
        }
        page.heading(4, die.title());
        page.paragraph(die.inWords(), ParagraphStyle::Plain);
        page.chart(facesChart(die, colours));
    }
    std::vector<std::string> few;
    for (const DiceTally::OfDie& die : tally.dice()) {
        if (die.rolls < die.die.sides && die.finding() == Finding::TooFew) {
            few.push_back(die.title());
        }
    }
    page.paragraph(few.empty() ? "" : translate("Too few rolls to tell. {}.", join(few, "; ")), ParagraphStyle::Aside);
    page.paragraph(tally.dice().empty() ? translate("No dice have been rolled yet.") : "", ParagraphStyle::Aside);
}

std::optional<PageWriter::Format> pageFormatOf(std::string_view ending) {
    using Format = PageWriter::Format;
    const std::map<std::string_view, Format> pages{
        {"html", Format::Html}, {"md", Format::Markdown}, {"bbcode", Format::Forum}};
    return pages.contains(ending) ? std::optional(pages.at(ending)) : std::nullopt;
}

void exportTo(std::ostream& out, std::string_view format, const Session& session, const ReportScope& scope,
              const Progress& progress, PictureStore* store) {
    if (const auto pages = pageFormatOf(format)) {
        writeReport(session, scope, *PageWriter::make(*pages, out, store), progress);
    } else if (scope.story && contains(exportFormats, format)) {
        refuse("{} holds the data, and has no story. Choose md, html or bbcode.", inQuotes(format));
    } else if (contains(exportFormats, format)) {
        (format == "csv" ? writeCsv : writeJson)(session, scope, out, progress);
    } else {
        refuse("There is no format {}. Choose {}.", inQuotes(format),
               listWithOr({exportFormats.begin(), exportFormats.end()}));
    }
}

} // namespace standfast
