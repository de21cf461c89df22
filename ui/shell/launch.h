#pragma once

#include "session/session.h"

#include <QString>

#include <future>

class QBackingStore;
class QWidget;

namespace standfast::ui {

/// Starts to read a campaign on a second core, while Qt meets the display on the first.
std::future<Result<Session>> readAhead(const QString& path);

/// Qt looks for a screen reader, finds a font and draws each of its letters the first time that it has the need. That
/// is done ahead, commonest first, for as long as there is nothing else to do.
void warmUpWhile(const std::future<Result<Session>>& reading);

/// The memory for a window's pixels is slow the first time that it is written. While this lives, a second core does
/// that, and the window must not be shown.
class Undercoat {
public:
    explicit Undercoat(const QWidget& window);
    ~Undercoat();
    Q_DISABLE_COPY_MOVE(Undercoat)

private:
    QBackingStore* pixels_;
    std::future<void> painting_;
};

} // namespace standfast::ui
