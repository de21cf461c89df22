#pragma once

#include "base/result.h"

#include <QString>

#include <functional>

class QWidget;

namespace standfast::ui {

/// Runs `work`, which may be long. After a moment it shows its progress, and can be cancelled, which refuses.
void withProgress(QWidget* parent, const QString& title, const std::function<void(const Progress&)>& work);

} // namespace standfast::ui
