#include "ui/battlefield/forecast_dialog.h"

#include "base/side_colours.h"
#include "narration/battle_plan.h"
#include "narration/victory_text.h"
#include "ui/theme/painting.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/widget_factory.h"

#include <QPainter>
#include <QRandomGenerator>

namespace standfast::ui {

/// A bar that the sides share by their chances, and under it the spread of each one's losses.
class ForecastDialog::Chart : public QWidget {
public:
    Chart() { setAccessibleName(tr("Chances")); }

    void present(const BattleForecast& forecast) {
        forecast_ = forecast;
        std::vector<std::string> lines;
        lines.reserve(forecast.sides.size());
        for (const BattleForecast::Fortune& side : forecast.sides) {
            lines.push_back(join({side.side, chanceOfWinning(forecast, side.wins), lossesInWords(side)}, ". "));
        }
        setAccessibleDescription(toQString(join(lines, "\n")));
        setMinimumSize(scaled(560),
                       scaled(62 + (rowHeight * std::max<int>(2, static_cast<int>(forecast.sides.size())))));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const Colours& colours = Colours::current();
        const QRectF bar(0, 0, width(), scaled(26));
        paintBox(painter, bar, 0, colours.line);
        qreal left = 0;
        for (int seat = 0; forecast_.runs > 0 && seat < std::ssize(forecast_.sides); ++seat) {
            const BattleForecast::Fortune& side = forecast_.sides[seat];
            const qreal share = bar.width() * forecast_.shareOf(side.wins);
            painter.fillRect(QRectF(std::exchange(left, left + share), 0, share, bar.height()), colourOf(seat));
            paintSide(painter, QRect(0, scaled(38 + (seat * rowHeight)), width(), scaled(rowHeight)), seat);
        }
        paintText(painter, QRect(0, height() - scaled(22), width(), scaled(22)),
                  forecast_.runs > 0 ? tr("Drawn: %1").arg(toQString(percent(forecast_.shareOf(forecast_.draws))))
                                     : QString(),
                  fontOf(13), colours.muted);
    }

private:
    static constexpr int rowHeight = 104;

    [[nodiscard]] QColor colourOf(int seat) const {
        std::vector<std::string> names;
        std::ranges::transform(forecast_.sides, std::back_inserter(names), &BattleForecast::Fortune::side);
        return {toQString(sideColour(names, seat))};
    }

    void paintSide(QPainter& painter, const QRect& area, int seat) const {
        const Colours& colours = Colours::current();
        const BattleForecast::Fortune& side = forecast_.sides[seat];
        QRect line(area.topLeft(), QSize(area.width(), scaled(24)));
        const int taken = paintText(painter, line, tr("wins %1").arg(toQString(chanceOfWinning(forecast_, side.wins))),
                                    fontOf(14, true), colours.text, Qt::AlignRight);
        paintText(painter, line.adjusted(0, 0, -taken - 12, 0), toQString(side.side), fontOf(14, true), colours.text);
        paintText(painter, line.translated(0, scaled(22)), toQString(lossesInWords(side)), fontOf(13), colours.muted);
        constexpr int mostColumns = 40;
        const int each = (side.strength / mostColumns) + 1;
        std::vector<int> columns((side.strength / each) + 1);
        for (const auto& [lost, runs] : side.losses) {
            columns.at(std::clamp(lost, 0, side.strength) / each) += runs;
        }
        const QRectF spread(area.left(), area.top() + scaled(48), area.width(), scaled(32));
        const qreal step = spread.width() / static_cast<qreal>(columns.size());
        const int most = std::ranges::max(columns);
        for (int index = 0; index < std::ssize(columns); ++index) {
            const qreal tall = spread.height() * columns[index] / most;
            painter.fillRect(QRectF(spread.left() + (index * step), spread.bottom() - tall, step - 1, tall),
                             colourOf(seat));
        }
        painter.fillRect(QRectF(spread.bottomLeft(), QSizeF(spread.width(), 1)), colours.line);
        const QRect scale(area.left(), static_cast<int>(spread.bottom()), area.width(), scaled(16));
        paintText(painter, scale, tr("none lost"), fontOf(11), colours.muted);
        paintText(painter, scale, tr("all %1").arg(side.strength), fontOf(11), colours.muted, Qt::AlignRight);
    }

    BattleForecast forecast_;
};

ForecastDialog::ForecastDialog(Document& document, QWidget* parent)
    : QDialog(parent), document_(&document), chart_(new Chart), caveat_(new Label({}, Role::Muted)),
      state_(new Label({}, Role::Bold)),
      again_(makeButton(tr("Run it again"), Button::Shape::Chip, [this] { start(); })),
      stop_(makeButton(tr("Stop"), Button::Shape::Chip, [this] { stop(tr("Stopped early.")); })) {
    setWindowTitle(tr("Forecast"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* foot =
        makeRow(10, {state_, stop_, again_, makeButton(tr("Close"), Button::Shape::Link, [this] { reject(); })});
    foot->setStretch(0, 1);
    setLayout(makeColumn(10, {chart_, caveat_, wrapLayout(foot)}));
    layout()->setContentsMargins(18, 18, 18, 12);
    caveat_->setMinimumHeight(scaled(40));
    tick_.callOnTimeout(this, &ForecastDialog::showSoFar);
    connect(document_, &Document::changed, this,
            [this] { stop(tr("The battle has changed since this was worked out.")); });
}

ForecastDialog::~ForecastDialog() {
    job_.reset(); // It writes to other members.
}

void ForecastDialog::start() {
    job_.reset();
    soFar_ = {};
    if (hidesForcesFromPlayer(document_->situation())) {
        stop(tr("Some of the enemy are hidden from you, so there is no forecast."));
        return;
    }
    const auto keep = [this](const BattleForecast& forecast) {
        const std::scoped_lock lock(guard_);
        soFar_ = forecast;
    };
    job_ = std::make_unique<BackgroundJob>(
        [keep, situation = document_->situation(),
         seed = QRandomGenerator::global()->generate64()](const Progress& progress) {
            keep(forecastBattle(situation, {.seed = seed, .soFar = [&](const BattleForecast& part) {
                                                keep(part);
                                                progress(part.runs, usualForecastRuns);
                                            }}));
        },
        [this](const Result<void>& done) {
            // Not at once, as the job is what calls this.
            QTimer::singleShot(0, this, [this, done] { stop(done ? QString() : toQString(done.error().message)); });
        });
    state_->setText(tr("Playing…"));
    again_->hide();
    stop_->show();
    tick_.start(std::chrono::milliseconds(80));
    showSoFar();
}

void ForecastDialog::stop(const QString& why) {
    job_.reset();
    tick_.stop();
    showSoFar();
    state_->setText(why);
    stop_->hide();
    again_->show();
}

void ForecastDialog::showSoFar() {
    const std::scoped_lock lock(guard_);
    chart_->present(soFar_);
    caveat_->setText(toQString(forecastCaveat(soFar_)));
}

} // namespace standfast::ui
