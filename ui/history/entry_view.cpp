#include "ui/history/entry_view.h"

#include "base/lookup.h"
#include "base/messages.h"
#include "base/text.h"
#include "narration/correction_text.h"
#include "narration/entry_text.h"
#include "narration/result_text.h"
#include "rules/variable.h"

#include <QDateTime>
#include <QLocale>

#include <algorithm>

namespace standfast::ui {
namespace {

using Style = PageWriter::ParagraphStyle;

void writeSection(PageWriter& page, const std::string& name, const std::vector<std::string>& lines) {
    if (!lines.empty()) {
        page.heading(4, name);
    }
    page.paragraph(join(lines, "\n"), Style::Plain);
}

void writeFactors(PageWriter& page, const std::vector<Factor>& factors) {
    PageWriter::Rows rows;
    long long sum = 0;
    for (const Factor& factor : factors) {
        rows.push_back({factor.label, withSign(factor.value)});
        sum += factor.value;
    }
    if (rows.size() > 1) {
        rows.push_back({translate("Total"), "= " + number(static_cast<int>(sum))});
    }
    page.table({translate("Factors"), ""}, rows);
}

void writeDiceAndOdds(PageWriter& page, const TestResult& result) {
    std::vector<std::string> lines;
    lines.reserve(result.breakdowns.size());
    for (const RollBreakdown& breakdown : result.breakdowns) {
        lines.push_back(join({breakdown.whose, breakdown.table, rollInWords(breakdown), breakdown.band}, " · "));
    }
    writeSection(page, translate("Dice"), lines);
    PageWriter::Rows rows;
    for (const Chance& chance : lines.empty() ? std::vector<Chance>() : result.odds) {
        rows.push_back({chance.label, result.estimated ? estimatedPercent(chance.share)
                                                       : percent(chance.share) + " (" + chance.fraction + ")"});
    }
    page.table({result.estimated ? translate("Estimated odds") : translate("Odds at the time"), ""}, rows);
}

std::string whyNotCounted(const Headline& headline) {
    if (headline.undone) {
        return translate("This was undone.");
    }
    if (headline.standing == Standing::SetAside) {
        return translate("Since a correction, this cannot be played. It counts again if a further one lets it.");
    }
    return headline.standing == Standing::Idle ? translate("Since a correction, this changes nothing.")
                                               : translate("This was amended, overruled or struck out later.");
}

void writeResult(PageWriter& page, const TestResult& result) {
    page.tonedHeading(result.text, result.tone);
    page.paragraph(result.instruction, Style::Plain);
    if (!result.via.empty() && result.breakdowns.empty()) {
        page.paragraph(translate("No roll of its own: this follows from {}.", result.via), Style::Aside);
    }
    if (!result.overruled.empty()) {
        page.item(result.breakdowns.empty() ? translate("Overruled: it was “{}”.", result.overruled)
                                            : translate("Overruled: the dice gave “{}”.", result.overruled),
                  {}, Tone::Caution);
    }
    if (result.wouldBe) {
        page.item(translate("Outdated by a correction: {}", secondReadingInWords(result)), {}, Tone::Caution);
    }
    writeFactors(page, result.factors);
    writeDiceAndOdds(page, result);
    std::vector<std::string> options;
    for (const auto& [id, value] : result.options) {
        const Variable plain{.kind = std::holds_alternative<bool>(value) ? Kind::Flag : Kind::Text};
        options.push_back(capitalised(replaced(id, "_", " ")) + ": " +
                          (std::holds_alternative<int>(value) ? number(asNumber(value)) : plain.describe(value)));
    }
    writeSection(page, translate("Options"), options);
    writeSection(page, translate("Roster"), result.changes);
    writeSection(page, translate("Warnings"), result.warnings);
}

} // namespace

void writeEntry(const History& history, EntryId id, Telling telling, PageWriter& page) {
    if (id == 0) {
        page.paragraph(translate("The start of the game."), Style::Plain);
        return;
    }
    const Entry entry = orRefuse(history.entry(id, telling));
    const Headline& headline = entry.headline;
    const QString when = QLocale().toString(QDateTime::fromSecsSinceEpoch(entry.time), QLocale::ShortFormat);
    page.paragraph(
        translate("Entry {} · battle {}, turn {} · {}", id, headline.battle, headline.turn, when.toStdString()),
        Style::Aside);
    const bool isNote = contains(noteKinds, headline.kind);
    if (isNote && headline.replaced) {
        page.item(translate("This was reworded or removed later."), {}, Tone::Caution);
        return;
    }
    if (headline.undone || headline.replaced) {
        page.item(whyNotCounted(headline), {}, Tone::Caution);
    }
    if (isNote && contains(entry.note, '\n') && headline.text.ends_with(entry.note)) {
        page.tonedHeading(headline.text.substr(0, headline.text.size() - entry.note.size()), Tone::Neutral);
        page.paragraph(entry.note, Style::Plain);
    } else if (!isToldByResults(entry)) {
        page.tonedHeading(headline.text, Tone::Neutral);
        page.paragraph(entry.changes.empty() ? headline.detail : "", Style::Plain);
    }
    if (!entry.photo.empty()) {
        page.photo(entry.photo, {});
    }
    if (entry.replaces != 0 && !isNote) {
        page.item(headline.kind == EntryKind::Strike ? translate("It takes back entry {}.", entry.replaces)
                                                     : translate("In place of entry {}.", entry.replaces),
                  entry.reason, Tone::Caution);
    }
    if (entry.results.size() > 3 || !isLedByFirst(entry)) { // All of them at a glance, and then the arithmetic of each.
        for (const TestResult& result : entry.results) {
            page.item(result.text, result.has(Tag::Order) ? result.instruction : "", result.tone);
        }
    }
    std::vector<std::string> rulings;
    for (const TestResult& result : entry.results) {
        writeResult(page, result);
        std::ranges::copy_if(result.rulings, std::back_inserter(rulings),
                             [&](const std::string& text) { return !contains(rulings, text); });
    }
    writeSection(page, translate("Reminders"), entry.reminders);
    writeSection(page, translate("Changes"), entry.changes);
    writeSection(page, translate("Warnings"), entry.warnings);
    writeSection(page, translate("Standfast’s rulings, not the author’s"), rulings);
}

} // namespace standfast::ui
