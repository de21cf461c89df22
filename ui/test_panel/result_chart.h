#pragma once

#include "narration/forecast.h"

#include <QWidget>

namespace standfast::ui {

class Label;

/// Which faces give which result, a line for each. It is hidden while it has none.
class ResultChart : public QWidget {
public:
    ResultChart();

    void present(const std::vector<ChartLine>& lines);

private:
    struct Row {
        Label* faces;
        Label* result;
        Label* band;
    };

    std::vector<Row> rows_; ///< Those that are spare are hidden.
};

} // namespace standfast::ui
