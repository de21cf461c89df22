#pragma once

#include "campaign/model/test_result.h"
#include "rules/odds/odds.h"
#include "ui/widgets/legend.h"

#include <QWidget>

#include <cstdint>

namespace standfast::ui {

/// The odds as a picture: one bar shared among the outcomes, or for a group a column for each count.
class OddsBar : public QWidget {
    Q_OBJECT

public:
    /// Where a chart of counts writes each column's share.
    enum class Shares : std::uint8_t { Above, Below };

    OddsBar();

    void showChances(const std::vector<Chance>& chances, bool estimated = false);
    /// The first of `shares` is of the count `least`.
    void showCounts(const std::vector<double>& shares, Tone tone, int least = 0, Shares place = Shares::Above);
    /// Every outcome with its colour and its chance, for those too narrow to be labelled on the bar.
    [[nodiscard]] std::vector<Legend::Item> legend() const;
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] std::string shareOf(const Chance& chance) const;
    [[nodiscard]] QColor colourOf(const Chance& chance) const;
    void present(const QStringList& lines);
    void paintChances(QPainter& painter) const;
    void paintCounts(QPainter& painter) const;

    std::vector<Chance> chances_;
    bool estimated_ = false;
    std::vector<double> counts_;
    int least_ = 0;
    Shares place_ = Shares::Above;
    Tone tone_ = Tone::Neutral;
};

} // namespace standfast::ui
