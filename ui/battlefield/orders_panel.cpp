#include "ui/battlefield/orders_panel.h"

#include "campaign/queries/ground.h"
#include "campaign/queries/participation.h"
#include "campaign/queries/programmed.h"
#include "narration/entry_text.h"
#include "narration/result_text.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/widget_factory.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>

namespace standfast::ui {

SideId sideWithOrders(const Situation& situation) {
    for (const Side& side : situation.state().sides) {
        if (playsOnGround(situation, side.id) && !standingOrdersOf(situation, side.id).empty()) {
            return side.id;
        }
    }
    return {};
}

OrdersPanel::OrdersPanel(Document& document, const Actions& actions)
    : document_(&document), carryOut_(actions["solo.move"]), plan_(new Label({}, Role::Title)),
      why_(new Label({}, Role::Muted)), list_(new QGridLayout) {
    setRole(this, Role::Card);
    setAccessibleName(tr("His orders"));
    setFocusPolicy(Qt::ClickFocus);
    list_->setContentsMargins(0, 2, 4, 0);
    list_->setHorizontalSpacing(10);
    list_->setVerticalSpacing(9);
    list_->setColumnStretch(1, 1);
    auto* rows = makeColumn(0, {wrapLayout(list_)});
    rows->addStretch(1);
    auto* foot =
        makeRow(12, {new Button(carryOut_, Button::Shape::Primary, tr("Carry out"), true),
                     new Label(tr("Untick whatever is out of range on your table, or change a target."), Role::Small),
                     makeButton(tr("Later"), Button::Shape::Link, [this] { Q_EMIT left(); })});
    foot->setStretch(1, 1);
    auto* column =
        makeColumn(6, {plan_, why_, makeRule(), makeScroller(wrapLayout(rows)), makeRule(), wrapLayout(foot)});
    column->setStretch(3, 1);
    column->setContentsMargins(16, 10, 16, 10);
    setLayout(column);
    connect(document_, &Document::changed, this, &OrdersPanel::follow);
    follow();
}

std::map<CombatantId, Order> OrdersPanel::orders() const {
    std::map<CombatantId, Order> orders;
    for (const auto& [who, row] : rows_) {
        Order& order = orders[who] = row.given;
        const Combatant* target =
            row.target != order.target && row.target ? document_->state().find(*row.target) : nullptr;
        if (target != nullptr && order.attack != Attack::Fire &&
            target->thisBattle.position) { // A charge goes where its target is.
            const Sector there = target->thisBattle.position->sector;
            order.to = order.from && order.from->sector == there ? order.from : Position{there, Lean::Back};
        }
        order.to = row.moves ? order.to : order.from;
        order.target = row.attacks ? row.target : std::nullopt;
        order.attack = row.attacks ? order.attack : Attack::None;
    }
    return orders;
}

void OrdersPanel::follow() {
    side_ = sideWithOrders(document_->situation());
    std::map<CombatantId, Row> rows;
    for (const auto& [who, order] : standingOrdersOf(document_->situation(), side_)) {
        const auto known = rows_.find(who);
        rows[who] = known != rows_.end() && known->second.given == order ? known->second
                                                                         : Row{.given = order, .target = order.target};
    }
    if (!std::exchange(rows_, std::move(rows)).empty() || !rows_.empty()) {
        rebuild();
    }
}

std::vector<TestResult> OrdersPanel::resultsOfTurn() const {
    const State& state = document_->state();
    const History history = document_->history();
    std::vector<TestResult> results;
    for (const EntryId id : document_->orReport(history.find({.telling = Telling::AsCorrected,
                                                              .battle = state.battle.number,
                                                              .turn = state.turn.number,
                                                              .kinds = {EntryKind::Test}}))) {
        if (Entry entry = document_->orReport(history.entry(id, Telling::AsCorrected));
            !entry.headline.replaced && isProgrammedMove(entry) && entry.requests.front().of.side == side_) {
            entry.results.front().has(Tag::March) ? results.clear()
                                                  : void(std::ranges::move(entry.results, std::back_inserter(results)));
        }
    }
    return results;
}

QWidget* OrdersPanel::makeChoices(CombatantId who, Row& row) {
    const auto tick = [&](const QString& text, bool Row::* part) {
        auto* box = new QCheckBox(text);
        box->setAccessibleName(toQString(document_->state().combatant(who)->name) + ": " + text);
        box->setChecked(row.*part);
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QCheckBox::toggled, this, [this, who, part](bool on) {
            rows_.at(who).*part = on;
            Q_EMIT edited();
        });
        return box;
    };
    auto* line = makeRow(8);
    if (row.given.to != row.given.from) {
        line->addWidget(tick(tr("Move"), &Row::moves));
    }
    if (row.given.target) {
        attacks_.push_back(tick(toQString(capitalised(shownText(row.given.attack))), &Row::attacks));
        QComboBox* targets = makeList(tr("Target of %1").arg(toQString(document_->state().combatant(who)->name)));
        for (const auto& each : document_->state().roster) {
            if (each->side != side_ && each->isPresent() && !each->hidden &&
                (each->id == row.target || !isGone(document_->situation(), *each))) {
                targets->addItem(toQString(each->name), static_cast<int>(each->id));
            }
        }
        targets->setCurrentIndex(targets->findData(static_cast<int>(row.target.value_or(CombatantId{}))));
        targets->setMinimumWidth(scaled(170));
        connect(targets, &QComboBox::currentIndexChanged, this, [this, who, targets] {
            rows_.at(who).target = CombatantId{targets->currentData().toInt()};
            Q_EMIT edited();
        });
        line->addWidget(attacks_.back());
        line->addWidget(targets);
        if (constexpr std::size_t digits = 9; attacks_.size() <= digits) {
            line->addWidget(makeKeyCap(QString::number(attacks_.size())), 0, Qt::AlignVCenter);
        }
    }
    line->addStretch(1);
    return wrapLayout(line);
}

void OrdersPanel::rebuild() {
    attacks_.clear();
    for (QWidget* each : list_->parentWidget()->findChildren<QWidget*>()) {
        each->disconnect(this);
    }
    clearLayout(list_);
    std::map<CombatantId, std::vector<TestResult>> byUnit;
    std::vector<std::string> news;
    std::vector<std::string> blinds;
    for (const TestResult& each : rows_.empty() ? std::vector<TestResult>() : resultsOfTurn()) {
        if (each.has(Tag::Plan)) {
            plan_->setText(breakable(toQString(each.text)));
            news = {each.instruction};
            std::ranges::transform(each.breakdowns, std::back_inserter(news), [](const RollBreakdown& roll) {
                return roll.table + ", " + rollInWords(roll) + ".";
            });
        } else if (each.who) {
            byUnit[*each.who].push_back(each);
        } else if (!news.empty()) {
            blinds.push_back(each.text + ".");
        }
    }
    why_->showText(toQString(join(news, " ")));
    if (!blinds.empty()) {
        addRow(translate("Blinds"), new Label(toQString(join(blinds, "\n"))));
    }
    for (auto& [who, row] : rows_) {
        if (document_->state().combatant(who)->hidden && !row.given.target) {
            continue; // The player is not to know where it is.
        }
        auto* words = makeColumn(2);
        for (const TestResult& each : byUnit[who]) {
            if (!each.givesOrder()) {
                words->addWidget(new Label(
                    toQString(join({each.text, detailOf(each), row.given.to == row.given.from ? each.instruction : ""},
                                   " · ")),
                    Role::Small));
                continue;
            }
            auto* order = new Label(toQString(each.instruction));
            connect(this, &OrdersPanel::edited, order, [this, order, unit = who, given = order->text()] {
                const auto now = rows_.find(unit);
                order->setText(now == rows_.end() || now->second.target == now->second.given.target
                                   ? given
                                   : tr("You have changed its target."));
            });
            words->insertWidget(0, order);
        }
        words->addWidget(makeChoices(who, row));
        addRow(document_->state().combatant(who)->name, wrapLayout(words));
    }
    std::erase_if(byUnit, [this](const auto& each) { return rows_.contains(each.first); });
    listThoseWithNoOrder(byUnit);
}

void OrdersPanel::addRow(const std::string& name, QWidget* content) {
    const int row = list_->count() / 2;
    list_->addWidget(new Label(toQString(shortened(name, 24)), Role::Bold), row, 0, Qt::AlignTop);
    list_->addWidget(content, row, 1);
}

void OrdersPanel::listThoseWithNoOrder(const std::map<CombatantId, std::vector<TestResult>>& byUnit) {
    for (const auto& [who, results] : byUnit) {
        const Combatant* unit = document_->state().find(who);
        if (unit == nullptr || unit->side != side_ || unit->hidden) {
            continue;
        }
        std::vector<std::string> lines;
        std::ranges::transform(results, std::back_inserter(lines), [](const TestResult& each) {
            return join({each.text, detailOf(each), each.instruction}, " · ");
        });
        addRow(unit->name, new Label(toQString(join(lines, "\n"))));
    }
}

void OrdersPanel::keyPressEvent(QKeyEvent* event) {
    if (const int digit = plainKeyOf(*event).toInt(); digit > 0 && digit <= std::ssize(attacks_)) {
        attacks_[digit - 1]->toggle();
    } else if (isEnter(*event) && event->modifiers() != Qt::ControlModifier) {
        carryOut_->trigger();
    } else if (event->key() == Qt::Key_Escape) {
        Q_EMIT left();
    } else {
        QFrame::keyPressEvent(event);
    }
}

} // namespace standfast::ui
