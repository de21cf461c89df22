// Type and sizes.

#include "ui/theme/flat_style.h"

#include "ui/theme/theme.h"

#include <QAbstractItemView>
#include <QAbstractScrollArea>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QFrame>
#include <QLabel>
#include <QLatin1String>
#include <QStyleHintReturn>
#include <QStyleOption>
#include <QStyleOptionComplex>
#include <QStyleOptionSlider>
#include <QWidget>

#include <algorithm>
#include <array>

namespace standfast::ui {

namespace {

struct TextStyle {
    Role role;
    int pixels;
    bool bold;
    QPalette::ColorRole ink;
};

// Each size and weight costs about a millisecond at launch, so there are few.
constexpr auto plainInk = QPalette::WindowText;
constexpr auto mutedInk = QPalette::PlaceholderText;
constexpr std::array<TextStyle, 17> textStyles{{{Role::Body, 14, false, plainInk},
                                                {Role::Brand, 34, true, plainInk},
                                                {Role::Outcome, 27, true, plainInk},
                                                {Role::Title, 21, true, plainInk},
                                                {Role::Large, 15, false, plainInk},
                                                {Role::Bold, 14, true, plainInk},
                                                {Role::Compact, 13, false, plainInk},
                                                {Role::Kicker, 12, true, plainInk},
                                                {Role::Heading, 12, true, mutedInk},
                                                {Role::Muted, 14, false, mutedInk},
                                                {Role::Small, 12, false, mutedInk},
                                                {Role::Key, 11, false, mutedInk},
                                                {Role::Origin, 11, false, QPalette::Link},
                                                {Role::Warning, 14, true, cautionInk},
                                                {Role::Error, 14, true, badInk},
                                                {Role::Alarm, 14, true, QPalette::HighlightedText},
                                                {Role::Die, 14, true, plainInk}}};

} // namespace

bool FlatStyle::isInner(const QWidget* widget) {
    const QWidget* around = widget == nullptr ? nullptr : widget->parentWidget();
    return qobject_cast<const QAbstractSpinBox*>(around) != nullptr ||
           qobject_cast<const QComboBox*>(around) != nullptr;
}

void FlatStyle::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    const Role role = roleOf(widget);
    const bool isLabel = qobject_cast<QLabel*>(widget) != nullptr;
    const auto textStyle = std::ranges::find_if(textStyles, [&](const TextStyle& each) { return role == each.role; });
    if (textStyle != textStyles.end() && (isLabel || role != Role::Body)) {
        widget->setFont(fontOf(textStyle->pixels, textStyle->bold));
        widget->setForegroundRole(isLabel ? textStyle->ink : QPalette::NoRole);
    }
    const Colours& colours = Colours::current();
    QPalette own;
    if (role == Role::Key) {
        widget->setFixedSize(scaled(18), scaled(18));
    } else if (role == Role::Header) {
        own.setColor(QPalette::WindowText, QColor(0xF2F6FB));
    } else if (role == Role::Paper) {
        own.setColor(QPalette::Base, Qt::white);
    } else if (role == Role::Plain && widget->inherits("QTableView")) {
        own.setColor(QPalette::Highlight, Qt::transparent); // Its delegate shows what is chosen.
    } else if (role == Role::Grid || widget->inherits("QMenu")) {
        own.setColor(QPalette::Highlight, colours.chosen);
        own.setColor(QPalette::HighlightedText, colours.text);
        widget->setFont(fontOf(role == Role::Body ? 14 : 13));
    }
    if (own.resolveMask() != 0) {
        widget->setPalette(own);
    }
    if (auto* area = qobject_cast<QAbstractScrollArea*>(widget);
        area != nullptr && (role != Role::Body || widget->inherits("QTextBrowser"))) {
        area->setFrameShape(role == Role::Paper ? QFrame::StyledPanel : QFrame::NoFrame);
        area->viewport()->setAutoFillBackground(role == Role::Paper ||
                                                qobject_cast<QAbstractItemView*>(area) != nullptr);
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
        return scaled(17);
    case PM_ScrollBarExtent:
        return 10;
    case PM_TabBarTabShiftVertical:
    case PM_TabBarBaseOverlap:
    case PM_TabBarTabOverlap:
        return 0;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* data) const {
    return hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_Popup || hint == SH_EtchDisabledText
               ? 0
               : QProxyStyle::styleHint(hint, option, widget, data);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const {
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    switch (type) {
    case CT_LineEdit:
        return isInner(widget) ? usual : size + QSize(scaled(12), scaled(8) + 2);
    case CT_ComboBox:
    case CT_SpinBox:
        return usual.expandedTo({0, scaled(28)});
    case CT_PushButton:
        return {(size.width() * 11 / 10) + scaled(32), size.height() + scaled(14)};
    case CT_TabBarTab:
        return {size.width(), scaled(29)};
    case CT_HeaderSection:
        return {usual.width(), scaled(26)};
    case CT_MenuItem:
        return usual + QSize(scaled(8), usual.height() > 14 ? scaled(4) : 0);
    default:
        return usual;
    }
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const {
    if (element == SE_LineEditContents && !isInner(widget)) {
        return option->rect.adjusted(scaled(6), 0, -scaled(6), 0);
    }
    return QProxyStyle::subElementRect(element == SE_TabWidgetTabContents ? SE_TabWidgetTabPane : element, option,
                                       widget);
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const {
    const auto* bar = control == CC_ScrollBar ? qstyleoption_cast<const QStyleOptionSlider*>(option) : nullptr;
    if (bar == nullptr) {
        return QProxyStyle::subControlRect(control, option, part, widget);
    }
    // A scroll bar with no arrows.
    const bool upright = bar->orientation == Qt::Vertical;
    const int length = upright ? bar->rect.height() : bar->rect.width();
    const double share =
        bar->pageStep / std::max(1.0, static_cast<double>(bar->maximum) - bar->minimum + bar->pageStep);
    const int handle = std::min(length, std::max(24, qRound(length * share)));
    const int start =
        sliderPositionFromValue(bar->minimum, bar->maximum, bar->sliderPosition, length - handle, bar->upsideDown);
    const auto stretch = [&](int from, int size) {
        return upright ? QRect(0, from, bar->rect.width(), size) : QRect(from, 0, size, bar->rect.height());
    };
    switch (part) {
    case SC_ScrollBarGroove:
        return bar->rect;
    case SC_ScrollBarSlider:
        return stretch(start, handle);
    case SC_ScrollBarSubPage:
        return stretch(0, start);
    case SC_ScrollBarAddPage:
        return stretch(start + handle, length - start - handle);
    default:
        return {};
    }
}

} // namespace standfast::ui
