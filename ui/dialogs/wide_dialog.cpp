#include "dialogs/wide_dialog.h"

#include "base/result.h"
#include "base/text.h"
#include "document/qt_text.h"
#include "widgets/theme.h"

#include <QDialogButtonBox>
#include <QLayout>
#include <QPushButton>
#include <QShortcut>

#include <array>

namespace standfast::ui {

WideDialog::WideDialog(const QString& title, const QString& closing, QWidget* parent)
    : Tabbing(parent), message_(new Label), buttons_(new QDialogButtonBox) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    message_->setObjectName("fault");
    buttons_->addButton(closing, QDialogButtonBox::RejectRole)->setAutoDefault(false);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* foot = makeRow(12, {message_, buttons_});
    foot->setStretch(0, 1);
    setLayout(makeColumn(8, {new Label(title, "title"), holding(foot)}));
    layout()->setContentsMargins(14, 8, 14, 12);
    layout()->setSizeConstraint(QLayout::SetNoConstraint);
    resize((parent->window()->size() - QSize(40, 50)).boundedTo({scaled(1500), scaled(900)}));
}

void WideDialog::setBody(QWidget* body) {
    qobject_cast<QBoxLayout*>(layout())->insertWidget(1, body, 1);
}

void WideDialog::addMainButton(const QString& caption, const std::function<void()>& work) {
    auto* button = new QPushButton(caption);
    button->setAccessibleName(caption);
    button->setProperty("role", "main");
    buttons_->addButton(button, QDialogButtonBox::AcceptRole);
    button->setDefault(true);
    connect(button, &QPushButton::clicked, this, [this, work] {
        if (tryTo(work)) {
            accept();
        }
    });
    connect(new QShortcut(QKeySequence("Ctrl+Return"), this), &QShortcut::activated, button, &QPushButton::click);
}

bool WideDialog::tryTo(const std::function<void()>& work) {
    const auto done = attempt(work);
    if (!done) {
        tell(qs(done.error().message), Tone::Bad);
    }
    return done.has_value();
}

void WideDialog::tell(const QString& text, Tone tone) {
    constexpr std::array roles{"muted", "bold", "warning", "error"};
    message_->setText(breakable(qs(shortened(text.toStdString(), 320))));
    message_->setToolTip(asTip(text));
    setRole(message_, roles.at(static_cast<std::size_t>(tone)));
}

} // namespace standfast::ui
