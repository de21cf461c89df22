#pragma once

#include "map/map_view.h"
#include "ui/document/page.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/label.h"
#include "ui/widgets/line_list.h"

#include <QFrame>

namespace standfast::ui {

/// Beside the map: the date and the score, what the campaign is waiting for, the forces, and the latest news.
class WarPanel : public QFrame {
    Q_OBJECT

public:
    WarPanel(const Document& document, const Actions& actions);

    void present(const MapView& view, std::optional<ForceId> chosen);

Q_SIGNALS:
    void forceChosen(standfast::ForceId force);

private:
    void showStanding(const MapView& view);
    void showForces(const MapView& view, std::optional<ForceId> chosen);
    void showNews(bool ofDays);

    const Document* document_;
    const QAction* drawing_;
    Label* date_;
    Label* score_;
    Label* standing_;
    QWidget* onward_;
    QWidget* meeting_;
    QWidget* battle_;
    QWidget* ended_;
    QWidget* afterBattle_;
    LineList* forces_;
    Button* groups_;
    Label* news_;
};

} // namespace standfast::ui
