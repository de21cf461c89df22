#include "ui/play/roster_panel.h"

#include "base/lookup.h"
#include "ui/roster/roster_delegate.h"
#include "ui/roster/roster_model.h"
#include "ui/theme/qt_text.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/widget_factory.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QItemSelection>
#include <QItemSelectionModel>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QMouseEvent>

#include <algorithm>
#include <utility>

namespace standfast::ui {
RosterPanel::RosterPanel(PendingTest& pending, const Actions& actions)
    : pending_(&pending), actions_(&actions), model_(new RosterModel(this)),
      find_(makeField(tr("Find a character or unit"), tr("Find by name"))), list_(new RosterList(*model_)),
      battle_(pending.document().state().battle.number) {
    setRole(this, Role::Card);
    setFocusProxy(list_);
    const auto follow = [this] { model_->present(pending_->document().situation(), pending_->document().owed()); };
    follow();
    connect(&pending.document(), &Document::changed, this, follow);
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->setContextMenuPolicy(Qt::CustomContextMenu);

    list_->viewport()->installEventFilter(this);
    find_->installEventFilter(this);

    auto* footer = new FlowLayout(0, 0);
    footer->addWidget(new Button(actions["roster.add"], Button::Shape::Link, tr("+ Add")));
    footer->addWidget(paste_ = new Button(actions["roster.import"], Button::Shape::Link, tr("Paste a list")));
    footer->addWidget(new Button(actions["roster.edit"], Button::Shape::Link, tr("Edit")));
    auto* sheet = new Button(actions["sheet.toggle"], Button::Shape::Link);
    footer->addWidget(sheet);
    connect(actions["sheet.toggle"], &QAction::enabledChanged, sheet, &QWidget::setVisible);

    auto* arrive = new Button(actions["roster.arrive"], Button::Shape::Link, tr("Bring on a reserve"));
    footer->addWidget(arrive);
    connect(actions["roster.arrive"], &QAction::enabledChanged, arrive, &QWidget::setVisible);
    auto* column = makeColumn(
        2, {finding_ = wrapLayout(makeRow(6, {find_, makeKeyCap("/")})), list_, makeRule(), wrapLayout(footer)});
    column->setStretch(1, 1);
    column->setContentsMargins(6, 7, 6, 3);
    setLayout(column);

    connect(model_, &RosterModel::refreshing, this, [this] { following_ = true; });
    connect(model_, &RosterModel::refreshed, this, &RosterPanel::showSelection);
    connect(pending_, &PendingTest::changed, this, &RosterPanel::showSelection);
    connect(&pending.document(), &Document::changed, this, [this] {
        if (const int now = pending_->document().state().battle.number; std::exchange(battle_, now) != now) {
            clearFilter();
        }
    });
    connect(pending_, &PendingTest::begun, this, [this] { list_->scrollTo(list_->currentIndex()); });
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &RosterPanel::takeSelection);
    connect(list_, &QListView::doubleClicked, actions["roster.edit"], &QAction::trigger);
    connect(list_, &QWidget::customContextMenuRequested, this, &RosterPanel::showMenu);
    connect(find_, &QLineEdit::textChanged, this, &RosterPanel::find);
    connect(&pending.document(), &Document::changed, this, &RosterPanel::showWhatIsNeeded);
    showWhatIsNeeded();
}

void RosterPanel::showWhatIsNeeded() {
    constexpr int mostAtAGlance = 16;
    finding_->setVisible(find_->hasFocus() || !find_->text().isEmpty() ||
                         model_->countOf(RosterPlace::Kind::Combatant) > mostAtAGlance);
    paste_->setVisible(pending_->document().state().battle.stage == Stage::SettingUp);
}

void RosterPanel::beginFind() {
    finding_->show();
    find_->setFocus();
    find_->selectAll();
}

void RosterPanel::find(const QString& text) {
    model_->setFilter(text);
    if (const auto best = model_->bestMatch(); best && !text.trimmed().isEmpty()) {
        pending_->select({*best});
    }
}

void RosterPanel::showSelection() {
    following_ = true;
    QItemSelection wanted;
    for (const CombatantId who : pending_->members()) {
        if (const QModelIndex index = model_->indexOf(who); index.isValid()) {
            wanted.select(index, index);
        }
    }
    QItemSelectionModel* selection = list_->selectionModel();
    auto shown = selection->selectedIndexes();
    auto meant = wanted.indexes();
    // Leave a selection that is already right, or Shift would lose the row that it extends from.
    if (!std::ranges::is_permutation(shown, meant)) {
        if (!wanted.isEmpty()) {
            list_->setCurrentIndex(meant.front());
        }
        selection->select(wanted, QItemSelectionModel::ClearAndSelect);
    }
    following_ = false;
}

void RosterPanel::takeSelection() {
    if (following_) {
        return;
    }
    std::vector<CombatantId> members;
    for (const QModelIndex& index : list_->selectionModel()->selectedIndexes()) {
        if (const RosterPlace place = model_->place(index); place.kind == RosterPlace::Kind::Combatant) {
            members.push_back(place.who);
        }
    }
    std::ranges::sort(members);
    members.empty() ? showSelection() : pending_->select(members);
}

bool RosterPanel::clearFilter() {
    const bool any = !find_->text().isEmpty();
    find_->clear();
    showWhatIsNeeded();
    return any;
}

void RosterPanel::takeHeading(const QModelIndex& index, bool twice) {
    const RosterPlace row = model_->place(index);
    if (row.kind == RosterPlace::Kind::Side && twice) {
        Q_EMIT sideOpened(row.side);
    } else if (row.kind == RosterPlace::Kind::Side &&
               std::ranges::none_of(pending_->document().state().roster,
                                    [&](const auto& each) { return each->side == row.side; })) {
        pending_->selectEmptySide(row.side);
    } else if (row.kind == RosterPlace::Kind::Group) {
        const Situation& situation = pending_->document().situation();
        pending_->select(groupOf(situation, *situation.state().combatant(row.who)));
    }
}

void RosterPanel::showMenu(const QPoint& at) {
    const QModelIndex index = list_->indexAt(at);
    if (index.isValid() && model_->place(index).kind == RosterPlace::Kind::Side) {
        Q_EMIT sideOpened(model_->place(index).side);
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    std::vector<const char*> ids{"roster.edit", "roster.page",    "roster.player",    "roster.duplicate",
                                 "roster.hide", "roster.reserve", "roster.elsewhere", "roster.remove",
                                 "group.all",   "roster.add",     "side.add"};
    if (index.isValid() && model_->place(index).kind == RosterPlace::Kind::Group) {
        takeHeading(index, false);
        ids = {"group.rename", "roster.player"};
    }
    for (const char* id : ids) {
        menu->addAction((*actions_)[id]);
    }
    menu->popup(list_->viewport()->mapToGlobal(at));
}

bool RosterPanel::eventFilter(QObject* watched, QEvent* event) {
    if (const bool twice = event->type() == QEvent::MouseButtonDblClick;
        watched == list_->viewport() && (twice || event->type() == QEvent::MouseButtonPress)) {
        const auto& click = *dynamic_cast<QMouseEvent*>(event);
        if (const QModelIndex index = list_->indexAt(click.pos());
            index.isValid() && model_->place(index).kind != RosterPlace::Kind::Combatant &&
            click.button() == Qt::LeftButton) {
            takeHeading(index, twice);
            return true;
        }
    }
    if (watched != find_ || event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto& pressed = *dynamic_cast<QKeyEvent*>(event);
    const int key = pressed.key();
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        return QApplication::sendEvent(list_, event);
    }
    if (key == Qt::Key_Escape || (isEnter(pressed) && model_->bestMatch())) {
        find_->clear();
        list_->setFocus();
        showWhatIsNeeded();
        list_->scrollTo(list_->currentIndex());
    }
    // With no match, Enter stays here: Space must not then roll for whoever was chosen before.
    return key == Qt::Key_Escape || isEnter(pressed);
}

} // namespace standfast::ui
