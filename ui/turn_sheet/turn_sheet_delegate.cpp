#include "ui/turn_sheet/turn_sheet_delegate.h"

#include "base/text.h"
#include "narration/roster_summary.h"
#include "ui/theme/painting.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"
#include "ui/turn_sheet/turn_sheet_model.h"

#include <QPainter>
#include <algorithm>

namespace standfast::ui {

namespace {

void paintHeading(QPainter& painter, QRect line, const TurnSheet& sheet, const Body& body) {
    const Colours& colours = Colours::current();
    const bool isSide = body.level() == Level::Side;
    const QString name = toQString(sheet.situation().state().nameOf(body));
    const QString rest = toQString(sheet.headingOf(body)).mid(name.size());
    line.adjust(isSide ? 0 : scaled(22), scaled(3), 0, 0);
    line.setLeft(line.left() + 2 +
                 paintText(painter, line, isSide ? name.toUpper() : name, fontOf(12, true),
                           isSide ? colours.link : colours.muted));
    line.setLeft(line.left() + scaled(10) + paintText(painter, line, rest, fontOf(12), colours.muted));
    if (sheet.isDeployment() && sheet.situation().state().playerOf(body).empty()) {
        paintText(painter, line, TurnSheetModel::tr("+ player"), fontOf(12), colours.link);
    }
}

/// A card that has been drawn for it says that it has moved.
bool hasHadItsCard(const State& state, const TurnRow& row) {
    return state.turn.order.mode == TurnOrder::Mode::Cards &&
           std::ranges::any_of(state.turn.draws, [&](const Draw& card) {
               return card.who == row.who || (!card.group.empty() && Body{card.side, card.group} == row.under);
           });
}

void paintName(QPainter& painter, QRect line, const TurnSheet& sheet, const TurnRow& row) {
    const Colours& colours = Colours::current();
    const Combatant& combatant = *sheet.situation().find(row.who.value_or(CombatantId{}));
    const RosterSummary summary = rosterSummaryOf(sheet.situation(), combatant);
    paintText(painter, QRect(line.topLeft(), QSize(scaled(17), line.height())), QString::number(row.number), fontOf(11),
              colours.muted, Qt::AlignRight);
    line.setLeft(line.left() + scaled(23));
    if (summary.strength) {
        const QString left = QString("%1/%2").arg(summary.strength->first).arg(summary.strength->second);
        line.setRight(line.right() - scaled(6) -
                      std::max(scaled(32), paintText(painter, line, left, fontOf(12), colours.muted, Qt::AlignRight)));
    }
    const TonedText moved{hasHadItsCard(sheet.situation().state(), row) ? translate("moved") : ""};
    QFont font = fontOf(14);
    font.setItalic(combatant.hidden);
    const QString name = toQString(combatant.name);
    QColor colour = summary.gone || !combatant.isPresent() ? colours.muted : colours.text;
    if (const TonedText badge = summary.badge.value_or(moved); !badge.text.empty() && !sheet.isDeployment()) {
        // Where the badge would crush the name, the name takes its colour instead.
        const int room = line.width() - textWidth(toQString(badge.text), fontOf(11)) - scaled(20);
        if (3 * room >= 2 * textWidth(name, font)) {
            line.setRight(line.right() - scaled(4) -
                          paintBadge(painter, line, toQString(badge.text), fontOf(11), colours.of(badge.tone)));
        } else if (badge.tone != Tone::Neutral) {
            colour = colours.of(badge.tone);
        }
    }
    paintText(painter, line, fittedName(name, font, line.width()), font, colour);
}

void paintCell(QPainter& painter, const QRect& line, const TurnCell& cell) {
    const Colours& colours = Colours::current();
    if (cell.tick) {
        const QRectF box(line.left() + 2, line.center().y() - scaled(7), scaled(16), scaled(16));
        paintBox(painter, box, 4, *cell.tick ? colours.primary : colours.card, *cell.tick ? QColor() : colours.muted);
        if (*cell.tick) {
            paintTick(painter, box, Qt::white);
        }
        return;
    }
    const QColor plain = cell.faint ? colours.muted : colours.text;
    const QString text = toQString(cell.text);
    const bool fits = textWidth(text, fontOf(13, !cell.actions.empty())) <= line.width();
    paintText(painter, line, text, fits ? fontOf(13, !cell.actions.empty()) : fontOf(12),
              cell.tone == Tone::Neutral ? plain : colours.of(cell.tone));
}

} // namespace

void TurnSheetDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& at) const {
    const Colours& colours = Colours::current();
    const TurnSheet& sheet = model_->sheet();
    const TurnRow& row = model_->rowAt(at);
    const QRect area = option.rect;
    const QRect line = area.adjusted(scaled(6), 0, -scaled(4), 0);
    painter->fillRect(area, row.who && at.row() == view_->currentIndex().row() ? colours.chosen : colours.card);
    painter->fillRect(QRect(area.bottomLeft(), area.bottomRight()), colours.line);
    if (!row.who) {
        paintHeading(*painter, line, sheet, row.under);
        return;
    }
    const TurnCell cell = sheet.cellAt(*row.who, model_->columnAt(at));
    if (!cell.applies) {
        painter->fillRect(area.adjusted(0, 0, 0, -1), colours.field);
    }
    if (at.column() > 0) {
        painter->fillRect(QRect(area.topLeft(), area.bottomLeft()), colours.line);
    }
    if (at == view_->currentIndex()) {
        paintBox(*painter, area, 3, colours.card, colours.link);
        paintBox(*painter, area.adjusted(1, 1, -1, -1), 2, {}, colours.link);
    }
    if (const QString typed = model_->typingAt(at); !typed.isEmpty()) {
        const int width = paintText(*painter, line, typed, fontOf(14, true), colours.text);
        painter->fillRect(line.left() + width + 1, line.top() + scaled(5), 1, line.height() - scaled(10), colours.text);
    } else if (at.column() == 0) {
        paintName(*painter, line, sheet, row);
    } else {
        paintCell(*painter, line, cell);
    }
}

} // namespace standfast::ui
