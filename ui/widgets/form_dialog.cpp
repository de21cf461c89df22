#include "ui/widgets/form_dialog.h"

#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/widget_factory.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>

#include <QShortcut>
#include <algorithm>

namespace standfast::ui {

FormDialog::FormDialog(const QString& title, const QString& verb, QWidget* parent)
    : TabOrder(parent), form_(makeForm()), fault_(new Label({}, Role::Error)),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Cancel)) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    scroller_ = makeScroller(wrapLayout(form_));
    auto* card = makeCard();
    card->setLayout(makeColumn(0, {scroller_}));
    card->layout()->setContentsMargins(14, 14, 10, 14);
    fault_->setObjectName("fault");

    setLayout(makeColumn(10, {new Label(title, Role::Title), card, fault_, buttons_}));
    layout()->setContentsMargins(16, 12, 16, 14);
    fault_->hide();
    buttons_->addButton(verb, QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons_, &QDialogButtonBox::accepted, this, &FormDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
    // In a box of several lines, Enter alone starts the next.
    for (const char* key : {"Ctrl+Return", "Ctrl+Enter"}) {
        connect(new QShortcut(QKeySequence(key), this), &QShortcut::activated, this, &FormDialog::accept);
    }
}

void FormDialog::open() {
    ensurePolished();
    resize(sizeHint()); // Left to itself, Qt keeps a dialog to two thirds of the screen.
    QDialog::open();
}

void FormDialog::accept() {
    // The second half of a double click can come when it has gone.
    if (isVisible() && tryTo([this] { submit(); })) {
        QDialog::accept();
    }
}

bool FormDialog::tryTo(const std::function<void()>& work) {
    const auto done = attempt(work);
    fault_->showText(done ? QString() : toQString(done.error().message));
    refit();
    return done.has_value();
}

void FormDialog::addButton(const QString& caption, const std::function<void()>& clicked) {
    QPushButton* button = buttons_->addButton(caption, QDialogButtonBox::ActionRole);
    button->setAccessibleName(caption);
    connect(button, &QPushButton::clicked, this, clicked);
}

QSize FormDialog::sizeHint() const {
    const QSize room = parentWidget()
                           ->window()
                           ->size()
                           .expandedTo({640, 480})
                           .boundedTo(screen()->availableSize().expandedTo({1024, 700}));
    const int width = std::min(std::max(scaled(500), form_->minimumSize().width() + 80), room.width() - 30);
    const int rows =
        form_->hasHeightForWidth() ? form_->totalHeightForWidth(width - 60) : form_->totalSizeHint().height();
    const int fault = fault_->isHidden() ? 0 : fault_->heightForWidth(width - 32) + 10;
    return {width, std::min(rows + fault + buttons_->sizeHint().height() + scaled(30) + 82, room.height() - 40)};
}

void FormDialog::refit() {
    QMetaObject::invokeMethod(this, [this] { resize(sizeHint()); }, Qt::QueuedConnection);
}

} // namespace standfast::ui
