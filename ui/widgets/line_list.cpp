#include "ui/widgets/line_list.h"

#include "ui/theme/painting.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/role.h"
#include "ui/theme/theme.h"

#include <QListWidgetItem>
#include <QPainter>
#include <QScrollBar>
#include <QStyle>
#include <QStyledItemDelegate>
#include <QTimer>

namespace standfast::ui {

namespace {

constexpr int lineDetail = Qt::UserRole;
constexpr int lineTone = Qt::UserRole + 1;

class LineDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
        const QString detail = index.data(lineDetail).toString();
        return {0, scaled(8) + heightOf(index.data().toString(), fontOf(14, true), 20) +
                       (detail.isEmpty() ? 0 : heightOf(detail, fontOf(12), 17))};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Colours& colours = Colours::current();
        QRect line(option.rect.left() + scaled(10), option.rect.top() + scaled(4), option.rect.width() - scaled(16),
                   scaled(20));
        if (!index.flags().testFlag(Qt::ItemIsSelectable)) {
            paintText(*painter, line.translated(0, scaled(4)), index.data().toString().toUpper(), fontOf(12, true),
                      colours.muted);
            return;
        }
        const bool chosen = option.state.testFlag(QStyle::State_Selected);
        if (chosen || option.state.testFlag(QStyle::State_MouseOver)) {
            paintBox(*painter, option.rect, 6, chosen ? colours.chosen : colours.field);
        }
        const auto tone = static_cast<Tone>(index.data(lineTone).toInt());
        const auto write = [&](const QString& text, const QFont& font, const QColor& colour) {
            if (line.height() < 2 * QFontMetrics(font).height()) {
                paintText(*painter, line, text, font, colour);
                return;
            }
            painter->setFont(font);
            painter->setPen(colour);
            painter->drawText(line, Qt::TextWordWrap | Qt::AlignTop, leftToRight(text));
        };
        const QString detail = index.data(lineDetail).toString();
        line.setHeight(heightOf(index.data().toString(), fontOf(14, true), 20));
        write(index.data().toString(), fontOf(14, chosen), colours.text);
        line = {line.left(), line.bottom() + 1, line.width(), heightOf(detail, fontOf(12), 17)};
        write(detail, fontOf(12), colours.of(tone));
    }

private:
    /// On up to three lines.
    [[nodiscard]] int heightOf(const QString& text, const QFont& font, int least) const {
        const int room = qobject_cast<QListWidget*>(parent())->viewport()->width() - scaled(16);
        const QFontMetrics metrics(font);
        return std::clamp(metrics.boundingRect(0, 0, room, 0, Qt::TextWordWrap, text).height(), scaled(least),
                          std::max(scaled(least), 3 * metrics.lineSpacing()));
    }
};

} // namespace

LineList::LineList(const QString& name) {
    setAccessibleName(name);
    setRole(this, Role::Plain);
    setItemDelegate(new LineDelegate(this));
    setResizeMode(Adjust);
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);
    setMinimumSize(40, 40);
    connect(this, &QListWidget::itemSelectionChanged, this, [this] { choose(currentRow()); });
}

void LineList::choose(int row) {
    if (row >= 0 && row < std::ssize(chosen_) && chosen_[row]) {
        // Later, and a copy, as it may well fill the list afresh.
        QMetaObject::invokeMethod(this, std::function<void()>(chosen_[row]), Qt::QueuedConnection);
    }
}

void LineList::addHeading(const QString& text) {
    (new QListWidgetItem(text, this))->setFlags(Qt::NoItemFlags);
    chosen_.emplace_back();
}

void LineList::addLine(const QString& text, const QString& detail, std::function<void()> chosen, Tone tone) {
    auto* item = new QListWidgetItem(text, this);
    const QString all = (text + "\n" + detail).trimmed();
    item->setData(lineDetail, detail);
    item->setData(lineTone, static_cast<int>(tone));
    item->setData(Qt::AccessibleTextRole, all);
    item->setToolTip(asTip(all));
    chosen_.push_back(std::move(chosen));
}

void LineList::markLast() {
    const QSignalBlocker quiet(this);
    setCurrentRow(count() - 1);
}

void LineList::restart() {
    const QSignalBlocker quiet(this);
    QTimer::singleShot(0, this, [this, place = verticalScrollBar()->value(), row = currentRow()] {
        executeDelayedItemsLayout();
        verticalScrollBar()->setValue(place);
        if (currentRow() != row) {
            scrollToItem(currentItem());
        }
    });
    clear();
    chosen_.clear();
}

} // namespace standfast::ui
