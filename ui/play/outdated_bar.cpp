#include "ui/play/outdated_bar.h"

#include "base/text.h"
#include "narration/correction_text.h"
#include "ui/in_hand/corrections.h"
#include "ui/theme/qt_text.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/widget_factory.h"

#include <QBoxLayout>
#include <span>

namespace standfast::ui {

OutdatedBar::OutdatedBar(const Document& document, const Actions& actions)
    : document_(&document), list_(new Label({}, Role::Warning)) {
    list_->setObjectName("outdated");
    setLayout(
        makeColumn(4, {makeRule(), list_,
                       flowOf({new Button(actions["test.reread"], Button::Shape::Chip, tr("Read it again"), true)})}));
    connect(document_, &Document::changed, this, &OutdatedBar::refresh);
    refresh();
}

bool OutdatedBar::wasCorrectedThisTurn() const {
    constexpr EntryId longestTurn = 200;
    const History history = document_->history();
    const State& state = document_->state();
    return !document_
                ->orReport(history.find({.setAside = Search::SetAside::Only,
                                         .turn = state.turn.number,
                                         .after = history.head().entry - longestTurn,
                                         .most = 1}))
                .empty();
}

void OutdatedBar::refresh() {
    const std::vector<EntryId> outdated = outdatedIn(*document_);
    const std::size_t mostShown = !outdated.empty() && wasCorrectedThisTurn() ? 3 : 0;
    QStringList lines;
    for (const EntryId id : std::span(outdated).first(std::min(mostShown, outdated.size()))) {
        const Entry entry = document_->orReport(document_->history().entry(id, Telling::AsCorrected));
        const auto result =
            std::ranges::find_if(entry.results, [](const TestResult& each) { return each.wouldBe.has_value(); });
        if (result != entry.results.end()) {
            lines << tr("Turn %1: %2").arg(entry.headline.turn).arg(toQString(secondReadingInWords(*result)));
        }
    }
    if (outdated.size() > mostShown) {
        lines << (mostShown > 0 ? tr("And %1 more.").arg(outdated.size() - mostShown)
                                : toQString(counted(outdated.size(), "{} earlier test is outdated.",
                                                    "{} earlier tests are outdated.")));
    }
    list_->showText(lines.join('\n'));
    setHidden(outdated.empty());
}

} // namespace standfast::ui
