// Type and sizes.

#include "widgets/flat_style.h"

#include "widgets/theme.h"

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

struct Lettering {
    const char* role;
    int pixels;
    bool bold;
    QPalette::ColorRole ink;
};

constexpr auto plainInk = QPalette::WindowText;
constexpr auto mutedInk = QPalette::PlaceholderText;
constexpr std::array<Lettering, 20> letterings{{{"", 14, false, plainInk},
                                                {"brand", 34, true, plainInk},
                                                {"outcome", 27, true, plainInk},
                                                {"title", 21, true, plainInk},
                                                {"campaign", 16, true, plainInk},
                                                {"strong", 15, true, plainInk},
                                                {"large", 15, false, plainInk},
                                                {"bold", 14, true, plainInk},
                                                {"compact", 13, false, plainInk},
                                                {"kicker", 12, true, plainInk},
                                                {"heading", 12, true, mutedInk},
                                                {"muted", 14, false, mutedInk},
                                                {"small", 12, false, mutedInk},
                                                {"key", 11, false, mutedInk},
                                                {"origin", 11, false, QPalette::Link},
                                                {"warning", 14, true, cautionInk},
                                                {"error", 14, true, badInk},
                                                {"alarm", 14, true, QPalette::HighlightedText},
                                                {"die", 17, true, plainInk},
                                                {"query", 16, false, plainInk}}};

} // namespace

QString FlatStyle::roleOf(const QWidget* widget) {
    return widget == nullptr ? QString() : widget->property("role").toString();
}

bool FlatStyle::isInner(const QWidget* widget) {
    const QWidget* around = widget == nullptr ? nullptr : widget->parentWidget();
    return qobject_cast<const QAbstractSpinBox*>(around) != nullptr ||
           qobject_cast<const QComboBox*>(around) != nullptr;
}

void FlatStyle::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    const QString role = roleOf(widget);
    const bool isLabel = qobject_cast<QLabel*>(widget) != nullptr;
    const auto lettering =
        std::ranges::find_if(letterings, [&](const Lettering& each) { return role == QLatin1String(each.role); });
    if (lettering != letterings.end() && (isLabel || !role.isEmpty())) {
        widget->setFont(fontOf(lettering->pixels, lettering->bold));
        widget->setForegroundRole(isLabel ? lettering->ink : QPalette::NoRole);
    }
    const Colours& colours = Colours::current();
    QPalette own;
    if (role == "key") {
        widget->setFixedSize(scaled(18), scaled(18));
    } else if (role == "header") {
        own.setColor(QPalette::WindowText, QColor(0xF2F6FB));
    } else if (role == "paper") {
        own.setColor(QPalette::Base, Qt::white);
    } else if (role == "plain" && widget->inherits("QTableView")) {
        own.setColor(QPalette::Highlight, Qt::transparent); // Its delegate shows what is chosen.
    } else if (role == "grid" || widget->inherits("QMenu")) {
        own.setColor(QPalette::Highlight, colours.chosen);
        own.setColor(QPalette::HighlightedText, colours.text);
        widget->setFont(fontOf(role.isEmpty() ? 14 : 13));
    }
    if (own.resolveMask() != 0) {
        widget->setPalette(own);
    }
    if (auto* area = qobject_cast<QAbstractScrollArea*>(widget);
        area != nullptr && (!role.isEmpty() || widget->inherits("QTextBrowser"))) {
        area->setFrameShape(role == "paper" ? QFrame::StyledPanel : QFrame::NoFrame);
        area->viewport()->setAutoFillBackground(role == "paper" || qobject_cast<QAbstractItemView*>(area) != nullptr);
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
