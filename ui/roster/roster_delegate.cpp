#include "ui/roster/roster_delegate.h"

#include "ui/roster/roster_model.h"
#include "ui/theme/painting.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/role.h"
#include "ui/theme/theme.h"
#include "ui/widgets/actions.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyle>

#include <algorithm>

namespace standfast::ui {
namespace {

constexpr int sideHeight = 24;
constexpr int groupHeight = 15;

/// Drops whole parts from the end of a line until it fits. The tooltip has them all.
QString fitted(const QString& line, const QFont& font, int width) {
    QStringList parts = line.split(" · ");
    while (parts.size() > 1 && textWidth(parts.join(" · "), font) > width) {
        parts.removeLast();
    }
    return parts.join(" · ");
}

void paintSide(QPainter& painter, const QRect& area, const RosterRow& row) {
    const Colours& colours = Colours::current();
    QRect line = area.adjusted(scaled(6), scaled(4), -scaled(6), 0);
    if (row.owing > 0) {
        line.setRight(line.right() - scaled(8) -
                      paintText(painter, line, RosterDelegate::tr("%1 owed").arg(row.owing), fontOf(12), colours.bad,
                                Qt::AlignRight));
    }
    int notesWidth = 0;
    for (const TonedText& note : row.notes) {
        notesWidth += textWidth(toQString(note.text), fontOf(12, note.tone == Tone::Bad)) + scaled(8);
    }
    const auto put = [&](const QString& text, const QFont& font, const QColor& colour, int most) {
        line.setLeft(line.left() + scaled(8) +
                     paintText(painter, QRect(line.topLeft(), QSize(most, line.height())), text, font, colour));
    };
    put(toQString(row.name).toUpper(), fontOf(12, true), row.moving ? colours.link : colours.muted,
        std::max(line.width() * 2 / 5, line.width() - notesWidth));
    if (const QString moving = RosterDelegate::tr("to move");
        row.moving && textWidth(moving, fontOf(12)) + scaled(8) + notesWidth < line.width()) {
        put(moving, fontOf(12), colours.link, line.width());
    }
    for (const TonedText& note : row.notes) {
        const QFont font = fontOf(12, note.tone == Tone::Bad);
        const bool vital = &note == &row.notes.front() || note.tone == Tone::Bad; // The tooltip has the rest.
        if (line.width() > (vital ? scaled(24) : textWidth(toQString(note.text), font))) {
            put(toQString(note.text), font, colours.of(note.tone), line.width());
        }
    }
}

void paintGroup(QPainter& painter, const QRect& area, const RosterRow& row) {
    const Colours& colours = Colours::current();
    QRect line = area.adjusted(scaled(20), 0, -scaled(6), 0);
    line.setLeft(line.left() + scaled(6) +
                 paintText(painter, line, toQString(row.name), fontOf(12, true), colours.muted));
    painter.fillRect(line.left(), line.center().y() + 1, std::max(0, line.width()), 1, colours.line);
}

/// The name, and from the right what it owes or else did, and its badge. Gives what it did, if that found no room.
QString paintFirstLine(QPainter& painter, QRect line, const RosterRow& row, QFont font) {
    const RosterSummary& summary = row.summary;
    const Colours& colours = Colours::current();
    font.setItalic(row.hidden);
    const int room = line.width() - std::min(line.width() / 2, textWidth(toQString(row.name), font) + scaled(8));
    const int least = line.right() - room;
    const auto rest = [&] { return QRect(QPoint(least, line.top()), line.bottomRight()); };
    QString action =
        summary.badge && summary.badge->text == summary.action.text ? QString() : toQString(summary.action.text);
    const int badge = summary.badge ? textWidth(toQString(summary.badge->text), fontOf(11)) + scaled(20) : 0;
    if (!summary.owes.empty()) {
        line.setRight(line.right() - scaled(6) -
                      paintText(painter, rest(), RosterDelegate::tr("owes %1").arg(toQString(summary.owes)), fontOf(12),
                                colours.bad, Qt::AlignRight));
    } else if (!action.isEmpty() && textWidth(action, fontOf(12)) + badge <= room) {
        line.setRight(line.right() - scaled(6) -
                      paintText(painter, rest(), std::exchange(action, {}), fontOf(12), colours.of(summary.action.tone),
                                Qt::AlignRight));
    }
    if (summary.badge) {
        line.setRight(
            line.right() - scaled(6) -
            paintBadge(painter, line, toQString(summary.badge->text), fontOf(11), colours.of(summary.badge->tone)));
    }
    paintText(painter, line, fittedName(toQString(row.name), font, line.width()), font,
              summary.gone ? colours.muted : colours.text);
    return action;
}

void paintSecondLine(QPainter& painter, QRect line, const RosterRow& row, const QString& action, const QFont& font) {
    const RosterSummary& summary = row.summary;
    const Colours& colours = Colours::current();
    if (summary.strength) {
        const int width = std::min(scaled(36), line.width() / 6);
        paintGauge(painter, QRectF(line.right() + 1 - width, line.center().y() - scaled(1), width, scaled(5)),
                   summary.strength->first, summary.strength->second);
        line.setRight(line.right() - width - scaled(6));
    }
    if (!row.change.empty()) {
        paintText(painter, line, toQString(row.change), fontOf(12, true), colours.link);
        return;
    }
    if (!action.isEmpty()) {
        line.setLeft(line.left() + scaled(8) + paintText(painter, line, action, font, colours.of(summary.action.tone)));
    }
    // The player's own notes come before all but the first two parts of the rules' line.
    QString words = toQString(summary.line).section(" · ", 0, row.remarks.empty() ? -1 : 1);
    words = fitted((row.hidden ? RosterDelegate::tr("hidden") + " · " : QString()) + words, font, line.width());
    line.setLeft(line.left() + scaled(8) + paintText(painter, line, words, font, colours.muted));
    if (line.width() > scaled(24)) {
        QFont slanted = font;
        slanted.setItalic(true);
        paintText(painter, line, toQString(row.remarks), slanted, colours.muted);
    }
}

void paintCombatant(QPainter& painter, const QRect& area, const RosterRow& row, bool chosen) {
    const RosterSummary& summary = row.summary;
    const Colours& colours = Colours::current();
    const bool tight = area.height() < scaled(34);
    const int first = scaled(tight ? 15 : 18);
    const int second = scaled(tight ? 13 : 15);
    const QRect top(area.left() + scaled(20), area.top() + ((area.height() - first - second) / 2),
                    area.width() - scaled(26), first);
    const QRectF gutter(area.left() + scaled(3), top.center().y() - scaled(6), scaled(14), scaled(14));
    if (!summary.owes.empty()) {
        paintBox(painter, gutter.adjusted(scaled(3), scaled(3), -scaled(3), -scaled(3)), scaled(4), colours.bad);
    } else if (summary.tested) {
        paintTick(painter, gutter, colours.muted);
    }
    const QString action = paintFirstLine(painter, top, row, fontOf(tight ? 13 : 14, chosen));
    paintSecondLine(painter, {top.left(), top.bottom() + 1, top.width(), second}, row, action, fontOf(tight ? 11 : 12));
}

} // namespace

QSize RosterDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const {
    using Kind = RosterPlace::Kind;
    const Kind kind = model_->place(index).kind;
    if (kind != Kind::Combatant) {
        return {0, scaled(kind == Kind::Side ? sideHeight : groupHeight)};
    }
    const int room = list_->viewport()->height() - (model_->countOf(Kind::Side) * scaled(sideHeight)) -
                     (model_->countOf(Kind::Group) * scaled(groupHeight));
    const int share = room / std::max(1, model_->countOf(kind));
    // A list that is bound to scroll a good way gains little by being tight.
    return {0, share < scaled(22) ? scaled(35) : std::clamp(share, scaled(31), scaled(42))};
}

void RosterDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Colours& colours = Colours::current();
    const RosterRow& row = model_->row(index);
    const bool chosen = option.state.testFlag(QStyle::State_Selected) || !row.change.empty();
    if (const RosterPlace::Kind kind = model_->place(index).kind; kind != RosterPlace::Kind::Combatant) {
        (kind == RosterPlace::Kind::Side ? paintSide : paintGroup)(*painter, option.rect, row);
        return;
    }
    if (chosen || option.state.testFlag(QStyle::State_MouseOver)) {
        paintBox(*painter, option.rect, 6, chosen ? colours.chosen : colours.field);
    }
    paintCombatant(*painter, option.rect, row, chosen);
}

RosterList::RosterList(RosterModel& model) {
    setAccessibleName(RosterDelegate::tr("Roster"));
    setRole(this, Role::Plain);
    QListView::setModel(&model);
    setItemDelegate(new RosterDelegate(model, this));
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);
    setMinimumHeight(40);
}

void RosterList::resizeEvent(QResizeEvent* event) {
    if (event->size().height() != event->oldSize().height()) {
        scheduleDelayedItemsLayout();
    }
    QListView::resizeEvent(event);
}

void RosterList::dataChanged(const QModelIndex& first, const QModelIndex& last, const QList<int>& roles) {
    // A list would lay out every row again.
    QAbstractItemView::dataChanged(first, last, roles); // NOLINT(bugprone-parent-virtual-call)
}

void RosterList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Home && event->modifiers() == Qt::NoModifier) { // Qt stops at the first heading.
        int row = 0;
        while (row < model()->rowCount() && !model()->index(row, 0).flags().testFlag(Qt::ItemIsSelectable)) {
            ++row;
        }
        setCurrentIndex(model()->index(row, 0));
        scrollToTop();
        return;
    }
    plainKeyOf(*event).isEmpty() ? QListView::keyPressEvent(event) : event->ignore();
}

} // namespace standfast::ui
