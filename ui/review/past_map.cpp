#include "ui/review/past_map.h"

#include "base/text.h"
#include "map/calendar.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/widget_factory.h"

#include <QBoxLayout>

namespace standfast::ui {

PastMap::PastMap(const Document& document)
    : document_(&document), canvas_(new MapCanvas(document)), days_(new QSlider(Qt::Horizontal)),
      date_(new Label({}, Role::Bold)) {
    days_->setAccessibleName(tr("The day"));
    days_->setPageStep(7);
    date_->setObjectName("day shown");
    date_->setMinimumWidth(scaled(150));
    auto* column = makeColumn(4, {wrapLayout(makeRow(8, {date_, days_})), canvas_});
    column->setContentsMargins(0, 6, 0, 0);
    column->setStretch(1, 1);
    setLayout(column);
    connect(days_, &QSlider::valueChanged, this, &PastMap::showDay);
}

void PastMap::present(int day) {
    const QSignalBlocker quiet(days_);
    days_->setRange(1, document_->state().map->calendar.day);
    days_->setValue(day);
    showDay(days_->value());
}

void PastMap::showDay(int day) {
    constexpr int mostDays = 28;
    const CampaignMap& map = *document_->state().map;
    int first = std::max(1, day - mostDays);
    for (const BattleSite& each : map.war.battles) {
        first = each.day < day ? std::max(first, each.day) : first;
    }
    std::vector<MapView> views =
        document_->orReport(document_->history().mapsBetween(first, day, playerOf(document_->situation())));
    const auto dawn = std::ranges::find(views, day, [](const MapView& each) { return each.calendar.day; });
    date_->setText(toQString(capitalised(dateInWords(map.calendar, day))));
    if (dawn != views.end()) {
        canvas_->present(*dawn, treksIn({views.begin(), dawn + 1}));
    }
}

} // namespace standfast::ui
