#include "widgets/flat_style.h"

#include "widgets/painting.h"
#include "widgets/theme.h"

#include <QPainter>
#include <QPen>
#include <QPolygonF>
#include <QStyleHintReturn>
#include <QStyleOption>
#include <QStyleOptionComplex>
#include <QWidget>

namespace standfast::ui {
namespace {

void paintChevron(QPainter& painter, const QRectF& area, bool up) {
    const QPointF centre = area.center();
    const qreal rise = up ? -2 : 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Colours::current().muted, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(
        QPolygonF({centre + QPointF(-5, -rise), centre + QPointF(-1, rise), centre + QPointF(3, -rise)}));
    painter.restore();
}

} // namespace

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    return metric == PM_IndicatorWidth || metric == PM_IndicatorHeight
               ? scaled(17)
               : QProxyStyle::pixelMetric(metric, option, widget);
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* data) const {
    return hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_Popup
               ? 0
               : QProxyStyle::styleHint(hint, option, widget, data);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    if (element != PE_IndicatorCheckBox && element != PE_IndicatorItemViewItemCheck) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        return;
    }
    const Colours& colours = Colours::current();
    const bool on = option->state.testFlag(State_On);
    const QColor edge = option->state.testFlag(State_MouseOver) ? colours.link : colours.muted;
    paintBox(*painter, option->rect, scaled(4), on ? colours.primary : colours.card, on ? colours.primary : edge);
    if (on) {
        paintTick(*painter, option->rect, Qt::white);
    } else if (option->state.testFlag(State_NoChange)) {
        paintBox(*painter, option->rect.adjusted(scaled(4), scaled(7), -scaled(4), -scaled(7)), 1, colours.muted);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const {
    if (control != CC_ComboBox && control != CC_SpinBox) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    const Colours& colours = Colours::current();
    const bool focused = option->state.testFlag(State_HasFocus);
    paintBox(*painter, option->rect, 6, focused ? colours.card : colours.field, focused ? colours.link : colours.line);
    if (control == CC_ComboBox) {
        paintChevron(*painter, subControlRect(control, option, SC_ComboBoxArrow, widget), false);
    } else if (option->subControls.testFlag(SC_SpinBoxUp)) {
        paintChevron(*painter, subControlRect(control, option, SC_SpinBoxUp, widget).translated(0, 2), true);
        paintChevron(*painter, subControlRect(control, option, SC_SpinBoxDown, widget).translated(0, -2), false);
    }
}

} // namespace standfast::ui
