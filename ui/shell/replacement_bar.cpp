#include "ui/shell/replacement_bar.h"

#include "ui/theme/qt_text.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/widget_factory.h"

#include <QDir>
#include <QFileInfo>
#include <QGridLayout>

namespace standfast::ui {

ReplacementBar::ReplacementBar(const Document& document)
    : document_(&document), cause_(new Label({}, Role::Bold)), ours_(new Label({}, Role::Compact)),
      theirs_(new Label({}, Role::Compact)) {
    setRole(this, Role::Caution);
    cause_->setObjectName("replaced");
    ours_->setObjectName("own game");
    theirs_->setObjectName("other game");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 8, 10, 8);
    grid->setVerticalSpacing(4);
    grid->setHorizontalSpacing(10);
    grid->addWidget(cause_, 0, 0, 1, 2);
    grid->addWidget(makeButton(tr("Keep playing mine"), Button::Shape::Chip,
                               [this] {
                                   hide();
                                   Q_EMIT dismissed();
                               }),
                    1, 0);
    grid->addWidget(ours_, 1, 1);
    grid->addWidget(makeButton(tr("Open the other"), Button::Shape::Chip, [this] { Q_EMIT otherChosen(other_); }), 2,
                    0);
    grid->addWidget(theirs_, 2, 1);
    grid->setColumnStretch(1, 1);
    connect(document_, &Document::replaced, this, &ReplacementBar::present);
}

void ReplacementBar::present(const Replacement& replacement) {
    other_ = QDir::fromNativeSeparators(textOf(replacement.other));
    const Result<Divergence>& found = replacement.divergence;
    cause_->showText(tr("Another copy has taken the place of this game’s file, as can happen in a synced folder. %1")
                         .arg(found ? tr("Both games are safe, side by side. %1").arg(toQString(found->shared))
                                    : tr("It cannot be read, but your game is safe beside it.")));
    ours_->showText(
        tr("Yours is now in %1. %2")
            .arg(textOf(document_->session().file().path().filename()), found ? toQString(found->ours) : QString()));
    theirs_->showText(tr("The other is in %1. %2")
                          .arg(QFileInfo(other_).fileName(), toQString(found ? found->theirs : found.error().message)));
    show();
}

} // namespace standfast::ui
