// How FlatStyle draws.

#include "base/tone.h"
#include "ui/theme/flat_style.h"
#include "ui/theme/painting.h"
#include "ui/theme/theme.h"

#include <QPainter>
#include <QPen>
#include <QPolygonF>
#include <QStyle>
#include <QStyleOption>
#include <QStyleOptionButton>
#include <QStyleOptionComplex>
#include <QStyleOptionHeader>
#include <QStyleOptionTab>
#include <QWidget>

namespace standfast::ui {

namespace {

/// A `round` one is one of several, and shows a dot for its tick.
void paintCheckBox(QPainter& painter, const QStyleOption& option, bool round) {
    const Colours& colours = Colours::current();
    const bool on = option.state.testFlag(QStyle::State_On);
    const QColor edge = option.state.testFlag(QStyle::State_MouseOver) ? colours.link : colours.muted;
    paintBox(painter, option.rect, round ? option.rect.width() / 2.0 : scaled(4), on ? colours.primary : colours.card,
             on ? colours.primary : edge);
    if (on && round) {
        const QRect dot = option.rect.adjusted(scaled(5), scaled(5), -scaled(5), -scaled(5));
        paintBox(painter, dot, dot.width() / 2.0, Qt::white);
    } else if (on) {
        paintTick(painter, option.rect, Qt::white);
    } else if (option.state.testFlag(QStyle::State_NoChange)) {
        paintBox(painter, option.rect.adjusted(scaled(4), scaled(7), -scaled(4), -scaled(7)), 1, colours.muted);
    }
}

void paintField(QPainter& painter, const QRect& area, bool lit) {
    const Colours& colours = Colours::current();
    paintBox(painter, area, 6, lit ? colours.card : colours.field, lit ? colours.link : colours.line);
}

/// False for a role that has no frame of its own.
bool paintFrame(QPainter& painter, const QRect& area, Role role) {
    const Colours& colours = Colours::current();
    if (role == Role::Header || role == Role::Rule) {
        painter.fillRect(area, role == Role::Rule ? colours.line : colours.header);
    } else if (role == Role::Card || role == Role::Trouble) {
        paintBox(painter, area, 8, role == Role::Card ? colours.card : colours.washOf(Tone::Bad),
                 role == Role::Card ? colours.line : colours.bad);
    } else if (role == Role::Caution) {
        paintBox(painter, area, 8, colours.washOf(Tone::Caution), colours.caution);
    } else if (role == Role::Floating) {
        paintBox(painter, area, 8, colours.card, colours.link);
    } else if (role == Role::Key || role == Role::Stepper) {
        paintBox(painter, area, 4, role == Role::Key ? colours.field : QColor(), colours.line);
    } else if (role == Role::Inset || role == Role::Alarm) {
        paintBox(painter, area, 6, role == Role::Inset ? colours.chosen : QColor(0xB3372F));
    } else {
        return false;
    }
    return true;
}

} // namespace

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    const Colours& colours = Colours::current();
    switch (element) {
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
        paintCheckBox(*painter, *option, roleOf(widget) == Role::OneOfSeveral);
        break;
    case PE_PanelLineEdit:
        if (!isInner(widget)) {
            paintField(*painter, option->rect, option->state.testFlag(State_HasFocus) || roleOf(widget) == Role::Die);
        }
        break;
    case PE_Frame:
        paintBox(*painter, option->rect, 0, {}, option->state.testFlag(State_HasFocus) ? colours.link : colours.line);
        break;
    case PE_PanelButtonTool:
        paintBox(*painter, option->rect.adjusted(1, 1, -1, -1), 4,
                 option->state.testFlag(State_MouseOver) ? colours.chosen : QColor());
        break;
    case PE_FrameTabWidget:
    case PE_FrameTabBarBase:
    case PE_PanelScrollAreaCorner:
        break;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const Colours& colours = Colours::current();
    const bool lit = option->state.testAnyFlags(State_HasFocus | State_MouseOver);
    const auto* button = element == CE_PushButton ? qstyleoption_cast<const QStyleOptionButton*>(option) : nullptr;
    const auto* tab = element == CE_TabBarTab ? qstyleoption_cast<const QStyleOptionTab*>(option) : nullptr;
    const auto* header = element == CE_Header ? qstyleoption_cast<const QStyleOptionHeader*>(option) : nullptr;
    painter->save();
    if (button != nullptr) {
        const bool leads = button->features.testFlag(QStyleOptionButton::DefaultButton) || roleOf(widget) == Role::Main;
        paintBox(*painter, option->rect, 6, leads ? colours.primary.lighter(lit ? 118 : 100) : colours.card,
                 lit ? colours.link : colours.line);
        painter->setOpacity(option->state.testFlag(State_Enabled) ? 1 : 0.45);
        painter->setFont(fontOf(14, leads));
        painter->setPen(leads ? QColor(Qt::white) : colours.text);
        painter->drawText(option->rect, Qt::AlignCenter | Qt::TextShowMnemonic, button->text);
    } else if (tab != nullptr) {
        const QRect pill = option->rect.adjusted(0, 0, 0, -4);
        const bool chosen = option->state.testFlag(State_Selected);
        paintBox(*painter, pill, 6, chosen ? colours.chosen : QColor(),
                 option->state.testFlag(State_HasFocus) ? colours.link : QColor());
        paintText(*painter, pill, tab->text, fontOf(14), chosen || lit ? colours.text : colours.muted,
                  Qt::AlignHCenter);
    } else if (header != nullptr) {
        painter->fillRect(option->rect, colours.card);
        painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0), colours.line);
        paintText(*painter, option->rect.adjusted(4, 0, -2, 0), header->text, fontOf(12, true), colours.muted);
    } else if (element != CE_Splitter &&
               (element != CE_ShapedFrame || !paintFrame(*painter, option->rect, roleOf(widget)))) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
    painter->restore();
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const {
    const Colours& colours = Colours::current();
    const auto placeOf = [&](SubControl part) { return subControlRect(control, option, part, widget); };
    if (control == CC_ScrollBar) {
        paintBox(*painter, placeOf(SC_ScrollBarSlider).adjusted(2, 2, -2, -2), 3,
                 option->state.testFlag(State_MouseOver) ? colours.muted : colours.line);
    } else if (control == CC_ComboBox) {
        paintField(*painter, option->rect, option->state.testFlag(State_HasFocus));
        paintChevron(*painter, placeOf(SC_ComboBoxArrow), false);
    } else if (control != CC_SpinBox) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    } else if (option->subControls.testFlag(SC_SpinBoxUp)) {
        paintField(*painter, option->rect, option->state.testFlag(State_HasFocus));
        paintChevron(*painter, placeOf(SC_SpinBoxUp).translated(0, 2), true);
        paintChevron(*painter, placeOf(SC_SpinBoxDown).translated(0, -2), false);
    }
}

} // namespace standfast::ui
