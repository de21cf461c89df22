#include "ui/campaign/service_dialog.h"

#include "ui/document/sheet_output.h"
#include "ui/history/note_dialog.h"
#include "ui/history/photo.h"
#include "ui/pages/rich_page.h"
#include "ui/roster/edit_many.h"
#include "ui/theme/qt_text.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/label.h"
#include "ui/widgets/wide_dialog.h"
#include "ui/widgets/widget_factory.h"

#include <QBoxLayout>

namespace standfast::ui {
namespace {

class ServiceDialog : public WideDialog {
    Q_DECLARE_TR_FUNCTIONS(ServiceDialog)

public:
    ServiceDialog(const PageContext& context, CombatantId who, QWidget* parent)
        : WideDialog(tr("Service record"), tr("Close"), parent), document_(context.document), who_(who) {
        const auto chip = [](const QString& caption, const std::function<void()>& clicked) {
            return makeButton(caption, Button::Shape::Chip, clicked);
        };
        promote_ = makeButton(tr("Promote"), Button::Shape::Primary,
                              [this] { document_->run(EditCombatant{.who = who_, .promotes = true}); });
        auto* column =
            makeColumn(8, {promote_, chip(tr("Portrait…"), [this] { choosePortrait(); }),
                           chip(tr("Name, notes and ratings…"), [this] { openEditing(*document_, {who_}, this); }),
                           chip(tr("Save as PDF"), [this, context] {
                               saveSheet(context, toQString(document_->state().combatant(who_)->name), content(), this);
                           })});
        column->addStretch();
        auto* body = makeRow(10, {cardOf(column), page_});
        body->setStretch(1, 1);
        setBody(wrapLayout(body));
        connect(document_, &Document::changed, this, [this] { refresh(); });
        connect(document_, &Document::told, this, [this](const QString& text, Tone tone) { tell(text, tone); });
        refresh();
        page_->setFocus();
    }

private:
    [[nodiscard]] PageContent content() const {
        return [history = document_->history(), who = who_](PageWriter& page) {
            orRefuse(history.writeServiceSheet(who, page));
        };
    }

    void refresh() {
        const Combatant* combatant = document_->state().find(who_);
        if (combatant == nullptr) {
            reject();
            return;
        }
        const std::string promotion = document_->orReport(document_->history().serviceHistoryOf(*combatant)).promotion;
        promote_->setCaption(tr("Promote to %1").arg(toQString(promotion)));
        promote_->setHidden(promotion.empty());
        page_->present(content());
    }

    void choosePortrait() {
        if (const auto portrait = document_->orReport(document_->history().portraitOf(who_))) {
            editNote(*document_, portrait->headline.id, this);
            return;
        }
        askForPhoto(this, [this](const QString& path) {
            tryTo([&] { orRefuse(document_->perform(AddNote{.photo = photoFrom(path), .portraitOf = who_})); });
        });
    }

    Document* document_;
    CombatantId who_;
    RichPage* page_ = new RichPage(tr("Service record"), true);
    Button* promote_ = nullptr;
};

} // namespace

void openServicePage(const PageContext& context, CombatantId who, QWidget* parent) {
    (new ServiceDialog(context, who, parent))->open();
}

} // namespace standfast::ui
