#include "report/service_sheet.h"

#include "base/text.h"
#include "campaign/queries/participation.h"
#include "narration/roster_summary.h"
#include <map>
#include <span>

namespace standfast {
namespace {

using Style = PageWriter::ParagraphStyle;

TonedText endingOf(const ServiceHistory::Served& served, const State& now) {
    switch (served.ending) {
    case ServiceHistory::Ending::Won:
        return {translate("won"), Tone::Good};
    case ServiceHistory::Ending::Lost:
        return {translate("defeated"), Tone::Bad};
    case ServiceHistory::Ending::Drawn:
        return {translate("drawn")};
    case ServiceHistory::Ending::Unknown:
        break;
    }
    return {served.battle.number == now.battle.number && !now.battle.isOver() ? translate("being fought") : ""};
}

void writeBattles(const Session& session, const ServiceHistory& history, CombatantId who, PageWriter& page) {
    constexpr std::size_t mostShown = 200;
    auto foes = foesOf(session, who);
    PageWriter::Rows rows;
    for (const auto& served : std::span(history.battles).last(std::min(mostShown, history.battles.size()))) {
        const TonedText ending = endingOf(served, session.situation().state());
        const ServiceRecord& record = served.record;
        rows.push_back({served.battle.title(),
                        {ending.text, ending.tone},
                        join(foes[served.battle.number], ", "),
                        std::to_string(record.tests),
                        std::to_string(record.losses),
                        std::to_string(record.routs),
                        std::to_string(record.rallies)});
    }
    page.heading(3, translate("Battles"));
    page.table({translate("Battle"), translate("Its side"), translate("Fought against"), translate("Tests"),
                translate("Losses"), translate("Routs"), translate("Rallies")},
               rows);
    page.paragraph(rows.empty() ? translate("None yet.") : "", Style::Aside);
}

/// "Battle honour: Ford, Mill"
std::vector<std::string> eachNamedOnce(const std::vector<ServiceHistory::Award>& honours) {
    std::vector<std::string> lines;
    std::map<std::string, std::size_t> lineOf;
    for (const ServiceHistory::Award& each : honours) {
        if (const auto [found, isNew] = lineOf.try_emplace(each.name, lines.size()); isNew) {
            lines.push_back(each.inWords());
        } else {
            lines[found->second] = join({lines[found->second], each.battle}, ", ");
        }
    }
    return lines;
}

} // namespace

std::string kindOf(const RuleSet& rules, const Combatant& combatant) {
    return join({qualityOf(rules, combatant), asText(valueOf(combatant.fields, groupId))}, ", ");
}

void writeServiceSheet(const Session& session, ServiceBook& book, CombatantId who, PageWriter& page) {
    const Situation& situation = session.situation();
    const Combatant& combatant = *situation.state().combatant(who);
    const RuleSet& rules = situation.rules(combatant.rules);
    const ServiceHistory history = book.historyOf(session, session.file().battles(), combatant);
    page.begin(combatant.name);
    page.paragraph(join({situation.sideName(combatant.side), kindOf(rules, combatant)}, " · "), Style::Aside);
    if (const auto portrait = portraitOf(session.file(), who)) {
        page.photo(portrait->photo, portrait->note);
    }
    page.paragraph(combatant.notes, Style::Quote);
    const auto strength = strengthOf(rules, combatant);
    if (const auto first = history.battles.empty() ? std::nullopt : history.battles.front().strength;
        first && strength) {
        page.paragraph(translate("It first took the field with {}, and now has {}.",
                                 join({number(*first), rules.strength->noun}, " "), strength->first),
                       Style::Plain);
    }
    page.heading(3, translate("Honours and experience"));
    for (const ServiceHistory::Award& honour : history.honours) {
        page.item(honour.inWords(), {}, Tone::Good);
    }
    std::string next = history.promotionAt ? translate("Promotion is offered at {}.", *history.promotionAt) : "";
    next =
        history.promotion.empty() ? next : translate("It has earned promotion to {}, if you wish.", history.promotion);
    const int promotions = combatant.service.promotions;
    page.paragraph(join({history.honours.empty() ? translate("No honours yet.") : "",
                         history.experience ? translate("Experience: {}.", *history.experience) : "",
                         promotions > 0 ? counted(promotions, "Promoted once.", "Promoted {} times.") : "", next},
                        " "),
                   Style::Plain);
    page.paragraph(translate("Honours and experience are Standfast’s own, and can be changed on the Rules tab."),
                   Style::Aside);
    writeBattles(session, history, who, page);
    page.end();
}

void writeHonours(const Session& session, bool portraits, int level, PageWriter& page) {
    const Situation& situation = session.situation();
    const std::vector<Battle> battles = session.file().battles();
    ServiceBook book;
    PageWriter::Rows rows;
    std::vector<const Combatant*> honoured;
    for (const auto& each : situation.state().roster) {
        std::vector<std::string> honours = eachNamedOnce(book.historyOf(session, battles, *each).honours);
        if (each->service.promotions > 0) {
            honours.push_back(translate("Promoted to {}", qualityOf(situation.rules(each->rules), *each)));
        }
        if (!honours.empty()) {
            rows.push_back({each->name, situation.sideName(each->side), join(honours, "; ")});
            honoured.push_back(&*each);
        }
    }
    if (!rows.empty()) {
        page.heading(level, translate("Roll of honour"));
    }
    page.table({translate("Name"), translate("Side"), translate("Honours")}, rows);
    for (const Combatant* each : honoured) {
        if (const auto portrait = portraits ? portraitOf(session.file(), each->id) : std::nullopt) {
            page.photo(portrait->photo, join({each->name, portrait->note}, ": "));
        }
    }
}

} // namespace standfast
