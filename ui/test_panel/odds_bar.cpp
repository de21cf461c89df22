#include "ui/test_panel/odds_bar.h"

#include "base/messages.h"
#include "ui/theme/painting.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"

#include <QPaintEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace standfast::ui {

OddsBar::OddsBar() {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setAccessibleName(tr("Odds"));
}

void OddsBar::showChances(const std::vector<Chance>& chances, bool estimated) {
    estimated_ = estimated;
    chances_ = chances;
    counts_.clear();
    // Good outcomes on the left, bad on the right, whatever order the table has them in.
    const auto place = [](const Chance& chance) {
        return chance.tone == Tone::Neutral ? 3 : 2 * static_cast<int>(chance.tone);
    };
    std::ranges::stable_sort(chances_, {}, place);
    QStringList lines;
    for (const Chance& chance : chances_) {
        lines << toQString(join({chance.brief, shareOf(chance), estimated ? "" : "(" + chance.fraction + ")"}, " "));
    }
    present(lines);
}

void OddsBar::showCounts(const std::vector<double>& shares, Tone tone, int least, Shares place) {
    place_ = place;
    least_ = least;
    chances_.clear();
    counts_ = shares;
    tone_ = tone;
    QStringList lines;
    for (std::size_t count = 0; count < shares.size(); ++count) {
        if (shares[count] >= 0.005) {
            lines << QString("%1: %2").arg(least + static_cast<int>(count)).arg(toQString(percent(shares[count])));
        }
    }
    present(lines);
}

std::string OddsBar::shareOf(const Chance& chance) const {
    return estimated_ ? estimatedPercent(chance.share) : percent(chance.share);
}

QColor OddsBar::colourOf(const Chance& chance) const {
    // Neighbours of one tone take different shades.
    const auto earlier = static_cast<int>(
        std::count_if(chances_.data(), &chance, [&](const Chance& each) { return each.tone == chance.tone; }));
    const QColor colour = Colours::current().of(chance.tone);
    return colour.darker(100 + ((earlier % 3) * (colour.lightness() > 128 ? 18 : 32)));
}

std::vector<Legend::Item> OddsBar::legend() const {
    std::vector<Legend::Item> items;
    items.reserve(chances_.size());
    for (const Chance& chance : chances_) {
        items.push_back({colourOf(chance), toQString(chance.brief + " " + shareOf(chance))});
    }
    return items;
}

void OddsBar::present(const QStringList& lines) {
    setToolTip(asTip(lines.join('\n')));
    setAccessibleDescription(lines.join(", "));
    if (sizeHint().height() != height()) {
        updateGeometry();
    }
    update();
}

QSize OddsBar::sizeHint() const {
    const int chart = place_ == Shares::Above ? 50 : 34;
    return {0, scaled(counts_.empty() ? 28 : chart)};
}

void OddsBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    counts_.empty() ? paintChances(painter) : paintCounts(painter);
}

void OddsBar::paintChances(QPainter& painter) const {
    const Colours& colours = Colours::current();
    const QFont font = fontOf(12, true);
    constexpr double sliver = 6; // The least likely outcome must still show.
    const double room = width() + 2 - (sliver * static_cast<double>(chances_.size()));
    double left = 0;
    for (const Chance& chance : chances_) {
        const QRectF part(left, 0, sliver + (room * chance.share) - 2, height());
        left = part.right() + 2;
        paintBox(painter, part, 4, colourOf(chance));
        const QString share = toQString(shareOf(chance));
        for (const QString& text : {QString(toQString(chance.brief) + "  " + share),
                                    QString(toQString(chance.label) + "  " + share), share}) {
            if (textWidth(text, font) + scaled(6) <= part.width()) {
                paintText(painter, part.toRect(), text, font, colours.onTone, Qt::AlignHCenter);
                break;
            }
        }
    }
}

void OddsBar::paintCounts(QPainter& painter) const {
    const Colours& colours = Colours::current();
    const QFont font = fontOf(11);
    const int textHeight = scaled(14);
    const double step = width() / static_cast<double>(counts_.size());
    const double tallest = std::ranges::max(counts_);
    const bool above = place_ == Shares::Above;
    const int room = height() - (above ? 2 * textHeight : textHeight);
    const std::size_t labelEvery = step >= scaled(20) ? 1 : static_cast<std::size_t>(5 * std::ceil(scaled(6) / step));
    for (std::size_t count = 0; count < counts_.size(); ++count) {
        const double x = step * static_cast<double>(count);
        const double tall = std::max(1.0, room * counts_[count] / tallest);
        const QRectF column(x + 1, height() - textHeight - tall, std::max(1.0, step - 2), tall);
        const QColor fill = tone_ == Tone::Neutral ? colours.primary : colours.of(tone_);
        paintBox(painter, column, 2, counts_[count] > 0 ? fill : colours.line);
        const QRect slot(qRound(x), 0, std::max(qRound(step), scaled(20)), textHeight);
        const QString number = QString::number(least_ + static_cast<int>(count));
        const QString share = toQString(percent(counts_[count]));
        if (count % labelEvery == 0) {
            paintText(painter, slot.translated(std::min(0, width() - slot.right()), height() - textHeight),
                      !above && step >= scaled(48) ? tr("%1: %2").arg(number, share) : number, font, colours.muted,
                      labelEvery == 1 ? Qt::AlignHCenter : Qt::AlignLeft);
        }
        if (above && step >= scaled(34) && counts_[count] > 0) {
            paintText(painter, slot.translated(0, qRound(column.top()) - textHeight), share, font, colours.text,
                      Qt::AlignHCenter);
        }
    }
}

} // namespace standfast::ui
