#pragma once

#include <cstdint>

class QWidget;

namespace standfast::ui {

/// What a widget is for, which is what FlatStyle draws it by.
enum class Role : std::uint8_t {
    // Text.
    Body,
    Brand,
    Outcome,
    Title,
    Large,
    Bold,
    Compact,
    Kicker,
    Heading,
    Muted,
    Small,
    Key,
    Origin,
    Warning,
    Error,
    Alarm,
    // Fields and buttons.
    Die,
    Main,
    Stepper,
    OneOfSeveral,
    // Frames and views.
    Header,
    Card,
    Trouble,
    Caution,
    Floating,
    Inset,
    Rule,
    Plain,
    Paper,
    Grid,
};

void setRole(QWidget* widget, Role role);
/// Body for a widget that has been given none, or for no widget.
Role roleOf(const QWidget* widget);

} // namespace standfast::ui
