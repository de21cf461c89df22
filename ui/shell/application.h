#pragma once

#include <QLocale>
#include <QString>

namespace standfast::ui {

/// Sends Qt's own messages to the diagnostics file.
void logQtMessages();

/// Loads standfast_LANGUAGE.qm from `folder`, if it is there, for both the window's words and the core's.
void installTranslations(const QString& folder, const QLocale& locale = {});

/// False where Qt would find nowhere to open a window.
bool hasDisplay();

} // namespace standfast::ui
