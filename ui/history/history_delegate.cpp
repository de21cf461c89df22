#include "ui/history/history_delegate.h"

#include "ui/history/history_model.h"
#include "ui/theme/painting.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"

#include <QPainter>
#include <QStyle>

#include <algorithm>

namespace standfast::ui {
namespace {

/// As many whole words as fit in `width`, and the rest.
std::pair<QString, QString> splitToFit(const QString& text, const QFont& font, int width) {

    qsizetype end = text.size();
    while (textWidth(text.left(end), font) > width && text.lastIndexOf(' ', end - 1) > 0) {
        end = text.lastIndexOf(' ', end - 1);
    }
    return {text.left(end), text.mid(end).trimmed()};
}

void paintTurn(QPainter& painter, QRect area, const Headline& turn) {
    const Colours& colours = Colours::current();
    area.setTop(area.top() + scaled(12));
    area.setLeft(area.left() + scaled(8) +
                 paintText(painter, area, toQString(turn.text).toUpper(), fontOf(12, true), colours.muted));
    if (!turn.detail.empty()) {
        area.setRight(area.right() - scaled(8) -
                      paintText(painter, area, toQString(turn.detail), fontOf(12), colours.caution, Qt::AlignRight));
    }
    painter.fillRect(area.left(), area.center().y() + 1, std::max(0, area.width()), 1, colours.line);
}

} // namespace

int HistoryDelegate::rowHeight() {
    return scaled(44);
}

void HistoryDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Colours& colours = Colours::current();
    const Headline entry = model_->headline(index);
    if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)) {
        paintBox(*painter, option.rect, 6,
                 option.state.testFlag(QStyle::State_Selected) ? colours.chosen : colours.field);
    }
    const QRect area = option.rect.adjusted(scaled(5), scaled(3), -scaled(4), -scaled(4));
    if (entry.kind == EntryKind::Turn && !entry.undone) {
        paintTurn(*painter, area, entry);
        return;
    }
    const bool struck = entry.undone || entry.replaced;
    const bool quiet =
        struck || (entry.tone == Tone::Neutral && entry.kind != EntryKind::Step && entry.kind != EntryKind::Roll);
    const QRect stripe(area.left(), area.top() + 2, scaled(4), area.height() - 2);
    for (const QRect& part :
         {stripe.adjusted(1, 0, -1, 0), stripe.adjusted(0, 1, 0, -1)}) { // Quicker than smooth ends.
        painter->fillRect(part, quiet ? colours.line : colours.of(entry.tone));
    }

    QFont font = fontOf(14);
    font.setStrikeOut(struck);
    const QColor ink = struck ? colours.muted : colours.text;
    const QRect first(area.left() + scaled(13), area.top(), area.width() - scaled(13), scaled(20));
    QRect second(first.left(), first.bottom() + 1, first.width(), scaled(17));
    const auto [fits, rest] = splitToFit(toQString(entry.text).left(200).simplified(), font, first.width());
    paintText(*painter, first, fits, font, ink);
    if (!rest.isEmpty()) {
        second.setLeft(second.left() + scaled(8) + paintText(*painter, second, rest, font, ink));
    }
    QStringList detail{entry.undone ? tr("Undone") : QString(),
                       entry.replaced && !entry.undone ? tr("No longer counts") : QString(),
                       entry.secret ? tr("Secret") : QString(),
                       entry.standing == Standing::Outdated && !entry.replaced ? tr("Outdated") : QString(),
                       model_->isScattered() || entry.about != 0
                           ? tr("Battle %1, turn %2").arg(entry.battle).arg(entry.turn)
                           : QString(),
                       toQString(entry.detail)};
    detail.removeAll(QString());
    if (second.width() > scaled(40)) {
        paintText(*painter, second, detail.join(" · "), fontOf(12), colours.muted);
    }
}

} // namespace standfast::ui
