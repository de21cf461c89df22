#pragma once

#include "base/tone.h"

#include <QColor>
#include <QFont>
#include <QPalette>

class QWidget;

namespace standfast::ui {

struct Colours {
    QColor page, card, field, line, text, muted, link, primary, header, chosen, good, caution, bad, onTone;

    /// Light or dark, as the theme now is.
    static const Colours& current();
    [[nodiscard]] QColor of(Tone tone) const;
    /// A faint wash of a tone, to go behind text.
    [[nodiscard]] QColor washOf(Tone tone) const;
};

// Spare places in the palette, which hold two of our colours.
inline constexpr auto cautionInk = QPalette::LinkVisited;
inline constexpr auto badInk = QPalette::BrightText;

/// Sets the application's style, palette and size of text.
void applyTheme(bool dark, int scalePercent);
bool systemIsDark();

/// A length given for text at 100%, scaled as the text is now.
int scaled(int pixels);
/// The application's font at `pixels` for text at 100%.
QFont fontOf(int pixels, bool bold = false);

} // namespace standfast::ui
