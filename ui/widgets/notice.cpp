#include "ui/widgets/notice.h"

#include "base/text.h"
#include "ui/theme/painting.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/screen_reader.h"
#include "ui/widgets/widget_factory.h"

#include <QAccessibleEvent>
#include <QEvent>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QPainter>

#include <algorithm>
#include <chrono>

namespace standfast::ui {

Notice::Notice(QWidget* parent) : QWidget(parent), words_(new Label) {
    setLayout(makeRow(0, {words_}));
    layout()->setContentsMargins(22, 12, 14, 12);
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &QWidget::hide);
    parent->installEventFilter(this);
    hide();
}

void Notice::showText(const QString& text, Tone tone) {
    tone_ = tone;
    words_->showText(toQString(shortened(text.toStdString(), 600)));
    setAccessibleName(text);
    place();
    show();
    raise();
    update();
    announce(this, text);
    // A warning waits for one who has looked away. Anything else stays for as long as it takes to read.
    constexpr std::chrono::milliseconds perLetter(60);
    tone == Tone::Bad || tone == Tone::Caution ? timer_.stop()
                                               : timer_.start(std::chrono::seconds(4) + (perLetter * text.size()));
}

QString Notice::text() const {
    return isHidden() ? QString() : accessibleName();
}

void Notice::place() {
    const int width = std::min(scaled(318), parentWidget()->width() - 32);
    const int height = layout()->totalHeightForWidth(width);
    const int footer = scaled(48); // Pages have a row of links there.
    setGeometry(corner_ == Qt::BottomLeftCorner ? 8 : parentWidget()->width() - width - 8,
                corner_ == Qt::TopRightCorner ? 8 : parentWidget()->height() - height - footer, width, height);
}

bool Notice::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        place();
    }
    return false;
}

void Notice::paintEvent(QPaintEvent* /*event*/) {
    const Colours& colours = Colours::current();
    const QColor edge = tone_ == Tone::Neutral ? colours.link : colours.of(tone_);
    QPainter painter(this);
    paintBox(painter, rect(), 8, tone_ == Tone::Neutral ? colours.chosen : colours.washOf(tone_), edge);
    paintBox(painter, QRect(9, 12, 4, height() - 24), 2, edge);
}

void Notice::mousePressEvent(QMouseEvent* /*event*/) {
    hide();
}

} // namespace standfast::ui
