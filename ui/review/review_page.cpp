#include "ui/review/review_page.h"

#include "base/lookup.h"
#include "base/text.h"
#include "ui/document/sheet_output.h"
#include "ui/history/note_dialog.h"
#include "ui/history/photo.h"
#include "ui/plan/plan_view.h"
#include "ui/review/report_dialog.h"
#include "ui/roster/roster_delegate.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/file_dialogs.h"

#include <QAbstractItemView>
#include <QHideEvent>
#include <QItemSelectionModel>
#include <QKeyEvent>
#include <QShowEvent>
#include <algorithm>

namespace standfast::ui {

ReviewPage::ReviewPage(const PageContext& context)
    : Page(context), where_(new Label({}, Role::Bold)), battleStrip_(new TimeStrip(tr("Battles"))),
      turnStrip_(new TimeStrip(tr("Turns"))), roster_(new RosterModel(this)), story_(new StoryView(context)),
      filters_(new HistoryFilters), history_(new HistoryModel(document(), this)), list_(new HistoryList(*history_)),
      nothing_(new Label({}, Role::Muted)) {
    addActions();
    ownActions().include(*context.actions);
    const auto link = [this](const char* id, const QString& caption) {
        return new Button(allActions()[id], Button::Shape::Link, caption, true);
    };
    QWidget* middle =
        cardOf(makeColumn(4, {story_, makeRule(),
                              flowOf({link("review.note", tr("+ Note")), link("review.bookmark", tr("+ Bookmark")),
                                      link("review.photo", tr("+ Photo")), link("review.edit", tr("Edit or remove"))},
                                     0)}));
    columns_ = new Columns({{tr("Roster"), makeRoster(), 23}, {{}, middle, 51}, {tr("History"), makeHistory(), 26}});
    auto* column = makeColumn(10, {makeTimeline(), columns_});
    column->setStretch(1, 1);
    setLayout(column);
    connect(story_, &StoryView::chosen, this, &ReviewPage::goTo);
    connect(&document(), &Document::changed, this, &ReviewPage::refresh);
}

void ReviewPage::addActions() {
    const auto choosePhoto = [this] {
        askForPhoto(this, [this](const QString& path) {
            if (!takeFile(path)) {
                document().tell(tr("That file is not a picture. Choose a JPEG or PNG file."), Tone::Caution);
            }
        });
    };
    ownActions().add(
        this, tr("Review"),
        {
            {"review.back", tr("Back one entry"), {"Left"}, [this] { step(StepSize::Entry, false); }},
            {"review.on", tr("On one entry"), {"Right"}, [this] { step(StepSize::Entry, true); }},
            {"review.backTurn", tr("Back one turn"), {"Shift+Left"}, [this] { step(StepSize::Turn, false); }},
            {"review.onTurn", tr("On one turn"), {"Shift+Right"}, [this] { step(StepSize::Turn, true); }},
            {"review.view",
             tr("Next view of the battle"),
             {"V"},
             [this] { story_->setCurrentIndex((story_->currentIndex() + 1) % story_->count()); }},
            {"review.search",
             tr("Search the history"),
             {"Ctrl+F", "/"},
             [this] {
                 columns_->bringForward(filters_->parentWidget());
                 filters_->beginSearch();
             }},
            {"review.note", tr("Add a note here…"), {"J", "Ctrl+J"}, [this] { annotate({}); }},
            {"review.edit", tr("Edit or remove a note or photo here…"), {"E", "F2"}, [this] { editNotes(); }},
            {"review.bookmark", tr("Bookmark this moment…"), {"B"}, [this] { annotate({.bookmark = true}); }},
            {"review.photo", tr("Add a photo here…"), {"P"}, choosePhoto},
            {"review.whatIf",
             tr("What if: play on from here in a copy…"),
             {},
             [this] { Q_EMIT whatIfAsked(moment_.id); }},
        });
    for (const char* id : {"review.back", "review.on", "review.backTurn", "review.onTurn"}) {
        allActions()[id]->setAutoRepeat(true);
    }
}

QWidget* ReviewPage::makeTimeline() {
    const auto chip = [this](const char* id, const QString& caption) {
        return new Button(allActions()[id], Button::Shape::Chip, caption);
    };
    where_->setObjectName("moment");
    auto* top =
        makeRow(12, {where_, flowOf({chip("review.backTurn", tr("« Turn")), chip("review.back", tr("‹ Entry")),
                                     chip("review.on", tr("Entry ›")), chip("review.onTurn", tr("Turn »")),
                                     new Button(allActions()["review.whatIf"], Button::Shape::Link, tr("What if…")),
                                     makeButton(tr("Report…"), Button::Shape::Link,
                                                [this] { openReport(context(), battle_, this); })})});
    top->setStretch(0, 1);
    for (const TimeStrip* strip : {battleStrip_, turnStrip_}) {
        connect(strip, &TimeStrip::dragged, this, &ReviewPage::goTo);
    }
    return cardOf(makeColumn(4, {wrapLayout(top), battleStrip_, turnStrip_}));
}

QWidget* ReviewPage::makeRoster() {
    auto* list = new RosterList(*roster_);
    list->setAccessibleName(tr("Roster as it stood"));
    list->setSelectionMode(QAbstractItemView::NoSelection);
    connect(roster_, &RosterModel::refreshed, list, [this, list] { list->scrollTo(roster_->firstChanged()); });
    auto* column = makeColumn(6, {plan_ = new PlanView(PlanView::Counters::Fixed), list});
    column->setStretch(1, 1);
    list->setMinimumHeight(scaled(100)); // On a small screen the plan gives way.
    return cardOf(column);
}

QWidget* ReviewPage::makeHistory() {
    connect(filters_, &HistoryFilters::changed, this, [this] {
        history_->setSearch(filters_->search(), moment_.id);
        showPlace();
    });
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (const auto chosen = list_->chosen(); chosen && !following_) {
            story_->openEntry();
            document().check(attempt([&] { present(chosen->about != 0 ? chosen->about : chosen->id); }));
        }
    });
    auto* column = makeColumn(4, {filters_, nothing_, list_});
    column->setStretch(2, 1);
    return cardOf(column);
}

void ReviewPage::refresh() {
    if (!isVisible()) {
        return;
    }
    document().check(attempt([&] {
        const History past = document().history();
        battles_ = orRefuse(past.battles());
        battle_ = 0;
        std::vector<TimeStrip::Stretch> stretches;
        std::ranges::transform(battles_, std::back_inserter(stretches), [](const Battle& each) {
            return TimeStrip::Stretch{toQString(each.title()), QString::number(each.number), each.first, each.last};
        });
        battleStrip_->setStretches(std::move(stretches));
        battleStrip_->setVisible(battles_.size() > 1);
        filters_->offer(document().situation(), battles_);
        story_->forget();
        present(orRefuse(past.momentAt(atEnd_ ? past.head().entry : moment_.id)));
        history_->setSearch(filters_->search(), moment_.id);
        showPlace();
    }));
}

void ReviewPage::goTo(EntryId entry) {
    document().check(attempt([&] {
        if (const EntryId nearest = orRefuse(document().history().momentAt(entry)); nearest != moment_.id) {
            present(nearest);
        }
    }));
    history_->reach(moment_.id);
    showPlace();
}

void ReviewPage::present(EntryId entry) {
    const History past = document().history();
    const auto [headline, before, then] = orRefuse(past.moment(entry));
    moment_ = headline;
    atEnd_ = entry == orRefuse(past.momentAt(past.head().entry));

    const auto found = std::ranges::find(battles_, then.state().battle.number, &Battle::number);
    const Battle& battle = found == battles_.end() ? battles_.back() : *found;
    if (std::exchange(battle_, battle.number) != battle.number) {
        showTurns(battle);
    }
    where_->setText(breakable(
        toQString(join({shortened(battle.title(), 60), battle.card.date, translate("turn {}", then.state().turn.number),
                        moment_.undone ? translate("undone") : ""},
                       " · "))));
    battleStrip_->setMoment(entry);
    turnStrip_->setMoment(entry);
    roster_->present(then, owedTests(then), before);
    plan_->present(planOfBattle(then, PlanFor::Umpire));
    story_->present(battle, entry, then.state().map->calendar.day);
}

void ReviewPage::showTurns(const Battle& battle) {
    const History past = document().history();
    std::vector<TimeStrip::Stretch> turns{{.first = battle.first, .last = battle.last}};
    for (const EntryId start :
         orRefuse(past.find({.kinds = {EntryKind::Turn}, .after = battle.first, .before = battle.last + 1}))) {
        turns.back().last = start - 1;
        turns.push_back({.first = start, .last = battle.last});
    }
    for (int index = 0; index < std::ssize(turns); ++index) {
        turns[index].name = tr("Turn %1").arg(index + 1);
        turns[index].brief = QString::number(index + 1);
    }
    std::vector<EntryId> flags =
        orRefuse(past.find({.telling = Telling::AsCorrected, .battle = battle.number, .kinds = noteKinds}));
    for (EntryId& flag : flags) {
        const EntryId about = orRefuse(past.headlines(flag, flag)).at(0).about;
        flag = about != 0 ? about : flag;
    }
    turnStrip_->setStretches(std::move(turns), std::move(flags));
}

void ReviewPage::showPlace() {
    const QScopedValueRollback guard(following_, true);
    const QModelIndex row = history_->indexOf(moment_.id);
    list_->selectionModel()->setCurrentIndex(row, QItemSelectionModel::ClearAndSelect);
    const QString none = history_->rowCount() == 0 ? tr("Nothing matches.") : QString();
    nothing_->showText(history_->hasFailed() ? tr("The history could not be searched.") : none);
    QTimer::singleShot(0, list_, [this] { list_->scrollTo(list_->currentIndex()); });
}

void ReviewPage::step(StepSize size, bool onward) {
    const auto next = document().history().momentBeside(moment_.id, size, onward);
    if (document().check(next)) {
        goTo(*next);
    }
}

void ReviewPage::annotate(AddNote note) {
    if (moment_.undone) {
        document().tell(tr("That entry was undone, so nothing can be added to it. Choose one that stands."),
                        Tone::Caution);
        return;
    }
    note.about = moment_;
    const auto tell = [this] { document().tell(tr("Added to this moment, and marked on the timeline.")); };
    if (!note.bookmark) {
        writeNote(document(), note, this, tell);
        return;
    }
    context().picker->ask(tr("Bookmark this moment"), tr("A name for it, if you like"),
                          [this, note, tell](const QString& text) {
                              AddNote named = note;
                              named.text = text.toStdString();
                              const bool added = document().run(named);
                              if (added) {
                                  tell();
                              }
                              return added;
                          });
}

void ReviewPage::editNotes() {
    const History past = document().history();
    std::vector<EntryId> ids = document().orReport(past.find({.kinds = noteKinds, .about = moment_.id, .most = 50}));
    ids.resize(moment_.id == 0 ? 0 : ids.size());
    if (contains(noteKinds, moment_.kind) && !moment_.replaced) {
        ids.insert(ids.begin(), moment_.id);
    }
    std::vector<Pick> picks;
    for (const EntryId id : ids) {
        for (const Headline& note : document().orReport(past.headlines(id, id))) {
            picks.push_back({toQString(shortened(replaced(note.text, "\n", " "), 120)), {}, [this, id] {
                                 editNote(document(), id, this);
                             }});
        }
    }
    if (picks.empty()) {
        document().tell(tr("This moment has no note or photo. Choose one in the history first."));
    } else if (picks.size() == 1) {
        picks.front().chosen();
    } else {
        context().picker->choose(tr("Edit which?"), std::move(picks), Picker::Keys::Digits);
    }
}

bool ReviewPage::takeFile(const QString& path) {
    if (!isPicture(path)) {
        return false;
    }
    if (const auto photo = attempt([&] { return photoFrom(path); }); document().check(photo)) {
        annotate({.photo = *photo});
    }
    return true;
}

void ReviewPage::showEvent(QShowEvent* event) {
    history_->setAwake(true);
    refresh();
    Page::showEvent(event);
}

void ReviewPage::hideEvent(QHideEvent* event) {
    history_->setAwake(false);
    Page::hideEvent(event);
}

void ReviewPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        filters_->clear();
        setFocus();
        event->ignore();
    } else if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up || isEnter(*event)) {
        list_->setFocus();
        list_->selectRow(std::max(0, list_->currentIndex().row()));
    } else {
        Page::keyPressEvent(event);
    }
}

} // namespace standfast::ui
