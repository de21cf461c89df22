#include "ui/plan/plan_painting.h"

#include "base/lookup.h"
#include "base/max_number.h"
#include "base/side_colours.h"
#include "battlefield/geometry.h"
#include "ui/theme/painting.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>

namespace standfast::ui {
namespace {

bool isNight() {
    return Colours::current().page.lightness() < 128;
}

QFont fontFor(qreal height, bool bold = false) {
    QFont font = fontOf(1, bold);
    font.setPixelSize(std::max(6, qRound(height)));
    return font;
}

QColor fillOf(Ground ground) {
    constexpr std::array<QRgb, 3> byDay{0xEEEDD8, 0xD3E3BF, 0xDEDAD3};
    constexpr std::array<QRgb, 3> byNight{0x2A302A, 0x233A2B, 0x37383D};
    return (isNight() ? byNight : byDay).at(static_cast<std::size_t>(ground));
}

/// Trees for soft cover, and courses of stone for hard.
void paintTexture(QPainter& painter, const QRectF& area, Ground ground, qreal unit) {
    const QColor ink = isNight() ? fillOf(ground).lighter(128) : fillOf(ground).darker(110);
    const qreal across = unit * (ground == Ground::Soft ? 1.5 : 1.3);
    const qreal down = unit * (ground == Ground::Soft ? 1.15 : 0.62);
    const qreal top = area.top() + (unit * 1.05);
    painter.save();
    painter.setClipRect(area, Qt::IntersectClip);
    painter.setPen(ground == Ground::Soft ? QPen(Qt::NoPen) : QPen(ink, 1));
    painter.setBrush(ground == Ground::Soft ? QBrush(ink) : QBrush());
    for (int row = 0; top + (row * down) < area.bottom(); ++row) {
        for (int column = -1; column * across < area.width(); ++column) {
            const QPointF corner(area.left() + ((column + (row % 2 * 0.5)) * across), top + (row * down));
            if (ground == Ground::Hard) {
                painter.drawRect(QRectF(corner, QSizeF(across, down)));
                continue;
            }
            const QPointF middle = corner + QPointF(across / 2, down / 2);
            for (const QPointF offset : {QPointF(-0.2, 0.08), QPointF(0.2, 0.08), QPointF(0, -0.14)}) {
                painter.drawEllipse(middle + (offset * unit), unit * 0.24, unit * 0.24);
            }
        }
    }
    painter.restore();
}

/// A pennant in its holder's colour, with its points. Gives the width that it took.
qreal paintObjective(QPainter& painter, const QRectF& heading, const BattlePlan::Place& place) {
    const qreal size = heading.height() * 0.84;
    const QString points = QString::number(place.points);
    const QFont font = fontFor(size * 0.74, true);
    const qreal width = textWidth(points, font) + (size * 0.85);
    const QRectF flag(heading.right() - width, heading.center().y() - (size / 2), width, size);
    const QPolygonF shape{{flag.topLeft(), flag.topRight(), QPointF(flag.right() - (size * 0.3), flag.center().y()),
                           flag.bottomRight(), flag.bottomLeft()}};
    const QColor held = place.flag ? QColor(toQString(*place.flag)) : Colours::current().card;
    painter.setPen(QPen(place.flag ? held.lighter(isNight() ? 150 : 100) : Colours::current().muted, 1));
    painter.setBrush(held);
    painter.drawPolygon(shape);
    painter.setFont(font);
    painter.setPen(place.flag ? Qt::white : Colours::current().text);
    painter.drawText(flag.adjusted(0, 0, -size * 0.3, 0), Qt::AlignCenter, points);
    return width;
}

void paintPlace(QPainter& painter, const QRectF& area, const BattlePlan::Place& place, qreal unit) {
    painter.fillRect(area, fillOf(place.ground));
    if (place.ground != Ground::Open) {
        paintTexture(painter, area, place.ground, unit);
    }
    QRectF heading(area.left() + (unit / 3), area.top() + (unit / 10), area.width() - (unit * 0.55), unit * 0.95);
    if (place.points > 0) {
        heading.setRight(heading.right() - paintObjective(painter, heading, place) - 2);
    }
    QFont font = fontFor(unit * 0.62, place.points > 0);
    font.setItalic(true);
    paintText(painter, heading.toRect(), toQString(capitalised(place.name)), font, Colours::current().text);
}

void paintArrow(QPainter& painter, QLineF line, const QColor& colour, qreal unit, Qt::PenStyle style) {
    if (line.length() < unit / 3) {
        return;
    }
    const qreal head = std::min(unit * 0.5, line.length());
    const auto barb = [&](qreal turn) {
        return QLineF::fromPolar(head, line.angle() + 180 + turn).translated(line.p2()).p2();
    };
    const QPolygonF point{{line.p2(), barb(26), barb(-26)}};
    line.setLength(line.length() - (head * 0.7));
    for (const bool halo : {true, false}) {
        QColor ink = halo ? Colours::current().card : colour;
        ink.setAlphaF(halo ? 0.7F : 1.0F);
        painter.setPen(QPen(ink, unit * (halo ? 0.24 : 0.12), halo ? Qt::SolidLine : style, Qt::RoundCap));
        painter.drawLine(line);
        painter.setPen(halo ? QPen(ink, unit * 0.12) : QPen(Qt::NoPen));
        painter.setBrush(ink);
        painter.drawPolygon(point);
    }
}

/// Where a line from the middle of `area` towards `point` leaves it.
QPointF edgeOf(const QRectF& area, QPointF point) {
    const QPointF way = point - area.center();
    const qreal share = std::max(std::abs(way.x()) * 2 / area.width(), std::abs(way.y()) * 2 / area.height());
    return share <= 1 ? point : area.center() + (way / share);
}

void paintOrder(QPainter& painter, const BattlePlan& plan, const PlanLayout& layout, std::size_t index) {
    const BattlePlan::Counter& counter = plan.counters[index];
    const Order& order = *counter.order;
    const QRectF& from = layout.counters[index];
    const QRectF here = layout.areaOf(*counter.sector);
    const QColor colour = QColor(toQString(counter.colour)).lighter(isNight() ? 170 : 90);
    // Arrows from one sector fan out, so that none hides another.
    const QPointF aside((static_cast<int>(index % 5) - 2) * from.width() / 6, 0);
    const auto target =
        std::ranges::find(plan.counters, order.target.value_or(CombatantId{}), &BattlePlan::Counter::who);
    const bool melee = order.attack != Attack::Fire && target != plan.counters.end();
    if (!melee && (!order.to || order.to->sector != counter.sector)) {
        const QPointF off(here.center().x(),
                          rowOfSector(*counter.sector) == 0 ? layout.table.top() : layout.table.bottom());
        const QPointF to =
            order.to ? layout.areaOf(order.to->sector).center() + ((from.center() - here.center()) / 2) : off;
        paintArrow(painter, {edgeOf(from.translated(aside / 2), to), to + aside}, colour, layout.line, Qt::SolidLine);
    }
    if (target != plan.counters.end()) {
        const QRectF at = layout.counters[target - plan.counters.begin()];
        const QRectF start = from.adjusted(from.width() / 3, 0, -from.width() / 3, 0).translated(aside);
        const bool above = qFuzzyCompare(at.left(), from.left());
        const QPointF begin = edgeOf(above ? start : from, above ? at.center() + aside : at.center());
        paintArrow(painter, {begin, above ? QPointF(begin.x(), edgeOf(at, from.center()).y()) : edgeOf(at, begin)},
                   colour, layout.line, melee ? Qt::SolidLine : Qt::DotLine);
    }
}

/// "Pym’s Dragoons", or else "P. Dragoons", or else "PD". Numbers and short words are kept whole.
QString abbreviated(const QString& name, const QFont& font, int width) {
    const QStringList words = name.split(' ', Qt::SkipEmptyParts);
    if (words.size() < 2 || textWidth(name, font) <= width) {
        return fittedName(name, font, width);
    }
    const auto cut = [](const QString& word, int letters, const QString& mark) {
        const bool whole =
            word.front().isDigit() || word.front().isHighSurrogate() || word.size() <= letters + mark.size();
        return whole ? word : word.left(letters) + mark;
    };
    const qsizetype kept = words.size() - (words.back().front().isDigit() ? 2 : 1);
    for (const auto& [first, last] : {std::pair{5, maxNumber}, {1, maxNumber}, {1, 4}}) {
        QStringList shorter = words;
        for (qsizetype index = 0; index < words.size(); ++index) {
            shorter[index] = index >= kept || words[index].size() > first + 2 || first == 1
                                 ? cut(words[index], index < kept ? first : last, ".")
                                 : words[index];
        }
        if (textWidth(shorter.join(' '), font) <= width) {
            return shorter.join(' ');
        }
    }
    QString initials;
    for (const QString& word : words) {
        initials += cut(word, 1, {});
    }
    return initials;
}

} // namespace

void paintCounter(QPainter& painter, const BattlePlan::Counter& counter, const QRectF& area, bool chosen) {
    const Colours& colours = Colours::current();
    const QColor side(toQString(counter.colour));
    const qreal size = area.height();
    const bool hollow = !counter.who || counter.hidden || (counter.state && counter.state->tone == Tone::Bad);
    const QRectF box = counter.who ? area : area.adjusted(area.width() * 0.3, 0, -area.width() * 0.3, 0);
    if (chosen) {
        paintBox(painter, box.adjusted(-2, -2, 2, 2), (size / 5) + 2, colours.card, colours.text);
    }
    const QColor ink = hollow ? side.lighter(isNight() ? 185 : 100) : QColor(Qt::white);
    painter.setPen(hollow ? QPen(ink, 1.2, counter.hidden || !counter.who ? Qt::DashLine : Qt::SolidLine)
                          : QPen(Qt::NoPen));
    painter.setBrush(hollow ? colours.card : side);
    painter.drawRoundedRect(box, size / 5, size / 5);
    if (!counter.who) {
        paintText(painter, box.toRect(), "?", fontFor(size * 0.75, true), ink, Qt::AlignHCenter);
        return;
    }
    QRect words = box.adjusted(size / 4, 0, -size / 5, 0).toRect();
    if (counter.strength) {
        words.setRight(words.right() - 3 -
                       paintText(painter, words, QString::number(counter.strength->first), fontFor(size * 0.68, true),
                                 ink, Qt::AlignRight));
    }
    if (counter.state) {
        painter.setPen(QPen(colours.card, 1));
        painter.setBrush(colours.of(counter.state->tone));
        painter.drawEllipse(QPointF(words.left() + (size / 6), box.center().y()), size / 4.5, size / 4.5);
        words.setLeft(words.left() + qRound(size * 0.55));
    }
    const QFont font = fontFor(size * 0.66);
    paintText(painter, words, abbreviated(toQString(counter.label), font, words.width()), font, ink);
}

void paintPlan(QPainter& painter, const BattlePlan& plan, const PlanLayout& layout,
               const std::vector<CombatantId>& chosen) {
    if (plan.places.empty()) {
        return;
    }
    const Colours& colours = Colours::current();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath outline;
    outline.addRoundedRect(layout.table, layout.line / 3, layout.line / 3);
    painter.setClipPath(outline);
    for (const Sector sector : allSectors) {
        paintPlace(painter, layout.areaOf(sector), plan.places[indexOf(sector)], layout.line);
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colours.card, 1.5));
    for (const Sector sector : allSectors) {
        painter.drawRect(layout.areaOf(sector));
    }
    // Each of the first two sides has its own edge marked.
    const qreal edge = layout.line / 7;
    for (int seat = 0; seat < std::min<std::ptrdiff_t>(2, std::ssize(plan.sides)); ++seat) {
        painter.fillRect(QRectF(layout.table.left(), seat == 0 ? layout.table.bottom() - edge : layout.table.top(),
                                layout.table.width(), edge),
                         QColor(toQString(sideColour(plan.sides, seat))));
    }
    painter.setClipping(false);
    if (!layout.tray.isEmpty()) {
        paintText(painter, QRectF(layout.tray.topLeft(), QSizeF(layout.tray.width(), layout.line * 1.2)).toRect(),
                  QCoreApplication::translate("Plan", "Not yet placed"), fontFor(layout.line * 0.64), colours.muted);
    }
    for (std::size_t index = 0; index < plan.counters.size(); ++index) {
        if (plan.counters[index].order && plan.counters[index].sector) {
            paintOrder(painter, plan, layout, index);
        }
    }
    for (std::size_t index = 0; index < plan.counters.size(); ++index) {
        paintCounter(painter, plan.counters[index], layout.counters[index], contains(chosen, plan.counters[index].who));
    }
    painter.restore();
}

} // namespace standfast::ui
