#include "ui/plan/plan_view.h"

#include "ui/plan/plan_painting.h"
#include "ui/theme/painting.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace standfast::ui {

PlanView::PlanView(Counters counters) : counters_(counters) {
    setAccessibleName(tr("Plan of the battlefield"));
    setMouseTracking(true);
    hide();
}

void PlanView::present(BattlePlan plan) {
    if (plan == plan_) {
        return;
    }
    plan_ = std::move(plan);
    drag_.reset();
    setAccessibleDescription(toQString(join(plan_.inWords(), "\n")));
    setHidden(plan_.places.empty());
    update();
}

void PlanView::ring(std::vector<CombatantId> chosen) {
    chosen_ = std::move(chosen);
    update();
}

QSize PlanView::sizeHint() const {
    return {scaled(350), scaled(312)};
}

QSize PlanView::minimumSizeHint() const {
    return counters_ == Counters::Movable ? QSize(350, 230) : QSize(270, 190);
}

QString PlanView::tipAt(QPointF point) const {
    const PlanLayout layout = placing();
    if (const auto index = layout.counterAt(point)) {
        const BattlePlan::Counter& counter = plan_.counters[*index];
        return toQString(
            join({counter.name, plan_.sides.at(counter.seat),
                  counter.strength ? translate("{} of {}", counter.strength->first, counter.strength->second) : "",
                  counter.state ? counter.state->text : "", counter.hidden ? translate("hidden") : ""},
                 " · "));
    }
    const auto sector = layout.sectorAt(point);
    return sector ? toQString(plan_.places.at(indexOf(*sector)).inWords) : QString();
}

bool PlanView::event(QEvent* event) {
    if (const auto* help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent*>(event) : nullptr) {
        QToolTip::showText(help->globalPos(), asTip(tipAt(help->pos())), this);
        return true;
    }
    return QWidget::event(event);
}

void PlanView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const PlanLayout layout = placing();
    paintPlan(painter, plan_, layout, chosen_);
    if (drag_ && drag_->to) {
        painter.setRenderHint(QPainter::Antialiasing);
        if (const auto sector = layout.sectorAt(*drag_->to)) {
            paintBox(painter, layout.areaOf(*sector).adjusted(1, 1, -1, -1), 4, {}, Colours::current().link);
        }
        paintCounter(painter, plan_.counters[drag_->counter],
                     layout.counters[drag_->counter].translated(*drag_->to - drag_->from), true);
    }
}

void PlanView::mousePressEvent(QMouseEvent* event) {
    const auto counter = placing().counterAt(event->position());
    if (counter && counters_ == Counters::Movable && event->button() == Qt::LeftButton) {
        drag_ = {*counter, event->position()};
    }
}

void PlanView::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_) {
        setCursor(counters_ == Counters::Movable && placing().counterAt(event->position()) ? Qt::OpenHandCursor
                                                                                           : Qt::ArrowCursor);
    } else if (drag_->to || (event->position() - drag_->from).manhattanLength() >= QApplication::startDragDistance()) {
        drag_->to = event->position();
        update();
    }
}

void PlanView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    if (!drag) {
        return;
    }
    update();
    const BattlePlan::Counter counter = plan_.counters[drag->counter];
    if (const auto sector = placing().sectorAt(event->position()); !drag->to) {
        Q_EMIT clicked(counter);
    } else if (sector && sector != counter.sector) {
        Q_EMIT dropped(counter, *sector);
    }
}

void PlanView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const auto sector = placing().sectorAt(event->position()); sector && !placing().counterAt(event->position())) {
        Q_EMIT sectorOpened(*sector);
    }
}

} // namespace standfast::ui
