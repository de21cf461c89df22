#include "shell/setup_dialogs.h"

#include "base/lookup.h"
#include "document/qt_text.h"
#include "shell/field_form.h"
#include "shell/form_dialog.h"
#include "widgets/parts.h"

#include <QFormLayout>

namespace standfast::ui {
namespace {

FieldForm* formFor(FormDialog* dialog, QFormLayout& form, const std::vector<Variable>& variables, Values values) {
    for (const Variable& variable : variables) {
        values.emplace(variable.id, variable.initial);
    }
    auto* fields = new FieldForm(form, variables, {}, FieldForm::Help::Beneath, dialog);
    fields->display(values);
    return fields;
}

class SideDialog : public FormDialog {
public:
    SideDialog(Document& document, const Side& side, QWidget* parent)
        : FormDialog(FormDialog::tr("Edit the side"), FormDialog::tr("Save"), parent), document_(&document),
          side_(side.id), name_(makeField(FormDialog::tr("Name"), {})) {
        name_->setText(qs(side.name));
        name_->selectAll();
        form()->addRow(new Label(FormDialog::tr("Name")), name_);
        for (const RulesInUse& used : document.state().rules) {
            fields_[used.id] = formFor(this, *form(), document.situation().rules(used.id).sideFields,
                                       side.fields.contains(used.id) ? side.fields.at(used.id) : Values());
        }
        addButton(FormDialog::tr("Remove this side"), [this] {
            if (tryTo([this] { orRefuse(document_->perform(RemoveSide{side_})); })) {
                reject();
            }
        });
        name_->setFocus();
    }

private:
    void submit() override {
        EditSide edit{.side = side_, .name = name_->text().simplified().toStdString()};
        for (const auto& [rules, fields] : fields_) {
            edit.fields[rules] = fields->touched();
        }
        orRefuse(document_->perform(edit));
    }

    Document* document_;
    SideId side_;
    QLineEdit* name_;
    std::map<std::string, FieldForm*> fields_;
};

class OptionsDialog : public FormDialog {
public:
    OptionsDialog(Document& document, const Rules& rules, QWidget* parent)
        : FormDialog(FormDialog::tr("Options for %1").arg(qs(rules->name)), FormDialog::tr("Save"), parent),
          document_(&document), rules_(rules) {
        const RulesInUse* used = withId(document.state().rules, rules->id);
        fields_ = formFor(this, *form(), rules->options, used != nullptr ? used->options : Values());
        if (rules->options.empty()) {
            form()->addRow(new Label(FormDialog::tr("This rule set has no options.")));
        } else {
            fields_->editors().front()->setFocus();
        }
        form()->addRow(makeRule());
        form()->addRow(new Label(FormDialog::tr("Source: %1").arg(qs(rules->source)), "small"));
        for (const std::string& ruling : rules->rulings) {
            form()->addRow(new Label(FormDialog::tr("Our ruling: %1").arg(qs(ruling)), "small"));
        }
    }

private:
    void submit() override {
        if (!fields_->touched().empty()) {
            orRefuse(document_->perform(SetOptions{rules_, fields_->touched()}));
        }
    }

    Document* document_;
    Rules rules_;
    FieldForm* fields_ = nullptr;
};

} // namespace

void openSideDialog(Document& document, SideId side, QWidget* parent) {
    if (const Side* found = withId(document.state().sides, side)) {
        (new SideDialog(document, *found, parent))->open();
    }
}

void openOptionsDialog(Document& document, const Rules& rules, QWidget* parent) {
    (new OptionsDialog(document, rules, parent))->open();
}

} // namespace standfast::ui
