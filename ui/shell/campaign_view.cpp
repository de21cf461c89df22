#include "ui/shell/campaign_view.h"

#include "base/lookup.h"
#include "ui/campaign/campaign_actions.h"
#include "ui/campaign/campaign_page.h"
#include "ui/document/sheet_output.h"
#include "ui/history/photo.h"
#include "ui/map/map_page.h"
#include "ui/play/solo_actions.h"
#include "ui/review/report_dialog.h"
#include "ui/review/review_page.h"
#include "ui/rules/rules_page.h"
#include "ui/scenario/scenario_actions.h"
#include "ui/shell/command_palette.h"
#include "ui/shell/header_bar.h"
#include "ui/shell/replacement_bar.h"
#include "ui/shell/rules_offer.h"
#include "ui/theme/qt_text.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/widget_factory.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QMimeData>
#include <QStackedLayout>

#include <algorithm>
#include <array>

namespace standfast::ui {

namespace {

/// The actions of play that the header offers on every page.
constexpr std::array headerIds{"test.next", "turn.side", "turn.back", "turn.next", "solo.move"};

std::string warningsIn(const Entry& entry) {
    std::vector<std::string> all = entry.warnings;
    for (const TestResult& result : entry.results) {
        std::ranges::copy_if(result.warnings, std::back_inserter(all),
                             [&](const std::string& text) { return !contains(all, text); });
    }
    return join(all, "\n\n");
}

} // namespace

CampaignView::CampaignView(Session session, DiceSource& dice, const Rules& quick, const Actions& windowActions,
                           Preferences& preferences, QWidget* parent)
    : QWidget(parent), document_(std::move(session), dice, preferences.library()), stack_(new QStackedLayout) {
    QWidget* pages = wrapLayout(stack_);
    auto* replacement = new ReplacementBar(document_);
    connect(replacement, &ReplacementBar::otherChosen, this, &CampaignView::otherCopyChosen);
    QWidget* body = wrapLayout(makeColumn(8, {makeTroubleBar(windowActions), replacement, pages}));
    qobject_cast<QBoxLayout*>(body->layout())->setStretch(2, 1);
    replacement->hide();
    connect(replacement, &ReplacementBar::dismissed, this, [this] { page().setFocus(); });
    body->layout()->setContentsMargins(10, 10, 10, 10);
    if (QWidget* offer = quick ? nullptr : makeRulesOffer(document_, preferences)) {
        qobject_cast<QBoxLayout*>(body->layout())->insertWidget(2, offer);
    }
    context_ = {&document_, &preferences, new Picker(body), &actions_};
    notice_ = new Notice(pages); // So that it never covers the bar.
    addActions(quick != nullptr);
    actions_.include(windowActions);
    play_ = new PlayPage(context_, quick);
    stack_->addWidget(pages_[Tab::Play] = play_);
    auto* column = makeColumn(0, {new HeaderBar(document_, play_->allActions(), play_->isQuick()), body});
    column->setStretch(1, 1);
    setLayout(column);
    setFocusProxy(play_);

    for (const char* id : headerIds) {
        connect(play_->allActions()[id], &QAction::triggered, this, [this] { turnTo(Tab::Play); });
    }
    connect(&document_, &Document::told, notice_, [this](const QString& text, Tone tone) {
        placeNotice();
        notice_->showText(text, tone);
    });
    connect(&document_, &Document::changed, notice_, &QWidget::hide);
    connect(&document_, &Document::savedChanged, notice_, &QWidget::hide);
    connect(&document_, &Document::changed, this, &CampaignView::enableActions);
    connect(&document_, &Document::committed, this, [this](const Entry& entry) {
        if (const std::string words = join({join(entry.reminders, "\n"), warningsIn(entry)}, "\n"); !words.empty()) {
            notice_->showText(toQString(words), Tone::Caution);
        }
    });
    connect(&document_, &Document::changed, this, &CampaignView::followMap);
    enableActions();
    followMap();
}

void CampaignView::placeNotice() {
    const auto isOn = [this](Tab tab) { return pages_.contains(tab) && pages_.at(tab) == &page(); };
    // It covers the oldest of the history. Where the plan is there, it covers the foot of the roster instead.
    const Qt::Corner low = isOn(Tab::Map) || isOn(Tab::Play) ? Qt::BottomLeftCorner : Qt::BottomRightCorner;
    notice_->setCorner(isOn(Tab::Play) && !document_.state().battle.field.isInUse() ? Qt::TopRightCorner : low);
}

void CampaignView::followMap() {
    const State& state = document_.state();
    const bool wasOnMap = std::exchange(onMap_, isBetweenBattles(state));
    const bool wasInMeeting = std::exchange(inMeeting_, isFightingMeeting(state));
    const bool lookingAtMap = pages_.contains(Tab::Map) && pages_.at(Tab::Map) == &page();
    if (onMap_ && !wasOnMap) {
        turnTo(Tab::Map);
    } else if (lookingAtMap && ((inMeeting_ && !wasInMeeting) || !state.map->sheet.inUse)) {
        turnTo(Tab::Play);
    }
}

CampaignView::~CampaignView() {
    try {
        play_->keepTicks();
    } catch (const std::exception& failure) {
        qWarning("The last ticks could not be saved: %s", failure.what());
    }
    table_.reset();
    // The widgets refer to the document, which as a member would otherwise go first.
    while (auto* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly)) {
        delete child;
    }
}

void CampaignView::addActions(bool quick) {
    actions_.add(
        this, tr("History"),
        {
            {"history.undo", tr("Undo"), {"Ctrl+Z"}, [this] { document_.undo(); }},
            {"history.redo", tr("Redo"), {"Ctrl+Y", "Ctrl+Shift+Z"}, [this] { document_.redo(); }},
            {"history.report", tr("Write a report…"), {"Ctrl+Shift+P"}, [this] { openReport(context_, 0, this); }},
        });
    actions_.add(this, tr("Solo play"),
                 {{"solo.ask", tr("Ask a yes-or-no question…"), {"F4"}, [this] { askAnywhere(context_); }}});
    const QString noRoster = tr("That needs a roster, and a quick test has none.");
    std::vector<Actions::Spec> forces = campaignActions(context_, this);
    std::ranges::move(scenarioActions(context_, this), std::back_inserter(forces));
    forces.push_back({"map.make", tr("Campaign map…"), {}, [this] {
                          if (document_.state().map->sheet.inUse) {
                              turnTo(Tab::Map);
                          }
                          if (document_.state().map->places.empty()) {
                              offerMaps(context_, this);
                          }
                      }});
    actions_.add(this, tr("Battles and forces"), forces);
    for (const Actions::Spec& spec : forces) {
        actions_.enable({spec.id.toLatin1().constData()}, !quick, noRoster);
    }
    actions_.add(
        this, tr("View"),
        {
            {tabIds[0], tr("Play"), {"Ctrl+1"}, [this] { turnTo(Tab::Play); }},
            {tabIds[1], tr("Review"), {"Ctrl+2"}, [this] { turnTo(Tab::Review); }},
            {tabIds[2], tr("Campaign"), {"Ctrl+3"}, [this] { turnTo(Tab::Campaign); }},
            {tabIds[3], tr("Rules"), {"Ctrl+4"}, [this] { turnTo(Tab::Rules); }},
            {tabIds[4], tr("Map"), {"Ctrl+5"}, [this] { turnTo(Tab::Map); }},
            {"view.table", tr("Table display"), {"Ctrl+T"}, [this] { toggleTableDisplay(); }},
            {"view.menu", tr("Menu"), {"F10"}, [this] { openMenu(page().allActions(), findChild<QWidget*>("menu")); }},
        });
    auto* tabs = new QActionGroup(this);
    for (const char* id : tabIds) {
        tabs->addAction(actions_[id])->setCheckable(true);
    }
    actions_[tabIds[0]]->setChecked(true);
    actions_.enable({tabIds[2]}, !quick, noRoster);
    actions_[tabIds[4]]->setEnabled(false);
}

void CampaignView::enableActions() {
    actions_.enable({"history.undo"}, document_.history().head().entry != 0, tr("There is nothing to undo."));
    actions_.enable({"history.redo"}, document_.history().head().redo != 0, tr("There is nothing to redo."));
    actions_.enable({"battle.resume"}, document_.state().battle.isOver(), tr("The battle is not over."));
    actions_["side.edit"]->setEnabled(!document_.state().sides.empty());
    const bool mapped = document_.state().map->sheet.inUse;
    const bool fresh = mapped && !actions_[tabIds[4]]->isEnabled() && isVisible();
    actions_.enable({tabIds[4]}, mapped, tr("This game has no map. The Campaign tab can give it one."));
    if (fresh) {
        turnTo(Tab::Map);
    }
}

QWidget* CampaignView::makeTroubleBar(const Actions& windowActions) {
    auto* words = new Label({}, Role::Error);
    words->setObjectName("trouble");
    auto* row = makeRow(8, {words, makeButton(tr("Try again"), Button::Shape::Chip, [this] { document_.reconnect(); }),
                            new Button(windowActions["campaign.copy"], Button::Shape::Chip, tr("Carry on in a copy"))});
    row->setStretch(0, 1);
    QFrame* bar = cardOf(row);
    setRole(bar, Role::Trouble);
    const auto follow = [this, bar, words] {
        words->setText(breakable(document_.trouble()));
        bar->setHidden(document_.isSaved());
    };
    connect(&document_, &Document::savedChanged, bar, follow);
    document_.isSaved() ? bar->hide() : words->setText(breakable(document_.trouble()));
    return bar;
}

Page& CampaignView::page() const {
    return *qobject_cast<Page*>(stack_->currentWidget());
}

Page* CampaignView::makePage(Tab tab) {
    if (tab == Tab::Review) {
        auto* review = new ReviewPage(context_);
        connect(review, &ReviewPage::whatIfAsked, this, &CampaignView::whatIfAsked);
        return review;
    }
    if (tab == Tab::Campaign) {
        auto* campaign = new CampaignPage(context_);
        connect(campaign, &CampaignPage::battleOpened, this, [this](EntryId entry) {
            turnTo(Tab::Review);
            qobject_cast<ReviewPage*>(&page())->goTo(entry);
        });
        return campaign;
    }
    if (tab == Tab::Map) {
        return new MapPage(context_);
    }
    auto* rules = new RulesPage(context_);
    connect(rules, &RulesPage::taken, this, [this](const Rules& taken) {
        if (play_->isQuick()) {
            play_->switchTo(taken);
        }
    });
    return rules;
}

Page& CampaignView::pageOf(Tab tab) {
    if (!pages_.contains(tab)) {
        stack_->addWidget(pages_[tab] = makePage(tab));
    }
    return *pages_.at(tab);
}

void CampaignView::turnTo(Tab tab) {
    if (tab != Tab::Play) {
        play_->keepTicks();
    }
    pageOf(tab);
    actions_[tabIds.at(static_cast<std::size_t>(tab))]->setChecked(true);
    if (&page() != pages_.at(tab)) {
        notice_->hide();
        stack_->setCurrentWidget(pages_.at(tab));
        placeNotice();
        setFocusProxy(&page());
        page().setFocus();
    }
}

void CampaignView::take(const QMimeData& dropped) {
    const QString path = fileIn(dropped);
    if (path.endsWith(".toml", Qt::CaseInsensitive)) {
        turnTo(Tab::Rules);
    } else if (!path.isEmpty() && isPicture(path) && !actions_[tabIds[4]]->isChecked()) {
        turnTo(Tab::Review);
    }
    if (!path.isEmpty() && page().takeFile(path)) {
        return;
    }
    play_->isQuick() ? document_.tell(tr("A quick test has no roster. Keep it as a game, or start a new one, first."))
                     : importFrom(document_, dropped, this);
}

std::vector<Pick> CampaignView::picksOfOtherTabs() {
    std::set<const QAction*> here;
    for (const auto& [menu, list] : page().allActions().byMenu()) {
        here.insert(list.begin(), list.end());
    }
    std::vector<Pick> picks;
    for (std::size_t index = 0; index < tabIds.size(); ++index) {
        const auto tab = static_cast<Tab>(index);
        const QAction* turn = actions_[tabIds.at(index)];
        if (!turn->isEnabled()) {
            continue;
        }
        for (const auto& [menu, list] : pageOf(tab).allActions().byMenu()) {
            for (QAction* action : list) {
                if (action->isEnabled() && !here.contains(action)) {
                    picks.push_back(
                        {action->iconText(), tr("On the %1 tab").arg(turn->iconText()), [this, tab, action] {
                             turnTo(tab);
                             action->trigger();
                         }});
                }
            }
        }
    }
    return picks;
}

void CampaignView::openPalette() {
    std::vector<Pick> further = page().furtherPicks();
    std::ranges::move(picksOfOtherTabs(), std::back_inserter(further));
    for (const auto& [menu, list] : page().allActions().byMenu()) {
        for (const QAction* action : list) {
            if (const QString why = whyNot(action); !why.isEmpty()) {
                further.push_back({action->iconText(), tr("not now"), [this, why] { document_.tell(why); }});
            }
        }
    }
    ui::openPalette(*context_.picker, page().allActions(), std::move(further));
}

void CampaignView::toggleTableDisplay() {
    if (table_ == nullptr) {
        table_ = std::make_unique<TableDisplay>(play_->pending());
        connect(table_.get(), &TableDisplay::keyPassed, this, [this](QKeyEvent* key) {
            if (QWidget* focus = window()->focusWidget()) {
                QCoreApplication::sendEvent(focus, key);
            }
        });
    }
    table_->isVisible() ? table_->hide() : table_->present(screen());
}

void CampaignView::keyPressEvent(QKeyEvent* event) {
    // What comes here is a plain key, the shortcut of an action that is off, or one that the layout has disguised.
    QAction* action = page().allActions().actionFor(*event);
    if (QAction* ofPlay = play_->allActions().actionFor(*event);
        ofPlay != nullptr && std::ranges::count(headerIds, ofPlay->objectName()) > 0) {
        action = ofPlay;
    }
    if (event->key() == Qt::Key_Escape) {
        notice_->hide();
    } else if (action == nullptr) {
        QWidget::keyPressEvent(event);
    } else if (const QString why = press(action, *event); !why.isEmpty()) {
        document_.tell(why);
    }
}

} // namespace standfast::ui
