#include "ui/play/history_panel.h"

#include "base/lookup.h"
#include "base/text.h"
#include "narration/turn_text.h"
#include "ui/history/entry_view.h"
#include "ui/history/history_model.h"
#include "ui/in_hand/corrections.h"
#include "ui/pages/rich_page.h"
#include "ui/play/outdated_bar.h"
#include "ui/theme/qt_text.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/label.h"
#include "ui/widgets/widget_factory.h"

#include <QItemSelectionModel>
#include <QKeyEvent>
#include <QLineEdit>
#include <QShowEvent>

namespace standfast::ui {
HistoryPanel::HistoryPanel(Document& document, const Actions& actions, QWidget* battle)
    : document_(&document), model_(new HistoryModel(document, this)),
      search_(makeField(tr("Search the history"), tr("Search the history"))), table_(new HistoryList(*model_)),
      entry_(new RichPage(tr("The open entry"))), summary_(new CampaignSummaryView) {
    setRole(this, Role::Card);

    auto* close = new Button(tr("Close"), Button::Shape::Link);
    connect(close, &Button::clicked, this, &HistoryPanel::closeEntry);
    auto* links = new FlowLayout(0, 0);
    links->addWidget(new Button(actions["history.rewind"], Button::Shape::Link, tr("Rewind to here")));
    links->addWidget(correcting_ = new Button(actions["test.correct"], Button::Shape::Link, tr("Correct")));
    links->addWidget(puttingBack_ = new Button(actions["history.put-back"], Button::Shape::Link, tr("Put back")));
    links->addWidget(editing_ = new Button(actions["test.amend"], Button::Shape::Link, tr("Edit or remove")));

    links->addWidget(close);
    entryPane_ = wrapLayout(makeColumn(2, {makeRule(), entry_, wrapLayout(links)}));

    auto* footer = new FlowLayout(0, 0);
    footer->addWidget(new Button(actions["history.note"], Button::Shape::Link, tr("+ Note")));
    footer->addWidget(new Button(actions["roll.free"], Button::Shape::Link, tr("Free roll")));
    if (actions["battle.finish"]->isEnabled()) {
        footer->addWidget(new Button(actions["scenario.choose"], Button::Shape::Link, tr("Scenario")));
        footer->addWidget(new Button(actions["battle.finish"], Button::Shape::Link, tr("Finish")));
    }
    auto* reminders = new Label({}, Role::Warning);
    reminders->setObjectName("reminders");
    const auto remind = [this, reminders] {
        reminders->showText(toQString(shortened(join(remindersDue(document_->state()), "\n"), 400)));
    };
    connect(document_, &Document::changed, reminders, remind);
    auto* column = makeColumn(4, {search_, summary_, table_, entryPane_, new OutdatedBar(document, actions), reminders,
                                  battle, makeRule(), wrapLayout(footer)});
    column->setStretch(2, 1);
    column->setStretch(3, 2);
    column->setContentsMargins(8, 9, 8, 6);
    setLayout(column);
    entryPane_->hide();
    summary_->hide();
    remind();
    search_->hide();

    connect(search_, &QLineEdit::textChanged, this, [this](const QString& text) {
        summary_->hide();
        const Search search{.text = text.trimmed().toStdString(), .setAside = Search::SetAside::Too};
        model_->setSearch(search.text.empty() ? std::nullopt : std::optional(search));
        scrollToEnd();
    });
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        const auto chosen = table_->chosen();
        opened_ = chosen ? std::optional(chosen->id) : std::nullopt;
        showOpened();
    });
    // What is open is what Amend and Overrule act on, so it must not linger once play has moved on.
    connect(document_, &Document::changed, this, [this] {
        table_->clearSelection();
        opened_.reset();
        showOpened();
        scrollToEnd();
    });
}

void HistoryPanel::showOpened() {
    summary_->hide();
    entryPane_->setVisible(opened_.has_value());
    if (!opened_) {
        return;
    }
    entry_->present([history = document_->history(), id = *opened_](PageWriter& page) {
        writeEntry(history, id, Telling::FullLog, page);
    });
    const auto entry = document_->history().entry(*opened_);
    // One that is set aside can still be amended, so that it counts again, or be struck out for good.
    const bool stands = entry && !entry->headline.undone &&
                        entry->headline.battle == document_->state().battle.number &&
                        (!entry->headline.replaced || entry->headline.standing == Standing::SetAside ||
                         entry->headline.standing == Standing::Idle);

    const bool isNote = entry && contains(noteKinds, entry->headline.kind);
    editing_->setVisible(isNote && !entry->headline.undone && !entry->headline.replaced);
    puttingBack_->setVisible(entry && offersPutBack(*document_, *entry));
    correcting_->setVisible(stands && !isNote && (!entry->requests.empty() || whyNotStrikable(*entry).empty()));
    QTimer::singleShot(0, this, [this] { table_->scrollTo(table_->currentIndex()); });
}

void HistoryPanel::scrollToEnd() {
    QTimer::singleShot(0, table_, &QTableView::scrollToBottom);
}

void HistoryPanel::showSummary() {
    summary_->present(*document_);
    summary_->show();
}

void HistoryPanel::browse() {
    table_->setFocus();
    if (!opened_) {
        table_->selectRow(model_->rowCount() - 1);
    }
}

void HistoryPanel::beginSearch() {
    search_->show();
    search_->setFocus();
    search_->selectAll();
}

bool HistoryPanel::closeEntry() {
    const bool any = opened_ || model_->isSearching();
    table_->clearSelection();
    search_->clear();
    search_->hide();
    opened_.reset();
    showOpened();
    return any;
}

void HistoryPanel::showEvent(QShowEvent* event) {
    if (!opened_) {
        scrollToEnd();
    }
    QFrame::showEvent(event);
}

void HistoryPanel::keyPressEvent(QKeyEvent* event) {
    if (search_->hasFocus() && (isEnter(*event) || event->key() == Qt::Key_Down)) {
        browse();
    } else {
        QFrame::keyPressEvent(event);
    }
}

} // namespace standfast::ui
