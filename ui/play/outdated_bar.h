#pragma once

#include "ui/document/document.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/label.h"

#include <QWidget>

namespace standfast::ui {

/// Lists the tests whose dice would now read otherwise. Once the turn of the correction is over, it only counts them.
class OutdatedBar : public QWidget {
    Q_OBJECT

public:
    OutdatedBar(const Document& document, const Actions& actions);

private:
    void refresh();
    [[nodiscard]] bool wasCorrectedThisTurn() const;

    const Document* document_;
    Label* list_;
};

} // namespace standfast::ui
