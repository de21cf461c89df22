#include "ui/campaign/aftermath_results.h"

#include "base/text.h"
#include "campaign/queries/participation.h"
#include "campaign/queries/programmed.h"
#include "report/log_writer.h"
#include "ui/pages/rich_page.h"
#include "ui/theme/qt_text.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/label.h"
#include "ui/widgets/widget_factory.h"

#include <QBoxLayout>

#include <ranges>

namespace standfast::ui {

AftermathResults::AftermathResults(Document& document)
    : document_(&document), offers_(wrapLayout(makeColumn(2))), page_(new RichPage(tr("What has been done"))) {
    setLayout(makeColumn(4, {offers_, page_}));
    connect(document_, &Document::changed, this, &AftermathResults::refresh);
    refresh();
}

void AftermathResults::refresh() {
    const History history = document_->history();
    constexpr int mostShown = 100;
    PageWriter::Rows rows;
    const std::vector<EntryId> ids = document_->orReport(history.find({.battle = document_->state().battle.number,
                                                                       .kinds = {EntryKind::Aftermath},
                                                                       .most = mostShown,
                                                                       .newest = true}));
    for (const EntryId id : std::views::reverse(ids)) {
        if (const auto entry = history.entry(id); document_->check(entry) && !entry->headline.replaced) {
            std::ranges::move(aftermathRowsOf(*entry), std::back_inserter(rows));
        }
    }
    page_->setHidden(rows.empty());
    page_->present(
        [rows](PageWriter& page) { page.table({translate("Deed"), translate("Dice"), translate("Result")}, rows); });
    offerPromotions();
}

void AftermathResults::offerPromotions() {
    const Situation& situation = document_->situation();
    clearLayout(offers_->layout());
    if (situation.state().battle.isOver()) {
        for (const std::string& line : generalsRevealed(situation)) {
            offers_->layout()->addWidget(new Label(toQString(line), Role::Bold));
        }
    }
    constexpr qsizetype mostOffered = 8;
    constexpr std::size_t mostLookedAt = 200; // The rest have theirs on their own pages.
    QList<QWidget*> offers;
    for (const auto& each : situation.state().roster | std::views::take(mostLookedAt)) {
        const std::string rank = isBlank(nextRankOf(situation.rules(each->rules), *each))
                                     ? ""
                                     : document_->orReport(document_->history().serviceHistoryOf(*each)).promotion;
        if (!rank.empty() && offers.size() < mostOffered) {
            offers << makeButton(
                tr("Promote %1 to %2").arg(toQString(shortened(each->name, 30)), toQString(rank)), Button::Shape::Chip,
                [this, who = each->id] { document_->run(EditCombatant{.who = who, .promotes = true}); });
        }
    }
    if (!offers.isEmpty()) {
        offers.prepend(new Label(tr("Earned, if you wish:"), Role::Small));
        offers_->layout()->addWidget(flowOf(offers));
    }
}

} // namespace standfast::ui
