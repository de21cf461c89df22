#include "ui/display/table_display.h"

#include "base/text.h"
#include "campaign/queries/bodies.h"
#include "narration/entry_text.h"
#include "narration/turn_text.h"
#include "ui/plan/plan_painting.h"
#include "ui/theme/painting.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QScreen>

#include <algorithm>

namespace standfast::ui {
namespace {

/// Type here goes by the size of the screen, not by the umpire's size of text.
QFont sized(int pixels, bool bold = false) {
    QFont font = fontOf(1, bold);
    font.setPixelSize(std::max(6, pixels));
    return font;
}

/// Wraps `text` in `area`, at the largest size up to `most` at which all of it fits.
void paintFitted(QPainter& painter, const QRect& area, const QString& text, int most, bool bold, const QColor& colour,
                 Qt::Alignment alignment) {
    const int flags = static_cast<int>(alignment) | Qt::TextWordWrap;
    int size = most;
    while (size > 10 && !area.contains(QFontMetrics(sized(size, bold)).boundingRect(area, flags, text))) {
        size -= 2;
    }
    painter.setFont(sized(size, bold));
    painter.setPen(colour);
    painter.drawText(area, flags, leftToRight(text));
}

/// The place of item `index` when `count` are set out in columns of at most `rows`.
QRect cellOf(const QRect& area, int index, int count, int rows, int gap) {
    const int columns = (count + rows - 1) / rows;
    const int width = (area.width() + gap) / columns;
    const int height = area.height() / rows;
    return {area.left() + (index / rows * width), area.top() + (index % rows * height), width - gap, height};
}

} // namespace

TableDisplay::TableDisplay(const PendingTest& pending) : pending_(&pending), document_(&pending.document()) {
    setWindowTitle(tr("Standfast table display"));
    setAccessibleName(tr("Table display"));
    setAttribute(Qt::WA_ShowWithoutActivating);
    setAttribute(Qt::WA_QuitOnClose, false);
    resize(960, 540);
    connect(document_, &Document::changed, this, &TableDisplay::refresh);
    connect(pending_, &PendingTest::changed, this, &TableDisplay::showNeeds);
}

void TableDisplay::present(const QScreen* umpiresScreen) {
    for (QScreen* other : QGuiApplication::screens()) {
        if (other != umpiresScreen) {
            setScreen(other);
            setGeometry(other->geometry());
            showFullScreen();
            return;
        }
    }
    show();
}

void TableDisplay::showNeeds() {
    const TestPreview* next = pending_->sharing() || pending_->isSecret() || pending_->isIdle() ||
                                      pending_->amended() != nullptr || document_->state().battle.isOver()
                                  ? nullptr
                                  : pending_->testPreview();
    // A test that is neither owed nor touched is only on offer, and for one who has tested it is no news.
    const Combatant* taker = next != nullptr && next->onRoster ? &*next->taker.combatant() : nullptr;
    const auto isOnlyOffered = [&] {
        const SuggestedTest suggested = suggestedTestFor(document_->situation(), *taker);
        return !pending_->wanted() && !suggested.owed && suggested.test == next->test &&
               std::ranges::none_of(next->origins, [](const auto& each) { return each.second == Origin::Given; });
    };
    const bool offered = taker != nullptr && isOnlyOffered();
    needs_.clear();
    if (next != nullptr && (!offered || taker->thisTurn.took.empty()) && next->forecast &&
        !next->forecast->dice.empty() && onlooker_.mayShow(*next)) {
        const auto& wanted = pending_->wanted();
        const Forecast& forecast = wanted && wanted->stage ? *wanted->stage : *next->forecast;
        needs_ = (offered ? tr("If tested: %1") : tr("To roll: %1"))
                     .arg(toQString(
                         join({next->onRoster ? next->taker.name() : "", next->test->title, forecast.needs}, " · ")));
    }
    setAccessibleDescription((needs_ + '\n' + toQString(join(view_.inWords(), "\n"))).trimmed());
    update();
}

void TableDisplay::refresh() {
    if (isVisible()) {
        view_ = document_->orReport(document_->history().viewFor(onlooker_));
        showNeeds();
    }
}

void TableDisplay::showEvent(QShowEvent* event) {
    refresh();
    QWidget::showEvent(event);
}

void TableDisplay::paintEvent(QPaintEvent* /*event*/) {
    const Colours& colours = Colours::current();
    const int unit = std::max(4, std::min(height(), width() * 9 / 16) / 40);
    QPainter painter(this);
    painter.fillRect(rect(), colours.page);
    const QRect header(0, 0, width(), unit * 4);
    painter.fillRect(header, colours.header);
    QRect line = header.adjusted(unit, 0, -unit, 0);
    line.setLeft(line.left() + (2 * unit) +
                 paintText(painter, line, toQString(view_.turn), sized(unit * 9 / 4, true), Qt::white));
    paintText(painter, line, toQString(view_.title), sized(unit * 3 / 2), QColor(0xDCE6F2), Qt::AlignRight);

    QRect strip(unit, header.height(), width() - (2 * unit), unit * 3);
    for (const std::string& fact : view_.facts) {
        paintText(painter, strip, toQString(fact), sized(unit * 3 / 2), colours.text);
        strip.translate(0, unit * 2);
    }
    paintText(painter, strip, needs_, sized(unit * 3 / 2, true), colours.text);

    QRect rest = rect().adjusted(unit, strip.bottom(), -unit, -unit);
    if (!view_.results.empty() || !view_.ending.empty()) {
        const QRect outcome(rest.topLeft(), QSize(rest.width(), view_.sides.empty() ? rest.height() : unit * 11));
        view_.ending.empty() ? paintOutcome(painter, outcome) : paintEnding(painter, outcome, unit);
        rest.setTop(outcome.bottom() + unit);
    }
    if (!view_.plan.places.empty()) {
        const int wide = std::min(rest.width() * 2 / 5, rest.height() * 5 / 4);
        paintPlan(painter, view_.plan, {view_.plan, QRect(rest.right() - wide, rest.top(), wide, rest.height())});
        rest.setRight(rest.right() - wide - unit);
    }
    int most = 0;
    for (const PlayersView::Force& side : view_.sides) {
        most = std::max(most, static_cast<int>(side.members.size()));
    }
    for (int index = 0; index < std::ssize(view_.sides); ++index) {
        paintSide(painter, cellOf(rest, index, static_cast<int>(view_.sides.size()), 1, unit), view_.sides[index], most,
                  unit);
    }
}

void TableDisplay::paintEnding(QPainter& painter, const QRect& area, int unit) const {
    const Colours& colours = Colours::current();
    paintBox(painter, area, unit / 2.0, colours.card, colours.link);
    paintFitted(painter, area.adjusted(unit, unit, -unit, -unit), toQString(view_.ending), unit * 4, true, colours.text,
                Qt::AlignCenter);
}

void TableDisplay::paintOutcome(QPainter& painter, const QRect& area) const {
    const Colours& colours = Colours::current();
    const PlayersView::Result& first = view_.results.front();
    // What followed from one test is told beneath it.
    const bool single = std::all_of(view_.results.begin() + 1, view_.results.end(),
                                    [](const PlayersView::Result& each) { return each.followsOn; });
    const Tone tone = single ? first.tone : Tone::Neutral;
    const int unit = std::min(area.height() / 12, area.width() / 50);
    paintBox(painter, area, unit / 2.0, colours.washOf(tone), colours.of(tone));
    QRect inner = area.adjusted(unit, unit / 2, -unit, -unit / 2);
    paintText(painter, QRect(inner.topLeft(), QSize(inner.width(), unit * 2)), toQString(view_.dated),
              sized(unit * 4 / 3), colours.muted);
    inner.setTop(inner.top() + (unit * 2));
    const auto dieFor = [&](const PlayersView::Result& result, QRect& room, int size) {
        if (result.die) {
            paintDie(painter, QRect(room.left(), room.center().y() - (size / 2), size, size), result.die->die.sides,
                     toQString(number(result.die->face)), colours.of(result.tone));
        }
        room.setLeft(room.left() + (size * 6 / 5));
    };
    if (single) {
        std::vector<std::string> beneath{first.instruction};
        std::transform(view_.results.begin() + 1, view_.results.end(), std::back_inserter(beneath),
                       [](const PlayersView::Result& each) { return each.text + "."; });
        dieFor(first, inner, first.die ? unit * 8 : 0);
        const int split = inner.top() + (inner.height() * 3 / 5);
        paintFitted(painter, QRect(inner.topLeft(), QPoint(inner.right(), split)), toQString(first.text), unit * 4,
                    true, colours.text, Qt::AlignBottom);
        paintFitted(painter, QRect(QPoint(inner.left(), split), inner.bottomRight()), toQString(join(beneath, " ")),
                    unit * 2, false, colours.text, Qt::AlignTop);
        return;
    }
    const int count = std::min(static_cast<int>(view_.results.size()), 24);
    const int rows = count <= 4 ? count : std::clamp((count + 1) / 2, 3, 6);
    for (int index = 0; index < count; ++index) {
        QRect cell = cellOf(inner, index, count, rows, unit);
        const bool more = index == count - 1 && count < std::ssize(view_.results);
        dieFor(more ? PlayersView::Result() : view_.results[index], cell, cell.height() * 9 / 10);
        paintFitted(painter, cell,
                    more ? tr("and %1 more").arg(std::ssize(view_.results) - index)
                         : toQString(view_.results[index].text),
                    cell.height() * 11 / 20, true, colours.text, Qt::AlignVCenter);
    }
}

void TableDisplay::paintSide(QPainter& painter, const QRect& area, const PlayersView::Force& side, int most, int unit) {
    const Colours& colours = Colours::current();
    paintBox(painter, area, unit / 2.0, colours.card, colours.line);
    QRect inner = area.adjusted(unit, unit / 2, -unit, -unit / 2);
    QRect heading(inner.topLeft(), QSize(inner.width(), unit * 3));
    heading.setLeft(heading.left() + unit +
                    paintText(painter, heading, toQString(side.name), sized(unit * 2, true), colours.link));
    for (const TonedText& note : side.notes) {
        heading.setRight(heading.right() - unit -
                         paintText(painter, heading, toQString(note.text), sized(unit * 5 / 4), colours.of(note.tone),
                                   Qt::AlignRight));
    }
    inner.setTop(heading.bottom());
    const int mostRows = std::max(1, inner.height() * 2 / (unit * 3));
    const int count = std::min(static_cast<int>(side.members.size()), 2 * mostRows);
    // All the sides have the rows of the one that has `most`, so that their text is of one size.
    const int rows =
        std::clamp(most > mostRows ? (most + 1) / 2 : most, std::max(1, inner.height() / (unit * 3)), mostRows);
    for (int index = 0; index < count; ++index) {
        QRect cell = cellOf(inner, index, count, rows, unit);
        const int size = std::min(cell.height() * 3 / 5, cell.width() / 19);
        if (index == count - 1 && count < std::ssize(side.members)) {
            paintText(painter, cell, tr("and %1 more").arg(std::ssize(side.members) - index), sized(size),
                      colours.muted);
            break;
        }
        const PlayersView::Member& member = side.members[index];
        const QString name = toQString(member.name);
        if (member.strength) {
            const QRect figures(cell.right() - (size * 4), cell.top(), size * 4, cell.height() * 3 / 4);
            paintText(painter, figures, tr("%1 of %2").arg(member.strength->first).arg(member.strength->second),
                      sized(size * 2 / 3), colours.muted, Qt::AlignRight);
            paintGauge(painter, QRectF(figures.left(), figures.bottom(), figures.width(), size / 5.0),
                       member.strength->first, member.strength->second);
            cell.setRight(figures.left() - (size / 2));
        }
        if (member.badge) {
            cell.setRight(cell.right() - (size / 2) -
                          paintBadge(painter, cell, toQString(member.badge->text), sized(size * 2 / 3, true),
                                     colours.of(member.badge->tone)));
        }
        QString action = toQString(member.action.text);
        const bool fits = textWidth(name, sized(size)) + textWidth(action, sized(size * 2 / 3)) + size <= cell.width();
        if (member.badge && (!fits || member.badge->text == member.action.text)) {
            action.clear(); // Its state says more, where there is no room for both.
        }
        const int forAction = std::min(textWidth(action, sized(size * 3 / 4)), cell.width() / 2);
        const int forName = cell.width() - (forAction > 0 ? forAction + size : 0);
        cell.setLeft(cell.left() + (size / 2) +
                     paintText(painter, cell, fittedName(name, sized(size), forName), sized(size),
                               member.gone ? colours.muted : colours.text));
        if (cell.width() > size * 2) {
            const int usual = size * 3 / 4;
            const int fitting = usual * cell.width() / std::max(1, textWidth(action, sized(usual)) + (size / 2));
            paintText(painter, cell, action, sized(std::clamp(fitting, size / 2, usual)),
                      colours.of(member.action.tone));
        }
    }
}

void TableDisplay::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape || event->keyCombination() == (Qt::ControlModifier | Qt::Key_T)) {
        close();
    } else if (event->key() == Qt::Key_F11) {
        setWindowState(windowState() ^ Qt::WindowFullScreen);
    } else {
        Q_EMIT keyPassed(event);
    }
}

void TableDisplay::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    setWindowState(windowState() ^ Qt::WindowFullScreen);
}

} // namespace standfast::ui
