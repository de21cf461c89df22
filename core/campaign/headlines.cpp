#include "campaign/headlines.h"

#include "base/lookup.h"
#include "base/result.h"
#include "base/text.h"
#include "base/words.h"
#include "campaign/command.h"

#include <algorithm>

namespace standfast {

std::string detailOf(const Verdict& verdict) {
    if (!verdict.via.empty()) {
        return say("with {}", verdict.via);
    }
    std::vector<std::string> rolls;
    rolls.reserve(verdict.workings.size());
    for (const Working& working : verdict.workings) {
        rolls.push_back(working.inWords());
    }
    // A test with two outcomes is best known by which it gave; any other by its own name.
    const bool eitherOr = verdict.odds.size() <= 2 && verdict.workings.size() == 1 &&
                          verdict.workings.front().band.empty() &&
                          lowered(verdict.text).find(lowered(verdict.label)) == std::string::npos;
    return join({eitherOr ? verdict.label : verdict.title, join(rolls, say("; then "))}, " · ");
}

void sumUp(Entry& entry) {
    Headline& headline = entry.headline;
    const Verdict& first = entry.verdicts.front();
    if (entry.orders.size() == 1) {
        headline.text = first.text;
        headline.tone = first.tone;
        std::vector<std::string> details{
            entry.headline.kind == EntryKind::Step && entry.verdicts.size() > 1 ? "" : detailOf(first)};
        if (entry.headline.kind == EntryKind::Step && entry.verdicts.size() == 1) {
            details = {first.instruction};
        }
        for (std::size_t index = 1; index < entry.verdicts.size(); ++index) {
            details.push_back(entry.verdicts[index].text);
        }
        headline.detail = join(details, " · ");
        return;
    }
    std::vector<std::pair<std::string, int>> tally;
    headline.tone = first.tone;
    for (const Verdict& verdict : entry.verdicts) {
        if (!verdict.via.empty()) {
            continue;
        }
        auto known = std::ranges::find(tally, verdict.label, &std::pair<std::string, int>::first);
        ++(known != tally.end() ? *known : tally.emplace_back(verdict.label, 0)).second;
        headline.tone = verdict.tone == headline.tone ? headline.tone : Tone::Caution;
    }
    std::vector<std::string> counts;
    counts.reserve(tally.size());
    for (const auto& [label, count] : tally) {
        counts.push_back(std::to_string(count) + " " + lowered(label));
    }
    const std::size_t others = entry.orders.size() - 1;
    headline.text =
        others == 1 ? say("{} and one other test", first.name) : say("{} and {} others test", first.name, others);
    headline.detail = join(counts, " · ");
}

std::string textOf(const Entry& entry) {
    const Headline& headline = entry.headline;
    std::string text = headline.text + (headline.detail.empty() ? "" : " (" + headline.detail + ")");
    if (entry.verdicts.empty() && entry.headline.kind != EntryKind::Turn && entry.changes.size() > 1 &&
        headline.detail.empty()) {
        text += ": " + shortened(join(entry.changes, "; "), maxNoteLength);
    }
    if (entry.orders.size() > 1) {
        std::vector<std::string> results;
        results.reserve(entry.verdicts.size());
        for (const Verdict& verdict : entry.verdicts) {
            results.push_back(verdict.text + " (" + detailOf(verdict) + ")");
        }
        text += ": " + join(results, "; ");
    }
    return text;
}

std::string noteFrom(std::string_view text) {
    text = trimmed(text);
    if (!isUtf8(text) || contains(text, '\0')) {
        refuse("The note is not valid UTF-8 text. Type it again.");
    }
    if (characterCount(text) > maxNoteLength) {
        refuse("The note is too long. Keep it to {} characters, or split it.", maxNoteLength);
    }
    return std::string(text);
}

} // namespace standfast
