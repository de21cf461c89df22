#pragma once

#include "session/session.h"

#include <QString>

#include <future>

class QWidget;

namespace standfast::ui {

/// Starts to read a campaign on a second core, while Qt meets the display on the first.
std::future<Result<Session>> readAhead(const QString& path);

/// Does what the first painting of `window` would have to do, for as long as `reading` goes on. The window must have
/// been created.
void prepareToPaint(QWidget& window, const std::future<Result<Session>>& reading);

} // namespace standfast::ui
