#pragma once

#include "base/result.h"
#include "session/session.h"
#include "ui/document/preferences.h"

#include <QString>

#include <functional>
#include <optional>

class QWidget;

namespace standfast::ui {

/// Offers the backups of the campaign at `path`, and where there is `damage` to recover what can be read of it.
/// With Fault::Replaced, the campaign is open but lacks some of its play.
/// Each way makes a new file and hands it to `play`. Nothing that exists is touched.
void openRescue(const QString& path, const std::optional<Error>& damage, const Preferences& preferences,
                const std::function<void(Session, const QString& message)>& play, QWidget* parent);

} // namespace standfast::ui
