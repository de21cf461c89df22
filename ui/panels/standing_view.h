#pragma once

#include "session/session.h"

#include <QFrame>

namespace standfast::ui {

/// Where the campaign stands, in a few lines.
class StandingView : public QFrame {
    Q_OBJECT

public:
    StandingView();

    void present(const Session& session);
};

} // namespace standfast::ui
