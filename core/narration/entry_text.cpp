#include "narration/entry_text.h"

#include "base/lookup.h"
#include "base/messages.h"
#include "base/result.h"
#include "base/text.h"
#include "campaign/commands/command.h"
#include "narration/result_text.h"

#include <algorithm>

namespace standfast {

std::string detailOf(const TestResult& result) {
    if (result.has(Tag::Order) || result.has(Tag::Plan)) {
        return result.instruction;
    }
    if (!result.via.empty() && result.breakdowns.empty()) {
        return result.via == result.name ? "" : translate("follows from {}", result.via);
    }
    std::vector<std::string> rolls;
    rolls.reserve(result.breakdowns.size());
    for (const RollBreakdown& breakdown : result.breakdowns) {
        rolls.push_back(
            join({breakdown.whose.empty() || breakdown.table == result.title ? "" : lowered(breakdown.table),
                  rollInWords(breakdown)},
                 ", "));
    }
    // A test with two outcomes is best known by which it gave; any other by its own name.
    const bool eitherOr = result.odds.size() <= 2 && result.amounts.empty() && result.breakdowns.size() == 1 &&
                          result.breakdowns.front().band.empty() &&
                          lowered(result.text).find(lowered(result.label)) == std::string::npos;
    return join({eitherOr ? result.label : result.title, join(rolls, translate("; then "))}, " · ");
}

/// A general's move goes by its plan, with the number of his orders and what his attacks did.
void writeHeadlineOfMove(Entry& entry, const TestResult& plan) {
    const auto orders = std::ranges::count_if(entry.results, &TestResult::givesOrder);
    std::vector<std::string> details{orders > 0 || !plan.has(Tag::March) ? counted(orders, "{} order", "{} orders")
                                                                         : ""};
    for (const TestResult& each : entry.results) {
        details.push_back(each.foe && !each.amounts.empty() ? each.text : "");
    }
    entry.headline.text = plan.text;
    entry.headline.tone = plan.tone;
    entry.headline.detail = shortened(join(details, " · "), maxLineLength);
}

void writeHeadlineOfFirst(Entry& entry) {
    const TestResult& first = entry.results.front();
    std::vector<std::string> details;
    if (entry.headline.kind != EntryKind::Step) {
        details.push_back(detailOf(first));
    } else if (entry.results.size() == 1) {
        details.push_back(first.instruction);
    }
    for (std::size_t index = 1; index < entry.results.size(); ++index) {
        details.push_back(entry.results[index].text);
    }
    entry.headline.text = first.text;
    entry.headline.tone = first.tone;
    entry.headline.detail = join(details, " · ");
}

bool isLedByFirst(const Entry& entry) {
    return entry.requests.size() <= 1 || (entry.headline.kind == EntryKind::Step && !isProgrammedMove(entry) &&
                                          entry.requests.front().test != entry.requests.back().test);
}

void writeHeadline(Entry& entry) {
    Headline& headline = entry.headline;
    const TestResult& first = entry.results.front();
    if (const auto plan =
            std::ranges::find_if(entry.results, [](const TestResult& each) { return each.has(Tag::Plan); });
        plan != entry.results.end() && (entry.requests.size() > 1 || plan->has(Tag::March))) {
        writeHeadlineOfMove(entry, *plan);
        return;
    }
    if (isLedByFirst(entry)) {
        writeHeadlineOfFirst(entry);
        return;
    }
    std::vector<std::pair<std::string, int>> tally;
    headline.tone = first.tone;
    for (const TestResult& result : entry.results) {
        if (!result.via.empty()) {
            continue;
        }
        const auto chance = std::ranges::find(result.odds, result.outcome, &Chance::outcome);
        const std::string words = capitalised(chance != result.odds.end() ? chance->brief : result.label);
        auto known = std::ranges::find(tally, words, &std::pair<std::string, int>::first);
        ++(known != tally.end() ? *known : tally.emplace_back(words, 0)).second;
        headline.tone = result.tone == headline.tone ? headline.tone : Tone::Caution;
    }
    std::vector<std::string> counts;
    counts.reserve(tally.size());
    for (const auto& [label, count] : tally) {
        counts.push_back(label + ": " + std::to_string(count));
    }
    const std::size_t others = entry.requests.size() - 1;
    headline.text = others == 1 ? translate("{} and one other test", first.name)
                                : translate("{} and {} others test", first.name, others);
    if (headline.kind == EntryKind::Step) {
        std::vector<std::string> names;
        names.reserve(entry.results.size());
        for (const TestResult& result : entry.results) {
            names.push_back(result.via.empty() ? result.name : "");
        }
        std::erase(names, "");
        headline.text = first.title + ": " + listWithAnd(names, 3);
    }
    headline.detail = join(counts, " · ");
}

std::string textOf(const Entry& entry) {
    const Headline& headline = entry.headline;
    std::string text = headline.text + (headline.detail.empty() ? "" : " (" + headline.detail + ")");
    if (entry.results.empty() && entry.headline.kind != EntryKind::Turn && entry.changes.size() > 1 &&
        headline.detail.empty()) {
        text += ": " + shortened(join(entry.changes, "; "), maxNoteLength);
    }
    if (entry.requests.size() > 1) {
        std::vector<std::string> results;
        results.reserve(entry.results.size());
        for (const TestResult& result : entry.results) {
            const std::string detail = detailOf(result);
            results.push_back(result.text + (detail.empty() ? "" : " (" + detail + ")"));
        }
        text += ": " + join(results, "; ");
    }
    return text;
}

} // namespace standfast
