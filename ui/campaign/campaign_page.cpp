#include "ui/campaign/campaign_page.h"

#include "base/text.h"
#include "narration/turn_text.h"
#include "review/service_history.h"
#include "review/story.h"
#include "ui/campaign/battle_dialog.h"
#include "ui/campaign/service_dialog.h"
#include "ui/document/sheet_output.h"
#include "ui/review/report_dialog.h"
#include "ui/roster/combatant_dialog.h"
#include "ui/roster/edit_many.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/buttons.h"

#include <QAbstractItemView>
#include <QItemSelectionModel>
#include <QScrollArea>
#include <QShowEvent>
#include <algorithm>

namespace standfast::ui {

CampaignPage::CampaignPage(const PageContext& context)
    : Page(context), summary_(new CampaignSummaryView), list_(new LineList(tr("Battles"))),
      notes_(new Label({}, Role::Compact)), table_(new ForcesTable(document(), ForcesModel::Purpose::Campaign)),
      record_(new RichPage(tr("Service record"))) {
    ownActions().add(
        this, tr("Roster"),
        {
            {"forces.add",
             tr("Add a character or unit…"),
             {"Ins"},
             [this] { (new CombatantDialog(document(), nullptr, false, this))->open(); }},
            {"forces.edit",
             tr("Edit those chosen…"),
             {"F2"},
             [this] { withChosen([this](const auto& who) { openEditing(document(), who, this); }); }},
            {"forces.page",
             tr("Service record, with portrait and honours…"),
             {"F3"},
             [this] { withChosen([this](const auto& who) { openServicePage(this->context(), who.front(), this); }); }},
            {"forces.remove",
             tr("Remove"),
             {"Del"},
             [this] { withChosen([this](const auto& who) { document().run(RemoveCombatants{who}); }); }},
        });
    ownActions().include(*context.actions);
    auto* row = makeRow(10, {makeBattles(), makeForces()});
    row->setStretch(0, 26);
    row->setStretch(1, 74);
    setLayout(row);
    setFocusProxy(table_);
    connect(&document(), &Document::changed, this, &CampaignPage::refresh);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &CampaignPage::showRecord);
    connect(table_->model(), &QAbstractItemModel::modelReset, this, &CampaignPage::showRecord, Qt::QueuedConnection);
    connect(table_, &QAbstractItemView::doubleClicked, allActions()["forces.page"], &QAction::trigger);
}

QWidget* CampaignPage::makeBattles() {
    const auto onBattle = [this](const QString& caption, const std::function<void(const Battle&)>& work) {
        return makeButton(caption, Button::Shape::Link, [this, work] {
            if (const int row = list_->currentRow(); row >= 0 && row < std::ssize(battles_)) {
                work(Battle(battles_.at(row)));
            }
        });
    };
    list_->setMinimumHeight(scaled(96));

    notes_->setObjectName("notes");
    auto* column = makeColumn(
        6, {summary_, new Label(tr("BATTLES"), Role::Heading), list_, notes_,
            flowOf({onBattle(tr("Name and notes"),
                             [this](const Battle& battle) { openBattleDialog(document(), battle, this); }),
                    onBattle(tr("Review it"), [this](const Battle& battle) { Q_EMIT battleOpened(battle.last); }),
                    onBattle(tr("Its report"),
                             [this](const Battle& battle) { openReport(context(), battle.number, this); })},
                   0)});
    column->setStretch(2, 1);
    return cardOf(makeColumn(
        6, {makeScroller(wrapLayout(column)),
            finish_ = new Button(allActions()["battle.finish"], Button::Shape::Primary), makeRule(),
            flowOf({new Button(allActions()["diary.open"], Button::Shape::Link, tr("Diary")),
                    new Button(allActions()["map.make"], Button::Shape::Link, tr("Campaign map")),
                    new Button(allActions()["campaign.copy"], Button::Shape::Link, tr("Save a copy")),
                    new Button(allActions()["campaign.restore"], Button::Shape::Link, tr("Restore a backup"))},
                   0)}));
}

QWidget* CampaignPage::makeForces() {
    const auto chip = [this](const char* id, const QString& caption) {
        return new Button(allActions()[id], Button::Shape::Chip, caption);
    };
    const auto link = [this](const char* id, const QString& caption) {
        return new Button(allActions()[id], Button::Shape::Link, caption);
    };
    auto* column = makeColumn(
        6, {flowOf({new Label(tr("Forces"), Role::Bold), chip("roster.import", tr("Paste or import a list")),
                    chip("roster.copy", tr("Copy from another game")), chip("roster.export", tr("Export as CSV")),
                    chip("roster.print", tr("Print roster sheets")), chip("roster.pdf", tr("Sheets as PDF"))}),
            table_->makeFilters(), table_->makePresenceButtons(), table_, record_, makeRule(),
            flowOf({link("forces.page", tr("Open its service record")), link("forces.add", tr("+ Add")),
                    link("forces.edit", tr("Edit")), link("forces.remove", tr("Remove")),
                    link("side.add", tr("New side")), link("side.edit", tr("Rename a side"))},
                   0)});
    column->setStretch(3, 5);
    column->setStretch(4, 2);
    record_->hide();
    return cardOf(column);
}

void CampaignPage::withChosen(const std::function<void(const std::vector<CombatantId>&)>& work) {
    const std::vector<CombatantId> who = table_->chosen();
    who.empty() ? document().tell(tr("Choose someone in the table first. Ctrl or Shift adds more.")) : work(who);
}

void CampaignPage::showEvent(QShowEvent* event) {
    refresh();
    Page::showEvent(event);
}

void CampaignPage::refresh() {
    if (!isVisible()) {
        return;
    }
    summary_->present(document());
    const bool over = document().state().battle.isOver();
    const QString next = document().state().map->sheet.inUse ? tr("The aftermath") : tr("Next battle");
    finish_->setCaption(over ? next : tr("Finish the battle"));
    const auto battles = document().history().battles();
    battles_ = battles.value_or(std::vector<Battle>());
    list_->restart();
    if (!battles) {
        list_->addHeading(tr("The battles could not be read"));
        document().reportUnreadable(battles.error());
    }
    for (const Battle& battle : battles_) {
        const bool now = &battle == &battles_.back();
        list_->addLine(
            toQString(battle.card.name.empty() ? battle.title() : translate("{}. {}", battle.number, battle.card.name)),
            toQString(join({battle.card.date, !battle.card.isDecided() && now && !over
                                                  ? translate("being fought")
                                                  : resultInWords(battle.card, document().state())},
                           " · ")),
            [this, number = now ? 0 : battle.number] {
                chosen_ = number;
                showBattle();
            });
        if (battle.number == chosen_ || (now && list_->currentRow() < 0)) {
            list_->markLast();
        }
    }
    showBattle();
    showRecord();
}

void CampaignPage::showBattle() {
    const BattleCard card =
        list_->currentRow() < 0 || battles_.empty() ? BattleCard() : battles_.at(list_->currentRow()).card;
    notes_->showText(toQString(shortened(
        join({card.notes, card.isDecided() ? translate("Result: {}", resultInWords(card, document().state())) : ""},
             "\n"),
        400)));
}

void CampaignPage::showRecord() {
    const std::vector<CombatantId> who = table_->chosen();
    record_->setVisible(who.size() == 1);
    if (who.size() != 1) {
        return;
    }
    record_->present([this, id = who.front()](PageWriter& page) {
        constexpr std::size_t mostShown = 100;
        const auto records = orRefuse(document().history().serviceRecordsOf(id));
        PageWriter::Rows rows;
        for (auto each = records.rbegin(); each != records.rend() && rows.size() < mostShown; ++each) {
            const auto battle = std::ranges::find(battles_, each->battle, &Battle::number);
            rows.push_back({battle == battles_.end() ? battleTitle(each->battle, {}) : battle->title(),
                            std::to_string(each->tests), std::to_string(each->losses), std::to_string(each->routs),
                            std::to_string(each->rallies)});
        }
        const Combatant& combatant = *document().state().combatant(id);
        page.heading(4, combatant.name + " · " + recordOf(document().situation(), combatant, records));
        page.table({translate("Battle"), translate("Tests"), translate("Losses or wounds"), translate("Routs"),
                    translate("Rallies")},
                   rows);
    });
}

} // namespace standfast::ui
