#include "ui/widgets/picker.h"

#include "base/text.h"
#include "ui/theme/painting.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/number_pad.h"
#include "ui/widgets/widget_factory.h"

#include <QApplication>
#include <QFocusEvent>
#include <QGraphicsDropShadowEffect>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QListWidgetItem>
#include <QMouseEvent>
#include <QPainter>
#include <QStyle>
#include <QStyledItemDelegate>

#include <QTimer>
#include <algorithm>
#include <numeric>

namespace standfast::ui {
namespace {

constexpr int indexRole = Qt::UserRole;
constexpr int detailRole = Qt::UserRole + 1;
constexpr int keyRole = Qt::UserRole + 2;

class PickDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {0, scaled(30)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Colours& colours = Colours::current();
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)) {
            paintBox(*painter, option.rect, 6,
                     option.state.testFlag(QStyle::State_Selected) ? colours.chosen : colours.field);
        }
        QRect area = option.rect.adjusted(scaled(10), 0, -scaled(10), 0);
        area.setRight(
            area.right() - scaled(8) -
            paintText(*painter, area, index.data(keyRole).toString(), fontOf(12, true), colours.link, Qt::AlignRight));
        area.setLeft(area.left() + scaled(12) +
                     paintText(*painter, area, index.data().toString(), fontOf(14), colours.text));
        paintText(*painter, area, index.data(detailRole).toString(), fontOf(12), colours.muted);
    }
};

/// The second half of a double click would land on whatever a click has just uncovered.
class DoubleClickSink : public QObject {
public:
    explicit DoubleClickSink(QObject* parent) : QObject(parent) {
        QCoreApplication::instance()->installEventFilter(this);
        QTimer::singleShot(QApplication::doubleClickInterval(), this, &QObject::deleteLater);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        return event->type() == QEvent::MouseButtonDblClick;
    }
};

constexpr int numbersInRow = 20;

} // namespace

Picker::Picker(QWidget* parent)
    : QFrame(parent), title_(new Label({}, Role::Bold)), query_(new QLineEdit), list_(new QListWidget),
      nothing_(new Label({}, Role::Muted)), pad_(new NumberPad(tr("Numbers"))),
      more_(makeButton(tr("More numbers"), Button::Shape::Link,
                       [this] { showNumbers(numbersShown_ + (4 * numbersInRow)); })) {
    setRole(this, Role::Floating);
    query_->installEventFilter(this);
    setFocusPolicy(Qt::ClickFocus); // A click on the list must not take the keyboard to the page behind.
    setFocusProxy(query_);
    setRole(list_, Role::Plain);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setItemDelegate(new PickDelegate(list_));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setMouseTracking(true);
    Button* keep = makeButton(tr("OK"), Button::Shape::Chip, [this] { answer(query_->text()); });
    auto* foot = makeRow(6, {nothing_, more_,
                             buttons_ = wrapLayout(makeRow(
                                 6, {keep, makeButton(tr("Cancel"), Button::Shape::Chip, [this] { dismiss(); })}))});
    foot->setStretch(0, 1);
    setLayout(makeColumn(8, {title_, query_, pad_, list_, foot_ = wrapLayout(foot)}));
    nothing_->setObjectName("hint");
    list_->setObjectName("picks");
    title_->setObjectName("asked");
    layout()->setContentsMargins(14, 12, 14, 12);
    auto* shadow = new QGraphicsDropShadowEffect(this);
    shadow->setBlurRadius(40);
    shadow->setOffset(0, 8);
    shadow->setColor(QColor(0, 0, 0, 130));
    setGraphicsEffect(shadow);
    parent->installEventFilter(this);
    connect(query_, &QLineEdit::textEdited, this, &Picker::filter);
    connect(list_, &QListWidget::itemClicked, this, [this](const QListWidgetItem* item) {
        swallowDoubleClick();
        accept(list_->row(item));
    });
    connect(pad_, &NumberPad::chosen, this, [this](int number) {
        swallowDoubleClick();
        answer(QString::number(number));
    });
    hide();
}

void Picker::choose(const QString& title, std::vector<Pick> picks, Keys keys, int current) {
    picks_ = std::move(picks);
    keys_ = keys;
    answered_ = {};
    number_.reset();
    open(title, keys == Keys::Digits ? tr("One digit chooses at once, or type to narrow the list")
                                     : tr("Type to narrow the list"));
    list_->setCurrentRow(std::clamp(current, 0, std::max(0, list_->count() - 1)));
}

void Picker::ask(const QString& title, const QString& placeholder, std::function<bool(const QString&)> answered) {
    picks_.clear();
    keys_ = Keys::Filter;
    answered_ = std::move(answered);
    number_.reset();
    open(title, placeholder);
}

void Picker::askNumber(NumberQuestion question) {
    picks_ = question.others;
    keys_ = Keys::Filter;
    answered_ = {};
    const QString title = question.title;
    number_ = std::move(question);
    showNumbers(numbersInRow);
    open(title, tr("Type the number and press Enter, or click it"));
}

void Picker::decline(const QString& why) {
    ask(why, {}, [](const QString& /*text*/) { return true; });
    nothing_->showText(tr("Nothing is recorded. Enter or Esc goes back."));
}

void Picker::showNumbers(int count) {
    if (!number_) {
        return;
    }
    numbersShown_ = std::min(count, number_->most - number_->least + 1);
    std::vector<int> numbers(numbersShown_);
    std::iota(numbers.begin(), numbers.end(), number_->least);
    const int rows = (numbersShown_ + numbersInRow - 1) / numbersInRow;
    pad_->setNumbers(std::move(numbers), rows);
    pad_->setFixedHeight(std::min(rows * scaled(32), parentWidget()->height() / 2));
    more_->setVisible(number_->least + numbersShown_ <= number_->most);
    place();
}

void Picker::swallowDoubleClick() {
    new DoubleClickSink(this);
}

void Picker::open(const QString& title, const QString& placeholder) {
    if (isHidden()) {
        returnTo_ = QApplication::focusWidget();
    }
    wanted_ = nullptr;
    ++opened_;
    title_->showText(title);
    pad_->setVisible(number_.has_value());
    more_->setHidden(!number_ || more_->isHidden());
    buttons_->setVisible(number_ || answered_);
    query_->clear();
    query_->setPlaceholderText(placeholder);
    query_->setAccessibleName(title);
    list_->setAccessibleName(title);
    filter();
    show();
    raise();
    query_->setFocus();
}

void Picker::filter() {
    const QString wanted = number_ ? QString() : toQString(folded(query_->text().simplified().toStdString()));
    // A name typed in full comes first, then words that start with it, then anything else that holds it.
    std::vector<std::pair<int, int>> ranked;
    for (int index = 0; index < std::ssize(picks_); ++index) {
        const QString text = " " + toQString(folded(picks_[index].text.toStdString())) + " ";
        const QString all = text + toQString(folded(picks_[index].detail.toStdString()));
        if (std::ranges::all_of(wanted.split(' '), [&](const QString& word) {
                // A number is in most details, so it finds only a name.
                return (wholeNumber(word.toStdString()) ? text : all).contains(word);
            })) {
            const int rank = static_cast<int>(text.trimmed() == wanted) +
                             static_cast<int>(text.contains(" " + wanted + " ")) +
                             static_cast<int>(text.contains(" " + wanted));
            ranked.emplace_back(wanted.isEmpty() ? 0 : -rank, index);
        }
    }
    std::ranges::sort(ranked);
    list_->clear();
    for (const auto& [rank, index] : ranked) {
        const Pick& pick = picks_[index];
        const bool numbered = keys_ == Keys::Digits && wanted.isEmpty() && index < 10;
        auto* item = new QListWidgetItem(pick.text, list_);
        item->setData(indexRole, index);
        item->setData(detailRole, pick.detail);
        item->setData(Qt::AccessibleDescriptionRole, pick.detail);
        item->setData(keyRole, numbered ? QString::number((index + 1) % 10) : pick.key);
        item->setToolTip(asTip(pick.detail));
    }
    list_->setCurrentRow(number_ ? -1 : 0);
    list_->setHidden(ranked.empty());
    setRole(nothing_, Role::Muted);
    const QString unmatched = ranked.empty() ? tr("Nothing matches.") : QString();
    if (!answered_ || query_->text().isEmpty()) {
        nothing_->showText(answered_ || number_ ? tr("Enter keeps it. Esc goes back.") : unmatched);
    }
    place();
}

void Picker::place() {
    const QSize room = parentWidget()->size();
    const int width = std::min(scaled(620), room.width() - 40);
    const int top = std::min(scaled(70), room.height() / 10);
    const int rows = std::clamp((room.height() - top - scaled(130)) / scaled(30), 1, 16);
    list_->setFixedHeight((std::min(list_->count(), rows) * scaled(30)) + 2);
    foot_->setHidden(nothing_->isHidden());
    foot_->layout()->invalidate();
    foot_->updateGeometry();
    layout()->invalidate();
    setGeometry((room.width() - width) / 2, top, width, layout()->totalHeightForWidth(width));
}

void Picker::dismiss() {
    if (query_->hasFocus() && returnTo_ != nullptr) {
        returnTo_->setFocus();
    }
    hide();
}

void Picker::answer(const QString& text) {
    const int asked = opened_;
    bool done = false;
    // Copies, as the answer may lead to another question.
    if (const auto answered = answered_) {
        done = answered(text);
    } else if (const auto question = number_) {
        const auto number = wholeNumber(text.trimmed().toStdString());
        const QString fault = number && *number >= question->least && *number <= question->most
                                  ? question->answered(*number)
                                  : tr("Give a whole number from %1 to %2.").arg(question->least).arg(question->most);
        done = fault.isEmpty();
        if (!done) {
            setRole(nothing_, Role::Error);
            nothing_->showText(fault);
            query_->selectAll();
            place();
        }
    }
    if (done && asked == opened_) {
        dismiss();
    }
}

void Picker::accept(int row) {
    if (const QListWidgetItem* item = list_->item(row)) {
        const auto chosen = picks_.at(item->data(indexRole).toInt()).chosen; // A copy, as it may open another list.
        dismiss();
        chosen();
    } else {
        answer(query_->text());
    }
}

void Picker::divert(std::function<bool(const QKeyEvent&)> wants, std::function<void(const QKeyEvent&)> takes) {
    wanted_ = std::move(wants);
    diverted_ = std::move(takes);
}

bool Picker::handle(const QKeyEvent& key) {
    if (wanted_ && query_->text().isEmpty() && wanted_(key)) {
        dismiss();
        diverted_(key);
        return true;
    }
    const QString text = key.text();
    if (keys_ == Keys::Digits && query_->text().isEmpty() && text.size() == 1 && text[0].isDigit() &&
        !key.isAutoRepeat()) {
        accept((text[0].digitValue() + 9) % 10);
        return true;
    }
    const QString plain = plainKeyOf(key);
    if (key.isAutoRepeat() && (isEnter(key) || (!plain.isEmpty() && query_->text().isEmpty()))) {
        return true; // The key that opened it is still down.
    }
    if (const auto other = std::ranges::find(picks_, plain, &Pick::key);
        other != picks_.end() && (plain == "Space" ? query_->text().isEmpty() : number_ && !plain.isEmpty())) {
        accept(static_cast<int>(other - picks_.begin()));
        return true;
    }
    if (number_ && key.key() == Qt::Key_Space) {
        answer(query_->text());
        return true;
    }
    switch (key.key()) {
    case Qt::Key_Escape:
        dismiss();
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        accept(list_->currentRow());
        return true;
    case Qt::Key_Up:
    case Qt::Key_Backtab:
    case Qt::Key_Down:
    case Qt::Key_Tab: {
        const int count = std::max(1, list_->count());
        list_->setCurrentRow(
            (list_->currentRow() + (key.key() == Qt::Key_Down || key.key() == Qt::Key_Tab ? 1 : count - 1)) % count);
        return true;
    }
    default:
        return false;
    }
}

bool Picker::eventFilter(QObject* watched, QEvent* event) {
    if (watched == query_ && event->type() == QEvent::KeyPress) {
        return handle(*dynamic_cast<QKeyEvent*>(event));
    }
    if (watched == query_ && event->type() == QEvent::FocusOut) {
        const auto reason = dynamic_cast<QFocusEvent*>(event)->reason();
        if (reason != Qt::ActiveWindowFocusReason && reason != Qt::PopupFocusReason) {
            hide();
        }
    }
    if (watched == parentWidget() && event->type() == QEvent::Resize && isVisible()) {
        place();
    }
    return false;
}

// Neither keys nor clicks may fall through to the test behind.
void Picker::keyPressEvent(QKeyEvent* event) {
    event->accept();
}

void Picker::mousePressEvent(QMouseEvent* event) {
    event->accept();
}

} // namespace standfast::ui
