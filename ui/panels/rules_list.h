#pragma once

#include "document/test_setup.h"
#include "panels/actions.h"

#include <QFrame>

namespace standfast::ui {

/// Stands where the roster would in a quick test: the rule sets to choose from.
class RulesList : public QFrame {
    Q_OBJECT

public:
    RulesList(TestSetup& setup, const Actions& actions);
};

} // namespace standfast::ui
