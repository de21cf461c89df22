#include "ui/roster/combatant_dialog.h"

#include "base/lookup.h"
#include "base/text.h"
#include "campaign/queries/owed_tests.h"
#include "campaign/queries/participation.h"
#include "rulefile/rule_file.h"
#include "rules/starting_fields.h"
#include "ui/roster/field_form.h"
#include "ui/theme/qt_text.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/widget_factory.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

#include <algorithm>
#include <utility>

namespace standfast::ui {
namespace {

void tellOfNamesakes(Document& document, const std::string& name) {
    const auto bearers =
        std::ranges::count(document.state().roster, folded(name), [](const auto& each) { return folded(each->name); });
    if (bearers > 1) {
        document.tell(CombatantDialog::tr("%1 on the roster are now called %2, so the history cannot tell them apart. "
                                          "F2 changes a name.")
                          .arg(QString::number(bearers), toQString(name)),
                      Tone::Caution);
    }
}

} // namespace

CombatantDialog::CombatantDialog(Document& document, const Combatant* model, bool editing, QWidget* parent)
    : FormDialog(editing ? tr("Edit %1").arg(toQString(model->name)) : tr("Add a character or unit"),
                 editing ? tr("Save") : tr("Add"), parent),
      document_(&document), name_(makeField(tr("Name"), {})), side_(makeSideList(document.state())),
      hidden_(new QCheckBox(tr("Hidden from the table display"))),
      notes_(makeField(tr("Notes"), tr("Anything to remember"))),
      presence_(makeList(document.state().battle.isOver() ? tr("In the next battle") : tr("In this battle"))) {
    name_->setMaxLength(maxLineLength);
    if (model != nullptr) {
        suggestSide(model->side);
    }
    hidden_->setAccessibleName(hidden_->text());
    form()->addRow(new Label(tr("Name")), name_);
    form()->addRow(new Label(tr("Side")), side_);
    for (const auto& row : enumTable<Presence>) {
        if (contains(presenceChoices, row.value) || (editing && row.value == model->service.presence)) {
            presence_->addItem(toQString(shownText(row.value)), static_cast<int>(row.value));
        }
    }
    form()->addRow(new Label(tr("Notes")), notes_);
    form()->addRow(new Label(presence_->accessibleName()), presence_);
    form()->addRow(QString(), hidden_);
    if (editing) {
        original_ = *model;
        originalSide_ = document.situation().sideName(model->side);
        name_->setText(toQString(model->name));
        name_->selectAll();
        notes_->setText(toQString(model->notes));
        hidden_->setChecked(model->hidden);
        presence_->setCurrentIndex(presence_->findData(static_cast<int>(model->service.presence)));
        offered_ = {document.situation().rulesInUse(model->rules)};
        chooseRules(0);
        listPlurals(model->plural);
    } else {
        listRules(model);
        addButton(tr("Add &another"), [this] {
            if (tryTo([this] { submit(); })) {
                name_->clear();
                notes_->clear();
                name_->setFocus();
            }
        });
    }
    setTabOrder(side_, notes_);
    setTabOrder(notes_, presence_);
    name_->setFocus();
}

void CombatantDialog::listPlurals(Plural current) {
    plural_ = makeList(tr("Singular or plural"));
    for (const auto& row : enumTable<Plural>) {
        plural_->addItem(toQString(shownText(row.value)), static_cast<int>(row.value));
    }
    plural_->setToolTip(asTip(tr("It picks the verb in the history: “Augustus routs”, but “the Guards rout”.")));
    plural_->setCurrentIndex(plural_->findData(static_cast<int>(current)));
    form()->addRow(new Label(tr("The name is")), plural_);
    setTabOrder(fields_->editors().empty() ? hidden_ : fields_->editors().back(), plural_);
}

void CombatantDialog::listRules(const Combatant* model) {
    offered_ = document_->rulesOnOffer();
    const auto modelled = std::ranges::find_if(
        offered_, [&](const Rules& rules) { return model == nullptr || rules->id == model->rules; });
    const int current = static_cast<int>(modelled - offered_.begin());
    rulesList_ = makeList(tr("Rules"));
    for (const Rules& rules : offered_) {
        rulesList_->addItem(toQString(rules->name));
    }
    rulesList_->addItem(tr("Your own rule file…"));
    rulesList_->setCurrentIndex(current);
    form()->addRow(new Label(tr("Rules")), rulesList_);
    connect(rulesList_, &QComboBox::currentIndexChanged, this, &CombatantDialog::chooseRules);
    chooseRules(current);
}

void CombatantDialog::browseForRules() {
    rulesList_->setCurrentIndex(static_cast<int>(std::ranges::find(offered_, rules_) - offered_.begin()));
    askForFile(this, tr("Choose a rule file"), tr("Rule files (*.toml)"), {}, [this](const QString& path) {
        if (tryTo([&] {
                offered_.push_back(loadRules(ruleSource(path.toStdString()), utf8(pathOf(path).filename())));
            })) {
            const int index = static_cast<int>(offered_.size()) - 1;
            rulesList_->insertItem(index, toQString(offered_.back()->name));
            rulesList_->setCurrentIndex(index);
        }
    });
}

void CombatantDialog::chooseRules(int index) {
    if (index >= std::ssize(offered_)) {
        browseForRules();
        return;
    }
    if (std::exchange(rules_, offered_[index]) == offered_[index]) {
        return;
    }
    if (fields_ != nullptr) {
        fields_->removeRows();
        delete fields_;
    }
    std::vector<const Combatant*> linkable;
    for (const auto& other : document_->state().roster) {
        const bool linked = original_ && std::ranges::any_of(original_->fields, [&](const auto& field) {
                                return field.second == Value(other->id);
                            });
        if (other->rules == rules_->id && (!original_ || other->id != original_->id) &&
            (other->isPresent() || linked || (original_ && other->service.presence == original_->service.presence))) {
            linkable.push_back(&*other);
        }
    }
    std::vector<Variable> fields = rules_->fields;
    std::ranges::stable_partition(fields, [](const Variable& each) { return each.rating || each.id == groupId; });
    fields_ = new FieldForm(*form(), fields, linkable, FieldForm::Help::AsTooltip, this);
    QWidget* previous = rulesList_ != nullptr ? static_cast<QWidget*>(rulesList_) : hidden_;
    for (QWidget* editor : fields_->editors()) {
        setTabOrder(std::exchange(previous, editor), editor);
    }
    if (original_) {
        fields_->display(original_->fields);
        connect(fields_, &FieldForm::edited, this, [this] { fields_->display(editedFields()); });
        return;
    }
    // A new unit's strength follows its class, until the player says otherwise.
    const auto suggest = [this] {
        fields_->display(attempt([&] { return startingFields(*rules_, newFields()); }).value_or(Values()));
    };
    connect(fields_, &FieldForm::edited, this, suggest);
    suggest();
    refit();
}

Values CombatantDialog::newFields() const {
    Values fields = fields_->touched();
    for (const Variable& field : rules_->fields) {
        if (field.required) {
            fields.emplace(field.id, field.initial);
        }
    }
    return fields;
}

void CombatantDialog::suggestSide(SideId side) {
    side_->setCurrentText(toQString(document_->situation().sideName(side)));
}

Values CombatantDialog::editedFields() const {
    Values fields = fields_->touched();
    // Correcting the size of a unit that has lost nothing must not make losses.
    if (const auto strength = strengthOf(*rules_, *original_);
        strength && strength->first == strength->second && fields.contains(rules_->strength->start)) {
        fields.emplace(rules_->strength->left, fields.at(rules_->strength->start));
    }
    return fields;
}

void CombatantDialog::submit() {
    const std::string name = name_->text().simplified().toStdString();
    const std::string side = side_->currentText().simplified().toStdString();
    const auto presence = static_cast<Presence>(presence_->currentData().toInt());
    if (original_) {
        // Only what was changed here, as another window may have changed the rest meanwhile.
        const auto ifNew = [](const auto& now, const auto& was) {
            return now == was ? std::nullopt : std::optional(now);
        };
        orRefuse(document_->perform(
            EditCombatant{.who = original_->id,
                          .name = ifNew(name, original_->name),
                          .side = ifNew(side, originalSide_),
                          .hidden = ifNew(hidden_->isChecked(), original_->hidden),
                          .fields = editedFields(),
                          .presence = ifNew(presence, original_->service.presence),
                          .plural = ifNew(static_cast<Plural>(plural_->currentData().toInt()), original_->plural),
                          .notes = ifNew(notes_->text().toStdString(), original_->notes)}));
        if (name != original_->name) {
            tellOfNamesakes(*document_, name);
        }
        return;
    }
    orRefuse(document_->perform(AddCombatant{.name = name,
                                             .side = side,
                                             .rules = rules_,
                                             .fields = newFields(),
                                             .hidden = hidden_->isChecked(),
                                             .presence = presence,
                                             .notes = notes_->text().toStdString()}));
    tellOfNamesakes(*document_, name);
    if (side_->findText(toQString(side), Qt::MatchFixedString) < 0) {
        side_->addItem(toQString(side));
        side_->setCurrentText(toQString(side));
    }
    Q_EMIT added(document_->state().roster.back()->id);
}

} // namespace standfast::ui
