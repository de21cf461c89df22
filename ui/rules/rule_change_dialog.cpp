#include "ui/rules/rule_change_dialog.h"
#include "page/page_writer.h"
#include "ui/pages/rich_page.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/form_dialog.h"

#include <QFormLayout>

namespace standfast::ui {
namespace {

class RuleChangeDialog : public FormDialog {
public:
    RuleChangeDialog(Document& document, Rules rules, QWidget* parent)
        : FormDialog(FormDialog::tr("Use %1").arg(toQString(rules->name)), FormDialog::tr("Use these rules"), parent),
          document_(&document), command_{std::move(rules)} {
        auto* page = new RichPage(FormDialog::tr("What changes"));
        page->setFixedHeight(scaled(240));
        page->present([this](PageWriter& writer) { describe(writer); });
        form()->addRow(page);
    }

private:
    void describe(PageWriter& page) const {
        constexpr std::size_t mostShown = 200;
        TypedDice none({});
        const Narration tried = rehearse(document_->situation(), command_, none);
        const Entry entry = std::holds_alternative<Entry>(tried) ? std::get<Entry>(tried) : Entry();
        page.heading(4, translate("What changes"));
        for (const std::string& change : entry.changes) {
            page.item(change, {}, Tone::Neutral);
        }
        page.heading(4, translate("The roster"));
        for (std::size_t index = 0; index < std::min(mostShown, entry.warnings.size()); ++index) {
            page.item(entry.warnings[index], {}, Tone::Caution);
        }
        page.paragraph(entry.warnings.empty()
                           ? translate("It fits as it is.")
                           : counted(std::ssize(entry.warnings), "{} change in all.", "{} changes in all."),
                       PageWriter::ParagraphStyle::Plain);
        page.paragraph(translate("Past entries stay as they are. This is logged, and Undo takes it back."),
                       PageWriter::ParagraphStyle::Aside);
    }

    void submit() override { orRefuse(document_->perform(command_)); }

    Document* document_;
    TakeRules command_;
};

} // namespace

void openRuleChange(Document& document, const Rules& rules, const std::function<void()>& taken, QWidget* parent) {
    if (document.situation().rulesInUse(rules->id)) {
        auto* dialog = new RuleChangeDialog(document, rules, parent);
        QObject::connect(dialog, &QDialog::accepted, parent, taken);
        dialog->open();
    } else if (document.run(TakeRules{rules})) {
        taken();
        document.tell((rules->addOn ? FormDialog::tr("%1 is now in use, on the Play tab.")
                                    : FormDialog::tr("%1 is now on offer for those whom you add."))
                          .arg(toQString(rules->name)));
    }
}

} // namespace standfast::ui
