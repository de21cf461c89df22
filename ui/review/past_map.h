#pragma once

#include "ui/document/document.h"
#include "ui/map_canvas/map_canvas.h"
#include "ui/widgets/label.h"

#include <QSlider>
#include <QWidget>

namespace standfast::ui {

/// The map on any day, with the marches since the battle before as arrows.
class PastMap : public QWidget {
    Q_OBJECT

public:
    explicit PastMap(const Document& document);

    void present(int day);

private:
    void showDay(int day);

    const Document* document_;
    MapCanvas* canvas_;
    QSlider* days_;
    Label* date_;
};

} // namespace standfast::ui
