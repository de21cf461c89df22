#include "ui/theme/theme.h"

#include "ui/theme/flat_style.h"
#include "ui/theme/fonts.h"
#include "ui/theme/qt_text.h"

#include <QApplication>
#include <QGuiApplication>
#include <QPainter>
#include <QPixmap>
#include <QStringLiteral>
#include <QStyleHints>
#include <QToolTip>
#include <QWidget>

#include <array>

namespace standfast::ui {
namespace {

constexpr int basePixels = 14;

const Colours& coloursFor(bool dark) {
    static const Colours byDay{0xF1F0EB, 0xFFFFFF, 0xF4F3EE, 0xDAD8CF, 0x1E2530, 0x5F6875, 0x26496E,
                               0x26496E, 0x26496E, 0xE1EAF6, 0x2B7A4B, 0xA3660F, 0xB3372F, 0xFFFFFF};
    static const Colours byNight{0x12161B, 0x1D232B, 0x262D37, 0x38424F, 0xE7EAEE, 0xA0AAB8, 0x92BCEC,
                                 0x3B6EA8, 0x1B2F47, 0x2A3D56, 0x63C28A, 0xE2AA4F, 0xF08278, 0x12161B};
    return dark ? byNight : byDay;
}

QPalette paletteFor(const Colours& colours) {
    QPalette palette(colours.field, colours.page);
    const std::initializer_list<std::pair<QPalette::ColorRole, QColor>> roles{
        {QPalette::Base, colours.card},
        {QPalette::AlternateBase, colours.field},
        {QPalette::Text, colours.text},
        {QPalette::WindowText, colours.text},
        {QPalette::ButtonText, colours.text},
        {QPalette::PlaceholderText, colours.muted},
        {QPalette::Highlight, colours.primary},
        {QPalette::HighlightedText, Qt::white},
        {QPalette::Link, colours.link},
        {QPalette::ToolTipBase, colours.card},
        {QPalette::ToolTipText, colours.text},
        {cautionInk, colours.caution},
        {badInk, colours.bad}};
    for (const auto& [role, colour] : roles) {
        palette.setColor(role, colour);
    }
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, colours.muted);
    }
    return palette;
}

/// What `applyTheme` last set. Painting asks for these thousands of times.
struct Applied {
    bool dark = false;
    int pixels = basePixels;
} applied;

} // namespace

const Colours& Colours::current() {
    return coloursFor(applied.dark);
}

QColor Colours::of(Tone tone) const {
    switch (tone) {
    case Tone::Good:
        return good;
    case Tone::Caution:
        return caution;
    case Tone::Bad:
        return bad;
    case Tone::Neutral:
        break;
    }
    return muted;
}

QColor Colours::washOf(Tone tone) const {
    const QColor full = of(tone);
    const auto mix = [](float base, float tint) { return base + ((tint - base) * 0.09F); };
    return QColor::fromRgbF(mix(card.redF(), full.redF()), mix(card.greenF(), full.greenF()),
                            mix(card.blueF(), full.blueF()));
}

bool systemIsDark() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QGuiApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown) {
        return scheme == Qt::ColorScheme::Dark;
    }
#endif
    // Older Qt tells only through its palette, so this is read once, before we replace that.
    static const bool dark = QApplication::palette().color(QPalette::Window).lightnessF() < 0.5F;
    return dark;
}

void applyTheme(bool dark, int scalePercent) {
    QFont font = QApplication::font();
    if (font.pixelSize() < 0) { // The first time: the font is still the platform's own.
        systemIsDark();
        QApplication::setStyle(new FlatStyle);
        font = chooseFont(font);
    }
    applied = {dark, qRound(basePixels * scalePercent / 100.0)};
    font.setPixelSize(applied.pixels);
    QApplication::setPalette(paletteFor(coloursFor(dark)));
    QToolTip::setPalette(QApplication::palette());
    QApplication::setFont(font);
    // Until it has had these, a window hands the old look down to each new widget.
    QApplication::sendPostedEvents(nullptr, QEvent::ApplicationFontChange);
    QApplication::sendPostedEvents(nullptr, QEvent::ApplicationPaletteChange);
    for (QWidget* widget : QApplication::allWidgets()) {
        QEvent change(QEvent::StyleChange);
        widget->style()->polish(widget);
        QApplication::sendEvent(widget, &change);
    }
}

int scaled(int pixels) {
    return qRound(pixels * static_cast<double>(applied.pixels) / basePixels);
}

QFont fontOf(int pixels, bool bold) {
    QFont font = QApplication::font();
    font.setPixelSize(scaled(pixels));
    font.setBold(bold);
    return font;
}

} // namespace standfast::ui
